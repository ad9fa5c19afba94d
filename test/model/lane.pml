/* The sleep and wake protocol of a pool's lane (src/core/lane.c).
 *
 * Two loops submit three jobs. The first job to start may block until the others have been handed
 * back, and the lane's useful width may change after any job. Condition variables never wake
 * spuriously, and a signal with no waiter is lost. A job that is left unseen or held for ever shows
 * as an invalid end state, or as a watcher that never makes room.
 *
 * Each BREAK_* removes one step of the protocol, and has to make the check fail. */

#define WORKERS 3
#define JOBS 3
#define NOBODY 255

mtype = { IDLE, SEARCHING, WORKING, STUCK, WATCHING };

byte mail;
bool armed = true;
bool locked;
byte queue;
byte held;
byte width = 1;
mtype role[WORKERS] = IDLE;
bool seen_in_job[WORKERS];
bool waiting[WORKERS];
byte started;
byte handed_back;
byte early_timeouts;
byte timeouts;

#define COUNT(r) ((role[0] == r) + (role[1] == r) + (role[2] == r))
#define FIRST(r) (role[0] == r -> 0 : (role[1] == r -> 1 : (role[2] == r -> 2 : NOBODY)))
#define ROOM (COUNT(WORKING) < width)
#define MAY_HOLD (COUNT(WATCHING) > 0 && queue > 0)

inline lock() {
  atomic { !locked -> locked = true }
}

/* attend() and unlock_as(). The mailbox is touched once, so the rest may be one step with that. */
inline unlock(self) {
  atomic {
    called = NOBODY;
    if
    :: COUNT(SEARCHING) > 0 || COUNT(WORKING) + COUNT(STUCK) == WORKERS
    :: COUNT(SEARCHING) == 0 && !ROOM && COUNT(WATCHING) > 0
#ifdef BREAK_NO_WATCHER
    :: !ROOM
#endif
#ifdef BREAK_ARM_OVER_MAIL
    :: queue == 0 -> armed = true
#endif
    :: else ->
      if
      :: queue == 0 && mail == 0 -> armed = true
      :: else ->
        called = (COUNT(IDLE) > 0 -> FIRST(IDLE) : FIRST(WATCHING));
        role[called] = (ROOM -> SEARCHING : WATCHING)
      fi
    fi;
    if
    :: !MAY_HOLD -> handed_back = handed_back + held; held = 0
    :: else
    fi;
    next = (self == NOBODY -> IDLE : role[self]);
    locked = false
  }
#ifndef BREAK_NO_SIGNAL
  atomic {
    if
    :: called != NOBODY && called != self -> waiting[called] = false
    :: else
    fi;
    called = 0
  }
#endif
}

/* take_job(), or else the given role. */
inline take_job(otherwise) {
  atomic {
    skip;
    if
    :: queue == 0 -> queue = mail; mail = 0; armed = false
    :: else
    fi;
    if
    :: queue > 0 && ROOM -> queue--; role[me] = WORKING; seen_in_job[me] = false
    :: else -> role[me] = otherwise
    fi
  }
}

inline inspect(i) {
  if
  :: role[i] == WORKING && seen_in_job[i] -> role[i] = STUCK
  :: else -> seen_in_job[i] = role[i] == WORKING
  fi
}

proctype worker(byte me) {
  mtype next = IDLE;
  byte called;
  bool first;
  do
  :: next == WORKING || next == STUCK ->
    atomic { first = started == 0; started++ }
    if
    :: first -> handed_back == JOBS - 1
    :: true
    fi;
    atomic {
      lock();
      first = false;
      role[me] = SEARCHING;
      if
      :: width = 1
      :: width = 2
      fi
    }
    if
    :: take_job(SEARCHING)
    :: take_job(IDLE)
    fi;
    atomic {
      if
      :: MAY_HOLD -> held++
      :: handed_back++
      fi
    }
    unlock(me)

  :: next == SEARCHING -> /* The spin may end at any moment. */
    lock();
    take_job(IDLE);
    unlock(me)

  :: next == IDLE || next == WATCHING ->
    lock();
    if
    :: atomic { role[me] == IDLE -> waiting[me] = true; locked = false }
end:  !waiting[me];
      lock()
    :: atomic { role[me] == WATCHING -> waiting[me] = true; locked = false }
      if
      :: !waiting[me] -> lock()
      :: atomic {
          timeout || early_timeouts == 0 ->
          early_timeouts = 1;
          timeouts++;
          assert(timeouts < 10);
          waiting[me] = false
        }
        atomic {
          lock();
          if
          :: role[me] == WATCHING ->
            inspect(0); inspect(1); inspect(2);
            handed_back = handed_back + held;
            held = 0;
            role[me] = IDLE
          :: else
          fi
        }
      fi
    :: else
    fi;
    if
    :: role[me] == SEARCHING -> take_job(IDLE)
    :: else
    fi;
    unlock(me)
  od
}

proctype submitter(byte count) {
  bool was_armed;
  byte called;
  mtype next;
  do
  :: count == 0 -> break
  :: atomic { count > 0 -> count--; mail++; was_armed = armed; armed = false }
    if
    :: was_armed -> lock(); unlock(NOBODY)
    :: else
    fi
  od
}

init {
  atomic {
    run worker(0);
    run worker(1);
    run worker(2);
    run submitter(2);
    run submitter(1)
  }
  handed_back == JOBS
}
