/* How other threads and signal handlers reach a loop: they leave it a note, which it delivers in
 * its poll phase, in the order left but for gy_async_order. A note is in the inbox at most once at
 * a time. */
#ifndef GY_CORE_INBOX_H
#define GY_CORE_INBOX_H

#include "core/loop.h"

/* Leaves a note. If it returns true the caller must call gy_inbox_wake, and the loop lasts until
 * then; otherwise the loop may be gone already. Both are safe in a signal handler. */
static inline bool gy_inbox_push(uv_loop_t *loop, struct gy_note *note) {
  return gy_mailbox_push(&gy_loop(loop)->inbox, &note->link);
}

void gy_inbox_wake(uv_loop_t *loop);

static inline void gy_inbox_post(uv_loop_t *loop, struct gy_note *note) {
  if (gy_inbox_push(loop, note))
    gy_inbox_wake(loop);
}

/* The same for a note that keeps the loop alive until its delivery calls gy_inbox_admit. */
static inline void gy_inbox_visit(uv_loop_t *loop, struct gy_note *note) {
  atomic_fetch_add(&gy_loop(loop)->visitors, 1);
  gy_inbox_post(loop, note);
}

static inline void gy_inbox_admit(uv_loop_t *loop) {
  atomic_fetch_sub(&gy_loop(loop)->visitors, 1);
}

/* The rest is for the loop's thread. */

/* Prepares a note that may be withdrawn. */
void gy_note_init(struct gy_note *note, void (*deliver)(uv_loop_t *loop, struct gy_note *note));
/* Takes back an undelivered note that was posted, or that a sender is in the middle of posting. */
void gy_inbox_withdraw(uv_loop_t *loop, struct gy_note *note);

static inline bool gy_inbox_has_notes(const struct gy_loop *core) {
  return !gy_list_empty(&core->notes) || gy_mailbox_has_mail(&core->inbox);
}

/* Says that other threads will be posting, or that a host will poll the backend's descriptor. */
static inline void gy_inbox_expect(struct gy_loop *core) {
  if (core->backend && core->backend->expect_wakes)
    core->backend->expect_wakes(&core->poller);
}

/* Asks senders for a wake-up. Returns false if there are notes already. */
bool gy_inbox_arm(struct gy_loop *core);
/* Ends that, and moves the inbox to core->notes. */
void gy_inbox_collect(struct gy_loop *core);
/* For a loop outside uv_run: a note, now or later, makes the backend's descriptor readable. */
void gy_inbox_leave(struct gy_loop *core);
/* Moves the notes of async handles to the end, in the order that the handles were made. That is
 * libuv's order, and Node's message ports depend on it. */
void gy_async_order(struct gy_link *notes);
/* Returns how many notes it delivered. */
size_t gy_inbox_deliver(uv_loop_t *loop);
/* Waits until no sender is inside gy_inbox_wake. */
void gy_inbox_close(struct gy_loop *core);
/* Forgets the senders that a fork left behind. */
void gy_inbox_fork(struct gy_loop *core);

#endif
