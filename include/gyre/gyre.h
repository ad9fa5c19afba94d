/* What gyre offers beyond libuv's API. */
#ifndef GYRE_H
#define GYRE_H

#include "uv.h"

GY_BEGIN_DECLS

#define GYRE_VERSION_MAJOR 0
#define GYRE_VERSION_MINOR 1
#define GYRE_VERSION_PATCH 0

/* gyre's own version, one byte a part as in uv_version(), and as text. */
UV_EXTERN unsigned int gyre_version(void);
UV_EXTERN const char *gyre_version_string(void);

/* The name of the loop's backend, such as "epoll". */
UV_EXTERN const char *gyre_backend_name(const uv_loop_t *loop);

/* While enabled, uv_write only queues, and what was queued goes out in one system call before the
 * loop next waits. Bytes still queued are lost if the process exits; uv_close sends them first. */
UV_EXTERN int gyre_stream_gather_writes(uv_stream_t *stream, int enable);

GY_END_DECLS

#endif
