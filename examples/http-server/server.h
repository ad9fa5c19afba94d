/* What all connections share. */
#ifndef HTTP_SERVER_H
#define HTTP_SERVER_H

#include <stdbool.h>
#include <uv.h>

struct server {
  uv_loop_t loop;
  const char *root; /* a real path */
  uint64_t idle_timeout_ms;
  bool stopping;

  /* Responses take turns to open their files; see response.c. */
  struct response *first_waiting;
  struct response *last_waiting;
  unsigned turns_taken;
  bool giving_turns;
};

#endif
