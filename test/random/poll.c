/* A poll handle reports only what it was asked for, and for as long as that holds. */
#include "model.h"

#include <unistd.h>

struct poller {
  struct actor actor;
  int fds[2];
  int events;
  size_t unread;
};

static void on_poll(uv_poll_t *handle, int status, int events);

static void set_events(struct poller *poller, int events) {
  uv_poll_t *handle = (uv_poll_t *)poller->actor.handle;
  expect_ok(events || one_in(2) ? uv_poll_start(handle, events, on_poll) : uv_poll_stop(handle));
  poller->events = events;
}

static void on_poll(uv_poll_t *handle, int status, int events) {
  struct poller *poller = called(handle);
  char byte;
  expect_ok(status);
  expect(events && !(events & ~poller->events));
  /* One byte only: the event has to come again for the rest. */
  if (events & UV_READABLE && recv(poller->fds[0], &byte, 1, 0) == 1)
    poller->unread--;
  if (events & UV_WRITABLE && one_in(2))
    set_events(poller, poller->events & ~UV_WRITABLE);
  react();
}

static void step_poller(struct actor *actor) {
  struct poller *poller = (struct poller *)actor;
  expect(uv_is_active(actor->handle) == (poller->events != 0));
  if (one_in(2))
    set_events(poller, (int)pick(8));
  else if (send(poller->fds[1], "x", 1, 0) == 1)
    poller->unread++;
}

static bool settle_poller(struct actor *actor) {
  struct poller *poller = (struct poller *)actor;
  if (poller->events != UV_READABLE)
    set_events(poller, UV_READABLE);
  return poller->unread == 0;
}

/* At once, so that the numbers are used again within the iteration. */
static void poller_closing(struct actor *actor) {
  close(((struct poller *)actor)->fds[0]);
  close(((struct poller *)actor)->fds[1]);
}

static struct kind poller_kind;

static void create_poller(void) {
  struct poller *poller = new_actor(&poller_kind, UV_POLL);
  expect_ok(uv_socketpair(SOCK_STREAM, 0, poller->fds, 0, UV_NONBLOCK_PIPE));
  expect_ok(uv_poll_init(&model_loop, (uv_poll_t *)poller->actor.handle, poller->fds[0]));
}

static struct kind poller_kind = {.name = "poll handle",
                                  .size = sizeof(struct poller),
                                  .weight = 3,
                                  .create = create_poller,
                                  .step = step_poller,
                                  .settle = settle_poller,
                                  .closing = poller_closing};
REGISTER_KIND(poller_kind)
