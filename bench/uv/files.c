/* File contents and status. */
#include "common.h"

#include <fcntl.h>
#include <gyre.h>
#include <unistd.h>

static size_t size;
static int file;

static void open_data(size_t length) {
  make_file("data", length);
  file = open("data", O_RDONLY | O_CLOEXEC);
  OK(file);
}

static void on_stat(uv_fs_t *request) {
  CHECK(request->result == 0 && request->statbuf.st_size == size);
  fs_done(request);
}

static void start_stat(slot_t *slot) {
  OK(uv_fs_stat(loop, &slot->fs, "data", on_stat));
}

static void start_stat_beneath(slot_t *slot) {
  OK(gyre_fs_stat_at(loop, &slot->fs, file, "data", GYRE_FS_BENEATH, on_stat));
}

WORKLOAD(stat) {
  size = 4096;
  make_file("data", size);
  file = open(".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  OK(file);
  measure_in_flight(parameter("beneath", 0) ? start_stat_beneath : start_stat, 0);
}

static void on_whole_read(uv_fs_t *request) {
  slot_t *slot = (slot_t *)request;
  CHECK(fs_result(request) == size && is_pattern(slot->data.base, size, 0));
  OK(uv_fs_close(loop, request, slot->file, fs_done));
}

static void on_measured(uv_fs_t *request) {
  slot_t *slot = (slot_t *)request;
  CHECK(request->statbuf.st_size == size && fs_result(request) == 0);
  slot->data.base[0] = 0;
  OK(uv_fs_read(loop, request, slot->file, &slot->data, 1, -1, on_whole_read));
}

static void on_opened(uv_fs_t *request) {
  slot_t *slot = (slot_t *)request;
  slot->file = (uv_file)fs_result(request);
  OK(uv_fs_fstat(loop, request, slot->file, on_measured));
}

static void start_read_file(slot_t *slot) {
  OK(uv_fs_open(loop, &slot->fs, "data", UV_FS_O_RDONLY, 0, on_opened));
}

static void on_read_at_once(uv_fs_t *request) {
  CHECK((size_t)request->result == size && is_pattern(request->ptr, size, 0));
  fs_done(request);
}

static void start_read_at_once(slot_t *slot) {
  OK(gyre_fs_read_file(loop, &slot->fs, "data", size, on_read_at_once));
}

WORKLOAD(read_file) {
  size = parameter("size", 4096);
  make_file("data", size);
  measure_in_flight(parameter("at_once", 0) ? start_read_at_once : start_read_file, size);
}

static size_t block_count;

static void on_read(uv_fs_t *request) {
  slot_t *slot = (slot_t *)request;
  CHECK((size_t)request->result == size && is_pattern(slot->data.base, size, slot->count));
  fs_done(request);
}

static void start_read(slot_t *slot) {
  slot->count = (size_t)(progress.begun % block_count) * size;
  slot->data.base[0] = 0;
  OK(uv_fs_read(loop, &slot->fs, file, &slot->data, 1, (int64_t)slot->count, on_read));
}

/* With cold=1 the file is dropped from the page cache and not read ahead, so each of the first
 * blocks=N reads goes to the disk. */
WORKLOAD(read) {
  size = parameter("size", 65536);
  block_count = parameter("blocks", 1);
  open_data(size * block_count);
  if (parameter("cold", 0)) {
    OK(fsync(file));
    CHECK(posix_fadvise(file, 0, 0, POSIX_FADV_DONTNEED) == 0);
    CHECK(posix_fadvise(file, 0, 0, POSIX_FADV_RANDOM) == 0);
  }
  measure_in_flight(start_read, size);
}

static size_t appended;

static void on_transferred(uv_fs_t *request) {
  CHECK((size_t)request->result == size);
  fs_done(request);
}

static void start_append(slot_t *slot) {
  appended += size;
  OK(uv_fs_write(loop, &slot->fs, file, &slot->data, 1, -1, on_transferred));
}

WORKLOAD(append) {
  size = parameter("size", 200);
  file = open("log", O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
  OK(file);
  measure_in_flight(start_append, size);
  CHECK(file_size("log") == appended);
}

static void on_copied(uv_fs_t *request) {
  slot_t *slot = (slot_t *)request;
  CHECK(fs_result(request) == 0 && file_size(slot->name) == size);
  OK(uv_fs_unlink(loop, request, slot->name, fs_done));
}

static void start_copy(slot_t *slot) {
  OK(uv_fs_copyfile(loop, &slot->fs, "data", slot->name, 0, on_copied));
}

WORKLOAD(copyfile) {
  size = parameter("size", 4096);
  make_file("data", size);
  measure_in_flight(start_copy, 0);
}

static int sockets[2];

static void on_file_sent(uv_fs_t *request) {
  slot_t *slot = (slot_t *)request;
  size_t received = 0;
  CHECK(fs_result(request) == size);
  for (bool whole = false; !whole;) {
    ssize_t count = read(sockets[1], slot->data.base, size);
    CHECK(count > 0);
    whole = message_received(&received, size, slot->data.base, (size_t)count);
  }
  slot_done(slot);
}

static void start_sendfile(slot_t *slot) {
  OK(uv_fs_sendfile(loop, &slot->fs, sockets[0], file, 0, size, on_file_sent));
}

/* To a blocking socket, so the size must fit its buffer. */
WORKLOAD(sendfile) {
  size = parameter("size", 16384);
  open_data(size);
  connected_pair(sockets);
  OK(fcntl(sockets[0], F_SETFL, 0));
  OK(fcntl(sockets[1], F_SETFL, 0));
  measure_in_flight(start_sendfile, size);
}
