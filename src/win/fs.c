/* File requests as Win32 calls. */
#include "win/fs.h"

#include "core/basics.h"
#include "core/memory.h"
#include "core/os_lookup.h"

#include <math.h>
#include <string.h>

static int get_attributes(HANDLE file, DWORD *attributes) {
  FILE_BASIC_INFO facts = {0};
  int error = gy_check(GetFileInformationByHandleEx(file, FileBasicInfo, &facts, sizeof facts));
  *attributes = facts.FileAttributes;
  return error;
}

/* Attributes of 0 would mean "no change". */
static int set_read_only(HANDLE file, bool read_only) {
  FILE_BASIC_INFO facts = {0};
  int error = get_attributes(file, &facts.FileAttributes);
  if (error)
    return error;
  facts.FileAttributes &= ~(DWORD)(FILE_ATTRIBUTE_READONLY | FILE_ATTRIBUTE_NORMAL);
  if (read_only)
    facts.FileAttributes |= FILE_ATTRIBUTE_READONLY;
  if (!facts.FileAttributes)
    facts.FileAttributes = FILE_ATTRIBUTE_NORMAL;
  return gy_check(SetFileInformationByHandle(file, FileBasicInfo, &facts, sizeof facts));
}

/* A count of 0 leaves a time as it is. Returns false for a time that a file can't have. */
static bool convert_seconds(double seconds, LARGE_INTEGER *ticks) {
  const double first = -(double)GY_TICKS_AT_1970 / GY_TICKS_PER_S;
  const double last = first + ((double)INT64_MAX / GY_TICKS_PER_S) - 1;
  if (seconds > first && seconds < last) {
    int64_t whole = (int64_t)seconds;
    ticks->QuadPart = GY_TICKS_AT_1970 + (whole * GY_TICKS_PER_S) +
                      (int64_t)((seconds - (double)whole) * GY_TICKS_PER_S);
  } else if (seconds == HUGE_VAL || seconds == -HUGE_VAL) {
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    ticks->QuadPart = (int64_t)gy_ticks(now);
  } else {
    return !(seconds <= first || seconds >= last); /* not a number */
  }
  return true;
}

static int set_times(HANDLE file, const uv_fs_t *req) {
  FILE_BASIC_INFO facts = {0};
  if (!convert_seconds(req->atime, &facts.LastAccessTime) ||
      !convert_seconds(req->mtime, &facts.LastWriteTime))
    return gy_fail_with(ERROR_INVALID_PARAMETER);
  return gy_check(SetFileInformationByHandle(file, FileBasicInfo, &facts, sizeof facts));
}

static int mark_deleted(HANDLE file) {
  FILE_DISPOSITION_INFO disposition = {TRUE};
  return gy_check(
      SetFileInformationByHandle(file, FileDispositionInfo, &disposition, sizeof disposition));
}

static int mark_read_only_deleted(HANDLE file, const WCHAR *path) {
  HANDLE writer = NULL;
  int error = gy_open_existing(path, FILE_READ_ATTRIBUTES | FILE_WRITE_ATTRIBUTES, false, &writer);
  if (error)
    return error;
  error = set_read_only(writer, false);
  if (!error) {
    error = mark_deleted(file);
    /* The file may have other names. */
    (void)set_read_only(writer, true);
  }
  CloseHandle(writer);
  return error;
}

/* NTFS can take a name away at once, though the file is open or read-only. On other file systems
 * it goes with the last handle. */
static int remove_name(HANDLE file, const WCHAR *path, bool is_rmdir) {
  enum { DISPOSITION_INFO_EX = 21, REMOVE = 0x1, AS_POSIX = 0x2, EVEN_IF_READ_ONLY = 0x10 };
  DWORD attributes = 0;
  int error = get_attributes(file, &attributes);
  if (error)
    return error;
  bool is_directory = attributes & FILE_ATTRIBUTE_DIRECTORY;
  if (is_rmdir && !is_directory) {
    SetLastError(ERROR_DIRECTORY);
    return UV_ENOTDIR;
  }
  if (!is_rmdir && is_directory && !gy_is_link(file))
    return gy_fail_with(ERROR_ACCESS_DENIED);
  DWORD flags = REMOVE | AS_POSIX | EVEN_IF_READ_ONLY;
  error = gy_check(SetFileInformationByHandle(file, (FILE_INFO_BY_HANDLE_CLASS)DISPOSITION_INFO_EX,
                                              &flags, sizeof flags));
  if (error != UV_EINVAL && error != UV_ENOTSUP && error != UV_ENOSYS && error != UV_EISDIR)
    return error;
  return attributes & FILE_ATTRIBUTE_READONLY ? mark_read_only_deleted(file, path)
                                              : mark_deleted(file);
}

