#include "unix/snapshot.h"

#include "core/memory.h"
#include "core/os_fs.h"
#include "unix/dialect.h"

#include <stdlib.h>
#include <string.h>

int gy_looks_take(int dir, const char *path, bool follow, struct gy_looks *looks) {
  struct stat status;
  *looks = (struct gy_looks){0};
  if (fstatat(dir, path, &status, follow ? 0 : AT_SYMLINK_NOFOLLOW) != 0)
    return -errno;
  *looks = (struct gy_looks){.device = status.st_dev,
                             .inode = status.st_ino,
                             .mode = status.st_mode,
                             .user = status.st_uid,
                             .group = status.st_gid,
                             .size = status.st_size,
                             .modified = status.GY_STAT_TIME(m),
                             .changed = status.GY_STAT_TIME(c)};
  return 0;
}

bool gy_looks_same_file(const struct gy_looks *a, const struct gy_looks *b) {
  return a->device == b->device && a->inode == b->inode && !((a->mode ^ b->mode) & S_IFMT);
}

static bool same_time(struct timespec a, struct timespec b) {
  return a.tv_sec == b.tv_sec && a.tv_nsec == b.tv_nsec;
}

bool gy_looks_same_contents(const struct gy_looks *a, const struct gy_looks *b) {
  return a->size == b->size && same_time(a->modified, b->modified);
}

bool gy_looks_equal(const struct gy_looks *a, const struct gy_looks *b) {
  if (!gy_looks_same_file(a, b) || a->mode != b->mode || a->user != b->user || a->group != b->group)
    return false;
  return S_ISDIR(a->mode) || (gy_looks_same_contents(a, b) && same_time(a->changed, b->changed));
}

static int add_entry(struct gy_listing *listing, int dir, const char *name) {
  struct gy_looks looks;
  /* Any other failure leaves an entry of which only the name is known. */
  if (gy_looks_take(dir, name, false, &looks) == UV_ENOENT)
    return 0;
  size_t count = listing->count;
  if ((count & (count - 1)) == 0) {
    void *grown = gy_realloc(listing->entries, (count ? 2 * count : 1) * sizeof(void *));
    if (!grown)
      return UV_ENOMEM;
    listing->entries = grown;
  }
  size_t size = strlen(name) + 1;
  struct gy_entry *entry = gy_malloc(sizeof *entry + size);
  if (!entry)
    return UV_ENOMEM;
  *entry = (struct gy_entry){.looks = looks, .name = memcpy(entry + 1, name, size)};
  listing->entries[listing->count++] = entry;
  return 0;
}

static int compare_names(const void *a, const void *b) {
  return strcmp((*(struct gy_entry *const *)a)->name, (*(struct gy_entry *const *)b)->name);
}

int gy_listing_take(const char *path, struct gy_listing *listing) {
  void *stream;
  uv_dirent_t found;
  *listing = (struct gy_listing){0};
  int error = gy_os_dir_open(path, &stream);
  if (error)
    return error;
  while (!error && (error = gy_os_dir_next(stream, &found)) == 0)
    if (strcmp(found.name, ".") != 0 && strcmp(found.name, "..") != 0)
      error = add_entry(listing, dirfd((DIR *)stream), found.name);
  gy_os_dir_close(stream);
  if (error != UV_EOF) {
    gy_listing_free(listing);
    return error;
  }
  if (listing->count > 1)
    qsort(listing->entries, listing->count, sizeof(void *), compare_names);
  return 0;
}

void gy_listing_free(struct gy_listing *listing) {
  for (size_t i = 0; i < listing->count; i++)
    gy_free(listing->entries[i]);
  gy_free(listing->entries);
  *listing = (struct gy_listing){0};
}
