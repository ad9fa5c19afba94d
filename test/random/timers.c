/* Timers: in order, never early, and never after a stop. */
#include "model.h"

enum { LONGEST_AWAITED_MS = 8 };

struct timer {
  struct actor actor;
  bool active;
  bool fine;
  uint64_t delay_ns;
  uint64_t repeat_ns;
  uint64_t due_ns;      /* by the loop's clock, which shows only whole milliseconds */
  uint64_t real_due_ns; /* by uv_hrtime */
  uint64_t rank;
};

static struct kind timer_kind;
static uint64_t next_rank;

static uint64_t loop_ns(void) {
  return uv_now(&model_loop) * NS_PER_MS;
}

static void note_start(struct timer *timer, uint64_t delay_ns, uint64_t real_now_ns) {
  timer->active = true;
  timer->delay_ns = delay_ns;
  timer->due_ns = loop_ns() + delay_ns;
  timer->real_due_ns = real_now_ns + delay_ns;
  timer->rank = next_rank++;
}

static bool must_precede(const struct timer *a, const struct timer *b) {
  if (a->due_ns + NS_PER_MS <= b->due_ns)
    return true;
  /* One with no delay need not wait for one that is due later in the same millisecond. */
  return !a->fine && !b->fine && a->due_ns == b->due_ns && a->rank < b->rank &&
         (b->delay_ns || !a->delay_ns);
}

static void on_timer(uv_timer_t *handle) {
  struct timer *timer = called(handle);
  expect(timer->active);
  expect(loop_ns() + NS_PER_MS > timer->due_ns);
  expect(clock_is_virtual || uv_hrtime() >= timer->real_due_ns);
  for (struct timer *other = NULL; (other = next_actor(&timer_kind, other));)
    expect(!other->active || other->actor.closing || !must_precede(other, timer));
  timer->active = false;
  if (timer->repeat_ns)
    note_start(timer, timer->repeat_ns, loop_ns());
  react();
}

static void start_timer(struct timer *timer) {
  uv_timer_t *handle = (uv_timer_t *)timer->actor.handle;
  uint64_t real_now_ns = loop_ns();
  if (one_in(2)) {
    real_now_ns = uv_hrtime();
    uv_update_time(&model_loop);
  }
  uint64_t delay_ms = one_in(8) ? UINT64_C(1) << pick(30) : pick(4);
  uint64_t repeat_ms = one_in(3) ? 1 + pick(3) : 0;
  timer->fine = one_in(3);
  timer->repeat_ns = repeat_ms * NS_PER_MS;
  note_start(timer, delay_ms * NS_PER_MS + (timer->fine ? pick(NS_PER_MS) : 0), real_now_ns);
  if (timer->fine) {
    expect_ok(gyre_timer_start_ns(handle, on_timer, timer->delay_ns, timer->repeat_ns));
  } else {
    expect_ok(uv_timer_start(handle, on_timer, delay_ms, repeat_ms));
    expect(uv_timer_get_due_in(handle) == delay_ms);
  }
}

static void stop_timer(struct timer *timer) {
  expect_ok(uv_timer_stop((uv_timer_t *)timer->actor.handle));
  timer->active = false;
}

static void step_timer(struct actor *actor) {
  struct timer *timer = (struct timer *)actor;
  expect(uv_is_active(actor->handle) == timer->active);
  if (one_in(5)) {
    stop_timer(timer);
  } else if (timer->repeat_ns && one_in(3)) {
    expect_ok(uv_timer_again((uv_timer_t *)actor->handle));
    note_start(timer, timer->repeat_ns, loop_ns());
  } else if (!timer->active || one_in(3)) {
    start_timer(timer);
  }
}

static bool settle_timer(struct actor *actor) {
  struct timer *timer = (struct timer *)actor;
  if (timer->repeat_ns || timer->delay_ns > LONGEST_AWAITED_MS * NS_PER_MS)
    stop_timer(timer);
  return !timer->active;
}

static void create_timer(void) {
  struct timer *timer = new_actor(&timer_kind, UV_TIMER);
  expect_ok(uv_timer_init(&model_loop, (uv_timer_t *)timer->actor.handle));
  start_timer(timer);
}

static struct kind timer_kind = {.name = "timer",
                                 .size = sizeof(struct timer),
                                 .weight = 6,
                                 .create = create_timer,
                                 .step = step_timer,
                                 .settle = settle_timer};
REGISTER_KIND(timer_kind)
