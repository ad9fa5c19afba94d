/* Random bytes from the system. */
#include "core/handle.h"
#include "core/os_lookup.h"
#include "core/pool.h"

/* Up to this many bytes take less time to make than to hand to another thread. */
enum { INLINE_BYTES = 1024 };

static void run_random(uv_req_t *job) {
  uv_random_t *req = (uv_random_t *)job;
  req->status = gy_os_random(req->buf, req->buflen, true);
}

static void finish_random(uv_req_t *job, int status) {
  uv_random_t *req = (uv_random_t *)job;
  GY_CALL(req->loop, "random", req->cb, req, status ? status : req->status, req->buf, req->buflen);
}

/* It is a read from a device, and so doesn't wait behind user jobs or name servers. */
static const struct gy_job_kind random_kind = {
    .lane = GY_LANE_FILE, .run = run_random, .done = finish_random};

int uv_random(uv_loop_t *loop, uv_random_t *req, void *buf, size_t buflen, unsigned flags,
              uv_random_cb cb) {
  if (buflen > INT32_MAX)
    return UV_E2BIG;
  if (flags != 0 || (!buf && buflen > 0))
    return UV_EINVAL;
  if (!cb)
    return gy_os_random(buf, buflen, true);
  if (!loop || !req)
    return UV_EINVAL;

  *req = (uv_random_t){
      .data = req->data, .type = UV_RANDOM, .loop = loop, .buf = buf, .buflen = buflen, .cb = cb};
  GY_NOTE_REQUEST_ORIGIN(req);
  if (buflen > INLINE_BYTES || !gy_pool_allows_inline() || gy_os_random(buf, buflen, false))
    return gy_job_submit(loop, (uv_req_t *)req, &random_kind);
  gy_job_complete(loop, (uv_req_t *)req, &random_kind);
  return 0;
}
