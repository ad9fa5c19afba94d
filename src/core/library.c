/* The library as a whole: its versions, and its end. */
#include "core/os_system.h"
#include "core/pool.h"

#include <gyre.h>

#define DOTTED_(major, minor, patch) #major "." #minor "." #patch
#define DOTTED(major, minor, patch) DOTTED_(major, minor, patch)

unsigned int uv_version(void) {
  return UV_VERSION_HEX;
}

const char *uv_version_string(void) {
  return DOTTED(UV_VERSION_MAJOR, UV_VERSION_MINOR, UV_VERSION_PATCH);
}

unsigned int gyre_version(void) {
  return GYRE_VERSION_MAJOR << 16 | GYRE_VERSION_MINOR << 8 | GYRE_VERSION_PATCH;
}

const char *gyre_version_string(void) {
  return DOTTED(GYRE_VERSION_MAJOR, GYRE_VERSION_MINOR, GYRE_VERSION_PATCH);
}

void uv_library_shutdown(void) {
  gy_pool_shutdown();
  gy_os_forget_args();
}
