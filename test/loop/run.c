/* uv_run: its phases and modes, and what keeps it going. */
#include "support/record.h"

static void close_another(uv_check_t *check) {
  log_handle(HANDLE(check));
  uv_close(HANDLE(start_timer(check->loop, "close ", NULL, HOUR_MS, 0)), log_handle);
  uv_stop(check->loop);
}

static void start_every_phase(uv_loop_t *loop) {
  start_check(loop, "check ", close_another);
  start_timer(loop, "timer ", NULL, 0, 0);
  assert_ok(uv_async_send(start_async(loop, "poll ", NULL)));
  start_prepare(loop, "prepare ", NULL);
  start_idle(loop, "idle ", NULL);
}

TEST(run_once_takes_the_phases_in_order) {
  start_every_phase(loop);
  assert_true(uv_run(loop, UV_RUN_ONCE));
  assert_log(loop, "idle prepare poll check close timer ");
}

TEST(run_nowait_takes_the_phases_in_order) {
  start_every_phase(loop);
  assert_true(uv_run(loop, UV_RUN_NOWAIT));
  assert_log(loop, "idle prepare poll check close timer ");
}

TEST(run_default_starts_with_timers) {
  start_every_phase(loop);
  assert_true(uv_run(loop, UV_RUN_DEFAULT));
  assert_log(loop, "timer idle prepare poll check close ");
}

static void log_written(uv_write_t *request, UNUSED int status) {
  log_text(request->handle->loop, "pending ");
}

TEST(run_reports_finished_writes_before_idle_handles) {
  uv_stream_t *ends[2];
  uv_buf_t buffer = uv_buf_init("x", 1);
  tcp_pair(loop, ends);
  start_idle(loop, "idle ", NULL);
  assert_ok(uv_write(NEW(uv_write_t), ends[0], &buffer, 1, log_written));
  uv_run(loop, UV_RUN_NOWAIT);
  assert_log(loop, "pending idle ");
}

TEST(run_returns_at_once_with_nothing_to_do) {
  assert_false(uv_loop_alive(loop));
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_false(uv_run(loop, UV_RUN_ONCE));
  assert_false(uv_run(loop, UV_RUN_NOWAIT));
}

TEST(run_once_waits_for_the_next_timer) {
  DIFFERS_FROM_LIBUV("now and then it returns before the timer is due");
  /* On either side of a timing wheel's first level. */
  const uint64_t timeouts_ms[] = {1, 3, 70};
  for (size_t i = 0; i < COUNT_OF(timeouts_ms); i++) {
    start_timer(loop, "t", NULL, timeouts_ms[i], 0);
    assert_false(uv_run(loop, UV_RUN_ONCE));
    assert_log(loop, "t");
  }
}

TEST(run_nowait_does_not_wait) {
  start_timer(loop, "t", NULL, HOUR_MS, 0);
  assert_true(uv_run(loop, UV_RUN_NOWAIT));
  assert_log(loop, "");
}

TEST(run_does_not_wait_while_other_work_is_ready) {
  start_timer(loop, "t", NULL, HOUR_MS, 0);
  uv_idle_t *idle = start_idle(loop, "i", NULL);
  assert_true(uv_run(loop, UV_RUN_ONCE));
  uv_close(HANDLE(idle), log_handle);
  assert_true(uv_run(loop, UV_RUN_ONCE));
  assert_log(loop, "ii");
}

static void start_timer_now(uv_prepare_t *prepare) {
  start_timer(prepare->loop, "t", NULL, 1, 0);
}

TEST(run_heeds_a_timer_started_just_before_the_wait) {
  start_prepare(loop, "", start_timer_now);
  RUN_UNTIL(loop, log_length(loop) > 0);
}

static void stop_self(uv_prepare_t *prepare) {
  assert_ok(uv_prepare_stop(prepare));
}

TEST(run_does_not_wait_once_the_last_handle_has_stopped) {
  uv_unref(HANDLE(start_async(loop, "", NULL)));
  start_prepare(loop, "", stop_self);
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
}

TEST(stop_outside_run_ends_only_the_next_run) {
  uv_timer_t *timer = start_timer(loop, "t", NULL, HOUR_MS, 0);
  uv_stop(loop);
  assert_true(uv_run(loop, UV_RUN_DEFAULT));
  assert_ok(uv_timer_start(timer, log_timer, 1, 0));
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_log(loop, "t");
}

static void stop_loop(uv_prepare_t *prepare) {
  uv_stop(prepare->loop);
}

TEST(stop_finishes_the_iteration_without_waiting) {
  start_prepare(loop, "", stop_loop);
  start_check(loop, "check", NULL);
  assert_true(uv_run(loop, UV_RUN_DEFAULT));
  assert_log(loop, "check");
}

