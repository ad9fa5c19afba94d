/* Any call from inside any callback: seeded runs in which every callback makes random calls. */
#include "support/record.h"

enum { SEEDS = 60, CALLS = 60 };

/* A call's share of the choices reaches up to the next one's number. */
enum { WRITE, TRY_WRITE = 16, READ_START = 20, READ_STOP = 32, SHUTDOWN = 38, CLOSE, CHOICES };

static struct {
  uint64_t seed;
  uv_stream_t *ends[2];
  bool closed[2];
  int calls_left;
  int depth;
  int requests;
  int buffers;
  char *bytes;
} run;

static void make_a_call(void);

static void in_callback(const void *stream) {
  assert_int_equal(run.depth, 0);
  assert_false(run.closed[stream == run.ends[1]]);
  for (uint64_t calls = random_below(&run.seed, 3); calls > 0; calls--)
    make_a_call();
}

static void on_alloc(uv_handle_t *handle, UNUSED size_t size, uv_buf_t *buffer) {
  unsigned length = random_below(&run.seed, 2) ? 1 << 16 : 100;
  *buffer = uv_buf_init(malloc(length), length);
  in_callback(handle);
  /* No read callback follows a stop. */
  if (uv_is_active(handle))
    run.buffers++;
  else
    free(buffer->base);
}

static void on_read(uv_stream_t *stream, UNUSED ssize_t count, const uv_buf_t *buffer) {
  run.buffers -= buffer->base != NULL;
  free(buffer->base);
  in_callback(stream);
}

static void end_request(void *request, const uv_stream_t *stream) {
  free(request);
  run.requests--;
  in_callback(stream);
}

static void on_write(uv_write_t *request, UNUSED int status) {
  end_request(request, request->handle);
}

static void on_shutdown(uv_shutdown_t *request, UNUSED int status) {
  end_request(request, request->handle);
}

static void on_close(uv_handle_t *handle) {
  in_callback(handle);
  run.closed[STREAM(handle) == run.ends[1]] = true;
}

static void count_request(void *request, int status) {
  if (status == 0)
    run.requests++;
  else
    free(request);
}

static void call_on(uv_stream_t *stream, uint64_t choice) {
  uv_buf_t buffer = uv_buf_init(run.bytes, choice % 4 ? 150 : FLOOD_SIZE / 4);
  if (choice < TRY_WRITE) {
    uv_write_t *request = malloc(sizeof *request);
    count_request(request, uv_write(request, stream, &buffer, 1, on_write));
  } else if (choice < READ_START) {
    uv_try_write(stream, &buffer, 1);
  } else if (choice < READ_STOP) {
    uv_read_start(stream, on_alloc, on_read);
  } else if (choice < SHUTDOWN) {
    assert_ok(uv_read_stop(stream));
  } else if (choice < CLOSE) {
    uv_shutdown_t *request = malloc(sizeof *request);
    count_request(request, uv_shutdown(request, stream, on_shutdown));
  } else if (!uv_is_closing(HANDLE(stream))) {
    uv_close(HANDLE(stream), on_close);
  }
}

static void make_a_call(void) {
  uint64_t end = random_below(&run.seed, 2);
  if (run.calls_left-- <= 0 || run.closed[end])
    return;
  run.depth++;
  call_on(run.ends[end], random_below(&run.seed, CHOICES));
  run.depth--;
}

static void run_seed(uv_loop_t *loop, uint64_t seed) {
  if (seed % 2)
    tcp_pair(loop, run.ends);
  else
    pipe_pair(loop, false, run.ends);
  shrink_buffers(run.ends);
  run.seed = seed;
  run.calls_left = CALLS;
  run.closed[0] = run.closed[1] = false;
  while (run.calls_left > 0) {
    make_a_call();
    uv_run(loop, UV_RUN_NOWAIT);
  }
  call_on(run.ends[0], CLOSE);
  call_on(run.ends[1], CLOSE);
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_int_equal(run.requests, 0);
  assert_int_equal(run.buffers, 0);
  assert_int_equal(run.ends[0]->write_queue_size + run.ends[1]->write_queue_size, 0);
}

TEST(every_request_and_buffer_comes_back_whatever_callbacks_do) {
  DIFFERS_FROM_LIBUV("it crashes when alloc_cb stops the reading");
  run.bytes = new_pattern(FLOOD_SIZE);
  for (uint64_t seed = 1; seed <= SEEDS; seed++)
    run_seed(loop, seed);
}

static void stop_in_alloc(uv_handle_t *handle, size_t size, uv_buf_t *buffer) {
  reader_alloc(handle, size, buffer);
  assert_ok(uv_read_stop(STREAM(handle)));
  log_text(handle->loop, "a");
}

TEST(read_stop_in_alloc_reads_nothing) {
  DIFFERS_FROM_LIBUV("it crashes when alloc_cb stops the reading");
  uv_stream_t *ends[2];
  pipe_pair(loop, false, ends);
  struct reader *reader = start_reading(ends[0], 1);
  assert_ok(uv_read_stop(ends[0]));
  assert_ok(uv_read_start(ends[0], stop_in_alloc, reader_read));
  write_text(ends[1], "x");
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_log(loop, "a");
  assert_int_equal(reader->size, 0);
  assert_ok(uv_read_start(ends[0], reader_alloc, reader_read));
  RUN_UNTIL(loop, reader->size == 1);
}
