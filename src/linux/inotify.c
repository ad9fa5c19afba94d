/* Watching with inotify.
 *
 * A watch belongs to an inode, and a second one on the same inode replaces the first one's mask and
 * shares its number, so all have the same mask. A forked child shares its parent's instance. */
#include "core/io.h"
#include "core/memory.h"
#include "core/os_watch.h"
#include "unix/descriptor.h"

#include <limits.h>
#include <sys/inotify.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
  ALTERED = IN_MODIFY | IN_ATTRIB,
  MOVED = IN_MOVED_FROM | IN_MOVED_TO,
  MASK = ALTERED | MOVED | IN_CREATE | IN_DELETE | IN_DELETE_SELF | IN_MOVE_SELF,
  LONGEST_EVENT = sizeof(struct inotify_event) + NAME_MAX + 1,
  READ_BYTES = 16384,
  READS_MAX = 32, /* a full queue of the default length, if the names are short */
};

struct gy_os_watcher {
  struct gy_io *io;
};

int gy_os_watcher_open(uv_loop_t *loop, struct gy_io *io, struct gy_os_watcher **watcher) {
  int fd = gy_result(inotify_init1(IN_NONBLOCK | IN_CLOEXEC));
  if (fd < 0)
    return fd;
  struct gy_os_watcher *made = gy_malloc(sizeof *made);
  int error = made ? gy_io_attach(loop, io, fd, 0) : UV_ENOMEM;
  if (error) {
    gy_free(made);
    close(fd);
    return error;
  }
  gy_io_watch(loop, io, GY_READABLE);
  made->io = io;
  *watcher = made;
  return 0;
}

void gy_os_watcher_close(uv_loop_t *loop, struct gy_os_watcher *watcher, bool forked) {
  (void)forked;
  int fd = watcher->io->fd;
  /* Not gy_io_close: the descriptor is ours even if it has a standard stream's number. */
  gy_io_stop(loop, watcher->io);
  gy_io_init(watcher->io, watcher->io->dispatch);
  close(fd);
  gy_free(watcher);
}

static enum gy_change_kind kind_of(const struct inotify_event *event) {
  if (event->mask & IN_Q_OVERFLOW)
    return GY_CHANGE_LOST;
  if (event->mask & IN_IGNORED)
    return GY_CHANGE_ENDED;
  if (event->mask & IN_UNMOUNT)
    return GY_CHANGE_UNMOUNTED;
  if (!(event->mask & IN_ISDIR) || event->len == 0)
    return GY_CHANGE_PLAIN;
  if (event->mask & MOVED)
    return GY_CHANGE_DIRECTORY_MOVED;
  return event->mask & IN_DELETE ? GY_CHANGE_DIRECTORY_REMOVED : GY_CHANGE_DIRECTORY_SEEN;
}

/* As with libuv, whatever happens to a directory counts as UV_RENAME too. */
static int events_of(uint32_t mask) {
  return (mask & ALTERED ? UV_CHANGE : 0) | (mask & ~(uint32_t)ALTERED ? UV_RENAME : 0);
}

void gy_os_watcher_read(struct gy_os_watcher *watcher, gy_change_sink sink, void *context) {
  _Alignas(struct inotify_event) char buffer[READ_BYTES];
  for (int reads = 0; reads < READS_MAX; reads++) {
    ssize_t size;
    GY_RETRY(size, read(watcher->io->fd, buffer, sizeof buffer));
    for (ssize_t at = 0; at < size;) {
      const struct inotify_event *event = (const void *)(buffer + at);
      struct gy_change change = {event->wd, kind_of(event), events_of(event->mask),
                                 event->len ? event->name : NULL};
      sink(context, &change);
      at += (ssize_t)(sizeof *event + event->len);
    }
    if (size <= READ_BYTES - LONGEST_EVENT)
      return;
  }
}

int gy_os_watch_add(struct gy_os_watcher *watcher, const char *path, enum gy_watch_scope scope,
                    gy_watch_id *id) {
  uint32_t mask = scope == GY_WATCH_DIRECTORY ? MASK | IN_ONLYDIR | IN_DONT_FOLLOW : MASK;
  int number = gy_result(inotify_add_watch(watcher->io->fd, path, mask));
  if (number < 0)
    return number;
  *id = number;
  return 0;
}

void gy_os_watch_remove(struct gy_os_watcher *watcher, gy_watch_id id) {
  inotify_rm_watch(watcher->io->fd, (int)id);
}

enum gy_tree_support gy_os_watch_trees(void) {
  return GY_TREES_BY_DIRECTORY;
}

/* Files are stamped by a clock that ticks every few milliseconds, which can't tell just before now
 * from just after. Since Linux 6.13, though, a file whose times have been read gets a later stamp
 * at its next change, and no file gets an earlier one after that. So this stamps a file of its own.
 */
uv_timespec_t gy_os_file_clock(void) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME_COARSE, &now);
  int fd = memfd_create("gyre-clock", MFD_CLOEXEC);
  if (fd >= 0) {
    struct stat status;
    if (fstat(fd, &status) == 0 && futimens(fd, NULL) == 0 && fstat(fd, &status) == 0)
      now = status.st_ctim;
    close(fd);
  }
  return (uv_timespec_t){(long)now.tv_sec, now.tv_nsec};
}
