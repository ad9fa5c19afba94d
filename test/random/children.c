/* A child's end is reported once, with its status or the signal that was sent. */
#include "model.h"

#include <errno.h>
#include <signal.h>
#include <sys/wait.h>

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
