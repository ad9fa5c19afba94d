#include "observe/output.h"

static FILE *reports;

void observe(uv_loop_t *loop, gyre_observe_options_t options) {
  options.reports = reports = fopen(REPORTS, "wb");
  assert_non_null(reports);
  /* The loop comes first, or the time to ask it might pass before it is known. */
  assert_ok(gyre_loop_observe(loop));
  assert_ok(gyre_observe_start(&options));
}

void stop_observing(void) {
  assert_ok(gyre_observe_stop());
  fclose(reports);
}

const char *text_of(const char *path) {
  static uv_fs_t req;
  uv_fs_req_cleanup(&req);
  return gyre_fs_read_file(NULL, &req, path, INT32_MAX, NULL) < 0 ? "" : req.ptr;
}

const char *list_alive(uv_loop_t *loop) {
  FILE *file = fopen("alive", "wb");
  assert_ok(gyre_loop_print_alive(loop, file));
  fclose(file);
  return text_of("alive");
}

/* Not by strstr, which under a sanitizer measures the whole text each time. */
size_t count_in(const char *text, const char *part) {
  size_t count = 0;
  for (size_t length = strlen(part); *text; text++)
    count += *text == *part && strncmp(text, part, length) == 0;
  return count;
}

void check_has(const char *text, const char *part, const char *file, int line) {
  if (strstr(text, part))
    return;
  print_error("no '%s' in:\n%.900s\n", part, text);
  _fail(file, line);
}

void await_text(const char *path, const char *part) {
  while (!strstr(text_of(path), part))
    uv_sleep(1);
}

void assert_whole(const char *trace) {
  int depth = 0;
  int documents = 0;
  bool quoted = false;
  for (const char *at = trace; *at; at++) {
    if (quoted && *at == '\\')
      at++;
    else if (*at == '"')
      quoted = !quoted;
    else if (!quoted && (*at == '{' || *at == '['))
      depth++;
    else if (!quoted && (*at == '}' || *at == ']'))
      documents += --depth <= 0;
  }
  assert_false(quoted);
  assert_int_equal(depth, 0);
  assert_int_equal(documents, 1);
}

uv_timer_t *start_timer(uv_loop_t *loop, uv_timer_cb cb, uint64_t timeout_ms) {
  uv_timer_t *timer = NEW(uv_timer_t);
  assert_ok(uv_timer_init(loop, timer));
  assert_ok(uv_timer_start(timer, cb, timeout_ms, 0));
  return timer;
}

void do_nothing(UNUSED uv_timer_t *timer) {
}
