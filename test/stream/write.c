/* Writing to a stream, and shutting it down. */
#include "stream/both.h"

STREAM_TEST(write_goes_out_at_once_and_is_reported_later) {
  uv_write_t *request = write_text(ours, "hello");
  assert_int_equal(ours->write_queue_size, 0);
  assert_int_equal(loop->active_reqs.count, 1);
  assert_ptr_equal(request->handle, ours);
  uv_close(HANDLE(ours), NULL);
  struct reader *reader = start_reading(peer, 5);
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_ok(await(loop, request));
  assert_string_equal(reader->bytes, "hello");
  assert_status(reader->end, UV_EOF);
}

STREAM_TEST(write_larger_than_the_buffers_waits_for_the_reader) {
  const char *bytes = new_pattern(FLOOD_SIZE);
  uv_write_t *request = write_bytes(ours, bytes, FLOOD_SIZE);
  run_for(loop, 2);
  assert_false(OUTCOME(request)->done);
  /* Windows takes the whole write, and tells of none of it until the end. */
  assert_in_range(uv_stream_get_write_queue_size(ours), 1, FLOOD_SIZE - !ON_WINDOWS);
  struct reader *reader = start_reading(peer, FLOOD_SIZE);
  assert_ok(await(loop, request));
  assert_int_equal(ours->write_queue_size, 0);
  RUN_UNTIL(loop, reader->size == FLOOD_SIZE);
  assert_memory_equal(reader->bytes, bytes, FLOOD_SIZE);
}

/* Cuts the next bytes into buffers: mostly a few, sometimes more than one system call takes. */
static unsigned cut_randomly(uint64_t *seed, uv_buf_t *rest, uv_buf_t buffers[1500]) {
  bool many = random_below(seed, 20) == 0;
  unsigned count = 1 + (unsigned)random_below(seed, many ? 1500 : 7);
  for (unsigned i = 0; i < count; i++) {
    unsigned size = (unsigned)random_below(seed, 1U << random_below(seed, many ? 6 : 14));
    buffers[i] = uv_buf_init(rest->base, size < rest->len ? size : (unsigned)rest->len);
    rest->base += buffers[i].len;
    rest->len -= buffers[i].len;
  }
  return count;
}

STREAM_TEST(writes_of_any_shape_arrive_and_finish_in_order) {
  enum { MOST_WRITES = 2000 };
  static uv_write_t *requests[MOST_WRITES];
  uv_buf_t buffers[1500];
  uint64_t seed = 7;
  size_t count = 0;
  char *bytes = new_pattern(FLOOD_SIZE);
  uv_buf_t rest = uv_buf_init(bytes, FLOOD_SIZE);
  struct reader *reader = start_reading(peer, FLOOD_SIZE);
  while (rest.len > 0 && count < MOST_WRITES) {
    requests[count] = new_request(UV_WRITE);
    unsigned pieces = cut_randomly(&seed, &rest, buffers);
    assert_ok(uv_write(requests[count++], ours, buffers, pieces, record_write));
    memset(buffers, 0, pieces * sizeof buffers[0]);
    if (random_below(&seed, 100) == 0)
      uv_run(loop, UV_RUN_NOWAIT);
  }
  shut_down(ours);
  let_shutdown_through(ours);
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_int_equal(reader->size, FLOOD_SIZE);
  assert_memory_equal(reader->bytes, bytes, FLOOD_SIZE);
  for (size_t i = 0; i < count; i++) {
    assert_ok(await(loop, requests[i]));
    assert_int_equal(OUTCOME(requests[i])->rank, OUTCOME(requests[0])->rank + i);
  }
}

STREAM_TEST(empty_write_finishes) {
  assert_ok(await(loop, write_text(ours, "")));
  assert_connected(ours, peer);
}

STREAM_TEST(write_and_shutdown_need_no_callback) {
  uv_buf_t buffer = uv_buf_init("x", 1);
  assert_ok(uv_write(NEW(uv_write_t), ours, &buffer, 1, NULL));
  assert_ok(uv_shutdown(NEW(uv_shutdown_t), ours, NULL));
  let_shutdown_through(ours);
  struct reader *reader = start_reading(peer, 1);
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_string_equal(reader->bytes, "x");
}

STREAM_TEST(try_write_never_queues_or_overtakes) {
  SKIP_IF(is_windows_pipe(ours), "Windows lacks a write to a pipe that takes only what fits");
  uv_buf_t buffer = uv_buf_init(new_pattern(FLOOD_SIZE), FLOOD_SIZE);
  int written = uv_try_write(ours, &buffer, 1);
  assert_in_range(written, 1, FLOOD_SIZE - 1);
  assert_int_equal(ours->write_queue_size, 0);
  write_bytes(ours, buffer.base + written, FLOOD_SIZE - (size_t)written);
  struct reader *reader = start_reading(peer, FLOOD_SIZE);
  while (ours->write_queue_size > 0) {
    assert_status(uv_try_write(ours, &buffer, 1), UV_EAGAIN);
    uv_run(loop, UV_RUN_ONCE);
  }
  RUN_UNTIL(loop, reader->size == FLOOD_SIZE);
  assert_memory_equal(reader->bytes, buffer.base, FLOOD_SIZE);
}

