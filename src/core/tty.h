/* What spawning on a pseudo-terminal needs of terminal handles. */
#ifndef GY_CORE_TTY_H
#define GY_CORE_TTY_H

#include "core/backend.h"

/* A terminal handle with no descriptor. */
void gy_tty_init(uv_loop_t *loop, uv_tty_t *tty);
/* Gives it a new pseudo-terminal, and the caller the side for the program. */
int gy_tty_open_pty(uv_tty_t *tty, int width, int height, gy_fd_t *theirs);

#endif
