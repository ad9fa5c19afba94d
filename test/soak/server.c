/* The echo server. */
#include "soak.h"
#include "support/record.h"

enum { CHUNK = 8192 };

/* It reads only while it has nothing to write, so a slow reader holds up its own writer. */
struct peer {
  uv_tcp_t tcp;
  uv_write_t write;
  char bytes[CHUNK];
};

static void drop(uv_stream_t *stream) {
  if (!uv_is_closing(HANDLE(stream)))
    uv_close(HANDLE(stream), free_handle);
}

static void on_alloc(uv_handle_t *handle, UNUSED size_t suggested_size, uv_buf_t *buf) {
  *buf = uv_buf_init(((struct peer *)handle)->bytes, CHUNK);
}

static void on_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *buf);

static void on_written(uv_write_t *request, int status) {
  if (status || uv_read_start(request->handle, on_alloc, on_read))
    drop(request->handle);
}

static void on_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *buf) {
  if (count < 0)
    drop(stream);
  if (count <= 0)
    return;
  uv_buf_t echo = uv_buf_init(buf->base, (unsigned)count);
  assert_ok(uv_read_stop(stream));
  assert_ok(uv_write(&((struct peer *)stream)->write, stream, &echo, 1, on_written));
}

static void on_connection(uv_stream_t *listener, int status) {
  /* Each page is touched, so that it is resident from the start. */
  struct peer *peer = malloc(sizeof *peer);
  assert_ok(status);
  assert_non_null(peer);
  for (size_t i = 0; peer && i < CHUNK; i += 1024)
    peer->bytes[i] = 1;
  assert_ok(uv_tcp_init(listener->loop, &peer->tcp));
  assert_ok(uv_accept(listener, STREAM(peer)));
  assert_ok(uv_read_start(STREAM(peer), on_alloc, on_read));
}

static void on_control(uv_poll_t *control, UNUSED int status, UNUSED int events) {
  uv_close(control->data, NULL);
  uv_close(HANDLE(control), NULL);
}

void serve(int listener, int control, uint64_t duration_ms) {
  static uv_loop_t loop;
  static uv_tcp_t server;
  static uv_poll_t watch = {.data = &server};
  int descriptors = count_descriptors();
  assert_ok(uv_loop_init(&loop));
  start_gauge(&loop, duration_ms);
  assert_ok(uv_tcp_init(&loop, &server));
  assert_ok(uv_tcp_open(&server, listener));
  assert_ok(uv_listen(STREAM(&server), SOMAXCONN, on_connection));
  assert_ok(uv_poll_init(&loop, &watch, control));
  assert_ok(uv_poll_start(&watch, UV_READABLE, on_control));
  /* It ends only once it has heard of the end of every connection. */
  assert_ok(uv_run(&loop, UV_RUN_DEFAULT));
  finish_loop(&loop);
  assert_int_equal(count_descriptors(), descriptors - 1);
  judge_gauge("server");
}
