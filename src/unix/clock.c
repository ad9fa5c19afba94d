/* Clocks, and sleeping. */
#include "core/os_thread.h"
#include "unix/descriptor.h"

#include <time.h>

static uint64_t read_ns(clockid_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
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
  struct timespec left = {.tv_sec = (time_t)(msec / 1000),
                          .tv_nsec = (long)(msec % 1000) * 1000000};
  int result;
  GY_RETRY(result, nanosleep(&left, &left));
}
