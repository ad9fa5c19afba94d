/* Poll handles, signals, children and name look-ups. */
#include "common.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
  uv_poll_t poll;
  int wanted;
} flipper_t;

static flipper_t *flippers;
static size_t flipper_count;

static void on_ready(uv_poll_t *poll, int status, int events);

static void flip(flipper_t *flipper) {
  flipper->wanted = flipper->wanted == UV_READABLE ? UV_WRITABLE : UV_READABLE;
  OK(op_begin() ? uv_poll_start(&flipper->poll, flipper->wanted, on_ready)
                : uv_poll_stop(&flipper->poll));
}

static void on_ready(uv_poll_t *poll, int status, int events) {
  CHECK(status == 0 && events == ((flipper_t *)poll)->wanted);
  op_end();
  flip((flipper_t *)poll);
}

static void flip_all(void) {
  for (size_t i = 0; i < flipper_count; i++)
    flip(&flippers[i]);
  run_loop();
}

WORKLOAD(poll_flip) {
  flipper_count = parameter("handles", 1);
  flippers = allocate(flipper_count, sizeof *flippers);
  for (size_t i = 0; i < flipper_count; i++)
    OK(uv_poll_init(loop, &flippers[i].poll, ready_socket()));
  measure(flip_all, 1);
}

static pid_t self;
static size_t listener_count, heard;

static void raise_signal(void) {
  heard = 0;
  if (op_begin())
    OK(kill(self, SIGUSR1));
  stop_when_drained();
}

static void on_signal(uv_signal_t *handle, int number) {
  (void)handle;
  CHECK(number == SIGUSR1);
  if (++heard < listener_count)
    return;
  op_end();
  raise_signal();
}

static void raise_signals(void) {
  raise_signal();
  run_loop();
}

WORKLOAD(signal) {
  self = getpid();
  listener_count = parameter("handles", 1);
  uv_signal_t *listeners = allocate(listener_count, sizeof *listeners);
  for (size_t i = 0; i < listener_count; i++) {
    OK(uv_signal_init(loop, &listeners[i]));
    OK(uv_signal_start(&listeners[i], on_signal, SIGUSR1));
  }
  measure(raise_signals, 1);
}

static void on_child_closed(uv_handle_t *handle) {
  slot_done(handle);
}

static void on_child_exit(uv_process_t *child, int64_t status, int signal_number) {
  CHECK(status == 0 && signal_number == 0);
  if (child->data)
    close_and_free(child->data);
  uv_close((uv_handle_t *)child, on_child_closed);
}

static const uv_process_options_t trivial_child = {
    .file = "/bin/true", .args = (char *[]){"/bin/true", nullptr}, .exit_cb = on_child_exit};

static void start_child(slot_t *slot) {
  OK(uv_spawn(loop, &slot->process, &trivial_child));
}

WORKLOAD(spawn) {
  allocate(parameter("heap_mib", 1), 1 << 20);
  measure_in_flight(start_child, 0);
}

static void start_child_on_terminal(slot_t *slot) {
  slot->process.data = malloc(sizeof(uv_tty_t));
  CHECK(slot->process.data);
  OK(gyre_spawn_pty(loop, &slot->process, &trivial_child, slot->process.data, 80, 24));
}

WORKLOAD(spawn_pty) {
  measure_in_flight(start_child_on_terminal, 0);
}

static uv_process_t *crowd;
static size_t crowd_size, crowd_left;

static void on_member_exit(uv_process_t *child, int64_t status, int signal_number) {
  (void)status;
  CHECK(signal_number == SIGTERM);
  uv_close((uv_handle_t *)child, nullptr);
  if (--crowd_left > 0)
    OK(uv_process_kill(&crowd[crowd_left - 1], SIGTERM));
}

static void gather_and_dismiss(void) {
  char *arguments[] = {"/bin/sleep", "60", nullptr};
  uv_process_options_t options = {.file = *arguments, .args = arguments, .exit_cb = on_member_exit};
  for (; op_begin(); op_end()) {
    for (crowd_left = 0; crowd_left < crowd_size; crowd_left++)
      OK(uv_spawn(loop, &crowd[crowd_left], &options));
    OK(uv_process_kill(&crowd[crowd_left - 1], SIGTERM));
    run_loop();
    CHECK(crowd_left == 0);
  }
}

/* All the children are alive at once, and then end one by one. */
WORKLOAD(children) {
  crowd_size = parameter("children", 1000);
  crowd = allocate(crowd_size, sizeof *crowd);
  measure(gather_and_dismiss, crowd_size);
}

static const char *host;

static void on_resolved(uv_getaddrinfo_t *request, int status, struct addrinfo *found) {
  CHECK(status == 0 && is_loopback(found));
  uv_freeaddrinfo(found);
  slot_done(request);
}

static void start_lookup(slot_t *slot) {
  OK(uv_getaddrinfo(loop, &slot->lookup, on_resolved, host, nullptr, &lookup_hints));
}

WORKLOAD(lookup) {
  host = lookup_host();
  measure_in_flight(start_lookup, 0);
}
