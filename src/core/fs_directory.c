/* Directory listings. A request keeps all of its names in one block. */
#include "core/basics.h"
#include "core/memory.h"
#include "core/os_fs.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Kept free before an entry is taken from the system, so that a shortage doesn't lose it. */
#define ENTRY_ROOM 1026

/* Records, one after another: the type in a byte, then the terminated name. */
struct listing {
  char *records;
  size_t used;
  size_t capacity;
  size_t count;
};

/* A sorted listing ends with one of these for each record. */
struct index_entry {
  uint64_t prefix; /* the name's first bytes, ordered as strcmp orders them */
  const char *record;
};

static bool reserve(struct listing *listing, size_t size) {
  if (listing->capacity - listing->used >= size)
    return true;
  if (listing->used > SIZE_MAX / 4)
    return false;
  size_t capacity = GY_MAX(listing->used, ENTRY_ROOM) + listing->used + size;
  char *records = gy_realloc(listing->records, capacity);
  if (!records)
    return false;
  listing->records = records;
  listing->capacity = capacity;
  return true;
}

static bool is_dots(const char *name) {
  return name[0] == '.' && (name[1] == '\0' || (name[1] == '.' && name[2] == '\0'));
}

/* Returns 0 once it has `most` entries, UV_EOF if there were fewer, or an error. */
static int collect(struct listing *listing, void *stream, size_t most) {
  while (listing->count < most) {
    if (!reserve(listing, ENTRY_ROOM))
      return UV_ENOMEM;
    uv_dirent_t entry;
    int error = gy_os_dir_next(stream, &entry);
    if (error)
      return error;
    if (is_dots(entry.name))
      continue;
    size_t size = strlen(entry.name) + 1;
    if (!reserve(listing, 1 + size))
      return UV_ENOMEM;
    listing->records[listing->used] = (char)entry.type;
    memcpy(listing->records + listing->used + 1, entry.name, size);
    listing->used += 1 + size;
    listing->count++;
  }
  return 0;
}

static uv_dirent_t entry_of(const char *record) {
  return (uv_dirent_t){.name = record + 1, .type = (uv_dirent_type_t)record[0]};
}

static const char *next_record(const char *record) {
  return record + strlen(record + 1) + 2;
}

static uint64_t prefix_of(const char *name) {
  uint64_t prefix = 0;
  for (int shift = 56; shift >= 0 && *name; shift -= 8)
    prefix |= (uint64_t)(unsigned char)*name++ << shift;
  return prefix;
}

static int by_name(const void *left, const void *right) {
  const struct index_entry *a = left;
  const struct index_entry *b = right;
  if (a->prefix != b->prefix)
    return a->prefix < b->prefix ? -1 : 1;
  return strcmp(a->record + 1, b->record + 1);
}

/* Returns the index, or NULL in a shortage. */
static struct index_entry *sort(struct listing *listing) {
  size_t padding = sizeof(struct index_entry) - (listing->used % sizeof(struct index_entry));
  if (!reserve(listing, padding + (listing->count * sizeof(struct index_entry))))
    return NULL;
  struct index_entry *index = (void *)(listing->records + listing->used + padding);
  const char *record = listing->records;
  for (size_t i = 0; i < listing->count; i++, record = next_record(record))
    index[i] = (struct index_entry){prefix_of(record + 1), record};
  qsort(index, listing->count, sizeof(*index), by_name);
  return index;
}

ssize_t gy_fs_scandir(uv_fs_t *req) {
  void *stream;
  int error = gy_os_dir_open(req->path, &stream);
  if (error)
    return error;
  struct listing listing = {0};
  error = collect(&listing, stream, GY_MIN(INT_MAX, SIZE_MAX / 4 / sizeof(struct index_entry)));
  gy_os_dir_close(stream);
  if (error == 0)
    error = UV_EOVERFLOW;
  if (error == UV_EOF && listing.count > 0) {
    req->ptr = sort(&listing);
    if (req->ptr) {
      req->answer = listing.records;
      req->cursor = 0;
      return (ssize_t)listing.count;
    }
    error = UV_ENOMEM;
  }
  gy_free(listing.records);
  return error == UV_EOF ? 0 : error;
}

int uv_fs_scandir_next(uv_fs_t *req, uv_dirent_t *ent) {
  if (req->result < 0)
    return (int)req->result;
  if (!req->ptr)
    return UV_EOF;
  if (req->fs_type != UV_FS_SCANDIR || !ent)
    return UV_EINVAL;
  if (req->cursor == (size_t)req->result) {
    gy_free(req->answer);
    gy_fs_answer(req, NULL);
    return UV_EOF;
  }
  const struct index_entry *index = req->ptr;
  *ent = entry_of(index[req->cursor++].record);
  return 0;
}

int gy_fs_opendir(uv_fs_t *req) {
  uv_dir_t *dir = gy_calloc(1, sizeof(*dir));
  if (!dir)
    return UV_ENOMEM;
  int error = gy_os_dir_open(req->path, &dir->dir);
  if (error)
    gy_free(dir);
  else
    req->ptr = dir;
  return error;
}

/* Entries read before an error are delivered; the next request meets the error again. */
ssize_t gy_fs_readdir(uv_fs_t *req) {
  uv_dir_t *dir = req->ptr;
  struct listing listing = {0};
  int error = collect(&listing, dir->dir, GY_MIN(dir->nentries, INT_MAX));
  if (listing.count == 0) {
    gy_free(listing.records);
    return error == UV_EOF ? 0 : error;
  }
  req->answer = listing.records;
  const char *record = listing.records;
  for (size_t i = 0; i < listing.count; i++, record = next_record(record))
    dir->dirents[i] = entry_of(record);
  return (ssize_t)listing.count;
}

int gy_fs_closedir(uv_fs_t *req) {
  uv_dir_t *dir = req->ptr;
  gy_os_dir_close(dir->dir);
  gy_free(dir);
  req->ptr = NULL;
  return 0;
}
