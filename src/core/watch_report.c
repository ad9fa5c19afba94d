/* The callbacks that a loop's watches are owed, packed in blocks in the order they arose. */
#include "core/handle.h"
#include "core/memory.h"
#include "core/watcher.h"

#include <string.h>

enum { BLOCK_BYTES = 960 };

struct report {
  struct gy_watch *watch;
  size_t size; /* with the path and padding */
  int events;
  int status;
  /* The path follows. */
};

struct block {
  struct gy_link link;
  size_t capacity;
  size_t used;
  size_t delivered;
  size_t holds; /* the queue's, and one for each callback that is reading a path in it */
  /* The reports follow. */
};

size_t gy_node_path_length(const struct gy_node *node, const char *name) {
  size_t length = strlen(name ? name : node->name);
  for (node = name ? node : node->parent; node && node->parent; node = node->parent)
    length += strlen(node->name) + 1;
  return length;
}

void gy_node_write_path(const struct gy_node *node, const char *name, char *path, size_t length) {
  if (!name) {
    name = node->name;
    node = node->parent;
  }
  path[length] = '\0';
  for (; node && node->parent; name = node->name, node = node->parent) {
    size_t part = strlen(name);
    length -= part;
    memcpy(path + length, name, part);
    path[--length] = '/';
  }
  memcpy(path, name, length);
}

static struct report *report_at(struct block *block, size_t offset) {
  return (void *)((char *)(block + 1) + offset);
}

static struct block *new_block(struct gy_watcher *watcher, size_t size) {
  size_t capacity = GY_MAX(size, (size_t)BLOCK_BYTES);
  struct block *block = capacity == BLOCK_BYTES ? watcher->spare_block : NULL;
  if (block)
    watcher->spare_block = NULL;
  else
    block = gy_malloc(sizeof *block + capacity);
  if (block)
    *block = (struct block){.capacity = capacity, .holds = 1};
  return block;
}

static void release_block(struct gy_watcher *watcher, struct block *block) {
  if (--block->holds > 0)
    return;
  if (watcher->spare_block)
    gy_free(block);
  else
    watcher->spare_block = block;
}

static struct report *reserve(struct gy_watcher *watcher, size_t size) {
  struct block *block = GY_CONTAINER(watcher->reports.prev, struct block, link);
  if (gy_list_empty(&watcher->reports) || block->capacity - block->used < size) {
    block = new_block(watcher, size);
    if (!block)
      return NULL;
    gy_list_append(&watcher->reports, &block->link);
  }
  block->used += size;
  return report_at(block, block->used - size);
}

void gy_report(struct gy_watch *watch, const struct gy_node *node, const char *name, int events,
               int status) {
  size_t length = gy_node_path_length(node, name);
  size_t size = sizeof(struct report) + (length / sizeof(void *) + 1) * sizeof(void *);
  struct report *report = reserve(watch->watcher, size);
  if (!report) {
    watch->lost_error = status ? status : watch->lost_error;
    gy_report_loss(watch);
    return;
  }
  *report = (struct report){watch, size, events, status};
  gy_node_write_path(node, name, (char *)(report + 1), length);
  watch->holds++;
}

void gy_report_loss(struct gy_watch *watch) {
  gy_list_move(&watch->watcher->losers, &watch->loser_link);
}

static GY_ALWAYS_INLINE void call(struct gy_watch *watch, const char *path, int events,
                                  int status) {
  uv_fs_event_t *handle = watch->handle;
  GY_CALL(handle->loop, "fs_event", handle->cb, handle, path, events, status);
}

static void deliver_one(struct gy_watcher *watcher) {
  struct block *block = GY_CONTAINER(watcher->reports.next, struct block, link);
  struct report *report = report_at(block, block->delivered);
  block->delivered += report->size;
  if (block->delivered == block->used)
    gy_list_pop(&watcher->reports); /* the queue's hold passes to this call */
  else
    block->holds++;
  if (!report->watch->stopped)
    call(report->watch, (const char *)(report + 1), report->events, report->status);
  gy_watch_release(report->watch);
  release_block(watcher, block);
}

void gy_reports_deliver(struct gy_watcher *watcher) {
  while (!gy_list_empty(&watcher->reports))
    deliver_one(watcher);
  for (struct gy_link *link; (link = gy_list_pop(&watcher->losers));) {
    struct gy_watch *watch = GY_CONTAINER(link, struct gy_watch, loser_link);
    int status = watch->lost_error;
    watch->lost_error = 0;
    call(watch, NULL, UV_RENAME | UV_CHANGE, status);
  }
}
