/* Reading from a stream. */
#include "stream/both.h"

STREAM_TEST(last_bytes_come_before_the_end) {
  assert_ok(await(loop, write_text(peer, "the last words")));
  uv_close(HANDLE(peer), NULL);
  struct reader *reader = start_reading(ours, 100);
  reader->chunk_size = 3;
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_string_equal(reader->bytes, "the last words");
  assert_status(reader->end, UV_EOF);
  assert_false(uv_is_active(HANDLE(ours)));
}

STREAM_TEST(one_byte_buffers_get_every_byte) {
  const char *bytes = new_pattern(500);
  struct reader *reader = start_reading(ours, 500);
  reader->chunk_size = 1;
  write_bytes(peer, bytes, 500);
  RUN_UNTIL(loop, reader->size == 500);
  assert_memory_equal(reader->bytes, bytes, 500);
}

STREAM_TEST(read_start_that_fails_changes_nothing) {
  struct reader *reader = start_reading(ours, 1);
  assert_status(uv_read_start(ours, reader_alloc, reader_read), UV_EALREADY);
  assert_status(uv_read_start(ours, NULL, reader_read), UV_EINVAL);
  assert_status(uv_read_start(ours, reader_alloc, NULL), UV_EINVAL);
  write_text(peer, "x");
  RUN_UNTIL(loop, reader->size == 1);
}

static void read_once(uv_stream_t *stream, ssize_t count, const uv_buf_t *buffer) {
  reader_read(stream, count, buffer);
  if (count > 0)
    assert_ok(uv_read_stop(stream));
}

STREAM_TEST(read_stop_is_immediate_and_loses_nothing) {
  struct reader *reader = start_reading(ours, 3);
  reader->chunk_size = 1;
  assert_ok(uv_read_stop(ours));
  assert_ok(uv_read_stop(ours));
  write_text(peer, "abc");
  for (size_t size = 1; size <= 3; size++) {
    assert_ok(uv_read_start(ours, reader_alloc, read_once));
    assert_false(uv_run(loop, UV_RUN_DEFAULT));
    assert_int_equal(reader->size, size);
  }
  assert_string_equal(reader->bytes, "abc");
}

STREAM_TEST(stream_that_is_not_read_lets_the_loop_sleep) {
  start_reading(ours, 1);
  uv_run(loop, UV_RUN_NOWAIT);
  assert_ok(uv_read_stop(ours));
  assert_ok(await(loop, write_text(peer, "x")));
  uv_close(HANDLE(peer), NULL);
  assert_in_range(run_for(loop, 10), 1, 4);
}

static void offer_nothing(uv_handle_t *handle, size_t suggested_size, uv_buf_t *buffer) {
  assert_true(suggested_size > 0);
  *buffer = uv_buf_init(handle->data, 0);
}

static void log_read(uv_stream_t *stream, ssize_t count, UNUSED const uv_buf_t *buffer) {
  assert_status(count, UV_ENOBUFS);
  log_text(stream->loop, "n");
}

STREAM_TEST(empty_buffer_is_reported_and_loses_nothing) {
  write_text(peer, "x");
  assert_ok(uv_read_start(ours, offer_nothing, log_read));
  RUN_UNTIL(loop, log_length(loop) > 0);
  assert_ok(uv_read_stop(ours));
  struct reader *reader = start_reading(ours, 1);
  RUN_UNTIL(loop, reader->size == 1);
}

STREAM_TEST(empty_buffers_do_not_make_the_loop_spin) {
  DIFFERS_FROM_LIBUV("it asks again at once, for ever");
  write_text(peer, "x");
  assert_ok(uv_read_start(ours, offer_nothing, log_read));
  assert_in_range(run_for(loop, 20), 1, 40);
  RUN_UNTIL(loop, log_length(loop) >= 2);
}

static void feed_self(uv_stream_t *stream, ssize_t count, const uv_buf_t *buffer) {
  if (count > 0)
    assert_status(uv_try_write(stream->data, buffer, 1), count);
}

static void offer_one_byte(UNUSED uv_handle_t *handle, UNUSED size_t size, uv_buf_t *buffer) {
  static char byte;
  *buffer = uv_buf_init(&byte, 1);
}

TEST(endless_input_starves_neither_timers_nor_other_streams) {
  uv_stream_t *busy[2];
  uv_stream_t *quiet[2];
  tcp_pair(loop, quiet);
  if (ON_WINDOWS) /* where uv_try_write never writes to a pipe */
    tcp_pair(loop, busy);
  else
    pipe_pair(loop, false, busy);
  busy[0]->data = busy[1];
  assert_ok(uv_read_start(busy[0], offer_one_byte, feed_self));
  write_text(busy[1], "always some more");
  run_for(loop, 2);
  assert_connected(quiet[0], quiet[1]);
}
