/* Running out of descriptors, and forking. */
#include "support/shortage.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static struct rlimit usual_limit;

void exhaust_descriptors(int spare) {
  int limit = 0;
  while (fcntl(limit, F_GETFD) != -1 || spare-- > 0)
    limit++;
  assert_return_code(getrlimit(RLIMIT_NOFILE, &usual_limit), errno);
  struct rlimit lowered = {(rlim_t)limit, usual_limit.rlim_max};
  assert_return_code(setrlimit(RLIMIT_NOFILE, &lowered), errno);
}

void restore_descriptors(void) {
  assert_return_code(setrlimit(RLIMIT_NOFILE, &usual_limit), errno);
}

void await_success(uv_pid_t child) {
  int status = -1;
  while (waitpid(child, &status, 0) == -1)
    assert_int_equal(errno, EINTR);
  assert_int_equal(status, 0);
}

void assert_in_fork(uv_loop_t *loop, void (*body)(uv_loop_t *loop)) {
  (void)fflush(NULL);
  pid_t child = fork();
  assert_return_code(child, errno);
  if (child == 0) {
    set_watchdog(20);
    body(loop);
    _exit(EXIT_SUCCESS);
  }
  await_success(child);
}
