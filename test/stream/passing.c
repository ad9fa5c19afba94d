/* Handles sent along an IPC pipe. */
#include "support/record.h"

static uv_write_t *send_handle(uv_stream_t *channel, void *handle, const char *bytes, size_t size) {
  uv_write_t *request = new_request(UV_WRITE);
  uv_buf_t buffer = uv_buf_init((char *)bytes, (unsigned)size);
  assert_ok(uv_write2(request, channel, &buffer, 1, handle, record_write));
  return request;
}

static void *receive_handle(uv_stream_t *channel, uv_handle_type type, void *into) {
  RUN_UNTIL(channel->loop, uv_pipe_pending_count((uv_pipe_t *)channel) > 0);
  assert_int_equal(uv_pipe_pending_type((uv_pipe_t *)channel), type);
  assert_ok(uv_accept(channel, into));
  return into;
}

TEST(connections_of_each_kind_pass_in_order) {
  uv_stream_t *channel[2];
  uv_stream_t *tcp[2];
  uv_stream_t *pipe[2];
  uv_udp_t *udp = NEW_ARRAY(uv_udp_t, 2);
  pipe_pair(loop, true, channel);
  tcp_pair(loop, tcp);
  pipe_pair(loop, false, pipe);
  assert_ok(uv_udp_init_ex(loop, &udp[0], AF_INET));
  assert_ok(uv_udp_init(loop, &udp[1]));
  send_handle(channel[0], tcp[0], "t", 1);
  send_handle(channel[0], pipe[0], "p", 1);
  assert_ok(await(loop, send_handle(channel[0], &udp[0], "u", 1)));
  uv_close(HANDLE(tcp[0]), NULL);
  uv_close(HANDLE(pipe[0]), NULL);
  struct reader *reader = start_reading(channel[1], 3);
  RUN_UNTIL(loop, reader->size == 3);
  assert_int_equal(uv_pipe_pending_count((uv_pipe_t *)channel[1]), 3);
  assert_connected(receive_handle(channel[1], UV_TCP, new_tcp(loop)), tcp[1]);
  assert_connected(pipe[1], receive_handle(channel[1], UV_NAMED_PIPE, new_pipe(loop, false)));
  receive_handle(channel[1], UV_UDP, &udp[1]);
  assert_int_equal(uv_pipe_pending_type((uv_pipe_t *)channel[1]), UV_UNKNOWN_HANDLE);
  assert_status(uv_accept(channel[1], STREAM(new_tcp(loop))), UV_EAGAIN);
}

TEST(passed_listener_accepts) {
  uv_stream_t *channel[2];
  struct sockaddr_in address;
  pipe_pair(loop, true, channel);
  uv_tcp_t *original = tcp_listener(loop, log_connection, &address);
  uv_buf_t buffer = uv_buf_init("l", 1);
  assert_status(uv_try_write2(channel[0], &buffer, 1, STREAM(original)), 1);
  uv_close(HANDLE(original), NULL);
  start_reading(channel[1], 1);
  uv_stream_t *listener = receive_handle(channel[1], UV_TCP, new_tcp(loop));
  assert_ok(uv_listen(listener, 1, log_connection));
  uv_connect_t *request = connect_to(loop, &address);
  assert_connected(request->handle, accept_next(listener));
}

/* The fixture checks that those never accepted are closed with the channel. */
TEST(each_queued_write_passes_its_handle_once) {
  enum { HANDLES = 40 };
  uv_stream_t *channel[2];
  uv_tcp_t *passed = NEW(uv_tcp_t);
  assert_ok(uv_tcp_init_ex(loop, passed, AF_INET));
  pipe_pair(loop, true, channel);
  send_handle(channel[0], passed, new_pattern(FLOOD_SIZE), FLOOD_SIZE);
  for (int i = 1; i < HANDLES; i++) {
    write_text(channel[0], "-");
    send_handle(channel[0], passed, "h", 1);
  }
  shut_down(channel[0]);
  struct reader *reader = start_reading(channel[1], FLOOD_SIZE + 2 * HANDLES);
  RUN_UNTIL(loop, reader->end == UV_EOF);
  assert_int_equal(uv_pipe_pending_count((uv_pipe_t *)channel[1]), HANDLES);
}

TEST(passing_needs_an_ipc_pipe_and_an_open_handle) {
  uv_stream_t *channel[2];
  uv_stream_t *plain[2];
  uv_buf_t buffer = uv_buf_init("x", 1);
  pipe_pair(loop, true, channel);
  pipe_pair(loop, false, plain);
  assert_status(uv_write2(NEW(uv_write_t), plain[0], &buffer, 1, channel[0], NULL), UV_EINVAL);
  assert_status(uv_write2(NEW(uv_write_t), channel[0], &buffer, 1, STREAM(new_tcp(loop)), NULL),
                UV_EBADF);
  assert_connected(channel[0], channel[1]);
}

TEST(handle_cannot_travel_without_a_byte) {
  DIFFERS_FROM_LIBUV("the write succeeds, and the handle never arrives");
  uv_stream_t *channel[2];
  uv_buf_t nothing = uv_buf_init("", 0);
  pipe_pair(loop, true, channel);
  assert_status(uv_write2(NEW(uv_write_t), channel[0], &nothing, 1, channel[1], NULL), UV_EINVAL);
}

TEST(handle_closed_before_its_turn_fails_only_its_write) {
  uv_stream_t *channel[2];
  uv_stream_t *tcp[2];
  pipe_pair(loop, true, channel);
  tcp_pair(loop, tcp);
  write_bytes(channel[0], new_pattern(FLOOD_SIZE), FLOOD_SIZE);
  uv_write_t *request = send_handle(channel[0], tcp[0], "h", 1);
  uv_close(HANDLE(tcp[0]), NULL);
  struct reader *reader = start_reading(channel[1], FLOOD_SIZE + 1);
  assert_status(await(loop, request), UV_EBADF);
  write_text(channel[0], "x");
  RUN_UNTIL(loop, reader->size == FLOOD_SIZE + 1);
  assert_int_equal(reader->bytes[FLOOD_SIZE], 'x');
}
