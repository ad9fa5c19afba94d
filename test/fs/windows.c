/* Paths, flags, attributes and links on Windows. */
#include "support/files.h"

#include <stdio.h>

static void assert_only_entry(uv_loop_t *loop, const char *directory, const char *name,
                              uv_dirent_type_t type) {
  uv_dirent_t entry;
  assert_status(ASYNC(uv_fs_scandir, directory, 0), 1);
  assert_ok(uv_fs_scandir_next(&last, &entry));
  assert_string_equal(entry.name, name);
  assert_int_equal(entry.type, type);
}

TEST(name_beyond_the_basic_plane_is_the_systems) {
  put_text("\xf0\x9f\x8c\x80\xe2\x82\xac", "");
  assert_int_not_equal(GetFileAttributesW(L"\xd83c\xdf00\x20ac"), INVALID_FILE_ATTRIBUTES);
  assert_only_entry(loop, ".", "\xf0\x9f\x8c\x80\xe2\x82\xac", UV_DIRENT_FILE);
  assert_status(SYNC(uv_fs_stat, "\xff"), UV_EINVAL);
}

TEST(name_with_a_lone_surrogate_is_kept) {
  HANDLE file = CreateFileW(L"a\xd800", GENERIC_WRITE, 0, NULL, CREATE_NEW, 0, NULL);
  if (file == INVALID_HANDLE_VALUE)
    WINE_LACKS("file names with a lone surrogate");
  assert_true(CloseHandle(file));
  assert_only_entry(loop, ".", "a\xed\xa0\x80", UV_DIRENT_FILE);
  assert_ok(SYNC(uv_fs_unlink, "a\xed\xa0\x80"));
}

TEST(long_paths_work_in_every_form) {
  enum { DEPTH = 8, STEP = 100 };
  char path[1024] = "";
  char file[1100];
  char roundabout[1100];
  for (int depth = 0; depth < DEPTH; depth++) {
    snprintf(path + (depth * STEP), STEP + 1, "%0*d/", STEP - 1, depth);
    assert_ok(SYNC(uv_fs_mkdir, path, 0));
  }
  snprintf(file, sizeof file, "%sfile", path);
  snprintf(roundabout, sizeof roundabout, ".\\%smissing/../other", path);
  put_text(file, "deep");
  assert_ok(ASYNC(uv_fs_rename, file, roundabout));
  assert_only_entry(loop, path, "other", UV_DIRENT_FILE);
  assert_ok(ASYNC(uv_fs_realpath, "."));
  snprintf(file, sizeof file, "\\\\?\\%.200s\\%.800sother", (char *)last.ptr, path);
  assert_holds(file + 4, "deep");
  for (char *slash = file; (slash = strchr(slash, '/'));)
    *slash = '\\';
  assert_holds(file, "deep");
  if (!under_wine()) { /* whose final paths end at MAX_PATH */
    assert_ok(ASYNC(uv_fs_realpath, roundabout));
    assert_string_equal(last.ptr, file + 4);
  }
  assert_ok(ASYNC(uv_fs_unlink, file));
  for (int depth = DEPTH; depth > 0; path[--depth * STEP] = '\0')
    assert_ok(SYNC(uv_fs_rmdir, path));
}

TEST(read_only_file_is_described_guarded_and_removed) {
  close_file(SYNC(uv_fs_open, "file", UV_FS_O_WRONLY | UV_FS_O_CREAT, 0444));
  assert_ok(SYNC(uv_fs_stat, "file"));
  assert_int_equal(last.statbuf.st_mode, S_IFREG | 0444);
  assert_status(SYNC(uv_fs_access, "file", W_OK), UV_EPERM);
  assert_int_equal(uv_fs_get_system_error(&last), ERROR_ACCESS_DENIED);
  uv_file file = open_file("file", UV_FS_O_RDONLY);
  assert_ok(SYNC(uv_fs_fchmod, file, 0600));
  close_file(file);
  assert_ok(SYNC(uv_fs_access, "file", W_OK));
  assert_ok(SYNC(uv_fs_chmod, "file", 0400));
  assert_ok(SYNC(uv_fs_unlink, "file"));
  assert_status(ASYNC(uv_fs_stat, "file"), UV_ENOENT);
  assert_int_equal(uv_fs_get_system_error(&last), ERROR_FILE_NOT_FOUND);
}

