/* Looks up a host, connects and sends 64 MiB, but gives up after a second, whichever step it is in.
 * Usage: send-by-deadline HOST PORT */
#include <gyre.h>
#include <stdlib.h>

static uv_loop_t loop;
static uv_timer_t deadline;
static uv_getaddrinfo_t *lookup; /* until it is answered */
static uv_tcp_t tcp;
static uv_connect_t connection;
static uv_write_t sending;
static char payload[64 << 20];

static void finish(int status) {
  if (uv_is_closing((uv_handle_t *)&tcp))
    return;
  printf("%s\n", status ? uv_strerror(status) : "done");
  uv_timer_stop(&deadline);
  uv_close((uv_handle_t *)&tcp, NULL);
}

static void on_written(uv_write_t *req, int status) {
  printf("sent %lu bytes\n", (unsigned long)gyre_write_sent(req));
  finish(status);
}

static void on_connected(uv_connect_t *req, int status) {
  uv_buf_t buf = uv_buf_init(payload, sizeof payload);
  if (!status)
    status = uv_write(&sending, req->handle, &buf, 1, on_written);
  if (status)
    finish(status);
}

static void release(uv_req_t *req) {
  free(req);
}

static void on_resolved(uv_getaddrinfo_t *req, int status, struct addrinfo *found) {
  if (!status)
    status = uv_tcp_connect(&connection, &tcp, found->ai_addr, on_connected);
  uv_freeaddrinfo(found);
  free(req);
  lookup = NULL;
  if (status)
    finish(status);
}

static void on_deadline(uv_timer_t *timer) {
  (void)timer;
  /* On Windows the kernel may hold the write, and then only closing ends it. */
  if (sending.handle && gyre_write_cancel(&sending) != UV_ENOTSUP)
    return;
  if (lookup)
    gyre_abandon((uv_req_t *)lookup, release);
  finish(UV_ETIMEDOUT);
}

int main(int argc, char **argv) {
  const struct addrinfo hints = {.ai_socktype = SOCK_STREAM};
  if (argc != 3) {
    (void)fprintf(stderr, "usage: send-by-deadline HOST PORT\n");
    return 2;
  }
  lookup = malloc(sizeof *lookup);
  if (!lookup || uv_loop_init(&loop) || uv_tcp_init(&loop, &tcp) ||
      uv_timer_init(&loop, &deadline) || uv_timer_start(&deadline, on_deadline, 1000, 0) ||
      uv_getaddrinfo(&loop, lookup, on_resolved, argv[1], argv[2], &hints))
    return 1;
  return uv_run(&loop, UV_RUN_DEFAULT);
}
