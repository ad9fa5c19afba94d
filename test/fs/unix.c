/* File requests that meet links, modes, pipes, devices and limits. */
#include "support/files.h"

#include <limits.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#define GIB ((size_t)1 << 30)

TEST(links_are_made_read_and_resolved) {
  put_text("file", "text");
  assert_ok(ASYNC(uv_fs_link, "file", "hard"));
  assert_ok(ASYNC(uv_fs_symlink, "hard", "soft", 0));
  assert_ok(ASYNC(uv_fs_stat, "soft"));
  assert_int_equal(last.statbuf.st_nlink, 2);
  assert_ok(ASYNC(uv_fs_lutime, "soft", 5, 6));
  assert_ok(ASYNC(uv_fs_lstat, "soft"));
  assert_true(S_ISLNK(last.statbuf.st_mode));
  assert_int_equal(last.statbuf.st_mtim.tv_sec, 6);
  char expected[PATH_MAX];
  assert_non_null(realpath("hard", expected));
  assert_ok(ASYNC(uv_fs_realpath, "soft"));
  assert_string_equal(last.ptr, expected);
  assert_status(ASYNC(uv_fs_readlink, "file"), UV_EINVAL);
}

TEST(link_target_of_any_length_is_whole) {
  static const size_t lengths[] = {1, 255, 256, 257, 1000};
  for (size_t i = 0; i < COUNT_OF(lengths); i++) {
    char *target = memset(fixture_alloc(lengths[i] + 1), 'x', lengths[i]);
    assert_int_equal(symlink(target, "link"), 0);
    assert_ok(ASYNC(uv_fs_readlink, "link"));
    assert_string_equal(last.ptr, target);
    assert_int_equal(unlink("link"), 0);
  }
}

TEST(modes_and_owners_are_set) {
  uv_file file = open_file("file", O_RDWR | O_CREAT);
  assert_int_equal(fcntl(file, F_GETFD), FD_CLOEXEC);
  assert_ok(ASYNC(uv_fs_chmod, "file", 0700));
  assert_ok(ASYNC(uv_fs_access, "file", X_OK));
  assert_ok(ASYNC(uv_fs_fchmod, file, 0600));
  assert_status(ASYNC(uv_fs_access, "file", X_OK), UV_EACCES);
  assert_ok(ASYNC(uv_fs_chown, "file", geteuid(), (uv_gid_t)-1));
  assert_ok(ASYNC(uv_fs_fchown, file, (uv_uid_t)-1, getegid()));
  assert_int_equal(symlink("missing", "dangling"), 0);
  assert_ok(ASYNC(uv_fs_lchown, "dangling", geteuid(), getegid()));
  assert_status(ASYNC(uv_fs_chown, "dangling", geteuid(), getegid()), UV_ENOENT);
  close_file(file);
}

TEST(count_of_a_huge_write_never_wraps) {
  DIFFERS_FROM_LIBUV("the count wraps");
  if (sizeof(size_t) < 8)
    skip_because("needs a 64-bit result");
#ifdef __SANITIZE_THREAD__
  skip_because("the sanitizer would visit each of the bytes");
#endif
  char *zeros = mmap(NULL, 5 * GIB, PROT_READ, MAP_PRIVATE | MAP_ANON, -1, 0);
  if (zeros == MAP_FAILED)
    skip_because("no room for 5 GiB of addresses");
  uv_buf_t bufs[] = {{zeros, GIB}, {zeros, 5 * GIB}, {zeros, GIB}, {zeros, SIZE_MAX}};
  uv_file null = open_file("/dev/null", O_WRONLY);
  assert_status(SYNC(uv_fs_write, null, bufs, 3, -1), UV_EINVAL);
  assert_status(ASYNC(uv_fs_write, null, bufs, 3, -1), (int64_t)(7 * GIB));
  assert_status(uv_fs_write(loop, fresh_request(), null, bufs, 4, -1, count_fs_call), UV_EINVAL);
  close_file(null);
  munmap(zeros, 5 * GIB);
}

TEST(write_to_a_full_pipe_reports_its_true_count) {
  enum { SIZE = 4000000 };
  int ends[2];
  assert_ok(uv_pipe(ends, UV_NONBLOCK_PIPE, UV_NONBLOCK_PIPE));
  char *bytes = new_pattern(SIZE);
  uv_buf_t bufs[] = {{bytes, 1000}, {bytes + 1000, SIZE - 1000}};
  ssize_t count = ASYNC(uv_fs_write, ends[1], bufs, 2, -1);
  assert_in_range(count, 1001, SIZE - 1);
  assert_status(ASYNC(uv_fs_write, ends[1], bufs + 1, 1, -1), UV_EAGAIN);
  uv_buf_t in = {fixture_alloc(SIZE), SIZE};
  assert_status(ASYNC(uv_fs_read, ends[0], &in, 1, -1), count);
  assert_memory_equal(in.base, bytes, (size_t)count);
  close(ends[0]);
  close(ends[1]);
}

