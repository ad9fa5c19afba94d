/* Watching by stat, for every system whose kernel names no directory entry.
 *
 * A watch is a path and a snapshot of what was there. It is looked at again when a sensor fires, or
 * by the clock if it lacks one, and the differences are its changes. A sensor is always started
 * before the snapshot that it guards is reported on, so nothing falls between the two. */
#include "core/handle.h"
#include "core/io.h"
#include "core/memory.h"
#include "core/table.h"
#include "unix/sensor.h"
#include "unix/snapshot.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
  /* The pause between rounds grows with their cost, so they take a few percent of the thread. */
  PAUSE_MS = 50,
  STATS_PER_PAUSE_MS = 10,
  STATS_PER_TURN = 1024,
  FILE_CLOCK_TICK_NS = 20000000,
};

struct gy_os_watcher {
  struct gy_io *io;
  int queue;
  uv_timer_t clock;
  struct gy_table by_id;
  gy_watch_id last_id;
  struct gy_link sensed;  /* each watch is in one of these three */
  struct gy_link clocked; /* for want of a sensor */
  struct gy_link due;
  size_t stats_since_round;
  gy_change_sink sink; /* NULL outside gy_os_watcher_read */
  void *context;
};

struct gy_path_watch {
  struct gy_table_entry by_id;
  struct gy_link link;
  struct gy_os_watcher *watcher;
  enum gy_watch_scope scope;
  struct gy_entry self; /* its name is the absolute path */
  struct gy_listing listing;
  bool has_blind_entry;
  bool owes_news; /* its directory has changed, and nothing has been told since */
};

static void tell(struct gy_path_watch *watch, struct gy_change change) {
  watch->owes_news = false;
  change.id = (gy_watch_id)watch->by_id.hash;
  if (watch->watcher->sink)
    watch->watcher->sink(watch->watcher->context, &change);
}

/* As on Linux, whatever happens to a directory counts as UV_RENAME too. */
static void tell_of(const struct gy_entry *entry, int events, enum gy_change_kind if_directory) {
  bool is_self = entry == &entry->watch->self;
  bool is_directory = S_ISDIR(entry->looks.mode);
  tell(entry->watch, (struct gy_change){
                         .kind = is_directory && !is_self ? if_directory : GY_CHANGE_PLAIN,
                         .events = is_directory ? events | UV_RENAME : events,
                         .name = is_self ? NULL : entry->name,
                     });
}

static void stop_sensor(struct gy_entry *entry) {
  if (entry->sensor)
    gy_sensor_stop(entry->watch->watcher->queue, entry->sensor);
  entry->sensor = NULL;
}

static void start_sensor(struct gy_entry *entry, const char *path, enum gy_sensor_use use) {
  entry->sensor = gy_sensor_start(entry->watch->watcher->queue, path, use);
  if (entry->sensor)
    entry->sensor->owner = entry;
}

static bool write_path(const struct gy_entry *entry, char path[PATH_MAX]) {
  return snprintf(path, PATH_MAX, "%s/%s", entry->watch->self.name, entry->name) < PATH_MAX;
}

/* Opening anything but a regular file could have effects. */
static void sense_entry(struct gy_entry *entry) {
  char path[PATH_MAX];
  stop_sensor(entry);
  if (S_ISREG(entry->looks.mode) && write_path(entry, path))
    start_sensor(entry, path, GY_SENSE_ENTRY);
}

/* One name, as it was and as it is. Either may be NULL. */
static void compare_entry(struct gy_entry *old, struct gy_entry *now) {
  if (old && now && gy_looks_same_file(&old->looks, &now->looks)) {
    now->sensor = old->sensor;
    if (now->sensor)
      now->sensor->owner = now;
    if (now->sensor && now->sensor->spent)
      sense_entry(now);
    if (!gy_looks_equal(&old->looks, &now->looks))
      tell_of(now, UV_CHANGE, GY_CHANGE_DIRECTORY_SEEN);
    return;
  }
  if (old) {
    stop_sensor(old);
    if (!now || S_ISDIR(old->looks.mode))
      tell_of(old, UV_RENAME, GY_CHANGE_DIRECTORY_REMOVED);
  }
  if (now) {
    sense_entry(now);
    tell_of(now, UV_RENAME, GY_CHANGE_DIRECTORY_SEEN);
  }
}

static void replace_listing(struct gy_path_watch *watch, struct gy_listing fresh) {
  struct gy_listing *stale = &watch->listing;
  watch->has_blind_entry = false;
  for (size_t i = 0, j = 0; i < stale->count || j < fresh.count;) {
    int order = i == stale->count  ? 1
                : j == fresh.count ? -1
                                   : strcmp(stale->entries[i]->name, fresh.entries[j]->name);
    struct gy_entry *old = order <= 0 ? stale->entries[i++] : NULL;
    struct gy_entry *now = order >= 0 ? fresh.entries[j++] : NULL;
    if (now)
      now->watch = watch;
    compare_entry(old, now);
    watch->has_blind_entry |= now && S_ISREG(now->looks.mode) && !now->sensor;
  }
  gy_listing_free(stale);
  *stale = fresh;
}

