/* Binding, listening and connecting over TCP. */
#include "support/record.h"

#define ADDRESS(address) ((struct sockaddr *)(address))

static struct sockaddr_in name_of(const void *tcp,
                                  int (*get)(const uv_tcp_t *, struct sockaddr *, int *)) {
  struct sockaddr_in address;
  int length = sizeof address;
  assert_ok(get(tcp, ADDRESS(&address), &length));
  assert_int_equal(length, sizeof address);
  return address;
}

static uv_tcp_t *bound_tcp(uv_loop_t *loop, struct sockaddr_in *address, unsigned flags) {
  uv_tcp_t *tcp = new_tcp(loop);
  assert_ok(uv_tcp_bind(tcp, ADDRESS(address), flags));
  *address = name_of(tcp, uv_tcp_getsockname);
  return tcp;
}

TEST(tcp_ends_agree_on_their_names) {
  uv_stream_t *ends[2];
  tcp_pair(loop, ends);
  for (int i = 0; i < 2; i++) {
    struct sockaddr_in own = name_of(ends[i], uv_tcp_getsockname);
    struct sockaddr_in seen = name_of(ends[1 - i], uv_tcp_getpeername);
    assert_memory_equal(&own, &seen, sizeof own);
    assert_true(uv_is_readable(ends[i]) && uv_is_writable(ends[i]));
    assert_false(uv_is_active(HANDLE(ends[i])));
  }
}

TEST(tcp_without_a_connection_refuses_io) {
  uv_stream_t *tcp = STREAM(new_tcp(loop));
  uv_buf_t buffer = uv_buf_init("x", 1);
  struct sockaddr_in address;
  int length = sizeof address;
  assert_status(uv_write(NEW(uv_write_t), tcp, &buffer, 1, record_write), UV_EBADF);
  assert_status(uv_shutdown(NEW(uv_shutdown_t), tcp, record_shutdown), UV_ENOTCONN);
  assert_status(uv_read_start(tcp, reader_alloc, reader_read), UV_ENOTCONN);
  assert_status(uv_tcp_getsockname((uv_tcp_t *)tcp, ADDRESS(&address), &length), UV_EBADF);
  tcp = STREAM(tcp_listener(loop, log_connection, &address));
  assert_status(uv_write(NEW(uv_write_t), tcp, &buffer, 1, record_write), UV_EPIPE);
  assert_status(uv_tcp_getpeername((uv_tcp_t *)tcp, ADDRESS(&address), &length), UV_ENOTCONN);
  assert_status(uv_accept(tcp, STREAM(new_tcp(loop))), UV_EAGAIN);
}

TEST(tcp_init_ex_makes_the_socket_at_once) {
  uv_os_fd_t fd;
  uv_tcp_t *tcp = NEW(uv_tcp_t);
  assert_status(uv_tcp_init_ex(loop, tcp, 47), UV_EINVAL);
  assert_status(uv_tcp_init_ex(loop, tcp, AF_INET | 1024), UV_EINVAL);
  assert_ok(uv_tcp_init_ex(loop, tcp, AF_INET));
  assert_ok(uv_fileno(HANDLE(tcp), &fd));
}

TEST(tcp_works_after_a_bad_bind) {
  uv_tcp_t *tcp = new_tcp(loop);
  struct sockaddr_in address = loopback_address(0);
  struct sockaddr_in nonsense = {.sin_family = 200};
  assert_status(uv_tcp_bind(tcp, ADDRESS(&nonsense), 0), UV_EINVAL);
  assert_status(uv_tcp_bind(tcp, ADDRESS(&address), UV_TCP_IPV6ONLY), UV_EINVAL);
  assert_ok(uv_tcp_bind(tcp, ADDRESS(&address), 0));
  assert_status(uv_tcp_bind(tcp, ADDRESS(&address), 0), UV_EINVAL);
  assert_ok(uv_listen(STREAM(tcp), 1, log_connection));
  address = name_of(tcp, uv_tcp_getsockname);
  assert_ok(await(loop, connect_to(loop, &address)));
}

