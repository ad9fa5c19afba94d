/* What TCP and UDP handles share. */
#ifndef GY_CORE_INET_H
#define GY_CORE_INET_H

#include "core/handle.h"
#include "core/os_socket.h"

static inline bool gy_is_inet(const struct sockaddr *address) {
  return address && (address->sa_family == AF_INET || address->sa_family == AF_INET6);
}

/* The low byte of an init_ex call's flags. */
static inline bool gy_is_init_family(unsigned family) {
  return family == AF_UNSPEC || family == AF_INET || family == AF_INET6;
}

/* A family that the socket can't have is the caller's mistake, and reported as that. */
static inline int gy_inet_bind(gy_fd_t fd, const struct sockaddr *address) {
  int error = gy_os_bind(fd, address, gy_os_address_length(address));
  return error == UV_EAFNOSUPPORT ? UV_EINVAL : error;
}

static inline int gy_inet_name(const void *handle, bool peer, struct sockaddr *name, int *length) {
  gy_fd_t fd;
  int error = gy_handle_fd(handle, &fd);
  if (error)
    return error;
  return length && *length >= 0 ? gy_os_socket_name(fd, peer, name, length) : UV_EINVAL;
}

#endif
