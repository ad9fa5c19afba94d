/* FIONBIO. */
#include <sys/ioctl.h>
