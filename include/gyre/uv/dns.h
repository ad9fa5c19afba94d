/* Name look-ups. With no callback they run at once and leave the answer in the request. */
#ifndef GYRE_UV_DNS_H
#define GYRE_UV_DNS_H

#include "request.h"

GY_BEGIN_DECLS

struct addrinfo;
typedef struct uv_getaddrinfo_s uv_getaddrinfo_t;
typedef struct uv_getnameinfo_s uv_getnameinfo_t;
typedef void (*uv_getaddrinfo_cb)(uv_getaddrinfo_t *req, int status, struct addrinfo *res);
typedef void (*uv_getnameinfo_cb)(uv_getnameinfo_t *req, int status, const char *hostname,
                                  const char *service);

struct uv_getaddrinfo_s {
  UV_REQ_FIELDS
  uv_loop_t *loop;
  /* Private, but for `addrinfo`. */
  void *question; /* the block that holds `hints`, `hostname` and `service` */
  void *reserved[4];
  uv_getaddrinfo_cb cb;
  struct addrinfo *hints;
  char *hostname;
  char *service;
  struct addrinfo *addrinfo;
  int retcode;
};

struct uv_getnameinfo_s {
  UV_REQ_FIELDS
  uv_loop_t *loop;
  /* Private, but for `host` and `service`. */
  void *reserved[5];
  uv_getnameinfo_cb cb;
  struct sockaddr_storage storage;
  int flags;
  char host[1025];
  char service[32];
  int retcode;
};

/* The caller frees the answer with uv_freeaddrinfo. */
UV_EXTERN int uv_getaddrinfo(uv_loop_t *loop, uv_getaddrinfo_t *req, uv_getaddrinfo_cb cb,
                             const char *node, const char *service, const struct addrinfo *hints);
UV_EXTERN void uv_freeaddrinfo(struct addrinfo *ai);
UV_EXTERN int uv_getnameinfo(uv_loop_t *loop, uv_getnameinfo_t *req, uv_getnameinfo_cb cb,
                             const struct sockaddr *addr, int flags);

GY_END_DECLS

#endif
