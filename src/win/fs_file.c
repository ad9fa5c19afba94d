/* Opening, reading and writing files. A uv_file is a descriptor of the C runtime. */
#include "core/list.h"
#include "core/memory.h"
#include "win/fs.h"

#include <io.h>
#include <limits.h>
#include <string.h>

#define ACCESS_MODES (UV_FS_O_WRONLY | UV_FS_O_RDWR)

enum { RUN_BYTES = 16384, PAGE_BYTES = 4096 };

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
  HANDLE self = GetCurrentProcess();
  HANDLE narrower = NULL;
  if (!DuplicateHandle(self, *file, self, &narrower, access, FALSE, 0))
    return gy_last_error();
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

struct transfer {
  HANDLE file;
  bool writing;
  bool on_disk;
};

/* The end of a file or of a pipe is a count of 0. */
static ssize_t move_one(const struct transfer *transfer, const uv_buf_t *buf, int64_t offset) {
  OVERLAPPED place = {.Offset = (DWORD)offset, .OffsetHigh = (DWORD)((uint64_t)offset >> 32)};
  OVERLAPPED *at = offset < 0 ? NULL : &place;
  DWORD count = 0;
  if (transfer->writing ? WriteFile(transfer->file, buf->base, buf->len, &count, at)
                        : ReadFile(transfer->file, buf->base, buf->len, &count, at))
    return count;
  if (at && GetLastError() == ERROR_IO_PENDING &&
      GetOverlappedResult(transfer->file, at, &count, TRUE))
    return count;
  if (GetLastError() == ERROR_MORE_DATA)
    return count;
  int error = gy_last_error();
  if (error == UV_EOF)
    return transfer->writing ? UV_EPIPE : 0;
  return error == UV_EPERM ? UV_EBADF : error;
}

/* No call takes a list of buffers, so a run of small ones is copied, and goes as one. The copy is
 * aligned for UV_FS_O_DIRECT. */
static ssize_t move_run(const struct transfer *transfer, const uv_buf_t *bufs, size_t size,
                        int64_t offset) {
  char space[RUN_BYTES + PAGE_BYTES];
  uv_buf_t run = {.base = space + ((0 - (uintptr_t)space) % PAGE_BYTES), .len = (ULONG)size};
  for (size_t done = 0; transfer->writing && done < size; done += bufs++->len)
    if (bufs->len)
      memcpy(run.base + done, bufs->base, bufs->len);
  ssize_t moved = move_one(transfer, &run, offset);
  for (ssize_t done = 0; !transfer->writing && done < moved; done += bufs++->len)
    if (bufs->len)
      memcpy(bufs->base, run.base + done, GY_MIN(bufs->len, (size_t)(moved - done)));
  return moved;
}

/* A second read from a pipe could wait, with bytes already in hand. */
static ssize_t move_all(const struct transfer *transfer, const uv_buf_t *bufs, unsigned count,
                        int64_t offset) {
  ssize_t total = 0;
  for (unsigned first = 0, end = 0; first < count; first = end) {
    size_t size = bufs[end++].len;
    while (end < count && size + bufs[end].len <= RUN_BYTES)
      size += bufs[end++].len;
    int64_t at = offset < 0 ? -1 : offset + total;
    ssize_t moved = end - first == 1 ? move_one(transfer, bufs + first, at)
                                     : move_run(transfer, bufs + first, size, at);
    if (moved < 0)
      return total > 0 ? total : moved;
    total += moved;
    if ((size_t)moved < size || !(transfer->writing || transfer->on_disk))
      break;
  }
  return total;
}

/* A call at an offset moves the file's position, so that is put back, and no other call on the
 * descriptor may come between. The system takes a handle's calls one at a time in any case. */
static ssize_t move(uv_file file, bool writing, const uv_buf_t *bufs, unsigned count,
                    int64_t offset) {
  static SRWLOCK locks[256];
  struct transfer transfer = {.writing = writing};
  int error = gy_handle_of(file, &transfer.file);
  if (error)
    return error;
  transfer.on_disk = GetFileType(transfer.file) == FILE_TYPE_DISK;
  if (!transfer.on_disk)
    return move_all(&transfer, bufs, count, -1);

  SRWLOCK *lock = &locks[(unsigned)file % GY_COUNT(locks)];
  LARGE_INTEGER position = {0};
  AcquireSRWLockExclusive(lock);
  bool restores = offset >= 0 && SetFilePointerEx(transfer.file, position, &position, FILE_CURRENT);
  ssize_t result = move_all(&transfer, bufs, count, offset);
  if (restores)
    SetFilePointerEx(transfer.file, position, NULL, FILE_BEGIN);
  ReleaseSRWLockExclusive(lock);
  return result;
}

const unsigned gy_os_fs_most_bufs = UINT_MAX;

ssize_t gy_os_fs_read(uv_file file, const uv_buf_t *bufs, unsigned count, int64_t offset) {
  return move(file, false, bufs, count, offset);
}

ssize_t gy_os_fs_write(uv_file file, const uv_buf_t *bufs, unsigned count, int64_t offset) {
  return move(file, true, bufs, count, offset);
}

/* Nothing tells when a file has room. */
void gy_os_fs_await_room(uv_file file) {
  (void)file;
  Sleep(1);
}

uv_os_fd_t uv_get_osfhandle(int fd) {
  return gy_file_handle(fd);
}

int uv_open_osfhandle(uv_os_fd_t os_fd) {
  return _open_osfhandle((intptr_t)os_fd, 0);
}
