/* Whether a loop's quick file requests are done sooner on the spot or by the pool.
 *
 * On the spot, a request pays for the proof that it can't block. The pool needs no proof and works
 * beside the loop, but is quick only while its threads stay awake. So it can win only for a program
 * that spends much of its time in these requests. With many in flight it always does, if they take
 * most of the time. With few it needs a spare CPU, so both ways are timed. */
#ifndef GY_CORE_FS_PACE_H
#define GY_CORE_FS_PACE_H

#include <stdbool.h>
#include <stdint.h>

/* All zeros is a valid start. Requests are judged in rounds of a fixed number. */
struct gy_fs_pace {
  bool pooling;
  unsigned requests;    /* in this round */
  unsigned rounds;      /* since the last change of way */
  unsigned patience;    /* rounds on the spot before the pool is tried again */
  unsigned crowded_for; /* requests to come before many in flight are forgotten */
  uint64_t round_start_ns;
  uint64_t inline_round_ns; /* how long the last round on the spot took */
  uint64_t credit_ns;       /* how much longer than its due the pool may take over this round */

  /* A sample compares a request with the gap after it. A vote is not swayed by preemption. */
  uint64_t sample_start_ns;
  uint64_t sample_end_ns;
  int votes; /* for the gaps being short enough */
};

/* Counts a request, and returns whether to leave it to the pool. */
bool gy_fs_pace_prefers_pool(struct gy_fs_pace *pace, unsigned in_flight);
/* Says that this request has now been done on the spot. */
void gy_fs_pace_done_inline(struct gy_fs_pace *pace);

#endif
