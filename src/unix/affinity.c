/* The CPUs that a thread may run on, where there is a cpu_set_t. */
#include "unix/descriptor.h"

#include <sched.h>
#ifdef __FreeBSD__
#include <pthread_np.h>
#endif

int uv_cpumask_size(void) {
  return CPU_SETSIZE;
}

int uv_thread_getaffinity(uv_thread_t *tid, char *cpumask, size_t mask_size) {
  if (!cpumask || mask_size < CPU_SETSIZE)
    return UV_EINVAL;
  cpu_set_t set;
  int error = pthread_getaffinity_np(*tid, sizeof(set), &set);
  for (size_t cpu = 0; !error && cpu < CPU_SETSIZE; cpu++)
    cpumask[cpu] = CPU_ISSET(cpu, &set) ? 1 : 0;
  return -error;
}

int uv_thread_setaffinity(uv_thread_t *tid, char *cpumask, char *oldmask, size_t mask_size) {
  if (!cpumask || mask_size < CPU_SETSIZE)
    return UV_EINVAL;
  cpu_set_t set;
  CPU_ZERO(&set);
  for (size_t cpu = 0; cpu < CPU_SETSIZE; cpu++)
    if (cpumask[cpu])
      CPU_SET(cpu, &set);
  int error = oldmask ? uv_thread_getaffinity(tid, oldmask, mask_size) : 0;
  return error ? error : -pthread_setaffinity_np(*tid, sizeof(set), &set);
}

int uv_thread_getcpu(void) {
  return gy_result(sched_getcpu());
}
