/* Rounds of datagrams from one socket to another; the next round starts when all have arrived. */
#include "common.h"

#include <stdlib.h>

static uv_udp_t sender, receiver;
static struct sockaddr_in from, to;
static size_t size, per_round, arrived;
static char *payloads; /* Datagram N of a round starts N bytes in, which shows the order. */
static uint64_t began_ns;

static void on_sent(uv_udp_send_t *request, int status) {
  OK(status);
  free(request);
}

static void send_round(void) {
  if (!request_begin(&began_ns)) {
    uv_stop(loop);
    return;
  }
  arrived = 0;
  for (size_t i = 0; i < per_round; i++) {
    uv_udp_send_t *request = malloc(sizeof *request);
    uv_buf_t payload = uv_buf_init(payloads + i, (unsigned)size);
    CHECK(request);
    OK(uv_udp_send(request, &sender, &payload, 1, (struct sockaddr *)&to, on_sent));
  }
}

static void on_datagram(uv_udp_t *handle, ssize_t count, const uv_buf_t *buffer,
                        const struct sockaddr *source, unsigned flags) {
  (void)handle;
  (void)flags;
  if (count == 0 && !source)
    return;
  CHECK((size_t)count == size && is_pattern(buffer->base, size, arrived));
  CHECK(source && ((const struct sockaddr_in *)source)->sin_port == from.sin_port);
  if (++arrived < per_round)
    return;
  request_end(began_ns);
  send_round();
}

static void exchange(void) {
  send_round();
  run_loop();
}

WORKLOAD(udp) {
  size = parameter("size", 64);
  per_round = parameter("datagrams", 1);
  payloads = make_pattern(size + per_round);
  OK(uv_udp_init(loop, &sender));
  OK(uv_udp_init(loop, &receiver));
  OK(uv_udp_open(&sender, datagram_socket(&from)));
  OK(uv_udp_open(&receiver, datagram_socket(&to)));
  OK(uv_udp_recv_start(&receiver, lend_buffer, on_datagram));
  measure(exchange, per_round);
}
