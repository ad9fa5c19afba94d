/* What directories hold. */
#include "core/memory.h"
#include "win/fs.h"

#include <wchar.h>

uv_dirent_type_t gy_entry_type(const WIN32_FIND_DATAW *found) {
  if (found->dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
      (found->dwReserved0 == IO_REPARSE_TAG_SYMLINK ||
       found->dwReserved0 == IO_REPARSE_TAG_MOUNT_POINT))
    return UV_DIRENT_LINK;
  return found->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? UV_DIRENT_DIR : UV_DIRENT_FILE;
}

struct listing {
  HANDLE search; /* invalid for an empty root, which has not even a "." */
  bool holds_entry;
  WIN32_FIND_DATAW found;
  char name[(3 * MAX_PATH) + 1];
};

static int start_listing(const WCHAR *path, struct listing *listing) {
  DWORD attributes = GetFileAttributesW(path);
  if (attributes == INVALID_FILE_ATTRIBUTES)
    return gy_last_error();
  if (!(attributes & FILE_ATTRIBUTE_DIRECTORY)) {
    SetLastError(ERROR_DIRECTORY);
    return UV_ENOTDIR;
  }
  size_t length = wcslen(path);
  WCHAR *pattern = gy_malloc((length + 3) * sizeof(WCHAR));
  if (!pattern)
    return UV_ENOMEM;
  wmemcpy(pattern, path, length);
  wmemcpy(pattern + length - gy_is_slash(path[length - 1]), L"\\*", 3);
  listing->search = FindFirstFileExW(pattern, FindExInfoBasic, &listing->found,
                                     FindExSearchNameMatch, NULL, FIND_FIRST_EX_LARGE_FETCH);
  listing->holds_entry = listing->search != INVALID_HANDLE_VALUE;
  int error = gy_check(listing->holds_entry || GetLastError() == ERROR_FILE_NOT_FOUND);
  gy_free(pattern);
  return error;
}

int gy_os_dir_open(const char *path, void **stream) {
  WCHAR *wide = NULL;
  struct listing *listing = gy_malloc(sizeof *listing);
  int error = listing ? gy_to_path(path, &wide) : UV_ENOMEM;
  if (!error)
    error = start_listing(wide, listing);
  gy_free(wide);
  if (error)
    gy_free(listing);
  else
    *stream = listing;
  return error;
}

int gy_os_dir_next(void *stream, uv_dirent_t *entry) {
  struct listing *listing = stream;
  if (listing->search == INVALID_HANDLE_VALUE)
    return UV_EOF;
  if (!listing->holds_entry && !FindNextFileW(listing->search, &listing->found))
    return GetLastError() == ERROR_NO_MORE_FILES ? UV_EOF : gy_last_error();
  listing->holds_entry = false;
  char *name = listing->name;
  *entry = (uv_dirent_t){.name = name, .type = gy_entry_type(&listing->found)};
  return uv_utf16_to_wtf8(listing->found.cFileName, -1, &name, &(size_t){sizeof listing->name - 1});
}

void gy_os_dir_close(void *stream) {
  struct listing *listing = stream;
  if (listing->search != INVALID_HANDLE_VALUE)
    FindClose(listing->search);
  gy_free(listing);
}
