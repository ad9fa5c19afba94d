/* Sending datagrams. */
#include "udp/socket.h"

TEST(queued_datagrams_keep_their_bounds_order_and_addresses) {
  for (uint64_t seed = 1; seed <= 6; seed++)
    assert_runs_delivered(open_endpoint(loop, 0), seed);
}

TEST(run_larger_than_one_datagram_arrives_whole) {
  enum { COUNT = 4, SIZE = 24000 };
  struct endpoint *receiver = open_endpoint(loop, 0);
  struct endpoint *sender = open_endpoint(loop, 0);
  const char *bytes = new_pattern(SIZE + COUNT);
  int room = 1 << 18;
  assert_ok(uv_recv_buffer_size(HANDLE(&receiver->udp), &room));
  for (int i = 0; i < COUNT; i++)
    send_bytes(sender, receiver->address, bytes + i, SIZE);
  RUN_UNTIL(loop, receiver->count == COUNT);
  for (int i = 0; i < COUNT; i++) {
    assert_int_equal(receiver->received[i].size, SIZE);
    assert_memory_equal(receiver->received[i].bytes, bytes + i, SIZE);
  }
}

TEST(send_is_counted_until_its_callback) {
  struct endpoint *sender = open_endpoint(loop, 0);
  assert_ok(uv_udp_recv_stop(&sender->udp));
  send_bytes(sender, sender->address, "abc", 3);
  send_bytes(sender, sender->address, "de", 2);
  assert_int_equal(uv_udp_get_send_queue_count(&sender->udp), 2);
  assert_int_equal(uv_udp_get_send_queue_size(&sender->udp), 5);
  assert_true(uv_is_active(HANDLE(&sender->udp)));
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_int_equal(sender->udp.send_queue_count + sender->udp.send_queue_size, 0);
  assert_false(uv_is_active(HANDLE(&sender->udp)));
}

TEST(first_send_goes_out_at_once_and_close_cancels_the_queue) {
  struct endpoint *receiver = open_endpoint(loop, 0);
  struct endpoint *sender = open_endpoint(loop, 0);
  uv_udp_send_t *first = send_bytes(sender, receiver->address, "a", 1);
  uv_udp_send_t *second = send_bytes(sender, receiver->address, "b", 1);
  uv_close(HANDLE(&sender->udp), NULL);
  assert_ok(await(loop, first));
  assert_status(await(loop, second), UV_ECANCELED);
  RUN_UNTIL(loop, receiver->count == 1);
}

TEST(oversized_datagram_fails_alone) {
  const size_t sizes[] = {10, 10, 70000, 10, 70000, 70000, 10};
  uv_udp_send_t *requests[COUNT_OF(sizes)];
  struct endpoint *receiver = open_endpoint(loop, 0);
  struct endpoint *sender = open_endpoint(loop, 0);
  const char *bytes = new_pattern(70000);
  for (size_t i = 0; i < COUNT_OF(sizes); i++)
    requests[i] = send_bytes(sender, receiver->address, bytes, sizes[i]);
  for (size_t i = 0; i < COUNT_OF(sizes); i++)
    assert_status(await(loop, requests[i]), sizes[i] == 10 ? 0 : UV_EMSGSIZE);
  RUN_UNTIL(loop, receiver->count == 4);
}

TEST(try_send_never_queues_or_overtakes) {
  struct endpoint *endpoint = open_endpoint(loop, 0);
  uv_buf_t buffer = uv_buf_init("try", 3);
  assert_status(uv_udp_try_send(&endpoint->udp, &buffer, 1, endpoint->address), 3);
  assert_int_equal(endpoint->udp.send_queue_count, 0);
  send_bytes(endpoint, endpoint->address, "a", 1);
  send_bytes(endpoint, endpoint->address, "b", 1);
  assert_status(uv_udp_try_send(&endpoint->udp, &buffer, 1, endpoint->address), UV_EAGAIN);
  RUN_UNTIL(loop, endpoint->count == 3);
}

