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

int uv_clock_gettime(uv_clock_id clock_id, uv_timespec64_t *ts) {
  if (!ts)
    return UV_EFAULT;
  if (clock_id != UV_CLOCK_MONOTONIC && clock_id != UV_CLOCK_REALTIME)
    return UV_EINVAL;
  struct timespec now;
  if (clock_gettime(clock_id == UV_CLOCK_REALTIME ? CLOCK_REALTIME : CLOCK_MONOTONIC, &now))
    return -errno;
  ts->tv_sec = now.tv_sec;
  ts->tv_nsec = (int32_t)now.tv_nsec;
  return 0;
}

int uv_gettimeofday(uv_timeval64_t *tv) {
  if (!tv)
    return UV_EINVAL;
  struct timespec now;
  if (clock_gettime(CLOCK_REALTIME, &now))
    return -errno;
  tv->tv_sec = now.tv_sec;
  tv->tv_usec = (int32_t)(now.tv_nsec / 1000);
  return 0;
}

void uv_sleep(unsigned int msec) {
  struct timespec left = {.tv_sec = (time_t)(msec / 1000),
                          .tv_nsec = (long)(msec % 1000) * 1000000};
  int result;
  GY_RETRY(result, nanosleep(&left, &left));
}
