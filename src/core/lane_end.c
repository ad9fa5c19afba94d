/* How a lane ends: at exit, when its pool is deleted, and in a forked child. */
#include "core/inbox.h"
#include "core/lane.h"
#include "core/os_thread.h"

/* At exit, how long a job that must finish waits behind those that needn't. */
#define EXIT_PATIENCE_MS 100

static struct gy_job *first_to_outlast_exit(struct gy_lane *lane) {
  gy_mailbox_take(&lane->incoming, &lane->queue);
  gy_lane_note_backlog(lane);
  GY_LIST_EACH (link, &lane->queue)
    if (gy_job_of(link)->kind->outlasts_exit)
      return gy_job_of(link);
  return NULL;
}

/* A job may itself be what called exit. */
static bool is_self(const struct gy_worker *worker) {
  uv_thread_t self = uv_thread_self();
  return uv_thread_equal(&worker->thread, &self);
}

static bool is_finishing(const struct gy_lane *lane) {
  for (const struct gy_worker *worker = lane->workers; worker < lane->workers + lane->limit;
       worker++)
    if (worker->job && worker->job_outlasts_exit && !is_self(worker))
      return true;
  return false;
}

/* When every thread is stuck in a job that exit does not wait for, this thread does the writes
 * that are queued behind them. It can't do a user job, which is promised a pool thread. */
static void finish_for_exit(struct gy_lane *lane) {
  for (unsigned stalled_ms = 0;;) {
    uv_mutex_lock(&lane->lock);
    struct gy_job *job = first_to_outlast_exit(lane);
    bool finishing = is_finishing(lane);
    bool step_in =
        job && !finishing && stalled_ms >= EXIT_PATIENCE_MS && !lane->in_role[GY_ROLE_SEARCHING];
    if (step_in) {
      gy_list_remove(&job->note.link);
      gy_job_dequeue(job);
    }
    gy_lane_unlock(lane);
    if (!job && !finishing)
      return;
    if (!step_in) {
      stalled_ms = finishing ? 0 : stalled_ms + 1;
      uv_sleep(1);
    } else if (job->kind->lane != GY_LANE_USER) {
      job->kind->run(gy_request_of(job));
    }
  }
}

/* Returns false if the worker is about to come to rest, and has to be asked again. */
static bool dismiss(struct gy_lane *lane, struct gy_worker *worker) {
  uv_mutex_lock(&lane->lock);
  bool unneeded = gy_list_empty(&lane->queue) && !gy_mailbox_has_mail(&lane->incoming) &&
                  !worker->job && worker->role != GY_ROLE_ABSENT &&
                  worker->role != GY_ROLE_LEAVING && !is_self(worker);
  bool at_rest = unneeded && (worker->role == GY_ROLE_IDLE || worker->role == GY_ROLE_WATCHING);
  if (at_rest) {
    gy_worker_set_role(worker, GY_ROLE_LEAVING);
    atomic_store_explicit(&lane->staffed, false, memory_order_relaxed);
  }
  uv_mutex_unlock(&lane->lock);
  if (!at_rest)
    return !unneeded;
  uv_cond_signal(&worker->called);
  uv_thread_join(&worker->thread);
  uv_mutex_lock(&lane->lock);
  gy_worker_set_role(worker, GY_ROLE_ABSENT);
  gy_lane_unlock(lane);
  return true;
}

void gy_lane_shutdown(struct gy_lane *lane) {
  finish_for_exit(lane);
  for (unsigned i = 0; i < lane->limit; i++)
    while (!dismiss(lane, &lane->workers[i]))
      gy_os_yield();
}

void gy_lane_destroy(struct gy_lane *lane) {
  gy_lane_shutdown(lane);
  for (unsigned i = 0; i < lane->limit; i++)
    if (lane->workers[i].has_cond)
      uv_cond_destroy(&lane->workers[i].called);
  uv_mutex_destroy(&lane->lock);
}

/* uv_loop_fork may have run already or be yet to, so the wake-up can reach the parent's poller.
 * That does no harm. */
static void cancel_in_child(struct gy_job *job) {
  gy_job_dequeue(job);
  job->status = UV_ECANCELED;
  if (job->loop)
    gy_inbox_post(job->loop, &job->note);
}

void gy_lane_reset(struct gy_lane *lane) {
  gy_lane_hand_over(lane);
  for (struct gy_worker *worker = lane->workers; worker < lane->workers + lane->limit; worker++) {
    if (worker->job)
      cancel_in_child(worker->job);
    if (worker->role != GY_ROLE_ABSENT)
      gy_worker_set_role(worker, GY_ROLE_ABSENT);
    if (worker->has_cond)
      *worker = (struct gy_worker){.lane = lane};
  }
  gy_mailbox_take(&lane->incoming, &lane->queue);
  for (struct gy_link *link; (link = gy_list_pop(&lane->queue));)
    cancel_in_child(gy_job_of(link));
  gy_lane_note_backlog(lane);
  atomic_store(&lane->staffed, false);
  lane->forks++;
  uv_mutex_unlock(&lane->lock);
}
