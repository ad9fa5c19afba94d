/* The time, in the forms that the API has for it. */
#include "core/basics.h"
#include "core/os_thread.h"

#include <uv.h>

int uv_clock_gettime(uv_clock_id clock_id, uv_timespec64_t *ts) {
  if (!ts)
    return UV_EFAULT;
  if (clock_id != UV_CLOCK_MONOTONIC && clock_id != UV_CLOCK_REALTIME)
    return UV_EINVAL;
  uint64_t now_ns = clock_id == UV_CLOCK_REALTIME ? gy_os_wall_clock_ns() : uv_hrtime();
  ts->tv_sec = (int64_t)(now_ns / GY_NS_PER_SECOND);
  ts->tv_nsec = (int32_t)(now_ns % GY_NS_PER_SECOND);
  return 0;
}

int uv_gettimeofday(uv_timeval64_t *tv) {
  if (!tv)
    return UV_EINVAL;
  uint64_t now_ns = gy_os_wall_clock_ns();
  tv->tv_sec = (int64_t)(now_ns / GY_NS_PER_SECOND);
  tv->tv_usec = (int32_t)(now_ns % GY_NS_PER_SECOND / 1000);
  return 0;
}
