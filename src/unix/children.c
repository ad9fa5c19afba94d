/* Following children to their end. Only our own pids are ever reaped.
 *
 * A child with an exit descriptor needs no signal handler, so it is heard of whatever the program
 * does with SIGCHLD. But descriptors are the program's to spend, and each makes every later spawn
 * dearer, so a loop holds very few. Its other children share one watch on SIGCHLD. */
#include "core/handle.h"
#include "core/io.h"
#include "core/memory.h"
#include "core/os_process.h"
#include "unix/descriptor.h"
#include "unix/disposition.h"
#include "unix/exit_descriptor.h"
#include "unix/launch.h"

#include <sys/wait.h>
#include <unistd.h>

/* As many as libuv spends on each loop's signal pipe, which gyre does without. */
#define EXIT_DESCRIPTORS_MAX 2

/* One loop's children. */
struct family {
  struct gy_part part;
  uv_signal_t sigchld;
  struct gy_link followed; /* oldest first, as the kernel lists them */
  size_t size;
  unsigned exit_descriptors;
};

struct child {
  struct gy_child base;
  struct family *family;
  struct gy_link link;
  struct gy_io exit;
  pid_t pid;
  pid_t holder; /* the one process that has `exit`, or 0 if a forked copy has it too */
};

static struct child *child_of(struct gy_child *base) {
  return GY_CONTAINER(base, struct child, base);
}

/* Returns false if the child is still there. */
static bool reap(struct child *child) {
  int status = 0;
  pid_t found = 0;
  GY_RETRY(found, waitpid(child->pid, &status, WNOHANG));
  if (found == 0)
    return false;
  int error = 0;
  if (found == -1)
    error = child->exit.fd == -1 ? UV_ESRCH : gy_exit_descriptor_status(child->exit.fd, &status);
  if (error == UV_EAGAIN)
    return true; /* the descriptor stays readable, and brings us here again */
  if (error)
    gy_child_ended(&child->base, UV_ESRCH, 0);
  else if (WIFEXITED(status))
    gy_child_ended(&child->base, WEXITSTATUS(status), 0);
  else if (WIFSIGNALED(status))
    gy_child_ended(&child->base, 0, WTERMSIG(status));
  else
    return false; /* stopped, and traced by this process */
  return true;
}

static struct child *find_child(struct family *family, pid_t pid) {
  GY_LIST_EACH (link, &family->followed)
    if (GY_CONTAINER(link, struct child, link)->pid == pid)
      return GY_CONTAINER(link, struct child, link);
  return NULL;
}

/* Asks the kernel which child has ended, without taking it, which spares a call for every child
 * that has not. Returns false if one that is not ours hides the rest. */
static bool reap_those_named(struct family *family) {
  for (;;) {
    siginfo_t info = {0};
    if (waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT))
      return false;
    if (info.si_pid == 0)
      return true;
    struct child *child = find_child(family, info.si_pid);
    if (!child || !reap(child))
      return false;
  }
}

static void reap_each(struct family *family) {
  struct gy_link *list = &family->followed;
  for (struct gy_link *link = list->next, *next = NULL; link != list; link = next) {
    next = link->next;
    reap(GY_CONTAINER(link, struct child, link));
  }
}

static void on_sigchld(uv_signal_t *handle, int signum) {
  (void)signum;
  struct family *family = GY_CONTAINER(handle, struct family, sigchld);
  if (!reap_those_named(family))
    reap_each(family);
}

/* Also puts our handler back if the program has replaced it. SIGCHLD can always be caught. */
static void watch_sigchld(struct family *family) {
  (void)uv_signal_start(&family->sigchld, on_sigchld, SIGCHLD);
}

static void close_exit_descriptor(struct child *child) {
  gy_io_stop(child->family->sigchld.loop, &child->exit);
  if (child->exit.fd == -1)
    return;
  if (!child->holder || child->holder == getpid())
    gy_os_close(child->exit.fd);
  child->exit.fd = -1;
  child->family->exit_descriptors--;
}

