/* Cancelling writes, and moving streams between loops. */
#include "support.h"

#include <gyre.h>

enum { LARGE = 8 << 20, PERIOD = 251 };

struct sending {
  uv_write_t req;
  int callbacks;
  int status;
  uv_loop_t *loop;
};

struct reading {
  size_t size;
  size_t wrong;
  char last;
  bool ended;
  uv_connect_t move;
  uv_loop_t *move_to;
  int moves;
  char room[4096];
};

static char *pattern(void) {
  char *bytes = fixture_alloc(LARGE);
  for (size_t i = 0; i < LARGE; i++)
    bytes[i] = (char)(i % PERIOD);
  return bytes;
}

static void on_written(uv_write_t *req, int status) {
  struct sending *sending = (struct sending *)req;
  sending->callbacks++;
  sending->status = status;
  sending->loop = req->handle->loop;
}

static struct sending *send_bytes(uv_stream_t *stream, char *bytes, size_t size) {
  struct sending *sending = NEW(struct sending);
  uv_buf_t buf = uv_buf_init(bytes, (unsigned)size);
  assert_ok(uv_write(&sending->req, stream, &buf, 1, on_written));
  return sending;
}

/* Some systems take a whole write of any size, as long as it is the first. */
static size_t fill_up(uv_stream_t *stream, char *bytes, struct sending **stuck) {
  size_t before = 0;
  for (;; before += (size_t)PERIOD * 4096) {
    *stuck = send_bytes(stream, bytes, (size_t)PERIOD * 4096);
    if (stream->write_queue_size)
      return before;
  }
}

static void lend(uv_handle_t *handle, UNUSED size_t size, uv_buf_t *buf) {
  struct reading *reading = handle->data;
  *buf = uv_buf_init(reading->room, sizeof reading->room);
}

static void on_moved(uv_connect_t *req, int status) {
  struct reading *reading = req->handle->data;
  reading->moves += status == 0;
}

static void on_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *buf) {
  struct reading *reading = stream->data;
  reading->ended = count < 0;
  for (ssize_t i = 0; i < count; i++, reading->size++) {
    reading->last = buf->base[i];
    reading->wrong += reading->last != (char)(reading->size % PERIOD);
  }
  if (count > 0 && reading->move_to)
    gyre_stream_move(&reading->move, stream, reading->move_to, on_moved);
  reading->move_to = NULL;
}

static struct reading *start_reading(uv_stream_t *stream) {
  struct reading *reading = stream->data = NEW(struct reading);
  assert_ok(uv_read_start(stream, lend, on_read));
  return reading;
}

TEST(cancelled_write_tells_how_much_was_sent) {
  WINDOWS_LACKS("a count of what a cancelled write had sent");
  uv_stream_t *ends[2];
  struct sending *head;
  char *bytes = pattern();
  tcp_pair(loop, ends);
  size_t before = fill_up(ends[0], bytes, &head);
  struct sending *middle = send_bytes(ends[0], bytes, 100);
  struct sending *tail = send_bytes(ends[0], "\xff", 1);
  assert_ok(gyre_write_cancel(&middle->req));
  assert_ok(gyre_write_cancel(&head->req));
  assert_status(gyre_write_cancel(&head->req), UV_EBUSY);
  assert_int_equal(head->callbacks, 0);
  assert_ok(uv_shutdown(NEW(uv_shutdown_t), ends[0], NULL));

  struct reading *reading = start_reading(ends[1]);
  RUN_UNTIL(loop, reading->ended);
  assert_status(head->status, UV_ECANCELED);
  assert_status(middle->status, UV_ECANCELED);
  assert_status(tail->status, 0);
  assert_int_equal(head->callbacks + middle->callbacks + tail->callbacks, 3);
  assert_int_equal(gyre_write_sent(&middle->req), 0);
  assert_int_equal(gyre_write_sent(&tail->req), 1);
  assert_int_equal(reading->size, before + gyre_write_sent(&head->req) + 1);
  assert_int_equal(reading->wrong, 1);
  assert_int_equal(ends[0]->write_queue_size, 0);
}

TEST(write_that_has_gone_is_too_late_to_cancel) {
  uv_stream_t *ends[2];
  tcp_pair(loop, ends);
  struct sending *sending = send_bytes(ends[0], "abc", 3);
  assert_status(gyre_write_cancel(&sending->req), UV_EBUSY);
  RUN_UNTIL(loop, sending->callbacks);
  assert_status(sending->status, 0);
  assert_int_equal(gyre_write_sent(&sending->req), 3);
}

struct host {
  uv_loop_t loop;
  uv_async_t stay;
  uv_thread_t thread;
};

