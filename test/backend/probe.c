#include "contract.h"

#define NO_SOCKET ((uv_os_sock_t)-1)
#ifndef _WIN32
#include <unistd.h>
#define closesocket close
#endif

static struct gy_event records[GY_EVENTS_MAX];

struct probe *probe_open(uv_loop_t *loop) {
  struct probe *probe = NEW(struct probe);
  uv_os_sock_t ends[2];
  assert_ok(uv_socketpair(SOCK_STREAM, 0, ends, 0, 0));
  probe->ours = ends[0];
  probe->peer = ends[1];
  assert_ok(uv_poll_init_socket(loop, &probe->handle, probe->ours));
  return probe;
}

static void write_down(uv_poll_t *handle, int status, int events) {
  struct probe *probe = (struct probe *)handle;
  probe->calls++;
  probe->events = events;
  probe->status = status;
}

void probe_start(struct probe *probe, int events) {
  assert_ok(uv_poll_start(&probe->handle, events, write_down));
}

void probe_watch(struct probe *probe, unsigned events) {
  struct gy_loop *core = gy_loop(probe->handle.loop);
  assert_ok(core->backend->watch(&core->poller, &probe->handle.io_watcher, events));
  probe->handle.io_watcher.armed = (uint8_t)events;
}

void probe_detach(struct probe *probe) {
  struct gy_loop *core = gy_loop(probe->handle.loop);
  core->backend->detach(&core->poller, &probe->handle.io_watcher);
  probe->handle.io_watcher.armed = 0;
}

void probe_close(struct probe *probe) {
  if (probe->handle.io_watcher.armed && !uv_is_active(HANDLE(&probe->handle)))
    probe_detach(probe);
  uv_close(HANDLE(&probe->handle), NULL);
  close_socket(&probe->ours);
  close_socket(&probe->peer);
}

void send_byte(uv_os_sock_t socket) {
  assert_int_equal(send(socket, "x", 1, 0), 1);
}

void receive_byte(uv_os_sock_t socket) {
  char byte;
  assert_int_equal(recv(socket, &byte, 1, 0), 1);
}

void close_socket(uv_os_sock_t *socket) {
  if (*socket != NO_SOCKET)
    assert_ok(closesocket(*socket));
  *socket = NO_SOCKET;
}

unsigned wait_once(uv_loop_t *loop, uint64_t timeout_ns) {
  struct gy_loop *core = gy_loop(loop);
  unsigned count = core->backend->wait(&core->poller, timeout_ns, records);
  assert_in_range(count, 0, GY_EVENTS_MAX);
  return count;
}

static unsigned events_of_one_wait(struct probe *probe, uint64_t timeout_ns) {
  unsigned events = 0;
  for (unsigned i = wait_once(probe->handle.loop, timeout_ns); i-- > 0;)
    if (records[i].fd == probe->handle.io_watcher.fd)
      events |= records[i].events;
  return events;
}

unsigned await_events(struct probe *probe, unsigned events) {
  for (;;) {
    unsigned found = events_of_one_wait(probe, GY_FOREVER);
    if (found & events)
      return found;
  }
}

unsigned lasting_events(struct probe *probe) {
  unsigned events = 0;
  for (int i = 0; i < 3; i++)
    events_of_one_wait(probe, 0);
  for (int i = 0; i < 3; i++)
    events |= events_of_one_wait(probe, 0);
  return events;
}

void assert_sleeps(uv_loop_t *loop) {
  const uint64_t timeout_ns = 20 * NS_PER_MS;
  for (int waits = 0; waits < 10; waits++) {
    uint64_t begun_ns = uv_hrtime();
    if (wait_once(loop, timeout_ns) == 0 && uv_hrtime() - begun_ns >= timeout_ns / 2)
      return;
  }
  fail_msg("the backend does not sleep");
}

void wake(uv_loop_t *loop) {
  gy_loop(loop)->backend->wake(&gy_loop(loop)->poller);
}

void require_events(uv_loop_t *loop, unsigned events) {
  if (gy_loop(loop)->backend->lacks & events)
    skip_because("this backend does not report that event");
}
