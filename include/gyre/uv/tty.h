/* Terminals. */
#ifndef GYRE_UV_TTY_H
#define GYRE_UV_TTY_H

#include "stream.h"

GY_BEGIN_DECLS

typedef enum {
  UV_TTY_MODE_NORMAL,
  UV_TTY_MODE_RAW,
  UV_TTY_MODE_IO,
  UV_TTY_MODE_RAW_VT
} uv_tty_mode_t;
typedef enum { UV_TTY_SUPPORTED, UV_TTY_UNSUPPORTED } uv_tty_vtermstate_t;

typedef struct uv_tty_s {
  UV_HANDLE_FIELDS
  UV_STREAM_FIELDS
  /* Private. */
  gy_tty_settings_t original;
  int mode;
} uv_tty_t;

/* `unused` is ignored: the descriptor says whether it can be read. */
UV_EXTERN int uv_tty_init(uv_loop_t *loop, uv_tty_t *handle, uv_file fd, int unused);
UV_EXTERN int uv_tty_set_mode(uv_tty_t *handle, uv_tty_mode_t mode);
/* Restores every terminal that an open handle has changed. Safe in a signal handler. */
UV_EXTERN int uv_tty_reset_mode(void);
UV_EXTERN int uv_tty_get_winsize(uv_tty_t *handle, int *width, int *height);
UV_EXTERN void uv_tty_set_vterm_state(uv_tty_vtermstate_t state);
UV_EXTERN int uv_tty_get_vterm_state(uv_tty_vtermstate_t *state);

/* Which kind of handle suits this descriptor. */
UV_EXTERN uv_handle_type uv_guess_handle(uv_file file);

#ifdef __cplusplus
extern "C++" inline int uv_tty_set_mode(uv_tty_t *handle, int mode) {
  return uv_tty_set_mode(handle, static_cast<uv_tty_mode_t>(mode));
}
#endif

GY_END_DECLS

#endif
