/* The part of os_socket.h that is the same with Berkeley sockets and with Winsock. */
#include "core/os_socket.h"

int gy_os_bind(gy_fd_t fd, const struct sockaddr *address, unsigned length) {
  return gy_socket_result(fd, bind(fd, address, (socklen_t)length));
}

int gy_os_socket_name(gy_fd_t fd, bool peer, struct sockaddr *address, int *length) {
  socklen_t size = (socklen_t)*length;
  if ((peer ? getpeername(fd, address, &size) : getsockname(fd, address, &size)) != 0)
    return gy_os_socket_error(fd);
  *length = (int)size;
  return 0;
}

int gy_os_set_option(gy_fd_t fd, int level, int name, const void *value, size_t size) {
  return gy_socket_result(fd, setsockopt(fd, level, name, value, (socklen_t)size));
}

int gy_os_get_option(gy_fd_t fd, int level, int name, int *value) {
  socklen_t size = sizeof *value;
  return gy_socket_result(fd, getsockopt(fd, level, name, (void *)value, &size));
}

/* A shortage passes. If it failed this write, the next would go on after a gap. */
int gy_stream_error(gy_fd_t fd, bool writing) {
  int error = gy_os_socket_error(fd);
  bool shortage = error == UV_ENOBUFS || error == UV_ENOMEM;
  return error == UV_EINTR || (writing && shortage) ? UV_EAGAIN : error;
}
