/* Finding a program. A batch file is run only if it is named with its extension. */
#include "core/basics.h"
#include "core/memory.h"
#include "win/process.h"

#include <string.h>

struct search {
  const char *name;
  bool tries_bare_name;
  char *found;
};

static int try_file(struct search *search, const char *stem, const char *extension) {
  char *path = gy_concat(stem, extension, "");
  WCHAR *wide = NULL;
  int error = path ? gy_to_path(path, &wide) : UV_ENOMEM;
  if (!error) /* the attributes of a file that is not there have every bit set */
    error = GetFileAttributesW(wide) & FILE_ATTRIBUTE_DIRECTORY ? UV_ENOENT : 0;
  if (!error)
    error = gy_full_path(path, &search->found);
  gy_free(wide);
  gy_free(path);
  return error && error != UV_ENOMEM ? UV_ENOENT : error;
}

static int try_directory(struct search *search, const char *directory) {
  static const char *const extensions[] = {"", ".com", ".exe"};
  char *stem = gy_path_join(directory, search->name);
  if (!stem)
    return UV_ENOMEM;
  size_t has_dot = stem[strlen(stem) - 1] == '.';
  int error = UV_ENOENT;
  for (size_t i = !search->tries_bare_name; i < GY_COUNT(extensions) && error == UV_ENOENT; i++)
    error = try_file(search, stem, extensions[i] + (i ? has_dot : 0));
  gy_free(stem);
  return error;
}

/* Cuts the first entry from the list. Quotation marks protect semicolons, and are dropped. */
static char *take_entry(char **list) {
  char *entry = *list;
  char *end = entry;
  for (bool quoted = false; **list && (quoted || **list != ';'); ++*list)
    if (**list == '"')
      quoted = !quoted;
    else
      *end++ = **list;
  if (**list)
    ++*list;
  *end = '\0';
  return entry;
}

static int get_search_path(char *const *environment, char **list) {
  for (; environment && *environment; environment++)
    if (_strnicmp(*environment, "PATH=", 5) == 0) {
      *list = gy_strdup(*environment + 5);
      return *list ? 0 : UV_ENOMEM;
    }
  return gy_get_variable("PATH", list);
}

static int try_search_path(struct search *search, char *const *environment, const char *base) {
  char *list = NULL;
  int error = get_search_path(environment, &list);
  if (error)
    return error;
  error = UV_ENOENT;
  for (char *rest = list; *rest && error == UV_ENOENT;) {
    const char *entry = take_entry(&rest);
    if (!*entry)
      continue;
    char *directory = gy_path_join(base, entry);
    error = directory ? try_directory(search, directory) : UV_ENOMEM;
    gy_free(directory);
  }
  gy_free(list);
  return error;
}

int gy_find_program(const uv_process_options_t *options, const char *directory, char **program) {
  const char *last = gy_last_part(options->file);
  if (!*last || strcmp(last, ".") == 0)
    return UV_ENOENT;
  const char *dot = strrchr(last, '.');
  bool has_directory = last != options->file;
  bool is_exact = has_directory && options->flags & UV_PROCESS_WINDOWS_FILE_PATH_EXACT_NAME;
  struct search search = {options->file, is_exact || (dot && dot[1]), NULL};
  int error = UV_ENOENT;
  /* The variable NoDefaultCurrentDirectoryInExePath turns that look off. */
  if (has_directory || NeedCurrentDirectoryForExePathW(L"program"))
    error = try_directory(&search, directory);
  if (error == UV_ENOENT && !has_directory)
    error = try_search_path(&search, options->env, directory);
  *program = search.found;
  return error;
}
