/* Addresses and network interfaces. */
#ifndef GYRE_UV_ADDRESS_H
#define GYRE_UV_ADDRESS_H

#include "base.h"

GY_BEGIN_DECLS

#define UV_IF_NAMESIZE 17

typedef struct uv_interface_address_s {
  char *name;
  char phys_addr[6];
  int is_internal;
  union {
    struct sockaddr_in address4;
    struct sockaddr_in6 address6;
  } address;
  union {
    struct sockaddr_in netmask4;
    struct sockaddr_in6 netmask6;
  } netmask;
} uv_interface_address_t;

UV_EXTERN int uv_ip4_addr(const char *ip, int port, struct sockaddr_in *addr);
/* The text may end in a zone, as in "fe80::1%eth0". */
UV_EXTERN int uv_ip6_addr(const char *ip, int port, struct sockaddr_in6 *addr);
UV_EXTERN int uv_ip4_name(const struct sockaddr_in *src, char *dst, size_t size);
UV_EXTERN int uv_ip6_name(const struct sockaddr_in6 *src, char *dst, size_t size);
UV_EXTERN int uv_ip_name(const struct sockaddr *src, char *dst, size_t size);
UV_EXTERN int uv_inet_ntop(int af, const void *src, char *dst, size_t size);
UV_EXTERN int uv_inet_pton(int af, const char *src, void *dst);

UV_EXTERN int uv_interface_addresses(uv_interface_address_t **addresses, int *count);
UV_EXTERN void uv_free_interface_addresses(uv_interface_address_t *addresses, int count);
UV_EXTERN int uv_if_indextoname(unsigned int ifindex, char *buffer, size_t *size);
/* The form of an interface that goes after "%" in an IPv6 address. */
UV_EXTERN int uv_if_indextoiid(unsigned int ifindex, char *buffer, size_t *size);

GY_END_DECLS

#endif
