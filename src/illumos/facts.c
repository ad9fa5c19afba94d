/* What illumos tells through /proc and kstat, and its names for threads. */
#include "unix/facts.h"

#include "core/basics.h"
#include "unix/descriptor.h"
#include "unix/thread.h"

#include <kstat.h>
#include <procfs.h>
#include <string.h>
#include <unistd.h>

/* With the terminator. */
#define THREAD_NAME_SIZE 32

int gy_os_resident_bytes(size_t *bytes) {
  psinfo_t process;
  int fd = open("/proc/self/psinfo", O_RDONLY | O_CLOEXEC);
  if (fd == -1)
    return -errno;
  ssize_t size = gy_count(read(fd, &process, sizeof process));
  gy_os_close(fd);
  if (size != sizeof process)
    return size < 0 ? (int)size : UV_EIO;
  *bytes = process.pr_rssize * 1024;
  return 0;
}

static kstat_t *read_record(kstat_ctl_t *chain, kstat_t *record) {
  return record && kstat_read(chain, record, NULL) != -1 ? record : NULL;
}

static const kstat_named_t *field_of(kstat_t *record, char *name) {
  static const kstat_named_t zero;
  const kstat_named_t *field = record ? kstat_data_lookup(record, name) : NULL;
  return field ? field : &zero;
}

static void describe(kstat_ctl_t *chain, kstat_t *times, uv_cpu_info_t *cpu) {
  kstat_t *info = read_record(chain, kstat_lookup(chain, "cpu_info", times->ks_instance, NULL));
  const char *brand = KSTAT_NAMED_STR_PTR(field_of(info, "brand"));
  if (brand)
    (void)snprintf((char *)cpu->model, GY_MODEL_SIZE, "%s", brand);
  cpu->speed = (int)field_of(info, "clock_MHz")->value.l;
  cpu->cpu_times.user = field_of(times, "cpu_nsec_user")->value.ui64 / GY_NS_PER_MS;
  cpu->cpu_times.sys = field_of(times, "cpu_nsec_kernel")->value.ui64 / GY_NS_PER_MS;
  cpu->cpu_times.idle = field_of(times, "cpu_nsec_idle")->value.ui64 / GY_NS_PER_MS;
  cpu->cpu_times.irq = field_of(times, "cpu_nsec_intr")->value.ui64 / GY_NS_PER_MS;
}

/* The numbers of CPUs need not be consecutive, so this follows the chain. */
int gy_describe_cpus(uv_cpu_info_t *cpus, unsigned count) {
  kstat_ctl_t *chain = kstat_open();
  if (!chain)
    return -errno;
  unsigned found = 0;
  for (kstat_t *record = chain->kc_chain; record && found < count; record = record->ks_next)
    if (strcmp(record->ks_module, "cpu") == 0 && strcmp(record->ks_name, "sys") == 0 &&
        read_record(chain, record))
      describe(chain, record, &cpus[found++]);
  kstat_close(chain);
  return 0;
}

bool gy_thread_has_own_nice(int policy) {
  (void)policy;
  return false;
}

bool gy_is_privileged_exec(void) {
  return issetugid() != 0;
}

int gy_thread_set_name(const char *name) {
  char cut[THREAD_NAME_SIZE];
  (void)snprintf(cut, sizeof cut, "%s", name);
  return -pthread_setname_np(pthread_self(), cut);
}

int gy_thread_get_name(pthread_t thread, char name[GY_THREAD_NAME_SIZE]) {
  return -pthread_getname_np(thread, name, GY_THREAD_NAME_SIZE);
}

/* ps shows the arguments as they were at the start. */
void gy_announce_title(const char *title) {
  (void)title;
}