/* BIND learns of it from uv_tcp_getsockname. */
TEST(tcp_address_in_use_is_reported_by_the_next_call) {
  struct sockaddr_in address;
  int length = sizeof address;
  uv_tcp_t *tcp = new_tcp(loop);
  uv_connect_t *request = new_request(UV_CONNECT);
  tcp_listener(loop, log_connection, &address);
  assert_ok(uv_tcp_bind(tcp, ADDRESS(&address), 0));
  assert_status(uv_tcp_getsockname(tcp, ADDRESS(&address), &length), UV_EADDRINUSE);
  assert_status(uv_listen(STREAM(tcp), 1, log_connection), UV_EADDRINUSE);
  assert_ok(uv_tcp_connect(request, tcp, ADDRESS(&address), record_connect));
  assert_status(await(loop, request), UV_EADDRINUSE);
}

TEST(tcp_can_bind_elsewhere_after_an_address_in_use) {
  struct sockaddr_in taken;
  struct sockaddr_in any_port = loopback_address(0);
  uv_tcp_t *tcp = new_tcp(loop);
  tcp_listener(loop, log_connection, &taken);
  assert_ok(uv_tcp_bind(tcp, ADDRESS(&taken), 0));
  assert_ok(uv_tcp_bind(tcp, ADDRESS(&any_port), 0));
  assert_ok(uv_listen(STREAM(tcp), 1, log_connection));
}

TEST(tcp_listeners_share_a_port_when_they_ask_to) {
  struct sockaddr_in address = loopback_address(0);
  if (uv_tcp_bind(new_tcp(loop), ADDRESS(&address), UV_TCP_REUSEPORT) == UV_ENOTSUP)
    skip_because(ON_WINDOWS ? "Windows lacks SO_REUSEPORT"
                            : "this system can't spread connections over listeners");
  for (int i = 0; i < 2; i++)
    assert_ok(uv_listen(STREAM(bound_tcp(loop, &address, UV_TCP_REUSEPORT)), 1, log_connection));
}

TEST(tcp_works_over_ipv6) {
  struct sockaddr_in6 address;
  int length = sizeof address;
  uv_tcp_t *listener = new_tcp(loop);
  assert_ok(uv_ip6_addr("::1", 0, &address));
  if (uv_tcp_bind(listener, ADDRESS(&address), UV_TCP_IPV6ONLY) != 0)
    skip_because("no IPv6 loopback address");
  assert_ok(uv_listen(STREAM(listener), 1, log_connection));
  assert_ok(uv_tcp_getsockname(listener, ADDRESS(&address), &length));
  uv_connect_t *request = connect_to(loop, &address);
  assert_connected(accept_next(STREAM(listener)), request->handle);
}

/* To a port of ours on which nothing listens. */
static uv_connect_t *connect_in_vain(uv_loop_t *loop) {
  struct sockaddr_in address = loopback_address(0);
  bound_tcp(loop, &address, 0);
  return connect_to(loop, &address);
}

TEST(tcp_refusal_comes_by_callback_and_cancels_the_writes) {
  uv_connect_t *request = connect_in_vain(loop);
  uv_write_t *early = write_text(request->handle, "x");
  assert_status(await(loop, request), UV_ECONNREFUSED);
  assert_status(await(loop, early), UV_ECANCELED);
  assert_int_equal(request->handle->write_queue_size, 0);
  assert_in_range(run_for(loop, 5), 1, 3);
}

TEST(tcp_shutdown_behind_a_refused_connect_gets_its_callback) {
  DIFFERS_FROM_LIBUV("it waits for uv_close");
  assert_true(await(loop, shut_down(connect_in_vain(loop)->handle)) < 0);
}

