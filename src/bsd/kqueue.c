/* The kqueue backend.
 *
 * A registration is one filter on one descriptor number, so reading and writing are changed and
 * reported apart. Changes to sockets ride on the next wait, which gives back those that fail as
 * events. Other descriptors are registered at once, since kernels refuse many kinds of them. */
#include "bsd/kqueue.h"

#include "core/basics.h"
#include "core/memory.h"
#include "unix/poller.h"

/* Fewer than the records of one wait: without room for an error, kevent drops the later changes. */
#define CHANGES_MAX 256
/* Each filter may be deleted and added. */
#define CHANGES_PER_DESCRIPTOR 6

struct state {
  int wake_end; /* of the pipe, or -1 */
  int count;
  struct kevent changes[CHANGES_MAX];
};

static const struct timespec no_time;

int gy_kqueue_open(void) {
  int queue = gy_above_stdio(gy_result(kqueue()));
  if (queue >= 0)
    (void)gy_set_cloexec(queue, true);
  return queue;
}

int gy_kqueue_change(int queue, const struct kevent *change) {
  return gy_result(kevent(queue, change, 1, NULL, 0, &no_time));
}

int gy_kqueue_take(int queue, struct kevent *found, int room) {
  int count;
  GY_RETRY(count, kevent(queue, NULL, 0, found, (unsigned short)room, &no_time));
  return GY_MAX(count, 0);
}

#ifdef EVFILT_USER

static int open_wake(struct gy_poller *poller, struct state *state) {
  state->wake_end = -1;
  return gy_kqueue_change(poller->fd, &GY_KEVENT(0, EVFILT_USER, EV_ADD | EV_CLEAR, 0));
}

static void wake(struct gy_poller *poller) {
  gy_kqueue_change(poller->fd, &GY_KEVENT(0, EVFILT_USER, 0, NOTE_TRIGGER));
}

#else

static int open_wake(struct gy_poller *poller, struct state *state) {
  state->wake_end = gy_wake_pipe_open(poller);
  if (state->wake_end < 0)
    return state->wake_end;
  return gy_kqueue_change(poller->fd, &GY_KEVENT(state->wake_end, EVFILT_READ, EV_ADD, 0));
}

static void wake(struct gy_poller *poller) {
  gy_wake_pipe_write(poller);
}

#endif

static void destroy(struct gy_poller *poller, bool forked) {
  struct state *state = poller->state;
  if (!forked && poller->fd >= 0)
    gy_os_close(poller->fd);
  if (poller->wake_fd != -1)
    gy_wake_pipe_close(poller, state->wake_end);
  gy_free(state);
}

static int init(struct gy_poller *poller) {
  struct state *state = poller->state = gy_malloc(sizeof *state);
  if (!state)
    return UV_ENOMEM;
  state->count = 0;
  poller->fd = gy_kqueue_open();
  int error = poller->fd < 0 ? poller->fd : open_wake(poller, state);
  if (error)
    destroy(poller, false);
  return error;
}

/* The end of input comes by the read filter. If nothing is to be read, that has to be
 * edge-triggered, or unread data would keep the loop awake. */
static unsigned short read_action(unsigned events) {
  if (events & GY_READABLE)
    return EV_ADD;
  return events & GY_PEER_CLOSED ? EV_ADD | EV_CLEAR : 0;
}

/* Writes the changes that delete the filters for `dropped` and add those for `added`. */
static int write_changes(struct kevent *changes, int fd, unsigned dropped, unsigned added) {
  int count = 0;
  if (read_action(dropped))
    changes[count++] = GY_KEVENT(fd, EVFILT_READ, EV_DELETE, 0);
  if (read_action(added))
    changes[count++] = GY_KEVENT(fd, EVFILT_READ, read_action(added), 0);
  if (dropped & GY_WRITABLE)
    changes[count++] = GY_KEVENT(fd, EVFILT_WRITE, EV_DELETE, 0);
  if (added & GY_WRITABLE)
    changes[count++] = GY_KEVENT(fd, EVFILT_WRITE, EV_ADD, 0);
#ifdef EVFILT_EXCEPT
  if (dropped & GY_URGENT)
    changes[count++] = GY_KEVENT(fd, EVFILT_EXCEPT, EV_DELETE, 0);
  if (added & GY_URGENT)
    changes[count++] = GY_KEVENT(fd, EVFILT_EXCEPT, EV_ADD, NOTE_OOB);
#endif
  return count;
}

