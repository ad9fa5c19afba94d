/* Streams in a POSIX process: exit, socket options, and shortages. */
#include "support/descriptors.h"
#include "support/shortage.h"

#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

CHILD(write_and_exit) {
  uv_pipe_t *client = new_pipe(loop, false);
  uv_connect_t *request = new_request(UV_CONNECT);
  uv_pipe_connect(request, client, "name", record_connect);
  assert_ok(await(loop, request));
  for (int i = 0; i < 4; i++)
    write_text(STREAM(client), "bye");
  _exit(0);
}

TEST(written_bytes_survive_an_exit_at_once) {
  uv_pipe_t *listener = new_pipe(loop, false);
  assert_ok(uv_pipe_bind(listener, "name"));
  assert_ok(uv_listen(STREAM(listener), 1, log_connection));
  assert_int_equal(RUN_CHILD(write_and_exit), 0);
  struct reader *reader = start_reading(accept_next(STREAM(listener)), 12);
  RUN_UNTIL(loop, reader->end == UV_EOF);
  assert_string_equal(reader->bytes, "byebyebyebye");
}

/* uvloop does this. */
TEST(descriptor_may_be_written_directly_when_the_queue_is_empty) {
  uv_stream_t *ends[2];
  tcp_pair(loop, ends);
  for (int i = 0; i < 2; i++) {
    write_text(ends[0], "a");
    write_text(ends[0], "b");
    assert_int_equal(ends[0]->write_queue_size, 0);
    assert_int_equal(write(ends[0]->io_watcher.fd, "c", 1), 1);
  }
  struct reader *reader = start_reading(ends[1], 6);
  RUN_UNTIL(loop, reader->size == 6);
  assert_string_equal(reader->bytes, "abcabc");
}

/* BIND does this, to listen on one socket from several loops. */
TEST(flags_may_be_copied_from_a_bound_handle) {
  struct sockaddr_in address = loopback_address(0);
  int length = sizeof address;
  uv_tcp_t *bound = new_tcp(loop);
  uv_tcp_t *copy = new_tcp(loop);
  assert_ok(uv_tcp_bind(bound, (struct sockaddr *)&address, 0));
  assert_ok(uv_tcp_open(copy, dup(bound->io_watcher.fd)));
  copy->flags = bound->flags;
  assert_ok(uv_tcp_getsockname(copy, (struct sockaddr *)&address, &length));
  assert_ok(uv_listen(STREAM(copy), 1, log_connection));
  uv_connect_t *request = connect_to(loop, &address);
  assert_connected(request->handle, accept_next(STREAM(copy)));
}

TEST(tcp_options_set_before_the_socket_exists_apply_to_it) {
  struct sockaddr_in address = loopback_address(0);
  uv_tcp_t *tcp = new_tcp(loop);
  assert_ok(uv_tcp_nodelay(tcp, 1));
  assert_ok(uv_tcp_keepalive(tcp, 1, 60));
  assert_ok(uv_tcp_bind(tcp, (struct sockaddr *)&address, 0));
  assert_true(option_of(tcp, IPPROTO_TCP, TCP_NODELAY));
  assert_true(option_of(tcp, SOL_SOCKET, SO_KEEPALIVE));
  assert_ok(uv_tcp_keepalive_ex(tcp, 1, 30, 7, 3));
  assert_int_equal(option_of(tcp, IPPROTO_TCP, TCP_KEEPINTVL), 7);
  assert_int_equal(option_of(tcp, IPPROTO_TCP, TCP_KEEPCNT), 3);
  assert_status(uv_tcp_keepalive(tcp, 1, 0), UV_EINVAL);
  assert_ok(uv_tcp_nodelay(tcp, 0));
  assert_ok(uv_tcp_keepalive(tcp, 0, 0));
  assert_false(option_of(tcp, IPPROTO_TCP, TCP_NODELAY));
  assert_false(option_of(tcp, SOL_SOCKET, SO_KEEPALIVE));
}

