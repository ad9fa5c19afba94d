#include "unix/descriptor.h"

#include "core/handle.h"

#include <sys/ioctl.h>
#include <unistd.h>

/* The descriptor is gone whatever close says, so there is no second try. */
void gy_os_close(gy_fd_t fd) {
  int saved = errno;
  close(fd);
  errno = saved;
}

bool gy_os_is_stdio(gy_fd_t fd) {
  return fd <= STDERR_FILENO;
}

int gy_os_set_nonblocking(gy_fd_t fd, bool on) {
  int value = on;
  if (ioctl(fd, FIONBIO, &value) == 0)
    return 0;
  int flags = fcntl(fd, F_GETFL);
  if (flags == -1)
    return -errno;
  return gy_result(fcntl(fd, F_SETFL, on ? flags | O_NONBLOCK : flags & ~O_NONBLOCK));
}

int gy_set_cloexec(int fd, bool on) {
  return gy_result(fcntl(fd, F_SETFD, on ? FD_CLOEXEC : 0));
}

int gy_above_stdio(int fd) {
  if (fd < 0 || !gy_os_is_stdio(fd))
    return fd;
  int moved = gy_result(fcntl(fd, F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
  gy_os_close(fd);
  return moved;
}

static int socket_type(int fd) {
  int type;
  int error = gy_os_get_option(fd, SOL_SOCKET, SO_TYPE, &type);
  return error ? error : type;
}

int gy_os_describe(gy_fd_t fd, unsigned *flags, unsigned *traits) {
  int type = socket_type(fd);
  if (type >= 0) {
    *flags |= GY_CAN_READ | GY_CAN_WRITE | (type == SOCK_STREAM ? GY_MERGES_WRITES : 0);
    *traits |= GY_IO_SOCKET;
    return 0;
  }
  struct stat status;
  int mode = fcntl(fd, F_GETFL);
  if (mode == -1 || fstat(fd, &status) == -1)
    return -errno;
  mode &= O_ACCMODE;
  *flags |= (mode != O_WRONLY ? GY_CAN_READ : 0U) | (mode != O_RDONLY ? GY_CAN_WRITE : 0U);
  *traits |= S_ISFIFO(status.st_mode) ? 0U : GY_IO_GUARDED;
  return 0;
}

uv_handle_type gy_os_handle_type(gy_fd_t fd) {
  struct sockaddr_storage name;
  int length = sizeof name;
  if (gy_os_socket_name(fd, false, (struct sockaddr *)&name, &length) != 0)
    return UV_UNKNOWN_HANDLE;
  int type = socket_type(fd);
  /* Some systems give an unbound local socket no name at all. */
  if (!length || name.ss_family == AF_UNIX)
    return type == SOCK_STREAM ? UV_NAMED_PIPE : UV_UNKNOWN_HANDLE;
  if (name.ss_family != AF_INET && name.ss_family != AF_INET6)
    return UV_UNKNOWN_HANDLE;
  if (type == SOCK_DGRAM)
    return UV_UDP;
  return type == SOCK_STREAM ? UV_TCP : UV_UNKNOWN_HANDLE;
}

static int finish_pair(int error, const int made[2], int flags0, int flags1, int fds[2]) {
  if (error)
    return error;
  if (flags0 & UV_NONBLOCK_PIPE)
    error = gy_os_set_nonblocking(made[0], true);
  if (!error && flags1 & UV_NONBLOCK_PIPE)
    error = gy_os_set_nonblocking(made[1], true);
  for (int i = 0; i < 2; i++) {
    if (error)
      gy_os_close(made[i]);
    else
      fds[i] = made[i];
  }
  return error;
}

int uv_pipe(uv_file fds[2], int read_flags, int write_flags) {
  int made[2];
  return finish_pair(gy_make_pipe(made), made, read_flags, write_flags, fds);
}

int uv_socketpair(int type, int protocol, uv_os_sock_t socket_vector[2], int flags0, int flags1) {
  int made[2];
  return finish_pair(gy_make_socketpair(type, protocol, made), made, flags0, flags1, socket_vector);
}
