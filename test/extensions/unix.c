/* The extensions in a POSIX process: signal handlers, fork, and streams other than sockets. */
#include "support/descriptors.h"
#include "support/job.h"
#include "support/shortage.h"

#include <gyre.h>
#include <signal.h>
#include <unistd.h>

static uv_loop_t *signalled_loop;
static gyre_post_t posts[] = {{.data = "a"}, {.data = "b"}, {.data = "c"}};

static void log_post(gyre_post_t *post) {
  log_text(post->loop, post->data);
}

static void post_from_handler(UNUSED int number) {
  gyre_post(signalled_loop, &posts[1], log_post);
}

TEST_IN_CHILD(post_from_a_signal_handler_keeps_its_place) {
  signalled_loop = loop;
  assert_ok(sigaction(SIGUSR1, &(struct sigaction){.sa_handler = post_from_handler}, NULL));
  assert_ok(gyre_post(loop, &posts[0], log_post));
  assert_ok(raise(SIGUSR1));
  assert_ok(gyre_post(loop, &posts[2], log_post));
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_log(loop, "abc");
}

static gyre_pool_t *pool;
static uv_work_t *held;
static struct gate gate;

static void wait_at_gate(UNUSED uv_work_t *request) {
  uv_sem_post(&gate.arrived);
  uv_sem_wait(&gate.opened);
}

static void use_inherited_pool(uv_loop_t *loop) {
  assert_ok(uv_loop_fork(loop));
  assert_status(await(loop, held), UV_ECANCELED);
  if (THREADS_AFTER_FORK_WORK) {
    uv_work_t *job = new_request(UV_WORK);
    assert_ok(gyre_pool_queue_work(pool, loop, job, empty_job, record_work));
    assert_ok(await(loop, job));
  }
  assert_ok(gyre_pool_delete(pool));
}

TEST_IN_CHILD(own_pool_starts_afresh_in_a_forked_child) {
  held = new_request(UV_WORK);
  assert_ok(uv_sem_init(&gate.arrived, 0) || uv_sem_init(&gate.opened, 0));
  assert_ok(gyre_pool_new(&pool, 1));
  assert_ok(gyre_pool_queue_work(pool, loop, held, wait_at_gate, record_work));
  uv_sem_wait(&gate.arrived);
  assert_in_fork(loop, use_inherited_pool);
  uv_sem_post(&gate.opened);
  assert_ok(await(loop, held));
  assert_ok(gyre_pool_delete(pool));
}

/* The bytes that `writer` has sent are still unread when the stream moves. */
static void assert_moves(uv_stream_t *stream, int writer) {
  uv_loop_t *from = stream->loop;
  uv_loop_t *to = NEW(uv_loop_t);
  uv_connect_t *move = new_request(UV_CONNECT);
  const struct reader *reader = start_reading(stream, 4);
  assert_ok(uv_loop_init(to));
  assert_int_equal(write(writer, "one\n", 4), 4);
  assert_ok(gyre_stream_move(move, stream, to, record_connect));
  assert_false(uv_run(from, UV_RUN_DEFAULT));
  assert_ok(await(to, move));
  RUN_UNTIL(to, reader->size == 4);
  assert_string_equal(reader->bytes, "one\n");
  finish_loop(to);
  assert_ok(close(writer));
}

TEST(pipe_moves_with_its_unread_bytes) {
  uv_file fds[2];
  assert_ok(uv_pipe(fds, 0, 0));
  assert_moves(open_pipe(loop, fds[0]), fds[1]);
}

TEST(terminal_moves_with_its_unread_bytes) {
  struct pty pty = open_pty();
  uv_tty_t *tty = NEW(uv_tty_t);
  assert_ok(uv_tty_init(loop, tty, pty.terminal, 0));
  assert_moves(STREAM(tty), pty.driver);
  assert_ok(close(pty.terminal));
}

TEST(listener_and_connecting_stream_do_not_move) {
  struct sockaddr_in address;
  uv_stream_t *listener = STREAM(tcp_listener(loop, log_connection, &address));
  assert_status(gyre_stream_move(NEW(uv_connect_t), listener, loop, NULL), UV_EINVAL);
  uv_connect_t *request = connect_to(loop, &address);
  assert_status(gyre_stream_move(NEW(uv_connect_t), request->handle, loop, NULL), UV_EALREADY);
  assert_connected(request->handle, accept_next(listener));
}
