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

int gy_pack_environment(char *const *variables, uv_env_item_t **envitems, int *count) {
  size_t entries = 0;
  size_t text_size = 0;
  for (; variables && variables[entries]; entries++)
    text_size += strlen(variables[entries]) + 1;
  uv_env_item_t *items = gy_malloc(entries * sizeof(*items) + text_size);
  *envitems = items;
  if (!items)
    return UV_ENOMEM;

  char *space = (char *)(items + entries);
  for (size_t i = 0; i < entries; i++) {
    char *name = gy_pack_string(&space, variables[i]);
    char *equals = strchr(name, '=');
    if (equals) {
      *equals = '\0';
      items[(*count)++] = (uv_env_item_t){name, equals + 1};
    }
  }
  return 0;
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