TEST(keepalive_delay_set_before_the_socket_is_honoured) {
  DIFFERS_FROM_LIBUV("it uses 60 seconds");
  struct sockaddr_in address = loopback_address(0);
  uv_tcp_t *tcp = new_tcp(loop);
  assert_ok(uv_tcp_keepalive(tcp, 1, 17));
  assert_ok(uv_tcp_bind(tcp, (struct sockaddr *)&address, 0));
  assert_int_equal(option_of(tcp, IPPROTO_TCP, TCP_KEEPIDLE), 17);
}

TEST(keepalive_delay_beyond_the_system_does_not_fail_a_later_bind) {
  struct sockaddr_in address = loopback_address(0);
  uv_tcp_t *tcp = new_tcp(loop);
  assert_ok(uv_tcp_keepalive(tcp, 1, UINT32_MAX));
  assert_ok(uv_tcp_bind(tcp, (struct sockaddr *)&address, 0));
  assert_true(option_of(tcp, SOL_SOCKET, SO_KEEPALIVE));
}

static void log_any_connection(uv_stream_t *listener, int status) {
  if (status == 0)
    log_connection(listener, status);
  else
    assert_status(status, UV_EMFILE);
}

TEST_IN_CHILD(listener_out_of_descriptors_neither_spins_nor_goes_deaf) {
  DIFFERS_FROM_LIBUV("it drops the waiting connections");
  struct sockaddr_in address;
  uv_stream_t *listener = STREAM(tcp_listener(loop, log_any_connection, &address));
  uv_connect_t *request = connect_to(loop, &address);
  exhaust_descriptors(0);
  assert_in_range(run_for(loop, 30), 1, 60);
  assert_log(loop, "");
  restore_descriptors();
  assert_connected(request->handle, accept_next(listener));
}

TEST_IN_CHILD(tcp_works_after_running_out_of_descriptors) {
  struct sockaddr_in address;
  uv_stream_t *listener = STREAM(tcp_listener(loop, log_connection, &address));
  uv_connect_t *request = new_request(UV_CONNECT);
  uv_tcp_t *client = new_tcp(loop);
  exhaust_descriptors(0);
  assert_status(uv_tcp_init_ex(loop, NEW(uv_tcp_t), AF_INET), UV_EMFILE);
  assert_status(uv_tcp_connect(request, client, (struct sockaddr *)&address, record_connect),
                UV_EMFILE);
  restore_descriptors();
  assert_ok(uv_tcp_connect(request, client, (struct sockaddr *)&address, record_connect));
  assert_connected(STREAM(client), accept_next(listener));
}

TEST_IN_CHILD(write_without_memory_is_refused_whole) {
  DIFFERS_FROM_LIBUV("it counts the refused request as active");
  uv_stream_t *ends[2];
  uv_buf_t buffers[16];
  char *bytes = new_pattern(FLOOD_SIZE);
  for (size_t i = 0; i < COUNT_OF(buffers); i++)
    buffers[i] = uv_buf_init(bytes + i * (FLOOD_SIZE / 16), FLOOD_SIZE / 16);
  pipe_pair(loop, false, ends);
  struct memory_account *memory = watch_memory();
  memory->refuse = true;
  assert_status(uv_write(NEW(uv_write_t), ends[0], buffers, 16, record_write), UV_ENOMEM);
  memory->refuse = false;
  assert_false(uv_loop_alive(loop));
  assert_connected(ends[0], ends[1]);
}

TEST_IN_CHILD(idle_connection_costs_at_most_sixteen_bytes) {
  enum { PAIRS = 200 };
  uv_stream_t *ends[2];
  if (backend_is(loop, "poll") || backend_is(loop, "ports"))
    skip_because("this backend keeps a table that other kernels keep themselves");
  const struct memory_account *memory = watch_memory();
  for (int i = 0; i < PAIRS; i++) {
    tcp_pair(loop, ends);
    assert_connected(ends[0], ends[1]);
    start_reading(ends[0], 1);
    start_reading(ends[1], 1);
  }
  uv_run(loop, UV_RUN_NOWAIT);
  assert_in_range(memory->held, 0, 2 * PAIRS * 16);
}
