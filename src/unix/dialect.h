/* POSIX's names, or the usual ones, for what some systems call otherwise. */
#ifndef GY_UNIX_DIALECT_H
#define GY_UNIX_DIALECT_H

#include <uv.h>

/* GY_STAT_TIME(m) is st_mtim of a struct stat, and so on. */
#ifdef __APPLE__
#define GY_STAT_TIME(which) st_##which##timespec
#define GY_MAXRSS_PER_KIB 1024
#define TCP_KEEPIDLE TCP_KEEPALIVE
#else
#define GY_STAT_TIME(which) st_##which##tim
#define GY_MAXRSS_PER_KIB 1
#endif

extern char **environ; /* NOLINT(readability-redundant-declaration): no header need have it */

#ifdef __FreeBSD__
#pragma weak environ /* it is the program's, so a library that is being linked can't see it */
typedef int gy_priority_id; /* what getpriority takes */
#else
typedef id_t gy_priority_id;
#endif

#ifdef __sun
#include <sys/filio.h>
#include <sys/loadavg.h>
#define RUSAGE_THREAD RUSAGE_LWP
#endif

#endif
