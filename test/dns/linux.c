/* Look-ups in a hosts file of the test's own, in a process with no network. */
#include "support.h"
#include "support/private_files.h"

/* The longer ones are samples from RFC 3492. */
static const char *const names[][2] = {
    {"plain-.test", "plain-.test"},
    {"ü", "xn--tda"},
    {"bücher.test", "xn--bcher-kva.test"},
    {"café。straße．mañana｡test", "xn--caf-dma.xn--strae-oqa.xn--maana-pta.test"},
    {"💩.test", "xn--ls8h.test"},
    {"他们为什么不说中文", "xn--ihqwcrb4cv8a8dqg056pqjye"},
    {"Pročprostěnemluvíčesky", "xn--Proprostnemluvesky-uyb24dma41a"},
    {"почемужеонинеговорятпорусски", "xn--b1abfaaepdrnnbgefbadotcwatmq2g4l"},
    {"3年B組金八先生", "xn--3B-ww4c5e180e575a65lsy2b"},
};

TEST_IN_CHILD(international_names_are_looked_up_in_punycode) {
  char hosts[1024];
  int length = 0;
  for (size_t i = 0; i < COUNT_OF(names); i++)
    length += sprintf(hosts + length, "127.0.1.%zu %s\n", i, names[i][1]);
  isolate();
  replace_file("/etc/hosts", hosts);
  struct addrinfo hints = {.ai_family = AF_INET};
  for (size_t i = 0; i < COUNT_OF(names); i++) {
    uv_getaddrinfo_t req;
    assert_ok(uv_getaddrinfo(loop, &req, NULL, names[i][0], NULL, &hints));
    struct sockaddr_in *address = (struct sockaddr_in *)req.addrinfo->ai_addr;
    assert_int_equal(ntohl(address->sin_addr.s_addr), 0x7F000100 + i);

    uv_getnameinfo_t reverse;
    assert_ok(uv_getnameinfo(loop, &reverse, NULL, req.addrinfo->ai_addr, NI_NAMEREQD));
    assert_string_equal(reverse.host, names[i][1]);
    uv_freeaddrinfo(req.addrinfo);
  }
}

TEST(bad_hints_have_errors_of_their_own) {
  static const struct {
    struct addrinfo hints;
    int error;
  } cases[] = {
      {{.ai_flags = 1 << 30}, UV_EAI_BADFLAGS},
      {{.ai_family = AF_UNIX}, UV_EAI_FAMILY},
  };
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    uv_getaddrinfo_t request;
    assert_status(uv_getaddrinfo(loop, &request, NULL, "127.0.0.1", "80", &cases[i].hints),
                  cases[i].error);
    assert_null(request.addrinfo);
  }
}