TEST(open_flags_have_their_effects) {
  put_text("file", "old");
  uv_file file = open_file("file", UV_FS_O_WRONLY | UV_FS_O_TRUNC | UV_FS_O_APPEND);
  uv_buf_t buf = uv_buf_init("ab", 2);
  assert_status(SYNC(uv_fs_write, file, &buf, 1, -1), 2);
  assert_status(SYNC(uv_fs_write, file, &buf, 1, 0), 2);
  assert_status(SYNC(uv_fs_read, file, &(uv_buf_t){1, (char[1]){0}}, 1, 0), UV_EBADF);
  assert_status(SYNC(uv_fs_open, "file", UV_FS_O_RDONLY | UV_FS_O_EXLOCK, 0), UV_EBUSY);
  close_file(file);
  assert_holds("file", "abab");
  assert_status(SYNC(uv_fs_open, "file", UV_FS_O_CREAT | UV_FS_O_EXCL, 0600), UV_EEXIST);
  close_file(open_file("file", UV_FS_O_RDWR | UV_FS_O_TEMPORARY));
  assert_status(SYNC(uv_fs_stat, "file"), UV_ENOENT);
}

TEST(files_and_directories_are_not_taken_for_each_other) {
  assert_ok(SYNC(uv_fs_mkdir, "dir", 0));
  put_text("file", "precious");
  assert_status(SYNC(uv_fs_open, "dir", UV_FS_O_WRONLY | UV_FS_O_CREAT, 0600), UV_EISDIR);
  assert_status(SYNC(uv_fs_unlink, "dir"), UV_EPERM);
  assert_status(SYNC(uv_fs_rmdir, "file"), UV_ENOTDIR);
  assert_status(SYNC(uv_fs_scandir, "file", 0), UV_ENOTDIR);
  assert_status(SYNC(uv_fs_scandir, "d*", 0), UV_ENOENT);
  assert_status(SYNC(uv_fs_readlink, "file"), UV_EINVAL);
  assert_ok(SYNC(uv_fs_link, "file", "hard"));
  assert_ok(SYNC(uv_fs_copyfile, "FILE", "hard", 0));
  assert_holds("file", "precious");
}

static void check_link_to_directory(uv_loop_t *loop, int flags) {
  char target[1024];
  assert_ok(SYNC(uv_fs_mkdir, "dir", 0));
  assert_ok(SYNC(uv_fs_mkdir, "links", 0));
  put_text("dir/file", "text");
  assert_ok(SYNC(uv_fs_realpath, "dir"));
  snprintf(target, sizeof target, "%s", (char *)last.ptr);
  ssize_t made = ASYNC(uv_fs_symlink, target, "links/link", flags);
  if (made == UV_EPERM && flags == UV_FS_SYMLINK_DIR)
    skip_because("Windows lets this user make no symbolic link");
  if (made == UV_ENOTSUP || (made == 0 && SYNC(uv_fs_scandir, "links", 0) == 0))
    WINE_LACKS("reparse points");
  assert_ok(made);
  assert_only_entry(loop, "links", "link", UV_DIRENT_LINK);
  assert_ok(ASYNC(uv_fs_lstat, "links/link"));
  assert_int_equal(last.statbuf.st_mode & S_IFMT, S_IFLNK);
  assert_int_equal(last.statbuf.st_size, strlen(target));
  assert_ok(ASYNC(uv_fs_readlink, "links/link"));
  assert_string_equal(last.ptr, target);
  assert_holds("links/link/file", "text");
  assert_ok(ASYNC(uv_fs_unlink, "links/link"));
  assert_holds("dir/file", "text");
}

TEST(junction_is_a_link) {
  assert_status(SYNC(uv_fs_symlink, "relative", "link", UV_FS_SYMLINK_JUNCTION), UV_EINVAL);
  check_link_to_directory(loop, UV_FS_SYMLINK_JUNCTION);
}

TEST(symbolic_link_is_made_read_and_removed) {
  check_link_to_directory(loop, UV_FS_SYMLINK_DIR);
}
