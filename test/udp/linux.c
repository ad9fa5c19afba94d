/* UDP on Linux: errors from the network, multicast on loopback, and refused fast paths. */
#include "support/descriptors.h"
#include "support/shortage.h"
#include "udp/socket.h"

#include <errno.h>
#include <sys/syscall.h>

/* A port of ours that refuses every sender but itself. */
static const struct sockaddr *refusing_address(uv_loop_t *loop) {
  struct endpoint *deaf = open_endpoint(loop, 0);
  assert_ok(uv_udp_connect(&deaf->udp, deaf->address));
  return deaf->address;
}

TEST(refusal_reaches_a_connected_receiver) {
  struct endpoint *sender = open_endpoint(loop, 0);
  assert_ok(uv_udp_connect(&sender->udp, refusing_address(loop)));
  send_bytes(sender, NULL, "x", 1);
  RUN_UNTIL(loop, sender->error == UV_ECONNREFUSED);
  assert_in_range(run_for(loop, 5), 1, 3);
  assert_int_equal(sender->buffers_lent, 0);
}

static void send_twice(uv_prepare_t *prepare) {
  assert_ok(uv_prepare_stop(prepare));
  send_bytes(prepare->data, NULL, "x", 1);
  send_bytes(prepare->data, NULL, "x", 1);
}

/* The refusal of the first is waiting when the loop polls for the second. */
TEST(refusal_does_not_upset_a_handle_that_only_sends) {
  DIFFERS_FROM_LIBUV("it calls the receive callbacks that were never set");
  struct endpoint *sender = new_endpoint(loop, 0);
  assert_ok(uv_udp_connect(&sender->udp, refusing_address(loop)));
  start_prepare(loop, "", send_twice)->data = sender;
  uv_run(loop, UV_RUN_NOWAIT);
  RUN_UNTIL(loop, sender->udp.send_queue_count == 0);
  assert_in_range(run_for(loop, 5), 1, 3);
}

TEST(queued_errors_are_reported_when_asked_for) {
  DIFFERS_FROM_LIBUV("its error code wraps to a count of four billion bytes");
  struct sockaddr_in any_port = loopback_address(0);
  struct endpoint *sender = new_endpoint(loop, 0);
  assert_ok(bind_endpoint(sender, &any_port, UV_UDP_LINUX_RECVERR));
  send_bytes(sender, refusing_address(loop), "x", 1);
  RUN_UNTIL(loop, sender->error_flags & UV_UDP_LINUX_RECVERR);
  assert_status(sender->error, UV_ECONNREFUSED);
  assert_in_range(run_for(loop, 5), 1, 3);
  assert_delivered(sender, sender->address, sender);
}

/* The loopback interface and a time to live of 0 each keep it on this machine. */
TEST(multicast_reaches_members_on_loopback) {
  static const char group[] = "239.255.42.99";
  struct sockaddr_in any_port;
  struct endpoint *sender = open_endpoint(loop, 0);
  struct endpoint *member = new_endpoint(loop, 0);
  int status = uv_udp_set_multicast_interface(&sender->udp, "127.0.0.1");
  if (status == UV_ENOPROTOOPT && getenv("MESON_EXE_WRAPPER"))
    skip_because("qemu-user can't choose the interface");
  assert_ok(status);
  assert_ok(uv_udp_set_multicast_ttl(&sender->udp, 0));
  assert_ok(uv_udp_set_multicast_loop(&sender->udp, 1));
  assert_ok(uv_ip4_addr(group, 0, &any_port));
  assert_ok(bind_endpoint(member, &any_port, 0));

  assert_ok(uv_udp_set_membership(&member->udp, group, "127.0.0.1", UV_JOIN_GROUP));
  for (int i = 0; i < 4; i++)
    send_bytes(sender, member->address, "ping", 4);
  RUN_UNTIL(loop, member->count == 4);
  assert_ok(uv_udp_set_membership(&member->udp, group, "127.0.0.1", UV_LEAVE_GROUP));
  status =
      uv_udp_set_source_membership(&member->udp, group, "127.0.0.1", "127.0.0.1", UV_JOIN_GROUP);
  if (status == UV_ENOPROTOOPT)
    skip_because("no source-specific multicast here");
  assert_ok(status);
  assert_delivered(sender, member->address, member);
}

/* The kernel refuses to segment for a socket that sends no checksums. */
TEST(runs_arrive_when_the_kernel_refuses_to_segment) {
  struct endpoint *sender = open_endpoint(loop, 0);
  uv_os_fd_t fd;
  int on = 1;
  assert_ok(uv_fileno(HANDLE(&sender->udp), &fd));
  assert_ok(setsockopt(fd, SOL_SOCKET, SO_NO_CHECK, &on, sizeof on));
  assert_runs_delivered(sender, 1);
}

static void assert_runs_without_batch_calls(uv_loop_t *loop, int error) {
  DIFFERS_FROM_LIBUV("it has no fallback for them");
  refuse_system_call(SYS_sendmmsg, error);
  refuse_system_call(SYS_recvmmsg, error);
  assert_runs_delivered(open_endpoint(loop, 0), 1);
}

TEST_IN_CHILD(runs_arrive_when_the_batch_calls_are_missing) {
  assert_runs_without_batch_calls(loop, ENOSYS);
}

TEST_IN_CHILD(runs_arrive_when_the_batch_calls_are_forbidden) {
  assert_runs_without_batch_calls(loop, EPERM);
}

TEST(options_reach_a_socket_of_either_family) {
  uv_udp_t *v4 = &new_endpoint(loop, AF_INET)->udp;
  assert_ok(uv_udp_set_ttl(v4, 7));
  assert_ok(uv_udp_set_multicast_ttl(v4, 8));
  assert_ok(uv_udp_set_broadcast(v4, 1));
  assert_status(uv_udp_set_ttl(v4, 0), UV_EINVAL);
  assert_status(uv_udp_set_multicast_ttl(v4, 256), UV_EINVAL);
  assert_status(uv_udp_set_multicast_interface(v4, "nowhere"), UV_EINVAL);
  assert_int_equal(option_of(v4, IPPROTO_IP, IP_TTL), 7);
  assert_int_equal(option_of(v4, IPPROTO_IP, IP_MULTICAST_TTL), 8);
  assert_int_equal(option_of(v4, SOL_SOCKET, SO_BROADCAST), 1);

  uv_udp_t *v6 = &new_endpoint(loop, 0)->udp;
  struct sockaddr_in6 address;
  assert_ok(uv_ip6_addr("::1", 0, &address));
  if (uv_udp_bind(v6, (struct sockaddr *)&address, 0) != 0)
    skip_because("no IPv6 here");
  assert_ok(uv_udp_set_ttl(v6, 9));
  assert_ok(uv_udp_set_multicast_ttl(v6, 10));
  assert_ok(uv_udp_set_multicast_loop(v6, 0));
  assert_int_equal(option_of(v6, IPPROTO_IPV6, IPV6_UNICAST_HOPS), 9);
  assert_int_equal(option_of(v6, IPPROTO_IPV6, IPV6_MULTICAST_HOPS), 10);
  assert_int_equal(option_of(v6, IPPROTO_IPV6, IPV6_MULTICAST_LOOP), 0);
}
