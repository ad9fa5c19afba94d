/* What is particular to streams on a completion port: named pipes, pipes that are not overlapped,
 * shared sockets, and buffers that the kernel holds. */
#include "stream/both.h"

#include <gyre.h>

static uv_pipe_t *pipe_listener(uv_loop_t *loop, const char *name, uv_connection_cb on_connection) {
  uv_pipe_t *listener = new_pipe(loop, false);
  assert_ok(uv_pipe_bind(listener, name));
  uv_pipe_pending_instances(listener, 2);
  assert_ok(uv_listen(STREAM(listener), 1, on_connection));
  return listener;
}

static uv_connect_t *connect_by_name(uv_loop_t *loop, const char *name) {
  uv_connect_t *request = new_request(UV_CONNECT);
  uv_pipe_connect(request, new_pipe(loop, false), name, record_connect);
  return request;
}

TEST(pipe_name_is_held_from_bind_until_close) {
  const char *name = new_pipe_name();
  char found[64];
  size_t size = sizeof found;
  uv_pipe_t *listener = pipe_listener(loop, name, log_connection);
  uv_connect_t *request = connect_by_name(loop, name);
  assert_ok(await(loop, request));
  uv_stream_t *accepted = accept_next(STREAM(listener));
  assert_connected(request->handle, accepted);
  assert_ok(uv_pipe_getpeername((uv_pipe_t *)request->handle, found, &size));
  assert_string_equal(found, name);
  uv_close(HANDLE(accepted), NULL);
  uv_close(HANDLE(request->handle), NULL);
  uv_close(HANDLE(listener), NULL);
  assert_status(await(loop, connect_by_name(loop, name)), UV_ENOENT);
  assert_ok(uv_pipe_bind(new_pipe(loop, false), name));
}

TEST(pipe_name_that_is_taken_is_refused) {
  WINE_LACKS("FILE_FLAG_FIRST_PIPE_INSTANCE");
  const char *name = new_pipe_name();
  assert_ok(uv_pipe_bind(new_pipe(loop, false), name));
  assert_status(uv_pipe_bind(new_pipe(loop, false), name), UV_EADDRINUSE);
}

static void greet_and_close(uv_stream_t *listener, int status) {
  uv_stream_t *client = STREAM(new_pipe(listener->loop, false));
  assert_ok(status);
  assert_ok(uv_accept(listener, client));
  write_text(client, "hi");
  uv_close(HANDLE(client), NULL);
}

TEST(more_clients_than_instances_are_all_served) {
  const char *name = new_pipe_name();
  struct reader *readers[12];
  pipe_listener(loop, name, greet_and_close);
  for (size_t i = 0; i < COUNT_OF(readers); i++)
    readers[i] = start_reading(connect_by_name(loop, name)->handle, 2);
  for (size_t i = 0; i < COUNT_OF(readers); i++) {
    RUN_UNTIL(loop, readers[i]->end);
    assert_status(readers[i]->end, UV_EOF);
    assert_string_equal(readers[i]->bytes, "hi");
  }
}

static void count_client(uv_stream_t *listener, int status) {
  assert_ok(status);
  assert_ok(uv_accept(listener, STREAM(new_pipe(listener->loop, false))));
  ++*(int *)listener->data;
}

TEST(clients_within_the_backlog_are_accepted_though_they_leave_at_once) {
  const char *name = new_pipe_name();
  uv_pipe_t *listener = new_pipe(loop, false);
  int count = 0;
  listener->data = &count;
  assert_ok(uv_pipe_bind(listener, name));
  assert_ok(uv_listen(STREAM(listener), 20, count_client));
  for (int i = 0; i < 20; i++)
    uv_close(HANDLE(connect_by_name(loop, name)->handle), NULL);
  RUN_UNTIL(loop, count == 20);
}

TEST(client_that_waits_for_an_instance_can_be_closed) {
  const char *name = new_pipe_name();
  assert_ok(uv_pipe_bind(new_pipe(loop, false), name));
  uv_connect_t *request = connect_by_name(loop, name);
  run_for(loop, 5);
  uv_close(HANDLE(request->handle), NULL);
  assert_status(await(loop, request), UV_ECANCELED);
}

static void blocking_pipe(uv_loop_t *loop, uv_stream_t *ends[2]) {
  uv_file files[2];
  assert_ok(uv_pipe(files, 0, 0));
  for (int i = 0; i < 2; i++) {
    ends[i] = STREAM(new_pipe(loop, false));
    assert_ok(uv_pipe_open((uv_pipe_t *)ends[i], files[i]));
  }
}

TEST(pipe_that_is_not_overlapped_never_blocks_the_loop) {
  uv_stream_t *ends[2];
  blocking_pipe(loop, ends);
  assert_false(uv_is_writable(ends[0]));
  const char *bytes = new_pattern(FLOOD_SIZE);
  uv_write_t *request = write_bytes(ends[1], bytes, FLOOD_SIZE);
  shut_down(ends[1]);
  run_for(loop, 2);
  assert_false(OUTCOME(request)->done);
  struct reader *reader = start_reading(ends[0], FLOOD_SIZE);
  RUN_UNTIL(loop, reader->end);
  assert_status(reader->end, UV_EOF);
  assert_memory_equal(reader->bytes, bytes, FLOOD_SIZE);
}

TEST(close_interrupts_the_threads_of_a_pipe_that_is_not_overlapped) {
  uv_stream_t *idle[2];
  uv_stream_t *full[2];
  blocking_pipe(loop, idle);
  blocking_pipe(loop, full);
  start_reading(idle[0], 1);
  uv_write_t *request = write_bytes(full[1], new_pattern(FLOOD_SIZE), FLOOD_SIZE);
  run_for(loop, 2);
  uv_close(HANDLE(idle[0]), NULL);
  uv_close(HANDLE(full[1]), NULL);
  assert_status(await(loop, request), UV_ECANCELED);
}

