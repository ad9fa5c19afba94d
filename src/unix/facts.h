/* Facts that POSIX gives no way to ask for. */
#ifndef GY_UNIX_FACTS_H
#define GY_UNIX_FACTS_H

#include "core/os_system.h"

#include <limits.h>

/* The hardware address in one that getifaddrs gave, and its size. NULL for another family. */
const void *gy_hardware_address(const struct sockaddr *address, size_t *size);

static inline struct uv_cpu_times_s gy_ticks_in_ms(struct uv_cpu_times_s ticks, uint64_t hz) {
  return (struct uv_cpu_times_s){ticks.user * 1000 / hz, ticks.nice * 1000 / hz,
                                 ticks.sys * 1000 / hz, ticks.idle * 1000 / hz,
                                 ticks.irq * 1000 / hz};
}

/* What machine.c needs of a system, beside uv_get_total_memory, uv_get_free_memory, gy_os_uptime
 * and gy_os_resident_bytes. */

#define GY_MODEL_SIZE 128

int gy_program_path(char path[PATH_MAX]);
/* Fills in what it knows. Each model has GY_MODEL_SIZE bytes, and says "unknown". */
int gy_describe_cpus(uv_cpu_info_t *cpus, unsigned count);

/* From machine.c. At least 1. */
unsigned gy_online_cpus(void);

#endif
