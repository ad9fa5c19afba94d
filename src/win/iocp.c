/* The backend for Windows: an I/O completion port. channel.h says how completions become events.
 *
 * The kernel writes to an OVERLAPPED until the port has returned it, also after a cancellation and
 * after its handle has closed. So nothing that holds one is freed before then, the port included.
 */
#include "win/iocp.h"

#include "core/memory.h"

#include <io.h>

enum { BATCH = 256, RECALL_TRIES = 32 };

static void destroy(struct gy_poller *poller, bool forked) {
  struct gy_port *port = poller->state;
  (void)forked;
  while (port->abandoned)
    gy_port_dequeue(port, INFINITE);
  const HANDLE handles[] = {port->afd, port->event, port->handle};
  for (size_t i = 0; i < GY_COUNT(handles); i++)
    if (handles[i])
      CloseHandle(handles[i]);
  gy_free(port);
}

static int init(struct gy_poller *poller) {
  struct gy_port *port = gy_malloc(sizeof *port);
  if (!port)
    return UV_ENOMEM;
  *port = (struct gy_port){0};
  gy_stay_loaded();
  gy_start_winsock();
  gy_list_init(&port->stale);
  poller->state = port;
  port->handle = CreateIoCompletionPort(INVALID_HANDLE_VALUE, NULL, 0, 0);
  port->event = port->handle ? gy_event_new() : NULL;
  int error = gy_check(port->event != NULL);
  if (error)
    destroy(poller, false);
  return error;
}

static int attach(struct gy_poller *poller, struct gy_io *io) {
  struct gy_port *port = poller->state;
  if (io->traits & GY_IO_OWN_KIND && !io->channel)
    return 0;
  if (io->traits & GY_IO_FOREIGN)
    return gy_is_socket(io->fd) ? gy_afd_open(port) : UV_ENOTSOCK;
  if (!io->channel)
    return gy_channel_choose(port, io);
  io->channel->port = port;
  return 0;
}

/* The user may close a foreign socket whenever it is not watched, so only then has it a channel. */
static int watch(struct gy_poller *poller, struct gy_io *io, unsigned events) {
  struct gy_port *port = poller->state;
  int error = io->channel ? 0 : gy_channel_new(port, io, &gy_poll_channel);
  if (error)
    return error;
  struct gy_channel *channel = io->channel;
  if (channel->wanted & ~events & GY_READABLE && channel->kind->rest)
    channel->kind->rest(channel);
  channel->wanted = events;
  if (events) {
    gy_list_move(&port->stale, &channel->stale_link);
  } else if (io->traits & GY_IO_FOREIGN) {
    gy_channel_cancel(channel);
    gy_channel_abandon(io);
  }
  return 0;
}

static void detach(struct gy_poller *poller, struct gy_io *io) {
  if (io->channel)
    (void)watch(poller, io, 0);
}

void gy_port_dequeue(struct gy_port *port, DWORD timeout_ms) {
  OVERLAPPED_ENTRY entries[BATCH];
  ULONG count;
  if (!GetQueuedCompletionStatusEx(port->handle, entries, BATCH, &count, timeout_ms, FALSE))
    return;
  for (ULONG i = 0; i < count; i++) {
    if (!entries[i].lpOverlapped) {
      atomic_store(&port->woken, false);
      continue;
    }
    struct gy_op *op = GY_CONTAINER(entries[i].lpOverlapped, struct gy_op, overlapped);
    gy_op_arrived(op);
    if (op->channel->abandoned)
      gy_channel_reap(op->channel);
    else
      gy_list_move(&port->stale, &op->channel->stale_link);
  }
}

/* Adds to `count` records. A channel that makes one goes to `reported`. */
static unsigned arm_stale(struct gy_port *port, struct gy_link *reported, struct gy_event *events,
                          unsigned count) {
  for (struct gy_link *link; count < GY_EVENTS_MAX && (link = gy_list_pop(&port->stale));) {
    struct gy_channel *channel = GY_CONTAINER(link, struct gy_channel, stale_link);
    if (!channel->wanted)
      continue;
    unsigned ready =
        channel->listener ? gy_listener_arm(channel) : channel->kind->arm(channel, channel->wanted);
    ready &= channel->wanted | GY_HANGUP | GY_ERROR;
    if (ready) {
      events[count++] = (struct gy_event){channel->fd, ready};
      gy_list_append(reported, link);
    }
  }
  return count;
}

static unsigned wait_for_events(struct gy_poller *poller, uint64_t timeout_ns,
                                struct gy_event *events) {
  struct gy_port *port = poller->state;
  struct gy_link reported;
  gy_list_init(&reported);
  unsigned count = arm_stale(port, &reported, events, 0);
  gy_port_dequeue(port, count ? 0 : (DWORD)gy_timeout_ms(timeout_ns));
  count = arm_stale(port, &reported, events, count);
  gy_list_splice(&port->stale, &reported);
  return count;
}

static void wake(struct gy_poller *poller) {
  struct gy_port *port = poller->state;
  if (!atomic_exchange(&port->woken, true))
    gy_port_post(port->handle, NULL);
}

/* A write that can't be found is on its way to the port. Under Wine it may also be between two of
 * its parts, and would go on with the rest. */
static void recall(struct gy_io *io) {
  struct gy_channel *channel = io->channel;
  for (int tries = 0; tries < RECALL_TRIES && !gy_op_cancel(&channel->out); tries++)
    gy_port_dequeue(channel->port, 1);
}

/* Operations are cancelled first, since Winsock resets a connection that closes with one. */
static void close_channel(struct gy_io *io) {
  struct gy_channel *channel = io->channel;
  if (!channel) {
    gy_os_close(io->fd);
    return;
  }
  gy_channel_cancel(channel);
  if (channel->file > 2)
    _close(channel->file);
  else if (channel->kind->is_socket && channel->file < 0)
    closesocket(io->fd);
  else if (channel->file < 0 && !gy_os_is_stdio(io->fd))
    CloseHandle(gy_fd_handle(io->fd));
  gy_channel_abandon(io);
}

/* A handle stays tied to its first port for life. */
static void disown(struct gy_io *io) {
  struct gy_channel *channel = io->channel;
  gy_channel_cancel(channel);
  while (channel->pending)
    gy_port_dequeue(channel->port, INFINITE);
  gy_list_remove(&channel->stale_link);
  if (channel->route != GY_ROUTE_UNKNOWN)
    channel->route = GY_ROUTE_BY_EVENT;
}

const struct gy_backend gy_iocp_backend = {
    .name = "iocp",
    .init = init,
    .destroy = destroy,
    .attach = attach,
    .watch = watch,
    .detach = detach,
    .wait = wait_for_events,
    .wake = wake,
    .recall = recall,
    .close = close_channel,
    .disown = disown,
};
