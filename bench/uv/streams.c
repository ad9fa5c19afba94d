/* TCP and Unix sockets. */
#include "common.h"

#include <stdlib.h>

typedef struct {
  union {
    uv_stream_t stream;
    uv_tcp_t tcp;
    uv_pipe_t pipe;
  };
  size_t received;
  uint64_t began_ns;
} end_t;

static end_t *clients;
static size_t client_count, size, writes;
static char *message;

static void open_end(uv_loop_t *on, end_t *end, int fd, uv_read_cb on_read) {
  if (parameter("unix", 0)) {
    OK(uv_pipe_init(on, &end->pipe, 0));
    OK(uv_pipe_open(&end->pipe, fd));
  } else {
    OK(uv_tcp_init(on, &end->tcp));
    OK(uv_tcp_open(&end->tcp, fd));
  }
  if (parameter("gather", 0))
    OK(gyre_stream_gather_writes(&end->stream, 1));
  OK(uv_read_start(&end->stream, lend_buffer, on_read));
}

static void send_message(end_t *end) {
  for (size_t i = 0; i < writes; i++)
    write_bytes(end, message + i * size, size, nullptr);
}

static bool completes_message(end_t *end, ssize_t count, const uv_buf_t *buffer) {
  OK(count);
  return message_received(&end->received, size * writes, buffer->base, (size_t)count);
}

static void ask(end_t *client) {
  if (request_begin(&client->began_ns))
    send_message(client);
  else
    stop_when_drained();
}

static void on_question(uv_stream_t *stream, ssize_t count, const uv_buf_t *buffer) {
  if (completes_message((end_t *)stream, count, buffer))
    send_message((end_t *)stream);
}

static void on_answer(uv_stream_t *stream, ssize_t count, const uv_buf_t *buffer) {
  end_t *client = (end_t *)stream;
  if (!completes_message(client, count, buffer))
    return;
  request_end(client->began_ns);
  ask(client);
}

static void on_unexpected(uv_stream_t *stream, ssize_t count, const uv_buf_t *buffer) {
  (void)stream;
  (void)buffer;
  CHECK(count == 0);
}

static void ask_all(void) {
  for (size_t i = 0; i < client_count; i++)
    ask(&clients[i]);
  run_loop();
}

/* Round trips of writes=N pieces each way. With thread=1 the servers have a loop of their own. */
WORKLOAD(echo) {
  static uv_loop_t other;
  uv_loop_t *server_loop = parameter("thread", 0) ? &other : loop;
  size_t idle_count = parameter("idle", 0);
  int *idle_fds = idle_connections(idle_count);
  client_count = parameter("connections", 1);
  size = parameter("size", 64);
  writes = parameter("writes", 1);
  message = make_pattern(size * writes);
  clients = allocate(client_count, sizeof *clients);
  end_t *servers = allocate(client_count + idle_count, sizeof *servers);
  if (server_loop != loop)
    OK(uv_loop_init(server_loop));
  for (size_t i = 0; i < idle_count; i++)
    open_end(server_loop, &servers[client_count + i], idle_fds[i], on_unexpected);
  for (size_t i = 0; i < client_count; i++) {
    int fds[2];
    connected_pair(fds);
    open_end(loop, &clients[i], fds[0], on_answer);
    open_end(server_loop, &servers[i], fds[1], on_question);
  }
  if (server_loop != loop)
    run_on_thread(server_loop);
  measure(ask_all, 1);
}

static end_t source, sink;
static bool source_done;

static void write_chunk(uv_write_t *request, int status) {
  uv_buf_t chunk = uv_buf_init(message, (unsigned)size);
  OK(status);
  source_done = !op_begin();
  if (source_done)
    stop_when_drained();
  else
    OK(uv_write(request, &source.stream, &chunk, 1, write_chunk));
}

static void on_chunks(uv_stream_t *stream, ssize_t count, const uv_buf_t *buffer) {
  (void)stream;
  OK(count);
  chunks_received(size, buffer->base, (size_t)count);
  if (source_done)
    stop_when_drained();
}

static void pour(void) {
  static uv_write_t request;
  write_chunk(&request, 0);
  run_loop();
}

WORKLOAD(bulk) {
  int fds[2];
  size = parameter("size", 65536);
  message = make_pattern(size);
  connected_pair(fds);
  open_end(loop, &source, fds[0], on_unexpected);
  open_end(loop, &sink, fds[1], on_chunks);
  measure(pour, 1);
}

static struct sockaddr_in address;

static void dial(uv_handle_t *client);

static void on_hung_up(uv_stream_t *stream, ssize_t count, const uv_buf_t *buffer) {
  (void)buffer;
  CHECK(count == UV_EOF);
  uv_close((uv_handle_t *)stream, dial);
}

static void on_connected(uv_connect_t *request, int status) {
  OK(status);
  OK(uv_read_start(request->handle, lend_buffer, on_hung_up));
  free(request);
}

static void connect_client(end_t *client) {
  if (!request_begin(&client->began_ns)) {
    stop_when_drained();
    return;
  }
  uv_connect_t *request = malloc(sizeof *request);
  CHECK(request);
  OK(uv_tcp_init(loop, &client->tcp));
  OK(uv_tcp_connect(request, &client->tcp, (struct sockaddr *)&address, on_connected));
}

static void dial(uv_handle_t *client) {
  request_end(((end_t *)client)->began_ns);
  connect_client((end_t *)client);
}

static void on_connection(uv_stream_t *listener, int status) {
  uv_tcp_t *accepted = malloc(sizeof *accepted);
  CHECK(status == 0 && accepted);
  OK(uv_tcp_init(loop, accepted));
  OK(uv_accept(listener, (uv_stream_t *)accepted));
  close_and_free(accepted);
}

static void connect_all(void) {
  for (size_t i = 0; i < client_count; i++)
    connect_client(&clients[i]);
  run_loop();
}

/* The server closes what it accepts; the client sees the end, closes and connects again. */
WORKLOAD(accept) {
  static uv_tcp_t listener;
  client_count = parameter("connections", 1);
  clients = allocate(client_count, sizeof *clients);
  OK(uv_tcp_init(loop, &listener));
  OK(uv_tcp_open(&listener, bound_socket(SOCK_STREAM, &address)));
  OK(uv_listen((uv_stream_t *)&listener, SOMAXCONN, on_connection));
  measure(connect_all, 1);
}
