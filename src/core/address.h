/* The parts of an address that are written as numbers. */
#ifndef GY_CORE_ADDRESS_H
#define GY_CORE_ADDRESS_H

#include <stdint.h>

/* The value of a string of nothing but decimal digits, or -1 for any other string. A value beyond
 * UINT32_MAX comes back as some value beyond it. */
int64_t gy_decimal(const char *text);

#endif
