/* Sends each datagram back as a QUIC server would: from the address it came to, with its ECN mark,
 * and a burst in one call. Usage: udp-reflect ADDRESS PORT */
#include <gyre.h>
#include <stdlib.h>

static void lend(uv_handle_t *handle, size_t suggested_size, uv_buf_t *buf) {
  static char room[65536];
  (void)handle;
  (void)suggested_size;
  *buf = uv_buf_init(room, sizeof room);
}

static void on_datagram(uv_udp_t *udp, ssize_t size, const uv_buf_t *buf,
                        const struct sockaddr *from, unsigned flags) {
  (void)flags;
  if (size < 0 || !from)
    return;
  uv_buf_t reply = uv_buf_init(buf->base, (unsigned)size);
  gyre_udp_info_t details = *gyre_udp_recv_info(udp);
  int sent = gyre_udp_try_send(udp, &reply, 1, from, &details);
  /* Leave out what the system can't send: the mark (Windows sets no CE), and then the source. */
  if (sent == UV_ENOTSUP) {
    details.tos = 0;
    sent = gyre_udp_try_send(udp, &reply, 1, from, &details);
  }
  if (sent == UV_ENOTSUP) {
    details = (gyre_udp_info_t){.segment_size = details.segment_size};
    sent = gyre_udp_try_send(udp, &reply, 1, from, &details);
  }
  if (sent < 0)
    (void)fprintf(stderr, "udp-reflect: dropped: %s\n", uv_strerror(sent));
}

int main(int argc, char **argv) {
  if (argc != 3) {
    (void)fprintf(stderr, "usage: udp-reflect ADDRESS PORT\n");
    return 2;
  }
  uv_loop_t loop;
  uv_udp_t udp;
  struct sockaddr_in address;
  int error = uv_ip4_addr(argv[1], (int)strtol(argv[2], NULL, 10), &address);
  error = error ? error : uv_loop_init(&loop);
  error = error ? error : uv_udp_init(&loop, &udp);
  error = error ? error : uv_udp_bind(&udp, (struct sockaddr *)&address, 0);
  error = error ? error : gyre_udp_recv_details(&udp, GYRE_UDP_TOS | GYRE_UDP_LOCAL_ADDRESS);
  error = error ? error : uv_udp_recv_start(&udp, lend, on_datagram);
  if (error) {
    (void)fprintf(stderr, "udp-reflect: %s\n", uv_strerror(error));
    return 1;
  }
  /* Only an optimization, so it may be refused. */
  gyre_udp_recv_details(&udp, GYRE_UDP_SEGMENTS);
  return uv_run(&loop, UV_RUN_DEFAULT);
}
