/* The peers' side of the datagram workload: sendmmsg and recvmmsg. With segment=1, which is the
 * limit, a run of datagrams goes down the stack as one. */
#include "reactor.h"

#include <netinet/udp.h>
#include <string.h>
#include <sys/socket.h>

enum { MAX_SEGMENTS = 32, MAX_DATAGRAM_SIZE = 1500 };

static struct mmsghdr *outgoing, *incoming;
static struct sockaddr_in from, to;
static size_t size, per_round, per_message, arrived;
static int sender;
static uint64_t began_ns;

static void send_round(void) {
  unsigned count = (unsigned)((per_round + per_message - 1) / per_message);
  arrived = 0;
  if (request_begin(&began_ns))
    CHECK(sendmmsg(sender, outgoing, count, 0) == (int)count);
  else
    reactor_stop(&reactor);
}

static void on_datagrams(void *receiver) {
  int count = recvmmsg(((io_t *)receiver)->fd, incoming, (unsigned)per_round, 0, NULL);
  CHECK(count > 0);
  for (int i = 0; i < count; i++) {
    const struct msghdr *header = &incoming[i].msg_hdr;
    CHECK(incoming[i].msg_len == size && is_pattern(header->msg_iov->iov_base, size, arrived++));
    CHECK(((struct sockaddr_in *)header->msg_name)->sin_port == from.sin_port);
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
    describe(&incoming[i], allocate(1, sizeof from), allocate(1, MAX_DATAGRAM_SIZE),
             MAX_DATAGRAM_SIZE);
  }
}

WORKLOAD(udp) {
  static io_t receiver;
  per_message = parameter("segment", 0) ? MAX_SEGMENTS : 1;
  per_round = parameter("datagrams", 1);
  size = parameter("size", 64);
  sender = datagram_socket(&from);
  if (per_message > 1)
    OK(setsockopt(sender, SOL_UDP, UDP_SEGMENT, &(int){(int)size}, sizeof(int)));
  io_start(&reactor, &receiver, datagram_socket(&to), IO_READ, on_datagrams);
  describe_round();
  measure(exchange_rounds, per_round);
}
