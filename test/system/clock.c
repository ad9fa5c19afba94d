/* Clocks, and sleeping. */
#include "support.h"

#include <time.h>

TEST(sleep_is_never_short) {
  uint64_t start_ns = uv_hrtime();
  uv_sleep(5);
  assert_true(uv_hrtime() - start_ns >= 5 * NS_PER_MS);
}

TEST(wall_clocks_agree_with_the_libc) {
  int64_t before = time(NULL);
  uv_timespec64_t fine;
  uv_timeval64_t coarse;
  assert_ok(uv_clock_gettime(UV_CLOCK_REALTIME, &fine));
  assert_ok(uv_gettimeofday(&coarse));
  int64_t after = time(NULL);
  assert_in_range(fine.tv_sec, before - 1, after + 1);
  assert_in_range(coarse.tv_sec, before - 1, after + 1);
  assert_in_range(coarse.tv_usec, 0, 999999);

  assert_ok(uv_clock_gettime(UV_CLOCK_MONOTONIC, &fine));
  assert_true(fine.tv_sec < before);
  assert_status(uv_clock_gettime((uv_clock_id)99, &fine), UV_EINVAL);
  assert_status(uv_clock_gettime(UV_CLOCK_REALTIME, NULL), UV_EFAULT);
  assert_status(uv_gettimeofday(NULL), UV_EINVAL);
}
