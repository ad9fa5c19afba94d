/* Writing to a stream, and shutting its outgoing side. A write moves from `writes` to `writes_done`
 * when the system has its last byte, and gets its callback from there. */
#include "core/bufs.h"
#include "core/observe.h"
#include "core/os_socket.h"
#include "core/stream.h"

#include <gyre.h>
#include <limits.h>
#include <string.h>

#define MERGED_BUFS_MAX 256

static uv_write_t *write_of(struct gy_link *link) {
  return GY_CONTAINER(link, uv_write_t, link);
}

static unsigned bufs_left(const uv_write_t *req) {
  return req->unsent.count - req->unsent.first;
}

static const uv_buf_t *next_buf(const uv_write_t *req) {
  return req->unsent.all + req->unsent.first;
}

static void complete(uv_stream_t *stream, uv_write_t *req, int status) {
  req->job.status = status;
  req->job.queued = GY_WRITE_ENDED;
  gy_list_move(&stream->writes_done, &req->link);
}

/* Lays the first queued writes end to end, and returns how many buffers that makes. */
static unsigned merge(uv_stream_t *stream, uv_buf_t merged[MERGED_BUFS_MAX]) {
  unsigned count = 0;
  GY_LIST_EACH (link, &stream->writes) {
    const uv_write_t *req = write_of(link);
    if (req->send_handle || bufs_left(req) > MERGED_BUFS_MAX - count)
      break;
    memcpy(merged + count, next_buf(req), bufs_left(req) * sizeof *merged);
    count += bufs_left(req);
  }
  return count;
}

static GY_ALWAYS_INLINE void account(uv_stream_t *stream, size_t written) {
  stream->write_queue_size -= written;
  gy_loop(stream->loop)->bytes_written += written;
  do {
    uv_write_t *req = write_of(stream->writes.next);
    req->send_handle = NULL;
    size_t beyond = gy_bufs_consume(&req->unsent, written);
    req->sent += written - beyond;
    written = beyond;
    if (bufs_left(req))
      return;
    complete(stream, req, 0);
  } while (written);
}

static inline ssize_t write_bufs(uv_stream_t *stream, const uv_buf_t *bufs, unsigned count,
                                 uv_stream_t *send_handle) {
  if (send_handle && gy_closing(send_handle) && !gy_stream_has_lent(stream))
    return UV_EBADF;
  ssize_t written = gy_os_stream_write(stream, bufs, count, send_handle);
  return written == -1 ? gy_stream_error(stream->io_watcher.fd, true) : written;
}

/* One system call, for buffers that start with the first queued write's. Returns whether the stream
 * may take more now. */
static GY_ALWAYS_INLINE bool offer(uv_stream_t *stream, const uv_buf_t *bufs, unsigned count) {
  uv_write_t *req = write_of(stream->writes.next);
  if (!gy_stream_has_lent(stream))
    stream->io_watcher.owner_state = count; /* for is_lent */
  ssize_t written = write_bufs(stream, bufs, count, req->send_handle);
  if (written == UV_EAGAIN)
    return false;
  if (written < 0) {
    complete(stream, req, (int)written);
    return true;
  }
  bool whole = (size_t)written == gy_bufs_size(bufs, count);
  account(stream, (size_t)written);
  return whole || stream->flags & GY_BLOCKING_WRITES;
}

static GY_ALWAYS_INLINE bool offer_alone(uv_stream_t *stream, const uv_write_t *req) {
  return offer(stream, next_buf(req), GY_MIN(bufs_left(req), GY_BUFS_PER_WRITE));
}

static bool write_once(uv_stream_t *stream) {
  uv_write_t *req = write_of(stream->writes.next);
  uv_buf_t merged[MERGED_BUFS_MAX];
  unsigned count = 0;
  if (req->link.next != &stream->writes && stream->flags & (GY_MERGES_WRITES | GY_GATHERS_WRITES))
    count = merge(stream, merged);
  return count ? offer(stream, merged, count) : offer_alone(stream, req);
}

static inline void await_room(uv_stream_t *stream) {
  gy_io_want(stream->loop, &stream->io_watcher, GY_WRITABLE, !gy_list_empty(&stream->writes));
}

