/* Parsers for what the kernel says of the processors. Pure. */
#ifndef GY_LINUX_CPU_H
#define GY_LINUX_CPU_H

#include <stdbool.h>
#include <uv.h>

/* Takes the next processor's line from the text of /proc/stat. Its times are in clock ticks. */
bool gy_take_cpu_times(const char **text, uint64_t *id, struct uv_cpu_times_s *ticks);

enum { GY_CPU_MODEL_SIZE = 128 };

/* Finds a processor's model in the text of /proc/cpuinfo, and moves `text` to its section. Ask for
 * them in rising order. */
void gy_take_cpu_model(const char **text, uint64_t id, char model[GY_CPU_MODEL_SIZE]);

#endif