TEST(try_send2_sends_each_datagram_to_its_address) {
  enum { COUNT = 16 };
  struct endpoint *receivers[] = {open_endpoint(loop, 0), open_endpoint(loop, 0)};
  uv_udp_t *udp = &open_endpoint(loop, 0)->udp;
  char *bytes = new_pattern(COUNT + 8);
  uv_buf_t buffers[COUNT];
  uv_buf_t *lists[COUNT];
  unsigned lengths[COUNT];
  struct sockaddr *addresses[COUNT];
  for (int i = 0; i < COUNT; i++) {
    buffers[i] = uv_buf_init(bytes + i, 8);
    lists[i] = &buffers[i];
    lengths[i] = 1;
    addresses[i] = receivers[i >= COUNT / 2]->address;
  }
  assert_status(uv_udp_try_send2(udp, 0, lists, lengths, addresses, 0), UV_EINVAL);
  assert_status(uv_udp_try_send2(udp, 1, lists, lengths, addresses, 1), UV_EINVAL);
  assert_status(uv_udp_try_send2(udp, COUNT, lists, lengths, addresses, 0), COUNT);
  RUN_UNTIL(loop, receivers[0]->count + receivers[1]->count == COUNT);
  for (int i = 0; i < COUNT; i++)
    assert_memory_equal(receivers[i >= COUNT / 2]->received[i % (COUNT / 2)].bytes, bytes + i, 8);
}

TEST(connected_handle_takes_no_address) {
  struct endpoint *receiver = open_endpoint(loop, 0);
  struct endpoint *sender = open_endpoint(loop, 0);
  struct sockaddr_in peer;
  int length = sizeof peer;
  uv_buf_t buffer = uv_buf_init("x", 1);
  assert_status(uv_udp_send(NEW(uv_udp_send_t), &sender->udp, &buffer, 1, NULL, NULL),
                UV_EDESTADDRREQ);
  assert_status(uv_udp_connect(&sender->udp, NULL), UV_ENOTCONN);
  assert_ok(uv_udp_connect(&sender->udp, receiver->address));
  assert_status(uv_udp_connect(&sender->udp, receiver->address), UV_EISCONN);
  assert_status(uv_udp_try_send(&sender->udp, &buffer, 1, receiver->address), UV_EISCONN);
  assert_ok(uv_udp_getpeername(&sender->udp, (struct sockaddr *)&peer, &length));
  assert_memory_equal(&peer, receiver->address, sizeof peer);
  assert_delivered(sender, NULL, receiver);
  assert_ok(uv_udp_connect(&sender->udp, NULL));
  assert_status(uv_udp_getpeername(&sender->udp, (struct sockaddr *)&peer, &length), UV_ENOTCONN);
  assert_delivered(sender, receiver->address, receiver);
}

TEST(send_binds_an_unbound_handle) {
  struct endpoint *receiver = open_endpoint(loop, 0);
  struct endpoint *sender = new_endpoint(loop, 0);
  assert_delivered(sender, receiver->address, receiver);
  assert_ok(uv_udp_recv_start(&sender->udp, endpoint_alloc, endpoint_receive));
  assert_delivered(receiver, (struct sockaddr *)&receiver->received[0].from, sender);
}

static void send_again(uv_udp_send_t *request, int status) {
  uv_buf_t buffer = uv_buf_init("x", 1);
  if (status == 0 && !uv_is_closing(HANDLE(request->handle)))
    assert_ok(uv_udp_send(request, request->handle, &buffer, 1, request->data, send_again));
}

TEST(endless_sender_starves_neither_timers_nor_other_handles) {
  struct endpoint *busy = open_endpoint(loop, 0);
  struct endpoint *quiet = open_endpoint(loop, 0);
  uv_udp_send_t *request = NEW(uv_udp_send_t);
  assert_ok(uv_udp_recv_stop(&busy->udp));
  request->data = busy->address;
  request->handle = &busy->udp;
  send_again(request, 0);
  run_for(loop, 2);
  assert_delivered(quiet, quiet->address, quiet);
}
