/* Environment variables, and the temporary directory that they name. These are the process's own,
 * which children inherit, and not the C runtime's copy. */
#include "core/facts.h"
#include "core/list.h"
#include "core/memory.h"
#include "core/os_system.h"
#include "win/process.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

static DWORD ask_variable(const void *name, WCHAR *buffer, DWORD room) {
  return GetEnvironmentVariableW(name, buffer, room);
}

int gy_get_variable(const char *name, char **value) {
  WCHAR *wide = NULL;
  *value = NULL;
  int error = gy_to_wide(name, &wide);
  if (!error)
    error = gy_ask_for_text(ask_variable, wide, value);
  gy_free(wide);
  return error;
}

int gy_os_getenv(const char *name, char *buffer, size_t *size) {
  char *value = NULL;
  int error = gy_get_variable(name, &value);
  return gy_hand_out(error, value, buffer, size);
}

int gy_os_setenv(const char *name, const char *value) {
  WCHAR *wide_name = NULL;
  WCHAR *wide_value = NULL;
  int error = *name && !strchr(name + 1, '=') ? gy_to_wide(name, &wide_name) : UV_EINVAL;
  if (!error && value)
    error = gy_to_wide(value, &wide_value);
  if (!error)
    error = gy_check(SetEnvironmentVariableW(wide_name, wide_value));
  gy_free(wide_name);
  gy_free(wide_value);
  return error == UV_ENOENT && !value ? 0 : error;
}

/* Names that begin with '=' hold each drive's directory, and are not the user's. */
static int pack_block(const WCHAR *block, uv_env_item_t **envitems, int *count) {
  size_t units = 0;
  size_t entries = 0;
  for (; block[units]; entries++)
    units += wcslen(block + units) + 1;
  char *text = NULL;
  char **variables = gy_calloc(entries + 1, sizeof(char *));
  int error = variables ? gy_from_wide(block, (ssize_t)units, &text) : UV_ENOMEM;
  if (!error) {
    size_t kept = 0;
    for (char *entry = text; *entry; entry += strlen(entry) + 1)
      if (*entry != '=')
        variables[kept++] = entry;
    error = gy_pack_environment(variables, envitems, count);
  }
  gy_free(text);
  gy_free(variables);
  return error;
}

int gy_os_environ(uv_env_item_t **envitems, int *count) {
  WCHAR *block = GetEnvironmentStringsW();
  if (!block)
    return UV_ENOMEM;
  int error = pack_block(block, envitems, count);
  FreeEnvironmentStringsW(block);
  return error;
}

static DWORD ask_temporary_directory(const void *unused, WCHAR *buffer, DWORD room) {
  (void)unused;
  return GetTempPathW(room, buffer);
}

int uv_os_tmpdir(char *buffer, size_t *size) {
  char *path = NULL;
  int error = gy_ask_for_text(ask_temporary_directory, NULL, &path);
  if (!error)
    gy_trim_slash(path);
  return gy_hand_out(error, path, buffer, size);
}

/* Without SYSTEMROOT, for one, Winsock doesn't start. */
static const char *const essential[] = {
    "HOMEDRIVE", "HOMEPATH",   "LOGONSERVER", "PATH",        "SYSTEMDRIVE", "SYSTEMROOT",
    "TEMP",      "USERDOMAIN", "USERNAME",    "USERPROFILE", "WINDIR",
};

struct variable {
  WCHAR *text;
  int name_length;
  size_t rank;
};

struct variables {
  struct variable *list;
  size_t count;
  size_t units;
};

static int add_variable(struct variables *all, const char *text) {
  if (!*text || !strchr(text + 1, '='))
    return 0;
  WCHAR *wide = NULL;
  int error = gy_to_wide(text, &wide);
  if (error)
    return error;
  all->list[all->count] = (struct variable){wide, (int)(wcschr(wide + 1, L'=') - wide), all->count};
  all->count++;
  all->units += wcslen(wide) + 1;
  return 0;
}

static int add_own_variable(struct variables *all, const char *name) {
  char *value = NULL;
  int error = gy_get_variable(name, &value);
  if (error)
    return error == UV_ENOENT ? 0 : error;
  char *text = gy_concat(name, "=", value);
  error = text ? add_variable(all, text) : UV_ENOMEM;
  gy_free(text);
  gy_free(value);
  return error;
}

static int compare_names(const struct variable *a, const struct variable *b) {
  return CompareStringOrdinal(a->text, a->name_length, b->text, b->name_length, TRUE) - CSTR_EQUAL;
}

static int by_name_then_rank(const void *left, const void *right) {
  const struct variable *a = left;
  const struct variable *b = right;
  int order = compare_names(a, b);
  return order ? order : (a->rank > b->rank) - (a->rank < b->rank);
}

/* The system wants them sorted without regard to case. Of several with one name the first stays. */
static WCHAR *make_block(struct variables *all) {
  WCHAR *block = gy_calloc(all->units + 2, sizeof(WCHAR));
  WCHAR *end = block;
  qsort(all->list, all->count, sizeof *all->list, by_name_then_rank);
  for (size_t i = 0; block && i < all->count; i++) {
    if (i > 0 && compare_names(&all->list[i - 1], &all->list[i]) == 0)
      continue;
    size_t units = wcslen(all->list[i].text) + 1;
    wmemcpy(end, all->list[i].text, units);
    end += units;
  }
  return block;
}

int gy_environment_block(char *const *variables, WCHAR **block) {
  size_t given = 0;
  while (variables[given])
    given++;
  struct variables all = {.list = gy_calloc(given + GY_COUNT(essential), sizeof *all.list)};
  if (!all.list)
    return UV_ENOMEM;
  int error = 0;
  for (size_t i = 0; i < given && !error; i++)
    error = add_variable(&all, variables[i]);
  for (size_t i = 0; i < GY_COUNT(essential) && !error; i++)
    error = add_own_variable(&all, essential[i]);
  *block = error ? NULL : make_block(&all);
  for (size_t i = 0; i < all.count; i++)
    gy_free(all.list[i].text);
  gy_free(all.list);
  return error || *block ? error : UV_ENOMEM;
}
