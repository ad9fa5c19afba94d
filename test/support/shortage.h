/* Shortages and refusals that a test brings on its own process, so only in TEST_IN_CHILD. */
#ifndef TEST_SUPPORT_SHORTAGE_H
#define TEST_SUPPORT_SHORTAGE_H

#include "support.h"

/* Any system. The library's allocations from now on are counted, and may be refused. */
struct memory_account {
  _Atomic size_t held; /* bytes allocated and not yet freed */
  bool refuse;
  unsigned grace;        /* this many more allocations succeed all the same */
  bool (*refuses)(void); /* if set, it decides for each */
};
struct memory_account *watch_memory(void);
/* For what the library leaves its caller to free. */
void free_watched(void *memory);

/* Unix. Lets the process open only `spare` more descriptors, until restore_descriptors. */
void exhaust_descriptors(int spare);
void restore_descriptors(void);

/* Whether a forked copy of a threaded process may start threads. ThreadSanitizer ends it, and
 * so does qemu-user. */
#if defined(__has_feature) && !defined(__SANITIZE_THREAD__)
#define THREADS_AFTER_FORK_WORK (!__has_feature(thread_sanitizer))
#elif defined(__SANITIZE_THREAD__)
#define THREADS_AFTER_FORK_WORK 0
#else
#define THREADS_AFTER_FORK_WORK (!getenv("MESON_EXE_WRAPPER"))
#endif

/* Unix. Reaps a forked copy, and asserts that it exited with 0. */
void await_success(uv_pid_t child);
/* Unix. Runs `body` in a forked copy of this process, and asserts that it exits with 0. */
void assert_in_fork(uv_loop_t *loop, void (*body)(uv_loop_t *loop));

/* Linux. The system call fails with `error` from now on, in every thread. Skips the test without
 * seccomp. */
void refuse_system_call(long number, int error);
/* Linux. Keeps the process to one CPU. */
void use_one_cpu(void);
/* Linux. How often this process's threads have gone to sleep. */
long count_sleeps(void);
/* Linux. The threads with this name, or all of them for NULL. */
int count_threads(const char *name);

#endif
