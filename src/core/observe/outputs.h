/* What the observer makes of the tracks. Only text.c and alive.c work without its lock. */
#ifndef GY_CORE_OBSERVE_OUTPUTS_H
#define GY_CORE_OBSERVE_OUTPUTS_H

#include "core/observe/track.h"

/* replay.c */

/* 0 for `stall_ms` watches for no stalls. */
void gy_replay_open(unsigned stall_ms);
void gy_replay_close(void);
/* Takes the track's records, up to a ring of them. Returns how many. */
unsigned gy_replay_track(struct gy_track *track);
/* Reports a callback that has by now held the loop too long. */
void gy_replay_find_stall(struct gy_track *track, uint64_t now_ns);
/* Ends the slices that are still open. */
void gy_replay_finish(struct gy_track *track, uint64_t now_ns);
/* For a loop that has not said what keeps it alive. */
void gy_replay_explain_silence(struct gy_track *track);
/* Every site, in no order, with NULLs among them. */
struct gy_site *const *gy_replay_sites(size_t *count);

static inline unsigned gy_open_slices(const struct gy_track *track) {
  return GY_MIN(track->replay.depth, GY_SLICE_DEPTH);
}

/* trace_events.c and trace_file.c. The calls that write do nothing if there is no file. */

/* The arguments are those of gy_claim_take. */
int gy_trace_open(const char *path, bool keep, bool forked);
void gy_trace_slice(struct gy_track *track, const struct gy_slice *slice, uint64_t end_ns);
/* A step of a job's arrow: 's', 't' or 'f', in the slice that begins at this time. */
void gy_trace_flow(struct gy_track *track, char step, uint64_t job, uint64_t slice_ns);
/* Writes what is buffered, and after it the open slices, which the next flush replaces. */
void gy_trace_flush(struct gy_track *tracks, uint64_t now_ns);
/* Returns the error that ended the trace, if one did. */
int gy_trace_close(void);
/* In a forked child: lets go of the parent's file. */
void gy_trace_forget(void);

/* summary.c. The calls do nothing if there is no summary. */

int gy_summary_open(void);
void gy_summary_add(struct gy_track *track, const struct gy_slice *slice, uint64_t end_ns);
void gy_summary_end_iteration(struct gy_track *track);
/* Leaves the table in this directory, for another process to show should this one be killed. */
void gy_summary_save(const char *directory, struct gy_track *tracks, uint64_t now_ns);
/* Takes it out of `directory` again, unless that is NULL. */
void gy_summary_print(const char *directory);
void gy_summary_close(void);

/* alive.c. On the loop's thread. `heading` names the loop. */
int gy_print_alive(uv_loop_t *loop, const char *heading, FILE *stream);

/* text.c */

/* Lines that are to be written in one piece. It starts zeroed. */
struct gy_report {
  char *text;
  size_t length;
};

/* Adds a line, made printable. Short of memory, it is left out. */
GY_PRINTF(2, 3) void gy_report_line(struct gy_report *report, const char *format, ...);
void gy_report_append(struct gy_report *report, const char *lines, size_t length);
/* Writes and frees it. NULL is standard error. */
void gy_report_send(struct gy_report *report, FILE *stream);
/* One line about this process. */
GY_PRINTF(2, 3) void gy_say(FILE *stream, const char *format, ...);

/* Puts '?' for control characters, and for bytes that are not UTF-8. */
void gy_make_printable(char *text);
/* The function's name, or module+offset, or the address. Printable. */
void gy_name_function(gy_function function, char name[GY_NAME_SIZE]);
/* The same for a return address, always with module+offset. */
void gy_name_origin(const void *origin, char name[GY_NAME_SIZE]);

struct gy_short_text {
  char text[64];
};

/* Such as "12.3 ms". */
struct gy_short_text gy_duration_text(uint64_t ns);
/* Such as "tcp 0x5581c0, fd 7". */
struct gy_short_text gy_handle_text(uv_handle_type type, uint64_t address, int64_t fd);
/* Its descriptor, or -1. */
int64_t gy_descriptor_of(const uv_handle_t *handle);

#endif
