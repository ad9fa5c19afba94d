/* A server of static files, in ISO C and the uv_* API. This file has its options, its listener and
 * its way of stopping. */
#include "connection.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { BACKLOG = 16384, ACCEPT_RETRY_MS = 100, GRACE_MS = 5000 };

static const char usage[] =
    "Usage: http-server [OPTION...] FOLDER\n"
    "Serves the files under FOLDER until it is interrupted.\n"
    "  --host ADDRESS      an IPv4 or IPv6 address to listen on (127.0.0.1)\n"
    "  --port NUMBER       0 picks a free one (8080)\n"
    "  --idle-timeout MS   how long to wait for a client to send a request, or to read (60000)\n";

struct options {
  const char *folder;
  const char *host;
  long port;
  long idle_timeout_ms;
};

static struct server server;
static uv_tcp_t listener;
static uv_timer_t timer; /* to try an accept again, and later to end the grace */
static uv_signal_t interrupt;
static uv_signal_t terminate;

static bool parse_number(const char *text, long least, long most, long *number) {
  char *end = NULL;
  errno = 0;
  *number = strtol(text, &end, 10);
  return errno == 0 && end != text && *end == '\0' && *number >= least && *number <= most;
}

static bool parse_option(const char *name, const char *value, struct options *options) {
  if (strcmp(name, "--port") == 0)
    return parse_number(value, 0, 65535, &options->port);
  if (strcmp(name, "--idle-timeout") == 0)
    return parse_number(value, 1, INT32_MAX, &options->idle_timeout_ms);
  if (strcmp(name, "--host") != 0)
    return false;
  options->host = value;
  return true;
}

static bool parse_arguments(int count, char **arguments, struct options *options) {
  for (int i = 1; i < count; i++) {
    const char *name = arguments[i];
    if (name[0] != '-' && !options->folder) {
      options->folder = name;
    } else if (++i == count || !parse_option(name, arguments[i], options)) {
      fprintf(stderr, "http-server: bad argument: %s %s\n", name, i < count ? arguments[i] : "");
      return false;
    }
  }
  return options->folder != NULL;
}

static void accept_client(uv_timer_t *unused) {
  (void)unused;
  if (connection_accept(&server, (uv_stream_t *)&listener) != 0)
    uv_timer_start(&timer, accept_client, ACCEPT_RETRY_MS, 0);
}

static void on_connection(uv_stream_t *stream, int status) {
  (void)stream;
  if (status == 0)
    accept_client(NULL);
}

static void end_grace(uv_timer_t *unused) {
  (void)unused;
  connections_close(&server, true);
}

/* Responses under way have GRACE_MS to finish, or until a second signal. */
static void on_signal(uv_signal_t *handle, int number) {
  (void)handle;
  (void)number;
  if (server.stopping) {
    end_grace(NULL);
    return;
  }
  server.stopping = true;
  uv_close((uv_handle_t *)&listener, NULL);
  connections_close(&server, false);
  uv_timer_start(&timer, end_grace, GRACE_MS, 0);
  uv_unref((uv_handle_t *)&timer);
}

static int stop_on(uv_signal_t *handle, int number) {
  int error = uv_signal_init(&server.loop, handle);
  if (error)
    return error;
  uv_unref((uv_handle_t *)handle);
  return uv_signal_start(handle, on_signal, number);
}

/* Leaves the folder's real path in `found`. */
static int find_root(const char *folder, uv_fs_t *found) {
  int error = uv_fs_realpath(&server.loop, found, folder, NULL);
  if (error)
    return error;
  uv_fs_t req;
  error = uv_fs_opendir(&server.loop, &req, found->ptr, NULL);
  uv_dir_t *dir = req.ptr;
  uv_fs_req_cleanup(&req);
  if (!error) {
    uv_fs_closedir(&server.loop, &req, dir, NULL);
    uv_fs_req_cleanup(&req);
  }
  return error;
}

static int start_listening(const char *host, int port) {
  union {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
  } address;
  int size = sizeof address;
  bool is_v6 = strchr(host, ':') != NULL;
  int error = is_v6 ? uv_ip6_addr(host, port, &address.v6) : uv_ip4_addr(host, port, &address.v4);
  if (!error)
    error = uv_tcp_init(&server.loop, &listener);
  if (!error)
    error = uv_tcp_bind(&listener, &address.any, 0);
  if (!error)
    error = uv_listen((uv_stream_t *)&listener, BACKLOG, on_connection);
  if (!error)
    error = uv_tcp_getsockname(&listener, &address.any, &size);
  if (error)
    return error;

  const unsigned char *bytes = (void *)(is_v6 ? &address.v6.sin6_port : &address.v4.sin_port);
  printf(is_v6 ? "Listening on http://[%s]:%d/\n" : "Listening on http://%s:%d/\n", host,
         bytes[0] << 8 | bytes[1]);
  fflush(stdout);
  return 0;
}

static bool succeeded(int error, const char *action, const char *subject) {
  if (error)
    fprintf(stderr, "http-server: cannot %s %s: %s\n", action, subject, uv_strerror(error));
  return !error;
}

static bool serve(const struct options *options) {
  uv_fs_t root;
  uv_timer_init(&server.loop, &timer);
  bool ready =
      succeeded(find_root(options->folder, &root), "serve", options->folder) &&
      succeeded(stop_on(&interrupt, SIGINT), "catch", "SIGINT") &&
      succeeded(stop_on(&terminate, SIGTERM), "catch", "SIGTERM") &&
      succeeded(start_listening(options->host, (int)options->port), "listen on", options->host);
  if (ready) {
    server.root = root.ptr;
    server.idle_timeout_ms = (uint64_t)options->idle_timeout_ms;
    uv_run(&server.loop, UV_RUN_DEFAULT);
  }
  uv_fs_req_cleanup(&root);
  return ready;
}

static void close_handle(uv_handle_t *handle, void *unused) {
  (void)unused;
  if (!uv_is_closing(handle))
    uv_close(handle, NULL);
}

int main(int argc, char **argv) {
  struct options options = {.host = "127.0.0.1", .port = 8080, .idle_timeout_ms = 60000};
  if (argc == 2 && (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0)) {
    fputs(usage, stdout);
    return 0;
  }
  if (!parse_arguments(argc, argv, &options)) {
    fputs(usage, stderr);
    return 2;
  }
#ifdef SIGPIPE
  /* With libuv, a write to a client that has gone would end the process. */
  signal(SIGPIPE, SIG_IGN);
#endif
  if (!succeeded(uv_loop_init(&server.loop), "make", "a loop"))
    return 1;
  bool served = serve(&options);
  uv_walk(&server.loop, close_handle, NULL);
  uv_run(&server.loop, UV_RUN_DEFAULT);
  return succeeded(uv_loop_close(&server.loop), "close", "the loop") && served ? 0 : 1;
}
