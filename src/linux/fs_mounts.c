/* Which mounts are local. Finding out can block, so pool threads do it and loops read the answers.
 * Nothing is remembered of a descriptor or a path, since either can come to mean another file. */
#include "core/basics.h"
#include "core/os_thread.h"
#include "linux/fs.h"

#include <mntent.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/statfs.h>
#include <sys/statvfs.h>
#include <unistd.h>

#define FLAG_BITS 8
#define RELATIME_FLAG 0x1000 /* ST_RELATIME */

static atomic_int survey = GY_SURVEY_PENDING;

/* Each is a mount's key above its flags. When it is full, the oldest gives way. */
static _Atomic(uint64_t) mounts[64];
static atomic_uint mounts_added;

static const struct {
  uint32_t magic;
  unsigned flags;
} local_types[] = {
    {0xef53, GY_MOUNT_LOCAL_STAT | GY_MOUNT_LOCAL},                       /* ext2, ext3, ext4 */
    {0x58465342, GY_MOUNT_LOCAL_STAT | GY_MOUNT_LOCAL},                   /* xfs */
    {0x9123683e, GY_MOUNT_LOCAL_STAT | GY_MOUNT_LOCAL},                   /* btrfs */
    {0xf2f52010, GY_MOUNT_LOCAL_STAT | GY_MOUNT_LOCAL},                   /* f2fs */
    {0x01021994, GY_MOUNT_LOCAL_STAT | GY_MOUNT_LOCAL | GY_MOUNT_MEMORY}, /* tmpfs */
    {0x794c7630, GY_MOUNT_LOCAL_STAT}, /* overlay: a file's data may be in any layer */
};

/* These may ask a server or take a cluster's lock in spite of AT_STATX_DONT_SYNC. */
static const char *const eager_types[] = {"9p",   "afs",    "beegfs", "coda",  "ecryptfs", "gfs2",
                                          "gpfs", "lustre", "ocfs2",  "pvfs2", "prl_fs"};

enum gy_survey gy_mounts_survey(void) {
  return (enum gy_survey)atomic_load_explicit(&survey, memory_order_relaxed);
}

static bool is_eager(const char *type) {
  for (size_t i = 0; i < GY_COUNT(eager_types); i++)
    if (strcmp(type, eager_types[i]) == 0)
      return true;
  return false;
}

static enum gy_survey take_survey(void) {
  const char *setting = gy_os_setting("GYRE_INLINE_FILES");
  if (setting && strcmp(setting, "0") == 0)
    return GY_SURVEY_UNSAFE;
  FILE *table = setmntent("/proc/self/mounts", "re");
  if (!table)
    return errno == EMFILE || errno == ENFILE || errno == ENOMEM ? GY_SURVEY_PENDING
                                                                 : GY_SURVEY_UNSAFE;
  bool eager = false;
  struct mntent entry;
  char line[3 * PATH_MAX];
  while (!eager && getmntent_r(table, &entry, line, sizeof(line)))
    eager = is_eager(entry.mnt_type);
  endmntent(table);
  return eager ? GY_SURVEY_UNSAFE : GY_SURVEY_SAFE;
}

/* Before Linux 6.8 a mount's id is reused once it is gone, and so is its device number. */
static uint64_t key_of(const struct gy_statx *facts) {
  uint64_t key = facts->mount_id;
  if (!(facts->mask & GY_STATX_MNT_ID_UNIQUE))
    key = (key << 32) | (facts->dev_major << 20) | facts->dev_minor;
  return key << FLAG_BITS;
}

/* Every file system that we call local keeps the chattr flags, while FUSE and NFS don't. Asking
 * this of each file guards against a reused id, and against an overlay's remote layer. */
static bool looks_local(const struct gy_statx *facts) {
  return (facts->known_attributes & GY_STATX_ATTR_NODUMP) &&
         (facts->mask & (GY_STATX_MNT_ID | GY_STATX_MNT_ID_UNIQUE));
}

unsigned gy_mount_of(const struct gy_statx *facts) {
  uint64_t key = key_of(facts);
  for (size_t i = 0; i < GY_COUNT(mounts); i++) {
    uint64_t flags = atomic_load_explicit(&mounts[i], memory_order_relaxed) ^ key;
    if (flags >> FLAG_BITS == 0)
      return (unsigned)(looks_local(facts) ? flags : flags & GY_MOUNT_KNOWN);
  }
  return 0;
}

static unsigned classify(int fd) {
  unsigned flags = GY_MOUNT_KNOWN;
  struct statfs facts;
  if (fstatfs(fd, &facts) != 0)
    return flags;
  for (size_t i = 0; i < GY_COUNT(local_types); i++)
    if (local_types[i].magic == (uint32_t)facts.f_type)
      flags |= local_types[i].flags;
  if (facts.f_flags & (ST_NOATIME | ST_RDONLY))
    flags |= GY_MOUNT_NO_ATIME;
  if (facts.f_flags & RELATIME_FLAG)
    flags |= GY_MOUNT_RELATIME;
  return flags;
}

void gy_mounts_update_survey(void) {
  enum gy_survey found = take_survey();
  int pending = GY_SURVEY_PENDING;
  if (found == GY_SURVEY_UNSAFE)
    atomic_store(&survey, found);
  else
    atomic_compare_exchange_strong(&survey, &pending, found);
}

static void study_mount(int fd) {
  struct gy_statx facts;
  if (gy_statx(fd, "", AT_EMPTY_PATH | GY_AT_STATX_DONT_SYNC, &facts) != 0 || gy_mount_of(&facts))
    return;
  uint64_t entry = key_of(&facts) | (looks_local(&facts) ? classify(fd) : GY_MOUNT_KNOWN);
  /* The caller's descriptor may have been closed and reused between the two questions. */
  struct gy_statx again;
  if (gy_statx(fd, "", AT_EMPTY_PATH | GY_AT_STATX_DONT_SYNC, &again) == 0 &&
      key_of(&again) == key_of(&facts))
    atomic_store(&mounts[atomic_fetch_add(&mounts_added, 1) % GY_COUNT(mounts)], entry);
}

/* A mount that is new to us may be new to the system, so it is a reason to survey them all. */
void gy_os_fs_study(const uv_fs_t *req) {
  gy_mounts_update_survey();
  if (gy_mounts_survey() != GY_SURVEY_SAFE)
    return;
  if (!(req->traits & GY_FS_PATH)) {
    study_mount(req->file);
    return;
  }
  int fd = gy_os_fs_open(req, req->fs_type == UV_FS_LSTAT ? O_PATH | O_NOFOLLOW : O_PATH);
  if (fd >= 0) {
    study_mount(fd);
    close(fd);
  }
}
