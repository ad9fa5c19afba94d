#include "core/metrics.h"

#include "core/memory.h"

struct gy_idle_clock {
  uv_mutex_t lock;
  uint64_t total_ns;
  uint64_t since_ns; /* 0 while the loop is busy */
};

int gy_idle_clock_open(struct gy_loop *core) {
  if (core->idle_clock)
    return 0;
  struct gy_idle_clock *clock = gy_malloc(sizeof *clock);
  if (!clock)
    return UV_ENOMEM;
  int error = uv_mutex_init(&clock->lock);
  if (error) {
    gy_free(clock);
    return error;
  }
  clock->total_ns = 0;
  clock->since_ns = 0;
  core->idle_clock = clock;
  return 0;
}

void gy_idle_clock_close(struct gy_loop *core) {
  if (core->idle_clock)
    uv_mutex_destroy(&core->idle_clock->lock);
  gy_free(core->idle_clock);
  core->idle_clock = NULL;
}

void gy_idle_clock_start(struct gy_idle_clock *clock) {
  uv_mutex_lock(&clock->lock);
  clock->since_ns = uv_hrtime();
  uv_mutex_unlock(&clock->lock);
}

static uint64_t idle_so_far_ns(const struct gy_idle_clock *clock) {
  return clock->total_ns + (clock->since_ns ? uv_hrtime() - clock->since_ns : 0);
}

void gy_idle_clock_stop(struct gy_idle_clock *clock) {
  uv_mutex_lock(&clock->lock);
  clock->total_ns = idle_so_far_ns(clock);
  clock->since_ns = 0;
  uv_mutex_unlock(&clock->lock);
}

uint64_t uv_metrics_idle_time(uv_loop_t *loop) {
  struct gy_idle_clock *clock = gy_loop(loop)->idle_clock;
  if (!clock)
    return 0;
  uv_mutex_lock(&clock->lock);
  uint64_t idle_ns = idle_so_far_ns(clock);
  uv_mutex_unlock(&clock->lock);
  return idle_ns;
}

int uv_metrics_info(uv_loop_t *loop, uv_metrics_t *metrics) {
  const struct gy_loop *core = gy_loop(loop);
  *metrics = (uv_metrics_t){
      .loop_count = core->iterations,
      .events = core->events,
      .events_waiting = core->events_waiting,
  };
  return 0;
}
