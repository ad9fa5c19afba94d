/* A console as a stream of UTF-8.
 *
 * Its input handle is signalled while there are records. In raw mode the characters are taken from
 * them, and the console has already made escape sequences of the other keys. In line mode only a
 * ReadConsoleW gives echo and editing. That blocks, so it runs on another thread, and starts only
 * once a key has been pressed. Writes are made on the spot, as on Unix. */
#include "win/console.h"

#include "core/basics.h"
#include "win/channel.h"

#include <stdatomic.h>
#include <string.h>

enum {
  UNITS = 4096,
  RECORDS = 128,
  /* A cancelled ReadConsoleW lingers in the console, and swallows the next line. So the read is
   * told to end at this control character, which is then typed for it. */
  WAKE_CHARACTER = 0x1C,
  WAKE_PATIENCE_MS = 200,
};

struct console {
  struct gy_channel channel;
  bool reads_line;        /* `in` is a ReadConsoleW, and not a wait */
  atomic_bool is_counted; /* in line_readers */
  bool has_written;
  unsigned unit_count; /* of those read and not yet converted */
  unsigned unsent_count;
  size_t text_start;
  size_t text_end;
  char unsent[4]; /* the start of a character whose end has not been written yet */
  WCHAR units[UNITS];
  char text[(3 * UNITS) + 1];
};

static atomic_int line_readers;

static struct console *console_of(struct gy_channel *channel) {
  return GY_CONTAINER(channel, struct console, channel);
}

/* A read counts from before its thread starts, so that no interruption can miss it. */
static void count_reader(struct console *console, bool reading) {
  if (atomic_exchange(&console->is_counted, reading) != reading)
    atomic_fetch_add(&line_readers, reading ? 1 : -1);
}

static DWORD read_line(struct gy_op *op) {
  struct console *console = console_of(op->channel);
  WCHAR *units = console->units + console->unit_count;
  CONSOLE_READCONSOLE_CONTROL control = {.nLength = sizeof control,
                                         .dwCtrlWakeupMask = 1UL << WAKE_CHARACTER};
  DWORD count = 0;
  BOOL done = ReadConsoleW(gy_fd_handle(op->channel->fd), units, UNITS - console->unit_count,
                           &count, &control);
  DWORD error = done ? ERROR_SUCCESS : GetLastError();
  count_reader(console, false);
  op->count = 0;
  while (op->count < count && units[op->count] != WAKE_CHARACTER)
    op->count++;
  return error;
}

void gy_console_interrupt(HANDLE input) {
  if (!atomic_load(&line_readers))
    return;
  INPUT_RECORD key = {
      .EventType = KEY_EVENT,
      .Event.KeyEvent = {.bKeyDown = TRUE, .wRepeatCount = 1, .uChar.UnicodeChar = WAKE_CHARACTER}};
  DWORD count = 0;
  if (!WriteConsoleInputW(input, &key, 1, &count))
    return;
  ULONGLONG deadline = GetTickCount64() + WAKE_PATIENCE_MS;
  while (atomic_load(&line_readers) && GetTickCount64() < deadline)
    Sleep(1);
}

/* A character typed by its number comes when Alt is let go. */
static void take_record(struct console *console, const INPUT_RECORD *record) {
  const KEY_EVENT_RECORD *key = &record->Event.KeyEvent;
  if (record->EventType == WINDOW_BUFFER_SIZE_EVENT)
    gy_console_check_size();
  if (record->EventType != KEY_EVENT || !(key->bKeyDown || key->wVirtualKeyCode == VK_MENU))
    return;
  bool is_nul = key->bKeyDown && key->wVirtualKeyCode == '2' &&
                (key->dwControlKeyState & (LEFT_CTRL_PRESSED | RIGHT_CTRL_PRESSED)) &&
                (key->dwControlKeyState & SHIFT_PRESSED);
  if (!key->uChar.UnicodeChar && !is_nul)
    return;
  unsigned times = GY_MIN(GY_MAX(key->wRepeatCount, 1U), (UNITS - 1U) / RECORDS);
  while (times-- > 0)
    console->units[console->unit_count++] = key->uChar.UnicodeChar;
}

/* In line mode this stops at the first key press, and leaves that to ReadConsoleW. */
static int take_records(struct console *console) {
  HANDLE input = gy_fd_handle(console->channel.fd);
  INPUT_RECORD records[RECORDS];
  DWORD mode = 0;
  DWORD count = 0;
  if (!GetConsoleMode(input, &mode) || !PeekConsoleInputW(input, records, RECORDS, &count))
    return gy_last_error();
  DWORD taken = 0;
  while (taken < count && !(mode & ENABLE_LINE_INPUT && records[taken].EventType == KEY_EVENT &&
                            records[taken].Event.KeyEvent.bKeyDown))
    taken++;
  console->reads_line = taken < count;
  if (taken > 0 && !ReadConsoleInputW(input, records, taken, &taken)) {
    console->reads_line = false;
    return gy_last_error();
  }
  for (DWORD i = 0; i < taken; i++)
    take_record(console, &records[i]);
  count_reader(console, console->reads_line);
  if (console->reads_line)
    gy_op_run(&console->channel.in, read_line);
  return 0;
}

