/* Children that are shell scripts. */
#include "support/child.h"

#include <errno.h>
#include <sys/wait.h>

struct child *shell(const char *script) {
  struct child *child = new_child("/bin/sh", "-c", script);
  child->args[0] = "sh";
  return child;
}

void await_zombie(const struct child *child) {
  siginfo_t info;
  while (waitid(P_PID, (id_t)child->process.pid, &info, WEXITED | WNOWAIT))
    assert_int_equal(errno, EINTR);
}
