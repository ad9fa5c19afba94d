/* A response has one buffer, and reads the next piece of its file only when the kernel has taken
 * the last. So a slow client holds back its own file, and costs no more memory than a fast one.
 *
 * If ten thousand requests opened their files at once, the server would need twice as many
 * descriptors as it has clients. So they take turns. A turn ends with the first write, by when a
 * small file is closed again, and so it never waits for a client. */
#include "response.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
  MAX_TURNS = 128,
  PIECE_SIZE = 64 * 1024,
  /* Enough for any head and a refusal's text, but for a Location's encoded name. */
  HEAD_SIZE = 512,
};

static void advance(struct response *response);

static struct response *response_of(struct file *file) {
  return (struct response *)(void *)((char *)file - offsetof(struct response, file));
}

static const char *reason_for(enum http_status status) {
  switch (status) {
  case HTTP_OK: return "OK";
  case HTTP_MOVED: return "Moved Permanently";
  case HTTP_BAD_REQUEST: return "Bad Request";
  case HTTP_FORBIDDEN: return "Forbidden";
  case HTTP_NOT_FOUND: return "Not Found";
  case HTTP_BAD_METHOD: return "Method Not Allowed";
  case HTTP_HAS_BODY: return "Content Too Large";
  case HTTP_PATH_TOO_LONG: return "URI Too Long";
  case HTTP_HEAD_TOO_LONG: return "Request Header Fields Too Large";
  case HTTP_UNAVAILABLE: return "Service Unavailable";
  case HTTP_BAD_VERSION: return "HTTP Version Not Supported";
  default: return "Internal Server Error";
  }
}

static void append(struct response *response, const char *text) {
  size_t length = strlen(text);
  memcpy(response->buffer + response->buffered, text, length + 1);
  response->buffered += length;
}

/* Relative and encoded, so that no path can name another host or add a header field. */
static void append_location(struct response *response) {
  append(response, "Location: ");
  for (const char *at = strrchr(response->request->path, '/') + 1; *at; at++) {
    bool plain = (*at >= 'a' && *at <= 'z') || (*at >= 'A' && *at <= 'Z') ||
                 (*at >= '0' && *at <= '9') || strchr("-._~", *at);
    char text[4];
    snprintf(text, sizeof text, plain ? "%c" : "%%%02X", (unsigned char)*at);
    append(response, text);
  }
  append(response, "/\r\n");
}

/* Makes the buffer, with `room` bytes to spare, and starts the head in it. */
static bool begin_head(struct response *response, enum http_status status, const char *type,
                       uint64_t length, size_t room) {
  response->buffer = malloc(HEAD_SIZE + room);
  if (!response->buffer) {
    response->failed = true;
    return false;
  }
  char date[40];
  time_t now = time(NULL);
  strftime(date, sizeof date, "%a, %d %b %Y %H:%M:%S GMT", gmtime(&now));
  bool keep_alive = response->request->keep_alive && !response->server->stopping;
  response->buffered = (size_t)snprintf(
      response->buffer, HEAD_SIZE,
      "HTTP/1.1 %d %s\r\nDate: %s\r\nConnection: %s\r\nContent-Type: %s\r\n"
      "Content-Length: %" PRIu64 "\r\nX-Content-Type-Options: nosniff\r\n",
      (int)status, reason_for(status), date, keep_alive ? "keep-alive" : "close", type, length);
  return true;
}

static void prepare_refusal(struct response *response, enum http_status status) {
  const char *text = reason_for(status);
  size_t room = status == HTTP_MOVED ? 3 * HTTP_MAX_PATH : 0;
  if (!begin_head(response, status, "text/plain", strlen(text) + 1, room))
    return;
  if (status == HTTP_MOVED)
    append_location(response);
  if (status == HTTP_BAD_METHOD)
    append(response, "Allow: GET, HEAD\r\n");
  append(response, "\r\n");
  if (!response->request->head_only) {
    append(response, text);
    append(response, "\n");
  }
}

