/* Facts that POSIX gives no way to ask for. */
#ifndef GY_UNIX_FACTS_H
#define GY_UNIX_FACTS_H

#include <stddef.h>
#include <sys/socket.h>

/* The hardware address in one that getifaddrs gave, and its size. NULL for another family. */
const void *gy_hardware_address(const struct sockaddr *address, size_t *size);

#endif
