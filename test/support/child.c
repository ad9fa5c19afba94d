/* Starting a child, and hearing of its end. */
#include "support/child.h"

static void record_exit(uv_process_t *process, int64_t status, int signal) {
  struct child *child = process->data;
  child->exits++;
  child->status = status;
  child->signal = signal;
}

struct child *new_child(const char *file, const char *first, const char *second) {
  struct child *child = NEW(struct child);
  child->args[0] = (char *)file;
  child->args[1] = (char *)first;
  child->args[2] = (char *)second;
  child->process.data = child;
  child->options = (uv_process_options_t){.exit_cb = record_exit,
                                          .file = file,
                                          .args = child->args,
                                          .stdio = child->stdio,
                                          .stdio_count = COUNT_OF(child->stdio)};
  return child;
}

struct child *new_piece(const struct test *piece) {
  size_t size = 4096;
  char *program = fixture_alloc(size);
  assert_ok(uv_exepath(program, &size));
#ifndef _WIN32
  /* The kernel can't start a program for another processor without its emulator. */
  if (getenv("MESON_EXE_WRAPPER")) {
    struct child *child =
        new_child("/bin/sh", "-c", "exec $MESON_EXE_WRAPPER \"$0\" --child \"$1\"");
    child->args[3] = program;
    child->args[4] = (char *)piece->name;
    return child;
  }
#endif
  return new_child(program, "--child", piece->name);
}

int start(uv_loop_t *loop, struct child *child) {
  return uv_spawn(loop, &child->process, &child->options);
}

int64_t await_exit(uv_loop_t *loop, const struct child *child) {
  RUN_UNTIL(loop, child->exits);
  assert_int_equal(child->exits, 1);
  assert_false(uv_is_active(HANDLE(&child->process)));
  return child->signal ? 128 + child->signal : child->status;
}

int64_t run(uv_loop_t *loop, struct child *child) {
  assert_ok(start(loop, child));
  return await_exit(loop, child);
}

const char *output_of(uv_loop_t *loop, struct child *child) {
  uv_stream_t *stream = pipe_at(loop, child, 1);
  assert_ok(start(loop, child));
  struct reader *output = collect(stream);
  assert_ok(await_exit(loop, child));
  RUN_UNTIL(loop, output->end);
  return output->bytes;
}

uv_stream_t *pipe_at(uv_loop_t *loop, struct child *child, int fd) {
  child->options.stdio[fd].flags = UV_CREATE_PIPE | UV_READABLE_PIPE | UV_WRITABLE_PIPE;
  return child->options.stdio[fd].data.stream = STREAM(new_pipe(loop, false));
}

void inherit_at(struct child *child, int fd, int source) {
  child->options.stdio[fd].flags = UV_INHERIT_FD;
  child->options.stdio[fd].data.fd = source;
}

struct reader *collect(uv_stream_t *stream) {
  return start_reading(stream, 1 << 17);
}

void send_text(uv_stream_t *stream, const char *text) {
  uv_buf_t buf = uv_buf_init((char *)text, (unsigned)strlen(text));
  assert_status(uv_try_write(stream, &buf, 1), (int64_t)buf.len);
}
