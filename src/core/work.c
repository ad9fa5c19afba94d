/* Users' jobs, on the shared pool or on one of their own. */
#include "core/handle.h"
#include "core/lane.h"
#include "core/memory.h"
#include "core/observe.h"

#include <gyre.h>

struct gyre_pool_s {
  struct gy_lane lane;
  atomic_size_t jobs; /* whose callback has not begun */
  struct gy_worker workers[];
};

static void run(uv_req_t *req) {
  uv_work_t *work = (uv_work_t *)req;
  work->work_cb(work);
}

static void done(uv_req_t *req, int status) {
  uv_work_t *work = (uv_work_t *)req;
  GY_CALL(work->loop, "after_work", work->after_work_cb, work, status);
}

static const struct gy_job_kind shared_kind = {
    .lane = GY_LANE_USER, .outlasts_exit = true, .run = run, .done = done};

static struct gy_lane *own_lane(const uv_req_t *req) {
  return &((const uv_work_t *)req)->pool->lane;
}

static void leave_own_pool(uv_req_t *req, int status) {
  (void)status;
  atomic_fetch_sub(&((uv_work_t *)req)->pool->jobs, 1);
}

static void done_in_own_pool(uv_req_t *req, int status) {
  leave_own_pool(req, status);
  done(req, status);
}

static const struct gy_job_kind own_kind = {.lane = GY_LANE_USER,
                                            .outlasts_exit = true,
                                            .run = run,
                                            .done = done_in_own_pool,
                                            .discard = leave_own_pool,
                                            .own_lane = own_lane};

static GY_ALWAYS_INLINE int queue(gyre_pool_t *pool, uv_loop_t *loop, uv_work_t *req,
                                  uv_work_cb work_cb, uv_after_work_cb after_work_cb) {
  if (!work_cb)
    return UV_EINVAL;
  req->type = UV_WORK;
  req->loop = loop;
  req->work_cb = work_cb;
  req->after_work_cb = after_work_cb;
  req->pool = pool;
  const struct gy_job_kind *kind = pool ? &own_kind : &shared_kind;
  /* A job can be so short that even the store of its origin shows. */
  if (!gy_is_observed(loop))
    return gy_job_enqueue(loop, (uv_req_t *)req, kind);
  GY_NOTE_REQUEST_ORIGIN(req);
  return gy_observe_submit(loop, (uv_req_t *)req, kind);
}

int uv_queue_work(uv_loop_t *loop, uv_work_t *req, uv_work_cb work_cb,
                  uv_after_work_cb after_work_cb) {
  return queue(NULL, loop, req, work_cb, after_work_cb);
}

int gyre_pool_queue_work(gyre_pool_t *pool, uv_loop_t *loop, uv_work_t *req, uv_work_cb work_cb,
                         uv_after_work_cb after_work_cb) {
  int error = pool ? queue(pool, loop, req, work_cb, after_work_cb) : UV_EINVAL;
  if (!error)
    atomic_fetch_add(&pool->jobs, 1);
  return error;
}

int gyre_pool_new(gyre_pool_t **pool, unsigned int size) {
  if (!pool || size > GY_LANE_THREADS_MAX)
    return UV_EINVAL;
  if (!size)
    size = GY_MIN(gy_cpu_count(), GY_LANE_THREADS_MAX);
  gyre_pool_t *made = gy_calloc(1, sizeof *made + size * sizeof made->workers[0]);
  if (!made)
    return UV_ENOMEM;
  int error = gy_lane_init(&made->lane, made->workers, size, size, true);
  if (!error && (error = gy_pool_add_lane(&made->lane)) != 0)
    gy_lane_destroy(&made->lane);
  if (error)
    gy_free(made);
  else
    *pool = made;
  return error;
}

int gyre_pool_delete(gyre_pool_t *pool) {
  if (!pool)
    return UV_EINVAL;
  if (atomic_load(&pool->jobs) || gy_pool_remove_lane(&pool->lane) != 0)
    return UV_EBUSY;
  gy_lane_destroy(&pool->lane);
  gy_free(pool);
  return 0;
}
