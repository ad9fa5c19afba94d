/* Copying between descriptors, and between names. */
#include "core/basics.h"
#include "unix/descriptor.h"
#include "unix/fs.h"

#include <poll.h>
#include <unistd.h>

void gy_os_fs_await_room(uv_file file) {
  poll(&(struct pollfd){.fd = file, .events = POLLOUT}, 1, -1);
}

int gy_fs_transfer(int out, int in, int64_t offset, uint64_t length, uint64_t *count) {
  length = GY_MIN(length, (uint64_t)(INT64_MAX - GY_MAX(offset, 0)));
  uint64_t sent = 0;
  int error = gy_fs_transfer_in_kernel(out, in, offset, length, &sent);
  *count += sent;
  if (error != UV_ENOTSUP)
    return error;
  return gy_fs_pump(out, in, offset < 0 ? -1 : offset + (int64_t)sent, length - sent, count);
}

struct copy {
  int in;
  int out;
  struct stat source;
  struct stat target; /* as it was found */
  bool created;
};

static int copy_range(const struct copy *copy, int64_t offset, uint64_t length, uint64_t *count) {
  if (!copy->created && lseek(copy->out, offset, SEEK_SET) < 0)
    return -errno;
  return gy_fs_transfer(copy->out, copy->in, offset, length, count);
}

/* The end of the file goes first. That is the part that needs new space, so a full disk, a quota or
 * a size limit is met while the old contents are still whole. Sizes are only hints: the files of
 * /proc and /sys hold more or less than they claim. */
static int copy_contents(const struct copy *copy, uint64_t *size) {
  off_t split = GY_MIN(copy->target.st_size, GY_MAX(copy->source.st_size - 1, 0));
  uint64_t tail = 0;
  uint64_t head = 0;
  int error = copy_range(copy, split, UINT64_MAX, &tail);
  if (!error && split > 0)
    error = copy_range(copy, 0, (uint64_t)split, &head);
  *size = head < (uint64_t)split ? head : head + tail;
  return error;
}

static int fill(const struct copy *copy, int flags) {
  uint64_t size = (uint64_t)copy->source.st_size;
  int error = UV_ENOTSUP;
  if (flags & (UV_FS_COPYFILE_FICLONE | UV_FS_COPYFILE_FICLONE_FORCE))
    error = gy_fs_clone(copy->out, copy->in);
  if (error && !(flags & UV_FS_COPYFILE_FICLONE_FORCE))
    error = copy_contents(copy, &size);
  if (!error && size < (uint64_t)copy->target.st_size)
    error = gy_result(ftruncate(copy->out, (off_t)size));
  return error;
}

/* A file system that has no modes, such as FAT or CIFS, refuses even the file's owner. */
static int set_mode(const struct copy *copy, mode_t mode) {
  if (fchmod(copy->out, mode) == 0)
    return 0;
  bool owner = copy->created || copy->target.st_uid == geteuid();
  return owner && (errno == EPERM || errno == ENOTSUP) ? 0 : -errno;
}

/* Giving a file away takes privilege, and is no reason to fail. It and writing both clear the
 * set-id bits, so those come last. */
static int copy_attributes(const struct copy *copy) {
  const struct stat *source = &copy->source;
  futimens(copy->out, (struct timespec[]){source->GY_STAT_TIME(a), {.tv_nsec = UTIME_OMIT}});
  bool same_owner = source->st_uid == copy->target.st_uid && source->st_gid == copy->target.st_gid;
  if (!same_owner)
    same_owner = fchown(copy->out, source->st_uid, source->st_gid) == 0;
  if (same_owner && (source->st_mode & 07000))
    return set_mode(copy, source->st_mode & 07777);
  return 0;
}

static void restore_target(const struct copy *copy) {
  fchmod(copy->out, copy->target.st_mode & 07777);
  int result;
  if (lseek(copy->out, 0, SEEK_END) > copy->target.st_size)
    GY_RETRY(result, ftruncate(copy->out, copy->target.st_size));
}

static bool same_file(const struct stat *a, const struct stat *b) {
  return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static int copy_opened(struct copy *copy, int flags) {
  if (fstat(copy->out, &copy->target) != 0)
    return -errno;
  if (same_file(&copy->source, &copy->target))
    return 0;
  if (!S_ISREG(copy->target.st_mode)) {
    uint64_t count = 0;
    return flags & UV_FS_COPYFILE_FICLONE_FORCE
               ? UV_ENOTSUP
               : gy_fs_transfer(copy->out, copy->in, 0, UINT64_MAX, &count);
  }
  /* The mode goes first, so that private contents are never open to the old readers. */
  mode_t mode = copy->source.st_mode & 0777;
  int error = mode == (copy->target.st_mode & 07777) ? 0 : set_mode(copy, mode);
  if (!error)
    error = fill(copy, flags);
  if (!error)
    return copy_attributes(copy);
  restore_target(copy);
  return error;
}

static int open_target(struct copy *copy, const char *path, int flags) {
  const int how = O_WRONLY | O_CREAT | O_CLOEXEC | O_NOCTTY;
  mode_t mode = copy->source.st_mode & 0777;
  GY_RETRY(copy->out, open(path, how | O_EXCL, mode));
  copy->created = copy->out >= 0;
  if (!copy->created && errno == EEXIST && !(flags & UV_FS_COPYFILE_EXCL))
    GY_RETRY(copy->out, open(path, how, mode));
  return copy->out < 0 ? -errno : 0;
}

/* A FIFO or a device may never open or never end, and exit waits for a copy. */
static int check_source(const struct stat *source) {
  if (S_ISREG(source->st_mode))
    return 0;
  if (S_ISDIR(source->st_mode))
    return UV_EISDIR;
  struct stat null;
  return stat("/dev/null", &null) == 0 && same_file(source, &null) ? 0 : UV_EINVAL;
}

static int open_source(struct copy *copy, const char *path) {
  int error = stat(path, &copy->source) == 0 ? check_source(&copy->source) : -errno;
  if (error)
    return error;
  GY_RETRY(copy->in, open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY));
  if (copy->in < 0)
    return -errno;
  /* The name may have been given to another file meanwhile. */
  error = fstat(copy->in, &copy->source) == 0 ? check_source(&copy->source) : -errno;
  if (error)
    close(copy->in);
  return error;
}

int gy_fs_copy(const char *from, const char *to, int flags) {
  struct copy copy = {0};
  int error = open_source(&copy, from);
  if (error)
    return error;
  error = open_target(&copy, to, flags);
  if (!error) {
    error = copy_opened(&copy, flags);
    int closed = gy_os_fs_close(copy.out);
    error = error ? error : closed;
    if (error && copy.created)
      unlink(to);
  }
  close(copy.in);
  return error;
}
