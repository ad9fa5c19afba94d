/* Hearing of every child's end, whatever else the program does. */
#include "support/child.h"
#include "support/shortage.h"

#include <errno.h>
#include <sys/wait.h>
#include <unistd.h>

/* More than a loop follows by descriptors, so both ways are used. */
enum { CROWD = 12 };

struct crowd {
  struct child *children[CROWD];
  uv_file gate[2];
};

/* Each waits at the gate, and then exits with its index. */
static struct crowd *gather(uv_loop_t *loop) {
  struct crowd *crowd = NEW(struct crowd);
  assert_ok(uv_pipe(crowd->gate, 0, 0));
  for (int i = 0; i < CROWD; i++) {
    struct child *child = crowd->children[i] = shell("read line; exit $0");
    child->args[3] = (char *)formatted("%d", i);
    inherit_at(child, 0, crowd->gate[0]);
    assert_ok(start(loop, child));
  }
  return crowd;
}

static void release(uv_loop_t *loop, const struct crowd *crowd) {
  assert_ok(close(crowd->gate[0]) || close(crowd->gate[1]));
  for (int i = 0; i < CROWD; i++)
    assert_int_equal(await_exit(loop, crowd->children[i]), i);
}

TEST(each_of_many_children_gets_its_own_status) {
  release(loop, gather(loop));
}

TEST(children_of_two_loops_are_kept_apart) {
  uv_loop_t *other = NEW(uv_loop_t);
  assert_ok(uv_loop_init(other));
  struct crowd *first = gather(loop);
  struct crowd *second = gather(other);
  release(other, second);
  finish_loop(other);
  release(loop, first);
}

TEST(other_children_are_left_for_their_owner) {
  int status = 0;
  struct child *closed = shell("exit 9");
  assert_ok(start(loop, closed));
  uv_close(HANDLE(&closed->process), NULL);
  await_zombie(closed);
  release(loop, gather(loop));
  assert_int_equal(waitpid(closed->process.pid, &status, 0), closed->process.pid);
  assert_int_equal(WEXITSTATUS(status), 9);
  assert_int_equal(closed->exits, 0);
}

static void check_under_disposition(uv_loop_t *loop, struct sigaction action) {
  struct sigaction after;
  assert_ok(sigaction(SIGCHLD, &action, NULL));
  assert_int_equal(run(loop, shell("exit 4")), 4);
  release(loop, gather(loop));
  assert_ok(sigaction(SIGCHLD, NULL, &after));
  assert_true(after.sa_handler == action.sa_handler);
  assert_int_equal(after.sa_flags & SA_NOCLDWAIT, action.sa_flags);
}

TEST_IN_CHILD(no_status_is_lost_while_sigchld_is_ignored) {
  DIFFERS_FROM_LIBUV("it leaves SIGCHLD caught");
  check_under_disposition(loop, (struct sigaction){.sa_handler = SIG_IGN});
  check_under_disposition(loop, (struct sigaction){.sa_flags = SA_NOCLDWAIT});
  check_under_disposition(loop, (struct sigaction){.sa_handler = SIG_DFL});
}

static void do_nothing(UNUSED uv_signal_t *handle, UNUSED int signum) {
}

TEST_IN_CHILD(stopping_a_sigchld_handle_does_not_bring_the_ignoring_back_early) {
  uv_signal_t *watcher = NEW(uv_signal_t);
  signal(SIGCHLD, SIG_IGN);
  assert_ok(uv_signal_init(loop, watcher) || uv_signal_start(watcher, do_nothing, SIGCHLD));
  struct child *child = shell("read line; exit 6");
  uv_stream_t *input = pipe_at(loop, child, 0);
  assert_ok(start(loop, child));
  assert_ok(uv_signal_stop(watcher));
  send_text(input, "\n");
  await_zombie(child);
  assert_int_equal(await_exit(loop, child), 6);
}

