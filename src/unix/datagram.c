#include "unix/datagram.h"

#include "core/handle.h"

#include <string.h>

void gy_outgoing_message(struct msghdr *message, const struct gy_outgoing *datagram) {
  *message = (struct msghdr){
      .msg_name = (void *)datagram->to,
      .msg_namelen = datagram->to ? gy_os_address_length(datagram->to) : 0,
      .msg_iov = (struct iovec *)datagram->bufs,
      /* The system refuses far fewer than this. */
      .msg_iovlen = (unsigned short)(datagram->count > UINT16_MAX ? UINT16_MAX : datagram->count),
  };
}

void gy_incoming_message(struct msghdr *message, const uv_udp_t *udp,
                         struct gy_incoming *datagram) {
  memset(&datagram->from, 0, sizeof datagram->from);
  *message = (struct msghdr){
      .msg_name = &datagram->from,
      .msg_namelen = sizeof datagram->from,
      .msg_iov = (struct iovec *)&datagram->buf,
      .msg_iovlen = 1,
  };
  if (udp->flags & GY_WANTS_DETAILS) {
    message->msg_control = datagram->control;
    message->msg_controllen = sizeof datagram->control;
  }
}

void gy_incoming_finish(struct gy_incoming *datagram, struct msghdr *message, size_t size) {
  if (message->msg_control)
    gy_details_read(message, &datagram->info);
  datagram->size = (ssize_t)size;
  datagram->flags = message->msg_flags & MSG_TRUNC ? UV_UDP_PARTIAL : 0;
}

int gy_send_error(void) {
  return errno == ENOBUFS ? UV_EAGAIN : -errno;
}

int gy_send_datagram(const uv_udp_t *udp, const struct gy_outgoing *datagram) {
  const int fd = udp->io_watcher.fd;
  union gy_controls controls;
  const int flags = MSG_DONTWAIT | MSG_NOSIGNAL;
  struct msghdr message;
  ssize_t result;
  gy_outgoing_message(&message, datagram);
  if (datagram->info) {
    message.msg_control = &controls;
    gy_details_write(&message, udp, datagram->info);
  }
  if (datagram->count == 1 && !datagram->info)
    GY_RETRY(result, sendto(fd, datagram->bufs->base, datagram->size, flags, datagram->to,
                            message.msg_namelen));
  else
    GY_RETRY(result, sendmsg(fd, &message, flags));
  return result == -1 ? gy_send_error() : 1;
}

int gy_receive_datagram(const uv_udp_t *udp, struct gy_incoming *datagram) {
  struct msghdr message;
  ssize_t result;
  gy_incoming_message(&message, udp, datagram);
  GY_RETRY(result, recvmsg(udp->io_watcher.fd, &message, MSG_DONTWAIT));
  if (result == -1)
    return -errno;
  gy_incoming_finish(datagram, &message, (size_t)result);
  return 1;
}
