/* Scenarios of streams, datagrams and poll handles. */
#include "scenario.h"

#include <fcntl.h>

enum { SIZE = 9000 };

static uv_write_t *send_bytes(uv_stream_t *stream, const char *bytes, uv_stream_t *passed) {
  uv_buf_t bufs[6];
  for (size_t i = 0; i < COUNT_OF(bufs); i++)
    bufs[i] = uv_buf_init((char *)bytes + i * (SIZE / 18), SIZE / 18);
  return SUBMIT(UV_WRITE, req, uv_write2(req, stream, bufs, COUNT_OF(bufs), passed, record_write));
}

/* A write that fails leaves a gap, which its callback tells of. So each is checked first. */
static void send_and_shut(uv_stream_t *from, const char *bytes, uv_stream_t *passed) {
  uv_buf_t last = uv_buf_init((char *)bytes + 2 * SIZE / 3, SIZE / 3);
  finish(from->loop, send_bytes(from, bytes, passed));
  assert_ok(gyre_stream_gather_writes(from, 1));
  void *writes[] = {send_bytes(from, bytes + SIZE / 3, NULL),
                    SUBMIT(UV_WRITE, req, uv_write(req, from, &last, 1, record_write))};
  finish(from->loop, writes[0]);
  finish(from->loop, writes[1]);
  if (uv_is_readable(from))
    finish(from->loop, SUBMIT(UV_SHUTDOWN, req, uv_shutdown(req, from, record_shutdown)));
  else
    uv_close(HANDLE(from), NULL);
}

static void transfer(uv_stream_t *from, uv_stream_t *to, uv_stream_t *passed) {
  const char *bytes = new_pattern(SIZE);
  send_and_shut(from, bytes, passed);
  expect_bytes(to, bytes, SIZE);
}

static void accept_into(uv_stream_t *listener, uv_stream_t *stream) {
  AWAIT(listener->loop, log_length(listener->loop));
  TRY(uv_accept(listener, stream));
}

SCENARIO(tcp) {
  struct sockaddr_in address = loopback_address(0);
  struct sockaddr *name = (struct sockaddr *)&address;
  uv_tcp_t *listener = NEW(uv_tcp_t);
  uv_tcp_t *client = new_tcp(loop);
  uv_tcp_t *server = new_tcp(loop);
  TRY(uv_tcp_init_ex(loop, listener, AF_INET));
  TRY(uv_tcp_bind(listener, name, 0));
  TRY(uv_listen(STREAM(listener), 8, log_connection));
  TRY(uv_tcp_getsockname(listener, name, &(int){sizeof address}));
  TRY(uv_tcp_nodelay(client, 1));
  TRY(uv_tcp_nodelay(server, 1));
  TRY(uv_tcp_keepalive(server, 1, 60));
  finish(loop, SUBMIT(UV_CONNECT, req, uv_tcp_connect(req, client, name, record_connect)));
  accept_into(STREAM(listener), STREAM(server));
  transfer(STREAM(client), STREAM(server), NULL);
  transfer(STREAM(server), STREAM(client), NULL);
  TRY(uv_tcp_close_reset(server, NULL));
}

SCENARIO(handle_passing) {
  struct sockaddr_in address = loopback_address(0);
  struct sockaddr_in passed_address;
  uv_pipe_t *listener = new_pipe(loop, false);
  uv_pipe_t *client = new_pipe(loop, true);
  uv_pipe_t *server = new_pipe(loop, true);
  uv_udp_t *passed = NEW_ARRAY(uv_udp_t, 2);
  TRY(uv_pipe_bind(listener, "socket"));
  TRY(uv_pipe_chmod(listener, UV_READABLE | UV_WRITABLE));
  TRY(uv_listen(STREAM(listener), 8, log_connection));
  finish(loop,
         SUBMIT(UV_CONNECT, req, uv_pipe_connect2(req, client, "socket", 6, 0, record_connect)));
  accept_into(STREAM(listener), STREAM(server));

  TRY(uv_udp_init(loop, &passed[0]));
  TRY(uv_udp_init(loop, &passed[1]));
  TRY(uv_udp_bind(passed, (struct sockaddr *)&address, 0));
  TRY(uv_udp_getsockname(passed, (struct sockaddr *)&address, &(int){sizeof address}));
  TRY(uv_udp_connect(passed, (struct sockaddr *)&address));
  transfer(STREAM(client), STREAM(server), STREAM(passed));
  assert_int_equal(uv_pipe_pending_count(server), 1);
  TRY(uv_accept(STREAM(server), STREAM(&passed[1])));
  TRY(uv_udp_getpeername(&passed[1], (struct sockaddr *)&passed_address, &(int){sizeof address}));
  assert_int_equal(passed_address.sin_port, address.sin_port);
}

