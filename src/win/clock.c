/* Clocks, and sleeping. */
#include "core/basics.h"
#include "core/os_thread.h"
#include "win/win.h"

/* Both calls read shared memory, and can't fail. */
uint64_t uv_hrtime(void) {
  LARGE_INTEGER count;
  LARGE_INTEGER frequency;
  QueryPerformanceCounter(&count);
  QueryPerformanceFrequency(&frequency);
  uint64_t ticks = (uint64_t)count.QuadPart;
  uint64_t per_second = (uint64_t)frequency.QuadPart;
  return ticks / per_second * GY_NS_PER_SECOND + ticks % per_second * GY_NS_PER_SECOND / per_second;
}

uint64_t gy_os_thread_cpu_ns(void) {
  FILETIME unused;
  FILETIME kernel = {0};
  FILETIME user = {0};
  GetThreadTimes(GetCurrentThread(), &unused, &unused, &kernel, &user);
  return (gy_ticks(kernel) + gy_ticks(user)) * GY_NS_PER_TICK;
}

uint64_t gy_os_wall_clock_ns(void) {
  FILETIME now;
  GetSystemTimePreciseAsFileTime(&now);
  return (gy_ticks(now) - GY_TICKS_AT_1970) * GY_NS_PER_TICK;
}

/* Sleep counts in clock ticks, and may return up to one of them early. */
void uv_sleep(unsigned int msec) {
  uint64_t deadline_ns = uv_hrtime() + (uint64_t)msec * GY_NS_PER_MS;
  for (uint64_t now_ns; (now_ns = uv_hrtime()) < deadline_ns;)
    Sleep((DWORD)gy_timeout_ms(deadline_ns - now_ns));
}
