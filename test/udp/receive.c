/* Binding, and receiving datagrams. */
#include "udp/socket.h"

TEST(datagram_too_large_for_the_buffer_is_marked) {
  struct endpoint *endpoint = open_endpoint(loop, 0);
  endpoint->buffer_size = 4;
  send_bytes(endpoint, endpoint->address, "too long", 8);
  send_bytes(endpoint, endpoint->address, "fits", 4);
  RUN_UNTIL(loop, endpoint->count == 2);
  assert_string_equal(endpoint->received[0].bytes, "too ");
  assert_int_equal(endpoint->received[0].flags, UV_UDP_PARTIAL);
  assert_int_equal(endpoint->received[1].flags, 0);
}

TEST(empty_buffer_is_reported_and_loses_nothing) {
  struct endpoint *endpoint = open_endpoint(loop, 0);
  endpoint->buffer_size = 0;
  send_bytes(endpoint, endpoint->address, "x", 1);
  RUN_UNTIL(loop, endpoint->error == UV_ENOBUFS);
  endpoint->buffer_size = 1;
  RUN_UNTIL(loop, endpoint->count == 1);
}

TEST(empty_buffers_do_not_make_the_loop_spin) {
  DIFFERS_FROM_LIBUV("it asks again at once, for ever");
  struct endpoint *endpoint = open_endpoint(loop, 0);
  endpoint->buffer_size = 0;
  send_bytes(endpoint, endpoint->address, "x", 1);
  assert_in_range(run_for(loop, 20), 1, 40);
}

static struct endpoint *batching_endpoint(uv_loop_t *loop, size_t waiting) {
  struct endpoint *endpoint = open_endpoint(loop, UV_UDP_RECVMMSG);
  uv_buf_t buffer = uv_buf_init("ping", 4);
  if (!uv_udp_using_recvmmsg(&endpoint->udp))
    skip_because(ON_WINDOWS ? "Windows lacks a call that receives many datagrams"
                            : "this system receives one datagram at a time");
  for (size_t i = 0; i < waiting; i++)
    assert_status(uv_udp_try_send(&endpoint->udp, &buffer, 1, endpoint->address), 4);
  return endpoint;
}

static void log_receipt(uv_udp_t *udp, ssize_t count, const uv_buf_t *buffer,
                        const struct sockaddr *from, unsigned flags) {
  endpoint_receive(udp, count, buffer, from, flags);
  log_text(udp->loop, flags & UV_UDP_MMSG_CHUNK ? "c" : "");
  log_text(udp->loop, flags & UV_UDP_MMSG_FREE ? "f" : "");
}

static void receive_with(struct endpoint *endpoint, uv_alloc_cb alloc, uv_udp_recv_cb receive) {
  assert_ok(uv_udp_recv_stop(&endpoint->udp));
  assert_ok(uv_udp_recv_start(&endpoint->udp, alloc, receive));
}

TEST(batch_comes_in_chunks_and_then_frees_its_buffer) {
  struct endpoint *endpoint = batching_endpoint(loop, 6);
  receive_with(endpoint, endpoint_alloc, log_receipt);
  RUN_UNTIL(loop, endpoint->count == 6);
  assert_log(loop, "ccccfccf");
  assert_int_equal(endpoint->buffers_lent, 0);
}

TEST(batching_handle_takes_a_small_buffer) {
  DIFFERS_FROM_LIBUV("it spins");
  struct endpoint *endpoint = batching_endpoint(loop, 2);
  endpoint->buffer_size = 100;
  RUN_UNTIL(loop, endpoint->count == 2);
  assert_string_equal(endpoint->received[1].bytes, "ping");
  assert_int_equal(endpoint->buffers_lent, 0);
}

static void receive_and_close(uv_udp_t *udp, ssize_t count, const uv_buf_t *buffer,
                              const struct sockaddr *from, unsigned flags) {
  log_receipt(udp, count, buffer, from, flags);
  if (!uv_is_closing(HANDLE(udp)))
    uv_close(HANDLE(udp), NULL);
}

TEST(batch_cut_short_by_close_still_frees_its_buffer) {
  DIFFERS_FROM_LIBUV("it delivers the rest of the batch after uv_close");
  struct endpoint *endpoint = batching_endpoint(loop, 3);
  receive_with(endpoint, endpoint_alloc, receive_and_close);
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_log(loop, "cf");
}

static void receive_one(uv_udp_t *udp, ssize_t count, const uv_buf_t *buffer,
                        const struct sockaddr *from, unsigned flags) {
  endpoint_receive(udp, count, buffer, from, flags);
  assert_ok(uv_udp_recv_stop(udp));
}

TEST(batch_cut_short_by_a_stop_still_frees_its_buffer) {
  DIFFERS_FROM_LIBUV("it never gives the buffer back");
  struct endpoint *endpoint = batching_endpoint(loop, 3);
  receive_with(endpoint, endpoint_alloc, receive_one);
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_int_equal(endpoint->count, 1);
  assert_int_equal(endpoint->buffers_lent, 0);
}

TEST(recv_stop_is_immediate_and_loses_nothing) {
  struct endpoint *endpoint = open_endpoint(loop, 0);
  for (int i = 0; i < 3; i++)
    send_bytes(endpoint, endpoint->address, "x", 1);
  for (size_t count = 1; count <= 3; count++) {
    receive_with(endpoint, endpoint_alloc, receive_one);
    assert_false(uv_run(loop, UV_RUN_DEFAULT));
    assert_int_equal(endpoint->count, count);
  }
}

static void stop_in_alloc(uv_handle_t *handle, size_t size, uv_buf_t *buffer) {
  endpoint_alloc(handle, size, buffer);
  assert_ok(uv_udp_recv_stop((uv_udp_t *)handle));
}

