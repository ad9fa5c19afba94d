/* File requests as POSIX calls. */
#include "unix/fs.h"

#include "core/basics.h"
#include "core/memory.h"
#include "unix/descriptor.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int gy_os_fs_open(const uv_fs_t *req, int flags) {
  int dir = gy_fs_directory(req);
  mode_t mode = (mode_t)req->mode;
  int fd;
  do
    fd = req->traits & GY_FS_BENEATH ? gy_fs_open_beneath(dir, req->path, flags | O_CLOEXEC, mode)
                                     : gy_result(openat(dir, req->path, flags | O_CLOEXEC, mode));
  while (fd == UV_EINTR);
  return fd;
}

/* An interrupted close has still released the descriptor. */
int gy_os_fs_close(uv_file file) {
  return close(file) == 0 || errno == EINTR || errno == EINPROGRESS ? 0 : -errno;
}

const unsigned gy_os_fs_most_bufs = 1024;

ssize_t gy_os_fs_read(uv_file file, const uv_buf_t *bufs, unsigned count, int64_t offset) {
  if (count == 1)
    return gy_count(offset < 0 ? read(file, bufs->base, bufs->len)
                               : pread(file, bufs->base, bufs->len, offset));
  const struct iovec *parts = (const struct iovec *)bufs;
  int taken = (int)GY_MIN(count, IOV_MAX);
  return gy_count(offset < 0 ? readv(file, parts, taken) : preadv(file, parts, taken, offset));
}

ssize_t gy_os_fs_write(uv_file file, const uv_buf_t *bufs, unsigned count, int64_t offset) {
  if (count == 1)
    return gy_count(offset < 0 ? write(file, bufs->base, bufs->len)
                               : pwrite(file, bufs->base, bufs->len, offset));
  const struct iovec *parts = (const struct iovec *)bufs;
  int taken = (int)GY_MIN(count, IOV_MAX);
  return gy_count(offset < 0 ? writev(file, parts, taken) : pwritev(file, parts, taken, offset));
}

static uv_timespec_t convert_time(struct timespec time) {
  return (uv_timespec_t){(long)time.tv_sec, time.tv_nsec};
}

void gy_fs_convert_stat(const struct stat *from, uv_stat_t *to) {
  *to = (uv_stat_t){
      .st_dev = (uint64_t)from->st_dev,
      .st_mode = from->st_mode,
      .st_nlink = from->st_nlink,
      .st_uid = from->st_uid,
      .st_gid = from->st_gid,
      .st_rdev = (uint64_t)from->st_rdev,
      .st_ino = from->st_ino,
      .st_size = (uint64_t)from->st_size,
      .st_blksize = (uint64_t)from->st_blksize,
      .st_blocks = (uint64_t)from->st_blocks,
      .st_atim = convert_time(from->GY_STAT_TIME(a)),
      .st_mtim = convert_time(from->GY_STAT_TIME(m)),
      .st_ctim = convert_time(from->GY_STAT_TIME(c)),
      .st_birthtim = convert_time(from->GY_STAT_TIME(c)),
  };
#if defined(__APPLE__) || defined(__FreeBSD__) || defined(__NetBSD__)
  to->st_birthtim = convert_time(from->GY_STAT_TIME(birth));
  to->st_flags = from->st_flags;
  to->st_gen = from->st_gen;
#endif
}

/* On macOS only F_FULLFSYNC empties the drive's cache, and not every file system has it. */
static int flush(int fd, bool only_data) {
#ifdef F_FULLFSYNC
  (void)only_data;
  return fcntl(fd, F_FULLFSYNC) == 0 ? 0 : gy_result(fsync(fd));
#else
  return gy_result(only_data ? fdatasync(fd) : fsync(fd));
#endif
}

int gy_fs_posix_stat_at(int dir, const char *path, int flags, uv_stat_t *stat) {
  struct stat facts;
  if (fstatat(dir, path, &facts, flags) != 0)
    return -errno;
  gy_fs_convert_stat(&facts, stat);
  return 0;
}

