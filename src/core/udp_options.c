/* Multicast, broadcast and hop limits. */
#include "core/udp.h"

#include <string.h>

union address {
  struct sockaddr any;
  struct sockaddr_in v4;
  struct sockaddr_in6 v6;
  struct sockaddr_storage storage;
};

/* Text of this family, or of either with AF_UNSPEC. NULL is the family's wildcard. */
static bool parse(const char *text, int family, union address *address) {
  memset(address, 0, sizeof *address);
  if (!text) {
    address->storage.ss_family = family == AF_INET6 ? AF_INET6 : AF_INET;
    return true;
  }
  return (family != AF_INET6 && uv_ip4_addr(text, 0, &address->v4) == 0) ||
         (family != AF_INET && uv_ip6_addr(text, 0, &address->v6) == 0);
}

static int set_any_source(gy_fd_t fd, const union address *group, const union address *via,
                          bool join) {
  if (group->any.sa_family == AF_INET) {
    struct ip_mreq request = {.imr_multiaddr = group->v4.sin_addr,
                              .imr_interface = via->v4.sin_addr};
    return gy_os_set_option(fd, IPPROTO_IP, join ? IP_ADD_MEMBERSHIP : IP_DROP_MEMBERSHIP, &request,
                            sizeof request);
  }
  struct ipv6_mreq request = {.ipv6mr_multiaddr = group->v6.sin6_addr,
                              .ipv6mr_interface = via->v6.sin6_scope_id};
  return gy_os_set_option(fd, IPPROTO_IPV6, join ? IPV6_JOIN_GROUP : IPV6_LEAVE_GROUP, &request,
                          sizeof request);
}

static int set_membership(uv_udp_t *udp, const char *group_text, const char *interface_text,
                          const char *source_text, uv_membership membership) {
  union address group;
  union address via;
  union address source;
  bool join = membership == UV_JOIN_GROUP;
  if ((!join && membership != UV_LEAVE_GROUP) || !group_text ||
      !parse(group_text, AF_UNSPEC, &group))
    return UV_EINVAL;
  int family = group.any.sa_family;
  if (!parse(interface_text, family, &via) || !parse(source_text, family, &source))
    return UV_EINVAL;
  int error = gy_udp_ensure_bound(udp, family, UV_UDP_REUSEADDR);
  if (error)
    return error;
  if (source_text)
    return gy_os_udp_source_membership(udp->io_watcher.fd, &group.any, &via.any, &source.any, join);
  return set_any_source(udp->io_watcher.fd, &group, &via, join);
}

int uv_udp_set_membership(uv_udp_t *handle, const char *multicast_addr, const char *interface_addr,
                          uv_membership membership) {
  return set_membership(handle, multicast_addr, interface_addr, NULL, membership);
}

int uv_udp_set_source_membership(uv_udp_t *handle, const char *multicast_addr,
                                 const char *interface_addr, const char *source_addr,
                                 uv_membership membership) {
  return source_addr
             ? set_membership(handle, multicast_addr, interface_addr, source_addr, membership)
             : UV_EINVAL;
}

int uv_udp_set_multicast_interface(uv_udp_t *handle, const char *interface_addr) {
  gy_fd_t fd = handle->io_watcher.fd;
  union address via;
  if (!parse(interface_addr, !interface_addr && handle->flags & GY_IPV6 ? AF_INET6 : AF_UNSPEC,
             &via))
    return UV_EINVAL;
  if (via.any.sa_family == AF_INET)
    return gy_os_set_option(fd, IPPROTO_IP, IP_MULTICAST_IF, &via.v4.sin_addr,
                            sizeof via.v4.sin_addr);
  return gy_set_int_option(fd, IPPROTO_IPV6, IPV6_MULTICAST_IF, (int)via.v6.sin6_scope_id);
}

/* -1 asks for the system's default. */
static int set_multicast_byte(uv_udp_t *udp, int option4, int option6, int value) {
  if (value < -1 || value > UINT8_MAX)
    return UV_EINVAL;
  if (udp->flags & GY_IPV6)
    return gy_set_int_option(udp->io_watcher.fd, IPPROTO_IPV6, option6, value);
  return gy_os_udp_set_multicast_byte(udp->io_watcher.fd, option4, value);
}

int uv_udp_set_multicast_loop(uv_udp_t *handle, int on) {
  return set_multicast_byte(handle, IP_MULTICAST_LOOP, IPV6_MULTICAST_LOOP, on);
}

int uv_udp_set_multicast_ttl(uv_udp_t *handle, int ttl) {
  return set_multicast_byte(handle, IP_MULTICAST_TTL, IPV6_MULTICAST_HOPS, ttl);
}

int uv_udp_set_broadcast(uv_udp_t *handle, int on) {
  return gy_set_int_option(handle->io_watcher.fd, SOL_SOCKET, SO_BROADCAST, on);
}

int uv_udp_set_ttl(uv_udp_t *handle, int ttl) {
  if (ttl < 1 || ttl > UINT8_MAX)
    return UV_EINVAL;
  if (handle->flags & GY_IPV6)
    return gy_set_int_option(handle->io_watcher.fd, IPPROTO_IPV6, IPV6_UNICAST_HOPS, ttl);
  return gy_set_int_option(handle->io_watcher.fd, IPPROTO_IP, IP_TTL, ttl);
}
