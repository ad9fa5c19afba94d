/* Jobs for the threadpool. */
#ifndef GYRE_UV_WORK_H
#define GYRE_UV_WORK_H

#include "request.h"

GY_BEGIN_DECLS

typedef struct uv_work_s uv_work_t;
typedef void (*uv_work_cb)(uv_work_t *req);
typedef void (*uv_after_work_cb)(uv_work_t *req, int status);

struct uv_work_s {
  UV_REQ_FIELDS
  uv_loop_t *loop;
  uv_work_cb work_cb;
  uv_after_work_cb after_work_cb;
  /* Private. */
  struct gyre_pool_s *pool;
  void *reserved[4];
};

/* Runs work_cb on a pool thread, then after_work_cb, which may be NULL, on the loop. */
UV_EXTERN int uv_queue_work(uv_loop_t *loop, uv_work_t *req, uv_work_cb work_cb,
                            uv_after_work_cb after_work_cb);

typedef struct uv_random_s uv_random_t;
typedef void (*uv_random_cb)(uv_random_t *req, int status, void *buf, size_t buflen);

struct uv_random_s {
  UV_REQ_FIELDS
  uv_loop_t *loop;
  /* Private. */
  int status;
  void *buf;
  size_t buflen;
  uv_random_cb cb;
  void *reserved[5];
};

/* Fills the buffer from the system's secure generator. With no callback it does so at once. */
UV_EXTERN int uv_random(uv_loop_t *loop, uv_random_t *req, void *buf, size_t buflen, unsigned flags,
                        uv_random_cb cb);

GY_END_DECLS

#endif
