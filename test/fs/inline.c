/* Which requests Linux runs on the loop's thread, and that they answer as the pool does. */
#include "support/files.h"
#include "support/shortage.h"

#include "../../src/core/fs.h"
#include "linux/calls.h"
#include "linux/fs.h"

#include <gyre.h>
#include <linux/magic.h>
#include <linux/openat2.h>

#include <sys/resource.h>
#include <sys/statfs.h>
#include <sys/statvfs.h>
#include <unistd.h>

enum { SIZE = 256 * 1024, CACHESTAT_CALL = SYS_openat2 + 14 };

static bool ran_inline(const uv_fs_t *req) {
  return !(req->traits & GY_FS_POOLED);
}

/* The first try may have a mount to learn, and other programs can spoil any one cached look-up. */
#define ASSERT_INLINE(statement)                  \
  do {                                            \
    int tries = 0;                                \
    do {                                          \
      statement;                                  \
    } while (!ran_inline(&last) && ++tries < 50); \
    assert_true(ran_inline(&last));               \
  } while (0)

static bool has_9p_mount(void) {
  assert_true(SYNC(gyre_fs_read_file, "/proc/self/mounts", SIZE_MAX) > 0);
  return strstr(last.ptr, " 9p ") != NULL;
}

static void require_inline(uv_loop_t *loop) {
  struct statfs facts;
  assert_int_equal(statfs(".", &facts), 0);
  uint32_t type = (uint32_t)facts.f_type;
  if (type != EXT4_SUPER_MAGIC && type != XFS_SUPER_MAGIC && type != BTRFS_SUPER_MAGIC)
    skip_because("the scratch directory is not on a local disk");
  if (!(facts.f_flags & (ST_NOATIME | ST_RELATIME)) || has_9p_mount())
    skip_because("these mounts rule out inline requests");
  struct open_how how = {.flags = O_PATH, .resolve = GY_RESOLVE_CACHED};
  int fd = (int)syscall(SYS_openat2, AT_FDCWD, ".", &how, sizeof how);
  if (fd < 0 && errno != EAGAIN)
    skip_because("no RESOLVE_CACHED");
  close(fd);
  if (getenv("MESON_EXE_WRAPPER"))
    skip_because("an emulator passes on only some of the calls");
  ASSERT_INLINE(assert_ok(ASYNC(uv_fs_stat, ".")));
}

/* Its access time is ahead, so that reading it has nothing to record. */
static char *put_cached_file(void) {
  char *bytes = new_pattern(SIZE);
  put_bytes("file", bytes, SIZE);
  assert_ok(SYNC(uv_fs_utime, "file", 2e9, 1));
  return bytes;
}

TEST(cached_file_needs_no_pool) {
  require_inline(loop);
  char *bytes = put_cached_file();
  assert_ok(SYNC(uv_fs_stat, "file"));
  uv_stat_t expected = last.statbuf;
  ASSERT_INLINE(assert_ok(ASYNC(uv_fs_lstat, "file")));
  assert_memory_equal(last.ptr, &expected, sizeof expected);
  ASSERT_INLINE(assert_status(ASYNC(uv_fs_stat, "missing"), UV_ENOENT));
  ASSERT_INLINE(assert_status(ASYNC(gyre_fs_read_file, "file", SIZE), SIZE));
  assert_memory_equal(last.ptr, bytes, SIZE);

  uv_file file = open_file("file", O_RDONLY);
  ASSERT_INLINE(assert_ok(ASYNC(uv_fs_fstat, file)));
  assert_memory_equal(last.ptr, &expected, sizeof expected);
  char *got = fixture_alloc(SIZE);
  uv_buf_t bufs[] = {{got, 100}, {got + 100, SIZE - 100}};
  ASSERT_INLINE(assert_status(ASYNC(uv_fs_read, file, bufs, 2, 5), SIZE - 5));
  assert_memory_equal(got, bytes + 5, SIZE - 5);
  assert_status(ASYNC(uv_fs_read, file, bufs, 1, -1), 100);
  assert_status(ASYNC(uv_fs_read, file, bufs, 2, -1), SIZE - 100);
  assert_memory_equal(got, bytes + 100, SIZE - 100);
  assert_status(ASYNC(uv_fs_read, file, bufs, 2, -1), 0);
  assert_ok(ASYNC(uv_fs_close, file));
  assert_true(ran_inline(&last));
}

TEST(inline_open_gives_the_descriptor_that_open_would) {
  static const int flags[] = {O_RDONLY, O_NONBLOCK, O_NOFOLLOW | O_NOCTTY, O_NOATIME};
  require_inline(loop);
  put_cached_file();
  for (size_t i = 0; i < COUNT_OF(flags); i++) {
    uv_file expected = open_file("file", flags[i]);
    int expected_flags = fcntl(expected, F_GETFL);
    ASSERT_INLINE(close_file(expected);
                  assert_status(ASYNC(uv_fs_open, "file", flags[i], 0), expected));
    assert_int_equal(fcntl(expected, F_GETFL), expected_flags);
    assert_int_equal(fcntl(expected, F_GETFD), FD_CLOEXEC);
    close_file(expected);
  }
}

