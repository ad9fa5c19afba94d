/* Starting a program, by vfork where that is safe, so that the parent's size costs nothing.
 *
 * Until its exec the child may be running in the parent's memory, beside the parent's other
 * threads. So it only makes system calls, on what the parent prepared, and no signal reaches it
 * before it has dropped the parent's handlers. posix_spawn can't serve: it has no portable way to
 * change directory, user or terminal, to clear O_NONBLOCK, or to search the child's own PATH. */
#include "unix/launch.h"

#include "core/memory.h"
#include "core/os_thread.h"
#include "unix/descriptor.h"
#include "unix/path_search.h"

#include <dlfcn.h>
#include <grp.h>
#include <gyre.h>
#include <stdatomic.h>
#include <strings.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#define IDENTITY_FLAGS (UV_PROCESS_SETUID | UV_PROCESS_SETGID)

struct attempt {
  const struct gy_launch *launch;
  char **args;
  char **shell_args; /* for a script with no #! line; entry 1 is left for its path */
  int report[2];     /* a pipe for the child's error, unless it can write to `error` */
  int error;
  int made_blocking; /* a bit for each standard stream */
};

/* Sanitizers and emulators turn vfork into fork, so this is learnt from the first child. */
static atomic_bool vfork_shares_memory;

/* In the child. Each step returns 0 or an error. */

static void reset_signals(void) {
  struct sigaction action = {.sa_flags = 0};
  action.sa_handler = SIG_DFL;
  for (int signum = 1; signum < NSIG; signum++)
    sigaction(signum, &action, NULL);
}

static int enter_session(const struct gy_launch *launch) {
  if (launch->terminal == -1 && !(launch->options->flags & UV_PROCESS_DETACHED))
    return 0;
  if (setsid() == -1)
    return -errno;
  return launch->terminal == -1 ? 0 : gy_result(ioctl(launch->terminal, TIOCSCTTY, 0));
}

static bool is_replaced(const struct gy_launch *launch, int fd) {
  if (fd < 0 || fd >= launch->stdio_count || launch->stdio[fd] == fd)
    return false;
  return launch->stdio[fd] != -1 || fd < GY_STANDARD_STREAMS;
}

static int move_aside(const struct gy_launch *launch, int *fd) {
  int moved = fcntl(*fd, F_DUPFD_CLOEXEC, launch->stdio_count);
  if (moved == -1)
    return errno == EINVAL ? UV_EMFILE : -errno;
  *fd = moved;
  return 0;
}

static int place(int source, int target) {
  if (source == target)
    return gy_set_cloexec(target, false);
  int placed = 0;
  if (source != -1) {
    GY_RETRY(placed, dup2(source, target));
  } else if (target < GY_STANDARD_STREAMS) {
    /* Every lower number is taken by now, so this one is the next that open gives. */
    close(target);
    GY_RETRY(placed, open("/dev/null", target == STDIN_FILENO ? O_RDONLY : O_RDWR));
  }
  return placed == -1 ? -errno : 0;
}

/* Descriptors are placed in rising order, so a source below its target may need saving first. */
static int place_stdio(struct attempt *attempt) {
  const struct gy_launch *launch = attempt->launch;
  int error = is_replaced(launch, attempt->report[1]) ? move_aside(launch, &attempt->report[1]) : 0;
  for (int i = 0; i < launch->stdio_count && !error; i++)
    if (launch->stdio[i] < i && is_replaced(launch, launch->stdio[i]))
      error = move_aside(launch, &launch->stdio[i]);
  for (int i = 0; i < launch->stdio_count && !error; i++)
    error = place(launch->stdio[i], i);
  return error;
}

static int change_identity(const uv_process_options_t *options) {
  if (!(options->flags & IDENTITY_FLAGS))
    return 0;
  /* A process that may not drop its groups has no privilege to leak through them. */
  if (setgroups(0, NULL) && errno != EPERM)
    return -errno;
  if (options->flags & UV_PROCESS_SETGID && setgid(options->gid))
    return -errno;
  return options->flags & UV_PROCESS_SETUID ? gy_result(setuid(options->uid)) : 0;
}

/* Programs expect their standard streams to block. The flag is shared with the parent, so it is
 * cleared last, and put back if the program does not start. */
static void make_stdio_blocking(struct attempt *attempt) {
  for (int fd = 0; fd < GY_STANDARD_STREAMS; fd++) {
    int flags = fcntl(fd, F_GETFL);
    if (flags & O_NONBLOCK && fcntl(fd, F_SETFL, flags & ~O_NONBLOCK) == 0)
      attempt->made_blocking |= 1 << fd;
  }
}

static void undo_stdio_blocking(const struct attempt *attempt) {
  for (int fd = 0; fd < GY_STANDARD_STREAMS; fd++)
    if (attempt->made_blocking & 1 << fd)
      (void)gy_os_set_nonblocking(fd, true);
}

static bool means_not_here(int error) {
  return error == ENOENT || error == ENOTDIR || error == ESTALE || error == ENODEV ||
         error == ETIMEDOUT;
}

