/* Look-ups that need no name server, and random bytes. */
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

static void on_random(uv_random_t *req, int status, UNUSED void *buffer, UNUSED size_t size) {
  struct answer *answer = req->data;
  *answer = (struct answer){.calls = answer->calls + 1, .status = status};
}

static void await(uv_loop_t *loop, const struct answer *answer) {
  assert_int_equal(answer->calls, 0);
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
  assert_int_equal(answer->calls, 1);
}

static struct answer *look_up(uv_loop_t *loop, const char *node, const char *service,
                              const struct addrinfo *hints) {
  uv_getaddrinfo_t *req = NEW(uv_getaddrinfo_t);
  struct answer *answer = req->data = NEW(struct answer);
  assert_ok(uv_getaddrinfo(loop, req, on_addresses, node, service, hints));
  await(loop, answer);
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
  await(loop, answer);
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
  await(loop, answer);
  assert_string_equal(answer->host, "127.0.0.1");
  assert_string_equal(answer->service, "8080");
  answer = start_naming(loop, NI_NUMERICHOST)->data;
  await(loop, answer);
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

static uv_random_t *start_random(uv_loop_t *loop, void *buffer, size_t size) {
  uv_random_t *req = NEW(uv_random_t);
  req->data = NEW(struct answer);
  assert_ok(uv_random(loop, req, buffer, size, 0, on_random));
  return req;
}

TEST(random_fills_exactly_the_buffer) {
  static const size_t sizes[] = {16, 1024, 1040, 1 << 18};
  static const char zeros[16];
  for (size_t i = 0; i < COUNT_OF(sizes); i++) {
    char *later = NEW_ARRAY(char, sizes[i] + 16);
    char *now = NEW_ARRAY(char, sizes[i]);
    struct answer *answer = start_random(loop, later, sizes[i])->data;
    await(loop, answer);
    assert_ok(answer->status);
    assert_ok(uv_random(NULL, NULL, now, sizes[i], 0, NULL));
    size_t last = sizes[i] - 16;
    assert_true(memcmp(later + last, zeros, 16) && memcmp(now + last, zeros, 16));
    assert_true(memcmp(later + last, now + last, 16));
    assert_memory_equal(later + sizes[i], zeros, 16);
  }
  char byte;
  assert_status(uv_random(NULL, NULL, &byte, 1, 1, NULL), UV_EINVAL);
  assert_status(uv_random(NULL, NULL, &byte, SIZE_MAX, 0, NULL), UV_E2BIG);
}

static void wait_at_gate(uv_work_t *work) {
  uv_sem_wait(work->data);
}

static uv_sem_t *occupy_pool(uv_loop_t *loop, int jobs) {
  uv_sem_t *gate = NEW(uv_sem_t);
  assert_ok(uv_sem_init(gate, 0));
  for (int i = 0; i < jobs; i++) {
    uv_work_t *work = NEW(uv_work_t);
    work->data = gate;
    assert_ok(uv_queue_work(loop, work, wait_at_gate, NULL));
  }
  return gate;
}

static void release_pool(uv_loop_t *loop, uv_sem_t *gate, int jobs) {
  for (int i = 0; i < jobs; i++)
    uv_sem_post(gate);
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
  uv_sem_destroy(gate);
}

enum { KINDS = 5 };

/* Requests that can be answered on the spot, and others that can't. */
static void start_each_kind(uv_loop_t *loop, uv_req_t *reqs[KINDS]) {
  for (int i = 0; i < 2; i++) {
    uv_getaddrinfo_t *req = NEW(uv_getaddrinfo_t);
    req->data = NEW(struct answer);
    assert_ok(
        uv_getaddrinfo(loop, req, on_addresses, i ? "localhost" : "127.0.0.1", NULL, &ip4_hints));
    reqs[i] = (uv_req_t *)req;
  }
  reqs[2] = (uv_req_t *)start_naming(loop, NI_NUMERICHOST | NI_NUMERICSERV);
  reqs[3] = (uv_req_t *)start_random(loop, NEW_ARRAY(char, 8), 8);
  reqs[4] = (uv_req_t *)start_random(loop, NEW_ARRAY(char, 8192), 8192);
}

TEST_IN_CHILD(queued_requests_can_be_cancelled) {
  set_environment("UV_THREADPOOL_SIZE", "1");
  uv_sem_t *gate = occupy_pool(loop, 1);
  uv_req_t *reqs[KINDS];
  start_each_kind(loop, reqs);
  for (int i = 0; i < KINDS; i++)
    assert_ok(uv_cancel(reqs[i]));
  release_pool(loop, gate, 1);
  for (int i = 0; i < KINDS; i++) {
    const struct answer *answer = reqs[i]->data;
    assert_int_equal(answer->calls, 1);
    assert_status(answer->status, reqs[i]->type == UV_RANDOM ? UV_ECANCELED : UV_EAI_CANCELED);
    assert_true(!answer->addresses && !answer->host && !answer->service);
  }
}

TEST_IN_CHILD(requests_do_not_wait_behind_user_jobs) {
  DIFFERS_FROM_LIBUV("all work shares four threads");
  set_environment("UV_THREADPOOL_SIZE", NULL);
  uv_sem_t *gate = occupy_pool(loop, 8);
  uv_req_t *reqs[KINDS];
  start_each_kind(loop, reqs);
  for (int i = 0; i < KINDS; i++) {
    const struct answer *answer = reqs[i]->data;
    RUN_UNTIL(loop, answer->calls == 1);
    assert_ok(answer->status);
    uv_freeaddrinfo(answer->addresses);
  }
  release_pool(loop, gate, 8);
}