TEST(sendfile_takes_sockets_and_pipes) {
  int ends[2];
  assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
  put_text("source", "over the wire");
  uv_file in = open_file("source", O_RDONLY);
  uv_file out = open_file("target", O_WRONLY | O_CREAT);
  assert_status(ASYNC(uv_fs_sendfile, ends[0], in, 5, 100), 8);
  close(ends[0]);
  assert_status(ASYNC(uv_fs_sendfile, out, ends[1], 0, 8), 8);
  assert_holds("target", "the wire");
  close(ends[1]);
  close_file(in);
  close_file(out);
}

TEST(sendfile_to_a_dead_socket_is_an_error) {
  DIFFERS_FROM_LIBUV("it raises SIGPIPE");
  int ends[2];
  assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
  close(ends[1]);
  put_text("source", "text");
  uv_file in = open_file("source", O_RDONLY);
  assert_status(ASYNC(uv_fs_sendfile, ends[0], in, 0, 4), UV_EPIPE);
  assert_status(SYNC(uv_fs_sendfile, ends[0], in, 0, 4), UV_EPIPE);
  close(ends[0]);
  close_file(in);
}

TEST(copy_onto_itself_by_any_name_keeps_the_file) {
  put_text("file", "precious");
  assert_int_equal(link("file", "hard"), 0);
  assert_int_equal(symlink("file", "soft"), 0);
  assert_ok(ASYNC(uv_fs_copyfile, "file", "file", 0));
  assert_ok(ASYNC(uv_fs_copyfile, "file", "hard", 0));
  assert_ok(ASYNC(uv_fs_copyfile, "file", "soft", UV_FS_COPYFILE_FICLONE_FORCE));
  assert_holds("file", "precious");
}

TEST(copy_takes_the_mode_and_writes_through_links) {
  put_text("source", "new");
  put_text("target", "older");
  assert_int_equal(chmod("source", 0751), 0);
  assert_int_equal(link("target", "other"), 0);
  assert_ok(ASYNC(uv_fs_copyfile, "source", "target", 0));
  assert_holds("other", "new");
  assert_ok(SYNC(uv_fs_stat, "other"));
  assert_int_equal(last.statbuf.st_mode & 07777, 0751);
  assert_ok(ASYNC(uv_fs_copyfile, "/dev/null", "target", 0));
  assert_holds("other", "");
}

TEST(copy_of_what_is_no_file_leaves_the_target) {
  DIFFERS_FROM_LIBUV("it removes the target, or waits for the FIFO");
  put_text("target", "precious");
  assert_int_equal(mkfifo("fifo", 0600), 0);
  assert_status(ASYNC(uv_fs_copyfile, ".", "target", 0), UV_EISDIR);
  assert_status(ASYNC(uv_fs_copyfile, "fifo", "target", 0), UV_EINVAL);
  put_text("source", "new");
  bool cloned = ASYNC(uv_fs_copyfile, "source", "target", UV_FS_COPYFILE_FICLONE_FORCE) == 0;
  assert_holds("target", cloned ? "new" : "precious");
}

TEST_IN_CHILD(copy_that_runs_out_of_room_leaves_the_target) {
  DIFFERS_FROM_LIBUV("it removes the target");
  char *bytes = new_pattern(300001);
  put_bytes("source", bytes + 1, 200000);
  assert_int_equal(chmod("source", 0600), 0);
  put_bytes("shorter", bytes, 1000);
  put_bytes("longer", bytes, 300000);
  assert_int_equal(chmod("shorter", 0640), 0);
  struct rlimit before;
  assert_int_equal(getrlimit(RLIMIT_FSIZE, &before), 0);
  assert_ptr_not_equal(signal(SIGXFSZ, SIG_IGN), SIG_ERR);
  assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){100000, before.rlim_max}), 0);
  int results[] = {SYNC(uv_fs_copyfile, "source", "shorter", 0), 0, 0};
  results[1] = SYNC(uv_fs_copyfile, "source", "longer", 0);
  results[2] = SYNC(uv_fs_copyfile, "source", "new", 0);
  assert_int_equal(setrlimit(RLIMIT_FSIZE, &before), 0);
  for (size_t i = 0; i < COUNT_OF(results); i++)
    assert_status(results[i], UV_EFBIG);
  assert_holds_bytes("shorter", bytes, 1000);
  assert_holds_bytes("longer", bytes, 300000);
  assert_ok(SYNC(uv_fs_stat, "shorter"));
  assert_int_equal(last.statbuf.st_mode & 07777, 0640);
  assert_status(SYNC(uv_fs_stat, "new"), UV_ENOENT);
}

