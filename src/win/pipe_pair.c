/* Connected pairs of pipe ends. CreatePipe can't make overlapped ones, so these have a name. */
#include "win/pipe.h"

#include <io.h>

enum { NAME_TRIES = 16 };

static int make_first_end(DWORD mode, char *name, size_t size, HANDLE *end) {
  static atomic_uint serial;
  for (int tries = 0; tries < NAME_TRIES; tries++) {
    (void)snprintf(name, size, "\\\\.\\pipe\\gyre-%lu-%u-%lu", GetCurrentProcessId(),
                   atomic_fetch_add(&serial, 1), (unsigned long)uv_hrtime());
    *end = CreateNamedPipeA(name, mode | FILE_FLAG_FIRST_PIPE_INSTANCE, PIPE_REJECT_REMOTE_CLIENTS,
                            1, GY_PIPE_SIZE, GY_PIPE_SIZE, 0, NULL);
    if (*end != INVALID_HANDLE_VALUE)
      return 0;
    if (GetLastError() != ERROR_ACCESS_DENIED && GetLastError() != ERROR_PIPE_BUSY)
      break;
  }
  return gy_last_error();
}

static DWORD overlapped_if(unsigned flags) {
  return flags & UV_NONBLOCK_PIPE ? FILE_FLAG_OVERLAPPED : 0;
}

static int make_pair(unsigned our_flags, unsigned their_flags, HANDLE *ours, HANDLE *theirs) {
  char name[80];
  DWORD mode = PIPE_ACCESS_DUPLEX;
  DWORD access = GENERIC_READ | GENERIC_WRITE;
  if ((their_flags & (UV_READABLE_PIPE | UV_WRITABLE_PIPE)) == UV_READABLE_PIPE) {
    mode = PIPE_ACCESS_OUTBOUND;
    access = GENERIC_READ | FILE_WRITE_ATTRIBUTES;
  } else if ((their_flags & (UV_READABLE_PIPE | UV_WRITABLE_PIPE)) == UV_WRITABLE_PIPE) {
    mode = PIPE_ACCESS_INBOUND;
    access = GENERIC_WRITE | FILE_READ_ATTRIBUTES;
  }
  int error = make_first_end(mode | overlapped_if(our_flags), name, sizeof name, ours);
  if (error)
    return error;
  *theirs = CreateFileA(name, access, 0, NULL, OPEN_EXISTING, overlapped_if(their_flags), NULL);
  error = gy_check(*theirs != INVALID_HANDLE_VALUE);
  if (error)
    CloseHandle(*ours);
  return error;
}

int gy_pipe_pair(unsigned their_flags, HANDLE *ours, HANDLE *theirs) {
  return make_pair(UV_NONBLOCK_PIPE, their_flags, ours, theirs);
}

int uv_pipe(uv_file fds[2], int read_flags, int write_flags) {
  HANDLE reader;
  HANDLE writer;
  int error =
      make_pair((unsigned)write_flags, ((unsigned)read_flags & UV_NONBLOCK_PIPE) | UV_READABLE_PIPE,
                &writer, &reader);
  if (error)
    return error;
  int read_file = _open_osfhandle((intptr_t)reader, _O_RDONLY | _O_NOINHERIT);
  int write_file = read_file < 0 ? -1 : _open_osfhandle((intptr_t)writer, _O_NOINHERIT);
  if (write_file >= 0) {
    fds[0] = read_file;
    fds[1] = write_file;
    return 0;
  }
  CloseHandle(writer);
  if (read_file < 0)
    CloseHandle(reader);
  else
    _close(read_file);
  return UV_EMFILE;
}
