/* Joining a group for one source, on systems that have the options of RFC 3678. */
#include "core/os_socket.h"

#include <string.h>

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
