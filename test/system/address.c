/* Addresses and interfaces. */
#include "support.h"

TEST(address_survives_a_round_trip) {
  static const char *const texts[] = {
      "0.0.0.0",        "1.20.105.255",   "::", "::1", "fe80::2acf:daff:fedd:342a", "1:0:0:4::8",
      "::ffff:1.2.3.4", "1:2:3:4:5:6:7:8"};
  for (size_t i = 0; i < COUNT_OF(texts); i++) {
    struct sockaddr_in6 address;
    if (strchr(texts[i], ':'))
      assert_ok(uv_ip6_addr(texts[i], 65535, &address));
    else
      assert_ok(uv_ip4_addr(texts[i], 65535, (struct sockaddr_in *)&address));
    assert_int_equal(address.sin6_port, 0xFFFF);
    char text[64] = "untouched";
    assert_status(uv_ip_name((struct sockaddr *)&address, text, strlen(texts[i])), UV_ENOSPC);
    assert_string_equal(text, "untouched");
    assert_ok(uv_ip_name((struct sockaddr *)&address, text, strlen(texts[i]) + 1));
    assert_string_equal(text, texts[i]);
  }
}

TEST(address_of_either_family_is_named_without_its_port) {
  char text[INET6_ADDRSTRLEN];
  struct sockaddr_in narrow = loopback_address(80);
  struct sockaddr_in6 wide;
  assert_ok(uv_ip4_name(&narrow, text, sizeof text));
  assert_string_equal(text, "127.0.0.1");
  assert_ok(uv_ip6_addr("0:0::1", 80, &wide));
  assert_ok(uv_ip6_name(&wide, text, sizeof text));
  assert_string_equal(text, "::1");
}

TEST(address_that_is_malformed_changes_nothing) {
  static const char *const texts[] = {"",     "1.2.3",    "1.2.3.256", "01.2.3.4", "1.2.3.4 ",
                                      ":::1", "abcde::1", "1::2::3",   "%lo",      "1.2.3.4%lo"};
  for (size_t i = 0; i < COUNT_OF(texts); i++) {
    char bytes[16] = "untouched";
    assert_status(uv_inet_pton(AF_INET, texts[i], bytes), UV_EINVAL);
    assert_status(uv_inet_pton(AF_INET6, texts[i], bytes), UV_EINVAL);
    assert_string_equal(bytes, "untouched");
  }
  char bytes[16] = "";
  assert_status(uv_inet_pton(AF_UNSPEC, "1.2.3.4", bytes), UV_EAFNOSUPPORT);
  assert_status(uv_inet_ntop(AF_UNSPEC, "1234", bytes, sizeof(bytes)), UV_EAFNOSUPPORT);
}

TEST(address_is_never_cut_short) {
  DIFFERS_FROM_LIBUV("it wraps ports, cuts long addresses and ignores numeric zones");
  struct sockaddr_in narrow;
  struct sockaddr_in6 wide;
  assert_status(uv_ip4_addr("127.0.0.1", 65536, &narrow), UV_EINVAL);
  assert_status(uv_ip6_addr("::1", -1, &wide), UV_EINVAL);
  assert_ok(uv_ip6_addr("fe80:0000:0000:0000:0000:0000:10.20.30.123%4000", 1, &wide));
  assert_int_equal(wide.sin6_addr.s6_addr[15], 123);
  assert_int_equal(wide.sin6_scope_id, 4000);
  assert_ok(uv_ip6_addr("fe80::1%4294967297", 1, &wide));
  assert_int_equal(wide.sin6_scope_id, 0);
}

TEST(interfaces_include_loopback) {
  uv_interface_address_t *list;
  int count;
  assert_ok(uv_interface_addresses(&list, &count));
  int found = 0;
  for (int i = 0; i < count; i++) {
    if (list[i].address.address4.sin_family != AF_INET ||
        list[i].address.address4.sin_addr.s_addr != htonl(INADDR_LOOPBACK))
      continue;
    found++;
    assert_true(list[i].is_internal);
    assert_true(strlen(list[i].name) > 0);
    assert_int_equal(list[i].netmask.netmask4.sin_addr.s_addr, htonl(0xFF000000));
  }
  uv_free_interface_addresses(list, count);
  assert_int_equal(found, 1);
}

TEST(interface_identifier_works_as_a_zone) {
  char text[64] = "fe80::1%";
  char name[UV_IF_NAMESIZE];
  assert_true(uv_if_indextoname(INT32_MAX, name, &(size_t){sizeof(name)}) < 0);
  size_t size = 1;
  assert_status(uv_if_indextoname(1, name, &size), UV_ENOBUFS);
  assert_int_equal(uv_if_indextoiid(1, text + strlen(text), &(size_t){UV_IF_NAMESIZE}), 0);
  struct sockaddr_in6 address;
  assert_ok(uv_ip6_addr(text, 0, &address));
  assert_int_equal(address.sin6_scope_id, 1);
}
