/* The gyre command. */
#include "commands.h"

#include <ctype.h>
#include <errno.h>
#include <gyre.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "Usage: gyre COMMAND [ARGUMENT...]\n"
    "\n"
    "Commands:\n"
    "  run [OPTION...] -- PROGRAM [ARGUMENT...]  run a program on gyre in place of libuv\n"
    "  info                                      show the version, backend and fast paths\n"
    "\n"
    "Options:\n"
    "  -h, --help     show this text; after a command, that command's\n"
    "  -V, --version  show the version\n";

void complain(const char *format, ...) {
  char text[3 * PATH_MAX];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  for (char *at = text; *at; at++)
    if (iscntrl((unsigned char)*at))
      *at = '?';
  fprintf(stderr, "gyre: %s\n", text);
}

bool asks_for_help(const char *argument) {
  return strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0;
}

int finish_output(void) {
  if (fflush(stdout) == 0 && !ferror(stdout))
    return EXIT_SUCCESS;
  complain("can't write the output: %s", strerror(errno));
  return EXIT_FAILURE;
}

int main(int argc, char **argv) {
  if (argc < 2) {
    fputs(usage, stderr);
    return EXIT_USAGE;
  }
  const char *command = argv[1];
  if (strcmp(command, "run") == 0)
    return command_run(argv + 2);
  if (strcmp(command, "info") == 0)
    return command_info(argv + 2);
  if (asks_for_help(command) || strcmp(command, "help") == 0) {
    fputs(usage, stdout);
    return finish_output();
  }
  if (strcmp(command, "--version") == 0 || strcmp(command, "-V") == 0) {
    printf("gyre %s\n", gyre_version_string());
    return finish_output();
  }
  complain("unknown command '%s'; see 'gyre --help'", command);
  return EXIT_USAGE;
}
