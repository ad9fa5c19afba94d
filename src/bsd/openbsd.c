/* What OpenBSD does in its own way. */
#include "bsd/facts.h"
#include "core/memory.h"
#include "unix/path_search.h"
#include "unix/thread.h"

#include <pthread_np.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sched.h>
#include <unistd.h>
#include <uvm/uvmexp.h>

static char program_path[PATH_MAX];

/* The kernel does not say, so this looks where a shell would have: before the program can change
 * its directory, its PATH or its title. */
__attribute__((constructor)) static void find_program(void) {
  int name[] = {CTL_KERN, KERN_PROC_ARGS, getpid(), KERN_PROC_ARGV};
  struct gy_path_search search;
  size_t size = 0;
  char **arguments = sysctl(name, GY_COUNT(name), NULL, &size, NULL, 0) ? NULL : gy_malloc(size);
  if (arguments && gy_sysctl(name, GY_COUNT(name), arguments, size) == 0 && arguments[0] &&
      gy_path_search_start(&search, arguments[0], environ) == 0)
    while (!program_path[0] && gy_path_search_next(&search))
      if (access(search.candidate, X_OK) != 0 || !realpath(search.candidate, program_path))
        program_path[0] = '\0';
  gy_free(arguments);
}

int gy_program_path(char path[PATH_MAX]) {
  memcpy(path, program_path, PATH_MAX);
  return path[0] ? 0 : UV_ENOENT;
}

int gy_os_resident_bytes(size_t *bytes) {
  struct kinfo_proc process;
  int error = GY_SYSCTL(&process, sizeof process, CTL_KERN, KERN_PROC, KERN_PROC_PID, getpid(),
                        sizeof process, 1);
  if (!error)
    *bytes = (size_t)process.p_vm_rssize * (size_t)getpagesize();
  return error;
}

uint64_t uv_get_free_memory(void) {
  struct uvmexp memory;
  int error = GY_SYSCTL(&memory, sizeof memory, CTL_VM, VM_UVMEXP);
  return error ? 0 : (uint64_t)memory.free * (uint64_t)memory.pagesize;
}

/* Hardware threads are numbered too while they are switched off, as they are by default. */
int gy_describe_cpus(uv_cpu_info_t *cpus, unsigned count) {
  char model[GY_MODEL_SIZE] = "";
  int speed_mhz = 0;
  (void)GY_SYSCTL(model, sizeof model - 1, CTL_HW, HW_MODEL);
  (void)GY_SYSCTL(&speed_mhz, sizeof speed_mhz, CTL_HW, HW_CPUSPEED);
  gy_name_cpus(cpus, count, model, speed_mhz);
  for (int number = 0; count > 0; number++) {
    struct cpustats cpu;
    int error = GY_SYSCTL(&cpu, sizeof cpu, CTL_KERN, KERN_CPUSTATS, number);
    if (error)
      return error;
    if (cpu.cs_flags & CPUSTATS_ONLINE) {
      (cpus++)->cpu_times = GY_CPU_TIMES(cpu.cs_time);
      count--;
    }
  }
  return 0;
}

int gy_thread_set_name(const char *name) {
  pthread_set_name_np(pthread_self(), name);
  return 0;
}

int gy_thread_get_name(pthread_t thread, char name[GY_THREAD_NAME_SIZE]) {
  pthread_get_name_np(thread, name, GY_THREAD_NAME_SIZE);
  return 0;
}

void gy_announce_title(const char *title) {
  setproctitle("%s", title);
}
