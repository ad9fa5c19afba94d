/* Reading and writing files. */
#include "core/basics.h"
#include "win/fs.h"

#include <limits.h>
#include <string.h>

enum { RUN_BYTES = 16384, PAGE_BYTES = 4096 };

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
