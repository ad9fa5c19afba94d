/* What a kernel that names no directory entry can still tell watch.c: when to look. A path without
 * a sensor is looked at by the clock, so a system may have none, and any may be refused. */
#ifndef GY_UNIX_SENSOR_H
#define GY_UNIX_SENSOR_H

#include "core/os_watch.h"

enum gy_sensor_use {
  GY_SENSE_FILE,      /* a regular file that the user named */
  GY_SENSE_ENTRY,     /* a regular file in a watched directory */
  GY_SENSE_DIRECTORY, /* fires when an entry comes or goes */
  GY_SENSE_TREE,      /* only where gy_os_watch_trees gives GY_TREES_NATIVE */
};

/* The system's own record starts with this. */
struct gy_sensor {
  void *owner;
  bool names_entries; /* it gives whole changes, so nothing need be looked at */
  bool spent;         /* its file has left the path, or it will fire no more */
};

/* The change has no id. It need not name an entry unless the sensor says so. The sink neither
 * starts nor stops a sensor. */
typedef void (*gy_sensor_sink)(void *context, struct gy_sensor *sensor, struct gy_change change);

/* A descriptor that is readable while sensors have fired, or -1 if the system has none. */
int gy_sensors_open(int *queue);
/* With `forked`, this is a child, and the queue is its parent's. */
void gy_sensors_close(int queue, bool forked);
/* Passes on a bounded number, without blocking. */
void gy_sensors_read(int queue, gy_sensor_sink sink, void *context);

/* NULL if the path has to do without. */
struct gy_sensor *gy_sensor_start(int queue, const char *path, enum gy_sensor_use use);
/* `queue` is -1 in a forked child. */
void gy_sensor_stop(int queue, struct gy_sensor *sensor);

#endif
