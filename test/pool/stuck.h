/* File requests that stay in the kernel until the test lets them go. */
#ifndef TEST_POOL_STUCK_H
#define TEST_POOL_STUCK_H

#include "support/job.h"

/* Opens of a FIFO that has no writer. */
void queue_stuck_opens(uv_loop_t *loop, int count);
/* Gives it a writer, and runs the loop until nothing is left. */
void finish_stuck_opens(uv_loop_t *loop);

#endif
