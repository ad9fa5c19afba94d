/* Signal handles. Each test has a process to itself, as dispositions are global. */
#include "support/shortage.h"

#include <errno.h>
#include <stdatomic.h>
#include <unistd.h>

struct watcher {
  uv_signal_t handle;
  int calls;
  int last;
};

static void count_call(uv_signal_t *handle, int signum) {
  struct watcher *watcher = (struct watcher *)handle;
  watcher->calls++;
  watcher->last = signum;
}

static struct watcher *new_watcher(uv_loop_t *loop) {
  struct watcher *watcher = NEW(struct watcher);
  assert_ok(uv_signal_init(loop, &watcher->handle));
  return watcher;
}

static struct watcher *watch(uv_loop_t *loop, uv_signal_cb callback, int signum) {
  struct watcher *watcher = new_watcher(loop);
  assert_ok(uv_signal_start(&watcher->handle, callback, signum));
  return watcher;
}

static struct sigaction disposition(int signum) {
  struct sigaction action;
  assert_ok(sigaction(signum, NULL, &action));
  return action;
}

TEST_IN_CHILD(every_watcher_gets_every_repeat) {
  struct watcher *first = watch(loop, count_call, SIGUSR1);
  struct watcher *second = watch(loop, count_call, SIGUSR1);
  struct watcher *other = watch(loop, count_call, SIGUSR2);
  for (int i = 0; i < 100; i++)
    raise(SIGUSR1);
  assert_int_equal(first->calls, 0);
  RUN_UNTIL(loop, first->calls == 100 && second->calls == 100);
  assert_int_equal(first->last, SIGUSR1);
  assert_int_equal(other->calls, 0);
}

TEST_IN_CHILD(burst_is_not_cut_short) {
  DIFFERS_FROM_LIBUV("it drops what its pipe can't hold");
  struct watcher *watcher = watch(loop, count_call, SIGUSR1);
  for (int i = 0; i < 5000; i++)
    raise(SIGUSR1);
  uv_run(loop, UV_RUN_NOWAIT);
  assert_int_equal(watcher->calls, 5000);
}

TEST_IN_CHILD(refused_signal_leaves_the_handle_watching) {
  DIFFERS_FROM_LIBUV("it stops the handle first");
  static const int refused[] = {0, -1, SIGKILL, SIGSTOP, 128, 100000};
  struct watcher *watcher = watch(loop, count_call, SIGUSR1);
  for (size_t i = 0; i < COUNT_OF(refused); i++)
    assert_status(uv_signal_start(&watcher->handle, NULL, refused[i]), UV_EINVAL);
  raise(SIGUSR1);
  RUN_UNTIL(loop, watcher->calls == 1);
}

TEST_IN_CHILD(restart_moves_to_the_new_signal) {
  struct watcher *watcher = watch(loop, count_call, SIGUSR1);
  raise(SIGUSR1);
  assert_ok(uv_signal_start(&watcher->handle, count_call, SIGUSR2));
  assert_true(disposition(SIGUSR1).sa_handler == SIG_DFL);
  raise(SIGUSR2);
  RUN_UNTIL(loop, watcher->calls);
  assert_true(watcher->calls == 1 && watcher->last == SIGUSR2);
}

static void close_both(uv_signal_t *handle, int signum) {
  count_call(handle, signum);
  uv_close(HANDLE(handle), NULL);
  uv_close(handle->data, NULL);
}

TEST_IN_CHILD(closing_in_a_callback_drops_what_is_pending) {
  struct watcher *first = watch(loop, close_both, SIGUSR1);
  struct watcher *second = watch(loop, close_both, SIGUSR1);
  first->handle.data = second;
  second->handle.data = first;
  raise(SIGUSR1);
  raise(SIGUSR1);
  assert_int_equal(uv_run(loop, UV_RUN_DEFAULT), 0);
  assert_int_equal(first->calls + second->calls, 1);
}

static volatile sig_atomic_t own_handler_calls;

static void own_handler(UNUSED int signum, UNUSED siginfo_t *info, UNUSED void *context) {
  own_handler_calls++;
}

static void install_own_handler(int signum) {
  struct sigaction action = {.sa_sigaction = own_handler, .sa_flags = SA_SIGINFO | SA_ONSTACK};
  sigaddset(&action.sa_mask, SIGHUP);
  assert_ok(sigaction(signum, &action, NULL));
}

TEST_IN_CHILD(last_stop_puts_back_the_handler_with_its_flags_and_mask) {
  DIFFERS_FROM_LIBUV("it sets SIG_DFL");
  install_own_handler(SIGUSR1);
  struct sigaction before = disposition(SIGUSR1);
  struct watcher *first = watch(loop, count_call, SIGUSR1);
  struct watcher *second = watch(loop, count_call, SIGUSR1);
  assert_ok(uv_signal_stop(&first->handle));
  raise(SIGUSR1);
  RUN_UNTIL(loop, second->calls == 1);
  uv_close(HANDLE(second), NULL);

  struct sigaction after = disposition(SIGUSR1);
  assert_int_equal(after.sa_flags, before.sa_flags);
  assert_true(sigismember(&after.sa_mask, SIGHUP) && !sigismember(&after.sa_mask, SIGINT));
  raise(SIGUSR1);
  assert_int_equal(own_handler_calls, 1);
}

TEST_IN_CHILD(handler_installed_over_ours_stays) {
  DIFFERS_FROM_LIBUV("it sets SIG_DFL");
  struct watcher *watcher = watch(loop, count_call, SIGUSR1);
  install_own_handler(SIGUSR1);
  assert_ok(uv_signal_stop(&watcher->handle));
  assert_true(disposition(SIGUSR1).sa_sigaction == own_handler);
}

