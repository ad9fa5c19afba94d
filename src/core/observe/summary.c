/* The summary: time by phase, loop delay, pool wait and the slowest callbacks. */
#include "core/fs.h"
#include "core/memory.h"
#include "core/observe/files.h"
#include "core/observe/outputs.h"

#include <fcntl.h>
#include <inttypes.h>
#include <string.h>

/* Each power of two has 32 buckets, so a percentile is within 2% of the true one. */
#define STEP_BITS 5U
#define STEPS (1U << STEP_BITS)
#define BUCKETS ((64U - STEP_BITS + 1) * STEPS)
/* Later loops share one more table. */
#define LOOPS_APART 8U
#define SLOWEST_SHOWN 10U

struct histogram {
  uint64_t count, most_ns;
  uint64_t buckets[BUCKETS];
};

struct times {
  uint64_t phase_ns[GY_PHASE_COUNT]; /* with the wait in the poll's */
  uint64_t calls[GY_PHASE_COUNT];
  uint64_t wait_ns;
};

struct loop_table {
  struct times times;
  struct histogram delay;
};

static struct summary {
  uint64_t began_ns;
  struct loop_table loops[LOOPS_APART + 1];
  struct histogram pool_wait;
} *summary;

int gy_summary_open(void) {
  summary = gy_calloc(1, sizeof *summary);
  if (!summary)
    return UV_ENOMEM;
  summary->began_ns = uv_hrtime();
  return 0;
}

void gy_summary_close(void) {
  gy_free(summary);
  summary = NULL;
}

static void count(struct histogram *histogram, uint64_t ns) {
  unsigned shift = ns < STEPS ? 0 : gy_highest_bit(ns) - STEP_BITS;
  histogram->buckets[(uint64_t)shift * STEPS + (ns >> shift)]++;
  histogram->count++;
  histogram->most_ns = GY_MAX(histogram->most_ns, ns);
}

static uint64_t percentile_ns(const struct histogram *histogram, unsigned percent) {
  uint64_t rank = (histogram->count * percent + 99) / 100;
  unsigned bucket = 0;
  for (uint64_t seen = histogram->buckets[0]; seen < rank;)
    seen += histogram->buckets[++bucket];
  unsigned shift = bucket < STEPS ? 0 : bucket / STEPS - 1;
  uint64_t middle_ns = ((uint64_t)(bucket - shift * STEPS) << shift) + (UINT64_C(1) << shift) / 2;
  return GY_MIN(middle_ns, histogram->most_ns);
}

static struct loop_table *table_of(const struct gy_track *track) {
  return &summary->loops[GY_MIN(track->number - 1, LOOPS_APART)];
}

/* What a run inside a callback takes is part of that callback's phase. */
static void add_time(struct times *times, const struct gy_track *track,
                     const struct gy_slice *slice, uint64_t took_ns) {
  const struct gy_record *outermost = &track->replay.open[0].begun;
  if (outermost->kind != GY_SLICE_PHASE)
    return;
  if (&slice->begun == outermost)
    times->phase_ns[outermost->detail] += took_ns;
  else if (slice->begun.kind == GY_SLICE_CALL && slice->begun.subject)
    times->calls[outermost->detail]++;
  else if (slice->begun.kind == GY_SLICE_WAIT && slice == &track->replay.open[1])
    times->wait_ns += took_ns;
}

void gy_summary_add(struct gy_track *track, const struct gy_slice *slice, uint64_t end_ns) {
  if (!summary)
    return;
  const struct gy_record *begun = &slice->begun;
  uint64_t took_ns = end_ns - begun->at_ns;
  slice->site->calls++;
  slice->site->total_ns += took_ns;
  slice->site->longest_ns = GY_MAX(slice->site->longest_ns, took_ns);
  if (begun->kind == GY_SLICE_JOB)
    count(&summary->pool_wait, begun->at_ns - (uint64_t)begun->detail);
  if (!track->loop)
    return;
  add_time(&table_of(track)->times, track, slice, took_ns);
  if (begun->kind == GY_SLICE_PHASE && slice == track->replay.open)
    track->replay.busy_ns += (int64_t)took_ns;
  else if (begun->kind == GY_SLICE_WAIT)
    track->replay.busy_ns -= (int64_t)took_ns;
}

