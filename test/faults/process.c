/* Scenarios of children, signals, timers, jobs and facts about the system. */
#include "scenario.h"

#include <signal.h>
#include <stdio.h>

static void on_exit_status(uv_process_t *process, int64_t status, int signum) {
  assert_true(signum ? signum == SIGKILL : status == 7);
  log_text(process->loop, "x");
}

static int spawn(uv_loop_t *loop, unsigned flags, uv_pipe_t *output, uv_tty_t **terminal) {
  char *args[] = {"sh", "-c", "printf said; exit 7", NULL};
  uv_stdio_container_t stdio[] = {{UV_IGNORE, {NULL}},
                                  {UV_CREATE_PIPE | UV_WRITABLE_PIPE, {STREAM(output)}}};
  uv_process_options_t options = {.exit_cb = on_exit_status,
                                  .file = "/bin/sh",
                                  .args = args,
                                  .cwd = ".",
                                  .flags = flags,
                                  .stdio_count = output ? 2 : 0,
                                  .stdio = stdio};
  if (!terminal)
    return uv_spawn(loop, NEW(uv_process_t), &options);
  *terminal = NEW(uv_tty_t);
  return gyre_spawn_pty(loop, NEW(uv_process_t), &options, *terminal, 80, 24);
}

/* Enough of them that one is followed by SIGCHLD. */
SCENARIO(children) {
  uv_pipe_t *outputs[3];
  for (unsigned i = 0; i < COUNT_OF(outputs); i++) {
    outputs[i] = new_pipe(loop, false);
    TRY(spawn(loop, i == 1 ? GYRE_PROCESS_FORK : 0, outputs[i], NULL));
  }
  for (unsigned i = 0; i < COUNT_OF(outputs); i++)
    expect_bytes(STREAM(outputs[i]), "said", 4);
  AWAIT(loop, log_length(loop) == COUNT_OF(outputs));
}

SCENARIO(terminal) {
  uv_tty_t *terminal;
  TRY(spawn(loop, 0, NULL, &terminal));
  TRY(uv_tty_set_mode(terminal, UV_TTY_MODE_RAW));
  expect_bytes(STREAM(terminal), "said", 4);
  AWAIT(loop, log_length(loop) == 1);
}

static void on_signal(uv_signal_t *handle, UNUSED int signum) {
  log_text(handle->loop, "s");
}

static void on_task(gyre_task_t *task) {
  log_text(task->loop, "t");
}

SCENARIO(timers_and_signals) {
  uv_timer_t *timers = NEW_ARRAY(uv_timer_t, 2);
  uv_signal_t *catcher = NEW(uv_signal_t);
  gyre_task_t *task = NEW(gyre_task_t);
  TRY(uv_loop_configure(loop, UV_METRICS_IDLE_TIME));
  for (int i = 0; i < 2; i++) {
    timers[i].data = "t";
    TRY(uv_timer_init(loop, &timers[i]));
  }
  TRY(uv_timer_start(&timers[0], log_timer, 1, 0));
  TRY(gyre_timer_start_ns(&timers[1], log_timer, 300000, 0));
  TRY(gyre_task_init(loop, task));
  TRY(gyre_set_timeout(task, on_task, 1));
  AWAIT(loop, log_length(loop) == 3);
  TRY(uv_signal_init(loop, catcher));
  TRY(uv_signal_start(catcher, on_signal, SIGUSR1));
  TRY(uv_kill(uv_os_getpid(), SIGUSR1));
  AWAIT(loop, log_length(loop) == 4);
  assert_log(loop, "ttts");
}

static void on_name(uv_getnameinfo_t *request, int status, UNUSED const char *host,
                    UNUSED const char *service) {
  record_outcome(request, status);
}

static void short_job(UNUSED uv_work_t *request) {
  uv_sleep(1);
}

SCENARIO(jobs) {
  static char bytes[4096];
  struct sockaddr_in address = loopback_address(80);
  gyre_pool_t *pool;
  void *requests[9];
  TRY(gyre_pool_new(&pool, 2));
  for (int i = 0; i < 9; i++)
    requests[i] = SUBMIT(UV_WORK, req,
                         i < 3 ? gyre_pool_queue_work(pool, loop, req, short_job, record_work)
                               : uv_queue_work(loop, req, short_job, record_work));
  for (int i = 0; i < 9; i++)
    finish(loop, requests[i]);
  assert_ok(gyre_pool_delete(pool));
  /* Neither asks a name server. */
  finish(loop, SUBMIT(UV_GETADDRINFO, req,
                      uv_getaddrinfo(loop, req, record_lookup, NULL, "80", &(struct addrinfo){0})));
  finish(loop, SUBMIT(UV_GETNAMEINFO, req,
                      uv_getnameinfo(loop, req, on_name, (void *)&address, NI_NUMERICHOST)));
  finish(loop, SUBMIT(UV_RANDOM, req, uv_random(loop, req, bytes, 16, 0, record_random)));
  finish(loop, SUBMIT(UV_RANDOM, req, uv_random(loop, req, bytes, sizeof bytes, 0, record_random)));
  assert_memory_not_equal(bytes + sizeof bytes - 16, (char[16]){0}, 16);
}

SCENARIO(facts) {
  uv_env_item_t *variables;
  uv_cpu_info_t *cpus;
  uv_interface_address_t *interfaces;
  uv_passwd_t user;
  uv_group_t group;
  int count;
  char path[4096];
  size_t size;
  TRY(uv_os_environ(&variables, &count));
  uv_os_free_environ(variables, count);
  TRY(uv_cpu_info(&cpus, &count));
  uv_free_cpu_info(cpus, count);
  TRY(uv_interface_addresses(&interfaces, &count));
  uv_free_interface_addresses(interfaces, count);
  TRY(uv_os_get_passwd2(&user, 0));
  uv_os_free_passwd(&user);
  TRY(uv_os_get_group(&group, 0));
  uv_os_free_group(&group);
  TRY(uv_exepath(path, &(size_t){sizeof path}));
  TRY(uv_resident_set_memory(&size));
  assert_true(size > 0 && uv_available_parallelism() > 0 && uv_get_total_memory() > 0);
  assert_true(uv_get_available_memory() <= uv_get_total_memory());
}

/* Observing may give up, but must not take the program with it. */
SCENARIO(observing) {
  gyre_observe_options_t options = {
      .trace_path = "trace", .stall_ms = 10000, .summary = 1, .reports = fopen("reports", "w")};
  assert_non_null(options.reports);
  TRY(gyre_observe_start(&options));
  TRY(gyre_loop_observe(loop));
  uv_timer_t *timer = NEW(uv_timer_t);
  timer->data = "t";
  TRY(uv_timer_init(loop, timer));
  TRY(uv_timer_start(timer, log_timer, 0, 0));
  void *job = SUBMIT(UV_WORK, req, uv_queue_work(loop, req, short_job, record_work));
  TRY(gyre_loop_print_alive(loop, options.reports));
  finish(loop, job);
  AWAIT(loop, log_length(loop));
  note_outcome(gyre_observe_stop());
  assert_ok(fclose(options.reports));
}
