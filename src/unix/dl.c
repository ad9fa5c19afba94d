/* Loading shared libraries. */
#include "core/memory.h"

#include <dlfcn.h>
#include <uv.h>

static char no_room_for_message[] = "failed, with no memory left to say why";

/* Returns what the failed or successful call should. */
static int set_message(uv_lib_t *lib, const char *message) {
  if (lib->errmsg != no_room_for_message)
    gy_free(lib->errmsg);
  lib->errmsg = NULL;
  if (!message)
    return 0;
  lib->errmsg = gy_strdup(message);
  if (!lib->errmsg)
    lib->errmsg = no_room_for_message;
  return -1;
}

int uv_dlopen(const char *filename, uv_lib_t *lib) {
  lib->errmsg = NULL;
  lib->handle = dlopen(filename, RTLD_LAZY);
  return lib->handle ? 0 : set_message(lib, dlerror());
}

int uv_dlsym(uv_lib_t *lib, const char *name, void **ptr) {
  /* A symbol's value may be NULL, so only a new message tells of failure. */
  dlerror();
  *ptr = dlsym(lib->handle, name);
  const char *message = dlerror();
  return message ? set_message(lib, message) : 0;
}

const char *uv_dlerror(const uv_lib_t *lib) {
  return lib->errmsg ? lib->errmsg : "no error";
}

void uv_dlclose(uv_lib_t *lib) {
  set_message(lib, NULL);
  if (lib->handle)
    dlclose(lib->handle);
  lib->handle = NULL;
}
