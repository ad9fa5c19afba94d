/* With no exit descriptors, every child is followed by SIGCHLD. */
#include "unix/exit_descriptor.h"

#include <uv.h>

int gy_exit_descriptor_open(pid_t pid) {
  (void)pid;
  return UV_ENOSYS;
}

int gy_exit_descriptor_status(int fd, int *status) {
  (void)fd, (void)status;
  return UV_ENOSYS;
}

bool gy_exit_descriptor_is_inherited(void) {
  return false;
}
