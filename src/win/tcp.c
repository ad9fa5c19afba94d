/* Stream sockets. They are non-blocking as well as overlapped: reads and uv_try_write are plain
 * calls, and only queued writes, connects and accepts are left with the kernel. */
#include "core/stream.h"
#include "win/iocp.h"

enum { SIMULTANEOUS_ACCEPTS = 8 };

struct tcp {
  struct gy_channel channel;
  bool connecting; /* `out` is a connect */
  int family;      /* of a listener */
  LPFN_ACCEPTEX accept;
};

static void start_read(struct gy_op *op) {
  static char nothing;
  WSABUF buf = {0, &nothing};
  DWORD flags = 0;
  OVERLAPPED *overlapped = gy_op_begin(op);
  if (overlapped)
    gy_op_started(op, WSARecv(op->channel->fd, &buf, 1, NULL, &flags, overlapped, NULL) == 0);
}

static unsigned arm(struct gy_channel *channel, unsigned wanted) {
  unsigned events = channel->out.state == GY_OP_PENDING ? 0 : GY_WRITABLE;
  if (wanted & GY_READABLE && !((struct tcp *)channel)->connecting)
    events |= gy_arm_read(channel, start_read);
  return events;
}

static ssize_t read_tcp(uv_stream_t *stream, const uv_buf_t *buf) {
  struct gy_channel *channel = stream->io_watcher.channel;
  int error = gy_op_take(&channel->in);
  if (!error || error == UV_ECANCELED) {
    int count = recv(channel->fd, buf->base, (int)GY_MIN(buf->len, INT32_MAX), 0);
    if (count >= 0)
      return count ? count : UV_EOF;
    error = gy_last_error();
  }
  /* Winsock says "aborted" when the reset was the answer to something that this side sent. */
  return error == UV_ECONNABORTED ? UV_ECONNRESET : error;
}

/* The leading buffers that fit in one call. It may cut the first into `part`. */
static WSABUF *limit_bufs(const uv_buf_t *bufs, unsigned *count, WSABUF *part) {
  unsigned whole = 0;
  ULONG room = GY_WRITE_MAX;
  for (; whole < *count && bufs[whole].len <= room; whole++)
    room -= bufs[whole].len;
  if (whole && (room < GY_WRITE_MAX || whole == *count)) {
    *count = whole;
    return (WSABUF *)bufs;
  }
  *part = whole < *count ? (WSABUF){GY_WRITE_MAX, bufs[whole].base} : (WSABUF){0};
  *count = 1;
  return part;
}

static ssize_t write_tcp(uv_stream_t *stream, const uv_buf_t *bufs, unsigned count,
                         uv_stream_t *send_handle) {
  struct gy_channel *channel = stream->io_watcher.channel;
  WSABUF part;
  DWORD sent;
  (void)send_handle;
  if (gy_stream_has_lent(stream))
    return gy_write_result(stream);
  WSABUF *parts = limit_bufs(bufs, &count, &part);
  if (stream->flags & GY_BLOCKING_WRITES) {
    OVERLAPPED overlapped = gy_inline_begin(channel);
    return gy_inline_result(channel, &overlapped,
                            !WSASend(channel->fd, parts, count, NULL, 0, &overlapped, NULL));
  }
  if (!gy_may_lend(stream))
    return WSASend(channel->fd, parts, count, &sent, 0, NULL, NULL) ? gy_last_error()
                                                                    : (ssize_t)sent;
  OVERLAPPED *overlapped = gy_op_begin(&channel->out);
  if (overlapped)
    gy_op_started(&channel->out, !WSASend(channel->fd, parts, count, NULL, 0, overlapped, NULL));
  return gy_write_result(stream);
}

static int shut_down(uv_stream_t *stream) {
  gy_fd_t fd = stream->io_watcher.fd;
  return gy_socket_result(fd, shutdown(fd, SD_SEND));
}

const struct gy_channel_kind gy_tcp_channel = {.size = sizeof(struct tcp),
                                               .is_socket = true,
                                               .arm = arm,
                                               .read = read_tcp,
                                               .write = write_tcp,
                                               .shutdown = shut_down};

int gy_os_stream_connect(uv_stream_t *stream, const struct sockaddr *address, unsigned length) {
  struct gy_channel *channel = stream->io_watcher.channel;
  struct gy_op *op = &channel->out;
  union gy_inet_address room;
  LPFN_CONNECTEX start;
  if (channel->kind != &gy_tcp_channel)
    return UV_ENOTSOCK;
  if (op->state != GY_OP_IDLE)
    return UV_EISCONN;
  int error = gy_socket_ensure_bound(channel->fd);
  if (!error)
    error = gy_find_extension(channel->fd, (GUID)WSAID_CONNECTEX, (void *)&start);
  if (error)
    return error;
  OVERLAPPED *overlapped = gy_op_begin(op);
  if (overlapped)
    gy_op_started(op, start(channel->fd, gy_destination(address, &room), (int)length, NULL, 0, NULL,
                            overlapped));
  if (op->state == GY_OP_DONE && op->error)
    return gy_op_take(op);
  ((struct tcp *)channel)->connecting = true;
  return 0;
}

int gy_tcp_connected(struct gy_channel *channel) {
  if (channel->out.state == GY_OP_PENDING)
    return UV_EAGAIN;
  ((struct tcp *)channel)->connecting = false;
  int error = gy_op_take(&channel->out);
  return error ? error
               : gy_os_set_option(channel->fd, SOL_SOCKET, SO_UPDATE_CONNECT_CONTEXT, NULL, 0);
}

static void offer(struct gy_channel *channel, struct gy_slot *slot) {
  const struct tcp *tcp = (struct tcp *)channel;
  const DWORD room = sizeof slot->addresses[0];
  DWORD received;
  slot->fd = gy_socket_new(tcp->family, SOCK_STREAM, 0, NULL);
  if (slot->fd == INVALID_SOCKET) {
    gy_op_end(&slot->op, GetLastError());
    return;
  }
  OVERLAPPED *overlapped = gy_op_begin(&slot->op);
  if (overlapped)
    gy_op_started(&slot->op, tcp->accept(channel->fd, slot->fd, slot->addresses, 0, room, room,
                                         &received, overlapped));
}

static int finish_accept(struct gy_channel *channel, gy_fd_t fd) {
  int error =
      gy_os_set_option(fd, SOL_SOCKET, SO_UPDATE_ACCEPT_CONTEXT, &channel->fd, sizeof(SOCKET));
  return error ? error : gy_socket_unblock(fd);
}

int gy_tcp_listen(uv_stream_t *server, int backlog) {
  static const struct gy_listener_kind kind = {offer, finish_accept};
  struct tcp *tcp = (struct tcp *)server->io_watcher.channel;
  gy_fd_t fd = tcp->channel.fd;
  WSAPROTOCOL_INFOW facts;
  int error = gy_socket_facts(fd, &facts);
  /* Another process has sent this socket, where its bind had failed and kept the error. */
  if (!error && server->flags & GY_BOUND && !gy_socket_is_bound(fd))
    error = UV_EADDRINUSE;
  if (!error)
    error = gy_socket_ensure_bound(fd);
  if (!error)
    error = gy_find_extension(fd, (GUID)WSAID_ACCEPTEX, (void *)&tcp->accept);
  if (!error)
    error = gy_socket_result(fd, listen(fd, backlog));
  if (error)
    return error;
  tcp->family = facts.iAddressFamily;
  return gy_listener_start(&tcp->channel, &kind,
                           server->flags & GY_SINGLE_ACCEPTS ? 1 : SIMULTANEOUS_ACCEPTS);
}
