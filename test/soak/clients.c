/* Clients that write, pause, reset and end at random, and come back. A few talk to a child. */
#include "soak.h"
#include "support/record.h"
#include "support/shortage.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

enum { TICK_MS = 10, STEPS_PER_TICK = 20, MOST_CONNECTING = 200, CHILDREN = 4 };

struct tally {
  uint64_t bytes;
  uint64_t checksum;
};

struct client {
  union {
    uv_stream_t stream;
    uv_tcp_t tcp;
    uv_pipe_t pipe;
  } io;
  uv_timer_t pause;
  uv_connect_t connect;
  uv_shutdown_t shutdown;
  struct tally sent;
  struct tally echoed;
  bool open; /* for steps */
};

static uv_loop_t client_loop;
static struct sockaddr_in address;
static struct client *clients;
static unsigned client_count;
static unsigned started;
static unsigned connecting;
static const char *pattern;
static uint64_t seed = 1;
static uint64_t end_ms;
static bool ending;
static struct {
  uint64_t bytes, connections, resets, pauses, checksums, children;
} total;

static unsigned pick(unsigned bound) {
  return (unsigned)random_below(&seed, bound);
}

/* FNV-1a. */
static void add(struct tally *tally, const char *bytes, size_t size) {
  tally->bytes += size;
  for (size_t i = 0; i < size; i++)
    tally->checksum = (tally->checksum ^ (unsigned char)bytes[i]) * 0x100000001b3;
}

static void start_client(struct client *client);

static void on_closed(uv_handle_t *handle) {
  if (!ending)
    start_client((struct client *)handle);
}

static void on_alloc(UNUSED uv_handle_t *handle, UNUSED size_t suggested_size, uv_buf_t *buf) {
  static char room[1 << 16];
  *buf = uv_buf_init(room, sizeof room);
}

static void on_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *buf) {
  struct client *client = (struct client *)stream;
  if (count >= 0) {
    add(&client->echoed, buf->base, (size_t)count);
    total.bytes += (size_t)count;
    return;
  }
  assert_status(count, UV_EOF);
  assert_false(client->open);
  assert_memory_equal(&client->echoed, &client->sent, sizeof client->sent);
  total.checksums++;
  uv_close(HANDLE(stream), on_closed);
}

static void resume(uv_timer_t *timer) {
  assert_ok(uv_read_start(timer->data, on_alloc, on_read));
}

static void on_written(uv_write_t *request, int status) {
  assert_ok(uv_is_closing(HANDLE(request->handle)) ? 0 : status);
  free(request);
}

static void send_some(struct client *client, unsigned most) {
  uv_buf_t buf = uv_buf_init((char *)pattern + pick(PATTERN_SIZE / 2), 1 + pick(most));
  add(&client->sent, buf.base, buf.len);
  assert_ok(uv_write(malloc(sizeof(uv_write_t)), STREAM(client), &buf, 1, on_written));
}

static void end_client(struct client *client) {
  client->open = false;
  assert_ok(uv_shutdown(&client->shutdown, STREAM(client), NULL));
}

static void step(struct client *client) {
  unsigned choice = pick(100);
  if (!client->open)
    return;
  send_some(client, 2000);
  if (choice < 3) {
    end_client(client);
  } else if (choice < 6 && client->io.stream.type == UV_TCP) {
    client->open = false;
    total.resets++;
    assert_ok(uv_timer_stop(&client->pause));
    assert_ok(uv_tcp_close_reset(&client->io.tcp, on_closed));
  } else if (choice < 7) {
    total.pauses++;
    assert_ok(uv_read_stop(STREAM(client)));
    assert_ok(uv_timer_start(&client->pause, resume, pick(300), 0));
    send_some(client, PATTERN_SIZE / 2);
  }
}

static void open_client(struct client *client) {
  client->open = true;
  resume(&client->pause);
  if (ending)
    end_client(client);
}

static void on_connected(uv_connect_t *request, int status) {
  assert_ok(status);
  connecting--;
  total.connections++;
  assert_ok(uv_send_buffer_size(HANDLE(request->handle), &(int){16384}));
  open_client((struct client *)request->handle);
}

static void on_child_exit(uv_process_t *process, int64_t status, int signum) {
  assert_ok(status);
  assert_ok(signum);
  total.children++;
  uv_close(HANDLE(process), free_handle);
}

