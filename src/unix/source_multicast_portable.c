/* POSIX can join a group only for all of its sources. */
#include "core/os_socket.h"

int gy_os_udp_source_membership(gy_fd_t fd, const struct sockaddr *group,
                                const struct sockaddr *via, const struct sockaddr *source,
                                bool join) {
  (void)fd, (void)group, (void)via, (void)source, (void)join;
  return UV_ENOSYS;
}
