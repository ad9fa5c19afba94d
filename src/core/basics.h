/* Small macros and units that any file may need. */
#ifndef GY_CORE_BASICS_H
#define GY_CORE_BASICS_H

#include <stdbool.h>
#include <stddef.h>

#define GY_CONTAINER(pointer, type, member) \
  ((type *)(void *)((char *)(pointer) - offsetof(type, member)))
#define GY_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define GY_MIN(a, b) ((a) < (b) ? (a) : (b))
#define GY_MAX(a, b) ((a) > (b) ? (a) : (b))

#define GY_NS_PER_MS 1000000U
#define GY_NS_PER_SECOND 1000000000U

#endif
