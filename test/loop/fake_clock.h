#ifndef TEST_LOOP_FAKE_CLOCK_H
#define TEST_LOOP_FAKE_CLOCK_H

#include <stdint.h>

/* What every clock reads in this program. Only the tests move it, and only forward. */
extern uint64_t clock_ns;

#endif
