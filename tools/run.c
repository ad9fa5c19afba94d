/* gyre run: becomes the program, with the drop-in preloaded. As no process stays in between, the
 * program's pid, signals and exit status are the command's. */
#include "commands.h"
#include "core/backend.h"
#include "core/basics.h"
#include "core/observe.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* An option reaches the library as an environment variable. */
struct run_option {
  const char *name;
  const char *value; /* what its value is called; NULL if it takes none, and sets "1" */
  const char *variable;
  const char *help;
  /* Optional. Once the variable is set: NULL, or what its value should have been. */
  const char *(*check)(const char *value);
};

static const char *check_backend(const char *value) {
  (void)value;
  return gy_backend_choose() ? NULL : "the name of a backend";
}

static const struct run_option options[] = {
    {"--backend", "NAME", "GYRE_BACKEND", "use this backend, such as epoll or poll", check_backend},
    {"--trace", "FILE", "GYRE_TRACE", "write phases, callbacks and jobs as JSON for Perfetto",
     NULL},
    {"--stall", "MS", "GYRE_STALL", "report a callback that holds its loop this long",
     gy_check_stall},
    {"--summary", NULL, "GYRE_SUMMARY", "end with a table of where the time went", gy_check_switch},
    {"--why-alive", "SECONDS", "GYRE_WHY_ALIVE", "list what keeps each loop alive by then",
     gy_check_why_alive},
};

static int print_help(void) {
  puts("Usage: gyre run [OPTION...] [--] PROGRAM [ARGUMENT...]\n"
       "\n"
       "Runs a program that is linked to libuv.so.1, and its children, on gyre instead. Its exit\n"
       "status and signals are its own, and what LD_PRELOAD already names is still loaded. If\n"
       "nothing would change, as when the program has libuv built in, gyre says so and runs it.\n"
       "\n"
       "Options:");
  for (size_t i = 0; i < GY_COUNT(options); i++) {
    int width = printf("  %s %s", options[i].name, options[i].value ? options[i].value : "");
    printf("%*s%s\n", 24 - width, "", options[i].help);
  }
  puts("  -h, --help            show this text");
  return finish_output();
}

static const struct run_option *find_option(const char *argument, size_t length) {
  for (size_t i = 0; i < GY_COUNT(options); i++)
    if (strlen(options[i].name) == length && strncmp(options[i].name, argument, length) == 0)
      return &options[i];
  return NULL;
}

/* Takes "--name", "--name value" or "--name=value". Returns what follows it, or NULL. */
static char **take_option(char **arguments) {
  const char *argument = *arguments++;
  size_t length = strcspn(argument, "=");
  const struct run_option *option = find_option(argument, length);
  if (!option || (argument[length] && !option->value)) {
    complain("unknown option '%s'; see 'gyre run --help'", argument);
    return NULL;
  }
  const char *value = !option->value     ? "1"
                      : argument[length] ? argument + length + 1
                                         : *arguments++;
  if (!value || !*value || strcmp(value, "--") == 0) {
    complain("%s needs its %s", option->name, option->value);
    return NULL;
  }
  if (setenv(option->variable, value, 1)) {
    complain("can't set %s: %s", option->variable, strerror(errno));
    return NULL;
  }
  return arguments;
}

/* Values that were in the environment already are checked too, as the program may say nothing. */
static bool check_options(void) {
  for (size_t i = 0; i < GY_COUNT(options); i++) {
    const char *value = getenv(options[i].variable);
    const char *wanted = value && *value && options[i].check ? options[i].check(value) : NULL;
    if (wanted) {
      complain("%s (%s) must be %s, not '%s'", options[i].name, options[i].variable, wanted, value);
      return false;
    }
  }
  return true;
}

int command_run(char **arguments) {
  while (*arguments && **arguments == '-') {
    if (strcmp(*arguments, "--") == 0) {
      arguments++;
      break;
    }
    if (asks_for_help(*arguments))
      return print_help();
    arguments = take_option(arguments);
    if (!arguments)
      return EXIT_USAGE;
  }
  if (!*arguments) {
    complain("run needs a program; see 'gyre run --help'");
    return EXIT_USAGE;
  }
  if (!check_options() || !prepare_trace())
    return EXIT_USAGE;
  if (!preload_dropin())
    return EXIT_OWN_FAILURE;
  warn_if_unaffected(*arguments);
  if (gy_switch_is_on(getenv("GYRE_SUMMARY")))
    start_summary_keeper();
  execvp(*arguments, arguments);
  int error = errno;
  complain("can't run '%s': %s", *arguments, strerror(error));
  return error == ENOENT ? EXIT_NOT_FOUND : EXIT_CANNOT_RUN;
}
