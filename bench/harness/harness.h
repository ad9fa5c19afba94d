/* What every workload is written with. One process runs one workload and prints its figures. */
#ifndef BENCH_HARNESS_H
#define BENCH_HARNESS_H

#include <netdb.h>
#include <netinet/in.h>
#include <stddef.h>
#include <stdint.h>

/* Defines a workload, which sets itself up and then calls measure(). */
#define WORKLOAD(name)                                       \
  [[gnu::visibility("default")]] void workload_##name(void); \
  void workload_##name(void)

/* A wrong answer ends the run, so that it never yields a figure. */
#define FAIL(what) fail(__FILE__, __LINE__, what)
#define CHECK(condition) ((condition) ? (void)0 : FAIL("not true: " #condition))
#define OK(call) CHECK((call) >= 0)
[[noreturn]] void fail(const char *file, int line, const char *what);

/* The value of NAME=VALUE on the command line. A name that nothing asks for is an error. */
size_t parameter(const char *name, size_t fallback);

/* Calls pass() to warm up, then again on the clock. A pass starts operations for as long as
 * op_begin() allows and returns once all have ended. Figures are per unit. With ops=N there is one
 * pass, of exactly N operations. */
void measure(void (*pass)(void), size_t units_per_op);

typedef struct {
  uint64_t begun, ended, next_review, next_sample;
} progress_t;
extern progress_t progress;

bool review_budget(void);
uint64_t sample_begin(void);
void sample_end(uint64_t began_ns);

/* Whether to start another operation. Only one thread may call these. */
static inline bool op_begin(void) {
  if (progress.begun >= progress.next_review && !review_budget())
    return false;
  progress.begun++;
  return true;
}

static inline void op_end(void) {
  progress.ended++;
}

static inline bool ops_pending(void) {
  return progress.begun != progress.ended;
}

/* The same for an operation whose latency counts. */
static inline bool request_begin(uint64_t *began_ns) {
  if (!op_begin())
    return false;
  *began_ns = progress.begun >= progress.next_sample ? sample_begin() : 0;
  return true;
}

static inline void request_end(uint64_t began_ns) {
  if (began_ns)
    sample_end(began_ns);
  op_end();
}

uint64_t now_ns(void);

/* The same sequence in every run, cheap enough to draw on the clock. */
static inline uint32_t random_below(uint64_t *state, size_t limit) {
  *state = *state * 6364136223846793005U + 1442695040888963407U;
  return (uint32_t)(((*state >> 32) * limit) >> 32);
}

/* A timeout such as a server gives a connection: long enough not to fire during a run. */
static inline uint32_t idle_timeout_ms(uint64_t *state) {
  return 30000 + random_below(state, 30000);
}

/* Fixtures. Files are made in the current directory, which is the run's own. */

constexpr int READ_BUFFER_SIZE = 65536;

/* Zeroed, resident memory that lasts as long as the process. */
void *allocate(size_t count, size_t size);

/* Bytes that depend on their offset, and a test that `data` is the part at `offset`. Large pieces
 * are judged by their two ends, so that checking does not outweigh the work. */
char *make_pattern(size_t size);
bool is_pattern(const char *data, size_t size, size_t offset);

void make_file(const char *path, size_t size);
size_t file_size(const char *path);
void make_directory(const char *path, size_t files);

/* Non-blocking sockets on loopback. A pair is TCP with TCP_NODELAY, or Unix if unix=1. */
int bound_socket(int type, struct sockaddr_in *address);
int datagram_socket(struct sockaddr_in *address);
void connected_pair(int fds[2]);

/* A socket that stays both readable and writable. */
int ready_socket(void);

/* Accepted connections whose silent other ends another process holds. */
int *idle_connections(size_t count);

/* A look-up that the hosts file answers, or a numeric one if numeric=1. */
extern const struct addrinfo lookup_hints;
const char *lookup_host(void);
bool is_loopback(const struct addrinfo *found);

/* Where a stream of equal messages stands. Checks `data`; true when it completes a message. */
bool message_received(size_t *received, size_t message_size, const char *data, size_t size);

/* The same for an endless run of chunks. Ends one operation for each chunk completed. */
void chunks_received(size_t chunk_size, const char *data, size_t size);

#endif
