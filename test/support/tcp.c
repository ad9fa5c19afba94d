/* TCP connections on loopback. */
#include "support.h"

struct sockaddr_in loopback_address(int port) {
  struct sockaddr_in address;
  assert_ok(uv_ip4_addr("127.0.0.1", port, &address));
  return address;
}

uv_tcp_t *tcp_listener(uv_loop_t *loop, uv_connection_cb on_connection,
                       struct sockaddr_in *address) {
  uv_tcp_t *listener = NEW(uv_tcp_t);
  int length = sizeof *address;
  *address = loopback_address(0);
  assert_ok(uv_tcp_init(loop, listener));
  assert_ok(uv_tcp_bind(listener, (struct sockaddr *)address, 0));
  assert_ok(uv_listen(STREAM(listener), 128, on_connection));
  assert_ok(uv_tcp_getsockname(listener, (struct sockaddr *)address, &length));
  return listener;
}

static void accept_one(uv_stream_t *listener, int status) {
  assert_ok(status);
  assert_ok(uv_accept(listener, listener->data));
  uv_close(HANDLE(listener), NULL);
}

static void note_connected(uv_connect_t *request, int status) {
  assert_ok(status);
  request->data = request;
}

void tcp_pair(uv_loop_t *loop, uv_stream_t *ends[2]) {
  struct sockaddr_in address;
  uv_tcp_t *listener = tcp_listener(loop, accept_one, &address);
  uv_connect_t *request = NEW(uv_connect_t);
  for (int i = 0; i < 2; i++) {
    ends[i] = STREAM(NEW(uv_tcp_t));
    assert_ok(uv_tcp_init(loop, (uv_tcp_t *)ends[i]));
  }
  listener->data = ends[1];
  assert_ok(
      uv_tcp_connect(request, (uv_tcp_t *)ends[0], (struct sockaddr *)&address, note_connected));
  RUN_UNTIL(loop, request->data && uv_is_closing(HANDLE(listener)));
}
