/* Network interfaces. */
#include "core/basics.h"
#include "core/facts.h"
#include "core/memory.h"
#include "core/os_lookup.h"
#include "unix/facts.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <stdlib.h>
#include <string.h>

unsigned gy_os_interface_index(const char *name) {
  /* Some libcs would cut a long name down to that of another interface. */
  return strlen(name) < IF_NAMESIZE ? if_nametoindex(name) : 0;
}

int gy_os_interface_name(unsigned ifindex, char *buffer, size_t *size) {
  char name[IF_NAMESIZE];
  if (!if_indextoname(ifindex, name))
    return -errno;
  return gy_copy_out(name, strlen(name), buffer, size);
}

int uv_if_indextoiid(unsigned int ifindex, char *buffer, size_t *size) {
  return uv_if_indextoname(ifindex, buffer, size);
}

static bool is_running(const struct ifaddrs *entry) {
  return entry->ifa_addr && entry->ifa_flags & IFF_UP && entry->ifa_flags & IFF_RUNNING;
}

/* 0 if the entry is not to be listed. */
static size_t ip_address_size(const struct ifaddrs *entry) {
  if (!is_running(entry))
    return 0;
  if (entry->ifa_addr->sa_family == AF_INET)
    return sizeof(struct sockaddr_in);
  return entry->ifa_addr->sa_family == AF_INET6 ? sizeof(struct sockaddr_in6) : 0;
}

/* An alias such as "eth0:1" belongs to the device "eth0". */
static int compare_devices(const void *left, const void *right) {
  const char *a = (*(const struct ifaddrs *const *)left)->ifa_name;
  const char *b = (*(const struct ifaddrs *const *)right)->ifa_name;
  size_t a_length = strcspn(a, ":");
  size_t b_length = strcspn(b, ":");
  return a_length == b_length ? memcmp(a, b, a_length) : a_length < b_length ? -1 : 1;
}

/* The entries that hold hardware addresses, sorted: a container host has thousands. */
struct devices {
  const struct ifaddrs **entries;
  size_t count;
};

static void sort_devices(const struct ifaddrs *list, struct devices *devices) {
  size_t size;
  for (const struct ifaddrs *entry = list; entry; entry = entry->ifa_next)
    if (is_running(entry) && gy_hardware_address(entry->ifa_addr, &size))
      devices->entries[devices->count++] = entry;
  qsort(devices->entries, devices->count, sizeof(void *), compare_devices);
}

static void describe(const struct ifaddrs *entry, const struct devices *devices,
                     uv_interface_address_t *out) {
  out->is_internal = (entry->ifa_flags & IFF_LOOPBACK) != 0;
  memcpy(&out->address, entry->ifa_addr, ip_address_size(entry));
  if (entry->ifa_netmask) {
    size_t size = ip_address_size(entry);
#ifdef SIN6_LEN
    size = GY_MIN(size, entry->ifa_netmask->sa_len); /* the zeros at its end may be left off */
#endif
    memcpy(&out->netmask, entry->ifa_netmask, size);
    out->netmask.netmask4.sin_family = entry->ifa_addr->sa_family;
  }
  const struct ifaddrs **device =
      bsearch(&entry, devices->entries, devices->count, sizeof(void *), compare_devices);
  if (device) {
    size_t size;
    const void *hardware = gy_hardware_address((*device)->ifa_addr, &size);
    memcpy(out->phys_addr, hardware, GY_MIN(size, sizeof(out->phys_addr)));
  }
}

static int describe_all(const struct ifaddrs *list, uv_interface_address_t **addresses,
                        int *count) {
  size_t entry_count = 0;
  size_t listed = 0;
  size_t names_size = 0;
  for (const struct ifaddrs *entry = list; entry; entry = entry->ifa_next, entry_count++)
    if (ip_address_size(entry)) {
      listed++;
      names_size += strlen(entry->ifa_name) + 1;
    }
  if (listed == 0)
    return 0;

  struct devices devices = {gy_calloc(entry_count, sizeof(void *)), 0};
  uv_interface_address_t *out =
      devices.entries ? gy_calloc(1, listed * sizeof(*out) + names_size) : NULL;
  if (out) {
    *addresses = out;
    *count = (int)listed;
    sort_devices(list, &devices);
    char *space = (char *)(out + listed);
    for (const struct ifaddrs *entry = list; entry; entry = entry->ifa_next)
      if (ip_address_size(entry)) {
        out->name = gy_pack_string(&space, entry->ifa_name);
        describe(entry, &devices, out++);
      }
  }
  gy_free(devices.entries);
  return out ? 0 : UV_ENOMEM;
}

int gy_os_interface_addresses(uv_interface_address_t **addresses, int *count) {
  struct ifaddrs *list;
  if (getifaddrs(&list))
    return -errno;
  int error = describe_all(list, addresses, count);
  freeifaddrs(list);
  return error;
}
