/* Node's task model: many tasks are made and queued, and then all run. */
#include "common.h"

static gyre_task_t *tasks, *next_to_run;
static size_t task_count;
static int (*queue)(gyre_task_t *task, gyre_task_cb cb);

static void on_task(gyre_task_t *task) {
  CHECK(task == next_to_run++);
}

static void queue_and_run(void) {
  for (; op_begin(); op_end()) {
    next_to_run = tasks;
    for (size_t i = 0; i < task_count; i++) {
      OK(gyre_task_init(loop, &tasks[i]));
      OK(queue(&tasks[i], on_task));
    }
    run_loop();
    CHECK(next_to_run == tasks + task_count);
  }
}

static void measure_tasks(int (*how)(gyre_task_t *task, gyre_task_cb cb)) {
  queue = how;
  task_count = parameter("tasks", 1000000);
  tasks = allocate(task_count, sizeof *tasks);
  measure(queue_and_run, task_count);
}

/* A call is bound when it is first made, but an address when the module is loaded, on libuv too. */

static int next_tick(gyre_task_t *task, gyre_task_cb cb) {
  return gyre_next_tick(task, cb);
}

static int set_immediate(gyre_task_t *task, gyre_task_cb cb) {
  return gyre_set_immediate(task, cb);
}

static int set_timeout(gyre_task_t *task, gyre_task_cb cb) {
  return gyre_set_timeout(task, cb, 1);
}

WORKLOAD(ticks) {
  measure_tasks(next_tick);
}

WORKLOAD(immediates) {
  measure_tasks(set_immediate);
}

WORKLOAD(timeouts) {
  measure_tasks(set_timeout);
}
