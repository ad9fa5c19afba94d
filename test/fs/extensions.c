/* The file extensions, where they meet devices, FIFOs and symbolic links. */
#include "support/files.h"

#include <gyre.h>
#include <unistd.h>

TEST(whole_file_of_unknown_size) {
  enum { SIZE = 100000 };
  assert_status(ASYNC(gyre_fs_read_file, "/dev/zero", SIZE), UV_EFBIG);
  assert_int_equal(mkfifo("fifo", 0600), 0);
  int status = gyre_fs_read_file(loop, fresh_request(), "fifo", SIZE, count_fs_call);
  char *bytes = new_pattern(SIZE);
  put_bytes("fifo", bytes, SIZE);
  assert_status(await_request(loop, status), SIZE);
  assert_memory_equal(last.ptr, bytes, SIZE);
}

static uv_file make_root(void) {
  assert_int_equal(mkdir("root", 0755), 0);
  assert_int_equal(mkdir("root/sub", 0755), 0);
  put_text("root/inside", "public");
  put_text("outside", "private");
  assert_int_equal(symlink("sub/../inside", "root/inward"), 0);
  assert_int_equal(symlink("../outside", "root/outward"), 0);
  assert_int_equal(symlink("/dev/null", "root/absolute"), 0);
  return open_file("root", O_RDONLY | O_DIRECTORY);
}

TEST(path_starts_from_a_directory) {
  uv_file root = make_root();
  assert_ok(ASYNC(gyre_fs_stat_at, root, "outward", 0));
  assert_int_equal(((uv_stat_t *)last.ptr)->st_size, 7);
  assert_ok(ASYNC(gyre_fs_stat_at, root, "outward", GYRE_FS_NOFOLLOW));
  assert_true(S_ISLNK(last.statbuf.st_mode));
  assert_status(ASYNC(gyre_fs_stat_at, root, "outside", 0), UV_ENOENT);
  assert_status(ASYNC(gyre_fs_read_file_at, root, "inward", 0, 100), 6);
  assert_true(ASYNC(gyre_fs_read_file_at, root, "inward", GYRE_FS_NOFOLLOW, 100) < 0);
  close_file((uv_file)ASYNC(gyre_fs_open_at, root, "sub/new", 0, O_WRONLY | O_CREAT, 0600));
  assert_holds("root/sub/new", "");
  assert_status(SYNC(gyre_fs_stat_at, root, "inside", 4), UV_EINVAL);
  assert_status(SYNC(gyre_fs_stat_at, AT_FDCWD, "outside", 0), UV_EBADF);
  close_file(root);
}

TEST(confined_path_stays_beneath) {
  static const char *const escapes[] = {"..",      "../outside", "sub/../../outside", "../root",
                                        "outward", "absolute",   "/dev/null"};
  uv_file root = make_root();
  if (SYNC(gyre_fs_stat_at, root, "inside", GYRE_FS_BENEATH) == UV_ENOTSUP) {
    close_file(root);
    skip_because("this system can't confine a path");
  }
  /* The second round finds every name cached. */
  for (size_t i = 0; i < 2 * COUNT_OF(escapes); i++) {
    const char *path = escapes[i % COUNT_OF(escapes)];
    assert_status(ASYNC(gyre_fs_stat_at, root, path, GYRE_FS_BENEATH), UV_EXDEV);
    assert_status(ASYNC(gyre_fs_read_file_at, root, path, GYRE_FS_BENEATH, 100), UV_EXDEV);
    assert_status(ASYNC(gyre_fs_open_at, root, path, GYRE_FS_BENEATH, O_RDONLY, 0), UV_EXDEV);
  }
  assert_ok(ASYNC(gyre_fs_stat_at, root, "outward", GYRE_FS_BENEATH | GYRE_FS_NOFOLLOW));
  assert_status(ASYNC(gyre_fs_read_file_at, root, "inward", GYRE_FS_BENEATH, 100), 6);
  assert_string_equal(last.ptr, "public");
  close_file(SYNC(gyre_fs_open_at, root, "inside", GYRE_FS_BENEATH, O_RDONLY, 0666));
  close_file(SYNC(gyre_fs_open_at, root, "new", GYRE_FS_BENEATH, O_WRONLY | O_CREAT, 0600));
  assert_status(SYNC(gyre_fs_open_at, root, "outward", GYRE_FS_BENEATH, O_WRONLY | O_TRUNC, 0),
                UV_EXDEV);
  assert_holds("outside", "private");
  close_file(root);
}
