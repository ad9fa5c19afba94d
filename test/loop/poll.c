/* Poll handles, on socket pairs and pipes. */
#include "support/record.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

/* A handle on fds[0]. */
struct polled {
  uv_poll_t handle;
  int fds[2];
  struct polled *other;
};

static void log_events(uv_poll_t *handle, int status, int events) {
  log_text(handle->loop, status ? uv_err_name(status) : "");
  log_text(handle->loop, events & UV_READABLE ? "r" : "");
  log_text(handle->loop, events & UV_WRITABLE ? "w" : "");
  log_text(handle->loop, events & UV_DISCONNECT ? "d" : "");
}

static struct polled *poll_socket(uv_loop_t *loop, int events, uv_poll_cb callback) {
  struct polled *polled = NEW(struct polled);
  polled->handle.data = polled;
  assert_ok(socketpair(AF_UNIX, SOCK_STREAM, 0, polled->fds));
  assert_ok(uv_poll_init_socket(loop, &polled->handle, polled->fds[0]));
  assert_ok(uv_poll_start(&polled->handle, events, callback));
  return polled;
}

static void make_readable(const struct polled *polled) {
  assert_int_equal(write(polled->fds[1], "x", 1), 1);
}

static void close_sockets(const struct polled *polled) {
  assert_ok(close(polled->fds[0]));
  assert_ok(close(polled->fds[1]));
}

static void close_polled(struct polled *polled) {
  uv_close(HANDLE(&polled->handle), NULL);
  close_sockets(polled);
}

static const char *events_now(uv_loop_t *loop) {
  uv_run(loop, UV_RUN_NOWAIT);
  return take_log(loop);
}

TEST(poll_reports_readiness_for_as_long_as_it_lasts) {
  char byte;
  struct polled *polled = poll_socket(loop, UV_READABLE, log_events);
  assert_true(fcntl(polled->fds[0], F_GETFL) & O_NONBLOCK);
  assert_string_equal(events_now(loop), "");
  make_readable(polled);
  assert_string_equal(events_now(loop), "r");
  assert_string_equal(events_now(loop), "r");
  assert_int_equal(read(polled->fds[0], &byte, 1), 1);
  assert_string_equal(events_now(loop), "");
  close_polled(polled);
}

TEST(poll_start_replaces_the_events) {
  const char *expected[] = {"", "r", "w", "rw"};
  uint64_t seed = 1;
  struct polled *polled = poll_socket(loop, UV_READABLE, log_events);
  make_readable(polled);
  for (int step = 0; step < 200; step++) {
    int events = (int)random_below(&seed, 4);
    if (random_below(&seed, 4) == 0)
      assert_ok(uv_poll_stop(&polled->handle));
    assert_ok(uv_poll_start(&polled->handle, events, log_events));
    assert_int_equal(uv_is_active(HANDLE(&polled->handle)), events != 0);
    if (random_below(&seed, 2))
      assert_string_equal(events_now(loop), expected[events]);
  }
  close_polled(polled);
}

TEST(poll_refuses_unknown_events_and_keeps_its_own) {
  DIFFERS_FROM_LIBUV("it ignores them");
  struct polled *polled = poll_socket(loop, UV_WRITABLE, log_events);
  assert_status(uv_poll_start(&polled->handle, UV_READABLE | 16, log_events), UV_EINVAL);
  assert_string_equal(events_now(loop), "w");
  close_polled(polled);
}

TEST(poll_reports_a_closed_peer_as_readable) {
  struct polled *polled = poll_socket(loop, UV_READABLE, log_events);
  assert_ok(shutdown(polled->fds[1], SHUT_WR));
  assert_string_equal(events_now(loop), "r");
  assert_ok(uv_poll_start(&polled->handle, UV_DISCONNECT, log_events));
  assert_string_equal(events_now(loop), backend_is(loop, "select") ? "" : "d");
  close_polled(polled);
}

static uv_poll_t *poll_descriptor(uv_loop_t *loop, int fd, int events) {
  uv_poll_t *handle = NEW(uv_poll_t);
  assert_ok(uv_poll_init(loop, handle, fd));
  assert_ok(uv_poll_start(handle, events, log_events));
  return handle;
}

