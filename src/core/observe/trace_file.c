/* The trace file, in Chrome's JSON format. It is valid whenever the process may die:
 *
 *     {"traceEvents":[ events | slices that are still open | spaces ]}
 *
 * Events are written over the spaces, each with its own comma. A write that a signal cuts short
 * ends between two pages, and no event lies across those. To make room, more spaces are added after
 * the brackets, which then move to their end. */
#include "core/fs.h"
#include "core/memory.h"
#include "core/observe/outputs.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>

#define PAGE_BYTES 4096U
#define BUFFER_BYTES (256U * 1024)
#define LEAST_ROOM_BYTES (64U * 1024)
#define MOST_ROOM_BYTES (8U * 1024 * 1024)
/* With every character escaped. */
#define QUOTED_NAME_SIZE (2 * GY_NAME_SIZE)
#define OPEN_SLICES_EVERY_NS (50 * (uint64_t)GY_NS_PER_MS)
#define MOST_NAMES_TRIED 1000U
#define DIRECTORY_SIZE 4096
#define WORKER_TIDS 1000000U

static const char opening[] = "{\"displayTimeUnit\":\"ns\",\"traceEvents\":[";
static const char closing[] = "\n]}\n";
#define CLOSING_BYTES (sizeof closing - 1)

static struct {
  char *buffer; /* NULL if there is no trace */
  char *spaces;
  size_t used;
  uint64_t buffer_at; /* the place in the file of the buffer's first byte */
  uint64_t spaces_at; /* the end of the open slices */
  uint64_t closing_at;
  uint64_t flushed_ns;
  uv_file file;
  uint64_t device, inode;
  char *path;
  int error;
  int pid;
} trace;

/* The directory in which a relative path was first given. A child may be in another by now. */
static char home[DIRECTORY_SIZE];

/* The file. */

static int stat_file(uv_file file, uv_stat_t *facts) {
  uv_fs_t req;
  int error = uv_fs_fstat(NULL, &req, file, NULL);
  *facts = req.statbuf;
  return error;
}

static void close_file(uv_file file) {
  uv_fs_t req;
  uv_fs_close(NULL, &req, file, NULL);
}

static int cut_file(uv_file file, uint64_t size) {
  uv_fs_t req;
  return uv_fs_ftruncate(NULL, &req, file, (int64_t)size, NULL);
}

uv_file gy_open_own_file(const char *path, int flags) {
  uv_file standard[3];
  size_t count = 0;
  uv_fs_t req;
  uv_file file;
  flags |= UV_FS_O_RDWR | UV_FS_O_NONBLOCK | UV_FS_O_NOCTTY;
  while ((file = uv_fs_open(NULL, &req, path, flags, 0666, NULL)) >= 0 && file <= 2 &&
         count < GY_COUNT(standard))
    standard[count++] = file;
  uv_fs_req_cleanup(&req);
  while (count)
    close_file(standard[--count]);
  return file;
}

/* A descriptor that is in doubt can never be closed, so a shortage is given time to pass. */
static bool is_the_trace(uv_file file) {
  uv_stat_t facts;
  int error;
  for (int left_ms = 20; (error = stat_file(file, &facts)) == UV_ENOMEM && left_ms; left_ms--)
    uv_sleep(1);
  return !error && facts.st_dev == trace.device && facts.st_ino == trace.inode;
}

/* A daemon closes every descriptor, and may have opened a file of its own with the same number. */
static int check_file(void) {
  if (is_the_trace(trace.file))
    return 0;
  uv_file file = gy_open_own_file(trace.path, 0);
  if (file < 0)
    return file;
  if (!is_the_trace(file)) {
    close_file(file);
    return UV_EBADF;
  }
  trace.file = file;
  gy_os_claim_file(file);
  return 0;
}

static int write_at(uint64_t place, const char *bytes, size_t size) {
  while (size) {
    uv_buf_t buf = uv_buf_init((char *)bytes, (unsigned)size);
    ssize_t written = gy_fs_write_all(trace.file, &buf, 1, (int64_t)place);
    if (written <= 0)
      return written ? (int)written : UV_EIO;
    place += (uint64_t)written;
    bytes += written;
    size -= (size_t)written;
  }
  return 0;
}

static int write_spaces(uint64_t from, uint64_t to) {
  int error = 0;
  for (; from < to && !error; from += LEAST_ROOM_BYTES)
    error = write_at(from, trace.spaces, (size_t)GY_MIN(to - from, LEAST_ROOM_BYTES));
  return error;
}

