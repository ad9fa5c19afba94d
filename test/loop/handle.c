/* What all handles share, and the idle, prepare and check handles. */
#include "support/record.h"

#include <stdio.h>

TEST(init_leaves_data_alone) {
  union uv_any_handle *handles = NEW_ARRAY(union uv_any_handle, 8);
  uv_loop_t other = {.data = handles};
  for (int i = 0; i < 8; i++) {
    memset(&handles[i], 0xa5, sizeof handles[i]);
    handles[i].handle.data = &handles[i];
  }
  assert_ok(uv_timer_init(loop, &handles[0].timer));
  assert_ok(uv_idle_init(loop, &handles[1].idle));
  assert_ok(uv_prepare_init(loop, &handles[2].prepare));
  assert_ok(uv_check_init(loop, &handles[3].check));
  assert_ok(uv_tcp_init(loop, &handles[4].tcp));
  assert_ok(uv_pipe_init(loop, &handles[5].pipe, 0));
  assert_ok(uv_udp_init(loop, &handles[6].udp));
  assert_ok(uv_async_init(loop, &handles[7].async, NULL));
  for (int i = 0; i < 8; i++) {
    uv_handle_t *handle = &handles[i].handle;
    uv_os_fd_t fd;
    assert_ptr_equal(uv_handle_get_data(handle), handle);
    assert_ptr_equal(uv_handle_get_loop(handle), loop);
    assert_true(uv_has_ref(handle));
    assert_false(uv_is_closing(handle));
    assert_int_equal(uv_is_active(handle), handle->type == UV_ASYNC);
    assert_status(uv_fileno(handle, &fd), i >= 4 && i < 7 ? UV_EBADF : UV_EINVAL);
  }
  assert_ok(uv_loop_init(&other));
  assert_ptr_equal(uv_loop_get_data(&other), handles);
  assert_ok(uv_loop_close(&other));
}

TEST(close_callbacks_run_last_closed_first) {
  uv_handle_t *first = HANDLE(start_timer(loop, "a", NULL, 0, 0));
  uv_close(first, log_handle);
  uv_close(HANDLE(start_idle(loop, "b", NULL)), log_handle);
  uv_close(HANDLE(start_async(loop, "c", NULL)), log_handle);
  assert_true(uv_is_closing(first));
  assert_false(uv_is_active(first));
  assert_true(first->close_cb == log_handle);
  assert_log(loop, "");
  assert_false(uv_run(loop, UV_RUN_ONCE));
  assert_log(loop, "cba");
  assert_true(uv_is_closing(first));
}

TEST(second_close_is_ignored) {
  DIFFERS_FROM_LIBUV("the close callback can run without end");
  uv_handle_t *idle = HANDLE(start_idle(loop, "i", NULL));
  uv_close(idle, log_handle);
  uv_close(idle, NULL);
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_log(loop, "i");
}

static void close_one_more(uv_handle_t *handle) {
  log_handle(handle);
  uv_close(HANDLE(start_idle(handle->loop, "second", NULL)), log_handle);
}

TEST(close_from_a_close_callback_waits_for_the_next_iteration) {
  uv_close(HANDLE(start_idle(loop, "first", NULL)), close_one_more);
  assert_true(uv_run(loop, UV_RUN_ONCE));
  assert_log(loop, "first");
  assert_false(uv_run(loop, UV_RUN_ONCE));
  assert_log(loop, "second");
}

static void reuse_as_timer(uv_handle_t *handle) {
  uv_loop_t *loop = handle->loop;
  uv_timer_t *timer = (uv_timer_t *)handle;
  memset(timer, 0xa5, sizeof *timer);
  timer->data = "t";
  assert_ok(uv_timer_init(loop, timer));
  assert_ok(uv_timer_start(timer, log_timer, 0, 0));
}

TEST(close_callback_owns_the_memory) {
  for (int i = 0; i < 3; i++)
    uv_close(HANDLE(new_tcp(loop)), reuse_as_timer);
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_log(loop, "ttt");
}

static void log_visit(uv_handle_t *handle, UNUSED void *unused) {
  log_handle(handle);
}

TEST(walk_shows_the_users_handles_oldest_first) {
  assert_ok(uv_queue_work(loop, NEW(uv_work_t), empty_job, NULL));
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_ok(uv_timer_stop(start_timer(loop, "a", NULL, 0, 0)));
  uv_close(HANDLE(start_idle(loop, "b", NULL)), NULL);
  uv_unref(HANDLE(start_async(loop, "c", NULL)));
  uv_walk(loop, log_visit, NULL);
  assert_log(loop, "abc");
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  uv_walk(loop, log_visit, NULL);
  assert_log(loop, "ac");
}

static void replace_visited(uv_handle_t *handle, UNUSED void *unused) {
  log_handle(handle);
  uv_close(handle, NULL);
  start_check(handle->loop, "new", NULL);
}

TEST(walk_skips_handles_made_during_it) {
  start_check(loop, "a", NULL);
  start_check(loop, "b", NULL);
  uv_walk(loop, replace_visited, NULL);
  assert_log(loop, "ab");
}