static int take_own_looks(const struct gy_path_watch *watch, struct gy_looks *looks) {
  return gy_looks_take(AT_FDCWD, watch->self.name, watch->scope != GY_WATCH_DIRECTORY, looks);
}

static void look_at_self(struct gy_path_watch *watch) {
  struct gy_entry *self = &watch->self;
  struct gy_looks before = self->looks;
  take_own_looks(watch, &self->looks);
  if (!gy_looks_same_file(&before, &self->looks) || (self->sensor && self->sensor->spent))
    stop_sensor(self);
  if (!self->sensor && S_ISDIR(self->looks.mode))
    start_sensor(self, self->name,
                 watch->scope == GY_WATCH_TREE ? GY_SENSE_TREE : GY_SENSE_DIRECTORY);
  if (!self->sensor && S_ISREG(self->looks.mode)) {
    start_sensor(self, self->name, GY_SENSE_FILE);
    if (self->sensor)
      take_own_looks(watch, &self->looks);
  }
  if (S_ISDIR(self->looks.mode) && !gy_looks_same_contents(&before, &self->looks))
    watch->owes_news = true;
  if (!gy_looks_equal(&before, &self->looks))
    tell_of(self, gy_looks_same_file(&before, &self->looks) ? UV_CHANGE : UV_RENAME, 0);
}

static bool names_entries(const struct gy_path_watch *watch) {
  return watch->self.sensor && watch->self.sensor->names_entries;
}

static void start_round(uv_timer_t *clock) {
  struct gy_os_watcher *watcher = GY_CONTAINER(clock, struct gy_os_watcher, clock);
  gy_list_splice(&watcher->due, &watcher->clocked);
  watcher->stats_since_round = 0;
  gy_io_defer(clock->loop, watcher->io);
}

/* A timer that has been initialized can always be started. */
static void wind_clock(struct gy_os_watcher *watcher) {
  if (!gy_list_empty(&watcher->clocked) && !uv_is_active(GY_HANDLE(&watcher->clock)))
    (void)uv_timer_start(&watcher->clock, start_round,
                         PAUSE_MS + watcher->stats_since_round / STATS_PER_PAUSE_MS, 0);
}

/* A directory that can't be listed now keeps its snapshot, and is tried again by the clock. */
static int look(struct gy_path_watch *watch) {
  struct gy_os_watcher *watcher = watch->watcher;
  struct gy_listing fresh = {0};
  int error = 0;
  look_at_self(watch);
  if (S_ISDIR(watch->self.looks.mode) && !names_entries(watch))
    error = gy_listing_take(watch->self.name, &fresh);
  if (!error)
    replace_listing(watch, fresh);
  /* What came and went between two looks has left no name. */
  if (!error && watch->owes_news)
    tell_of(&watch->self, UV_RENAME, 0);
  bool blind = error || !watch->self.sensor || watch->has_blind_entry;
  gy_list_move(blind ? &watcher->clocked : &watcher->sensed, &watch->link);
  if (blind)
    watcher->stats_since_round += 1 + watch->listing.count;
  return error;
}

/* A write is reported on the sensor's word, as it may leave the size and the times as they were. */
static void take_sensation(void *context, struct gy_sensor *sensor, struct gy_change change) {
  struct gy_os_watcher *watcher = context;
  struct gy_entry *entry = sensor->owner;
  struct gy_path_watch *watch = entry->watch;
  char path[PATH_MAX];
  struct gy_looks looks = {0};
  if (sensor->names_entries) {
    tell(watch, change);
    return;
  }
  if (!sensor->spent && S_ISREG(entry->looks.mode)) {
    if (entry == &watch->self)
      take_own_looks(watch, &looks);
    else if (write_path(entry, path))
      gy_looks_take(AT_FDCWD, path, false, &looks);
  }
  if (looks.mode && gy_looks_same_file(&looks, &entry->looks)) {
    entry->looks = looks;
    tell_of(entry, UV_CHANGE, 0);
  } else {
    watch->owes_news |= S_ISDIR(entry->looks.mode);
    gy_list_move(&watcher->due, &watch->link);
  }
}

