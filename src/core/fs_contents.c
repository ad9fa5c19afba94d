/* Reads and writes of any size, made of system calls that each have their limits. */
#include "core/basics.h"
#include "core/memory.h"
#include "core/os_fs.h"

/* The first guess for a file that doesn't know its size. */
#define FIRST_CAPACITY 4096

typedef ssize_t (*transfer_call)(uv_file file, const uv_buf_t *bufs, unsigned count,
                                 int64_t offset);

/* One call, on as much as it can take of the buffers after the first `skip` bytes. */
static ssize_t transfer_some(transfer_call call, uv_file file, const uv_buf_t *bufs, unsigned count,
                             size_t skip, int64_t offset) {
  if (skip > 0 || bufs->len > GY_FS_MOST_BYTES) {
    uv_buf_t part = {.base = bufs->base + skip,
                     .len = (unsigned)GY_MIN(bufs->len - skip, GY_FS_MOST_BYTES)};
    return call(file, &part, 1, offset);
  }
  unsigned taken = 0;
  size_t room = GY_FS_MOST_BYTES;
  while (taken < GY_MIN(count, gy_os_fs_most_bufs) && bufs[taken].len <= room)
    room -= bufs[taken++].len;
  return call(file, bufs, taken, offset);
}

/* A call given nothing but empty buffers would answer as at the end of the file. */
static unsigned first_with_room(const uv_buf_t *bufs, unsigned count) {
  unsigned first = 0;
  while (first + 1 < count && bufs[first].len == 0)
    first++;
  return first;
}

/* A signal ends a synchronous read, as it does read(2), so that its caller can react. */
ssize_t gy_fs_read(const uv_fs_t *req) {
  unsigned first = first_with_room(req->bufs, req->nbufs);
  ssize_t count;
  do
    count = transfer_some(gy_os_fs_read, req->file, req->bufs + first, req->nbufs - first, 0,
                          req->offset);
  while (count == UV_EINTR && req->cb);
  return count;
}

ssize_t gy_fs_write_all(uv_file file, const uv_buf_t *bufs, unsigned count, int64_t offset) {
  ssize_t total = 0;
  size_t skip = 0;
  unsigned first = first_with_room(bufs, count);
  while (first < count) {
    ssize_t written = transfer_some(gy_os_fs_write, file, bufs + first, count - first, skip,
                                    offset < 0 ? -1 : offset + total);
    if (written == UV_EINTR)
      continue;
    if (written <= 0)
      return total > 0 ? total : written;
    total += written;
    skip += (size_t)written;
    while (first < count && skip >= bufs[first].len)
      skip -= bufs[first++].len;
  }
  return total;
}

ssize_t gy_fs_write(const uv_fs_t *req) {
  return gy_fs_write_all(req->file, req->bufs, req->nbufs, req->offset);
}

#define CHUNK_BYTES ((size_t)128 * 1024)

/* With `must_finish` the bytes can't be read a second time, so it waits for a full `out`. */
static int write_chunk(uv_file out, uv_buf_t chunk, bool must_finish, uint64_t *count) {
  while (chunk.len > 0) {
    ssize_t written = gy_fs_write_all(out, &chunk, 1, -1);
    if (written == UV_EAGAIN && must_finish) {
      gy_os_fs_await_room(out);
      continue;
    }
    if (written <= 0)
      return written < 0 ? (int)written : UV_EIO;
    chunk.base += written;
    chunk.len -= (gy_buf_len_t)written;
    *count += (uint64_t)written;
  }
  return 0;
}

static int transfer_through(char *buffer, uv_file out, uv_file in, int64_t offset, uint64_t length,
                            uint64_t *count) {
  while (length > 0) {
    uv_buf_t chunk = {.base = buffer, .len = (gy_buf_len_t)GY_MIN(length, CHUNK_BYTES)};
    ssize_t got = gy_os_fs_read(in, &chunk, 1, offset);
    if (got == UV_EINTR)
      continue;
    if (got == UV_ESPIPE && offset >= 0) {
      offset = -1;
      continue;
    }
    if (got <= 0)
      return (int)got;
    chunk.len = (gy_buf_len_t)got;
    int error = write_chunk(out, chunk, offset < 0, count);
    if (error)
      return error;
    length -= (uint64_t)got;
    if (offset >= 0)
      offset += got;
  }
  return 0;
}

int gy_fs_pump(uv_file out, uv_file in, int64_t offset, uint64_t length, uint64_t *count) {
  char *buffer = gy_malloc(CHUNK_BYTES);
  if (!buffer)
    return UV_ENOMEM;
  int error = transfer_through(buffer, out, in, offset, length, count);
  gy_free(buffer);
  return error;
}

/* Reads into req->answer. It always asks for a byte more than it expects, which shows the end of a
 * file that has kept its size, and leaves room for the terminator. */
static ssize_t read_to_end(uv_fs_t *req, uv_file file, size_t expected) {
  size_t used = 0;
  size_t capacity = 0;
  for (;;) {
    if (used == capacity) {
      size_t wanted = capacity ? capacity * 2 : expected ? expected : FIRST_CAPACITY;
      capacity = GY_MIN(wanted, req->length) + 1;
      void *larger = gy_realloc(req->answer, capacity);
      if (!larger)
        return UV_ENOMEM;
      req->answer = larger;
    }
    uv_buf_t room = {.base = (char *)req->answer + used,
                     .len = (unsigned)GY_MIN(capacity - used, GY_FS_MOST_BYTES)};
    ssize_t count = gy_os_fs_read(file, &room, 1, -1);
    if (count == UV_EINTR)
      continue;
    if (count <= 0)
      return count < 0 ? count : (ssize_t)used;
    used += (size_t)count;
    if (used > req->length)
      return UV_EFBIG;
  }
}

ssize_t gy_fs_read_whole(uv_fs_t *req) {
  uv_file file = gy_os_fs_open(req, req->flags);
  if (file < 0)
    return file;
  ssize_t result = gy_os_fs_fstat(file, &req->statbuf);
  if (result == 0) {
    uint64_t size = req->statbuf.st_size;
    if ((req->statbuf.st_mode & S_IFMT) == S_IFDIR)
      result = UV_EISDIR;
    else
      result = size > req->length ? UV_EFBIG : read_to_end(req, file, (size_t)size);
  }
  gy_os_fs_close(file);
  if (result < 0) {
    gy_free(req->answer);
    req->answer = NULL;
  } else {
    ((char *)req->answer)[result] = '\0';
  }
  req->ptr = req->answer;
  return result;
}
