/* The epoll backend.
 *
 * A registration belongs to the open file, not to its number, and outlives a close while any
 * duplicate is open. So it is always deleted first, and "missing" or "there already" are answers
 * to expect: clients also edit the set through uv_backend_fd.
 *
 * An event costs far more through epoll than through poll, which pays for each descriptor instead.
 * So while a few are mostly ready, they are taken out of the set and polled. The poller is then
 * `unsettled`, and any wait puts them back first. */
#include "core/compiler.h"
#include "core/memory.h"
#include "linux/calls.h"
#include "unix/descriptor.h"
#include "unix/poll_set.h"

#include <stdatomic.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <unistd.h>

/* Costs, in units of polling one descriptor: an event through epoll, and leaving and rejoining the
 * set, which has to have been earned twice over. */
enum { EVENT_COST = 6, ROUND_TRIP_COST = 16, LEAST_CREDIT = 128, MOST_POLLED = 64 };

/* Made with the first interest. */
struct state {
  struct pollfd listed[MOST_POLLED]; /* watched descriptors */
  unsigned count;
  size_t unlisted; /* those that found no room; with any, the poller stays settled */
  unsigned credit; /* what polling has saved lately, or would have */
};

static uint32_t to_epoll(unsigned events) {
  return (events & GY_READABLE ? EPOLLIN : 0U) | (events & GY_WRITABLE ? EPOLLOUT : 0U) |
         (events & GY_PEER_CLOSED ? EPOLLRDHUP : 0U) | (events & GY_URGENT ? EPOLLPRI : 0U);
}

static unsigned from_epoll(uint32_t events) {
  return (events & EPOLLIN ? GY_READABLE : 0U) | (events & EPOLLOUT ? GY_WRITABLE : 0U) |
         (events & EPOLLRDHUP ? GY_PEER_CLOSED : 0U) | (events & EPOLLPRI ? GY_URGENT : 0U) |
         (events & EPOLLHUP ? GY_HANGUP : 0U) | (events & EPOLLERR ? GY_ERROR : 0U);
}

static int control(const struct gy_poller *poller, int operation, int fd, uint32_t events) {
  struct epoll_event event = {.events = events, .data.u64 = 0};
  event.data.fd = fd;
  return gy_result(epoll_ctl(poller->fd, operation, fd, &event));
}

/* The eventfd is made when it is first needed, which halves the cost of a loop that never sleeps.
 * Until then wake_fd says whether a wake-up is waiting. */
enum { NOT_WOKEN = -1, WOKEN = -2 };

/* How often a loop that can't get an eventfd looks for what would have woken it. */
#define UNWAKEABLE_WAIT_NS 2000000U

static atomic_int *waker_of(struct gy_poller *poller) {
  return (atomic_int *)&poller->wake_fd;
}

static void wake(struct gy_poller *poller) {
  int fd = atomic_load(waker_of(poller));
  while (fd < 0 && !atomic_compare_exchange_weak(waker_of(poller), &fd, WOKEN))
    continue;
  if (fd >= 0)
    eventfd_write(fd, 1);
}

/* Edge-triggered, each write is one event, and the counter never has to be read. */
static void expect_wakes(struct gy_poller *poller) {
  int state = atomic_load(waker_of(poller));
  int fd = state < 0 ? gy_above_stdio(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) : -1;
  if (fd < 0)
    return;
  bool watched = control(poller, EPOLL_CTL_ADD, fd, EPOLLIN | EPOLLET) == 0;
  while (watched && state < 0 && !atomic_compare_exchange_weak(waker_of(poller), &state, fd))
    continue;
  if (!watched || state >= 0)
    gy_os_close(fd);
  else if (state == WOKEN)
    wake(poller);
}

