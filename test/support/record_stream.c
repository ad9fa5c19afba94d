/* Streams that record their callbacks. */
#include "support/record.h"

void shrink_buffers(uv_stream_t *ends[2]) {
  /* There a pipe is no socket, and has this size anyway. */
  if (ON_WINDOWS && ends[0]->type == UV_NAMED_PIPE)
    return;
  for (int i = 0; i < 2; i++) {
    int size = 1 << 16;
    assert_ok(uv_send_buffer_size(HANDLE(ends[i]), &size));
    assert_ok(uv_recv_buffer_size(HANDLE(ends[i]), &size));
  }
}

uv_write_t *write_bytes(uv_stream_t *stream, const char *bytes, size_t size) {
  uv_write_t *request = new_request(UV_WRITE);
  uv_buf_t buffer = uv_buf_init((char *)bytes, (unsigned)size);
  assert_ok(uv_write(request, stream, &buffer, 1, record_write));
  assert_false(OUTCOME(request)->done);
  return request;
}

uv_write_t *write_text(uv_stream_t *stream, const char *text) {
  return write_bytes(stream, text, strlen(text));
}

uv_shutdown_t *shut_down(uv_stream_t *stream) {
  uv_shutdown_t *request = new_request(UV_SHUTDOWN);
  assert_ok(uv_shutdown(request, stream, record_shutdown));
  assert_false(OUTCOME(request)->done);
  return request;
}

void reader_alloc(uv_handle_t *handle, UNUSED size_t suggested_size, uv_buf_t *buffer) {
  struct reader *reader = handle->data;
  /* One byte more than expected, so that a full reader can still see the end. */
  size_t room = reader->capacity + 1 - reader->size;
  *buffer = uv_buf_init(reader->bytes + reader->size,
                        (unsigned)(room < reader->chunk_size ? room : reader->chunk_size));
}

void reader_read(uv_stream_t *stream, ssize_t count, UNUSED const uv_buf_t *buffer) {
  struct reader *reader = stream->data;
  assert_ok(reader->end);
  if (count < 0)
    reader->end = (int)count;
  else
    reader->size += (size_t)count;
  assert_true(reader->size <= reader->capacity);
}

struct reader *start_reading(uv_stream_t *stream, size_t capacity) {
  struct reader *reader = stream->data = NEW(struct reader);
  *reader = (struct reader){
      .bytes = fixture_alloc(capacity + 1), .capacity = capacity, .chunk_size = 1 << 16};
  assert_ok(uv_read_start(stream, reader_alloc, reader_read));
  return reader;
}

void assert_connected(uv_stream_t *from, uv_stream_t *to) {
  struct reader *reader = start_reading(to, 4);
  assert_ok(await(from->loop, write_text(from, "ping")));
  RUN_UNTIL(to->loop, reader->size == 4);
  assert_string_equal(reader->bytes, "ping");
  assert_ok(uv_read_stop(to));
}

void log_connection(uv_stream_t *listener, int status) {
  assert_ok(status);
  log_text(listener->loop, "c");
}

uv_tcp_t *new_tcp(uv_loop_t *loop) {
  uv_tcp_t *tcp = NEW(uv_tcp_t);
  assert_ok(uv_tcp_init(loop, tcp));
  return tcp;
}

uv_pipe_t *new_pipe(uv_loop_t *loop, bool ipc) {
  uv_pipe_t *pipe = NEW(uv_pipe_t);
  assert_ok(uv_pipe_init(loop, pipe, ipc));
  return pipe;
}

uv_connect_t *connect_to(uv_loop_t *loop, const void *address) {
  uv_connect_t *request = new_request(UV_CONNECT);
  assert_ok(uv_tcp_connect(request, new_tcp(loop), address, record_connect));
  assert_false(OUTCOME(request)->done);
  return request;
}

uv_stream_t *accept_next(uv_stream_t *listener) {
  uv_loop_t *loop = listener->loop;
  uv_stream_t *accepted =
      listener->type == UV_TCP ? STREAM(new_tcp(loop)) : STREAM(new_pipe(loop, false));
  RUN_UNTIL(loop, log_length(loop) > 0);
  assert_log(loop, "c");
  assert_ok(uv_accept(listener, accepted));
  return accepted;
}
