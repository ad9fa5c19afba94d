/* Descriptors that are always ready leave the epoll set. They must be back whenever it matters. */
#include "support/descriptors.h"
#include "support/record.h"
#include "support/shortage.h"

#include "core/loop.h"

#include <gyre.h>
#include <poll.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { BUSY_ITERATIONS = 1000 };

static struct {
  int ends[2];
  uv_poll_t *poll;
  int iterations;
  void (*then)(uv_loop_t *loop);
} busy;

/* Asked without uv_backend_fd, which would change the answer. */
static bool is_in_set(const uv_loop_t *loop, int fd) {
  int epoll = gy_loop(loop)->poller.fd;
  if (epoll_ctl(epoll, EPOLL_CTL_ADD, fd, &(struct epoll_event){0}) != 0)
    return true;
  assert_ok(epoll_ctl(epoll, EPOLL_CTL_DEL, fd, NULL));
  return false;
}

static void on_ready(uv_poll_t *poll, int status, int events) {
  assert_ok(status);
  assert_int_equal(events, UV_READABLE);
  if (++busy.iterations == BUSY_ITERATIONS) {
    assert_false(is_in_set(poll->loop, busy.ends[0]));
    busy.then(poll->loop);
  } else if (busy.iterations > BUSY_ITERATIONS) {
    assert_true(is_in_set(poll->loop, busy.ends[0]));
    uv_stop(poll->loop);
  }
}

/* Calls `then` once the descriptor is out of the set. Its next event must find it back there. */
static void run_busily(uv_loop_t *loop, void (*then)(uv_loop_t *loop)) {
  if (strcmp(gyre_backend_name(loop), "epoll") != 0)
    skip_because("another backend is in use");
  busy.iterations = 0;
  busy.then = then;
  busy.poll = NEW(uv_poll_t);
  assert_ok(uv_pipe(busy.ends, 0, 0));
  assert_int_equal(write(busy.ends[1], "x", 1), 1);
  assert_ok(uv_poll_init(loop, busy.poll, busy.ends[0]));
  assert_ok(uv_poll_start(busy.poll, UV_READABLE, on_ready));
  uv_run(loop, UV_RUN_DEFAULT);
}

static void end_busy(void) {
  assert_ok(uv_poll_stop(busy.poll));
  assert_ok(close(busy.ends[0]) | close(busy.ends[1]));
}

static void write_once_back(uv_timer_t *timer) {
  if (!is_in_set(timer->loop, busy.ends[0]))
    return;
  assert_ok(uv_timer_stop(timer));
  assert_int_equal(write(busy.ends[1], "x", 1), 1);
}

static void fall_silent(uv_loop_t *loop) {
  assert_int_equal(read(busy.ends[0], &(char){0}, 1), 1);
  start_timer(loop, "", write_once_back, 1, 1);
}

TEST(busy_descriptor_rejoins_the_set_before_a_sleep) {
  run_busily(loop, fall_silent);
  assert_int_equal(busy.iterations, BUSY_ITERATIONS + 1);
  end_busy();
}

TEST(busy_descriptor_rejoins_the_set_when_the_run_ends) {
  run_busily(loop, uv_stop);
  assert_int_equal(poll(&(struct pollfd){uv_backend_fd(loop), POLLIN, 0}, 1, 0), 1);
  assert_true(is_in_set(loop, busy.ends[0]));
  end_busy();
}

static void become_embedded(uv_loop_t *loop) {
  assert_true(uv_backend_fd(loop) >= 0);
  assert_int_equal(uv_backend_timeout(loop), 0);
}

TEST(busy_descriptor_rejoins_the_set_for_a_host) {
  run_busily(loop, become_embedded);
  assert_int_equal(busy.iterations, BUSY_ITERATIONS + 1);
  end_busy();
}

static void watch_many_more(uv_loop_t *loop) {
  for (int i = 0; i < 70; i++) {
    uv_stream_t *ends[2];
    pipe_pair(loop, false, ends);
    start_reading(ends[0], 1);
  }
}

TEST(busy_descriptor_rejoins_the_set_among_many) {
  run_busily(loop, watch_many_more);
  assert_int_equal(busy.iterations, BUSY_ITERATIONS + 1);
  end_busy();
}

static void refuse_poll(UNUSED uv_loop_t *loop) {
#ifdef SYS_poll
  refuse_system_call(SYS_poll, ENOMEM);
#endif
  refuse_system_call(SYS_ppoll, ENOMEM);
}

TEST_IN_CHILD(busy_descriptor_rejoins_the_set_if_poll_fails) {
  run_busily(loop, refuse_poll);
  assert_int_equal(busy.iterations, BUSY_ITERATIONS + 1);
  end_busy();
}

static void log_and_stop(uv_poll_t *poll, int status, UNUSED int events) {
  assert_ok(status);
  log_text(poll->loop, "r");
  uv_stop(poll->loop);
}

static void refuse_epoll(uv_loop_t *loop) {
  refuse_system_call(SYS_epoll_ctl, ENOSPC);
  assert_ok(uv_poll_start(busy.poll, UV_READABLE, log_and_stop));
  uv_stop(loop);
}

TEST_IN_CHILD(busy_descriptor_that_the_set_refuses_is_still_heard) {
  run_busily(loop, refuse_epoll);
  for (int i = 0; i < 3; i++)
    uv_run(loop, UV_RUN_ONCE);
  assert_log(loop, "rrr");
  end_busy();
}
