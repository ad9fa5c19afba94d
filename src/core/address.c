/* Addresses, to and from text. */
#include "core/address.h"
#include "core/os_lookup.h"

#include <string.h>

int64_t gy_decimal(const char *text) {
  int64_t value = 0;
  do {
    if (*text < '0' || *text > '9')
      return -1;
    if (value <= UINT32_MAX)
      value = value * 10 + (*text - '0');
  } while (*++text);
  return value;
}

int uv_inet_pton(int af, const char *src, void *dst) {
  if (!src || !dst)
    return UV_EINVAL;
  if (af != AF_INET && af != AF_INET6)
    return UV_EAFNOSUPPORT;
  char without_zone[INET6_ADDRSTRLEN];
  const char *zone = af == AF_INET6 ? strchr(src, '%') : NULL;
  if (zone) {
    size_t length = (size_t)(zone - src);
    if (length >= sizeof(without_zone))
      return UV_EINVAL;
    memcpy(without_zone, src, length);
    without_zone[length] = '\0';
    src = without_zone;
  }
  /* Some libcs write to their result before they find the error. */
  struct in6_addr parsed;
  if (inet_pton(af, src, &parsed) != 1)
    return UV_EINVAL;
  memcpy(dst, &parsed, af == AF_INET ? sizeof(struct in_addr) : sizeof(parsed));
  return 0;
}

/* inet_ntop goes through printf for this, and servers do it for every connection. */
static void format_ip4(const uint8_t *bytes, char *text) {
  for (int i = 0; i < 4; i++) {
    if (bytes[i] >= 100)
      *text++ = (char)('0' + bytes[i] / 100);
    if (bytes[i] >= 10)
      *text++ = (char)('0' + bytes[i] / 10 % 10);
    *text++ = (char)('0' + bytes[i] % 10);
    *text++ = i < 3 ? '.' : '\0';
  }
}

int uv_inet_ntop(int af, const void *src, char *dst, size_t size) {
  if (af != AF_INET && af != AF_INET6)
    return UV_EAFNOSUPPORT;
  if (!src || !dst)
    return UV_EINVAL;
  char text[INET6_ADDRSTRLEN];
  if (af == AF_INET)
    format_ip4(src, text);
  else if (!inet_ntop(af, src, text, sizeof(text)))
    return UV_EINVAL;
  size_t needed = strlen(text) + 1;
  if (needed > size)
    return UV_ENOSPC;
  memcpy(dst, text, needed);
  return 0;
}

static bool is_port(int port) {
  return port >= 0 && port <= UINT16_MAX;
}

int uv_ip4_addr(const char *ip, int port, struct sockaddr_in *addr) {
  if (!addr)
    return UV_EINVAL;
  gy_os_address_init((struct sockaddr *)addr, AF_INET, sizeof(*addr));
  addr->sin_port = htons((uint16_t)port);
  int error = uv_inet_pton(AF_INET, ip, &addr->sin_addr);
  return is_port(port) ? error : UV_EINVAL;
}

/* A zone is an interface's name or its index. One that is neither is no zone. */
static uint32_t zone_index(const char *zone) {
  unsigned named = gy_os_interface_index(zone);
  if (named)
    return named;
  int64_t number = gy_decimal(zone);
  return number >= 0 && number <= UINT32_MAX ? (uint32_t)number : 0;
}

int uv_ip6_addr(const char *ip, int port, struct sockaddr_in6 *addr) {
  if (!addr)
    return UV_EINVAL;
  gy_os_address_init((struct sockaddr *)addr, AF_INET6, sizeof(*addr));
  addr->sin6_port = htons((uint16_t)port);
  int error = uv_inet_pton(AF_INET6, ip, &addr->sin6_addr);
  if (error)
    return error;
  const char *zone = strchr(ip, '%');
  if (zone)
    addr->sin6_scope_id = zone_index(zone + 1);
  return is_port(port) ? 0 : UV_EINVAL;
}

int uv_ip4_name(const struct sockaddr_in *src, char *dst, size_t size) {
  return uv_inet_ntop(AF_INET, &src->sin_addr, dst, size);
}

int uv_ip6_name(const struct sockaddr_in6 *src, char *dst, size_t size) {
  return uv_inet_ntop(AF_INET6, &src->sin6_addr, dst, size);
}

int uv_ip_name(const struct sockaddr *src, char *dst, size_t size) {
  switch (src->sa_family) {
  case AF_INET: return uv_ip4_name((const struct sockaddr_in *)src, dst, size);
  case AF_INET6: return uv_ip6_name((const struct sockaddr_in6 *)src, dst, size);
  default: return UV_EAFNOSUPPORT;
  }
}
