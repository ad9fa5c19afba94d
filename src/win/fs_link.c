/* Symbolic links and junctions, which are both reparse points. */
#include "core/memory.h"
#include "win/fs.h"

#include <string.h>
#include <wchar.h>
#include <winioctl.h>

/* REPARSE_DATA_BUFFER, which only the driver kit declares. A symbolic link has a word of flags
 * before its names. Offsets and sizes are in bytes. */
struct reparse_point {
  ULONG tag;
  USHORT data_size; /* of all that follows `reserved` */
  USHORT reserved;
  USHORT target_offset;
  USHORT target_size;
  USHORT shown_offset;
  USHORT shown_size;
  WCHAR names[(MAXIMUM_REPARSE_DATA_BUFFER_SIZE - 16) / sizeof(WCHAR)];
};

#define HEADER_SIZE offsetof(struct reparse_point, target_offset)
#define NAMES_OFFSET offsetof(struct reparse_point, names)

int gy_read_link(HANDLE link, char **target) {
  struct reparse_point point;
  DWORD size = 0;
  if (!DeviceIoControl(link, FSCTL_GET_REPARSE_POINT, NULL, 0, &point, sizeof point, &size, NULL)) {
    int error = gy_last_error();
    /* A file system with no reparse points doesn't know the request. */
    return error == UV_EISDIR || error == UV_ENOTSUP ? UV_EINVAL : error;
  }
  bool is_symbolic = point.tag == IO_REPARSE_TAG_SYMLINK;
  size_t start = point.target_offset + (is_symbolic ? sizeof(ULONG) : 0);
  if ((!is_symbolic && point.tag != IO_REPARSE_TAG_MOUNT_POINT) ||
      NAMES_OFFSET + start + point.target_size > size)
    return gy_fail_with(ERROR_SYMLINK_NOT_SUPPORTED);
  int error = gy_from_wide(point.names + (start / sizeof(WCHAR)), point.target_size / 2, target);
  if (error || gy_strip_prefix(*target) || is_symbolic)
    return error;
  /* A volume is mounted here, and has no path of its own. */
  gy_free(*target);
  *target = NULL;
  return gy_fail_with(ERROR_SYMLINK_NOT_SUPPORTED);
}

bool gy_is_link(HANDLE file) {
  FILE_ATTRIBUTE_TAG_INFO facts;
  return GetFileInformationByHandleEx(file, FileAttributeTagInfo, &facts, sizeof facts) &&
         facts.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
         IsReparseTagNameSurrogate(facts.ReparseTag);
}

/* The target as the kernel names it, then as users do, each terminated. */
static int describe_junction(const WCHAR *target, struct reparse_point *point) {
  static const WCHAR prefix[] = L"\\??\\";
  size_t prefix_length = wcslen(prefix);
  size_t units = wcslen(target) + 1;
  size_t size = (prefix_length + (2 * units)) * sizeof(WCHAR);
  if (size > sizeof point->names)
    return gy_fail_with(ERROR_FILENAME_EXCED_RANGE);
  point->tag = IO_REPARSE_TAG_MOUNT_POINT;
  point->data_size = (USHORT)(NAMES_OFFSET - HEADER_SIZE + size);
  point->target_size = (USHORT)((prefix_length + units - 1) * sizeof(WCHAR));
  point->shown_offset = (USHORT)(point->target_size + sizeof(WCHAR));
  point->shown_size = (USHORT)((units - 1) * sizeof(WCHAR));
  wmemcpy(point->names, prefix, prefix_length);
  wmemcpy(point->names + prefix_length, target, units);
  wmemcpy(point->names + prefix_length + units, target, units);
  return 0;
}

static int make_junction(const WCHAR *target, const WCHAR *path) {
  struct reparse_point point = {0};
  int error = describe_junction(target, &point);
  if (!error)
    error = gy_check(CreateDirectoryW(path, NULL));
  if (error)
    return error;
  HANDLE directory = NULL;
  DWORD size = (DWORD)HEADER_SIZE + point.data_size;
  error = gy_open_existing(path, GENERIC_WRITE, false, &directory);
  if (!error) {
    error = gy_check(
        DeviceIoControl(directory, FSCTL_SET_REPARSE_POINT, &point, size, NULL, 0, &size, NULL));
    CloseHandle(directory);
  }
  if (error)
    RemoveDirectoryW(path);
  return error;
}

/* A junction leads to an absolute path on a drive. */
static int junction_target(const char *target, WCHAR **wide) {
  char *full = NULL;
  bool is_absolute = target[0] && (target[1] == ':' || gy_is_slash(target[1]));
  int error = is_absolute ? gy_full_path(target, &full) : gy_fail_with(ERROR_INVALID_PARAMETER);
  if (!error)
    error = full[1] == ':' ? gy_to_wide(full, wide) : gy_fail_with(ERROR_INVALID_PARAMETER);
  gy_free(full);
  return error;
}

static int make_symbolic_link(WCHAR *target, const WCHAR *path, bool to_directory) {
  enum { UNPRIVILEGED = 0x2 }; /* in developer mode; refused before Windows 10 version 1703 */
  /* The kernel, which follows the link, knows only backslashes. */
  for (WCHAR *at = target; (at = wcschr(at, L'/'));)
    *at = L'\\';
  DWORD flags = to_directory ? SYMBOLIC_LINK_FLAG_DIRECTORY : 0;
  if (CreateSymbolicLinkW(path, target, flags | UNPRIVILEGED))
    return 0;
  return gy_check(GetLastError() == ERROR_INVALID_PARAMETER &&
                  CreateSymbolicLinkW(path, target, flags));
}

int gy_make_link(const char *target, const char *path, int flags) {
  WCHAR *wide_target = NULL;
  WCHAR *wide_path = NULL;
  bool is_junction = flags & UV_FS_SYMLINK_JUNCTION;
  int error =
      is_junction ? junction_target(target, &wide_target) : gy_to_wide(target, &wide_target);
  if (!error)
    error = gy_to_path(path, &wide_path);
  if (!error)
    error = is_junction ? make_junction(wide_target, wide_path)
                        : make_symbolic_link(wide_target, wide_path, flags & UV_FS_SYMLINK_DIR);
  gy_free(wide_target);
  gy_free(wide_path);
  return error;
}
