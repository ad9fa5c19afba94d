/* What stat said of a file, or of a directory's entries, kept to compare with what it says next. */
#ifndef GY_UNIX_SNAPSHOT_H
#define GY_UNIX_SNAPSHOT_H

#include <stdbool.h>
#include <uv.h>

/* All zero for a file that is not there. */
struct gy_looks {
  dev_t device;
  ino_t inode;
  mode_t mode;
  uid_t user;
  gid_t group;
  off_t size;
  struct timespec modified;
  struct timespec changed;
};

int gy_looks_take(int dir, const char *path, bool follow, struct gy_looks *looks);
bool gy_looks_same_file(const struct gy_looks *a, const struct gy_looks *b);
bool gy_looks_same_contents(const struct gy_looks *a, const struct gy_looks *b);
/* A directory's contents don't count, as its entries speak for themselves. */
bool gy_looks_equal(const struct gy_looks *a, const struct gy_looks *b);

struct gy_entry {
  struct gy_looks looks;
  struct gy_path_watch *watch;
  struct gy_sensor *sensor;
  char *name;
};

/* Sorted by name. Each entry is one block, with its name. */
struct gy_listing {
  struct gy_entry **entries;
  size_t count;
};

/* It is empty after a failure. */
int gy_listing_take(const char *path, struct gy_listing *listing);
void gy_listing_free(struct gy_listing *listing);

#endif