static void start_child(struct client *client) {
  char *args[] = {"/bin/sh", "-c", "exec cat >&0", NULL};
  uv_stdio_container_t stdio = {UV_CREATE_PIPE | UV_READABLE_PIPE | UV_WRITABLE_PIPE,
                                {STREAM(client)}};
  uv_process_options_t options = {
      .exit_cb = on_child_exit, .file = args[0], .args = args, .stdio_count = 1, .stdio = &stdio};
  assert_ok(uv_pipe_init(&client_loop, &client->io.pipe, 0));
  assert_ok(uv_spawn(&client_loop, malloc(sizeof(uv_process_t)), &options));
  open_client(client);
}

static void start_client(struct client *client) {
  client->sent = client->echoed = (struct tally){0};
  if (client < clients + CHILDREN) {
    start_child(client);
    return;
  }
  connecting++;
  assert_ok(uv_tcp_init(&client_loop, &client->io.tcp));
  assert_ok(
      uv_tcp_connect(&client->connect, &client->io.tcp, (struct sockaddr *)&address, on_connected));
}

static void on_tick(uv_timer_t *timer) {
  for (; started < client_count && connecting < MOST_CONNECTING; started++) {
    clients[started].pause.data = &clients[started];
    assert_ok(uv_timer_init(&client_loop, &clients[started].pause));
    start_client(&clients[started]);
  }
  step(&clients[pick(CHILDREN)]);
  for (int i = 0; i < STEPS_PER_TICK; i++)
    step(&clients[pick(started)]);
  if (uv_now(&client_loop) < end_ms || started < client_count)
    return;
  ending = true;
  stop_chores();
  assert_ok(uv_timer_stop(timer));
  for (unsigned i = 0; i < client_count; i++)
    if (clients[i].open)
      end_client(&clients[i]);
}

static void run_clients(uint64_t duration_ms) {
  static uv_timer_t tick;
  clients = NEW_ARRAY(struct client, client_count);
  pattern = new_pattern(PATTERN_SIZE);
  assert_ok(uv_loop_init(&client_loop));
  start_gauge(&client_loop, duration_ms);
  end_ms = uv_now(&client_loop) + duration_ms;
  const struct chores *chores = start_chores(&client_loop, pattern);
  assert_ok(uv_timer_init(&client_loop, &tick));
  assert_ok(uv_timer_start(&tick, on_tick, 0, TICK_MS));
  assert_ok(uv_run(&client_loop, UV_RUN_DEFAULT));
  finish_loop(&client_loop);
  print_message("%u connections at once and %" PRIu64 " in all, %" PRIu64 " MiB echoed, %" PRIu64
                " resets, %" PRIu64 " slow reads, %" PRIu64 " children, %" PRIu64
                " signals, %" PRIu64 " files\n",
                client_count - CHILDREN, total.connections, total.bytes >> 20, total.resets,
                total.pauses, total.children, chores->signals, chores->files);
  assert_int_equal(total.checksums, total.connections - total.resets + total.children);
  assert_true(chores->files > 0);
  judge_gauge("clients");
}

static void allow_descriptors(rlim_t count) {
  struct rlimit limit;
  assert_return_code(getrlimit(RLIMIT_NOFILE, &limit), errno);
  if (limit.rlim_max < count)
    fail_msg("this many connections need %ju descriptors", (uintmax_t)count);
  limit.rlim_cur = limit.rlim_max;
  assert_return_code(setrlimit(RLIMIT_NOFILE, &limit), errno);
}

static uint64_t wanted_duration_ms(void) {
  uint64_t duration_ms = 1000 * setting_or("GYRE_TEST_SECONDS", 0);
  set_watchdog((unsigned)(duration_ms / 1000) + 60);
  return duration_ms ? duration_ms : 300;
}

CHILD(soak) {
  client_count = CHILDREN + (unsigned)setting_or("GYRE_TEST_CONNECTIONS", 200);
  allow_descriptors(client_count + 500);

  int control[2];
  int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  address = loopback_address(0);
  assert_ok(bind(listener, (struct sockaddr *)&address, sizeof address));
  assert_ok(listen(listener, SOMAXCONN));
  assert_ok(getsockname(listener, (struct sockaddr *)&address, &(socklen_t){sizeof address}));
  assert_ok(uv_pipe(control, 0, 0));
  pid_t server = fork();
  assert_return_code(server, errno);
  uint64_t duration_ms = wanted_duration_ms();
  close(control[!server]);
  if (!server) {
    serve(listener, control[0], duration_ms);
    (void)fflush(stdout);
    _exit(EXIT_SUCCESS);
  }
  close(listener);
  run_clients(duration_ms);
  close(control[1]);
  await_success(server);
}

TEST(soak_loses_nothing_and_stays_flat) {
  wanted_duration_ms();
  assert_int_equal(RUN_CHILD(soak), 0);
}
