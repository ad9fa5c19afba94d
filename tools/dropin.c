/* Finding libuv.so.1, and naming it to the dynamic loader. */
#include "commands.h"
#include "core/basics.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <uv.h>

#define DROPIN "libuv.so.1"
#define SEPARATORS " :"
/* LD_PRELOAD has no escape for its separators, nor for the loader's $ORIGIN and the like. */
#define UNQUOTABLE SEPARATORS "$"

#define FORMAT_PATH(path, ...) ((size_t)snprintf(path, PATH_MAX, __VA_ARGS__) < PATH_MAX)

/* It is looked for from where this command is, so that an installation can be moved. */
bool find_dropin(char path[PATH_MAX]) {
  static const char *const places[] = {DROPIN_FROM_BINDIR, DROPIN_IN_BUILD};
  char home[PATH_MAX];
  char candidate[PATH_MAX];
  int error = uv_exepath(home, &(size_t){sizeof home});
  if (error) {
    complain("can't tell where this command is: /proc/self/exe: %s", uv_strerror(error));
    return false;
  }
  *strrchr(home, '/') = '\0';
  for (size_t i = 0; i < GY_COUNT(places); i++)
    if (FORMAT_PATH(candidate, "%s/%s/" DROPIN, home, places[i]) && realpath(candidate, path))
      return true;
  complain("can't find gyre's " DROPIN " in %s/%s", home, places[0]);
  return false;
}

static uint64_t fnv_hash(const char *text) {
  uint64_t hash = UINT64_C(0xcbf29ce484222325);
  for (; *text; text++)
    hash = (hash ^ (unsigned char)*text) * UINT64_C(0x100000001b3);
  return hash;
}

/* Whoever can write there chooses the code that the program loads. */
static bool make_own_directory(const char *path) {
  struct stat status;
  return (mkdir(path, 0755) == 0 || errno == EEXIST) && lstat(path, &status) == 0 &&
         S_ISDIR(status.st_mode) && status.st_uid == geteuid() &&
         !(status.st_mode & (S_IWGRP | S_IWOTH));
}

static bool link_under(const char *base, const char *dropin, char link[PATH_MAX]) {
  char directory[PATH_MAX];
  char target[PATH_MAX];
  return base && *base == '/' && !strpbrk(base, UNQUOTABLE) &&
         FORMAT_PATH(directory, "%s/.gyre-%ju", base, (uintmax_t)geteuid()) &&
         FORMAT_PATH(link, "%s/%016" PRIx64 "-" DROPIN, directory, fnv_hash(dropin)) &&
         make_own_directory(directory) && (symlink(dropin, link) == 0 || errno == EEXIST) &&
         realpath(link, target) && strcmp(target, dropin) == 0;
}

/* The link stays, as the program's descendants load through it for as long as they go on. */
static bool make_plain_name(const char *dropin, char link[PATH_MAX]) {
  if (link_under(getenv("XDG_RUNTIME_DIR"), dropin, link) ||
      link_under(getenv("TMPDIR"), dropin, link) || link_under("/tmp", dropin, link))
    return true;
  complain("LD_PRELOAD can't hold the path '%s', and no link to it could be made in "
           "$XDG_RUNTIME_DIR, $TMPDIR or /tmp",
           dropin);
  return false;
}

static bool is_listed(const char *list, const char *path) {
  while (*(list += strspn(list, SEPARATORS))) {
    size_t length = strcspn(list, SEPARATORS);
    if (length == strlen(path) && strncmp(list, path, length) == 0)
      return true;
    list += length;
  }
  return false;
}

/* Ours goes last: a sanitizer has to be first, and a wrapper ahead of what it wraps. */
static bool append_to_preload(const char *path) {
  const char *before = getenv("LD_PRELOAD");
  if (before && is_listed(before, path))
    return true;
  char *list = NULL;
  if (before && *before && asprintf(&list, "%s:%s", before, path) < 0) {
    complain("can't set LD_PRELOAD: %s", strerror(ENOMEM));
    return false;
  }
  bool set = setenv("LD_PRELOAD", list ? list : path, 1) == 0;
  if (!set)
    complain("can't set LD_PRELOAD: %s", strerror(errno));
  free(list);
  return set;
}

bool preload_dropin(void) {
  char dropin[PATH_MAX];
  char link[PATH_MAX];
  if (!find_dropin(dropin))
    return false;
  if (!strpbrk(dropin, UNQUOTABLE))
    return append_to_preload(dropin);
  return make_plain_name(dropin, link) && append_to_preload(link);
}