static void close_in_alloc(uv_handle_t *handle, size_t size, uv_buf_t *buffer) {
  endpoint_alloc(handle, size, buffer);
  uv_close(handle, NULL);
}

TEST(no_callback_follows_a_stop_or_close_in_alloc) {
  DIFFERS_FROM_LIBUV("it crashes");
  const uv_alloc_cb ways[] = {stop_in_alloc, close_in_alloc};
  for (unsigned i = 0; i < 4; i++) {
    struct endpoint *endpoint = open_endpoint(loop, i / 2 ? UV_UDP_RECVMMSG : 0);
    receive_with(endpoint, ways[i % 2], endpoint_receive);
    send_bytes(endpoint, endpoint->address, "x", 1);
    assert_false(uv_run(loop, UV_RUN_DEFAULT));
    assert_int_equal(endpoint->buffers_lent, 1);
  }
}

static void echo_to_self(uv_udp_t *udp, ssize_t count, const uv_buf_t *buffer,
                         const struct sockaddr *from, UNUSED unsigned flags) {
  ((struct endpoint *)udp->data)->buffers_lent--;
  if (count > 0)
    uv_udp_try_send(udp, &(uv_buf_t){.base = buffer->base, .len = 1}, 1, from);
}

TEST(endless_input_starves_neither_timers_nor_other_handles) {
  struct endpoint *busy = open_endpoint(loop, 0);
  struct endpoint *quiet = open_endpoint(loop, 0);
  receive_with(busy, endpoint_alloc, echo_to_self);
  send_bytes(busy, busy->address, "x", 1);
  run_for(loop, 2);
  assert_delivered(quiet, quiet->address, quiet);
}

TEST(handle_works_after_failed_calls) {
  struct endpoint *first = open_endpoint(loop, 0);
  struct endpoint *second = new_endpoint(loop, 0);
  struct sockaddr_in any_port = loopback_address(0);
  assert_status(uv_udp_init_ex(loop, NEW(uv_udp_t), 47), UV_EINVAL);
  assert_status(uv_udp_init_ex(loop, NEW(uv_udp_t), 1024), UV_EINVAL);
  assert_status(uv_udp_recv_start(&first->udp, endpoint_alloc, receive_one), UV_EALREADY);
  assert_status(uv_udp_recv_start(&second->udp, NULL, endpoint_receive), UV_EINVAL);
  assert_status(bind_endpoint(second, first->address, 0), UV_EADDRINUSE);
  assert_true(bind_endpoint(second, first->address, UV_UDP_IPV6ONLY) < 0);
  assert_status(bind_endpoint(second, first->address, 1024), UV_EINVAL);
  assert_ok(bind_endpoint(second, &any_port, 0));
  assert_status(uv_udp_set_ttl(&second->udp, 0), UV_EINVAL);
  assert_status(uv_udp_set_ttl(&second->udp, 256), UV_EINVAL);
  assert_status(uv_udp_set_multicast_ttl(&second->udp, 256), UV_EINVAL);
  assert_status(uv_udp_set_multicast_interface(&second->udp, "nonsense"), UV_EINVAL);
  assert_status(uv_udp_set_membership(&second->udp, "nonsense", NULL, UV_JOIN_GROUP), UV_EINVAL);
  assert_delivered(second, first->address, first);
  assert_delivered(second, first->address, first);
}

TEST(handles_share_an_address_when_they_ask_to) {
  struct sockaddr_in any_port = loopback_address(0);
  struct endpoint *first = new_endpoint(loop, 0);
  assert_ok(bind_endpoint(first, &any_port, UV_UDP_REUSEADDR));
  assert_ok(bind_endpoint(new_endpoint(loop, 0), first->address, UV_UDP_REUSEADDR));
}

TEST(datagrams_go_over_ipv6) {
  struct sockaddr_in6 any_port;
  struct endpoint *endpoint = new_endpoint(loop, 0);
  assert_ok(uv_ip6_addr("::1", 0, &any_port));
  if (bind_endpoint(endpoint, &any_port, UV_UDP_IPV6ONLY) != 0)
    skip_because("no IPv6 loopback address");
  for (int i = 0; i < 5; i++)
    send_bytes(endpoint, endpoint->address, "ping", 4);
  RUN_UNTIL(loop, endpoint->count == 5);
  assert_string_equal(endpoint->received[4].bytes, "ping");
  assert_memory_equal(&endpoint->received[4].from, &endpoint->name, sizeof any_port);
}

TEST(burst_after_many_lone_datagrams_arrives_whole) {
  struct endpoint *sender = open_endpoint(loop, 0);
  struct endpoint *receiver = open_endpoint(loop, 0);
  for (int i = 0; i < 50; i++)
    assert_delivered(sender, receiver->address, receiver);
  size_t before = receiver->count;
  for (int i = 0; i < 10; i++)
    send_bytes(sender, receiver->address, &"0123456789"[i], 1);
  RUN_UNTIL(loop, receiver->count == before + 10);
  for (size_t i = 0; i < 10; i++)
    assert_int_equal(receiver->received[before + i].bytes[0], '0' + i);
  assert_int_equal(receiver->buffers_lent, 0);
}

TEST(closing_handle_joins_no_group) {
  DIFFERS_FROM_LIBUV("it succeeds, on a new socket that it never closes");
  uv_udp_t *udp = &new_endpoint(loop, 0)->udp;
  uv_close(HANDLE(udp), NULL);
  assert_status(uv_udp_set_membership(udp, "239.255.42.99", "127.0.0.1", UV_JOIN_GROUP), UV_EINVAL);
}
