/* Loading shared libraries. */
#ifndef GYRE_UV_DL_H
#define GYRE_UV_DL_H

#include "base.h"

GY_BEGIN_DECLS

typedef struct {
  void *handle;
  char *errmsg;
} uv_lib_t;

/* These return 0 or -1, and uv_dlerror says why. Call uv_dlclose after a failed open too. */
UV_EXTERN int uv_dlopen(const char *filename, uv_lib_t *lib);
UV_EXTERN int uv_dlsym(uv_lib_t *lib, const char *name, void **ptr);
UV_EXTERN const char *uv_dlerror(const uv_lib_t *lib);
UV_EXTERN void uv_dlclose(uv_lib_t *lib);

GY_END_DECLS

#endif
