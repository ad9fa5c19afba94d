/* The file calls of a system that offers nothing beyond POSIX. */
#include "unix/fs.h"

#include <sys/statvfs.h>

int gy_fs_stat_at(int dir, const char *path, int flags, uv_stat_t *stat) {
  return gy_fs_posix_stat_at(dir, path, flags, stat);
}

int gy_os_fs_fstat(uv_file file, uv_stat_t *stat) {
  struct stat facts;
  if (fstat(file, &facts) != 0)
    return -errno;
  gy_fs_convert_stat(&facts, stat);
  return 0;
}

int gy_fs_statfs(const char *path, uv_statfs_t *statfs) {
  struct statvfs facts;
  if (statvfs(path, &facts) != 0)
    return -errno;
  *statfs = GY_FS_CONVERT_STATFS(facts, 0);
  return 0;
}

int gy_fs_clone(int out, int in) {
  (void)out, (void)in;
  return UV_ENOTSUP;
}

int gy_fs_transfer_in_kernel(int out, int in, int64_t offset, uint64_t length, uint64_t *count) {
  (void)out, (void)in, (void)offset, (void)length;
  *count = 0;
  return UV_ENOTSUP;
}

bool gy_os_fs_try(uv_fs_t *req) {
  (void)req;
  return false;
}

void gy_os_fs_study(const uv_fs_t *req) {
  (void)req;
}
