/* Moving a stream to another loop. The request is a connect request, so until it is answered the
 * stream reads nothing and only queues its writes. */
#include "core/inbox.h"
#include "core/stream.h"

#include <gyre.h>

int gyre_stream_move(uv_connect_t *req, uv_stream_t *stream, uv_loop_t *to, uv_connect_cb cb) {
  if (!req || !to || gy_closing(stream) || stream->flags & GY_LISTENING)
    return UV_EINVAL;
  if (stream->io_watcher.fd == GY_NO_FD)
    return UV_ENOTCONN;
  if (stream->connect_req)
    return UV_EALREADY;
  if (gy_stream_has_lent(stream))
    return UV_ENOTSUP;
  GY_NOTE_REQUEST_ORIGIN(req);
  /* The caller may be one of the stream's callbacks, so it leaves from a dispatch of its own. */
  gy_stream_connect(stream, req, cb, UV_EAGAIN);
  req->destination = to;
  return 0;
}

/* What the stream adds to its loop's counts. */
static unsigned request_count(const uv_stream_t *stream) {
  unsigned count = 1U + (stream->shutdown_req != NULL);
  GY_LIST_EACH (link, &stream->writes)
    count++;
  GY_LIST_EACH (link, &stream->writes_done)
    count++;
  return count;
}

static unsigned handle_count(const uv_stream_t *stream) {
  return (stream->flags & (GY_ACTIVE | GY_REFERENCED)) == (GY_ACTIVE | GY_REFERENCED);
}

static void arrive(uv_loop_t *loop, struct gy_note *note) {
  uv_connect_t *req = GY_CONTAINER(note, uv_connect_t, job.note);
  uv_stream_t *stream = req->handle;
  gy_inbox_admit(loop);
  stream->loop = loop;
  gy_list_append(&loop->handle_queue, &stream->handle_queue);
  loop->active_handles += handle_count(stream);
  loop->active_reqs.count += request_count(stream);
  int status = gy_io_adopt(loop, &stream->io_watcher);
  gy_io_want(loop, &stream->io_watcher, GY_READABLE, stream->flags & GY_READING);
  gy_io_defer(loop, &stream->io_watcher);
  gy_stream_call_connect(req, status);
}

void gy_stream_depart(uv_stream_t *stream) {
  uv_loop_t *loop = stream->loop;
  uv_connect_t *req = stream->connect_req;
  gy_io_stop(loop, &stream->io_watcher);
  if (gy_loop(loop)->backend->disown)
    gy_loop(loop)->backend->disown(&stream->io_watcher);
  gy_handle_discard(GY_HANDLE(stream));
  loop->active_handles -= handle_count(stream);
  loop->active_reqs.count -= request_count(stream);
  gy_note_init(&req->job.note, arrive);
  gy_inbox_visit(req->destination, &req->job.note);
}