TEST(poll_reports_a_pipe_without_a_writer_as_readable) {
  int fds[2];
  assert_ok(pipe(fds));
  uv_poll_t *handle = poll_descriptor(loop, fds[0], UV_READABLE);
  assert_ok(close(fds[1]));
  assert_string_equal(events_now(loop), "r");
  assert_ok(uv_poll_stop(handle));
  assert_ok(close(fds[0]));
}

TEST(poll_reports_an_error_as_a_bad_descriptor_and_stops) {
  int fds[2];
  if (backend_is(loop, "kqueue") || backend_is(loop, "select"))
    skip_because("this backend does not call a pipe without a reader an error");
  assert_ok(pipe(fds));
  uv_poll_t *handle = poll_descriptor(loop, fds[1], UV_WRITABLE);
  assert_ok(close(fds[0]));
  assert_string_equal(events_now(loop), "EBADF");
  assert_false(uv_is_active(HANDLE(handle)));
  assert_ok(close(fds[1]));
}

TEST(poll_refuses_a_descriptor_that_is_closed_or_watched) {
  uv_poll_t *second = NEW(uv_poll_t);
  struct polled *polled = poll_socket(loop, UV_WRITABLE, log_events);
  assert_status(uv_poll_init(loop, second, 200), UV_EBADF);
  assert_status(uv_poll_init(loop, second, polled->fds[0]), UV_EEXIST);
  assert_ok(uv_poll_stop(&polled->handle));
  second = poll_descriptor(loop, polled->fds[0], UV_WRITABLE);
  assert_status(uv_poll_start(&polled->handle, UV_READABLE, log_events), UV_EEXIST);
  assert_string_equal(events_now(loop), "w");
  uv_close(HANDLE(second), NULL);
  close_polled(polled);
}

TEST(poll_close_leaves_a_successor_on_the_same_descriptor_alone) {
  DIFFERS_FROM_LIBUV("it drops the successor's registration");
  struct polled *polled = poll_socket(loop, 0, log_events);
  uv_poll_t *successor = poll_descriptor(loop, polled->fds[0], UV_WRITABLE);
  assert_string_equal(events_now(loop), "w");
  uv_close(HANDLE(&polled->handle), NULL);
  assert_string_equal(events_now(loop), "w");
  uv_close(HANDLE(successor), NULL);
  close_sockets(polled);
}

static void stop_other(uv_poll_t *handle, int status, int events) {
  struct polled *polled = handle->data;
  log_events(handle, status, events);
  assert_ok(uv_poll_stop(&polled->other->handle));
}

/* Puts a socket that is not readable under the other's descriptor number, and polls that. */
static void replace_other(uv_poll_t *handle, int status, int events) {
  struct polled *other = ((struct polled *)handle->data)->other;
  stop_other(handle, status, events);
  assert_int_equal(dup2(other->fds[1], other->fds[0]), other->fds[0]);
  poll_descriptor(handle->loop, other->fds[0], UV_READABLE);
}

static void race_two_handles(uv_loop_t *loop, uv_poll_cb callback) {
  struct polled *first = poll_socket(loop, UV_READABLE, callback);
  struct polled *second = first->other = poll_socket(loop, UV_READABLE, callback);
  second->other = first;
  make_readable(first);
  make_readable(second);
  int kept[] = {dup(first->fds[0]), dup(second->fds[0])};
  assert_string_equal(events_now(loop), "r");
  close_polled(first);
  close_polled(second);
  assert_ok(close(kept[0]));
  assert_ok(close(kept[1]));
}

TEST(poll_stopped_by_an_earlier_callback_is_not_called) {
  race_two_handles(loop, stop_other);
}

TEST(poll_event_does_not_reach_a_new_owner_of_the_descriptor_number) {
  race_two_handles(loop, replace_other);
}

/* epoll keeps reporting a closed descriptor while a duplicate is open. */
TEST(poll_stop_lets_go_of_the_descriptor_before_it_returns) {
  struct polled *polled = poll_socket(loop, UV_WRITABLE, log_events);
  assert_string_equal(events_now(loop), "w");
  int duplicate = dup(polled->fds[0]);
  assert_ok(uv_poll_stop(&polled->handle));
  assert_ok(close(polled->fds[0]));
  assert_in_range(run_for(loop, 10), 1, 3);
  polled->fds[0] = duplicate;
  close_polled(polled);
}
