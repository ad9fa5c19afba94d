/* Clocks, and sleeping. */
#include "core/os_thread.h"
#include "win/win.h"

#define NS_PER_SECOND 1000000000U
#define NS_PER_FILETIME 100U
#define FILETIME_OF_1970 116444736000000000U

static uint64_t count_of(FILETIME time) {
  return (uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime;
}

/* Both calls read shared memory, and can't fail. */
uint64_t uv_hrtime(void) {
  LARGE_INTEGER count;
  LARGE_INTEGER frequency;
  QueryPerformanceCounter(&count);
  QueryPerformanceFrequency(&frequency);
  uint64_t ticks = (uint64_t)count.QuadPart;
  uint64_t per_second = (uint64_t)frequency.QuadPart;
  return ticks / per_second * NS_PER_SECOND + ticks % per_second * NS_PER_SECOND / per_second;
}

uint64_t gy_os_thread_cpu_ns(void) {
  FILETIME unused;
  FILETIME kernel = {0};
  FILETIME user = {0};
  GetThreadTimes(GetCurrentThread(), &unused, &unused, &kernel, &user);
  return (count_of(kernel) + count_of(user)) * NS_PER_FILETIME;
}

uint64_t gy_os_wall_clock_ns(void) {
  FILETIME now;
  GetSystemTimePreciseAsFileTime(&now);
  return (count_of(now) - FILETIME_OF_1970) * NS_PER_FILETIME;
}

/* Sleep counts in clock ticks, and may return up to one of them early. */
void uv_sleep(unsigned int msec) {
  uint64_t deadline_ns = uv_hrtime() + (uint64_t)msec * 1000000;
  for (uint64_t now_ns; (now_ns = uv_hrtime()) < deadline_ns;)
    Sleep((DWORD)gy_timeout_ms(deadline_ns - now_ns));
}
