/* File requests, as on every system. */
#include "support/files.h"
#include "support/shortage.h"

TEST(file_is_written_and_read_back) {
  const char *name = "two words \xc3\xa9";
  uv_file file = (uv_file)ASYNC(uv_fs_open, name, UV_FS_O_RDWR | UV_FS_O_CREAT, 0644);
  assert_true(file >= 0);
  assert_string_equal(uv_fs_get_path(&last), name);
  uv_buf_t out[] = {uv_buf_init("hello ", 6), uv_buf_init(NULL, 0), uv_buf_init("world", 5)};
  assert_status(ASYNC(uv_fs_write, file, out, 3, -1), 11);
  assert_status(ASYNC(uv_fs_write, file, out + 2, 1, 0), 5);
  assert_ok(ASYNC(uv_fs_fsync, file));
  assert_ok(ASYNC(uv_fs_fdatasync, file));
  char text[16] = "";
  uv_buf_t in[] = {uv_buf_init(text, 3), uv_buf_init(text + 3, 12)};
  assert_status(ASYNC(uv_fs_read, file, in, 2, -1), 0);
  assert_status(ASYNC(uv_fs_read, file, in, 2, 0), 11);
  assert_string_equal(text, "world world");
  assert_ok(ASYNC(uv_fs_ftruncate, file, 4));
  assert_ok(ASYNC(uv_fs_fstat, file));
  assert_ptr_equal(uv_fs_get_ptr(&last), uv_fs_get_statbuf(&last));
  assert_int_equal(last.statbuf.st_size, 4);
  assert_ok(ASYNC(uv_fs_close, file));
  assert_status(ASYNC(uv_fs_fstat, file), UV_EBADF);
}

TEST(request_keeps_its_own_arguments) {
  put_text("a", "");
  char from[] = "a";
  char to[] = "b";
  int status = uv_fs_rename(loop, fresh_request(), from, to, count_fs_call);
  from[0] = to[0] = 'x';
  assert_ok(await_request(loop, status));

  uv_file file = open_file("b", UV_FS_O_WRONLY);
  uv_buf_t bufs[9];
  for (size_t i = 0; i < COUNT_OF(bufs); i++)
    bufs[i] = uv_buf_init(&"123456789"[i], 1);
  status = uv_fs_write(loop, fresh_request(), file, bufs, 9, 0, count_fs_call);
  memset(bufs, 0, sizeof bufs);
  assert_status(await_request(loop, status), 9);
  close_file(file);
  assert_holds("b", "123456789");
}

TEST(failure_leaves_the_request_readable) {
  assert_status(ASYNC(uv_fs_stat, "missing"), UV_ENOENT);
  assert_null(last.ptr);
  assert_string_equal(last.path, "missing");
  assert_int_equal(uv_fs_get_type(&last), UV_FS_STAT);
  uv_fs_req_cleanup(&last);
  uv_fs_req_cleanup(&last);
  assert_status(uv_fs_get_result(&last), UV_ENOENT);
}

TEST(bad_arguments_are_refused_without_a_callback) {
  uv_buf_t buf = uv_buf_init(NULL, 0);
  assert_status(uv_fs_stat(loop, NULL, ".", count_fs_call), UV_EINVAL);
  assert_status(uv_fs_read(loop, fresh_request(), 0, NULL, 1, 0, count_fs_call), UV_EINVAL);
  assert_status(uv_fs_write(loop, fresh_request(), 1, &buf, 0, 0, count_fs_call), UV_EINVAL);
  assert_status(uv_fs_copyfile(loop, fresh_request(), "a", "b", 8, count_fs_call), UV_EINVAL);
  assert_status(uv_fs_readdir(loop, fresh_request(), NULL, count_fs_call), UV_EINVAL);
  assert_status(uv_fs_closedir(loop, fresh_request(), NULL, count_fs_call), UV_EINVAL);
  assert_false(uv_loop_alive(loop));
}

TEST(missing_path_or_loop_is_refused) {
  DIFFERS_FROM_LIBUV("it crashes");
  assert_status(uv_fs_stat(loop, fresh_request(), NULL, count_fs_call), UV_EINVAL);
  assert_status(uv_fs_rename(loop, fresh_request(), "a", NULL, count_fs_call), UV_EINVAL);
  assert_status(uv_fs_stat(NULL, fresh_request(), ".", count_fs_call), UV_EINVAL);
  assert_status(last.result, UV_EINVAL);
  assert_status(uv_cancel((uv_req_t *)&last), UV_EBUSY);
}

TEST(write_takes_any_number_of_buffers) {
  enum { BUFS = 5000 };
  char *bytes = new_pattern(BUFS * 7);
  uv_buf_t *bufs = NEW_ARRAY(uv_buf_t, BUFS);
  uint64_t seed = 1;
  size_t size = 0;
  for (size_t i = 0; i < BUFS; size += bufs[i++].len)
    bufs[i] = uv_buf_init(bytes + size, (unsigned)random_below(&seed, 8));
  uv_file file = open_file("file", UV_FS_O_WRONLY | UV_FS_O_CREAT);
  assert_status(ASYNC(uv_fs_write, file, bufs, BUFS, 0), (int64_t)size);
  close_file(file);
  assert_holds_bytes("file", bytes, size);
}

