#include "core/handle.h"
#include "core/memory.h"
#include "core/phases.h"
#include "core/tasks.h"
#include "core/wheel.h"

static int timer_close(uv_handle_t *handle) {
  return uv_timer_stop((uv_timer_t *)handle);
}

static const struct gy_handle_kind timer_kind = {.type = UV_TIMER, .close = timer_close};

int uv_timer_init(uv_loop_t *loop, uv_timer_t *handle) {
  struct gy_loop *core = gy_loop(loop);
  if (!core->wheel) {
    core->wheel = gy_malloc(sizeof *core->wheel);
    if (!core->wheel)
      return UV_ENOMEM;
    gy_wheel_init(core->wheel, core->now_ms);
  }
  gy_handle_init(loop, GY_HANDLE(handle), &timer_kind);
  handle->timer_cb = NULL;
  handle->timeout = 0;
  handle->repeat = 0;
  return 0;
}

static inline void schedule(uv_timer_t *timer, uint64_t delay_ms) {
  struct gy_loop *core = gy_loop(timer->loop);
  struct gy_wheel *wheel = core->wheel;
  if (timer->flags & GY_ACTIVE)
    gy_wheel_remove(wheel, timer);
  else
    gy_handle_start(GY_HANDLE(timer));
  uint64_t deadline_ms = core->now_ms + delay_ms;
  timer->timeout = deadline_ms < delay_ms ? UINT64_MAX : deadline_ms;
  timer->fraction_ns = core->now_fraction_ns;
  if (delay_ms)
    gy_wheel_insert(wheel, timer);
  else
    gy_wheel_insert_undelayed(wheel, timer);
}

static inline void unschedule(uv_timer_t *timer) {
  gy_wheel_remove(gy_loop(timer->loop)->wheel, timer);
  gy_handle_stop(GY_HANDLE(timer));
}

int uv_timer_start(uv_timer_t *handle, uv_timer_cb cb, uint64_t timeout, uint64_t repeat) {
  if (!cb || gy_closing(handle))
    return UV_EINVAL;
  handle->timer_cb = cb;
  handle->repeat = repeat;
  schedule(handle, timeout);
  return 0;
}

int uv_timer_stop(uv_timer_t *handle) {
  if (handle->flags & GY_ACTIVE)
    unschedule(handle);
  return 0;
}

int uv_timer_again(uv_timer_t *handle) {
  if (!handle->timer_cb)
    return UV_EINVAL;
  if (handle->repeat && !gy_closing(handle))
    schedule(handle, handle->repeat);
  return 0;
}

void uv_timer_set_repeat(uv_timer_t *handle, uint64_t repeat) {
  handle->repeat = repeat;
}

uint64_t uv_timer_get_repeat(const uv_timer_t *handle) {
  return handle->repeat;
}

uint64_t uv_timer_get_due_in(const uv_timer_t *handle) {
  uint64_t now_ms = gy_loop(handle->loop)->now_ms;
  return handle->timeout > now_ms ? handle->timeout - now_ms : 0;
}

bool gy_timers_collect(struct gy_loop *core) {
  if (!core->wheel)
    return false;
  gy_wheel_advance(core->wheel, core->now_ms, core->now_fraction_ns);
  return !gy_list_empty(&core->wheel->due);
}

static uint64_t wheel_timeout_ns(const struct gy_loop *core) {
  const struct gy_wheel *wheel = core->wheel;
  uint64_t deadline_ms;
  uint32_t fraction_ns;
  if (!wheel)
    return GY_FOREVER;
  if (!gy_list_empty(&wheel->due) || !gy_list_empty(&wheel->undelayed))
    return 0;
  if (!gy_wheel_next(wheel, &deadline_ms, &fraction_ns))
    return GY_FOREVER;
  /* Waking once in 24 days keeps every sum, here and in the kernels, within range. */
  deadline_ms = GY_MIN(deadline_ms, core->now_ms + INT32_MAX);
  uint64_t deadline_ns = deadline_ms * GY_NS_PER_MS + fraction_ns;
  return deadline_ns > core->now_ns ? deadline_ns - core->now_ns : 0;
}

uint64_t gy_timers_timeout_ns(const struct gy_loop *core) {
  uint64_t wheel_ns = wheel_timeout_ns(core);
  uint64_t tasks_ns = gy_tasks_timeout_ns(core);
  return GY_MIN(wheel_ns, tasks_ns);
}

void gy_timers_run(uv_loop_t *loop) {
  struct gy_loop *core = gy_loop(loop);
  struct gy_link batch;
  if (!gy_timers_collect(core))
    return;
  gy_list_take(&batch, &core->wheel->due);
  while (!gy_list_empty(&batch)) {
    uv_timer_t *timer = gy_timer_of(batch.next);
    if (timer->repeat)
      schedule(timer, timer->repeat);
    else
      unschedule(timer);
    GY_CALL(loop, "timer", timer->timer_cb, timer);
  }
}