static int stat_path(uv_fs_t *req, int flags) {
  if (req->traits & GY_FS_BENEATH)
    return gy_fs_stat_beneath(req->file, req->path, flags, &req->statbuf);
  return gy_fs_stat_at(gy_fs_directory(req), req->path, flags, &req->statbuf);
}

static int describe_file_system(uv_fs_t *req) {
  uv_statfs_t facts;
  int error = gy_fs_statfs(req->path, &facts);
  return error ? error : gy_fs_answer_with_copy(req, &facts, sizeof(facts));
}

static int resolve_path(uv_fs_t *req) {
  char resolved[PATH_MAX];
  if (!realpath(req->path, resolved))
    return -errno;
  return gy_fs_answer_with_copy(req, resolved, strlen(resolved) + 1);
}

/* readlink cuts a target short without saying so; only spare room shows that it is whole. */
static int read_link(uv_fs_t *req) {
  for (size_t size = 256;; size *= 16) {
    char *target = gy_malloc(size);
    if (!target)
      return UV_ENOMEM;
    ssize_t length = gy_count(readlink(req->path, target, size));
    if (length >= 0 && (size_t)length < size) {
      target[length] = '\0';
      gy_fs_answer(req, target);
      return 0;
    }
    gy_free(target);
    if (length < 0)
      return (int)length;
  }
}

/* Returns false for a time that time_t can't hold. */
static bool convert_seconds(double seconds, struct timespec *time) {
  if (!isfinite(seconds)) {
    *time = (struct timespec){.tv_nsec = isnan(seconds) ? UTIME_OMIT : UTIME_NOW};
    return true;
  }
  const double bound = (double)((uint64_t)1 << ((sizeof(time_t) * CHAR_BIT) - 1));
  if (seconds <= -bound || seconds >= bound)
    return false;
  time->tv_sec = (time_t)seconds;
  time->tv_nsec = (long)((seconds - (double)time->tv_sec) * 1e9);
  if (time->tv_nsec < 0) {
    time->tv_sec--;
    time->tv_nsec += (long)GY_NS_PER_SECOND;
  }
  return true;
}

static int set_times(const uv_fs_t *req) {
  struct timespec times[2];
  if (!convert_seconds(req->atime, &times[0]) || !convert_seconds(req->mtime, &times[1]))
    return UV_EINVAL;
  if (req->fs_type == UV_FS_FUTIME)
    return gy_result(futimens(req->file, times));
  int flags = req->fs_type == UV_FS_LUTIME ? AT_SYMLINK_NOFOLLOW : 0;
  return gy_result(utimensat(AT_FDCWD, req->path, times, flags));
}

/* No flag keeps a dead socket from raising SIGPIPE here, so the signal is held and taken back. */
static ssize_t send_file(const uv_fs_t *req) {
  sigset_t pipe_signal;
  sigset_t before;
  sigset_t pending;
  sigemptyset(&pipe_signal);
  sigaddset(&pipe_signal, SIGPIPE);
  pthread_sigmask(SIG_BLOCK, &pipe_signal, &before);
  uint64_t count = 0;
  int error = gy_fs_transfer(req->file, req->source, req->offset, req->length, &count);
  if (!sigismember(&before, SIGPIPE)) {
    if (error && sigpending(&pending) == 0 && sigismember(&pending, SIGPIPE))
      sigwait(&pipe_signal, &(int){0});
    pthread_sigmask(SIG_SETMASK, &before, NULL);
  }
  return count > 0 ? (ssize_t)count : error;
}

