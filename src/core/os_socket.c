/* The part of os_socket.h that is the same with Berkeley sockets and with Winsock. */
#include "core/os_socket.h"

#include <string.h>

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

int gy_os_udp_source_membership(gy_fd_t fd, const struct sockaddr *group,
                                const struct sockaddr *via, const struct sockaddr *source,
                                bool join) {
  if (group->sa_family == AF_INET) {
    struct ip_mreq_source request = {
        .imr_multiaddr = ((const struct sockaddr_in *)group)->sin_addr,
        .imr_interface = ((const struct sockaddr_in *)via)->sin_addr,
        .imr_sourceaddr = ((const struct sockaddr_in *)source)->sin_addr,
    };
    return gy_os_set_option(fd, IPPROTO_IP,
                            join ? IP_ADD_SOURCE_MEMBERSHIP : IP_DROP_SOURCE_MEMBERSHIP, &request,
                            sizeof request);
  }
  struct group_source_req request = {.gsr_interface =
                                         ((const struct sockaddr_in6 *)via)->sin6_scope_id};
  memcpy(&request.gsr_group, group, sizeof(struct sockaddr_in6));
  memcpy(&request.gsr_source, source, sizeof(struct sockaddr_in6));
  return gy_os_set_option(fd, IPPROTO_IPV6,
                          join ? MCAST_JOIN_SOURCE_GROUP : MCAST_LEAVE_SOURCE_GROUP, &request,
                          sizeof request);
}
