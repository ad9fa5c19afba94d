/* Keeping the trace file valid JSON whenever the process may die:
 *
 *     {"traceEvents":[ events | a draft of the slices that are still open | spaces ]}
 *
 * Events are written over the spaces, each with its own comma. A write that a signal cuts short
 * ends between two pages, and no event lies across those. To make room, more spaces are added after
 * the brackets, which then move to their end. */
#include "core/fs.h"
#include "core/memory.h"
#include "core/observe/files.h"
#include "core/observe/outputs.h"

#include <string.h>

#define PAGE_BYTES 4096U
#define BUFFER_BYTES (256U * 1024)
#define SPACES_BYTES (64U * 1024)
/* A long file grows by one aligned write of this size, for which the kernel can allocate its cache
 * in one piece. That takes a third of the time. */
#define STRIDE_BYTES (1024U * 1024)

static const char closing[] = "\n]}\n";
#define CLOSING_BYTES (sizeof closing - 1)

static struct {
  char *buffer; /* NULL if there is no trace */
  char *spaces;
  size_t used;
  uint64_t buffer_at; /* the place in the file of the buffer's first byte */
  uint64_t spaces_at; /* the end of the draft */
  uint64_t closing_at;
  struct gy_claim claim;
  int error;
} trace;

static uint64_t round_up(uint64_t place, uint64_t unit) {
  return (place + unit - 1) / unit * unit;
}

static int write_at(uint64_t place, const char *bytes, size_t size) {
  while (size) {
    uv_buf_t buf = uv_buf_init((char *)bytes, (unsigned)size);
    ssize_t written = gy_fs_write_all(trace.claim.file, &buf, 1, (int64_t)place);
    if (written <= 0)
      return written ? (int)written : UV_EIO;
    place += (uint64_t)written;
    bytes += written;
    size -= (size_t)written;
  }
  return 0;
}

static int write_spaces(uint64_t from, uint64_t to) {
  while (from < to) {
    uv_buf_t bufs[STRIDE_BYTES / SPACES_BYTES];
    unsigned count = 0;
    for (uint64_t at = from; at < to && count < GY_COUNT(bufs); at += SPACES_BYTES)
      bufs[count++] = uv_buf_init(trace.spaces, (unsigned)GY_MIN(to - at, SPACES_BYTES));
    ssize_t written = gy_fs_write_all(trace.claim.file, bufs, count, (int64_t)from);
    if (written <= 0)
      return written ? (int)written : UV_EIO;
    from += (uint64_t)written;
  }
  return 0;
}

/* Between the two writes the file lacks its closing brackets, and nothing else. A file that another
 * program has cut short must not be mapped. */
static int move_closing(uint64_t place) {
  uv_stat_t facts;
  int error = gy_stat_file(trace.claim.file, &facts);
  if (error || facts.st_size < GY_MAX(place, trace.closing_at) + CLOSING_BYTES ||
      gy_os_swap_words(trace.claim.file, trace.closing_at, place) != 0) {
    error = write_spaces(trace.closing_at, trace.closing_at + CLOSING_BYTES);
    if (!error)
      error = write_at(place, closing, CLOSING_BYTES);
  }
  if (!error)
    trace.closing_at = place;
  return error;
}

static int make_room(uint64_t end) {
  if (end <= trace.closing_at)
    return 0;
  uint64_t size = round_up(end + CLOSING_BYTES, end < STRIDE_BYTES ? SPACES_BYTES : STRIDE_BYTES);
  int error = write_spaces(trace.closing_at + CLOSING_BYTES, size);
  return error ? error : move_closing(size - CLOSING_BYTES);
}

/* The next write goes over the draft. */
void gy_trace_file_flush(size_t draft) {
  uint64_t end = trace.buffer_at + trace.used;
  /* The new events may end in the middle of an old one, whose rest has to go in the same write. */
  uint64_t page_end = round_up(end, PAGE_BYTES);
  size_t rest = trace.spaces_at > end ? (size_t)(GY_MIN(trace.spaces_at, page_end) - end) : 0;
  memset(trace.buffer + trace.used, ' ', rest);
  if (!trace.error) {
    int error = gy_claim_renew(&trace.claim);
    if (!error)
      error = make_room(end);
    if (!error)
      error = write_at(trace.buffer_at, trace.buffer, trace.used + rest);
    if (!error)
      error = write_spaces(end + rest, trace.spaces_at);
    if (error)
      gy_say(gy_observer_stream(), "the trace in '%s' ends here: %s", trace.claim.path,
             uv_strerror(error));
    trace.error = error;
  }
  trace.spaces_at = end;
  trace.buffer_at += draft;
  trace.used = 0;
}

static void write_events(void) {
  gy_trace_file_flush(trace.used);
}

bool gy_trace_file_is_writable(void) {
  return trace.buffer && !trace.error;
}

bool gy_trace_file_has_unwritten(void) {
  return trace.used != 0;
}

/* For an event and the spaces before and after it, each under a page. */
bool gy_trace_file_has_room(void) {
  return trace.used + 3 * PAGE_BYTES <= BUFFER_BYTES;
}

char *gy_trace_file_begin_event(void) {
  if (!gy_trace_file_has_room())
    write_events();
  return trace.buffer + trace.used;
}

void gy_trace_file_end_event(const char *end) {
  char *start = trace.buffer + trace.used;
  size_t length = (size_t)(end - start);
  size_t left_in_page = PAGE_BYTES - (size_t)((trace.buffer_at + trace.used) % PAGE_BYTES);
  if (length > left_in_page) {
    memmove(start + left_in_page, start, length);
    memset(start, ' ', left_in_page);
    trace.used += left_in_page;
  }
  trace.used += length;
}

size_t gy_trace_file_begin_draft(void) {
  if (trace.used > BUFFER_BYTES / 2)
    write_events();
  return trace.used;
}

int gy_trace_file_open(struct gy_claim *claim, const char *head) {
  trace.buffer = gy_malloc(BUFFER_BYTES + SPACES_BYTES);
  if (!trace.buffer) {
    gy_claim_drop(claim);
    return UV_ENOMEM;
  }
  trace.claim = *claim;
  trace.spaces = memset(trace.buffer + BUFFER_BYTES, ' ', SPACES_BYTES);
  trace.buffer_at = trace.spaces_at = strlen(head);
  trace.closing_at = round_up(trace.buffer_at, CLOSING_BYTES);
  int length = snprintf(trace.buffer, BUFFER_BYTES, "%-*s%s", (int)trace.closing_at, head, closing);
  int error = write_at(0, trace.buffer, (size_t)length);
  if (error)
    gy_trace_forget();
  return error;
}

void gy_trace_forget(void) {
  if (trace.buffer)
    gy_claim_drop(&trace.claim);
  gy_free(trace.buffer);
  memset(&trace, 0, sizeof trace);
}

int gy_trace_close(void) {
  if (gy_trace_file_is_writable())
    write_events();
  int error = trace.error;
  if (gy_trace_file_is_writable()) {
    error = move_closing(round_up(trace.buffer_at, CLOSING_BYTES));
    if (!error)
      error = gy_cut_file(trace.claim.file, trace.closing_at + CLOSING_BYTES);
  }
  gy_trace_forget();
  return error;
}