TEST(many_empty_buffers_are_not_the_end) {
  DIFFERS_FROM_LIBUV("it stops at a system call's worth of empty buffers");
  enum { BUFS = 3000 };
  uv_buf_t *bufs = NEW_ARRAY(uv_buf_t, BUFS);
  char text[] = "ab";
  bufs[1400] = uv_buf_init(text, 1);
  bufs[BUFS - 1] = uv_buf_init(text + 1, 1);
  uv_file file = open_file("file", UV_FS_O_RDWR | UV_FS_O_CREAT);
  assert_status(ASYNC(uv_fs_write, file, bufs, BUFS, 0), 2);
  assert_true(ASYNC(uv_fs_read, file, bufs, BUFS, 1) > 0);
  assert_int_equal(text[0], 'b');
  close_file(file);
}

TEST(directory_is_listed_in_byte_order) {
  static const char *const names[] = {".hidden",         "B",       "a", "long-prefix",
                                      "long-prefix-one", "long-pz", "z", "\xc3\xa9"};
  assert_ok(ASYNC(uv_fs_mkdir, "dir", 0755));
  assert_status(ASYNC(uv_fs_scandir, "dir", 0), 0);
  assert_null(last.ptr);
  for (size_t i = 0; i < COUNT_OF(names); i++)
    put_text(formatted("dir/%s", names[i * 3 % COUNT_OF(names)]), "");
  assert_status(ASYNC(uv_fs_scandir, "dir", 0), COUNT_OF(names));
  uv_dirent_t entry;
  for (size_t i = 0; i < COUNT_OF(names); i++) {
    assert_ok(uv_fs_scandir_next(&last, &entry));
    assert_string_equal(entry.name, names[i]);
    assert_true(entry.type == UV_DIRENT_FILE || entry.type == UV_DIRENT_UNKNOWN);
  }
  assert_status(uv_fs_scandir_next(&last, &entry), UV_EOF);
  assert_status(uv_fs_scandir_next(&last, &entry), UV_EOF);
  assert_status(ASYNC(uv_fs_rmdir, "dir"), UV_ENOTEMPTY);
  assert_status(ASYNC(uv_fs_scandir, "missing", 0), UV_ENOENT);
  assert_status(uv_fs_scandir_next(&last, &entry), UV_ENOENT);
}

TEST(directory_is_read_in_pieces) {
  enum { FILES = 100 };
  for (int i = 0; i < FILES; i++)
    put_text(formatted("%0100d", i), "");
  assert_ok(ASYNC(uv_fs_opendir, "."));
  uv_dir_t *dir = last.ptr;
  uv_dirent_t entries[33];
  dir->dirents = entries;
  dir->nentries = COUNT_OF(entries);
  int seen[FILES] = {0};
  while (ASYNC(uv_fs_readdir, dir) > 0)
    for (ssize_t i = 0; i < last.result; i++)
      seen[strtol(entries[i].name, NULL, 10)]++;
  assert_ok(last.result);
  assert_ok(ASYNC(uv_fs_closedir, dir));
  for (int i = 0; i < FILES; i++)
    assert_int_equal(seen[i], 1);
}

TEST(temporary_names_are_filled_in) {
  assert_ok(SYNC(uv_fs_mkdtemp, "dir-XXXXXX"));
  assert_string_not_equal(last.path, "dir-XXXXXX");
  uv_fs_t req;
  assert_ok(uv_fs_rmdir(NULL, &req, last.path, NULL));
  uv_fs_req_cleanup(&req);
  close_file((uv_file)ASYNC(uv_fs_mkstemp, "file-XXXXXX"));
  assert_holds(last.path, "");
  assert_status(ASYNC(uv_fs_mkstemp, "no-marks"), UV_EINVAL);
  assert_string_equal(last.path, "");
}

TEST(times_are_set_or_left) {
  put_text("file", "");
  assert_ok(ASYNC(uv_fs_utime, "file", 1000000000.5, 1100000000.25));
  uv_file file = open_file("file", UV_FS_O_RDWR);
  assert_ok(ASYNC(uv_fs_futime, file, UV_FS_UTIME_NOW, UV_FS_UTIME_OMIT));
  close_file(file);
  assert_ok(ASYNC(uv_fs_stat, "file"));
  assert_true(last.statbuf.st_atim.tv_sec > 1100000000);
  assert_int_equal(last.statbuf.st_mtim.tv_sec, 1100000000);
  assert_int_equal(last.statbuf.st_mtim.tv_nsec, 250000000);
}

TEST(times_before_the_epoch_and_out_of_range) {
  put_text("file", "");
  assert_ok(SYNC(uv_fs_utime, "file", -1.25, -1.25));
  assert_ok(SYNC(uv_fs_stat, "file"));
  assert_status(last.statbuf.st_mtim.tv_sec, -2);
  assert_int_equal(last.statbuf.st_mtim.tv_nsec, 750000000);
  assert_status(SYNC(uv_fs_utime, "file", 1e300, 0), UV_EINVAL);
}

