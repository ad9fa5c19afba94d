/* The poll backend: plain POSIX.
 *
 * The kernel keeps nothing between calls, so there is no descriptor for a host to poll, and each
 * wait costs time for every descriptor watched. It reports all that are ready at once, so when they
 * outnumber the records, the next wait goes on from where this one stopped. */
#include "core/basics.h"
#include "core/memory.h"
#include "unix/poll_set.h"
#include "unix/poller.h"

/* How long to stand back when the kernel won't take the set. */
#define REFUSED_PAUSE_MS 5

struct state {
  struct gy_poll_set set; /* the wake pipe is first, and so never moves */
  unsigned next;          /* the entry at which reporting resumes */
};

static int init(struct gy_poller *poller) {
  int wake_end = gy_wake_pipe_open(poller);
  if (wake_end < 0)
    return wake_end;
  struct state *state = poller->state = gy_malloc(sizeof *state);
  if (state) {
    *state = (struct state){.next = 1};
    if (gy_poll_set_put(&state->set, wake_end, GY_READABLE) == 0)
      return 0;
    gy_poll_set_free(&state->set);
  }
  gy_free(state);
  gy_wake_pipe_close(poller, wake_end);
  return UV_ENOMEM;
}

static void destroy(struct gy_poller *poller, bool forked) {
  (void)forked;
  struct state *state = poller->state;
  gy_wake_pipe_close(poller, state->set.entries[0].fd);
  gy_poll_set_free(&state->set);
  gy_free(state);
}

static void detach(struct gy_poller *poller, struct gy_io *io) {
  struct state *state = poller->state;
  gy_poll_set_remove(&state->set, io->fd);
}

static int watch(struct gy_poller *poller, struct gy_io *io, unsigned events) {
  struct state *state = poller->state;
  if (events)
    return gy_poll_set_put(&state->set, io->fd, events);
  detach(poller, io);
  return 0;
}

/* The kernel is short of memory, or the limit on descriptors has been lowered below their number.
 * It can still be asked about one at a time. */
static int poll_each(struct gy_poll_set *set, int timeout_ms) {
  int ready = 0;
  for (struct pollfd *entry = set->entries; entry < set->entries + set->count; entry++) {
    entry->revents = 0;
    ready += poll(entry, 1, 0) > 0;
  }
  if (!ready)
    poll(NULL, 0, timeout_ms < 0 ? REFUSED_PAUSE_MS : GY_MIN(timeout_ms, REFUSED_PAUSE_MS));
  return ready;
}

static unsigned wait_for_events(struct gy_poller *poller, uint64_t timeout_ns,
                                struct gy_event *events) {
  struct state *state = poller->state;
  struct gy_poll_set *set = &state->set;
  int ready = poll(set->entries, set->count, gy_timeout_ms(timeout_ns));
  if (ready == -1 && errno != EINTR)
    ready = poll_each(set, gy_timeout_ms(timeout_ns));
  if (ready > 0 && set->entries[0].revents) {
    gy_wake_pipe_drain(set->entries[0].fd);
    ready--;
  }
  unsigned records = 0;
  unsigned at = state->next;
  for (unsigned seen = 1; seen < set->count && (int)records < GY_MIN(ready, GY_EVENTS_MAX);
       seen++, at++) {
    if (at == 0 || at >= set->count)
      at = 1;
    const struct pollfd *entry = &set->entries[at];
    if (entry->revents)
      events[records++] = (struct gy_event){entry->fd, gy_events_from_poll(entry->revents)};
  }
  state->next = records == GY_EVENTS_MAX ? at : 1;
  return records;
}

const struct gy_backend gy_poll_backend = {
    .name = "poll",
    .lacks = GY_POLL_LACKS,
    .init = init,
    .destroy = destroy,
    .attach = gy_attach_pollable,
    .watch = watch,
    .detach = detach,
    .wait = wait_for_events,
    .wake = gy_wake_pipe_write,
};
