/* A loop in a POSIX process: signal handlers, fork, a host loop, and shortages. */
#include "support/record.h"
#include "support/shortage.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

static uv_async_t *inherited_async;

static void send_from_handler(UNUSED int number) {
  uv_async_send(inherited_async);
}

static void ignore(UNUSED int number) {
}

static void interrupt_often(void *thread) {
  for (int i = 0; i < 20; i++) {
    uv_sleep(1);
    pthread_kill(*(pthread_t *)thread, SIGUSR1);
  }
}

static uv_thread_t start_interrupting(void (*handler)(int)) {
  static pthread_t target;
  uv_thread_t thread;
  struct sigaction action = {.sa_handler = handler};
  target = pthread_self();
  assert_ok(sigaction(SIGUSR1, &action, NULL));
  assert_ok(uv_thread_create(&thread, interrupt_often, &target));
  return thread;
}

TEST_IN_CHILD(async_send_works_in_a_signal_handler) {
  inherited_async = start_async(loop, "a", NULL);
  uv_thread_t thread = start_interrupting(send_from_handler);
  RUN_UNTIL(loop, log_length(loop) > 0);
  assert_ok(uv_thread_join(&thread));
}

TEST_IN_CHILD(signals_do_not_cut_a_wait_short) {
  DIFFERS_FROM_LIBUV("after a signal it may return before the timer is due");
  uv_thread_t thread = start_interrupting(ignore);
  start_timer(loop, "t", NULL, 30, 0);
  assert_false(uv_run(loop, UV_RUN_ONCE));
  assert_log(loop, "t");
  assert_ok(uv_thread_join(&thread));
}

TEST(only_the_profiling_signal_can_be_blocked) {
  assert_status(uv_loop_configure(loop, UV_LOOP_BLOCK_SIGNAL, SIGUSR1), UV_EINVAL);
  assert_ok(uv_loop_configure(loop, UV_LOOP_BLOCK_SIGNAL, SIGPROF));
  run_for(loop, 1);
  sigset_t mask;
  assert_ok(pthread_sigmask(SIG_BLOCK, NULL, &mask));
  assert_false(sigismember(&mask, SIGPROF));
}

static void wake_own_loop(uv_loop_t *loop) {
  assert_ok(uv_loop_fork(loop));
  RUN_UNTIL(loop, log_length(loop) > 0);
  assert_log(loop, "t");
  assert_ok(uv_async_send(inherited_async));
  RUN_UNTIL(loop, log_length(loop) > 0);
  assert_log(loop, "a");
  assert_ok(uv_async_send(inherited_async));
  finish_loop(loop);
}

TEST_IN_CHILD(forked_loop_keeps_its_timers_and_async_handles) {
  inherited_async = start_async(loop, "a", NULL);
  uv_run(loop, UV_RUN_NOWAIT);
  start_timer(loop, "t", NULL, 1, 0);
  assert_in_fork(loop, wake_own_loop);
  uv_run(loop, UV_RUN_NOWAIT);
  assert_log(loop, "t");
}

static uv_stream_t *inherited_ends[2];

static void read_inherited_stream(uv_loop_t *loop) {
  const struct reader *reader = inherited_ends[1]->data;
  assert_ok(uv_loop_fork(loop));
  write_text(inherited_ends[0], "x");
  RUN_UNTIL(loop, reader->size == 1);
  finish_loop(loop);
}

TEST_IN_CHILD(forked_loop_watches_apart_from_its_parent) {
  pipe_pair(loop, false, inherited_ends);
  const struct reader *reader = start_reading(inherited_ends[1], 1);
  uv_run(loop, UV_RUN_NOWAIT);
  assert_in_fork(loop, read_inherited_stream);
  write_text(inherited_ends[0], "y");
  RUN_UNTIL(loop, reader->size == 1);
  assert_string_equal(reader->bytes, "y");
}

static struct pollfd host_view(uv_loop_t *loop) {
  struct pollfd view = {uv_backend_fd(loop), POLLIN, 0};
  if (view.fd < 0)
    skip_because("this backend has no descriptor");
  return view;
}

TEST(host_loop_sees_an_async_send) {
  uv_async_t *async = start_async(loop, "a", NULL);
  struct pollfd view = host_view(loop);
  for (int i = 0; i < 3; i++) {
    uv_run(loop, UV_RUN_NOWAIT);
    assert_log(loop, i ? "a" : "");
    assert_int_equal(poll(&view, 1, 0), 0);
    assert_ok(uv_async_send(async));
    assert_int_equal(poll(&view, 1, 0), 1);
  }
}

