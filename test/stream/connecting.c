/* The time between uv_tcp_connect and its callback, as Linux orders it. */
#include "support/record.h"

static void log_connect(uv_connect_t *request, int status) {
  assert_ok(status);
  log_text(request->handle->loop, "C");
}

TEST(listener_hears_of_a_local_connection_before_the_client) {
  struct sockaddr_in address;
  tcp_listener(loop, log_connection, &address);
  run_for(loop, 1);
  assert_ok(uv_tcp_connect(NEW(uv_connect_t), new_tcp(loop), (void *)&address, log_connect));
  assert_int_equal(uv_backend_timeout(loop), 0);
  RUN_UNTIL(loop, log_length(loop) == 2);
  assert_log(loop, "cC");
}

TEST(descriptor_that_is_connecting_is_taken) {
  struct sockaddr_in address;
  tcp_listener(loop, log_connection, &address);
  uv_connect_t *request = connect_to(loop, &address);
  assert_status(uv_tcp_open(new_tcp(loop), request->handle->io_watcher.fd), UV_EEXIST);
  assert_ok(await(loop, request));
}

/* A listener whose backlog is full leaves the next client unanswered. */
TEST(unanswered_connection_is_waited_for_in_the_kernel) {
  struct sockaddr_in address = loopback_address(0);
  int length = sizeof address;
  uv_tcp_t *listener = new_tcp(loop);
  assert_ok(uv_tcp_bind(listener, (void *)&address, 0));
  assert_ok(uv_tcp_getsockname(listener, (void *)&address, &length));
  assert_ok(listen(listener->io_watcher.fd, 0));
  assert_ok(await(loop, connect_to(loop, &address)));

  uv_connect_t *request = connect_to(loop, &address);
  run_for(loop, 2);
  assert_false(OUTCOME(request)->done);
  assert_int_not_equal(uv_backend_timeout(loop), 0);
  assert_ok(shutdown(request->handle->io_watcher.fd, SHUT_RDWR));
  assert_status(await(loop, request), UV_ECONNRESET);
}
