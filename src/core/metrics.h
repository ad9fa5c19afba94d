/* The count of time that a loop spends waiting. */
#ifndef GY_CORE_METRICS_H
#define GY_CORE_METRICS_H

#include "core/loop.h"

int gy_idle_clock_open(struct gy_loop *core);
void gy_idle_clock_close(struct gy_loop *core);
void gy_idle_clock_start(struct gy_idle_clock *clock);
void gy_idle_clock_stop(struct gy_idle_clock *clock);

#endif