TEST(tcp_requests_wait_for_the_connection) {
  struct sockaddr_in address;
  uv_stream_t *listener = STREAM(tcp_listener(loop, log_connection, &address));
  uv_connect_t *request = connect_to(loop, &address);
  assert_status(
      uv_tcp_connect(NEW(uv_connect_t), (uv_tcp_t *)request->handle, ADDRESS(&address), NULL),
      UV_EALREADY);
  struct reader *answer = start_reading(request->handle, 3);
  uv_write_t *early = write_text(request->handle, "early");
  shut_down(request->handle);
  uv_stream_t *accepted = accept_next(listener);
  struct reader *question = start_reading(accepted, 5);
  write_text(accepted, "yes");
  RUN_UNTIL(loop, question->end && answer->size == 3);
  assert_string_equal(question->bytes, "early");
  assert_true(OUTCOME(request)->rank < OUTCOME(early)->rank);
}

TEST(tcp_close_cancels_a_connect) {
  uv_connect_t *request = connect_in_vain(loop);
  uv_close(HANDLE(request->handle), NULL);
  assert_status(await(loop, request), UV_ECANCELED);
}

TEST(tcp_listener_waits_for_each_accept_without_spinning) {
  struct sockaddr_in address;
  uv_stream_t *listener = STREAM(tcp_listener(loop, log_connection, &address));
  uv_stream_t *clients[3];
  for (int i = 0; i < 3; i++) {
    uv_connect_t *request = connect_to(loop, &address);
    assert_ok(await(loop, request));
    clients[i] = request->handle;
  }
  assert_in_range(run_for(loop, 10), 1, 4);
  assert_connected(clients[0], accept_next(listener));
  assert_connected(clients[1], accept_next(listener));
  /* The third is still the listener's when it closes. */
  RUN_UNTIL(loop, log_length(loop) > 0);
}

static void accept_and_log(uv_stream_t *listener, int status) {
  log_connection(listener, status);
  assert_ok(uv_accept(listener, STREAM(new_tcp(listener->loop))));
}

TEST(tcp_listener_can_keep_to_one_connection_an_iteration) {
  struct sockaddr_in address;
  assert_ok(uv_tcp_simultaneous_accepts(tcp_listener(loop, accept_and_log, &address), 0));
  for (int i = 0; i < 3; i++)
    connect_to(loop, &address);
  for (int i = 0; i < 3; i++) {
    RUN_UNTIL(loop, log_length(loop) > 0);
    assert_log(loop, "c");
  }
}

TEST(tcp_accept_into_an_unfit_handle_keeps_the_connection) {
  DIFFERS_FROM_LIBUV("it closes the connection");
  struct sockaddr_in address;
  uv_stream_t *listener = STREAM(tcp_listener(loop, log_connection, &address));
  uv_connect_t *request = connect_to(loop, &address);
  RUN_UNTIL(loop, log_length(loop) > 0);
  assert_status(uv_accept(listener, request->handle), UV_EBUSY);
  assert_connected(request->handle, accept_next(listener));
}

TEST(tcp_close_reset_shows_as_a_reset) {
  uv_stream_t *ends[2];
  tcp_pair(loop, ends);
  struct reader *reader = start_reading(ends[1], 1);
  uv_run(loop, UV_RUN_NOWAIT); /* Wine tells of a reset only to a read that is waiting */
  assert_ok(uv_tcp_close_reset((uv_tcp_t *)ends[0], NULL));
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_status(reader->end, UV_ECONNRESET);
  assert_false(uv_is_readable(ends[1]) || uv_is_writable(ends[1]));
}

TEST(tcp_close_reset_is_refused_during_a_shutdown) {
  uv_stream_t *ends[2];
  tcp_pair(loop, ends);
  uv_shutdown_t *request = shut_down(ends[0]);
  assert_status(uv_tcp_close_reset((uv_tcp_t *)ends[0], NULL), UV_EINVAL);
  assert_ok(await(loop, request));
}