TEST(host_loop_sees_a_send_from_before_it_asked_for_the_descriptor) {
  uv_async_t *async = start_async(loop, "a", NULL);
  uv_run(loop, UV_RUN_NOWAIT);
  assert_ok(uv_async_send(async));
  struct pollfd view = host_view(loop);
  assert_int_equal(poll(&view, 1, 0), 1);
}

static void send_inherited(UNUSED uv_check_t *check) {
  assert_ok(uv_async_send(inherited_async));
}

TEST(host_loop_sees_a_send_from_late_in_the_last_run) {
  struct pollfd view = host_view(loop);
  inherited_async = start_async(loop, "a", NULL);
  start_check(loop, "", send_inherited);
  uv_run(loop, UV_RUN_NOWAIT);
  assert_int_equal(poll(&view, 1, 0), 1);
}

TEST(host_loop_drives_streams_timers_and_jobs) {
  uv_stream_t *ends[2];
  struct pollfd view = host_view(loop);
  uv_work_t *job = new_request(UV_WORK);
  pipe_pair(loop, false, ends);
  const struct reader *reader = start_reading(ends[1], FLOOD_SIZE);
  write_bytes(ends[0], new_pattern(FLOOD_SIZE), FLOOD_SIZE);
  shut_down(ends[0]);
  start_timer(loop, "t", NULL, 1, 0);
  assert_ok(uv_queue_work(loop, job, nap, record_work));
  do
    assert_true(poll(&view, 1, uv_backend_timeout(loop)) >= 0);
  while (uv_run(loop, UV_RUN_NOWAIT));
  assert_int_equal(reader->size, FLOOD_SIZE);
  assert_true(OUTCOME(job)->done);
  assert_log(loop, "t");
}

TEST_IN_CHILD(loop_made_without_standard_input_leaves_nothing_behind) {
  uv_loop_t other = {0};
  int saved = dup(STDIN_FILENO);
  assert_ok(close(STDIN_FILENO));
  assert_ok(uv_loop_init(&other));
  assert_ok(uv_async_send(start_async(&other, "a", NULL)));
  uv_run(&other, UV_RUN_ONCE);
  assert_log(&other, "a");
  finish_loop(&other);
  assert_int_equal(dup(saved), STDIN_FILENO);
  assert_ok(close(saved));
}

TEST_IN_CHILD(loop_init_short_of_descriptors_fails_cleanly) {
  int before = count_descriptors();
  int status = UV_EMFILE;
  for (int spare = 0; status != 0; spare++) {
    uv_loop_t other = {0};
    assert_status(status, UV_EMFILE);
    exhaust_descriptors(spare);
    status = uv_loop_init(&other);
    restore_descriptors();
    if (status == 0)
      finish_loop(&other);
    assert_int_equal(count_descriptors(), before);
  }
}

TEST_IN_CHILD(timers_async_handles_and_jobs_need_no_more_descriptors) {
  uv_work_t *job = new_request(UV_WORK);
  exhaust_descriptors(0);
  uv_async_t *async = start_async(loop, "a", NULL);
  run_for(loop, 1);
  assert_ok(uv_async_send(async));
  assert_ok(uv_queue_work(loop, job, nap, record_work));
  assert_ok(await(loop, job));
  assert_log(loop, "a");
  restore_descriptors();
}

TEST(loop_descriptors_are_closed_on_exec) {
  uv_loop_t other = {0};
  bool was_open[64];
  for (int fd = 0; fd < 64; fd++)
    was_open[fd] = fcntl(fd, F_GETFD) != -1;
  uv_stream_t *ends[2];
  assert_ok(uv_loop_init(&other));
  start_async(&other, "", NULL);
  tcp_pair(&other, ends);
  pipe_pair(&other, false, ends);
  for (int fd = 0; fd < 64; fd++)
    assert_true(was_open[fd] || fcntl(fd, F_GETFD) & FD_CLOEXEC);
  finish_loop(&other);
}

TEST_IN_CHILD(loop_that_first_sleeps_with_no_descriptor_left_still_hears_of_a_job) {
  uv_work_t *work = new_request(UV_WORK);
  exhaust_descriptors(0);
  assert_ok(uv_queue_work(loop, work, nap, record_work));
  assert_ok(await(loop, work));
  restore_descriptors();
}
