/* Asking sysctl, for the files of each system. */
#ifndef GY_BSD_FACTS_H
#define GY_BSD_FACTS_H

#include "core/basics.h"
#include "unix/descriptor.h"
#include "unix/facts.h"

#include <sys/sysctl.h>

/* Reads up to `size` bytes of the value that the numbers after it name. */
#define GY_SYSCTL(value, size, ...) \
  gy_sysctl((int[]){__VA_ARGS__}, GY_COUNT(((int[]){__VA_ARGS__})), value, size)
int gy_sysctl(int *name, unsigned depth, void *value, size_t size);

/* Gives every CPU this speed, and this model unless it is empty. */
void gy_name_cpus(uv_cpu_info_t *cpus, unsigned count, const char *model, int speed_mhz);
/* From an array of ticks that is indexed by CP_USER and its kin. */
#define GY_CPU_TIMES(ticks)                                                                    \
  gy_cpu_times((struct uv_cpu_times_s){(uint64_t)(ticks)[CP_USER], (uint64_t)(ticks)[CP_NICE], \
                                       (uint64_t)(ticks)[CP_SYS], (uint64_t)(ticks)[CP_IDLE],  \
                                       (uint64_t)(ticks)[CP_INTR]})
/* Milliseconds from ticks of the statistics clock. */
struct uv_cpu_times_s gy_cpu_times(struct uv_cpu_times_s ticks);

#endif
