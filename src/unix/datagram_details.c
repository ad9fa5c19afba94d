/* A datagram's type of service, local address and segment size, as socket options and control
 * messages. IPv6 has RFC 3542 for the first two. The rest is whatever the headers define. */
#include "core/handle.h"
#include "unix/datagram.h"

#include <netinet/udp.h>
#include <string.h>

/* The option, or the type of message, is one that the system lacks. */
#define LACKING (-1)

#ifndef IP_RECVTOS
#define IP_RECVTOS LACKING
#endif
#ifndef UDP_SEGMENT
#define UDP_SEGMENT LACKING
#endif
#ifndef UDP_GRO
#define UDP_GRO LACKING
#endif

/* IPv4's type of service, as it is sent. A system that can't receive it can't send it either. */
#ifdef __FreeBSD__
typedef unsigned char tos4;
#else
typedef int tos4;
#endif

#if defined(IP_PKTINFO) && !defined(__NetBSD__)
#define RECEIVE_LOCAL4 IP_PKTINFO
#define SEND_LOCAL4 IP_PKTINFO
typedef struct in_pktinfo local4;

static local4 to_local4(const gyre_udp_info_t *info) {
  local4 local = {.ipi_spec_dst = info->local.v4.sin_addr};
  memcpy(&local.ipi_ifindex, &info->interface_index, sizeof local.ipi_ifindex);
  return local;
}

static void from_local4(const local4 *local, gyre_udp_info_t *info) {
  info->local.v4.sin_addr = local->ipi_addr;
  info->interface_index = (unsigned)local->ipi_ifindex;
}
#else
#define RECEIVE_LOCAL4 IP_RECVDSTADDR
#define SEND_LOCAL4 IP_SENDSRCADDR
typedef struct in_addr local4;

static local4 to_local4(const gyre_udp_info_t *info) {
  return info->local.v4.sin_addr;
}

static void from_local4(const local4 *local, gyre_udp_info_t *info) {
  info->local.v4.sin_addr = *local;
}
#endif

static int enable(int fd, int level, int option) {
  int error = option == LACKING ? UV_ENOTSUP : gy_set_int_option(fd, level, option, 1);
  return error == UV_ENOPROTOOPT ? UV_ENOTSUP : error;
}

int gy_os_udp_request_details(uv_udp_t *udp, unsigned details) {
  int fd = udp->io_watcher.fd;
  bool v6 = udp->flags & GY_IPV6;
  int error = 0;
  if (details & GYRE_UDP_TOS) {
    /* An IPv6 socket needs this one for its IPv4 peers, on systems that let it have both. */
    error = enable(fd, IPPROTO_IP, IP_RECVTOS);
    if (v6)
      error = enable(fd, IPPROTO_IPV6, IPV6_RECVTCLASS);
  }
  if (!error && details & GYRE_UDP_LOCAL_ADDRESS)
    error =
        v6 ? enable(fd, IPPROTO_IPV6, IPV6_RECVPKTINFO) : enable(fd, IPPROTO_IP, RECEIVE_LOCAL4);
  /* Last, since a reader that was told of a failure would not expect merged datagrams. */
  if (!error && details & GYRE_UDP_SEGMENTS)
    error = enable(fd, IPPROTO_UDP, UDP_GRO);
  return error;
}

/* A kernel that doesn't know a control message may ignore it, and send one large datagram. */
int gy_os_udp_check_details(uv_udp_t *udp, const gyre_udp_info_t *info) {
  int size;
  if (IP_RECVTOS == LACKING && info->tos && !(udp->flags & GY_IPV6))
    return UV_ENOTSUP;
  if (!info->segment_size || udp->flags & GY_CAN_SEGMENT)
    return 0;
  if (UDP_SEGMENT == LACKING ||
      gy_os_get_option(udp->io_watcher.fd, IPPROTO_UDP, UDP_SEGMENT, &size) != 0)
    return UV_ENOTSUP;
  udp->flags |= GY_CAN_SEGMENT;
  return 0;
}

void gy_control_add(struct msghdr *message, int level, int type, const void *value, size_t size) {
  socklen_t length = (socklen_t)size;
  struct cmsghdr *control = (void *)((char *)message->msg_control + message->msg_controllen);
  memset(control, 0, CMSG_SPACE(length));
  control->cmsg_len = (socklen_t)CMSG_LEN(length);
  control->cmsg_level = level;
  control->cmsg_type = type;
  memcpy(CMSG_DATA(control), value, size);
  message->msg_controllen += (socklen_t)CMSG_SPACE(length);
}

void gy_details_write(struct msghdr *message, const uv_udp_t *udp, const gyre_udp_info_t *info) {
  int tos = info->tos;
  uint16_t segment_size = (uint16_t)info->segment_size;
  if (tos && IP_RECVTOS != LACKING)
    gy_control_add(message, IPPROTO_IP, IP_TOS, &(tos4){info->tos}, sizeof(tos4));
  if (tos && udp->flags & GY_IPV6)
    gy_control_add(message, IPPROTO_IPV6, IPV6_TCLASS, &tos, sizeof tos);
  if (info->local.any.sa_family == AF_INET) {
    local4 local = to_local4(info);
    gy_control_add(message, IPPROTO_IP, SEND_LOCAL4, &local, sizeof local);
  } else if (info->local.any.sa_family == AF_INET6) {
    struct in6_pktinfo local = {.ipi6_addr = info->local.v6.sin6_addr,
                                .ipi6_ifindex = info->interface_index};
    gy_control_add(message, IPPROTO_IPV6, IPV6_PKTINFO, &local, sizeof local);
  }
  if (segment_size)
    gy_control_add(message, IPPROTO_UDP, UDP_SEGMENT, &segment_size, sizeof segment_size);
  if (!message->msg_controllen)
    message->msg_control = NULL;
}

static void read_control(const struct cmsghdr *control, gyre_udp_info_t *info) {
  union {
    unsigned char byte;
    int number;
    local4 v4;
    struct in6_pktinfo v6;
  } value = {0};
  int level = control->cmsg_level;
  int type = control->cmsg_type;
  memcpy(&value, CMSG_DATA(control), GY_MIN(control->cmsg_len - CMSG_LEN(0), sizeof value));
  if (level == IPPROTO_IP && (type == IP_TOS || type == IP_RECVTOS)) {
    info->tos = value.byte;
  } else if (level == IPPROTO_IPV6 && type == IPV6_TCLASS) {
    info->tos = (uint8_t)value.number;
  } else if (level == IPPROTO_IP && type == RECEIVE_LOCAL4) {
    info->local.v4.sin_family = AF_INET;
    from_local4(&value.v4, info);
  } else if (level == IPPROTO_IPV6 && type == IPV6_PKTINFO) {
    info->local.v6.sin6_family = AF_INET6;
    info->local.v6.sin6_addr = value.v6.ipi6_addr;
    info->interface_index = value.v6.ipi6_ifindex;
  } else if (level == IPPROTO_UDP && type == UDP_GRO) {
    info->segment_size = (unsigned)value.number;
  }
}

void gy_details_read(struct msghdr *message, gyre_udp_info_t *info) {
  memset(info, 0, sizeof *info);
  for (struct cmsghdr *part = CMSG_FIRSTHDR(message); part; part = gy_next_control(message, part))
    read_control(part, info);
}