TEST(fifo_does_not_hold_the_loop) {
  assert_int_equal(mkfifo("fifo", 0600), 0);
  assert_ok(ASYNC(uv_fs_stat, "fifo"));
  int status = uv_fs_open(loop, fresh_request(), "fifo", O_RDONLY, 0, count_fs_call);
  run_for(loop, 5);
  uv_file writer = open_file("fifo", O_WRONLY);
  uv_file reader = (uv_file)await_request(loop, status);
  char letter = 0;
  status = uv_fs_read(loop, fresh_request(), reader, &(uv_buf_t){&letter, 1}, 1, -1, count_fs_call);
  run_for(loop, 5);
  assert_int_equal(write(writer, "x", 1), 1);
  assert_status(await_request(loop, status), 1);
  assert_int_equal(letter, 'x');
  close_file(writer);
  assert_ok(ASYNC(uv_fs_close, reader));
}

TEST(short_requests_are_answered_though_later_ones_are_stuck) {
  enum { SHORT = 300, STUCK = 3, ALL = SHORT + STUCK };
  uv_fs_t *reqs = NEW_ARRAY(uv_fs_t, ALL);
  int *calls = NEW(int);
  int ends[2];
  assert_int_equal(pipe(ends), 0);
  uv_buf_t buf = {NEW_ARRAY(char, STUCK), 1};
  for (int i = 0; i < ALL; i++) {
    reqs[i].data = calls;
    if (i < SHORT) {
      assert_ok(uv_fs_access(loop, &reqs[i], ".", F_OK, count_fs_call));
    } else {
      assert_ok(uv_fs_read(loop, &reqs[i], ends[0], &buf, 1, -1, count_fs_call));
      buf.base++;
    }
  }
  RUN_UNTIL(loop, *calls == SHORT);
  close(ends[1]);
  RUN_UNTIL(loop, *calls == ALL);
  close(ends[0]);
  for (int i = 0; i < ALL; i++)
    uv_fs_req_cleanup(&reqs[i]);
}

CHILD(exits_with_a_stuck_open_and_queued_writes) {
  enum { WRITES = 200 };
  static uv_fs_t reqs[WRITES];
  assert_int_equal(mkfifo("fifo", 0600), 0);
  assert_ok(uv_fs_open(loop, fresh_request(), "fifo", O_WRONLY | O_CREAT, 0600, count_fs_call));
  uv_file file = open_file("file", O_WRONLY | O_CREAT);
  char *bytes = new_pattern(WRITES);
  for (int i = 0; i < WRITES; i++)
    assert_ok(uv_fs_write(loop, &reqs[i], file, &(uv_buf_t){bytes + i, 1}, 1, i, count_fs_call));
  exit(EXIT_SUCCESS);
}

TEST(exit_waits_for_writes_but_not_for_an_open) {
  DIFFERS_FROM_LIBUV("exit waits for the open");
  assert_int_equal(RUN_CHILD(exits_with_a_stuck_open_and_queued_writes), 0);
  assert_holds_bytes("file", new_pattern(200), 200);
}

TEST(scandir_knows_a_fifo_and_a_socket) {
  uv_pipe_t *bound = NEW(uv_pipe_t);
  uv_dirent_t entry;
  assert_ok(mkfifo("fifo", 0600));
  assert_ok(uv_pipe_init(loop, bound, 0));
  assert_ok(uv_pipe_bind(bound, "socket"));
  assert_int_equal(SYNC(uv_fs_scandir, ".", 0), 2);
  assert_ok(uv_fs_scandir_next(&last, &entry));
  assert_true(entry.type == UV_DIRENT_FIFO || entry.type == UV_DIRENT_UNKNOWN);
  assert_ok(uv_fs_scandir_next(&last, &entry));
  assert_true(entry.type == UV_DIRENT_SOCKET || entry.type == UV_DIRENT_UNKNOWN);
}

TEST(system_error_and_handle_are_the_plain_ones) {
  assert_status(SYNC(uv_fs_stat, "missing"), UV_ENOENT);
  assert_int_equal(uv_fs_get_system_error(&last), ENOENT);
  assert_int_equal(uv_open_osfhandle(uv_get_osfhandle(STDERR_FILENO)), STDERR_FILENO);
}
