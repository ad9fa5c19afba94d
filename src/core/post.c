#include "core/call.h"
#include "core/inbox.h"

#include <gyre.h>

static void deliver(uv_loop_t *loop, struct gy_note *note) {
  gyre_post_t *post = GY_CONTAINER(note, gyre_post_t, note);
  gy_inbox_admit(loop);
  GY_CALL(loop, "post", post->cb, post);
}

int gyre_post(uv_loop_t *loop, gyre_post_t *post, gyre_post_cb cb) {
  if (!loop || !post || !cb)
    return UV_EINVAL;
  post->loop = loop;
  post->cb = cb;
  gy_note_init(&post->note, deliver);
  gy_inbox_visit(loop, &post->note);
  return 0;
}
