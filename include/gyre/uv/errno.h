/* Error codes. All are negative. On Unix a code that the system has is its negated errno. */
#ifndef GYRE_UV_ERRNO_H
#define GYRE_UV_ERRNO_H

#include "base.h"

#include <errno.h>

#ifdef _WIN32
#define GY_ERRNO(name, portable) (portable)
#else
#define GY_ERRNO(name, portable) (-(name))
#endif

GY_BEGIN_DECLS

typedef enum {
  UV_E2BIG = GY_ERRNO(E2BIG, -4093),
  UV_EACCES = GY_ERRNO(EACCES, -4092),
  UV_EADDRINUSE = GY_ERRNO(EADDRINUSE, -4091),
  UV_EADDRNOTAVAIL = GY_ERRNO(EADDRNOTAVAIL, -4090),
  UV_EAFNOSUPPORT = GY_ERRNO(EAFNOSUPPORT, -4089),
  UV_EAGAIN = GY_ERRNO(EAGAIN, -4088),
  UV_EALREADY = GY_ERRNO(EALREADY, -4084),
  UV_EBADF = GY_ERRNO(EBADF, -4083),
  UV_EBUSY = GY_ERRNO(EBUSY, -4082),
  UV_ECANCELED = GY_ERRNO(ECANCELED, -4081),
  UV_ECONNABORTED = GY_ERRNO(ECONNABORTED, -4079),
  UV_ECONNREFUSED = GY_ERRNO(ECONNREFUSED, -4078),
  UV_ECONNRESET = GY_ERRNO(ECONNRESET, -4077),
  UV_EDESTADDRREQ = GY_ERRNO(EDESTADDRREQ, -4076),
  UV_EEXIST = GY_ERRNO(EEXIST, -4075),
  UV_EFAULT = GY_ERRNO(EFAULT, -4074),
  UV_EFBIG = GY_ERRNO(EFBIG, -4036),
  UV_EHOSTDOWN = GY_ERRNO(EHOSTDOWN, -4031),
  UV_EHOSTUNREACH = GY_ERRNO(EHOSTUNREACH, -4073),
  UV_EILSEQ = GY_ERRNO(EILSEQ, -4027),
  UV_EINTR = GY_ERRNO(EINTR, -4072),
  UV_EINVAL = GY_ERRNO(EINVAL, -4071),
  UV_EIO = GY_ERRNO(EIO, -4070),
  UV_EISCONN = GY_ERRNO(EISCONN, -4069),
  UV_EISDIR = GY_ERRNO(EISDIR, -4068),
  UV_ELOOP = GY_ERRNO(ELOOP, -4067),
  UV_EMFILE = GY_ERRNO(EMFILE, -4066),
  UV_EMLINK = GY_ERRNO(EMLINK, -4032),
  UV_EMSGSIZE = GY_ERRNO(EMSGSIZE, -4065),
  UV_ENAMETOOLONG = GY_ERRNO(ENAMETOOLONG, -4064),
  UV_ENETDOWN = GY_ERRNO(ENETDOWN, -4063),
  UV_ENETUNREACH = GY_ERRNO(ENETUNREACH, -4062),
  UV_ENFILE = GY_ERRNO(ENFILE, -4061),
  UV_ENOBUFS = GY_ERRNO(ENOBUFS, -4060),
  UV_ENODEV = GY_ERRNO(ENODEV, -4059),
  UV_ENOENT = GY_ERRNO(ENOENT, -4058),
  UV_ENOEXEC = GY_ERRNO(ENOEXEC, -4022),
  UV_ENOMEM = GY_ERRNO(ENOMEM, -4057),
  UV_ENOPROTOOPT = GY_ERRNO(ENOPROTOOPT, -4035),
  UV_ENOSPC = GY_ERRNO(ENOSPC, -4055),
  UV_ENOSYS = GY_ERRNO(ENOSYS, -4054),
  UV_ENOTCONN = GY_ERRNO(ENOTCONN, -4053),
  UV_ENOTDIR = GY_ERRNO(ENOTDIR, -4052),
  UV_ENOTEMPTY = GY_ERRNO(ENOTEMPTY, -4051),
  UV_ENOTSOCK = GY_ERRNO(ENOTSOCK, -4050),
  UV_ENOTSUP = GY_ERRNO(ENOTSUP, -4049),
  UV_ENOTTY = GY_ERRNO(ENOTTY, -4029),
  UV_ENXIO = GY_ERRNO(ENXIO, -4033),
  UV_EOVERFLOW = GY_ERRNO(EOVERFLOW, -4026),
  UV_EPERM = GY_ERRNO(EPERM, -4048),
  UV_EPIPE = GY_ERRNO(EPIPE, -4047),
  UV_EPROTO = GY_ERRNO(EPROTO, -4046),
  UV_EPROTONOSUPPORT = GY_ERRNO(EPROTONOSUPPORT, -4045),
  UV_EPROTOTYPE = GY_ERRNO(EPROTOTYPE, -4044),
  UV_ERANGE = GY_ERRNO(ERANGE, -4034),
  UV_EROFS = GY_ERRNO(EROFS, -4043),
  UV_ESHUTDOWN = GY_ERRNO(ESHUTDOWN, -4042),
  UV_ESOCKTNOSUPPORT = GY_ERRNO(ESOCKTNOSUPPORT, -4025),
  UV_ESPIPE = GY_ERRNO(ESPIPE, -4041),
  UV_ESRCH = GY_ERRNO(ESRCH, -4040),
  UV_ETIMEDOUT = GY_ERRNO(ETIMEDOUT, -4039),
  UV_ETXTBSY = GY_ERRNO(ETXTBSY, -4038),
  UV_EXDEV = GY_ERRNO(EXDEV, -4037),

/* Only some systems have these. */
#ifdef EFTYPE
  UV_EFTYPE = GY_ERRNO(EFTYPE, -4028),
#else
  UV_EFTYPE = -4028,
#endif
#ifdef ENODATA
  UV_ENODATA = GY_ERRNO(ENODATA, -4024),
#else
  UV_ENODATA = -4024,
#endif
#ifdef ENONET
  UV_ENONET = GY_ERRNO(ENONET, -4056),
#else
  UV_ENONET = -4056,
#endif
#ifdef EREMOTEIO
  UV_EREMOTEIO = GY_ERRNO(EREMOTEIO, -4030),
#else
  UV_EREMOTEIO = -4030,
#endif
#ifdef EUNATCH
  UV_EUNATCH = GY_ERRNO(EUNATCH, -4023),
#else
  UV_EUNATCH = -4023,
#endif

  /* No errno stands for these. */
  UV_EAI_ADDRFAMILY = -3000,
  UV_EAI_AGAIN = -3001,
  UV_EAI_BADFLAGS = -3002,
  UV_EAI_BADHINTS = -3013,
  UV_EAI_CANCELED = -3003,
  UV_EAI_FAIL = -3004,
  UV_EAI_FAMILY = -3005,
  UV_EAI_MEMORY = -3006,
  UV_EAI_NODATA = -3007,
  UV_EAI_NONAME = -3008,
  UV_EAI_OVERFLOW = -3009,
  UV_EAI_PROTOCOL = -3014,
  UV_EAI_SERVICE = -3010,
  UV_EAI_SOCKTYPE = -3011,
  UV_ECHARSET = -4080,
  UV_EOF = -4095,
  UV_UNKNOWN = -4094,
  UV_ERRNO_MAX = UV_EOF - 1
} uv_errno_t;

