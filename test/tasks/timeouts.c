/* Timeouts and intervals. Where order matters, a sleep makes them all overdue. */
#include "actor.h"

TEST(a_delay_out_of_range_is_one_millisecond) {
  const int64_t delays_ms[] = {INT64_MIN, -1, 0, 1, (int64_t)GYRE_MAX_DELAY_MS + 1, INT64_MAX, 1};
  drain_by_phase(loop);
  gyre_task_t *longest = timeout(loop, 'L', NULL, GYRE_MAX_DELAY_MS);
  gyre_task_unref(longest);
  for (size_t i = 0; i < COUNT_OF(delays_ms); i++)
    timeout(loop, (char)('a' + i), queue_dot, delays_ms[i]);
  uv_sleep(2);
  assert_run(loop, "abcdefg.......");
  assert_true(gyre_task_is_pending(longest));
}

static void set_two_durations(uv_loop_t *loop) {
  timeout(loop, 'a', queue_dot, 1);
  timeout(loop, 'x', queue_dot, 2);
  timeout(loop, 'y', queue_dot, 2);
  uv_sleep(3);
  timeout(loop, 'b', queue_dot, 1);
  uv_sleep(2);
}

TEST(overdue_timeouts_run_by_duration_and_drain_by_policy) {
  set_two_durations(loop);
  assert_run(loop, "a.b.x.y.");
  drain_by_phase(loop);
  set_two_durations(loop);
  assert_run(loop, "ab..xy..");
}

TEST(by_phase_an_unreferenced_timeout_is_a_batch_of_its_own) {
  drain_by_phase(loop);
  timeout(loop, 'a', queue_dot, 1);
  gyre_task_t *apart = timeout(loop, 'b', queue_dot, 1);
  gyre_task_unref(apart);
  gyre_task_ref(apart);
  assert_ok(gyre_task_refresh(apart));
  timeout(loop, 'c', queue_dot, 1);
  uv_sleep(2);
  assert_run(loop, "ac..b.");
}

static void set_both_and_stall(gyre_task_t *task) {
  timeout(task->loop, 't', NULL, 1);
  immediate(task->loop, 'i', NULL);
  uv_sleep(2);
}

TEST(a_timeout_from_a_timeout_waits_an_iteration) {
  timeout(loop, 'a', set_both_and_stall, 1);
  assert_run(loop, "ait");
  drain_by_phase(loop);
  timeout(loop, 'a', set_both_and_stall, 1);
  assert_run(loop, "ait");
}

TEST(references_decide_whether_the_loop_waits) {
  gyre_task_t *task = timeout(loop, 'a', NULL, 1);
  assert_true(gyre_task_has_ref(task));
  gyre_task_unref(task);
  assert_run(loop, "");
  timeout(loop, 'b', NULL, 2);
  assert_run(loop, "ab");
  assert_ok(gyre_task_refresh(task));
  assert_false(uv_loop_alive(loop));
  gyre_task_ref(task);
  gyre_task_ref(task);
  assert_run(loop, "a");
}

TEST(the_poll_timeout_is_that_of_the_first_timeout) {
  timeout(loop, 'a', NULL, 2 * HOUR_MS);
  gyre_task_t *first = timeout(loop, 'b', NULL, HOUR_MS);
  uv_update_time(loop);
  assert_in_range(uv_backend_timeout(loop), HOUR_MS / 2, HOUR_MS);
  gyre_task_clear(first);
  assert_in_range(uv_backend_timeout(loop), HOUR_MS + 1, 2 * HOUR_MS);
  gyre_tasks_clear_all(loop);
}

TEST(refresh_moves_and_revives_but_not_after_a_clear) {
  gyre_task_t *task = timeout(loop, 'a', NULL, 1);
  timeout(loop, 'b', NULL, 1);
  assert_ok(gyre_task_refresh(task));
  assert_run(loop, "ba");
  assert_ok(gyre_task_refresh(task));
  assert_run(loop, "a");
  gyre_task_clear(task);
  assert_status(gyre_task_refresh(task), UV_EINVAL);
  assert_status(gyre_task_refresh(immediate(loop, 'i', NULL)), UV_EINVAL);
  assert_run(loop, "i");
}

static void refresh_other(gyre_task_t *task) {
  assert_ok(gyre_task_refresh(task->data));
}

static void clear_other(gyre_task_t *task) {
  gyre_task_clear(task->data);
}

static void refresh_from_tick(gyre_task_t *task) {
  tick(task->loop, '.', refresh_other)->data = task->data;
}

static void clear_from_tick(gyre_task_t *task) {
  tick(task->loop, '.', clear_other)->data = task->data;
}

TEST(a_drain_can_clear_the_next_overdue_timeout_but_not_put_it_off) {
  const action_t actions[] = {refresh_other, refresh_from_tick, clear_from_tick};
  const char *logs[] = {"acb", "a.bc", "a.c"};
  for (size_t i = 0; i < COUNT_OF(actions); i++) {
    gyre_task_t *first = timeout(loop, 'a', actions[i], 1);
    first->data = timeout(loop, 'b', NULL, 1);
    timeout(loop, 'c', NULL, 1);
    uv_sleep(2);
    assert_run(loop, logs[i]);
  }
}

static gyre_task_t *interval(uv_loop_t *loop, action_t action) {
  gyre_task_t *task = actor(loop, 'I', action);
  task->data = NEW(uint64_t);
  assert_ok(gyre_set_interval(task, play, 1));
  return task;
}

