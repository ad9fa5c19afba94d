/* The choice between the loop and the pool for quick file requests, on the fake clock, for
 * imaginary programs with one request in flight. */
#include "core/fs_pace.h"
#include "loop/fake_clock.h"
#include "support/record.h"

enum { REQUESTS = 200000, INLINE_NS = 4000 };

struct program {
  uint64_t gap_ns;        /* its own work between requests */
  uint64_t pool_ns;       /* a request, once the pool's threads stay awake */
  unsigned cold_requests; /* how many it takes until they do */
  unsigned pause_every;   /* requests between pauses of 3 ms, or 0 */
};

static unsigned percent_in_pool(struct program program) {
  struct gy_fs_pace pace = {0};
  unsigned pooled = 0;
  unsigned in_a_row = 0;
  for (unsigned i = 1; i <= REQUESTS; i++) {
    if (gy_fs_pace_prefers_pool(&pace, 0)) {
      clock_ns += in_a_row++ < program.cold_requests ? 20000 : program.pool_ns;
      pooled++;
    } else {
      clock_ns += INLINE_NS;
      gy_fs_pace_done_inline(&pace);
      in_a_row = 0;
    }
    clock_ns += program.gap_ns;
    if (program.pause_every && i % program.pause_every == 0)
      clock_ns += 3 * NS_PER_MS;
  }
  return pooled * 100 / REQUESTS;
}

TEST(quicker_pool_is_chosen_though_the_program_works_longer_than_its_requests) {
  assert_in_range(percent_in_pool((struct program){.gap_ns = 6000, .pool_ns = 1000}), 95, 100);
}

TEST(quicker_pool_is_kept_through_the_programs_pauses) {
  struct program program = {.gap_ns = 3000, .pool_ns = 500, .pause_every = 2000};
  assert_in_range(percent_in_pool(program), 95, 100);
}

TEST(quicker_pool_is_found_though_it_starts_slowly) {
  struct program program = {.gap_ns = 3000, .pool_ns = 500, .cold_requests = 100};
  assert_in_range(percent_in_pool(program), 50, 100);
}

TEST(slower_pool_is_seldom_tried) {
  assert_in_range(percent_in_pool((struct program){.gap_ns = 3000, .pool_ns = 9000}), 0, 2);
}

TEST(pool_that_is_barely_quicker_is_not_worth_a_second_cpu) {
  assert_in_range(percent_in_pool((struct program){.gap_ns = 3000, .pool_ns = 3800}), 0, 25);
}

TEST(pool_is_never_tried_for_occasional_requests) {
  assert_int_equal(percent_in_pool((struct program){.gap_ns = 50000, .pool_ns = 0}), 0);
}
