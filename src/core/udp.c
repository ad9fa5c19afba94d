/* A datagram socket's life: opening, binding, connecting, the dispatch of its events, and closing.
 */
#include "core/udp.h"

#define FAMILY_BITS 0xFFU

static GY_NEVER_INLINE void dispatch_any(uv_udp_t *udp, unsigned events) {
  if (events & (GY_READABLE | GY_HANGUP | GY_ERROR))
    gy_udp_receive(udp);
  if (events & GY_ERROR && !gy_closing(udp))
    gy_udp_receive_errors(udp);
  if (gy_closing(udp))
    return;
  gy_udp_flush(udp);
  gy_udp_report_sends(udp);
}

/* The commonest event is a tail call. */
static void dispatch(uv_loop_t *loop, struct gy_io *io, unsigned events) {
  uv_udp_t *udp = GY_CONTAINER(io, uv_udp_t, io_watcher);
  (void)loop;
  if (events == GY_READABLE)
    gy_udp_receive(udp);
  else
    dispatch_any(udp, events);
}

static int udp_close(uv_handle_t *handle) {
  gy_flags_set(handle, GY_READING, false);
  gy_handle_stop(handle);
  gy_io_close(handle->loop, &((uv_udp_t *)handle)->io_watcher);
  return 0;
}

static void udp_finish(uv_handle_t *handle) {
  gy_udp_cancel_sends((uv_udp_t *)handle);
  gy_udp_report_sends((uv_udp_t *)handle);
}

static const struct gy_handle_kind udp_kind = {.type = UV_UDP,
                                               .close = udp_close,
                                               .finish = udp_finish,
                                               .io_offset = offsetof(uv_udp_t, io_watcher)};

static bool has_socket(const uv_udp_t *udp) {
  return udp->io_watcher.fd != GY_NO_FD;
}

static int ensure_socket(uv_udp_t *udp, int family) {
  gy_fd_t fd;
  if (has_socket(udp))
    return 0;
  int error = gy_os_socket(family, SOCK_DGRAM, &fd);
  if (error)
    return error;
  error = gy_io_attach(udp->loop, &udp->io_watcher, fd, GY_IO_SOCKET);
  if (error)
    gy_os_close(fd);
  else
    gy_flags_set(udp, GY_IPV6, family == AF_INET6);
  return error;
}

int uv_udp_init_ex(uv_loop_t *loop, uv_udp_t *handle, unsigned int flags) {
  unsigned family = flags & FAMILY_BITS;
  if (!gy_is_init_family(family) || flags & ~(FAMILY_BITS | UV_UDP_RECVMMSG))
    return UV_EINVAL;
  gy_handle_init(loop, GY_HANDLE(handle), &udp_kind);
  handle->send_queue_size = 0;
  handle->send_queue_count = 0;
  handle->alloc_cb = NULL;
  handle->recv_cb = NULL;
  gy_io_init(&handle->io_watcher, dispatch);
  gy_list_init(&handle->sends);
  gy_list_init(&handle->sends_done);
  gy_flags_set(handle, GY_UDP_RECEIVES_MANY, flags & UV_UDP_RECVMMSG && gy_os_udp_receives_many());
  int error = family == AF_UNSPEC ? 0 : ensure_socket(handle, (int)family);
  if (error)
    gy_handle_discard(GY_HANDLE(handle));
  return error;
}

int uv_udp_init(uv_loop_t *loop, uv_udp_t *handle) {
  return uv_udp_init_ex(loop, handle, AF_UNSPEC);
}

static int set_reuse(gy_fd_t fd, unsigned flags) {
  int error = flags & UV_UDP_REUSEADDR ? gy_os_reuse(fd, GY_REUSE_ADDRESS) : 0;
  return !error && flags & UV_UDP_REUSEPORT ? gy_os_reuse(fd, GY_REUSE_BALANCED) : error;
}

/* AF_UNSPEC if it has no such name, or an error if the system is too short of memory to say. */
static int family_of(gy_fd_t fd, bool peer) {
  struct sockaddr_storage name = {.ss_family = AF_UNSPEC};
  int length = sizeof name;
  int error = gy_os_socket_name(fd, peer, (struct sockaddr *)&name, &length);
  return error == UV_ENOBUFS || error == UV_ENOMEM ? error : name.ss_family;
}

