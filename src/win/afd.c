/* The readiness of a socket, from the driver beneath Winsock. Its poll request is what select and
 * WSAPoll use, but can complete to a port. It is made on a handle of the loop's own, so the socket
 * is never tied to the port. */
#include "win/iocp.h"

#include <winternl.h>

#define IOCTL_AFD_POLL 0x00012024
#ifndef SIO_BASE_HANDLE
#define SIO_BASE_HANDLE 0x48000022
#endif

enum {
  AFD_RECEIVE = 0x001,
  AFD_EXPEDITED = 0x002,
  AFD_SEND = 0x004,
  AFD_DISCONNECT = 0x008,
  AFD_ABORT = 0x010,
  AFD_LOCAL_CLOSE = 0x020,
  AFD_ACCEPT = 0x080,
  AFD_CONNECT_FAIL = 0x100,
};

struct poll_request {
  LARGE_INTEGER timeout;
  ULONG count;
  ULONG exclusive;
  SOCKET socket;
  ULONG events;
  LONG status;
};

struct polled {
  struct gy_channel channel;
  SOCKET base;    /* the socket beneath any layered providers */
  unsigned asked; /* by the request in flight */
  struct poll_request request;
};

static const struct {
  unsigned event;
  ULONG causes;
} meanings[] = {
    {GY_READABLE, AFD_RECEIVE | AFD_ACCEPT | AFD_DISCONNECT | AFD_ABORT | AFD_CONNECT_FAIL},
    {GY_WRITABLE, AFD_SEND | AFD_ABORT | AFD_CONNECT_FAIL},
    {GY_PEER_CLOSED, AFD_DISCONNECT | AFD_ABORT},
    {GY_URGENT, AFD_EXPEDITED},
    {GY_ERROR, AFD_LOCAL_CLOSE},
};

int gy_afd_open(struct gy_port *port) {
  static WCHAR path[] = L"\\Device\\Afd\\Gyre";
  UNICODE_STRING name = {sizeof path - sizeof *path, sizeof path, path};
  OBJECT_ATTRIBUTES attributes = {.Length = sizeof attributes, .ObjectName = &name};
  IO_STATUS_BLOCK outcome;
  HANDLE afd;
  if (port->afd)
    return 0;
  NTSTATUS status = NtCreateFile(&afd, SYNCHRONIZE, &attributes, &outcome, NULL, 0,
                                 FILE_SHARE_READ | FILE_SHARE_WRITE, FILE_OPEN, 0, NULL, 0);
  if (status < 0)
    return gy_win_error(RtlNtStatusToDosError(status));
  port->afd = afd;
  port->afd_route = gy_port_tie(port, afd, true);
  return 0;
}

static void start_poll(struct polled *polled, unsigned wanted) {
  struct gy_channel *channel = &polled->channel;
  struct poll_request *request = &polled->request;
  DWORD size;
  if (!polled->base && WSAIoctl(channel->fd, SIO_BASE_HANDLE, NULL, 0, &polled->base,
                                sizeof polled->base, &size, NULL, NULL) != 0)
    polled->base = channel->fd;
  polled->asked = wanted;
  *request =
      (struct poll_request){.timeout.QuadPart = INT64_MAX, .count = 1, .socket = polled->base};
  for (size_t i = 0; i < GY_COUNT(meanings); i++)
    request->events |= meanings[i].event & (wanted | GY_ERROR) ? meanings[i].causes : 0;
  HANDLE afd = channel->port->afd;
  OVERLAPPED *overlapped = gy_op_begin_on(&channel->in, afd, channel->port->afd_route);
  if (overlapped)
    gy_op_started(&channel->in, DeviceIoControl(afd, IOCTL_AFD_POLL, request, sizeof *request,
                                                request, sizeof *request, NULL, overlapped));
}

static unsigned take_events(struct polled *polled, unsigned wanted) {
  if (polled->channel.in.state != GY_OP_DONE)
    return 0;
  int error = gy_op_take(&polled->channel.in);
  if (error)
    return error == UV_ECANCELED ? 0 : GY_ERROR;
  unsigned events = 0;
  for (size_t i = 0; polled->request.count && i < GY_COUNT(meanings); i++)
    events |= polled->request.events & meanings[i].causes ? meanings[i].event : 0;
  return events & (wanted | GY_ERROR);
}

static unsigned arm(struct gy_channel *channel, unsigned wanted) {
  struct polled *polled = (struct polled *)channel;
  if (channel->in.state == GY_OP_PENDING) {
    if (wanted & ~polled->asked)
      gy_op_cancel(&channel->in);
    return 0;
  }
  unsigned events = take_events(polled, wanted);
  if (events)
    return events;
  start_poll(polled, wanted);
  return take_events(polled, wanted);
}

const struct gy_channel_kind gy_poll_channel = {
    .size = sizeof(struct polled), .is_socket = true, .arm = arm};
