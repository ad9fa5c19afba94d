/* The actors and requests that are alive, and the course of a round. */
#include "model.h"
#include "support/system.h"

#include <inttypes.h>
#include <stdio.h>

enum { MOST_ACTORS = 40, MOST_REQUESTS = 1024, QUICK_ROUNDS = 24, STEPS = 1500 };

uv_loop_t model_loop;
bool clock_is_virtual;
char pattern[PATTERN_SIZE];

static struct kind *kinds;
static unsigned total_weight;

static struct {
  uint64_t seed;
  uint64_t random;
  unsigned steps_left;
  unsigned serial;
  bool in_step;
  const struct kind *favourite;          /* so that some rounds crowd one kind */
  struct actor *actors[MOST_ACTORS + 8]; /* one step may make several */
  unsigned actor_count;
  struct request {
    void *memory;
    struct actor *actor;
  } requests[MOST_REQUESTS + 64];
  unsigned request_count;
} now;

void register_kind(struct kind *kind) {
  kind->next = kinds;
  kinds = kind;
  total_weight += kind->weight;
}

void refute(const char *claim, int64_t status, const char *file, int line) {
  (void)fprintf(stderr, "[  FAILED  ] %s:%d: %s (%s) on %s, with GYRE_TEST_SEED=%" PRIu64 "\n",
                file, line, claim, status ? uv_err_name((int)status) : "false",
                gyre_backend_name(&model_loop), now.seed);
  _Exit(EXIT_FAILURE);
}

void expect_zero(int64_t status, const char *call, const char *file, int line) {
  if (status)
    refute(call, status, file, line);
}

unsigned pick(unsigned bound) {
  return (unsigned)random_below(&now.random, bound);
}

void *zeroed(size_t size) {
  void *memory = calloc(1, size);
  expect(memory);
  return memory;
}

/* Without a sanitizer, this is what makes a later use by the library go wrong. */
static void spoil_and_free(void *memory, size_t size) {
  static void *(*volatile const fill)(void *, int, size_t) = memset;
  fill(memory, 0xA5, size);
  free(memory);
}

unsigned split(const char *bytes, size_t size, uv_buf_t bufs[MOST_BUFS]) {
  unsigned count = one_in(2) ? 1 : 1 + pick(MOST_BUFS);
  for (unsigned i = 0; i < count; i++) {
    unsigned length = i + 1 < count ? pick((unsigned)size + 1) : (unsigned)size;
    bufs[i] = uv_buf_init((char *)bytes, length);
    bytes += length;
    size -= length;
  }
  return count;
}

void *new_actor(const struct kind *kind, uv_handle_type type) {
  struct actor *actor = zeroed(kind->size);
  actor->kind = kind;
  actor->serial = now.serial++;
  if (type != UV_UNKNOWN_HANDLE) {
    /* An init call may count on nothing that is there. */
    actor->handle = memset(zeroed(uv_handle_size(type)), 0xA5, uv_handle_size(type));
  }
  now.actors[now.actor_count++] = actor;
  return actor;
}

static void retire(struct actor *actor) {
  unsigned i = 0;
  expect(actor->requests == 0);
  while (now.actors[i] != actor)
    i++;
  now.actors[i] = now.actors[--now.actor_count];
  if (actor->kind->closed)
    actor->kind->closed(actor);
  if (actor->handle)
    spoil_and_free(actor->handle, uv_handle_size(actor->handle->type));
  free(actor);
}

static struct actor *owner_of(const void *handle) {
  expect(!now.in_step);
  for (unsigned i = 0; i < now.actor_count; i++)
    if (now.actors[i]->handle == handle)
      return now.actors[i];
  refute("a callback came after its handle's close callback", 0, __FILE__, __LINE__);
}

void on_actor_closed(uv_handle_t *handle) {
  struct actor *actor = owner_of(handle);
  expect(actor->closing);
  retire(actor);
  react();
}

void begin_closing(struct actor *actor) {
  actor->closing = true;
  if (actor->kind->closing)
    actor->kind->closing(actor);
}

void close_actor(struct actor *actor) {
  if (actor->handle)
    uv_close(actor->handle, on_actor_closed);
  begin_closing(actor);
}

/* An actor with no handle has no close callback to end in. */
static void retire_those_done(void) {
  for (unsigned i = now.actor_count; i-- > 0;)
    if (!now.actors[i]->handle && now.actors[i]->closing && !now.actors[i]->requests)
      retire(now.actors[i]);
}

void *next_actor(const struct kind *kind, const void *previous) {
  for (unsigned i = 0; i < now.actor_count; i++) {
    if (!previous && now.actors[i]->kind == kind)
      return now.actors[i];
    if (now.actors[i] == previous)
      previous = NULL;
  }
  return NULL;
}

void *called(const void *handle) {
  struct actor *actor = owner_of(handle);
  expect(!actor->closing);
  return actor;
}

void *begin_request(struct actor *actor, size_t size) {
  now.requests[now.request_count] = (struct request){zeroed(size), actor};
  actor->requests++;
  return now.requests[now.request_count++].memory;
}

static struct request *find_request(const void *memory) {
  for (unsigned i = 0; i < now.request_count; i++)
    if (now.requests[i].memory == memory)
      return &now.requests[i];
  refute("a request had a second callback", 0, __FILE__, __LINE__);
}

void *answered(const void *request) {
  expect(!now.in_step);
  return find_request(request)->actor;
}

void disown_request(void *request) {
  struct request *entry = find_request(request);
  entry->actor->requests--;
  *entry = now.requests[--now.request_count];
}

