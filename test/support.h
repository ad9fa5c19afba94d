/* What every test file includes: cmocka, the API under test, and the fixture. See README.md. */
#ifndef TEST_SUPPORT_H
#define TEST_SUPPORT_H

#include <uv.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define UNUSED __attribute__((unused))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define NS_PER_MS UINT64_C(1000000)
#define HOUR_MS 3600000

/* Defining tests. Each body gets a fresh `loop`, and a scratch directory as its working one. */

enum test_kind { TEST_HERE, TEST_FRESH_PROCESS, TEST_PIECE };

struct test {
  const char *name;
  void (*body)(uv_loop_t *loop);
  enum test_kind kind;
  struct test *next;
};

void register_test(struct test *test);

#define DEFINE_TEST(name, kind)                                    \
  static void body_##name(uv_loop_t *loop);                        \
  static struct test test_##name = {#name, body_##name, kind, 0};  \
  __attribute__((constructor)) static void register_##name(void) { \
    register_test(&test_##name);                                   \
  }                                                                \
  static void body_##name(UNUSED uv_loop_t *loop)

#define TEST(name) DEFINE_TEST(name, TEST_HERE)
/* Runs in a new process, so it may change the environment, limits and other global state. */
#define TEST_IN_CHILD(name) DEFINE_TEST(name, TEST_FRESH_PROCESS)
/* Not a test, but a piece of one, which RUN_CHILD runs in a new process in the same directory. */
#define CHILD(name) DEFINE_TEST(name, TEST_PIECE)
/* Its exit status, or 128 plus the signal that ended it. A skip in the piece skips the test. */
#define RUN_CHILD(name) run_child(&test_##name)
int run_child(const struct test *piece);

/* Skipping. */

void skip_because(const char *reason);

/* Opens a test of something that gyre does differently from libuv on purpose. */
#define DIFFERS_FROM_LIBUV(reason)            \
  do {                                        \
    if (TESTING_LIBUV)                        \
      skip_because("libuv differs: " reason); \
  } while (0)

#ifdef _WIN32
#define ON_WINDOWS true
bool under_wine(void);
#else
#define ON_WINDOWS false
#define under_wine() false
#endif

#define SKIP_IF(condition, reason) ((condition) ? skip_because(reason) : (void)0)
#define WINDOWS_LACKS(what) SKIP_IF(ON_WINDOWS, "Windows lacks " what)
#define WINE_LACKS(what) SKIP_IF(under_wine(), "Wine lacks " what)

/* Checks. */

#define assert_status(call, expected) check_status((call), (expected), #call, __FILE__, __LINE__)
#define assert_ok(call) assert_status(call, 0)
/* Like assert_int_equal, but prints error codes by name. */
void check_status(int64_t actual, int64_t expected, const char *call, const char *file, int line);

/* Memory. The fixture closes handles after the body has returned, so a handle or request that
 * outlives it can't be on its stack. This memory is zeroed, and freed once the loop is closed. */

void *fixture_alloc(size_t size);
#define NEW(type) ((type *)fixture_alloc(sizeof(type)))
#define NEW_ARRAY(type, count) ((type *)fixture_alloc(sizeof(type) * (size_t)(count)))

/* Running the loop. */

#define HANDLE(handle) ((uv_handle_t *)(handle))
#define STREAM(handle) ((uv_stream_t *)(handle))

/* Fails if the loop runs out of work first. */
#define RUN_UNTIL(loop, condition)                                \
  do {                                                            \
    while (!(condition))                                          \
      run_once_waiting_for(loop, #condition, __FILE__, __LINE__); \
  } while (0)
void run_once_waiting_for(uv_loop_t *loop, const char *condition, const char *file, int line);
/* Returns how many iterations that took. For showing that something does not happen. */
unsigned run_for(uv_loop_t *loop, uint64_t duration_ms);
/* Whether the loop has gyre's backend of this name. */
bool backend_is(const uv_loop_t *loop, const char *name);
void close_all_handles(uv_loop_t *loop);
/* Closes every handle, runs what is left, and asserts that the loop closes. */
void finish_loop(uv_loop_t *loop);

/* Connections. Both ends are new handles on `loop`. */

struct sockaddr_in loopback_address(int port);
/* Listens on a loopback port of the kernel's choice, which it stores in `address`. */
uv_tcp_t *tcp_listener(uv_loop_t *loop, uv_connection_cb on_connection,
                       struct sockaddr_in *address);
void tcp_pair(uv_loop_t *loop, uv_stream_t *ends[2]);
void pipe_pair(uv_loop_t *loop, bool ipc, uv_stream_t *ends[2]);
/* Windows. A name that no pipe has. */
const char *new_pipe_name(void);

/* The process. */

/* A null value removes the variable. */
void set_environment(const char *name, const char *value);
/* The number in this variable, if it is set. */
uint64_t setting_or(const char *name, uint64_t otherwise);
int count_descriptors(void);
/* A test that needs more than the usual 30 seconds under emulation may ask for them. */
void set_watchdog(unsigned timeout_s);

/* Values. Those in memory last as long as the test. */

/* The next number of a repeatable series, below `bound`. */
uint64_t random_below(uint64_t *seed, uint64_t bound);
/* Keeps the CPU for up to 65 microseconds, so that another thread is caught in any state. */
void dawdle(uint64_t *seed);
/* Bytes in which any shift, loss or repeat shows. */
char *new_pattern(size_t size);
const char *formatted(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
