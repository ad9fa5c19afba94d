/* Timers on the real clock. fake_clock.c has them on a clock that jumps. */
#include "support/record.h"

TEST(timers_fire_by_deadline_then_in_the_order_started) {
  uv_timer_t *restarted = start_timer(loop, "e", NULL, 2, 0);
  start_timer(loop, "f", NULL, 3, 0);
  start_timer(loop, "c", NULL, 2, 0);
  start_timer(loop, "a", NULL, 0, 0);
  start_timer(loop, "d", NULL, 2, 0);
  start_timer(loop, "b", NULL, 1, 0);
  assert_ok(uv_timer_start(restarted, log_timer, 2, 0));
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_log(loop, "abcdef");
}

TEST(timer_is_never_early) {
  DIFFERS_FROM_LIBUV("it counts from the start of the current millisecond");
  for (uint64_t i = 0; i < 40; i++) {
    uint64_t start_ns = uv_hrtime() + i * 23000;
    while (uv_hrtime() < start_ns)
      continue;
    uv_update_time(loop);
    start_timer(loop, "t", NULL, 1, 0);
    while (uv_run(loop, i % 2 ? UV_RUN_NOWAIT : UV_RUN_ONCE))
      continue;
    assert_true(uv_hrtime() - start_ns >= NS_PER_MS);
    assert_log(loop, "t");
  }
}

TEST(timer_counts_from_the_loops_time) {
  uv_sleep(20);
  start_timer(loop, "t", NULL, 10, 0);
  assert_false(uv_run(loop, UV_RUN_NOWAIT));
  assert_log(loop, "t");
}

TEST(timer_takes_any_timeout) {
  const uint64_t timeouts_ms[] = {UINT64_MAX, UINT64_MAX - 1,           UINT64_MAX / NS_PER_MS + 1,
                                  INT64_MAX,  UINT32_MAX + UINT64_C(1), INT32_MAX + UINT64_C(1)};
  uv_run(loop, UV_RUN_NOWAIT);
  for (size_t i = 0; i < COUNT_OF(timeouts_ms); i++) {
    uv_timer_t *timer = start_timer(loop, "never", NULL, timeouts_ms[i], 0);
    uint64_t most_ms = UINT64_MAX - uv_now(loop);
    assert_int_equal(uv_timer_get_due_in(timer),
                     timeouts_ms[i] < most_ms ? timeouts_ms[i] : most_ms);
    assert_true(uv_run(loop, UV_RUN_NOWAIT));
    assert_true(uv_backend_timeout(loop) > INT32_MAX - 60000);
  }
  run_for(loop, 2);
  assert_log(loop, "");
}

TEST(timer_repeats_until_stopped) {
  uv_timer_t *timer = start_timer(loop, "t", NULL, 0, 1);
  RUN_UNTIL(loop, log_length(loop) == 3);
  assert_true(uv_is_active(HANDLE(timer)));
  /* The next run is scheduled already. */
  uv_timer_set_repeat(timer, 0);
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_log(loop, "tttt");
}

static void check_rescheduled(uv_timer_t *timer) {
  assert_int_equal(uv_is_active(HANDLE(timer)), uv_timer_get_repeat(timer) != 0);
  assert_int_equal(uv_timer_get_due_in(timer), uv_timer_get_repeat(timer));
  assert_ok(uv_timer_stop(timer));
  log_timer(timer);
}

TEST(timer_is_stopped_or_rescheduled_before_its_callback) {
  start_timer(loop, "a", check_rescheduled, 0, 0);
  start_timer(loop, "b", check_rescheduled, 0, 500);
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_log(loop, "ab");
}

TEST(timer_again_restarts_only_a_repeating_timer) {
  uv_timer_t *fresh = NEW(uv_timer_t);
  assert_ok(uv_timer_init(loop, fresh));
  assert_status(uv_timer_again(fresh), UV_EINVAL);
  assert_int_equal(uv_timer_get_due_in(fresh), 0);

  uv_timer_t *timer = start_timer(loop, "", NULL, 100, 0);
  assert_ok(uv_timer_again(timer));
  assert_int_equal(uv_timer_get_due_in(timer), 100);
  uv_timer_set_repeat(timer, 700);
  assert_ok(uv_timer_stop(timer));
  assert_ok(uv_timer_again(timer));
  assert_true(uv_is_active(HANDLE(timer)));
  assert_int_equal(uv_timer_get_due_in(timer), 700);
}

TEST(timer_start_that_fails_changes_nothing) {
  uv_timer_t *timer = start_timer(loop, "t", NULL, 1, 0);
  assert_status(uv_timer_start(timer, NULL, 1000, 1000), UV_EINVAL);
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_log(loop, "t");
  uv_close(HANDLE(timer), NULL);
  assert_status(uv_timer_start(timer, log_timer, 0, 0), UV_EINVAL);
}

static void restart_at_once(uv_timer_t *timer) {
  log_timer(timer);
  assert_ok(uv_timer_start(timer, restart_at_once, 0, 0));
}

TEST(timer_that_restarts_at_once_lets_the_loop_turn) {
  start_timer(loop, "t", restart_at_once, 0, 0);
  start_check(loop, "c", NULL);
  for (int i = 0; i < 3; i++)
    uv_run(loop, UV_RUN_ONCE);
  assert_log(loop, "ctctct");
}

static void disturb_others(uv_timer_t *timer) {
  uv_timer_t **others = timer->data;
  assert_ok(uv_timer_stop(others[0]));
  uv_close(HANDLE(others[1]), NULL);
  assert_ok(uv_timer_start(others[2], log_timer, HOUR_MS, 0));
}

TEST(due_timer_can_be_stopped_closed_or_postponed_by_an_earlier_one) {
  const char *names[] = {"stopped", "closed", "postponed", "left"};
  uv_timer_t *others[COUNT_OF(names)];
  start_timer(loop, "", disturb_others, 0, 0)->data = (void *)others;
  for (size_t i = 0; i < COUNT_OF(names); i++)
    others[i] = start_timer(loop, names[i], NULL, 0, 0);
  uv_run(loop, UV_RUN_NOWAIT);
  assert_log(loop, "left");
}

/* Node reads this private field. */
TEST(timer_timeout_field_is_the_deadline) {
  assert_int_equal(start_timer(loop, "", NULL, 1234, 0)->timeout, uv_now(loop) + 1234);
}
