/* The public file calls: each checks its arguments and fills in a request. */
#include "core/fs.h"

#include "core/handle.h"
#include "core/pool.h"

#include <gyre.h>
#include <limits.h>

static const unsigned char traits_by_type[] = {
    [UV_FS_CUSTOM] = GY_FS_PATH | GY_FS_QUICK,
    [UV_FS_OPEN] = GY_FS_PATH | GY_FS_QUICK,
    [UV_FS_CLOSE] = GY_FS_FILE | GY_FS_QUICK,
    [UV_FS_READ] = GY_FS_FILE | GY_FS_QUICK,
    [UV_FS_WRITE] = GY_FS_FILE | GY_FS_WRITES,
    [UV_FS_SENDFILE] = GY_FS_FILE | GY_FS_WRITES,
    [UV_FS_STAT] = GY_FS_PATH | GY_FS_QUICK,
    [UV_FS_LSTAT] = GY_FS_PATH | GY_FS_QUICK,
    [UV_FS_FSTAT] = GY_FS_FILE | GY_FS_QUICK,
    [UV_FS_FTRUNCATE] = GY_FS_FILE | GY_FS_WRITES,
    [UV_FS_UTIME] = GY_FS_PATH | GY_FS_WRITES,
    [UV_FS_FUTIME] = GY_FS_FILE | GY_FS_WRITES,
    [UV_FS_ACCESS] = GY_FS_PATH,
    [UV_FS_CHMOD] = GY_FS_PATH | GY_FS_WRITES,
    [UV_FS_FCHMOD] = GY_FS_FILE | GY_FS_WRITES,
    [UV_FS_FSYNC] = GY_FS_FILE | GY_FS_DURABLE,
    [UV_FS_FDATASYNC] = GY_FS_FILE | GY_FS_DURABLE,
    [UV_FS_UNLINK] = GY_FS_PATH | GY_FS_WRITES,
    [UV_FS_RMDIR] = GY_FS_PATH | GY_FS_WRITES,
    [UV_FS_MKDIR] = GY_FS_PATH | GY_FS_WRITES,
    [UV_FS_MKDTEMP] = GY_FS_PATH | GY_FS_TEMPLATE | GY_FS_WRITES,
    [UV_FS_RENAME] = GY_FS_PATH | GY_FS_NEW_PATH | GY_FS_WRITES,
    [UV_FS_SCANDIR] = GY_FS_PATH,
    [UV_FS_LINK] = GY_FS_PATH | GY_FS_NEW_PATH | GY_FS_WRITES,
    [UV_FS_SYMLINK] = GY_FS_PATH | GY_FS_NEW_PATH | GY_FS_WRITES,
    [UV_FS_READLINK] = GY_FS_PATH,
    [UV_FS_CHOWN] = GY_FS_PATH | GY_FS_WRITES,
    [UV_FS_FCHOWN] = GY_FS_FILE | GY_FS_WRITES,
    [UV_FS_REALPATH] = GY_FS_PATH,
    [UV_FS_COPYFILE] = GY_FS_PATH | GY_FS_NEW_PATH | GY_FS_WRITES,
    [UV_FS_LCHOWN] = GY_FS_PATH | GY_FS_WRITES,
    [UV_FS_OPENDIR] = GY_FS_PATH,
    [UV_FS_READDIR] = 0,
    [UV_FS_CLOSEDIR] = 0,
    [UV_FS_STATFS] = GY_FS_PATH,
    [UV_FS_MKSTEMP] = GY_FS_PATH | GY_FS_TEMPLATE | GY_FS_WRITES,
    [UV_FS_LUTIME] = GY_FS_PATH | GY_FS_WRITES,
};

/* Returns false if there is no request. A call takes a path or a file, and ignores the other. */
static GY_ALWAYS_INLINE bool prepare(uv_loop_t *loop, uv_fs_t *req, uv_fs_type type,
                                     const char *path, uv_file file, uv_fs_cb cb) {
  if (!req)
    return false;
  GY_NOTE_REQUEST_ORIGIN(req);
  req->type = UV_FS;
  gy_job_clear((uv_req_t *)req);
  req->fs_type = type;
  req->loop = loop;
  req->cb = cb;
  req->result = 0;
  req->ptr = NULL;
  req->path = path;
  req->new_path = NULL;
  req->file = file;
  req->bufs = NULL;
  req->copied = NULL;
  req->answer = NULL;
  req->cursor = 0;
  req->traits = traits_by_type[type];
  return true;
}

