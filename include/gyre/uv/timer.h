/* Timers, in milliseconds from the loop's time. They never fire early. */
#ifndef GYRE_UV_TIMER_H
#define GYRE_UV_TIMER_H

#include "handle.h"

GY_BEGIN_DECLS

typedef struct uv_timer_s uv_timer_t;
typedef void (*uv_timer_cb)(uv_timer_t *handle);

struct uv_timer_s {
  UV_HANDLE_FIELDS
  /* Private. */
  uv_timer_cb timer_cb;
  struct gy_link link;
  uint32_t fraction_ns; /* how far into the millisecond `timeout` the deadline lies */
  uint32_t postponed;   /* how much later `timeout` is than when it took its place on the wheel */
  uint64_t timeout;     /* the deadline, on uv_now's clock for a timer in milliseconds */
  uint64_t repeat;
  uint64_t order; /* among all starts */
};

UV_EXTERN int uv_timer_init(uv_loop_t *loop, uv_timer_t *handle);
/* Restarts an active timer. Equal deadlines fire in the order started. */
UV_EXTERN int uv_timer_start(uv_timer_t *handle, uv_timer_cb cb, uint64_t timeout, uint64_t repeat);
UV_EXTERN int uv_timer_stop(uv_timer_t *handle);
/* Restarts a repeating timer with its interval. UV_EINVAL if it was never started. */
UV_EXTERN int uv_timer_again(uv_timer_t *handle);
UV_EXTERN void uv_timer_set_repeat(uv_timer_t *handle, uint64_t repeat);
UV_EXTERN uint64_t uv_timer_get_repeat(const uv_timer_t *handle);
UV_EXTERN uint64_t uv_timer_get_due_in(const uv_timer_t *handle);

GY_END_DECLS

#endif
