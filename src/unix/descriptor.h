/* Descriptors, for the Unix folders. Every one that gyre makes is close-on-exec. */
#ifndef GY_UNIX_DESCRIPTOR_H
#define GY_UNIX_DESCRIPTOR_H

#include "core/os_socket.h"
#include "unix/dialect.h"

#include <sys/uio.h>

/* Sets `result` to what `call` returns, calling again while a signal interrupts it. */
#define GY_RETRY(result, call) \
  do                           \
    (result) = (call);         \
  while ((result) == -1 && errno == EINTR)

/* A system call's result, with -1 turned into its UV_E* code. */
static inline int gy_result(int result) {
  return result == -1 ? -errno : result;
}

static inline ssize_t gy_count(ssize_t result) {
  return result == -1 ? -errno : result;
}

/* CMSG_NXTHDR, which in musl compares integers of two signs. */
static inline struct cmsghdr *gy_next_control(struct msghdr *message, struct cmsghdr *part) {
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wsign-compare"
#pragma GCC diagnostic ignored "-Wsign-conversion"
  return CMSG_NXTHDR(message, part);
#pragma GCC diagnostic pop
}

int gy_set_cloexec(int fd, bool on);
/* Takes a new descriptor or an error. Moves one that has the number of a closed standard stream,
 * since a handle would never close that. On failure the descriptor is closed. */
int gy_above_stdio(int fd);

/* The rest is what a system may do better than POSIX can. */

/* A blocking pipe, and a blocking pair of local sockets. */
int gy_make_pipe(int fds[2]);
int gy_make_socketpair(int type, int protocol, int fds[2]);
/* A non-blocking connection from a listener, or an error. */
int gy_accept(int listener);
/* recvmsg for a message that may carry descriptors. */
ssize_t gy_receive_rights(int fd, struct msghdr *message, int flags);
/* Reads or writes something that is not a socket, and doesn't block even if another process has
 * cleared O_NONBLOCK. UV_ENOTSUP where the system can't promise that. */
ssize_t gy_transfer_nowait(int fd, const struct iovec *parts, int count, bool writing);

#endif