/* The child may have ended before the handler was there. */
static void fall_back_on_sigchld(struct child *child) {
  close_exit_descriptor(child);
  watch_sigchld(child->family);
  reap(child);
}

/* A child under a debugger has ended, but can't be reaped until the debugger lets go of it. */
static void on_exit_descriptor(uv_loop_t *loop, struct gy_io *io, unsigned events) {
  (void)loop;
  (void)events;
  struct child *child = GY_CONTAINER(io, struct child, exit);
  if (!reap(child))
    fall_back_on_sigchld(child);
}

static bool open_exit_descriptor(struct child *child) {
  uv_loop_t *loop = child->family->sigchld.loop;
  int fd = gy_exit_descriptor_open(child->pid);
  if (fd < 0)
    return false;
  if (gy_io_attach(loop, &child->exit, fd, 0)) {
    gy_os_close(fd);
    return false;
  }
  gy_io_watch(loop, &child->exit, GY_READABLE);
  child->holder = gy_exit_descriptor_is_inherited() ? 0 : getpid();
  child->family->exit_descriptors++;
  return true;
}

static bool may_open_exit_descriptor(const struct family *family) {
  return family->exit_descriptors < EXIT_DESCRIPTORS_MAX;
}

static void close_family(uv_loop_t *loop, struct gy_part *part) {
  (void)loop;
  struct family *family = GY_CONTAINER(part, struct family, part);
  gy_handle_discard(GY_HANDLE(&family->sigchld));
  gy_free(family);
}

static const struct gy_part_kind family_kind = {.close = close_family};

static struct family *family_of(uv_loop_t *loop) {
  struct gy_part *part = gy_part_find(loop, &family_kind);
  if (part)
    return GY_CONTAINER(part, struct family, part);
  struct family *family = gy_calloc(1, sizeof *family);
  if (!family || uv_signal_init(loop, &family->sigchld)) {
    gy_free(family);
    return NULL;
  }
  gy_handle_hide(GY_HANDLE(&family->sigchld));
  gy_list_init(&family->followed);
  gy_part_add(loop, &family->part, &family_kind);
  return family;
}

int gy_os_child_new(uv_loop_t *loop, struct gy_child **child) {
  struct family *family = family_of(loop);
  struct child *made = family ? gy_calloc(1, sizeof *made) : NULL;
  if (!made)
    return UV_ENOMEM;
  made->family = family;
  gy_list_init(&made->link);
  gy_io_init(&made->exit, on_exit_descriptor);
  family->size++;
  *child = &made->base;
  return 0;
}

int gy_os_child_start(struct gy_child *child, const struct gy_launch *launch, int *pid) {
  struct family *family = child_of(child)->family;
  if (!may_open_exit_descriptor(family) || gy_exit_statuses_are_discarded())
    watch_sigchld(family);
  pid_t started = gy_launch(launch);
  if (started < 0)
    return started;
  *pid = child_of(child)->pid = started;
  return 0;
}

void gy_os_child_follow(struct gy_child *child) {
  struct family *family = child_of(child)->family;
  gy_list_append(&family->followed, &child_of(child)->link);
  if (may_open_exit_descriptor(family) && !open_exit_descriptor(child_of(child))) {
    watch_sigchld(family);
    /* It may have ended already. But until the loop runs, the program may still claim it. */
    gy_io_defer(family->sigchld.loop, &child_of(child)->exit);
  }
}

void gy_os_child_forget(struct gy_child *child) {
  close_exit_descriptor(child_of(child));
  gy_list_remove(&child_of(child)->link);
}

void gy_os_child_free(struct gy_child *child) {
  struct family *family = child_of(child)->family;
  if (--family->size == 0)
    uv_signal_stop(&family->sigchld);
  gy_free(child_of(child));
}
