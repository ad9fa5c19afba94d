/* Counts the lines of a file, a piece at a time. */
#include <stdio.h>
#include <uv.h>

static char piece[65536];
static uv_file file;
static unsigned long lines;
static int error;

static void on_read(uv_fs_t *request);

/* The request is free again by now, so every step uses the same one. */
static void take_next_step(uv_fs_t *request, int more) {
  uv_loop_t *loop = request->loop;
  uv_buf_t buffer = uv_buf_init(piece, sizeof piece);
  uv_fs_req_cleanup(request);
  if (more)
    error = uv_fs_read(loop, request, file, &buffer, 1, -1, on_read);
  if (!more || error) {
    uv_fs_req_cleanup(request);
    uv_fs_close(loop, request, file, uv_fs_req_cleanup);
  }
}

static void on_read(uv_fs_t *request) {
  for (ssize_t i = 0; i < request->result; i++)
    lines += piece[i] == '\n';
  if (request->result < 0)
    error = (int)request->result;
  take_next_step(request, request->result > 0);
}

static void on_open(uv_fs_t *request) {
  file = (uv_file)request->result;
  if (file >= 0)
    take_next_step(request, 1);
  else
    error = file;
}

int main(int argc, char **argv) {
  uv_loop_t loop;
  uv_fs_t request;
  if (argc != 2 || uv_loop_init(&loop))
    return 2;
  error = uv_fs_open(&loop, &request, argv[1], UV_FS_O_RDONLY, 0, on_open);
  uv_run(&loop, UV_RUN_DEFAULT);
  uv_fs_req_cleanup(&request);
  if (error)
    (void)fprintf(stderr, "%s: %s\n", argv[1], uv_strerror(error));
  else
    printf("%lu lines\n", lines);
  return uv_loop_close(&loop) || error;
}
