/* kqueue as its manuals declare it. By default it has the filters of macOS. With EMULATE_OPENBSD it
 * has no EVFILT_USER, and files can only be opened for reading. */
#ifndef TEST_EMULATION_SYS_EVENT_H
#define TEST_EMULATION_SYS_EVENT_H

#include <fcntl.h>
#include <stdint.h>
#include <time.h>

struct kevent {
  uintptr_t ident;
  short filter;
  unsigned short flags;
  unsigned int fflags;
  int64_t data;
  void *udata;
};

#define EVFILT_READ (-1)
#define EVFILT_WRITE (-2)
#define EVFILT_VNODE (-4)
#define EVFILT_PROC (-5)
#define EVFILT_EXCEPT (-15)
#ifdef EMULATE_OPENBSD
#undef O_PATH
#else
#define EVFILT_USER (-10)
#define NOTE_TRIGGER 0x01000000
#define NOTE_EXITSTATUS 0x04000000
#endif

#define EV_ADD 0x0001
#define EV_DELETE 0x0002
#define EV_CLEAR 0x0020
#define EV_RECEIPT 0x0040
#define EV_ERROR 0x4000
#define EV_EOF 0x8000

#define NOTE_OOB 0x0002
#define NOTE_DELETE 0x0001
#define NOTE_WRITE 0x0002
#define NOTE_EXTEND 0x0004
#define NOTE_ATTRIB 0x0008
#define NOTE_LINK 0x0010
#define NOTE_RENAME 0x0020
#define NOTE_REVOKE 0x0040
#define NOTE_EXIT 0x80000000

int kqueue(void);
int kevent(int kq, const struct kevent *changelist, int nchanges, struct kevent *eventlist,
           int nevents, const struct timespec *timeout);

#endif
