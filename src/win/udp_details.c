/* The type of service and the local address of datagrams that are received. */
#include "core/udp.h"
#include "win/iocp.h"

#include <string.h>

static int enable(gy_fd_t fd, int level, int option) {
  int error = gy_set_int_option(fd, level, option, 1);
  return error == UV_ENOPROTOOPT || error == UV_EINVAL ? UV_ENOTSUP : error;
}

/* An IPv6 socket needs the IPv4 option too for its IPv4 peers, and refuses it if it has none. */
static int enable_for_families(const uv_udp_t *udp, int option4, int option6) {
  int error = enable(udp->io_watcher.fd, IPPROTO_IP, option4);
  return udp->flags & GY_IPV6 ? enable(udp->io_watcher.fd, IPPROTO_IPV6, option6) : error;
}

int gy_os_udp_request_details(uv_udp_t *udp, unsigned details) {
  int error = details & GYRE_UDP_SEGMENTS ? UV_ENOTSUP : 0;
  if (!error && details & GYRE_UDP_TOS)
    error = enable_for_families(udp, IP_RECVTOS, IPV6_RECVTCLASS);
  if (!error && details & GYRE_UDP_LOCAL_ADDRESS)
    error = enable_for_families(udp, IP_PKTINFO, IPV6_PKTINFO);
  return error;
}

int gy_os_udp_check_details(uv_udp_t *udp, const gyre_udp_info_t *info) {
  (void)udp;
  bool chosen =
      info->local.any.sa_family || info->interface_index || info->segment_size || info->tos;
  return chosen ? UV_ENOTSUP : 0;
}

static void read_local4(const IN_PKTINFO *local, bool mapped, gyre_udp_info_t *info) {
  uint8_t *bytes6 = info->local.v6.sin6_addr.s6_addr;
  info->interface_index = local->ipi_ifindex;
  info->local.any.sa_family = mapped ? AF_INET6 : AF_INET;
  if (mapped)
    memset(bytes6 + 10, 0xFF, 2);
  memcpy(mapped ? (void *)(bytes6 + 12) : &info->local.v4.sin_addr, &local->ipi_addr, 4);
}

static void read_details(const uv_udp_t *udp, const WSABUF *control, gyre_udp_info_t *info) {
  const size_t alignment = sizeof(SIZE_T);
  for (size_t at = 0; at + sizeof(WSACMSGHDR) < control->len;) {
    const WSACMSGHDR *header = (const void *)(control->buf + at);
    const void *value = header + 1;
    bool v6 = header->cmsg_level == IPPROTO_IPV6;
    if (header->cmsg_type == (v6 ? IPV6_TCLASS : IP_TOS)) {
      info->tos = *(const uint8_t *)value;
    } else if (header->cmsg_type == IP_PKTINFO && !v6) {
      read_local4(value, udp->flags & GY_IPV6, info);
    } else if (header->cmsg_type == IPV6_PKTINFO) {
      const IN6_PKTINFO *local = value;
      info->local.v6 =
          (struct sockaddr_in6){.sin6_family = AF_INET6, .sin6_addr = local->ipi6_addr};
      info->interface_index = local->ipi6_ifindex;
    }
    at += (GY_MAX(header->cmsg_len, sizeof *header) + alignment - 1) / alignment * alignment;
  }
}

int gy_receive_with_details(const uv_udp_t *udp, struct gy_incoming *datagram) {
  gy_fd_t fd = udp->io_watcher.fd;
  WSAMSG message = {.name = (struct sockaddr *)&datagram->from,
                    .namelen = sizeof datagram->from,
                    .lpBuffers = (WSABUF *)&datagram->buf,
                    .dwBufferCount = 1,
                    .Control = {sizeof datagram->control, (char *)datagram->control}};
  LPFN_WSARECVMSG receive;
  DWORD size;
  memset(&datagram->info, 0, sizeof datagram->info);
  if (gy_find_extension(fd, (GUID)WSAID_WSARECVMSG, (void *)&receive) != 0 ||
      receive(fd, &message, &size, NULL, NULL) != 0)
    return SOCKET_ERROR;
  read_details(udp, &message.Control, &datagram->info);
  return (int)size;
}
