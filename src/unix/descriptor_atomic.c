/* Making descriptors with their flags in one step, as POSIX can since 2024. */
#include "unix/descriptor.h"

#include <unistd.h>

int gy_os_socket(int family, int type, gy_fd_t *fd) {
  *fd = socket(family, type | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
  return *fd == -1 ? -errno : 0;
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
