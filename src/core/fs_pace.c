#include "core/fs_pace.h"

#include "core/basics.h"

#include <uv.h>

#define ROUND_REQUESTS 256U
/* A prime, so that it falls on each step of a program's open, stat, read and close in turn. */
#define REQUESTS_PER_SAMPLE 11U
#define MANY_IN_FLIGHT 16U
/* With few in flight, the pool is tried if the gaps are at most this many times the requests. */
#define WIDEST_GAP 3U
/* The pool takes a second CPU, so it has to save one part in this many of a round's time. */
#define MARGIN 8U
/* A trial of the pool may lose this, for threads to wake up, and one part in so many of the time
 * since the last trial, for them to find that spinning pays. */
#define WARM_UP_NS 200000U
#define TRIAL_SHARE 32U
/* What the pool has saved may pay for a pause, such as a garbage collection, of this many rounds.
 */
#define MOST_CREDIT_ROUNDS 4U
/* The slower way gets about one round in this many, in case it has become the quicker. */
#define MOST_POOL_ROUNDS 128U
#define MOST_PATIENCE 256U

static void start_round(struct gy_fs_pace *pace, bool pooling) {
  pace->rounds = pooling == pace->pooling ? pace->rounds + 1 : 0;
  pace->pooling = pooling;
  pace->requests = 0;
  pace->votes = 0;
  pace->round_start_ns = uv_hrtime();
}

static void judge_pool(struct gy_fs_pace *pace) {
  bool ended = pace->requests == ROUND_REQUESTS;
  if (!ended && (pace->crowded_for || pace->requests % REQUESTS_PER_SAMPLE))
    return;
  uint64_t allowed_ns = pace->inline_round_ns - pace->inline_round_ns / MARGIN + pace->credit_ns;
  uint64_t taken_ns = uv_hrtime() - pace->round_start_ns;
  if (taken_ns > allowed_ns && !pace->crowded_for) {
    pace->patience = GY_MIN((2 * pace->patience) + 1, MOST_PATIENCE);
    start_round(pace, false);
  } else if (ended) {
    uint64_t left_ns = allowed_ns - GY_MIN(taken_ns, allowed_ns);
    if (left_ns > pace->credit_ns)
      pace->patience /= 2;
    pace->credit_ns = GY_MIN(left_ns, MOST_CREDIT_ROUNDS * pace->inline_round_ns);
    start_round(pace, pace->rounds < MOST_POOL_ROUNDS);
  }
}

static void judge_inline(struct gy_fs_pace *pace) {
  if (pace->sample_end_ns) {
    uint64_t gap_ns = uv_hrtime() - pace->sample_end_ns;
    uint64_t request_ns = pace->sample_end_ns - pace->sample_start_ns;
    pace->votes += request_ns * (pace->crowded_for ? 1 : WIDEST_GAP) > gap_ns ? 1 : -1;
    pace->sample_end_ns = 0;
  }
  pace->sample_start_ns = pace->requests % REQUESTS_PER_SAMPLE == 0 ? uv_hrtime() : 0;
  if (pace->requests == ROUND_REQUESTS) {
    pace->inline_round_ns = uv_hrtime() - pace->round_start_ns;
    pace->credit_ns = WARM_UP_NS + pace->inline_round_ns * pace->patience / TRIAL_SHARE;
    start_round(pace, pace->votes > 0 && (pace->crowded_for || pace->rounds >= pace->patience));
  }
}

bool gy_fs_pace_prefers_pool(struct gy_fs_pace *pace, unsigned in_flight) {
  if (pace->round_start_ns == 0)
    pace->round_start_ns = uv_hrtime();
  if (in_flight >= MANY_IN_FLIGHT)
    pace->crowded_for = ROUND_REQUESTS;
  else if (pace->crowded_for > 0)
    pace->crowded_for--;
  pace->requests++;
  if (pace->pooling)
    judge_pool(pace);
  else
    judge_inline(pace);
  return pace->pooling;
}

void gy_fs_pace_done_inline(struct gy_fs_pace *pace) {
  if (pace->sample_start_ns)
    pace->sample_end_ns = uv_hrtime();
}
