/* An echo server with a loop on each core. The first loop accepts, and deals the connections out.
 * Usage: loop-per-core [PORT] */
#include <gyre.h>
#include <stdlib.h>

struct worker {
  uv_loop_t loop;
  uv_async_t stay; /* keeps the loop running while it has no connection */
  uv_thread_t thread;
};

/* It reads or writes, never both, so a peer that doesn't read costs one buffer. */
struct connection {
  uv_tcp_t tcp;
  uv_connect_t move;
  uv_write_t write;
  char buffer[16384];
};

static struct worker *workers;
static unsigned worker_count;

static void must(int status) {
  if (status >= 0)
    return;
  (void)fprintf(stderr, "loop-per-core: %s\n", uv_strerror(status));
  exit(1);
}

static void on_closed(uv_handle_t *handle) {
  free(handle);
}

static void lend(uv_handle_t *handle, size_t suggested_size, uv_buf_t *buf) {
  struct connection *connection = (struct connection *)handle;
  (void)suggested_size;
  *buf = uv_buf_init(connection->buffer, sizeof connection->buffer);
}

static void on_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *buf);

static void read_on(uv_stream_t *stream, int status) {
  if (status < 0 || uv_read_start(stream, lend, on_read) < 0)
    uv_close((uv_handle_t *)stream, on_closed);
}

static void on_written(uv_write_t *req, int status) {
  read_on(req->handle, status);
}

static void on_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *buf) {
  if (count == 0)
    return;
  uv_buf_t echo = uv_buf_init(buf->base, (unsigned)count);
  uv_read_stop(stream);
  if (count < 0 ||
      uv_write(&((struct connection *)stream)->write, stream, &echo, 1, on_written) < 0)
    uv_close((uv_handle_t *)stream, on_closed);
}

/* From here on, all of a connection's callbacks run on its worker's thread. */
static void on_moved(uv_connect_t *req, int status) {
  read_on(req->handle, status);
}

static void on_connection(uv_stream_t *listener, int status) {
  static unsigned next;
  struct connection *connection = malloc(sizeof *connection);
  uv_stream_t *stream = (uv_stream_t *)connection;
  must(connection ? status : UV_ENOMEM);
  must(uv_tcp_init(listener->loop, &connection->tcp));
  if (uv_accept(listener, stream) < 0 ||
      gyre_stream_move(&connection->move, stream, &workers[next++ % worker_count].loop, on_moved) <
          0)
    uv_close((uv_handle_t *)stream, on_closed);
}

static void work(void *loop) {
  uv_run(loop, UV_RUN_DEFAULT);
}

int main(int argc, char **argv) {
  worker_count = uv_available_parallelism();
  workers = calloc(worker_count, sizeof *workers);
  must(workers ? 0 : UV_ENOMEM);
  for (struct worker *worker = workers; worker < workers + worker_count; worker++) {
    must(uv_loop_init(&worker->loop));
    must(uv_async_init(&worker->loop, &worker->stay, NULL));
    must(uv_thread_create(&worker->thread, work, &worker->loop));
  }

  uv_loop_t loop;
  uv_tcp_t listener;
  struct sockaddr_in address;
  int length = sizeof address;
  must(uv_loop_init(&loop));
  must(uv_ip4_addr("127.0.0.1", argc > 1 ? (int)strtol(argv[1], NULL, 10) : 0, &address));
  must(uv_tcp_init(&loop, &listener));
  must(uv_tcp_bind(&listener, (struct sockaddr *)&address, 0));
  must(uv_listen((uv_stream_t *)&listener, SOMAXCONN, on_connection));
  must(uv_tcp_getsockname(&listener, (struct sockaddr *)&address, &length));
  printf("echoing on port %u with %u loops\n", (unsigned)ntohs(address.sin_port), worker_count);
  (void)fflush(stdout);
  return uv_run(&loop, UV_RUN_DEFAULT);
}
