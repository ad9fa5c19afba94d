/* As much of Windows as src/win/pipe_ipc.c needs, to be fuzzed on Linux. */
#ifndef TEST_FUZZ_WIN_IOCP_H
#define TEST_FUZZ_WIN_IOCP_H

#include <uv.h>

#include <stdbool.h>

typedef uint32_t DWORD, ULONG;
typedef uint16_t WCHAR;
typedef int HANDLE, SOCKET;
typedef struct {
  SOCKET socket;
  char rest[20];
} WSAPROTOCOL_INFOW;
enum { INVALID_SOCKET = -1, FROM_PROTOCOL_INFO = -1 };

/* A gy_io has no channel here, so another of its pointers serves. */
#define channel dispatch

struct gy_port;
struct gy_channel {
  int fd;
  const struct gy_channel_kind *kind;
};
struct gy_channel_kind {
  void (*rest)(struct gy_channel *channel);
};

void gy_pipe_set_peer(uv_stream_t *pipe, DWORD pid);

static inline void gy_rest_nothing(struct gy_channel *channel) {
  (void)channel;
}

#define gy_fd_handle(fd) (fd)
#define gy_last_error() UV_EINVAL
#define gy_socket_new(family, type, protocol, description) ((description)->socket)
#define GetCurrentProcessId() 1U
#define GetNamedPipeClientProcessId(handle, pid) (void)(handle)
#define GetNamedPipeServerProcessId(handle, pid) (void)(handle)
#define WSADuplicateSocketW(fd, pid, description) \
  ((void)(pid), *(description) = (WSAPROTOCOL_INFOW){.socket = (fd)}, 0)

#endif
