/* Makes Linux's headers look like OpenBSD's, as far as its manuals say that they differ in what the
 * library uses. It is for compiling only: the numbers are not OpenBSD's. */
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <netinet/udp.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/param.h>
#include <sys/resource.h>
#include <unistd.h>

#undef __linux__
#define __OpenBSD__ 1
#define BSD 199306
#define EMULATE_OPENBSD

#undef IP_ADD_SOURCE_MEMBERSHIP
#undef IP_PKTINFO
#undef IP_RECVTOS
#undef POLLRDHUP
#undef TCP_KEEPCNT
#undef TCP_KEEPIDLE
#undef TCP_KEEPINTVL
#undef UDP_GRO
#undef UDP_SEGMENT
#undef _SC_AVPHYS_PAGES
#pragma GCC poison ptsname_r pthread_setname_np pthread_getname_np sched_getcpu

#define AF_LINK 18
#define IP_RECVDSTADDR 7
#define IP_SENDSRCADDR IP_RECVDSTADDR

int issetugid(void);
void setproctitle(const char *fmt, ...);
