#include "core/memory.h"

#include <stdlib.h>
#include <string.h>
#include <uv.h>

static struct allocator {
  uv_malloc_func allocate;
  uv_realloc_func resize;
  uv_calloc_func allocate_zeroed;
  uv_free_func release;
} allocator = {malloc, realloc, calloc, free};

int uv_replace_allocator(uv_malloc_func malloc_func, uv_realloc_func realloc_func,
                         uv_calloc_func calloc_func, uv_free_func free_func) {
  if (!malloc_func || !realloc_func || !calloc_func || !free_func)
    return UV_EINVAL;
  allocator = (struct allocator){malloc_func, realloc_func, calloc_func, free_func};
  return 0;
}

/* Nothing asks for zero bytes, so NULL always means a shortage. */
void *gy_malloc(size_t size) {
  return allocator.allocate(size ? size : 1);
}

void *gy_calloc(size_t count, size_t size) {
  return allocator.allocate_zeroed(count ? count : 1, size);
}

void *gy_realloc(void *block, size_t size) {
  return allocator.resize(block, size ? size : 1);
}

void gy_free(void *block) {
  if (!block)
    return;
  int saved = errno;
  allocator.release(block);
  errno = saved;
}

char *gy_strndup(const char *text, size_t length) {
  char *copy = gy_malloc(length + 1);
  if (copy) {
    memcpy(copy, text, length);
    copy[length] = '\0';
  }
  return copy;
}

char *gy_strdup(const char *text) {
  return gy_strndup(text, strlen(text));
}

int gy_copy_out(const char *text, size_t length, char *buffer, size_t *size) {
  if (!buffer || !size || *size == 0)
    return UV_EINVAL;
  if (length >= *size) {
    *size = length + 1;
    return UV_ENOBUFS;
  }
  memcpy(buffer, text, length);
  buffer[length] = '\0';
  *size = length;
  return 0;
}
