/* Threads: what POSIX leaves to each system. */
#ifndef GY_UNIX_THREAD_H
#define GY_UNIX_THREAD_H

#include <stdbool.h>
#include <uv.h>

/* No system's names are longer. */
#define GY_THREAD_NAME_SIZE 64

/* Names the calling thread, with as much of `name` as the system keeps. */
int gy_thread_set_name(const char *name);
int gy_thread_get_name(pthread_t thread, char name[GY_THREAD_NAME_SIZE]);
/* Tells the system of a process title that has been written over the arguments. */
void gy_announce_title(const char *title);

/* Whether the calling thread, under this scheduling policy, is ranked by a nice value of its own.
 * The process id 0 then names the thread in getpriority and setpriority. */
bool gy_thread_has_own_nice(int policy);

/* Whether the program was started with privileges that its caller lacks. */
bool gy_is_privileged_exec(void);

#endif
