/* What file requests need of the system. Errors are UV_E* codes, and all but gy_os_fs_try may
 * block. A negative offset means the file's own position. */
#ifndef GY_CORE_OS_FS_H
#define GY_CORE_OS_FS_H

#include "core/fs.h"

/* Does a request for which core/fs.h has no function, and returns its result. */
ssize_t gy_os_fs_run(uv_fs_t *req);

/* On the thread where the request has just failed: keeps what uv_fs_get_system_error needs. */
void gy_os_fs_failed(uv_fs_t *req);

/* Opens the request's path, in the way that its traits say. */
int gy_os_fs_open(const uv_fs_t *req, int flags);
int gy_os_fs_close(uv_file file);
int gy_os_fs_fstat(uv_file file, uv_stat_t *stat);

/* No fewer than the calls below take. It keeps a long list from being added up many times. */
extern const unsigned gy_os_fs_most_bufs;
/* One system call's worth, which may be fewer buffers than it is given. They hold at most
 * GY_FS_MOST_BYTES. A signal gives UV_EINTR. */
ssize_t gy_os_fs_read(uv_file file, const uv_buf_t *bufs, unsigned count, int64_t offset);
ssize_t gy_os_fs_write(uv_file file, const uv_buf_t *bufs, unsigned count, int64_t offset);

/* Waits until a write that gave UV_EAGAIN is worth another try. */
void gy_os_fs_await_room(uv_file file);

int gy_os_dir_open(const char *path, void **stream);
/* 0 and an entry whose name lasts until the next call, or UV_EOF, or an error. */
int gy_os_dir_next(void *stream, uv_dirent_t *entry);
void gy_os_dir_close(void *stream);

/* Does a GY_FS_QUICK request on the loop's thread and sets its result, if that is known not to
 * block. Otherwise returns false and leaves the file as it was. It may then add GY_FS_STUDY to the
 * traits, to have the pool thread call gy_os_fs_study first, so that the next try knows more. */
bool gy_os_fs_try(uv_fs_t *req);
void gy_os_fs_study(const uv_fs_t *req);

#endif
