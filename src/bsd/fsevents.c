/* FSEvents, loaded on first use so that programs which watch nothing don't pay for the framework.
 *
 * Streams call back on a dispatch queue's thread, which leaves the changes with the sensor and
 * signals the kqueue. Neither the framework nor dispatch works in a child of fork. */
#include "bsd/fsevents.h"

#include "bsd/kqueue.h"
#include "core/list.h"
#include "core/memory.h"

#include <dispatch/dispatch.h>
#include <dlfcn.h>
#include <string.h>
#include <unistd.h>

#define FRAMEWORK "/System/Library/Frameworks/CoreServices.framework/CoreServices"
#define SINCE_NOW UINT64_MAX
#define LATENCY_S 0.02
#define BACKLOG_MAX 16384

enum {
  CREATE_NO_DEFER = 0x2,
  CREATE_WATCH_ROOT = 0x4,
  CREATE_FILE_EVENTS = 0x10,

  EVENT_LOSS = 0x1 | 0x2 | 0x4, /* scan again, and dropped in user space or in the kernel */
  EVENT_RENAME = 0x20 | 0x40 | 0x80 | 0x100 | 0x200 | 0x800, /* root, mounts, made, gone, moved */
  EVENT_CHANGE = 0x400 | 0x1000 | 0x2000 | 0x4000 | 0x8000,  /* contents and attributes */
  EVENT_IS_DIRECTORY = 0x20000,
};

struct stream_context {
  long version;
  void *info;
  void *retain;
  void *release;
  void *describe;
};

typedef void (*stream_callback)(const void *stream, void *info, size_t count, void *paths,
                                const uint32_t *flags, const uint64_t *ids);

static struct {
  void *(*make_string)(void *allocator, const char *path);
  void *(*make_array)(void *allocator, void **values, long count, const void *callbacks);
  void (*release)(void *object);
  const void *array_callbacks;
  void *(*make_stream)(void *allocator, stream_callback callback, struct stream_context *context,
                       void *paths, uint64_t since, double latency_s, uint32_t flags);
  void (*set_queue)(void *stream, dispatch_queue_t queue);
  unsigned char (*start)(void *stream);
  void (*stop)(void *stream);
  void (*invalidate)(void *stream);
  void (*release_stream)(void *stream);
  dispatch_queue_t queue;
  pid_t loaded_by; /* 0 if that failed */
} api;

struct heard {
  struct gy_link link;
  int events;
  char name[]; /* empty for the root */
};

struct stream_sensor {
  struct gy_sensor base;
  void *stream;
  int queue;
  bool recursive;
  uv_mutex_t lock; /* for the next three */
  struct gy_link backlog;
  size_t backlog_size;
  bool lost;
  char root[MAXPATHLEN]; /* with no slash at the end */
};

static void load(void) {
  const struct {
    const char *name;
    void *slot;
  } symbols[] = {
      {"CFStringCreateWithFileSystemRepresentation", &api.make_string},
      {"CFArrayCreate", &api.make_array},
      {"CFRelease", &api.release},
      {"kCFTypeArrayCallBacks", &api.array_callbacks},
      {"FSEventStreamCreate", &api.make_stream},
      {"FSEventStreamSetDispatchQueue", &api.set_queue},
      {"FSEventStreamStart", &api.start},
      {"FSEventStreamStop", &api.stop},
      {"FSEventStreamInvalidate", &api.invalidate},
      {"FSEventStreamRelease", &api.release_stream},
  };
  /* dlsym also searches what the framework depends on, which brings CoreFoundation. */
  void *framework = dlopen(FRAMEWORK, RTLD_LAZY | RTLD_LOCAL);
  for (size_t i = 0; i < GY_COUNT(symbols); i++) {
    void *address = framework ? dlsym(framework, symbols[i].name) : NULL;
    if (!address)
      return;
    memcpy(symbols[i].slot, &address, sizeof address);
  }
  api.queue = dispatch_queue_create("gyre.fsevents", DISPATCH_QUEUE_SERIAL);
  api.loaded_by = api.queue ? getpid() : 0;
}

bool gy_fsevents_available(void) {
  static uv_once_t once = UV_ONCE_INIT;
  uv_once(&once, load);
  return api.loaded_by == getpid();
}

/* The path from the root on, or NULL if it is not to be reported. */
static const char *name_of(const struct stream_sensor *sensor, const char *path) {
  size_t length = strlen(sensor->root);
  if (strncmp(path, sensor->root, length) != 0 || (path[length] && path[length] != '/'))
    return NULL;
  const char *name = path + length + (path[length] == '/');
  return sensor->recursive || !strchr(name, '/') ? name : NULL;
}

static void keep(struct stream_sensor *sensor, const char *name, uint32_t flags) {
  size_t size = strlen(name) + 1;
  struct heard *heard = sensor->backlog_size < BACKLOG_MAX ? gy_malloc(sizeof *heard + size) : NULL;
  if (!heard) {
    sensor->lost = true;
    return;
  }
  heard->events = (flags & (EVENT_RENAME | EVENT_IS_DIRECTORY) ? UV_RENAME : 0) |
                  (flags & EVENT_CHANGE || !(flags & EVENT_RENAME) ? UV_CHANGE : 0);
  memcpy(heard->name, name, size);
  gy_list_append(&sensor->backlog, &heard->link);
  sensor->backlog_size++;
}