/* Where the closing brackets may stand, at or after this place. */
static uint64_t place_for_closing(uint64_t place) {
  return (place + CLOSING_BYTES - 1) / CLOSING_BYTES * CLOSING_BYTES;
}

/* Between the two writes the file lacks its closing brackets, and nothing else. A file that another
 * program has cut short must not be mapped. */
static int move_closing(uint64_t place) {
  uv_stat_t facts;
  int error = stat_file(trace.file, &facts);
  if (error || facts.st_size < GY_MAX(place, trace.closing_at) + CLOSING_BYTES ||
      gy_os_swap_words(trace.file, trace.closing_at, place) != 0) {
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
  uint64_t size = end + GY_MIN(GY_MAX(end / 4, LEAST_ROOM_BYTES), MOST_ROOM_BYTES);
  size -= size % PAGE_BYTES;
  int error = write_spaces(trace.closing_at + CLOSING_BYTES, size);
  return error ? error : move_closing(size - CLOSING_BYTES);
}

/* Only the first `lasting` bytes stay. The next write goes over the others. */
static void write_buffer(size_t lasting) {
  uint64_t end = trace.buffer_at + trace.used;
  /* The new events may end in the middle of an old one, whose rest has to go in the same write. */
  size_t left_in_page = (PAGE_BYTES - (size_t)(end % PAGE_BYTES)) % PAGE_BYTES;
  size_t rest = trace.spaces_at > end ? (size_t)GY_MIN(trace.spaces_at - end, left_in_page) : 0;
  memset(trace.buffer + trace.used, ' ', rest);
  if (!trace.error) {
    int error = check_file();
    if (!error)
      error = make_room(end);
    if (!error)
      error = write_at(trace.buffer_at, trace.buffer, trace.used + rest);
    if (!error)
      error = write_spaces(end + rest, trace.spaces_at);
    if (error)
      gy_say(gy_observer_stream(), "the trace in '%s' ends here: %s", trace.path,
             uv_strerror(error));
    trace.error = error;
  }
  trace.spaces_at = end;
  trace.buffer_at += lasting;
  trace.used = 0;
}

/* Events. */

static char *put(char *at, const char *text, size_t length) {
  memcpy(at, text, length);
  return at + length;
}

#define PUT(at, literal) put(at, literal, sizeof(literal) - 1)

static char *put_number(char *at, uint64_t number) {
  char digits[40];
  char *first = digits + 20;
  for (; number >= 100; number /= 100) {
    unsigned pair = (unsigned)(number % 100);
    *--first = (char)('0' + pair % 10);
    *--first = (char)('0' + pair / 10);
  }
  *--first = (char)('0' + number % 10);
  if (number >= 10)
    *--first = (char)('0' + number / 10);
  memcpy(at, first, 20); /* A fixed size is faster, and the buffer has room. */
  return at + (digits + 20 - first);
}

static char *put_microseconds(char *at, uint64_t ns) {
  unsigned rest = (unsigned)(ns % 1000);
  at = put_number(at, ns / 1000);
  *at++ = '.';
  *at++ = (char)('0' + rest / 100);
  *at++ = (char)('0' + rest / 10 % 10);
  *at++ = (char)('0' + rest % 10);
  return at;
}

/* For printable text of up to GY_NAME_SIZE bytes. */
static const char *escape(const char *text, char escaped[QUOTED_NAME_SIZE]) {
  char *at = escaped;
  for (; *text; text++) {
    if (*text == '"' || *text == '\\')
      *at++ = '\\';
    *at++ = *text;
  }
  *at = '\0';
  return escaped;
}

/* For an event and the spaces before and after it, each under a page. */
static bool has_room(void) {
  return trace.used + 3 * PAGE_BYTES <= BUFFER_BYTES;
}

static char *begin_event(void) {
  if (!has_room())
    write_buffer(trace.used);
  return trace.buffer + trace.used;
}

static void end_event(const char *end) {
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

/* `name` is printable. */
static void put_name_event(const char *comma, const char *kind, const char *ids, const char *name) {
  char escaped[QUOTED_NAME_SIZE];
  char *at = begin_event();
  end_event(at + snprintf(at, PAGE_BYTES,
                          "%s\n{\"ph\":\"M\",\"name\":\"%s\",%s0,\"args\":{\"name\":\"%s\"}}",
                          comma, kind, ids, escape(name, escaped)));
}

static size_t format_ids(char *ids, size_t size, unsigned tid) {
  return (size_t)snprintf(ids, size, "\"pid\":%d,\"tid\":%u,\"ts\":", trace.pid, tid);
}

/* A track is no thread of the system's, so its number is our own. */
static void introduce(struct gy_track *track) {
  struct gy_replay *state = &track->replay;
  char name[GY_NAME_SIZE];
  if (state->ids_length)
    return;
  state->ids_length =
      format_ids(state->ids, sizeof state->ids, track->number + (track->loop ? 0 : WORKER_TIDS));
  snprintf(name, sizeof name, "%s %u%s%s", track->loop ? "loop" : "worker", track->number,
           *track->thread_name ? ": " : "", track->thread_name);
  gy_make_printable(name);
  put_name_event(",", "thread_name", state->ids, name);
}

static bool prepare_site(struct gy_site *site) {
  static const char *const categories[] = {"phase", "wait", "callback", "submit", "job"};
  char escaped[QUOTED_NAME_SIZE];
  char text[QUOTED_NAME_SIZE + 128];
  snprintf(text, sizeof text, ",\n{\"ph\":\"X\",\"cat\":\"%s\",\"name\":\"%s%s%s%s\",",
           categories[site->kind], site->kind == GY_SLICE_SUBMIT ? "submit " : "", site->what,
           *site->symbol ? ": " : "", escape(site->symbol, escaped));
  site->opening_length = strlen(text);
  site->opening = gy_strdup(text);
  return site->opening != NULL;
}

static char *put_arguments(char *at, const struct gy_record *begun) {
  if (begun->kind == GY_SLICE_JOB) {
    at = put_microseconds(PUT(at, ",\"args\":{\"queued_us\":"),
                          begun->at_ns - (uint64_t)begun->detail);
    return PUT(at, "}");
  }
  if (begun->kind != GY_SLICE_CALL || !begun->handle_type || begun->detail < 0)
    return at;
  return PUT(put_number(PUT(at, ",\"args\":{\"fd\":"), (uint64_t)begun->detail), "}");
}

static bool is_writing(void) {
  return trace.buffer && !trace.error;
}

void gy_trace_slice(struct gy_track *track, const struct gy_slice *slice, uint64_t end_ns) {
  struct gy_site *site = slice->site;
  if (!is_writing() || (!site->opening && !prepare_site(site)))
    return;
  introduce(track);
  char *at = put(begin_event(), site->opening, site->opening_length);
  at = put(at, track->replay.ids, track->replay.ids_length);
  at = put_microseconds(at, slice->begun.at_ns);
  at = put_microseconds(PUT(at, ",\"dur\":"), end_ns - slice->begun.at_ns);
  end_event(PUT(put_arguments(at, &slice->begun), "}"));
}

void gy_trace_flow(struct gy_track *track, char step, uint64_t job, uint64_t slice_ns) {
  if (!is_writing())
    return;
  introduce(track);
  char *at = PUT(begin_event(), ",\n{\"ph\":\"");
  *at++ = step;
  at = put_number(PUT(at, "\",\"cat\":\"flow\",\"name\":\"job\",\"bp\":\"e\",\"id\":"), job);
  at = put(PUT(at, ","), track->replay.ids, track->replay.ids_length);
  end_event(PUT(put_microseconds(at, slice_ns + 1), "}"));
}

void gy_trace_flush(struct gy_track *tracks, uint64_t now_ns) {
  if (!is_writing() || (!trace.used && now_ns - trace.flushed_ns < OPEN_SLICES_EVERY_NS))
    return;
  trace.flushed_ns = now_ns;
  for (struct gy_track *track = tracks; track; track = track->next)
    if (track->replay.depth)
      introduce(track);
  if (trace.used > BUFFER_BYTES / 2)
    write_buffer(trace.used);
  size_t lasting = trace.used;
  for (struct gy_track *track = tracks; track; track = track->next) {
    uint64_t end_ns = GY_MAX(now_ns, track->replay.last_ns + 2);
    for (unsigned i = 0; i < gy_open_slices(track) && has_room(); i++)
      if (track->replay.open[i].site)
        gy_trace_slice(track, &track->replay.open[i], end_ns);
  }
  write_buffer(lasting);
}

/* Opening and closing. */

static bool is_separator(char character) {
  return character == '/' || character == '\\';
}

static const char *base_name(const char *path) {
  const char *name = path + strlen(path);
  while (name > path && !is_separator(name[-1]))
    name--;
  return name;
}

/* "t.json" at the first attempt, then "t.PID.json", "t.PID-2.json" and so on. */
static char *choose_path(const char *path, unsigned attempt) {
  char infix[32] = "";
  if (attempt)
    snprintf(infix, sizeof infix, attempt > 1 ? ".%d-%u" : ".%d", trace.pid, attempt);
  const char *dot = strrchr(base_name(path), '.');
  const char *suffix = dot && dot != base_name(path) ? dot : "";
  bool has_drive = path[1] == ':' && is_separator(path[2]);
  bool relative = *home && !is_separator(*path) && !has_drive;
  size_t size = sizeof home + strlen(path) + sizeof infix;
  char *chosen = gy_malloc(size);
  if (chosen)
    snprintf(chosen, size, "%s%s%.*s%s%s", relative ? home : "", relative ? "/" : "",
             (int)(strlen(path) - strlen(suffix)), path, infix, suffix);
  return chosen;
}

/* UV_EBUSY if the file is in use, or holds a trace that is to be kept. */
static int take_file(bool keep) {
  uv_stat_t facts;
  uv_file file = gy_open_own_file(trace.path, UV_FS_O_CREAT);
  if (file < 0)
    return file;
  int error = gy_os_claim_file(file) == UV_EBUSY ? UV_EBUSY : stat_file(file, &facts);
  if (!error && (facts.st_mode & S_IFMT) != S_IFREG)
    error = UV_EFTYPE;
  if (!error && keep && facts.st_size >= sizeof GY_EMPTY_TRACE)
    error = UV_EBUSY;
  if (!error && facts.st_size >= sizeof GY_EMPTY_TRACE)
    error = cut_file(file, 0);
  if (error) {
    close_file(file);
    return error;
  }
  trace.file = file;
  trace.device = facts.st_dev;
  trace.inode = facts.st_ino;
  return 0;
}

static int write_head(void) {
  char ids[48];
  char program[DIRECTORY_SIZE] = "";
  char name[GY_NAME_SIZE];
  size_t size = sizeof program;
  snprintf(name, sizeof name, "%.300s", uv_exepath(program, &size) ? "" : base_name(program));
  gy_make_printable(name);
  format_ids(ids, sizeof ids, 0);
  end_event(PUT(begin_event(), opening));
  put_name_event("", "process_name", ids, name);
  trace.buffer_at = trace.spaces_at = trace.used;
  trace.closing_at = place_for_closing(trace.used);
  memset(trace.buffer + trace.used, ' ', CLOSING_BYTES);
  PUT(trace.buffer + trace.closing_at, closing);
  trace.used = 0;
  return write_at(0, trace.buffer, (size_t)trace.closing_at + CLOSING_BYTES);
}

void gy_trace_forget(void) {
  if (trace.buffer && is_the_trace(trace.file))
    close_file(trace.file);
  gy_free(trace.buffer);
  gy_free(trace.path);
  memset(&trace, 0, sizeof trace);
}

int gy_trace_open(const char *path, bool keep, bool forked) {
  size_t size = sizeof home;
  if (!forked && uv_cwd(home, &size) != 0)
    home[0] = '\0';
  trace.pid = (int)uv_os_getpid();
  int error = UV_EBUSY;
  for (unsigned attempt = forked; error == UV_EBUSY && attempt < MOST_NAMES_TRIED; attempt++) {
    gy_free(trace.path);
    trace.path = choose_path(path, attempt);
    error = trace.path ? take_file(keep || attempt) : UV_ENOMEM;
  }
  if (!error && !(trace.buffer = gy_malloc(BUFFER_BYTES + LEAST_ROOM_BYTES))) {
    close_file(trace.file);
    error = UV_ENOMEM;
  }
  if (!error) {
    trace.spaces = memset(trace.buffer + BUFFER_BYTES, ' ', LEAST_ROOM_BYTES);
    error = write_head();
  }
  if (error)
    gy_trace_forget();
  return error;
}

int gy_trace_close(void) {
  if (is_writing())
    write_buffer(trace.used);
  int error = trace.error;
  if (is_writing())
    error = move_closing(place_for_closing(trace.buffer_at));
  if (is_writing() && !error)
    error = cut_file(trace.file, trace.closing_at + CLOSING_BYTES);
  gy_trace_forget();
  return error;
}