static GY_ALWAYS_INLINE int submit_plain(uv_loop_t *loop, uv_fs_t *req, uv_fs_type type,
                                         const char *path, uv_file file, uv_fs_cb cb) {
  return prepare(loop, req, type, path, file, cb) ? gy_fs_submit(req) : UV_EINVAL;
}

static GY_ALWAYS_INLINE int submit_mode(uv_loop_t *loop, uv_fs_t *req, uv_fs_type type,
                                        const char *path, uv_file file, int mode, uv_fs_cb cb) {
  if (!prepare(loop, req, type, path, file, cb))
    return UV_EINVAL;
  req->mode = (unsigned)mode;
  return gy_fs_submit(req);
}

static GY_ALWAYS_INLINE int submit_owner(uv_loop_t *loop, uv_fs_t *req, uv_fs_type type,
                                         const char *path, uv_file file, uv_uid_t uid, uv_gid_t gid,
                                         uv_fs_cb cb) {
  if (!prepare(loop, req, type, path, file, cb))
    return UV_EINVAL;
  req->uid = uid;
  req->gid = gid;
  return gy_fs_submit(req);
}

static GY_ALWAYS_INLINE int submit_times(uv_loop_t *loop, uv_fs_t *req, uv_fs_type type,
                                         const char *path, uv_file file, double atime, double mtime,
                                         uv_fs_cb cb) {
  if (!prepare(loop, req, type, path, file, cb))
    return UV_EINVAL;
  req->atime = atime;
  req->mtime = mtime;
  return gy_fs_submit(req);
}

static GY_ALWAYS_INLINE int submit_pair(uv_loop_t *loop, uv_fs_t *req, uv_fs_type type,
                                        const char *path, const char *new_path, int flags,
                                        uv_fs_cb cb) {
  if (!prepare(loop, req, type, path, -1, cb))
    return UV_EINVAL;
  req->new_path = new_path;
  req->flags = flags;
  const int copy_flags =
      UV_FS_COPYFILE_EXCL | UV_FS_COPYFILE_FICLONE | UV_FS_COPYFILE_FICLONE_FORCE;
  if (type == UV_FS_COPYFILE && (flags & ~copy_flags))
    return gy_fs_refuse(req, UV_EINVAL);
  return gy_fs_submit(req);
}

/* A count has to fit `result`, and with no callback the int that is returned. */
static size_t largest_count(const uv_fs_t *req) {
  return req->cb ? SIZE_MAX / 2 : (size_t)INT_MAX;
}

static bool count_fits(const uv_fs_t *req) {
  size_t room = largest_count(req);
  for (unsigned i = 0; i < req->nbufs; i++) {
    if (req->bufs[i].len > room)
      return false;
    room -= req->bufs[i].len;
  }
  return true;
}

static GY_ALWAYS_INLINE int submit_bufs(uv_loop_t *loop, uv_fs_t *req, uv_fs_type type,
                                        uv_file file, const uv_buf_t bufs[], unsigned nbufs,
                                        int64_t offset, uv_fs_cb cb) {
  if (!prepare(loop, req, type, NULL, file, cb))
    return UV_EINVAL;
  req->bufs = (uv_buf_t *)bufs;
  req->nbufs = nbufs;
  req->offset = offset;
  if (!bufs || nbufs == 0 || (type == UV_FS_WRITE && !count_fits(req)))
    return gy_fs_refuse(req, UV_EINVAL);
  return gy_fs_submit(req);
}

static GY_ALWAYS_INLINE int submit_dir(uv_loop_t *loop, uv_fs_t *req, uv_fs_type type,
                                       uv_dir_t *dir, uv_fs_cb cb) {
  if (!prepare(loop, req, type, NULL, -1, cb))
    return UV_EINVAL;
  if (!dir || !dir->dir || (type == UV_FS_READDIR && !dir->dirents))
    return gy_fs_refuse(req, UV_EINVAL);
  req->ptr = dir;
  return gy_fs_submit(req);
}

