/* POSIX tells of no change to a file, so every watch goes by the clock. */
#include "unix/sensor.h"

int gy_sensors_open(int *queue) {
  *queue = -1;
  return 0;
}

void gy_sensors_close(int queue, bool forked) {
  (void)queue, (void)forked;
}

void gy_sensors_read(int queue, gy_sensor_sink sink, void *context) {
  (void)queue, (void)sink, (void)context;
}

struct gy_sensor *gy_sensor_start(int queue, const char *path, enum gy_sensor_use use) {
  (void)queue, (void)path, (void)use;
  return NULL;
}

void gy_sensor_stop(int queue, struct gy_sensor *sensor) {
  (void)queue, (void)sensor;
}

enum gy_tree_support gy_os_watch_trees(void) {
  return GY_TREES_BY_DIRECTORY;
}
