/* Sending datagrams. The first goes at once. Those that follow it before its callback are queued,
 * and go together before the loop next waits. */
#include "core/bufs.h"
#include "core/udp.h"

#include <string.h>

static uv_udp_send_t *send_of(struct gy_link *link) {
  return GY_CONTAINER(link, uv_udp_send_t, link);
}

static void complete_first(uv_udp_t *udp, int status) {
  send_of(udp->sends.next)->job.status = status;
  gy_list_move(&udp->sends_done, udp->sends.next);
}

/* Returns whether the socket may take more now. */
static GY_ALWAYS_INLINE bool send_some(uv_udp_t *udp) {
  struct gy_outgoing datagrams[GY_DATAGRAMS_PER_SEND];
  unsigned count = 0;
  for (struct gy_link *link = udp->sends.next; link != &udp->sends && count < GY_COUNT(datagrams);
       link = link->next) {
    const uv_udp_send_t *req = send_of(link);
    const struct sockaddr *to =
        req->to.ss_family == AF_UNSPEC ? NULL : (const struct sockaddr *)&req->to;
    datagrams[count++] =
        (struct gy_outgoing){req->payload.all, req->payload.count, req->size, to, req->info};
  }
  int sent = gy_os_udp_send(udp, datagrams, count);
  if (sent == UV_EAGAIN)
    return false;
  if (sent < 0)
    complete_first(udp, sent);
  for (; sent > 0; sent--)
    complete_first(udp, 0);
  return true;
}

static GY_ALWAYS_INLINE void flush(uv_udp_t *udp) {
  for (int turn = 0; turn < GY_TURNS && !gy_list_empty(&udp->sends) && send_some(udp); turn++)
    continue;
  gy_io_want(udp->loop, &udp->io_watcher, GY_WRITABLE, !gy_list_empty(&udp->sends));
}

void gy_udp_flush(uv_udp_t *udp) {
  flush(udp);
}

void gy_udp_cancel_sends(uv_udp_t *udp) {
  while (!gy_list_empty(&udp->sends))
    complete_first(udp, UV_ECANCELED);
}

void gy_udp_report_sends(uv_udp_t *udp) {
  uv_loop_t *loop = udp->loop;
  struct gy_link batch;
  gy_list_take(&batch, &udp->sends_done);
  for (struct gy_link *link; (link = gy_list_pop(&batch));) {
    uv_udp_send_t *req = send_of(link);
    udp->send_queue_size -= req->size;
    udp->send_queue_count--;
    gy_bufs_free(&req->payload);
    gy_request_end(loop);
    GY_CALL(loop, "udp_send", req->cb, req, req->job.status);
  }
  if (!udp->send_queue_count && !(udp->flags & GY_READING))
    gy_handle_stop(GY_HANDLE(udp));
}

static int check_datagram(const uv_udp_t *udp, const uv_buf_t *bufs, unsigned nbufs,
                          const struct sockaddr *to) {
  if (udp->type != UV_UDP || !bufs || !nbufs)
    return UV_EINVAL;
  if (gy_closing(udp))
    return UV_EBADF;
  if (udp->flags & GY_UDP_CONNECTED)
    return to ? UV_EISCONN : 0;
  if (!to)
    return UV_EDESTADDRREQ;
  return gy_os_address_length(to) && (gy_is_inet(to) || udp->io_watcher.fd != GY_NO_FD) ? 0
                                                                                        : UV_EINVAL;
}

static int prepare(uv_udp_t *udp, const uv_buf_t *bufs, unsigned nbufs, const struct sockaddr *to,
                   const gyre_udp_info_t *info) {
  int error = check_datagram(udp, bufs, nbufs, to);
  if (!error && to)
    error = gy_udp_ensure_bound(udp, to->sa_family, 0);
  if (error || !info)
    return error;
  int family = info->local.any.sa_family;
  if (info->segment_size > UINT16_MAX ||
      (family != AF_UNSPEC && family != (udp->flags & GY_IPV6 ? AF_INET6 : AF_INET)))
    return UV_EINVAL;
  return gy_os_udp_check_details(udp, info);
}

/* Replies to a flood of datagrams are worth queueing. When that has just made a batch of one, the
 * next replies go at once for a while. */
static bool goes_at_once(uv_udp_t *udp) {
  uint32_t received = gy_loop(udp->loop)->datagrams_received;
  bool is_reply = udp->words[GY_UDP_LAST_RECEIVED] != received;
  udp->words[GY_UDP_LAST_RECEIVED] = received;
  if (!udp->send_queue_count)
    return true;
  bool nothing_queued = gy_list_empty(&udp->sends);
  if (nothing_queued && is_reply && udp->words[GY_UDP_UNBATCHED_REPLIES]) {
    udp->words[GY_UDP_UNBATCHED_REPLIES]--;
    return true;
  }
  udp->words[GY_UDP_UNBATCHED_REPLIES] = nothing_queued ? 2 * GY_TURNS : 0;
  return false;
}

