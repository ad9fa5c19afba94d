/* A client: its requests are answered one at a time, in order. */
#ifndef HTTP_CONNECTION_H
#define HTTP_CONNECTION_H

#include "server.h"

/* Takes the listener's waiting client. After an error the client is still waiting. */
int connection_accept(struct server *server, uv_stream_t *listener);

/* Closes the connections that are waiting for a request, or all of them. */
void connections_close(struct server *server, bool all);

#endif
