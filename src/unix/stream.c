/* Stream I/O. O_NONBLOCK belongs to the open file, and any process that shares the file can clear
 * it, so each call says for itself that it must not block. */
#include "core/stream.h"
#include "unix/descriptor.h"

#include <limits.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

_Static_assert(sizeof(uv_buf_t) == sizeof(struct iovec), "buffers are passed as they are");

union rights {
  struct cmsghdr header;
  char room[CMSG_SPACE(GY_HANDLES_PER_READ * sizeof(int))];
};

/* 0 also if the kernel is too short of memory to say. */
static short poll_one(int fd, short events, int timeout_ms) {
  struct pollfd entry = {.fd = fd, .events = events};
  int result;
  GY_RETRY(result, poll(&entry, 1, timeout_ms));
  return entry.revents;
}

static ssize_t transfer(int fd, const struct iovec *parts, int count, bool writing) {
  ssize_t result;
  if (count == 1)
    GY_RETRY(result, writing ? write(fd, parts->iov_base, parts->iov_len)
                             : read(fd, parts->iov_base, parts->iov_len));
  else
    GY_RETRY(result, writing ? writev(fd, parts, count) : readv(fd, parts, count));
  return gy_count(result);
}

/* A terminal promises no amount of room, so only the flag helps. Others share that, so it is set
 * for the one call. */
static ssize_t write_terminal(int fd, const struct iovec *parts, int count) {
  ssize_t result = gy_os_set_nonblocking(fd, true);
  if (result == 0) {
    result = transfer(fd, parts, count, true);
    (void)gy_os_set_nonblocking(fd, false);
  }
  return result;
}

/* For a file that may be in blocking mode. When it polls as writable there is room for PIPE_BUF. */
static ssize_t transfer_guarded(int fd, const struct iovec *parts, int count, bool writing) {
  if (!count || (writing && fcntl(fd, F_GETFL) & O_NONBLOCK))
    return transfer(fd, parts, count, writing);
  if (!poll_one(fd, writing ? POLLOUT : POLLIN, 0))
    return UV_EAGAIN;
  if (!writing)
    return transfer(fd, parts, count, false);
  if (isatty(fd))
    return write_terminal(fd, parts, count);
  size_t size = 0;
  int whole = 0;
  while (whole < count && parts[whole].iov_len <= PIPE_BUF - size)
    size += parts[whole++].iov_len;
  if (size || whole == count)
    return transfer(fd, parts, whole, true);
  return transfer(fd, &(struct iovec){parts[whole].iov_base, PIPE_BUF}, 1, true);
}

static ssize_t transfer_file(struct gy_io *io, const uv_buf_t *bufs, unsigned count, bool writing) {
  const struct iovec *parts = (const struct iovec *)bufs;
  if (io->traits & GY_IO_PRIVATE)
    return transfer(io->fd, parts, (int)count, writing);
  if (!(io->traits & GY_IO_GUARDED)) {
    ssize_t result = gy_transfer_nowait(io->fd, parts, (int)count, writing);
    if (result != UV_ENOTSUP)
      return result;
    io->traits |= GY_IO_GUARDED;
  }
  return transfer_guarded(io->fd, parts, (int)count, writing);
}

static GY_NEVER_INLINE ssize_t receive_with_rights(uv_stream_t *stream, const uv_buf_t *buf) {
  struct gy_received *received = stream->received;
  union rights rights;
  struct msghdr message = {.msg_iov = (struct iovec *)buf,
                           .msg_iovlen = 1,
                           .msg_control = &rights,
                           .msg_controllen = CMSG_LEN(GY_HANDLES_PER_READ * sizeof(int))};
  ssize_t result = gy_receive_rights(stream->io_watcher.fd, &message, MSG_DONTWAIT);
  if (result < 0)
    return result;
  for (struct cmsghdr *part = CMSG_FIRSTHDR(&message); part;
       part = gy_next_control(&message, part)) {
    if (part->cmsg_level != SOL_SOCKET || part->cmsg_type != SCM_RIGHTS)
      continue;
    size_t size = part->cmsg_len - CMSG_LEN(0);
    memcpy(received->fds + received->end, CMSG_DATA(part), size);
    received->end += size / sizeof(int);
  }
  return result;
}

/* EIO is also how a pseudo-terminal says that its other side has closed. */
static int explain_io_error(int fd) {
  struct pollfd entry = {.fd = fd, .events = POLLIN};
  if (poll(&entry, 1, 0) == -1)
    return UV_EAGAIN;
  return entry.revents & POLLHUP ? UV_EOF : UV_EIO;
}

static GY_NEVER_INLINE ssize_t read_file(struct gy_io *io, const uv_buf_t *buf) {
  ssize_t result = transfer_file(io, buf, 1, false);
  return result == UV_EIO ? explain_io_error(io->fd) : result;
}