void gy_os_watcher_read(struct gy_os_watcher *watcher, gy_change_sink sink, void *context) {
  watcher->sink = sink;
  watcher->context = context;
  gy_sensors_read(watcher->queue, take_sensation, watcher);
  for (size_t stats = 0; stats < STATS_PER_TURN && !gy_list_empty(&watcher->due);) {
    struct gy_path_watch *watch = GY_CONTAINER(watcher->due.next, struct gy_path_watch, link);
    (void)look(watch);
    stats += 1 + watch->listing.count;
  }
  watcher->sink = NULL;
  if (gy_list_empty(&watcher->due))
    wind_clock(watcher);
  else
    gy_io_defer(watcher->clock.loop, watcher->io);
}

static void free_watch(struct gy_path_watch *watch) {
  stop_sensor(&watch->self);
  for (size_t i = 0; i < watch->listing.count; i++)
    stop_sensor(watch->listing.entries[i]);
  gy_listing_free(&watch->listing);
  gy_list_remove(&watch->link);
  gy_table_remove(&watch->watcher->by_id, &watch->by_id);
  gy_free(watch);
}

int gy_os_watch_add(struct gy_os_watcher *watcher, const char *path, enum gy_watch_scope scope,
                    gy_watch_id *id) {
  struct gy_looks looks;
  char resolved[PATH_MAX];
  int error = gy_looks_take(AT_FDCWD, path, scope != GY_WATCH_DIRECTORY, &looks);
  if (error || (scope == GY_WATCH_DIRECTORY && !S_ISDIR(looks.mode)))
    return error ? error : UV_ENOTDIR;
  if (!realpath(path, resolved))
    return -errno;
  size_t size = strlen(resolved) + 1;
  struct gy_path_watch *watch = gy_malloc(sizeof *watch + size);
  if (!watch)
    return UV_ENOMEM;
  *watch = (struct gy_path_watch){.watcher = watcher, .scope = scope};
  watch->self = (struct gy_entry){.watch = watch, .name = memcpy(watch + 1, resolved, size)};
  gy_list_init(&watch->link);
  gy_table_insert(&watcher->by_id, &watch->by_id, (size_t)++watcher->last_id);
  error = look(watch);
  if (!error && scope == GY_WATCH_TREE && S_ISDIR(looks.mode) && !names_entries(watch))
    error = UV_ENOSPC;
  if (error) {
    free_watch(watch);
    return error;
  }
  wind_clock(watcher);
  *id = watcher->last_id;
  return 0;
}

void gy_os_watch_remove(struct gy_os_watcher *watcher, gy_watch_id id) {
  struct gy_table_entry *entry = gy_table_next(&watcher->by_id, (size_t)id, NULL);
  free_watch(GY_CONTAINER(entry, struct gy_path_watch, by_id));
}

int gy_os_watcher_open(uv_loop_t *loop, struct gy_io *io, struct gy_os_watcher **watcher) {
  struct gy_os_watcher *made = gy_calloc(1, sizeof *made);
  int error = made ? uv_timer_init(loop, &made->clock) : UV_ENOMEM;
  if (error) {
    gy_free(made);
    return error;
  }
  gy_handle_hide(GY_HANDLE(&made->clock));
  made->io = io;
  made->queue = -1;
  gy_table_init(&made->by_id);
  gy_list_init(&made->sensed);
  gy_list_init(&made->clocked);
  gy_list_init(&made->due);
  error = gy_sensors_open(&made->queue);
  if (!error && made->queue != -1 && (error = gy_io_attach(loop, io, made->queue, 0)) == 0)
    gy_io_watch(loop, io, GY_READABLE);
  if (error)
    gy_os_watcher_close(loop, made, false);
  else
    *watcher = made;
  return error;
}

void gy_os_watcher_close(uv_loop_t *loop, struct gy_os_watcher *watcher, bool forked) {
  gy_io_stop(loop, watcher->io);
  gy_io_init(watcher->io, watcher->io->dispatch);
  int queue = watcher->queue;
  if (forked)
    watcher->queue = -1;
  gy_list_splice(&watcher->due, &watcher->sensed);
  gy_list_splice(&watcher->due, &watcher->clocked);
  for (struct gy_link *link; (link = gy_list_pop(&watcher->due));)
    free_watch(GY_CONTAINER(link, struct gy_path_watch, link));
  if (queue != -1)
    gy_sensors_close(queue, forked);
  gy_table_clear(&watcher->by_id);
  uv_timer_stop(&watcher->clock);
  gy_handle_discard(GY_HANDLE(&watcher->clock));
  gy_free(watcher);
}

/* The clock that stamps files may be a tick behind this one. */
uv_timespec_t gy_os_file_clock(void) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  bool borrow = now.tv_nsec < FILE_CLOCK_TICK_NS;
  return (uv_timespec_t){(long)now.tv_sec - borrow,
                         now.tv_nsec - FILE_CLOCK_TICK_NS + (borrow ? (long)GY_NS_PER_SECOND : 0)};
}
