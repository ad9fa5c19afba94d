/* The environment's settings, and the ways in which a process ends or multiplies. */
#include "observe/output.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static void exit_now(UNUSED uv_timer_t *timer) {
  exit(7);
}

CHILD(exits_in_a_callback) {
  start_timer(loop, exit_now, 0);
  uv_run(loop, UV_RUN_DEFAULT);
}

/* Its standard error goes to REPORTS. */
static int run_with_reports(const struct test *piece) {
  int kept = dup(STDERR_FILENO);
  int file = open(REPORTS, O_WRONLY | O_CREAT | O_TRUNC, 0600);
  dup2(file, STDERR_FILENO);
  int status = run_child(piece);
  dup2(kept, STDERR_FILENO);
  close(kept);
  close(file);
  return status;
}

TEST_IN_CHILD(exit_completes_what_the_environment_asked_for) {
  set_environment("GYRE_TRACE", TRACE);
  set_environment("GYRE_SUMMARY", "Yes");
  for (int run = 0; run < 2; run++) {
    assert_int_equal(run_with_reports(&test_exits_in_a_callback), 7);
    assert_whole(text_of(TRACE));
    assert_int_equal(count_in(text_of(TRACE), "\"name\":\"timer: "), 1);
    assert_has(text_of(REPORTS), " 1  timer: ");
  }
}

TEST_IN_CHILD(bad_settings_are_named_and_the_program_runs) {
  set_environment("GYRE_TRACE", "no/such");
  set_environment("GYRE_STALL", "5ms");
  set_environment("GYRE_WHY_ALIVE", "99999999999999999999999");
  set_environment("GYRE_SUMMARY", "perhaps");
  assert_int_equal(run_with_reports(&test_exits_in_a_callback), 7);
  const char *text = text_of(REPORTS);
  assert_has(text, "can't write a trace to 'no/such': no such file");
  assert_has(text, "GYRE_STALL must be a number of milliseconds");
  assert_has(text, "GYRE_WHY_ALIVE must be a number of seconds");
  assert_has(text, "GYRE_SUMMARY must be 1 or 0, not 'perhaps'");
}

static void die_once_traced(UNUSED uv_timer_t *timer) {
  await_text(TRACE, "\"name\":\"timer: ");
  signal(SIGINT, SIG_DFL);
  raise(SIGINT);
}

CHILD(is_interrupted) {
  start_timer(loop, die_once_traced, 0);
  uv_run(loop, UV_RUN_DEFAULT);
}

TEST_IN_CHILD(a_killed_process_leaves_a_whole_trace) {
  set_environment("GYRE_TRACE", TRACE);
  assert_int_equal(RUN_CHILD(is_interrupted), 128 + SIGINT);
  assert_whole(text_of(TRACE));
}

/* They all count time from one start. */
static int count_traces(void) {
  uv_fs_t req;
  uv_dirent_t entry;
  int count = 0;
  char start[64];
  assert_has(text_of(TRACE), "\"start_ns\"");
  assert_int_equal(sscanf(strstr(text_of(TRACE), "\"start_ns\""), "%63[^,]", start), 1);
  assert_true(uv_fs_scandir(NULL, &req, ".", 0, NULL) >= 0);
  while (uv_fs_scandir_next(&req, &entry) == 0) {
    if (!strstr(entry.name, ".json"))
      continue;
    assert_whole(text_of(entry.name));
    assert_int_equal(count_in(text_of(entry.name), "\"name\":\"timer: "), 1);
    assert_has(text_of(entry.name), start);
    count++;
  }
  uv_fs_req_cleanup(&req);
  return count;
}

static void run_forked(uv_loop_t *loop, bool runs_loop) {
  int status;
  fflush(NULL);
  pid_t child = fork();
  if (child == 0 && runs_loop && chdir("/") == 0 && uv_loop_fork(loop) == 0) {
    start_timer(loop, do_nothing, 0);
    uv_run(loop, UV_RUN_DEFAULT);
  }
  if (child == 0)
    _exit(gyre_observe_stop());
  assert_int_equal(waitpid(child, &status, 0), child);
  assert_int_equal(status, 0);
}

TEST_IN_CHILD(children_get_files_of_their_own) {
  observe(loop, (gyre_observe_options_t){.trace_path = TRACE});
  start_timer(loop, do_nothing, 0);
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
  set_environment("GYRE_TRACE", TRACE);
  assert_int_equal(RUN_CHILD(exits_in_a_callback), 7);
  run_forked(loop, false);
  if (!getenv("MESON_EXE_WRAPPER")) /* qemu can't start a thread after a fork with threads. */
    run_forked(loop, true);
  stop_observing();
  assert_int_equal(count_traces(), getenv("MESON_EXE_WRAPPER") ? 2 : 3);
}

TEST_IN_CHILD(a_full_disk_ends_the_trace_and_not_the_program) {
  struct rlimit before;
  assert_ok(getrlimit(RLIMIT_FSIZE, &before));
  assert_ok(setrlimit(RLIMIT_FSIZE, &(struct rlimit){10000, before.rlim_max}));
  FILE *reports = fopen(REPORTS, "w");
  assert_ok(gyre_observe_start(&(gyre_observe_options_t){.trace_path = TRACE, .reports = reports}));
  assert_ok(gyre_loop_observe(loop));
  start_timer(loop, do_nothing, 0);
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
  int error = gyre_observe_stop();
  assert_ok(setrlimit(RLIMIT_FSIZE, &before));
  fclose(reports);
  assert_status(error, UV_EFBIG);
  assert_whole(text_of(TRACE));
  assert_has(text_of(REPORTS), "ends here: file too large");
}
