/* Look-ups that need no name server. */
#include "support.h"

struct answer {
  int calls;
  int status;
  struct addrinfo *addresses;
  const char *host;
  const char *service;
};

static void on_addresses(uv_getaddrinfo_t *req, int status, struct addrinfo *addresses) {
  struct answer *answer = req->data;
  *answer = (struct answer){answer->calls + 1, status, addresses, NULL, NULL};
}

static void on_names(uv_getnameinfo_t *req, int status, const char *host, const char *service) {
  struct answer *answer = req->data;
  *answer = (struct answer){answer->calls + 1, status, NULL, host, service};
}

static void await_answer(uv_loop_t *loop, const struct answer *answer) {
  assert_int_equal(answer->calls, 0);
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
  assert_int_equal(answer->calls, 1);
}

static struct answer *look_up(uv_loop_t *loop, const char *node, const char *service,
                              const struct addrinfo *hints) {
  uv_getaddrinfo_t *req = NEW(uv_getaddrinfo_t);
  struct answer *answer = req->data = NEW(struct answer);
  assert_ok(uv_getaddrinfo(loop, req, on_addresses, node, service, hints));
  await_answer(loop, answer);
  return answer;
}

static void expect_address(struct addrinfo *addresses, const char *expected, int port) {
  assert_non_null(addresses);
  char text[64];
  assert_ok(uv_ip_name(addresses->ai_addr, text, sizeof(text)));
  assert_string_equal(text, expected);
  assert_int_equal(ntohs(((struct sockaddr_in *)addresses->ai_addr)->sin_port), port);
  uv_freeaddrinfo(addresses);
}

static const struct addrinfo stream_hints = {.ai_socktype = SOCK_STREAM};
static const struct addrinfo ip4_hints = {.ai_family = AF_INET, .ai_socktype = SOCK_STREAM};

TEST(getaddrinfo_converts_numbers) {
  expect_address(look_up(loop, "127.0.0.9", "80", NULL)->addresses, "127.0.0.9", 80);
  expect_address(look_up(loop, "::1", "65535", &stream_hints)->addresses, "::1", 65535);
  expect_address(look_up(loop, "127.0.0.1", NULL, &ip4_hints)->addresses, "127.0.0.1", 0);
  struct addrinfo passive = {.ai_family = AF_INET, .ai_flags = AI_PASSIVE};
  expect_address(look_up(loop, NULL, "81", &passive)->addresses, "0.0.0.0", 81);
}

TEST(getaddrinfo_keeps_its_own_copy_of_the_question) {
  char node[] = "localhost";
  char service[] = "8080";
  struct addrinfo hints = ip4_hints;
  uv_getaddrinfo_t *req = NEW(uv_getaddrinfo_t);
  struct answer *answer = req->data = NEW(struct answer);
  assert_ok(uv_getaddrinfo(loop, req, on_addresses, node, service, &hints));
  strcpy(node, "127.0.0.2"); /* NOLINT(clang-analyzer-security.*): the same length */
  service[0] = '1';
  hints.ai_family = -1;
  await_answer(loop, answer);
  expect_address(answer->addresses, "127.0.0.1", 8080);
}

TEST(getaddrinfo_without_a_callback_needs_no_loop) {
  uv_getaddrinfo_t req;
  assert_ok(uv_getaddrinfo(NULL, &req, NULL, "localhost", "22", &ip4_hints));
  expect_address(req.addrinfo, "127.0.0.1", 22);
  struct addrinfo hints = {.ai_flags = AI_NUMERICHOST};
  assert_status(uv_getaddrinfo(NULL, &req, NULL, "localhost", NULL, &hints), UV_EAI_NONAME);
  assert_null(req.addrinfo);
  uv_freeaddrinfo(NULL);
}

TEST(getaddrinfo_reports_failure_in_its_callback) {
  struct addrinfo hints = {.ai_flags = AI_NUMERICHOST};
  struct answer *answer = look_up(loop, "localhost", NULL, &hints);
  assert_status(answer->status, UV_EAI_NONAME);
  assert_null(answer->addresses);
  hints.ai_family = 12345;
  answer = look_up(loop, "127.0.0.1", NULL, &hints);
  assert_status(answer->status, UV_EAI_FAMILY);
  assert_null(answer->addresses);
}

TEST(getaddrinfo_does_not_wrap_a_port) {
  DIFFERS_FROM_LIBUV("with glibc, 65616 is port 80");
  assert_status(look_up(loop, "127.0.0.1", "65616", NULL)->status, UV_EAI_SERVICE);
  assert_status(look_up(loop, "localhost", "18446744073709551696", NULL)->status, UV_EAI_SERVICE);
}

TEST(getaddrinfo_refuses_a_malformed_name_at_once) {
  char *long_name = memset(NEW_ARRAY(char, 257), 'a', 256);
  char *long_when_encoded = NEW_ARRAY(char, 3 * 40 + 1);
  for (size_t i = 0; i < 40; i++)
    snprintf(long_when_encoded + 3 * i, 4, "ü.");
  const char *names[] = {NULL,           "",        "\xFF",           "a\xC3", "\xC0\x80",
                         "\xED\xA0\x80", long_name, long_when_encoded};
  struct addrinfo hints = {.ai_flags = AI_NUMERICHOST};
  uv_getaddrinfo_t req;
  for (size_t i = 0; i < COUNT_OF(names); i++)
    assert_status(uv_getaddrinfo(loop, &req, on_addresses, names[i], NULL, &hints), UV_EINVAL);
  assert_false(uv_loop_alive(loop));
  assert_status(look_up(loop, long_name + 1, NULL, &hints)->status, UV_EAI_NONAME);
}

static uv_getnameinfo_t *start_naming(uv_loop_t *loop, int flags) {
  struct sockaddr_in address = loopback_address(8080);
  uv_getnameinfo_t *req = NEW(uv_getnameinfo_t);
  req->data = NEW(struct answer);
  assert_ok(uv_getnameinfo(loop, req, on_names, (struct sockaddr *)&address, flags));
  return req;
}

TEST(getnameinfo_names_an_address) {
  struct answer *answer = start_naming(loop, NI_NUMERICHOST | NI_NUMERICSERV)->data;
  await_answer(loop, answer);
  assert_string_equal(answer->host, "127.0.0.1");
  assert_string_equal(answer->service, "8080");
  answer = start_naming(loop, NI_NUMERICHOST)->data;
  await_answer(loop, answer);
  assert_string_equal(answer->host, "127.0.0.1");

  struct sockaddr_in6 address;
  assert_ok(uv_ip6_addr("::1", 9, &address));
  uv_getnameinfo_t req;
  int flags = NI_NUMERICHOST | NI_NUMERICSERV;
  assert_ok(uv_getnameinfo(loop, &req, NULL, (struct sockaddr *)&address, flags));
  assert_string_equal(req.host, "::1");
  assert_string_equal(req.service, "9");
  address.sin6_family = AF_UNSPEC;
  assert_status(uv_getnameinfo(loop, &req, on_names, (struct sockaddr *)&address, 0), UV_EINVAL);
}