TEST(shutdown_of_a_pipe_ends_it_for_both_after_the_answer) {
  uv_stream_t *ends[2];
  pipe_pair(loop, false, ends);
  assert_ok(await(loop, write_text(ends[1], "answer")));
  shut_down(ends[0]);
  struct reader *readers[] = {start_reading(ends[0], 6), start_reading(ends[1], 1)};
  RUN_UNTIL(loop, readers[0]->end && readers[1]->end);
  assert_string_equal(readers[0]->bytes, "answer");
  assert_status(readers[0]->end, UV_EOF);
  assert_status(readers[1]->end, UV_EOF);
}

TEST(shutdown_of_an_ipc_pipe_leaves_the_other_way_open) {
  uv_stream_t *ends[2];
  pipe_pair(loop, true, ends);
  const char *bytes = new_pattern(FLOOD_SIZE);
  write_bytes(ends[0], bytes, FLOOD_SIZE);
  shut_down(ends[0]);
  struct reader *reader = start_reading(ends[1], FLOOD_SIZE);
  RUN_UNTIL(loop, reader->end == UV_EOF);
  assert_memory_equal(reader->bytes, bytes, FLOOD_SIZE);
  assert_connected(ends[1], ends[0]);
}

/* The socket is tied to the port by then, so its copy has to do without. */
TEST(connection_that_has_been_used_can_be_passed) {
  uv_stream_t *ipc[2];
  uv_stream_t *tcp[2];
  uv_buf_t byte = uv_buf_init("x", 1);
  pipe_pair(loop, true, ipc);
  tcp_pair(loop, tcp);
  assert_connected(tcp[0], tcp[1]);
  uv_write_t *request = new_request(UV_WRITE);
  assert_ok(uv_write2(request, ipc[0], &byte, 1, tcp[0], record_write));
  struct reader *reader = start_reading(ipc[1], 1);
  RUN_UNTIL(loop, reader->size == 1);
  assert_int_equal(uv_pipe_pending_type((uv_pipe_t *)ipc[1]), UV_TCP);
  uv_stream_t *copy = STREAM(new_tcp(loop));
  assert_ok(uv_accept(ipc[1], copy));
  uv_close(HANDLE(tcp[0]), NULL);
  reader = start_reading(copy, 1);
  run_for(loop, 1);
  write_text(tcp[1], "y");
  RUN_UNTIL(loop, reader->size == 1);
  assert_connected(copy, tcp[1]);
}

TEST(ipc_pipe_refuses_bytes_that_are_not_frames) {
  uv_stream_t *ends[2];
  pipe_pair(loop, true, ends);
  ((uv_pipe_t *)ends[0])->ipc = 0;
  write_text(ends[0], "these are plain bytes");
  struct reader *reader = start_reading(ends[1], 1);
  RUN_UNTIL(loop, reader->end);
  assert_status(reader->end, UV_EPROTO);
}

STREAM_TEST(write_that_the_kernel_holds_is_neither_cancelled_nor_moved) {
  const char *bytes = new_pattern(FLOOD_SIZE);
  uv_write_t *held = write_bytes(ours, bytes, FLOOD_SIZE);
  uv_write_t *queued = write_text(ours, "x");
  SKIP_IF(!ours->write_queue_size || ours->write_queue_size == 1,
          "Windows lacks a limit on the first write that a socket takes");
  assert_status(gyre_write_cancel(held), UV_ENOTSUP);
  assert_status(gyre_stream_move(NEW(uv_connect_t), ours, loop, NULL), UV_ENOTSUP);
  assert_ok(gyre_write_cancel(queued));
  assert_status(await(loop, queued), UV_ECANCELED);
  struct reader *reader = start_reading(peer, FLOOD_SIZE);
  assert_ok(await(loop, held));
  RUN_UNTIL(loop, reader->size == FLOOD_SIZE);
  assert_memory_equal(reader->bytes, bytes, FLOOD_SIZE);
}

TEST(second_connect_leaves_a_write_with_the_kernel) {
  uv_stream_t *ends[2];
  pipe_pair(loop, false, ends);
  uv_write_t *held = write_bytes(ends[0], new_pattern(FLOOD_SIZE), FLOOD_SIZE);
  uv_connect_t *request = new_request(UV_CONNECT);
  uv_pipe_connect(request, (uv_pipe_t *)ends[0], new_pipe_name(), record_connect);
  assert_status(await(loop, request), UV_EISCONN);
  start_reading(ends[1], FLOOD_SIZE);
  assert_ok(await(loop, held));
}

TEST(passed_socket_whose_bind_failed_does_not_listen) {
  uv_stream_t *ipc[2];
  struct sockaddr_in taken;
  uv_tcp_t *loser = new_tcp(loop);
  uv_buf_t byte = uv_buf_init("x", 1);
  pipe_pair(loop, true, ipc);
  tcp_listener(loop, log_connection, &taken);
  assert_ok(uv_tcp_bind(loser, (struct sockaddr *)&taken, 0));
  assert_ok(uv_write2(NEW(uv_write_t), ipc[0], &byte, 1, STREAM(loser), NULL));
  struct reader *reader = start_reading(ipc[1], 1);
  RUN_UNTIL(loop, reader->size == 1);
  uv_stream_t *copy = STREAM(new_tcp(loop));
  assert_ok(uv_accept(ipc[1], copy));
  assert_status(uv_listen(copy, 1, log_connection), UV_EADDRINUSE);
}
