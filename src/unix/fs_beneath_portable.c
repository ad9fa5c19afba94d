/* POSIX can't confine a look-up, and a walk of our own would race with renames. */
#include "unix/fs.h"

int gy_fs_open_beneath(int dir, const char *path, int flags, mode_t mode) {
  (void)dir, (void)path, (void)flags, (void)mode;
  return UV_ENOTSUP;
}

int gy_fs_stat_beneath(int dir, const char *path, int flags, uv_stat_t *stat) {
  (void)dir, (void)path, (void)flags, (void)stat;
  return UV_ENOTSUP;
}
