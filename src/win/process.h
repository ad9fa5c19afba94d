/* Starting processes, between the files of the Windows side. Results are for gy_free. */
#ifndef GY_WIN_PROCESS_H
#define GY_WIN_PROCESS_H

#include "core/os_process.h"
#include "win/path.h"

/* environment.c */

/* This process's value of a variable, or UV_ENOENT. */
int gy_get_variable(const char *name, char **value);

/* launch_environment.c */

/* What CreateProcessW takes for "name=value" strings, with the variables that Windows programs
 * can't start without. */
int gy_environment_block(char *const *variables, WCHAR **block);

/* path_search.c */

/* The full path of the program that a spawn names, for a child that starts in `directory`. */
int gy_find_program(const uv_process_options_t *options, const char *directory, char **program);

/* launch.c */

/* Makes the process, with its first thread suspended. */
int gy_create_process(const struct gy_launch *launch, PROCESS_INFORMATION *process);

/* pty.c */

bool gy_has_pseudoconsoles(void);
/* The pseudoconsole behind the side of a pseudo-terminal that is for a program. */
void *gy_pty_console(gy_fd_t theirs);
/* Has that pseudoconsole close when this process ends. */
int gy_pty_serve(gy_fd_t theirs, HANDLE process);

#endif
