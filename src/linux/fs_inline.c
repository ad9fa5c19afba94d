/* File requests done on the loop's thread. Each first proves, by calls that can't block, that its
 * file is on a local mount and that what it needs is in memory. Any doubt, and any refusal by the
 * kernel, leaves the request to the pool, which also finds the right error. */
#include "core/basics.h"
#include "core/memory.h"
#include "linux/fs.h"

#include <limits.h>
#include <time.h>
#include <unistd.h>

/* Copying this much takes about as long as waking a pool thread and being woken by it. */
#define MOST_READ_BYTES ((size_t)512 * 1024)
#define SECONDS_PER_DAY 86400

struct file {
  int fd;
  unsigned mount;
  struct gy_statx facts;
};

static bool examine(uv_fs_t *req, int fd, struct file *file) {
  if (fd < 0 || gy_statx(fd, "", AT_EMPTY_PATH | GY_AT_STATX_DONT_SYNC, &file->facts) != 0)
    return false;
  file->fd = fd;
  file->mount = gy_mount_of(&file->facts);
  if (!file->mount)
    req->traits |= GY_FS_STUDY;
  return file->mount & GY_MOUNT_LOCAL_STAT;
}

/* Encryption and verity load keys and trees on open, and DAX has no page cache. */
static bool is_plain(const struct file *file) {
  const uint64_t special = GY_STATX_ATTR_ENCRYPTED | GY_STATX_ATTR_VERITY | GY_STATX_ATTR_DAX;
  return (file->mount & GY_MOUNT_LOCAL) && S_ISREG(file->facts.mode) &&
         !(file->facts.attributes & special);
}

static int open_cached(const uv_fs_t *req, int flags) {
  unsigned resolve = GY_RESOLVE_CACHED | (req->traits & GY_FS_BENEATH ? GY_RESOLVE_CONFINED : 0);
  return gy_openat2(gy_fs_directory(req), req->path, flags, 0, resolve);
}

/* Examines what the path names, without opening it. Returns 0, the error of a name that the cache
 * knows to be missing, or UV_EAGAIN. */
static int look_up(uv_fs_t *req, int flags, struct file *file) {
  int fd = open_cached(req, O_PATH | (flags & O_NOFOLLOW));
  if (fd < 0)
    return fd == UV_ENOENT || fd == UV_ENOTDIR ? fd : UV_EAGAIN;
  bool local = examine(req, fd, file);
  close(fd);
  return local ? 0 : UV_EAGAIN;
}

static ssize_t try_stat(uv_fs_t *req, int flags) {
  struct file file;
  int error = look_up(req, flags, &file);
  if (!error)
    gy_statx_convert(&file.facts, &req->statbuf);
  return error;
}

static ssize_t try_fstat(uv_fs_t *req) {
  struct file file;
  if (!examine(req, req->file, &file))
    return UV_EAGAIN;
  gy_statx_convert(&file.facts, &req->statbuf);
  return 0;
}

/* O_NONBLOCK is for a lease, and for a FIFO that has taken the name since it was looked up. */
static int open_plain(const uv_fs_t *req) {
  int fd = open_cached(req, req->flags | O_NONBLOCK | O_NOCTTY);
  return fd < 0 ? UV_EAGAIN : fd;
}

static ssize_t try_open(uv_fs_t *req) {
  const int harmless = O_CLOEXEC | O_LARGEFILE | O_NOATIME | O_NOCTTY | O_NOFOLLOW | O_NONBLOCK;
  if ((req->flags & ~harmless) != O_RDONLY)
    return UV_EAGAIN;
  struct file file;
  int error = look_up(req, req->flags, &file);
  if (error || !is_plain(&file))
    return error ? error : UV_EAGAIN;
  int fd = open_plain(req);
  if (fd >= 0 && !(req->flags & O_NONBLOCK) && fcntl(fd, F_SETFL, req->flags) != 0) {
    close(fd);
    return UV_EAGAIN;
  }
  return fd;
}

/* The last close of a deleted file frees its blocks, and that of a written one may flush it. */
static ssize_t try_close(uv_fs_t *req) {
  int flags = fcntl(req->file, F_GETFL);
  struct file file;
  if (flags < 0 || (flags & O_ACCMODE) != O_RDONLY || !examine(req, req->file, &file) ||
      !is_plain(&file) || file.facts.links == 0)
    return UV_EAGAIN;
  return gy_os_fs_close(req->file);
}

static bool is_after(struct gy_statx_time a, struct gy_statx_time b) {
  return a.seconds != b.seconds ? a.seconds > b.seconds : a.nanoseconds > b.nanoseconds;
}

/* A read that moves the access time waits for the journal, whatever its flags. */
static bool read_is_recorded(const struct file *file, int flags) {
  if ((file->mount & (GY_MOUNT_NO_ATIME | GY_MOUNT_MEMORY)) || (flags & O_NOATIME))
    return false;
  const struct gy_statx *facts = &file->facts;
  return !(file->mount & GY_MOUNT_RELATIME) || !is_after(facts->accessed, facts->modified) ||
         !is_after(facts->accessed, facts->changed) ||
         facts->accessed.seconds <= time(NULL) - SECONDS_PER_DAY;
}