static void leave(uv_async_t *stay) {
  uv_close(HANDLE(stay), NULL);
}

static void run_host(void *arg) {
  uv_run(&((struct host *)arg)->loop, UV_RUN_DEFAULT);
}

static struct host *start_host(void) {
  struct host *host = NEW(struct host);
  assert_ok(uv_loop_init(&host->loop));
  assert_ok(uv_async_init(&host->loop, &host->stay, leave));
  assert_ok(uv_thread_create(&host->thread, run_host, host));
  return host;
}

/* Returns once the host has run out of work. */
static void join_host(struct host *host) {
  assert_ok(uv_async_send(&host->stay));
  assert_ok(uv_thread_join(&host->thread));
}

TEST(reader_moves_from_its_own_callback_and_misses_nothing) {
  uv_stream_t *ends[2];
  tcp_pair(loop, ends);
  struct host *host = start_host();
  struct reading *reading = start_reading(ends[1]);
  reading->move_to = &host->loop;
  send_bytes(ends[0], pattern(), LARGE);
  assert_ok(uv_shutdown(NEW(uv_shutdown_t), ends[0], NULL));
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
  join_host(host);
  assert_ptr_equal(ends[1]->loop, &host->loop);
  assert_int_equal(reading->moves, 1);
  assert_int_equal(reading->size, LARGE);
  assert_int_equal(reading->wrong, 0);
  finish_loop(&host->loop);
}

TEST(queued_writes_and_shutdown_move_with_their_stream) {
  WINDOWS_LACKS("a way to move a write in flight to another port");
  uv_stream_t *ends[2];
  struct sending *stuck;
  tcp_pair(loop, ends);
  struct host *host = start_host();
  struct reading *mover = ends[0]->data = NEW(struct reading);
  size_t size = fill_up(ends[0], pattern(), &stuck) + (size_t)PERIOD * 4096;
  assert_ok(uv_shutdown(NEW(uv_shutdown_t), ends[0], NULL));
  assert_ok(gyre_stream_move(&mover->move, ends[0], &host->loop, on_moved));
  assert_status(gyre_stream_move(NEW(uv_connect_t), ends[0], loop, NULL), UV_EALREADY);
  struct reading *reading = start_reading(ends[1]);
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
  join_host(host);
  assert_int_equal(reading->size, size);
  assert_int_equal(reading->wrong, 0);
  assert_int_equal(stuck->callbacks, 1);
  assert_ptr_equal(stuck->loop, &host->loop);
  finish_loop(&host->loop);
}

static void keep_status(uv_connect_t *req, int status) {
  *(int *)req->data = status;
}

TEST(closing_a_stream_before_it_leaves_cancels_the_move) {
  uv_stream_t *ends[2];
  uv_loop_t other;
  uv_tcp_t *unopened = NEW(uv_tcp_t);
  uv_connect_t *move = NEW(uv_connect_t);
  int *status = move->data = NEW(int);
  tcp_pair(loop, ends);
  assert_ok(uv_loop_init(&other));
  assert_ok(uv_tcp_init(loop, unopened));
  assert_status(gyre_stream_move(move, STREAM(unopened), &other, keep_status), UV_ENOTCONN);
  assert_ok(gyre_stream_move(move, ends[0], &other, keep_status));
  uv_close(HANDLE(ends[0]), NULL);
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
  assert_status(*status, UV_ECANCELED);
  assert_ok(uv_loop_close(&other));
}

static void gather_a_write(uv_handle_t *stream, UNUSED size_t size, uv_buf_t *buf) {
  *buf = uv_buf_init(NEW(char), 1);
  assert_ok(gyre_stream_gather_writes(STREAM(stream), 1));
  assert_ok(uv_write(NEW(uv_write_t), STREAM(stream), buf, 1, NULL));
}

static void write_after_the_reset(uv_stream_t *stream, ssize_t count, const uv_buf_t *buf) {
  assert_status((int)count, UV_ECONNRESET);
  *(int *)stream->data = uv_write(NEW(uv_write_t), stream, buf, 1, NULL);
}

TEST(a_failed_read_refuses_writes_while_others_are_queued) {
  uv_stream_t *ends[2];
  tcp_pair(loop, ends);
  int *status = ends[1]->data = NEW(int);
  assert_ok(uv_read_start(ends[1], gather_a_write, write_after_the_reset));
  uv_run(loop, UV_RUN_NOWAIT); /* Wine tells of a reset only to a read that is waiting */
  assert_ok(uv_tcp_close_reset((uv_tcp_t *)ends[0], NULL));
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
  assert_status(*status, UV_EPIPE);
}
