/* Linux's newer file calls. C libraries differ in which of them they declare, so the kernel's
 * layouts and numbers are spelled out here. */
#ifndef GY_LINUX_FS_H
#define GY_LINUX_FS_H

#include "unix/fs.h"

struct gy_statx_time {
  int64_t seconds;
  uint32_t nanoseconds;
  int32_t reserved;
};

struct gy_statx {
  uint32_t mask;
  uint32_t block_size;
  uint64_t attributes;
  uint32_t links;
  uint32_t uid;
  uint32_t gid;
  uint16_t mode;
  uint16_t padding;
  uint64_t inode;
  uint64_t size;
  uint64_t blocks;
  uint64_t known_attributes;
  struct gy_statx_time accessed;
  struct gy_statx_time born;
  struct gy_statx_time changed;
  struct gy_statx_time modified;
  uint32_t rdev_major;
  uint32_t rdev_minor;
  uint32_t dev_major;
  uint32_t dev_minor;
  uint64_t mount_id;
  uint64_t later[13];
};

_Static_assert(sizeof(struct gy_statx) == 256, "the kernel's size");

enum {
  GY_AT_STATX_DONT_SYNC = 0x4000,

  GY_STATX_BASIC_AND_BIRTH = 0xfff,
  GY_STATX_MNT_ID = 0x1000,        /* Linux 5.8 */
  GY_STATX_MNT_ID_UNIQUE = 0x4000, /* 6.8 */

  GY_STATX_ATTR_NODUMP = 0x40,
  GY_STATX_ATTR_ENCRYPTED = 0x800,
  GY_STATX_ATTR_VERITY = 0x100000,
  GY_STATX_ATTR_DAX = 0x200000,

  GY_RESOLVE_NO_MAGICLINKS = 0x2,
  GY_RESOLVE_BENEATH = 0x8,
  GY_RESOLVE_CACHED = 0x20, /* 5.12 */

  GY_RESOLVE_CONFINED = GY_RESOLVE_BENEATH | GY_RESOLVE_NO_MAGICLINKS,
};

/* The system calls, with UV_E* codes. gy_statx asks for all of a uv_stat_t and the mount's id. */
int gy_statx(int dir, const char *path, int flags, struct gy_statx *facts);
int gy_openat2(int dir, const char *path, int flags, mode_t mode, unsigned resolve);
void gy_statx_convert(const struct gy_statx *from, uv_stat_t *to);
ssize_t gy_read_nowait(int fd, const uv_buf_t *bufs, unsigned count, int64_t offset);
/* How many pages of this range are in memory. Linux 6.5. */
int64_t gy_cached_pages(int fd, uint64_t start, uint64_t length);
ssize_t gy_copy_file_range(int out, int in, off_t *offset, size_t length);

/* What is known of a mount, in fs_mounts.c. */
enum {
  GY_MOUNT_KNOWN = 0x1,
  GY_MOUNT_LOCAL_STAT = 0x2, /* a file's attributes are in memory */
  GY_MOUNT_LOCAL = 0x4,      /* and opening and closing it for reading need nobody else */
  GY_MOUNT_MEMORY = 0x8,     /* tmpfs, which has no RWF_NOWAIT */
  GY_MOUNT_NO_ATIME = 0x10,
  GY_MOUNT_RELATIME = 0x20,
};

enum gy_survey { GY_SURVEY_PENDING, GY_SURVEY_SAFE, GY_SURVEY_UNSAFE };

/* Whether statx with GY_AT_STATX_DONT_SYNC is sure to answer at once, for any descriptor. */
enum gy_survey gy_mounts_survey(void);
/* Looks at the mount table again, which may block. */
void gy_mounts_update_survey(void);
/* The GY_MOUNT_* flags that hold for this file: 0 until gy_os_fs_study has seen its mount. */
unsigned gy_mount_of(const struct gy_statx *facts);

#endif