/* Returns how long the wait may be. */
static uint64_t prepare_to_sleep(struct gy_poller *poller, uint64_t timeout_ns) {
  expect_wakes(poller);
  int state = WOKEN;
  if (atomic_compare_exchange_strong(waker_of(poller), &state, NOT_WOKEN))
    return 0;
  return state < 0 && timeout_ns > UNWAKEABLE_WAIT_NS ? UNWAKEABLE_WAIT_NS : timeout_ns;
}

static int init(struct gy_poller *poller) {
  poller->wake_fd = NOT_WOKEN;
  poller->fd = gy_above_stdio(gy_result(epoll_create1(EPOLL_CLOEXEC)));
  return poller->fd < 0 ? poller->fd : 0;
}

static void destroy(struct gy_poller *poller, bool forked) {
  (void)forked;
  if (poller->wake_fd >= 0)
    gy_os_close(poller->wake_fd);
  gy_os_close(poller->fd);
  gy_free(poller->state);
}

static int attach(struct gy_poller *poller, struct gy_io *io) {
  if (!(io->traits & GY_IO_FOREIGN))
    return 0;
  int error = control(poller, EPOLL_CTL_ADD, io->fd, 0);
  if (!error)
    control(poller, EPOLL_CTL_DEL, io->fd, 0);
  return error == UV_EEXIST ? 0 : error;
}

static int enrol(const struct gy_poller *poller, int fd, unsigned events, bool known) {
  int error = control(poller, known ? EPOLL_CTL_MOD : EPOLL_CTL_ADD, fd, to_epoll(events));
  if (error == UV_EEXIST || error == UV_ENOENT)
    error = control(poller, known ? EPOLL_CTL_ADD : EPOLL_CTL_MOD, fd, to_epoll(events));
  return error;
}

static void withdraw_first(struct gy_poller *poller, unsigned count) {
  const struct state *state = poller->state;
  for (unsigned i = 0; i < count; i++)
    control(poller, EPOLL_CTL_DEL, state->listed[i].fd, 0);
  poller->unsettled = true;
}

/* Puts all back, or else none. Returns the descriptor that the kernel refused, or -1. */
static int restore(struct gy_poller *poller) {
  struct state *state = poller->state;
  state->credit = 0;
  for (unsigned i = 0; i < state->count; i++) {
    const struct pollfd *entry = &state->listed[i];
    if (enrol(poller, entry->fd, gy_events_from_poll(entry->events), false) != 0) {
      withdraw_first(poller, i);
      return entry->fd;
    }
  }
  poller->unsettled = false;
  return -1;
}

static void settle(struct gy_poller *poller) {
  restore(poller);
}

static struct pollfd *find_listed(struct state *state, int fd) {
  for (unsigned i = 0; i < state->count; i++)
    if (state->listed[i].fd == fd)
      return &state->listed[i];
  return NULL;
}

static void detach(struct gy_poller *poller, struct gy_io *io) {
  struct state *state = poller->state;
  if (!io->armed)
    return;
  struct pollfd *entry = find_listed(state, io->fd);
  if (entry)
    *entry = state->listed[--state->count];
  else
    state->unlisted--;
  if (!poller->unsettled)
    control(poller, EPOLL_CTL_DEL, io->fd, 0);
}

static int watch(struct gy_poller *poller, struct gy_io *io, unsigned events) {
  if (!events) {
    detach(poller, io);
    return 0;
  }
  if (!poller->state && !(poller->state = gy_calloc(1, sizeof(struct state))))
    return UV_ENOMEM;
  struct state *state = poller->state;
  bool no_room = !io->armed && state->count == MOST_POLLED;
  if (no_room && poller->unsettled && restore(poller) >= 0)
    return UV_ENOSPC;
  int error = poller->unsettled ? 0 : enrol(poller, io->fd, events, io->armed);
  if (error)
    return error;
  struct pollfd *entry = io->armed ? find_listed(state, io->fd)
                         : no_room ? NULL
                                   : &state->listed[state->count++];
  if (entry)
    *entry = (struct pollfd){.fd = io->fd, .events = gy_events_to_poll(events)};
  state->unlisted += no_room;
  return 0;
}