/* The first half of a surrogate pair waits for the second. */
static void convert_units(struct console *console) {
  unsigned count = console->unit_count;
  bool holds_half = count > 0 && IS_HIGH_SURROGATE(console->units[count - 1]);
  char *text = console->text;
  console->text_start = 0;
  console->text_end = sizeof console->text - 1;
  (void)uv_utf16_to_wtf8(console->units, count - holds_half, &text, &console->text_end);
  if (holds_half)
    console->units[0] = console->units[count - 1];
  console->unit_count = holds_half;
}

static int gather(struct console *console) {
  struct gy_op *op = &console->channel.in;
  if (op->state == GY_OP_PENDING)
    return 0;
  bool was_line = console->reads_line;
  int error = gy_op_take(op);
  console->reads_line = false;
  count_reader(console, false);
  if (error == UV_ECANCELED) /* by us, or by Ctrl-C */
    return 0;
  if (!error && was_line)
    console->unit_count += op->count;
  else if (!error)
    error = take_records(console);
  if (!error && !console->reads_line)
    convert_units(console);
  return error;
}

static ssize_t read_console(uv_stream_t *stream, const uv_buf_t *buf) {
  struct console *console = console_of(stream->io_watcher.channel);
  int error = console->text_start == console->text_end ? gather(console) : 0;
  size_t count = GY_MIN(console->text_end - console->text_start, buf->len);
  if (error || count == 0)
    return error ? error : UV_EAGAIN;
  memcpy(buf->base, console->text + console->text_start, count);
  console->text_start += count;
  return (ssize_t)count;
}

static unsigned arm(struct gy_channel *channel, unsigned wanted) {
  struct console *console = console_of(channel);
  bool has_text = console->text_start < console->text_end;
  if (wanted & GY_READABLE && !has_text && channel->in.state == GY_OP_IDLE)
    gy_op_wait(&channel->in, gy_fd_handle(channel->fd), INFINITE);
  return wanted & (GY_WRITABLE | (has_text || channel->in.state == GY_OP_DONE ? GY_READABLE : 0));
}

/* What is typed from now on may be for a child. */
static void rest(struct gy_channel *channel) {
  if (channel->in.state == GY_OP_PENDING && console_of(channel)->reads_line)
    gy_console_interrupt(gy_fd_handle(channel->fd));
}

static void release(struct gy_channel *channel) {
  count_reader(console_of(channel), false);
}

/* How many bytes at the end begin a character that is not whole. */
static unsigned unfinished(const char *bytes, size_t size) {
  for (unsigned back = 1; back <= 3 && back <= size; back++) {
    unsigned byte = (unsigned char)bytes[size - back];
    if ((byte & 0xC0) != 0x80)
      return back <= 0U + (byte >= 0xC0) + (byte >= 0xE0) + (byte >= 0xF0) ? back : 0;
  }
  return 0;
}

/* Bytes that are not UTF-8 become U+FFFD. */
static int show(HANDLE output, const char *bytes, size_t size) {
  WCHAR units[UNITS];
  DWORD count = (DWORD)MultiByteToWideChar(CP_UTF8, 0, bytes, (int)size, units, UNITS);
  for (DWORD done = 0, written = 0; done < count; done += written)
    if (!WriteConsoleW(output, units + done, count - done, &written, NULL) || written == 0)
      return gy_last_error();
  return 0;
}

/* Returns how many of the bytes it took. */
static ssize_t write_some(struct console *console, const char *bytes, size_t size) {
  char chunk[UNITS];
  size_t taken = GY_MIN(size, sizeof chunk - console->unsent_count);
  size_t length = console->unsent_count + taken;
  memcpy(chunk, console->unsent, console->unsent_count);
  memcpy(chunk + console->unsent_count, bytes, taken);
  unsigned held = unfinished(chunk, length);
  int error = show(gy_fd_handle(console->channel.fd), chunk, length - held);
  if (error)
    return error;
  memcpy(console->unsent, chunk + length - held, held);
  console->unsent_count = held;
  return (ssize_t)taken;
}

static ssize_t write_console(uv_stream_t *stream, const uv_buf_t *bufs, unsigned count,
                             uv_stream_t *send_handle) {
  (void)send_handle;
  struct console *console = console_of(stream->io_watcher.channel);
  if (!console->has_written)
    gy_console_enable_escapes(gy_fd_handle(console->channel.fd));
  console->has_written = true;
  ssize_t total = 0;
  for (unsigned i = 0; i < count; i++)
    for (size_t done = 0; done < bufs[i].len;) {
      ssize_t taken = write_some(console, bufs[i].base + done, bufs[i].len - done);
      if (taken < 0)
        return total > 0 ? total : taken;
      done += (size_t)taken;
      total += taken;
    }
  return total;
}

const struct gy_channel_kind gy_console_channel = {
    .size = sizeof(struct console),
    .arm = arm,
    .rest = rest,
    .release = release,
    .read = read_console,
    .write = write_console,
};
