/* Sensors that name entries, by FSEvents. Each signals an EVFILT_USER event on the queue, whose
 * `udata` is the sensor. */
#ifndef GY_BSD_FSEVENTS_H
#define GY_BSD_FSEVENTS_H

#include "unix/sensor.h"

bool gy_fsevents_available(void);
/* As gy_sensor_start and gy_sensor_stop, for a directory. `path` has no link in it. */
struct gy_sensor *gy_fsevents_start(int queue, const char *path, bool recursive);
void gy_fsevents_stop(int queue, struct gy_sensor *base);
void gy_fsevents_read(struct gy_sensor *base, gy_sensor_sink sink, void *context);

#endif
