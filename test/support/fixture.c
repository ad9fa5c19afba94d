/* Every test program's main: the list of tests, and what happens around each one. */
#include "support.h"
#include "support/system.h"

#include <stdio.h>

enum { WATCHDOG_S = 30, EXIT_SKIPPED = 77 };

static const char child_option[] = "--child";

struct allocation {
  struct allocation *next;
  void *memory;
};

const char *volatile running_test = "";

static struct test *first_test;
static struct test **last_link = &first_test;
static size_t test_count;
static bool in_child;

static uv_loop_t fixture_loop;
static struct allocation *allocations;
static int descriptors_before;

void register_test(struct test *test) {
  *last_link = test;
  last_link = &test->next;
  test_count++;
}

static void *must_allocate(size_t size) {
  void *memory = calloc(1, size);
  if (!memory)
    abort();
  return memory;
}

void *fixture_alloc(size_t size) {
  struct allocation *allocation = must_allocate(sizeof *allocation);
  *allocation = (struct allocation){allocations, must_allocate(size)};
  allocations = allocation;
  return allocation->memory;
}

static void free_allocations(void) {
  while (allocations) {
    struct allocation *allocation = allocations;
    allocations = allocation->next;
    free(allocation->memory);
    free(allocation);
  }
}

void skip_because(const char *reason) {
  print_message("[   NOTE   ] %s\n", reason);
  if (in_child)
    _Exit(EXIT_SKIPPED);
  skip();
}

int run_child(const struct test *piece) {
  int status = run_program(child_option, piece->name);
  if (status == EXIT_SKIPPED)
    skip();
  return status;
}

static void open_loop(const struct test *test) {
  running_test = test->name;
  set_watchdog(WATCHDOG_S);
  descriptors_before = count_descriptors();
  fixture_loop.data = NULL;
  assert_ok(uv_loop_init(&fixture_loop));
}

static void close_loop(void) {
  finish_loop(&fixture_loop);
  free_allocations();
  assert_int_equal(count_descriptors(), descriptors_before);
}

static int set_up(void **state) {
  enter_scratch_directory();
  open_loop(*state);
  return 0;
}

static int tear_down(UNUSED void **state) {
  close_loop();
  remove_scratch_directory();
  set_watchdog(0);
  return 0;
}

static void run_body(void **state) {
  const struct test *test = *state;
  if (test->kind == TEST_HERE)
    test->body(&fixture_loop);
  else
    assert_int_equal(run_child(test), 0);
}

static int run_as_child(const char *name) {
  const struct test *test = first_test;
  while (test && strcmp(test->name, name) != 0)
    test = test->next;
  if (!test)
    return EXIT_FAILURE;
  in_child = true;
  /* Outside a group, cmocka prints a failed check only with this set. */
  set_environment("CMOCKA_TEST_ABORT", "1");
  open_loop(test);
  test->body(&fixture_loop);
  close_loop();
  return EXIT_SUCCESS;
}

static int run_group(const char *name) {
  struct CMUnitTest *group = must_allocate(test_count * sizeof *group);
  size_t count = 0;
  for (struct test *test = first_test; test; test = test->next)
    if (test->kind != TEST_PIECE)
      group[count++] = (struct CMUnitTest){test->name, run_body, set_up, tear_down, test};
  int failures = _cmocka_run_group_tests(name, group, count, NULL, NULL);
  free(group);
  return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}

/* libuv opens some descriptors once a process, with the first loop. They are not a test's leak. */
static void open_process_wide_descriptors(void) {
  assert_ok(uv_loop_init(&fixture_loop));
  finish_loop(&fixture_loop);
}

int main(int argc, char **argv) {
  locate_program(argv[0]);
  open_process_wide_descriptors();
  if (argc >= 3 && strcmp(argv[1], child_option) == 0)
    return run_as_child(argv[2]);
  if (argc == 2)
    cmocka_set_test_filter(argv[1]);
  return run_group(argv[0]);
}
