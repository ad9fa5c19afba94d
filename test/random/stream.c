/* Streams: bytes and passed handles arrive once and in order, and writes are answered in order. */
#include "stream.h"
#include "support/record.h"

static struct kind stream_kind;

struct write {
  uv_write_t request;
  struct piece *piece;
  uv_udp_t *passed;
};

static uv_stream_t *handle_of(const struct stream *stream) {
  return STREAM(stream->actor.handle);
}

static int port_of(const uv_udp_t *udp) {
  struct sockaddr_in address;
  expect_ok(uv_udp_getsockname(udp, (struct sockaddr *)&address, &(int){sizeof address}));
  return address.sin_port;
}

static uv_udp_t *new_udp(void) {
  uv_udp_t *udp = zeroed(sizeof *udp);
  expect_ok(uv_udp_init(&model_loop, udp));
  return udp;
}

static bool is_ipc(const struct stream *stream) {
  return stream->actor.handle->type == UV_NAMED_PIPE && ((uv_pipe_t *)stream->actor.handle)->ipc;
}

/* Returns whether any bytes are still to be read. */
static bool skip_pieces_read(struct flow *flow) {
  for (; flow->reading < flow->written && flow->read == flow->pieces[flow->reading].size;
       flow->read = 0)
    flow->reading++;
  return flow->reading < flow->written;
}

static void compare(struct flow *flow, const char *bytes, size_t size) {
  while (size) {
    expect(skip_pieces_read(flow));
    const struct piece *piece = &flow->pieces[flow->reading];
    size_t part = piece->size - flow->read < size ? piece->size - flow->read : size;
    expect(memcmp(bytes, pattern + piece->start + flow->read, part) == 0);
    flow->read += part;
    bytes += part;
    size -= part;
  }
}

/* A handle comes no later than the first byte of its piece. */
static void take_passed_handles(struct stream *stream) {
  struct flow *flow = stream->in;
  uv_pipe_t *pipe = (uv_pipe_t *)stream->actor.handle;
  for (; flow->next_passed <= flow->reading || uv_pipe_pending_count(pipe); flow->next_passed++) {
    expect(flow->next_passed < flow->written);
    const struct piece *piece = &flow->pieces[flow->next_passed];
    if (!piece->passed_port || !piece->size)
      continue;
    uv_udp_t *udp = new_udp();
    expect(uv_pipe_pending_type(pipe) == UV_UDP);
    expect_ok(uv_accept(STREAM(pipe), STREAM(udp)));
    expect(port_of(udp) == piece->passed_port);
    uv_close(HANDLE(udp), free_handle);
  }
}

static void on_alloc(uv_handle_t *handle, UNUSED size_t suggested_size, uv_buf_t *buf) {
  static char room[1 << 16];
  expect(((struct stream *)called(handle))->reading);
  *buf = uv_buf_init(room, one_in(4) ? 1 + pick(300) : sizeof room);
}

static void on_read(uv_stream_t *handle, ssize_t count, const uv_buf_t *buf) {
  struct stream *stream = called(handle);
  expect(stream->reading && !stream->ended);
  if (count > 0)
    compare(stream->in, buf->base, (size_t)count);
  if (count > 0 && is_ipc(stream))
    take_passed_handles(stream);
  if (count < 0 && !stream->connection->broken)
    expect(count == UV_EOF && stream->in->shut && !skip_pieces_read(stream->in));
  if (count < 0) {
    stream->ended = true;
    stream->reading = false;
  }
  react();
}

static void set_reading(struct stream *stream, bool on) {
  if (!on) {
    expect_ok(uv_read_stop(handle_of(stream)));
    stream->reading = false;
  } else if (!stream->reading && !stream->ended && uv_is_readable(handle_of(stream))) {
    expect_ok(uv_read_start(handle_of(stream), on_alloc, on_read));
    stream->reading = true;
  }
}

static void on_write(uv_write_t *request, int status) {
  struct stream *stream = answered(request);
  struct write *write = (struct write *)request;
  struct piece *piece = write->piece;
  if (piece->cancelled) {
    expect(status == UV_ECANCELED);
  } else {
    expect_ok(stream->connection->broken ? 0 : status);
    expect(status || gyre_write_sent(request) == piece->size);
    for (const struct piece *earlier = stream->out->pieces; earlier < piece; earlier++)
      expect(!earlier->request);
  }
  piece->request = NULL;
  if (write->passed)
    uv_close(HANDLE(write->passed), free_handle);
  end_request(request);
}

static struct piece *add_piece(struct flow *flow) {
  size_t size = one_in(12) ? pick(PATTERN_SIZE / 2) : pick(one_in(2) ? 16 : 2000);
  flow->pieces[flow->written] = (struct piece){.start = pick(PATTERN_SIZE / 2), .size = size};
  return &flow->pieces[flow->written++];
}