/* Sets a descriptor's interest now, whatever it was and whatever was queued for it. */
static int replace(struct gy_poller *poller, int fd, unsigned events) {
  struct state *state = poller->state;
  int kept = 0;
  for (int i = 0; i < state->count; i++)
    if (state->changes[i].ident != (uintptr_t)fd)
      state->changes[kept++] = state->changes[i];
  state->count = kept;

  struct kevent changes[CHANGES_PER_DESCRIPTOR];
  struct kevent receipts[CHANGES_PER_DESCRIPTOR];
  unsigned short count = (unsigned short)write_changes(changes, fd, ~0U, events);
  for (int i = 0; i < count; i++)
    changes[i].flags |= EV_RECEIPT;
  int answered = kevent(poller->fd, changes, count, receipts, count, &no_time);
  for (int i = 0; i < answered; i++)
    if (changes[i].flags & EV_ADD && receipts[i].data)
      return -(int)receipts[i].data;
  return answered == -1 ? -errno : 0;
}

static void detach(struct gy_poller *poller, struct gy_io *io) {
  replace(poller, io->fd, 0);
}

/* The read filter says nothing at the end of a regular file. On macOS it also misses the last close
 * of a FIFO that has a name. */
static bool hides_its_end(int fd) {
  struct stat status;
  if (fstat(fd, &status) != 0)
    return false;
#ifdef __APPLE__
  char path[MAXPATHLEN];
  if (S_ISFIFO(status.st_mode))
    return fcntl(fd, F_GETPATH, path) == 0;
#endif
  return S_ISREG(status.st_mode);
}

static int watch(struct gy_poller *poller, struct gy_io *io, unsigned events) {
  struct state *state = poller->state;
  bool is_socket = io->traits & GY_IO_SOCKET;
  if (is_socket && state->count <= CHANGES_MAX - CHANGES_PER_DESCRIPTOR) {
    const unsigned reading = GY_READABLE | GY_PEER_CLOSED;
    unsigned changed = (io->armed ^ events) & ~reading;
    if (read_action(io->armed) != read_action(events))
      changed |= reading;
    state->count +=
        write_changes(state->changes + state->count, io->fd, io->armed & changed, events & changed);
    poller->unsettled = true;
    return 0;
  }
  if (!is_socket && events & GY_READABLE && hides_its_end(io->fd))
    return UV_EPERM;
  int error = replace(poller, io->fd, events);
  if (error)
    replace(poller, io->fd, io->armed);
  return error;
}

static unsigned events_of(struct gy_poller *poller, const struct kevent *found) {
  struct state *state = poller->state;
  /* Only a delete gives ENOENT, for a filter that a close has removed already. */
  if (found->flags & EV_ERROR)
    return found->data == ENOENT ? 0 : GY_REFUSED;
  /* At the end, `fflags` has the socket's error, if there is one. Data may still be unread. */
  bool ended = found->flags & EV_EOF;
  unsigned failure = ended && found->fflags ? GY_ERROR | GY_HANGUP : 0;
  if (found->filter == EVFILT_WRITE)
    return GY_WRITABLE | failure | (ended ? GY_HANGUP : 0U);
#ifdef EVFILT_EXCEPT
  if (found->filter == EVFILT_EXCEPT)
    return ended ? GY_HANGUP : found->fflags & NOTE_OOB ? GY_URGENT : 0U;
#endif
  if (found->filter != EVFILT_READ)
    return 0;
  if ((int)found->ident == state->wake_end) {
    gy_wake_pipe_drain(state->wake_end);
    return 0;
  }
  /* An edge comes once, and this has to last. Only a new filter is sure to look again. */
  if (ended && found->flags & EV_CLEAR && state->count <= CHANGES_MAX - CHANGES_PER_DESCRIPTOR) {
    state->count += write_changes(state->changes + state->count, (int)found->ident, GY_PEER_CLOSED,
                                  GY_PEER_CLOSED);
    poller->unsettled = true;
  }
  return GY_READABLE | failure | (ended ? GY_PEER_CLOSED : 0U);
}

static unsigned wait_for_events(struct gy_poller *poller, uint64_t timeout_ns,
                                struct gy_event *events) {
  struct state *state = poller->state;
  struct kevent found[GY_EVENTS_MAX];
  struct timespec room;
  /* A signal can only interrupt the sleep, which comes after the changes. */
  int count = kevent(poller->fd, state->changes, (unsigned short)state->count, found, GY_EVENTS_MAX,
                     gy_timeout_timespec(timeout_ns, &room));
  state->count = 0;
  poller->unsettled = false;
  /* A call that has errors to report gives nothing else. */
  if (count > 0 && found[count - 1].flags & EV_ERROR)
    count += gy_kqueue_take(poller->fd, found + count, GY_EVENTS_MAX - count);
  unsigned records = 0;
  for (int i = 0; i < count; i++) {
    events[records] = (struct gy_event){(int)found[i].ident, events_of(poller, &found[i])};
    records += events[records].events != 0;
  }
  return records;
}

const struct gy_backend gy_kqueue_backend = {
    .name = "kqueue",
#ifndef EVFILT_EXCEPT
    .lacks = GY_URGENT,
#endif
    .init = init,
    .destroy = destroy,
    .attach = gy_attach_pollable,
    .watch = watch,
    .detach = detach,
    .wait = wait_for_events,
    .wake = wake,
};