static void count_outcome(uv_fs_t *req) {
  *(ssize_t *)req->data += req->result;
  uv_fs_req_cleanup(req);
}

TEST(reads_at_offsets_leave_the_position_though_they_overlap) {
  enum { READS = 200 };
  put_text("file", "0123456789");
  uv_file file = open_file("file", UV_FS_O_RDONLY);
  char *bytes = fixture_alloc(READS);
  ssize_t *total = NEW(ssize_t);
  for (int i = 0; i < READS; i++) {
    uv_fs_t *req = NEW(uv_fs_t);
    uv_buf_t buf = uv_buf_init(bytes + i, 1);
    req->data = total;
    assert_ok(uv_fs_read(loop, req, file, &buf, 1, i % 10, count_outcome));
  }
  RUN_UNTIL(loop, *total == READS);
  for (int i = 0; i < READS; i++)
    assert_int_equal(bytes[i], '0' + (i % 10));
  uv_buf_t rest = uv_buf_init(bytes, READS);
  assert_status(SYNC(uv_fs_read, file, &rest, 1, -1), 10);
  close_file(file);
}

TEST(file_system_is_described) {
  assert_ok(ASYNC(uv_fs_statfs, "."));
  const uv_statfs_t *facts = last.ptr;
  assert_true(facts->f_bsize > 0);
  assert_true(facts->f_bavail <= facts->f_blocks);
}

TEST(copy_replaces_a_target_of_any_size) {
  static const size_t sizes[] = {0, 1, 2, 4096, 200001};
  char *bytes = new_pattern(200002);
  for (size_t from = 0; from < COUNT_OF(sizes); from++) {
    put_bytes("source", bytes + 1, sizes[from]);
    assert_ok(ASYNC(uv_fs_copyfile, "source", "target", UV_FS_COPYFILE_EXCL));
    assert_holds_bytes("target", bytes + 1, sizes[from]);
    for (size_t to = 0; to < COUNT_OF(sizes); to++) {
      put_bytes("target", bytes, sizes[to]);
      assert_ok(ASYNC(uv_fs_copyfile, "source", "target", to % 2 ? UV_FS_COPYFILE_FICLONE : 0));
      assert_holds_bytes("target", bytes + 1, sizes[from]);
    }
    assert_status(ASYNC(uv_fs_copyfile, "source", "target", UV_FS_COPYFILE_EXCL), UV_EEXIST);
    assert_ok(ASYNC(uv_fs_unlink, "target"));
  }
}

TEST(sendfile_copies_a_range) {
  put_text("source", "0123456789");
  uv_file in = open_file("source", UV_FS_O_RDONLY);
  uv_file out = open_file("target", UV_FS_O_WRONLY | UV_FS_O_CREAT);
  assert_status(ASYNC(uv_fs_sendfile, out, in, 2, 3), 3);
  assert_status(ASYNC(uv_fs_sendfile, out, in, 8, 100), 2);
  assert_status(ASYNC(uv_fs_sendfile, out, in, 10, 100), 0);
  close_file(out);
  close_file(in);
  assert_holds("target", "23489");
}

TEST(sendfile_appends_and_reads_from_the_position) {
  DIFFERS_FROM_LIBUV("it refuses both");
  put_text("source", "0123456789");
  put_text("target", "-");
  uv_file in = open_file("source", UV_FS_O_RDONLY);
  uv_file out = open_file("target", UV_FS_O_WRONLY | UV_FS_O_APPEND);
  assert_status(ASYNC(uv_fs_sendfile, out, in, -1, 2), 2);
  assert_status(SYNC(uv_fs_sendfile, out, in, -1, SIZE_MAX), 8);
  close_file(out);
  close_file(in);
  assert_holds("target", "-0123456789");
}

static int allocating_call(uv_loop_t *loop, int which) {
  switch (which) {
  case 0: return uv_fs_scandir(loop, fresh_request(), ".", 0, count_fs_call);
  case 1: return uv_fs_realpath(loop, fresh_request(), ".", count_fs_call);
  default: return uv_fs_statfs(loop, fresh_request(), ".", count_fs_call);
  }
}

TEST_IN_CHILD(answers_come_from_the_allocator_and_survive_its_failure) {
  DIFFERS_FROM_LIBUV("it hands out libc's memory");
  put_text("file", "");
  assert_ok(ASYNC(uv_fs_stat, "."));
  uv_fs_req_cleanup(&last);
  struct memory_account *account = watch_memory();
  account->refuse = true;
  for (int which = 0; which < 3; which++) {
    ssize_t result = UV_ENOMEM;
    for (unsigned allowed = 0; result == UV_ENOMEM; allowed++) {
      account->grace = allowed;
      int status = allocating_call(loop, which);
      result = status ? status : await_request(loop, status);
      assert_true(result == UV_ENOMEM || (result >= 0 && account->held > sizeof "."));
      uv_fs_req_cleanup(&last);
      assert_int_equal(account->held, 0);
    }
  }
  account->refuse = false;
}
