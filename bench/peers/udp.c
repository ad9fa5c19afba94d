/* The peers' side of the datagram workload: sendmmsg and recvmmsg. With segment=1, which is the
 * limit, a run of datagrams goes down the stack as one. With singly=1 each is received by a call of
 * its own, as it must be by a library that may not read ahead of its user. */
#include "reactor.h"

#include <netinet/udp.h>
#include <string.h>
#include <sys/socket.h>

constexpr int MAX_SEGMENTS = 32;
constexpr int MAX_DATAGRAM_SIZE = 1500;

static struct mmsghdr *outgoing, *incoming;
static io_t sockets[2];
static struct sockaddr_in addresses[2], to;
static size_t sender, size, per_round, per_message, arrived, one_way, singly;
static uint64_t began_ns;

/* For a single datagram the plain calls are the cheaper. */
static bool send_batch(int fd, unsigned count) {
  const struct iovec *first = outgoing->msg_hdr.msg_iov;
  if (count > 1)
    return sendmmsg(fd, outgoing, count, 0) == (int)count;
  return sendto(fd, first->iov_base, first->iov_len, 0, (struct sockaddr *)&to, sizeof to) > 0;
}

static int receive_batch(int fd) {
  if (per_round > 1 && !singly)
    return recvmmsg(fd, incoming, (unsigned)per_round, 0, nullptr);
  for (struct mmsghdr *message = incoming; message < incoming + per_round; message++) {
    struct msghdr *header = &message->msg_hdr;
    message->msg_len =
        (unsigned)recvfrom(fd, header->msg_iov->iov_base, MAX_DATAGRAM_SIZE, 0,
                           (struct sockaddr *)header->msg_name, &header->msg_namelen);
  }
  return (int)per_round;
}

static void send_round(void) {
  arrived = 0;
  sender = !sender && !one_way;
  to = addresses[!sender];
  if (request_begin(&began_ns))
    CHECK(send_batch(sockets[sender].fd, (unsigned)((per_round + per_message - 1) / per_message)));
  else
    reactor_stop(&reactor);
}

static void on_datagrams(void *receiver) {
  int count = receive_batch(((io_t *)receiver)->fd);
  CHECK(count > 0);
  for (int i = 0; i < count; i++) {
    const struct msghdr *header = &incoming[i].msg_hdr;
    CHECK(incoming[i].msg_len == size && is_pattern(header->msg_iov->iov_base, size, arrived++));
    CHECK(((struct sockaddr_in *)header->msg_name)->sin_port == addresses[sender].sin_port);
  }
  if (arrived == per_round) {
    request_end(began_ns);
    send_round();
  }
}

static void exchange_rounds(void) {
  send_round();
  reactor_run(&reactor);
}

static void describe(struct mmsghdr *message, void *address, void *data, size_t length) {
  struct iovec *vector = allocate(1, sizeof *vector);
  *vector = (struct iovec){data, length};
  message->msg_hdr = (struct msghdr){
      .msg_name = address, .msg_namelen = sizeof to, .msg_iov = vector, .msg_iovlen = 1};
}

static void describe_round(void) {
  char *pattern = make_pattern(size + per_round);
  char *payloads = allocate(per_round, size);
  outgoing = allocate(per_round, sizeof *outgoing);
  incoming = allocate(per_round, sizeof *incoming);
  for (size_t i = 0; i < per_round; i++) {
    size_t run = per_round - i < per_message ? per_round - i : per_message;
    memcpy(payloads + i * size, pattern + i, size);
    if (i % per_message == 0)
      describe(&outgoing[i / per_message], &to, payloads + i * size, run * size);
    describe(&incoming[i], allocate(1, sizeof to), allocate(1, MAX_DATAGRAM_SIZE),
             MAX_DATAGRAM_SIZE);
  }
}

WORKLOAD(udp) {
  per_message = parameter("segment", 0) ? MAX_SEGMENTS : 1;
  per_round = parameter("datagrams", 1);
  size = parameter("size", 64);
  one_way = parameter("one_way", 0);
  singly = parameter("singly", 0);
  for (size_t i = 0; i < 2; i++) {
    io_start(&reactor, &sockets[i], datagram_socket(&addresses[i]), IO_READ, on_datagrams);
    if (per_message > 1 && per_round > 1)
      OK(setsockopt(sockets[i].fd, SOL_UDP, UDP_SEGMENT, &(int){(int)size}, sizeof(int)));
  }
  describe_round();
  measure(exchange_rounds, per_round);
}
