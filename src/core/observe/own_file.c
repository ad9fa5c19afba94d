/* Opening files behind the program's back, and sharing out a trace's name among processes. */
#include "core/memory.h"
#include "core/observe/files.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>

#define MOST_NAMES_TRIED 1000U

/* The directory in which a relative path was first given. A child may be in another by now. */
static char home[GY_OBSERVE_PATH_SIZE];

int gy_stat_file(uv_file file, uv_stat_t *facts) {
  uv_fs_t req;
  int error = uv_fs_fstat(NULL, &req, file, NULL);
  *facts = req.statbuf;
  return error;
}

void gy_close_own_file(uv_file file) {
  uv_fs_t req;
  uv_fs_close(NULL, &req, file, NULL);
}

int gy_cut_file(uv_file file, uint64_t size) {
  uv_fs_t req;
  return uv_fs_ftruncate(NULL, &req, file, (int64_t)size, NULL);
}

uv_file gy_open_own_file(const char *path, int flags) {
  uv_file standard[3];
  size_t count = 0;
  uv_fs_t req;
  uv_file file;
  flags |= UV_FS_O_RDWR | UV_FS_O_NONBLOCK | UV_FS_O_NOCTTY;
  while ((file = uv_fs_open(NULL, &req, path, flags, 0666, NULL)) >= 0 && file <= 2 &&
         count < GY_COUNT(standard))
    standard[count++] = file;
  uv_fs_req_cleanup(&req);
  while (count)
    gy_close_own_file(standard[--count]);
  return file;
}

/* Names. */

static bool is_separator(char character) {
  return character == '/' || character == '\\';
}

const char *gy_base_name(const char *path) {
  const char *name = path + strlen(path);
  while (name > path && !is_separator(name[-1]))
    name--;
  return name;
}

/* "t.json" at the first attempt, then "t.PID.json", "t.PID-2.json" and so on. */
static char *choose_path(const char *path, unsigned attempt) {
  char infix[32] = "";
  if (attempt)
    snprintf(infix, sizeof infix, attempt > 1 ? ".%d-%u" : ".%d", (int)uv_os_getpid(), attempt);
  const char *dot = strrchr(gy_base_name(path), '.');
  const char *suffix = dot && dot != gy_base_name(path) ? dot : "";
  bool has_drive = path[1] == ':' && is_separator(path[2]);
  bool relative = *home && !is_separator(*path) && !has_drive;
  size_t size = sizeof home + strlen(path) + sizeof infix;
  char *chosen = gy_malloc(size);
  if (chosen)
    snprintf(chosen, size, "%s%s%.*s%s%s", relative ? home : "", relative ? "/" : "",
             (int)(strlen(path) - strlen(suffix)), path, infix, suffix);
  return chosen;
}

/* Claims. */

static void read_head(uv_file file, struct gy_claim *claim) {
  uv_fs_t req;
  uv_buf_t buf = uv_buf_init(claim->head_of_first, sizeof claim->head_of_first - 1);
  if (!*claim->head_of_first)
    uv_fs_read(NULL, &req, file, &buf, 1, 0, NULL);
}

/* UV_EBUSY if the file is in use, or holds a trace that is to be kept. */
static int take_file(struct gy_claim *claim, bool keep) {
  uv_stat_t facts;
  uv_file file = gy_open_own_file(claim->path, UV_FS_O_CREAT);
  if (file < 0)
    return file;
  int error = gy_os_claim_file(file) == UV_EBUSY ? UV_EBUSY : gy_stat_file(file, &facts);
  if (!error && (facts.st_mode & S_IFMT) != S_IFREG)
    error = UV_EFTYPE;
  if (!error && facts.st_size >= sizeof GY_EMPTY_TRACE)
    error = keep ? UV_EBUSY : gy_cut_file(file, 0);
  if (error == UV_EBUSY)
    read_head(file, claim);
  if (error) {
    gy_close_own_file(file);
    return error;
  }
  claim->file = file;
  claim->device = facts.st_dev;
  claim->inode = facts.st_ino;
  return 0;
}

int gy_claim_take(struct gy_claim *claim, const char *path, bool keep, bool forked) {
  size_t size = sizeof home;
  if (!forked && uv_cwd(home, &size) != 0)
    home[0] = '\0';
  *claim = (struct gy_claim){0};
  int error = UV_EBUSY;
  for (unsigned attempt = forked; error == UV_EBUSY && attempt < MOST_NAMES_TRIED; attempt++) {
    claim->path = choose_path(path, attempt);
    error = claim->path ? take_file(claim, keep || attempt) : UV_ENOMEM;
    if (error)
      gy_free(claim->path);
  }
  return error;
}

/* A daemon closes every descriptor, and may have opened a file of its own with the same number. A
 * descriptor that is in doubt can never be closed, so a shortage is given time to pass. */
static bool is_claimed_file(const struct gy_claim *claim, uv_file file) {
  uv_stat_t facts;
  int error;
  for (int left_ms = 20; (error = gy_stat_file(file, &facts)) == UV_ENOMEM && left_ms; left_ms--)
    uv_sleep(1);
  return !error && facts.st_dev == claim->device && facts.st_ino == claim->inode;
}

int gy_claim_renew(struct gy_claim *claim) {
  if (is_claimed_file(claim, claim->file))
    return 0;
  uv_file file = gy_open_own_file(claim->path, 0);
  if (file < 0)
    return file;
  if (!is_claimed_file(claim, file)) {
    gy_close_own_file(file);
    return UV_EBADF;
  }
  claim->file = file;
  gy_os_claim_file(file);
  return 0;
}

void gy_claim_drop(struct gy_claim *claim) {
  if (is_claimed_file(claim, claim->file))
    gy_close_own_file(claim->file);
  gy_free(claim->path);
}
