/* Clocks, and sleeping. */
#include "unix/clock.h"

#include "core/os_thread.h"
#include "unix/descriptor.h"

static uint64_t read_ns(clockid_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return (uint64_t)now.tv_sec * GY_NS_PER_SECOND + (uint64_t)now.tv_nsec;
}

uint64_t uv_hrtime(void) {
  return read_ns(CLOCK_MONOTONIC);
}

uint64_t gy_os_thread_cpu_ns(void) {
  return read_ns(CLOCK_THREAD_CPUTIME_ID);
}

uint64_t gy_os_wall_clock_ns(void) {
  return read_ns(CLOCK_REALTIME);
}

void uv_sleep(unsigned int msec) {
  struct timespec left = gy_timespec((uint64_t)msec * GY_NS_PER_MS);
  int result;
  GY_RETRY(result, nanosleep(&left, &left));
}
