/* A scenario is a short program that is run again for every fault that it can meet. */
#ifndef TEST_FAULTS_SCENARIO_H
#define TEST_FAULTS_SCENARIO_H

#include "support/record.h"

#include <gyre.h>

#define SCENARIO(name)                      \
  static void play_##name(uv_loop_t *loop); \
  TEST(name) {                              \
    run_under_every_fault(play_##name);     \
  }                                         \
  static void play_##name(UNUSED uv_loop_t *loop)
void run_under_every_fault(void (*scenario)(uv_loop_t *loop));

/* A call may fail only when a fault that may show has struck it, and must then have changed
 * nothing, so it is simply made again. Gives its result. */
#define TRY(call)                                       \
  ({                                                    \
    int64_t tried;                                      \
    while (must_retry(tried = (call), #call, __LINE__)) \
      continue;                                         \
    tried;                                              \
  })
bool must_retry(int64_t result, const char *call, int line);

/* For an outcome that can't be tried again. After an error the scenario ends at its next AWAIT. */
void note_outcome(int64_t status);
#define AWAIT(loop, condition)      \
  while (goes_on() && !(condition)) \
  run_once_waiting_for(loop, #condition, __FILE__, __LINE__)
/* It leaves the scenario, rather than return false. */
bool goes_on(void);

/* A request for the record_* callbacks, which is `name` in the call. One that was accepted must
 * get its callback by the end, and one that was refused none. */
#define SUBMIT(type, name, call)                         \
  ({                                                     \
    void *name; /* NOLINT(bugprone-macro-parentheses) */ \
    TRY(((name) = new_request(type), owe(name, call)));  \
    name;                                                \
  })
int owe(void *request, int status);
/* Waits for it, and notes its outcome. */
void finish(uv_loop_t *loop, void *request);

/* Has the descriptor closed at the end, unless it is given away first. */
int hold(int64_t fd);
void give_away(int fd);

/* Reads the stream to its end, which must come after just these bytes. */
void expect_bytes(uv_stream_t *stream, const char *bytes, size_t size);

#endif
