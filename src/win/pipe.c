/* Reading and writing a pipe. One that is not overlapped, as inherited ones mostly are, does its
 * waiting on a thread. */
#include "win/pipe.h"

#include "core/bufs.h"
#include "core/stream.h"

#include <string.h>

/* A pipe can't be closed in one direction. So after uv_shutdown it is closed in both, once the peer
 * has had nothing to say for this long. */
enum { SILENCE_MS = 50 };
enum { SYNCHRONOUS_MODES = 0x10 | 0x20 }; /* FILE_SYNCHRONOUS_IO_ALERT and _NONALERT */

static HANDLE handle_of(const struct gy_pipe *pipe) {
  return gy_fd_handle(pipe->channel.fd);
}

int gy_pipe_channel_new(struct gy_port *port, struct gy_io *io) {
  ULONG mode = 0;
  DWORD bytes = PIPE_READMODE_BYTE | PIPE_WAIT;
  int error = gy_query_file(io->fd, GY_QUERY_MODE, &mode);
  if (!error)
    error = gy_channel_new(port, io, &gy_pipe_channel);
  if (error)
    return error;
  struct gy_pipe *pipe = (struct gy_pipe *)io->channel;
  pipe->synchronous = mode & SYNCHRONOUS_MODES;
  /* Other programs use a standard stream too, and their results must not come to this port. Part
   * of a message is neither success nor failure, and is queued although it is returned at once. */
  if (!SetNamedPipeHandleState(handle_of(pipe), &bytes, NULL, NULL) || gy_os_is_stdio(io->fd))
    pipe->channel.route = GY_ROUTE_BY_EVENT;
  return 0;
}

void gy_os_pipe_own_file(uv_pipe_t *pipe, uv_file file) {
  pipe->io_watcher.channel->file = file;
}

static DWORD read_nothing(struct gy_op *op) {
  char nothing;
  return ReadFile(gy_fd_handle(op->channel->fd), &nothing, 0, &op->count, NULL) ? 0
                                                                                : GetLastError();
}

static void start_read(struct gy_op *op) {
  static char nothing;
  struct gy_pipe *pipe = (struct gy_pipe *)op->channel;
  OVERLAPPED *overlapped;
  if (pipe->synchronous)
    gy_op_run(op, read_nothing);
  else if ((overlapped = gy_op_begin(op)) != NULL)
    gy_op_started(op, ReadFile(handle_of(pipe), &nothing, 0, NULL, overlapped));
}

static void rest(struct gy_channel *channel) {
  if (((struct gy_pipe *)channel)->synchronous)
    gy_op_cancel(&channel->in);
}

static bool is_held_up(const struct gy_pipe *pipe) {
  return pipe->synchronous && pipe->channel.out.state == GY_OP_PENDING && !pipe->silence;
}

static void wait_for_silence(struct gy_pipe *pipe) {
  struct gy_op *op = &pipe->channel.out;
  if (op->state == GY_OP_DONE && !pipe->heard && op->error != ERROR_OPERATION_ABORTED) {
    pipe->exhausted = true;
  } else if (op->state != GY_OP_PENDING) {
    pipe->heard = false;
    gy_op_wait(op, pipe->silence, SILENCE_MS);
  }
}

static unsigned arm(struct gy_channel *channel, unsigned wanted) {
  struct gy_pipe *pipe = (struct gy_pipe *)channel;
  unsigned events = channel->out.state == GY_OP_PENDING ? 0 : GY_WRITABLE;
  if (!(wanted & GY_READABLE) || is_held_up(pipe))
    return events;
  if (pipe->silence && !pipe->exhausted)
    wait_for_silence(pipe);
  return events | (pipe->exhausted ? GY_READABLE : gy_arm_read(channel, start_read));
}

ssize_t gy_pipe_take(struct gy_pipe *pipe, void *buffer, DWORD size) {
  DWORD available;
  if (!PeekNamedPipe(handle_of(pipe), NULL, 0, NULL, &available, NULL)) {
    int error = gy_last_error();
    return error == UV_EPIPE ? UV_EOF : error;
  }
  if (!available)
    return UV_EAGAIN;
  pipe->heard = true;
  OVERLAPPED overlapped = gy_inline_begin(&pipe->channel);
  ssize_t count = gy_inline_result(
      &pipe->channel, &overlapped,
      ReadFile(handle_of(pipe), buffer, GY_MIN(size, available), NULL, &overlapped));
  return count ? count : UV_EAGAIN;
}

static ssize_t read_pipe(uv_stream_t *stream, const uv_buf_t *buf) {
  struct gy_pipe *pipe = gy_pipe_of(stream);
  if (is_held_up(pipe))
    return UV_EAGAIN;
  rest(&pipe->channel);
  int error = gy_op_take(&pipe->channel.in);
  if (gy_stream_is_ipc(stream))
    return gy_frame_read(stream, buf);
  ssize_t result = gy_pipe_take(pipe, buf->base, buf->len);
  if (result != UV_EAGAIN) {
    pipe->exhausted = false;
    return result;
  }
  if (!pipe->exhausted)
    return error && error != UV_ECANCELED ? error : UV_EAGAIN;
  gy_io_close(stream->loop, &stream->io_watcher);
  return UV_EOF;
}

