/* Rounds of datagrams between two sockets. The one that has received a round sends the next. */
#include "common.h"

#include <stdlib.h>

static uv_udp_t sockets[2];
static struct sockaddr_in addresses[2];
static size_t sender, size, per_round, arrived;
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
  sender = !sender;
  for (size_t i = 0; i < per_round; i++) {
    uv_udp_send_t *request = malloc(sizeof *request);
    uv_buf_t payload = uv_buf_init(payloads + i, (unsigned)size);
    CHECK(request);
    OK(uv_udp_send(request, &sockets[sender], &payload, 1, (struct sockaddr *)&addresses[!sender],
                   on_sent));
  }
}

static void on_datagram(uv_udp_t *handle, ssize_t count, const uv_buf_t *buffer,
                        const struct sockaddr *source, unsigned flags) {
  (void)handle;
  (void)flags;
  if (count == 0 && !source)
    return;
  CHECK((size_t)count == size && is_pattern(buffer->base, size, arrived));
  CHECK(source && ((const struct sockaddr_in *)source)->sin_port == addresses[sender].sin_port);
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
  for (size_t i = 0; i < 2; i++) {
    OK(uv_udp_init(loop, &sockets[i]));
    OK(uv_udp_open(&sockets[i], datagram_socket(&addresses[i])));
    OK(uv_udp_recv_start(&sockets[i], lend_buffer, on_datagram));
  }
  measure(exchange, per_round);
}
