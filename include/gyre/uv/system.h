/* Facts about this process, its user and the machine.
 *
 * A function that takes `buffer` and `size` sets *size to the length of the text, or returns
 * UV_ENOBUFS and sets it to the room needed, terminator included. */
#ifndef GYRE_UV_SYSTEM_H
#define GYRE_UV_SYSTEM_H

#include "time.h"

GY_BEGIN_DECLS

#ifdef MAXHOSTNAMELEN
#define UV_MAXHOSTNAMESIZE (MAXHOSTNAMELEN + 1)
#else
#define UV_MAXHOSTNAMESIZE 256
#endif

#define UV_PRIORITY_LOW 19
#define UV_PRIORITY_BELOW_NORMAL 10
#define UV_PRIORITY_NORMAL 0
#define UV_PRIORITY_ABOVE_NORMAL (-7)
#define UV_PRIORITY_HIGH (-14)
#define UV_PRIORITY_HIGHEST (-20)

typedef struct {
  uv_timeval_t ru_utime;
  uv_timeval_t ru_stime;
  uint64_t ru_maxrss; /* KiB */
  uint64_t ru_ixrss;
  uint64_t ru_idrss;
  uint64_t ru_isrss;
  uint64_t ru_minflt;
  uint64_t ru_majflt;
  uint64_t ru_nswap;
  uint64_t ru_inblock;
  uint64_t ru_oublock;
  uint64_t ru_msgsnd;
  uint64_t ru_msgrcv;
  uint64_t ru_nsignals;
  uint64_t ru_nvcsw;
  uint64_t ru_nivcsw;
} uv_rusage_t;

typedef struct uv_env_item_s {
  char *name;
  char *value;
} uv_env_item_t;

typedef struct uv_passwd_s {
  char *username;
  unsigned long uid;
  unsigned long gid;
  char *shell;
  char *homedir;
} uv_passwd_t;

typedef struct uv_group_s {
  char *groupname;
  unsigned long gid;
  char **members;
} uv_group_t;

typedef struct uv_utsname_s {
  char sysname[256];
  char release[256];
  char version[256];
  char machine[256];
} uv_utsname_t;

/* In milliseconds. */
struct uv_cpu_times_s {
  uint64_t user;
  uint64_t nice;
  uint64_t sys;
  uint64_t idle;
  uint64_t irq;
};

typedef struct uv_cpu_info_s {
  const char *model;
  int speed; /* MHz */
  struct uv_cpu_times_s cpu_times;
} uv_cpu_info_t;

/* The process. Its title needs uv_setup_args first; use the array that it returns from then on. */
UV_EXTERN char **uv_setup_args(int argc, char **argv);
UV_EXTERN int uv_get_process_title(char *buffer, size_t size);
UV_EXTERN int uv_set_process_title(const char *title);
UV_EXTERN uv_pid_t uv_os_getpid(void);
UV_EXTERN uv_pid_t uv_os_getppid(void);
UV_EXTERN int uv_os_getpriority(uv_pid_t pid, int *priority);
UV_EXTERN int uv_os_setpriority(uv_pid_t pid, int priority);
UV_EXTERN int uv_getrusage(uv_rusage_t *rusage);
UV_EXTERN int uv_getrusage_thread(uv_rusage_t *rusage);
UV_EXTERN int uv_resident_set_memory(size_t *rss);
/* Unlike the others, this cuts the path to fit. */
UV_EXTERN int uv_exepath(char *buffer, size_t *size);
UV_EXTERN int uv_cwd(char *buffer, size_t *size);
UV_EXTERN int uv_chdir(const char *dir);

/* The environment. */
UV_EXTERN int uv_os_environ(uv_env_item_t **envitems, int *count);
UV_EXTERN void uv_os_free_environ(uv_env_item_t *envitems, int count);
UV_EXTERN int uv_os_getenv(const char *name, char *buffer, size_t *size);
UV_EXTERN int uv_os_setenv(const char *name, const char *value);
UV_EXTERN int uv_os_unsetenv(const char *name);

/* Users. */
UV_EXTERN int uv_os_homedir(char *buffer, size_t *size);
UV_EXTERN int uv_os_tmpdir(char *buffer, size_t *size);
UV_EXTERN int uv_os_get_passwd(uv_passwd_t *pwd);
UV_EXTERN int uv_os_get_passwd2(uv_passwd_t *pwd, uv_uid_t uid);
UV_EXTERN void uv_os_free_passwd(uv_passwd_t *pwd);
UV_EXTERN int uv_os_get_group(uv_group_t *grp, uv_uid_t gid);
UV_EXTERN void uv_os_free_group(uv_group_t *grp);

/* The machine. Memory is in bytes, and 0 when unknown. */
UV_EXTERN int uv_os_gethostname(char *buffer, size_t *size);
UV_EXTERN int uv_os_uname(uv_utsname_t *buffer);
UV_EXTERN int uv_uptime(double *uptime);
UV_EXTERN void uv_loadavg(double avg[3]);
UV_EXTERN int uv_cpu_info(uv_cpu_info_t **cpu_infos, int *count);
UV_EXTERN void uv_free_cpu_info(uv_cpu_info_t *cpu_infos, int count);
UV_EXTERN uint64_t uv_get_free_memory(void);
UV_EXTERN uint64_t uv_get_total_memory(void);
/* These three respect the limits put on this process. */
UV_EXTERN unsigned int uv_available_parallelism(void);
UV_EXTERN uint64_t uv_get_constrained_memory(void);
UV_EXTERN uint64_t uv_get_available_memory(void);

GY_END_DECLS

#endif
