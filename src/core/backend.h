/* The interface between the loop and a kernel's event mechanism. A backend turns kernel events
 * into records. It calls no user callback and, but for `wake`, runs only on the loop's thread. */
#ifndef GY_CORE_BACKEND_H
#define GY_CORE_BACKEND_H

#include "core/basics.h"

#include <uv.h>

enum {
  /* Interest, and events. They are level-triggered, and may be spurious. */
  GY_READABLE = UV_READABLE,
  GY_WRITABLE = UV_WRITABLE,
  GY_PEER_CLOSED = UV_DISCONNECT,
  GY_URGENT = UV_PRIORITIZED,
  /* Events that come without being asked for. */
  GY_HANGUP = 0x10,
  GY_ERROR = 0x20,
  /* In a record: the kernel is not watching the descriptor after all. As if `watch` had failed. */
  GY_REFUSED = 0x100,
};

/* In gy_io.traits. */
enum {
  GY_IO_SOCKET = 0x01,
  GY_IO_FOREIGN = 0x02, /* the user owns the descriptor, and it may be of any kind */
  GY_IO_GUARDED = 0x04, /* no socket, and the system has no per-call "don't block" for it */
  GY_IO_LENT = 0x08,    /* the kernel holds the buffers of a write that gave UV_EAGAIN */
  GY_IO_PRIVATE = 0x10, /* we opened it non-blocking, and nobody else has it to change that */
};

#define GY_NO_FD ((gy_fd_t)-1)
#define GY_FOREVER UINT64_MAX
#define GY_EVENTS_MAX 1024

struct gy_event {
  gy_fd_t fd;
  unsigned events;
};

/* A backend's state for one loop. */
struct gy_poller {
  int fd; /* what uv_backend_fd returns; -1 unless init sets it */
  int wake_fd;
  void *state;
  bool unsettled; /* until the next wait, `fd` may not show every event */
};

struct gy_backend {
  const char *name;
  unsigned lacks; /* those of GY_PEER_CLOSED, GY_URGENT and GY_ERROR that it never reports */
  /* A failure leaves nothing behind. */
  int (*init)(struct gy_poller *poller);
  /* With `forked`, this is a child letting go of its parent's poller, which it must not alter. */
  void (*destroy)(struct gy_poller *poller, bool forked);
  /* Optional. Adopts a descriptor. It refuses a GY_IO_FOREIGN one that can't be polled. */
  int (*attach)(struct gy_poller *poller, struct gy_io *io);
  /* Changes the interest from io->armed to `events`; either may be 0. It need not take effect
   * before the next wait. After a failure the core polls the descriptor by the clock. */
  int (*watch)(struct gy_poller *poller, struct gy_io *io, unsigned events);
  /* Ends all interest before it returns. The descriptor may be closed next, or be closed already.
   */
  void (*detach)(struct gy_poller *poller, struct gy_io *io);
  /* Blocks at most once, for `timeout_ns` rounded up or GY_FOREVER, and returns how many records
   * it wrote, up to GY_EVENTS_MAX. It may return early with none. A wake-up makes no record. */
  unsigned (*wait)(struct gy_poller *poller, uint64_t timeout_ns, struct gy_event *events);
  /* Optional, as a pair. The first is a wait of no time, while some descriptor is watched and
   * nobody polls `fd`, which it may leave `unsettled`. The second mends that. */
  unsigned (*glance)(struct gy_poller *poller, struct gy_event *events);
  void (*settle)(struct gy_poller *poller);
  /* Ends the current wait, or else the next. From any thread or signal handler. */
  void (*wake)(struct gy_poller *poller);
  /* Optional, for a backend that makes what `wake` needs only at its first sleep: makes it now.
   * From any thread. */
  void (*expect_wakes)(struct gy_poller *poller);

  /* The rest is only for a kernel that carries out operations, and doesn't just tell of readiness.
   */

  /* Asks for GY_IO_LENT buffers back early. GY_WRITABLE follows, and the write may have won. */
  void (*recall)(struct gy_io *io);
  /* Ends what `attach` began, and closes the descriptor as gy_io_close promises. */
  void (*close)(struct gy_io *io);
  /* Lets go of a detached descriptor that another loop will attach. */
  void (*disown)(struct gy_io *io);
};

/* For a kernel that counts in milliseconds: rounded up, and -1 for GY_FOREVER. */
static inline int gy_timeout_ms(uint64_t timeout_ns) {
  if (timeout_ns == GY_FOREVER)
    return -1;
  uint64_t ms = timeout_ns / GY_NS_PER_MS + (timeout_ns % GY_NS_PER_MS != 0);
  return ms > INT32_MAX ? INT32_MAX : (int)ms;
}

/* The backend that GYRE_BACKEND names, or the default. NULL if none has that name. */
const struct gy_backend *gy_backend_choose(void);

#endif
