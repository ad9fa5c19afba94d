#include "observe/output.h"

static const gyre_observe_options_t tracing = {.trace_path = TRACE};

static void count_idle(uv_idle_t *idle) {
  if (--*(int *)idle->data == 0)
    uv_idle_stop(idle);
}

static void run_iterations(uv_loop_t *loop, int count) {
  uv_idle_t *idle = NEW(uv_idle_t);
  idle->data = &count;
  assert_ok(uv_idle_init(loop, idle));
  assert_ok(uv_idle_start(idle, count_idle));
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
}

/* So many that the ring goes round several times, and the file is made longer. */
TEST(trace_has_every_phase_and_callback) {
  static const char *const phases[] = {"\"pending\"", "\"idle\"",  "\"prepare\"",
                                       "\"poll\"",    "\"check\"", "\"close\""};
  enum { ITERATIONS = 2500 };
  observe(loop, tracing);
  run_iterations(loop, ITERATIONS);
  stop_observing();
  const char *trace = text_of(TRACE);
  assert_whole(trace);
  for (size_t i = 0; i < COUNT_OF(phases); i++)
    assert_int_equal(count_in(trace, phases[i]), ITERATIONS);
  assert_int_equal(count_in(trace, "\"timers\""), ITERATIONS + 1);
  assert_int_equal(count_in(trace, "\"name\":\"idle: "), ITERATIONS);
  /* A write that is cut short ends between pages, so no event may lie across them. */
  for (size_t at = 4096, length = strlen(trace); at < length - 8; at += 4096)
    assert_memory_equal(trace + at, ",\n", 2);
}

static void work(UNUSED uv_work_t *req) {
}
static void after_work(UNUSED uv_work_t *req, UNUSED int status) {
}

TEST(jobs_are_tied_to_submission_and_completion) {
  uv_fs_t *req = NEW(uv_fs_t);
  observe(loop, tracing);
  assert_ok(uv_queue_work(loop, NEW(uv_work_t), work, after_work));
  assert_ok(uv_queue_work(loop, NEW(uv_work_t), work, NULL));
  assert_ok(uv_fs_mkdir(loop, req, "made", 0700, uv_fs_req_cleanup));
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
  stop_observing();
  const char *trace = text_of(TRACE);
  assert_int_equal(count_in(trace, "\"ph\":\"s\""), 3);
  assert_int_equal(count_in(trace, "\"ph\":\"t\""), 3);
  assert_int_equal(count_in(trace, "\"ph\":\"f\""), 3);
  assert_int_equal(count_in(trace, "\"name\":\"work: "), 2);
  assert_has(trace, "\"name\":\"fs_mkdir\"");
  assert_has(trace, "\"name\":\"no_callback\"");
  assert_has(trace, "\"name\":\"worker ");
}

static uv_sem_t may_end, has_begun, is_released;

static void wait_for_leave(UNUSED uv_work_t *req) {
  uv_sem_post(&has_begun);
  uv_sem_wait(&may_end);
}

static void on_release(UNUSED uv_req_t *req) {
  uv_sem_post(&is_released);
}

static void keep_status(uv_work_t *req, int status) {
  *(int *)req->data = status;
}

TEST(observed_jobs_can_be_cancelled_and_abandoned) {
  uv_work_t *jobs = NEW_ARRAY(uv_work_t, 3);
  gyre_pool_t *pool;
  int status = 0;
  assert_ok(uv_sem_init(&may_end, 0) | uv_sem_init(&has_begun, 0) | uv_sem_init(&is_released, 0));
  assert_ok(gyre_pool_new(&pool, 1));
  observe(loop, tracing);
  jobs[1].data = &status;
  for (int i = 0; i < 3; i++)
    assert_ok(gyre_pool_queue_work(pool, loop, &jobs[i], wait_for_leave, keep_status));
  uv_sem_wait(&has_begun);
  assert_ok(uv_cancel((uv_req_t *)&jobs[1]));
  assert_ok(gyre_abandon((uv_req_t *)&jobs[2], on_release));
  assert_ok(gyre_abandon((uv_req_t *)&jobs[0], on_release));
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
  assert_status(status, UV_ECANCELED);
  uv_sem_post(&may_end);
  uv_sem_wait(&is_released);
  uv_sem_wait(&is_released);
  assert_ok(gyre_pool_delete(pool));
  stop_observing();
  assert_int_equal(count_in(text_of(TRACE), "\"queued_us\""), 1);
}

static void wait_to_be_traced(UNUSED uv_timer_t *timer) {
  await_text(TRACE, "\"name\":\"timer: ");
}

TEST(a_callback_is_in_the_file_before_it_returns_and_once_after) {
  observe(loop, tracing);
  start_timer(loop, wait_to_be_traced, 0);
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
  stop_observing();
  assert_whole(text_of(TRACE));
  assert_int_equal(count_in(text_of(TRACE), "\"name\":\"timer: "), 1);
}

static void begin_tracing(uv_timer_t *timer) {
  observe(timer->loop, tracing);
  start_timer(timer->loop, do_nothing, 1);
}

static void end_tracing(UNUSED uv_timer_t *timer) {
  stop_observing();
}

TEST(observing_begins_and_ends_inside_callbacks_again_and_again) {
  for (int round = 0; round < 3; round++) {
    start_timer(loop, begin_tracing, 0);
    assert_ok(uv_run(loop, UV_RUN_DEFAULT));
    start_timer(loop, end_tracing, 0);
    assert_ok(uv_run(loop, UV_RUN_DEFAULT));
    run_iterations(loop, 2000);
    assert_whole(text_of(TRACE));
    assert_int_equal(count_in(text_of(TRACE), "\"name\":\"timer: "), 2);
  }
}

TEST(new_loops_get_tracks_of_their_own) {
  enum { LOOPS = 40 };
  observe(loop, tracing);
  for (int i = 0; i < LOOPS; i++) {
    uv_loop_t other;
    assert_ok(uv_loop_init(&other));
    start_timer(&other, do_nothing, 0);
    assert_ok(uv_run(&other, UV_RUN_DEFAULT));
    finish_loop(&other);
  }
  stop_observing();
  assert_int_equal(count_in(text_of(TRACE), "\"name\":\"loop "), LOOPS);
}

TEST(bad_requests_to_observe_change_nothing) {
  assert_status(gyre_observe_stop(), UV_EINVAL);
  assert_status(gyre_observe_start(NULL), UV_EINVAL);
  assert_status(gyre_loop_observe(NULL), UV_EINVAL);
  assert_status(gyre_observe_start(&(gyre_observe_options_t){.trace_path = ""}), UV_EINVAL);
  assert_status(gyre_observe_start(&(gyre_observe_options_t){.trace_path = "no/such"}), UV_ENOENT);
  observe(loop, tracing);
  assert_status(gyre_observe_start(&tracing), UV_EALREADY);
  stop_observing();
  assert_whole(text_of(TRACE));
}
