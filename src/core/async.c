#include "core/handle.h"
#include "core/inbox.h"

#include <string.h>

/* Whoever sets it posts the note, so that the note is in the inbox only once. Closing sets it for
 * good. */
static atomic_int *pending_of(uv_async_t *handle) {
  return (atomic_int *)&handle->pending;
}

static void deliver(uv_loop_t *loop, struct gy_note *note) {
  uv_async_t *handle = GY_CONTAINER(note, uv_async_t, note);
  atomic_exchange(pending_of(handle), 0);
  GY_CALL(loop, "async", handle->async_cb, handle);
}

/* Counts up with each async handle that the loop makes. */
static uint64_t serial_of(const struct gy_link *link) {
  uint64_t serial;
  memcpy(&serial, GY_CONTAINER(link, uv_async_t, note.link)->words, sizeof serial);
  return serial;
}

void gy_async_order(struct gy_link *notes) {
  struct gy_link asyncs;
  gy_list_init(&asyncs);
  for (struct gy_link *link = notes->next, *next; link != notes; link = next) {
    next = link->next;
    if (GY_CONTAINER(link, struct gy_note, link)->deliver == deliver)
      gy_list_move(&asyncs, link);
  }
  gy_list_sort(&asyncs, serial_of);
  gy_list_splice(notes, &asyncs);
}

static int async_close(uv_handle_t *base) {
  uv_async_t *handle = (uv_async_t *)base;
  if (atomic_exchange(pending_of(handle), 1))
    gy_inbox_withdraw(handle->loop, &handle->note);
  gy_loop(handle->loop)->note_sources--;
  gy_handle_stop(base);
  return 0;
}

/* A thread that was between marking the handle and posting it does not exist in the child. */
static void async_fork(uv_handle_t *base) {
  uv_async_t *handle = (uv_async_t *)base;
  if (!gy_closing(handle) && !handle->note.link.prev)
    atomic_store(pending_of(handle), 0);
}

static const struct gy_handle_kind async_kind = {
    .type = UV_ASYNC, .close = async_close, .fork = async_fork};

int uv_async_init(uv_loop_t *loop, uv_async_t *handle, uv_async_cb async_cb) {
  gy_handle_init(loop, GY_HANDLE(handle), &async_kind);
  uint64_t serial = gy_loop(loop)->asyncs_made++;
  memcpy(handle->words, &serial, sizeof serial);
  handle->pending = 0;
  handle->async_cb = async_cb;
  gy_note_init(&handle->note, deliver);
  gy_loop(loop)->note_sources++;
  gy_inbox_expect(gy_loop(loop));
  GY_NOTE_HANDLE_ORIGIN(handle);
  gy_handle_start(GY_HANDLE(handle));
  return 0;
}

int uv_async_send(uv_async_t *handle) {
  /* Always a write, never a mere look: that is what makes the sender's earlier writes visible to
   * the callback that this send merges into. */
  if (atomic_exchange(pending_of(handle), 1) == 0)
    gy_inbox_post(handle->loop, &handle->note);
  return 0;
}