/* Expands XX(name, message) for every code. Programs print these messages, so they are fixed. */
#define UV_ERRNO_MAP(XX)                                         \
  XX(E2BIG, "argument list too long")                            \
  XX(EACCES, "permission denied")                                \
  XX(EADDRINUSE, "address already in use")                       \
  XX(EADDRNOTAVAIL, "address not available")                     \
  XX(EAFNOSUPPORT, "address family not supported")               \
  XX(EAGAIN, "resource temporarily unavailable")                 \
  XX(EAI_ADDRFAMILY, "address family not supported")             \
  XX(EAI_AGAIN, "temporary failure")                             \
  XX(EAI_BADFLAGS, "bad ai_flags value")                         \
  XX(EAI_BADHINTS, "invalid value for hints")                    \
  XX(EAI_CANCELED, "request canceled")                           \
  XX(EAI_FAIL, "permanent failure")                              \
  XX(EAI_FAMILY, "ai_family not supported")                      \
  XX(EAI_MEMORY, "out of memory")                                \
  XX(EAI_NODATA, "no address")                                   \
  XX(EAI_NONAME, "unknown node or service")                      \
  XX(EAI_OVERFLOW, "argument buffer overflow")                   \
  XX(EAI_PROTOCOL, "resolved protocol is unknown")               \
  XX(EAI_SERVICE, "service not available for socket type")       \
  XX(EAI_SOCKTYPE, "socket type not supported")                  \
  XX(EALREADY, "connection already in progress")                 \
  XX(EBADF, "bad file descriptor")                               \
  XX(EBUSY, "resource busy or locked")                           \
  XX(ECANCELED, "operation canceled")                            \
  XX(ECHARSET, "invalid Unicode character")                      \
  XX(ECONNABORTED, "software caused connection abort")           \
  XX(ECONNREFUSED, "connection refused")                         \
  XX(ECONNRESET, "connection reset by peer")                     \
  XX(EDESTADDRREQ, "destination address required")               \
  XX(EEXIST, "file already exists")                              \
  XX(EFAULT, "bad address in system call argument")              \
  XX(EFBIG, "file too large")                                    \
  XX(EHOSTUNREACH, "host is unreachable")                        \
  XX(EINTR, "interrupted system call")                           \
  XX(EINVAL, "invalid argument")                                 \
  XX(EIO, "i/o error")                                           \
  XX(EISCONN, "socket is already connected")                     \
  XX(EISDIR, "illegal operation on a directory")                 \
  XX(ELOOP, "too many symbolic links encountered")               \
  XX(EMFILE, "too many open files")                              \
  XX(EMSGSIZE, "message too long")                               \
  XX(ENAMETOOLONG, "name too long")                              \
  XX(ENETDOWN, "network is down")                                \
  XX(ENETUNREACH, "network is unreachable")                      \
  XX(ENFILE, "file table overflow")                              \
  XX(ENOBUFS, "no buffer space available")                       \
  XX(ENODEV, "no such device")                                   \
  XX(ENOENT, "no such file or directory")                        \
  XX(ENOMEM, "not enough memory")                                \
  XX(ENONET, "machine is not on the network")                    \
  XX(ENOPROTOOPT, "protocol not available")                      \
  XX(ENOSPC, "no space left on device")                          \
  XX(ENOSYS, "function not implemented")                         \
  XX(ENOTCONN, "socket is not connected")                        \
  XX(ENOTDIR, "not a directory")                                 \
  XX(ENOTEMPTY, "directory not empty")                           \
  XX(ENOTSOCK, "socket operation on non-socket")                 \
  XX(ENOTSUP, "operation not supported on socket")               \
  XX(EOVERFLOW, "value too large for defined data type")         \
  XX(EPERM, "operation not permitted")                           \
  XX(EPIPE, "broken pipe")                                       \
  XX(EPROTO, "protocol error")                                   \
  XX(EPROTONOSUPPORT, "protocol not supported")                  \
  XX(EPROTOTYPE, "protocol wrong type for socket")               \
  XX(ERANGE, "result too large")                                 \
  XX(EROFS, "read-only file system")                             \
  XX(ESHUTDOWN, "cannot send after transport endpoint shutdown") \
  XX(ESPIPE, "invalid seek")                                     \
  XX(ESRCH, "no such process")                                   \
  XX(ETIMEDOUT, "connection timed out")                          \
  XX(ETXTBSY, "text file is busy")                               \
  XX(EXDEV, "cross-device link not permitted")                   \
  XX(UNKNOWN, "unknown error")                                   \
  XX(EOF, "end of file")                                         \
  XX(ENXIO, "no such device or address")                         \
  XX(EMLINK, "too many links")                                   \
  XX(EHOSTDOWN, "host is down")                                  \
  XX(EREMOTEIO, "remote I/O error")                              \
  XX(ENOTTY, "inappropriate ioctl for device")                   \
  XX(EFTYPE, "inappropriate file type or format")                \
  XX(EILSEQ, "illegal byte sequence")                            \
  XX(ESOCKTNOSUPPORT, "socket type not supported")               \
  XX(ENODATA, "no data available")                               \
  XX(EUNATCH, "protocol driver not attached")                    \
  XX(ENOEXEC, "exec format error")

/* The UV_E* code for an errno, or on Windows for a Win32 or Winsock error. */
UV_EXTERN int uv_translate_sys_error(int sys_errno);
UV_EXTERN const char *uv_strerror(int err);
UV_EXTERN char *uv_strerror_r(int err, char *buf, size_t buflen);
UV_EXTERN const char *uv_err_name(int err);
UV_EXTERN char *uv_err_name_r(int err, char *buf, size_t buflen);

GY_END_DECLS

#endif
