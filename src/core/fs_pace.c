#include "core/fs_pace.h"

#include "core/list.h"

#define ROUND_REQUESTS 256U
#define REQUESTS_PER_CLOCK_READ 8U
/* Pool threads fall asleep between requests that are further apart. */
#define SPARSE_NS 16000U
/* The slower way gets about one round in this many, in case it has become the quicker. */
#define MOST_POOL_ROUNDS 128U
#define MOST_PATIENCE 256U

static void start_round(struct gy_fs_pace *pace, uint64_t now_ns, bool pooling) {
  pace->rounds = pooling == pace->pooling ? pace->rounds + 1 : 0;
  pace->pooling = pooling;
  pace->requests = 0;
  pace->round_start_ns = now_ns;
}

/* The pool takes a second CPU, so it has to win by a margin. A round ends as soon as it can't. */
static void judge_pool(struct gy_fs_pace *pace) {
  uint64_t now_ns = uv_hrtime();
  if (now_ns - pace->round_start_ns > pace->inline_round_ns - (pace->inline_round_ns / 8)) {
    pace->patience = GY_MIN((2 * pace->patience) + 1, MOST_PATIENCE);
    start_round(pace, now_ns, false);
  } else if (pace->requests == ROUND_REQUESTS) {
    pace->patience /= 4;
    start_round(pace, now_ns, pace->rounds < MOST_POOL_ROUNDS);
  }
}

static void judge_inline(struct gy_fs_pace *pace) {
  uint64_t now_ns = uv_hrtime();
  pace->inline_round_ns = now_ns - pace->round_start_ns;
  bool dense = pace->inline_round_ns < (uint64_t)ROUND_REQUESTS * SPARSE_NS;
  start_round(pace, now_ns, dense && pace->rounds >= pace->patience);
}

bool gy_fs_pace_prefers_pool(struct gy_fs_pace *pace) {
  if (pace->round_start_ns == 0)
    pace->round_start_ns = uv_hrtime();
  pace->requests++;
  if (pace->pooling && pace->requests % REQUESTS_PER_CLOCK_READ == 0)
    judge_pool(pace);
  else if (pace->requests == ROUND_REQUESTS)
    judge_inline(pace);
  return pace->pooling;
}
