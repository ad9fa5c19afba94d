/* The blocks that facts about the system come in. */
#include "core/facts.h"
#include "core/memory.h"

#include <string.h>
#include <uv.h>

char *gy_pack_string(char **space, const char *text) {
  size_t size = strlen(text) + 1;
  char *copy = memcpy(*space, text, size);
  *space += size;
  return copy;
}

void uv_os_free_environ(uv_env_item_t *envitems, int count) {
  (void)count;
  gy_free(envitems);
}

void uv_free_cpu_info(uv_cpu_info_t *cpu_infos, int count) {
  (void)count;
  gy_free(cpu_infos);
}

void uv_free_interface_addresses(uv_interface_address_t *addresses, int count) {
  (void)count;
  gy_free(addresses);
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
