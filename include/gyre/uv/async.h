/* Waking a loop from another thread or from a signal handler. */
#ifndef GYRE_UV_ASYNC_H
#define GYRE_UV_ASYNC_H

#include "handle.h"

GY_BEGIN_DECLS

typedef struct uv_async_s uv_async_t;
typedef void (*uv_async_cb)(uv_async_t *handle);

struct uv_async_s {
  UV_HANDLE_FIELDS
  /* Private. */
  int pending;
  uv_async_cb async_cb;
  struct gy_note note;
};

/* The handle is active at once. The callback may be NULL. */
UV_EXTERN int uv_async_init(uv_loop_t *loop, uv_async_t *handle, uv_async_cb async_cb);
/* Safe from any thread and from signal handlers. Sends may merge into one callback. */
UV_EXTERN int uv_async_send(uv_async_t *handle);

GY_END_DECLS

#endif