void end_request(void *request) {
  disown_request(request);
  free(request);
  react();
}

static const struct kind *pick_kind(void) {
  const struct kind *kind = kinds;
  for (unsigned place = pick(total_weight); place >= kind->weight; kind = kind->next)
    place -= kind->weight;
  return kind;
}

static void step_with(struct actor *actor) {
  if (actor->closing || actor->away)
    return;
  if (one_in(40)) {
    close_actor(actor);
  } else if (actor->handle && one_in(20)) {
    int referenced = one_in(2);
    (referenced ? uv_ref : uv_unref)(actor->handle);
    expect(uv_has_ref(actor->handle) == referenced);
  } else if (now.request_count < MOST_REQUESTS) {
    actor->kind->step(actor);
  }
}

static void take_step(void) {
  now.steps_left--;
  now.in_step = true;
  if (one_in(200))
    uv_stop(&model_loop);
  else if (now.actor_count < MOST_ACTORS && pick(now.actor_count * 2 + 1) < 2)
    (one_in(2) ? now.favourite : pick_kind())->create();
  else
    step_with(now.actors[pick(now.actor_count)]);
  now.in_step = false;
}

void react(void) {
  while (now.steps_left && pick(5) < 2)
    take_step();
}

static void on_heartbeat(uv_timer_t *timer) {
  if (!now.steps_left || one_in(2))
    uv_stop(timer->loop);
}

static void take_all_steps(void) {
  static const uv_run_mode modes[] = {UV_RUN_NOWAIT, UV_RUN_NOWAIT, UV_RUN_ONCE, UV_RUN_DEFAULT};
  static uv_timer_t heartbeat;
  expect_ok(uv_timer_init(&model_loop, &heartbeat));
  expect_ok(gyre_timer_start_ns(&heartbeat, on_heartbeat, 200000, 200000));
  while (now.steps_left) {
    for (unsigned count = 1 + pick(24); count && now.steps_left; count--)
      take_step();
    /* Virtual time stands still beside an idle handle, so the heartbeat would never come. */
    uv_run(&model_loop, modes[pick(COUNT_OF(modes) - clock_is_virtual)]);
    retire_those_done();
  }
  uv_close(HANDLE(&heartbeat), NULL);
}

static bool settles(struct actor *actor) {
  const struct kind *kind = actor->kind;
  return !actor->away && (actor->closing || !kind->settle || kind->settle(actor)) &&
         !actor->requests;
}

static const struct actor *first_unsettled(void) {
  const struct actor *unsettled = NULL;
  now.in_step = true;
  /* Settling one actor may make another, which goes last. */
  for (unsigned i = 0; i < now.actor_count; i++) {
    struct actor *actor = now.actors[i];
    if (!settles(actor))
      unsettled = unsettled ? unsettled : actor;
  }
  now.in_step = false;
  return unsettled;
}

/* Nothing ticks meanwhile, so an event that the library has lost leaves the loop asleep. */
static void settle_all(void) {
  static uv_async_t keeper;
  static char waiting_for[96];
  const char *name = running_test;
  expect_ok(uv_async_init(&model_loop, &keeper, NULL));
  for (const struct actor *actor; (actor = first_unsettled());) {
    (void)snprintf(waiting_for, sizeof waiting_for, "a %s, with GYRE_TEST_SEED=%" PRIu64 ",",
                   actor->kind->name, now.seed);
    running_test = waiting_for;
    uv_run(&model_loop, UV_RUN_ONCE);
  }
  running_test = name;
  uv_close(HANDLE(&keeper), NULL);
}

static void close_all(void) {
  for (unsigned i = 0; i < now.actor_count; i++)
    if (!now.actors[i]->closing)
      close_actor(now.actors[i]);
  while (uv_run(&model_loop, UV_RUN_DEFAULT) || uv_loop_alive(&model_loop))
    continue;
  retire_those_done();
  expect(now.actor_count == 0 && now.request_count == 0);
  expect_ok(uv_loop_close(&model_loop));
}

static void play_round(uint64_t seed, unsigned steps) {
  if (!pattern[0])
    for (uint64_t i = 0, state = 1; i < PATTERN_SIZE; i++)
      pattern[i] = (char)(random_below(&state, 256) | !i);
  int descriptors = count_descriptors();
  now.seed = now.random = seed;
  now.steps_left = steps;
  now.favourite = pick_kind();
  assert_ok(uv_loop_init(&model_loop));
  clock_is_virtual = one_in(6);
  if (clock_is_virtual)
    gyre_loop_use_virtual_clock(&model_loop);
  take_all_steps();
  /* Half of the rounds close with everything still in flight. */
  bool anyone_away = false;
  for (unsigned i = 0; i < now.actor_count; i++)
    anyone_away |= now.actors[i]->away;
  if (anyone_away || one_in(2))
    settle_all();
  close_all();
  assert_int_equal(count_descriptors(), descriptors);
}

void play_rounds(void) {
  uint64_t first = setting_or("GYRE_TEST_SEED", 1);
  uint64_t duration_s = setting_or("GYRE_TEST_SECONDS", 0);
  uint64_t end_ns = uv_hrtime() + duration_s * 1000 * NS_PER_MS;
  for (uint64_t seed = first; duration_s ? uv_hrtime() < end_ns : seed - first < QUICK_ROUNDS;
       seed++) {
    /* First, since a sanitizer's report ends the process. */
    print_message("seed %" PRIu64 "\n", seed);
    set_watchdog(120);
    play_round(seed, STEPS);
  }
}
