/* Watching by ReadDirectoryChangesW. A file is watched through its directory.
 *
 * From the first call on a handle the system keeps changes for it between calls, as many as the
 * buffer holds. If there are more, it drops them all and says so. */
#include "core/io.h"
#include "core/memory.h"
#include "core/os_watch.h"
#include "win/channel.h"
#include "win/fs.h"

#include <string.h>
#include <wchar.h>

#define CHANGES                                                                                  \
  (FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME | FILE_NOTIFY_CHANGE_SIZE |        \
   FILE_NOTIFY_CHANGE_ATTRIBUTES | FILE_NOTIFY_CHANGE_LAST_WRITE | FILE_NOTIFY_CHANGE_CREATION | \
   FILE_NOTIFY_CHANGE_SECURITY)

struct gy_os_watcher {
  uv_loop_t *loop;
  struct gy_io *io;
  struct gy_link idle;
  struct gy_link ready;
};

struct watch {
  struct gy_io io;
  struct gy_os_watcher *watcher;
  struct gy_link link;
  char *path; /* with links resolved and long names */
  /* For a file, its name and its 8.3 name, either of which a change may bear. */
  WCHAR names[2][MAX_PATH];
};

struct directory {
  struct gy_channel channel;
  bool recursive;
  DWORD changes[0x10000 / sizeof(DWORD)]; /* the most that a network share takes */
};

static struct directory *directory_of(const struct watch *watch) {
  return (struct directory *)watch->io.channel;
}

/* This call says TRUE for "begun", so its end has to come through the port in every case. */
static void ask_for_changes(struct directory *directory) {
  struct gy_op *op = &directory->channel.in;
  directory->channel.never_skips = true;
  OVERLAPPED *overlapped = gy_op_begin(op);
  if (!overlapped)
    return;
  if (ReadDirectoryChangesW(gy_fd_handle(directory->channel.fd), directory->changes,
                            sizeof directory->changes, directory->recursive, CHANGES, NULL,
                            overlapped, NULL))
    SetLastError(ERROR_IO_PENDING);
  gy_op_started(op, false);
}

static unsigned arm(struct gy_channel *channel, unsigned wanted) {
  return channel->in.state == GY_OP_DONE ? wanted & GY_READABLE : 0;
}

static const struct gy_channel_kind directory_kind = {.size = sizeof(struct directory), .arm = arm};

static void on_changes(uv_loop_t *loop, struct gy_io *io, unsigned events) {
  (void)events;
  struct watch *watch = GY_CONTAINER(io, struct watch, io);
  gy_list_move(&watch->watcher->ready, &watch->link);
  gy_io_defer(loop, watch->watcher->io);
}

static bool has_name(const FILE_NOTIFY_INFORMATION *record, const WCHAR *name) {
  int length = (int)(record->FileNameLength / sizeof(WCHAR));
  return CompareStringOrdinal(record->FileName, length, name, -1, TRUE) == CSTR_EQUAL;
}

static void pass_record(struct watch *watch, const FILE_NOTIFY_INFORMATION *record,
                        gy_change_sink sink, void *context) {
  struct gy_change change = {
      .id = (gy_watch_id)watch,
      .events = record->Action == FILE_ACTION_MODIFIED ? UV_CHANGE : UV_RENAME,
  };
  char *name = NULL;
  if (watch->names[0][0]) {
    if (!has_name(record, watch->names[0]) && !has_name(record, watch->names[1]))
      return;
    change.name = gy_last_part(watch->path);
  } else if (gy_from_wide(record->FileName, record->FileNameLength / 2, &name) == 0) {
    change.name = name;
  } else {
    change.kind = GY_CHANGE_LOST;
  }
  sink(context, &change);
  gy_free(name);
}

static void free_watch(struct watch *watch) {
  gy_io_close(watch->watcher->loop, &watch->io);
  gy_list_remove(&watch->link);
  gy_free(watch->path);
  gy_free(watch);
}

/* A directory that has been deleted, or whose volume has gone, fails every call. Its handle is
 * closed at once, as that may be what keeps its name in use. */
static void read_watch(struct watch *watch, gy_change_sink sink, void *context) {
  struct directory *directory = directory_of(watch);
  struct gy_op *op = &directory->channel.in;
  if (op->state != GY_OP_DONE)
    return;
  bool lost = op->error == ERROR_NOTIFY_ENUM_DIR || (op->error == 0 && op->count == 0);
  if (gy_op_take(op) && !lost) {
    sink(context, &(struct gy_change){(gy_watch_id)watch, GY_CHANGE_ENDED, UV_RENAME,
                                      gy_last_part(watch->path)});
    free_watch(watch);
    return;
  }
  if (lost)
    sink(context, &(struct gy_change){.id = (gy_watch_id)watch, .kind = GY_CHANGE_LOST});
  for (const char *at = (const char *)directory->changes; !lost;) {
    const FILE_NOTIFY_INFORMATION *record = (const FILE_NOTIFY_INFORMATION *)at;
    pass_record(watch, record, sink, context);
    if (!record->NextEntryOffset)
      break;
    at += record->NextEntryOffset;
  }
  ask_for_changes(directory);
}

