/* The event ports backend.
 *
 * Taking an event ends its descriptor's association. A new one made at once would fire for data
 * that is about to be read. So a watched descriptor is always either associated or in `pending`,
 * and each wait starts by associating those. A forked child shares the port, and only closes it. */
#include "illumos/ports.h"

#include "core/memory.h"
#include "unix/poll_set.h"
#include "unix/poller.h"

#include <stdatomic.h>

struct state {
  struct gy_poll_set pending;
  atomic_bool wake_sent; /* wake-ups count against the port's limit, so only one is in it */
};

int gy_port_open(void) {
  int port = gy_above_stdio(gy_result(port_create()));
  if (port >= 0)
    (void)gy_set_cloexec(port, true);
  return port;
}

/* port_getn may deliver events and still fail with ETIME or EINTR. It may also fail and leave the
 * count as it was given, so only a source in the first event shows that there is one. */
unsigned gy_port_take(int port, port_event_t *found, unsigned room, uint64_t timeout_ns) {
  struct timespec timeout;
  uint_t count = 1;
  found[0].portev_source = 0;
  (void)port_getn(port, found, room, &count, gy_timeout_timespec(timeout_ns, &timeout));
  return found[0].portev_source ? count : 0;
}

static int init(struct gy_poller *poller) {
  int port = gy_port_open();
  if (port < 0)
    return port;
  struct state *state = gy_malloc(sizeof *state);
  if (!state) {
    gy_os_close(port);
    return UV_ENOMEM;
  }
  *state = (struct state){.wake_sent = false};
  poller->fd = port;
  poller->state = state;
  return 0;
}

static void destroy(struct gy_poller *poller, bool forked) {
  (void)forked;
  struct state *state = poller->state;
  gy_os_close(poller->fd);
  gy_poll_set_free(&state->pending);
  gy_free(state);
}

/* The port may know nothing of it, or it may be closed: ENOENT and EBADFD are as good as success.
 */
static void detach(struct gy_poller *poller, struct gy_io *io) {
  struct state *state = poller->state;
  gy_poll_set_remove(&state->pending, io->fd);
  (void)port_dissociate(poller->fd, PORT_SOURCE_FD, (uintptr_t)io->fd);
}

/* An association that still stands is replaced by the new one. */
static int watch(struct gy_poller *poller, struct gy_io *io, unsigned events) {
  struct state *state = poller->state;
  if (!events) {
    detach(poller, io);
    return 0;
  }
  poller->unsettled = true;
  return gy_poll_set_put(&state->pending, io->fd, events);
}

/* Returns the number of records, which are refusals. The cookie remembers the interest. */
static unsigned associate_pending(struct gy_poller *poller, struct gy_event *events) {
  struct gy_poll_set *pending = &((struct state *)poller->state)->pending;
  unsigned records = 0;
  while (pending->count > 0 && records < GY_EVENTS_MAX / 2) {
    struct pollfd entry = pending->entries[pending->count - 1];
    gy_poll_set_remove(pending, entry.fd);
    void *interest = (void *)(uintptr_t)gy_events_from_poll(entry.events);
    if (port_associate(poller->fd, PORT_SOURCE_FD, (uintptr_t)entry.fd, entry.events, interest))
      events[records++] = (struct gy_event){entry.fd, GY_REFUSED};
  }
  return records;
}

static unsigned wait_for_events(struct gy_poller *poller, uint64_t timeout_ns,
                                struct gy_event *events) {
  struct state *state = poller->state;
  port_event_t found[GY_EVENTS_MAX];
  unsigned records = associate_pending(poller, events);
  unsigned count =
      gy_port_take(poller->fd, found, GY_EVENTS_MAX - records, records ? 0 : timeout_ns);
  for (const port_event_t *event = found; event < found + count; event++) {
    if (event->portev_source == PORT_SOURCE_FD) {
      int fd = (int)event->portev_object;
      bool kept = !gy_poll_set_put(&state->pending, fd, (unsigned)(uintptr_t)event->portev_user);
      events[records++] =
          (struct gy_event){fd, kept ? gy_events_from_poll(event->portev_events) : GY_REFUSED};
      continue;
    }
    if (event->portev_source == PORT_SOURCE_ALERT)
      (void)port_alert(poller->fd, PORT_ALERT_SET, 0, NULL);
    atomic_store(&state->wake_sent, false);
  }
  poller->unsettled = state->pending.count > 0;
  return records;
}

/* A port that is full refuses another event, but can still be put in alert mode. */
static void wake(struct gy_poller *poller) {
  struct state *state = poller->state;
  if (!atomic_exchange(&state->wake_sent, true) && port_send(poller->fd, 1, NULL) != 0)
    (void)port_alert(poller->fd, PORT_ALERT_SET, 1, NULL);
}

const struct gy_backend gy_ports_backend = {
    .name = "ports",
    .lacks = GY_POLL_LACKS,
    .init = init,
    .destroy = destroy,
    .attach = gy_attach_pollable,
    .watch = watch,
    .detach = detach,
    .wait = wait_for_events,
    .wake = wake,
};