/* Submits a request whose path starts from the directory in `file`. */
static int submit_at(uv_fs_t *req, unsigned at_flags) {
  if (at_flags & ~(unsigned)(GYRE_FS_BENEATH | GYRE_FS_NOFOLLOW))
    return gy_fs_refuse(req, UV_EINVAL);
  if (req->file < 0)
    return gy_fs_refuse(req, UV_EBADF);
  req->traits |= GY_FS_FILE;
  if (at_flags & GYRE_FS_BENEATH)
    req->traits |= GY_FS_BENEATH;
  if (at_flags & GYRE_FS_NOFOLLOW) {
    req->flags |= UV_FS_O_NOFOLLOW;
    req->traits |= GY_FS_NOFOLLOW;
  }
  return gy_fs_submit(req);
}

/* Exit doesn't wait even for an open that creates: the name may be a FIFO's. */
static void set_open_arguments(uv_fs_t *req, int flags, int mode) {
  req->flags = flags;
  req->mode = (unsigned)mode;
  if (flags & (UV_FS_O_CREAT | UV_FS_O_TRUNC))
    req->traits = GY_FS_PATH | GY_FS_CHANGES;
}

static void set_whole_arguments(uv_fs_t *req, size_t limit) {
  req->flags = UV_FS_O_RDONLY | UV_FS_O_NOCTTY;
  req->mode = 0;
  req->length = GY_MIN(limit, largest_count(req));
}

int uv_fs_open(uv_loop_t *loop, uv_fs_t *req, const char *path, int flags, int mode, uv_fs_cb cb) {
  if (!prepare(loop, req, UV_FS_OPEN, path, -1, cb))
    return UV_EINVAL;
  set_open_arguments(req, flags, mode);
  return gy_fs_submit(req);
}

int gyre_fs_open_at(uv_loop_t *loop, uv_fs_t *req, uv_file dir, const char *path,
                    unsigned int at_flags, int flags, int mode, uv_fs_cb cb) {
  if (!prepare(loop, req, UV_FS_OPEN, path, dir, cb))
    return UV_EINVAL;
  set_open_arguments(req, flags, mode);
  return submit_at(req, at_flags);
}

int gyre_fs_stat_at(uv_loop_t *loop, uv_fs_t *req, uv_file dir, const char *path,
                    unsigned int at_flags, uv_fs_cb cb) {
  if (!prepare(loop, req, at_flags & GYRE_FS_NOFOLLOW ? UV_FS_LSTAT : UV_FS_STAT, path, dir, cb))
    return UV_EINVAL;
  req->flags = 0;
  return submit_at(req, at_flags);
}

int gyre_fs_read_file(uv_loop_t *loop, uv_fs_t *req, const char *path, size_t limit, uv_fs_cb cb) {
  if (!prepare(loop, req, UV_FS_CUSTOM, path, -1, cb))
    return UV_EINVAL;
  set_whole_arguments(req, limit);
  return gy_fs_submit(req);
}

int gyre_fs_read_file_at(uv_loop_t *loop, uv_fs_t *req, uv_file dir, const char *path,
                         unsigned int at_flags, size_t limit, uv_fs_cb cb) {
  if (!prepare(loop, req, UV_FS_CUSTOM, path, dir, cb))
    return UV_EINVAL;
  set_whole_arguments(req, limit);
  return submit_at(req, at_flags);
}

int uv_fs_sendfile(uv_loop_t *loop, uv_fs_t *req, uv_file out_fd, uv_file in_fd, int64_t in_offset,
                   size_t length, uv_fs_cb cb) {
  if (!prepare(loop, req, UV_FS_SENDFILE, NULL, out_fd, cb))
    return UV_EINVAL;
  req->source = in_fd;
  req->offset = in_offset;
  req->length = GY_MIN(length, largest_count(req));
  return gy_fs_submit(req);
}