static DWORD write_outgoing(struct gy_op *op) {
  struct gy_pipe *pipe = (struct gy_pipe *)op->channel;
  return WriteFile(handle_of(pipe), pipe->outgoing, pipe->outgoing_size, &op->count, NULL)
             ? 0
             : GetLastError();
}

static void start_write(struct gy_pipe *pipe) {
  struct gy_op *op = &pipe->channel.out;
  OVERLAPPED *overlapped;
  if (pipe->synchronous)
    gy_op_run(op, write_outgoing);
  else if ((overlapped = gy_op_begin(op)) != NULL)
    gy_op_started(
        op, WriteFile(handle_of(pipe), pipe->outgoing, pipe->outgoing_size, NULL, overlapped));
}

static ssize_t write_and_wait(struct gy_pipe *pipe) {
  OVERLAPPED overlapped = gy_inline_begin(&pipe->channel);
  return gy_inline_result(
      &pipe->channel, &overlapped,
      WriteFile(handle_of(pipe), pipe->outgoing, pipe->outgoing_size, NULL, &overlapped));
}

/* A pipe takes one buffer at a time, so several, or a frame, are copied into one. */
static int copy_outgoing(uv_stream_t *stream, const uv_buf_t *bufs, unsigned count, DWORD size,
                         const uv_stream_t *send_handle) {
  struct gy_pipe *pipe = gy_pipe_of(stream);
  if (!pipe->copy && (pipe->copy = gy_malloc(sizeof(struct gy_frame) + GY_PIPE_SIZE)) == NULL)
    return UV_ENOMEM;
  int header =
      gy_stream_is_ipc(stream) ? gy_frame_make(pipe, (void *)pipe->copy, size, send_handle) : 0;
  if (header < 0)
    return header;
  pipe->outgoing = pipe->copy;
  pipe->outgoing_size = pipe->overhead = (DWORD)header;
  for (unsigned i = 0; i < count && size; i++) {
    DWORD part = GY_MIN(bufs[i].len, size);
    if (part)
      memcpy(pipe->copy + pipe->outgoing_size, bufs[i].base, part);
    pipe->outgoing_size += part;
    size -= part;
  }
  return 0;
}

static ssize_t payload_of(const struct gy_pipe *pipe, ssize_t result) {
  return result < 0 ? result : GY_MAX(result - (ssize_t)pipe->overhead, 0);
}

static ssize_t write_pipe(uv_stream_t *stream, const uv_buf_t *bufs, unsigned count,
                          uv_stream_t *send_handle) {
  struct gy_pipe *pipe = gy_pipe_of(stream);
  bool blocking = stream->flags & GY_BLOCKING_WRITES;
  if (gy_stream_has_lent(stream))
    return payload_of(pipe, gy_write_result(stream));
  size_t size = gy_bufs_size(bufs, count);
  if (!size)
    return 0;
  /* No call writes only what fits, short of changing the mode for all who share the pipe. */
  if (!gy_may_lend(stream))
    return UV_EAGAIN;
  if (!gy_stream_is_ipc(stream) && (bufs->len == size || bufs->len >= GY_PIPE_SIZE)) {
    pipe->outgoing = bufs->base;
    pipe->outgoing_size = GY_MIN(bufs->len, GY_WRITE_MAX);
    pipe->overhead = 0;
  } else {
    int error = copy_outgoing(stream, bufs, count, (DWORD)GY_MIN(size, GY_PIPE_SIZE), send_handle);
    if (error)
      return error;
  }
  rest(&pipe->channel);
  if (blocking)
    return payload_of(pipe, write_and_wait(pipe));
  start_write(pipe);
  return payload_of(pipe, gy_write_result(stream));
}

static int shut_down(uv_stream_t *stream) {
  struct gy_pipe *pipe = gy_pipe_of(stream);
  if (!(stream->flags & GY_CAN_READ)) {
    gy_io_close(stream->loop, &stream->io_watcher);
    return 0;
  }
  if (gy_stream_is_ipc(stream)) {
    int error = copy_outgoing(stream, NULL, 0, 0, NULL);
    rest(&pipe->channel);
    if (!error)
      start_write(pipe);
    return error;
  }
  pipe->silence = gy_event_new();
  gy_list_move(&pipe->channel.port->stale, &pipe->channel.stale_link);
  return gy_check(pipe->silence != NULL);
}

static void release(struct gy_channel *channel) {
  struct gy_pipe *pipe = (struct gy_pipe *)channel;
  if (pipe->silence)
    CloseHandle(pipe->silence);
  gy_free(pipe->copy);
  gy_free(pipe->name);
}

const struct gy_channel_kind gy_pipe_channel = {.size = sizeof(struct gy_pipe),
                                                .arm = arm,
                                                .rest = rest,
                                                .release = release,
                                                .read = read_pipe,
                                                .write = write_pipe,
                                                .shutdown = shut_down};
