/* The gyre command's parts. */
#ifndef TOOLS_COMMANDS_H
#define TOOLS_COMMANDS_H

#include <limits.h>
#include <stdbool.h>

/* The last three are as env and the shells have them. */
enum { EXIT_USAGE = 2, EXIT_OWN_FAILURE = 125, EXIT_CANNOT_RUN = 126, EXIT_NOT_FOUND = 127 };

/* Each takes the arguments after its name, which end with NULL, and returns an exit status. */
int command_run(char **arguments);
int command_info(char **arguments);

/* One line on standard error. Control characters are shown as '?'. */
__attribute__((format(printf, 1, 2))) void complain(const char *format, ...);
bool asks_for_help(const char *argument);
/* The exit status of a command that has printed its answer. */
int finish_output(void);

/* dropin.c. Each says why when it returns false. */

/* The real path of the libuv.so.1 that belongs to this command. */
bool find_dropin(char path[PATH_MAX]);
/* Adds it to LD_PRELOAD. */
bool preload_dropin(void);

/* observe.c */

/* Empties the file that GYRE_TRACE names, if it does, for the first process that has a loop. Says
 * why when it returns false. */
bool prepare_trace(void);
/* Leaves a process behind that prints the summaries of those that a signal has killed. */
void start_summary_keeper(void);

/* program.c */

/* Says so if preloading will change nothing for the program of this name. */
void warn_if_unaffected(const char *name);

#endif
