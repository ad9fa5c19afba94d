/* What a handle is, and closing one of any kind. */
#include "core/handle.h"
#include "win/pipe.h"

#include <winternl.h>

/* The Windows SDK leaves this to the driver kit. */
#ifndef __MINGW32__
NTSTATUS NTAPI NtQueryInformationFile(HANDLE file, IO_STATUS_BLOCK *outcome, void *answer,
                                      ULONG size, FILE_INFORMATION_CLASS what);
#endif

static bool is_open(gy_fd_t fd) {
  DWORD flags;
  return fd != GY_NO_FD && GetHandleInformation(gy_fd_handle(fd), &flags);
}

void gy_os_close(gy_fd_t fd) {
  if (gy_is_socket(fd))
    closesocket(fd);
  else
    CloseHandle(gy_fd_handle(fd));
}

bool gy_os_is_stdio(gy_fd_t fd) {
  return fd == gy_win_file_fd(0) || fd == gy_win_file_fd(1) || fd == gy_win_file_fd(2);
}

/* Only a socket has such a mode. It is never taken back, since a read must not block: a blocking
 * write waits for its operation instead. */
int gy_os_set_nonblocking(gy_fd_t fd, bool on) {
  if (!is_open(fd))
    return UV_EBADF;
  return on && gy_is_socket(fd) ? gy_socket_unblock(fd) : 0;
}

int gy_os_describe(gy_fd_t fd, unsigned *flags, unsigned *traits) {
  WSAPROTOCOL_INFOW facts;
  ULONG access = 0;
  DWORD mode;
  if (!is_open(fd))
    return UV_EBADF;
  if (gy_socket_facts(fd, &facts) == 0) {
    *flags |=
        GY_CAN_READ | GY_CAN_WRITE | (facts.iSocketType == SOCK_STREAM ? GY_MERGES_WRITES : 0);
    *traits |= GY_IO_SOCKET;
    return 0;
  }
  /* A console's handle reads or writes by what it is, whatever its access. */
  if (GetConsoleMode(gy_fd_handle(fd), &mode)) {
    *flags |= GetNumberOfConsoleInputEvents(gy_fd_handle(fd), &mode) ? GY_CAN_READ : GY_CAN_WRITE;
    return 0;
  }
  int error = gy_query_file(fd, GY_QUERY_ACCESS, &access);
  *flags |= access & FILE_READ_DATA ? GY_CAN_READ : 0U;
  *flags |= access & (FILE_WRITE_DATA | FILE_APPEND_DATA) ? GY_CAN_WRITE : 0U;
  return error;
}

uv_handle_type gy_os_handle_type(gy_fd_t fd) {
  WSAPROTOCOL_INFOW facts;
  if (gy_socket_facts(fd, &facts) != 0)
    return UV_UNKNOWN_HANDLE;
  return facts.iSocketType == SOCK_STREAM ? UV_TCP : UV_UDP;
}

int gy_query_file(gy_fd_t fd, enum gy_query what, ULONG *answer) {
  IO_STATUS_BLOCK outcome;
  NTSTATUS status = NtQueryInformationFile(gy_fd_handle(fd), &outcome, answer, sizeof *answer,
                                           (FILE_INFORMATION_CLASS)what);
  return status < 0 ? gy_win_error(RtlNtStatusToDosError(status)) : 0;
}
