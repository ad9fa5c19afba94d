#include "core/backend.h"

#include "core/basics.h"
#include "core/os_thread.h"

#include <ctype.h>

/* The build defines GY_BACKENDS as X(name) for each backend, the default first. */
#define X(name) extern const struct gy_backend gy_##name##_backend;
GY_BACKENDS
#undef X
#define X(name) &gy_##name##_backend,
static const struct gy_backend *const backends[] = {GY_BACKENDS};

static bool is_named(const struct gy_backend *backend, const char *text) {
  const char *name = backend->name;
  for (; *name && *name == tolower((unsigned char)*text); name++)
    text++;
  return !*name && !*text;
}

const struct gy_backend *gy_backend_choose(void) {
  const char *wanted = gy_os_setting("GYRE_BACKEND");
  for (size_t i = 0; i < GY_COUNT(backends); i++)
    if (!wanted || is_named(backends[i], wanted))
      return backends[i];
  /* Hosts abort when they can't make a loop, and an error code alone would not name the cause. */
  (void)fprintf(stderr, "gyre: GYRE_BACKEND is \"%s\", but this library has only:", wanted);
  for (size_t i = 0; i < GY_COUNT(backends); i++)
    (void)fprintf(stderr, " %s", backends[i]->name);
  (void)fputc('\n', stderr);
  return NULL;
}