TEST(ref_and_unref_are_not_counted) {
  uv_handle_t *timer = HANDLE(start_timer(loop, "", NULL, HOUR_MS, 0));
  uv_ref(timer);
  uv_unref(timer);
  assert_false(uv_has_ref(timer));
  assert_true(uv_is_active(timer));
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  uv_unref(timer);
  uv_ref(timer);
  assert_true(uv_has_ref(timer));
  assert_true(uv_loop_alive(loop));
  assert_ok(uv_timer_stop((uv_timer_t *)timer));
  assert_false(uv_loop_alive(loop));
}

TEST(unreferenced_handles_run_while_the_loop_lives) {
  uv_unref(HANDLE(start_timer(loop, "a", NULL, 1, 0)));
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_log(loop, "");
  start_timer(loop, "b", NULL, 2, 0);
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_log(loop, "ab");
}

TEST(closing_handle_keeps_the_loop_alive_whatever_its_reference) {
  uv_handle_t *timer = HANDLE(start_timer(loop, "closed", NULL, HOUR_MS, 0));
  uv_close(timer, log_handle);
  uv_unref(timer);
  assert_true(uv_loop_alive(loop));
  uv_ref(timer);
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_log(loop, "closed");
}

TEST(active_handles_field_decides_liveness) {
  uv_timer_t *timer = start_timer(loop, "", NULL, HOUR_MS, 0);
  assert_int_equal(loop->active_handles, 1);
  uv_unref(HANDLE(timer));
  assert_int_equal(loop->active_handles, 0);
  loop->active_handles = 1;
  assert_true(uv_run(loop, UV_RUN_NOWAIT));
  loop->active_handles = 0;
  assert_false(uv_loop_alive(loop));
}

TEST(backend_timeout_follows_the_work) {
  assert_status(uv_backend_timeout(loop), 0);
  start_async(loop, "", NULL);
  uv_run(loop, UV_RUN_NOWAIT);
  assert_status(uv_backend_timeout(loop), -1);
  start_timer(loop, "", NULL, HOUR_MS, 0);
  assert_status(uv_backend_timeout(loop), HOUR_MS);
  uv_idle_t *idle = start_idle(loop, "", NULL);
  assert_status(uv_backend_timeout(loop), 0);
  assert_ok(uv_idle_stop(idle));
  uv_stop(loop);
  assert_status(uv_backend_timeout(loop), 0);
}

TEST(now_moves_only_when_updated) {
  uint64_t before_ms = uv_now(loop);
  uv_sleep(5);
  assert_int_equal(uv_now(loop), before_ms);
  uv_update_time(loop);
  assert_in_range(uv_now(loop), before_ms + 3, uv_hrtime() / NS_PER_MS);
}

TEST(metrics_count_iterations_and_events) {
  uv_metrics_t metrics;
  uv_async_t *async = start_async(loop, "a", NULL);
  assert_ok(uv_loop_configure(loop, UV_METRICS_IDLE_TIME));
  for (int i = 0; i < 3; i++) {
    assert_ok(uv_async_send(async));
    uv_run(loop, UV_RUN_ONCE);
  }
  assert_ok(uv_metrics_info(loop, &metrics));
  assert_int_equal(metrics.loop_count, 3);
  assert_int_equal(metrics.events, 3);
  assert_int_equal(metrics.events_waiting, 3);
}

static void work_a_while(UNUSED uv_timer_t *timer) {
  uv_sleep(10);
}

TEST(idle_time_counts_waiting_and_not_callbacks) {
  run_for(loop, 2);
  assert_int_equal(uv_metrics_idle_time(loop), 0);
  assert_ok(uv_loop_configure(loop, UV_METRICS_IDLE_TIME));
  uint64_t start_ns = uv_hrtime();
  start_timer(loop, "", work_a_while, 0, 0);
  do
    run_for(loop, 15);
  while (uv_metrics_idle_time(loop) == 0);
  assert_true(uv_metrics_idle_time(loop) < uv_hrtime() - start_ns - 8 * NS_PER_MS);
}

TEST(configure_refuses_an_unknown_option) {
  assert_status(uv_loop_configure(loop, (uv_loop_option)3), UV_ENOSYS);
}

TEST(loop_that_cannot_close_stays_usable) {
  start_timer(loop, "t", NULL, 1, 0);
  assert_status(uv_loop_close(loop), UV_EBUSY);
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_log(loop, "t");
  assert_status(uv_loop_close(loop), UV_EBUSY);
}

TEST(default_loop_is_one_loop_and_can_be_made_again) {
  for (int i = 0; i < 2; i++) {
    uv_loop_t *shared = uv_default_loop();
    assert_ptr_equal(shared, uv_default_loop());
    run_for(shared, 1);
    finish_loop(shared);
  }
}

static void run_loop(void *loop) {
  uv_run(loop, UV_RUN_DEFAULT);
}

TEST(loop_runs_on_a_thread_that_did_not_make_it) {
  uv_thread_t thread;
  start_timer(loop, "t", NULL, 1, 0);
  assert_ok(uv_thread_create(&thread, run_loop, loop));
  assert_ok(uv_thread_join(&thread));
  assert_log(loop, "t");
}