static int change_signal(struct stream_sensor *sensor, unsigned short action, uint32_t notes) {
  struct kevent change = GY_KEVENT(sensor, EVFILT_USER, action, notes);
  change.udata = sensor;
  return gy_kqueue_change(sensor->queue, &change);
}

static void on_events(const void *stream, void *info, size_t count, void *paths,
                      const uint32_t *flags, const uint64_t *ids) {
  (void)stream, (void)ids;
  struct stream_sensor *sensor = info;
  uv_mutex_lock(&sensor->lock);
  for (size_t i = 0; i < count; i++) {
    const char *name = name_of(sensor, ((char **)paths)[i]);
    if (flags[i] & EVENT_LOSS)
      sensor->lost = true;
    else if (name)
      keep(sensor, name, flags[i]);
  }
  bool has_news = sensor->lost || sensor->backlog_size;
  uv_mutex_unlock(&sensor->lock);
  if (has_news)
    change_signal(sensor, 0, NOTE_TRIGGER);
}

void gy_fsevents_read(struct gy_sensor *base, gy_sensor_sink sink, void *context) {
  struct stream_sensor *sensor = GY_CONTAINER(base, struct stream_sensor, base);
  struct gy_link batch;
  uv_mutex_lock(&sensor->lock);
  gy_list_take(&batch, &sensor->backlog);
  bool lost = sensor->lost;
  sensor->backlog_size = 0;
  sensor->lost = false;
  uv_mutex_unlock(&sensor->lock);
  for (struct gy_link *link; (link = gy_list_pop(&batch));) {
    struct heard *heard = GY_CONTAINER(link, struct heard, link);
    sink(context, base,
         (struct gy_change){.events = heard->events, .name = heard->name[0] ? heard->name : NULL});
    gy_free(heard);
  }
  if (lost)
    sink(context, base, (struct gy_change){.kind = GY_CHANGE_LOST});
}

/* Events carry the path as the volume spells it, whatever case it was asked for in. */
static bool find_root(const char *path, char root[MAXPATHLEN]) {
  int fd = open(path, O_EVTONLY | O_DIRECTORY | O_CLOEXEC);
  if (fd == -1)
    return false;
  bool found = fcntl(fd, F_GETPATH, root) == 0;
  gy_os_close(fd);
  return found;
}

static void *make_stream(struct stream_sensor *sensor) {
  struct stream_context context = {.info = sensor};
  void *stream = NULL;
  void *path = api.make_string(NULL, sensor->root);
  void *paths = path ? api.make_array(NULL, &path, 1, api.array_callbacks) : NULL;
  if (paths) {
    stream = api.make_stream(NULL, on_events, &context, paths, SINCE_NOW, LATENCY_S,
                             CREATE_NO_DEFER | CREATE_WATCH_ROOT | CREATE_FILE_EVENTS);
    api.release(paths);
  }
  if (path)
    api.release(path);
  return stream;
}

/* On the streams' own queue, so that no callback is running or can follow. */
static void end_stream(void *stream) {
  api.invalidate(stream);
  api.release_stream(stream);
}

static void free_sensor(struct stream_sensor *sensor) {
  if (sensor->stream)
    dispatch_sync_f(api.queue, sensor->stream, end_stream);
  change_signal(sensor, EV_DELETE, 0);
  for (struct gy_link *link; (link = gy_list_pop(&sensor->backlog));)
    gy_free(GY_CONTAINER(link, struct heard, link));
  uv_mutex_destroy(&sensor->lock);
  gy_free(sensor);
}

struct gy_sensor *gy_fsevents_start(int queue, const char *path, bool recursive) {
  struct stream_sensor *sensor = gy_fsevents_available() ? gy_malloc(sizeof *sensor) : NULL;
  if (!sensor)
    return NULL;
  *sensor = (struct stream_sensor){.base.names_entries = true,
                                   .queue = queue,
                                   .recursive = recursive,
                                   .lock = PTHREAD_MUTEX_INITIALIZER};
  gy_list_init(&sensor->backlog);
  if (find_root(path, sensor->root) && change_signal(sensor, EV_ADD | EV_CLEAR, 0) == 0)
    sensor->stream = make_stream(sensor);
  if (sensor->stream) {
    if (strcmp(sensor->root, "/") == 0)
      sensor->root[0] = '\0';
    api.set_queue(sensor->stream, api.queue);
    if (api.start(sensor->stream))
      return &sensor->base;
  }
  free_sensor(sensor);
  return NULL;
}

/* In a forked child the stream is out of reach, and the backlog may be half changed. */
void gy_fsevents_stop(int queue, struct gy_sensor *base) {
  struct stream_sensor *sensor = GY_CONTAINER(base, struct stream_sensor, base);
  if (queue == -1 || !gy_fsevents_available()) {
    gy_free(sensor);
    return;
  }
  api.stop(sensor->stream);
  free_sensor(sensor);
}
