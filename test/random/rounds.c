#include "model.h"

#include <inttypes.h>

enum { QUICK_ROUNDS = 24, STEPS = 1500 };

TEST(model_holds_under_random_calls) {
  uint64_t first = setting_or("GYRE_TEST_SEED", 1);
  uint64_t duration_s = setting_or("GYRE_TEST_SECONDS", 0);
  uint64_t end_ns = uv_hrtime() + duration_s * 1000 * NS_PER_MS;
  for (uint64_t seed = first; duration_s ? uv_hrtime() < end_ns : seed - first < QUICK_ROUNDS;
       seed++) {
    /* First, since a sanitizer's report ends the process. */
    print_message("seed %" PRIu64 "\n", seed);
    set_watchdog(120);
    play_round(seed, STEPS);
  }
}
