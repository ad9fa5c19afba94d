/* What every file of the Windows side needs: errors, handles and wide text. */
#ifndef GY_WIN_WIN_H
#define GY_WIN_WIN_H

#include "core/backend.h"

/* The UV_E* code for a Win32 or Winsock error. 0 stays 0. */
int gy_win_error(DWORD error);

/* That of the call that has just failed, so never 0. Winsock keeps its error in the same place. */
static inline int gy_last_error(void) {
  int error = gy_win_error(GetLastError());
  return error < 0 ? error : UV_UNKNOWN;
}

/* 0, or the error of a call that returns FALSE when it fails. */
static inline int gy_check(BOOL succeeded) {
  return succeeded ? 0 : gy_last_error();
}

static inline HANDLE gy_fd_handle(gy_fd_t fd) {
  return (HANDLE)fd;
}

/* The handle behind a descriptor of the C runtime, or INVALID_HANDLE_VALUE. */
static inline HANDLE gy_file_handle(uv_file file) {
  return gy_fd_handle(gy_win_file_fd(file));
}

/* Before any use of Winsock. Cheap after the first time. */
void gy_start_winsock(void);

/* A terminated UTF-16 copy, for gy_free. UV_EINVAL if the text is not WTF-8. */
int gy_to_wide(const char *text, WCHAR **wide);
/* A terminated WTF-8 copy of `count` units, or of all with -1, for gy_free. */
int gy_from_wide(const WCHAR *wide, ssize_t count, char **text);
/* The same into a caller's buffer, by the rules of gy_copy_out. */
int gy_copy_out_wide(const WCHAR *wide, ssize_t count, char *buffer, size_t *size);

#endif
