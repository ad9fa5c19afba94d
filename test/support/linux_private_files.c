/* Stand-ins for the system's files, by bind mounts. */
#include "support/files.h"
#include "support/private_files.h"

#include <sched.h>
#include <sys/mount.h>

void isolate(void) {
  int spaces = CLONE_NEWNS | CLONE_NEWNET;
  if ((unshare(spaces) && unshare(spaces | CLONE_NEWUSER)) ||
      mount("none", "/", NULL, MS_REC | MS_PRIVATE, NULL))
    skip_because("this process can't have mounts of its own");
}

void put_file(const char *path, const char *text) {
  for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
    const char *directory = formatted("%.*s", (int)(slash - path), path);
    assert_true(mkdir(directory, 0700) == 0 || errno == EEXIST);
  }
  put_text(path, text);
}

void cover(const char *target, const char *path) {
  if (mount(path, target, NULL, MS_BIND, NULL))
    skip_because("a system file can't be covered");
}

void replace_file(const char *target, const char *text) {
  put_file(target + 1, text);
  cover(target, target + 1);
  /* An emulator may answer for some of /proc by itself. */
  FILE *file = fopen(target, "r");
  assert_non_null(file);
  while (*text && fgetc(file) == (unsigned char)*text)
    text++;
  assert_ok(fclose(file));
  if (*text)
    skip_because("a system file can't be replaced");
}
