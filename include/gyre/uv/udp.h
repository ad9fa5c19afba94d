/* Datagram sockets. */
#ifndef GYRE_UV_UDP_H
#define GYRE_UV_UDP_H

#include "request.h"

GY_BEGIN_DECLS

enum uv_udp_flags {
  UV_UDP_IPV6ONLY = 1,       /* bind: no dual stack */
  UV_UDP_PARTIAL = 2,        /* received: the buffer was too small and the rest is lost */
  UV_UDP_REUSEADDR = 4,      /* bind, open */
  UV_UDP_MMSG_CHUNK = 8,     /* received: a part of the buffer; do not free it */
  UV_UDP_MMSG_FREE = 16,     /* received: no data; free the whole buffer */
  UV_UDP_LINUX_RECVERR = 32, /* bind: report ICMP errors; received: this is one */
  UV_UDP_REUSEPORT = 64,     /* bind, open: spread datagrams over the sockets on this port */
  UV_UDP_RECVMMSG = 256      /* init: fill one large buffer with several datagrams */
};

typedef enum { UV_LEAVE_GROUP = 0, UV_JOIN_GROUP } uv_membership;

typedef struct uv_udp_s uv_udp_t;
typedef struct uv_udp_send_s uv_udp_send_t;
typedef void (*uv_udp_send_cb)(uv_udp_send_t *req, int status);
/* With nread 0, `addr` tells an empty datagram from "nothing now", when it is NULL. */
typedef void (*uv_udp_recv_cb)(uv_udp_t *handle, ssize_t nread, const uv_buf_t *buf,
                               const struct sockaddr *addr, unsigned flags);

struct uv_udp_s {
  UV_HANDLE_FIELDS
  size_t send_queue_size;  /* bytes of the sends whose callback has not run */
  size_t send_queue_count; /* their number */
  /* Private. */
  uv_alloc_cb alloc_cb;
  uv_udp_recv_cb recv_cb;
  struct gy_io io_watcher;
  struct gy_link sends;
  struct gy_link sends_done;
};

struct uv_udp_send_s {
  UV_REQ_FIELDS
  uv_udp_t *handle;
  uv_udp_send_cb cb;
  /* Private. */
  struct gy_link link;
  const struct gyre_udp_info_s *info;
  size_t size;
  struct gy_bufs payload;
  struct sockaddr_storage to;
};

UV_EXTERN int uv_udp_init(uv_loop_t *loop, uv_udp_t *handle);
/* `flags` is an address family or AF_UNSPEC, with or without UV_UDP_RECVMMSG. */
UV_EXTERN int uv_udp_init_ex(uv_loop_t *loop, uv_udp_t *handle, unsigned int flags);
UV_EXTERN int uv_udp_open(uv_udp_t *handle, uv_os_sock_t sock);
UV_EXTERN int uv_udp_open_ex(uv_udp_t *handle, uv_os_sock_t sock, unsigned int flags);
UV_EXTERN int uv_udp_bind(uv_udp_t *handle, const struct sockaddr *addr, unsigned int flags);
/* A NULL address disconnects. */
UV_EXTERN int uv_udp_connect(uv_udp_t *handle, const struct sockaddr *addr);
UV_EXTERN int uv_udp_getsockname(const uv_udp_t *handle, struct sockaddr *name, int *namelen);
UV_EXTERN int uv_udp_getpeername(const uv_udp_t *handle, struct sockaddr *name, int *namelen);

/* `addr` is NULL exactly when the handle is connected. An unbound handle is bound first. */
UV_EXTERN int uv_udp_send(uv_udp_send_t *req, uv_udp_t *handle, const uv_buf_t bufs[],
                          unsigned int nbufs, const struct sockaddr *addr, uv_udp_send_cb send_cb);
/* These never queue. The first returns the bytes sent, the second the datagrams. */
UV_EXTERN int uv_udp_try_send(uv_udp_t *handle, const uv_buf_t bufs[], unsigned int nbufs,
                              const struct sockaddr *addr);
UV_EXTERN int uv_udp_try_send2(uv_udp_t *handle, unsigned int count, uv_buf_t *bufs[],
                               unsigned int nbufs[], struct sockaddr *addrs[], unsigned int flags);
UV_EXTERN size_t uv_udp_get_send_queue_size(const uv_udp_t *handle);
UV_EXTERN size_t uv_udp_get_send_queue_count(const uv_udp_t *handle);

UV_EXTERN int uv_udp_recv_start(uv_udp_t *handle, uv_alloc_cb alloc_cb, uv_udp_recv_cb recv_cb);
UV_EXTERN int uv_udp_recv_stop(uv_udp_t *handle);
UV_EXTERN int uv_udp_using_recvmmsg(const uv_udp_t *handle);

UV_EXTERN int uv_udp_set_membership(uv_udp_t *handle, const char *multicast_addr,
                                    const char *interface_addr, uv_membership membership);
UV_EXTERN int uv_udp_set_source_membership(uv_udp_t *handle, const char *multicast_addr,
                                           const char *interface_addr, const char *source_addr,
                                           uv_membership membership);
UV_EXTERN int uv_udp_set_multicast_loop(uv_udp_t *handle, int on);
UV_EXTERN int uv_udp_set_multicast_ttl(uv_udp_t *handle, int ttl);
UV_EXTERN int uv_udp_set_multicast_interface(uv_udp_t *handle, const char *interface_addr);
UV_EXTERN int uv_udp_set_broadcast(uv_udp_t *handle, int on);
UV_EXTERN int uv_udp_set_ttl(uv_udp_t *handle, int ttl);

GY_END_DECLS

#endif