ssize_t gy_os_stream_read(uv_stream_t *stream, const uv_buf_t *buf) {
  struct gy_io *io = &stream->io_watcher;
  if (!(io->traits & GY_IO_SOCKET))
    return read_file(io, buf);
  if (gy_stream_is_ipc(stream))
    return receive_with_rights(stream, buf);
  return recv(io->fd, buf->base, buf->len, MSG_DONTWAIT);
}

static ssize_t send_message(int fd, const uv_buf_t *bufs, unsigned count, uv_stream_t *send_handle,
                            int flags) {
  struct msghdr message = {.msg_iov = (struct iovec *)bufs, .msg_iovlen = (unsigned short)count};
  union rights rights;
  ssize_t result;
  if (send_handle) {
    int passed;
    int error = gy_handle_share_fd(GY_HANDLE(send_handle), &passed);
    if (error)
      return error;
    memset(&rights, 0, CMSG_SPACE(sizeof passed));
    rights.header = (struct cmsghdr){
        .cmsg_len = CMSG_LEN(sizeof passed), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
    memcpy(CMSG_DATA(&rights.header), &passed, sizeof passed);
    message.msg_control = &rights;
    message.msg_controllen = CMSG_SPACE(sizeof passed);
  }
  GY_RETRY(result, sendmsg(fd, &message, flags));
  return result == -1 ? gy_stream_error(fd, true) : result;
}

static GY_NEVER_INLINE ssize_t write_any(uv_stream_t *stream, const uv_buf_t *bufs, unsigned count,
                                         uv_stream_t *send_handle) {
  struct gy_io *io = &stream->io_watcher;
  bool blocking = stream->flags & GY_BLOCKING_WRITES;
  if (send_handle && !(io->traits & GY_IO_SOCKET))
    return UV_ENOTSOCK;
  for (;;) {
    ssize_t result;
    if (io->traits & GY_IO_SOCKET)
      result = send_message(io->fd, bufs, count, send_handle,
                            MSG_NOSIGNAL | (blocking ? 0 : MSG_DONTWAIT));
    else if (blocking)
      result = transfer(io->fd, (const struct iovec *)bufs, (int)count, true);
    else
      result = transfer_file(io, bufs, count, true);
    if (result == UV_ENOBUFS) /* from a network device, and it passes */
      result = UV_EAGAIN;
    if (result != UV_EAGAIN || !blocking)
      return result;
    poll_one(io->fd, POLLOUT, -1);
  }
}

ssize_t gy_os_stream_write(uv_stream_t *stream, const uv_buf_t *bufs, unsigned count,
                           uv_stream_t *send_handle) {
  const struct gy_io *io = &stream->io_watcher;
  if (io->traits & GY_IO_SOCKET && count == 1 && !send_handle &&
      !(stream->flags & GY_BLOCKING_WRITES))
    return send(io->fd, bufs->base, bufs->len, MSG_NOSIGNAL | MSG_DONTWAIT);
  return write_any(stream, bufs, count, send_handle);
}

int gy_os_stream_shutdown(uv_stream_t *stream) {
  return gy_result(shutdown(stream->io_watcher.fd, SHUT_WR));
}

int gy_os_stream_listen(uv_stream_t *server, int backlog) {
  return gy_result(listen(server->io_watcher.fd, backlog));
}

int gy_os_stream_accept(uv_stream_t *server, bool announced, gy_fd_t *fd) {
  /* accept has no flag of its own for this. Asking is also far cheaper than a failed accept. */
  if (!announced && !poll_one(server->io_watcher.fd, POLLIN, 0))
    return UV_EAGAIN;
  *fd = gy_accept(server->io_watcher.fd);
  return *fd < 0 ? *fd : 0;
}

int gy_os_stream_connect(uv_stream_t *stream, const struct sockaddr *address, unsigned length) {
  int result = gy_result(connect(stream->io_watcher.fd, address, length));
  /* After EINTR too, the connection goes on being made. */
  return result == -EINPROGRESS || result == UV_EINTR ? 0 : result;
}

int gy_os_stream_connected(uv_stream_t *stream, unsigned events) {
  int fd = stream->io_watcher.fd;
  struct sockaddr_storage peer;
  int length = sizeof peer;
  if (gy_os_socket_name(fd, true, (struct sockaddr *)&peer, &length) == 0)
    return 0;
  int failure = 0;
  int error = gy_os_get_option(fd, SOL_SOCKET, SO_ERROR, &failure);
  if (error || failure)
    return error ? error : -failure;
  return events & GY_HANGUP ? UV_ECONNRESET : UV_EAGAIN;
}
