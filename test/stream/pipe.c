/* Pipes on POSIX systems: local sockets by name, and descriptors of other kinds. */
#include "support/descriptors.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#define PATH_ROOM sizeof(((struct sockaddr_un *)0)->sun_path)

static uv_pipe_t *listen_on(uv_loop_t *loop, const char *name, size_t length) {
  uv_pipe_t *listener = new_pipe(loop, false);
  assert_ok(uv_pipe_bind2(listener, name, length, 0));
  assert_ok(uv_listen(STREAM(listener), 8, log_connection));
  return listener;
}

static uv_connect_t *connect_pipe(uv_pipe_t *client, const char *name) {
  uv_connect_t *request = new_request(UV_CONNECT);
  uv_pipe_connect(request, client, name, record_connect);
  assert_false(OUTCOME(request)->done);
  return request;
}

static void assert_reachable(uv_loop_t *loop, const char *name, size_t length) {
  char found[256];
  size_t size = sizeof found;
  uv_pipe_t *listener = listen_on(loop, name, length);
  uv_pipe_t *client = new_pipe(loop, false);
  uv_connect_t *request = new_request(UV_CONNECT);
  assert_ok(uv_pipe_connect2(request, client, name, length, 0, record_connect));
  assert_ok(await(loop, request));
  assert_connected(STREAM(client), accept_next(STREAM(listener)));
  assert_ok(uv_pipe_getpeername(client, found, &size));
  assert_int_equal(size, length);
  assert_memory_equal(found, name, length);
}

static char *long_name(size_t length) {
  return memset(fixture_alloc(length + 1), 'n', length);
}

TEST(pipe_is_reached_by_its_name) {
  assert_reachable(loop, "a s\xc3\xb6\x63ket", 9);
  assert_reachable(loop, long_name(PATH_ROOM - 1), PATH_ROOM - 1);
}

TEST(pipe_is_reached_by_an_abstract_name) {
  char directory[4096];
  char name[32] = "";
  assert_non_null(getcwd(directory, sizeof directory));
  memcpy(name + 1, directory + strlen(directory) - 16, 16);
  if (uv_pipe_bind2(new_pipe(loop, false), name, sizeof name, 0) == UV_EINVAL)
    skip_because("this system has no abstract socket names");
  assert_reachable(loop, name, sizeof name - 1);
}

TEST(pipe_name_lasts_until_the_handle_closes) {
  uv_pipe_t *listener = listen_on(loop, "name", 4);
  uv_pipe_t *rival = new_pipe(loop, false);
  assert_string_equal(listener->pipe_fname, "name");
  assert_status(uv_pipe_bind(rival, "name"), UV_EADDRINUSE);
  uv_close(HANDLE(rival), NULL);
  assert_ok(access("name", F_OK));
  uv_close(HANDLE(listener), NULL);
  assert_int_equal(access("name", F_OK), -1);
}

TEST(pipe_name_tells_the_room_that_it_needs) {
  char name[5];
  size_t size = 4;
  uv_pipe_t *listener = listen_on(loop, "name", 4);
  assert_status(uv_pipe_getsockname(listener, name, &size), UV_ENOBUFS);
  assert_int_equal(size, 5);
  assert_ok(uv_pipe_getsockname(listener, name, &size));
  assert_int_equal(size, 4);
  assert_string_equal(name, "name");
}

TEST(pipe_works_after_a_bad_bind) {
  uv_pipe_t *pipe = new_pipe(loop, false);
  assert_status(uv_listen(STREAM(pipe), 1, log_connection), UV_EINVAL);
  /* Neovim expects this code. */
  assert_status(uv_pipe_bind(pipe, "missing/name"), UV_EACCES);
  assert_status(uv_pipe_bind2(pipe, "name", 4, 2), UV_EINVAL);
  assert_status(uv_pipe_bind2(pipe, long_name(300), 300, UV_PIPE_NO_TRUNCATE), UV_EINVAL);
  assert_ok(uv_pipe_bind(pipe, "name"));
  assert_status(uv_pipe_bind(pipe, "other"), UV_EINVAL);
  assert_ok(uv_listen(STREAM(pipe), 1, log_connection));
  assert_ok(await(loop, connect_pipe(new_pipe(loop, false), "name")));
}

TEST(pipe_name_too_long_is_never_cut_short) {
  DIFFERS_FROM_LIBUV("it uses as much of the name as fits");
  const char *name = long_name(PATH_ROOM + 1);
  assert_true(uv_pipe_bind(new_pipe(loop, false), name) < 0);
  listen_on(loop, name, PATH_ROOM - 1);
  assert_true(await(loop, connect_pipe(new_pipe(loop, false), name)) < 0);
  assert_int_equal(access(long_name(PATH_ROOM), F_OK), -1);
  assert_log(loop, "");
}

