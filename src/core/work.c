#include "core/handle.h"
#include "core/pool.h"

static void run(uv_req_t *req) {
  uv_work_t *work = (uv_work_t *)req;
  work->work_cb(work);
}

static void done(uv_req_t *req, int status) {
  uv_work_t *work = (uv_work_t *)req;
  GY_CALL(work->loop, "after_work", work->after_work_cb, work, status);
}

static const struct gy_job_kind work_kind = {
    .lane = GY_LANE_USER, .outlasts_exit = true, .run = run, .done = done};

int uv_queue_work(uv_loop_t *loop, uv_work_t *req, uv_work_cb work_cb,
                  uv_after_work_cb after_work_cb) {
  if (!work_cb)
    return UV_EINVAL;
  req->type = UV_WORK;
  req->loop = loop;
  req->work_cb = work_cb;
  req->after_work_cb = after_work_cb;
  return gy_job_submit(loop, (uv_req_t *)req, &work_kind);
}
