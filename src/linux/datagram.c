/* Many datagrams in one system call.
 *
 * A run of datagrams of one size to one address goes down the network stack as a single packet,
 * which UDP_SEGMENT has cut up again at the last moment. Only the run's last may be shorter. */
#include "unix/datagram.h"
#include "linux/calls.h"

#include "core/handle.h"

#include <linux/errqueue.h>
#include <netinet/udp.h>
#include <string.h>

/* What fits in one IPv4 packet. */
#define RUN_SIZE_MAX 65507U
#define RUN_BUFS_MAX 256U

/* gy_io.owner_state holds the socket's segment limit: a datagram has to be smaller to be in a run.
 */
enum { LIMIT_UNKNOWN = 0, NO_RUNS = 1 };

struct batch {
  struct mmsghdr messages[GY_DATAGRAMS_PER_SEND];
  unsigned lengths[GY_DATAGRAMS_PER_SEND]; /* of each message, in datagrams */
  union {
    size_t alignment;
    char room[CMSG_SPACE(sizeof(uint16_t))];
  } controls[GY_DATAGRAMS_PER_SEND];
  uv_buf_t bufs[RUN_BUFS_MAX];
  unsigned count;
  unsigned bufs_used;
};

/* Kernels before 4.18 and sockets of other protocols would ignore the request and send one large
 * datagram. They don't know the option either. If the user has set it, it is the user's. */
static uint32_t segment_limit(struct gy_io *io) {
  int size;
  if (io->owner_state == LIMIT_UNKNOWN)
    io->owner_state = gy_os_get_option(io->fd, IPPROTO_UDP, UDP_SEGMENT, &size) == 0 && !size
                          ? RUN_SIZE_MAX
                          : NO_RUNS;
  return io->owner_state;
}

static bool same_address(const struct sockaddr *a, const struct sockaddr *b) {
  return a == b ||
         (a && b && a->sa_family == b->sa_family && memcmp(a, b, gy_os_address_length(a)) == 0);
}

static unsigned run_length(const struct gy_outgoing *first, unsigned count, unsigned bufs_free) {
  size_t size = 0;
  unsigned length = 0;
  for (; length < count; length++) {
    const struct gy_outgoing *next = &first[length];
    if (!next->size || next->size > first->size || size + next->size > RUN_SIZE_MAX ||
        next->count > bufs_free || !same_address(first->to, next->to))
      break;
    if (next->size < first->size)
      return length + 1;
    size += next->size;
    bufs_free -= next->count;
  }
  return GY_MAX(length, 1);
}

static void add_message(struct batch *batch, const struct gy_outgoing *first, unsigned length) {
  struct msghdr *message = &batch->messages[batch->count].msg_hdr;
  gy_outgoing_message(message, first);
  if (length > 1) {
    message->msg_iov = (struct iovec *)&batch->bufs[batch->bufs_used];
    message->msg_iovlen = 0;
    for (const struct gy_outgoing *datagram = first; datagram < first + length; datagram++) {
      for (unsigned i = 0; i < datagram->count; i++, message->msg_iovlen++)
        batch->bufs[batch->bufs_used++] = datagram->bufs[i];
    }
    uint16_t segment = (uint16_t)first->size;
    message->msg_control = &batch->controls[batch->count];
    gy_control_add(message, IPPROTO_UDP, UDP_SEGMENT, &segment, sizeof segment);
  }
  batch->lengths[batch->count++] = length;
}

static bool is_refusal(int error) {
  return error == ENOSYS || error == EPERM;
}

