/* Making descriptors with their flags in one step, and I/O that can't block. */
#include "unix/descriptor.h"

#include <sys/syscall.h>
#include <unistd.h>

#ifndef RWF_NOWAIT
#define RWF_NOWAIT 0x8
#endif

int gy_os_socket(int family, int type, gy_fd_t *fd) {
  *fd = socket(family, type | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
  return *fd == -1 ? -errno : 0;
}

int gy_os_reuse(gy_fd_t fd, enum gy_reuse how) {
  return gy_set_int_option(fd, SOL_SOCKET, how == GY_REUSE_BALANCED ? SO_REUSEPORT : SO_REUSEADDR,
                           1);
}

int gy_make_pipe(int fds[2]) {
  return gy_result(pipe2(fds, O_CLOEXEC));
}

int gy_make_socketpair(int type, int protocol, int fds[2]) {
  return gy_result(socketpair(AF_UNIX, type | SOCK_CLOEXEC, protocol, fds));
}

int gy_accept(int listener) {
  int fd;
  GY_RETRY(fd, accept4(listener, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC));
  return gy_result(fd);
}

ssize_t gy_receive_rights(int fd, struct msghdr *message, int flags) {
  ssize_t result;
  GY_RETRY(result, recvmsg(fd, message, flags | MSG_CMSG_CLOEXEC));
  return gy_count(result);
}

/* Pipes take RWF_NOWAIT from Linux 6.4. An offset of -1, in both its halves, means "none". */
ssize_t gy_transfer_nowait(int fd, const struct iovec *parts, int count, bool writing) {
  long result;
  GY_RETRY(result,
           syscall(writing ? SYS_pwritev2 : SYS_preadv2, fd, parts, count, -1L, -1L, RWF_NOWAIT));
  return result == -1 && (errno == ENOSYS || errno == EPERM) ? UV_ENOTSUP : gy_count(result);
}
