#include "core/handle.h"
#include "core/memory.h"
#include "core/observe.h"
#include "core/phases.h"
#include "core/tasks.h"
#include "core/wheel.h"

#include <gyre.h>

enum {
  /* The timer's `timeout` and `repeat` are in nanoseconds, and it lies on the fine wheel. */
  FINE = GY_OWN_FLAG,
  /* Starting takes so little that noting who did it shows. So that is done only the first time,
   * unless the loop is observed. */
  NOTES_ORIGIN = GY_OWN_FLAG << 1,
};

/* Waking once in 24 days keeps every sum, here and in the kernels, within range. */
#define LONGEST_WAIT_NS ((uint64_t)INT32_MAX * GY_NS_PER_MS)

/* With fewer active handles, timers stay in the processor's cache. Postponing one would save
 * nothing, and could cost a wake-up. */
#define MANY_HANDLES 4096U

static int timer_close(uv_handle_t *handle) {
  return uv_timer_stop((uv_timer_t *)handle);
}

static const struct gy_handle_kind timer_kind = {.type = UV_TIMER, .close = timer_close};

static int ensure_wheel(struct gy_wheel **wheel, uint64_t now) {
  if (*wheel)
    return 0;
  *wheel = gy_malloc(sizeof **wheel);
  if (!*wheel)
    return UV_ENOMEM;
  gy_wheel_init(*wheel, now);
  return 0;
}

int uv_timer_init(uv_loop_t *loop, uv_timer_t *handle) {
  int error = ensure_wheel(&gy_loop(loop)->wheel, gy_loop(loop)->now_ms);
  if (error)
    return error;
  gy_handle_init(loop, GY_HANDLE(handle), &timer_kind);
  gy_flags_set(handle, NOTES_ORIGIN, GY_OBSERVABLE);
  gy_list_init(&handle->link);
  handle->timer_cb = NULL;
  handle->timeout = 0;
  handle->repeat = 0;
  return 0;
}

static GY_ALWAYS_INLINE bool stays_put(uv_timer_t *timer, uint64_t deadline, bool fine) {
  return GY_UNLIKELY(timer->loop->active_handles >= MANY_HANDLES) && !fine &&
         (timer->flags & (GY_ACTIVE | FINE)) == GY_ACTIVE &&
         gy_wheel_postpone(timer, deadline, gy_loop(timer->loop)->now_ms);
}

/* Inlined, it needs registers saved. In a function that reads its return address, GCC would save
 * them on every path. */
static GY_NEVER_INLINE void insert(uv_timer_t *timer, struct gy_wheel *wheel) {
  gy_wheel_insert(wheel, timer);
}

static GY_ALWAYS_INLINE void schedule(uv_timer_t *timer, uint64_t delay, bool fine) {
  const struct gy_loop *core = gy_loop(timer->loop);
  struct gy_wheel *wheel = fine ? core->fine_wheel : core->wheel;
  uint64_t deadline = (fine ? core->now_ns : core->now_ms) + delay;
  if (GY_UNLIKELY(deadline < delay))
    deadline = UINT64_MAX;
  bool stays = stays_put(timer, deadline, fine);
  timer->timeout = deadline;
  timer->fraction_ns = fine ? 0 : core->now_fraction_ns;
  timer->order = wheel->starts++;
  if (stays)
    return;
  if (timer->flags & GY_ACTIVE)
    gy_wheel_remove(timer);
  else
    gy_handle_start(GY_HANDLE(timer));
  gy_flags_set(timer, FINE, fine);
  if (delay)
    insert(timer, wheel);
  else
    gy_wheel_insert_undelayed(wheel, timer);
}

static GY_ALWAYS_INLINE int start(uv_timer_t *timer, uv_timer_cb cb, uint64_t delay,
                                  uint64_t repeat, bool fine) {
  if (!cb)
    return UV_EINVAL;
  if (GY_UNLIKELY(timer->flags & (GY_CLOSING | NOTES_ORIGIN))) {
    if (gy_closing(timer))
      return UV_EINVAL;
    if (!(timer->flags & GY_ACTIVE)) {
      GY_NOTE_HANDLE_ORIGIN(timer);
      if (!gy_is_observed(timer->loop))
        gy_flags_set(timer, NOTES_ORIGIN, false);
    }
  }
  timer->timer_cb = cb;
  timer->repeat = repeat;
  schedule(timer, delay, fine);
  return 0;
}

int uv_timer_start(uv_timer_t *handle, uv_timer_cb cb, uint64_t timeout, uint64_t repeat) {
  return start(handle, cb, timeout, repeat, false);
}

