/* The machine's processors, and this process's share of them. */
#include <sched.h>
#include <unistd.h>
#include <uv.h>

/* The most CPUs that a kernel can be built for. */
enum { MAX_CPUS = 8192 };

unsigned int uv_available_parallelism(void) {
  cpu_set_t sets[MAX_CPUS / CPU_SETSIZE];
  long count = sched_getaffinity(0, sizeof(sets), sets) == 0 ? CPU_COUNT_S(sizeof(sets), sets)
                                                             : sysconf(_SC_NPROCESSORS_ONLN);
  return count > 1 ? (unsigned)count : 1;
}
