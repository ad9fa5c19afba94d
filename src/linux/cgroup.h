/* The limits that control groups put on this process. The tightest in its group or in any above it
 * counts, in either version of the hierarchy. */
#ifndef GY_LINUX_CGROUP_H
#define GY_LINUX_CGROUP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* In bytes: UINT64_MAX if there is no limit, and 0 if there is no memory controller to ask. */
uint64_t gy_cgroup_memory_limit(void);
/* What is left of the limits, or UINT64_MAX. */
uint64_t gy_cgroup_memory_left(void);
/* The whole CPUs that the quota pays for, which may be 0, or UINT64_MAX. */
uint64_t gy_cgroup_cpus(void);

struct gy_membership {
  const char *path; /* not terminated */
  size_t length;
  bool unified; /* version 2 */
};

/* Finds a controller's group in the text of /proc/self/cgroup. Pure. */
bool gy_cgroup_parse(const char *text, const char *controller, struct gy_membership *found);

#endif
