/* Timers against a model, and the length of a spin. This program replaces the clock, so that years
 * pass in an instant and looks at the clock can be counted. */
#include "loop/fake_clock.h"

#include "support/record.h"
#include "support/shortage.h"

#include <string.h>
#include <time.h>

enum { TIMERS = 64, STEPS = 3000, SEEDS = 8 };
#define NS_PER_S UINT64_C(1000000000)

struct model_timer {
  uv_timer_t handle;
  bool active;
  uint64_t deadline_ns;
  uint64_t repeat_ms;
  uint64_t start_order;
  bool undelayed;
};

uint64_t clock_ns = NS_PER_S;
/* With this set, each look at the clock takes a microsecond. */
static _Thread_local bool counting_looks;
static _Thread_local uint64_t looks;
static struct model_timer *timers;
static uint64_t seed;
static uint64_t starts;
static uint64_t starts_before_run;
static uint64_t firings;

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's are reserved */
int clock_gettime(UNUSED clockid_t clock, struct timespec *now) {
  looks += counting_looks;
  uint64_t now_ns = clock_ns + looks * 1000;
  *now = (struct timespec){(time_t)(now_ns / NS_PER_S), (long)(now_ns % NS_PER_S)};
  return 0;
}

/* Every order of magnitude alike, and often right at a power of two, where wheels change level. */
static uint64_t random_span_ms(unsigned most_bits) {
  uint64_t power = UINT64_C(1) << random_below(&seed, most_bits);
  return random_below(&seed, 2) ? random_below(&seed, power) : power - 1 + random_below(&seed, 3);
}

static uint64_t due_ms(const struct model_timer *timer) {
  return timer->deadline_ns / NS_PER_MS;
}

/* As in libuv, deadlines within one millisecond are equal. */
static struct model_timer *earliest(void) {
  struct model_timer *first = NULL;
  for (struct model_timer *timer = timers; timer < timers + TIMERS; timer++)
    if (timer->active &&
        (!first || due_ms(timer) < due_ms(first) ||
         (due_ms(timer) == due_ms(first) && timer->start_order < first->start_order)))
      first = timer;
  return first;
}

static void model_start(struct model_timer *timer, uint64_t timeout_ms) {
  timer->active = true;
  timer->deadline_ns = clock_ns + timeout_ms * NS_PER_MS;
  timer->start_order = starts++;
  timer->undelayed = timeout_ms == 0;
}

static void on_timer(uv_timer_t *handle);

static void change_a_timer(void) {
  struct model_timer *timer = &timers[random_below(&seed, TIMERS)];
  const struct model_timer *other = &timers[random_below(&seed, TIMERS)];
  uint64_t choice = random_below(&seed, 8);
  if (choice == 0) {
    timer->active = false;
    assert_ok(uv_timer_stop(&timer->handle));
    return;
  }
  uint64_t timeout_ms = random_span_ms(34);
  if (choice < 3 && other->deadline_ns > clock_ns)
    timeout_ms = (other->deadline_ns - clock_ns) / NS_PER_MS;
  timer->repeat_ms = choice == 3 ? random_span_ms(20) : 0;
  model_start(timer, timeout_ms);
  assert_ok(uv_timer_start(&timer->handle, on_timer, timeout_ms, timer->repeat_ms));
}

static void on_timer(uv_timer_t *handle) {
  struct model_timer *timer = handle->data;
  /* A timeout of 0 does not wait for those of its millisecond that aren't due yet. */
  if (timer->undelayed && earliest()->deadline_ns > clock_ns)
    assert_int_equal(due_ms(timer), due_ms(earliest()));
  else
    assert_ptr_equal(timer, earliest());
  assert_true(timer->deadline_ns <= clock_ns);
  assert_true(timer->start_order < starts_before_run);
  firings++;
  timer->active = false;
  if (timer->repeat_ms)
    model_start(timer, timer->repeat_ms);
  if (random_below(&seed, 3) == 0)
    change_a_timer();
}

/* To the next deadline, to just short of it, or anywhere. */
static void advance_clock(uint64_t tick_ns) {
  const struct model_timer *next = earliest();
  uint64_t choice = random_below(&seed, 4);
  if (choice < 2 && next && next->deadline_ns > clock_ns)
    clock_ns = next->deadline_ns - choice * tick_ns;
  else
    clock_ns += random_span_ms(choice == 2 ? 8 : 30) * NS_PER_MS +
                random_below(&seed, NS_PER_MS / tick_ns) * tick_ns;
}

