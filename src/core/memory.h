/* Allocation, through the functions that uv_replace_allocator may have set. */
#ifndef GY_CORE_MEMORY_H
#define GY_CORE_MEMORY_H

#include <stddef.h>

void *gy_malloc(size_t size);
void *gy_calloc(size_t count, size_t size);
/* On failure the old block stays valid. */
void *gy_realloc(void *block, size_t size);
/* Takes NULL, and keeps errno. */
void gy_free(void *block);

/* A terminated copy of `length` bytes, and of a whole string. */
char *gy_strndup(const char *text, size_t length);
char *gy_strdup(const char *text);

/* Answers a call that takes `buffer` and `size`: the terminated text and its length, or
 * UV_ENOBUFS and the room needed. UV_EINVAL if there is no buffer. */
int gy_copy_out(const char *text, size_t length, char *buffer, size_t *size);

#endif
