/* The poll phase's wait: spin if that has been paying, then sleep. */
#include "core/inbox.h"
#include "core/io.h"
#include "core/metrics.h"
#include "core/observe.h"
#include "core/os_thread.h"
#include "core/phases.h"
#include "core/pool.h"

static bool has_events(const struct gy_loop *core) {
  return !gy_list_empty(&core->ready) || gy_inbox_has_notes(core);
}

static enum gy_spin_answer look(void *arg) {
  uv_loop_t *loop = arg;
  struct gy_loop *core = gy_loop(loop);
  if (gy_mailbox_has_mail(&core->inbox))
    return GY_SPIN_HANDOFF;
  if (core->watched)
    gy_io_gather(core, 0, false);
  return gy_list_empty(&core->ready) ? GY_SPIN_NOTHING : GY_SPIN_EVENT;
}

uint64_t gy_wait_timeout_ns(const struct gy_loop *core) {
  uint64_t timeout_ns = gy_timers_timeout_ns(core);
  if (gy_list_empty(&core->resting))
    return timeout_ns;
  return core->retry_ns > core->now_ns ? GY_MIN(timeout_ns, core->retry_ns - core->now_ns) : 0;
}

/* Brings the time up to date, and returns how long there is left to wait. */
static uint64_t time_left_ns(uv_loop_t *loop) {
  struct gy_loop *core = gy_loop(loop);
  gy_clock_update(core);
  gy_io_flush(loop);
  return has_events(core) || gy_timers_collect(core) ? 0 : gy_wait_timeout_ns(core);
}

static void sleep_in_kernel(uv_loop_t *loop, uint64_t timeout_ns) {
  struct gy_loop *core = gy_loop(loop);
  if (!gy_inbox_arm(core))
    return;
  gy_spin_note_sleep(&core->spin);
  bool unblock = core->block_profiler && !gy_os_block_profiler(true);
  uint64_t begun = gy_cost_begin(GY_COST_SLEEP);
  gy_io_gather(core, timeout_ns, false);
  gy_cost_end(GY_COST_SLEEP, begun);
  gy_inbox_collect(core);
  if (unblock)
    gy_os_block_profiler(false);
}

static GY_ALWAYS_INLINE void wait_for_events(uv_loop_t *loop, uint64_t timeout_ns) {
  struct gy_loop *core = gy_loop(loop);
  if (core->idle_clock)
    gy_idle_clock_start(core->idle_clock);
  if ((core->watched || core->note_sources || core->jobs) && !gy_pool_needs_every_cpu() &&
      gy_spin(&core->spin, timeout_ns, look, loop))
    timeout_ns = time_left_ns(loop);
  for (; timeout_ns; timeout_ns = time_left_ns(loop))
    sleep_in_kernel(loop, timeout_ns);
  if (core->idle_clock)
    gy_idle_clock_stop(core->idle_clock);
}

/* Time stands still while the pool has a job, so that how long jobs take changes nothing. */
static GY_NEVER_INLINE void wait_in_virtual_time(uv_loop_t *loop) {
  struct gy_loop *core = gy_loop(loop);
  while (time_left_ns(loop)) {
    uint64_t timeout_ns = gy_timers_timeout_ns(core);
    if (timeout_ns != GY_FOREVER && !core->jobs) {
      core->now_ns += timeout_ns;
    } else {
      sleep_in_kernel(loop, gy_list_empty(&core->resting) ? GY_FOREVER : GY_REST_NS);
      core->retry_ns = 0;
    }
  }
}

static GY_ALWAYS_INLINE void pass_time(uv_loop_t *loop, uint64_t timeout_ns) {
  if (gy_loop(loop)->virtual_clock)
    wait_in_virtual_time(loop);
  else
    wait_for_events(loop, timeout_ns);
}

static GY_NEVER_INLINE void pass_time_observed(uv_loop_t *loop, uint64_t timeout_ns) {
  gy_observe_wait(loop);
  pass_time(loop, timeout_ns);
  gy_observe_wait_end(loop);
}

bool gy_wait(uv_loop_t *loop) {
  uint64_t timeout_ns = time_left_ns(loop);
  if (!timeout_ns)
    return false;
  if (gy_is_observed(loop))
    pass_time_observed(loop, timeout_ns);
  else
    pass_time(loop, timeout_ns);
  return true;
}
