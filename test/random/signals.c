/* A signal handle gets one callback for each delivery. */
#include "model.h"

#include <signal.h>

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
