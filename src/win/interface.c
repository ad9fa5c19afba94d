/* Network interfaces. */
#include "core/basics.h"
#include "core/facts.h"
#include "core/memory.h"
#include "core/os_lookup.h"
#include "core/os_system.h"
#include "win/win.h"

#include <iphlpapi.h>
#include <stdio.h>
#include <string.h>

unsigned gy_os_interface_index(const char *name) {
  return if_nametoindex(name);
}

int gy_os_interface_name(unsigned ifindex, char *buffer, size_t *size) {
  NET_LUID luid;
  WCHAR name[IF_MAX_STRING_SIZE + 1];
  int error = gy_win_error(ConvertInterfaceIndexToLuid(ifindex, &luid));
  if (!error)
    error = gy_win_error(ConvertInterfaceLuidToNameW(&luid, name, GY_COUNT(name)));
  return error ? error : gy_copy_out_wide(name, -1, buffer, size);
}

int uv_if_indextoiid(unsigned int ifindex, char *buffer, size_t *size) {
  char digits[16];
  return gy_copy_out(digits, (size_t)snprintf(digits, sizeof digits, "%u", ifindex), buffer, size);
}

/* The list may grow between asking for its size and asking for it. */
static int get_adapters(IP_ADAPTER_ADDRESSES **adapters) {
  const ULONG flags = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
  for (ULONG size = 16384;;) {
    *adapters = gy_malloc(size);
    if (!*adapters)
      return UV_ENOMEM;
    ULONG error = GetAdaptersAddresses(AF_UNSPEC, flags, NULL, *adapters, &size);
    if (error == ERROR_SUCCESS)
      return 0;
    gy_free(*adapters);
    *adapters = NULL;
    if (error != ERROR_BUFFER_OVERFLOW)
      return error == ERROR_NO_DATA ? 0 : gy_win_error(error);
  }
}

static const IP_ADAPTER_UNICAST_ADDRESS *addresses_of(const IP_ADAPTER_ADDRESSES *adapter) {
  return adapter->OperStatus == IfOperStatusUp ? adapter->FirstUnicastAddress : NULL;
}

static void fill_mask(void *mask, unsigned size, unsigned bits) {
  for (unsigned i = 0; i < size && 8 * i < bits; i++)
    ((uint8_t *)mask)[i] = (uint8_t)(0xFF00 >> GY_MIN(bits - (8 * i), 8));
}

static void describe(const IP_ADAPTER_ADDRESSES *adapter, const IP_ADAPTER_UNICAST_ADDRESS *entry,
                     uv_interface_address_t *out) {
  const SOCKET_ADDRESS *address = &entry->Address;
  out->is_internal = adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK;
  memcpy(out->phys_addr, adapter->PhysicalAddress,
         GY_MIN(adapter->PhysicalAddressLength, sizeof out->phys_addr));
  memcpy(&out->address, address->lpSockaddr,
         GY_MIN((size_t)address->iSockaddrLength, sizeof out->address));
  out->netmask.netmask4.sin_family = out->address.address4.sin_family;
  if (address->lpSockaddr->sa_family == AF_INET6)
    fill_mask(&out->netmask.netmask6.sin6_addr, 16, entry->OnLinkPrefixLength);
  else
    fill_mask(&out->netmask.netmask4.sin_addr, 4, entry->OnLinkPrefixLength);
}

static int describe_all(const IP_ADAPTER_ADDRESSES *adapters, uv_interface_address_t **addresses,
                        int *count) {
  size_t listed = 0;
  size_t names_size = 0;
  for (const IP_ADAPTER_ADDRESSES *adapter = adapters; adapter; adapter = adapter->Next) {
    names_size += uv_utf16_length_as_wtf8(adapter->FriendlyName, -1) + 1;
    for (const IP_ADAPTER_UNICAST_ADDRESS *entry = addresses_of(adapter); entry;
         entry = entry->Next)
      listed++;
  }
  if (listed == 0)
    return 0;
  uv_interface_address_t *out = gy_calloc(1, (listed * sizeof *out) + names_size);
  if (!out)
    return UV_ENOMEM;
  *addresses = out;
  *count = (int)listed;
  char *name = (char *)(out + listed);
  for (const IP_ADAPTER_ADDRESSES *adapter = adapters; adapter; adapter = adapter->Next) {
    size_t length = names_size - 1;
    (void)uv_utf16_to_wtf8(adapter->FriendlyName, -1, &name, &length);
    for (const IP_ADAPTER_UNICAST_ADDRESS *entry = addresses_of(adapter); entry;
         entry = entry->Next) {
      out->name = name;
      describe(adapter, entry, out++);
    }
    name += length + 1;
    names_size -= length + 1;
  }
  return 0;
}

int gy_os_interface_addresses(uv_interface_address_t **addresses, int *count) {
  IP_ADAPTER_ADDRESSES *adapters = NULL;
  int error = get_adapters(&adapters);
  if (!error)
    error = describe_all(adapters, addresses, count);
  gy_free(adapters);
  return error;
}