int gy_os_udp_send(uv_udp_t *udp, const struct gy_outgoing *datagrams, unsigned count) {
  struct gy_io *io = &udp->io_watcher;
  /* One with details goes by itself. */
  unsigned plain = 0;
  while (plain < count && !datagrams[plain].info)
    plain++;
  count = plain;
  if (count <= 1)
    return gy_send_datagram(udp, datagrams);

  struct batch batch;
  batch.count = batch.bufs_used = 0;
  for (unsigned i = 0; i < count; i += batch.lengths[batch.count - 1]) {
    bool may_run = datagrams[i].size < segment_limit(io);
    add_message(&batch, &datagrams[i],
                may_run ? run_length(&datagrams[i], count - i, RUN_BUFS_MAX - batch.bufs_used) : 1);
  }
  int messages;
  GY_RETRY(messages, sendmmsg(io->fd, batch.messages, batch.count, MSG_DONTWAIT | MSG_NOSIGNAL));
  if (messages > 0) {
    unsigned sent = 0;
    while (messages--)
      sent += batch.lengths[messages];
    return (int)sent;
  }

  /* A route refuses segments larger than its MTU, and some refuse any. If the datagram goes by
   * itself, that was the reason. */
  bool run_refused = batch.lengths[0] > 1 &&
                     (errno == EINVAL || errno == EMSGSIZE || errno == EIO || errno == EOPNOTSUPP);
  if (!run_refused && !is_refusal(errno))
    return gy_send_error();
  int result = gy_send_datagram(udp, datagrams);
  if (run_refused && result == 1)
    io->owner_state = (uint32_t)datagrams->size;
  return result;
}

bool gy_os_udp_receives_many(void) {
  return true;
}

/* recvfrom is the cheaper call, and with MSG_TRUNC it too tells of a datagram that was cut. */
static int receive_one(int fd, struct gy_incoming *datagram) {
  socklen_t length = sizeof datagram->from;
  ssize_t size;
  memset(&datagram->from, 0, length);
  GY_RETRY(size, recvfrom(fd, datagram->buf.base, datagram->buf.len, MSG_DONTWAIT | MSG_TRUNC,
                          (struct sockaddr *)&datagram->from, &length));
  if (size == -1)
    return -errno;
  datagram->size = (ssize_t)GY_MIN((size_t)size, datagram->buf.len);
  datagram->flags = size > datagram->size ? UV_UDP_PARTIAL : 0;
  return 1;
}

int gy_os_udp_receive(uv_udp_t *udp, struct gy_incoming *datagrams, unsigned count) {
  int fd = udp->io_watcher.fd;
  if (count == 1)
    return udp->flags & GY_WANTS_DETAILS ? gy_receive_datagram(udp, datagrams)
                                         : receive_one(fd, datagrams);
  struct mmsghdr messages[GY_DATAGRAMS_PER_RECEIVE];
  for (unsigned i = 0; i < count; i++)
    gy_incoming_message(&messages[i].msg_hdr, udp, &datagrams[i]);
  int received;
  GY_RETRY(received, recvmmsg(fd, messages, count, MSG_DONTWAIT, NULL));
  if (received == -1 && is_refusal(errno))
    return gy_receive_datagram(udp, datagrams);
  for (int i = 0; i < received; i++)
    gy_incoming_finish(&datagrams[i], &messages[i].msg_hdr, messages[i].msg_len);
  return gy_result(received);
}

int gy_os_udp_queue_errors(gy_fd_t fd, int family) {
  if (family == AF_INET6)
    return gy_set_int_option(fd, IPPROTO_IPV6, IPV6_RECVERR, 1);
  return gy_set_int_option(fd, IPPROTO_IP, IP_RECVERR, 1);
}

int gy_os_udp_receive_error(uv_udp_t *udp, struct gy_incoming *report) {
  union {
    struct cmsghdr header;
    char room[512];
  } controls;
  struct msghdr message;
  ssize_t size;
  gy_incoming_message(&message, udp, report);
  message.msg_control = &controls;
  message.msg_controllen = sizeof controls;
  GY_RETRY(size, recvmsg(udp->io_watcher.fd, &message, MSG_DONTWAIT | MSG_ERRQUEUE));
  if (size == -1)
    return -errno;
  gy_incoming_finish(report, &message, (size_t)size);
  for (struct cmsghdr *part = CMSG_FIRSTHDR(&message); part;
       part = gy_next_control(&message, part)) {
    if ((part->cmsg_level == IPPROTO_IP && part->cmsg_type == IP_RECVERR) ||
        (part->cmsg_level == IPPROTO_IPV6 && part->cmsg_type == IPV6_RECVERR)) {
      const struct sock_extended_err *details = (const void *)CMSG_DATA(part);
      report->size = -(ssize_t)details->ee_errno;
      report->flags |= UV_UDP_LINUX_RECVERR;
    }
  }
  return 1;
}
