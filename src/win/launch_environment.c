/* The block of variables that a child starts with. */
#include "core/basics.h"
#include "core/memory.h"
#include "win/process.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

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
