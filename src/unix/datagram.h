/* One datagram in one system call. A system that has calls for many builds on these. */
#ifndef GY_UNIX_DATAGRAM_H
#define GY_UNIX_DATAGRAM_H

#include "unix/descriptor.h"

void gy_outgoing_message(struct msghdr *message, const struct gy_outgoing *datagram);
void gy_incoming_message(struct msghdr *message, struct gy_incoming *datagram);
/* Fills in what the system said of a datagram that it delivered. */
void gy_incoming_finish(struct gy_incoming *datagram, const struct msghdr *message, size_t size);

/* These return 1 or an error. */
int gy_send_datagram(int fd, const struct gy_outgoing *datagram);
int gy_receive_datagram(int fd, struct gy_incoming *datagram);
/* A full interface queue is one more reason to wait. */
int gy_send_error(void);

#endif
