/* The backend contract suite: what src/core/backend.h asks of every backend. It runs on the one
 * that GYRE_BACKEND names, or the default. Some tests call the backend of the fixture's loop
 * themselves, and the others drive it through poll handles. */
#ifndef TEST_BACKEND_CONTRACT_H
#define TEST_BACKEND_CONTRACT_H

#include "core/loop.h"
#include "support.h"

/* Long enough that a wait for it, or for ever, meets the watchdog. */
#define LONG_NS (HOUR_MS * NS_PER_MS)

/* A connected pair of stream sockets, with an idle poll handle on ours. */
struct probe {
  uv_poll_t handle;
  uv_os_sock_t ours;
  uv_os_sock_t peer;
  unsigned calls;
  int events;
  int status;
};

struct probe *probe_open(uv_loop_t *loop);
/* Has the loop call back for these events, and writes them down. */
void probe_start(struct probe *probe, int events);
/* Sets the interest as the core would, but behind its back. */
void probe_watch(struct probe *probe, unsigned events);
void probe_detach(struct probe *probe);
/* Detaches it, and closes the handle and whichever sockets are still open. */
void probe_close(struct probe *probe);

void send_byte(uv_os_sock_t socket);
void receive_byte(uv_os_sock_t socket);
/* Closes it and sets it to -1. */
void close_socket(uv_os_sock_t *socket);

/* One wait. Returns the number of records. */
unsigned wait_once(uv_loop_t *loop, uint64_t timeout_ns);
/* Waits until the probe has had one of `events`, and returns all that came with it. */
unsigned await_events(struct probe *probe, unsigned events);
/* The events that the probe keeps getting, once stale ones have passed. */
unsigned lasting_events(struct probe *probe);
/* Asserts that waits come to last their time: nothing keeps the backend awake. */
void assert_sleeps(uv_loop_t *loop);
void wake(uv_loop_t *loop);
/* Skips the test if the backend says that it never reports one of these. */
void require_events(uv_loop_t *loop, unsigned events);
/* Lets the process open this many, or skips the test. */
void require_descriptors(unsigned count);

#endif