int uv_udp_open_ex(uv_udp_t *handle, uv_os_sock_t sock, unsigned int flags) {
  gy_fd_t fd = (gy_fd_t)sock;
  if (gy_closing(handle) || flags & ~(unsigned)(UV_UDP_REUSEADDR | UV_UDP_REUSEPORT))
    return UV_EINVAL;
  if (has_socket(handle))
    return UV_EBUSY;
  int family = family_of(fd, false);
  int peer_family = family_of(fd, true);
  if (family < 0 || peer_family < 0)
    return GY_MIN(family, peer_family);
  int error = gy_io_is_watched(handle->loop, fd) ? UV_EEXIST : gy_os_set_nonblocking(fd, true);
  if (!error)
    error = set_reuse(fd, flags);
  if (!error)
    error = gy_io_attach(handle->loop, &handle->io_watcher, fd, GY_IO_SOCKET);
  if (error)
    return error;
  gy_flags_set(handle, GY_IPV6, family == AF_INET6);
  gy_flags_set(handle, GY_UDP_CONNECTED, peer_family != AF_UNSPEC);
  return 0;
}

int uv_udp_open(uv_udp_t *handle, uv_os_sock_t sock) {
  return uv_udp_open_ex(handle, sock, UV_UDP_REUSEADDR);
}

static int bind_socket(gy_fd_t fd, const struct sockaddr *addr, unsigned flags) {
  int error = flags & UV_UDP_LINUX_RECVERR ? gy_os_udp_queue_errors(fd, addr->sa_family) : 0;
  if (!error)
    error = set_reuse(fd, flags);
  if (!error && flags & UV_UDP_IPV6ONLY)
    error = gy_set_int_option(fd, IPPROTO_IPV6, IPV6_V6ONLY, 1);
  return error ? error : gy_inet_bind(fd, addr);
}

int uv_udp_bind(uv_udp_t *handle, const struct sockaddr *addr, unsigned int flags) {
  const unsigned known =
      UV_UDP_IPV6ONLY | UV_UDP_REUSEADDR | UV_UDP_REUSEPORT | UV_UDP_LINUX_RECVERR;
  if (handle->type != UV_UDP || gy_closing(handle) || !gy_is_inet(addr) || flags & ~known)
    return UV_EINVAL;
  bool had_socket = has_socket(handle);
  int error = ensure_socket(handle, addr->sa_family);
  if (!error)
    error = bind_socket(handle->io_watcher.fd, addr, flags);
  if (!error)
    handle->flags |= GY_BOUND;
  else if (!had_socket)
    gy_io_close(handle->loop, &handle->io_watcher);
  return error;
}

int gy_udp_ensure_bound(uv_udp_t *udp, int family, unsigned flags) {
  if (has_socket(udp))
    return 0;
  /* All zeros is "any address, any port" in both families. */
  struct sockaddr_storage any = {.ss_family = family == AF_INET6 ? AF_INET6 : AF_INET};
  return uv_udp_bind(udp, (struct sockaddr *)&any, flags);
}

int uv_udp_connect(uv_udp_t *handle, const struct sockaddr *addr) {
  bool connected = handle->flags & GY_UDP_CONNECTED;
  if (handle->type != UV_UDP || gy_closing(handle) || (addr && !gy_is_inet(addr)))
    return UV_EINVAL;
  if (connected == (addr != NULL))
    return connected ? UV_EISCONN : UV_ENOTCONN;
  /* Queued datagrams go where they were meant to. */
  gy_udp_flush(handle);
  int error = addr ? gy_udp_ensure_bound(handle, addr->sa_family, 0) : 0;
  if (!error)
    error = gy_os_udp_connect(handle->io_watcher.fd, addr);
  if (!error)
    gy_flags_set(handle, GY_UDP_CONNECTED, !connected);
  if (!gy_list_empty(&handle->sends_done))
    gy_io_defer(handle->loop, &handle->io_watcher);
  return error;
}

int uv_udp_getsockname(const uv_udp_t *handle, struct sockaddr *name, int *namelen) {
  return gy_inet_name(handle, false, name, namelen);
}

int uv_udp_getpeername(const uv_udp_t *handle, struct sockaddr *name, int *namelen) {
  return handle->flags & GY_UDP_CONNECTED ? gy_inet_name(handle, true, name, namelen) : UV_ENOTCONN;
}
