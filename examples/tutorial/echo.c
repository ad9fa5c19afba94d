/* Sends back whatever a client sends. It prints the port that it listens on. */
#include <stdio.h>
#include <stdlib.h>
#include <uv.h>

enum { CHUNK_SIZE = 65536, MOST_CHUNKS = 4 };

struct client {
  uv_tcp_t tcp; /* first, so that a pointer to it is one to the client */
  uv_shutdown_t shutdown;
  int chunks; /* read, and not yet written back */
};

struct chunk {
  char bytes[CHUNK_SIZE]; /* first, likewise */
  uv_write_t write;
};

static void check(int error) {
  if (error) {
    (void)fprintf(stderr, "echo: %s\n", uv_strerror(error));
    exit(1);
  }
}

static void on_closed(uv_handle_t *client) {
  free(client);
}

static void drop(uv_stream_t *stream) {
  if (!uv_is_closing((uv_handle_t *)stream))
    uv_close((uv_handle_t *)stream, on_closed);
}

static void on_shutdown(uv_shutdown_t *request, int status) {
  (void)status;
  drop(request->handle);
}

static void on_written(uv_write_t *request, int status);

static void give_buffer(uv_handle_t *handle, size_t suggested_size, uv_buf_t *buffer) {
  (void)handle;
  (void)suggested_size;
  struct chunk *chunk = malloc(sizeof *chunk);
  *buffer = uv_buf_init((char *)chunk, chunk ? CHUNK_SIZE : 0);
}

static void on_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *buffer) {
  struct client *client = (struct client *)stream;
  struct chunk *chunk = (struct chunk *)buffer->base;
  int error = (int)count;
  if (count > 0) {
    uv_buf_t bytes = uv_buf_init(chunk->bytes, (unsigned)count);
    chunk->write.data = chunk;
    error = uv_write(&chunk->write, stream, &bytes, 1, on_written);
    if (!error) {
      if (++client->chunks == MOST_CHUNKS)
        uv_read_stop(stream);
      return; /* the write has the chunk now */
    }
  } else if (count == UV_EOF) {
    error = uv_shutdown(&client->shutdown, stream, on_shutdown);
  }
  free(chunk);
  if (error)
    drop(stream);
}

static void on_written(uv_write_t *request, int status) {
  uv_stream_t *stream = request->handle;
  struct client *client = (struct client *)stream;
  free(request->data);
  if (!status && client->chunks-- == MOST_CHUNKS)
    status = uv_read_start(stream, give_buffer, on_read);
  if (status)
    drop(stream);
}

static void on_connection(uv_stream_t *listener, int status) {
  struct client *client = calloc(1, sizeof *client);
  check(client ? status : UV_ENOMEM);
  uv_stream_t *stream = (uv_stream_t *)client;
  uv_tcp_init(listener->loop, (uv_tcp_t *)client);
  check(uv_accept(listener, stream));
  if (uv_read_start(stream, give_buffer, on_read))
    drop(stream);
}

int main(void) {
  uv_loop_t loop;
  uv_tcp_t listener;
  struct sockaddr_in address;
  int size = sizeof address;
  check(uv_loop_init(&loop));
  check(uv_tcp_init(&loop, &listener));
  check(uv_ip4_addr("127.0.0.1", 0, &address));
  check(uv_tcp_bind(&listener, (struct sockaddr *)&address, 0));
  check(uv_listen((uv_stream_t *)&listener, 128, on_connection));
  check(uv_tcp_getsockname(&listener, (struct sockaddr *)&address, &size));
  printf("%d\n", ntohs(address.sin_port));
  (void)fflush(stdout);
  return uv_run(&loop, UV_RUN_DEFAULT);
}