int gyre_timer_start_ns(uv_timer_t *handle, uv_timer_cb cb, uint64_t timeout_ns,
                        uint64_t repeat_ns) {
  struct gy_loop *core = gy_loop(handle->loop);
  int error = ensure_wheel(&core->fine_wheel, core->now_ns);
  return error ? error : start(handle, cb, timeout_ns, repeat_ns, true);
}

int uv_timer_stop(uv_timer_t *handle) {
  if (!(handle->flags & GY_ACTIVE))
    return 0;
  gy_list_remove(&handle->link);
  gy_handle_stop(GY_HANDLE(handle));
  return 0;
}

int uv_timer_again(uv_timer_t *handle) {
  if (!handle->timer_cb)
    return UV_EINVAL;
  if (handle->repeat && !gy_closing(handle))
    schedule(handle, handle->repeat, handle->flags & FINE);
  return 0;
}

static uint64_t span_ms(const uv_timer_t *timer, uint64_t span) {
  return timer->flags & FINE ? span / GY_NS_PER_MS + (span % GY_NS_PER_MS != 0) : span;
}

void uv_timer_set_repeat(uv_timer_t *handle, uint64_t repeat) {
  handle->repeat = repeat;
  if (handle->flags & FINE)
    handle->repeat = repeat > UINT64_MAX / GY_NS_PER_MS ? UINT64_MAX : repeat * GY_NS_PER_MS;
}

uint64_t uv_timer_get_repeat(const uv_timer_t *handle) {
  return span_ms(handle, handle->repeat);
}

uint64_t uv_timer_get_due_in(const uv_timer_t *handle) {
  const struct gy_loop *core = gy_loop(handle->loop);
  uint64_t now = handle->flags & FINE ? core->now_ns : core->now_ms;
  return handle->timeout > now ? span_ms(handle, handle->timeout - now) : 0;
}

/* For a timer that is due, so that the product is within range. */
static uint64_t deadline_ns(const struct gy_link *link) {
  const uv_timer_t *timer = gy_timer_of(link);
  return timer->flags & FINE ? timer->timeout : timer->timeout * GY_NS_PER_MS + timer->fraction_ns;
}

bool gy_timers_collect(struct gy_loop *core) {
  if (!core->wheel)
    return false;
  gy_wheel_advance(core->wheel, core->now_ms, core->now_fraction_ns);
  if (core->fine_wheel) {
    gy_wheel_advance(core->fine_wheel, core->now_ns, 0);
    gy_list_merge(&core->wheel->due, &core->fine_wheel->due, deadline_ns);
  }
  return !gy_list_empty(&core->wheel->due);
}

static inline uint64_t wheel_timeout_ns(const struct gy_wheel *wheel, uint64_t tick_ns,
                                        uint64_t now_ns) {
  uint64_t deadline;
  uint32_t fraction_ns;
  if (!wheel)
    return GY_FOREVER;
  if (!gy_list_empty(&wheel->due) || !gy_list_empty(&wheel->undelayed))
    return 0;
  if (!gy_wheel_next(wheel, &deadline, &fraction_ns))
    return GY_FOREVER;
  uint64_t latest = (now_ns + LONGEST_WAIT_NS) / tick_ns;
  uint64_t until_ns = GY_MIN(deadline, latest) * tick_ns + fraction_ns;
  return until_ns > now_ns ? until_ns - now_ns : 0;
}

uint64_t gy_timers_timeout_ns(const struct gy_loop *core) {
  uint64_t coarse_ns = wheel_timeout_ns(core->wheel, GY_NS_PER_MS, core->now_ns);
  uint64_t fine_ns = wheel_timeout_ns(core->fine_wheel, 1, core->now_ns);
  uint64_t tasks_ns = gy_tasks_timeout_ns(core);
  return GY_MIN(GY_MIN(coarse_ns, fine_ns), tasks_ns);
}

void gy_timers_run(uv_loop_t *loop) {
  struct gy_loop *core = gy_loop(loop);
  struct gy_link batch;
  if (!gy_timers_collect(core))
    return;
  gy_list_take(&batch, &core->wheel->due);
  for (struct gy_link *link; (link = gy_list_pop(&batch));) {
    uv_timer_t *timer = gy_timer_of(link);
    if (timer->repeat)
      schedule(timer, timer->repeat, timer->flags & FINE);
    else
      gy_handle_stop(GY_HANDLE(timer));
    GY_CALL(loop, "timer", timer->timer_cb, timer);
  }
}
