/* The libc's resolver. */
#include "core/os_lookup.h"

static int translate(int status) {
  switch (status) {
  case 0: return 0;
  case EAI_AGAIN: return UV_EAI_AGAIN;
  case EAI_BADFLAGS: return UV_EAI_BADFLAGS;
  case EAI_FAMILY: return UV_EAI_FAMILY;
  case EAI_MEMORY: return UV_EAI_MEMORY;
  case EAI_NONAME: return UV_EAI_NONAME;
  case EAI_OVERFLOW: return UV_EAI_OVERFLOW;
  case EAI_SERVICE: return UV_EAI_SERVICE;
  case EAI_SOCKTYPE: return UV_EAI_SOCKTYPE;
  case EAI_SYSTEM:
    return errno ? -errno : UV_EAI_FAIL;
/* POSIX has none of these. */
#ifdef EAI_ADDRFAMILY
  case EAI_ADDRFAMILY: return UV_EAI_ADDRFAMILY;
#endif
#ifdef EAI_NODATA
  case EAI_NODATA: return UV_EAI_NODATA;
#endif
#ifdef EAI_BADHINTS
  case EAI_BADHINTS: return UV_EAI_BADHINTS;
#endif
#ifdef EAI_PROTOCOL
  case EAI_PROTOCOL: return UV_EAI_PROTOCOL;
#endif
  default: return UV_EAI_FAIL;
  }
}

int gy_os_getaddrinfo(const char *node, const char *service, const struct addrinfo *hints,
                      struct addrinfo **answer) {
  struct addrinfo *found = NULL;
  errno = 0;
  int error = translate(getaddrinfo(node, service, hints, &found));
  *answer = error ? NULL : found;
  return error;
}

int gy_os_getnameinfo(uv_getnameinfo_t *req, size_t address_size) {
  errno = 0;
  return translate(getnameinfo((struct sockaddr *)&req->storage, (socklen_t)address_size, req->host,
                               sizeof(req->host), req->service, sizeof(req->service), req->flags));
}