static void assert_pooled_read(uv_loop_t *loop, uv_file file, size_t size, ssize_t expected) {
  uv_buf_t buf = {aligned_alloc(4096, size), size};
  ssize_t result = ASYNC(uv_fs_read, file, &buf, 1, 0);
  free(buf.base);
  assert_status(result, expected);
  assert_false(ran_inline(&last));
}

TEST(what_can_block_goes_to_the_pool) {
  require_inline(loop);
  put_cached_file();
  uv_file writer = open_file("file", O_WRONLY);
  assert_pooled_read(loop, writer, 4096, UV_EBADF);
  assert_ok(ASYNC(uv_fs_close, writer));
  assert_false(ran_inline(&last));

  uv_file direct = open_file("file", O_RDONLY | O_DIRECT);
  assert_pooled_read(loop, direct, 4096, 4096);
  assert_int_equal(unlink("file"), 0);
  assert_ok(ASYNC(uv_fs_close, direct));
  assert_false(ran_inline(&last));

  uv_file device = (uv_file)ASYNC(uv_fs_open, "/dev/zero", O_RDONLY, 0);
  assert_false(ran_inline(&last));
  assert_pooled_read(loop, device, 4096, 4096);
  close_file(device);

  put_bytes("large", new_pattern(4 * SIZE), 4 * SIZE);
  assert_ok(SYNC(uv_fs_utime, "large", 2e9, 1));
  uv_file large = open_file("large", O_RDONLY);
  assert_pooled_read(loop, large, 4 * SIZE, 4 * SIZE);
  close_file(large);
}

TEST_IN_CHILD(lease_does_not_hold_the_loop) {
  require_inline(loop);
  put_cached_file();
  assert_ptr_not_equal(signal(SIGIO, SIG_IGN), SIG_ERR);
  uv_file holder = open_file("file", O_RDWR);
  if (fcntl(holder, F_SETLEASE, F_WRLCK) != 0)
    skip_because("no leases");
  int status = uv_fs_open(loop, fresh_request(), "file", O_RDONLY, 0, count_fs_call);
  assert_false(ran_inline(&last));
  close_file(holder);
  close_file((uv_file)await_request(loop, status));
}

/* Leaves the first `cached` bytes in memory. They are written apart, so that no large page of the
 * cache holds both parts. */
static uv_file open_partly_cached(const char *bytes, size_t cached) {
  put_bytes("file", bytes, SIZE);
  uv_file file = open_file("file", O_RDWR);
  assert_int_equal(fdatasync(file), 0);
  assert_int_equal(posix_fadvise(file, 0, 0, POSIX_FADV_DONTNEED), 0);
  assert_int_equal(pwrite(file, bytes, cached, 0), cached);
  assert_ok(SYNC(uv_fs_futime, file, 2e9, 1));
  return file;
}

static void read_cold_and_half_cached(uv_loop_t *loop) {
  char *bytes = new_pattern(SIZE);
  for (int round = 0; round < 4; round++) {
    uv_file file = open_partly_cached(bytes, round < 2 ? 0 : SIZE / 2);
    uv_buf_t buf = {fixture_alloc(SIZE), SIZE};
    assert_status(ASYNC(uv_fs_read, file, &buf, 1, round % 2 ? -1 : 0), SIZE);
    assert_true(memcmp(buf.base, bytes, SIZE) == 0);
    assert_int_equal(lseek(file, 0, SEEK_CUR), round % 2 ? SIZE : 0);
    close_file(file);
  }
}

TEST(cold_and_half_cached_reads_are_whole) {
  read_cold_and_half_cached(loop);
}

TEST(cold_read_is_not_even_started_by_the_loop) {
  require_inline(loop);
  if (syscall(CACHESTAT_CALL, -1, NULL, NULL, 0) == 0 || errno != EBADF)
    skip_because("no cachestat");
  uv_file file = open_partly_cached(new_pattern(SIZE), SIZE / 2);
  struct rusage before;
  struct rusage after;
  getrusage(RUSAGE_THREAD, &before);
  assert_pooled_read(loop, file, SIZE, SIZE);
  getrusage(RUSAGE_THREAD, &after);
  assert_int_equal(after.ru_inblock, before.ru_inblock);
  close_file(file);
}

