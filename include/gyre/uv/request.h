/* What all requests share. An accepted request gets exactly one callback. */
#ifndef GYRE_UV_REQUEST_H
#define GYRE_UV_REQUEST_H

#include "handle.h"

GY_BEGIN_DECLS

#define UV_REQ_TYPE_MAP(XX)    \
  XX(REQ, req)                 \
  XX(CONNECT, connect)         \
  XX(WRITE, write)             \
  XX(SHUTDOWN, shutdown)       \
  XX(UDP_SEND, udp_send)       \
  XX(FS, fs)                   \
  XX(WORK, work)               \
  XX(GETADDRINFO, getaddrinfo) \
  XX(GETNAMEINFO, getnameinfo) \
  XX(RANDOM, random)

typedef enum { UV_UNKNOWN_REQ = 0, UV_REQ_TYPE_MAP(GY_ENUMERATOR) UV_REQ_TYPE_MAX } uv_req_type;

/* Every request starts with these. `job` is private. */
#define UV_REQ_FIELDS \
  void *data;         \
  uv_req_type type;   \
  struct gy_job job;

typedef struct uv_req_s {
  UV_REQ_FIELDS
} uv_req_t;

/* Cancels a pool request that has not started; otherwise UV_EBUSY. The callback still runs. */
UV_EXTERN int uv_cancel(uv_req_t *req);

UV_EXTERN size_t uv_req_size(uv_req_type type);
UV_EXTERN const char *uv_req_type_name(uv_req_type type);
UV_EXTERN uv_req_type uv_req_get_type(const uv_req_t *req);
UV_EXTERN void *uv_req_get_data(const uv_req_t *req);
UV_EXTERN void uv_req_set_data(uv_req_t *req, void *data);

GY_END_DECLS

#endif
