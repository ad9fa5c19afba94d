/* Names, where the program's file has a symbol table. */
#include "observe/output.h"

static void on_timer(uv_timer_t *timer) __asm__("caf\xc3\xa9\xff");

static void on_timer(uv_timer_t *timer) {
  uv_timer_stop(timer);
}

TEST(static_functions_are_named_and_stay_text) {
  observe(loop, (gyre_observe_options_t){.trace_path = TRACE});
  start_timer(loop, on_timer, 0);
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
  stop_observing();
  assert_has(text_of(TRACE), "\"name\":\"timer: caf\xc3\xa9?\"");
}

static void on_idle(UNUSED uv_idle_t *idle) {
}
static void on_signal(UNUSED uv_signal_t *handle, UNUSED int number) {
}
static void work(UNUSED uv_work_t *req) {
}

static void on_task(UNUSED gyre_task_t *task) {
}

static void on_found(UNUSED uv_getaddrinfo_t *req, UNUSED int status, struct addrinfo *found) {
  uv_freeaddrinfo(found);
}

TEST(origins_are_the_callers_of_the_api) {
  uv_stream_t *ends[2];
  uv_buf_t buf = uv_buf_init("x", 1);
  uv_timer_t *timer = NEW(uv_timer_t);
  uv_idle_t *idle = NEW(uv_idle_t);
  uv_signal_t *handle = NEW(uv_signal_t);
  gyre_task_t *tasks = NEW_ARRAY(gyre_task_t, 3);
  tcp_pair(loop, ends);
  observe(loop, (gyre_observe_options_t){0});
  assert_ok(uv_timer_init(loop, timer) | uv_idle_init(loop, idle) | uv_signal_init(loop, handle));
  assert_ok(uv_timer_start(timer, do_nothing, 1000, 0));
  assert_ok(uv_idle_start(idle, on_idle));
  assert_ok(uv_signal_start(handle, on_signal, SIGUSR1));
  assert_ok(uv_async_init(loop, NEW(uv_async_t), NULL));
  assert_ok(gyre_stream_gather_writes(ends[0], 1));
  assert_ok(uv_write(NEW(uv_write_t), ends[0], &buf, 1, NULL));
  assert_ok(uv_queue_work(loop, NEW(uv_work_t), work, NULL));
  assert_ok(uv_fs_chmod(loop, NEW(uv_fs_t), ".", 0700, uv_fs_req_cleanup));
  assert_ok(uv_getaddrinfo(loop, NEW(uv_getaddrinfo_t), on_found, NULL, "http", NULL));
  for (int i = 0; i < 3; i++)
    assert_ok(gyre_task_init(loop, &tasks[i]));
  assert_ok(gyre_set_immediate(&tasks[0], on_task));
  assert_ok(gyre_set_timeout(&tasks[1], on_task, 1000));
  assert_ok(gyre_set_interval(&tasks[2], on_task, 2000));
  const char *alive = list_alive(loop);
  gyre_tasks_clear_all(loop);
  stop_observing();
  assert_int_equal(count_in(alive, "started by body_origins_are_the_callers"), 11);
  assert_int_equal(count_in(alive, "), calls on_task\n"), 3);
  assert_has(alive, " ms, then every 2000 ms\n");
  assert_has(alive, "), calls on_idle\n");
}

static __attribute__((noinline)) void set_anew(gyre_task_t *pending, gyre_task_t *finished) {
  assert_ok(gyre_set_interval(pending, on_task, 1000));
  assert_ok(gyre_task_refresh(finished));
}

TEST(task_names_who_set_it_last) {
  gyre_task_t *tasks = NEW_ARRAY(gyre_task_t, 2);
  assert_ok(gyre_loop_observe(loop));
  assert_ok(gyre_task_init(loop, &tasks[0]) | gyre_task_init(loop, &tasks[1]));
  assert_ok(gyre_set_timeout(&tasks[1], on_task, 1));
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
  assert_ok(gyre_set_immediate(&tasks[0], on_task));
  set_anew(&tasks[0], &tasks[1]);
  assert_status(gyre_set_immediate(&tasks[0], NULL), UV_EINVAL);
  const char *alive = list_alive(loop);
  gyre_tasks_clear_all(loop);
  assert_has(alive, "1 interval, started by set_anew");
  assert_has(alive, "1 timeout, started by set_anew");
}

static void start_tracing(gyre_task_t *task) {
  observe(task->loop, (gyre_observe_options_t){.trace_path = TRACE});
}

TEST(timeout_that_starts_a_trace_has_the_next_one_in_it) {
  gyre_task_t *tasks = NEW_ARRAY(gyre_task_t, 2);
  assert_ok(gyre_task_init(loop, &tasks[0]) | gyre_task_init(loop, &tasks[1]));
  assert_ok(gyre_set_timeout(&tasks[0], start_tracing, 1));
  assert_ok(gyre_set_timeout(&tasks[1], on_task, 1));
  uv_sleep(3);
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
  stop_observing();
  assert_int_equal(count_in(text_of(TRACE), "\"name\":\"timeout: on_task\""), 1);
}

static void on_polled(UNUSED uv_fs_poll_t *handle, UNUSED int status,
                      UNUSED const uv_stat_t *before, UNUSED const uv_stat_t *now) {
}

TEST(polled_file_names_its_callback) {
  uv_fs_poll_t *handle = NEW(uv_fs_poll_t);
  assert_ok(uv_fs_poll_init(loop, handle));
  assert_ok(uv_fs_poll_start(handle, on_polled, ".", 1000));
  assert_has(list_alive(loop), "calls on_polled\n");
}

static __attribute__((noinline)) void start_again(uv_timer_t *timer) {
  assert_ok(uv_timer_stop(timer));
  assert_ok(uv_timer_start(timer, do_nothing, 1000, 0));
}

TEST(timer_names_its_last_start_only_if_observed) {
  uv_timer_t *timers = NEW_ARRAY(uv_timer_t, 2);
  for (int i = 0; i < 2; i++) {
    assert_ok(uv_timer_init(loop, &timers[i]));
    assert_ok(uv_timer_start(&timers[i], do_nothing, 1000, 0));
    start_again(&timers[i]);
    assert_ok(gyre_loop_observe(loop));
  }
  const char *alive = list_alive(loop);
  assert_has(alive, "1 timer, started by body_timer_names_its_last_start");
  assert_has(alive, "1 timer, started by start_again");
}
