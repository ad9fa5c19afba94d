/* Makes Linux's headers look like those of illumos, as far as its manuals say that they differ in
 * what the library uses. It is for compiling only: the numbers are not those of illumos. */
#include <dirent.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/udp.h>
#include <pthread.h>
#include <sys/param.h>
#include <sys/resource.h>
#include <unistd.h>

#undef __linux__
#define __sun 1

#undef DT_REG
#undef MAX
#undef MIN
#undef O_PATH
#undef RUSAGE_LWP
#undef RUSAGE_THREAD
#undef UDP_GRO
#undef UDP_SEGMENT
#pragma GCC poison d_type sched_getcpu

#define AF_LINK 25
#define RUSAGE_LWP 1

int issetugid(void);