int uv_fs_ftruncate(uv_loop_t *loop, uv_fs_t *req, uv_file file, int64_t offset, uv_fs_cb cb) {
  if (!prepare(loop, req, UV_FS_FTRUNCATE, NULL, file, cb))
    return UV_EINVAL;
  req->offset = offset;
  return gy_fs_submit(req);
}

int uv_fs_scandir(uv_loop_t *loop, uv_fs_t *req, const char *path, int flags, uv_fs_cb cb) {
  (void)flags;
  return submit_plain(loop, req, UV_FS_SCANDIR, path, -1, cb);
}

int uv_fs_read(uv_loop_t *loop, uv_fs_t *req, uv_file file, const uv_buf_t bufs[],
               unsigned int nbufs, int64_t offset, uv_fs_cb cb) {
  return submit_bufs(loop, req, UV_FS_READ, file, bufs, nbufs, offset, cb);
}

int uv_fs_write(uv_loop_t *loop, uv_fs_t *req, uv_file file, const uv_buf_t bufs[],
                unsigned int nbufs, int64_t offset, uv_fs_cb cb) {
  return submit_bufs(loop, req, UV_FS_WRITE, file, bufs, nbufs, offset, cb);
}

int uv_fs_close(uv_loop_t *loop, uv_fs_t *req, uv_file file, uv_fs_cb cb) {
  return submit_plain(loop, req, UV_FS_CLOSE, NULL, file, cb);
}

int uv_fs_fstat(uv_loop_t *loop, uv_fs_t *req, uv_file file, uv_fs_cb cb) {
  return submit_plain(loop, req, UV_FS_FSTAT, NULL, file, cb);
}

int uv_fs_fsync(uv_loop_t *loop, uv_fs_t *req, uv_file file, uv_fs_cb cb) {
  return submit_plain(loop, req, UV_FS_FSYNC, NULL, file, cb);
}

int uv_fs_fdatasync(uv_loop_t *loop, uv_fs_t *req, uv_file file, uv_fs_cb cb) {
  return submit_plain(loop, req, UV_FS_FDATASYNC, NULL, file, cb);
}

int uv_fs_stat(uv_loop_t *loop, uv_fs_t *req, const char *path, uv_fs_cb cb) {
  return submit_plain(loop, req, UV_FS_STAT, path, -1, cb);
}

int uv_fs_lstat(uv_loop_t *loop, uv_fs_t *req, const char *path, uv_fs_cb cb) {
  return submit_plain(loop, req, UV_FS_LSTAT, path, -1, cb);
}

int uv_fs_statfs(uv_loop_t *loop, uv_fs_t *req, const char *path, uv_fs_cb cb) {
  return submit_plain(loop, req, UV_FS_STATFS, path, -1, cb);
}

int uv_fs_unlink(uv_loop_t *loop, uv_fs_t *req, const char *path, uv_fs_cb cb) {
  return submit_plain(loop, req, UV_FS_UNLINK, path, -1, cb);
}

int uv_fs_rmdir(uv_loop_t *loop, uv_fs_t *req, const char *path, uv_fs_cb cb) {
  return submit_plain(loop, req, UV_FS_RMDIR, path, -1, cb);
}

int uv_fs_readlink(uv_loop_t *loop, uv_fs_t *req, const char *path, uv_fs_cb cb) {
  return submit_plain(loop, req, UV_FS_READLINK, path, -1, cb);
}

int uv_fs_realpath(uv_loop_t *loop, uv_fs_t *req, const char *path, uv_fs_cb cb) {
  return submit_plain(loop, req, UV_FS_REALPATH, path, -1, cb);
}

int uv_fs_opendir(uv_loop_t *loop, uv_fs_t *req, const char *path, uv_fs_cb cb) {
  return submit_plain(loop, req, UV_FS_OPENDIR, path, -1, cb);
}

int uv_fs_mkdtemp(uv_loop_t *loop, uv_fs_t *req, const char *tpl, uv_fs_cb cb) {
  return submit_plain(loop, req, UV_FS_MKDTEMP, tpl, -1, cb);
}

int uv_fs_mkstemp(uv_loop_t *loop, uv_fs_t *req, const char *tpl, uv_fs_cb cb) {
  return submit_plain(loop, req, UV_FS_MKSTEMP, tpl, -1, cb);
}

