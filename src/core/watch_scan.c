#include "core/watch_scan.h"

#include "core/memory.h"

#include <string.h>

enum {
  STEP_ENTRIES = 2048,
  /* A time with no fraction may be from a file system that rounds down, FAT by this much. */
  COARSEST_STAMP_S = 2,
};

static bool changed_since(const uv_stat_t *status, uv_timespec_t since) {
  uv_timespec_t stamp = status->st_ctim;
  if (stamp.tv_nsec == 0)
    return stamp.tv_sec > since.tv_sec - COARSEST_STAMP_S;
  return stamp.tv_sec != since.tv_sec ? stamp.tv_sec > since.tv_sec
                                      : stamp.tv_nsec >= since.tv_nsec;
}

static int look_at(const char *path, uv_stat_t *status) {
  uv_fs_t req;
  int error = uv_fs_lstat(NULL, &req, path, NULL);
  if (!error)
    *status = req.statbuf;
  uv_fs_req_cleanup(&req);
  return error;
}

static int look_at_entry(const char *directory, const char *name, uv_stat_t *status) {
  size_t length = strlen(directory);
  size_t name_size = strlen(name) + 1;
  char *path = gy_malloc(length + 1 + name_size);
  if (!path)
    return UV_ENOMEM;
  memcpy(path, directory, length + 1);
  path[length] = '/';
  memcpy(path + length + 1, name, name_size);
  int error = look_at(path, status);
  gy_free(path);
  return error;
}

static int begin_directory(struct gy_scan *scan, struct gy_scan_directory *directory) {
  if (directory->owed == GY_OWED_CHANGES || directory->owed == GY_OWED_ALL_IF_MOVED) {
    uv_stat_t status;
    int error = look_at(directory->path, &status);
    if (error)
      return error;
    directory->changed = changed_since(&status, scan->since);
    bool moved = directory->changed && directory->owed == GY_OWED_ALL_IF_MOVED;
    directory->owed = moved ? GY_OWED_ALL : GY_OWED_CHANGES;
  }
  if (directory->owed == GY_OWED_ALL)
    directory->owed_below = GY_OWED_ALL;
  else
    directory->owed_below = directory->changed ? GY_OWED_ALL_IF_MOVED : GY_OWED_CHANGES;

  uv_fs_t req;
  int error = uv_fs_opendir(NULL, &req, directory->path, NULL);
  if (!error)
    scan->open = req.ptr;
  uv_fs_req_cleanup(&req);
  return error;
}

static void close_directory(struct gy_scan *scan) {
  if (!scan->open)
    return;
  uv_fs_t req;
  uv_fs_closedir(NULL, &req, scan->open, NULL);
  uv_fs_req_cleanup(&req);
  scan->open = NULL;
}

static int take_entry(struct gy_scan *scan, const uv_dirent_t *entry) {
  const struct gy_scan_directory *directory = &scan->directories[scan->listed];
  bool is_directory = entry->type == UV_DIRENT_DIR;
  bool changed = false;
  if (entry->type == UV_DIRENT_UNKNOWN || (!is_directory && directory->owed == GY_OWED_CHANGES)) {
    uv_stat_t status;
    int error = look_at_entry(directory->path, entry->name, &status);
    if (error)
      return error == UV_ENOENT ? 0 : error;
    is_directory = (status.st_mode & S_IFMT) == S_IFDIR;
    changed = !is_directory && changed_since(&status, scan->since);
  }

  int events = 0;
  if (directory->owed == GY_OWED_ALL)
    events = UV_RENAME;
  else if (directory->owed == GY_OWED_CHANGES && changed)
    events = directory->owed_below == GY_OWED_CHANGES ? UV_CHANGE : UV_RENAME | UV_CHANGE;
  if (!events && !is_directory)
    return 0;

  char *name = gy_strdup(entry->name);
  if (!name)
    return UV_ENOMEM;
  scan->finds[scan->found++] = (struct gy_scan_find){name, scan->listed, events, is_directory};
  return 0;
}

/* Returns how many entries it read, 0 at the end, or an error. */
static int read_entries(struct gy_scan *scan) {
  uv_dirent_t entries[GY_SCAN_READ_ENTRIES];
  scan->open->dirents = entries;
  scan->open->nentries = GY_COUNT(entries);
  uv_fs_t req;
  int count = uv_fs_readdir(NULL, &req, scan->open, NULL);
  int error = 0;
  for (int i = 0; i < count && !error; i++)
    error = take_entry(scan, &entries[i]);
  uv_fs_req_cleanup(&req);
  scan->open->dirents = NULL;
  return error ? error : count;
}

void gy_scan_step(struct gy_scan *scan) {
  scan->entries = 0;
  while (scan->listed < scan->count && scan->entries < STEP_ENTRIES &&
         scan->found + GY_SCAN_READ_ENTRIES <= GY_SCAN_FINDS) {
    struct gy_scan_directory *directory = &scan->directories[scan->listed];
    int result = scan->open ? 0 : begin_directory(scan, directory);
    if (scan->open)
      result = read_entries(scan);
    if (result > 0) {
      scan->entries += (unsigned)result;
    } else {
      directory->status = result;
      close_directory(scan);
      scan->listed++;
    }
  }
}

void gy_scan_drop_finds(struct gy_scan *scan) {
  while (scan->found > 0)
    gy_free(scan->finds[--scan->found].name);
}

void gy_scan_empty(struct gy_scan *scan) {
  /* A fork in the middle of a step leaves the child nothing that it can trust enough to free. */
  if (scan->stepping) {
    scan->open = NULL;
    scan->found = 0;
    scan->stepping = false;
  }
  close_directory(scan);
  gy_scan_drop_finds(scan);
  while (scan->count > 0) {
    struct gy_scan_directory *directory = &scan->directories[--scan->count];
    if (directory->node)
      directory->node->claim = NULL;
    gy_free(directory->path);
  }
  scan->listed = 0;
}
