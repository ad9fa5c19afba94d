/* The fixture's dealings with a POSIX system. */
#include "support.h"
#include "support/system.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; /* NOLINT(readability-redundant-declaration): only glibc declares it */

static char program[PATH_MAX];
static char scratch[PATH_MAX];

void set_environment(const char *name, const char *value) {
  assert_return_code(value ? setenv(name, value, 1) : unsetenv(name), errno);
}

int count_descriptors(void) {
  int count = 0;
  for (int fd = 0; fd < 256; fd++)
    count += fcntl(fd, F_GETFD) != -1;
  return count;
}

static void say(const char *text) {
  if (write(STDERR_FILENO, text, strlen(text)) < 0)
    _exit(EXIT_FAILURE);
}

static void report_hang(UNUSED int number) {
  say("[  FAILED  ] ");
  say(running_test);
  say(" hung\n");
  _exit(EXIT_FAILURE);
}

void set_watchdog(unsigned timeout_s) {
  struct sigaction action = {.sa_handler = report_hang};
  assert_return_code(sigaction(SIGALRM, &action, NULL), errno);
  alarm(timeout_s);
}

void locate_program(const char *argv0) {
  assert_non_null(realpath(argv0, program));
}

int run_program(const char *first, const char *second) {
  /* In a cross build, meson names the emulator in this variable. */
  const char *arguments[] = {"sh",   "-c", "exec $MESON_EXE_WRAPPER \"$@\"", "sh", program, first,
                             second, NULL};
  pid_t child;
  int status;
  assert_int_equal(posix_spawn(&child, "/bin/sh", NULL, NULL, (char **)arguments, environ), 0);
  /* The child has a watchdog of its own, which should speak first. */
  unsigned left_s = alarm(0);
  alarm(2 * left_s);
  while (waitpid(child, &status, 0) < 0)
    assert_int_equal(errno, EINTR);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void enter_scratch_directory(void) {
  const char *parent = getenv("TMPDIR");
  (void)snprintf(scratch, sizeof scratch, "%s/gyre-test-XXXXXX", parent ? parent : "/tmp");
  assert_non_null(mkdtemp(scratch));
  assert_return_code(chdir(scratch), errno);
}

static int remove_entry(const char *path, UNUSED const struct stat *facts, UNUSED int type,
                        UNUSED struct FTW *place) {
  return remove(path);
}

void remove_scratch_directory(void) {
  assert_return_code(chdir("/"), errno);
  assert_return_code(nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS), errno);
}
