/* Threads: names, CPUs and nice values. */
#include "unix/thread.h"
#include "unix/descriptor.h"

#include <sched.h>
#include <sys/auxv.h>

enum { NAME_SIZE = 16 };

bool gy_thread_has_own_nice(int policy) {
  return policy == SCHED_OTHER || policy == SCHED_BATCH;
}

bool gy_is_privileged_exec(void) {
  return getauxval(AT_SECURE) != 0;
}

int uv_thread_setname(const char *name) {
  if (!name)
    return UV_EINVAL;
  char cut[NAME_SIZE];
  (void)snprintf(cut, sizeof(cut), "%s", name);
  return -pthread_setname_np(pthread_self(), cut);
}

int uv_thread_getname(uv_thread_t *tid, char *name, size_t size) {
  if (!name || size == 0)
    return UV_EINVAL;
  char whole[NAME_SIZE];
  int error = pthread_getname_np(*tid, whole, sizeof(whole));
  if (!error)
    (void)snprintf(name, size, "%s", whole);
  return -error;
}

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
