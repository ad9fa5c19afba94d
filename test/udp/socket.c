/* UDP handles on loopback that record what they receive. */
#include "udp/socket.h"

struct endpoint *new_endpoint(uv_loop_t *loop, unsigned flags) {
  struct endpoint *endpoint = NEW(struct endpoint);
  endpoint->udp.data = endpoint;
  endpoint->address = (struct sockaddr *)&endpoint->name;
  endpoint->buffer_size = flags & UV_UDP_RECVMMSG ? 4 << 16 : 1 << 16;
  assert_ok(uv_udp_init_ex(loop, &endpoint->udp, flags));
  return endpoint;
}

int bind_endpoint(struct endpoint *endpoint, const void *address, unsigned flags) {
  int length = sizeof endpoint->name;
  int status = uv_udp_bind(&endpoint->udp, address, flags);
  if (status == 0) {
    assert_ok(uv_udp_getsockname(&endpoint->udp, endpoint->address, &length));
    assert_ok(uv_udp_recv_start(&endpoint->udp, endpoint_alloc, endpoint_receive));
  }
  return status;
}

struct endpoint *open_endpoint(uv_loop_t *loop, unsigned flags) {
  struct endpoint *endpoint = new_endpoint(loop, flags);
  struct sockaddr_in any_port = loopback_address(0);
  assert_ok(bind_endpoint(endpoint, &any_port, 0));
  return endpoint;
}

void endpoint_alloc(uv_handle_t *handle, UNUSED size_t suggested_size, uv_buf_t *buffer) {
  static char memory[4 << 16];
  struct endpoint *endpoint = handle->data;
  /* BIND has one buffer, and relies on this. */
  assert_int_equal(endpoint->buffers_lent++, 0);
  *buffer = uv_buf_init(memory, (unsigned)endpoint->buffer_size);
}

void endpoint_receive(uv_udp_t *udp, ssize_t count, const uv_buf_t *buffer,
                      const struct sockaddr *from, unsigned flags) {
  struct endpoint *endpoint = udp->data;
  if (!(flags & UV_UDP_MMSG_CHUNK))
    endpoint->buffers_lent--;
  if (count < 0) {
    endpoint->error = (int)count;
    endpoint->error_flags |= flags;
  } else if (from) {
    assert_true(endpoint->count < MOST_DATAGRAMS);
    struct datagram *datagram = &endpoint->received[endpoint->count++];
    datagram->size = (size_t)count;
    datagram->bytes = memcpy(fixture_alloc(datagram->size + 1), buffer->base, datagram->size);
    datagram->flags = flags;
    memcpy(&datagram->from, from,
           from->sa_family == AF_INET ? sizeof(struct sockaddr_in) : sizeof(struct sockaddr_in6));
  } else {
    assert_int_equal(count, 0);
  }
}

/* In two buffers, so that nothing may take a buffer for a datagram. */
uv_udp_send_t *send_bytes(struct endpoint *from, const struct sockaddr *to, const char *bytes,
                          size_t size) {
  uv_udp_send_t *request = new_request(UV_UDP_SEND);
  unsigned head = (unsigned)size / 3;
  uv_buf_t buffers[] = {uv_buf_init((char *)bytes, head),
                        uv_buf_init((char *)bytes + head, (unsigned)size - head)};
  assert_ok(uv_udp_send(request, &from->udp, buffers, 2, to, record_send));
  assert_false(OUTCOME(request)->done);
  return request;
}

void assert_delivered(struct endpoint *sender, const struct sockaddr *to,
                      struct endpoint *receiver) {
  size_t index = receiver->count;
  assert_ok(await(sender->udp.loop, send_bytes(sender, to, "ping", 4)));
  RUN_UNTIL(sender->udp.loop, receiver->count > index);
  assert_string_equal(receiver->received[index].bytes, "ping");
}

struct sent {
  struct endpoint *receiver;
  size_t index;
  size_t size;
  uv_udp_send_t *request;
};

static void check_run(struct endpoint *sender, const char *bytes, const struct sent *run,
                      size_t count) {
  uv_loop_t *loop = sender->udp.loop;
  for (size_t i = 0; i < count; i++) {
    const struct datagram *datagram = &run[i].receiver->received[run[i].index];
    assert_ok(await(loop, run[i].request));
    assert_int_equal(OUTCOME(run[i].request)->rank, OUTCOME(run[0].request)->rank + i);
    RUN_UNTIL(loop, run[i].receiver->count > run[i].index);
    assert_int_equal(datagram->size, run[i].size);
    assert_memory_equal(datagram->bytes, bytes + i, run[i].size);
    assert_memory_equal(&datagram->from, &sender->name, sizeof(struct sockaddr_in));
  }
}

void assert_runs_delivered(struct endpoint *sender, uint64_t seed) {
  /* A round fits in a receiver's socket buffer, so none is dropped. */
  enum { ROUNDS = 5, MOST = 80, BUDGET = 40000 };
  const size_t sizes[] = {0, 1, 99, 100, 100, 101, 1200, 1473, 9000};
  const char *bytes = new_pattern(10000);
  struct endpoint *receivers[] = {open_endpoint(sender->udp.loop, 0),
                                  open_endpoint(sender->udp.loop, UV_UDP_RECVMMSG)};
  for (int round = 0; round < ROUNDS; round++) {
    struct sent run[MOST];
    size_t next_index[] = {receivers[0]->count, receivers[1]->count};
    uint64_t steadiness = UINT64_C(1) << (2 * round);
    size_t count = 0;
    for (size_t total = 0, size = 100, which = 0; count < MOST && total < BUDGET; count++) {
      if (random_below(&seed, steadiness) == 0)
        size = sizes[random_below(&seed, COUNT_OF(sizes))];
      if (random_below(&seed, 2 * steadiness) == 0)
        which = 1 - which;
      run[count] =
          (struct sent){receivers[which], next_index[which]++, size,
                        send_bytes(sender, receivers[which]->address, bytes + count, size)};
      total += size;
    }
    check_run(sender, bytes, run, count);
  }
}
