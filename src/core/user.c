/* The records of users and groups. */
#include "core/facts.h"
#include "core/memory.h"

#include <string.h>

int gy_home_directory(const char *variable, char *buffer, size_t *size) {
  int error = uv_os_getenv(variable, buffer, size);
  if (error != UV_ENOENT)
    return error;
  uv_passwd_t user;
  error = uv_os_get_passwd(&user);
  if (error)
    return error;
  error = gy_copy_out(user.homedir, strlen(user.homedir), buffer, size);
  uv_os_free_passwd(&user);
  return error;
}

/* The block starts with the user's name. */
void uv_os_free_passwd(uv_passwd_t *pwd) {
  if (!pwd)
    return;
  gy_free(pwd->username);
  pwd->username = pwd->shell = pwd->homedir = NULL;
}

/* The block starts with the array of members. */
void uv_os_free_group(uv_group_t *grp) {
  if (!grp)
    return;
  gy_free(grp->members);
  grp->members = NULL;
  grp->groupname = NULL;
}
