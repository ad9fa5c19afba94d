/* The details of datagrams: ECN, the local address and segmentation. */
#include "support.h"

#include <gyre.h>

struct inbox {
  uv_udp_t udp;
  struct sockaddr_storage address;
  int callbacks;
  size_t size;
  size_t last_size;
  bool has_info;
  gyre_udp_info_t info;
  struct sockaddr_storage from;
  char room[65536];
};

static void lend(uv_handle_t *handle, UNUSED size_t size, uv_buf_t *buf) {
  struct inbox *inbox = (struct inbox *)handle;
  *buf = uv_buf_init(inbox->room, sizeof inbox->room);
}

static void on_datagram(uv_udp_t *udp, ssize_t size, UNUSED const uv_buf_t *buf,
                        const struct sockaddr *from, UNUSED unsigned flags) {
  struct inbox *inbox = (struct inbox *)udp;
  const gyre_udp_info_t *info = gyre_udp_recv_info(udp);
  if (!from) {
    assert_null(info);
    return;
  }
  inbox->callbacks++;
  inbox->size += inbox->last_size = (size_t)size;
  memcpy(&inbox->from, from,
         from->sa_family == AF_INET ? sizeof(struct sockaddr_in) : sizeof(struct sockaddr_in6));
  inbox->has_info = info != NULL;
  if (info)
    inbox->info = *info;
}

static void need(int status, const char *what_wine_lacks) {
  if (status == UV_ENOTSUP)
    skip_because(under_wine() ? what_wine_lacks : "the system lacks this detail of datagrams");
  assert_ok(status);
}

static struct inbox *open_inbox(uv_loop_t *loop, const char *host, unsigned details) {
  struct inbox *inbox = NEW(struct inbox);
  struct sockaddr *address = (struct sockaddr *)&inbox->address;
  int length = sizeof inbox->address;
  if (uv_ip4_addr(host, 0, (struct sockaddr_in *)address) != 0)
    assert_ok(uv_ip6_addr(host, 0, (struct sockaddr_in6 *)address));
  assert_ok(uv_udp_init(loop, &inbox->udp));
  if (uv_udp_bind(&inbox->udp, address, 0) != 0)
    skip_because("the machine lacks this loopback address");
  assert_ok(uv_udp_getsockname(&inbox->udp, address, &length));
  if (details)
    need(gyre_udp_recv_details(&inbox->udp, details),
         details & GYRE_UDP_SEGMENTS ? "Wine lacks UDP_RECV_MAX_COALESCED_SIZE"
                                     : "Wine lacks this detail of received datagrams");
  assert_ok(uv_udp_recv_start(&inbox->udp, lend, on_datagram));
  return inbox;
}

static void deliver(struct inbox *sender, struct inbox *receiver, size_t size,
                    const gyre_udp_info_t *info) {
  uv_buf_t buf = uv_buf_init(fixture_alloc(size), (unsigned)size);
  size_t total = receiver->size + size;
  need(gyre_udp_send(NEW(uv_udp_send_t), &sender->udp, &buf, 1,
                     (struct sockaddr *)&receiver->address, info, NULL),
       "Wine lacks control messages on a send");
  RUN_UNTIL(sender->udp.loop, receiver->size == total && !sender->udp.send_queue_count);
}

static void check_marks(uv_loop_t *loop, const char *host) {
  struct inbox *sender = open_inbox(loop, host, 0);
  struct inbox *receiver = open_inbox(loop, host, GYRE_UDP_TOS | GYRE_UDP_LOCAL_ADDRESS);
  char text[64];
  for (int mark = ON_WINDOWS ? GYRE_ECN_ECT0 : GYRE_ECN_CE; mark >= GYRE_ECN_NONE; mark--) {
    deliver(sender, receiver, 10, &(gyre_udp_info_t){.tos = (uint8_t)mark});
    assert_true(receiver->has_info);
    assert_int_equal(receiver->info.tos & GYRE_ECN_MASK, mark);
  }
  assert_ok(uv_ip_name(&receiver->info.local.any, text, sizeof text));
  assert_string_equal(text, host);
  gyre_udp_info_t reply = receiver->info;
  deliver(receiver, sender, 10, &reply);
  assert_false(sender->has_info);
  assert_null(gyre_udp_recv_info(&receiver->udp));
}

TEST(ecn_and_local_address_over_ipv4) {
  check_marks(loop, "127.0.0.1");
}

TEST(ecn_and_local_address_over_ipv6) {
  check_marks(loop, "::1");
}

TEST(ecn_and_local_address_over_ipv4_on_ipv6_sockets) {
  check_marks(loop, "::ffff:127.0.0.1");
}