static void compare_with_model(uv_loop_t *loop, uint64_t tick_ns) {
  for (struct model_timer *timer = timers; timer < timers + TIMERS; timer++)
    assert_int_equal(uv_is_active(HANDLE(&timer->handle)), timer->active);
  const struct model_timer *next = earliest();
  if (!next)
    return;
  uint64_t latest_ns = due_ms(next) * NS_PER_MS + NS_PER_MS - tick_ns;
  assert_in_range(uv_backend_timeout(loop), 0, (latest_ns - clock_ns + NS_PER_MS - 1) / NS_PER_MS);
}

static void follow_model(uv_loop_t *loop, uint64_t tick_ns) {
  timers = NEW_ARRAY(struct model_timer, TIMERS);
  for (int i = 0; i < TIMERS; i++) {
    timers[i].handle.data = &timers[i];
    assert_ok(uv_timer_init(loop, &timers[i].handle));
  }
  for (uint64_t first_seed = 1; first_seed <= SEEDS; first_seed++) {
    seed = first_seed;
    firings = 0;
    for (int step = 0; step < STEPS / SEEDS; step++) {
      for (uint64_t changes = 1 + random_below(&seed, 12); changes > 0; changes--)
        change_a_timer();
      compare_with_model(loop, tick_ns);
      advance_clock(tick_ns);
      starts_before_run = starts;
      uv_run(loop, UV_RUN_NOWAIT);
      const struct model_timer *next = earliest();
      assert_true(!next || next->start_order >= starts_before_run || next->deadline_ns > clock_ns);
      compare_with_model(loop, tick_ns);
    }
    assert_true(firings > STEPS / SEEDS);
  }
}

TEST(timers_follow_the_model_in_whole_milliseconds) {
  clock_ns += NS_PER_MS - clock_ns % NS_PER_MS;
  uv_update_time(loop);
  follow_model(loop, NS_PER_MS);
}

TEST(timers_follow_the_model_to_the_nanosecond) {
  DIFFERS_FROM_LIBUV("it counts from the start of the current millisecond");
  follow_model(loop, 1);
}

/* A restarted timer may stay in its old slot once 4,096 handles are active. */
static void add_handles(uv_loop_t *loop, size_t count) {
  uv_async_t *handles = NEW_ARRAY(uv_async_t, count);
  for (size_t i = 0; i < count; i++)
    assert_ok(uv_async_init(loop, &handles[i], NULL));
  /* Until then libuv has a descriptor to tell the kernel of, and its backend timeout is 0. */
  assert_true(uv_run(loop, UV_RUN_NOWAIT));
}

TEST(timers_follow_the_model_among_many_handles) {
  DIFFERS_FROM_LIBUV("it counts from the start of the current millisecond");
  add_handles(loop, 4096);
  follow_model(loop, 1);
}

TEST(timers_follow_the_model_as_handles_become_many_and_few) {
  DIFFERS_FROM_LIBUV("it counts from the start of the current millisecond");
  add_handles(loop, 4096 - TIMERS / 4);
  follow_model(loop, 1);
}

static void expect_next_rank(uv_timer_t *handle) {
  const struct model_timer *timer = handle->data;
  assert_int_equal(timer->start_order, firings++);
}

/* They begin in slots all over the wheel, and each restart has to wait its turn at the end. */
TEST(many_timers_restarted_to_one_deadline_fire_in_the_order_restarted) {
  enum { MANY = 5000, STRIDE = 1237, LATEST_MS = 200000 };
  timers = NEW_ARRAY(struct model_timer, MANY);
  seed = 1;
  for (int i = 0; i < MANY; i++) {
    uv_timer_t *handle = &timers[i].handle;
    handle->data = &timers[i];
    assert_ok(uv_timer_init(loop, handle));
    assert_ok(
        uv_timer_start(handle, ignore_timer, random_below(&seed, 2 * (uint64_t)LATEST_MS), 0));
  }
  for (uint64_t rank = 0; rank < MANY; rank++) {
    struct model_timer *timer = &timers[rank * STRIDE % MANY];
    timer->start_order = rank;
    assert_ok(uv_timer_start(&timer->handle, expect_next_rank, LATEST_MS, 0));
  }
  firings = 0;
  clock_ns += (LATEST_MS - 1) * NS_PER_MS;
  assert_true(uv_run(loop, UV_RUN_NOWAIT));
  assert_int_equal(firings, 0);
  clock_ns += NS_PER_MS;
  assert_false(uv_run(loop, UV_RUN_NOWAIT));
  assert_int_equal(firings, MANY);
}

