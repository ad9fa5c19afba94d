/* Pairing records into slices, and noticing callbacks that stall their loop. */
#include "core/memory.h"
#include "core/observe/outputs.h"

#include <string.h>

#define SITE_SLOTS 8192U
/* Once there are so many sites, further functions go unnamed. */
#define MOST_NAMED_SITES (SITE_SLOTS / 2)

static struct {
  uint64_t stall_ns; /* GY_FOREVER if nobody asked */
  bool told_of_gap;
  struct gy_site **sites; /* open addressing */
  size_t site_count;
} replay;

void gy_replay_open(unsigned stall_ms) {
  replay.stall_ns = stall_ms ? (uint64_t)stall_ms * GY_NS_PER_MS : GY_FOREVER;
  replay.told_of_gap = false;
}

struct gy_site *const *gy_replay_sites(size_t *count) {
  *count = replay.sites ? SITE_SLOTS : 0;
  return replay.sites;
}

void gy_replay_close(void) {
  for (size_t i = 0; replay.sites && i < SITE_SLOTS; i++) {
    if (replay.sites[i])
      gy_free(replay.sites[i]->opening);
    gy_free(replay.sites[i]);
  }
  gy_free(replay.sites);
  replay.sites = NULL;
  replay.site_count = 0;
}

static inline struct gy_site **slot_for(enum gy_slice_kind kind, const char *what,
                                        gy_function function) {
  uint64_t key = (uintptr_t)what ^ (uint64_t)(uintptr_t)function << 1;
  for (size_t i = (size_t)(key * UINT64_C(0x9E3779B97F4A7C15) >> 48);; i++) {
    struct gy_site **slot = &replay.sites[i % SITE_SLOTS];
    if (!*slot || ((*slot)->what == what && (*slot)->function == function && (*slot)->kind == kind))
      return slot;
  }
}

static GY_NEVER_INLINE struct gy_site *new_site(enum gy_slice_kind kind, const char *what,
                                                gy_function function) {
  char symbol[GY_NAME_SIZE] = "";
  if (function)
    gy_name_function(function, symbol);
  size_t size = strlen(symbol) + 1;
  struct gy_site *site = gy_malloc(sizeof *site + size);
  if (!site)
    return NULL;
  *site = (struct gy_site){.kind = kind, .what = what, .function = function};
  memcpy(site->symbol, symbol, size);
  replay.site_count++;
  return site;
}

/* NULL if there is no memory. */
static struct gy_site *site_of(const struct gy_record *record) {
  if (!replay.sites && !(replay.sites = gy_calloc(SITE_SLOTS, sizeof(void *))))
    return NULL;
  gy_function function = record->function;
  struct gy_site **slot = slot_for(record->kind, record->what, function);
  if (!*slot && replay.site_count >= MOST_NAMED_SITES) {
    function = NULL;
    slot = slot_for(record->kind, record->what, function);
  }
  if (!*slot)
    *slot = new_site(record->kind, record->what, function);
  return *slot;
}

static struct gy_slice *innermost(struct gy_track *track) {
  unsigned depth = track->replay.depth;
  return depth && depth <= GY_SLICE_DEPTH ? &track->replay.open[depth - 1] : NULL;
}

/* Stalls. */

/* `news` is what the loop did, or does, with respect to this open callback. */
static void tell_of_call(struct gy_track *track, const struct gy_slice *call, const char *news,
                         const char *span) {
  const struct gy_record *begun = &call->begun;
  char phase[32] = "outside any phase";
  for (const struct gy_slice *outer = track->replay.open; outer < call; outer++)
    if (outer->begun.kind == GY_SLICE_PHASE)
      snprintf(phase, sizeof phase, "%s phase", outer->begun.what);
  gy_say(gy_observer_stream(), "loop %u %s%s: %s, %s callback %s, %s", track->number, news, span,
         phase, begun->what, call->site ? call->site->symbol : "",
         gy_handle_text(begun->handle_type, begun->subject, begun->detail).text);
}

static bool is_stall(const struct gy_slice *slice, uint64_t now_ns) {
  return slice->begun.kind == GY_SLICE_CALL && !slice->runs_loop && now_ns > slice->begun.at_ns &&
         now_ns - slice->begun.at_ns >= replay.stall_ns;
}

void gy_replay_find_stall(struct gy_track *track, uint64_t now_ns) {
  for (unsigned i = 0; i < gy_open_slices(track); i++) {
    struct gy_slice *slice = &track->replay.open[i];
    if (slice->stalled || !is_stall(slice, now_ns))
      continue;
    slice->stalled = true;
    tell_of_call(track, slice, "is stalled, so far for ",
                 gy_duration_text(now_ns - slice->begun.at_ns).text);
  }
}

