/* A listener and its one client, which may write, shut or close before it is accepted. */
#include "stream.h"

#include <stdio.h>

struct listener {
  struct actor actor;
  struct connection *connection;
  enum { WAITING, ANNOUNCED, ACCEPTED } state;
};

static void on_connection(uv_stream_t *handle, int status) {
  struct listener *listener = called(handle);
  expect_ok(status);
  expect(listener->state == WAITING);
  listener->state = ANNOUNCED;
  react();
}

static void on_connect(uv_connect_t *request, int status) {
  struct stream *stream = answered(request);
  expect_ok(stream->connection->broken ? 0 : status);
  stream->connecting = false;
  if (status && !stream->actor.closing)
    close_actor(&stream->actor);
  end_request(request);
}

static void step_listener(struct actor *actor) {
  struct listener *listener = (struct listener *)actor;
  if (listener->state != ANNOUNCED)
    return;
  struct stream *stream = new_stream(listener->connection, 1, actor->handle->type, false);
  expect_ok(uv_accept(STREAM(actor->handle), STREAM(stream->actor.handle)));
  listener->state = ACCEPTED;
}

static bool settle_listener(struct actor *actor) {
  struct listener *listener = (struct listener *)actor;
  step_listener(actor);
  return listener->state == ACCEPTED || listener->connection->broken;
}

static void listener_closing(struct actor *actor) {
  struct listener *listener = (struct listener *)actor;
  listener->connection->broken |= listener->state != ACCEPTED;
  release_connection(listener->connection);
}

static void connect_by_tcp(uv_tcp_t *server, uv_tcp_t *client, uv_connect_t *request) {
  struct sockaddr_in address = loopback_address(0);
  struct sockaddr *name = (struct sockaddr *)&address;
  expect_ok(uv_tcp_init(&model_loop, server));
  expect_ok(uv_tcp_bind(server, name, 0));
  /* Or a delayed acknowledgement would hold up each round. */
  expect_ok(uv_tcp_nodelay(server, 1));
  expect_ok(uv_tcp_nodelay(client, 1));
  expect_ok(uv_listen(STREAM(server), 4, on_connection));
  expect_ok(uv_tcp_getsockname(server, name, &(int){sizeof address}));
  expect_ok(uv_tcp_connect(request, client, name, on_connect));
}

static void connect_by_name(uv_pipe_t *server, uv_pipe_t *client, uv_connect_t *request,
                            unsigned serial) {
  char name[32];
  (void)snprintf(name, sizeof name, "socket-%u", serial);
  expect_ok(uv_pipe_init(&model_loop, server, 0));
  expect_ok(uv_pipe_bind(server, name));
  expect_ok(uv_listen(STREAM(server), 4, on_connection));
  uv_pipe_connect(request, client, name, on_connect);
}

static struct kind listener_kind;

static void create_listener(void) {
  uv_handle_type type = one_in(4) ? UV_NAMED_PIPE : UV_TCP;
  struct listener *listener = new_actor(&listener_kind, type);
  listener->connection = zeroed(sizeof *listener->connection);
  listener->connection->holders = 1;
  struct stream *stream = new_stream(listener->connection, 0, type, false);
  uv_connect_t *request = begin_request(&stream->actor, sizeof *request);
  void *server = listener->actor.handle;
  void *client = stream->actor.handle;
  stream->connecting = true;
  if (type == UV_TCP)
    connect_by_tcp(server, client, request);
  else
    connect_by_name(server, client, request, listener->actor.serial);
}

static struct kind listener_kind = {.name = "listener",
                                    .size = sizeof(struct listener),
                                    .weight = 5,
                                    .create = create_listener,
                                    .step = step_listener,
                                    .settle = settle_listener,
                                    .closing = listener_closing};
REGISTER_KIND(listener_kind)