void gy_summary_end_iteration(struct gy_track *track) {
  struct gy_replay *state = &track->replay;
  if (!summary || !track->loop || state->depth)
    return;
  if (state->busy_ns > 0)
    count(&table_of(track)->delay, (uint64_t)state->busy_ns);
  state->busy_ns = 0;
}

/* The table. */

static void add_percentiles(struct gy_report *report, const char *name,
                            const struct histogram *histogram, const char *thing) {
  if (histogram->count)
    gy_report_line(report, "  %-10s  p50 %s, p99 %s, max %s, over %" PRIu64 " %s%s", name,
                   gy_duration_text(percentile_ns(histogram, 50)).text,
                   gy_duration_text(percentile_ns(histogram, 99)).text,
                   gy_duration_text(histogram->most_ns).text, histogram->count, thing,
                   histogram->count == 1 ? "" : "s");
  else
    gy_report_line(report, "  %-10s  p50 -, p99 -, with no %ss", name, thing);
}

static void add_row(struct gy_report *report, const char *name, uint64_t ns, uint64_t all_ns,
                    const uint64_t *calls) {
  char number[24] = "";
  unsigned permille = all_ns ? (unsigned)((double)ns * 1000 / (double)all_ns + 0.5) : 0;
  if (calls)
    snprintf(number, sizeof number, "%11" PRIu64, *calls);
  gy_report_line(report, "  %-10s %10s %4u.%u%%%s", name, gy_duration_text(ns).text, permille / 10,
                 permille % 10, number);
}

static uint64_t sum(const uint64_t by_phase[GY_PHASE_COUNT]) {
  uint64_t total = 0;
  for (unsigned phase = 0; phase < GY_PHASE_COUNT; phase++)
    total += by_phase[phase];
  return total;
}

static void add_loop(struct gy_report *report, unsigned index, const struct times *times) {
  uint64_t all_ns = sum(times->phase_ns);
  gy_report_line(report, "loop %u%s", index + 1, index == LOOPS_APART ? " and later ones" : "");
  gy_report_line(report, "  %-10s %10s %7s %10s", "phase", "time", "share", "callbacks");
  for (unsigned phase = 0; phase < GY_PHASE_COUNT; phase++) {
    uint64_t ns = times->phase_ns[phase];
    ns -= phase == GY_PHASE_POLL ? GY_MIN(times->wait_ns, ns) : 0;
    add_row(report, gy_phase_names[phase], ns, all_ns, &times->calls[phase]);
  }
  add_row(report, "(waiting)", times->wait_ns, all_ns, NULL);
  add_percentiles(report, "loop delay", &summary->loops[index].delay, "iteration");
}

/* Those that made callbacks, or failing that the busiest. */
static void add_loops(struct gy_report *report, const struct times times[LOOPS_APART + 1]) {
  unsigned busiest = 0;
  bool added = false;
  for (unsigned i = 0; i <= LOOPS_APART; i++) {
    busiest = sum(times[i].phase_ns) > sum(times[busiest].phase_ns) ? i : busiest;
    if (sum(times[i].calls)) {
      add_loop(report, i, &times[i]);
      added = true;
    }
  }
  if (!added)
    add_loop(report, busiest, &times[busiest]);
}

static void add_call(struct gy_report *report, const struct gy_site *site) {
  gy_report_line(report, "  %10s %10s %10" PRIu64 "  %s: %s",
                 gy_duration_text(site->longest_ns).text, gy_duration_text(site->total_ns).text,
                 site->calls, site->what, site->symbol);
}

