/* Ticks, microtasks and immediates, and when they are drained. */
#include "actor.h"
#include "support/shortage.h"

static void queue_both(gyre_task_t *task) {
  microtask(task->loop, ',', NULL);
  queue_dot(task);
}

TEST(ticks_run_before_microtasks_until_both_are_empty) {
  microtask(loop, 'm', queue_both);
  tick(loop, 'a', queue_both);
  microtask(loop, 'n', NULL);
  tick(loop, 'b', NULL);
  immediate(loop, 'i', NULL);
  assert_log(loop, "");
  assert_run(loop, "ab.mn,,.i");
}

TEST(a_tick_alone_keeps_the_loop_alive_and_open) {
  gyre_task_unref(tick(loop, 'a', NULL));
  assert_true(uv_loop_alive(loop));
  assert_int_equal(uv_backend_timeout(loop), 0);
  assert_status(uv_loop_close(loop), UV_EBUSY);
  assert_run(loop, "a");
  assert_false(uv_loop_alive(loop));
}

TEST(run_once_does_not_block_after_a_tick) {
  timeout(loop, 't', NULL, GYRE_MAX_DELAY_MS);
  tick(loop, 'a', NULL);
  assert_true(uv_run(loop, UV_RUN_ONCE));
  assert_log(loop, "a");
  gyre_tasks_clear_all(loop);
}

static void on_timer(uv_timer_t *timer) {
  note(timer->loop, 'T');
  tick(timer->loop, '.', NULL);
}

static void on_close(uv_handle_t *handle) {
  note(handle->loop, 'C');
  microtask(handle->loop, ',', NULL);
}

static void after_work(uv_work_t *work, UNUSED int status) {
  note(work->loop, 'W');
  tick(work->loop, '.', NULL);
}

static void check_every_kind_drains(uv_loop_t *loop) {
  uv_timer_t *timers = NEW_ARRAY(uv_timer_t, 2);
  for (int i = 0; i < 2; i++) {
    assert_ok(uv_timer_init(loop, &timers[i]));
    assert_ok(uv_timer_start(&timers[i], on_timer, 0, 0));
  }
  assert_run(loop, "T.T.");
  for (int i = 0; i < 2; i++)
    uv_close(HANDLE(&timers[i]), on_close);
  assert_run(loop, "C,C,");
  for (int i = 0; i < 2; i++)
    assert_ok(uv_queue_work(loop, NEW(uv_work_t), empty_job, after_work));
  assert_run(loop, "W.W.");
}

/* The loop's very first task is queued inside a callback here. */
TEST(every_kind_of_callback_is_followed_by_a_drain) {
  check_every_kind_drains(loop);
}

TEST(by_phase_other_callbacks_still_drain_one_by_one) {
  drain_by_phase(loop);
  check_every_kind_drains(loop);
}

TEST(the_policy_decides_whether_immediates_drain_one_by_one) {
  immediate(loop, 'a', queue_both);
  immediate(loop, 'b', queue_both);
  assert_run(loop, "a.,b.,");
  drain_by_phase(loop);
  immediate(loop, 'a', queue_both);
  immediate(loop, 'b', queue_both);
  assert_run(loop, "ab..,,");
}

static void queue_immediate(gyre_task_t *task) {
  immediate(task->loop, '+', NULL);
}

TEST(an_immediate_from_an_immediate_waits_an_iteration_and_the_poll_does_not) {
  gyre_task_t *distant = timeout(loop, 't', NULL, GYRE_MAX_DELAY_MS);
  immediate(loop, 'a', queue_immediate);
  immediate(loop, 'b', NULL);
  assert_int_equal(uv_backend_timeout(loop), 0);
  uv_run(loop, UV_RUN_ONCE);
  assert_log(loop, "ab");
  uv_run(loop, UV_RUN_ONCE);
  assert_log(loop, "+");
  assert_true(uv_backend_timeout(loop) > 0);
  gyre_task_clear(distant);
}

static void race_from_io(uv_work_t *work, UNUSED int status) {
  timeout(work->loop, 't', NULL, 0);
  immediate(work->loop, 'i', NULL);
  uv_sleep(3);
}

TEST(from_io_an_immediate_precedes_a_timeout_that_is_overdue) {
  assert_ok(uv_queue_work(loop, NEW(uv_work_t), empty_job, race_from_io));
  assert_run(loop, "it");
}

TEST(an_unreferenced_immediate_runs_only_if_the_loop_does) {
  gyre_task_t *task = immediate(loop, 'a', NULL);
  gyre_task_unref(task);
  gyre_task_unref(task);
  assert_false(gyre_task_has_ref(task));
  assert_run(loop, "");
  gyre_task_t *distant = timeout(loop, 't', NULL, GYRE_MAX_DELAY_MS);
  assert_true(uv_backend_timeout(loop) > 0);
  gyre_task_clear(distant);
  immediate(loop, 'b', NULL);
  assert_run(loop, "ab");
  gyre_task_ref(task);
  assert_false(uv_loop_alive(loop));
}

