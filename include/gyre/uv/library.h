/* The library as a whole. */
#ifndef GYRE_UV_LIBRARY_H
#define GYRE_UV_LIBRARY_H

#include "base.h"

GY_BEGIN_DECLS

typedef void *(*uv_malloc_func)(size_t size);
typedef void *(*uv_realloc_func)(void *ptr, size_t size);
typedef void *(*uv_calloc_func)(size_t count, size_t size);
typedef void (*uv_free_func)(void *ptr);

/* The level of libuv's API that this library implements. */
UV_EXTERN unsigned int uv_version(void);
UV_EXTERN const char *uv_version_string(void);

/* Call it first, or while nothing is allocated. The functions must be thread-safe. */
UV_EXTERN int uv_replace_allocator(uv_malloc_func malloc_func, uv_realloc_func realloc_func,
                                   uv_calloc_func calloc_func, uv_free_func free_func);
/* Stops the pool and frees global state. At exit the pool stops by itself. */
UV_EXTERN void uv_library_shutdown(void);

GY_END_DECLS

#endif
