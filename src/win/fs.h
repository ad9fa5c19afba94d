/* Files, between the files of the Windows side. */
#ifndef GY_WIN_FS_H
#define GY_WIN_FS_H

#include "core/os_fs.h"
#include "win/path.h"

/* Fails as if the system had, so that uv_fs_get_system_error agrees. */
static inline int gy_fail_with(DWORD error) {
  SetLastError(error);
  return gy_last_error();
}

/* fs_file.c */

/* The request's path, which may start from its directory. For gy_free. */
int gy_request_path(const uv_fs_t *req, WCHAR **path);
/* Opens a file or a directory that exists, and keeps nobody else from it. */
int gy_open_existing(const WCHAR *path, DWORD access, bool follow, HANDLE *file);
/* The handle behind a descriptor, or UV_EBADF. */
int gy_handle_of(uv_file file, HANDLE *handle);
int gy_set_length(HANDLE file, int64_t length);
/* Opens by the UV_FS_O_* flags, and returns a descriptor. */
int gy_open_path(const WCHAR *path, int flags, unsigned mode, bool follow);

/* fs_directory.c */

uv_dirent_type_t gy_entry_type(const WIN32_FIND_DATAW *found);

/* fs_stat.c */

int gy_stat_path(const WCHAR *path, bool follow, uv_stat_t *stat);
int gy_statfs_path(const WCHAR *path, uv_statfs_t *facts);

/* fs_link.c */

/* The target of a symbolic link or a junction, opened without following. Else UV_EINVAL. */
int gy_read_link(HANDLE link, char **target);
bool gy_is_link(HANDLE file);
int gy_make_link(const char *target, const char *path, int flags);

#endif
