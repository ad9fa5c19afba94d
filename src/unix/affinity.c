/* The CPUs that a thread may run on, where there is a cpu_set_t. */
#include "core/os_system.h"
#include "unix/descriptor.h"

#include <sched.h>
#ifdef __FreeBSD__
#include <pthread_np.h>
#endif

int uv_cpumask_size(void) {
  return CPU_SETSIZE;
}

int gy_os_thread_get_affinity(uv_thread_t thread, char *mask) {
  cpu_set_t set;
  int error = pthread_getaffinity_np(thread, sizeof(set), &set);
  for (size_t cpu = 0; !error && cpu < CPU_SETSIZE; cpu++)
    mask[cpu] = CPU_ISSET(cpu, &set) ? 1 : 0;
  return -error;
}

int gy_os_thread_set_affinity(uv_thread_t thread, const char *mask, char *old_mask) {
  cpu_set_t set;
  CPU_ZERO(&set);
  for (size_t cpu = 0; cpu < CPU_SETSIZE; cpu++)
    if (mask[cpu])
      CPU_SET(cpu, &set);
  int error = old_mask ? gy_os_thread_get_affinity(thread, old_mask) : 0;
  return error ? error : -pthread_setaffinity_np(thread, sizeof(set), &set);
}

int uv_thread_getcpu(void) {
  return gy_result(sched_getcpu());
}
