/* The process title, on systems where ps shows the memory that the arguments came in. */
#include "core/facts.h"
#include "core/memory.h"
#include "core/os_system.h"
#include "unix/thread.h"

#include <string.h>
#include <uv.h>

static uv_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static char *shown; /* the first argument, or NULL before uv_setup_args */
static size_t shown_room;
static char **copied_args;

/* The title may cover the arguments for as far as they lie end to end. */
static size_t adjoining_size(int argc, char **argv) {
  size_t size = 0;
  for (int i = 0; i < argc && argv[i] == argv[0] + size; i++)
    size += strlen(argv[i]) + 1;
  return size;
}

static char **copy_args(int argc, char **argv) {
  size_t size = ((size_t)argc + 1) * sizeof(*argv);
  for (int i = 0; i < argc; i++)
    size += strlen(argv[i]) + 1;
  char **copy = gy_malloc(size);
  if (!copy)
    return NULL;
  char *space = (char *)(copy + argc + 1);
  for (int i = 0; i < argc; i++)
    copy[i] = gy_pack_string(&space, argv[i]);
  copy[argc] = NULL;
  return copy;
}

char **uv_setup_args(int argc, char **argv) {
  if (argc <= 0 || !argv)
    return argv;
  uv_mutex_lock(&lock);
  /* A second call is usually given the copy, which ps doesn't show. */
  if (!copied_args) {
    copied_args = copy_args(argc, argv);
    if (copied_args) {
      shown = argv[0];
      shown_room = adjoining_size(argc, argv);
      argv = copied_args;
    }
  }
  uv_mutex_unlock(&lock);
  return argv;
}

void gy_os_forget_args(void) {
  uv_mutex_lock(&lock);
  gy_free(copied_args);
  copied_args = NULL;
  shown = NULL;
  uv_mutex_unlock(&lock);
}

int gy_os_get_title(char *buffer, size_t size) {
  uv_mutex_lock(&lock);
  int error = shown ? gy_copy_out(shown, strlen(shown), buffer, &size) : UV_ENOBUFS;
  uv_mutex_unlock(&lock);
  return error;
}

static void write_title(const char *title) {
  size_t length = strnlen(title, shown_room - 1);
  memmove(shown, title, length);
  memset(shown + length, 0, shown_room - length);
  gy_announce_title(shown);
}

int gy_os_set_title(const char *title) {
  uv_mutex_lock(&lock);
  int error = shown ? 0 : UV_ENOBUFS;
  if (!error)
    write_title(title);
  uv_mutex_unlock(&lock);
  return error;
}