/* By default the kernel adds this to a wait, unless another timer is due within it. A short wait
 * allows for that. If it then ends early, the loop waits again. */
#define TIMER_SLACK_NS 50000U
#define SHORT_WAIT_NS 500000U

/* epoll_pwait2 came with Linux 5.11. Without it a wait is rounded up to the millisecond. */
static int wait_in_kernel(int epoll, uint64_t timeout_ns, struct epoll_event *found) {
  static atomic_bool refused;
  if (timeout_ns % GY_NS_PER_MS != 0 && timeout_ns != GY_FOREVER &&
      !atomic_load_explicit(&refused, memory_order_relaxed)) {
    if (timeout_ns > TIMER_SLACK_NS && timeout_ns < SHORT_WAIT_NS)
      timeout_ns -= TIMER_SLACK_NS;
    int64_t timeout[2] = {(int64_t)(timeout_ns / GY_NS_PER_SECOND),
                          (int64_t)(timeout_ns % GY_NS_PER_SECOND)};
    long count = syscall(SYS_epoll_pwait2, epoll, found, GY_EVENTS_MAX, timeout, NULL, (size_t)0);
    if (count != -1 || errno == EINTR)
      return (int)count;
    atomic_store_explicit(&refused, true, memory_order_relaxed);
  }
  return epoll_wait(epoll, found, GY_EVENTS_MAX, gy_timeout_ms(timeout_ns));
}

static GY_ALWAYS_INLINE unsigned ask_epoll(struct gy_poller *poller, uint64_t timeout_ns,
                                           struct gy_event *events) {
  struct epoll_event found[GY_EVENTS_MAX];
  int refused = poller->unsettled && poller->state ? restore(poller) : -1;
  if (refused >= 0) {
    events[0] = (struct gy_event){refused, GY_REFUSED};
    return 1;
  }
  if (timeout_ns && atomic_load(waker_of(poller)) < 0)
    timeout_ns = prepare_to_sleep(poller, timeout_ns);
  int count = wait_in_kernel(poller->fd, timeout_ns, found);
  int wake_fd = atomic_load_explicit(waker_of(poller), memory_order_relaxed);
  unsigned records = 0;
  for (int i = 0; i < count; i++)
    if (found[i].data.fd != wake_fd)
      events[records++] = (struct gy_event){found[i].data.fd, from_epoll(found[i].events)};
  return records;
}

static unsigned wait_for_events(struct gy_poller *poller, uint64_t timeout_ns,
                                struct gy_event *events) {
  struct state *state = poller->state;
  if (state)
    state->credit = 0;
  return ask_epoll(poller, timeout_ns, events);
}

static unsigned glance(struct gy_poller *poller, struct gy_event *events) {
  struct state *state = poller->state;
  unsigned records = 0;
  if (poller->unsettled && state->credit && poll(state->listed, state->count, 0) >= 0) {
    for (const struct pollfd *entry = state->listed; entry < state->listed + state->count; entry++)
      if (entry->revents)
        events[records++] = (struct gy_event){entry->fd, gy_events_from_poll(entry->revents)};
  } else {
    records = ask_epoll(poller, 0, events);
  }
  unsigned earned = state->unlisted ? 0 : state->credit + records * EVENT_COST;
  unsigned enough = LEAST_CREDIT + 2 * ROUND_TRIP_COST * state->count;
  state->credit = earned > state->count ? GY_MIN(earned - state->count - 1, enough) : 0;
  if (state->credit == enough && !poller->unsettled)
    withdraw_first(poller, state->count);
  return records;
}

const struct gy_backend gy_epoll_backend = {
    .name = "epoll",
    .init = init,
    .destroy = destroy,
    .attach = attach,
    .watch = watch,
    .detach = detach,
    .wait = wait_for_events,
    .glance = glance,
    .settle = settle,
    .wake = wake,
    .expect_wakes = expect_wakes,
};