static const char *printed_by(void (*print)(uv_loop_t *, FILE *), uv_loop_t *loop) {
  enum { ROOM = 1024 };
  char *text = fixture_alloc(ROOM);
  FILE *file = fopen("handles", "w+");
  assert_non_null(file);
  print(loop, file);
  assert_ok(fseek(file, 0, SEEK_SET));
  assert_true(fread(text, 1, ROOM - 1, file) > 0);
  assert_ok(fclose(file));
  return text;
}

TEST(printed_handles_show_flags_and_types) {
  start_timer(loop, "", NULL, 1, 0);
  uv_unref(HANDLE(new_tcp(loop)));
  const char *active = printed_by(uv_print_active_handles, loop);
  assert_non_null(strstr(active, "[RA-] timer"));
  assert_null(strstr(active, "tcp"));
  assert_non_null(strstr(printed_by(uv_print_all_handles, loop), "[---] tcp"));
}

TEST(phase_handles_run_once_an_iteration_newest_first) {
  start_idle(loop, "a", NULL);
  start_idle(loop, "b", NULL);
  start_prepare(loop, "c", NULL);
  start_prepare(loop, "d", NULL);
  start_check(loop, "e", NULL);
  start_check(loop, "f", NULL);
  uv_run(loop, UV_RUN_NOWAIT);
  uv_run(loop, UV_RUN_NOWAIT);
  assert_log(loop, "badcfebadcfe");
}

static void restart_self(uv_idle_t *idle) {
  log_handle(HANDLE(idle));
  assert_ok(uv_idle_stop(idle));
  assert_ok(uv_idle_start(idle, restart_self));
}

TEST(phase_handle_restarted_in_its_callback_waits_for_the_next_iteration) {
  start_idle(loop, "i", restart_self);
  uv_run(loop, UV_RUN_NOWAIT);
  assert_log(loop, "i");
}

static void stop_other(uv_check_t *check) {
  assert_ok(uv_check_stop(check->data));
}

TEST(phase_handle_stopped_by_an_earlier_one_is_skipped) {
  start_check(loop, "a", NULL);
  uv_check_t *stopped = start_check(loop, "b", NULL);
  start_check(loop, "", stop_other)->data = stopped;
  uv_run(loop, UV_RUN_NOWAIT);
  assert_log(loop, "a");
}

TEST(phase_handle_needs_a_callback_and_keeps_its_first) {
  uv_check_t *check = start_check(loop, "c", NULL);
  assert_ok(uv_check_start(check, stop_other));
  uv_run(loop, UV_RUN_NOWAIT);
  assert_log(loop, "c");
  assert_ok(uv_check_stop(check));
  assert_ok(uv_check_stop(check));
  assert_status(uv_check_start(check, NULL), UV_EINVAL);
  assert_false(uv_loop_alive(loop));
}

TEST(closing_phase_handle_cannot_be_started) {
  DIFFERS_FROM_LIBUV("it starts the handle, and calls it after it was freed");
  uv_idle_t *idle = start_idle(loop, "i", NULL);
  uv_close(HANDLE(idle), NULL);
  assert_status(uv_idle_start(idle, restart_self), UV_EINVAL);
  assert_false(uv_run(loop, UV_RUN_ONCE));
}

TEST(accessors_tell_what_bindings_cannot_read) {
  uv_timer_t *timer = start_timer(loop, "timer", NULL, 1000, 0);
  uv_req_t request = {.type = UV_WRITE};
  int data;
  uv_handle_set_data(HANDLE(timer), &data);
  uv_req_set_data(&request, &data);
  uv_loop_set_data(loop, &data);
  assert_true(timer->data == &data && uv_handle_get_data(HANDLE(timer)) == &data);
  assert_true(request.data == &data && uv_req_get_data(&request) == &data);
  assert_true(loop->data == &data && uv_loop_get_data(loop) == &data);
  uv_loop_set_data(loop, NULL);
  assert_ptr_equal(uv_handle_get_loop(HANDLE(timer)), loop);

  assert_string_equal(uv_handle_type_name(uv_handle_get_type(HANDLE(timer))), "timer");
  assert_string_equal(uv_handle_type_name(UV_FILE), "file");
  assert_string_equal(uv_req_type_name(uv_req_get_type(&request)), "write");
  assert_null(uv_handle_type_name(UV_HANDLE_TYPE_MAX));
  assert_null(uv_req_type_name(UV_REQ_TYPE_MAX));
  assert_int_equal(uv_loop_size(), sizeof *loop);
  assert_int_equal(uv_handle_size(UV_TIMER), sizeof *timer);
  assert_int_equal(uv_req_size(UV_WRITE), sizeof(uv_write_t));
  assert_true(uv_handle_size(UV_UNKNOWN_HANDLE) == SIZE_MAX);
  assert_true(uv_req_size(UV_UNKNOWN_REQ) == SIZE_MAX);
}
