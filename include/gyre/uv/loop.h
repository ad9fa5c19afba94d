/* The event loop. */
#ifndef GYRE_UV_LOOP_H
#define GYRE_UV_LOOP_H

#include "base.h"

GY_BEGIN_DECLS

typedef enum { UV_RUN_DEFAULT = 0, UV_RUN_ONCE, UV_RUN_NOWAIT } uv_run_mode;

typedef enum {
  UV_LOOP_BLOCK_SIGNAL = 0,
  UV_METRICS_IDLE_TIME,
  UV_LOOP_USE_IO_URING_SQPOLL
} uv_loop_option;
#define UV_LOOP_USE_IO_URING_SQPOLL UV_LOOP_USE_IO_URING_SQPOLL

struct uv_loop_s {
  void *data;
  /* Private from here. */
  unsigned int active_handles;
  struct gy_link handle_queue;
  union {
    void *unused;
    unsigned int count;
  } active_reqs;
  void *internal_fields;
  unsigned int stop_flag;
  unsigned int padding;
  uint64_t state[99];
};

typedef struct uv_metrics_s {
  uint64_t loop_count;     /* iterations */
  uint64_t events;         /* events dispatched */
  uint64_t events_waiting; /* those that were ready before the loop asked */
  uint64_t *reserved[13];
} uv_metrics_t;

UV_EXTERN uv_loop_t *uv_default_loop(void);
UV_EXTERN int uv_loop_init(uv_loop_t *loop);
/* UV_EBUSY while a handle is open or a request is in flight; the loop then stays usable. */
UV_EXTERN int uv_loop_close(uv_loop_t *loop);
UV_EXTERN uv_loop_t *uv_loop_new(void);
UV_EXTERN void uv_loop_delete(uv_loop_t *loop);
UV_EXTERN size_t uv_loop_size(void);
UV_EXTERN int uv_loop_configure(uv_loop_t *loop, uv_loop_option option, ...);
/* Call in a forked child before any other use of an inherited loop. */
UV_EXTERN int uv_loop_fork(uv_loop_t *loop);
UV_EXTERN void *uv_loop_get_data(const uv_loop_t *loop);
UV_EXTERN void uv_loop_set_data(uv_loop_t *loop, void *data);

/* Returns nonzero if the loop is still alive. */
UV_EXTERN int uv_run(uv_loop_t *loop, uv_run_mode mode);
UV_EXTERN void uv_stop(uv_loop_t *loop);
UV_EXTERN int uv_loop_alive(const uv_loop_t *loop);

/* The loop's time in milliseconds. It moves between phases and in uv_update_time. */
UV_EXTERN uint64_t uv_now(const uv_loop_t *loop);
UV_EXTERN void uv_update_time(uv_loop_t *loop);

/* For a host loop: poll this descriptor for this many milliseconds, then run UV_RUN_NOWAIT. */
UV_EXTERN int uv_backend_fd(const uv_loop_t *loop);
UV_EXTERN int uv_backend_timeout(const uv_loop_t *loop);

UV_EXTERN int uv_metrics_info(uv_loop_t *loop, uv_metrics_t *metrics);
/* Nanoseconds spent waiting since UV_METRICS_IDLE_TIME was set. Any thread may ask. */
UV_EXTERN uint64_t uv_metrics_idle_time(uv_loop_t *loop);

GY_END_DECLS

#endif
