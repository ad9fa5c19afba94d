/* The types and constants that Unix systems supply. */
#ifndef GYRE_UV_UNIX_H
#define GYRE_UV_UNIX_H

/* Programs written for libuv count on getting all of these from uv.h. */
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <pthread.h>
#include <pwd.h>
#include <semaphore.h>
#include <signal.h>
#include <sys/param.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/types.h>
#include <termios.h>

/* Laid out like struct iovec. */
typedef struct uv_buf_t {
  char *base;
  size_t len;
} uv_buf_t;

typedef int uv_file;
typedef int uv_os_sock_t;
typedef int uv_os_fd_t;
typedef pid_t uv_pid_t;
typedef uid_t uv_uid_t;
typedef gid_t uv_gid_t;

#define UV_ONCE_INIT PTHREAD_ONCE_INIT
typedef pthread_once_t uv_once_t;
typedef pthread_t uv_thread_t;
typedef pthread_mutex_t uv_mutex_t;
typedef pthread_cond_t uv_cond_t;
typedef pthread_key_t uv_key_t;

#ifdef __APPLE__
typedef unsigned int uv_sem_t; /* a Mach semaphore */
#else
typedef sem_t uv_sem_t;
#endif

#if defined(__APPLE__)
typedef pthread_rwlock_t uv_rwlock_t;
#define GY_PORTABLE_BARRIER
#elif defined(__GLIBC__) && !defined(__USE_XOPEN2K)
/* Under strict ISO C, glibc hides these two types but not their sizes. */
typedef struct {
  long opaque[__SIZEOF_PTHREAD_RWLOCK_T / sizeof(long)];
} uv_rwlock_t;
typedef struct {
  long opaque[__SIZEOF_PTHREAD_BARRIER_T / sizeof(long)];
} uv_barrier_t;
#else
typedef pthread_rwlock_t uv_rwlock_t;
typedef pthread_barrier_t uv_barrier_t;
#endif

/* Private. */
typedef int gy_fd_t;
typedef size_t gy_buf_len_t;
typedef struct termios gy_tty_settings_t;
#define GY_FD_INDEX(fd) ((size_t)(fd)) /* small, and different for each open descriptor */
#define GY_FD_OF_FILE(file) (file)
#define GY_IO_SYSTEM_FIELDS

/* Directory entries come with their types. */
#ifdef DT_UNKNOWN
#define HAVE_DIRENT_TYPES
#endif

/* Flags for uv_fs_open. One that the system lacks is 0. */
#define UV_FS_O_APPEND O_APPEND
#define UV_FS_O_CREAT O_CREAT
#define UV_FS_O_EXCL O_EXCL
#define UV_FS_O_NOCTTY O_NOCTTY
#define UV_FS_O_NONBLOCK O_NONBLOCK
#define UV_FS_O_RDONLY O_RDONLY
#define UV_FS_O_RDWR O_RDWR
#define UV_FS_O_SYNC O_SYNC
#define UV_FS_O_TRUNC O_TRUNC
#define UV_FS_O_WRONLY O_WRONLY
#define UV_FS_O_FILEMAP 0
#define UV_FS_O_RANDOM 0
#define UV_FS_O_SEQUENTIAL 0
#define UV_FS_O_SHORT_LIVED 0
#define UV_FS_O_TEMPORARY 0

#if defined(O_DIRECT)
#define UV_FS_O_DIRECT O_DIRECT
#elif defined(__O_DIRECT)
#define UV_FS_O_DIRECT __O_DIRECT
#else
#define UV_FS_O_DIRECT 0
#endif
#ifdef O_DIRECTORY
#define UV_FS_O_DIRECTORY O_DIRECTORY
#else
#define UV_FS_O_DIRECTORY 0
#endif
#ifdef O_DSYNC
#define UV_FS_O_DSYNC O_DSYNC
#else
#define UV_FS_O_DSYNC 0
#endif
#ifdef O_EXLOCK
#define UV_FS_O_EXLOCK O_EXLOCK
#else
#define UV_FS_O_EXLOCK 0
#endif
#ifdef O_NOATIME
#define UV_FS_O_NOATIME O_NOATIME
#else
#define UV_FS_O_NOATIME 0
#endif
#ifdef O_NOFOLLOW
#define UV_FS_O_NOFOLLOW O_NOFOLLOW
#else
#define UV_FS_O_NOFOLLOW 0
#endif
#ifdef O_SYMLINK
#define UV_FS_O_SYMLINK O_SYMLINK
#else
#define UV_FS_O_SYMLINK 0
#endif

#endif
