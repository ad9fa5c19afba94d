/* Event ports as the illumos manual declares them. */
#ifndef TEST_EMULATION_PORT_H
#define TEST_EMULATION_PORT_H

#include <stdint.h>
#include <time.h>

typedef unsigned int uint_t;

typedef struct port_event {
  int portev_events;
  unsigned short portev_source;
  uintptr_t portev_object;
  void *portev_user;
} port_event_t;

struct file_obj {
  struct timespec fo_atime;
  struct timespec fo_mtime;
  struct timespec fo_ctime;
  char *fo_name;
};

#define PORT_SOURCE_USER 3
#define PORT_SOURCE_FD 4
#define PORT_SOURCE_ALERT 5
#define PORT_SOURCE_FILE 7

#define PORT_ALERT_SET 0x01

#define FILE_MODIFIED 0x00000002
#define FILE_ATTRIB 0x00000004
#define FILE_DELETE 0x00000010
#define FILE_RENAME_TO 0x00000020
#define FILE_RENAME_FROM 0x00000040
#define UNMOUNTED 0x20000000
#define MOUNTEDOVER 0x40000000

int port_create(void);
int port_associate(int port, int source, uintptr_t object, int events, void *user);
int port_dissociate(int port, int source, uintptr_t object);
int port_getn(int port, port_event_t list[], uint_t max, uint_t *nget,
              const struct timespec *timeout);
int port_send(int port, int events, void *user);
int port_alert(int port, int flags, int events, void *user);

#endif
