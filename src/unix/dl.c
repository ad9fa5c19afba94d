/* Loading shared libraries. */
#include "core/dl.h"

#include <dlfcn.h>

int uv_dlopen(const char *filename, uv_lib_t *lib) {
  lib->errmsg = NULL;
  lib->handle = dlopen(filename, RTLD_LAZY);
  return lib->handle ? 0 : gy_dl_set_message(lib, dlerror());
}

int uv_dlsym(uv_lib_t *lib, const char *name, void **ptr) {
  /* A symbol's value may be NULL, so only a new message tells of failure. */
  dlerror();
  *ptr = dlsym(lib->handle, name);
  const char *message = dlerror();
  return message ? gy_dl_set_message(lib, message) : 0;
}

void uv_dlclose(uv_lib_t *lib) {
  gy_dl_set_message(lib, NULL);
  if (lib->handle)
    dlclose(lib->handle);
  lib->handle = NULL;
}
