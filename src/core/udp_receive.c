/* Receiving datagrams, and the errors that come in their place. */
#include "core/udp.h"

/* Asking for a datagram that isn't there costs a tenth of receiving one. After this many events in
 * a row that brought one each, most go without asking for a second, which waits an iteration. */
#define LONE_EVENTS_TO_TRUST 32U
#define EVENTS_PER_DOUBT 16U

enum source { SOCKET_QUEUE, ERROR_QUEUE, PRESUMED_EMPTY };

static bool is_receiving(const uv_udp_t *udp) {
  return udp->flags & GY_READING;
}

static GY_ALWAYS_INLINE void call(uv_udp_t *udp, ssize_t result, const uv_buf_t *buf,
                                  const struct sockaddr_storage *from, unsigned flags) {
  GY_CALL(udp->loop, "udp_recv", udp->recv_cb, udp, result, buf, (const struct sockaddr *)from,
          flags);
}

static GY_ALWAYS_INLINE void call_with(uv_udp_t *udp, const struct gy_incoming *datagram,
                                       unsigned flags) {
  struct gy_loop *core = gy_loop(udp->loop);
  core->datagrams_received++;
  core->datagram = udp->flags & GY_WANTS_DETAILS ? datagram : NULL;
  call(udp, datagram->size, &datagram->buf, &datagram->from, datagram->flags | flags);
  core->datagram = NULL;
}

static inline bool allocate(uv_udp_t *udp, uv_buf_t *buf) {
  *buf = (uv_buf_t){0};
  udp->alloc_cb(GY_HANDLE(udp), GY_SUGGESTED_SIZE, buf);
  if (!is_receiving(udp))
    return false;
  if (buf->base && buf->len)
    return true;
  gy_io_rest(udp->loop, &udp->io_watcher);
  call(udp, UV_ENOBUFS, buf, NULL, 0);
  return false;
}

/* Fills one buffer and hands it back. Returns how many datagrams it got, or 0 to stop. */
static GY_ALWAYS_INLINE int receive_once(uv_udp_t *udp, enum source source) {
  struct gy_incoming datagrams[GY_DATAGRAMS_PER_RECEIVE];
  uv_buf_t buf;
  if (!allocate(udp, &buf))
    return 0;
  unsigned chunks = 0;
  if (udp->flags & GY_UDP_RECEIVES_MANY && source == SOCKET_QUEUE)
    chunks = (unsigned)GY_MIN(buf.len / GY_DATAGRAM_MAX, GY_COUNT(datagrams));
  datagrams[0].buf = buf;
  for (size_t i = 0; i < chunks; i++)
    datagrams[i].buf = uv_buf_init(buf.base + i * GY_DATAGRAM_MAX, GY_DATAGRAM_MAX);

  int count = UV_EAGAIN;
  if (source == SOCKET_QUEUE)
    count = gy_os_udp_receive(udp, datagrams, GY_MAX(chunks, 1));
  else if (source == ERROR_QUEUE)
    count = gy_os_udp_receive_error(udp, datagrams);
  if (count < 0) {
    call(udp, count == UV_EAGAIN ? 0 : count, &buf, NULL, 0);
    return 0;
  }
  for (int i = 0; i < count && is_receiving(udp); i++)
    call_with(udp, &datagrams[i], chunks ? UV_UDP_MMSG_CHUNK : 0);
  /* Also after a stop, since nothing else would free the buffer. */
  if (chunks)
    call(udp, 0, &buf, NULL, UV_UDP_MMSG_FREE);
  return count;
}

/* Takes one buffer from `first`, and the others from `rest`. Returns how many datagrams it got. */
static GY_ALWAYS_INLINE int receive_all(uv_udp_t *udp, enum source first, enum source rest) {
  int total = 0;
  for (int count = 1; count && total < GY_TURNS && is_receiving(udp); total += count)
    count = receive_once(udp, total ? rest : first);
  return total;
}

void gy_udp_receive(uv_udp_t *udp) {
  uint32_t *lone_events = &udp->words[GY_UDP_LONE_EVENTS];
  bool trusted = *lone_events > LONE_EVENTS_TO_TRUST && *lone_events % EVENTS_PER_DOUBT != 0;
  int count = receive_all(udp, SOCKET_QUEUE, trusted ? PRESUMED_EMPTY : SOCKET_QUEUE);
  *lone_events = count == 1 ? *lone_events + 1 : 0;
}

/* Reports that nobody reads would keep the error event coming. */
static void discard_errors(uv_udp_t *udp) {
  struct gy_incoming report = {0};
  for (int turn = 0; turn < GY_TURNS && gy_os_udp_receive_error(udp, &report) > 0; turn++)
    continue;
}

void gy_udp_receive_errors(uv_udp_t *udp) {
  if (is_receiving(udp))
    receive_all(udp, ERROR_QUEUE, ERROR_QUEUE);
  else
    discard_errors(udp);
}

int uv_udp_recv_start(uv_udp_t *handle, uv_alloc_cb alloc_cb, uv_udp_recv_cb recv_cb) {
  if (handle->type != UV_UDP || !alloc_cb || !recv_cb || gy_closing(handle))
    return UV_EINVAL;
  if (handle->io_watcher.wanted & GY_READABLE)
    return UV_EALREADY;
  int error = gy_udp_ensure_bound(handle, AF_INET, 0);
  if (error)
    return error;
  handle->alloc_cb = alloc_cb;
  handle->recv_cb = recv_cb;
  handle->flags |= GY_READING;
  gy_io_want(handle->loop, &handle->io_watcher, GY_READABLE, true);
  GY_NOTE_HANDLE_ORIGIN(handle);
  gy_handle_start(GY_HANDLE(handle));
  return 0;
}

int uv_udp_recv_stop(uv_udp_t *handle) {
  if (handle->type != UV_UDP)
    return UV_EINVAL;
  gy_flags_set(handle, GY_READING, false);
  gy_io_want(handle->loop, &handle->io_watcher, GY_READABLE, false);
  if (!handle->send_queue_count)
    gy_handle_stop(GY_HANDLE(handle));
  return 0;
}

int uv_udp_using_recvmmsg(const uv_udp_t *handle) {
  return (handle->flags & GY_UDP_RECEIVES_MANY) != 0;
}

int gyre_udp_recv_details(uv_udp_t *handle, unsigned int details) {
  gy_fd_t fd;
  if (!details || details & ~(unsigned)(GYRE_UDP_TOS | GYRE_UDP_LOCAL_ADDRESS | GYRE_UDP_SEGMENTS))
    return UV_EINVAL;
  int error = gy_handle_fd(GY_HANDLE(handle), &fd);
  if (!error)
    error = gy_os_udp_request_details(handle, details);
  if (!error)
    handle->flags |= GY_WANTS_DETAILS;
  return error;
}

const gyre_udp_info_t *gyre_udp_recv_info(const uv_udp_t *handle) {
  const struct gy_incoming *datagram = gy_loop(handle->loop)->datagram;
  return datagram ? &datagram->info : NULL;
}
