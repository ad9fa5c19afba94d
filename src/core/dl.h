/* What each system's loading of shared libraries shares. */
#ifndef GY_CORE_DL_H
#define GY_CORE_DL_H

#include <uv.h>

/* Keeps a copy for uv_dlerror and returns -1. With NULL, drops the last one and returns 0. */
int gy_dl_set_message(uv_lib_t *lib, const char *message);

#endif
