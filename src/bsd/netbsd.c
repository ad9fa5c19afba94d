/* What NetBSD does in its own way. */
#include "bsd/facts.h"
#include "unix/thread.h"

#include <stdlib.h>
#include <sys/sched.h>
#include <unistd.h>
#include <uvm/uvm_extern.h>

int gy_program_path(char path[PATH_MAX]) {
  return GY_SYSCTL(path, PATH_MAX, CTL_KERN, KERN_PROC_ARGS, -1, KERN_PROC_PATHNAME);
}

int gy_os_resident_bytes(size_t *bytes) {
  struct kinfo_proc2 process;
  int error = GY_SYSCTL(&process, sizeof process, CTL_KERN, KERN_PROC2, KERN_PROC_PID, getpid(),
                        sizeof process, 1);
  if (!error)
    *bytes = (size_t)process.p_vm_rssize * (size_t)getpagesize();
  return error;
}

uint64_t uv_get_free_memory(void) {
  struct uvmexp_sysctl memory;
  int error = GY_SYSCTL(&memory, sizeof memory, CTL_VM, VM_UVMEXP2);
  return error ? 0 : (uint64_t)memory.free * (uint64_t)memory.pagesize;
}

int gy_describe_cpus(uv_cpu_info_t *cpus, unsigned count) {
  char model[GY_MODEL_SIZE] = "";
  uint64_t speed_hz = 0;
  if (sysctlbyname("machdep.cpu_brand", model, &(size_t){sizeof model - 1}, NULL, 0) != 0)
    (void)GY_SYSCTL(model, sizeof model - 1, CTL_HW, HW_MODEL);
  (void)sysctlbyname("machdep.tsc_freq", &speed_hz, &(size_t){sizeof speed_hz}, NULL, 0);
  gy_name_cpus(cpus, count, model, (int)(speed_hz / 1000000));
  for (unsigned i = 0; i < count; i++) {
    uint64_t ticks[CPUSTATES];
    int error = GY_SYSCTL(ticks, sizeof ticks, CTL_KERN, KERN_CP_TIME, (int)i);
    if (error)
      return error;
    cpus[i].cpu_times = GY_CPU_TIMES(ticks);
  }
  return 0;
}

int gy_thread_set_name(const char *name) {
  char cut[PTHREAD_MAX_NAMELEN_NP];
  (void)snprintf(cut, sizeof cut, "%s", name);
  return -pthread_setname_np(pthread_self(), "%s", cut);
}

int gy_thread_get_name(pthread_t thread, char name[GY_THREAD_NAME_SIZE]) {
  return -pthread_getname_np(thread, name, GY_THREAD_NAME_SIZE);
}

void gy_announce_title(const char *title) {
  setproctitle("%s", title);
}