static int answer_with_text(uv_fs_t *req, HANDLE file, int (*ask)(HANDLE file, char **text)) {
  char *text = NULL;
  int error = ask(file, &text);
  if (!error)
    gy_fs_answer(req, text);
  return error;
}

static int run_on_opened(uv_fs_t *req, HANDLE file, const WCHAR *path) {
  switch (req->fs_type) {
  case UV_FS_CHMOD:
  case UV_FS_FCHMOD: return set_read_only(file, !(req->mode & _S_IWRITE));
  case UV_FS_READLINK: return answer_with_text(req, file, gy_read_link);
  case UV_FS_REALPATH: return answer_with_text(req, file, gy_final_path);
  case UV_FS_UNLINK: return remove_name(file, path, false);
  case UV_FS_RMDIR: return remove_name(file, path, true);
  default: return set_times(file, req);
  }
}

static int open_and_run(uv_fs_t *req, const WCHAR *path, DWORD access, bool follow) {
  HANDLE file = NULL;
  int error = gy_open_existing(path, access | FILE_READ_ATTRIBUTES, follow, &file);
  if (error)
    return error;
  error = run_on_opened(req, file, path);
  CloseHandle(file);
  return error;
}

/* A descriptor that is open for reading lacks the right to change attributes. */
static int change_attributes(uv_fs_t *req, HANDLE file) {
  int error = run_on_opened(req, file, NULL);
  if (error != UV_EPERM)
    return error;
  HANDLE writer = ReOpenFile(file, FILE_READ_ATTRIBUTES | FILE_WRITE_ATTRIBUTES, GY_SHARE_ALL,
                             FILE_FLAG_BACKUP_SEMANTICS);
  if (writer == INVALID_HANDLE_VALUE)
    return gy_last_error();
  error = run_on_opened(req, writer, NULL);
  CloseHandle(writer);
  return error;
}

static ssize_t send_file(const uv_fs_t *req) {
  uint64_t count = 0;
  int error = gy_fs_pump(req->file, req->source, req->offset, req->length, &count);
  return count > 0 ? (ssize_t)count : error;
}

static ssize_t run_on_descriptor(uv_fs_t *req) {
  HANDLE file = NULL;
  int error = gy_handle_of(req->file, &file);
  if (error)
    return error;
  switch (req->fs_type) {
  case UV_FS_SENDFILE: return send_file(req);
  case UV_FS_FTRUNCATE: return gy_set_length(file, req->offset);
  case UV_FS_FSYNC:
  case UV_FS_FDATASYNC: return gy_check(FlushFileBuffers(file));
  default: return change_attributes(req, file);
  }
}

/* On a directory the read-only attribute forbids nothing. */
static int check_access(const WCHAR *path, unsigned mode) {
  DWORD attributes = GetFileAttributesW(path);
  if (attributes == INVALID_FILE_ATTRIBUTES)
    return gy_last_error();
  attributes &= FILE_ATTRIBUTE_READONLY | FILE_ATTRIBUTE_DIRECTORY;
  bool refused = mode & W_OK && attributes == FILE_ATTRIBUTE_READONLY;
  return refused ? gy_fail_with(ERROR_ACCESS_DENIED) : 0;
}

static int make_directory(const WCHAR *path) {
  if (CreateDirectoryW(path, NULL))
    return 0;
  /* UV_ENOENT would send a caller that makes the parents too round in circles. */
  bool is_malformed = GetLastError() == ERROR_INVALID_NAME || GetLastError() == ERROR_DIRECTORY;
  return is_malformed ? UV_EINVAL : gy_last_error();
}

static bool are_one_file(const WCHAR *first, const WCHAR *second) {
  uv_stat_t a;
  uv_stat_t b;
  return gy_stat_path(first, true, &a) == 0 && gy_stat_path(second, true, &b) == 0 && a.st_ino &&
         a.st_ino == b.st_ino && a.st_dev == b.st_dev;
}

static int copy_file(const WCHAR *from, const WCHAR *to, int flags) {
  if (flags & UV_FS_COPYFILE_FICLONE_FORCE)
    return gy_fail_with(ERROR_NOT_SUPPORTED);
  if (!(flags & UV_FS_COPYFILE_EXCL) && are_one_file(from, to))
    return 0;
  return gy_check(CopyFileW(from, to, flags & UV_FS_COPYFILE_EXCL));
}

