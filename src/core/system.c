/* The argument checks of the calls about the process and the machine. */
#include "core/os_system.h"

static bool has_room(const char *buffer, const size_t *size) {
  return buffer && size && *size;
}

int uv_os_getenv(const char *name, char *buffer, size_t *size) {
  return name && has_room(buffer, size) ? gy_os_getenv(name, buffer, size) : UV_EINVAL;
}

int uv_os_setenv(const char *name, const char *value) {
  return name && value ? gy_os_setenv(name, value) : UV_EINVAL;
}

int uv_os_unsetenv(const char *name) {
  return name ? gy_os_setenv(name, NULL) : UV_EINVAL;
}

int uv_os_environ(uv_env_item_t **envitems, int *count) {
  if (!envitems || !count)
    return UV_EINVAL;
  *envitems = NULL;
  *count = 0;
  return gy_os_environ(envitems, count);
}

int uv_cwd(char *buffer, size_t *size) {
  return has_room(buffer, size) ? gy_os_cwd(buffer, size) : UV_EINVAL;
}

int uv_chdir(const char *dir) {
  return dir ? gy_os_chdir(dir) : UV_EINVAL;
}

int uv_exepath(char *buffer, size_t *size) {
  return has_room(buffer, size) ? gy_os_exepath(buffer, size) : UV_EINVAL;
}

int uv_getrusage(uv_rusage_t *rusage) {
  return rusage ? gy_os_rusage(false, rusage) : UV_EINVAL;
}

int uv_getrusage_thread(uv_rusage_t *rusage) {
  return rusage ? gy_os_rusage(true, rusage) : UV_EINVAL;
}

int uv_resident_set_memory(size_t *rss) {
  return rss ? gy_os_resident_bytes(rss) : UV_EINVAL;
}

int uv_get_process_title(char *buffer, size_t size) {
  return has_room(buffer, &size) ? gy_os_get_title(buffer, size) : UV_EINVAL;
}

int uv_set_process_title(const char *title) {
  return title ? gy_os_set_title(title) : UV_EINVAL;
}

int uv_os_getpriority(uv_pid_t pid, int *priority) {
  return priority ? gy_os_get_priority(pid, priority) : UV_EINVAL;
}

int uv_os_setpriority(uv_pid_t pid, int priority) {
  if (priority < UV_PRIORITY_HIGHEST || priority > UV_PRIORITY_LOW)
    return UV_EINVAL;
  return gy_os_set_priority(pid, priority);
}

int uv_os_uname(uv_utsname_t *buffer) {
  return buffer ? gy_os_uname(buffer) : UV_EINVAL;
}

int uv_uptime(double *uptime) {
  return uptime ? gy_os_uptime(uptime) : UV_EINVAL;
}

int uv_cpu_info(uv_cpu_info_t **cpu_infos, int *count) {
  if (!cpu_infos || !count)
    return UV_EINVAL;
  *cpu_infos = NULL;
  *count = 0;
  return gy_os_cpu_info(cpu_infos, count);
}

int uv_interface_addresses(uv_interface_address_t **addresses, int *count) {
  if (!addresses || !count)
    return UV_EINVAL;
  *addresses = NULL;
  *count = 0;
  return gy_os_interface_addresses(addresses, count);
}

int uv_if_indextoname(unsigned int ifindex, char *buffer, size_t *size) {
  return has_room(buffer, size) ? gy_os_interface_name(ifindex, buffer, size) : UV_EINVAL;
}
