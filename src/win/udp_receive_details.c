/* The type of service, local address and segment size of datagrams that are received. */
#include "core/udp.h"
#include "win/iocp.h"

#include <string.h>

/* Missing from MinGW-w64 10. */
#ifndef UDP_RECV_MAX_COALESCED_SIZE
#define UDP_RECV_MAX_COALESCED_SIZE 3
#endif
#ifndef UDP_COALESCED_INFO
#define UDP_COALESCED_INFO 3
#endif

/* What UDP's length field allows, less its header. */
enum { COALESCED_MAX_BYTES = UINT16_MAX - 8 };

static int request(gy_fd_t fd, int level, int option, int value) {
  int error = gy_set_int_option(fd, level, option, value);
  return error == UV_ENOPROTOOPT || error == UV_EINVAL ? UV_ENOTSUP : error;
}

/* An IPv6 socket needs the IPv4 option too for its IPv4 peers, and refuses it if it has none. */
static int enable_for_families(const uv_udp_t *udp, int option4, int option6) {
  int error = request(udp->io_watcher.fd, IPPROTO_IP, option4, 1);
  return udp->flags & GY_IPV6 ? request(udp->io_watcher.fd, IPPROTO_IPV6, option6, 1) : error;
}

int gy_os_udp_request_details(uv_udp_t *udp, unsigned details) {
  int error = 0;
  if (details & GYRE_UDP_TOS)
    error = enable_for_families(udp, IP_RECVTOS, IPV6_RECVTCLASS);
  if (!error && details & GYRE_UDP_LOCAL_ADDRESS)
    error = enable_for_families(udp, IP_PKTINFO, IPV6_PKTINFO);
  /* Last, so that no failure leaves the socket merging. */
  if (!error && details & GYRE_UDP_SEGMENTS)
    error =
        request(udp->io_watcher.fd, IPPROTO_UDP, UDP_RECV_MAX_COALESCED_SIZE, COALESCED_MAX_BYTES);
  return error;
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
  for (size_t at = 0; at + sizeof(WSACMSGHDR) < control->len;) {
    const WSACMSGHDR *header = (const void *)(control->buf + at);
    const void *value = header + 1;
    bool v6 = header->cmsg_level == IPPROTO_IPV6;
    if (header->cmsg_level == IPPROTO_UDP) {
      if (header->cmsg_type == UDP_COALESCED_INFO)
        info->segment_size = *(const DWORD *)value;
    } else if (header->cmsg_type == (v6 ? IPV6_TCLASS : IP_TOS)) {
      info->tos = *(const uint8_t *)value;
    } else if (header->cmsg_type == IP_PKTINFO && !v6) {
      read_local4(value, udp->flags & GY_IPV6, info);
    } else if (header->cmsg_type == IPV6_PKTINFO) {
      const IN6_PKTINFO *local = value;
      info->local.v6 =
          (struct sockaddr_in6){.sin6_family = AF_INET6, .sin6_addr = local->ipi6_addr};
      info->interface_index = local->ipi6_ifindex;
    }
    at += gy_control_space(GY_MAX(header->cmsg_len, sizeof *header));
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
  memset(datagram->control, 0, sizeof datagram->control);
  if (gy_find_extension(fd, (GUID)WSAID_WSARECVMSG, (void *)&receive) != 0)
    return SOCKET_ERROR;
  bool whole = receive(fd, &message, &size, NULL, NULL) == 0;
  /* Segments that were cut short must still be told apart. */
  if (whole || WSAGetLastError() == WSAEMSGSIZE)
    read_details(udp, &message.Control, &datagram->info);
  return whole ? (int)size : SOCKET_ERROR;
}
