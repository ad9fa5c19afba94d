/* Checks, and ways to run a loop. */
#include "support.h"

#if !TESTING_LIBUV
#include <gyre.h>
#endif

#include <inttypes.h>
#include <stdio.h>

struct status_text {
  char text[48];
};

static struct status_text describe(int64_t status) {
  struct status_text result;
  if (status < 0 && status > INT32_MIN)
    uv_err_name_r((int)status, result.text, sizeof result.text);
  else
    (void)snprintf(result.text, sizeof result.text, "%" PRId64, status);
  return result;
}

void check_status(int64_t actual, int64_t expected, const char *call, const char *file, int line) {
  if (actual == expected)
    return;
  print_error("%s is %s, not %s\n", call, describe(actual).text, describe(expected).text);
  _fail(file, line);
}

void run_once_waiting_for(uv_loop_t *loop, const char *condition, const char *file, int line) {
  if (!uv_loop_alive(loop)) {
    print_error("the loop ran out of work before %s\n", condition);
    _fail(file, line);
  }
  uv_run(loop, UV_RUN_ONCE);
}

static void do_nothing(UNUSED uv_timer_t *timer) {
}

unsigned run_for(uv_loop_t *loop, uint64_t duration_ms) {
  uv_timer_t *timer = NEW(uv_timer_t);
  unsigned iterations = 0;
  uv_update_time(loop);
  assert_ok(uv_timer_init(loop, timer));
  assert_ok(uv_timer_start(timer, do_nothing, duration_ms, 0));
  for (; uv_is_active(HANDLE(timer)); iterations++)
    uv_run(loop, UV_RUN_ONCE);
  uv_close(HANDLE(timer), NULL);
  uv_run(loop, UV_RUN_NOWAIT);
  return iterations;
}

static void close_handle(uv_handle_t *handle, UNUSED void *unused) {
  if (!uv_is_closing(handle))
    uv_close(handle, NULL);
}

void close_all_handles(uv_loop_t *loop) {
  uv_walk(loop, close_handle, NULL);
}

void finish_loop(uv_loop_t *loop) {
  do
    close_all_handles(loop);
  while (uv_run(loop, UV_RUN_ONCE));
  assert_ok(uv_loop_close(loop));
}

bool backend_is(UNUSED const uv_loop_t *loop, UNUSED const char *name) {
#if TESTING_LIBUV
  return false;
#else
  return strcmp(gyre_backend_name(loop), name) == 0;
#endif
}