void gy_replay_explain_silence(struct gy_track *track) {
  unsigned depth = gy_open_slices(track);
  while (depth && track->replay.open[depth - 1].begun.kind != GY_SLICE_CALL)
    depth--;
  if (depth)
    tell_of_call(track, &track->replay.open[depth - 1], "is held by a callback", "");
  else if (!track->replay.depth)
    gy_say(gy_observer_stream(), "loop %u %s", track->number,
           track->replay.seen ? "is not running: the program is outside uv_run"
                              : "has not been run yet");
}

/* Slices. */

/* Returns the time of the track's next event. */
static uint64_t advance(struct gy_track *track, uint64_t at_ns) {
  track->replay.last_ns = GY_MAX(at_ns, track->replay.last_ns + GY_LEAST_STEP_NS);
  return track->replay.last_ns;
}

static void end_slice(struct gy_track *track, uint64_t end_ns) {
  const struct gy_slice *slice = innermost(track);
  if (slice && slice->site) {
    gy_trace_slice(track, slice, end_ns);
    gy_summary_add(track, slice, end_ns);
  }
  track->replay.depth--;
}

/* An end with no beginning is that of a slice that was open before observing began. */
static void on_end(struct gy_track *track, const struct gy_record *record, uint64_t at_ns) {
  const struct gy_slice *slice = innermost(track);
  if (!track->replay.depth || (slice && slice->begun.kind != record->kind))
    return;
  if (slice && is_stall(slice, at_ns))
    tell_of_call(track, slice, "was stalled for ",
                 gy_duration_text(at_ns - slice->begun.at_ns).text);
  end_slice(track, at_ns);
  if (record->kind == GY_SLICE_PHASE)
    gy_summary_end_iteration(track);
}

/* Every phase but an iteration's first ends the one before. */
static void make_way_for_phase(struct gy_track *track, const struct gy_record *phase,
                               uint64_t at_ns) {
  const struct gy_slice *slice = innermost(track);
  if (slice ? slice->begun.kind == GY_SLICE_PHASE
            : track->replay.depth && phase->detail != GY_PHASE_PENDING)
    end_slice(track, at_ns);
  for (unsigned i = 0; i < gy_open_slices(track); i++)
    track->replay.open[i].runs_loop = true;
}

static void on_begin(struct gy_track *track, const struct gy_record *record, uint64_t at_ns) {
  struct gy_replay *state = &track->replay;
  if (record->kind == GY_SLICE_PHASE) {
    make_way_for_phase(track, record, at_ns);
  } else if (record->kind == GY_SLICE_SUBMIT || record->kind == GY_SLICE_JOB) {
    gy_trace_flow(track, record->kind == GY_SLICE_JOB ? 't' : 's', record->subject, at_ns);
  } else if (record->kind == GY_SLICE_CALL && state->arrived_job) {
    gy_trace_flow(track, 'f', state->arrived_job, at_ns);
    state->arrived_job = 0;
  }
  if (state->depth++ >= GY_SLICE_DEPTH)
    return;
  struct gy_slice *slice = innermost(track);
  slice->begun = *record;
  slice->begun.at_ns = at_ns;
  slice->site = site_of(record);
  slice->stalled = slice->runs_loop = false;
}

/* A job that had no callback gets an empty slice, for its arrow to end in. */
static void on_job_done(struct gy_track *track, uint64_t now_ns) {
  if (!track->replay.arrived_job)
    return;
  on_begin(track, &(struct gy_record){.kind = GY_SLICE_CALL, .what = "no_callback"}, now_ns);
  end_slice(track, advance(track, now_ns));
}

void gy_replay_finish(struct gy_track *track, uint64_t now_ns) {
  if (!track->replay.depth)
    return;
  while (track->replay.depth)
    end_slice(track, advance(track, now_ns));
  gy_summary_end_iteration(track);
}

static void on_gap(struct gy_track *track) {
  gy_replay_finish(track, 0);
  if (!replay.told_of_gap)
    gy_say(gy_observer_stream(), "events were dropped while the observer could not write");
  replay.told_of_gap = true;
}

unsigned gy_replay_track(struct gy_track *track) {
  struct gy_replay *state = &track->replay;
  unsigned first = atomic_load_explicit(&track->read, memory_order_relaxed);
  unsigned end = atomic_load_explicit(&track->written, memory_order_acquire);
  state->seen |= first != end;
  for (unsigned i = first; i != end; i++) {
    if (i % GY_BATCH_RECORDS == 0)
      atomic_store_explicit(&track->read, i, memory_order_release);
    const struct gy_record *record = &track->ring[i % GY_RING_RECORDS];
    uint64_t at_ns = advance(track, record->at_ns);
    if (record->op == GY_RECORD_BEGIN)
      on_begin(track, record, at_ns);
    else if (record->op == GY_RECORD_END)
      on_end(track, record, at_ns);
    else if (record->op == GY_RECORD_JOB_ARRIVES)
      state->arrived_job = record->subject;
    else if (record->op == GY_RECORD_JOB_IS_DONE)
      on_job_done(track, at_ns);
    else
      on_gap(track);
  }
  atomic_store_explicit(&track->read, end, memory_order_release);
  return end - first;
}
