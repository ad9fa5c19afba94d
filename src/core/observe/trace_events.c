/* The trace's events, in Chrome's JSON format. Storing a byte costs more than making it, so they
 * have only the fields that a viewer needs. */
#include "core/memory.h"
#include "core/observe/files.h"
#include "core/observe/outputs.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* With every character escaped. */
#define QUOTED_NAME_SIZE (2 * GY_NAME_SIZE)
#define EVENTS_EVERY_NS (5 * (uint64_t)GY_NS_PER_MS)
#define OPEN_SLICES_EVERY_NS (50 * (uint64_t)GY_NS_PER_MS)
#define WORKER_TIDS 1000000U
/* Of an arrow, from the beginning of its slice. */
#define FLOW_OFFSET_NS (GY_LEAST_STEP_NS / 2)

static const char before_start[] =
    "{\"displayTimeUnit\":\"ns\",\"traceEvents\":[\n"
    "{\"ph\":\"M\",\"name\":\"process_name\",\"args\":{\"start_ns\":\"";

static struct {
  /* Times count from here. That keeps them short, and exact in a viewer's floating point. */
  uint64_t start_ns;
  uint64_t flushed_ns;
  int pid;
  char triples[1001][4]; /* "000" to "999", and room to read past that */
} trace;

/* Text. Pieces are copied in fixed sizes, which is faster, so there must be room past their end. */

static char *put(char *at, const char *text, size_t length) {
  memcpy(at, text, length);
  return at + length;
}

#define PUT(at, literal) put(at, literal, sizeof(literal) - 1)

static inline char *put_triple(char *at, uint64_t number) {
  memcpy(at, trace.triples[number], 4);
  return at + 3;
}

static inline char *put_number(char *at, uint64_t number) {
  uint64_t later[6];
  size_t count = 0;
  for (; number >= 1000; number /= 1000)
    later[count++] = number % 1000;
  size_t zeros = (size_t)(number < 100) + (size_t)(number < 10);
  memcpy(at, (const char *)trace.triples + 4 * number + zeros, 4);
  at += 3 - zeros;
  while (count)
    at = put_triple(at, later[--count]);
  return at;
}

static inline char *put_microseconds(char *at, uint64_t ns) {
  return put_triple(PUT(put_number(at, ns / 1000), "."), ns % 1000);
}

static inline char *put_place(char *at, const struct gy_track *track, uint64_t time_ns) {
  memcpy(at, track->replay.ids, sizeof track->replay.ids);
  return put_microseconds(at + track->replay.ids_length, time_ns - GY_MIN(trace.start_ns, time_ns));
}

/* For printable text of up to GY_NAME_SIZE bytes. */
static const char *escape(const char *text, char escaped[QUOTED_NAME_SIZE]) {
  char *at = escaped;
  for (; *text; text++) {
    if (*text == '"' || *text == '\\')
      *at++ = '\\';
    *at++ = *text;
  }
  *at = '\0';
  return escaped;
}

/* Events. */

/* A track is no thread of the system's, so its number is our own. */
static GY_NEVER_INLINE void introduce(struct gy_track *track) {
  struct gy_replay *state = &track->replay;
  char name[GY_NAME_SIZE];
  char escaped[QUOTED_NAME_SIZE];
  state->ids_length =
      (size_t)snprintf(state->ids, sizeof state->ids, "\"pid\":%d,\"tid\":%u,\"ts\":", trace.pid,
                       track->number + (track->loop ? 0 : WORKER_TIDS));
  snprintf(name, sizeof name, "%s %u%s%s", track->loop ? "loop" : "worker", track->number,
           *track->thread_name ? ": " : "", track->thread_name);
  gy_make_printable(name);
  char *at = gy_trace_file_begin_event();
  at += snprintf(at, GY_LONGEST_EVENT,
                 ",\n{\"ph\":\"M\",\"name\":\"thread_name\",\"args\":{\"name\":\"%s\"},%s0}",
                 escape(name, escaped), state->ids);
  gy_trace_file_end_event(at);
}

static char *begin_event(struct gy_track *track) {
  if (!track->replay.ids_length)
    introduce(track);
  return gy_trace_file_begin_event();
}

static GY_NEVER_INLINE bool prepare_site(struct gy_site *site) {
  char escaped[QUOTED_NAME_SIZE];
  char text[GY_LONGEST_EVENT];
  snprintf(text, sizeof text, ",\n{\"ph\":\"X\",\"name\":\"%s%s%s%s\",",
           site->kind == GY_SLICE_SUBMIT ? "submit " : "", site->what, *site->symbol ? ": " : "",
           escape(site->symbol, escaped));
  site->opening_length = strlen(text);
  site->opening = gy_strdup(text);
  return site->opening != NULL;
}

