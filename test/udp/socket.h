/* UDP handles on loopback that record what they receive. */
#ifndef TEST_UDP_SOCKET_H
#define TEST_UDP_SOCKET_H

#include "support/record.h"

enum { MOST_DATAGRAMS = 400 };

struct datagram {
  char *bytes;
  size_t size;
  unsigned flags;
  struct sockaddr_storage from;
};

struct endpoint {
  uv_udp_t udp;
  struct sockaddr_storage name;
  struct sockaddr *address; /* points at `name` */
  size_t buffer_size;       /* what alloc_cb offers */
  int buffers_lent;
  int error; /* the last that recv_cb reported */
  unsigned error_flags;
  size_t count;
  struct datagram received[MOST_DATAGRAMS];
};

/* `flags` are uv_udp_init_ex's. */
struct endpoint *new_endpoint(uv_loop_t *loop, unsigned flags);
/* Binds, stores the name that it got, and starts receiving. Returns uv_udp_bind's status. */
int bind_endpoint(struct endpoint *endpoint, const void *address, unsigned flags);
/* Both of the above, on a loopback port of the kernel's choice. */
struct endpoint *open_endpoint(uv_loop_t *loop, unsigned flags);
void endpoint_alloc(uv_handle_t *handle, size_t suggested_size, uv_buf_t *buffer);
void endpoint_receive(uv_udp_t *udp, ssize_t count, const uv_buf_t *buffer,
                      const struct sockaddr *from, unsigned flags);

uv_udp_send_t *send_bytes(struct endpoint *from, const struct sockaddr *to, const char *bytes,
                          size_t size);
/* Sends a datagram, and checks that it is the next to arrive. A connected sender gives no `to`. */
void assert_delivered(struct endpoint *sender, const struct sockaddr *to,
                      struct endpoint *receiver);
/* Queues seeded runs of equal and unequal sizes to two receivers, and checks all that arrives. */
void assert_runs_delivered(struct endpoint *sender, uint64_t seed);

#endif
