/* Whether a loop's quick file requests are done sooner on the spot or by the pool.
 *
 * On the spot, a request pays for the proof that it can't block. The pool needs no proof and works
 * beside the loop, but is quick only while its threads are awake and have a CPU. That depends on
 * the program and on the machine's load, so when requests come thick and fast, both are timed. */
#ifndef GY_CORE_FS_PACE_H
#define GY_CORE_FS_PACE_H

#include <stdbool.h>
#include <stdint.h>

/* All zeros is a valid start. Requests are timed in rounds of a fixed number. */
struct gy_fs_pace {
  uint64_t round_start_ns;
  uint64_t inline_round_ns; /* how long the last round on the spot took */
  unsigned requests;        /* in this round */
  unsigned rounds;          /* since the last change of way */
  unsigned patience;        /* rounds on the spot before the pool is tried again */
  bool pooling;
};

/* Counts a request, and returns whether to leave it to the pool. */
bool gy_fs_pace_prefers_pool(struct gy_fs_pace *pace);

#endif
