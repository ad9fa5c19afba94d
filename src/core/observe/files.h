/* The observer's files, which it keeps in a process that knows nothing of them. */
#ifndef GY_CORE_OBSERVE_FILES_H
#define GY_CORE_OBSERVE_FILES_H

#include "core/observe/track.h"

/* own_file.c */

/* For reading and writing. It never gets the number of a standard stream that is closed, to which
 * the program may still write. */
uv_file gy_open_own_file(const char *path, int flags);
void gy_close_own_file(uv_file file);
int gy_cut_file(uv_file file, uint64_t size);
int gy_stat_file(uv_file file, uv_stat_t *facts);
const char *gy_base_name(const char *path);

/* A file that no other process writes its trace to. */
struct gy_claim {
  uv_file file;
  uint64_t device, inode;
  char *path;
  char head_of_first[128]; /* how the file that was asked for begins, if another has that */
};

/* Takes `path`, or a name made from it if that is another process's or this is a forked child. */
int gy_claim_take(struct gy_claim *claim, const char *path, bool keep, bool forked);
/* Opens the file again if the program has closed its descriptor. */
int gy_claim_renew(struct gy_claim *claim);
void gy_claim_drop(struct gy_claim *claim);

/* trace_file.c */

#define GY_LONGEST_EVENT 2048U

/* Takes over the claim, also if it fails. `head` is the JSON up to the end of the first event. */
int gy_trace_file_open(struct gy_claim *claim, const char *head);
/* Open, and not ended by an error. The calls below are for such a file. */
bool gy_trace_file_is_writable(void);
/* Where to put the next event, which starts with its comma. */
char *gy_trace_file_begin_event(void);
void gy_trace_file_end_event(const char *end);
bool gy_trace_file_has_unwritten(void);
bool gy_trace_file_has_room(void);
/* The events from here to the flush are a draft, which whatever comes next replaces. Each needs
 * room. */
size_t gy_trace_file_begin_draft(void);
void gy_trace_file_flush(size_t draft);

#endif
