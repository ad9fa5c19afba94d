/* Tracks, and the observer that reads them.
 *
 * Each observed loop and each pool thread has a track: a ring of records of what begins and ends
 * there. All else is the work of one thread, the observer, which pairs the records into slices,
 * and hands those to the trace file, the summary and the watch for stalls. So a callback that
 * never returns is seen as well as any other. */
#ifndef GY_CORE_OBSERVE_TRACK_H
#define GY_CORE_OBSERVE_TRACK_H

#include "core/observe.h"
#include "core/os_observe.h"

#include <gyre.h>

#define GY_RING_RECORDS 8192U
/* A writer looks for room, and the observer makes it, this many records at a time. */
#define GY_BATCH_RECORDS (GY_RING_RECORDS / 8)
#define GY_SLICE_DEPTH 64U
/* Times on a track are kept this far apart, so that viewers nest and tie slices as they were. */
#define GY_LEAST_STEP_NS 6U
#define GY_OBSERVE_PATH_SIZE 4096

enum gy_slice_kind { GY_SLICE_PHASE, GY_SLICE_WAIT, GY_SLICE_CALL, GY_SLICE_SUBMIT, GY_SLICE_JOB };

enum gy_record_op {
  GY_RECORD_BEGIN,
  GY_RECORD_END,
  GY_RECORD_JOB_ARRIVES, /* the next callback is its completion */
  GY_RECORD_JOB_IS_DONE,
  GY_RECORD_GAP /* records were dropped before this one */
};

struct gy_record {
  uint64_t at_ns;
  const char *what; /* static */
  gy_function function;
  uint64_t subject; /* a callback's handle or request, or a job's number */
  int64_t detail;   /* a phase's number, a handle's descriptor or -1, or when a job was queued */
  uint8_t op;
  uint8_t kind;
  uint8_t handle_type; /* UV_UNKNOWN_HANDLE if the subject is no handle */
};

/* The slices that have one kind, `what` and function. */
struct gy_site {
  enum gy_slice_kind kind;
  const char *what;
  gy_function function;
  uint64_t calls, total_ns, longest_ns;
  char *opening; /* of its events in the trace file */
  size_t opening_length;
  char symbol[];
};

struct gy_slice {
  struct gy_record begun;
  struct gy_site *site;
  bool stalled;   /* and reported */
  bool runs_loop; /* a callback that has called uv_run on its own loop */
};

enum gy_wait_state { GY_LOOP_BUSY, GY_LOOP_WAITING, GY_LOOP_BEING_WOKEN };

struct gy_track {
  /* The writer's. */
  atomic_uint written;
  unsigned checkpoint; /* where it next looks whether there is room */
  bool dropping;
  struct gy_part part;
  struct gy_link jobs;                     /* a loop's, that are in the pool */
  const void *task_origins[UINT8_MAX + 1]; /* from 1; also keeps the next fields a line away */

  /* Shared. */
  uv_loop_t *loop; /* NULL for a worker. The observer may use it only while the loop waits. */
  unsigned number; /* among loops, or among workers */
  char thread_name[32];
  atomic_uint read;
  atomic_bool retired;
  atomic_bool asked; /* what keeps it alive */
  atomic_int wait_state;
  struct gy_note wake_up;

  /* The observer's. */
  struct gy_track *next;
  struct gy_replay {
    bool seen;
    unsigned depth; /* may be more than there is room for */
    uint64_t last_ns;
    int64_t busy_ns;      /* in this iteration */
    uint64_t arrived_job; /* 0 if none */
    char ids[48];         /* as the trace file has them; empty until it has named the track */
    size_t ids_length;
    struct gy_slice open[GY_SLICE_DEPTH];
  } replay;

  struct gy_record ring[GY_RING_RECORDS];
};

/* observer.c */

enum gy_observer_state { GY_OBSERVER_OFF, GY_OBSERVER_ON, GY_OBSERVER_FORKED };
extern atomic_int gy_observer_state;

/* As gyre_observe_start, and with what only the environment can ask for. */
struct gy_observe_settings {
  gyre_observe_options_t options;
  bool keep_traces;
  const char *summary_directory;
  bool without_trace_if_need_be;
};

int gy_observer_start(const struct gy_observe_settings *settings);
/* In a forked child, starts an observer of its own. Returns whether there is one. */
bool gy_observer_resume(void);
/* Where reports go: NULL for standard error. */
FILE *gy_observer_stream(void);

void gy_observer_wake(void);
/* Hurries the observer until a condition holds, or patience ends. Returns whether it holds. */
bool gy_observer_await(bool (*condition)(struct gy_track *), struct gy_track *track);
/* Frees retired tracks while there is no observer to do that. */
void gy_observer_sweep(void);

static inline bool gy_observer_is_on(void) {
  return atomic_load(&gy_observer_state) == GY_OBSERVER_ON;
}

/* tracks.c */

/* These three need the observer's lock. The first gives the head of the list. */
struct gy_track *gy_tracks(void);
/* Each also frees the tracks that are retired. Replaying returns whether one is filling fast. */
bool gy_tracks_replay(void);
void gy_tracks_discard(void);

/* NULL if there is no memory. */
struct gy_track *gy_track_new(uv_loop_t *loop);
/* The observer frees it once it has read it. */
void gy_track_retire(struct gy_track *track);
/* At a checkpoint. Waits for room, for a while, and returns whether there is any. */
bool gy_track_make_room(struct gy_track *track);

static inline void gy_track_write(struct gy_track *track, struct gy_record record) {
  int state = atomic_load_explicit(&gy_observer_state, memory_order_relaxed);
  if (GY_UNLIKELY(state != GY_OBSERVER_ON) && (state == GY_OBSERVER_OFF || !gy_observer_resume()))
    return;
  if (GY_UNLIKELY(atomic_load_explicit(&track->written, memory_order_relaxed) ==
                  track->checkpoint) &&
      !gy_track_make_room(track))
    return;
  unsigned written = atomic_load_explicit(&track->written, memory_order_relaxed);
  record.at_ns = uv_hrtime();
  track->ring[written % GY_RING_RECORDS] = record;
  atomic_store_explicit(&track->written, written + 1, memory_order_release);
}

static inline void gy_track_end(struct gy_track *track, enum gy_slice_kind kind) {
  gy_track_write(track, (struct gy_record){.op = GY_RECORD_END, .kind = (uint8_t)kind});
}

/* loops.c */

extern const char *const gy_phase_names[GY_PHASE_COUNT];
/* On the observer's thread: has the loop report what keeps it alive, as soon as it can. */
void gy_track_ask(struct gy_track *track);

/* jobs.c */

struct gy_observed_job {
  struct gy_job_kind stand_in;
  const struct gy_job_kind *kind;
  void (*deliver)(uv_loop_t *loop, struct gy_note *note);
  struct gy_link link;
  uv_req_t *req;
  const void *origin;
  uint64_t number;
  uint64_t queued_ns;
};

/* Its type, or a file request's operation. */
const char *gy_request_name(const uv_req_t *req);

/* Our own scans of directories pass for work, but are bare requests. */
static inline bool gy_is_scan(const struct gy_observed_job *job) {
  return job->req->type == UV_WORK && job->kind->lane != GY_LANE_USER;
}

static inline const char *gy_job_name(const struct gy_observed_job *job) {
  return gy_is_scan(job) ? "fs_event_scan" : gy_request_name(job->req);
}

#endif
