/* Sensors by EVFILT_VNODE. Each takes a descriptor, so together they stay within half the limit.
 *
 * Closing a descriptor drops the whole process's fcntl locks on that file, which would corrupt a
 * database in a watched directory. So entries get a sensor only where O_PATH avoids that. */
#include "bsd/fsevents.h"
#include "bsd/kqueue.h"
#include "core/basics.h"
#include "core/memory.h"

#include <stdatomic.h>
#include <sys/resource.h>

#if defined(O_PATH)
#define OPEN_MODE O_PATH
#elif defined(O_EVTONLY)
#define OPEN_MODE O_EVTONLY
#else
#define OPEN_MODE O_RDONLY
#endif

#define GONE (NOTE_DELETE | NOTE_RENAME | NOTE_REVOKE)
#define ALTERED (NOTE_WRITE | NOTE_EXTEND | NOTE_ATTRIB | NOTE_LINK)
#define EVENTS_PER_READ 256
/* The system's table of files is shared, and may be far smaller than a process's limit. */
#define DESCRIPTORS_MAX 16384

struct vnode_sensor {
  struct gy_sensor base;
  int fd;
};

static atomic_size_t descriptors_used;

int gy_sensors_open(int *queue) {
  int made = gy_kqueue_open();
  *queue = GY_MAX(made, -1);
  return GY_MIN(made, 0);
}

void gy_sensors_close(int queue, bool forked) {
  if (!forked)
    gy_os_close(queue);
}

/* Entries leave room for directories, of which one sensor does more good. */
static bool can_afford(enum gy_sensor_use use) {
  struct rlimit limit;
#ifndef O_PATH
  if (use == GY_SENSE_ENTRY)
    return false;
#endif
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0)
    return false;
  size_t budget = (size_t)GY_MIN(limit.rlim_cur / 2, DESCRIPTORS_MAX);
  return atomic_load(&descriptors_used) < (use == GY_SENSE_ENTRY ? budget / 2 : budget);
}

struct gy_sensor *gy_sensor_start(int queue, const char *path, enum gy_sensor_use use) {
#ifdef __APPLE__
  if (use == GY_SENSE_DIRECTORY || use == GY_SENSE_TREE) {
    struct gy_sensor *stream = gy_fsevents_start(queue, path, use == GY_SENSE_TREE);
    if (stream)
      return stream;
  }
#endif
  struct vnode_sensor *sensor = can_afford(use) ? gy_calloc(1, sizeof *sensor) : NULL;
  if (!sensor)
    return NULL;
  sensor->fd = gy_above_stdio(gy_result(open(path, OPEN_MODE | O_CLOEXEC | O_NONBLOCK | O_NOCTTY)));
  struct kevent change = GY_KEVENT(sensor->fd, EVFILT_VNODE, EV_ADD | EV_CLEAR, GONE | ALTERED);
  change.udata = sensor;
  if (sensor->fd >= 0 && gy_kqueue_change(queue, &change) == 0) {
    atomic_fetch_add(&descriptors_used, 1);
    return &sensor->base;
  }
  if (sensor->fd >= 0)
    gy_os_close(sensor->fd);
  gy_free(sensor);
  return NULL;
}

/* The manuals promise to delete the event only at the file's last close, and it points at us. */
void gy_sensor_stop(int queue, struct gy_sensor *sensor) {
#ifdef __APPLE__
  if (sensor->names_entries) {
    gy_fsevents_stop(queue, sensor);
    return;
  }
#endif
  int fd = GY_CONTAINER(sensor, struct vnode_sensor, base)->fd;
  if (queue != -1)
    gy_kqueue_change(queue, &GY_KEVENT(fd, EVFILT_VNODE, EV_DELETE, 0));
  gy_os_close(fd);
  gy_free(sensor);
  atomic_fetch_sub(&descriptors_used, 1);
}

void gy_sensors_read(int queue, gy_sensor_sink sink, void *context) {
  struct kevent found[EVENTS_PER_READ];
  int count = gy_kqueue_take(queue, found, EVENTS_PER_READ);
  for (int i = 0; i < count; i++) {
    struct gy_sensor *sensor = found[i].udata;
#ifdef __APPLE__
    if (sensor->names_entries) {
      gy_fsevents_read(sensor, sink, context);
      continue;
    }
#endif
    sensor->spent |= (found[i].fflags & GONE) != 0;
    sink(context, sensor, (struct gy_change){0});
  }
}

enum gy_tree_support gy_os_watch_trees(void) {
#ifdef __APPLE__
  if (gy_fsevents_available())
    return GY_TREES_NATIVE;
#endif
  return GY_TREES_BY_DIRECTORY;
}
