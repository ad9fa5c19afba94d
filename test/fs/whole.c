/* The file extensions, as on every system. */
#include "support/files.h"

#include <gyre.h>

TEST(whole_file_is_read_up_to_the_limit) {
  static const size_t sizes[] = {0, 1, 4095, 4096, 4097, 700000};
  char *bytes = new_pattern(700000);
  for (size_t i = 0; i < COUNT_OF(sizes); i++) {
    size_t size = sizes[i];
    put_bytes("file", bytes, size);
    /* A later access time lets the cached read run on the loop. */
    assert_ok(SYNC(uv_fs_utime, "file", 2e9, 1));
    for (int round = 0; round < 3; round++) {
      ssize_t result = round ? ASYNC(gyre_fs_read_file, "file", size)
                             : SYNC(gyre_fs_read_file, "file", SIZE_MAX);
      assert_status(result, (int64_t)size);
      assert_true(memcmp(last.ptr, bytes, size) == 0);
      assert_int_equal(((char *)last.ptr)[size], 0);
      assert_int_equal(last.statbuf.st_size, size);
    }
    if (size > 0) {
      assert_status(ASYNC(gyre_fs_read_file, "file", size - 1), UV_EFBIG);
      assert_null(last.ptr);
    }
  }
  assert_status(ASYNC(gyre_fs_read_file, "missing", 1), UV_ENOENT);
  assert_status(ASYNC(gyre_fs_read_file, ".", 1), UV_EISDIR);
}

TEST(relative_path_is_taken_from_the_descriptor) {
  assert_ok(SYNC(uv_fs_mkdir, "root", 0755));
  put_text("root/inside", "public");
  put_text("outside", "");
  uv_file root = open_file("root", UV_FS_O_RDONLY);
  assert_status(ASYNC(gyre_fs_read_file_at, root, "inside", GYRE_FS_NOFOLLOW, 100), 6);
  assert_status(ASYNC(gyre_fs_stat_at, root, "outside", 0), UV_ENOENT);
  assert_ok(ASYNC(gyre_fs_stat_at, root, "../outside", 0));
  ssize_t confined = ASYNC(gyre_fs_stat_at, root, "../outside", GYRE_FS_BENEATH);
  assert_true(confined == UV_EXDEV || confined == UV_ENOTSUP);
  uv_file file = SYNC(gyre_fs_open_at, root, "new", 0, UV_FS_O_WRONLY | UV_FS_O_CREAT, 0600);
  assert_holds("root/new", "");
  assert_status(SYNC(gyre_fs_stat_at, file, "inside", 0), UV_ENOTDIR);
  close_file(file);
  close_file(root);
}
