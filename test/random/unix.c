/* Poll handles, signals and children. */
#include "model.h"

#include <errno.h>
#include <signal.h>
#include <sys/wait.h>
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

struct catcher {
  struct actor actor;
  int signum; /* 0 while stopped */
  bool once;
  unsigned owed;
  unsigned starts;
};

static struct kind catcher_kind;

static void on_signal(uv_signal_t *handle, int signum) {
  struct catcher *catcher = called(handle);
  unsigned starts = catcher->starts;
  expect(signum == catcher->signum && catcher->owed > 0);
  catcher->owed--;
  react();
  /* Ticks count as a part of the callback: a one-shot handle stops after them. */
  expect_ok(gyre_tasks_drain(&model_loop));
  if (catcher->once && catcher->starts == starts) {
    catcher->signum = 0;
    catcher->owed = 0;
  }
}

static void step_catcher(struct actor *actor) {
  struct catcher *catcher = (struct catcher *)actor;
  uv_signal_t *handle = (uv_signal_t *)actor->handle;
  int signum = one_in(2) ? SIGUSR1 : SIGUSR2;
  expect(uv_is_active(actor->handle) == (catcher->signum != 0));
  if (one_in(6)) {
    expect_ok(uv_signal_stop(handle));
    catcher->signum = 0;
    catcher->owed = 0;
  } else if (catcher->signum != signum && one_in(2)) {
    *catcher = (struct catcher){*actor, signum, one_in(3), 0, catcher->starts + 1};
    expect_ok(
        (catcher->once ? uv_signal_start_oneshot : uv_signal_start)(handle, on_signal, signum));
  } else {
    for (struct catcher *other = NULL; (other = next_actor(&catcher_kind, other));)
      other->owed += other->signum == signum;
    expect_ok(raise(signum));
  }
}

static bool settle_catcher(struct actor *actor) {
  return ((struct catcher *)actor)->owed == 0;
}

static void create_catcher(void) {
  struct actor *actor = new_actor(&catcher_kind, UV_SIGNAL);
  expect_ok(uv_signal_init(&model_loop, (uv_signal_t *)actor->handle));
}

static struct kind catcher_kind = {.name = "signal handle",
                                   .size = sizeof(struct catcher),
                                   .weight = 2,
                                   .create = create_catcher,
                                   .step = step_catcher,
                                   .settle = settle_catcher};
REGISTER_KIND(catcher_kind)

/* A write to a pipe whose reader has closed raises the first. */
__attribute__((constructor)) static void ignore_signals_that_nobody_watches(void) {
  signal(SIGPIPE, SIG_IGN);
  signal(SIGUSR1, SIG_IGN);
  signal(SIGUSR2, SIG_IGN);
}

struct child {
  struct actor actor;
  int pid;
  bool killed;
  bool ended;
};

static void on_exit_status(uv_process_t *handle, int64_t status, int signum) {
  struct child *child = called(handle);
  expect(!child->ended && (signum ? signum == SIGKILL && child->killed : status == 3));
  child->ended = true;
  react();
}

static void step_child(struct actor *actor) {
  struct child *child = (struct child *)actor;
  if (!one_in(10))
    return;
  expect(uv_process_kill((uv_process_t *)actor->handle, SIGKILL) == (child->ended ? UV_ESRCH : 0));
  child->killed = true;
}

static bool settle_child(struct actor *actor) {
  return ((struct child *)actor)->ended;
}

/* A child whose handle was closed first is the program's to reap. */
static void child_closed(struct actor *actor) {
  struct child *child = (struct child *)actor;
  while (!child->ended && waitpid(child->pid, NULL, 0) == -1 && errno == EINTR)
    continue;
}

static struct kind child_kind;

static void create_child(void) {
  char *args[] = {"/bin/sh", "-c", "exit 3", NULL};
  uv_process_options_t options = {.exit_cb = on_exit_status, .file = args[0], .args = args};
  struct child *child = new_actor(&child_kind, UV_PROCESS);
  expect_ok(uv_spawn(&model_loop, (uv_process_t *)child->actor.handle, &options));
  child->pid = ((uv_process_t *)child->actor.handle)->pid;
}

static struct kind child_kind = {.name = "child",
                                 .size = sizeof(struct child),
                                 .weight = 1,
                                 .create = create_child,
                                 .step = step_child,
                                 .settle = settle_child,
                                 .closed = child_closed};
REGISTER_KIND(child_kind)