void gy_stream_flush(uv_stream_t *stream) {
  /* The user of a blocking stream, or of one that is closing, will not come back for the rest. */
  int turns = stream->flags & (GY_BLOCKING_WRITES | GY_CLOSING) ? INT_MAX : GY_TURNS;
  while (turns-- && !gy_list_empty(&stream->writes) && write_once(stream))
    continue;
  await_room(stream);
}

void gy_stream_collect_write(uv_stream_t *stream) {
  write_once(stream);
}

void gy_stream_cancel_writes(uv_stream_t *stream) {
  while (!gy_list_empty(&stream->writes))
    complete(stream, write_of(stream->writes.next), UV_ECANCELED);
}

static void finish_shutdown(uv_stream_t *stream) {
  uv_shutdown_t *req = stream->shutdown_req;
  int status = gy_closing(stream) ? UV_ECANCELED : gy_os_stream_shutdown(stream);
  stream->shutdown_req = NULL;
  gy_request_end(stream->loop);
  GY_CALL(stream->loop, "shutdown", req->cb, req, status);
}

void gy_stream_report_writes(uv_stream_t *stream) {
  uv_loop_t *loop = stream->loop;
  struct gy_link batch;
  gy_list_take(&batch, &stream->writes_done);
  for (struct gy_link *link; (link = gy_list_pop(&batch));) {
    uv_write_t *req = write_of(link);
    stream->write_queue_size -= gy_bufs_size(next_buf(req), bufs_left(req));
    gy_bufs_free(&req->unsent);
    gy_request_end(loop);
    GY_CALL(loop, "write", req->cb, req, req->job.status);
  }
  if (stream->shutdown_req && !stream->connect_req && gy_list_empty(&stream->writes) &&
      gy_list_empty(&stream->writes_done))
    finish_shutdown(stream);
}

static inline bool are_valid(const uv_buf_t *bufs, unsigned nbufs) {
  return nbufs && nbufs <= INT_MAX && bufs;
}

static inline int check_write(const uv_stream_t *stream, const uv_buf_t *bufs, unsigned nbufs,
                              const uv_stream_t *send_handle) {
  gy_fd_t fd;
  if (!are_valid(bufs, nbufs))
    return UV_EINVAL;
  if (stream->io_watcher.fd == GY_NO_FD)
    return UV_EBADF;
  /* One that is closing keeps its descriptor while the kernel has its buffers. */
  if (!(stream->flags & GY_CAN_WRITE))
    return gy_closing(stream) ? UV_EBADF : UV_EPIPE;
  if (!send_handle)
    return 0;
  if (!gy_stream_is_ipc(stream))
    return UV_EINVAL;
  if (gy_handle_fd((const uv_handle_t *)send_handle, &fd) != 0)
    return UV_EBADF;
  /* A handle travels with a byte, and without one would be lost. */
  return gy_bufs_size(bufs, nbufs) ? 0 : UV_EINVAL;
}

static GY_NEVER_INLINE int join_queue(uv_write_t *req, uv_stream_t *handle, const uv_buf_t bufs[],
                                      unsigned int nbufs, uv_write_cb cb) {
  int error = gy_bufs_copy(&req->unsent, bufs, nbufs);
  if (error)
    return error;
  req->type = UV_WRITE;
  req->cb = cb;
  req->send_handle = NULL;
  req->handle = handle;
  req->sent = 0;
  req->job.queued = GY_WRITE_ANONYMOUS;
  gy_list_append(&handle->writes, &req->link);
  handle->write_queue_size += gy_bufs_size(bufs, nbufs);
  gy_request_start(handle->loop);
  return 0;
}

/* The caller has noted the origin. */
static int submit_write(uv_write_t *req, uv_stream_t *handle, const uv_buf_t bufs[],
                        unsigned int nbufs, uv_stream_t *send_handle, uv_write_cb cb) {
  bool first = gy_list_empty(&handle->writes);
  int error = check_write(handle, bufs, nbufs, send_handle);
  if (!error)
    error = join_queue(req, handle, bufs, nbufs, cb);
  if (error)
    return error;

  req->send_handle = send_handle;
  req->job.queued = GY_WRITE_WITH_ORIGIN;
  gy_flags_set(handle, GY_ANONYMOUS_WRITES, !gy_is_observed(handle->loop));
  if (!first || handle->connect_req)
    return 0;

  if ((handle->flags & (GY_GATHERS_WRITES | GY_BLOCKING_WRITES)) != GY_GATHERS_WRITES) {
    if (offer_alone(handle, req) && !gy_list_empty(&handle->writes))
      gy_stream_flush(handle);
    await_room(handle);
    if (!gy_list_empty(&handle->writes))
      return 0;
  }
  gy_io_defer(handle->loop, &handle->io_watcher);
  return 0;
}