static ssize_t run_once(uv_fs_t *req) {
  mode_t mode = (mode_t)req->mode;
  switch (req->fs_type) {
  case UV_FS_STAT: return stat_path(req, 0);
  case UV_FS_LSTAT: return stat_path(req, AT_SYMLINK_NOFOLLOW);
  case UV_FS_STATFS: return describe_file_system(req);
  case UV_FS_READLINK: return read_link(req);
  case UV_FS_REALPATH: return resolve_path(req);
  case UV_FS_SENDFILE: return send_file(req);
  case UV_FS_COPYFILE: return gy_fs_copy(req->path, req->new_path, req->flags);
  case UV_FS_UTIME:
  case UV_FS_FUTIME:
  case UV_FS_LUTIME: return set_times(req);
  case UV_FS_FTRUNCATE: return gy_result(ftruncate(req->file, req->offset));
  case UV_FS_FSYNC: return flush(req->file, false);
  case UV_FS_FDATASYNC: return flush(req->file, true);
  case UV_FS_ACCESS: return gy_result(access(req->path, (int)req->mode));
  case UV_FS_CHMOD: return gy_result(chmod(req->path, mode));
  case UV_FS_FCHMOD: return gy_result(fchmod(req->file, mode));
  case UV_FS_CHOWN: return gy_result(chown(req->path, req->uid, req->gid));
  case UV_FS_FCHOWN: return gy_result(fchown(req->file, req->uid, req->gid));
  case UV_FS_LCHOWN: return gy_result(lchown(req->path, req->uid, req->gid));
  case UV_FS_UNLINK: return gy_result(unlink(req->path));
  case UV_FS_RMDIR: return gy_result(rmdir(req->path));
  case UV_FS_MKDIR: return gy_result(mkdir(req->path, mode));
  case UV_FS_RENAME: return gy_result(rename(req->path, req->new_path));
  case UV_FS_LINK: return gy_result(link(req->path, req->new_path));
  case UV_FS_SYMLINK: return gy_result(symlink(req->path, req->new_path));
  case UV_FS_MKDTEMP: return mkdtemp(req->copied) ? 0 : -errno;
  case UV_FS_MKSTEMP: return gy_result(mkostemp(req->copied, O_CLOEXEC));
  default: return UV_ENOSYS;
  }
}

/* A template has lost its X's by the time that a signal interrupts. */
ssize_t gy_os_fs_run(uv_fs_t *req) {
  ssize_t result;
  do
    result = run_once(req);
  while (result == UV_EINTR && !(req->traits & GY_FS_TEMPLATE));
  return result;
}

int gy_os_dir_open(const char *path, void **stream) {
  do
    *stream = opendir(path);
  while (!*stream && errno == EINTR);
  return *stream ? 0 : -errno;
}

#ifdef DT_REG
static uv_dirent_type_t type_of(const struct dirent *entry) {
  switch (entry->d_type) {
  case DT_REG: return UV_DIRENT_FILE;
  case DT_DIR: return UV_DIRENT_DIR;
  case DT_LNK: return UV_DIRENT_LINK;
  case DT_FIFO: return UV_DIRENT_FIFO;
  case DT_SOCK: return UV_DIRENT_SOCKET;
  case DT_CHR: return UV_DIRENT_CHAR;
  case DT_BLK: return UV_DIRENT_BLOCK;
  default: return UV_DIRENT_UNKNOWN;
  }
}
#else
#define type_of(entry) UV_DIRENT_UNKNOWN
#endif

int gy_os_dir_next(void *stream, uv_dirent_t *entry) {
  const struct dirent *found;
  do {
    errno = 0;
    found = readdir(stream);
  } while (!found && errno == EINTR);
  if (!found)
    return errno ? -errno : UV_EOF;
  *entry = (uv_dirent_t){.name = found->d_name, .type = type_of(found)};
  return 0;
}

void gy_os_dir_close(void *stream) {
  closedir(stream);
}

void gy_os_fs_failed(uv_fs_t *req) {
  (void)req;
}

int uv_fs_get_system_error(const uv_fs_t *req) {
  return (int)-req->result;
}

uv_os_fd_t uv_get_osfhandle(int fd) {
  return fd;
}

int uv_open_osfhandle(uv_os_fd_t os_fd) {
  return os_fd;
}
