/* Rounds of datagrams between two sockets. The one that has received a round sends the next, or
 * with one_way=1 the same one sends them all. */
#include "common.h"

#include <stdlib.h>
#include <string.h>

static uv_udp_t sockets[2];
static struct sockaddr_in addresses[2];
static size_t sender, size, per_round, arrived, one_way;
static char *payloads; /* Datagram N of a round starts N bytes in, which shows the order. */
static uint64_t began_ns;
static uv_buf_t segments; /* With segments=1, a whole round end to end. */
static gyre_udp_info_t segmented;
static uv_buf_t batch; /* With batched=1, room for a round from one call. */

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
  sender = !sender && !one_way;
  if (segments.base)
    OK(gyre_udp_try_send(&sockets[sender], &segments, 1, (struct sockaddr *)&addresses[!sender],
                         &segmented));
  for (size_t i = 0; i < per_round && !segments.base; i++) {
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
  CHECK(count > 0 && (size_t)count == (segments.base ? segments.len : size));
  for (size_t at = 0; at < (size_t)count; at += size)
    CHECK(is_pattern(buffer->base + at, size, arrived++));
  CHECK(source && ((const struct sockaddr_in *)source)->sin_port == addresses[sender].sin_port);
  if (arrived < per_round)
    return;
  request_end(began_ns);
  send_round();
}

static void lend_batch(uv_handle_t *handle, size_t suggested_size, uv_buf_t *buffer) {
  (void)handle;
  (void)suggested_size;
  *buffer = batch;
}

static void exchange(void) {
  send_round();
  run_loop();
}

static void use_segments(void) {
  segments = uv_buf_init(allocate(per_round, size), (unsigned)(per_round * size));
  segmented.segment_size = (unsigned)size;
  for (size_t i = 0; i < per_round; i++)
    memcpy(segments.base + i * size, payloads + i, size);
  for (size_t i = 0; i < 2; i++)
    OK(gyre_udp_recv_details(&sockets[i], GYRE_UDP_SEGMENTS));
}

WORKLOAD(udp) {
  size = parameter("size", 64);
  per_round = parameter("datagrams", 1);
  one_way = parameter("one_way", 0);
  payloads = make_pattern(size + per_round);
  if (parameter("batched", 0))
    batch =
        uv_buf_init(allocate(per_round, READ_BUFFER_SIZE), (unsigned)per_round * READ_BUFFER_SIZE);
  for (size_t i = 0; i < 2; i++) {
    OK(uv_udp_init_ex(loop, &sockets[i], batch.base ? UV_UDP_RECVMMSG : 0));
    OK(uv_udp_open(&sockets[i], datagram_socket(&addresses[i])));
    OK(uv_udp_recv_start(&sockets[i], batch.base ? lend_batch : lend_buffer, on_datagram));
  }
  if (parameter("segments", 0))
    use_segments();
  measure(exchange, per_round);
}