void gy_os_watcher_read(struct gy_os_watcher *watcher, gy_change_sink sink, void *context) {
  for (struct gy_link *link; (link = gy_list_pop(&watcher->ready));) {
    gy_list_append(&watcher->idle, link);
    read_watch(GY_CONTAINER(link, struct watch, link), sink, context);
  }
}

static int note_names(struct watch *watch, const WCHAR *path) {
  WIN32_FIND_DATAW found;
  HANDLE search = FindFirstFileW(path, &found);
  if (search == INVALID_HANDLE_VALUE)
    return gy_last_error();
  FindClose(search);
  wmemcpy(watch->names[0], found.cFileName, GY_COUNT(found.cFileName));
  wmemcpy(watch->names[1], found.cAlternateFileName, GY_COUNT(found.cAlternateFileName));
  return 0;
}

static int resolve(struct watch *watch, const char *path) {
  WCHAR *wide = NULL;
  HANDLE file = NULL;
  int error = gy_to_path(path, &wide);
  if (!error)
    error = gy_open_existing(wide, FILE_READ_ATTRIBUTES, true, &file);
  gy_free(wide);
  if (error)
    return error;
  error = gy_final_path(file, &watch->path);
  CloseHandle(file);
  /* Some volumes, such as RAM disks, can't name their files. */
  return error && error != UV_ENOMEM ? gy_full_path(path, &watch->path) : error;
}

static int open_directory(struct watch *watch, HANDLE *directory) {
  WCHAR *path = NULL;
  int error = gy_to_path(watch->path, &path);
  if (!error && !(GetFileAttributesW(path) & FILE_ATTRIBUTE_DIRECTORY)) {
    error = note_names(watch, path);
    wcsrchr(path, L'\\')[1] = L'\0';
  }
  if (!error) {
    *directory = CreateFileW(path, FILE_LIST_DIRECTORY, GY_SHARE_ALL, NULL, OPEN_EXISTING,
                             FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OVERLAPPED, NULL);
    error = gy_check(*directory != INVALID_HANDLE_VALUE);
  }
  gy_free(path);
  return error;
}

static int start_watch(struct watch *watch, const char *path, bool recursive) {
  HANDLE handle = NULL;
  int error = resolve(watch, path);
  if (!error)
    error = open_directory(watch, &handle);
  if (error)
    return error;
  error = gy_channel_attach(watch->watcher->loop, &watch->io, handle, &directory_kind);
  if (error) {
    CloseHandle(handle);
    return error;
  }
  struct directory *directory = directory_of(watch);
  directory->recursive = recursive && !watch->names[0][0];
  ask_for_changes(directory);
  gy_io_watch(watch->watcher->loop, &watch->io, GY_READABLE);
  const struct gy_op *op = &directory->channel.in;
  return op->state == GY_OP_DONE ? gy_win_error(op->error) : 0;
}

int gy_os_watch_add(struct gy_os_watcher *watcher, const char *path, enum gy_watch_scope scope,
                    gy_watch_id *id) {
  struct watch *watch = gy_calloc(1, sizeof *watch);
  if (!watch)
    return UV_ENOMEM;
  watch->watcher = watcher;
  gy_io_init(&watch->io, on_changes);
  gy_list_append(&watcher->idle, &watch->link);
  int error = start_watch(watch, path, scope == GY_WATCH_TREE);
  if (error)
    free_watch(watch);
  else
    *id = (gy_watch_id)watch;
  return error;
}

void gy_os_watch_remove(struct gy_os_watcher *watcher, gy_watch_id id) {
  (void)watcher;
  free_watch((struct watch *)id);
}

int gy_os_watcher_open(uv_loop_t *loop, struct gy_io *io, struct gy_os_watcher **watcher) {
  struct gy_os_watcher *made = gy_malloc(sizeof *made);
  if (!made)
    return UV_ENOMEM;
  made->loop = loop;
  made->io = io;
  gy_list_init(&made->idle);
  gy_list_init(&made->ready);
  *watcher = made;
  return 0;
}

void gy_os_watcher_close(uv_loop_t *loop, struct gy_os_watcher *watcher, bool forked) {
  (void)loop;
  (void)forked;
  for (struct gy_link *link;
       (link = gy_list_pop(&watcher->idle)) || (link = gy_list_pop(&watcher->ready));)
    free_watch(GY_CONTAINER(link, struct watch, link));
  gy_free(watcher);
}

enum gy_tree_support gy_os_watch_trees(void) {
  return GY_TREES_NATIVE;
}

uv_timespec_t gy_os_file_clock(void) {
  uv_timeval64_t now = {0};
  (void)uv_gettimeofday(&now);
  return (uv_timespec_t){(long)now.tv_sec - 2, 0}; /* FAT counts in steps of two seconds */
}
