#include "observe/output.h"

static void wait_to_be_reported(UNUSED uv_timer_t *timer) {
  await_text(REPORTS, "is stalled");
}

TEST(a_stall_is_reported_while_it_lasts_and_when_it_ends) {
  char handle[40];
  observe(loop, (gyre_observe_options_t){.stall_ms = 5});
  uv_timer_t *timer = start_timer(loop, wait_to_be_reported, 0);
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
  stop_observing();
  const char *text = text_of(REPORTS);
  snprintf(handle, sizeof handle, ", timer 0x%llx\n", (unsigned long long)(uintptr_t)timer);
  assert_int_equal(count_in(text, "is stalled"), 1);
  assert_int_equal(count_in(text, "was stalled"), 1);
  assert_int_equal(count_in(text, "timers phase, timer callback "), 2);
  assert_int_equal(count_in(text, handle), 2);
}

TEST(waiting_is_no_stall) {
  observe(loop, (gyre_observe_options_t){.stall_ms = 1});
  start_timer(loop, do_nothing, 20)->timer_cb = NULL;
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
  stop_observing();
  assert_string_equal(text_of(REPORTS), "");
}

static void sleep_a_while(UNUSED uv_check_t *check) {
  uv_sleep(20);
  uv_check_stop(check);
}

static void work(UNUSED uv_work_t *req) {
}

/* In milliseconds, the time that follows a label. */
static double time_after(const char *text, const char *label) {
  char *unit;
  assert_has(text, label);
  double time = strtod(strstr(text, label) + strlen(label), &unit);
  return unit[1] == 'u' ? time / 1000 : unit[1] == 'm' ? time : time * 1000;
}

TEST(summary_puts_time_where_it_was_spent) {
  uv_check_t *check = NEW(uv_check_t);
  observe(loop, (gyre_observe_options_t){.summary = 1});
  assert_ok(uv_check_init(loop, check));
  assert_ok(uv_check_start(check, sleep_a_while));
  for (int i = 0; i < 3; i++)
    assert_ok(uv_queue_work(loop, NEW(uv_work_t), work, NULL));
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
  stop_observing();
  const char *text = text_of(REPORTS);
  assert_true(time_after(text, "\n  check ") >= 15);
  assert_true(time_after(strstr(text, "loop delay"), "p99") >= 15);
  assert_true(time_after(text, " callback\n") >= 15);
  assert_has(text, "over 3 jobs");
  assert_has(text, " 1  check: ");
}

static void never_runs(UNUSED gyre_task_t *task) {
}

TEST(only_what_keeps_a_loop_alive_is_listed) {
  struct sockaddr_in address;
  gyre_task_t *tasks = NEW_ARRAY(gyre_task_t, 9);
  for (int i = 0; i < 9; i++) {
    assert_ok(gyre_task_init(loop, &tasks[i]));
    assert_ok(gyre_set_timeout(&tasks[i], never_runs, 1000 + i * 4 % 7));
  }
  gyre_task_clear(&tasks[0]);
  gyre_task_unref(&tasks[1]);
  for (int i = 0; i < 5; i++)
    start_timer(loop, do_nothing, 5000);
  uv_unref(HANDLE(start_timer(loop, do_nothing, 5000)));
  uv_timer_stop(start_timer(loop, do_nothing, 5000));
  tcp_listener(loop, NULL, &address);
  const char *text = list_alive(loop);
  gyre_tasks_clear_all(loop);
  assert_has(text, "by 6 handles and 7 requests\n");
  assert_has(text, "  5 timer, started by ");
  assert_has(text, "due in 5000 ms\n      and 2 more\n");
  assert_has(text, "listening on 127.0.0.1 port ");
  assert_has(text, "  7 timeout, calls ");
  assert_int_equal(count_in(text, "not listed"), 0);
}

TEST(requests_are_listed) {
  uv_stream_t *ends[2];
  uv_buf_t buf = uv_buf_init("x", 1);
  tcp_pair(loop, ends);
  observe(loop, (gyre_observe_options_t){0});
  assert_ok(gyre_stream_gather_writes(ends[0], 1));
  assert_ok(uv_write(NEW(uv_write_t), ends[0], &buf, 1, NULL));
  assert_ok(uv_shutdown(NEW(uv_shutdown_t), ends[0], NULL));
  assert_ok(uv_fs_mkdir(loop, NEW(uv_fs_t), "a\n\xff\"", 0700, uv_fs_req_cleanup));
  const char *text = list_alive(loop);
  stop_observing();
  assert_has(text, "  1 write, started by ");
  assert_has(text, "  1 shutdown, started by ");
  assert_has(text, "  1 fs_mkdir, started by ");
  assert_has(text, ", on 'a??\"'\n");
}

/* The requests hold rubbish, which must not be taken for an origin. */
static const char *list_queued_writes(uv_stream_t *stream, int count) {
  uv_buf_t buf = uv_buf_init("x", 1);
  assert_ok(gyre_stream_gather_writes(stream, 1));
  for (int i = 0; i < count; i++) {
    uv_write_t *req = memset(NEW(uv_write_t), 0x5a, sizeof *req);
    assert_ok(uv_write(req, stream, &buf, 1, NULL));
  }
  return list_alive(stream->loop);
}

TEST(writes_behind_the_first_have_an_origin_once_observed) {
  uv_stream_t *ends[2];
  tcp_pair(loop, ends);
  const char *text = list_queued_writes(ends[0], 4);
  assert_has(text, "  1 write, started by ");
  assert_has(text, "  3 write\n");
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
  observe(loop, (gyre_observe_options_t){0});
  text = list_queued_writes(ends[0], 4);
  stop_observing();
  assert_int_equal(count_in(text, " write\n"), 0);
  assert_has(text, " write, started by ");
}

static void stop_once_listed(void *stop) {
  await_text(REPORTS, "1 async, started by ");
  uv_async_send(stop);
}

static void on_stop(uv_async_t *stop) {
  uv_close(HANDLE(stop), NULL);
}

TEST(a_sleeping_loop_says_why_it_is_alive) {
  uv_async_t *stop = NEW(uv_async_t);
  uv_thread_t reader;
  assert_ok(uv_async_init(loop, stop, on_stop));
  observe(loop, (gyre_observe_options_t){.why_alive_ms = 20});
  assert_ok(uv_thread_create(&reader, stop_once_listed, stop));
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
  assert_ok(uv_thread_join(&reader));
  stop_observing();
  assert_int_equal(count_in(text_of(REPORTS), "is kept alive by 1 handle and 0 requests"), 1);
}

TEST(a_loop_that_is_not_run_is_reported_and_lists_nothing_once_dead) {
  observe(loop, (gyre_observe_options_t){.why_alive_ms = 1});
  await_text(REPORTS, " has not been run yet\n");
  start_timer(loop, do_nothing, 0);
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
  stop_observing();
  assert_int_equal(count_in(text_of(REPORTS), "is kept alive"), 0);
}
