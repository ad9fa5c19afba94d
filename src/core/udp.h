/* Between the files of the datagram state machine. */
#ifndef GY_CORE_UDP_H
#define GY_CORE_UDP_H

#include "core/inet.h"
#include "core/io.h"

enum {
  GY_UDP_CONNECTED = GY_OWN_FLAG,
  GY_UDP_RECEIVES_MANY = GY_OWN_FLAG << 1,
};

/* In the handle's words. */
enum { GY_UDP_UNBATCHED_REPLIES, GY_UDP_LAST_RECEIVED, GY_UDP_LONE_EVENTS };

/* Binds an unbound handle to any address of this family. */
int gy_udp_ensure_bound(uv_udp_t *udp, int family, unsigned flags);

void gy_udp_receive(uv_udp_t *udp);
void gy_udp_receive_errors(uv_udp_t *udp);
void gy_udp_flush(uv_udp_t *udp);
void gy_udp_cancel_sends(uv_udp_t *udp);
void gy_udp_report_sends(uv_udp_t *udp);

#endif
