/* The argument checks of the calls on threads. */
#include "core/os_system.h"

int uv_thread_create_ex(uv_thread_t *tid, const uv_thread_options_t *params, uv_thread_cb entry,
                        void *arg) {
  size_t stack_size = params && params->flags & UV_THREAD_HAS_STACK_SIZE ? params->stack_size : 0;
  return tid && entry ? gy_os_thread_create(tid, stack_size, entry, arg) : UV_EINVAL;
}

int uv_thread_create(uv_thread_t *tid, uv_thread_cb entry, void *arg) {
  return uv_thread_create_ex(tid, NULL, entry, arg);
}

int uv_thread_setname(const char *name) {
  return name ? gy_os_thread_set_name(name) : UV_EINVAL;
}

int uv_thread_getname(uv_thread_t *tid, char *name, size_t size) {
  return tid && name && size ? gy_os_thread_get_name(*tid, name, size) : UV_EINVAL;
}

int uv_thread_getpriority(uv_thread_t tid, int *priority) {
  return priority ? gy_os_thread_get_priority(tid, priority) : UV_EINVAL;
}

int uv_thread_setpriority(uv_thread_t tid, int priority) {
  if (priority < UV_THREAD_PRIORITY_LOWEST || priority > UV_THREAD_PRIORITY_HIGHEST)
    return UV_EINVAL;
  return gy_os_thread_set_priority(tid, priority);
}

static int check_mask(const uv_thread_t *tid, const char *mask, size_t mask_size) {
  int needed = uv_cpumask_size();
  if (needed < 0)
    return needed;
  return tid && mask && mask_size >= (size_t)needed ? 0 : UV_EINVAL;
}

int uv_thread_getaffinity(uv_thread_t *tid, char *cpumask, size_t mask_size) {
  int error = check_mask(tid, cpumask, mask_size);
  return error ? error : gy_os_thread_get_affinity(*tid, cpumask);
}

int uv_thread_setaffinity(uv_thread_t *tid, char *cpumask, char *oldmask, size_t mask_size) {
  int error = check_mask(tid, cpumask, mask_size);
  return error ? error : gy_os_thread_set_affinity(*tid, cpumask, oldmask);
}
