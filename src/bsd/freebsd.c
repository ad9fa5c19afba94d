/* What FreeBSD does in its own way. */
#include "bsd/facts.h"
#include "core/memory.h"
#include "unix/fs.h"
#include "unix/thread.h"

#include <sys/resource.h>
#include <sys/user.h>
#include <unistd.h>

static int read_named(const char *name, void *value, size_t size) {
  return gy_result(sysctlbyname(name, value, &size, NULL, 0));
}

int gy_program_path(char path[PATH_MAX]) {
  return GY_SYSCTL(path, PATH_MAX, CTL_KERN, KERN_PROC, KERN_PROC_PATHNAME, -1);
}

int gy_os_resident_bytes(size_t *bytes) {
  struct kinfo_proc process;
  int error = GY_SYSCTL(&process, sizeof process, CTL_KERN, KERN_PROC, KERN_PROC_PID, getpid());
  if (!error)
    *bytes = (size_t)process.ki_rssize * (size_t)getpagesize();
  return error;
}

uint64_t uv_get_free_memory(void) {
  unsigned pages = 0;
  (void)read_named("vm.stats.vm.v_free_count", &pages, sizeof pages);
  return (uint64_t)pages * (uint64_t)getpagesize();
}

/* The kernel gives a row for every CPU number up to the highest, and refuses a shorter buffer. */
int gy_describe_cpus(uv_cpu_info_t *cpus, unsigned count) {
  char model[GY_MODEL_SIZE] = "";
  int speed_mhz = 0;
  size_t size = 0;
  (void)read_named("hw.model", model, sizeof model - 1);
  (void)read_named("hw.clockrate", &speed_mhz, sizeof speed_mhz);
  gy_name_cpus(cpus, count, model, speed_mhz);
  if (sysctlbyname("kern.cp_times", NULL, &size, NULL, 0) != 0)
    return -errno;
  long (*rows)[CPUSTATES] = gy_malloc(size);
  int error = rows ? read_named("kern.cp_times", rows, size) : UV_ENOMEM;
  for (size_t i = 0; !error && i < GY_MIN(count, size / sizeof *rows); i++)
    cpus[i].cpu_times = GY_CPU_TIMES(rows[i]);
  gy_free(rows);
  return error;
}

int gy_thread_set_name(const char *name) {
  char cut[MAXCOMLEN + 1];
  (void)snprintf(cut, sizeof cut, "%s", name);
  return -pthread_setname_np(pthread_self(), cut);
}

int gy_thread_get_name(pthread_t thread, char name[GY_THREAD_NAME_SIZE]) {
  return -pthread_getname_np(thread, name, GY_THREAD_NAME_SIZE);
}

/* The dash leaves out the program's name. */
void gy_announce_title(const char *title) {
  setproctitle("-%s", title);
}

static int unless_escaped(int result) {
  return result == -1 && errno == ENOTCAPABLE ? UV_EXDEV : gy_result(result);
}

int gy_fs_open_beneath(int dir, const char *path, int flags, mode_t mode) {
  return unless_escaped(openat(dir, path, flags | O_RESOLVE_BENEATH, mode));
}

int gy_fs_stat_beneath(int dir, const char *path, int flags, uv_stat_t *stat) {
  struct stat facts;
  int error = unless_escaped(fstatat(dir, path, &facts, flags | AT_RESOLVE_BENEATH));
  if (!error)
    gy_fs_convert_stat(&facts, stat);
  return error;
}