TEST(pipe_works_after_a_failed_connect) {
  uv_pipe_t *client = new_pipe(loop, false);
  assert_status(await(loop, connect_pipe(client, "name")), UV_ENOENT);
  assert_status(await(loop, connect_pipe(client, "")), UV_EINVAL);
  uv_pipe_t *listener = listen_on(loop, "name", 4);
  assert_ok(await(loop, connect_pipe(client, "name")));
  DIFFERS_FROM_LIBUV("its handle is not writable after a second try");
  assert_connected(STREAM(client), accept_next(STREAM(listener)));
}

TEST(pipe_chmod_sets_the_mode_for_all_users) {
  struct stat facts;
  uv_pipe_t *listener = listen_on(loop, "name", 4);
  assert_ok(chmod("name", 0777));
  assert_status(uv_pipe_chmod(listener, 8), UV_EINVAL);
  assert_status(uv_pipe_chmod(new_pipe(loop, false), UV_READABLE), UV_EBADF);
  assert_ok(uv_pipe_chmod(listener, UV_WRITABLE));
  assert_ok(stat("name", &facts));
  assert_int_equal(facts.st_mode & 0777, 0222);
}

TEST(pipe_on_a_system_pipe_goes_one_way) {
  uv_file fds[2];
  uv_buf_t buffer = uv_buf_init(new_pattern(FLOOD_SIZE), FLOOD_SIZE);
  assert_ok(uv_pipe(fds, 0, 0));
  uv_stream_t *output = open_pipe(loop, fds[0]);
  uv_stream_t *input = open_pipe(loop, fds[1]);
  assert_int_equal(input->io_watcher.fd, fds[1]);
  assert_status(uv_read_start(input, reader_alloc, reader_read), UV_ENOTCONN);
  assert_status(uv_write(NEW(uv_write_t), output, &buffer, 1, record_write), UV_EPIPE);
  struct reader *reader = start_reading(output, FLOOD_SIZE);
  assert_ok(await(loop, write_bytes(input, buffer.base, FLOOD_SIZE)));
  uv_close(HANDLE(input), NULL);
  RUN_UNTIL(loop, reader->end == UV_EOF);
  assert_int_equal(reader->size, FLOOD_SIZE);
  assert_memory_equal(reader->bytes, buffer.base, FLOOD_SIZE);
}

/* uvloop does this to learn when the reader has gone. */
TEST(pipe_marked_readable_may_be_read_on_a_write_only_descriptor) {
  uv_file fds[2];
  uv_pipe_t *pipe = new_pipe(loop, false);
  assert_ok(uv_pipe(fds, 0, 0));
  pipe->flags |= 0x4000;
  assert_ok(uv_pipe_open(pipe, fds[1]));
  struct reader *reader = start_reading(STREAM(pipe), 1);
  uv_run(loop, UV_RUN_NOWAIT);
  assert_ok(reader->end);
  assert_ok(close(fds[0]));
  RUN_UNTIL(loop, reader->end < 0);
}

TEST(pipe_open_that_fails_leaves_both_sides_alone) {
  uv_stream_t *ends[2];
  uv_file fds[2];
  uv_pipe_t *spare = new_pipe(loop, false);
  pipe_pair(loop, false, ends);
  assert_ok(uv_pipe(fds, 0, 0));
  assert_status(uv_pipe_open(spare, 200), UV_EBADF);
  assert_status(uv_pipe_open((uv_pipe_t *)ends[0], fds[0]), UV_EBUSY);
  assert_connected(ends[0], ends[1]);
  start_reading(ends[0], 1);
  assert_status(uv_pipe_open(spare, ends[0]->io_watcher.fd), UV_EEXIST);
  assert_ok(uv_pipe_open(spare, fds[1]));
  assert_connected(STREAM(spare), open_pipe(loop, fds[0]));
}

TEST_IN_CHILD(pipe_close_leaves_standard_streams_open) {
  uv_file fds[2];
  assert_ok(uv_pipe(fds, 0, 0));
  assert_int_equal(dup2(fds[0], STDIN_FILENO), STDIN_FILENO);
  assert_ok(close(fds[0]));
  uv_stream_t *input = open_pipe(loop, STDIN_FILENO);
  assert_connected(open_pipe(loop, fds[1]), input);
  uv_close(HANDLE(input), NULL);
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_int_not_equal(fcntl(STDIN_FILENO, F_GETFD), -1);
}

