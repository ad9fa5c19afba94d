/* Prints files from a directory, and refuses any name that leads out of it.
 *
 *   read-beneath DIRECTORY NAME...
 */
#include <gyre.h>
#include <stdio.h>
#include <stdlib.h>

#define LARGEST_FILE ((size_t)16 * 1024 * 1024)

static uv_file directory;
static char **names;
static int exit_status = EXIT_SUCCESS;

static void report(const char *name, int error) {
  fprintf(stderr, "%s: %s\n", name,
          error == UV_EXDEV ? "outside the directory" : uv_strerror(error));
  exit_status = EXIT_FAILURE;
}

static void read_next(uv_loop_t *loop, uv_fs_t *req);

static void on_read(uv_fs_t *req) {
  if (req->result < 0)
    report(req->path, (int)req->result);
  else
    fwrite(req->ptr, 1, (size_t)req->result, stdout);
  uv_fs_req_cleanup(req);
  read_next(req->loop, req);
}

static void read_next(uv_loop_t *loop, uv_fs_t *req) {
  while (*names) {
    const char *name = *names++;
    int error =
        gyre_fs_read_file_at(loop, req, directory, name, GYRE_FS_BENEATH, LARGEST_FILE, on_read);
    if (!error)
      return;
    report(name, error);
    uv_fs_req_cleanup(req);
  }
}

int main(int argc, char **argv) {
  if (argc < 3) {
    fputs("usage: read-beneath DIRECTORY NAME...\n", stderr);
    return 2;
  }
  uv_fs_t req;
  directory = uv_fs_open(NULL, &req, argv[1], UV_FS_O_RDONLY | UV_FS_O_DIRECTORY, 0, NULL);
  uv_fs_req_cleanup(&req);
  if (directory < 0) {
    report(argv[1], directory);
    return exit_status;
  }

  uv_loop_t *loop = uv_default_loop();
  names = argv + 2;
  read_next(loop, &req);
  uv_run(loop, UV_RUN_DEFAULT);

  uv_fs_close(NULL, &req, directory, NULL);
  uv_fs_req_cleanup(&req);
  uv_loop_close(loop);
  return exit_status;
}