int uv_write2(uv_write_t *req, uv_stream_t *handle, const uv_buf_t bufs[], unsigned int nbufs,
              uv_stream_t *send_handle, uv_write_cb cb) {
  GY_NOTE_REQUEST_ORIGIN(req);
  return submit_write(req, handle, bufs, nbufs, send_handle, cb);
}

int uv_write(uv_write_t *req, uv_stream_t *handle, const uv_buf_t bufs[], unsigned int nbufs,
             uv_write_cb cb) {
  /* With no system call to make, even the store of the origin would show. */
  if (handle->flags & GY_ANONYMOUS_WRITES && !gy_list_empty(&handle->writes) &&
      are_valid(bufs, nbufs))
    return join_queue(req, handle, bufs, nbufs, cb);
  GY_NOTE_REQUEST_ORIGIN(req);
  return submit_write(req, handle, bufs, nbufs, NULL, cb);
}

int uv_try_write2(uv_stream_t *handle, const uv_buf_t bufs[], unsigned int nbufs,
                  uv_stream_t *send_handle) {
  if (handle->connect_req || !gy_list_empty(&handle->writes))
    return UV_EAGAIN;
  int error = check_write(handle, bufs, nbufs, send_handle);
  if (error)
    return error;
  /* No system writes more than INT_MAX bytes in a call. */
  return (int)write_bufs(handle, bufs, GY_MIN(nbufs, GY_BUFS_PER_WRITE), send_handle);
}

int uv_try_write(uv_stream_t *handle, const uv_buf_t bufs[], unsigned int nbufs) {
  return uv_try_write2(handle, bufs, nbufs, NULL);
}

static bool is_lent(const uv_write_t *req) {
  const uv_stream_t *stream = req->handle;
  size_t lent_bufs = gy_stream_has_lent(stream) ? stream->io_watcher.owner_state : 0;
  for (struct gy_link *link = stream->writes.next; lent_bufs; link = link->next) {
    if (link == &req->link)
      return true;
    lent_bufs -= GY_MIN(lent_bufs, bufs_left(write_of(link)));
  }
  return false;
}

int gyre_write_cancel(uv_write_t *req) {
  if (req->job.queued == GY_WRITE_ENDED)
    return UV_EBUSY;
  /* A kernel that is interrupted doesn't say how much it has sent. */
  if (is_lent(req))
    return UV_ENOTSUP;
  uv_stream_t *stream = req->handle;
  complete(stream, req, UV_ECANCELED);
  if (gy_closing(stream))
    return 0;
  if (!stream->connect_req && gy_list_empty(&stream->writes))
    gy_io_want(stream->loop, &stream->io_watcher, GY_WRITABLE, false);
  gy_io_defer(stream->loop, &stream->io_watcher);
  return 0;
}

size_t gyre_write_sent(const uv_write_t *req) {
  return req->sent;
}

int uv_shutdown(uv_shutdown_t *req, uv_stream_t *handle, uv_shutdown_cb cb) {
  if (!(handle->flags & GY_CAN_WRITE) || handle->shutdown_req)
    return UV_ENOTCONN;
  GY_NOTE_REQUEST_ORIGIN(req);
  req->type = UV_SHUTDOWN;
  req->handle = handle;
  req->cb = cb;
  handle->shutdown_req = req;
  gy_flags_set(handle, GY_ALL_WRITING, false);
  gy_request_start(handle->loop);
  gy_io_defer(handle->loop, &handle->io_watcher);
  return 0;
}

size_t uv_stream_get_write_queue_size(const uv_stream_t *stream) {
  return stream->write_queue_size;
}

int gyre_stream_gather_writes(uv_stream_t *stream, int enable) {
  if (gy_closing(stream))
    return UV_EINVAL;
  if (!enable && stream->flags & GY_GATHERS_WRITES && !stream->connect_req) {
    gy_stream_flush(stream);
    gy_io_defer(stream->loop, &stream->io_watcher);
  }
  gy_flags_set(stream, GY_GATHERS_WRITES, enable != 0);
  return 0;
}