STREAM_TEST(shutdown_follows_the_writes_and_leaves_the_other_way_open) {
  SKIP_IF(is_windows_pipe(ours), "Windows lacks a way to close half of a pipe");
  uv_buf_t buffer = uv_buf_init("x", 1);
  uv_write_t *request = write_bytes(ours, new_pattern(FLOOD_SIZE), FLOOD_SIZE);
  uv_shutdown_t *ending = shut_down(ours);
  assert_false(uv_is_writable(ours));
  assert_status(uv_write(NEW(uv_write_t), ours, &buffer, 1, record_write), UV_EPIPE);
  assert_status(uv_shutdown(NEW(uv_shutdown_t), ours, record_shutdown), UV_ENOTCONN);
  struct reader *reader = start_reading(peer, FLOOD_SIZE);
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_ok(await(loop, ending));
  assert_true(OUTCOME(request)->rank < OUTCOME(ending)->rank);
  assert_int_equal(reader->size, FLOOD_SIZE);
  assert_status(reader->end, UV_EOF);
  assert_connected(peer, ours);
}

static void check_all_reported(uv_handle_t *handle) {
  assert_int_equal(handle->loop->active_reqs.count, 0);
  assert_int_equal(STREAM(handle)->write_queue_size, 0);
  log_text(handle->loop, "closed");
}

STREAM_TEST(close_cancels_what_is_queued_before_its_own_callback) {
  uv_write_t *sent = write_text(ours, "x");
  uv_write_t *begun = write_bytes(ours, new_pattern(FLOOD_SIZE), FLOOD_SIZE);
  uv_write_t *waiting = write_text(ours, "y");
  uv_shutdown_t *ending = shut_down(ours);
  uv_close(HANDLE(ours), check_all_reported);
  assert_false(OUTCOME(sent)->done);
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_log(loop, "closed");
  assert_ok(await(loop, sent));
  assert_status(await(loop, begun), UV_ECANCELED);
  assert_status(await(loop, waiting), UV_ECANCELED);
  assert_status(await(loop, ending), UV_ECANCELED);
  assert_int_equal(OUTCOME(ending)->rank, OUTCOME(sent)->rank + 3);
}

STREAM_TEST(write_of_no_buffers_is_refused) {
  uv_buf_t buffer = uv_buf_init("x", 1);
  assert_status(uv_write(NEW(uv_write_t), ours, &buffer, 0, record_write), UV_EINVAL);
  assert_status(uv_try_write(ours, &buffer, 0), UV_EINVAL);
}

STREAM_TEST(write_behind_another_is_refused_for_the_same_reasons) {
  uv_buf_t buffer = uv_buf_init("x", 1);
  write_bytes(ours, new_pattern(FLOOD_SIZE), FLOOD_SIZE);
  assert_status(uv_write(NEW(uv_write_t), ours, &buffer, 0, record_write), UV_EINVAL);
  uv_close(HANDLE(ours), NULL);
  assert_status(uv_write(NEW(uv_write_t), ours, &buffer, 1, record_write), UV_EBADF);
}

STREAM_TEST(closed_stream_refuses_requests) {
  uv_buf_t buffer = uv_buf_init("x", 1);
  uv_close(HANDLE(ours), NULL);
  assert_false(uv_is_readable(ours));
  assert_false(uv_is_writable(ours));
  assert_status(uv_write(NEW(uv_write_t), ours, &buffer, 1, record_write), UV_EBADF);
  assert_status(uv_try_write(ours, &buffer, 1), UV_EBADF);
  assert_status(uv_shutdown(NEW(uv_shutdown_t), ours, record_shutdown), UV_ENOTCONN);
  assert_status(uv_read_start(ours, reader_alloc, reader_read), UV_EINVAL);
  assert_status(uv_listen(ours, 1, log_connection), UV_EINVAL);
}

STREAM_TEST(queued_writes_fail_when_the_peer_goes) {
  DIFFERS_FROM_LIBUV("it raises SIGPIPE");
  uv_write_t *first = write_bytes(ours, new_pattern(FLOOD_SIZE), FLOOD_SIZE);
  uv_write_t *second = write_text(ours, "x");
  uv_close(HANDLE(peer), NULL);
  int status = await(loop, first);
  assert_true(status == UV_EPIPE || status == UV_ECONNRESET);
  assert_true(await(loop, second) < 0);
  assert_int_equal(ours->write_queue_size, 0);
  if (ON_WINDOWS) /* where the first error lasts */
    return;
  assert_status(await(loop, write_text(ours, "x")), UV_EPIPE);
  assert_status(uv_try_write(ours, &(uv_buf_t){.base = "x", .len = 1}, 1), UV_EPIPE);
}

static void write_again(uv_write_t *request, int status) {
  uv_buf_t nothing = uv_buf_init("", 0);
  if (status == 0 && !uv_is_closing(HANDLE(request->handle)))
    assert_ok(uv_write(request, request->handle, &nothing, 1, write_again));
}

STREAM_TEST(endless_writer_starves_neither_timers_nor_other_streams) {
  uv_write_t *request = NEW(uv_write_t);
  request->handle = ours;
  write_again(request, 0);
  run_for(loop, 2);
  assert_connected(peer, ours);
}
