/* Runs a program on a pseudo-terminal and copies what it shows to standard output, so it keeps its
 * colours and its line buffering even in a pipeline. The size follows our own terminal's.
 *
 *   on-terminal ls --color=auto | cat
 */
#include <gyre.h>
#include <stdlib.h>

static uv_process_t child;
static uv_tty_t childs_terminal;
static uv_tty_t own_terminal;
static uv_signal_t resizes;
static int exit_code = EXIT_FAILURE;

static void give_buffer(uv_handle_t *handle, size_t suggested_size, uv_buf_t *buf) {
  static char room[4096];
  (void)handle;
  (void)suggested_size;
  *buf = uv_buf_init(room, sizeof room);
}

/* The end comes after the last byte, once every process has closed the terminal. */
static void on_output(uv_stream_t *terminal, ssize_t count, const uv_buf_t *buf) {
  if (count < 0) {
    uv_read_stop(terminal);
    return;
  }
  fwrite(buf->base, 1, (size_t)count, stdout);
  fflush(stdout);
}

static void on_child_exit(uv_process_t *process, int64_t status, int term_signal) {
  (void)process;
  exit_code = term_signal ? 128 + term_signal : (int)status;
}

static void on_resize(uv_signal_t *handle, int signum) {
  int width = 0;
  int height = 0;
  (void)handle;
  (void)signum;
  if (uv_tty_get_winsize(&own_terminal, &width, &height) == 0)
    gyre_tty_set_winsize(&childs_terminal, width, height);
}

static void follow_own_terminal(uv_loop_t *loop, int *width, int *height) {
  if (uv_guess_handle(0) != UV_TTY || uv_tty_init(loop, &own_terminal, 0, 0) != 0)
    return;
  uv_tty_get_winsize(&own_terminal, width, height);
  if (uv_signal_init(loop, &resizes) == 0 && uv_signal_start(&resizes, on_resize, SIGWINCH) == 0)
    uv_unref((uv_handle_t *)&resizes);
}

static void close_handle(uv_handle_t *handle, void *arg) {
  (void)arg;
  uv_close(handle, NULL);
}

int main(int argc, char **argv) {
  uv_loop_t *loop = uv_default_loop();
  if (argc < 2 || !loop) {
    fputs(loop ? "usage: on-terminal PROGRAM [ARGUMENT...]\n" : "can't make a loop\n", stderr);
    return EXIT_FAILURE;
  }
  int width = 0;
  int height = 0;
  follow_own_terminal(loop, &width, &height);

  uv_process_options_t options = {.file = argv[1], .args = argv + 1, .exit_cb = on_child_exit};
  int error = gyre_spawn_pty(loop, &child, &options, &childs_terminal, width ? width : 80,
                             height ? height : 24);
  if (!error)
    error = uv_read_start((uv_stream_t *)&childs_terminal, give_buffer, on_output);
  if (error)
    fprintf(stderr, "%s: %s\n", argv[1], uv_strerror(error));
  uv_run(loop, UV_RUN_DEFAULT);

  uv_walk(loop, close_handle, NULL);
  uv_run(loop, UV_RUN_DEFAULT);
  uv_loop_close(loop);
  return exit_code;
}
