/* A process's memory and descriptors, sampled through the run. */
#include "soak.h"
#include "support/shortage.h"

#include <dirent.h>

enum { SAMPLES = 60, PARTS = 6, LONG_RUN_MS = 60000 };

struct reading {
  size_t resident;
  size_t descriptors;
};

static const struct memory_account *memory;
static struct reading peaks[PARTS];
/* The library's own bytes. The least counts, since a peak shows only what was in flight. */
static size_t heap_lows[PARTS];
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
  part = part < PARTS ? part : PARTS - 1;
  struct reading *peak = &peaks[part];
  size_t resident;
  assert_ok(uv_resident_set_memory(&resident));
  if (!heap_lows[part] || memory->held < heap_lows[part])
    heap_lows[part] = memory->held;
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

/* The first part is for connecting. */
void judge_gauge(const char *who) {
  const struct reading *early = &peaks[1];
  const struct reading *late = &peaks[PARTS - 1];
  print_message("%s, early and late: %zu and %zu descriptors, %zu and %zu bytes allocated, "
                "%zu and %zu KiB resident\n",
                who, early->descriptors, late->descriptors, heap_lows[1], heap_lows[PARTS - 1],
                early->resident >> 10, late->resident >> 10);
  assert_int_equal(memory->held, 0);
  /* A short run on a busy machine may be connecting for longer. */
  if (span_ms < LONG_RUN_MS)
    return;
  assert_in_range(late->descriptors, 1, early->descriptors + 64);
  assert_in_range(heap_lows[PARTS - 1], 1, heap_lows[1] + 4096);
  assert_in_range(late->resident, 1, early->resident + early->resident / 20);
}
