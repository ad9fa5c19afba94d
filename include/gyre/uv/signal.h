/* Signals, delivered on the loop. */
#ifndef GYRE_UV_SIGNAL_H
#define GYRE_UV_SIGNAL_H

#include "handle.h"

GY_BEGIN_DECLS

typedef struct uv_signal_s uv_signal_t;
typedef void (*uv_signal_cb)(uv_signal_t *handle, int signum);

struct uv_signal_s {
  UV_HANDLE_FIELDS
  uv_signal_cb signal_cb;
  int signum;
  /* Private. */
  unsigned int caught;
  struct gy_note note;
  uv_signal_t *older;
  uv_signal_t *newer;
};

UV_EXTERN int uv_signal_init(uv_loop_t *loop, uv_signal_t *handle);
UV_EXTERN int uv_signal_start(uv_signal_t *handle, uv_signal_cb signal_cb, int signum);
/* The handle stops at the first signal. */
UV_EXTERN int uv_signal_start_oneshot(uv_signal_t *handle, uv_signal_cb signal_cb, int signum);
/* Stopping the last handle for a signal restores what the process did with it before. */
UV_EXTERN int uv_signal_stop(uv_signal_t *handle);

GY_END_DECLS

#endif