static void add_slowest(struct gy_report *report) {
  const struct gy_site *slowest[SLOWEST_SHOWN + 1] = {NULL};
  size_t site_count;
  struct gy_site *const *sites = gy_replay_sites(&site_count);
  for (size_t i = 0; i < site_count; i++) {
    const struct gy_site *site = sites[i];
    if (!site || site->kind != GY_SLICE_CALL || !site->function || !site->calls)
      continue;
    size_t place = SLOWEST_SHOWN;
    for (; place && (!slowest[place - 1] || slowest[place - 1]->longest_ns < site->longest_ns);
         place--)
      slowest[place] = slowest[place - 1];
    slowest[place] = site;
  }
  gy_report_line(report, "slowest callbacks");
  gy_report_line(report, "  %10s %10s %10s  %s", "longest", "total", "calls", "callback");
  for (size_t i = 0; i < SLOWEST_SHOWN && slowest[i]; i++)
    add_call(report, slowest[i]);
}

/* The slices that are open on `tracks` count as far as they have come. */
static struct gy_report make_table(const struct gy_track *tracks, uint64_t now_ns) {
  struct gy_report report = {0};
  struct gy_report running = {0};
  struct times times[LOOPS_APART + 1];
  for (unsigned i = 0; i < GY_COUNT(times); i++)
    times[i] = summary->loops[i].times;
  for (const struct gy_track *track = tracks; track; track = track->next) {
    for (unsigned i = 0; track->loop && i < gy_open_slices(track); i++) {
      const struct gy_slice *slice = &track->replay.open[i];
      uint64_t took_ns = now_ns - GY_MIN(slice->begun.at_ns, now_ns);
      add_time(&times[table_of(track) - summary->loops], track, slice, took_ns);
      if (slice->begun.kind == GY_SLICE_CALL && slice->site)
        gy_report_line(&running, "  %10s %21s  %s: %s", gy_duration_text(took_ns).text,
                       "and not yet back", slice->site->what, slice->site->symbol);
    }
  }
  gy_report_line(&report, "gyre[%d]: summary of %s", (int)uv_os_getpid(),
                 gy_duration_text(now_ns - summary->began_ns).text);
  add_loops(&report, times);
  gy_report_line(&report, "threadpool");
  add_percentiles(&report, "pool wait", &summary->pool_wait, "job");
  add_slowest(&report);
  gy_report_append(&report, running.text, running.length);
  gy_free(running.text);
  return report;
}

static void saved_path(char path[GY_OBSERVE_PATH_SIZE], const char *directory, const char *prefix) {
  snprintf(path, GY_OBSERVE_PATH_SIZE, "%s/%s%d", directory, prefix, (int)uv_os_getpid());
}

/* A failure costs only the table of a process that is then killed, so it goes unreported. */
void gy_summary_save(const char *directory, struct gy_track *tracks, uint64_t now_ns) {
  char draft[GY_OBSERVE_PATH_SIZE];
  char path[GY_OBSERVE_PATH_SIZE];
  uv_fs_t req;
  if (!summary)
    return;
  saved_path(draft, directory, "draft-");
  saved_path(path, directory, "");
  uv_file file = gy_open_own_file(draft, UV_FS_O_CREAT | UV_FS_O_TRUNC);
  if (file < 0)
    return;
  struct gy_report report = make_table(tracks, now_ns);
  uv_buf_t buf = uv_buf_init(report.text, (unsigned)report.length);
  bool written = gy_fs_write_all(file, &buf, 1, 0) == (ssize_t)report.length;
  gy_free(report.text);
  gy_close_own_file(file);
  if (!written)
    return;
  uv_fs_rename(NULL, &req, draft, path, NULL);
  uv_fs_req_cleanup(&req);
}

void gy_summary_print(const char *directory) {
  if (!summary)
    return;
  if (directory) {
    char path[GY_OBSERVE_PATH_SIZE];
    uv_fs_t req;
    saved_path(path, directory, "");
    uv_fs_unlink(NULL, &req, path, NULL);
    uv_fs_req_cleanup(&req);
  }
  struct gy_report report = make_table(NULL, uv_hrtime());
  gy_report_send(&report, gy_observer_stream());
}
