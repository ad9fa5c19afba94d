/* Threads: what POSIX leaves to each system. */
#ifndef GY_UNIX_THREAD_H
#define GY_UNIX_THREAD_H

#include <stdbool.h>

/* Whether the calling thread, under this scheduling policy, is ranked by a nice value of its own.
 * The process id 0 then names the thread in getpriority and setpriority. */
bool gy_thread_has_own_nice(int policy);

/* Whether the program was started with privileges that its caller lacks. */
bool gy_is_privileged_exec(void);

#endif
