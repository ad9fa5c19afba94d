/* Files, for the Unix folders. */
#ifndef GY_UNIX_FS_H
#define GY_UNIX_FS_H

#include "core/os_fs.h"

/* The directory that the request's path starts from. */
static inline int gy_fs_directory(const uv_fs_t *req) {
  return req->traits & GY_FS_FILE ? req->file : AT_FDCWD;
}

/* Copies until `length` bytes, the end of `in` or an error, and adds what it copied to `count`.
 * It writes at out's position, and a negative offset reads at in's. */
int gy_fs_transfer(int out, int in, int64_t offset, uint64_t length, uint64_t *count);
int gy_fs_copy(const char *from, const char *to, int flags);
/* Where there is no time of birth, the time of the last change stands in. */
void gy_fs_convert_stat(const struct stat *from, uv_stat_t *to);
int gy_fs_posix_stat_at(int dir, const char *path, int flags, uv_stat_t *stat);

/* From a struct statvfs or a struct statfs. */
#define GY_FS_CONVERT_STATFS(facts, type)              \
  ((uv_statfs_t){.f_type = (type),                     \
                 .f_bsize = (uint64_t)(facts).f_bsize, \
                 .f_blocks = (facts).f_blocks,         \
                 .f_bfree = (facts).f_bfree,           \
                 .f_bavail = (facts).f_bavail,         \
                 .f_files = (facts).f_files,           \
                 .f_ffree = (facts).f_ffree,           \
                 .f_frsize = (uint64_t)(facts).f_frsize})

/* The rest is what a system may do better than POSIX can. With gy_os_fs_fstat, gy_os_fs_try and
 * gy_os_fs_study, it comes from the system's own folder or from the *_portable.c files. */

/* `flags` is 0 or AT_SYMLINK_NOFOLLOW. */
int gy_fs_stat_at(int dir, const char *path, int flags, uv_stat_t *stat);
int gy_fs_statfs(const char *path, uv_statfs_t *statfs);
/* As openat and gy_fs_stat_at, but UV_EXDEV for a path that leaves `dir`. UV_ENOTSUP if the system
 * can't promise that. */
int gy_fs_open_beneath(int dir, const char *path, int flags, mode_t mode);
int gy_fs_stat_beneath(int dir, const char *path, int flags, uv_stat_t *stat);
/* Makes `out` share the blocks of `in`. */
int gy_fs_clone(int out, int in);
/* As much of gy_fs_transfer as the kernel will do by itself, which it puts in `count`. Returns 0 if
 * that was all of it, UV_ENOTSUP if the rest has to be read and written, or another error. */
int gy_fs_transfer_in_kernel(int out, int in, int64_t offset, uint64_t length, uint64_t *count);

#endif
