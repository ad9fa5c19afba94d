/* The source, ECN mark and segment size of a datagram that is sent. */
#include "core/udp.h"
#include "win/iocp.h"

#include <string.h>

/* Missing from MinGW-w64 10. */
#ifndef IP_RECVECN
#define IP_RECVECN 50
#endif
#ifndef UDP_SEND_MSG_SIZE
#define UDP_SEND_MSG_SIZE 2
#endif

enum { PROBED = 1, CAN_CHOOSE_SOURCE = 2, CAN_MARK = 4, CAN_SEGMENT = 8 };

static int send_message(gy_fd_t fd, WSAMSG *message) {
  DWORD sent;
  return gy_socket_result(fd, WSASendMsg(fd, message, 0, &sent, NULL, NULL));
}

static bool has_option(gy_fd_t fd, int level, int option) {
  int value;
  return gy_os_get_option(fd, level, option, &value) == 0;
}

/* A system that reads control messages refuses a null pointer to them. One that drops them unread,
 * as Wine does, sends this empty datagram to the probing socket itself. */
static int probe(gy_fd_t fd) {
  union gy_inet_address self = {.v4 = {.sin_family = AF_INET}};
  WSABUF nothing = {0, (char *)&self};
  WSAMSG message = {.name = &self.any,
                    .namelen = sizeof self.v4,
                    .lpBuffers = &nothing,
                    .dwBufferCount = 1,
                    .Control = {sizeof(WSACMSGHDR), NULL}};
  self.v4.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  if (bind(fd, &self.any, message.namelen) || getsockname(fd, &self.any, &message.namelen))
    return gy_last_error();
  int error = send_message(fd, &message);
  if (error != UV_EFAULT && error != UV_EINVAL)
    return error ? error : PROBED;
  return PROBED | CAN_CHOOSE_SOURCE | (has_option(fd, IPPROTO_IP, IP_RECVECN) ? CAN_MARK : 0) |
         (has_option(fd, IPPROTO_UDP, UDP_SEND_MSG_SIZE) ? CAN_SEGMENT : 0);
}

/* Or an error, which is not remembered. Threads that race find the same answer. */
static int abilities(void) {
  static LONG known;
  gy_fd_t fd;
  int found = (int)InterlockedOr(&known, 0);
  if (found)
    return found;
  int error = gy_os_socket(AF_INET, SOCK_DGRAM, &fd);
  if (error)
    return error;
  found = probe(fd);
  closesocket(fd);
  if (found > 0)
    InterlockedExchange(&known, found);
  return found;
}

static bool chooses_source(const gyre_udp_info_t *info) {
  return info->local.any.sa_family || info->interface_index;
}

static int abilities_needed(const gyre_udp_info_t *info) {
  return (chooses_source(info) ? CAN_CHOOSE_SOURCE : 0) | (info->tos ? CAN_MARK : 0) |
         (info->segment_size ? CAN_SEGMENT : 0);
}

bool gy_has_details(const gyre_udp_info_t *info) {
  return info && abilities_needed(info);
}

int gy_os_udp_check_details(uv_udp_t *udp, const gyre_udp_info_t *info) {
  int needed = abilities_needed(info);
  (void)udp;
  /* Windows lets a program set neither CE nor the bits above the mark. */
  if (info->tos >= GYRE_ECN_CE)
    return UV_ENOTSUP;
  int found = needed ? abilities() : 0;
  if (found < 0)
    return found;
  return needed & ~found ? UV_ENOTSUP : 0;
}

/* The room must be zeroed. */
static void append(WSABUF *control, int level, int type, const void *value, size_t size) {
  WSACMSGHDR header = {.cmsg_len = sizeof header + size, .cmsg_level = level, .cmsg_type = type};
  memcpy(control->buf + control->len, &header, sizeof header);
  memcpy(control->buf + control->len + sizeof header, value, size);
  control->len += (ULONG)gy_control_space(header.cmsg_len);
}

/* The family on the wire, which control messages must be of whatever the socket's is. */
static int wire_family(const uv_udp_t *udp, const struct sockaddr *to) {
  union gy_inet_address peer = {.v6 = {0}};
  int length = sizeof peer;
  if (!(udp->flags & GY_IPV6))
    return AF_INET;
  if (to)
    memcpy(&peer, to, gy_os_address_length(to));
  else if (getpeername(udp->io_watcher.fd, &peer.any, &length) != 0)
    return gy_last_error();
  return peer.any.sa_family == AF_INET || IN6_IS_ADDR_V4MAPPED(&peer.v6.sin6_addr) ? AF_INET
                                                                                   : AF_INET6;
}

static int append_source(WSABUF *control, int family, const gyre_udp_info_t *info) {
  IN_PKTINFO source4 = {.ipi_ifindex = info->interface_index};
  IN6_PKTINFO source6 = {.ipi6_ifindex = info->interface_index};
  if (info->local.any.sa_family == AF_INET6)
    source6.ipi6_addr = info->local.v6.sin6_addr;
  if (family == AF_INET6) {
    append(control, IPPROTO_IPV6, IPV6_PKTINFO, &source6, sizeof source6);
    return 0;
  }
  if (info->local.any.sa_family == AF_INET)
    source4.ipi_addr = info->local.v4.sin_addr;
  else if (IN6_IS_ADDR_V4MAPPED(&source6.ipi6_addr))
    memcpy(&source4.ipi_addr, source6.ipi6_addr.s6_addr + 12, sizeof source4.ipi_addr);
  else if (!IN6_IS_ADDR_UNSPECIFIED(&source6.ipi6_addr))
    return UV_EINVAL;
  append(control, IPPROTO_IP, IP_PKTINFO, &source4, sizeof source4);
  return 0;
}

int gy_send_with_details(const uv_udp_t *udp, const struct gy_outgoing *datagram,
                         const struct sockaddr *to) {
  const gyre_udp_info_t *info = datagram->info;
  /* Three messages, each a header and a value that is no longer than two. */
  WSACMSGHDR room[3 * 3] = {{0}};
  WSAMSG message = {.name = (struct sockaddr *)to,
                    .namelen = to ? (int)gy_os_address_length(to) : 0,
                    .lpBuffers = (WSABUF *)datagram->bufs,
                    .dwBufferCount = datagram->count,
                    .Control = {0, (char *)room}};
  int family = wire_family(udp, to);
  if (family < 0)
    return family;
  int error = chooses_source(info) ? append_source(&message.Control, family, info) : 0;
  if (error)
    return error;
  INT mark = info->tos;
  DWORD segment_size = info->segment_size;
  if (mark && family == AF_INET)
    append(&message.Control, IPPROTO_IP, IP_ECN, &mark, sizeof mark);
  else if (mark)
    append(&message.Control, IPPROTO_IPV6, IPV6_ECN, &mark, sizeof mark);
  if (segment_size)
    append(&message.Control, IPPROTO_UDP, UDP_SEND_MSG_SIZE, &segment_size, sizeof segment_size);
  return send_message(udp->io_watcher.fd, &message);
}
