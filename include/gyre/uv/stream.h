/* Byte streams: what TCP, pipe and terminal handles share. */
#ifndef GYRE_UV_STREAM_H
#define GYRE_UV_STREAM_H

#include "request.h"

GY_BEGIN_DECLS

typedef struct uv_stream_s uv_stream_t;
typedef struct uv_connect_s uv_connect_t;
typedef struct uv_write_s uv_write_t;
typedef struct uv_shutdown_s uv_shutdown_t;

/* nread is a count, 0 for "nothing now", UV_EOF or an error. The buffer is the caller's again. */
typedef void (*uv_read_cb)(uv_stream_t *stream, ssize_t nread, const uv_buf_t *buf);
typedef void (*uv_write_cb)(uv_write_t *req, int status);
typedef void (*uv_connect_cb)(uv_connect_t *req, int status);
typedef void (*uv_shutdown_cb)(uv_shutdown_t *req, int status);
typedef void (*uv_connection_cb)(uv_stream_t *server, int status);

/* Follows UV_HANDLE_FIELDS in every stream. Those after `read_cb` are private. */
#define UV_STREAM_FIELDS          \
  size_t write_queue_size;        \
  uv_alloc_cb alloc_cb;           \
  uv_read_cb read_cb;             \
  uv_connect_t *connect_req;      \
  uv_shutdown_t *shutdown_req;    \
  struct gy_io io_watcher;        \
  struct gy_link writes;          \
  struct gy_link writes_done;     \
  uv_connection_cb connection_cb; \
  int delayed_error;              \
  gy_fd_t accepted_fd;            \
  struct gy_received *received;

struct uv_stream_s {
  UV_HANDLE_FIELDS
  UV_STREAM_FIELDS
};

struct uv_connect_s {
  UV_REQ_FIELDS
  uv_connect_cb cb;
  uv_stream_t *handle;
  /* Private. */
  int status;
  uv_loop_t *destination; /* if the request moves the stream */
};

struct uv_write_s {
  UV_REQ_FIELDS
  uv_write_cb cb;
  uv_stream_t *send_handle;
  uv_stream_t *handle;
  /* Private. */
  struct gy_link link;
  struct gy_bufs unsent;
  size_t sent;
};

struct uv_shutdown_s {
  UV_REQ_FIELDS
  uv_stream_t *handle;
  uv_shutdown_cb cb;
};

UV_EXTERN int uv_listen(uv_stream_t *stream, int backlog, uv_connection_cb cb);
/* Takes a listener's waiting connection, or the oldest handle that an IPC pipe has received. */
UV_EXTERN int uv_accept(uv_stream_t *server, uv_stream_t *client);

UV_EXTERN int uv_read_start(uv_stream_t *stream, uv_alloc_cb alloc_cb, uv_read_cb read_cb);
UV_EXTERN int uv_read_stop(uv_stream_t *stream);

/* Writes at once what it can. The array is copied; the bytes must last until the callback. */
UV_EXTERN int uv_write(uv_write_t *req, uv_stream_t *handle, const uv_buf_t bufs[],
                       unsigned int nbufs, uv_write_cb cb);
/* The same, with a handle sent along an IPC pipe. */
UV_EXTERN int uv_write2(uv_write_t *req, uv_stream_t *handle, const uv_buf_t bufs[],
                        unsigned int nbufs, uv_stream_t *send_handle, uv_write_cb cb);
/* These never queue: they return the count written, or UV_EAGAIN. */
UV_EXTERN int uv_try_write(uv_stream_t *handle, const uv_buf_t bufs[], unsigned int nbufs);
UV_EXTERN int uv_try_write2(uv_stream_t *handle, const uv_buf_t bufs[], unsigned int nbufs,
                            uv_stream_t *send_handle);
/* Ends the outgoing side once the queued writes are done. */
UV_EXTERN int uv_shutdown(uv_shutdown_t *req, uv_stream_t *handle, uv_shutdown_cb cb);

UV_EXTERN int uv_is_readable(const uv_stream_t *handle);
UV_EXTERN int uv_is_writable(const uv_stream_t *handle);
UV_EXTERN int uv_stream_set_blocking(uv_stream_t *handle, int blocking);
UV_EXTERN size_t uv_stream_get_write_queue_size(const uv_stream_t *stream);

GY_END_DECLS

#endif