TEST(postponed_timer_does_not_hide_one_that_is_due_sooner) {
  add_handles(loop, 4096);
  uv_timer_t *postponed = start_timer(loop, "p", NULL, 1000, 0);
  start_timer(loop, "s", NULL, 2000, 0);
  assert_ok(uv_timer_start(postponed, ignore_timer, 3000, 0));
  assert_in_range(uv_backend_timeout(loop), 1, 2000);
  assert_int_equal(uv_timer_get_due_in(postponed), 3000);
}

TEST(timer_postponed_by_months_does_not_hide_one_either) {
  add_handles(loop, 4096);
  uv_timer_t *postponed = start_timer(loop, "p", NULL, 1000, 0);
  start_timer(loop, "s", NULL, 2000, 0);
  assert_ok(uv_timer_start(postponed, ignore_timer, 1000 + (UINT64_C(1) << 32), 0));
  assert_in_range(uv_backend_timeout(loop), 1, 2000);
}

/* The wheel's own time is far behind by then. */
TEST(timer_with_no_delay_can_be_restarted_with_one_among_many_handles) {
  add_handles(loop, 4096);
  uv_timer_t *timer = start_timer(loop, "t", NULL, HOUR_MS, 0);
  clock_ns += 1000 * NS_PER_MS;
  uv_update_time(loop);
  assert_ok(uv_timer_start(timer, ignore_timer, 0, 0));
  assert_ok(uv_timer_start(timer, ignore_timer, 5, 0));
  assert_true(uv_run(loop, UV_RUN_NOWAIT));
  assert_true(uv_is_active(HANDLE(timer)));
}

static void overwrite(uv_handle_t *handle) {
  memset(handle, 0xff, sizeof(uv_timer_t));
}

TEST(timer_among_many_handles_is_let_go_when_it_has_closed) {
  uv_timer_t *timer = NEW(uv_timer_t);
  add_handles(loop, 4096);
  assert_ok(uv_timer_init(loop, timer));
  assert_ok(uv_timer_start(timer, ignore_timer, 5000, 0));
  assert_ok(uv_timer_start(timer, ignore_timer, 7000, 0));
  uv_close(HANDLE(timer), overwrite);
  assert_true(uv_run(loop, UV_RUN_NOWAIT));
  assert_int_equal(uv_backend_timeout(loop), -1);
}

TEST(loop_sleeps_until_a_distant_timer_in_one_wait) {
  uv_timer_t *timer = NEW(uv_timer_t);
  assert_ok(uv_timer_init(loop, timer));
  for (uint64_t timeout_ms = 5; timeout_ms < INT32_MAX; timeout_ms *= 7) {
    assert_ok(uv_timer_start(timer, ignore_timer, timeout_ms, 0));
    assert_true(uv_run(loop, UV_RUN_NOWAIT));
    assert_int_equal(uv_backend_timeout(loop), timeout_ms);
    clock_ns += timeout_ms * NS_PER_MS;
    assert_false(uv_run(loop, UV_RUN_NOWAIT));
  }
}

static void send_later(void *async) {
  uv_sleep(20);
  uv_async_send(async);
}

static uint64_t count_looks_in_one_wait(uv_loop_t *loop) {
  uv_thread_t thread;
  assert_ok(uv_thread_create(&thread, send_later, start_async(loop, "a", NULL)));
  counting_looks = true;
  uv_run(loop, UV_RUN_ONCE);
  counting_looks = false;
  assert_ok(uv_thread_join(&thread));
  assert_log(loop, "a");
  return looks;
}

TEST_IN_CHILD(loop_spins_only_briefly) {
  assert_in_range(count_looks_in_one_wait(loop), 1, 200);
}

TEST_IN_CHILD(loop_does_not_spin_on_one_cpu) {
  use_one_cpu();
  assert_in_range(count_looks_in_one_wait(loop), 1, 16);
}
