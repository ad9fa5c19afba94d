/* Opening and closing files. A uv_file is a descriptor of the C runtime. */
#include "core/basics.h"
#include "core/memory.h"
#include "win/fs.h"

#include <io.h>

#define ACCESS_MODES (UV_FS_O_WRONLY | UV_FS_O_RDWR)

int gy_handle_of(uv_file file, HANDLE *handle) {
  *handle = gy_file_handle(file);
  return *handle == INVALID_HANDLE_VALUE ? gy_fail_with(ERROR_INVALID_HANDLE) : 0;
}

static bool is_directory(HANDLE file) {
  FILE_STANDARD_INFO facts;
  return GetFileInformationByHandleEx(file, FileStandardInfo, &facts, sizeof facts) &&
         facts.Directory;
}

static int path_from(uv_file file, const char *relative, WCHAR **path) {
  HANDLE directory = NULL;
  int error = gy_handle_of(file, &directory);
  if (error)
    return error;
  if (!is_directory(directory))
    return UV_ENOTDIR;
  char *base = NULL;
  error = *relative ? gy_final_path(directory, &base) : gy_fail_with(ERROR_PATH_NOT_FOUND);
  if (error)
    return error;
  char *joined = gy_path_join(base, relative);
  error = joined ? gy_to_path(joined, path) : UV_ENOMEM;
  gy_free(joined);
  gy_free(base);
  return error;
}

int gy_request_path(const uv_fs_t *req, WCHAR **path) {
  *path = NULL;
  if (req->traits & GY_FS_BENEATH)
    return gy_fail_with(ERROR_NOT_SUPPORTED);
  return req->traits & GY_FS_FILE ? path_from(req->file, req->path, path)
                                  : gy_to_path(req->path, path);
}

int gy_open_existing(const WCHAR *path, DWORD access, bool follow, HANDLE *file) {
  DWORD flags = FILE_FLAG_BACKUP_SEMANTICS | (follow ? 0 : FILE_FLAG_OPEN_REPARSE_POINT);
  *file = CreateFileW(path, access, GY_SHARE_ALL, NULL, OPEN_EXISTING, flags, NULL);
  return gy_check(*file != INVALID_HANDLE_VALUE);
}

int gy_set_length(HANDLE file, int64_t length) {
  FILE_END_OF_FILE_INFO end = {.EndOfFile.QuadPart = length};
  if (length < 0)
    return gy_fail_with(ERROR_INVALID_PARAMETER);
  return gy_check(SetFileInformationByHandle(file, FileEndOfFileInfo, &end, sizeof end));
}

/* A handle that may append but not write puts every write at the end, in one step. */
static DWORD access_for(int flags) {
  DWORD access = flags & UV_FS_O_WRONLY ? FILE_READ_ATTRIBUTES : FILE_GENERIC_READ;
  if (flags & ACCESS_MODES)
    access |= FILE_GENERIC_WRITE;
  if (flags & UV_FS_O_APPEND)
    access &= ~(DWORD)FILE_WRITE_DATA;
  return flags & UV_FS_O_TEMPORARY ? access | DELETE : access;
}

/* The mask can only be read by setting it. */
static unsigned creation_mask(void) {
  static SRWLOCK lock = SRWLOCK_INIT;
  AcquireSRWLockExclusive(&lock);
  int mask = _umask(0);
  _umask(mask);
  ReleaseSRWLockExclusive(&lock);
  return (unsigned)mask;
}

/* UV_FS_O_FILEMAP asks for nothing: reads and writes go through the cache that a mapping would. */
static DWORD options_for(int flags, unsigned mode) {
  static const struct {
    int flags;
    DWORD options;
  } table[] = {
      {UV_FS_O_DIRECT, FILE_FLAG_NO_BUFFERING},
      {UV_FS_O_DSYNC | UV_FS_O_SYNC, FILE_FLAG_WRITE_THROUGH},
      {UV_FS_O_RANDOM, FILE_FLAG_RANDOM_ACCESS},
      {UV_FS_O_SEQUENTIAL, FILE_FLAG_SEQUENTIAL_SCAN},
      {UV_FS_O_SHORT_LIVED, FILE_ATTRIBUTE_TEMPORARY},
      {UV_FS_O_TEMPORARY, FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE},
  };
  DWORD options = FILE_FLAG_BACKUP_SEMANTICS;
  for (size_t i = 0; i < GY_COUNT(table); i++)
    if (flags & table[i].flags)
      options |= table[i].options;
  if (flags & UV_FS_O_CREAT && !(mode & ~creation_mask() & _S_IWRITE))
    options |= FILE_ATTRIBUTE_READONLY;
  return options;
}

