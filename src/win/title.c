/* The process title, which is the console's. A copy serves a process that has no console. */
#include "core/basics.h"
#include "core/memory.h"
#include "core/os_system.h"
#include "win/path.h"

#include <string.h>

static SRWLOCK title_lock = SRWLOCK_INIT;
static char *own_title;

char **uv_setup_args(int argc, char **argv) {
  (void)argc;
  return argv;
}

static void keep_title(char *title) {
  AcquireSRWLockExclusive(&title_lock);
  gy_free(own_title);
  own_title = title;
  ReleaseSRWLockExclusive(&title_lock);
}

void gy_os_forget_args(void) {
  keep_title(NULL);
}

int gy_os_set_title(const char *title) {
  WCHAR *wide = NULL;
  int error = gy_to_wide(title, &wide);
  if (error)
    return error;
  char *copy = gy_strdup(title);
  if (copy) {
    (void)SetConsoleTitleW(wide);
    keep_title(copy);
  }
  gy_free(wide);
  return copy ? 0 : UV_ENOMEM;
}

static int get_first_title(char *buffer, size_t size) {
  WCHAR title[4096];
  char *path = NULL;
  if (GetConsoleTitleW(title, GY_COUNT(title)))
    return gy_copy_out_wide(title, -1, buffer, &size);
  int error = gy_program_path(&path);
  return gy_hand_out(error, path, buffer, &size);
}

int gy_os_get_title(char *buffer, size_t size) {
  AcquireSRWLockShared(&title_lock);
  int error = own_title ? gy_copy_out(own_title, strlen(own_title), buffer, &size)
                        : get_first_title(buffer, size);
  ReleaseSRWLockShared(&title_lock);
  return error;
}
