/* Users and groups. */
#include "core/facts.h"
#include "core/memory.h"

#include <grp.h>
#include <string.h>
#include <unistd.h>
#include <uv.h>

/* Asks the libc for a record, with that much room for its strings, and keeps a copy in `out`. */
typedef int (*record_reader)(uv_uid_t id, char *scratch, size_t size, void *out);

/* No limit says how big a record can be: a group may have any number of members. */
static int read_record(record_reader reader, uv_uid_t id, void *out) {
  if (!out)
    return UV_EINVAL;
  for (size_t size = 4096; size != 0; size *= 2) {
    char *scratch = gy_malloc(size);
    if (!scratch)
      break;
    int error;
    do
      error = reader(id, scratch, size, out);
    while (error == UV_EINTR);
    gy_free(scratch);
    if (error != UV_ERANGE)
      return error;
  }
  return UV_ENOMEM;
}

static int read_user(uv_uid_t id, char *scratch, size_t size, void *out) {
  struct passwd record;
  struct passwd *found;
  int error = getpwuid_r(id, &record, scratch, size, &found);
  if (error || !found)
    return error ? -error : UV_ENOENT;
  /* A directory service may leave a field out. */
  const char *home = record.pw_dir ? record.pw_dir : "";
  const char *shell = record.pw_shell ? record.pw_shell : "";
  char *space = gy_malloc(strlen(record.pw_name) + strlen(home) + strlen(shell) + 3);
  if (!space)
    return UV_ENOMEM;
  uv_passwd_t *user = out;
  user->username = gy_pack_string(&space, record.pw_name);
  user->homedir = gy_pack_string(&space, home);
  user->shell = gy_pack_string(&space, shell);
  user->uid = record.pw_uid;
  user->gid = record.pw_gid;
  return 0;
}

static int read_group(uv_uid_t id, char *scratch, size_t size, void *out) {
  struct group record;
  struct group *found;
  int error = getgrgid_r(id, &record, scratch, size, &found);
  if (error || !found)
    return error ? -error : UV_ENOENT;
  size_t count = 0;
  size_t text_size = strlen(record.gr_name) + 1;
  for (; record.gr_mem[count]; count++)
    text_size += strlen(record.gr_mem[count]) + 1;
  char **members = gy_malloc((count + 1) * sizeof(*members) + text_size);
  if (!members)
    return UV_ENOMEM;
  char *space = (char *)(members + count + 1);
  for (size_t i = 0; i < count; i++)
    members[i] = gy_pack_string(&space, record.gr_mem[i]);
  members[count] = NULL;
  *(uv_group_t *)out = (uv_group_t){gy_pack_string(&space, record.gr_name), record.gr_gid, members};
  return 0;
}

int uv_os_get_passwd(uv_passwd_t *pwd) {
  return read_record(read_user, geteuid(), pwd);
}

int uv_os_get_passwd2(uv_passwd_t *pwd, uv_uid_t uid) {
  return read_record(read_user, uid, pwd);
}

int uv_os_get_group(uv_group_t *grp, uv_uid_t gid) {
  return read_record(read_group, gid, grp);
}

int uv_os_homedir(char *buffer, size_t *size) {
  return gy_home_directory("HOME", buffer, size);
}