TEST_IN_CHILD(one_shot_fires_once_beside_a_lasting_watcher) {
  struct watcher *once = new_watcher(loop);
  assert_ok(uv_signal_start_oneshot(&once->handle, count_call, SIGUSR1));
  struct watcher *lasting = watch(loop, count_call, SIGUSR1);
  raise(SIGUSR1);
  raise(SIGUSR1);
  RUN_UNTIL(loop, lasting->calls == 2);
  assert_int_equal(once->calls, 1);
  assert_false(uv_is_active(HANDLE(once)));
}

CHILD(raise_twice_at_a_one_shot) {
  assert_ok(uv_signal_start_oneshot(&new_watcher(loop)->handle, count_call, SIGTERM));
  raise(SIGTERM);
  assert_ok(mkdir("survived", 0700));
  raise(SIGTERM);
}

TEST(second_signal_after_a_one_shot_needs_no_loop_to_kill) {
  assert_int_equal(RUN_CHILD(raise_twice_at_a_one_shot), 128 + SIGTERM);
  assert_ok(rmdir("survived"));
}

TEST_IN_CHILD(one_shot_never_makes_an_ignored_signal_fatal) {
  DIFFERS_FROM_LIBUV("it sets SIG_DFL");
  struct watcher *watcher = new_watcher(loop);
  signal(SIGUSR1, SIG_IGN);
  assert_ok(uv_signal_start_oneshot(&watcher->handle, count_call, SIGUSR1));
  raise(SIGUSR1);
  raise(SIGUSR1);
  assert_int_equal(uv_run(loop, UV_RUN_DEFAULT), 0);
  assert_int_equal(watcher->calls, 1);
  assert_true(disposition(SIGUSR1).sa_handler == SIG_IGN);
}

static void arm_again(uv_signal_t *handle, int signum) {
  count_call(handle, signum);
  assert_ok(uv_signal_start_oneshot(handle, arm_again, signum));
}

TEST_IN_CHILD(one_shot_can_be_started_again_in_its_callback) {
  DIFFERS_FROM_LIBUV("it stops the handle after the callback");
  struct watcher *watcher = new_watcher(loop);
  assert_ok(uv_signal_start_oneshot(&watcher->handle, arm_again, SIGUSR1));
  for (int round = 1; round <= 3; round++) {
    raise(SIGUSR1);
    RUN_UNTIL(loop, watcher->calls == round);
  }
  assert_ok(uv_signal_stop(&watcher->handle));
  assert_true(disposition(SIGUSR1).sa_handler == SIG_DFL);
}

static atomic_bool finished;
static atomic_int failures;

static void keep_raising(UNUSED void *arg) {
  while (!finished)
    raise(SIGUSR1);
}

static void close_self(uv_signal_t *handle, UNUSED int signum) {
  uv_close(HANDLE(handle), NULL);
}

/* Loops and handles are freed at once, so a sanitizer sees a handler that touches one late. */
static void come_and_go(UNUSED void *arg) {
  for (int round = 0; round < 40; round++) {
    uv_loop_t *loop = calloc(1, sizeof *loop);
    uv_signal_t *handle = calloc(1, sizeof *handle);
    if (uv_loop_init(loop) || uv_signal_init(loop, handle) ||
        uv_signal_start(handle, close_self, SIGUSR1))
      abort();
    if (round % 2)
      uv_close(HANDLE(handle), NULL);
    failures += uv_run(loop, UV_RUN_DEFAULT) || uv_loop_close(loop);
    free(handle);
    free(loop);
  }
}

TEST_IN_CHILD(loops_come_and_go_under_a_storm_of_signals) {
  uv_thread_t storm;
  uv_thread_t threads[3];
  watch(loop, count_call, SIGUSR1);
  assert_ok(uv_thread_create(&storm, keep_raising, NULL));
  for (size_t i = 0; i < COUNT_OF(threads); i++)
    assert_ok(uv_thread_create(&threads[i], come_and_go, NULL));
  for (size_t i = 0; i < COUNT_OF(threads); i++)
    assert_ok(uv_thread_join(&threads[i]));
  finished = true;
  assert_ok(uv_thread_join(&storm));
  assert_int_equal(failures, 0);
}

static void keep_restarting(void *handle) {
  while (!finished) {
    failures += uv_signal_start(handle, count_call, SIGUSR2) || uv_signal_stop(handle);
    raise(SIGUSR1);
  }
}

static void check_in_fork(uv_loop_t *loop, struct watcher *watcher) {
  assert_ok(uv_loop_fork(loop));
  uv_run(loop, UV_RUN_NOWAIT);
  assert_int_equal(watcher->calls, 0);
  raise(SIGUSR1);
  RUN_UNTIL(loop, watcher->calls == 1);
  assert_ok(uv_signal_stop(&watcher->handle));
  _exit(0);
}

TEST_IN_CHILD(fork_inherits_watchers_but_no_signal_and_no_lock) {
  DIFFERS_FROM_LIBUV("its registry can be forked half changed");
  uv_thread_t thread;
  uv_loop_t *other = NEW(uv_loop_t);
  struct watcher *watcher = watch(loop, count_call, SIGUSR1);
  raise(SIGUSR1);
  assert_ok(uv_loop_init(other));
  assert_ok(uv_thread_create(&thread, keep_restarting, new_watcher(other)));
  for (int round = 0; round < 10; round++) {
    pid_t copy = fork();
    if (copy == 0)
      check_in_fork(loop, watcher);
    await_success(copy);
  }
  finished = true;
  assert_ok(uv_thread_join(&thread));
  finish_loop(other);
  RUN_UNTIL(loop, watcher->calls > 0);
  assert_int_equal(failures, 0);
}
