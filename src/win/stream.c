/* Streams of every kind, and the plain files and devices that uv_pipe_open may be given. */
#include "core/stream.h"
#include "win/pipe.h"

static const struct gy_channel_kind *kind_of(const uv_stream_t *stream) {
  return stream->io_watcher.channel->kind;
}

ssize_t gy_os_stream_read(uv_stream_t *stream, const uv_buf_t *buf) {
  return kind_of(stream)->read ? kind_of(stream)->read(stream, buf) : UV_ENOTSUP;
}

ssize_t gy_os_stream_write(uv_stream_t *stream, const uv_buf_t *bufs, unsigned count,
                           uv_stream_t *send_handle) {
  if (!kind_of(stream)->write || (send_handle && kind_of(stream) != &gy_pipe_channel))
    return UV_ENOTSUP;
  ssize_t result = kind_of(stream)->write(stream, bufs, count, send_handle);
  return result == UV_EOF ? UV_EPIPE : result;
}

int gy_os_stream_shutdown(uv_stream_t *stream) {
  if (!stream->io_watcher.channel)
    return UV_ENOTCONN;
  return kind_of(stream)->shutdown ? kind_of(stream)->shutdown(stream) : UV_ENOTSOCK;
}

int gy_os_stream_listen(uv_stream_t *server, int backlog) {
  if (kind_of(server) == &gy_tcp_channel)
    return gy_tcp_listen(server, backlog);
  return server->type == UV_NAMED_PIPE ? gy_pipe_listen((uv_pipe_t *)server, backlog) : UV_ENOTSOCK;
}

int gy_os_stream_connected(uv_stream_t *stream, unsigned events) {
  (void)events;
  return kind_of(stream) == &gy_tcp_channel ? gy_tcp_connected(stream->io_watcher.channel)
                                            : gy_pipe_connected(stream);
}

ssize_t gy_write_result(uv_stream_t *stream) {
  struct gy_io *io = &stream->io_watcher;
  struct gy_op *op = &io->channel->out;
  if (op->state == GY_OP_PENDING) {
    io->traits |= GY_IO_LENT;
    return UV_EAGAIN;
  }
  io->traits &= (uint8_t)~GY_IO_LENT;
  int error = gy_op_take(op);
  return error ? error : (ssize_t)op->count;
}

unsigned gy_arm_read(struct gy_channel *channel, void (*start)(struct gy_op *op)) {
  struct gy_op *op = &channel->in;
  if (op->state == GY_OP_IDLE || (op->state == GY_OP_DONE && op->error == ERROR_OPERATION_ABORTED))
    start(op);
  return op->state == GY_OP_DONE ? GY_READABLE : 0;
}

static unsigned arm_file(struct gy_channel *channel, unsigned wanted) {
  (void)channel;
  return wanted;
}

static ssize_t read_file(uv_stream_t *stream, const uv_buf_t *buf) {
  DWORD count;
  if (!ReadFile(gy_fd_handle(stream->io_watcher.fd), buf->base, GY_MIN(buf->len, INT32_MAX), &count,
                NULL))
    return gy_last_error();
  return count ? (ssize_t)count : UV_EOF;
}

static ssize_t write_file(uv_stream_t *stream, const uv_buf_t *bufs, unsigned count,
                          uv_stream_t *send_handle) {
  DWORD total = 0;
  (void)send_handle;
  for (unsigned i = 0; i < count; i++) {
    DWORD written;
    if (!WriteFile(gy_fd_handle(stream->io_watcher.fd), bufs[i].base,
                   GY_MIN(bufs[i].len, INT32_MAX - total), &written, NULL))
      return total ? (ssize_t)total : gy_last_error();
    total += written;
    if (written < bufs[i].len)
      break;
  }
  return (ssize_t)total;
}

const struct gy_channel_kind gy_file_channel = {
    .size = sizeof(struct gy_channel), .arm = arm_file, .read = read_file, .write = write_file};
