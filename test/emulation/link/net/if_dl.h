/* Link-level addresses, as OpenBSD and illumos both have them. */
#include <sys/socket.h>

struct sockaddr_dl {
  sa_family_t sdl_family;
  unsigned char sdl_nlen;
  unsigned char sdl_alen;
  char sdl_data[24];
};