static unsigned next_piece_size(const struct response *response) {
  return response->unread < PIECE_SIZE ? (unsigned)response->unread : PIECE_SIZE;
}

static void on_piece_read(struct file *file) {
  struct response *response = response_of(file);
  if (file->status == HTTP_OK) {
    response->buffered += file->bytes_read;
    response->offset += file->bytes_read;
    response->unread -= file->bytes_read;
  } else {
    response->failed = true;
  }
  advance(response);
}

static void read_piece(struct response *response) {
  uv_buf_t space = uv_buf_init(response->buffer + response->buffered, next_piece_size(response));
  file_read(&response->file, space, response->offset, on_piece_read);
}

static void on_file_opened(struct file *file) {
  struct response *response = response_of(file);
  const struct http_request *request = response->request;
  if (file->status != HTTP_OK) {
    /* The second case is an index.html that is itself a folder. */
    bool endless = file->status == HTTP_MOVED && request->path[strlen(request->path) - 1] == '/';
    prepare_refusal(response, endless ? HTTP_NOT_FOUND : file->status);
  } else {
    response->unread = request->head_only ? 0 : file->size;
    if (begin_head(response, HTTP_OK, file_media_type(request->path), file->size,
                   next_piece_size(response)))
      append(response, "\r\n");
  }
  /* The head goes out with the first piece. */
  if (response->unread > 0 && !response->failed)
    read_piece(response);
  else
    advance(response);
}

/* An open that fails at once ends its turn inside this loop; the flag keeps that from nesting. */
static void give_turns(struct server *server) {
  if (server->giving_turns)
    return;
  server->giving_turns = true;
  while (server->first_waiting && server->turns_taken < MAX_TURNS) {
    struct response *response = server->first_waiting;
    server->first_waiting = response->next_waiting;
    server->turns_taken++;
    response->has_turn = true;
    file_open(&response->file, response->request->path, on_file_opened);
  }
  server->giving_turns = false;
}

static void wait_for_turn(struct response *response) {
  struct server *server = response->server;
  response->next_waiting = NULL;
  if (server->first_waiting)
    server->last_waiting->next_waiting = response;
  else
    server->first_waiting = response;
  server->last_waiting = response;
  give_turns(server);
}

static void end_turn(struct response *response) {
  if (response->has_turn) {
    response->has_turn = false;
    response->server->turns_taken--;
    give_turns(response->server);
  }
}

static void on_written(uv_write_t *write, int status) {
  struct response *response = write->data;
  response->buffered = 0;
  response->failed = status < 0;
  advance(response);
}

static bool write_buffer(struct response *response) {
  uv_buf_t bytes = uv_buf_init(response->buffer, (unsigned)response->buffered);
  response->write.data = response;
  uv_timer_again(response->idle_timer);
  return uv_write(&response->write, response->stream, &bytes, 1, on_written) == 0;
}

static void on_file_closed(struct file *file) {
  advance(response_of(file));
}

/* Starts the next step, whose callback comes back here. */
static void advance(struct response *response) {
  response->failed |= uv_is_closing((uv_handle_t *)response->stream) != 0;
  bool is_open = response->file.descriptor >= 0;
  if (is_open && response->unread == 0) {
    file_close(&response->file, on_file_closed);
    return;
  }
  end_turn(response);
  if (!response->failed && response->buffered > 0) {
    if (write_buffer(response))
      return;
    response->failed = true;
  }
  if (!is_open) {
    free(response->buffer);
    response->done(response, !response->failed);
  } else if (response->failed) {
    file_close(&response->file, on_file_closed);
  } else {
    read_piece(response);
  }
}

void response_send(struct response *response, const struct http_request *request,
                   enum http_status status) {
  response->request = request;
  response->buffer = NULL;
  response->buffered = 0;
  response->offset = 0;
  response->unread = 0;
  response->failed = false;
  file_init(&response->file, &response->server->loop, response->server->root);
  if (status == HTTP_OK) {
    wait_for_turn(response);
  } else {
    prepare_refusal(response, status);
    advance(response);
  }
}