static void clear_self_and_other(gyre_task_t *task) {
  assert_false(gyre_task_is_pending(task));
  gyre_task_clear(task);
  gyre_task_clear(task->data);
  gyre_task_clear(task->data);
}

static int set_zero_timeout(gyre_task_t *task, gyre_task_cb cb) {
  return gyre_set_timeout(task, cb, 0);
}

static int (*const queue_calls[])(gyre_task_t *, gyre_task_cb) = {
    gyre_next_tick, gyre_queue_microtask, gyre_set_immediate, set_zero_timeout};

TEST(clearing_is_harmless_at_any_time) {
  for (size_t i = 0; i < COUNT_OF(queue_calls); i++) {
    gyre_task_t *tasks[] = {actor(loop, 'a', NULL), actor(loop, 'b', clear_self_and_other),
                            actor(loop, 'c', NULL), actor(loop, 'd', NULL)};
    tasks[1]->data = tasks[2];
    gyre_task_clear(tasks[3]);
    for (size_t j = 0; j < COUNT_OF(tasks); j++)
      assert_ok(queue_calls[i](tasks[j], play));
    gyre_task_clear(tasks[0]);
    assert_run(loop, "bd");
    for (size_t j = 0; j < COUNT_OF(tasks); j++)
      gyre_task_clear(tasks[j]);
    assert_false(uv_loop_alive(loop));
  }
}

TEST(queuing_a_pending_task_moves_it_and_a_refusal_does_not) {
  for (size_t i = 0; i < COUNT_OF(queue_calls); i++) {
    gyre_task_t *moved = timeout(loop, 'a', NULL, GYRE_MAX_DELAY_MS);
    gyre_task_t *other = actor(loop, 'b', NULL);
    assert_ok(queue_calls[i](moved, play));
    assert_ok(queue_calls[i](other, play));
    assert_ok(queue_calls[i](moved, play));
    assert_status(queue_calls[i](other, NULL), UV_EINVAL);
    assert_run(loop, "ba");
  }
  assert_status(gyre_tasks_configure(loop, NULL), UV_EINVAL);
  assert_status(gyre_tasks_configure(loop, &(gyre_task_options_t){.drain = 2}), UV_EINVAL);
}

static void free_task(gyre_task_t *task) {
  note(task->loop, 'f');
  gyre_task_clear(task);
  memset(task, 0xff, sizeof *task);
  free(task);
}

static int set_zero_interval(gyre_task_t *task, gyre_task_cb cb) {
  return gyre_set_interval(task, cb, 0);
}

TEST(a_callback_may_free_its_task) {
  for (size_t i = 0; i <= COUNT_OF(queue_calls); i++) {
    gyre_task_t *task = malloc(sizeof *task);
    assert_ok(gyre_task_init(loop, task));
    assert_ok((i < COUNT_OF(queue_calls) ? queue_calls[i] : set_zero_interval)(task, free_task));
  }
  assert_run(loop, "fffff");
}

static void clear_everything(gyre_task_t *task) {
  gyre_tasks_clear_all(task->loop);
}

TEST(clear_all_reaches_the_batch_that_is_running) {
  for (size_t i = 0; i < COUNT_OF(queue_calls); i++) {
    assert_ok(queue_calls[i](actor(loop, 'a', clear_everything), play));
    assert_ok(queue_calls[i](actor(loop, 'b', NULL), play));
    timeout(loop, 'c', NULL, GYRE_MAX_DELAY_MS);
    assert_run(loop, "a");
  }
}

TEST(closing_a_loop_clears_its_unreferenced_tasks) {
  uv_loop_t *other = NEW(uv_loop_t);
  assert_ok(uv_loop_init(other));
  gyre_task_t *tasks[] = {immediate(other, 'a', NULL), timeout(other, 'b', NULL, 1)};
  for (size_t i = 0; i < COUNT_OF(tasks); i++) {
    assert_status(uv_loop_close(other), UV_EBUSY);
    gyre_task_unref(tasks[i]);
  }
  assert_ok(uv_loop_close(other));
  for (size_t i = 0; i < COUNT_OF(tasks); i++) {
    assert_false(gyre_task_is_pending(tasks[i]));
    gyre_task_clear(tasks[i]);
  }
  assert_log(other, "");
}

/* Callbacks inside callbacks. */

static void run_inside(uv_loop_t *loop) {
  tick(loop, '!', NULL);
  immediate(loop, 'i', queue_dot);
  assert_run(loop, "i");
  note(loop, ')');
}

static void run_inside_timer(uv_timer_t *timer) {
  run_inside(timer->loop);
}

static void run_inside_task(gyre_task_t *task) {
  run_inside(task->loop);
}

TEST(a_nested_run_leaves_ticks_to_the_outermost_callback) {
  uv_timer_t *timer = NEW(uv_timer_t);
  assert_ok(uv_timer_init(loop, timer));
  assert_ok(uv_timer_start(timer, run_inside_timer, 0, 0));
  assert_run(loop, ")!.");
  for (size_t i = 0; i < COUNT_OF(queue_calls); i++) {
    assert_ok(queue_calls[i](actor(loop, 'a', NULL), run_inside_task));
    assert_run(loop, ")!.");
  }
}

