/* What backends for POSIX systems have in common. */
#ifndef GY_UNIX_POLLER_H
#define GY_UNIX_POLLER_H

#include "unix/descriptor.h"

#include <time.h>

/* An `attach` that refuses a user's regular file or directory, which is always ready, and
 * marks a user's socket with GY_IO_SOCKET. */
int gy_attach_pollable(struct gy_poller *poller, struct gy_io *io);

/* Fills `room` and returns it, or returns NULL for GY_FOREVER. It cuts a wait to one day, the most
 * that every kernel takes. */
struct timespec *gy_timeout_timespec(uint64_t timeout_ns, struct timespec *room);

/* Waking by a pipe. This sets poller->wake_fd, and returns the end to watch, or an error. */
int gy_wake_pipe_open(struct gy_poller *poller);
void gy_wake_pipe_close(struct gy_poller *poller, int watched_end);
/* A `wake`. */
void gy_wake_pipe_write(struct gy_poller *poller);
/* For `wait`, when the watched end is readable. */
void gy_wake_pipe_drain(int watched_end);

#endif
