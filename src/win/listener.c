/* Listening, for sockets and named pipes alike. Each connection arrives in a handle that was
 * offered beforehand, so a listener keeps several on offer. */
#include "core/memory.h"
#include "win/iocp.h"

struct gy_listener {
  const struct gy_listener_kind *kind;
  unsigned count;
  unsigned oldest; /* slots are offered, and so filled, in a ring from here */
  struct gy_slot slots[];
};

int gy_listener_start(struct gy_channel *channel, const struct gy_listener_kind *kind,
                      unsigned slots) {
  if (channel->listener)
    return 0;
  struct gy_listener *listener = gy_calloc(1, sizeof *listener + slots * sizeof(struct gy_slot));
  if (!listener)
    return UV_ENOMEM;
  listener->kind = kind;
  listener->count = slots;
  for (unsigned i = 0; i < slots; i++) {
    listener->slots[i].op.channel = channel;
    listener->slots[i].fd = GY_NO_FD;
  }
  channel->listener = listener;
  return 0;
}

static struct gy_slot *slot_at(struct gy_listener *listener, unsigned age) {
  return &listener->slots[(listener->oldest + age) % listener->count];
}

static void empty(struct gy_slot *slot) {
  if (slot->fd != GY_NO_FD)
    gy_os_close(slot->fd);
  slot->fd = GY_NO_FD;
}

unsigned gy_listener_arm(struct gy_channel *channel) {
  struct gy_listener *listener = channel->listener;
  unsigned events = 0;
  for (unsigned age = 0; age < listener->count; age++) {
    struct gy_slot *slot = slot_at(listener, age);
    if (slot->op.state == GY_OP_IDLE)
      listener->kind->offer(channel, slot);
    events |= slot->op.state == GY_OP_DONE ? GY_READABLE : 0;
  }
  return events;
}

static int take(struct gy_channel *channel, struct gy_slot *slot, gy_fd_t *fd) {
  const struct gy_listener_kind *kind = channel->listener->kind;
  int error = gy_op_take(&slot->op);
  if (!error && kind->finish)
    error = kind->finish(channel, slot->fd);
  if (error) {
    empty(slot);
    return error == UV_ECONNRESET || error == UV_ENOTCONN ? UV_ECONNABORTED : error;
  }
  *fd = slot->fd;
  slot->fd = GY_NO_FD;
  return 0;
}

int gy_os_stream_accept(uv_stream_t *server, bool announced, gy_fd_t *fd) {
  struct gy_channel *channel = server->io_watcher.channel;
  struct gy_listener *listener = channel->listener;
  if (!announced)
    gy_listener_arm(channel);
  for (unsigned age = 0; age < listener->count; age++) {
    struct gy_slot *slot = slot_at(listener, age);
    if (slot->op.state == GY_OP_DONE) {
      listener->oldest = (listener->oldest + age + 1) % listener->count;
      return take(channel, slot, fd);
    }
  }
  return UV_EAGAIN;
}

/* The handles go now, as a pipe's name lasts as long as any of them. */
void gy_listener_cancel(struct gy_listener *listener) {
  for (unsigned i = 0; i < listener->count; i++)
    gy_op_cancel(&listener->slots[i].op);
  for (unsigned i = 0; i < listener->count; i++)
    empty(&listener->slots[i]);
}

void gy_listener_free(struct gy_listener *listener) {
  for (unsigned i = 0; i < listener->count; i++)
    gy_op_destroy(&listener->slots[i].op);
  gy_free(listener);
}
