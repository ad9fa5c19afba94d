/* What the three kinds of stream share. */
#ifndef GY_CORE_STREAM_H
#define GY_CORE_STREAM_H

#include "core/handle.h"
#include "core/io.h"

#define GY_STREAM(handle) ((uv_stream_t *)(handle))
#define GY_STREAM_IO offsetof(uv_stream_t, io_watcher)

/* In a write's job.queued. */
enum { GY_WRITE_ENDED, GY_WRITE_ANONYMOUS, GY_WRITE_WITH_ORIGIN };

void gy_stream_init(uv_loop_t *loop, uv_stream_t *stream, const struct gy_handle_kind *kind);
/* Gives the stream a descriptor of known kind, and adds `flags`. On failure the descriptor is
 * still the caller's. UV_EBUSY if the stream has one. */
int gy_stream_open(uv_stream_t *stream, gy_fd_t fd, unsigned flags, unsigned traits);
/* The same for any descriptor. It is made non-blocking unless `flags` has GY_BLOCKING_WRITES, and
 * its access mode decides GY_CAN_READ and GY_CAN_WRITE. */
int gy_stream_adopt(uv_stream_t *stream, gy_fd_t fd, unsigned flags, unsigned traits);
/* Opens the stream on a new socket, unless it has a descriptor. */
int gy_stream_ensure_socket(uv_stream_t *stream, int family);
/* A stream's gy_handle_kind.close and .finish. */
int gy_stream_close(uv_handle_t *handle);
void gy_stream_finish(uv_handle_t *handle);

/* Accepts a connect request. `status` is its failure, or 0 if the system has started it. */
void gy_stream_connect(uv_stream_t *stream, uv_connect_t *req, uv_connect_cb cb, int status);

static inline bool gy_stream_is_ipc(const uv_stream_t *stream) {
  return stream->type == UV_NAMED_PIPE && ((const uv_pipe_t *)stream)->ipc;
}

static inline bool gy_stream_has_lent(const uv_stream_t *stream) {
  return stream->io_watcher.traits & GY_IO_LENT;
}

/* Between the files of the state machine. */
void gy_stream_call_connect(uv_connect_t *req, int status);
/* Hands the stream to the loop that its connect request names. */
void gy_stream_depart(uv_stream_t *stream);
void gy_stream_read(uv_stream_t *stream);
void gy_stream_accept_waiting(uv_stream_t *server, unsigned events);
void gy_stream_flush(uv_stream_t *stream);
/* Takes the result of a GY_IO_LENT write, if it has one yet. */
void gy_stream_collect_write(uv_stream_t *stream);
void gy_stream_cancel_writes(uv_stream_t *stream);
/* Calls back the finished writes, then carries out a shutdown that waited for them. */
void gy_stream_report_writes(uv_stream_t *stream);

/* Descriptors that an IPC pipe has received, oldest first. */
#define GY_HANDLES_PER_READ 253
struct gy_received {
  size_t first;
  size_t end;
  size_t capacity;
  gy_fd_t fds[];
};

/* Makes room at `end` for what one read can bring. */
int gy_received_reserve(uv_stream_t *stream);
/* Closes the connection or the descriptors that still wait for uv_accept. */
void gy_stream_close_unaccepted(uv_stream_t *stream);

/* Sets the options that were asked for before the handle had a socket. */
int gy_tcp_apply_options(const uv_tcp_t *tcp, gy_fd_t fd);
/* Gives the handle a socket if it has none, or returns the error that its bind kept. */
int gy_tcp_prepare_listen(uv_tcp_t *tcp);

#endif
