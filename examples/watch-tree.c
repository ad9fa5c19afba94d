/* Prints every change at or below a path. Usage: watch-tree PATH */
#include <stdio.h>
#include <uv.h>

static void on_change(uv_fs_event_t *handle, const char *name, int events, int status) {
  (void)handle;
  if (status < 0)
    printf("can't watch %s: %s\n", name ? name : "a directory", uv_strerror(status));
  else if (!name)
    printf("events were lost: anything may have changed\n");
  else
    printf("%s %s\n", events & UV_RENAME ? "rename" : "change", name);
  (void)fflush(stdout);
}

int main(int argc, char **argv) {
  if (argc != 2) {
    (void)fprintf(stderr, "usage: watch-tree PATH\n");
    return 2;
  }
  uv_loop_t loop;
  uv_fs_event_t watch;
  int error = uv_loop_init(&loop);
  if (!error)
    error = uv_fs_event_init(&loop, &watch);
  if (!error)
    error = uv_fs_event_start(&watch, on_change, argv[1], UV_FS_EVENT_RECURSIVE);
  if (error) {
    (void)fprintf(stderr, "watch-tree: %s: %s\n", argv[1], uv_strerror(error));
    return 1;
  }
  return uv_run(&loop, UV_RUN_DEFAULT);
}