/* RWF_NOWAIT doesn't wait for a missing page, but it does start to fetch it, and finding the page's
 * place on the disk can wait. So cachestat is asked first, where the kernel has it (6.5) and lets
 * us use it on this file. */
static bool may_be_cached(const struct file *file, uint64_t start, size_t length) {
  int64_t pages = gy_cached_pages(file->fd, start, length);
  if (pages < 0)
    return !(file->mount & GY_MOUNT_MEMORY);
  uint64_t page_size = (uint64_t)getpagesize();
  return (uint64_t)pages > ((start + length - 1) / page_size) - (start / page_size);
}

/* Reads at `offset`, or at the file's position, which is then `start`. It succeeds only with all of
 * the `expected` bytes. */
static ssize_t read_cached(const struct file *file, const uv_buf_t *bufs, unsigned count,
                           int64_t offset, uint64_t start, size_t expected) {
  if (expected == 0)
    return 0;
  if (expected > MOST_READ_BYTES || !may_be_cached(file, start, expected))
    return UV_EAGAIN;
  ssize_t got = file->mount & GY_MOUNT_MEMORY ? gy_os_fs_read(file->fd, bufs, count, offset)
                                              : gy_read_nowait(file->fd, bufs, count, offset);
  if (got >= (ssize_t)expected)
    return got;
  if (got > 0 && offset < 0)
    lseek(file->fd, -got, SEEK_CUR);
  return UV_EAGAIN;
}

static ssize_t try_read(uv_fs_t *req) {
  struct file file;
  if (req->nbufs > IOV_MAX || !examine(req, req->file, &file) || !is_plain(&file))
    return UV_EAGAIN;
  /* A direct read goes to the disk even with RWF_NOWAIT. */
  int flags = fcntl(file.fd, F_GETFL);
  if (flags < 0 || (flags & (O_DIRECT | O_PATH | O_WRONLY)))
    return UV_EAGAIN;
  int64_t start = req->offset >= 0 ? req->offset : lseek(file.fd, 0, SEEK_CUR);
  if (start < 0)
    return UV_EAGAIN;
  uint64_t left = file.facts.size - GY_MIN((uint64_t)start, file.facts.size);
  if (left > 0 && read_is_recorded(&file, flags))
    return UV_EAGAIN;
  size_t room = 0;
  for (unsigned i = 0; i < req->nbufs; i++)
    room += GY_MIN(req->bufs[i].len, MOST_READ_BYTES + 1);
  return read_cached(&file, req->bufs, req->nbufs, GY_MAX(req->offset, -1), (uint64_t)start,
                     (size_t)GY_MIN(room, left));
}

/* The spare byte shows a file that has grown, and then holds the terminator. */
static ssize_t read_opened(uv_fs_t *req, const struct file *file) {
  size_t size = (size_t)file->facts.size;
  uv_buf_t buf = {.base = gy_malloc(size + 1), .len = size + 1};
  if (!buf.base || read_cached(file, &buf, 1, 0, 0, size) != (ssize_t)size) {
    gy_free(buf.base);
    return UV_EAGAIN;
  }
  buf.base[size] = '\0';
  gy_fs_answer(req, buf.base);
  gy_statx_convert(&file->facts, &req->statbuf);
  return (ssize_t)size;
}

static bool suits_whole_read(const uv_fs_t *req, const struct file *file) {
  return is_plain(file) && file->facts.size <= GY_MIN(req->length, MOST_READ_BYTES) &&
         !read_is_recorded(file, 0);
}

static ssize_t try_read_whole(uv_fs_t *req) {
  struct file file;
  int error = look_up(req, req->flags, &file);
  if (error || !suits_whole_read(req, &file))
    return error ? error : UV_EAGAIN;
  int fd = open_plain(req);
  if (fd < 0)
    return fd;
  /* Examined again, since another file may have been renamed into place. */
  ssize_t result = UV_EAGAIN;
  if (examine(req, fd, &file) && suits_whole_read(req, &file))
    result = read_opened(req, &file);
  close(fd);
  return result;
}

/* Returns the request's result, or UV_EAGAIN to leave it to the pool. */
static ssize_t attempt(uv_fs_t *req) {
  switch (req->fs_type) {
  case UV_FS_STAT: return try_stat(req, 0);
  case UV_FS_LSTAT: return try_stat(req, O_NOFOLLOW);
  case UV_FS_FSTAT: return try_fstat(req);
  case UV_FS_OPEN: return try_open(req);
  case UV_FS_READ: return try_read(req);
  case UV_FS_CLOSE: return try_close(req);
  case UV_FS_CUSTOM: return try_read_whole(req);
  default: return UV_EAGAIN;
  }
}

bool gy_os_fs_try(uv_fs_t *req) {
  enum gy_survey survey = gy_mounts_survey();
  if (survey == GY_SURVEY_PENDING)
    req->traits |= GY_FS_STUDY;
  if (survey != GY_SURVEY_SAFE)
    return false;
  ssize_t result = attempt(req);
  if (result == UV_EAGAIN)
    return false;
  req->result = result;
  return true;
}