TEST(local_address_is_reported_in_the_family_of_the_socket) {
  const char *hosts[] = {"127.0.0.1", "::1", "::ffff:127.0.0.1"};
  char text[64];
  for (size_t i = 0; i < COUNT_OF(hosts); i++) {
    struct inbox *receiver = open_inbox(loop, hosts[i], GYRE_UDP_LOCAL_ADDRESS);
    deliver(open_inbox(loop, hosts[i], 0), receiver, 10, NULL);
    assert_ok(uv_ip_name(&receiver->info.local.any, text, sizeof text));
    assert_string_equal(text, hosts[i]);
  }
}

TEST(send_chooses_its_source_address) {
  struct inbox *sender = open_inbox(loop, "127.0.0.1", 0);
  struct inbox *receiver = open_inbox(loop, "127.0.0.2", 0);
  gyre_udp_info_t info = {0};
  assert_ok(uv_ip4_addr("127.0.0.2", 0, &info.local.v4));
  deliver(sender, receiver, 1, &info);
  assert_memory_equal(&((struct sockaddr_in *)&receiver->from)->sin_addr, &info.local.v4.sin_addr,
                      4);
}

TEST(segments_arrive_apart_unless_asked_for_together) {
  const gyre_udp_info_t segments = {.segment_size = 1000};
  struct inbox *sender = open_inbox(loop, "127.0.0.1", 0);
  struct inbox *plain = open_inbox(loop, "127.0.0.1", 0);
  deliver(sender, plain, 3500, &segments);
  assert_int_equal(plain->callbacks, 4);
  assert_int_equal(plain->last_size, 500);

  struct inbox *merging = open_inbox(loop, "127.0.0.1", GYRE_UDP_SEGMENTS);
  deliver(sender, merging, 3500, &segments);
  SKIP_IF(ON_WINDOWS && merging->callbacks > 1, "Windows does not promise to merge segments");
  assert_int_equal(merging->callbacks, 1);
  assert_int_equal(merging->info.segment_size, 1000);
}

TEST(lone_datagram_arrives_whole_where_segments_are_asked_for) {
  struct inbox *merging = open_inbox(loop, "127.0.0.1", GYRE_UDP_SEGMENTS);
  deliver(open_inbox(loop, "127.0.0.1", 0), merging, 700, NULL);
  assert_int_equal(merging->callbacks, 1);
  assert_true(merging->info.segment_size == 0 || merging->info.segment_size >= 700);
}

TEST(segments_are_sent_apart_or_not_at_all) {
  struct inbox *sender = open_inbox(loop, "127.0.0.1", 0);
  struct inbox *receiver = open_inbox(loop, "127.0.0.1", 0);
  uv_buf_t buf = uv_buf_init("abcd", 4);
  int sent = gyre_udp_try_send(&sender->udp, &buf, 1, (struct sockaddr *)&receiver->address,
                               &(gyre_udp_info_t){.segment_size = 2});
  if (sent != UV_ENOTSUP) {
    assert_status(sent, 4);
    RUN_UNTIL(loop, receiver->size == 4);
  }
  deliver(sender, receiver, 1, &(gyre_udp_info_t){0});
  assert_int_equal(receiver->last_size, 1);
  assert_int_equal(receiver->callbacks, sent == UV_ENOTSUP ? 1 : 3);
}

#ifdef _WIN32
TEST(marks_that_windows_forbids_are_refused) {
  struct inbox *inbox = open_inbox(loop, "127.0.0.1", 0);
  const uint8_t forbidden[] = {GYRE_ECN_CE, 0x20, 0x20 | GYRE_ECN_ECT0};
  uv_buf_t buf = uv_buf_init("x", 1);
  for (size_t i = 0; i < COUNT_OF(forbidden); i++)
    assert_status(gyre_udp_try_send(&inbox->udp, &buf, 1, (struct sockaddr *)&inbox->address,
                                    &(gyre_udp_info_t){.tos = forbidden[i]}),
                  UV_ENOTSUP);
}
#endif

TEST(bad_details_are_refused) {
  uv_udp_t *unbound = NEW(uv_udp_t);
  struct inbox *inbox = open_inbox(loop, "127.0.0.1", 0);
  const struct sockaddr *to = (struct sockaddr *)&inbox->address;
  uv_buf_t buf = uv_buf_init("x", 1);
  gyre_udp_info_t other_family = {0};
  other_family.local.any.sa_family = AF_INET6;
  assert_ok(uv_udp_init(loop, unbound));
  assert_status(gyre_udp_recv_details(unbound, GYRE_UDP_TOS), UV_EBADF);
  assert_status(gyre_udp_recv_details(&inbox->udp, 8), UV_EINVAL);
  assert_status(gyre_udp_try_send(&inbox->udp, &buf, 1, to, &other_family), UV_EINVAL);
  assert_status(
      gyre_udp_try_send(&inbox->udp, &buf, 1, to, &(gyre_udp_info_t){.segment_size = 70000}),
      UV_EINVAL);
  assert_status(gyre_udp_try_send(&inbox->udp, &buf, 1, to, NULL), 1);
}
