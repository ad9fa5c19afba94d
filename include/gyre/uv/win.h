/* The types and constants that Windows supplies. */
#ifndef GYRE_UV_WIN_H
#define GYRE_UV_WIN_H

#ifndef _WIN32_WINNT
#define _WIN32_WINNT 0x0A00
#endif

/* Before windows.h, which would bring the older Winsock. */
#include <winsock2.h>

/* Programs written for libuv count on getting all of these from uv.h. */
#include <fcntl.h>
#include <mswsock.h>
#include <process.h>
#include <signal.h>
#include <stdint.h>
#include <sys/stat.h>
#include <windows.h>
#include <ws2tcpip.h>

#if !defined(_SSIZE_T_) && !defined(_SSIZE_T_DEFINED)
typedef intptr_t ssize_t;
#define SSIZE_MAX INTPTR_MAX
#define _SSIZE_T_
#define _SSIZE_T_DEFINED
#endif

/* Laid out like WSABUF. */
typedef struct uv_buf_t {
  ULONG len;
  char *base;
} uv_buf_t;

typedef int uv_file; /* a descriptor of the C runtime */
typedef SOCKET uv_os_sock_t;
typedef HANDLE uv_os_fd_t;
typedef int uv_pid_t;
typedef unsigned char uv_uid_t;
typedef unsigned char uv_gid_t;

#define UV_ONCE_INIT INIT_ONCE_STATIC_INIT
typedef INIT_ONCE uv_once_t;
typedef HANDLE uv_thread_t;
typedef CRITICAL_SECTION uv_mutex_t;
typedef CONDITION_VARIABLE uv_cond_t;
typedef SRWLOCK uv_rwlock_t;
typedef HANDLE uv_sem_t;

typedef struct {
  DWORD tls_index;
} uv_key_t;

#define GY_PORTABLE_BARRIER

/* Private. */
typedef UINT_PTR gy_fd_t; /* a HANDLE or a SOCKET */
typedef ULONG gy_buf_len_t;
typedef DWORD gy_tty_settings_t;
#define GY_FD_INDEX(fd) ((size_t)(fd) / 4)
#define GY_FD_OF_FILE(file) gy_win_file_fd(file)
#define GY_IO_SYSTEM_FIELDS struct gy_channel *channel;
gy_fd_t gy_win_file_fd(uv_file file); /* all ones if it is not open */

/* Signals that the C runtime lacks. The console raises SIGHUP and SIGWINCH, and uv_kill takes the
 * other two. */
#define SIGHUP 1
#define SIGQUIT 3
#define SIGKILL 9
#define SIGWINCH 28
#undef NSIG
#define NSIG (SIGWINCH + 1)

#ifndef S_IFLNK
#define S_IFLNK 0xA000
#endif
#ifndef S_IFIFO
#define S_IFIFO _S_IFIFO
#endif

/* A listing gives each entry's type. */
#define HAVE_DIRENT_TYPES

/* Modes for uv_fs_access. */
#ifndef F_OK
#define F_OK 0
#define X_OK 1
#define W_OK 2
#define R_OK 4
#endif

/* Flags for uv_fs_open. One that the system lacks is 0. */
#define UV_FS_O_APPEND _O_APPEND
#define UV_FS_O_CREAT _O_CREAT
#define UV_FS_O_EXCL _O_EXCL
#define UV_FS_O_RANDOM _O_RANDOM
#define UV_FS_O_RDONLY _O_RDONLY
#define UV_FS_O_RDWR _O_RDWR
#define UV_FS_O_SEQUENTIAL _O_SEQUENTIAL
#define UV_FS_O_SHORT_LIVED _O_SHORT_LIVED
#define UV_FS_O_TEMPORARY _O_TEMPORARY
#define UV_FS_O_TRUNC _O_TRUNC
#define UV_FS_O_WRONLY _O_WRONLY
#define UV_FS_O_DIRECT 0x02000000
#define UV_FS_O_DSYNC 0x04000000
#define UV_FS_O_SYNC 0x08000000
#define UV_FS_O_EXLOCK 0x10000000
#define UV_FS_O_FILEMAP 0x20000000
#define UV_FS_O_DIRECTORY 0
#define UV_FS_O_NOATIME 0
#define UV_FS_O_NOCTTY 0
#define UV_FS_O_NOFOLLOW 0
#define UV_FS_O_NONBLOCK 0
#define UV_FS_O_SYMLINK 0

#endif
