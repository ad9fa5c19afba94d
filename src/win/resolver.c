/* Winsock's resolver, and the system's random generator. */
#include "core/memory.h"
#include "core/os_lookup.h"
#include "win/win.h"

#include <bcrypt.h>
#include <string.h>

static int translate(int status) {
  switch (status) {
  case WSATRY_AGAIN: return UV_EAI_AGAIN;
  case WSAEINVAL: return UV_EAI_BADFLAGS;
  case WSANO_RECOVERY: return UV_EAI_FAIL;
  case WSAEAFNOSUPPORT: return UV_EAI_FAMILY;
  case WSA_NOT_ENOUGH_MEMORY: return UV_EAI_MEMORY;
  case WSANO_DATA: return UV_EAI_NODATA;
  case WSAHOST_NOT_FOUND: return UV_EAI_NONAME;
  case WSATYPE_NOT_FOUND: return UV_EAI_SERVICE;
  case WSAESOCKTNOSUPPORT: return UV_EAI_SOCKTYPE;
  default: return gy_win_error((DWORD)status);
  }
}

/* The name is ASCII, which every code page spells alike. */
int gy_os_getaddrinfo(const char *node, const char *service, const struct addrinfo *hints,
                      struct addrinfo **answer) {
  struct addrinfo *found = NULL;
  gy_start_winsock();
  int error = translate(getaddrinfo(node, service, hints, &found));
  *answer = error ? NULL : found;
  return error;
}

int gy_os_getnameinfo(uv_getnameinfo_t *req, size_t address_size) {
  WCHAR host[NI_MAXHOST];
  WCHAR service[NI_MAXSERV];
  gy_start_winsock();
  int error = translate(GetNameInfoW((struct sockaddr *)&req->storage, (socklen_t)address_size,
                                     host, NI_MAXHOST, service, NI_MAXSERV, req->flags));
  if (!error)
    error = gy_copy_out_wide(host, -1, req->host, &(size_t){sizeof req->host});
  if (!error)
    error = gy_copy_out_wide(service, -1, req->service, &(size_t){sizeof req->service});
  return error == UV_ENOBUFS ? UV_EAI_OVERFLOW : error;
}

void gy_os_address_init(struct sockaddr *address, int family, size_t size) {
  memset(address, 0, size);
  address->sa_family = (ADDRESS_FAMILY)family;
}

/* The generator is seeded before any program starts, so it never waits. */
int gy_os_random(void *buffer, size_t size, bool may_block) {
  (void)may_block;
  if (size == 0)
    return 0;
  NTSTATUS status = BCryptGenRandom(NULL, buffer, (ULONG)size, BCRYPT_USE_SYSTEM_PREFERRED_RNG);
  return status >= 0 ? 0 : UV_EIO;
}
