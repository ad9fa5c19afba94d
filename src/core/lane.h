/* A queue of jobs and the threads that serve it.
 *
 * Submitting is one push on a mailbox. All else happens under the lane's lock, which in a steady
 * stream of jobs only workers take. Before the lock is let go, one of these holds, so that no job
 * is left unseen:
 *  - a worker is searching, and will look at the queue before it rests;
 *  - enough are working, and a watcher will check that they make progress;
 *  - every thread that the lane may have is in a job;
 *  - the queue is empty and the mailbox is armed, so the next submitter takes the lock. */
#ifndef GY_CORE_LANE_H
#define GY_CORE_LANE_H

#include "core/mailbox.h"
#include "core/pool.h"
#include "core/spin.h"

#define GY_LANE_THREADS_MAX 1024U

enum gy_role {
  GY_ROLE_ABSENT, /* the slot has no thread */
  GY_ROLE_WORKING,
  GY_ROLE_STUCK,     /* in one job for so long that another worker has its place */
  GY_ROLE_SEARCHING, /* spinning, or called and not yet awake */
  GY_ROLE_WATCHING,
  GY_ROLE_IDLE,
  GY_ROLE_LEAVING, /* told to end, and not yet joined */
  GY_ROLE_COUNT
};

struct gy_worker {
  struct gy_lane *lane;
  enum gy_role role;
  struct gy_job *job;
  bool job_outlasts_exit;
  bool seen_in_job; /* by the watcher, since this job began */
  unsigned jobs_done;
  unsigned sleepy_jobs; /* since one was found to keep its CPU busy */
  uint32_t sample_ns;   /* the last job that it timed */
  struct gy_spin spin;
  struct gy_link idle_link;
  bool has_cond;
  uv_cond_t called;
  uv_thread_t thread;
};

struct gy_lane {
  struct gy_mailbox incoming;
  /* Whether a submitter may rely on the threads that exist. */
  atomic_bool staffed;
  char own_line[64];

  uv_mutex_t lock;
  struct gy_link queue;
  atomic_bool backlog; /* whether `queue` has a job, for a worker that spins without the lock */
  struct gy_link idle; /* the most recently used first */
  struct gy_worker *watcher;
  unsigned in_role[GY_ROLE_COUNT];
  uint32_t typical_job_ns;
  unsigned deep;       /* refills of the queue until its last large one is forgotten */
  struct gy_link held; /* finished jobs of one sleeping loop, to be handed over with one wake-up */
  uint32_t held_ns;    /* about how long the first has waited */
  bool crowded;        /* jobs are queued, and it has a worker on every CPU */

  struct gy_worker *workers;
  unsigned limit; /* of threads */
  unsigned width; /* the most that work at once, stuck ones aside */
  bool permanent; /* each thread gets a job before any gets a second, and none ends when idle */
  unsigned forks;
  struct gy_link link;
};

/* `workers` is `limit` zeroed slots. */
int gy_lane_init(struct gy_lane *lane, struct gy_worker *workers, unsigned limit, unsigned width,
                 bool permanent);
int gy_lane_submit(struct gy_lane *lane, struct gy_job *job);
/* Takes a job out of the queue, unless it has started. */
bool gy_lane_withdraw(struct gy_lane *lane, struct gy_job *job);
/* If the job is running: has its worker end it with gy_job_release, and returns true. */
bool gy_lane_abandon(struct gy_lane *lane, struct gy_job *job);
/* Whether a job submitted now would start at once. */
bool gy_lane_has_room(struct gy_lane *lane);
/* Waits for the jobs that outlast exit, then ends the threads that are in no job. */
void gy_lane_shutdown(struct gy_lane *lane);
/* For a lane that has no job and will get none. */
void gy_lane_destroy(struct gy_lane *lane);
/* In a forked child, with the lock held: cancels every job, forgets every thread, and unlocks. */
void gy_lane_reset(struct gy_lane *lane);

/* Between the lane's two files, under its lock. */

void gy_worker_set_role(struct gy_worker *worker, enum gy_role role);
/* Restores the rule above, and unlocks. */
void gy_lane_unlock(struct gy_lane *lane);
/* Gives up the finished jobs that it holds, and its claim on the CPUs. */
void gy_lane_hand_over(struct gy_lane *lane);

static inline uv_req_t *gy_request_of(struct gy_job *job) {
  return GY_CONTAINER(job, uv_req_t, job);
}

static inline struct gy_job *gy_job_of(struct gy_link *link) {
  return GY_CONTAINER(link, struct gy_job, note.link);
}

/* Leaves its note fit to be posted, and withdrawn. */
static inline void gy_job_dequeue(struct gy_job *job) {
  job->queued = false;
  job->note.link.prev = NULL;
}

static inline void gy_lane_note_backlog(struct gy_lane *lane) {
  atomic_store_explicit(&lane->backlog, !gy_list_empty(&lane->queue), memory_order_relaxed);
}

#endif