static int describe_file_system(uv_fs_t *req, const WCHAR *path) {
  uv_statfs_t facts;
  int error = gy_statfs_path(path, &facts);
  return error ? error : gy_fs_answer_with_copy(req, &facts, sizeof facts);
}

static int run_on_paths(uv_fs_t *req, const WCHAR *path, const WCHAR *new_path) {
  switch (req->fs_type) {
  case UV_FS_STAT: return gy_stat_path(path, true, &req->statbuf);
  case UV_FS_LSTAT: return gy_stat_path(path, false, &req->statbuf);
  case UV_FS_STATFS: return describe_file_system(req, path);
  case UV_FS_ACCESS: return check_access(path, req->mode);
  case UV_FS_READLINK: return open_and_run(req, path, 0, false);
  case UV_FS_REALPATH: return open_and_run(req, path, 0, true);
  case UV_FS_CHMOD:
  case UV_FS_UTIME: return open_and_run(req, path, FILE_WRITE_ATTRIBUTES, true);
  case UV_FS_LUTIME: return open_and_run(req, path, FILE_WRITE_ATTRIBUTES, false);
  case UV_FS_UNLINK:
  case UV_FS_RMDIR: return open_and_run(req, path, DELETE, false);
  case UV_FS_MKDIR:
  case UV_FS_MKDTEMP: return make_directory(path);
  case UV_FS_MKSTEMP:
    return gy_open_path(path, UV_FS_O_RDWR | UV_FS_O_CREAT | UV_FS_O_EXCL, 0600, true);
  case UV_FS_RENAME: return gy_check(MoveFileExW(path, new_path, MOVEFILE_REPLACE_EXISTING));
  case UV_FS_LINK: return gy_check(CreateHardLinkW(new_path, path, NULL));
  case UV_FS_COPYFILE: return copy_file(path, new_path, req->flags);
  default: return UV_ENOSYS;
  }
}

static int convert_and_run(uv_fs_t *req) {
  WCHAR *path = NULL;
  WCHAR *new_path = NULL;
  int result = gy_request_path(req, &path);
  if (result == 0 && req->new_path)
    result = gy_to_path(req->new_path, &new_path);
  if (result == 0)
    result = run_on_paths(req, path, new_path);
  gy_free(path);
  gy_free(new_path);
  return result;
}

/* Names that differ only in case are one name, so there are no capitals. */
static int run_on_template(uv_fs_t *req) {
  static const char letters[] = "abcdefghijklmnopqrstuvwxyz0123456789";
  enum { BLANKS = 6, MOST_TRIES = 1000 };
  size_t length = strlen(req->path);
  if (length < BLANKS || strspn(req->path + length - BLANKS, "X") != BLANKS)
    return gy_fail_with(ERROR_INVALID_PARAMETER);
  char *blanks = (char *)req->copied + length - BLANKS;
  int result = UV_EEXIST;
  for (int tries = 0; tries < MOST_TRIES && result == UV_EEXIST; tries++) {
    uint64_t bits = 0;
    result = gy_os_random(&bits, sizeof bits, true);
    for (int i = 0; i < BLANKS; i++, bits /= sizeof letters - 1)
      blanks[i] = letters[bits % (sizeof letters - 1)];
    if (result == 0)
      result = convert_and_run(req);
  }
  return result;
}

ssize_t gy_os_fs_run(uv_fs_t *req) {
  switch (req->fs_type) {
  /* Files have no numeric owners, and portable programs expect these to pass. */
  case UV_FS_CHOWN:
  case UV_FS_FCHOWN:
  case UV_FS_LCHOWN: return 0;
  case UV_FS_SYMLINK: return gy_make_link(req->path, req->new_path, req->flags);
  case UV_FS_MKDTEMP:
  case UV_FS_MKSTEMP: return run_on_template(req);
  default: return req->traits & GY_FS_PATH ? convert_and_run(req) : run_on_descriptor(req);
  }
}

/* No file call promises not to block. */
bool gy_os_fs_try(uv_fs_t *req) {
  (void)req;
  return false;
}

void gy_os_fs_study(const uv_fs_t *req) {
  (void)req;
}

void gy_os_fs_failed(uv_fs_t *req) {
  req->cursor = GetLastError();
}

int uv_fs_get_system_error(const uv_fs_t *req) {
  return req->result < 0 ? (int)req->cursor : 0;
}
