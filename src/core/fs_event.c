/* uv_fs_event_t. */
#include "core/handle.h"
#include "core/memory.h"
#include "core/watcher.h"

#include <string.h>

static int close_fs_event(uv_handle_t *base) {
  uv_fs_event_t *handle = (uv_fs_event_t *)base;
  uv_fs_event_stop(handle);
  return handle->scans > 0 ? UV_EBUSY : 0;
}

int uv_fs_event_init(uv_loop_t *loop, uv_fs_event_t *handle) {
  static const struct gy_handle_kind kind = {.type = UV_FS_EVENT, .close = close_fs_event};
  gy_handle_init(loop, GY_HANDLE(handle), &kind);
  handle->path = NULL;
  handle->cb = NULL;
  handle->watch = NULL;
  handle->scans = 0;
  return 0;
}

static struct gy_watch *make_watch(struct gy_watcher *watcher, uv_fs_event_t *handle,
                                   const char *path) {
  size_t length = strlen(path);
  size_t name_end = length;
  while (name_end > 0 && path[name_end - 1] == '/')
    name_end--;
  size_t name_start = name_end;
  while (name_start > 0 && path[name_start - 1] != '/')
    name_start--;
  size_t name_length = name_end - name_start;

  struct gy_watch *watch = gy_malloc(sizeof *watch + length + 1 + name_length + 1);
  if (!watch)
    return NULL;
  *watch = (struct gy_watch){.watcher = watcher, .handle = handle, .holds = 1};
  memcpy(watch->path, path, length + 1);
  char *name = memcpy(watch->path + length + 1, path + name_start, name_length);
  name[name_length] = '\0';
  gy_node_init(&watch->root, name);
  watch->root.is_root = true;
  gy_list_init(&watch->loser_link);
  return watch;
}

static int make_recursive(struct gy_watch *watch) {
  switch (gy_os_watch_trees()) {
  case GY_TREES_BY_DIRECTORY: return gy_tree_make(watch);
  case GY_TREES_NATIVE: watch->scope = GY_WATCH_TREE; return 0;
  default: return UV_ENOTSUP;
  }
}

int uv_fs_event_start(uv_fs_event_t *handle, uv_fs_event_cb cb, const char *path,
                      unsigned int flags) {
  if (handle->watch || gy_closing(handle) || !path)
    return UV_EINVAL;
  struct gy_watcher *watcher = gy_watcher_get(handle->loop);
  struct gy_watch *watch = watcher ? make_watch(watcher, handle, path) : NULL;
  if (!watch)
    return UV_ENOMEM;
  int error = flags & UV_FS_EVENT_RECURSIVE ? make_recursive(watch) : 0;
  if (!error)
    error = gy_node_watch(watcher, &watch->root, gy_watch_root_path(watch), watch->scope);
  if (error) {
    gy_watch_release(watch);
    return error;
  }

  gy_list_append(&watcher->watches, &watch->link);
  handle->watch = watch;
  handle->path = watch->path;
  handle->cb = cb;
  GY_NOTE_HANDLE_ORIGIN(handle);
  gy_handle_start(GY_HANDLE(handle));
  if (watch->tree)
    gy_tree_start(watch);
  return 0;
}

int uv_fs_event_stop(uv_fs_event_t *handle) {
  if (!handle->watch)
    return 0;
  gy_watch_stop(handle->watch);
  handle->watch = NULL;
  handle->path = NULL;
  gy_handle_stop(GY_HANDLE(handle));
  return 0;
}

int uv_fs_event_getpath(uv_fs_event_t *handle, char *buffer, size_t *size) {
  return gy_copy_out_watched(handle->path, buffer, size);
}

int gy_copy_out_watched(const char *path, char *buffer, size_t *size) {
  if (path)
    return gy_copy_out(path, strlen(path), buffer, size);
  if (size)
    *size = 0;
  return UV_EINVAL;
}
