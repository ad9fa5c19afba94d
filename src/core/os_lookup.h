/* What the core needs of the system's resolver, its addresses and its random generator. Errors are
 * UV_E* codes, and any thread may call. */
#ifndef GY_CORE_OS_LOOKUP_H
#define GY_CORE_OS_LOOKUP_H

#include <stdbool.h>
#include <uv.h>

/* `node` is ASCII. The answer is for uv_freeaddrinfo, and is NULL after an error. */
int gy_os_getaddrinfo(const char *node, const char *service, const struct addrinfo *hints,
                      struct addrinfo **answer);
/* Fills `host` and `service` from `storage` and `flags`. */
int gy_os_getnameinfo(uv_getnameinfo_t *req, size_t address_size);

/* Zeroes an address, then sets its family and, where addresses hold one, its size. */
void gy_os_address_init(struct sockaddr *address, int family, size_t size);
/* The index of the interface of this name, or 0. */
unsigned gy_os_interface_index(const char *name);

/* Fills the whole buffer. Unless it `may_block`, it is UV_EAGAIN when it would have to wait. */
int gy_os_random(void *buffer, size_t size, bool may_block);

#endif
