/* gyre info: what this build is, and what this system lets it do. */
#include "commands.h"
#include "core/os_features.h"

#include <gyre.h>
#include <stdlib.h>

static const char usage[] =
    "Usage: gyre info\n"
    "\n"
    "Shows gyre's version, the level of libuv's API that it has, the backend that a loop would\n"
    "use, the library that 'gyre run' loads, and which fast paths this kernel allows. Each fast\n"
    "path is tried, and gyre works without any of them.\n";

static bool print_backend(void) {
  uv_loop_t loop = {0};
  int error = uv_loop_init(&loop);
  const char *wanted = getenv("GYRE_BACKEND");
  if (error == UV_EINVAL && wanted)
    complain("GYRE_BACKEND is '%s', and no backend has that name", wanted);
  else if (error)
    complain("can't make a loop: %s", uv_strerror(error));
  if (error)
    return false;
  printf("backend: %s\n", gyre_backend_name(&loop));
  uv_loop_close(&loop);
  return true;
}

int command_info(char **arguments) {
  if (*arguments && asks_for_help(*arguments)) {
    fputs(usage, stdout);
    return finish_output();
  }
  if (*arguments) {
    complain("info takes no argument, but got '%s'", *arguments);
    return EXIT_USAGE;
  }
  char dropin[PATH_MAX];
  printf("gyre %s\nlibuv API: %s\n", gyre_version_string(), uv_version_string());
  bool works = print_backend();
  bool found = find_dropin(dropin);
  if (found)
    printf("drop-in: %s\n", dropin);
  puts("fast paths:");
  for (const struct gy_feature *feature = gy_os_features; feature->name; feature++)
    printf("  %-20s %-4s %s\n", feature->name, feature->allowed() ? "yes" : "no", feature->purpose);
  return finish_output() == EXIT_SUCCESS && works && found ? EXIT_SUCCESS : EXIT_FAILURE;
}
