/* Runs a scenario in a forked copy for each fault, and judges how it ends. */
#include "scenario.h"
#include "inject.h"
#include "support/system.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

/* A shortage is tried as one failure, and as a spell of them. */
enum { SPELL = 6, SHORTAGES = MFILE | NOMEM | NOSPC | AGAIN };
/* How often the loop waits depends on timing, and so has no last time. */
enum { MOST_WAITS = 12, MOST_HELD = 8 };

static struct plan *plan;
static unsigned strikes_excused;
static bool failed;
static jmp_buf way_out;
static int held[MOST_HELD];
static struct debt {
  const struct outcome *outcome;
  bool owed;
  struct debt *next;
} *debts;

static bool may_show(void) {
  return plan->strikes && plan->fault & calls[plan->call].shown;
}

bool must_retry(int64_t result, const char *call, int line) {
  if (result >= 0)
    return false;
  if (!may_show() || plan->strikes == strikes_excused)
    fail_msg("line %d: %s gave %s", line, call, uv_err_name((int)result));
  strikes_excused = plan->strikes;
  failed |= plan->fault & MISSING;
  return goes_on();
}

void note_outcome(int64_t status) {
  assert_ok(status >= 0 || may_show() ? 0 : status);
  failed |= status < 0;
}

bool goes_on(void) {
  if (failed)
    longjmp(way_out, 1);
  return true;
}

int owe(void *request, int status) {
  struct debt *debt = NEW(struct debt);
  *debt = (struct debt){OUTCOME((uv_req_t *)request), status == 0, debts};
  debts = debt;
  assert_false(debt->outcome->done);
  return status;
}

void finish(uv_loop_t *loop, void *request) {
  AWAIT(loop, OUTCOME((uv_req_t *)request)->done);
  note_outcome(OUTCOME((uv_req_t *)request)->status);
  goes_on();
}

static int *place_of(int fd) {
  int *place = held;
  while (*place != fd)
    assert_true(++place < held + MOST_HELD);
  return place;
}

int hold(int64_t fd) {
  return *place_of(0) = (int)fd;
}

void give_away(int fd) {
  *place_of(fd) = 0;
}

static void on_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *buffer) {
  /* A shortage is reported, but the stream goes on. */
  if (count == UV_ENOBUFS && may_show())
    return;
  reader_read(stream, count, buffer);
  note_outcome(count == UV_EOF ? 0 : count);
}

void expect_bytes(uv_stream_t *stream, const char *bytes, size_t size) {
  struct reader *reader = start_reading(stream, size + 1);
  assert_ok(uv_read_stop(stream));
  assert_ok(uv_read_start(stream, reader_alloc, on_read));
  AWAIT(stream->loop, reader->end);
  assert_int_equal(reader->size, size);
  assert_memory_equal(reader->bytes, bytes, size);
}

/* Its handle must stay open until it has been reaped. */
static void end_child(uv_handle_t *handle, UNUSED void *unused) {
  if (handle->type != UV_PROCESS || !uv_is_active(handle))
    return;
  assert_ok(uv_process_kill((uv_process_t *)handle, SIGKILL));
  RUN_UNTIL(handle->loop, !uv_is_active(handle));
}

static void play(void (*scenario)(uv_loop_t *loop)) {
  static uv_loop_t loop;
  set_environment("CMOCKA_TEST_ABORT", "1");
  signal(SIGSEGV, SIG_DFL);
  set_watchdog(20);
  int descriptors = count_descriptors();
  struct memory_account *memory = watch_memory();
  memory->refuses = allocation_fails;
  follow_plan(plan);
  if (setjmp(way_out) == 0) {
    TRY(uv_loop_init(&loop));
    scenario(&loop);
  }
  uv_walk(&loop, end_child, NULL);
  finish_loop(&loop);
  uv_library_shutdown();
  follow_plan(NULL);

  for (const struct debt *debt = debts; debt; debt = debt->next)
    assert_int_equal(debt->outcome->done, debt->owed);
  for (int i = 0; i < MOST_HELD; i++)
    assert_ok(held[i] ? close(held[i]) : 0);
  assert_int_equal(memory->held, 0);
  assert_int_equal(count_descriptors(), descriptors);
  assert_true(waitpid(-1, NULL, WNOHANG) == -1 && errno == ECHILD);
  _exit(EXIT_SUCCESS);
}

static unsigned runs;
static unsigned failures;

/* Returns whether the fault struck, and all was well. */
static bool run(void (*scenario)(uv_loop_t *loop), struct plan wanted) {
  int status;
  memcpy(plan, &wanted, sizeof wanted);
  (void)fflush(NULL);
  set_watchdog(60);
  pid_t child = fork();
  assert_return_code(child, errno);
  if (child == 0)
    play(scenario);
  assert_int_equal(waitpid(child, &status, 0), child);
  remove_scratch_directory();
  enter_scratch_directory();
  runs += plan->strikes > 0;
  failures += status != 0;
  if (status && !plan->nth)
    print_error("\n%s failed with no fault\n", running_test);
  else if (status)
    print_error("\n%s failed with %s at %s number %u, %u in a row%s\n", running_test,
                fault_name(plan->fault), calls[plan->call].name, plan->nth, plan->length,
                plan->old_kernel ? ", on an old kernel" : "");
  return plan->strikes && !status;
}

static void try_fault(void (*scenario)(uv_loop_t *loop), struct plan next) {
  unsigned fault = next.fault;
  if (fault & MISSING) {
    run(scenario, next);
    return;
  }
  const char *name = calls[next.call].name;
  bool waits = strcmp(name, "poll") == 0 || (strstr(name, "epoll") && strstr(name, "wait"));
  for (; !waits || next.nth <= MOST_WAITS; next.nth++) {
    next.length = 1;
    if (!run(scenario, next))
      break;
    next.length = SPELL;
    if (fault & SHORTAGES && !run(scenario, next))
      break;
  }
}

/* On an old kernel, only the calls that a new one was not asked to make are tried. */
static void try_calls(void (*scenario)(uv_loop_t *loop), bool old_kernel, bool tried[CALLS_MAX]) {
  bool is_new[CALLS_MAX] = {false};
  run(scenario, (struct plan){.fault = NOMEM, .old_kernel = old_kernel});
  assert_int_equal(failures, 0);
  for (unsigned call = 0; call < call_count; call++) {
    is_new[call] = plan->made[call] && !tried[call];
    tried[call] |= is_new[call];
  }
  for (unsigned call = 0; call < call_count; call++)
    for (unsigned fault = 1; is_new[call] && fault < 1U << FAULT_COUNT; fault <<= 1)
      if (fault & (calls[call].hidden | calls[call].shown))
        try_fault(scenario, (struct plan){call, fault, 1, UINT_MAX, .old_kernel = old_kernel});
}

void run_under_every_fault(void (*scenario)(uv_loop_t *loop)) {
  bool tried[CALLS_MAX] = {false};
  if (!plan)
    plan = mmap(NULL, sizeof *plan, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  assert_true(plan != MAP_FAILED);
  runs = failures = 0;
  try_calls(scenario, false, tried);
  if (!failures)
    try_calls(scenario, true, tried);
  print_message("%u runs with a fault\n", runs);
  assert_int_equal(failures, 0);
  /* Closing a loop does this, so otherwise the library's calls have missed the wrappers. */
  unsigned call = 0;
  while (strcmp(calls[call].name, "close") != 0)
    call++;
  assert_true(tried[call]);
}