TEST(child_reaped_by_someone_else_is_still_reported) {
  DIFFERS_FROM_LIBUV("it waits for ever");
  struct crowd *crowd = gather(loop);
  assert_ok(close(crowd->gate[0]) || close(crowd->gate[1]));
  for (int i = 0; i < CROWD; i++)
    assert_true(waitpid(crowd->children[i]->process.pid, NULL, 0) > 0);
  for (int i = 0; i < CROWD; i++) {
    int64_t status = await_exit(loop, crowd->children[i]);
    assert_true(status == i || status == UV_ESRCH);
  }
}

TEST(children_take_two_descriptors_at_most) {
  assert_ok(run(loop, shell("")));
  int before = count_descriptors();
  struct crowd *crowd = gather(loop);
  assert_in_range(count_descriptors() - (int)COUNT_OF(crowd->gate), before, before + 2);
  release(loop, crowd);
}

TEST_IN_CHILD(few_descriptors_are_enough_for_many_children) {
  struct child *starved = shell("");
  pipe_at(loop, starved, 0);
  exhaust_descriptors(0);
  assert_status(start(loop, starved), UV_EMFILE);
  restore_descriptors();
  exhaust_descriptors(6);
  release(loop, gather(loop));
  restore_descriptors();
}

static void note_output_size(uv_process_t *process, UNUSED int64_t status, UNUSED int signal) {
  struct child *child = process->data;
  child->status = (int64_t)((struct reader *)child->stdio[1].data.stream->data)->size;
  child->exits++;
}

TEST(last_output_comes_before_the_exit_callback) {
  struct child *children[CROWD];
  for (int i = 0; i < CROWD; i++) {
    children[i] = shell("printf goodbye");
    children[i]->options.exit_cb = note_output_size;
    uv_stream_t *stream = pipe_at(loop, children[i], 1);
    assert_ok(start(loop, children[i]));
    collect(stream);
    await_zombie(children[i]);
  }
  for (int i = 0; i < CROWD; i++)
    assert_int_equal(await_exit(loop, children[i]), strlen("goodbye"));
}

static void close_everything(uv_process_t *process, UNUSED int64_t status, UNUSED int signal) {
  ++*(int *)process->loop->data;
  close_all_handles(process->loop);
}

TEST(exit_callback_may_close_other_children_that_have_ended) {
  DIFFERS_FROM_LIBUV("it can call back a handle that is closing");
  int *calls = loop->data = NEW(int);
  for (int i = 0; i < CROWD; i++) {
    struct child *child = shell("");
    child->options.exit_cb = close_everything;
    assert_ok(start(loop, child));
    await_zombie(child);
  }
  assert_int_equal(uv_run(loop, UV_RUN_DEFAULT), 0);
  assert_int_equal(*calls, 1);
  while (waitpid(-1, NULL, 0) > 0)
    continue;
}

TEST(closing_handle_can_still_signal_its_child) {
  struct child *child = shell("exec sleep 30");
  int status = 0;
  assert_ok(start(loop, child));
  uv_close(HANDLE(&child->process), NULL);
  assert_ok(uv_process_kill(&child->process, SIGKILL));
  while (waitpid(child->process.pid, &status, 0) == -1)
    assert_int_equal(errno, EINTR);
  assert_int_equal(WTERMSIG(status), SIGKILL);
}

TEST_IN_CHILD(forked_copy_cancels_its_parents_children) {
  DIFFERS_FROM_LIBUV("the copy's loop never ends");
  struct crowd *crowd = gather(loop);
  pid_t copy = fork();
  if (copy == 0) {
    assert_ok(uv_loop_fork(loop));
    assert_int_equal(uv_run(loop, UV_RUN_DEFAULT), 0);
    for (int i = 0; i < CROWD; i++)
      assert_status(await_exit(loop, crowd->children[i]), UV_ECANCELED);
    release(loop, gather(loop));
    _exit(0);
  }
  await_success(copy);
  release(loop, crowd);
}
