/* Sends the answer to one request. */
#ifndef HTTP_RESPONSE_H
#define HTTP_RESPONSE_H

#include "file.h"
#include "server.h"

struct response {
  /* Set once, by the connection. The timer is restarted with every write. `done` comes once for
   * each response_send, and says whether all was sent. */
  struct server *server;
  uv_stream_t *stream;
  uv_timer_t *idle_timer;
  void (*done)(struct response *response, bool sent);

  /* Private. */
  const struct http_request *request;
  struct response *next_waiting;
  struct file file;
  uv_write_t write;
  char *buffer;
  size_t buffered;
  uint64_t offset;
  uint64_t unread;
  bool has_turn;
  bool failed;
};

/* Sends the request's file if `status` is HTTP_OK, and otherwise a refusal. `request` must last
 * until `done`. Closing the stream ends the response early. */
void response_send(struct response *response, const struct http_request *request,
                   enum http_status status);

#endif
