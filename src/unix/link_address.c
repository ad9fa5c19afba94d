/* Hardware addresses, where they are of the family AF_LINK. */
#include "unix/facts.h"

#include <net/if_dl.h>

const void *gy_hardware_address(const struct sockaddr *address, size_t *size) {
  if (address->sa_family != AF_LINK)
    return NULL;
  const struct sockaddr_dl *link = (const void *)address;
  *size = link->sdl_alen;
  return link->sdl_data + link->sdl_nlen;
}
