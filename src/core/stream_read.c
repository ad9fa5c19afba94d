/* Reading from a stream. */
#include "core/os_socket.h"
#include "core/stream.h"

static void stop_reading(uv_stream_t *stream) {
  gy_flags_set(stream, GY_READING, false);
  gy_io_want(stream->loop, &stream->io_watcher, GY_READABLE, false);
  gy_handle_stop(GY_HANDLE(stream));
}

/* A count, UV_EOF or an error. */
static GY_ALWAYS_INLINE ssize_t read_into(uv_stream_t *stream, const uv_buf_t *buf) {
  ssize_t count = gy_os_stream_read(stream, buf);
  if (count == -1)
    return gy_stream_error(stream->io_watcher.fd, false);
  return count ? count : UV_EOF;
}

/* Returns whether there may be more to read now. */
static bool read_once(uv_stream_t *stream) {
  uv_buf_t buf = {0};
  stream->alloc_cb(GY_HANDLE(stream), GY_SUGGESTED_SIZE, &buf);
  if (!(stream->flags & GY_READING))
    return false;

  ssize_t count = UV_ENOBUFS;
  if (!buf.base || !buf.len || (gy_stream_is_ipc(stream) && gy_received_reserve(stream) != 0)) {
    gy_io_rest(stream->loop, &stream->io_watcher);
  } else if ((count = read_into(stream, &buf)) == UV_EAGAIN) {
    count = 0;
  } else if (count < 0) {
    stop_reading(stream);
    if (count != UV_EOF)
      gy_flags_set(stream, GY_CAN_READ | GY_ALL_WRITING, false);
  }
  /* A short read has all but surely emptied the stream. If not, there will be another event. */
  bool filled = count > 0 && (size_t)count == buf.len;
  GY_CALL(stream->loop, "read", stream->read_cb, stream, count, &buf);
  return filled;
}

void gy_stream_read(uv_stream_t *stream) {
  for (int turn = 0; turn < GY_TURNS && stream->flags & GY_READING && !stream->connect_req; turn++)
    if (!read_once(stream))
      break;
  /* A reply gets its callback while it is still in the cache. */
  if (!stream->connect_req)
    gy_io_hasten(stream->loop, &stream->io_watcher);
}

int uv_read_start(uv_stream_t *stream, uv_alloc_cb alloc_cb, uv_read_cb read_cb) {
  if (!stream || !alloc_cb || !read_cb || gy_closing(stream))
    return UV_EINVAL;
  if (stream->flags & GY_READING)
    return UV_EALREADY;
  if ((stream->flags & (GY_CAN_READ | GY_LISTENING)) != GY_CAN_READ ||
      stream->io_watcher.fd == GY_NO_FD)
    return UV_ENOTCONN;
  stream->alloc_cb = alloc_cb;
  stream->read_cb = read_cb;
  stream->flags |= GY_READING;
  gy_io_want(stream->loop, &stream->io_watcher, GY_READABLE, true);
  GY_NOTE_HANDLE_ORIGIN(stream);
  gy_handle_start(GY_HANDLE(stream));
  return 0;
}

int uv_read_stop(uv_stream_t *stream) {
  if (stream->flags & GY_READING)
    stop_reading(stream);
  return 0;
}
