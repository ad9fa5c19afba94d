/* The phases of an iteration that have files of their own. */
#ifndef GY_CORE_PHASES_H
#define GY_CORE_PHASES_H

#include "core/loop.h"

static inline uint64_t gy_clock_read_ns(const struct gy_loop *core) {
  return core->virtual_clock ? core->now_ns : uv_hrtime();
}

static inline void gy_clock_update(struct gy_loop *core) {
  core->now_ns = gy_clock_read_ns(core);
  core->now_ms = core->now_ns / GY_NS_PER_MS;
  core->now_fraction_ns = (uint32_t)(core->now_ns % GY_NS_PER_MS);
}

/* Sets aside the timers that are due, and returns whether there are any. */
bool gy_timers_collect(struct gy_loop *core);
/* From the loop's time until the next timer or timeout, or GY_FOREVER. */
uint64_t gy_timers_timeout_ns(const struct gy_loop *core);
void gy_timers_run(uv_loop_t *loop);

/* Calls each handle of the idle, prepare or check list once. */
void gy_phase_run(uv_loop_t *loop, struct gy_link *list);

/* Waits until the ready list or the inbox has something, or a timer is due. It leaves the loop's
 * time fresh, and returns whether it had to wait. */
bool gy_wait(uv_loop_t *loop);
/* How long the loop may sleep for its timers and resting descriptors. */
uint64_t gy_wait_timeout_ns(const struct gy_loop *core);

#endif
