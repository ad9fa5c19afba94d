/* The user that this process runs as. */
#include "core/basics.h"
#include "core/facts.h"
#include "core/memory.h"
#include "win/win.h"

#include <lmcons.h>
#include <string.h>
#include <userenv.h>

static DWORD ask_profile(const void *token, WCHAR *buffer, DWORD room) {
  DWORD needed = room;
  if (GetUserProfileDirectoryW(*(const HANDLE *)token, buffer, &needed))
    return (DWORD)lstrlenW(buffer);
  return GetLastError() == ERROR_INSUFFICIENT_BUFFER ? needed : 0;
}

static int pack_user(const char *home, uv_passwd_t *pwd) {
  WCHAR wide[UNLEN + 1];
  char name[(3 * UNLEN) + 1];
  int error = gy_check(GetUserNameW(wide, &(DWORD){GY_COUNT(wide)}));
  if (!error)
    error = gy_copy_out_wide(wide, -1, name, &(size_t){sizeof name});
  if (error)
    return error;
  char *space = gy_malloc(strlen(name) + strlen(home) + 2);
  if (!space)
    return UV_ENOMEM;
  *pwd = (uv_passwd_t){.uid = (unsigned long)-1, .gid = (unsigned long)-1};
  pwd->username = gy_pack_string(&space, name);
  pwd->homedir = gy_pack_string(&space, home);
  return 0;
}

int uv_os_get_passwd(uv_passwd_t *pwd) {
  HANDLE token = NULL;
  int error = pwd ? gy_check(OpenProcessToken(GetCurrentProcess(), TOKEN_READ, &token)) : UV_EINVAL;
  if (error)
    return error;
  char *home = NULL;
  error = gy_ask_for_text(ask_profile, &token, &home);
  CloseHandle(token);
  if (!error)
    error = pack_user(home, pwd);
  gy_free(home);
  return error;
}

/* Users and groups have no numbers. */
int uv_os_get_passwd2(uv_passwd_t *pwd, uv_uid_t uid) {
  (void)pwd;
  (void)uid;
  return UV_ENOTSUP;
}

int uv_os_get_group(uv_group_t *grp, uv_uid_t gid) {
  (void)grp;
  (void)gid;
  return UV_ENOTSUP;
}

int uv_os_homedir(char *buffer, size_t *size) {
  int error = gy_home_directory("USERPROFILE", buffer, size);
  return error == 0 && *size == 0 ? UV_ENOENT : error;
}
