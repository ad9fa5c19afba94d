/* What --trace and --summary need done before the program starts, and after it is killed. */
#include "commands.h"

#include "core/observe.h"
#include "core/os_observe.h"
#include "linux/calls.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* How long the program's children may take to follow it. */
#define STRAGGLER_MS 1000

/* NULL, or why the file can't take a trace. One that a running program has is left to it. */
static const char *empty_trace(int fd) {
  struct stat facts;
  if (fstat(fd, &facts) || !S_ISREG(facts.st_mode))
    return "not a regular file";
  if (gy_os_claim_file(fd) == UV_EBUSY)
    return NULL;
  bool written = ftruncate(fd, 0) == 0 && dprintf(fd, "%s", GY_EMPTY_TRACE) > 0;
  return written ? NULL : strerror(errno);
}

bool prepare_trace(void) {
  const char *path = getenv("GYRE_TRACE");
  if (!path || !*path)
    return true;
  int fd = open(path, O_RDWR | O_CREAT | O_NONBLOCK | O_NOCTTY | O_CLOEXEC, 0666);
  const char *cause = fd == -1 ? strerror(errno) : empty_trace(fd);
  if (fd != -1)
    close(fd);
  /* The program's children may work in other directories. */
  char absolute[PATH_MAX];
  if (cause || !realpath(path, absolute)) {
    complain("can't write a trace to '%s': %s", path, cause ? cause : strerror(errno));
    return false;
  }
  bool set = !setenv("GYRE_TRACE_KEEP", "1", 1) && !setenv("GYRE_TRACE", absolute, 1);
  if (!set)
    complain("can't pass on the trace's path '%s': %s", absolute, strerror(errno));
  return set;
}

static int watch_process(pid_t pid) {
  return (int)syscall(SYS_pidfd_open, pid, 0);
}

static bool ends_within(int process, int timeout_ms) {
  struct pollfd end = {.fd = process, .events = POLLIN};
  int ready;
  do
    ready = poll(&end, 1, timeout_ms);
  while (ready == -1 && errno == EINTR);
  return ready > 0;
}

/* A table is named by its process, which removes it when it prints its own. */
static void print_if_orphaned(int directory, const char *name, int *patience_ms) {
  char text[4096];
  pid_t pid = (pid_t)strtol(name, NULL, 10);
  int process = pid > 0 ? watch_process(pid) : -1;
  bool ended = process == -1 ? pid > 0 : ends_within(process, *patience_ms);
  if (process != -1) {
    *patience_ms = ended ? *patience_ms : 0;
    close(process);
  }
  int fd = ended ? openat(directory, name, O_RDONLY | O_CLOEXEC) : -1;
  if (fd == -1)
    return;
  for (ssize_t count; (count = read(fd, text, sizeof text)) > 0;)
    gy_os_write_error(text, (size_t)count);
  close(fd);
}

/* The directory is renamed first, so that a process that lives on puts nothing more in it. */
static void remove_directory(const char *path, DIR *directory) {
  char last_path[PATH_MAX + 8];
  snprintf(last_path, sizeof last_path, "%s.ended", path);
  bool renamed = rename(path, last_path) == 0;
  rewinddir(directory);
  for (const struct dirent *entry; (entry = readdir(directory));)
    unlinkat(dirfd(directory), entry->d_name, 0);
  rmdir(renamed ? last_path : path);
}

/* It keeps none of the program's descriptors but standard error, and is out of Ctrl-C's reach. */
static void keep_summaries(const char *path, int program) {
  int patience_ms = STRAGGLER_MS;
  signal(SIGPIPE, SIG_IGN);
  dup2(program, STDIN_FILENO);
  close(STDOUT_FILENO);
  DIR *descriptors = opendir("/proc/self/fd");
  for (const struct dirent *entry; descriptors && (entry = readdir(descriptors));) {
    int fd = (int)strtol(entry->d_name, NULL, 10);
    if (fd > STDERR_FILENO && fd != dirfd(descriptors))
      close(fd);
  }
  if (descriptors)
    closedir(descriptors);
  ends_within(STDIN_FILENO, -1);
  DIR *directory = opendir(path);
  if (!directory)
    return;
  for (const struct dirent *entry; (entry = readdir(directory));)
    print_if_orphaned(dirfd(directory), entry->d_name, &patience_ms);
  remove_directory(path, directory);
  closedir(directory);
}

/* The keeper is a grandchild, so the program finds no child that it did not start. If there can be
 * none, there is still a summary after an orderly exit. */
void start_summary_keeper(void) {
  char path[PATH_MAX];
  const char *temporary = getenv("TMPDIR");
  snprintf(path, sizeof path, "%s/gyre-summary-XXXXXX",
           temporary && *temporary == '/' ? temporary : "/tmp");
  int program = watch_process(getpid());
  if (program == -1)
    return;
  bool made = mkdtemp(path) != NULL;
  pid_t child = made ? fork() : -1;
  if (child == 0) {
    setsid();
    pid_t keeper = fork();
    if (keeper == 0)
      keep_summaries(path, program);
    else if (keeper == -1)
      rmdir(path);
    _exit(0);
  }
  close(program);
  if (child != -1) {
    waitpid(child, NULL, 0);
    setenv("GYRE_SUMMARY_DIR", path, 1);
  } else if (made) {
    rmdir(path);
  }
}
