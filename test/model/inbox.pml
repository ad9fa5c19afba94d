/* The sleep and wake protocol of a loop's inbox (src/core/mailbox.h, inbox.c, wait.c, async.c).
 *
 * Two threads send to one async handle and a third finishes a job, while the loop spins, sleeps, or
 * leaves uv_run for a host that polls its descriptor. It then closes. A lost wake-up shows as an
 * invalid end state, and a touch of the closed loop as a failed assertion.
 *
 * Each BREAK_* removes one step of the protocol, and has to make the check fail. */

#define ASYNC 1
#define JOB 2

byte mail;      /* the mailbox's notes, as bits */
bool armed;     /* shares one word with them */
bool readable;  /* the backend's descriptor */
bool pending;   /* the async handle's mark */
byte wakes_done;
bool closed;
byte written;   /* by the senders, before they send */

byte notes;
bool inbox_armed;
byte wakes_owed;
byte seen;
bool job_done;

inline post(note) {
  atomic { assert(!closed && !(mail & note)); mail = mail | note; must_wake = armed; armed = false }
  if
  :: must_wake ->
    atomic { assert(!closed); readable = true }
    atomic { assert(!closed); wakes_done++ }
  :: else
  fi
}

inline collect() {
  atomic {
    notes = notes | mail;
    mail = 0;
    wakes_owed = wakes_owed + (inbox_armed && !armed -> 1 : 0);
    armed = false;
    inbox_armed = false
  }
}

inline arm() {
  atomic {
#ifdef BREAK_ARM_OVER_MAIL
    inbox_armed = notes == 0;
#else
    inbox_armed = notes == 0 && mail == 0;
#endif
    armed = inbox_armed
  }
}

active [2] proctype sender() {
  bool was_pending, must_wake;
  written++;
  atomic { was_pending = pending; pending = true }
  if
  :: !was_pending -> post(ASYNC)
  :: else
  fi
}

active proctype worker() {
  bool must_wake;
  post(JOB)
}

inline deliver() {
  if
  :: notes & ASYNC ->
    notes = notes & JOB;
#ifdef BREAK_CLEAR_AFTER_CALLBACK
    seen = written;
    pending = false
#else
    pending = false;
    seen = written
#endif
  :: else
  fi;
  job_done = job_done || notes & JOB;
  notes = 0
}

active proctype loop() {
  bool was_pending;
  do
  :: seen == 2 && job_done -> break
  :: else ->
    if
    :: mail != 0 /* a spin is answered, or the loop was busy anyway */
    :: arm(); /* it sleeps */
      if
      :: inbox_armed -> readable; readable = false
      :: else
      fi
    :: arm(); /* it leaves uv_run, and its host waits */
#ifndef BREAK_LEAVE_SILENTLY
      readable = readable || !inbox_armed;
#endif
      readable;
      readable = false
    fi;
    collect();
    deliver()
  od;

  /* uv_close */
  atomic { was_pending = pending; pending = true }
#ifndef BREAK_NO_WITHDRAWAL
  if
  :: was_pending -> (notes | mail) & ASYNC
  :: else
  fi;
#endif
  /* uv_loop_close */
  collect();
#ifndef BREAK_CLOSE_UNDER_WAKER
  wakes_done == wakes_owed;
#endif
  closed = true
}
