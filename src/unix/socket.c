/* Sockets of every kind: names and options. */
#include "unix/descriptor.h"

#include <limits.h>
#include <string.h>
#include <sys/un.h>

int gy_os_bind(gy_fd_t fd, const struct sockaddr *address, unsigned length) {
  return gy_result(bind(fd, address, length));
}

int gy_os_socket_name(gy_fd_t fd, bool peer, struct sockaddr *address, int *length) {
  socklen_t size = (socklen_t)*length;
  if ((peer ? getpeername(fd, address, &size) : getsockname(fd, address, &size)) == -1)
    return -errno;
  *length = (int)size;
  return 0;
}

int gy_os_set_option(gy_fd_t fd, int level, int name, const void *value, size_t size) {
  return gy_result(setsockopt(fd, level, name, value, (socklen_t)size));
}

int gy_os_get_option(gy_fd_t fd, int level, int name, int *value) {
  socklen_t size = sizeof *value;
  return gy_result(getsockopt(fd, level, name, value, &size));
}

unsigned gy_os_address_length(const struct sockaddr *address) {
  switch (address->sa_family) {
  case AF_INET: return sizeof(struct sockaddr_in);
  case AF_INET6: return sizeof(struct sockaddr_in6);
  case AF_UNIX: return sizeof(struct sockaddr_un);
  default: return 0;
  }
}

int gy_os_keepalive(gy_fd_t fd, unsigned idle, unsigned interval, unsigned probes) {
  const int options[] = {TCP_KEEPIDLE, TCP_KEEPINTVL, TCP_KEEPCNT};
  const unsigned values[] = {idle, interval, probes};
  int error = 0;
  for (int i = 0; idle && i < 3 && !error; i++)
    error = values[i] > INT_MAX ? UV_EINVAL
                                : gy_set_int_option(fd, IPPROTO_TCP, options[i], (int)values[i]);
  return error ? error : gy_set_int_option(fd, SOL_SOCKET, SO_KEEPALIVE, idle != 0);
}

int gy_os_udp_connect(gy_fd_t fd, const struct sockaddr *address) {
  const struct sockaddr none = {.sa_family = AF_UNSPEC};
  int result;
  GY_RETRY(result, connect(fd, address ? address : &none,
                           address ? gy_os_address_length(address) : sizeof none));
  /* The BSDs disconnect, and then complain of the address. */
  return !address && result == -1 && errno == EAFNOSUPPORT ? 0 : gy_result(result);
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

/* Every Unix takes a byte. The default for both options is 1. */
int gy_os_udp_set_multicast_byte(gy_fd_t fd, int option, int value) {
  unsigned char byte = (unsigned char)(value < 0 ? 1 : value);
  return gy_os_set_option(fd, IPPROTO_IP, option, &byte, sizeof byte);
}
