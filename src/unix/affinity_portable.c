/* POSIX does not tie threads to CPUs. */
#include "core/os_system.h"

int uv_cpumask_size(void) {
  return UV_ENOTSUP;
}

int gy_os_thread_get_affinity(uv_thread_t thread, char *mask) {
  (void)thread, (void)mask;
  return UV_ENOTSUP;
}

int gy_os_thread_set_affinity(uv_thread_t thread, const char *mask, char *old_mask) {
  (void)thread, (void)mask, (void)old_mask;
  return UV_ENOTSUP;
}

int uv_thread_getcpu(void) {
  return UV_ENOTSUP;
}
