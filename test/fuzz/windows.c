/* Command lines come apart into the arguments that made them, and frames into their bytes. */
#include "core/stream.h"
#include "fuzz.h"
#include "win/command_line.h"
#include "win/pipe.h"

enum { MOST_ARGUMENTS = 8 };

/* By Microsoft's rules for C programs. Returns where the argument ends. */
static const char *take_argument(const char *line, char *out, bool is_name) {
  bool quoted = false;
  while (*line && (quoted || (*line != ' ' && *line != '\t'))) {
    size_t slashes = is_name ? 0 : strspn(line, "\\");
    if (line[slashes] != '"') {
      *out++ = *line++;
      continue;
    }
    out = (char *)memset(out, '\\', slashes / 2) + slashes / 2;
    line += slashes + 1;
    /* Runtimes disagree on what two marks together mean inside a quotation. */
    require(slashes % 2 || !quoted || *line != '"');
    if (slashes % 2)
      *out++ = '"';
    else
      quoted = !quoted;
  }
  *out = '\0';
  return line;
}

static void check_split(const char *line, char *const *args) {
  char *argument = allocate(strlen(line) + 1);
  for (char *const *arg = args; *arg; arg++) {
    require(*line);
    line = take_argument(line, argument, arg == args);
    require(strcmp(argument, *arg) == 0);
    line += strspn(line, " \t");
  }
  require(!*line);
  free(argument);
}

/* cmd.exe takes off the outermost marks. It must find nothing to act on in the rest. */
static void check_batch_line(char *line, char *const *args) {
  char *inner = strchr(line, '"') + 1;
  require(inner[strlen(inner) - 1] == '"');
  inner[strlen(inner) - 1] = '\0';
  bool quoted = false;
  for (const char *at = inner; *at; at++) {
    quoted ^= *at == '"';
    require(!strchr(quoted ? "%\r\n\x1A" : "%\r\n\x1A&|<>^(),;=\t", *at));
  }
  require(!quoted);
  check_split(inner, args);
}

static char *make_line(const struct gy_command *command) {
  size_t size = gy_command_line(command, NULL, 0);
  if (!size)
    return NULL;
  char *line = allocate(size);
  char *half = allocate(size / 2);
  require(gy_command_line(command, line, size) == size && strlen(line) == size - 1);
  require(gy_command_line(command, half, size / 2) == size && memcmp(half, line, size / 2) == 0);
  free(half);
  return line;
}

FUZZ_TARGET(command_line) {
  char *args[MOST_ARGUMENTS + 1] = {(char *)input};
  for (size_t i = 1; i < MOST_ARGUMENTS && strchr(args[i - 1], 0) < input + size; i++)
    args[i] = strchr(args[i - 1], 0) + 1;
  char *line = make_line(&(struct gy_command){.args = args});
  require(!line == (strchr(args[0], '"') != NULL));
  if (line)
    check_split(line, args);
  free(line);
  line = make_line(&(struct gy_command){.batch_file = args[0], .args = args});
  if (line)
    check_batch_line(line, args);
  free(line);
}

/* What the pipe holds. It gives a few bytes at a time, and at times none. */
static struct {
  char bytes[1 << 16];
  size_t size;
  size_t taken;
  uint32_t state;
} wire;

ssize_t gy_pipe_take(struct gy_pipe *pipe, void *buffer, DWORD size) {
  (void)pipe;
  wire.state = wire.state * 1664525 + 1013904223;
  size_t count = GY_MIN(GY_MIN(size, wire.state >> 28), wire.size - wire.taken);
  if (!count)
    return wire.taken == wire.size ? UV_EOF : UV_EAGAIN;
  memcpy(buffer, wire.bytes + wire.taken, count);
  wire.taken += count;
  return (ssize_t)count;
}

int gy_handle_fd(const uv_handle_t *handle, gy_fd_t *fd) {
  *fd = ((const uv_stream_t *)handle)->io_watcher.fd;
  return 0;
}

/* Reads the wire to its end or first error, and returns that. A socket must come with its byte. */
static ssize_t read_frames(char *out, size_t *size, int *socket_at) {
  struct gy_pipe pipe = {0};
  uv_stream_t stream = {.received = allocate(sizeof(struct gy_received) + sizeof(gy_fd_t))};
  void *address = &pipe;
  ssize_t count;
  memcpy(&stream.io_watcher.channel, &address, sizeof address);
  *size = wire.taken = 0;
  do {
    stream.received->end = 0;
    count = gy_frame_read(&stream, &(uv_buf_t){.base = out + *size, .len = 9});
    require(count != 0 && count <= 9);
    if (stream.received->end)
      socket_at[*size] = stream.received->fds[0];
    *size += (size_t)GY_MAX(count, 0);
  } while (count > 0 || count == UV_EAGAIN);
  free(stream.received);
  return count;
}

static void put_frame(const char *bytes, size_t size, const uv_stream_t *socket) {
  static const struct gy_channel_kind kind = {gy_rest_nothing};
  struct gy_pipe pipe = {.channel.kind = &kind};
  struct gy_frame frame;
  size_t header = (size_t)gy_frame_make(&pipe, &frame, (DWORD)size, socket);
  memcpy(wire.bytes + wire.size, &frame, header);
  memcpy(wire.bytes + wire.size + header, bytes, size);
  wire.size += header + size;
}

FUZZ_TARGET(frames) {
  enum { MOST = 256 };
  char out[MOST * 32];
  int sent_at[MOST + 1] = {0};
  int received_at[sizeof out] = {0};
  size_t out_size;
  size = GY_MIN(size, MOST);
  wire.size = 0;
  wire.state = (unsigned char)input[0];
  for (size_t at = 0, length = 0; at < size; at += length) {
    length = GY_MIN(1 + (unsigned char)input[at] % 32U, size - at);
    sent_at[at] = input[at] & 64 ? (int)at + 1 : 0;
    uv_stream_t socket = {.type = UV_TCP, .io_watcher.fd = sent_at[at]};
    put_frame(input + at, length, sent_at[at] ? &socket : NULL);
  }
  put_frame("", 0, NULL);
  require(read_frames(out, &out_size, received_at) == UV_EOF && wire.taken == wire.size);
  require(out_size == size && memcmp(out, input, size) == 0);
  require(memcmp(sent_at, received_at, sizeof sent_at) == 0);

  /* Damage may cause an error, but never more bytes than were there. */
  for (size_t i = 0; i + 1 < size && i < 8; i += 2)
    wire.bytes[(unsigned char)input[i] % wire.size] = input[i + 1];
  read_frames(out, &out_size, received_at);
  require(out_size <= wire.taken);
}
