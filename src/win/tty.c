/* The console's modes and size. */
#include "core/os_tty.h"
#include "win/console.h"

#include <stdatomic.h>

#define COOKED (ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT | ENABLE_PROCESSED_INPUT)

enum { UNDECLARED = -1 };
static atomic_int declared_state = UNDECLARED;

uv_handle_type uv_guess_handle(uv_file file) {
  HANDLE handle = gy_file_handle(file);
  DWORD mode = 0;
  if (handle == INVALID_HANDLE_VALUE)
    return UV_UNKNOWN_HANDLE;
  switch (GetFileType(handle)) {
  case FILE_TYPE_CHAR: return GetConsoleMode(handle, &mode) ? UV_TTY : UV_FILE;
  case FILE_TYPE_PIPE: return UV_NAMED_PIPE;
  case FILE_TYPE_DISK: return UV_FILE;
  default: return UV_UNKNOWN_HANDLE;
  }
}

/* The descriptor goes on owning the handle that it has, and no flags are shared. */
bool gy_os_tty_reopen(gy_fd_t *fd) {
  HANDLE own = NULL;
  if (gy_duplicate(gy_fd_handle(*fd), 0, &own) != 0)
    return false;
  *fd = (gy_fd_t)own;
  return true;
}

/* Only the input side has modes. */
int gy_os_tty_get(gy_fd_t fd, gy_tty_settings_t *settings) {
  DWORD waiting = 0;
  if (fd == GY_NO_FD)
    return UV_EBADF;
  if (!GetConsoleMode(gy_fd_handle(fd), settings))
    return UV_ENOTTY;
  return GetNumberOfConsoleInputEvents(gy_fd_handle(fd), &waiting) ? 0 : UV_EINVAL;
}

int gy_os_tty_set_mode(gy_fd_t fd, const gy_tty_settings_t *normal, uv_tty_mode_t mode) {
  if (mode == UV_TTY_MODE_IO)
    return UV_ENOTSUP;
  HANDLE input = gy_fd_handle(fd);
  if (mode == UV_TTY_MODE_NORMAL)
    return gy_check(SetConsoleMode(input, *normal));
  DWORD raw = (*normal & ~(DWORD)COOKED) | ENABLE_WINDOW_INPUT;
  gy_console_interrupt(input);
  /* The legacy console has no escape sequences. */
  return gy_check(SetConsoleMode(input, raw | ENABLE_VIRTUAL_TERMINAL_INPUT) ||
                  SetConsoleMode(input, raw));
}

bool gy_os_tty_has_mode(gy_fd_t fd, const gy_tty_settings_t *normal, uv_tty_mode_t mode) {
  DWORD now = 0;
  DWORD set = mode == UV_TTY_MODE_NORMAL ? *normal & COOKED : 0;
  return GetConsoleMode(gy_fd_handle(fd), &now) && (now & COOKED) == set;
}

int gy_os_tty_restore(gy_fd_t fd, const gy_tty_settings_t *settings) {
  return gy_check(SetConsoleMode(gy_fd_handle(fd), *settings));
}

static HANDLE open_screen(void) {
  return CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, GY_SHARE_ALL, NULL, OPEN_EXISTING, 0,
                     NULL);
}

static int measure(HANDLE screen, int *width, int *height) {
  CONSOLE_SCREEN_BUFFER_INFO facts;
  if (!GetConsoleScreenBufferInfo(screen, &facts))
    return gy_last_error();
  *width = facts.dwSize.X; /* where lines wrap, even if the window is narrower */
  *height = facts.srWindow.Bottom - facts.srWindow.Top + 1;
  return 0;
}

int gy_console_size(int *width, int *height) {
  HANDLE screen = open_screen();
  if (screen == INVALID_HANDLE_VALUE)
    return gy_last_error();
  int error = measure(screen, width, height);
  CloseHandle(screen);
  return error;
}

int gy_os_tty_get_size(gy_fd_t fd, int *width, int *height) {
  if (fd == GY_NO_FD)
    return UV_EBADF;
  if (GetFileType(gy_fd_handle(fd)) == FILE_TYPE_PIPE)
    return gy_pty_get_size(fd, width, height);
  return measure(gy_fd_handle(fd), width, height) == 0 ? 0 : gy_console_size(width, height);
}

/* The size of a real console's window is its user's to choose. */
int gy_os_tty_set_size(gy_fd_t fd, uint16_t width, uint16_t height) {
  if (fd == GY_NO_FD)
    return UV_EBADF;
  if (GetFileType(gy_fd_handle(fd)) != FILE_TYPE_PIPE)
    return UV_ENOTSUP;
  if (width > INT16_MAX || height > INT16_MAX)
    return UV_EINVAL;
  return gy_pty_set_size(fd, (COORD){(SHORT)width, (SHORT)height});
}

bool gy_console_enable_escapes(HANDLE output) {
  DWORD mode = 0;
  return GetConsoleMode(output, &mode) &&
         SetConsoleMode(output,
                        mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

void uv_tty_set_vterm_state(uv_tty_vtermstate_t state) {
  atomic_store(&declared_state, (int)state);
}

int uv_tty_get_vterm_state(uv_tty_vtermstate_t *state) {
  if (!state)
    return UV_EINVAL;
  int declared = atomic_load(&declared_state);
  HANDLE screen = declared == UNDECLARED ? open_screen() : INVALID_HANDLE_VALUE;
  bool supported = declared == UV_TTY_SUPPORTED;
  if (screen != INVALID_HANDLE_VALUE) {
    supported = gy_console_enable_escapes(screen);
    CloseHandle(screen);
  }
  *state = supported ? UV_TTY_SUPPORTED : UV_TTY_UNSUPPORTED;
  return 0;
}
