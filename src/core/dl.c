/* What a shared library's last call had to say. */
#include "core/dl.h"

#include "core/memory.h"

static char no_room_for_message[] = "failed, with no memory left to say why";

int gy_dl_set_message(uv_lib_t *lib, const char *message) {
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

const char *uv_dlerror(const uv_lib_t *lib) {
  return lib->errmsg ? lib->errmsg : "no error";
}
