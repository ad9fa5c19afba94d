/* A whole backend, on select(). docs/porting.md explains each part.
 *
 *   meson setup build -Dport=select && meson test -C build backend
 *
 * An fd_set has room only for descriptors below FD_SETSIZE. The core polls the rest by the clock.
 */
#include "core/memory.h"
#include "unix/poller.h"

#include <sys/select.h>

enum { SETS = 3 };

/* What each of select's sets stands for. */
static const unsigned meanings[SETS] = {GY_READABLE, GY_WRITABLE, GY_URGENT};

struct state {
  fd_set wanted[SETS];
  int limit; /* above every descriptor that has been watched */
  int wake_end;
};

_Static_assert(FD_SETSIZE <= GY_EVENTS_MAX, "one wait can report every descriptor");

static int set_interest(struct state *state, int fd, unsigned events) {
  if (fd >= FD_SETSIZE)
    return UV_EINVAL;
  for (int set = 0; set < SETS; set++) {
    if (events & meanings[set])
      FD_SET(fd, &state->wanted[set]);
    else
      FD_CLR(fd, &state->wanted[set]);
  }
  if (fd >= state->limit)
    state->limit = fd + 1;
  return 0;
}

/* The kernel keeps nothing of ours, so a forked child has nothing to be careful of. */
static void destroy(struct gy_poller *poller, bool forked) {
  (void)forked;
  struct state *state = poller->state;
  gy_wake_pipe_close(poller, state->wake_end);
  gy_free(state);
}

static int init(struct gy_poller *poller) {
  int wake_end = gy_wake_pipe_open(poller);
  if (wake_end < 0)
    return wake_end;
  struct state *state = wake_end < FD_SETSIZE ? gy_calloc(1, sizeof *state) : NULL;
  if (!state) {
    gy_wake_pipe_close(poller, wake_end);
    return wake_end < FD_SETSIZE ? UV_ENOMEM : UV_EMFILE;
  }
  for (int set = 0; set < SETS; set++)
    FD_ZERO(&state->wanted[set]);
  state->wake_end = wake_end;
  poller->state = state;
  return set_interest(state, wake_end, GY_READABLE);
}

static int watch(struct gy_poller *poller, struct gy_io *io, unsigned events) {
  return set_interest(poller->state, io->fd, events);
}

static void detach(struct gy_poller *poller, struct gy_io *io) {
  set_interest(poller->state, io->fd, 0);
}

static unsigned events_in(const fd_set sets[SETS], int fd) {
  unsigned events = 0;
  for (int set = 0; set < SETS; set++)
    events |= FD_ISSET(fd, &sets[set]) ? meanings[set] : 0;
  return events;
}

/* One closed descriptor fails the whole call, which does not say which it was. */
static unsigned refuse_closed(const struct state *state, struct gy_event *events) {
  unsigned records = 0;
  for (int fd = 0; fd < state->limit; fd++)
    if (events_in(state->wanted, fd) && fcntl(fd, F_GETFD) == -1)
      events[records++] = (struct gy_event){fd, GY_REFUSED};
  return records;
}

static unsigned wait_for_events(struct gy_poller *poller, uint64_t timeout_ns,
                                struct gy_event *events) {
  struct state *state = poller->state;
  fd_set ready[SETS] = {state->wanted[0], state->wanted[1], state->wanted[2]};
  int timeout_ms = gy_timeout_ms(timeout_ns);
  struct timeval timeout = {timeout_ms / 1000, (suseconds_t)(timeout_ms % 1000) * 1000};
  if (select(state->limit, &ready[0], &ready[1], &ready[2], timeout_ms < 0 ? NULL : &timeout) < 0)
    return errno == EBADF ? refuse_closed(state, events) : 0;

  unsigned records = 0;
  for (int fd = 0; fd < state->limit; fd++) {
    unsigned found = events_in(ready, fd);
    if (found && fd == state->wake_end)
      gy_wake_pipe_drain(fd);
    else if (found)
      events[records++] = (struct gy_event){fd, found};
  }
  return records;
}

const struct gy_backend gy_select_backend = {
    .name = "select",
    .lacks = GY_PEER_CLOSED | GY_ERROR,
    .init = init,
    .destroy = destroy,
    .attach = gy_attach_pollable,
    .watch = watch,
    .detach = detach,
    .wait = wait_for_events,
    .wake = gy_wake_pipe_write,
};
