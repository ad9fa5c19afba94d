/* The kernel's numbers that the oldest C library we build with doesn't have. */
#ifndef GY_LINUX_CALLS_H
#define GY_LINUX_CALLS_H

#include <netinet/udp.h>
#include <sys/syscall.h>

#ifndef UDP_SEGMENT
#define UDP_SEGMENT 103
#endif

/* Calls this new come in one order everywhere, after an offset that only MIPS and Alpha have. */
#ifndef SYS_pidfd_open
#ifdef __NR_Linux
#define SYS_pidfd_open (__NR_Linux + 434)
#elif defined(__alpha__)
#define SYS_pidfd_open 544
#else
#define SYS_pidfd_open 434
#endif
#endif

#ifndef SYS_clone3
#define SYS_clone3 (SYS_pidfd_open + 1)
#endif
#ifndef SYS_openat2
#define SYS_openat2 (SYS_pidfd_open + 3)
#endif
#ifndef SYS_epoll_pwait2
#define SYS_epoll_pwait2 (SYS_pidfd_open + 7)
#endif
#ifndef SYS_cachestat
#define SYS_cachestat (SYS_pidfd_open + 17)
#endif

#endif
