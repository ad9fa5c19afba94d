/* The random tester. Actors of many kinds take random steps, from the top level and from inside
 * one another's callbacks. Each keeps a model of what the library owes it, and of what it may not
 * do. The seed fixes the choices; the kernel and the pool still choose the order of events. */
#ifndef TEST_MODEL_H
#define TEST_MODEL_H

#include "support.h"

#include <gyre.h>

/* Each kind's own structure starts with this. */
struct actor {
  const struct kind *kind;
  uv_handle_t *handle; /* freed in its close callback; NULL for a kind that has none */
  unsigned serial;
  unsigned requests;
  bool closing;
  bool away; /* must be left alone for now */
};

struct kind {
  const char *name;
  size_t size;
  unsigned weight; /* how often one is made */
  void (*create)(void);
  void (*step)(struct actor *actor);
  /* Optional, after the last step: lets all that is owed come, and returns whether it has. */
  bool (*settle)(struct actor *actor);
  /* Optional: just after uv_close, and after the actor's last callback. */
  void (*closing)(struct actor *actor);
  void (*closed)(struct actor *actor);
  struct kind *next;
};

void register_kind(struct kind *kind);
#define REGISTER_KIND(kind)                                        \
  __attribute__((constructor)) static void register_##kind(void) { \
    register_kind(&(kind));                                        \
  }

extern uv_loop_t model_loop;
extern bool clock_is_virtual;

/* Ends the process, and names the seed. */
#define expect(condition) ((condition) ? (void)0 : refute(#condition, 0, __FILE__, __LINE__))
#define expect_ok(call) expect_zero((call), #call, __FILE__, __LINE__)
_Noreturn void refute(const char *claim, int64_t status, const char *file, int line);
void expect_zero(int64_t status, const char *call, const char *file, int line);

unsigned pick(unsigned bound);
#define one_in(count) (pick(count) == 0)
void *zeroed(size_t size);

/* Bytes without a short period, for writes to take pieces of. */
enum { PATTERN_SIZE = 1 << 18 };
extern char pattern[PATTERN_SIZE];
/* Cuts a piece into buffers, some perhaps empty, and returns how many. */
enum { MOST_BUFS = 7 };
unsigned split(const char *bytes, size_t size, uv_buf_t bufs[MOST_BUFS]);

/* The caller initializes the handle. With UV_UNKNOWN_HANDLE there is none. */
void *new_actor(const struct kind *kind, uv_handle_type type);
void close_actor(struct actor *actor);
/* For an actor that closes its handle by another call than uv_close, with this callback. */
void begin_closing(struct actor *actor);
void on_actor_closed(uv_handle_t *handle);
/* The next actor of this kind after `previous`, or the first after NULL. */
void *next_actor(const struct kind *kind, const void *previous);

/* A handle's callback starts with this. The handle must be open, and no call in progress. */
void *called(const void *handle);
/* A callback ends with this, which may take steps. */
void react(void);

/* Zeroed memory for a request that the actor is about to submit. */
void *begin_request(struct actor *actor, size_t size);
/* Its callback starts with this, which returns the actor, and ends with end_request. */
void *answered(const void *request);
/* Frees the request, and reacts. */
void end_request(void *request);
/* For a request that will get no callback. Its memory is the caller's. */
void disown_request(void *request);

/* A round is one loop's life. GYRE_TEST_SEED is the first one's seed, and GYRE_TEST_SECONDS says
 * for how long to go on. */
void play_rounds(void);

#endif
