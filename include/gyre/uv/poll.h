/* Readiness of a descriptor that the caller owns. */
#ifndef GYRE_UV_POLL_H
#define GYRE_UV_POLL_H

#include "handle.h"

GY_BEGIN_DECLS

enum uv_poll_event { UV_READABLE = 1, UV_WRITABLE = 2, UV_DISCONNECT = 4, UV_PRIORITIZED = 8 };

typedef struct uv_poll_s uv_poll_t;
typedef void (*uv_poll_cb)(uv_poll_t *handle, int status, int events);

struct uv_poll_s {
  UV_HANDLE_FIELDS
  uv_poll_cb poll_cb;
  struct gy_io io_watcher; /* private */
};

/* These make the descriptor non-blocking. */
UV_EXTERN int uv_poll_init(uv_loop_t *loop, uv_poll_t *handle, int fd);
UV_EXTERN int uv_poll_init_socket(uv_loop_t *loop, uv_poll_t *handle, uv_os_sock_t socket);
/* Level-triggered. Starting an active handle changes its events. */
UV_EXTERN int uv_poll_start(uv_poll_t *handle, int events, uv_poll_cb cb);
/* The descriptor may be closed as soon as this returns. */
UV_EXTERN int uv_poll_stop(uv_poll_t *handle);

GY_END_DECLS

#endif
