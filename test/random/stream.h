/* One end of a connection, in the model. */
#ifndef TEST_MODEL_STREAM_H
#define TEST_MODEL_STREAM_H

#include "model.h"

enum { MOST_PIECES = 256 };

/* What one end has written, as pieces of the pattern, and how far the other has read. */
struct flow {
  struct piece {
    size_t start;
    size_t size;
    uv_write_t *request; /* until its callback */
    bool cancelled;
    int passed_port; /* of the socket that goes with it, or 0 */
  } pieces[MOST_PIECES];
  unsigned written;
  unsigned reading; /* the piece */
  size_t read;      /* of that piece */
  unsigned next_passed;
  bool shut;
};

struct connection {
  struct flow flows[2];
  unsigned holders;
  bool broken; /* an end has closed, so errors may come and bytes may not */
};

struct stream {
  struct actor actor;
  struct connection *connection;
  struct flow *out;
  struct flow *in;
  bool connecting;
  bool reading;
  bool ended;
};

/* The caller opens its handle. `side` is 0 or 1. */
struct stream *new_stream(struct connection *connection, int side, uv_handle_type type, bool ipc);
void release_connection(struct connection *connection);

#endif