/* As execvp, but with the child's environment. It returns only a failure. */
static int execute(const struct attempt *attempt) {
  const uv_process_options_t *options = attempt->launch->options;
  char **environment = options->env ? options->env : environ;
  struct gy_path_search search;
  int error = gy_path_search_start(&search, options->file, environment);
  if (error)
    return error;
  for (error = UV_ENOENT; gy_path_search_next(&search);) {
    execve(search.candidate, attempt->args, environment);
    if (errno == ENOEXEC) {
      attempt->shell_args[1] = search.candidate;
      execve(attempt->shell_args[0], attempt->shell_args, environment);
      attempt->shell_args[1] = NULL;
    }
    if (errno != EACCES && !means_not_here(errno))
      return -errno;
    if (error != UV_EACCES)
      error = -errno;
  }
  return error;
}

static int become_program(struct attempt *attempt) {
  const uv_process_options_t *options = attempt->launch->options;
  reset_signals();
  int error = enter_session(attempt->launch);
  if (!error)
    error = place_stdio(attempt);
  if (!error && options->cwd)
    error = gy_result(chdir(options->cwd));
  if (!error)
    error = change_identity(options);
  if (error)
    return error;
  make_stdio_blocking(attempt);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  error = execute(attempt);
  undo_stdio_blocking(attempt);
  return error;
}

/* It works on a copy, in a frame of its own, as the parent goes on to use the original. */
__attribute__((noinline, noreturn)) static void run_child(struct attempt *parents, bool forked) {
  struct attempt attempt = *parents;
  if (!forked)
    atomic_store_explicit(&vfork_shares_memory, true, memory_order_relaxed);
  parents->error = become_program(&attempt);
  if (attempt.report[1] != -1)
    while (write(attempt.report[1], &parents->error, sizeof(int)) == -1 && errno == EINTR)
      continue;
  _exit(127);
}

/* In the parent. */

__attribute__((noinline)) static pid_t split(struct attempt *attempt, bool forked) {
  /* NOLINTBEGIN(clang-analyzer-security.insecureAPI.vfork, clang-analyzer-unix.Vfork) */
#ifdef __APPLE__ /* where vfork is deprecated, and is fork */
  pid_t pid = fork();
  forked = true;
#else
  pid_t pid = forked ? fork() : vfork(); /* NOLINT(bugprone-unsafe-functions) */
#endif
  if (pid == 0)
    run_child(attempt, forked);
  /* NOLINTEND(clang-analyzer-security.insecureAPI.vfork, clang-analyzer-unix.Vfork) */
  return gy_result(pid);
}

/* 1 for fork, 0 for vfork, or an error. */
static int needs_fork(const uv_process_options_t *options) {
  const char *setting = gy_os_setting("GYRE_SPAWN");
  bool asks_fork = setting && strcasecmp(setting, "fork") == 0;
  if (setting && !asks_fork && strcasecmp(setting, "vfork") != 0)
    return UV_EINVAL;
  /* libc changes the identity of every thread that it knows, and after vfork it knows the parent's.
   * Nor may a less privileged process share the parent's memory. */
  if (asks_fork || options->flags & (IDENTITY_FLAGS | GYRE_PROCESS_FORK))
    return 1;
  /* uvloop runs a child's preexec_fn from a fork handler, and vfork calls none. */
  return !setting && dlsym(RTLD_DEFAULT, "Py_IsInitialized") != NULL;
}

/* The pipe closes with nothing in it when the exec succeeds. */
static void await_report(struct attempt *attempt) {
  ssize_t size = 0;
  int error = 0;
  gy_os_close(attempt->report[1]);
  GY_RETRY(size, read(attempt->report[0], &error, sizeof error));
  gy_os_close(attempt->report[0]);
  if (size == sizeof error)
    attempt->error = error;
}

static pid_t try_launch(struct attempt *attempt, bool forked) {
  bool piped = forked || !atomic_load_explicit(&vfork_shares_memory, memory_order_relaxed);
  int error = piped ? gy_make_pipe(attempt->report) : 0;
  if (error)
    return error;
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  /* A seccomp filter may trap a call so that a handler can answer it, and kills if that is blocked.
   */
  sigdelset(&all, SIGSYS);
  pthread_sigmask(SIG_BLOCK, &all, &before);
  pid_t pid = split(attempt, forked);
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  if (piped)
    await_report(attempt);
  if (pid < 0 || !attempt->error)
    return pid;
  while (waitpid(pid, NULL, 0) == -1 && errno == EINTR)
    continue;
  return attempt->error;
}

pid_t gy_launch(const struct gy_launch *launch) {
  const uv_process_options_t *options = launch->options;
  int forked = needs_fork(options);
  if (forked < 0)
    return forked;
  char *name_only[] = {(char *)options->file, NULL};
  char **args = options->args && options->args[0] ? options->args : name_only;
  size_t count = 1;
  while (args[count])
    count++;
  char **shell_args = gy_calloc(count + 2, sizeof *shell_args);
  if (!shell_args)
    return UV_ENOMEM;
  shell_args[0] = "/bin/sh";
  for (size_t i = 1; i < count; i++)
    shell_args[i + 1] = args[i];
  struct attempt attempt = {launch, args, shell_args, .report = {-1, -1}};
  pid_t pid = try_launch(&attempt, forked);
  gy_free(shell_args);
  return pid;
}
