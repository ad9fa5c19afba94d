/* What terminal handles need of the system. Errors are UV_E* codes. */
#ifndef GY_CORE_OS_TTY_H
#define GY_CORE_OS_TTY_H

#include "core/backend.h"

/* If `fd` is a terminal that can be opened again, replaces it by a new descriptor whose flags
 * nobody shares, and returns true. The old one stays open. */
bool gy_os_tty_reopen(gy_fd_t *fd);

int gy_os_tty_get(gy_fd_t fd, gy_tty_settings_t *settings);
/* Sets `mode`, taking `normal` as the settings of UV_TTY_MODE_NORMAL. */
int gy_os_tty_set_mode(gy_fd_t fd, const gy_tty_settings_t *normal, uv_tty_mode_t mode);
/* Whether the terminal is still as that call left it. */
bool gy_os_tty_has_mode(gy_fd_t fd, const gy_tty_settings_t *normal, uv_tty_mode_t mode);
/* At once, without waiting for output. Safe in a signal handler, and keeps errno. */
int gy_os_tty_restore(gy_fd_t fd, const gy_tty_settings_t *settings);

int gy_os_tty_get_size(gy_fd_t fd, int *width, int *height);
int gy_os_tty_set_size(gy_fd_t fd, uint16_t width, uint16_t height);

/* A new pseudo-terminal: the side that drives it, and the side that a program runs on. */
int gy_os_pty_open(uint16_t width, uint16_t height, gy_fd_t *ours, gy_fd_t *theirs);

#endif