static bool has_both(int flags, int pair) {
  return (flags & pair) == pair;
}

/* CREATE_ALWAYS would refuse a hidden file, and strip any other of its attributes. The right to
 * write, which truncating needs, is given up afterwards unless it was asked for. */
static int truncate_opened(HANDLE *file, DWORD access) {
  int error = GetFileType(*file) == FILE_TYPE_DISK ? gy_set_length(*file, 0) : 0;
  if (error || access & FILE_WRITE_DATA)
    return error;
  HANDLE narrower = NULL;
  error = gy_duplicate(*file, access, &narrower);
  if (error)
    return error;
  CloseHandle(*file);
  *file = narrower;
  return 0;
}

/* A reparse point that is no link, such as a file in the cloud, has its contents only when it is
 * opened in the usual way. */
static int refuse_link(HANDLE *file, DWORD access, DWORD sharing, DWORD options) {
  const DWORD flags_only = 0xFFF00000 & ~(DWORD)FILE_FLAG_OPEN_REPARSE_POINT;
  FILE_BASIC_INFO facts;
  if (!GetFileInformationByHandleEx(*file, FileBasicInfo, &facts, sizeof facts) ||
      !(facts.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT))
    return 0;
  if (gy_is_link(*file))
    return gy_fail_with(ERROR_CANT_RESOLVE_FILENAME);
  HANDLE usual = ReOpenFile(*file, access, sharing, options & flags_only);
  if (usual == INVALID_HANDLE_VALUE)
    return gy_last_error();
  CloseHandle(*file);
  *file = usual;
  return 0;
}

static int finish_opening(HANDLE *file, int flags) {
  if (flags & (ACCESS_MODES | UV_FS_O_CREAT | UV_FS_O_TRUNC) && is_directory(*file))
    return gy_fail_with(ERROR_INVALID_FUNCTION);
  int error = flags & UV_FS_O_TRUNC ? truncate_opened(file, access_for(flags)) : 0;
  if (error)
    return error;
  int descriptor = _open_osfhandle((intptr_t)*file, (flags & _O_APPEND) | _O_NOINHERIT);
  return descriptor < 0 ? gy_fail_with(ERROR_TOO_MANY_OPEN_FILES) : descriptor;
}

int gy_open_path(const WCHAR *path, int flags, unsigned mode, bool follow) {
  if (has_both(flags, ACCESS_MODES) || has_both(flags, UV_FS_O_APPEND | UV_FS_O_DIRECT) ||
      has_both(flags, UV_FS_O_RANDOM | UV_FS_O_SEQUENTIAL))
    return gy_fail_with(ERROR_INVALID_PARAMETER);
  DWORD disposition = !(flags & UV_FS_O_CREAT) ? OPEN_EXISTING
                      : flags & UV_FS_O_EXCL   ? CREATE_NEW
                                               : OPEN_ALWAYS;
  DWORD options = options_for(flags, mode);
  if (!follow || disposition == CREATE_NEW)
    options |= FILE_FLAG_OPEN_REPARSE_POINT;
  DWORD access = access_for(flags) | (flags & UV_FS_O_TRUNC ? FILE_WRITE_DATA : 0);
  DWORD sharing = flags & UV_FS_O_EXLOCK ? 0 : GY_SHARE_ALL;
  HANDLE file = CreateFileW(path, access, sharing, NULL, disposition, options, NULL);
  if (file == INVALID_HANDLE_VALUE)
    return gy_last_error();
  int result = follow ? 0 : refuse_link(&file, access, sharing, options);
  if (result == 0)
    result = finish_opening(&file, flags);
  if (result < 0)
    CloseHandle(file);
  return result;
}

int gy_os_fs_open(const uv_fs_t *req, int flags) {
  WCHAR *path = NULL;
  int result = gy_request_path(req, &path);
  if (result == 0)
    result = gy_open_path(path, flags, req->mode, !(req->traits & GY_FS_NOFOLLOW));
  gy_free(path);
  return result;
}

int gy_os_fs_close(uv_file file) {
  HANDLE handle = NULL;
  int error = gy_handle_of(file, &handle);
  return error ? error : gy_check(_close(file) == 0);
}

uv_os_fd_t uv_get_osfhandle(int fd) {
  return gy_file_handle(fd);
}

int uv_open_osfhandle(uv_os_fd_t os_fd) {
  return _open_osfhandle((intptr_t)os_fd, 0);
}