static void try_to_drain_or_close(gyre_task_t *task) {
  assert_status(gyre_tasks_drain(task->loop), UV_EBUSY);
  assert_status(uv_loop_close(task->loop), UV_EBUSY);
}

static void drain_now(gyre_task_t *task) {
  tick(task->loop, '.', try_to_drain_or_close);
  assert_ok(gyre_tasks_drain(task->loop));
  note(task->loop, ')');
}

TEST(a_drain_can_be_asked_for_except_inside_one) {
  assert_ok(gyre_tasks_drain(loop));
  drain_now(actor(loop, 'a', NULL));
  assert_log(loop, ".)");
  immediate(loop, 'i', drain_now);
  assert_run(loop, "i.)");
}

/* An engine's queue. */

static int run_jobs(uv_loop_t *loop, void *data) {
  int *jobs = data;
  if (!*jobs)
    return 0;
  *jobs = 0;
  note(loop, 'J');
  tick(loop, '.', NULL);
  microtask(loop, ',', NULL);
  return 1;
}

static void add_job(gyre_task_t *task) {
  ++*(int *)task->data;
}

TEST(engine_jobs_run_in_every_drain) {
  int *jobs = NEW(int);
  gyre_task_options_t options = {.run_engine_jobs = run_jobs, .data = jobs};
  assert_ok(gyre_tasks_configure(loop, &options));
  *jobs = 1;
  assert_run(loop, "J,.");
  immediate(loop, 'a', add_job)->data = jobs;
  immediate(loop, 'b', NULL);
  microtask(loop, 'm', add_job)->data = jobs;
  tick(loop, 't', NULL);
  assert_run(loop, "tmJ,.aJ,.b");
}

/* The starvation guard. */

static void note_starvation(uv_loop_t *loop, void *data) {
  if (data)
    ++*(unsigned *)data;
  else
    note(loop, 'S');
}

static void limit_depth(uv_loop_t *loop, unsigned depth, unsigned *count) {
  gyre_task_options_t options = {
      .max_tick_depth = depth, .on_starvation = note_starvation, .data = count};
  assert_ok(gyre_tasks_configure(loop, &options));
}

static void tick_again(gyre_task_t *task) {
  if (--*(int *)task->data > 0)
    assert_ok(gyre_next_tick(task, play));
}

static void tick_times(uv_loop_t *loop, char name, int times) {
  int *left = tick(loop, name, tick_again)->data = NEW(int);
  *left = times;
}

TEST(the_guard_counts_generations_and_keeps_their_order) {
  limit_depth(loop, 2, NULL);
  for (int i = 0; i < 3; i++)
    tick_times(loop, (char)('a' + i), 2);
  assert_run(loop, "abcabc");
  tick_times(loop, 'a', 7);
  tick_times(loop, 'b', 7);
  microtask(loop, 'm', NULL);
  immediate(loop, 'i', NULL);
  assert_run(loop, "ababmSababSiababSab");
}

static void bounce(gyre_task_t *task) {
  uint64_t *turns = task->data;
  assert_ok((++*turns % 3 ? gyre_next_tick : gyre_queue_microtask)(task, bounce));
}

static void note_work(uv_work_t *work, UNUSED int status) {
  note(work->loop, 'x');
}

TEST(endless_ticks_yield_to_timers_and_io) {
  unsigned *yields = NEW(unsigned);
  limit_depth(loop, GYRE_SUGGESTED_TICK_DEPTH, yields);
  gyre_task_t *endless = actor(loop, 'e', NULL);
  endless->data = NEW(uint64_t);
  assert_ok(gyre_queue_microtask(endless, bounce));
  uv_work_t *work = NEW(uv_work_t);
  assert_ok(uv_queue_work(loop, work, empty_job, note_work));
  gyre_task_t *timer = timeout(loop, 'x', NULL, 2);
  while (log_length(loop) < 2)
    assert_true(uv_run(loop, UV_RUN_ONCE));
  gyre_task_clear(endless);
  assert_false(gyre_task_is_pending(timer));
  /* One microtask began it, and one follows every second tick. */
  uint64_t ticks = (uint64_t)*yields * GYRE_SUGGESTED_TICK_DEPTH;
  assert_int_equal(*(uint64_t *)endless->data, 1 + ticks + ticks / 2);
}

TEST_IN_CHILD(only_the_first_init_allocates) {
  struct memory_account *memory = watch_memory();
  memory->refuse = true;
  assert_status(gyre_task_init(loop, NEW(gyre_task_t)), UV_ENOMEM);
  assert_status(gyre_tasks_configure(loop, &(gyre_task_options_t){0}), UV_ENOMEM);
  memory->refuse = false;
  tick(loop, 'a', NULL);
  memory->refuse = true;
  microtask(loop, 'b', NULL);
  immediate(loop, 'c', NULL);
  assert_run(loop, "abc");
  for (int i = 0; i < 3; i++)
    timeout(loop, (char)('d' + i), NULL, 1 + i);
  assert_run(loop, "def");
  memory->refuse = false;
}
