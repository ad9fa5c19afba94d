#include "core/inbox.h"

#include "core/os_thread.h"

void gy_inbox_wake(uv_loop_t *loop) {
  struct gy_loop *core = gy_loop(loop);
  int saved = errno;
  uint64_t begun = gy_cost_begin(GY_COST_WAKE);
  core->backend->wake(&core->poller);
  gy_cost_end(GY_COST_WAKE, begun);
  errno = saved;
  atomic_fetch_add(&core->wakes_done, 1);
}

/* `prev` is NULL except while the note is in a list that the loop's thread owns. */
void gy_note_init(struct gy_note *note, void (*deliver)(uv_loop_t *loop, struct gy_note *note)) {
  note->link.prev = NULL;
  note->deliver = deliver;
}

bool gy_inbox_arm(struct gy_loop *core) {
  if (core->inbox_armed)
    gy_inbox_collect(core);
  core->inbox_armed = gy_list_empty(&core->notes) && gy_mailbox_arm(&core->inbox);
  return core->inbox_armed;
}

void gy_inbox_collect(struct gy_loop *core) {
  bool still_armed = gy_mailbox_take(&core->inbox, &core->notes);
  if (core->inbox_armed && !still_armed)
    core->wakes_owed++;
  core->inbox_armed = false;
}

void gy_inbox_leave(struct gy_loop *core) {
  if (!gy_inbox_arm(core))
    core->backend->wake(&core->poller);
}

void gy_inbox_withdraw(uv_loop_t *loop, struct gy_note *note) {
  struct gy_loop *core = gy_loop(loop);
  for (gy_inbox_collect(core); !note->link.prev; gy_inbox_collect(core))
    gy_os_yield();
  gy_list_remove(&note->link);
  note->link.prev = NULL;
  if (!core->depth)
    gy_inbox_leave(core);
}

size_t gy_inbox_deliver(uv_loop_t *loop) {
  struct gy_link batch;
  size_t count = 0;
  gy_list_take(&batch, &gy_loop(loop)->notes);
  if (batch.next != batch.prev && gy_loop(loop)->note_sources > 1)
    gy_async_order(&batch);
  for (struct gy_link *link; (link = gy_list_pop(&batch)); count++) {
    struct gy_note *note = GY_CONTAINER(link, struct gy_note, link);
    link->prev = NULL;
    note->deliver(loop, note);
  }
  return count;
}

void gy_inbox_close(struct gy_loop *core) {
  gy_inbox_collect(core);
  while (atomic_load(&core->wakes_done) != core->wakes_owed)
    gy_os_yield();
}

void gy_inbox_fork(struct gy_loop *core) {
  gy_inbox_collect(core);
  atomic_store(&core->wakes_done, core->wakes_owed);
}
