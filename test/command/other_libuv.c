#include "other_libuv.h"

#include <stddef.h>
#include <sys/epoll.h>

const char *uv_version_string(void) {
  return "other";
}

const char *uv_err_name(int error) {
  return error ? "EAI_BADHINTS" : "";
}

int uv_run(void *loop, int mode) {
  struct epoll_event event;
  return loop && epoll_pwait(mode, &event, 1, 0, NULL);
}
