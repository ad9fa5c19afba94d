/* Arrays of buffers. */
#ifndef GY_CORE_BUFS_H
#define GY_CORE_BUFS_H

#include "core/basics.h"
#include "core/memory.h"

#include <uv.h>

static inline size_t gy_bufs_size(const uv_buf_t *bufs, size_t count) {
  size_t size = 0;
  for (size_t i = 0; i < count; i++)
    size += bufs[i].len;
  return size;
}

static inline int gy_bufs_copy(struct gy_bufs *copy, const uv_buf_t *bufs, unsigned count) {
  copy->all = count <= GY_COUNT(copy->few) ? copy->few : gy_calloc(count, sizeof *bufs);
  if (!copy->all)
    return UV_ENOMEM;
  for (unsigned i = 0; i < count; i++)
    copy->all[i] = bufs[i];
  copy->count = count;
  copy->first = 0;
  return 0;
}

static inline void gy_bufs_free(struct gy_bufs *copy) {
  if (copy->all != copy->few)
    gy_free(copy->all);
}

/* Drops up to `size` bytes from the front, and returns how many of them it did not have. */
static inline size_t gy_bufs_consume(struct gy_bufs *copy, size_t size) {
  for (; copy->first < copy->count; copy->first++) {
    uv_buf_t *buf = &copy->all[copy->first];
    if (size < buf->len) {
      buf->base += size;
      buf->len -= (gy_buf_len_t)size;
      return 0;
    }
    size -= buf->len;
  }
  return size;
}

#endif
