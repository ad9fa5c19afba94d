/* Handles whose callback runs once in every iteration of the loop. */
#ifndef GYRE_UV_PHASE_H
#define GYRE_UV_PHASE_H

#include "handle.h"

GY_BEGIN_DECLS

struct gy_phase_entry {
  void (*cb)(void);
  struct gy_link link;
};

/* Runs before prepare handles. While one is active the loop does not block. */
typedef struct uv_idle_s uv_idle_t;
typedef void (*uv_idle_cb)(uv_idle_t *handle);

struct uv_idle_s {
  UV_HANDLE_FIELDS
  struct gy_phase_entry entry; /* private */
};

UV_EXTERN int uv_idle_init(uv_loop_t *loop, uv_idle_t *handle);
UV_EXTERN int uv_idle_start(uv_idle_t *handle, uv_idle_cb cb);
UV_EXTERN int uv_idle_stop(uv_idle_t *handle);

/* Runs just before the poll. */
typedef struct uv_prepare_s uv_prepare_t;
typedef void (*uv_prepare_cb)(uv_prepare_t *handle);

struct uv_prepare_s {
  UV_HANDLE_FIELDS
  struct gy_phase_entry entry; /* private */
};

UV_EXTERN int uv_prepare_init(uv_loop_t *loop, uv_prepare_t *handle);
UV_EXTERN int uv_prepare_start(uv_prepare_t *handle, uv_prepare_cb cb);
UV_EXTERN int uv_prepare_stop(uv_prepare_t *handle);

/* Runs just after the poll. */
typedef struct uv_check_s uv_check_t;
typedef void (*uv_check_cb)(uv_check_t *handle);

struct uv_check_s {
  UV_HANDLE_FIELDS
  struct gy_phase_entry entry; /* private */
};

UV_EXTERN int uv_check_init(uv_loop_t *loop, uv_check_t *handle);
UV_EXTERN int uv_check_start(uv_check_t *handle, uv_check_cb cb);
UV_EXTERN int uv_check_stop(uv_check_t *handle);

GY_END_DECLS

#endif
