/* One datagram in one system call. A system that has calls for many builds on these. */
#ifndef GY_UNIX_DATAGRAM_H
#define GY_UNIX_DATAGRAM_H

#include "unix/descriptor.h"

void gy_outgoing_message(struct msghdr *message, const struct gy_outgoing *datagram);
void gy_incoming_message(struct msghdr *message, const uv_udp_t *udp, struct gy_incoming *datagram);
/* Fills in what the system said of a datagram that it delivered. */
void gy_incoming_finish(struct gy_incoming *datagram, struct msghdr *message, size_t size);

/* These return 1 or an error. */
int gy_send_datagram(const uv_udp_t *udp, const struct gy_outgoing *datagram);
int gy_receive_datagram(const uv_udp_t *udp, struct gy_incoming *datagram);
/* A full interface queue is one more reason to wait. */
int gy_send_error(void);

/* Details, as control messages. */
union gy_controls {
  struct cmsghdr header;
  char room[192];
};

/* Appends one to a message whose msg_control has the room. */
void gy_control_add(struct msghdr *message, int level, int type, const void *value, size_t size);
void gy_details_write(struct msghdr *message, const uv_udp_t *udp, const gyre_udp_info_t *info);
void gy_details_read(struct msghdr *message, gyre_udp_info_t *info);

#endif
