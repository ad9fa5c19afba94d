/* Writes each argument as a line, to a pipe. Each has its own request, and all go out
 * in one system call. Usage: gather-lines WORD... | cat */
#include <gyre.h>
#include <stdlib.h>
#include <string.h>

static int error;

static void on_written(uv_write_t *req, int status) {
  error = error ? error : status;
  free(req);
}

static int write_line(uv_stream_t *stream, char *text) {
  uv_buf_t parts[] = {uv_buf_init(text, (unsigned)strlen(text)), uv_buf_init("\n", 1)};
  uv_write_t *req = malloc(sizeof *req);
  int status = req ? uv_write(req, stream, parts, 2, on_written) : UV_ENOMEM;
  if (status)
    free(req);
  return status;
}

int main(int argc, char **argv) {
  uv_loop_t loop;
  uv_pipe_t output;
  if (uv_loop_init(&loop) || uv_pipe_init(&loop, &output, 0))
    return 1;
  error = uv_pipe_open(&output, 1);
  error = error ? error : gyre_stream_gather_writes((uv_stream_t *)&output, 1);
  for (int i = 1; i < argc && !error; i++)
    error = write_line((uv_stream_t *)&output, argv[i]);
  uv_run(&loop, UV_RUN_DEFAULT);
  if (error)
    (void)fprintf(stderr, "gather-lines: %s\n", uv_strerror(error));
  return error != 0;
}
