/* Seeing inside the loops of this process: what `gyre run` does with --trace, --stall, --summary
 * and --why-alive. */
#ifndef GYRE_OBSERVE_H
#define GYRE_OBSERVE_H

#include "../uv.h"

GY_BEGIN_DECLS

/* A field that is zero asks for nothing. */
typedef struct gyre_observe_options_s {
  /* Phases, callbacks and pool jobs, as Chrome trace JSON. */
  const char *trace_path;
  /* Reports a callback that holds its loop this long, while it does. */
  unsigned int stall_ms;
  /* After this long, lists what keeps each loop alive. */
  unsigned int why_alive_ms;
  /* Ends with a table of where the time went. */
  int summary;
  /* Where those three are written, from any thread, in place of standard error. */
  FILE *reports;
} gyre_observe_options_t;

/* Observes the loops that are made from now on, and those given to gyre_loop_observe, until
 * gyre_observe_stop or exit. UV_EALREADY if this call or the environment has begun that. */
UV_EXTERN int gyre_observe_start(const gyre_observe_options_t *options);
/* Completes the trace and prints the summary. Returns the error that cut the trace short, if one
 * did, and UV_EINVAL if nothing was being observed. */
UV_EXTERN int gyre_observe_stop(void);

/* These two are for the loop's thread. */

/* Includes a loop that exists already, from now until it is closed, whenever loops are observed. */
UV_EXTERN int gyre_loop_observe(uv_loop_t *loop);
/* Lists what keeps any loop alive now, and what started each. NULL is standard error. Pool jobs are
 * only counted, unless the loop was included when they began. */
UV_EXTERN int gyre_loop_print_alive(uv_loop_t *loop, FILE *stream);

GY_END_DECLS

#endif
