/* The facts that the BSDs and macOS all give in one way. */
#include "bsd/facts.h"

#include "core/os_lookup.h"
#include "unix/thread.h"

#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

int gy_sysctl(int *name, unsigned depth, void *value, size_t size) {
  return gy_result(sysctl(name, depth, value, &size, NULL, 0));
}

uint64_t uv_get_total_memory(void) {
  long pages = sysconf(_SC_PHYS_PAGES);
  return (uint64_t)GY_MAX(pages, 0) * (uint64_t)sysconf(_SC_PAGESIZE);
}

/* NetBSD gives a timespec and the others a timeval. Both start with the seconds. */
int gy_os_uptime(double *seconds) {
  union {
    time_t seconds;
    struct timeval coarse;
    struct timespec fine;
  } boot;
  int error = GY_SYSCTL(&boot, sizeof boot, CTL_KERN, KERN_BOOTTIME);
  if (!error)
    *seconds = difftime(time(NULL), boot.seconds);
  return error;
}

void gy_name_cpus(uv_cpu_info_t *cpus, unsigned count, const char *model, int speed_mhz) {
  for (unsigned i = 0; i < count; i++) {
    if (model[0])
      (void)snprintf((char *)cpus[i].model, GY_MODEL_SIZE, "%s", model);
    cpus[i].speed = speed_mhz;
  }
}

struct uv_cpu_times_s gy_cpu_times(struct uv_cpu_times_s ticks) {
  struct clockinfo clock = {0};
  (void)GY_SYSCTL(&clock, sizeof clock, CTL_KERN, KERN_CLOCKRATE);
  uint64_t hz = (uint64_t)(clock.stathz ? clock.stathz : GY_MAX(clock.hz, 1));
  return gy_ticks_in_ms(ticks, hz);
}

int gy_os_random(void *buffer, size_t size, bool may_block) {
  (void)may_block;
  arc4random_buf(buffer, size);
  return 0;
}

bool gy_thread_has_own_nice(int policy) {
  (void)policy;
  return false;
}

bool gy_is_privileged_exec(void) {
  return issetugid() != 0;
}
