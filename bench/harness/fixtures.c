/* Data, files and sockets for workloads, made with no event library and off the clock. */
#include "harness.h"

#include <fcntl.h>
#include <netinet/tcp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

constexpr int PATTERN_PERIOD = 89;
constexpr int CHECKED_END_SIZE = 64;
constexpr int PAGE_STEP = 4096;

static char pattern_start[PATTERN_PERIOD + CHECKED_END_SIZE];

void *allocate(size_t count, size_t size) {
  char *memory = calloc(count * size + 1, 1);
  CHECK(memory);
  for (size_t offset = 0; offset < count * size; offset += PAGE_STEP)
    ((volatile char *)memory)[offset] = 0;
  return memory;
}

static void fill(char *data, size_t size) {
  for (size_t i = 0; i < size; i++)
    data[i] = (char)('!' + i % PATTERN_PERIOD);
}

char *make_pattern(size_t size) {
  char *data = allocate(size, 1);
  fill(data, size);
  fill(pattern_start, sizeof pattern_start);
  return data;
}

bool is_pattern(const char *data, size_t size, size_t offset) {
  size_t span = size < CHECKED_END_SIZE ? size : CHECKED_END_SIZE;
  size_t tail = size - span;
  return memcmp(data, pattern_start + offset % PATTERN_PERIOD, span) == 0 &&
         memcmp(data + tail, pattern_start + (offset + tail) % PATTERN_PERIOD, span) == 0;
}

void make_file(const char *path, size_t size) {
  size_t piece_size = (size_t)PATTERN_PERIOD * PAGE_STEP;
  char *piece = make_pattern(size < piece_size ? size : piece_size);
  int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  OK(fd);
  for (size_t left = size; left > 0;) {
    size_t length = left < piece_size ? left : piece_size;
    CHECK(write(fd, piece, length) == (ssize_t)length);
    left -= length;
  }
  OK(close(fd));
  free(piece);
}

size_t file_size(const char *path) {
  struct stat status;
  OK(stat(path, &status));
  return (size_t)status.st_size;
}

/* The entries are links to one file, which are much quicker to make and remove than files. */
void make_directory(const char *path, size_t files) {
  OK(mkdir(path, 0700));
  make_file("linked", 0);
  for (size_t i = 0; i < files; i++) {
    char name[256];
    (void)snprintf(name, sizeof name, "%s/entry-%zu", path, i);
    OK(link("linked", name));
  }
}

int bound_socket(int type, struct sockaddr_in *address) {
  socklen_t size = sizeof *address;
  *address = (struct sockaddr_in){.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  int fd = socket(AF_INET, type | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
  OK(fd);
  OK(bind(fd, (struct sockaddr *)address, size));
  OK(getsockname(fd, (struct sockaddr *)address, &size));
  return fd;
}

/* The buffer is raised as far as the system allows, so that a round of datagrams fits. */
int datagram_socket(struct sockaddr_in *address) {
  const int size = 1 << 20;
  int fd = bound_socket(SOCK_DGRAM, address);
  OK(setsockopt(fd, SOL_SOCKET, SO_RCVBUF, &size, sizeof size));
  return fd;
}

int ready_socket(void) {
  int fds[2];
  OK(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0, fds));
  CHECK(write(fds[1], "x", 1) == 1);
  return fds[0];
}

/* Closing resets the connection, so that one run leaves no TIME_WAIT sockets to slow the next. */
static int tuned(int fd) {
  const int on = 1;
  const struct linger reset = {.l_onoff = 1};
  OK(fd);
  OK(setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on));
  OK(setsockopt(fd, SOL_SOCKET, SO_LINGER, &reset, sizeof reset));
  OK(fcntl(fd, F_SETFL, O_NONBLOCK));
  return fd;
}

static int blocking_listener(struct sockaddr_in *address) {
  int fd = bound_socket(SOCK_STREAM, address);
  OK(fcntl(fd, F_SETFL, 0));
  OK(listen(fd, SOMAXCONN));
  return fd;
}

static int connect_to(const struct sockaddr_in *address) {
  int fd = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  OK(fd);
  OK(connect(fd, (const struct sockaddr *)address, sizeof *address));
  return tuned(fd);
}

void connected_pair(int fds[2]) {
  static struct sockaddr_in address;
  static int listener = -1;
  if (parameter("unix", 0)) {
    OK(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0, fds));
    return;
  }
  if (listener < 0)
    listener = blocking_listener(&address);
  fds[0] = connect_to(&address);
  fds[1] = tuned(accept(listener, nullptr, nullptr));
}

int *idle_connections(size_t count) {
  if (count == 0)
    return nullptr;
  struct sockaddr_in address;
  int listener = blocking_listener(&address);
  pid_t holder = fork();
  OK(holder);
  if (holder == 0) {
    OK(prctl(PR_SET_PDEATHSIG, SIGKILL));
    for (size_t i = 0; i < count; i++)
      connect_to(&address);
    for (;;)
      pause();
  }
  int *fds = allocate(count, sizeof *fds);
  for (size_t i = 0; i < count; i++)
    fds[i] = tuned(accept(listener, nullptr, nullptr));
  return fds;
}

const struct addrinfo lookup_hints = {.ai_family = AF_INET, .ai_socktype = SOCK_STREAM};

const char *lookup_host(void) {
  return parameter("numeric", 0) ? "127.0.0.1" : "localhost";
}

bool is_loopback(const struct addrinfo *found) {
  return ((struct sockaddr_in *)found->ai_addr)->sin_addr.s_addr == htonl(INADDR_LOOPBACK);
}

bool message_received(size_t *received, size_t message_size, const char *data, size_t size) {
  CHECK(*received + size <= message_size && is_pattern(data, size, *received));
  *received = *received + size == message_size ? 0 : *received + size;
  return size > 0 && *received == 0;
}

void chunks_received(size_t chunk_size, const char *data, size_t size) {
  static size_t received;
  while (size > 0) {
    size_t part = size < chunk_size - received ? size : chunk_size - received;
    if (message_received(&received, chunk_size, data, part))
      op_end();
    data += part;
    size -= part;
  }
}
