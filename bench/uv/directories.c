/* Names and directories. */
#include "common.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

constexpr int ENTRIES_PER_READ = 32;

static size_t entry_count;

static void make_listed(void) {
  entry_count = parameter("entries", 10);
  make_directory("listed", entry_count);
}

static void check_entry(const uv_dirent_t *entry) {
  CHECK(strncmp(entry->name, "entry-", 6) == 0);
}

static void on_scanned(uv_fs_t *request) {
  size_t count = 0;
  for (uv_dirent_t entry; uv_fs_scandir_next(request, &entry) == 0; count++)
    check_entry(&entry);
  CHECK(count == entry_count);
  fs_done(request);
}

static void start_scandir(slot_t *slot) {
  OK(uv_fs_scandir(loop, &slot->fs, "listed", 0, on_scanned));
}

WORKLOAD(scandir) {
  make_listed();
  measure_in_flight(start_scandir, 0);
}

static void on_entries(uv_fs_t *request) {
  slot_t *slot = (slot_t *)request;
  uv_dir_t *directory = request->data;
  for (ssize_t i = 0; i < request->result; i++)
    check_entry(&directory->dirents[i]);
  size_t count = fs_result(request);
  slot->count += count;
  CHECK(count > 0 || slot->count == entry_count);
  OK(count > 0 ? uv_fs_readdir(loop, request, directory, on_entries)
               : uv_fs_closedir(loop, request, directory, fs_done));
}

static void on_directory(uv_fs_t *request) {
  uv_dir_t *directory = request->ptr;
  fs_result(request);
  directory->dirents = (uv_dirent_t *)((slot_t *)request)->data.base;
  directory->nentries = ENTRIES_PER_READ;
  request->data = directory;
  OK(uv_fs_readdir(loop, request, directory, on_entries));
}

static void start_readdir(slot_t *slot) {
  slot->count = 0;
  OK(uv_fs_opendir(loop, &slot->fs, "listed", on_directory));
}

WORKLOAD(readdir) {
  make_listed();
  measure_in_flight(start_readdir, ENTRIES_PER_READ * sizeof(uv_dirent_t));
}

static char *real_path;

static void on_real_path(uv_fs_t *request) {
  CHECK(request->result == 0 && strcmp(request->ptr, real_path) == 0);
  fs_done(request);
}

static void start_realpath(slot_t *slot) {
  OK(uv_fs_realpath(loop, &slot->fs, "link/../link/entry-0", on_real_path));
}

WORKLOAD(realpath) {
  make_listed();
  OK(symlink("listed", "link"));
  real_path = realpath("listed/entry-0", nullptr);
  CHECK(real_path);
  measure_in_flight(start_realpath, 0);
}

static void on_directory_made(uv_fs_t *request) {
  fs_result(request);
  OK(uv_fs_rmdir(loop, request, ((slot_t *)request)->name, fs_done));
}

static void start_mkdir(slot_t *slot) {
  OK(uv_fs_mkdir(loop, &slot->fs, slot->name, 0700, on_directory_made));
}

WORKLOAD(mkdir) {
  measure_in_flight(start_mkdir, 0);
}

static void on_closed(uv_fs_t *request) {
  fs_result(request);
  OK(uv_fs_unlink(loop, request, ((slot_t *)request)->name, fs_done));
}

static void on_created(uv_fs_t *request) {
  OK(uv_fs_close(loop, request, (uv_file)fs_result(request), on_closed));
}

static void start_create(slot_t *slot) {
  int flags = UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_EXCL;
  OK(uv_fs_open(loop, &slot->fs, slot->name, flags, 0600, on_created));
}

WORKLOAD(unlink) {
  measure_in_flight(start_create, 0);
}
