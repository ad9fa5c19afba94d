/* What a system may do better than SIGCHLD can: a descriptor that becomes readable when one child
 * ends. Linux has a pidfd; a kqueue that holds one EVFILT_PROC event is another. A system with
 * none has exit_portable.c. */
#ifndef GY_UNIX_EXIT_DESCRIPTOR_H
#define GY_UNIX_EXIT_DESCRIPTOR_H

#include <stdbool.h>
#include <sys/types.h>

/* The descriptor, or an error, after which the child is followed by SIGCHLD. */
int gy_exit_descriptor_open(pid_t pid);
/* The wait status of a child that someone else has reaped. UV_EAGAIN if it is about to be known. */
int gy_exit_descriptor_status(int fd, int *status);
/* Whether a forked copy of this process has it too. If not, its number may be reused there. */
bool gy_exit_descriptor_is_inherited(void);

#endif
