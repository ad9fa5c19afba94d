/* What every file of the Windows side needs: errors, handles, times and text. */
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

#define GY_SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

/* One that stays set until it is reset, or NULL. */
static inline HANDLE gy_event_new(void) {
  return CreateEventW(NULL, TRUE, FALSE, NULL);
}

/* Another handle to the same thing, not inheritable. An `access` of 0 keeps what it has. */
static inline int gy_duplicate(HANDLE handle, DWORD access, HANDLE *copy) {
  HANDLE self = GetCurrentProcess();
  return gy_check(
      DuplicateHandle(self, handle, self, copy, access, FALSE, access ? 0 : DUPLICATE_SAME_ACCESS));
}

/* The system counts time in ticks of 100 ns, and dates from 1601. */
#define GY_NS_PER_TICK 100
#define GY_TICKS_PER_MS 10000
#define GY_TICKS_PER_S 10000000
#define GY_TICKS_AT_1970 116444736000000000LL

static inline uint64_t gy_join_halves(DWORD high, DWORD low) {
  return (uint64_t)high << 32 | low;
}

static inline uint64_t gy_ticks(FILETIME time) {
  return gy_join_halves(time.dwHighDateTime, time.dwLowDateTime);
}

/* runtime.c */

/* Before any use of Winsock. Cheap after the first time. */
void gy_start_winsock(void);
/* Has FreeLibrary leave this code in place, for the threads and handlers that outlive a loop. */
void gy_stay_loaded(void);
/* A function that only later versions of Windows 10 have, or NULL. It is for a cast. */
typedef void (*gy_any_function)(void);
gy_any_function gy_find_function(const WCHAR *library, const char *name);

/* text.c */

/* A terminated UTF-16 copy, for gy_free. UV_EINVAL if the text is not WTF-8. */
int gy_to_wide(const char *text, WCHAR **wide);
/* A terminated WTF-8 copy of `count` units, or of all with -1, for gy_free. */
int gy_from_wide(const WCHAR *wide, ssize_t count, char **text);
/* The same into a caller's buffer, by the rules of gy_copy_out. */
int gy_copy_out_wide(const WCHAR *wide, ssize_t count, char *buffer, size_t *size);
/* The three texts end to end. NULL for want of memory. */
char *gy_concat(const char *first, const char *second, const char *third);

/* A call that fills a buffer of `room` units and returns the length; or returns the room that it
 * needs; or returns 0, and sets the last error unless the text is empty. */
typedef DWORD (*gy_text_call)(const void *subject, WCHAR *buffer, DWORD room);
int gy_ask_for_text(gy_text_call call, const void *subject, char **text);
/* Unless there was an error, answers as gy_copy_out does. Frees the text. */
int gy_hand_out(int error, char *text, char *buffer, size_t *size);

#endif
