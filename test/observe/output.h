/* Starting to observe, and reading what comes of it. */
#ifndef TEST_OBSERVE_OUTPUT_H
#define TEST_OBSERVE_OUTPUT_H

#include "support.h"

#include <gyre.h>

#define TRACE    \
  "a tr\xc3\xa4" \
  "ce.json"
#define REPORTS "reports"

/* Observes `loop`, with the reports going to REPORTS. */
void observe(uv_loop_t *loop, gyre_observe_options_t options);
void stop_observing(void);

/* A file's text, or "" if there is no file. It lasts until the next call. */
const char *text_of(const char *path);
/* What keeps the loop alive, as text_of gives it. */
const char *list_alive(uv_loop_t *loop);
size_t count_in(const char *text, const char *part);
#define assert_has(text, part) check_has(text, part, __FILE__, __LINE__)
void check_has(const char *text, const char *part, const char *file, int line);
/* Sleeps, on any thread. */
void await_text(const char *path, const char *part);
/* That brackets and quotes pair up. CI has a real parser read traces too. */
void assert_whole(const char *trace);

uv_timer_t *start_timer(uv_loop_t *loop, uv_timer_cb cb, uint64_t timeout_ms);
void do_nothing(uv_timer_t *timer);

#endif
