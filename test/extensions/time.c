/* Timers in nanoseconds, and the virtual clock. */
#include "support/record.h"

#include <gyre.h>

struct firings {
  int count;
  const uv_timer_t *order[64];
  uint64_t at_ms[64];
};

static void record(uv_timer_t *timer) {
  struct firings *firings = timer->data;
  assert_in_range(firings->count, 0, COUNT_OF(firings->order) - 1);
  firings->order[firings->count] = timer;
  firings->at_ms[firings->count++] = uv_now(timer->loop);
}

static uv_timer_t *new_timer(uv_loop_t *loop, struct firings *firings) {
  uv_timer_t *timer = NEW(uv_timer_t);
  assert_ok(uv_timer_init(loop, timer));
  timer->data = firings;
  return timer;
}

TEST(fine_timer_is_never_early) {
  struct firings *firings = NEW(struct firings);
  uv_timer_t *timer = new_timer(loop, firings);
  for (int i = 0; i < 20; i++) {
    uint64_t delay_ns = 1 + (uint64_t)i * 23456;
    uint64_t before_ns = uv_hrtime();
    uv_update_time(loop);
    assert_ok(gyre_timer_start_ns(timer, record, delay_ns, 0));
    RUN_UNTIL(loop, firings->count == i + 1);
    assert_true(uv_hrtime() - before_ns >= delay_ns);
  }
}

TEST(both_kinds_of_timer_fire_in_order_of_deadline) {
  static const uint64_t delays_ns[] = {0, 100, 999999, 1000000, 1000001, 2000000, 2500000};
  struct firings *firings = NEW(struct firings);
  uv_timer_t *timers[COUNT_OF(delays_ns)];
  for (size_t i = COUNT_OF(delays_ns); i--;) {
    timers[i] = new_timer(loop, firings);
    if (delays_ns[i] % NS_PER_MS)
      assert_ok(gyre_timer_start_ns(timers[i], record, delays_ns[i], 0));
    else
      assert_ok(uv_timer_start(timers[i], record, delays_ns[i] / NS_PER_MS, 0));
  }
  uv_sleep(4);
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
  assert_int_equal(firings->count, COUNT_OF(timers));
  for (size_t i = 0; i < COUNT_OF(timers); i++)
    assert_ptr_equal(firings->order[i], timers[i]);
}

TEST(fine_timer_answers_in_milliseconds_and_can_change_kind) {
  struct firings *firings = NEW(struct firings);
  uv_timer_t *timer = new_timer(loop, firings);
  assert_status(gyre_timer_start_ns(timer, NULL, 1, 0), UV_EINVAL);
  assert_ok(gyre_timer_start_ns(timer, record, 2500000, 100));
  assert_int_equal(uv_timer_get_due_in(timer), 3);
  assert_int_equal(uv_timer_get_repeat(timer), 1);
  uv_timer_set_repeat(timer, 7000);
  assert_ok(uv_timer_again(timer));
  assert_int_equal(uv_backend_timeout(loop), 7000);
  assert_ok(gyre_timer_start_ns(timer, record, UINT64_MAX, 0));
  assert_true(uv_backend_timeout(loop) > 1000000);
  assert_ok(uv_timer_start(timer, record, 1, 0));
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
  assert_int_equal(firings->count, 1);
}

TEST(fine_timer_repeats) {
  struct firings *firings = NEW(struct firings);
  gyre_loop_use_virtual_clock(loop);
  uint64_t start_ms = uv_now(loop);
  assert_ok(gyre_timer_start_ns(new_timer(loop, firings), record, 250000, 250000));
  RUN_UNTIL(loop, firings->count == 8);
  assert_int_equal(firings->at_ms[2], start_ms);
  assert_int_equal(firings->at_ms[3], start_ms + 1);
  assert_int_equal(firings->at_ms[7], start_ms + 2);
}

TEST(virtual_clock_jumps_exactly_to_each_timer) {
  struct firings *firings = NEW(struct firings);
  uint64_t seed = 5;
  uint64_t delays_ms[COUNT_OF(firings->order)];
  gyre_loop_use_virtual_clock(loop);
  uint64_t start_ms = uv_now(loop);
  for (size_t i = 0; i < COUNT_OF(delays_ms); i++) {
    delays_ms[i] = (i ? delays_ms[i - 1] : 0) + random_below(&seed, HOUR_MS);
    assert_ok(uv_timer_start(new_timer(loop, firings), record, delays_ms[i], 0));
  }
  uv_sleep(2);
  uv_run(loop, UV_RUN_NOWAIT);
  assert_int_equal(uv_now(loop), start_ms);
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
  for (size_t i = 0; i < COUNT_OF(delays_ms); i++)
    assert_int_equal(firings->at_ms[i], start_ms + delays_ms[i]);
}

static void note_time(uv_work_t *req, UNUSED int status) {
  *(uint64_t *)req->data = uv_now(req->loop);
}

TEST(virtual_clock_waits_for_jobs) {
  struct firings *firings = NEW(struct firings);
  uv_work_t *work = NEW(uv_work_t);
  uint64_t *done_ms = work->data = NEW(uint64_t);
  gyre_loop_use_virtual_clock(loop);
  uint64_t start_ms = uv_now(loop);
  assert_ok(uv_timer_start(new_timer(loop, firings), record, 1, 0));
  assert_ok(uv_queue_work(loop, work, nap, note_time));
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
  assert_int_equal(*done_ms, start_ms);
  assert_int_equal(firings->at_ms[0], start_ms + 1);
}
