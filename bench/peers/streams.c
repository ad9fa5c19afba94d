/* The peers' side of the stream workloads: one recv for each event, one send for each write. */
#include "reactor.h"

#include <errno.h>
#include <sys/socket.h>
#include <unistd.h>

typedef struct {
  io_t io;
  size_t received;
  uint64_t began_ns;
} end_t;

static thread_local char space[READ_BUFFER_SIZE];
static end_t *clients;
static size_t client_count, size, writes;
static char *message;
static void (*start_client)(end_t *client);

static void run_clients(void) {
  for (size_t i = 0; i < client_count; i++)
    start_client(&clients[i]);
  reactor_run(&reactor);
}

static void make_clients(void (*start)(end_t *client)) {
  start_client = start;
  client_count = parameter("connections", 1);
  clients = allocate(client_count, sizeof *clients);
}

static size_t receive(const io_t *io) {
  ssize_t count = recv(io->fd, space, sizeof space, 0);
  CHECK(count > 0);
  return (size_t)count;
}

/* Messages are small enough for an empty socket buffer. */
static void send_message(const end_t *end) {
  for (size_t i = 0; i < writes; i++)
    CHECK(send(end->io.fd, message + i * size, size, MSG_NOSIGNAL) == (ssize_t)size);
}

static bool completes_message(end_t *end) {
  return message_received(&end->received, size * writes, space, receive(&end->io));
}

static void ask(end_t *client) {
  if (request_begin(&client->began_ns))
    send_message(client);
  else
    stop_when_drained();
}

static void on_question(void *server) {
  if (completes_message(server))
    send_message(server);
}

static void on_answer(void *client) {
  if (completes_message(client)) {
    request_end(((end_t *)client)->began_ns);
    ask(client);
  }
}

WORKLOAD(echo) {
  static reactor_t other;
  reactor_t *serving = parameter("thread", 0) ? &other : &reactor;
  if (serving == &other)
    reactor_init(&other);
  size_t idle_count = parameter("idle", 0);
  int *idle_fds = idle_connections(idle_count);
  for (size_t i = 0; i < idle_count; i++)
    io_start(serving, allocate(1, sizeof(end_t)), idle_fds[i], IO_READ, on_question);
  make_clients(ask);
  for (size_t i = 0; i < client_count; i++) {
    int fds[2];
    connected_pair(fds);
    io_start(&reactor, &clients[i].io, fds[0], IO_READ, on_answer);
    io_start(serving, allocate(1, sizeof(end_t)), fds[1], IO_READ, on_question);
  }
  writes = parameter("writes", 1);
  size = parameter("size", 64);
  message = make_pattern(size * writes);
  if (serving == &other)
    run_on_thread(&other);
  measure(run_clients, 1);
}

static io_t source, sink;

/* Like a writer that waits for each write's callback, this offers one chunk an iteration. */
static void on_room(void *io) {
  (void)io;
  static size_t unsent;
  if (unsent == 0 && !op_begin()) {
    stop_when_drained();
    return;
  }
  unsent = unsent ? unsent : size;
  ssize_t count = send(source.fd, message + size - unsent, unsent, MSG_NOSIGNAL);
  CHECK(count > 0 || (count < 0 && errno == EAGAIN));
  unsent -= count > 0 ? (size_t)count : 0;
}

static void on_chunks(void *io) {
  (void)io;
  ssize_t count;
  do {
    count = recv(sink.fd, space, sizeof space, 0);
    CHECK(count > 0 || errno == EAGAIN);
    chunks_received(size, space, count > 0 ? (size_t)count : 0);
  } while (count == sizeof space && size > sizeof space);
}

WORKLOAD(bulk) {
  int fds[2];
  connected_pair(fds);
  io_start(&reactor, &source, fds[0], IO_WRITE, on_room);
  io_start(&reactor, &sink, fds[1], IO_READ, on_chunks);
  size = parameter("size", 65536);
  message = make_pattern(size);
  measure(run_clients, 1);
}

static struct sockaddr_in address;

static void on_hung_up(void *watcher);

static void dial(end_t *client) {
  if (!request_begin(&client->began_ns)) {
    stop_when_drained();
    return;
  }
  int fd = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
  CHECK(connect(fd, (struct sockaddr *)&address, sizeof address) == 0 || errno == EINPROGRESS);
  io_start(&reactor, &client->io, fd, IO_READ, on_hung_up);
}

static void on_hung_up(void *watcher) {
  end_t *client = watcher;
  CHECK(recv(client->io.fd, space, sizeof space, 0) == 0);
  io_stop(&reactor, &client->io);
  OK(close(client->io.fd));
  request_end(client->began_ns);
  dial(client);
}

static void on_connection(void *listener) {
  OK(close(accept4(((io_t *)listener)->fd, nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC)));
}

WORKLOAD(accept) {
  static io_t listener;
  io_start(&reactor, &listener, bound_socket(SOCK_STREAM, &address), IO_READ, on_connection);
  OK(listen(listener.fd, SOMAXCONN));
  make_clients(dial);
  measure(run_clients, 1);
}
