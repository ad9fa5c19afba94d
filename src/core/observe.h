/* What the loop and the pool tell an observer. observe/track.h says what becomes of it. */
#ifndef GY_CORE_OBSERVE_H
#define GY_CORE_OBSERVE_H

#include "core/call.h"
#include "core/pool.h"

enum gy_phase {
  GY_PHASE_TIMERS,
  GY_PHASE_PENDING,
  GY_PHASE_IDLE,
  GY_PHASE_PREPARE,
  GY_PHASE_POLL,
  GY_PHASE_CHECK,
  GY_PHASE_CLOSE,
  GY_PHASE_COUNT
};

static inline bool gy_is_observed(const uv_loop_t *loop) {
  return GY_OBSERVABLE && GY_UNLIKELY(gy_loop(loop)->hooks & GY_HOOK_OBSERVER);
}

/* Two questions in one comparison, for a call so short that a second would show. */
static inline bool gy_is_null_or_observed(const uv_loop_t *loop, gy_function callback) {
  return GY_UNLIKELY((uintptr_t)callback <= (GY_OBSERVABLE ? gy_loop(loop)->observed_ones : 0));
}

/* The first call reads the environment's settings. */
void gy_observe_new_loop(uv_loop_t *loop);

/* These are for an observed loop. A phase lasts until the next, or the end of the iteration. */
void gy_observe_phase(uv_loop_t *loop, enum gy_phase phase);
void gy_observe_iteration_end(uv_loop_t *loop);
void gy_observe_wait(uv_loop_t *loop);
void gy_observe_wait_end(uv_loop_t *loop);
void gy_observe_call(uv_loop_t *loop, const char *what, gy_function callback, const void *subject,
                     enum gy_subject_class subject_class);
void gy_observe_call_end(uv_loop_t *loop);
/* A task has only a byte for where it was started. Returns that place's number, or 0 for none. */
uint8_t gy_observe_task_origin(uv_loop_t *loop, const void *origin);

/* gy_job_submit for an observed loop. Until the job ends, its kind is a stand-in. */
int gy_observe_submit(uv_loop_t *loop, uv_req_t *req, const struct gy_job_kind *kind);
/* On a pool thread that is about to end. */
void gy_observe_worker_end(void);

/* Each returns NULL for a value that the setting takes, or else what it should have been. */
const char *gy_check_stall(const char *value);
const char *gy_check_why_alive(const char *value);
const char *gy_check_switch(const char *value);
bool gy_switch_is_on(const char *value);

/* A trace with no events. With GYRE_TRACE_KEEP, no longer file is overwritten. */
#define GY_EMPTY_TRACE "{\"traceEvents\":[]}\n"

#endif
