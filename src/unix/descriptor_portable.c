/* Making descriptors and then setting their flags. A child that another thread starts between the
 * two steps inherits the descriptor. */
#include "unix/descriptor.h"

#include <string.h>
#include <unistd.h>

static int finish_socket(int fd) {
  if (fd == -1)
    return -errno;
  (void)gy_set_cloexec(fd, true);
  int error = gy_os_set_nonblocking(fd, true);
  if (error)
    gy_os_close(fd);
  return error ? error : fd;
}

static int finish_pair(int result, const int fds[2]) {
  if (result == -1)
    return -errno;
  (void)gy_set_cloexec(fds[0], true);
  (void)gy_set_cloexec(fds[1], true);
  return 0;
}

int gy_os_socket(int family, int type, gy_fd_t *fd) {
  int made = finish_socket(socket(family, type, 0));
  *fd = made < 0 ? -1 : made;
  return made < 0 ? made : 0;
}

int gy_make_pipe(int fds[2]) {
  return finish_pair(pipe(fds), fds);
}

int gy_make_socketpair(int type, int protocol, int fds[2]) {
  return finish_pair(socketpair(AF_UNIX, type, protocol, fds), fds);
}

int gy_accept(int listener) {
  int fd;
  GY_RETRY(fd, accept(listener, NULL, NULL));
  return finish_socket(fd);
}

static void mark_received(struct cmsghdr *part) {
  int fd;
  for (size_t at = 0; at + sizeof fd <= part->cmsg_len - CMSG_LEN(0); at += sizeof fd) {
    memcpy(&fd, CMSG_DATA(part) + at, sizeof fd);
    (void)gy_set_cloexec(fd, true);
  }
}

ssize_t gy_receive_rights(int fd, struct msghdr *message, int flags) {
  ssize_t result;
  GY_RETRY(result, recvmsg(fd, message, flags));
  if (result == -1)
    return -errno;
  for (struct cmsghdr *part = CMSG_FIRSTHDR(message); part; part = gy_next_control(message, part))
    if (part->cmsg_level == SOL_SOCKET && part->cmsg_type == SCM_RIGHTS)
      mark_received(part);
  return result;
}