static void on_poll(uv_poll_t *poll, int status, UNUSED int events) {
  note_outcome(status);
  assert_ok(uv_poll_stop(poll));
}

SCENARIO(pipes_and_polling) {
  uv_file ends[2];
  uv_pipe_t *pipes[2] = {new_pipe(loop, false), new_pipe(loop, false)};
  TRY(uv_pipe(ends, 0, 0));
  for (int i = 0; i < 2; i++)
    TRY(uv_pipe_open(pipes[i], ends[i]));
  /* As a process that shares the pipe might. */
  assert_ok(fcntl(ends[0], F_SETFL, 0));
  assert_ok(fcntl(ends[1], F_SETFL, 0));
  transfer(STREAM(pipes[1]), STREAM(pipes[0]), NULL);

  uv_poll_t *poll = NEW(uv_poll_t);
  TRY(uv_socketpair(SOCK_STREAM, 0, ends, UV_NONBLOCK_PIPE, 0));
  hold(ends[0]);
  hold(ends[1]);
  TRY(uv_poll_init(loop, poll, ends[1]));
  TRY(uv_poll_start(poll, UV_WRITABLE, on_poll));
  AWAIT(loop, !uv_is_active(HANDLE(poll)));
}

static void on_sent(uv_udp_send_t *request, int status) {
  record_outcome(request, status);
  note_outcome(status);
}

static void on_alloc(uv_handle_t *handle, UNUSED size_t suggested_size, uv_buf_t *buf) {
  static char room[2 << 16];
  *buf = uv_buf_init(room, uv_udp_using_recvmmsg((uv_udp_t *)handle) ? sizeof room : 100);
}

static void on_datagram(uv_udp_t *udp, ssize_t size, const uv_buf_t *buf,
                        UNUSED const struct sockaddr *from, UNUSED unsigned flags) {
  note_outcome(size);
  if (size > 0)
    log_text(udp->loop, (char[]){buf->base[0], '\0'});
}

static void send_datagrams(uv_loop_t *loop, unsigned flags) {
  struct sockaddr_in address = loopback_address(0);
  struct sockaddr *name = (struct sockaddr *)&address;
  uv_udp_t *receiver = NEW(uv_udp_t);
  uv_udp_t *sender = NEW(uv_udp_t);
  TRY(uv_udp_init_ex(loop, receiver, AF_INET | flags));
  TRY(uv_udp_bind(receiver, name, UV_UDP_LINUX_RECVERR));
  TRY(uv_udp_getsockname(receiver, name, &(int){sizeof address}));
  TRY(uv_udp_recv_start(receiver, on_alloc, on_datagram));
  TRY(uv_udp_init(loop, sender));
  for (size_t i = 0; i < 4; i++) {
    uv_buf_t bufs[6] = {uv_buf_init("x", 1)};
    SUBMIT(UV_UDP_SEND, req, uv_udp_send(req, sender, bufs, flags ? 6 : 1, name, on_sent));
  }
  AWAIT(loop, log_length(loop) == 4);
  assert_log(loop, "xxxx");
}

SCENARIO(udp) {
  send_datagrams(loop, 0);
  send_datagrams(loop, UV_UDP_RECVMMSG);
}