int uv_fs_access(uv_loop_t *loop, uv_fs_t *req, const char *path, int mode, uv_fs_cb cb) {
  return submit_mode(loop, req, UV_FS_ACCESS, path, -1, mode, cb);
}

int uv_fs_mkdir(uv_loop_t *loop, uv_fs_t *req, const char *path, int mode, uv_fs_cb cb) {
  return submit_mode(loop, req, UV_FS_MKDIR, path, -1, mode, cb);
}

int uv_fs_chmod(uv_loop_t *loop, uv_fs_t *req, const char *path, int mode, uv_fs_cb cb) {
  return submit_mode(loop, req, UV_FS_CHMOD, path, -1, mode, cb);
}

int uv_fs_fchmod(uv_loop_t *loop, uv_fs_t *req, uv_file file, int mode, uv_fs_cb cb) {
  return submit_mode(loop, req, UV_FS_FCHMOD, NULL, file, mode, cb);
}

int uv_fs_chown(uv_loop_t *loop, uv_fs_t *req, const char *path, uv_uid_t uid, uv_gid_t gid,
                uv_fs_cb cb) {
  return submit_owner(loop, req, UV_FS_CHOWN, path, -1, uid, gid, cb);
}

int uv_fs_lchown(uv_loop_t *loop, uv_fs_t *req, const char *path, uv_uid_t uid, uv_gid_t gid,
                 uv_fs_cb cb) {
  return submit_owner(loop, req, UV_FS_LCHOWN, path, -1, uid, gid, cb);
}

int uv_fs_fchown(uv_loop_t *loop, uv_fs_t *req, uv_file file, uv_uid_t uid, uv_gid_t gid,
                 uv_fs_cb cb) {
  return submit_owner(loop, req, UV_FS_FCHOWN, NULL, file, uid, gid, cb);
}

int uv_fs_utime(uv_loop_t *loop, uv_fs_t *req, const char *path, double atime, double mtime,
                uv_fs_cb cb) {
  return submit_times(loop, req, UV_FS_UTIME, path, -1, atime, mtime, cb);
}

int uv_fs_lutime(uv_loop_t *loop, uv_fs_t *req, const char *path, double atime, double mtime,
                 uv_fs_cb cb) {
  return submit_times(loop, req, UV_FS_LUTIME, path, -1, atime, mtime, cb);
}

int uv_fs_futime(uv_loop_t *loop, uv_fs_t *req, uv_file file, double atime, double mtime,
                 uv_fs_cb cb) {
  return submit_times(loop, req, UV_FS_FUTIME, NULL, file, atime, mtime, cb);
}

int uv_fs_rename(uv_loop_t *loop, uv_fs_t *req, const char *path, const char *new_path,
                 uv_fs_cb cb) {
  return submit_pair(loop, req, UV_FS_RENAME, path, new_path, 0, cb);
}

int uv_fs_link(uv_loop_t *loop, uv_fs_t *req, const char *path, const char *new_path, uv_fs_cb cb) {
  return submit_pair(loop, req, UV_FS_LINK, path, new_path, 0, cb);
}

int uv_fs_symlink(uv_loop_t *loop, uv_fs_t *req, const char *path, const char *new_path, int flags,
                  uv_fs_cb cb) {
  return submit_pair(loop, req, UV_FS_SYMLINK, path, new_path, flags, cb);
}

int uv_fs_copyfile(uv_loop_t *loop, uv_fs_t *req, const char *path, const char *new_path, int flags,
                   uv_fs_cb cb) {
  return submit_pair(loop, req, UV_FS_COPYFILE, path, new_path, flags, cb);
}

int uv_fs_readdir(uv_loop_t *loop, uv_fs_t *req, uv_dir_t *dir, uv_fs_cb cb) {
  return submit_dir(loop, req, UV_FS_READDIR, dir, cb);
}

int uv_fs_closedir(uv_loop_t *loop, uv_fs_t *req, uv_dir_t *dir, uv_fs_cb cb) {
  return submit_dir(loop, req, UV_FS_CLOSEDIR, dir, cb);
}