/* Neovim does this. */
TEST(pipe_on_a_terminal_gets_its_last_bytes) {
  struct pty pty = open_pty();
  struct reader *reader = start_reading(open_pipe(loop, pty.driver), 100);
  reader->chunk_size = 4;
  assert_int_equal(write(pty.terminal, "last words", 10), 10);
  assert_ok(close(pty.terminal));
  RUN_UNTIL(loop, reader->end < 0);
  assert_string_equal(reader->bytes, "last words");
}

TEST(pipe_on_a_regular_file_is_written_and_read) {
  uv_stream_t *output = open_pipe(loop, open("file", O_CREAT | O_WRONLY, 0600));
  assert_ok(await(loop, write_text(output, "text")));
  DIFFERS_FROM_LIBUV("it aborts on reading a file that can't be polled");
  struct reader *reader = start_reading(open_pipe(loop, open("file", O_RDONLY)), 4);
  RUN_UNTIL(loop, reader->end == UV_EOF);
  assert_string_equal(reader->bytes, "text");
}

static void drain(void *fd) {
  char bytes[4096];
  while (read(*(int *)fd, bytes, sizeof bytes) > 0)
    continue;
}

TEST(pipe_set_to_block_writes_everything_at_once) {
  DIFFERS_FROM_LIBUV("it sometimes leaves a part queued");
  uv_file fds[2];
  uv_thread_t thread;
  assert_ok(uv_pipe(fds, 0, 0));
  uv_stream_t *input = open_pipe(loop, fds[1]);
  assert_ok(uv_stream_set_blocking(input, 1));
  assert_ok(uv_thread_create(&thread, drain, &fds[0]));
  uv_write_t *request = write_bytes(input, new_pattern(FLOOD_SIZE), FLOOD_SIZE);
  assert_int_equal(input->write_queue_size, 0);
  assert_ok(await(loop, request));
  uv_close(HANDLE(input), NULL);
  assert_ok(uv_thread_join(&thread));
  assert_ok(close(fds[0]));
}

/* A child that shares a descriptor shares its O_NONBLOCK flag too. */
static void assert_never_blocks(uv_loop_t *loop, const int fds[2]) {
  uv_stream_t *output = open_pipe(loop, fds[0]);
  uv_stream_t *input = open_pipe(loop, fds[1]);
  for (int i = 0; i < 2; i++)
    assert_ok(fcntl(fds[i], F_SETFL, 0));
  write_bytes(input, new_pattern(FLOOD_SIZE), FLOOD_SIZE);
  struct reader *reader = start_reading(output, FLOOD_SIZE);
  reader->chunk_size = 4096;
  RUN_UNTIL(loop, reader->size == FLOOD_SIZE);
}

TEST(pipe_does_not_block_when_a_sharer_clears_the_flag) {
  DIFFERS_FROM_LIBUV("it blocks");
  int fds[2];
  assert_ok(uv_pipe(fds, 0, 0));
  assert_never_blocks(loop, fds);
  assert_ok(uv_socketpair(SOCK_STREAM, 0, fds, 0, 0));
  assert_never_blocks(loop, fds);
}

TEST(pipe_on_a_packet_socket_keeps_the_bounds_of_queued_writes) {
  int fds[2];
  char packet[64];
  if (uv_socketpair(SOCK_SEQPACKET, 0, fds, UV_NONBLOCK_PIPE, 0) != 0)
    skip_because("no packet sockets here");
  uv_stream_t *input = open_pipe(loop, fds[1]);
  int count = 0;
  for (; input->write_queue_size < 30; count++)
    write_text(input, "abc");
  while (count > 0) {
    ssize_t size = read(fds[0], packet, sizeof packet);
    assert_true(size == 3 || size == -1);
    count -= size == 3;
    uv_run(loop, UV_RUN_NOWAIT);
  }
  assert_ok(close(fds[0]));
}

static int chained_writes;

static void write_much_again(uv_write_t *request, int status) {
  static char much[1 << 19];
  uv_buf_t buffer = uv_buf_init(much, sizeof much);
  if (status == 0 && !uv_is_closing(HANDLE(request->handle)) && ++chained_writes < 100)
    assert_ok(uv_write(request, request->handle, &buffer, 1, write_much_again));
}

TEST(large_chained_writes_let_the_iteration_go_on) {
  DIFFERS_FROM_LIBUV("it makes eight rounds, whatever their size");
  uv_pipe_t *sink = new_pipe(loop, false);
  assert_ok(uv_pipe_open(sink, open("/dev/null", O_WRONLY | O_CLOEXEC)));
  uv_write_t *request = NEW(uv_write_t);
  request->handle = STREAM(sink);
  write_much_again(request, 0);
  uv_run(loop, UV_RUN_NOWAIT);
  assert_int_equal(chained_writes, 3); /* ours, one before the poll and one after it */
}
