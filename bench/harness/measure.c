/* The clock, the budget of a pass, and latency samples. */
#include "harness.h"

#include <dlfcn.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

/* Samples are spaced so that reading the clock for them costs about 1% of the run. */
constexpr int MAX_SAMPLES = 32768;
constexpr int SAMPLE_SPACING_NS = 5000;
constexpr int WARM_UP_SHARE = 6;

progress_t progress;
static uint64_t deadline_ns, fixed_ops, sample_stride = 1;
static uint64_t *samples_ns;
static size_t sample_count;

static uint64_t read_clock_ns(clockid_t clock) {
  struct timespec time;
  OK(clock_gettime(clock, &time));
  return (uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec;
}

uint64_t now_ns(void) {
  return read_clock_ns(CLOCK_MONOTONIC);
}

static uint64_t cpu_ns(void) {
  struct rusage children;
  OK(getrusage(RUSAGE_CHILDREN, &children));
  uint64_t seconds = (uint64_t)(children.ru_utime.tv_sec + children.ru_stime.tv_sec);
  uint64_t microseconds = (uint64_t)(children.ru_utime.tv_usec + children.ru_stime.tv_usec);
  return read_clock_ns(CLOCK_PROCESS_CPUTIME_ID) + seconds * 1000000000 + microseconds * 1000;
}

/* The clock is read each time the count has grown by a sixteenth: a few hundred times in all. */
bool review_budget(void) {
  if (fixed_ops)
    return progress.begun < fixed_ops;
  if (progress.begun > 0 && now_ns() >= deadline_ns)
    return false;
  progress.next_review = progress.begun + progress.begun / 16 + 1;
  return true;
}

uint64_t sample_begin(void) {
  progress.next_sample = progress.begun + sample_stride;
  return now_ns();
}

void sample_end(uint64_t began_ns) {
  samples_ns[sample_count++ % MAX_SAMPLES] = now_ns() - began_ns;
}

static int compare_samples(const void *left, const void *right) {
  uint64_t a = *(const uint64_t *)left;
  uint64_t b = *(const uint64_t *)right;
  return (a > b) - (a < b);
}

static uint64_t p99_ns(void) {
  size_t count = sample_count < MAX_SAMPLES ? sample_count : MAX_SAMPLES;
  qsort(samples_ns, count, sizeof *samples_ns, compare_samples);
  return samples_ns[count * 99 / 100];
}

static uint64_t time_pass_ns(void (*pass)(void), uint64_t budget_ns) {
  progress = (progress_t){0};
  sample_count = 0;
  uint64_t start_ns = now_ns();
  deadline_ns = start_ns + budget_ns;
  pass();
  uint64_t elapsed_ns = now_ns() - start_ns;
  CHECK(progress.begun > 0 && !ops_pending() && !review_budget());
  return elapsed_ns;
}

/* Only a library that was built with counted.h has the function. */
static void report_checks(void) {
  void (*report)(void) = (void (*)(void))dlsym(RTLD_DEFAULT, "gy_report_checks");
  if (report)
    report();
}

void measure(void (*pass)(void), size_t units_per_op) {
  uint64_t budget_ns = parameter("budget_ms", 1000) * (uint64_t)1000000;
  fixed_ops = parameter("ops", 0);
  samples_ns = allocate(MAX_SAMPLES, sizeof *samples_ns);
  if (!fixed_ops) {
    uint64_t warm_up_ns = time_pass_ns(pass, budget_ns / WARM_UP_SHARE);
    /* An odd stride does not fall in step with batches of a power of two. */
    sample_stride = (SAMPLE_SPACING_NS * progress.ended / warm_up_ns) | 1;
  }
  report_checks();
  uint64_t cpu_before_ns = cpu_ns();
  uint64_t time_ns = time_pass_ns(pass, budget_ns);
  uint64_t used_ns = cpu_ns() - cpu_before_ns;
  report_checks();
  printf("{\"units\": %" PRIu64 ", \"time_ns\": %" PRIu64 ", \"cpu_ns\": %" PRIu64
         ", \"p99_ns\": %" PRIu64 "}\n",
         progress.ended * units_per_op, time_ns, used_ns, p99_ns());
}
