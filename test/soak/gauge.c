#include "soak.h"
#include "support/shortage.h"

#include <dirent.h>

enum { SAMPLES = 30, PARTS = 3, LONG_RUN_MS = 60000 };

struct reading {
  size_t heap; /* the library's own, in bytes */
  size_t resident;
  size_t descriptors;
};

static const struct memory_account *memory;
static struct reading peaks[PARTS];
static uint64_t start_ms;
static uint64_t span_ms;

static size_t list_descriptors(void) {
  size_t count = 0;
  DIR *listing = opendir("/proc/self/fd");
  assert_non_null(listing);
  while (listing && readdir(listing))
    count++;
  assert_ok(listing ? closedir(listing) : 0);
  return count;
}

static void raise_to(size_t *peak, size_t value) {
  *peak = value > *peak ? value : *peak;
}

static void sample(uv_timer_t *timer) {
  uint64_t part = (uv_now(timer->loop) - start_ms) * PARTS / span_ms;
  struct reading *peak = &peaks[part < PARTS ? part : PARTS - 1];
  size_t resident;
  assert_ok(uv_resident_set_memory(&resident));
  raise_to(&peak->heap, memory->held);
  raise_to(&peak->resident, resident);
  raise_to(&peak->descriptors, list_descriptors());
}

void start_gauge(uv_loop_t *loop, uint64_t duration_ms) {
  static uv_timer_t timer;
  memory = watch_memory();
  start_ms = uv_now(loop);
  span_ms = duration_ms;
  assert_ok(uv_timer_init(loop, &timer));
  assert_ok(uv_timer_start(&timer, sample, 0, duration_ms / SAMPLES));
  uv_unref(HANDLE(&timer));
}

void judge_gauge(const char *who) {
  const struct reading *first = &peaks[0];
  const struct reading *last = &peaks[PARTS - 1];
  print_message("%s, peaks of the first and last third: %zu and %zu descriptors, %zu and %zu KiB "
                "allocated, %zu and %zu KiB resident\n",
                who, first->descriptors, last->descriptors, first->heap >> 10, last->heap >> 10,
                first->resident >> 10, last->resident >> 10);
  assert_int_equal(memory->held, 0);
  /* A short run on a busy machine may spend its first third connecting. */
  if (span_ms < LONG_RUN_MS)
    return;
  assert_in_range(last->descriptors, 1, first->descriptors + 64);
  assert_in_range(last->heap, 1, first->heap + (64 << 10));
  assert_in_range(last->resident, 1, first->resident + first->resident / 10);
}