TEST(an_interval_does_not_pile_up) {
  gyre_task_t *task = interval(loop, NULL);
  uv_sleep(10);
  uint64_t began_ns = uv_hrtime();
  for (int i = 0; i < 4; i++) {
    uv_run(loop, UV_RUN_ONCE);
    assert_log(loop, "I");
  }
  assert_true(uv_hrtime() - began_ns >= 3 * NS_PER_MS);
  assert_true(gyre_task_is_pending(task));
  gyre_task_clear(task);
}

static void set_from_tick(gyre_task_t *task) {
  timeout(task->loop, 'b', NULL, 1);
}

static void set_around_self(gyre_task_t *task) {
  assert_ok(gyre_task_refresh(task));
  if (++*(uint64_t *)task->data == 2) {
    gyre_task_clear(task);
    return;
  }
  tick(task->loop, '.', set_from_tick);
  timeout(task->loop, 'a', NULL, 1);
}

TEST(an_interval_rejoins_between_its_callback_and_its_ticks) {
  interval(loop, set_around_self);
  assert_run(loop, "I.aIb");
}

static void become_immediate(gyre_task_t *task) {
  if (++*(uint64_t *)task->data == 1)
    assert_ok(gyre_set_immediate(task, play));
}

TEST(an_interval_may_be_queued_anew_in_its_callback) {
  interval(loop, become_immediate);
  assert_run(loop, "II");
}

/* Random use, beside a record of what must happen. */

enum { SUBJECTS = 300, SHORT_DELAYS = 4, STEPS = 6000 };

typedef struct {
  gyre_task_t task;
  bool pending;
  uint64_t delay_ms, earliest_ns, serial;
} subject_t;

static subject_t *subjects;
static uint64_t seed, steps, fired, last_serial[SHORT_DELAYS + 1];

static void on_subject(gyre_task_t *task);

static void take_step(void) {
  subject_t *subject = &subjects[random_below(&seed, SUBJECTS)];
  uint64_t choice = random_below(&seed, 8);
  uint64_t now_ns = uv_hrtime();
  steps++;
  if (choice < 2) {
    gyre_task_clear(&subject->task);
    subject->pending = false;
    return;
  }
  if (choice == 2 && subject->pending) {
    assert_ok(gyre_task_refresh(&subject->task));
  } else {
    subject->delay_ms =
        choice < 6 ? 1 + random_below(&seed, SHORT_DELAYS) : HOUR_MS + random_below(&seed, 200);
    assert_ok(gyre_set_timeout(&subject->task, on_subject, (int64_t)subject->delay_ms));
  }
  subject->pending = true;
  subject->serial = steps;
  subject->earliest_ns = now_ns + subject->delay_ms * NS_PER_MS;
}

static void on_subject(gyre_task_t *task) {
  subject_t *subject = (subject_t *)task;
  assert_true(subject->pending);
  assert_true(uv_hrtime() >= subject->earliest_ns);
  assert_true(subject->serial > last_serial[subject->delay_ms]);
  last_serial[subject->delay_ms] = subject->serial;
  subject->pending = false;
  fired++;
  for (int i = 0; i < 3 && steps < STEPS; i++)
    take_step();
}

static bool has_short_timeouts(void) {
  bool found = false;
  for (const subject_t *subject = subjects; subject < subjects + SUBJECTS; subject++) {
    assert_int_equal(gyre_task_is_pending(&subject->task), subject->pending);
    found |= subject->pending && subject->delay_ms < HOUR_MS;
  }
  return found;
}

TEST(random_timeouts_run_once_in_order_and_never_early) {
  seed = 7;
  subjects = NEW_ARRAY(subject_t, SUBJECTS);
  for (size_t i = 0; i < SUBJECTS; i++)
    assert_ok(gyre_task_init(loop, &subjects[i].task));
  while (steps < SUBJECTS * 2)
    take_step();
  RUN_UNTIL(loop, !has_short_timeouts());
  assert_true(fired > SUBJECTS / 2);
  gyre_tasks_clear_all(loop);
  assert_false(uv_loop_alive(loop));
}

static void check_time(gyre_task_t *task) {
  assert_int_equal(uv_now(task->loop), *(uint64_t *)task->data);
  fired++;
}

static void set_any_delay(gyre_task_t *task) {
  uint64_t delay_ms = 1 + random_below(&seed, GYRE_MAX_DELAY_MS >> random_below(&seed, 31));
  *(uint64_t *)task->data = uv_now(task->loop) + delay_ms;
  assert_ok(gyre_set_timeout(task, check_time, (int64_t)delay_ms));
}

TEST(on_the_virtual_clock_timeouts_of_any_length_run_exactly_on_time) {
  enum { COUNT = 2000 };
  gyre_loop_use_virtual_clock(loop);
  seed = 11;
  fired = 0;
  gyre_task_t *tasks = NEW_ARRAY(gyre_task_t, COUNT);
  uint64_t *deadlines_ms = NEW_ARRAY(uint64_t, COUNT);
  uint64_t expected = 0;
  for (int i = 0; i < COUNT; i++) {
    tasks[i].data = &deadlines_ms[i];
    assert_ok(gyre_task_init(loop, &tasks[i]));
  }
  for (int step = 1; step <= 10 * COUNT; step++) {
    gyre_task_t *task = &tasks[random_below(&seed, COUNT)];
    expected += !gyre_task_is_pending(task);
    set_any_delay(task);
    if (step % 20 == 0)
      uv_run(loop, UV_RUN_ONCE);
  }
  assert_run(loop, "");
  assert_int_equal(fired, expected);
}