TEST(inline_request_overtakes_no_change_and_no_use_of_its_descriptor) {
  require_inline(loop);
  put_cached_file();
  uv_file file = open_file("file", O_RDONLY | O_DIRECT);
  int calls = 0;
  uv_fs_t first = {.data = &calls};
  assert_ok(uv_fs_chmod(loop, &first, "file", 0600, count_fs_call));
  assert_ok(ASYNC(uv_fs_stat, "file"));
  assert_false(ran_inline(&last));
  RUN_UNTIL(loop, calls == 1);
  uv_fs_req_cleanup(&first);

  char letter;
  assert_ok(uv_fs_read(loop, &first, file, &(uv_buf_t){&letter, 1}, 1, 0, count_fs_call));
  assert_ok(ASYNC(uv_fs_fstat, file));
  assert_false(ran_inline(&last));
  RUN_UNTIL(loop, calls == 2);
  uv_fs_req_cleanup(&first);
  close_file(file);
  ASSERT_INLINE(assert_ok(ASYNC(uv_fs_stat, "file")));
}

TEST(burst_is_shared_with_the_pool) {
  enum { BURST = 200 };
  require_inline(loop);
  uv_fs_t *reqs = NEW_ARRAY(uv_fs_t, BURST);
  int calls = 0;
  for (int i = 0; i < BURST; i++) {
    reqs[i].data = &calls;
    assert_ok(uv_fs_stat(loop, &reqs[i], ".", count_fs_call));
  }
  RUN_UNTIL(loop, calls == BURST);
  assert_false(ran_inline(&reqs[BURST - 1]));
  for (int i = 0; i < BURST; i++) {
    assert_ok(reqs[i].result);
    uv_fs_req_cleanup(&reqs[i]);
  }
}

static uv_file chain_file;
static char *chain_bytes;
static size_t chain_length;

static void read_next_byte(uv_fs_t *req) {
  chain_length += (size_t)req->result;
  uv_fs_req_cleanup(req);
  uv_buf_t buf = {chain_bytes + chain_length, 1};
  if (req->result == 1)
    assert_ok(uv_fs_read(req->loop, req, chain_file, &buf, 1, -1, read_next_byte));
}

/* Long enough for the loop to try each way several times. */
TEST(run_of_reads_loses_nothing_when_the_way_changes) {
  enum { LENGTH = 2000 };
  char *bytes = new_pattern(LENGTH);
  put_bytes("file", bytes, LENGTH);
  chain_file = open_file("file", O_RDONLY);
  chain_bytes = fixture_alloc(LENGTH + 1);
  chain_length = 0;
  uv_buf_t buf = {chain_bytes, 1};
  assert_ok(uv_fs_read(loop, fresh_request(), chain_file, &buf, 1, -1, read_next_byte));
  uv_run(loop, UV_RUN_DEFAULT);
  assert_int_equal(chain_length, LENGTH);
  assert_memory_equal(chain_bytes, bytes, LENGTH);
  close_file(chain_file);
}

TEST_IN_CHILD(setting_sends_everything_to_the_pool) {
  set_environment("GYRE_INLINE_FILES", "0");
  for (int i = 0; i < 5; i++) {
    assert_ok(ASYNC(uv_fs_stat, "."));
    assert_false(ran_inline(&last));
  }
}

TEST(file_of_proc_is_copied_whole) {
  assert_ok(ASYNC(uv_fs_copyfile, "/proc/version", "copy", 0));
  assert_true(ASYNC(gyre_fs_read_file, "/proc/version", SIZE) > 0);
  assert_holds("copy", last.ptr);
}

static void use_every_fast_path(uv_loop_t *loop) {
  char *bytes = put_cached_file();
  assert_ok(ASYNC(uv_fs_stat, "file"));
  assert_int_equal(last.statbuf.st_size, SIZE);
  assert_status(ASYNC(uv_fs_stat, "missing"), UV_ENOENT);
  uv_file file = (uv_file)ASYNC(uv_fs_open, "file", O_RDONLY, 0);
  assert_ok(ASYNC(uv_fs_fstat, file));
  assert_int_equal(last.statbuf.st_size, SIZE);
  assert_ok(ASYNC(uv_fs_close, file));
  assert_status(ASYNC(gyre_fs_read_file, "file", SIZE), SIZE);
  put_text("copy", "old");
  assert_ok(ASYNC(uv_fs_copyfile, "file", "copy", 0));
  assert_holds_bytes("copy", bytes, SIZE);
  read_cold_and_half_cached(loop);
}

TEST_IN_CHILD(refused_calls_are_done_another_way) {
  use_every_fast_path(loop);
  refuse_system_call(CACHESTAT_CALL, ENOSYS);
  refuse_system_call(SYS_copy_file_range, EPERM);
  use_every_fast_path(loop);
  refuse_system_call(SYS_preadv2, EPERM);
  refuse_system_call(SYS_sendfile, ENOSYS);
  use_every_fast_path(loop);
  refuse_system_call(SYS_openat2, EPERM);
  use_every_fast_path(loop);
  uv_file dir = open_file(".", O_RDONLY);
  assert_status(ASYNC(gyre_fs_stat_at, dir, "file", GYRE_FS_BENEATH), UV_ENOTSUP);
  close_file(dir);
  /* A 32-bit libc has no other way to get 64-bit times. */
  refuse_system_call(SYS_statx, sizeof(long) == 8 ? EPERM : ENOSYS);
  use_every_fast_path(loop);
}