static void write_piece(struct stream *stream) {
  uv_buf_t bufs[MOST_BUFS];
  struct piece *piece = add_piece(stream->out);
  unsigned count = split(pattern + piece->start, piece->size, bufs);
  if (one_in(5)) {
    int sent = uv_try_write(handle_of(stream), bufs, count);
    expect(sent >= 0 ? (size_t)sent <= piece->size
                     : sent == UV_EAGAIN || stream->connection->broken);
    piece->size = sent < 0 ? 0 : (size_t)sent;
    return;
  }
  struct write *write = begin_request(&stream->actor, sizeof *write);
  write->piece = piece;
  piece->request = &write->request;
  if (is_ipc(stream) && piece->size && one_in(4)) {
    struct sockaddr_in address = loopback_address(0);
    write->passed = new_udp();
    expect_ok(uv_udp_bind(write->passed, (struct sockaddr *)&address, 0));
    piece->passed_port = port_of(write->passed);
  }
  expect_ok(
      uv_write2(piece->request, handle_of(stream), bufs, count, STREAM(write->passed), on_write));
}

static void cancel_a_write(struct flow *flow) {
  unsigned back = pick(3);
  struct piece *piece = back < flow->written ? &flow->pieces[flow->written - 1 - back] : NULL;
  if (!piece || !piece->request || gyre_write_cancel(piece->request) != 0)
    return;
  expect(!piece->cancelled && gyre_write_sent(piece->request) <= piece->size);
  piece->cancelled = true;
  piece->size = gyre_write_sent(piece->request);
}

static void on_shutdown(uv_shutdown_t *request, int status) {
  struct stream *stream = answered(request);
  expect_ok(stream->connection->broken ? 0 : status);
  for (unsigned i = 0; i < stream->out->written; i++)
    expect(!stream->out->pieces[i].request);
  end_request(request);
}

static void shut(struct stream *stream) {
  uv_shutdown_t *request = begin_request(&stream->actor, sizeof *request);
  expect_ok(uv_shutdown(request, handle_of(stream), on_shutdown));
  stream->out->shut = true;
}

static void on_moved(uv_connect_t *request, int status) {
  expect_ok(status);
  ((struct actor *)answered(request))->away = false;
  end_request(request);
}

static void move(struct stream *stream) {
  uv_connect_t *request = begin_request(&stream->actor, sizeof *request);
  expect_ok(gyre_stream_move(request, handle_of(stream), &model_loop, on_moved));
  stream->actor.away = true;
}

static void take_rare_step(struct stream *stream) {
  uv_stream_t *handle = handle_of(stream);
  /* Only a socket goes both ways, and can be shut. */
  if (one_in(3) && uv_is_writable(handle) && uv_is_readable(handle)) {
    shut(stream);
  } else if (one_in(4) && handle->type == UV_TCP && !stream->out->shut) {
    expect_ok(uv_tcp_close_reset((uv_tcp_t *)handle, on_actor_closed));
    begin_closing(&stream->actor);
  } else if (one_in(2) && !stream->connecting) {
    move(stream);
  } else {
    expect_ok(gyre_stream_gather_writes(handle, one_in(2)));
  }
}

static void step_stream(struct actor *actor) {
  struct stream *stream = (struct stream *)actor;
  expect(uv_is_active(actor->handle) == stream->reading);
  if (one_in(4))
    set_reading(stream, !one_in(3));
  else if (one_in(7))
    take_rare_step(stream);
  else if (one_in(6))
    cancel_a_write(stream->out);
  else if (uv_is_writable(handle_of(stream)) && stream->out->written < MOST_PIECES)
    write_piece(stream);
}

static bool settle_stream(struct actor *actor) {
  struct stream *stream = (struct stream *)actor;
  set_reading(stream, true);
  if (!stream->reading)
    return true;
  return !stream->connection->broken && !stream->in->shut && !skip_pieces_read(stream->in);
}

static void break_connection(struct actor *actor) {
  ((struct stream *)actor)->connection->broken = true;
}

void release_connection(struct connection *connection) {
  if (--connection->holders == 0)
    free(connection);
}

static void stream_closed(struct actor *actor) {
  expect(uv_stream_get_write_queue_size(STREAM(actor->handle)) == 0);
  release_connection(((struct stream *)actor)->connection);
}

struct stream *new_stream(struct connection *connection, int side, uv_handle_type type, bool ipc) {
  struct stream *stream = new_actor(&stream_kind, type);
  void *handle = stream->actor.handle;
  expect_ok(type == UV_TCP ? uv_tcp_init(&model_loop, handle)
                           : uv_pipe_init(&model_loop, handle, ipc));
  connection->holders++;
  stream->connection = connection;
  stream->out = &connection->flows[side];
  stream->in = &connection->flows[!side];
  return stream;
}

static void create_pair(void) {
  struct connection *connection = zeroed(sizeof *connection);
  bool one_way = one_in(3);
  bool ipc = !one_way && one_in(2);
  uv_file ends[2];
  expect_ok(one_way ? uv_pipe(ends, 0, 0) : uv_socketpair(SOCK_STREAM, 0, ends, 0, 0));
  for (int side = 0; side < 2; side++) {
    uv_handle_t *handle = new_stream(connection, side, UV_NAMED_PIPE, ipc)->actor.handle;
    expect_ok(uv_pipe_open((uv_pipe_t *)handle, ends[side]));
    if (!one_way && one_in(2))
      expect_ok(uv_send_buffer_size(handle, &(int){4096}));
  }
}

static struct kind stream_kind = {.name = "stream",
                                  .size = sizeof(struct stream),
                                  .weight = 6,
                                  .create = create_pair,
                                  .step = step_stream,
                                  .settle = settle_stream,
                                  .closing = break_connection,
                                  .closed = stream_closed};
REGISTER_KIND(stream_kind)
