/* The file calls that Linux does better than POSIX, with ways round a kernel or a seccomp filter
 * that refuses them. */
#include "linux/fs.h"

#include "core/basics.h"
#include "linux/calls.h"
#include "unix/descriptor.h"

#include <stdatomic.h>
#include <sys/ioctl.h>
#include <sys/sendfile.h>
#include <sys/statfs.h>
#include <sys/sysmacros.h>
#include <unistd.h>

#define CLONE_FILE _IOW(0x94, 9, int) /* FICLONE */
#define READ_NOWAIT 0x8L              /* RWF_NOWAIT */

/* A confined look-up gives up when anything on the machine is renamed while it passes "..". */
#define BENEATH_ATTEMPTS 64

int gy_statx(int dir, const char *path, int flags, struct gy_statx *facts) {
  const unsigned mask = GY_STATX_BASIC_AND_BIRTH | GY_STATX_MNT_ID_UNIQUE;
  return gy_result((int)syscall(SYS_statx, dir, path, flags, mask, facts));
}

int gy_openat2(int dir, const char *path, int flags, mode_t mode, unsigned resolve) {
  /* Unlike openat, this refuses a mode or flags that mean nothing with the other flags. */
  if (flags & O_PATH)
    flags &= O_PATH | O_DIRECTORY | O_NOFOLLOW;
  else
    flags |= O_LARGEFILE;
  bool creates = (flags & O_CREAT) || (flags & O_TMPFILE) == O_TMPFILE;
  uint64_t how[] = {(unsigned)(flags | O_CLOEXEC), creates ? mode & 07777 : 0, resolve};
  return gy_result((int)syscall(SYS_openat2, dir, path, how, sizeof(how)));
}

/* The offset goes in two halves, and a 64-bit kernel takes all of it from the first. */
ssize_t gy_read_nowait(int fd, const uv_buf_t *bufs, unsigned count, int64_t offset) {
  return gy_count(
      syscall(SYS_preadv2, fd, bufs, (long)count, (long)offset, (long)(offset >> 32), READ_NOWAIT));
}

int64_t gy_cached_pages(int fd, uint64_t start, uint64_t length) {
  uint64_t range[] = {start, length};
  uint64_t pages[5]; /* the cached ones first */
  return syscall(SYS_cachestat, fd, range, pages, 0) == 0 ? (int64_t)pages[0] : -errno;
}

static uv_timespec_t convert_time(struct gy_statx_time time) {
  return (uv_timespec_t){(long)time.seconds, (long)time.nanoseconds};
}

void gy_statx_convert(const struct gy_statx *from, uv_stat_t *to) {
  *to = (uv_stat_t){
      .st_dev = makedev(from->dev_major, from->dev_minor),
      .st_mode = from->mode,
      .st_nlink = from->links,
      .st_uid = from->uid,
      .st_gid = from->gid,
      .st_rdev = makedev(from->rdev_major, from->rdev_minor),
      .st_ino = from->inode,
      .st_size = from->size,
      .st_blksize = from->block_size,
      .st_blocks = from->blocks,
      .st_atim = convert_time(from->accessed),
      .st_mtim = convert_time(from->modified),
      .st_ctim = convert_time(from->changed),
      .st_birthtim = convert_time(from->born),
  };
}

static bool is_refusal(int error) {
  return error == UV_ENOSYS || error == UV_EPERM || error == UV_EACCES || error == UV_EINVAL ||
         error == UV_ENOTSUP;
}

int gy_fs_stat_at(int dir, const char *path, int flags, uv_stat_t *stat) {
  static atomic_bool statx_refused;
  if (!atomic_load_explicit(&statx_refused, memory_order_relaxed)) {
    struct gy_statx facts;
    int error = gy_statx(dir, path, flags, &facts);
    if (error == 0)
      gy_statx_convert(&facts, stat);
    if (!is_refusal(error))
      return error;
    /* A working statx knows a bad descriptor; then it was the file that refused. */
    if (gy_statx(-1, "", AT_EMPTY_PATH, &facts) != UV_EBADF)
      atomic_store_explicit(&statx_refused, true, memory_order_relaxed);
  }
  return gy_fs_posix_stat_at(dir, path, flags, stat);
}

int gy_os_fs_fstat(uv_file file, uv_stat_t *stat) {
  /* One negative number is AT_FDCWD. */
  if (file < 0)
    return UV_EBADF;
  int error;
  do
    error = gy_fs_stat_at(file, "", AT_EMPTY_PATH, stat);
  while (error == UV_EINTR);
  return error;
}

int gy_fs_statfs(const char *path, uv_statfs_t *statfs_out) {
  struct statfs facts;
  if (statfs(path, &facts) != 0)
    return -errno;
  *statfs_out = GY_FS_CONVERT_STATFS(facts, (uint32_t)facts.f_type);
  return 0;
}

int gy_fs_open_beneath(int dir, const char *path, int flags, mode_t mode) {
  int fd = UV_EAGAIN;
  for (int i = 0; i < BENEATH_ATTEMPTS && fd == UV_EAGAIN; i++)
    fd = gy_openat2(dir, path, flags, mode, GY_RESOLVE_CONFINED);
  if (is_refusal(fd) && gy_openat2(-1, ".", O_PATH, 0, GY_RESOLVE_CONFINED) != UV_EBADF)
    return UV_ENOTSUP;
  return fd;
}

int gy_fs_stat_beneath(int dir, const char *path, int flags, uv_stat_t *stat) {
  int fd = gy_fs_open_beneath(dir, path, flags ? O_PATH | O_NOFOLLOW : O_PATH, 0);
  if (fd < 0)
    return fd;
  int error = gy_os_fs_fstat(fd, stat);
  close(fd);
  return error;
}

int gy_fs_clone(int out, int in) {
  return gy_result(ioctl(out, CLONE_FILE, in));
}

ssize_t gy_copy_file_range(int out, int in, off_t *offset, size_t length) {
  return gy_count(syscall(SYS_copy_file_range, in, offset, out, NULL, length, 0));
}

static ssize_t send_range(int out, int in, off_t *offset, size_t length) {
  return gy_count(sendfile(out, in, offset, length));
}

static int repeat(ssize_t (*call)(int, int, off_t *, size_t), int out, int in, off_t *offset,
                  uint64_t length, uint64_t *count) {
  while (*count < length) {
    ssize_t sent = call(out, in, offset, (size_t)GY_MIN(length - *count, GY_FS_MOST_BYTES));
    if (sent == UV_EINTR)
      continue;
    if (sent <= 0)
      return (int)sent;
    *count += (uint64_t)sent;
  }
  return 0;
}

/* copy_file_range can share blocks or copy on a server. But it takes only regular files, and some
 * kernels have it find nothing in those of /proc, so sendfile gets whatever it leaves in doubt. */
int gy_fs_transfer_in_kernel(int out, int in, int64_t offset, uint64_t length, uint64_t *count) {
  off_t position = offset;
  off_t *at = offset < 0 ? NULL : &position;
  *count = 0;
  if (repeat(gy_copy_file_range, out, in, at, length, count) == 0 && *count > 0)
    return 0;
  int error = repeat(send_range, out, in, at, length, count);
  return is_refusal(error) || error == UV_ESPIPE ? UV_ENOTSUP : error;
}
