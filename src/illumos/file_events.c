/* Sensors by PORT_SOURCE_FILE. An association fires once, or at once if the times that it is given
 * are stale. So each is made again, with new times, before its event is passed on. */
#include "core/basics.h"
#include "core/memory.h"
#include "illumos/ports.h"
#include "unix/sensor.h"

#include <string.h>

#define GONE (FILE_DELETE | FILE_RENAME_TO | FILE_RENAME_FROM | UNMOUNTED | MOUNTEDOVER)
#define EVENTS_PER_READ 256

struct file_sensor {
  struct gy_sensor base;
  struct file_obj file; /* the port knows the association by this address */
  char path[];
};

int gy_sensors_open(int *queue) {
  int made = gy_port_open();
  *queue = GY_MAX(made, -1);
  return GY_MIN(made, 0);
}

void gy_sensors_close(int queue, bool forked) {
  (void)forked;
  gy_os_close(queue);
}

static bool associate(int port, struct file_sensor *sensor) {
  struct stat status;
  if (stat(sensor->path, &status) != 0)
    return false;
  sensor->file = (struct file_obj){.fo_atime = status.st_atim,
                                   .fo_mtime = status.st_mtim,
                                   .fo_ctime = status.st_ctim,
                                   .fo_name = sensor->path};
  return port_associate(port, PORT_SOURCE_FILE, (uintptr_t)&sensor->file,
                        FILE_MODIFIED | FILE_ATTRIB, sensor) == 0;
}

struct gy_sensor *gy_sensor_start(int queue, const char *path, enum gy_sensor_use use) {
  (void)use;
  size_t size = strlen(path) + 1;
  struct file_sensor *sensor = gy_calloc(1, sizeof *sensor + size);
  if (!sensor)
    return NULL;
  memcpy(sensor->path, path, size);
  if (associate(queue, sensor))
    return &sensor->base;
  gy_free(sensor);
  return NULL;
}

/* This also withdraws an event that is waiting in the port. */
void gy_sensor_stop(int queue, struct gy_sensor *sensor) {
  struct file_obj *file = &GY_CONTAINER(sensor, struct file_sensor, base)->file;
  if (queue != -1)
    (void)port_dissociate(queue, PORT_SOURCE_FILE, (uintptr_t)file);
  gy_free(sensor);
}

void gy_sensors_read(int queue, gy_sensor_sink sink, void *context) {
  port_event_t found[EVENTS_PER_READ];
  unsigned count = gy_port_take(queue, found, EVENTS_PER_READ, 0);
  for (unsigned i = 0; i < count; i++) {
    struct file_sensor *sensor = found[i].portev_user;
    sensor->base.spent = found[i].portev_events & GONE || !associate(queue, sensor);
    sink(context, &sensor->base, (struct gy_change){0});
  }
}

enum gy_tree_support gy_os_watch_trees(void) {
  return GY_TREES_BY_DIRECTORY;
}
