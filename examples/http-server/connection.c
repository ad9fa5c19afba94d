#include "connection.h"

#include "response.h"

#include <stdlib.h>
#include <string.h>

enum { LINGER_MS = 2000 };

enum state {
  READING,
  RESPONDING, /* nothing is read, so a client that sends faster than it reads is held back */
  LINGERING,  /* after the last response */
};

struct connection {
  uv_tcp_t tcp;
  uv_timer_t timer;
  uv_shutdown_t shutdown;
  enum state state;
  int users; /* the two handles, and a response under way */
  struct response response;
  struct http_request request;
  size_t input_size;
  char input[HTTP_MAX_HEAD];
};

static void on_input(uv_stream_t *stream, ssize_t count, const uv_buf_t *buffer);

static void release(struct connection *connection) {
  if (--connection->users == 0)
    free(connection);
}

static void on_handle_closed(uv_handle_t *handle) {
  release(handle->data);
}

static void close_connection(struct connection *connection) {
  if (uv_is_closing((uv_handle_t *)&connection->tcp))
    return;
  uv_close((uv_handle_t *)&connection->tcp, on_handle_closed);
  uv_close((uv_handle_t *)&connection->timer, on_handle_closed);
}

static void on_timeout(uv_timer_t *timer) {
  struct connection *connection = timer->data;
  bool waits_for_disk = connection->state == RESPONDING &&
                        uv_stream_get_write_queue_size((uv_stream_t *)&connection->tcp) == 0;
  if (!waits_for_disk)
    close_connection(connection);
}

static void lend_input_space(uv_handle_t *handle, size_t suggested_size, uv_buf_t *buffer) {
  struct connection *connection = handle->data;
  (void)suggested_size;
  *buffer = uv_buf_init(connection->input + connection->input_size,
                        (unsigned)(sizeof connection->input - connection->input_size));
}

/* The timer starts here and not with each read, so dripping a request does not keep it open. */
static void start_reading(struct connection *connection, enum state state, uint64_t timeout_ms) {
  connection->state = state;
  uv_timer_start(&connection->timer, on_timeout, timeout_ms, timeout_ms);
  if (uv_read_start((uv_stream_t *)&connection->tcp, lend_input_space, on_input) != 0)
    close_connection(connection);
}

/* Returns false if the input holds no whole request. */
static bool answer_next_request(struct connection *connection) {
  struct http_request *request = &connection->request;
  enum http_status status = http_parse_request(connection->input, connection->input_size, request);
  if (status == HTTP_INCOMPLETE)
    return false;
  connection->input_size -= request->length;
  memmove(connection->input, connection->input + request->length, connection->input_size);
  uv_read_stop((uv_stream_t *)&connection->tcp);
  connection->state = RESPONDING;
  connection->users++;
  response_send(&connection->response, request, status);
  return true;
}

static void on_input(uv_stream_t *stream, ssize_t count, const uv_buf_t *buffer) {
  struct connection *connection = stream->data;
  (void)buffer;
  if (count < 0) {
    close_connection(connection);
  } else if (connection->state == READING) {
    connection->input_size += (size_t)count;
    answer_next_request(connection);
  }
}

/* Closing a socket with unread input resets it, and the client may lose the response. So we end
 * our side, and discard what comes until the client ends its own. */
static void linger(struct connection *connection) {
  connection->input_size = 0;
  if (uv_shutdown(&connection->shutdown, (uv_stream_t *)&connection->tcp, NULL) == 0)
    start_reading(connection, LINGERING, LINGER_MS);
  else
    close_connection(connection);
}

static void on_responded(struct response *response, bool sent) {
  struct connection *connection = response->stream->data;
  if (!sent)
    close_connection(connection);
  else if (!connection->request.keep_alive || response->server->stopping)
    linger(connection);
  else if (!answer_next_request(connection))
    start_reading(connection, READING, response->server->idle_timeout_ms);
  release(connection);
}

int connection_accept(struct server *server, uv_stream_t *listener) {
  struct connection *connection = malloc(sizeof *connection);
  int error = connection ? uv_tcp_init(&server->loop, &connection->tcp) : UV_ENOMEM;
  if (error) {
    free(connection);
    return error;
  }
  uv_timer_init(&server->loop, &connection->timer);
  connection->tcp.data = connection;
  connection->timer.data = connection;
  connection->state = READING;
  connection->users = 2;
  connection->input_size = 0;
  connection->response = (struct response){.server = server,
                                           .stream = (uv_stream_t *)&connection->tcp,
                                           .idle_timer = &connection->timer,
                                           .done = on_responded};

  if (uv_accept(listener, (uv_stream_t *)&connection->tcp) == 0) {
    uv_tcp_nodelay(&connection->tcp, 1);
    start_reading(connection, READING, server->idle_timeout_ms);
  } else {
    close_connection(connection);
  }
  return 0;
}

/* The listener is the one TCP handle with no `data`. */
static void close_if_connection(uv_handle_t *handle, void *all) {
  struct connection *connection = handle->type == UV_TCP ? handle->data : NULL;
  if (connection && (*(bool *)all || connection->state == READING))
    close_connection(connection);
}

void connections_close(struct server *server, bool all) {
  uv_walk(&server->loop, close_if_connection, &all);
}
