/* Operations: overlapped calls, waits and blocking calls, which all end at the completion port. */
#include "win/iocp.h"

/* This fails only while the kernel is out of memory. The loop would hang without it. */
void gy_port_post(HANDLE port, OVERLAPPED *overlapped) {
  while (!PostQueuedCompletionStatus(port, 0, 0, overlapped) &&
         GetLastError() == ERROR_NO_SYSTEM_RESOURCES)
    Sleep(1);
}

enum gy_route gy_port_tie(struct gy_port *port, HANDLE handle, bool may_skip) {
  if (!CreateIoCompletionPort(handle, port->handle, 0, 0))
    return GY_ROUTE_BY_EVENT;
  return may_skip &&
                 SetFileCompletionNotificationModes(handle, FILE_SKIP_COMPLETION_PORT_ON_SUCCESS)
             ? GY_ROUTE_DIRECT
             : GY_ROUTE_ALWAYS;
}

/* An event with its low bit set keeps the result from whatever port the handle is tied to. */
static HANDLE bypassing_port(HANDLE event) {
  return (HANDLE)((UINT_PTR)event | 1);
}

static void set_pending(struct gy_op *op) {
  op->state = GY_OP_PENDING;
  op->channel->pending++;
}

void gy_op_end(struct gy_op *op, DWORD error) {
  op->state = GY_OP_DONE;
  op->error = error;
}

static void reset(struct gy_op *op, HANDLE target) {
  op->target = target;
  op->call = NULL;
  op->count = 0;
}

/* The loop may free the operation as soon as it is posted. */
static void post(struct gy_op *op, DWORD error) {
  AcquireSRWLockExclusive(&op->lock);
  op->error = error;
  op->thread = NULL;
  op->unposted = false;
  ReleaseSRWLockExclusive(&op->lock);
  gy_port_post(op->channel->port->handle, &op->overlapped);
}

static void CALLBACK end_wait(PTP_CALLBACK_INSTANCE instance, void *op, PTP_WAIT wait,
                              TP_WAIT_RESULT result) {
  (void)instance;
  (void)wait;
  post(op, result == WAIT_TIMEOUT ? WAIT_TIMEOUT : 0);
}

static bool reserve_wait(struct gy_op *op) {
  if (!op->wait)
    op->wait = CreateThreadpoolWait(end_wait, op, NULL);
  return op->wait != NULL;
}

static void start_wait(struct gy_op *op, HANDLE handle, FILETIME *timeout) {
  set_pending(op);
  op->unposted = true;
  SetThreadpoolWait(op->wait, handle, timeout);
}

void gy_op_wait(struct gy_op *op, HANDLE handle, DWORD timeout_ms) {
  /* A relative time is a negative one. */
  uint64_t relative = 0 - (uint64_t)timeout_ms * GY_TICKS_PER_MS;
  FILETIME timeout = {(DWORD)relative, (DWORD)(relative >> 32)};
  reset(op, NULL);
  if (reserve_wait(op))
    start_wait(op, handle, timeout_ms == INFINITE ? NULL : &timeout);
  else
    gy_op_end(op, GetLastError());
}

OVERLAPPED *gy_op_begin_on(struct gy_op *op, HANDLE target, enum gy_route route) {
  reset(op, target);
  op->route = route;
  op->overlapped = (OVERLAPPED){0};
  if (route != GY_ROUTE_BY_EVENT)
    return &op->overlapped;
  if (!op->event)
    op->event = gy_event_new();
  if (!op->event || !ResetEvent(op->event) || !reserve_wait(op)) {
    gy_op_end(op, GetLastError());
    return NULL;
  }
  op->overlapped.hEvent = bypassing_port(op->event);
  return &op->overlapped;
}

/* Tying is put off until now, so that a new connection can go to any loop or process. */
OVERLAPPED *gy_op_begin(struct gy_op *op) {
  struct gy_channel *channel = op->channel;
  HANDLE handle = gy_fd_handle(channel->fd);
  if (channel->route == GY_ROUTE_UNKNOWN)
    channel->route = gy_port_tie(channel->port, handle, !channel->never_skips);
  return gy_op_begin_on(op, handle, channel->route);
}

