/* What each system does for the uv_* call of the like name, once the core has checked the
 * arguments: no pointer is NULL, no size is 0, and each number is in its range. A list starts out
 * empty, and is one block, as core/facts.h says. */
#ifndef GY_CORE_OS_SYSTEM_H
#define GY_CORE_OS_SYSTEM_H

#include <stdbool.h>
#include <uv.h>

/* The process. */

int gy_os_getenv(const char *name, char *buffer, size_t *size);
/* A NULL value removes the variable. */
int gy_os_setenv(const char *name, const char *value);
int gy_os_environ(uv_env_item_t **envitems, int *count);
int gy_os_cwd(char *buffer, size_t *size);
int gy_os_chdir(const char *path);
/* As much of the path as fits. */
int gy_os_exepath(char *buffer, size_t *size);
int gy_os_rusage(bool thread_only, uv_rusage_t *usage);
int gy_os_resident_bytes(size_t *bytes);
int gy_os_get_title(char *buffer, size_t size);
int gy_os_set_title(const char *title);
/* Frees the copy of the arguments that uv_setup_args may have made. */
void gy_os_forget_args(void);
int gy_os_get_priority(uv_pid_t pid, int *priority);
int gy_os_set_priority(uv_pid_t pid, int priority);

/* The machine. */

int gy_os_uname(uv_utsname_t *buffer);
int gy_os_uptime(double *seconds);
int gy_os_cpu_info(uv_cpu_info_t **cpu_infos, int *count);
int gy_os_interface_addresses(uv_interface_address_t **addresses, int *count);
int gy_os_interface_name(unsigned ifindex, char *buffer, size_t *size);

/* Threads. A mask has at least uv_cpumask_size() bytes. */

/* A `stack_size` of 0 asks for the usual one. */
int gy_os_thread_create(uv_thread_t *thread, size_t stack_size, uv_thread_cb entry, void *arg);
int gy_os_thread_set_name(const char *name);
int gy_os_thread_get_name(uv_thread_t thread, char *name, size_t size);
int gy_os_thread_get_priority(uv_thread_t thread, int *priority);
int gy_os_thread_set_priority(uv_thread_t thread, int priority);
int gy_os_thread_get_affinity(uv_thread_t thread, char *mask);
/* `old_mask` may be NULL, or the same as `mask`. */
int gy_os_thread_set_affinity(uv_thread_t thread, const char *mask, char *old_mask);

#endif
