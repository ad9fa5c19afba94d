/* Pseudo-terminals, by the pseudoconsoles of Windows 10 version 1809.
 *
 * A pseudoconsole takes two pipes that are not overlapped, and a stream has one that is. Two
 * threads relay between them. The first carries input until the stream closes or the program ends,
 * and then closes the pseudoconsole. That may wait for its last output, which the second goes on
 * taking. */
#include "core/list.h"
#include "core/memory.h"
#include "core/os_tty.h"
#include "win/channel.h"
#include "win/console.h"
#include "win/process.h"

enum { RELAY_BYTES = 16384 };

/* What a pseudo-terminal holds. Each may be NULL. */
enum {
  RELAY,     /* the stream's peer */
  KEYS,      /* written to the pseudoconsole */
  SCREEN,    /* read from it */
  READ_DONE, /* events of calls on RELAY */
  WRITE_DONE,
  SERVING, /* set once there is a PROGRAM */
  PROGRAM,
  OUTPUT_THREAD,
  HANDLES
};

struct pty {
  struct gy_link link;
  gy_fd_t ours; /* these two only name it: the core owns them */
  gy_fd_t theirs;
  void *console;
  COORD size;
  HANDLE handles[HANDLES];
};

static HRESULT(WINAPI *create_console)(COORD size, HANDLE in, HANDLE out, DWORD flags, void **made);
static HRESULT(WINAPI *resize_console)(void *console, COORD size);
static void(WINAPI *close_console)(void *console);

/* Newest first, as the number of a closed handle may be used again. */
static struct gy_link ptys = {&ptys, &ptys};
static SRWLOCK ptys_lock = SRWLOCK_INIT;

static void find_calls(void) {
  static const WCHAR kernel[] = L"kernel32.dll";
  *(gy_any_function *)&create_console = gy_find_function(kernel, "CreatePseudoConsole");
  *(gy_any_function *)&resize_console = gy_find_function(kernel, "ResizePseudoConsole");
  *(gy_any_function *)&close_console = gy_find_function(kernel, "ClosePseudoConsole");
}

bool gy_has_pseudoconsoles(void) {
  static uv_once_t once = UV_ONCE_INIT;
  uv_once(&once, find_calls);
  return create_console && resize_console && close_console;
}

static int error_of(HRESULT result) {
  return SUCCEEDED(result)     ? 0
         : result == E_NOTIMPL ? UV_ENOTSUP
                               : gy_win_error(HRESULT_CODE(result));
}

static DWORD WINAPI relay_output(void *argument) {
  const HANDLE *handles = ((struct pty *)argument)->handles;
  char bytes[RELAY_BYTES];
  DWORD count = 0;
  while (ReadFile(handles[SCREEN], bytes, sizeof bytes, &count, NULL)) {
    OVERLAPPED call = {.hEvent = handles[WRITE_DONE]};
    if (!WriteFile(handles[RELAY], bytes, count, NULL, &call) && GetLastError() == ERROR_IO_PENDING)
      GetOverlappedResult(handles[RELAY], &call, &count, TRUE);
  }
  return 0;
}

/* Returns whether the read ended before the program did. */
static bool await_input(const HANDLE *handles) {
  HANDLE ends[] = {handles[READ_DONE], handles[SERVING]};
  if (WaitForMultipleObjects(2, ends, FALSE, INFINITE) == WAIT_OBJECT_0)
    return true;
  ends[1] = handles[PROGRAM];
  return WaitForMultipleObjects(2, ends, FALSE, INFINITE) == WAIT_OBJECT_0;
}

static bool relay_some_input(const HANDLE *handles) {
  char bytes[RELAY_BYTES];
  OVERLAPPED call = {.hEvent = handles[READ_DONE]};
  DWORD count = 0;
  if (!ReadFile(handles[RELAY], bytes, sizeof bytes, NULL, &call) &&
      GetLastError() != ERROR_IO_PENDING)
    return false;
  bool goes_on = await_input(handles);
  if (!goes_on)
    CancelIoEx(handles[RELAY], &call);
  return GetOverlappedResult(handles[RELAY], &call, &count, TRUE) && goes_on &&
         WriteFile(handles[KEYS], bytes, count, &count, NULL);
}

static void close_one(struct pty *pty, int index) {
  if (pty->handles[index])
    CloseHandle(pty->handles[index]);
  pty->handles[index] = NULL;
}

static void destroy(struct pty *pty) {
  AcquireSRWLockExclusive(&ptys_lock);
  gy_list_remove(&pty->link);
  ReleaseSRWLockExclusive(&ptys_lock);
  if (!pty->handles[OUTPUT_THREAD])
    close_one(pty, SCREEN);
  if (pty->console)
    close_console(pty->console);
  close_one(pty, KEYS);
  if (pty->handles[OUTPUT_THREAD])
    WaitForSingleObject(pty->handles[OUTPUT_THREAD], INFINITE);
  /* The stream's end comes last, so that nothing is held once it has been read. */
  HANDLE relay = pty->handles[RELAY];
  for (int i = RELAY + 1; i < HANDLES; i++)
    close_one(pty, i);
  gy_free(pty);
  if (relay)
    CloseHandle(relay);
}

