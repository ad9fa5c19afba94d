#include "other_libuv.h"

const char *uv_version_string(void) {
  return "other";
}

const char *uv_err_name(int error) {
  return error ? "EAI_BADHINTS" : "";
}

int uv_run(void *loop, int mode) {
  return loop && mode;
}
