/* TCP connections and listeners. */
#ifndef GYRE_UV_TCP_H
#define GYRE_UV_TCP_H

#include "stream.h"

GY_BEGIN_DECLS

enum uv_tcp_flags { UV_TCP_IPV6ONLY = 1, UV_TCP_REUSEPORT = 2 };

typedef struct uv_tcp_s {
  UV_HANDLE_FIELDS
  UV_STREAM_FIELDS
} uv_tcp_t;

UV_EXTERN int uv_tcp_init(uv_loop_t *loop, uv_tcp_t *handle);
/* `flags` is an address family, for which the socket is made at once, or AF_UNSPEC. */
UV_EXTERN int uv_tcp_init_ex(uv_loop_t *loop, uv_tcp_t *handle, unsigned int flags);
UV_EXTERN int uv_tcp_open(uv_tcp_t *handle, uv_os_sock_t sock);
/* UV_EADDRINUSE is kept for the next listen, connect or getsockname. */
UV_EXTERN int uv_tcp_bind(uv_tcp_t *handle, const struct sockaddr *addr, unsigned int flags);
UV_EXTERN int uv_tcp_connect(uv_connect_t *req, uv_tcp_t *handle, const struct sockaddr *addr,
                             uv_connect_cb cb);
/* uv_close, but the peer sees a reset. */
UV_EXTERN int uv_tcp_close_reset(uv_tcp_t *handle, uv_close_cb close_cb);

UV_EXTERN int uv_tcp_nodelay(uv_tcp_t *handle, int enable);
/* Times are in seconds. */
UV_EXTERN int uv_tcp_keepalive(uv_tcp_t *handle, int enable, unsigned int delay);
UV_EXTERN int uv_tcp_keepalive_ex(uv_tcp_t *handle, int on, unsigned int idle, unsigned int intvl,
                                  unsigned int cnt);
UV_EXTERN int uv_tcp_simultaneous_accepts(uv_tcp_t *handle, int enable);
UV_EXTERN int uv_tcp_getsockname(const uv_tcp_t *handle, struct sockaddr *name, int *namelen);
UV_EXTERN int uv_tcp_getpeername(const uv_tcp_t *handle, struct sockaddr *name, int *namelen);

/* Each of the flags is 0 or UV_NONBLOCK_PIPE. */
UV_EXTERN int uv_socketpair(int type, int protocol, uv_os_sock_t socket_vector[2], int flags0,
                            int flags1);

GY_END_DECLS

#endif
