#include "core/fs_pace.h"

#include "core/basics.h"

#include <uv.h>

#define ROUND_REQUESTS 256U
/* A prime, so that it falls on each step of a program's open, stat, read and close in turn. */
#define REQUESTS_PER_SAMPLE 11U
#define MANY_IN_FLIGHT 16U
/* What the pool's first round may take extra, for threads to wake up. */
#define WARM_UP_NS 200000U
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

/* The pool takes a second CPU, so it has to win by a margin. */
static bool pool_has_lost(const struct gy_fs_pace *pace) {
  uint64_t allowed_ns = pace->inline_round_ns - (pace->inline_round_ns / 8);
  return uv_hrtime() - pace->round_start_ns > allowed_ns + (pace->rounds ? 0 : WARM_UP_NS);
}

static void judge_pool(struct gy_fs_pace *pace) {
  if (!pace->crowded_for && pace->requests % REQUESTS_PER_SAMPLE == 0 && pool_has_lost(pace)) {
    pace->patience = GY_MIN((2 * pace->patience) + 1, MOST_PATIENCE);
    start_round(pace, false);
  } else if (pace->requests == ROUND_REQUESTS) {
    if (pace->rounds > 0)
      pace->patience /= 2;
    start_round(pace, pace->rounds < MOST_POOL_ROUNDS);
  }
}

static void judge_inline(struct gy_fs_pace *pace) {
  if (pace->sample_end_ns) {
    uint64_t gap_ns = uv_hrtime() - pace->sample_end_ns;
    pace->votes += pace->sample_end_ns - pace->sample_start_ns > gap_ns ? 1 : -1;
    pace->sample_end_ns = 0;
  }
  pace->sample_start_ns = pace->requests % REQUESTS_PER_SAMPLE == 0 ? uv_hrtime() : 0;
  if (pace->requests == ROUND_REQUESTS) {
    pace->inline_round_ns = uv_hrtime() - pace->round_start_ns;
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
