/* The life of a handle, and of a request. */
#ifndef GY_CORE_HANDLE_H
#define GY_CORE_HANDLE_H

#include "core/call.h"

/* In uv_handle_t.flags. Clients copy the whole word between handles, so it holds no identity. */
enum {
  GY_CLOSING = 0x1,
  GY_CLOSED = 0x2,
  GY_ACTIVE = 0x4,
  GY_REFERENCED = 0x8,
  GY_INTERNAL = 0x10,

  /* Streams and datagram sockets. Clients depend on the values of the last three. */
  GY_SINGLE_ACCEPTS = 0x20,
  GY_LISTENING = 0x40,
  GY_IPV6 = 0x80,
  GY_MERGES_WRITES = 0x100, /* the bounds between writes mean nothing to the reader */
  GY_GATHERS_WRITES = 0x200,
  GY_STILLBORN = 0x400,     /* a pipe to a child that never started */
  GY_WANTS_DETAILS = 0x400, /* of each datagram */
  GY_CAN_SEGMENT = 0x800,
  GY_READING = 0x1000,
  GY_BOUND = 0x2000,
  GY_CAN_READ = 0x4000,
  GY_CAN_WRITE = 0x8000,
  GY_BLOCKING_WRITES = 0x100000,

  /* A stream can write, and no observer wants the origin of a write that only joins its queue. */
  GY_ANONYMOUS_WRITES = 0x10000,
  GY_ALL_WRITING = GY_CAN_WRITE | GY_ANONYMOUS_WRITES, /* These end together. */

  /* This bit and those above it are each handle type's own. */
  GY_OWN_FLAG = 0x1000000,
};

struct gy_handle_kind {
  uv_handle_type type;
  /* In uv_close: stops the handle. If something still refers to it, this returns UV_EBUSY, and
   * gy_handle_release follows later; otherwise 0. */
  int (*close)(uv_handle_t *handle);
  /* Optional. In the close phase, before close_cb: the last callbacks of its requests. */
  void (*finish)(uv_handle_t *handle);
  /* Optional. In uv_loop_fork, for every handle that has not had its close_cb. */
  void (*fork)(uv_handle_t *handle);
  /* Where the handle's gy_io is, or 0 if it has no descriptor. */
  size_t io_offset;
};

#define GY_HANDLE(handle) ((uv_handle_t *)(handle))

/* Leaves `data` alone. The handle is referenced and not active. */
void gy_handle_init(uv_loop_t *loop, uv_handle_t *handle, const struct gy_handle_kind *kind);
/* Hides a handle of our own from uv_walk and uv_loop_close, and unreferences it. */
void gy_handle_hide(uv_handle_t *handle);
/* Takes a stopped handle off its loop at once, with no callback. */
void gy_handle_discard(uv_handle_t *handle);
/* Lets a handle whose `close` returned UV_EBUSY go on to the close phase. */
void gy_handle_release(uv_handle_t *handle);
/* UV_EINVAL if handles of its type have no descriptor, UV_EBADF if this one has none now. */
int gy_handle_fd(const uv_handle_t *handle, gy_fd_t *fd);
/* The same, for a descriptor that a child or the user will have too. */
int gy_handle_share_fd(const uv_handle_t *handle, gy_fd_t *fd);
/* The close phase. */
void gy_handles_finish_closing(uv_loop_t *loop);

static inline bool gy_closing(const void *handle) {
  return ((const uv_handle_t *)handle)->flags & GY_CLOSING;
}

static inline void gy_handle_start(uv_handle_t *handle) {
  if ((handle->flags & (GY_ACTIVE | GY_REFERENCED)) == GY_REFERENCED)
    handle->loop->active_handles++;
  handle->flags |= GY_ACTIVE;
}

/* The origin of a handle or a request is where the program started it, for `gyre run --why-alive`.
 * These two note it, in a function of the API or in one that is always inlined there. A request's
 * lies in a link that is not in use until it goes to the pool or to an inbox. */
#define GY_NOTE_HANDLE_ORIGIN(handle) GY_NOTE_ORIGIN((handle)->origin)
#define GY_NOTE_REQUEST_ORIGIN(req) GY_NOTE_ORIGIN((req)->job.note.link.next)
#define GY_NOTE_ORIGIN(place) (GY_OBSERVABLE ? (void)((place) = GY_RETURN_ADDRESS()) : (void)0)

static inline const void *gy_request_origin(const uv_req_t *req) {
  return req->job.note.link.next;
}

static inline void gy_handle_stop(uv_handle_t *handle) {
  if ((handle->flags & (GY_ACTIVE | GY_REFERENCED)) == (GY_ACTIVE | GY_REFERENCED))
    handle->loop->active_handles--;
  handle->flags &= ~(unsigned)GY_ACTIVE;
}

static inline void gy_flags_set(void *handle, unsigned flags, bool on) {
  if (on)
    GY_HANDLE(handle)->flags |= flags;
  else
    GY_HANDLE(handle)->flags &= ~flags;
}

/* A request keeps its loop alive from its acceptance until just before its callback. */
static inline void gy_request_start(uv_loop_t *loop) {
  loop->active_reqs.count++;
}

static inline void gy_request_end(uv_loop_t *loop) {
  loop->active_reqs.count--;
}

#endif
