/* A socket that sends to itself, and never more than its buffer holds, so nothing may be lost. */
#include "model.h"

enum { MOST_UNREAD = 20, SHORTEST = 8, LONGEST = 1200, BATCH_ROOM = 3 << 16 };

struct udp {
  struct actor actor;
  struct sockaddr_in address;
  bool connected;
  bool receiving;
  bool in_batch;
  bool lossy; /* it has stopped in a batch, and so dropped the rest */
  uint64_t sends;
  uint64_t answers;
  struct datagram {
    size_t start;
    size_t size;
  } unread[MOST_UNREAD];
  unsigned unread_count;
};

struct send {
  uv_udp_send_t request;
  uint64_t rank;
};

static void on_alloc(uv_handle_t *handle, UNUSED size_t suggested_size, uv_buf_t *buf) {
  static char room[BATCH_ROOM];
  expect(((struct udp *)called(handle))->receiving);
  *buf = uv_buf_init(room, one_in(3) ? LONGEST : sizeof room);
}

static void strike_off(struct udp *udp, const char *bytes, size_t size) {
  struct datagram *found = udp->unread;
  for (;; found++) {
    expect(found < udp->unread + udp->unread_count);
    if (found->size == size && memcmp(pattern + found->start, bytes, size) == 0)
      break;
  }
  *found = udp->unread[--udp->unread_count];
}

static void on_datagram(uv_udp_t *handle, ssize_t size, const uv_buf_t *buf,
                        const struct sockaddr *from, unsigned flags) {
  /* A batch lasts until here, through the ticks that follow each of its callbacks. */
  if (flags & UV_UDP_MMSG_FREE) {
    if (!uv_is_closing(HANDLE(handle)))
      ((struct udp *)called(handle))->in_batch = false;
    return;
  }
  struct udp *udp = called(handle);
  expect(udp->receiving);
  expect_ok(size < 0 ? size : 0);
  if (from) {
    expect(((const struct sockaddr_in *)from)->sin_port == udp->address.sin_port);
    strike_off(udp, buf->base, (size_t)size);
  }
  udp->in_batch = flags & UV_UDP_MMSG_CHUNK;
  react();
}

static void set_receiving(struct udp *udp, bool on) {
  uv_udp_t *handle = (uv_udp_t *)udp->actor.handle;
  if (on)
    expect(uv_udp_recv_start(handle, on_alloc, on_datagram) == (udp->receiving ? UV_EALREADY : 0));
  else
    expect_ok(uv_udp_recv_stop(handle));
  udp->lossy |= !on && udp->in_batch;
  udp->receiving = on;
}

static void on_sent(uv_udp_send_t *request, int status) {
  struct udp *udp = answered(request);
  expect_ok(udp->actor.closing && status == UV_ECANCELED ? 0 : status);
  expect(((struct send *)request)->rank == udp->answers++);
  end_request(request);
}

static void send_one(struct udp *udp, size_t size) {
  static const gyre_udp_info_t marked = {.tos = GYRE_ECN_ECT0};
  uv_udp_t *handle = (uv_udp_t *)udp->actor.handle;
  const struct sockaddr *to = udp->connected ? NULL : (struct sockaddr *)&udp->address;
  struct datagram datagram = {pick(PATTERN_SIZE - LONGEST), size};
  uv_buf_t bufs[MOST_BUFS];
  unsigned count = split(pattern + datagram.start, size, bufs);
  if (one_in(6)) {
    int sent = uv_udp_try_send(handle, bufs, count, to);
    if (sent == UV_EAGAIN)
      return;
    expect(sent == (int)size);
  } else {
    struct send *send = begin_request(&udp->actor, sizeof *send);
    send->rank = udp->sends++;
    expect_ok(gyre_udp_send(&send->request, handle, bufs, count, to, one_in(10) ? &marked : NULL,
                            on_sent));
  }
  udp->unread[udp->unread_count++] = datagram;
}

static void step_udp(struct actor *actor) {
  struct udp *udp = (struct udp *)actor;
  expect(uv_udp_get_send_queue_count((uv_udp_t *)actor->handle) == actor->requests);
  if (one_in(3)) {
    set_receiving(udp, !one_in(3));
    return;
  }
  /* Those of one size may go as a single packet. */
  size_t size = SHORTEST + pick(LONGEST - SHORTEST);
  for (unsigned count = 1 + pick(5); count && udp->unread_count < MOST_UNREAD; count--)
    send_one(udp, one_in(4) ? pick((unsigned)size) : size);
}

static bool settle_udp(struct actor *actor) {
  struct udp *udp = (struct udp *)actor;
  set_receiving(udp, true);
  return udp->lossy || udp->unread_count == 0;
}

static struct kind udp_kind;

static void create_udp(void) {
  struct udp *udp = new_actor(&udp_kind, UV_UDP);
  uv_udp_t *handle = (uv_udp_t *)udp->actor.handle;
  struct sockaddr *name = (struct sockaddr *)&udp->address;
  udp->address = loopback_address(0);
  expect_ok(uv_udp_init_ex(&model_loop, handle, one_in(2) ? UV_UDP_RECVMMSG : 0));
  expect_ok(uv_udp_bind(handle, name, 0));
  expect_ok(uv_udp_getsockname(handle, name, &(int){sizeof udp->address}));
  if (one_in(3))
    expect_ok(gyre_udp_recv_details(handle, GYRE_UDP_TOS | GYRE_UDP_LOCAL_ADDRESS));
  udp->connected = one_in(2);
  if (udp->connected)
    expect_ok(uv_udp_connect(handle, name));
}

static struct kind udp_kind = {.name = "UDP socket",
                               .size = sizeof(struct udp),
                               .weight = 3,
                               .create = create_udp,
                               .step = step_udp,
                               .settle = settle_udp};
REGISTER_KIND(udp_kind)
