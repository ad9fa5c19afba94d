#include "core/inet.h"
#include "core/stream.h"

enum { NODELAY = GY_OWN_FLAG, KEEPALIVE = GY_OWN_FLAG << 1 };
/* Where the handle keeps its keep-alive settings until it has a socket. */
enum { IDLE, INTERVAL, PROBES };

static const struct gy_handle_kind tcp_kind = {.type = UV_TCP,
                                               .close = gy_stream_close,
                                               .finish = gy_stream_finish,
                                               .io_offset = GY_STREAM_IO};

int gy_tcp_apply_options(const uv_tcp_t *tcp, gy_fd_t fd) {
  int error = tcp->flags & NODELAY ? gy_set_int_option(fd, IPPROTO_TCP, TCP_NODELAY, 1) : 0;
  if (error || !(tcp->flags & KEEPALIVE))
    return error;
  error = gy_os_keepalive(fd, tcp->words[IDLE], tcp->words[INTERVAL], tcp->words[PROBES]);
  /* It is too late to refuse the timing, and that is no reason to refuse the connection. */
  return error == UV_EINVAL ? gy_set_int_option(fd, SOL_SOCKET, SO_KEEPALIVE, 1) : error;
}

static bool has_socket(const uv_tcp_t *tcp) {
  return tcp->io_watcher.fd != GY_NO_FD;
}

int uv_tcp_init_ex(uv_loop_t *loop, uv_tcp_t *handle, unsigned int flags) {
  if (!gy_is_init_family(flags))
    return UV_EINVAL;
  gy_stream_init(loop, GY_STREAM(handle), &tcp_kind);
  int error = flags == AF_UNSPEC ? 0 : gy_stream_ensure_socket(GY_STREAM(handle), (int)flags);
  if (error)
    gy_handle_discard(GY_HANDLE(handle));
  return error;
}

int uv_tcp_init(uv_loop_t *loop, uv_tcp_t *handle) {
  return uv_tcp_init_ex(loop, handle, AF_UNSPEC);
}

int uv_tcp_open(uv_tcp_t *handle, uv_os_sock_t sock) {
  return gy_stream_adopt(GY_STREAM(handle), (gy_fd_t)sock, 0, 0);
}

static int bind_socket(gy_fd_t fd, const struct sockaddr *addr, unsigned flags) {
  int error = gy_os_reuse(fd, GY_REUSE_LISTENER);
  if (!error && flags & UV_TCP_REUSEPORT)
    error = gy_os_reuse(fd, GY_REUSE_BALANCED);
  if (!error && addr->sa_family == AF_INET6) {
    error = gy_set_int_option(fd, IPPROTO_IPV6, IPV6_V6ONLY, (flags & UV_TCP_IPV6ONLY) != 0);
    error = error == UV_ENOPROTOOPT || error == UV_ENOTSUP ? UV_EINVAL : error;
  }
  return error ? error : gy_inet_bind(fd, addr);
}

int uv_tcp_bind(uv_tcp_t *handle, const struct sockaddr *addr, unsigned int flags) {
  if (gy_closing(handle) || !gy_is_inet(addr) ||
      (flags & UV_TCP_IPV6ONLY && addr->sa_family != AF_INET6))
    return UV_EINVAL;
  bool had_socket = has_socket(handle);
  int error = gy_stream_ensure_socket(GY_STREAM(handle), addr->sa_family);
  if (!error)
    error = bind_socket(handle->io_watcher.fd, addr, flags);
  if (error && error != UV_EADDRINUSE) {
    /* The next try may be with the other family. */
    if (!had_socket)
      gy_io_close(handle->loop, &handle->io_watcher);
    return error;
  }
  handle->delayed_error = error;
  handle->flags |= GY_BOUND;
  return 0;
}

int gy_tcp_prepare_listen(uv_tcp_t *tcp) {
  return tcp->delayed_error ? tcp->delayed_error : gy_stream_ensure_socket(GY_STREAM(tcp), AF_INET);
}

int uv_tcp_connect(uv_connect_t *req, uv_tcp_t *handle, const struct sockaddr *addr,
                   uv_connect_cb cb) {
  if (handle->type != UV_TCP || gy_closing(handle) || !gy_is_inet(addr))
    return UV_EINVAL;
  if (handle->connect_req)
    return UV_EALREADY;
  int status = handle->delayed_error;
  if (!status) {
    status = gy_stream_ensure_socket(GY_STREAM(handle), addr->sa_family);
    if (!status)
      status = gy_os_stream_connect(GY_STREAM(handle), addr, gy_os_address_length(addr));
    /* Some systems know at once that a local port refuses. It is an outcome all the same. */
    if (status && status != UV_ECONNREFUSED)
      return status;
    handle->flags |= GY_CAN_READ | GY_CAN_WRITE;
  }
  GY_NOTE_REQUEST_ORIGIN(req);
  gy_stream_connect(GY_STREAM(handle), req, cb, status);
  return 0;
}

int uv_tcp_close_reset(uv_tcp_t *handle, uv_close_cb close_cb) {
  struct linger linger = {.l_onoff = 1, .l_linger = 0};
  if (handle->shutdown_req)
    return UV_EINVAL;
  int error =
      gy_os_set_option(handle->io_watcher.fd, SOL_SOCKET, SO_LINGER, &linger, sizeof linger);
  /* Some systems refuse the option once the connection is over, when there is nothing to reset. */
  if (error && error != UV_EINVAL)
    return error;
  uv_close(GY_HANDLE(handle), close_cb);
  return 0;
}

int uv_tcp_nodelay(uv_tcp_t *handle, int enable) {
  int error = 0;
  if (has_socket(handle))
    error = gy_set_int_option(handle->io_watcher.fd, IPPROTO_TCP, TCP_NODELAY, enable != 0);
  if (!error)
    gy_flags_set(handle, NODELAY, enable != 0);
  return error;
}

int uv_tcp_keepalive_ex(uv_tcp_t *handle, int on, unsigned int idle, unsigned int intvl,
                        unsigned int cnt) {
  if (on && (!idle || !intvl || !cnt))
    return UV_EINVAL;
  if (has_socket(handle))
    return gy_os_keepalive(handle->io_watcher.fd, on ? idle : 0, intvl, cnt);
  gy_flags_set(handle, KEEPALIVE, on != 0);
  handle->words[IDLE] = idle;
  handle->words[INTERVAL] = intvl;
  handle->words[PROBES] = cnt;
  return 0;
}

int uv_tcp_keepalive(uv_tcp_t *handle, int enable, unsigned int delay) {
  /* Node asks this way, before connecting, for probes with no particular delay. */
  if (!delay && !has_socket(handle))
    delay = 60;
  return uv_tcp_keepalive_ex(handle, enable, delay, 1, 10);
}

int uv_tcp_simultaneous_accepts(uv_tcp_t *handle, int enable) {
  gy_flags_set(handle, GY_SINGLE_ACCEPTS, !enable);
  return 0;
}

int uv_tcp_getsockname(const uv_tcp_t *handle, struct sockaddr *name, int *namelen) {
  return handle->delayed_error ? handle->delayed_error : gy_inet_name(handle, false, name, namelen);
}

int uv_tcp_getpeername(const uv_tcp_t *handle, struct sockaddr *name, int *namelen) {
  return handle->delayed_error ? handle->delayed_error : gy_inet_name(handle, true, name, namelen);
}