/* req->info is set. With a seventh argument this could not be a tail call. */
static int submit_send(uv_udp_send_t *req, uv_udp_t *handle, const uv_buf_t bufs[],
                       unsigned int nbufs, const struct sockaddr *addr, uv_udp_send_cb send_cb) {
  int error = prepare(handle, bufs, nbufs, addr, req->info);
  if (!error)
    error = gy_bufs_copy(&req->payload, bufs, nbufs);
  if (error)
    return error;

  req->type = UV_UDP_SEND;
  req->handle = handle;
  req->cb = send_cb;
  req->size = gy_bufs_size(bufs, nbufs);
  if (addr)
    memmove(&req->to, addr, gy_os_address_length(addr));
  else
    req->to.ss_family = AF_UNSPEC;
  bool at_once = goes_at_once(handle);
  gy_list_append(&handle->sends, &req->link);
  handle->send_queue_count++;
  handle->send_queue_size += req->size;
  gy_request_start(handle->loop);
  gy_handle_start(GY_HANDLE(handle));
  if (at_once)
    flush(handle);
  if (!(handle->io_watcher.wanted & GY_WRITABLE))
    gy_io_defer(handle->loop, &handle->io_watcher);
  return 0;
}

int gyre_udp_send(uv_udp_send_t *req, uv_udp_t *handle, const uv_buf_t bufs[], unsigned int nbufs,
                  const struct sockaddr *addr, const gyre_udp_info_t *info,
                  uv_udp_send_cb send_cb) {
  GY_NOTE_REQUEST_ORIGIN(req);
  req->info = info;
  return submit_send(req, handle, bufs, nbufs, addr, send_cb);
}

int uv_udp_send(uv_udp_send_t *req, uv_udp_t *handle, const uv_buf_t bufs[], unsigned int nbufs,
                const struct sockaddr *addr, uv_udp_send_cb send_cb) {
  GY_NOTE_REQUEST_ORIGIN(req);
  req->info = NULL;
  return submit_send(req, handle, bufs, nbufs, addr, send_cb);
}

int gyre_udp_try_send(uv_udp_t *handle, const uv_buf_t bufs[], unsigned int nbufs,
                      const struct sockaddr *addr, const gyre_udp_info_t *info) {
  int error = prepare(handle, bufs, nbufs, addr, info);
  if (error)
    return error;
  if (handle->send_queue_count)
    return UV_EAGAIN;
  struct gy_outgoing datagram = {bufs, nbufs, gy_bufs_size(bufs, nbufs), addr, info};
  int sent = gy_os_udp_send(handle, &datagram, 1);
  return sent < 0 ? sent : (int)datagram.size;
}

int uv_udp_try_send(uv_udp_t *handle, const uv_buf_t bufs[], unsigned int nbufs,
                    const struct sockaddr *addr) {
  return gyre_udp_try_send(handle, bufs, nbufs, addr, NULL);
}

int uv_udp_try_send2(uv_udp_t *handle, unsigned int count, uv_buf_t *bufs[], unsigned int nbufs[],
                     struct sockaddr *addrs[], unsigned int flags) {
  struct gy_outgoing datagrams[GY_DATAGRAMS_PER_SEND];
  if (flags || !count || count > INT32_MAX || handle->io_watcher.fd == GY_NO_FD)
    return UV_EINVAL;
  if (handle->send_queue_count)
    return UV_EAGAIN;
  unsigned done = 0;
  int result = 0;
  while (done < count && result >= 0) {
    unsigned batch = 0;
    for (unsigned i = done; i < count && batch < GY_COUNT(datagrams); i++) {
      if (!nbufs[i] || (addrs[i] && !gy_os_address_length(addrs[i])))
        break;
      datagrams[batch++] =
          (struct gy_outgoing){bufs[i], nbufs[i], gy_bufs_size(bufs[i], nbufs[i]), addrs[i], NULL};
    }
    result = batch ? gy_os_udp_send(handle, datagrams, batch) : UV_EINVAL;
    done += result > 0 ? (unsigned)result : 0;
  }
  return done ? (int)done : result;
}

size_t uv_udp_get_send_queue_size(const uv_udp_t *handle) {
  return handle->send_queue_size;
}

size_t uv_udp_get_send_queue_count(const uv_udp_t *handle) {
  return handle->send_queue_count;
}