/* Winsock has its own names for the kernel's errors. */
static DWORD result_of(const struct gy_channel *channel, HANDLE target, OVERLAPPED *overlapped,
                       DWORD *count) {
  DWORD flags;
  *count = (DWORD)overlapped->InternalHigh;
  if (overlapped->Internal == 0)
    return 0;
  BOOL succeeded = channel->kind->is_socket && target == gy_fd_handle(channel->fd)
                       ? WSAGetOverlappedResult(channel->fd, overlapped, count, FALSE, &flags)
                       : GetOverlappedResult(target, overlapped, count, FALSE);
  return succeeded ? 0 : GetLastError();
}

void gy_op_started(struct gy_op *op, bool succeeded) {
  DWORD error = succeeded ? 0 : GetLastError();
  if (error == ERROR_IO_PENDING && op->route == GY_ROUTE_BY_EVENT) {
    start_wait(op, op->event, NULL);
  } else if (error == ERROR_IO_PENDING || (succeeded && op->route == GY_ROUTE_ALWAYS)) {
    set_pending(op);
  } else {
    op->count = (DWORD)op->overlapped.InternalHigh;
    gy_op_end(op, error);
  }
}

void gy_op_arrived(struct gy_op *op) {
  op->state = GY_OP_DONE;
  op->channel->pending--;
  if (op->target && !op->channel->abandoned)
    op->error = result_of(op->channel, op->target, &op->overlapped, &op->count);
}

static DWORD WINAPI run_call(void *arg) {
  struct gy_op *op = arg;
  /* A call that nobody could interrupt must not start. */
  HANDLE thread = OpenThread(THREAD_TERMINATE, FALSE, GetCurrentThreadId());
  if (!thread) {
    post(op, GetLastError());
    return 0;
  }
  AcquireSRWLockExclusive(&op->lock);
  op->thread = thread;
  ReleaseSRWLockExclusive(&op->lock);
  post(op, op->call(op));
  CloseHandle(thread);
  return 0;
}

void gy_op_run(struct gy_op *op, DWORD (*call)(struct gy_op *op)) {
  reset(op, NULL);
  op->call = call;
  op->unposted = true;
  if (QueueUserWorkItem(run_call, op, WT_EXECUTELONGFUNCTION))
    set_pending(op);
  else
    gy_op_end(op, GetLastError());
}

/* The thread may not have reached its call yet. One that needn't block is left to succeed. */
static void interrupt_call(struct gy_op *op) {
  for (;; SwitchToThread()) {
    AcquireSRWLockExclusive(&op->lock);
    bool running = op->unposted;
    if (op->thread)
      CancelSynchronousIo(op->thread);
    ReleaseSRWLockExclusive(&op->lock);
    if (!running)
      return;
  }
}

static void interrupt_wait(struct gy_op *op) {
  SetThreadpoolWait(op->wait, NULL, NULL);
  WaitForThreadpoolWaitCallbacks(op->wait, TRUE);
  if (op->unposted)
    post(op, ERROR_OPERATION_ABORTED);
}

bool gy_op_cancel(struct gy_op *op) {
  if (op->state != GY_OP_PENDING)
    return true;
  if (op->target)
    return CancelIoEx(op->target, &op->overlapped);
  if (op->call)
    interrupt_call(op);
  else
    interrupt_wait(op);
  return true;
}

void gy_op_destroy(struct gy_op *op) {
  if (op->wait)
    CloseThreadpoolWait(op->wait);
  if (op->event)
    CloseHandle(op->event);
}

OVERLAPPED gy_inline_begin(const struct gy_channel *channel) {
  return (OVERLAPPED){.hEvent = bypassing_port(channel->port->event)};
}

ssize_t gy_inline_result(const struct gy_channel *channel, OVERLAPPED *overlapped, bool succeeded) {
  DWORD error = succeeded ? 0 : GetLastError();
  DWORD count = (DWORD)overlapped->InternalHigh;
  if (error == ERROR_IO_PENDING) {
    WaitForSingleObject(channel->port->event, INFINITE);
    error = result_of(channel, gy_fd_handle(channel->fd), overlapped, &count);
  }
  /* The rest of a message is for the next read. */
  return error && error != ERROR_MORE_DATA ? gy_win_error(error) : (ssize_t)count;
}