static char *put_arguments(char *at, const struct gy_record *begun) {
  if (begun->kind == GY_SLICE_JOB) {
    at = put_microseconds(PUT(at, ",\"args\":{\"queued_us\":"),
                          begun->at_ns - (uint64_t)begun->detail);
    return PUT(at, "}");
  }
  if (begun->kind != GY_SLICE_CALL || !begun->handle_type || begun->detail < 0)
    return at;
  return PUT(put_number(PUT(at, ",\"args\":{\"fd\":"), (uint64_t)begun->detail), "}");
}

/* One phase ends as the next begins. Perfetto, which rounds times down, could take that for an
 * overlap and drop one, so a slice ends a nanosecond early. */
void gy_trace_slice(struct gy_track *track, const struct gy_slice *slice, uint64_t end_ns) {
  struct gy_site *site = slice->site;
  if (!gy_trace_file_is_writable() || (!site->opening && !prepare_site(site)))
    return;
  char *at = put(begin_event(track), site->opening, site->opening_length);
  at = put_place(at, track, slice->begun.at_ns);
  at = put_microseconds(PUT(at, ",\"dur\":"), end_ns - 1 - slice->begun.at_ns);
  gy_trace_file_end_event(PUT(put_arguments(at, &slice->begun), "}"));
}

void gy_trace_flow(struct gy_track *track, char step, uint64_t job, uint64_t slice_ns) {
  if (!gy_trace_file_is_writable())
    return;
  char *at = PUT(begin_event(track), ",\n{\"ph\":\"");
  *at++ = step;
  at = put_number(PUT(at, "\",\"cat\":\"job\",\"name\":\"job\",\"bp\":\"e\",\"id\":"), job);
  gy_trace_file_end_event(PUT(put_place(PUT(at, ","), track, slice_ns + FLOW_OFFSET_NS), "}"));
}

void gy_trace_flush(struct gy_track *tracks, uint64_t now_ns) {
  if (!gy_trace_file_is_writable() ||
      now_ns - trace.flushed_ns <
          (gy_trace_file_has_unwritten() ? EVENTS_EVERY_NS : OPEN_SLICES_EVERY_NS))
    return;
  trace.flushed_ns = now_ns;
  for (struct gy_track *track = tracks; track; track = track->next)
    if (track->replay.depth && !track->replay.ids_length)
      introduce(track);
  size_t draft = gy_trace_file_begin_draft();
  for (struct gy_track *track = tracks; track; track = track->next) {
    uint64_t end_ns = GY_MAX(now_ns, track->replay.last_ns);
    for (unsigned i = gy_open_slices(track); i-- && gy_trace_file_has_room();)
      if (track->replay.open[i].site)
        gy_trace_slice(track, &track->replay.open[i], end_ns += GY_LEAST_STEP_NS);
  }
  gy_trace_file_flush(draft);
}

/* The head. */

/* A process that finds the first file taken counts from the same start, so the two line up. */
static uint64_t choose_start_ns(const char *head_of_first) {
  uint64_t now_ns = uv_hrtime();
  if (strncmp(head_of_first, before_start, sizeof before_start - 1) != 0)
    return now_ns;
  uint64_t start_ns = strtoull(head_of_first + sizeof before_start - 1, NULL, 10);
  return GY_MIN(start_ns, now_ns);
}

static void format_head(char head[GY_LONGEST_EVENT]) {
  char program[GY_OBSERVE_PATH_SIZE];
  char name[GY_NAME_SIZE];
  char escaped[QUOTED_NAME_SIZE];
  size_t size = sizeof program;
  snprintf(name, sizeof name, "%.300s", uv_exepath(program, &size) ? "" : gy_base_name(program));
  gy_make_printable(name);
  snprintf(head, GY_LONGEST_EVENT,
           "%s%" PRIu64 "\",\"name\":\"%s\"},\"pid\":%d,\"tid\":0,\"ts\":0}", before_start,
           trace.start_ns, escape(name, escaped), trace.pid);
}

int gy_trace_open(const char *path, bool keep, bool forked) {
  struct gy_claim claim;
  char head[GY_LONGEST_EVENT];
  int error = gy_claim_take(&claim, path, keep, forked);
  if (error)
    return error;
  trace.pid = (int)uv_os_getpid();
  if (!forked)
    trace.start_ns = choose_start_ns(claim.head_of_first);
  for (unsigned i = 0; i < 1000; i++)
    snprintf(trace.triples[i], sizeof trace.triples[i], "%03u", i);
  format_head(head);
  return gy_trace_file_open(&claim, head);
}
