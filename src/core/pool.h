/* The threadpool that all loops share. */
#ifndef GY_CORE_POOL_H
#define GY_CORE_POOL_H

#include "core/basics.h"

#include <uv.h>

/* Each has its own queue and threads, unless UV_THREADPOOL_SIZE makes them one. */
enum gy_lane_id { GY_LANE_USER, GY_LANE_FILE, GY_LANE_LOOKUP, GY_LANE_COUNT };

struct gy_lane;

struct gy_job_kind {
  enum gy_lane_id lane;
  bool outlasts_exit; /* exit() waits for it */
  /* On a pool thread. */
  void (*run)(uv_req_t *req);
  /* On the loop's thread, with 0 or UV_ECANCELED. The request no longer keeps the loop alive. */
  void (*done)(uv_req_t *req, int status);
  /* Optional, and in place of `done` for an abandoned request. The first undoes what the loop keeps
   * about it, maybe while it runs. The second frees what it holds once it has ended, on any thread.
   */
  void (*disown)(uv_req_t *req);
  void (*discard)(uv_req_t *req, int status);
  /* Optional. A lane outside the shared pool. */
  struct gy_lane *(*own_lane)(const uv_req_t *req);
};

/* Queues a request. It fails, changing nothing, only if its lane has no thread and can't get one.
 */
int gy_job_submit(uv_loop_t *loop, uv_req_t *req, const struct gy_job_kind *kind);
/* The same, with no word to an observer. */
int gy_job_enqueue(uv_loop_t *loop, uv_req_t *req, const struct gy_job_kind *kind);

/* Whether a request that can't block may be done on the spot instead. Not while
 * UV_THREADPOOL_SIZE says that it has to queue. */
bool gy_pool_allows_inline(void);
/* Accepts a request that was done on the spot. Only its `done` runs, in the next poll phase. */
void gy_job_complete(uv_loop_t *loop, uv_req_t *req, const struct gy_job_kind *kind);

/* For a request that was not accepted or ran synchronously: uv_cancel will refuse it. */
static inline void gy_job_clear(uv_req_t *req) {
  req->job.kind = NULL;
}

/* Whether jobs are queued while all CPUs are working on others. */
bool gy_pool_needs_every_cpu(void);

/* Ends an abandoned request. */
void gy_job_release(uv_req_t *req);

/* Has fork and exit look after a lane outside the shared pool. Removing it gives UV_EBUSY while
 * exit is doing so. */
int gy_pool_add_lane(struct gy_lane *lane);
int gy_pool_remove_lane(struct gy_lane *lane);

/* Waits for the jobs that outlast exit, then ends the idle threads. */
void gy_pool_shutdown(void);

#endif
