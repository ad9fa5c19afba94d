#include "unix/datagram.h"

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

void gy_incoming_message(struct msghdr *message, struct gy_incoming *datagram) {
  memset(&datagram->from, 0, sizeof datagram->from);
  *message = (struct msghdr){
      .msg_name = &datagram->from,
      .msg_namelen = sizeof datagram->from,
      .msg_iov = (struct iovec *)&datagram->buf,
      .msg_iovlen = 1,
  };
}

void gy_incoming_finish(struct gy_incoming *datagram, const struct msghdr *message, size_t size) {
  datagram->size = (ssize_t)size;
  datagram->flags = message->msg_flags & MSG_TRUNC ? UV_UDP_PARTIAL : 0;
}

int gy_send_error(void) {
  return errno == ENOBUFS ? UV_EAGAIN : -errno;
}

int gy_send_datagram(int fd, const struct gy_outgoing *datagram) {
  const int flags = MSG_DONTWAIT | MSG_NOSIGNAL;
  struct msghdr message;
  ssize_t result;
  gy_outgoing_message(&message, datagram);
  if (datagram->count == 1)
    GY_RETRY(result, sendto(fd, datagram->bufs->base, datagram->size, flags, datagram->to,
                            message.msg_namelen));
  else
    GY_RETRY(result, sendmsg(fd, &message, flags));
  return result == -1 ? gy_send_error() : 1;
}

int gy_receive_datagram(int fd, struct gy_incoming *datagram) {
  struct msghdr message;
  ssize_t result;
  gy_incoming_message(&message, datagram);
  GY_RETRY(result, recvmsg(fd, &message, MSG_DONTWAIT));
  if (result == -1)
    return -errno;
  gy_incoming_finish(datagram, &message, (size_t)result);
  return 1;
}
