/* What the loop and the pool need of the system's threads, beyond the uv_* calls. */
#ifndef GY_CORE_OS_THREAD_H
#define GY_CORE_OS_THREAD_H

#include <stdbool.h>
#include <stdint.h>

/* Lets another thread run. */
void gy_os_yield(void);

/* The CPU time of this thread. Safe in a signal handler. */
uint64_t gy_os_thread_cpu_ns(void);

/* The time since the start of 1970. */
uint64_t gy_os_wall_clock_ns(void);

/* Registers functions to run around fork, on systems that have it. */
int gy_os_at_fork(void (*before)(void), void (*in_parent)(void), void (*in_child)(void));
/* 0 if uv_loop_fork means something here, or UV_ENOSYS. */
int gy_os_check_fork(void);

/* 0 if this is the sampling profiler's signal, UV_EINVAL for another, UV_ENOSYS if there is none.
 */
int gy_os_check_profiler_signal(int signum);
/* Blocks or unblocks that signal in this thread. Returns whether it was blocked. */
bool gy_os_block_profiler(bool block);

/* One of gyre's own environment variables. NULL if unset or empty, or in a set-uid program.
 * The text lasts until the thread's next call. */
const char *gy_os_setting(const char *name);

#endif
