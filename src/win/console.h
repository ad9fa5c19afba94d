/* The console and pseudoconsoles, between the files of the Windows side. */
#ifndef GY_WIN_CONSOLE_H
#define GY_WIN_CONSOLE_H

#include "win/win.h"

/* console.c */

/* Ends the reading of a line, if there is one in progress. What was typed so far is kept. */
void gy_console_interrupt(HANDLE input);

/* tty.c */

/* Has the console act on escape sequences. Returns false if it can't. */
bool gy_console_enable_escapes(HANDLE output);
/* The size of the window, not of the buffer that scrolls behind it. */
int gy_console_size(int *width, int *height);

/* signal.c */

/* Raises SIGWINCH if the size is not what it was. From any thread. */
void gy_console_check_size(void);

/* pty.c. Both give UV_ENOTTY if this is not our side of a pseudo-terminal that is still in use. */

int gy_pty_get_size(gy_fd_t ours, int *width, int *height);
int gy_pty_set_size(gy_fd_t ours, COORD size);

#endif