static DWORD WINAPI relay_input(void *argument) {
  struct pty *pty = argument;
  while (relay_some_input(pty->handles))
    continue;
  destroy(pty);
  return 0;
}

static int open_console(struct pty *pty) {
  HANDLE in = NULL;
  HANDLE out = NULL;
  int error = gy_check(CreatePipe(&in, &pty->handles[KEYS], NULL, 0));
  if (error)
    return error;
  error = gy_check(CreatePipe(&pty->handles[SCREEN], &out, NULL, 0));
  if (!error) {
    error = error_of(create_console(pty->size, in, out, 0, &pty->console));
    CloseHandle(out);
  }
  CloseHandle(in);
  return error;
}

static int start_relay(struct pty *pty) {
  for (int i = READ_DONE; i <= SERVING; i++) {
    pty->handles[i] = gy_event_new();
    if (!pty->handles[i])
      return gy_last_error();
  }
  pty->handles[OUTPUT_THREAD] = CreateThread(NULL, 0, relay_output, pty, 0, NULL);
  if (!pty->handles[OUTPUT_THREAD])
    return gy_last_error();
  AcquireSRWLockExclusive(&ptys_lock);
  gy_list_prepend(&ptys, &pty->link);
  ReleaseSRWLockExclusive(&ptys_lock);
  HANDLE thread = CreateThread(NULL, 0, relay_input, pty, 0, NULL);
  return gy_check(thread && CloseHandle(thread));
}

/* The program's side is only a name for the pseudoconsole, so any handle will do. */
int gy_os_pty_open(uint16_t width, uint16_t height, gy_fd_t *ours, gy_fd_t *theirs) {
  if (width > INT16_MAX || height > INT16_MAX)
    return UV_EINVAL;
  if (!gy_has_pseudoconsoles())
    return UV_ENOTSUP;
  struct pty *pty = gy_calloc(1, sizeof *pty);
  if (!pty)
    return UV_ENOMEM;
  gy_list_init(&pty->link);
  pty->size = (COORD){(SHORT)width, (SHORT)height};
  HANDLE stream = NULL;
  HANDLE name = gy_event_new();
  int error = gy_check(name != NULL);
  if (!error)
    error = gy_pipe_pair(UV_READABLE_PIPE | UV_WRITABLE_PIPE | UV_NONBLOCK_PIPE, &stream,
                         &pty->handles[RELAY]);
  bool has_stream = !error;
  *ours = pty->ours = (gy_fd_t)stream;
  *theirs = pty->theirs = (gy_fd_t)name;
  if (!error)
    error = open_console(pty);
  if (!error)
    error = start_relay(pty);
  if (!error)
    return 0;
  if (has_stream)
    CloseHandle(stream);
  else
    pty->handles[RELAY] = NULL;
  if (name)
    CloseHandle(name);
  destroy(pty);
  return error;
}

/* Takes the lock, whether or not it finds one. */
static struct pty *lock_pty(gy_fd_t fd, bool is_ours) {
  AcquireSRWLockExclusive(&ptys_lock);
  GY_LIST_EACH (link, &ptys) {
    struct pty *pty = GY_CONTAINER(link, struct pty, link);
    if ((is_ours ? pty->ours : pty->theirs) == fd)
      return pty;
  }
  return NULL;
}

static int unlock_pty(int result) {
  ReleaseSRWLockExclusive(&ptys_lock);
  return result;
}

void *gy_pty_console(gy_fd_t theirs) {
  const struct pty *pty = lock_pty(theirs, false);
  void *console = pty ? pty->console : NULL;
  unlock_pty(0);
  return console;
}

int gy_pty_serve(gy_fd_t theirs, HANDLE process) {
  struct pty *pty = lock_pty(theirs, false);
  if (!pty)
    return unlock_pty(UV_ENOTTY);
  int error = gy_duplicate(process, SYNCHRONIZE, &pty->handles[PROGRAM]);
  return unlock_pty(error ? error : gy_check(SetEvent(pty->handles[SERVING])));
}

int gy_pty_get_size(gy_fd_t ours, int *width, int *height) {
  const struct pty *pty = lock_pty(ours, true);
  if (!pty)
    return unlock_pty(UV_ENOTTY);
  *width = pty->size.X;
  *height = pty->size.Y;
  return unlock_pty(0);
}

int gy_pty_set_size(gy_fd_t ours, COORD size) {
  struct pty *pty = lock_pty(ours, true);
  int error = pty ? error_of(resize_console(pty->console, size)) : UV_ENOTTY;
  if (pty && !error)
    pty->size = size;
  return unlock_pty(error);
}
