#include "child.h"

#include <errno.h>
#include <sys/wait.h>
#include <unistd.h>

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

void write_file(const char *path, const char *text, mode_t mode) {
  int fd = open(path, O_WRONLY | O_CREAT | O_EXCL, mode);
  assert_int_equal(write(fd, text, strlen(text)), strlen(text));
  assert_return_code(close(fd), errno);
}
