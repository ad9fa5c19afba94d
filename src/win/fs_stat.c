/* What files and volumes are like. */
#include "core/memory.h"
#include "win/fs.h"

#include <string.h>
#include <wchar.h>
#include <winioctl.h>

enum { BLOCK_BYTES = 512, PREFERRED_IO_BYTES = 4096 };

static uv_timespec_t convert_ticks(int64_t ticks) {
  int64_t seconds = (ticks / GY_TICKS_PER_S) - (GY_TICKS_AT_1970 / GY_TICKS_PER_S);
  return (uv_timespec_t){(long)seconds, (long)(ticks % GY_TICKS_PER_S * GY_NS_PER_TICK)};
}

static uv_timespec_t convert_time(FILETIME time) {
  return convert_ticks((int64_t)gy_ticks(time));
}

static void convert_facts(const BY_HANDLE_FILE_INFORMATION *facts, uv_stat_t *stat) {
  bool is_directory = facts->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
  unsigned rights = facts->dwFileAttributes & FILE_ATTRIBUTE_READONLY ? 0444 : 0666;
  uint64_t size = gy_join_halves(facts->nFileSizeHigh, facts->nFileSizeLow);
  *stat = (uv_stat_t){
      .st_dev = facts->dwVolumeSerialNumber,
      .st_mode = (is_directory ? S_IFDIR : S_IFREG) | rights,
      .st_nlink = facts->nNumberOfLinks,
      .st_ino = gy_join_halves(facts->nFileIndexHigh, facts->nFileIndexLow),
      .st_size = is_directory ? 0 : size,
      .st_blksize = PREFERRED_IO_BYTES,
      .st_blocks = (size + BLOCK_BYTES - 1) / BLOCK_BYTES,
      .st_atim = convert_time(facts->ftLastAccessTime),
      .st_mtim = convert_time(facts->ftLastWriteTime),
      .st_ctim = convert_time(facts->ftLastWriteTime),
      .st_birthtim = convert_time(facts->ftCreationTime),
  };
}

static int stat_device(unsigned mode, unsigned device, uv_stat_t *stat) {
  *stat = (uv_stat_t){.st_mode = mode, .st_nlink = 1, .st_rdev = device << 16};
  return 0;
}

static int stat_link(HANDLE file, uv_stat_t *stat) {
  char *target = NULL;
  int error = gy_read_link(file, &target);
  if (error)
    return error == UV_ENOMEM ? error : 0;
  stat->st_mode = S_IFLNK | (stat->st_mode & ~(uint64_t)S_IFMT);
  stat->st_size = strlen(target);
  gy_free(target);
  return 0;
}

static int stat_handle(HANDLE file, bool follow, uv_stat_t *stat) {
  DWORD mode = 0;
  DWORD type = GetFileType(file);
  if (type == FILE_TYPE_PIPE)
    return stat_device(S_IFIFO, FILE_DEVICE_NAMED_PIPE, stat);
  if (type == FILE_TYPE_CHAR && GetConsoleMode(file, &mode))
    return stat_device(S_IFCHR, FILE_DEVICE_CONSOLE, stat);
  if (type == FILE_TYPE_CHAR)
    return stat_device(S_IFCHR | 0666, FILE_DEVICE_NULL, stat);

  BY_HANDLE_FILE_INFORMATION facts;
  FILE_BASIC_INFO times;
  FILE_STANDARD_INFO sizes;
  if (!GetFileInformationByHandle(file, &facts))
    return gy_last_error();
  convert_facts(&facts, stat);
  if (GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times) &&
      times.ChangeTime.QuadPart)
    stat->st_ctim = convert_ticks(times.ChangeTime.QuadPart);
  if (GetFileInformationByHandleEx(file, FileStandardInfo, &sizes, sizeof sizes))
    stat->st_blocks = (uint64_t)sizes.AllocationSize.QuadPart / BLOCK_BYTES;
  bool may_be_link = !follow && facts.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT;
  return may_be_link ? stat_link(file, stat) : 0;
}

int gy_os_fs_fstat(uv_file file, uv_stat_t *stat) {
  HANDLE handle = NULL;
  int error = gy_handle_of(file, &handle);
  return error ? error : stat_handle(handle, true, stat);
}

/* The directory knows most things about a file that can't be opened, such as the paging file. */
static bool stat_from_directory(const WCHAR *path, uv_stat_t *stat) {
  WIN32_FIND_DATAW found;
  HANDLE search = FindFirstFileExW(path, FindExInfoBasic, &found, FindExSearchNameMatch, NULL, 0);
  if (search == INVALID_HANDLE_VALUE)
    return false;
  FindClose(search);
  if (gy_entry_type(&found) == UV_DIRENT_LINK)
    return false;
  BY_HANDLE_FILE_INFORMATION facts = {
      .dwFileAttributes = found.dwFileAttributes,
      .ftCreationTime = found.ftCreationTime,
      .ftLastAccessTime = found.ftLastAccessTime,
      .ftLastWriteTime = found.ftLastWriteTime,
      .nFileSizeHigh = found.nFileSizeHigh,
      .nFileSizeLow = found.nFileSizeLow,
      .nNumberOfLinks = 1,
  };
  convert_facts(&facts, stat);
  return true;
}

int gy_stat_path(const WCHAR *path, bool follow, uv_stat_t *stat) {
  HANDLE file = NULL;
  int error = gy_open_existing(path, FILE_READ_ATTRIBUTES, follow, &file);
  if (error == UV_EBUSY || error == UV_EPERM || error == UV_EACCES) {
    DWORD refusal = GetLastError();
    return stat_from_directory(path, stat) ? 0 : gy_fail_with(refusal);
  }
  if (error)
    return error;
  error = stat_handle(file, follow, stat);
  CloseHandle(file);
  return error;
}

static int measure_volume(const WCHAR *root, uv_statfs_t *facts) {
  DWORD sectors = 0;
  DWORD sector_bytes = 0;
  DWORD capped[2];
  ULARGE_INTEGER available;
  ULARGE_INTEGER total;
  ULARGE_INTEGER unused;
  if (!GetDiskFreeSpaceW(root, &sectors, &sector_bytes, &capped[0], &capped[1]) ||
      !GetDiskFreeSpaceExW(root, &available, &total, &unused))
    return gy_last_error();
  uint64_t block = (uint64_t)sectors * sector_bytes;
  if (block == 0)
    block = BLOCK_BYTES;
  *facts = (uv_statfs_t){.f_bsize = block,
                         .f_frsize = block,
                         .f_blocks = total.QuadPart / block,
                         .f_bfree = unused.QuadPart / block,
                         .f_bavail = available.QuadPart / block};
  return 0;
}

int gy_statfs_path(const WCHAR *path, uv_statfs_t *facts) {
  if (GetFileAttributesW(path) == INVALID_FILE_ATTRIBUTES)
    return gy_last_error();
  size_t room = wcslen(path) + MAX_PATH;
  WCHAR *root = gy_malloc(room * sizeof(WCHAR));
  if (!root)
    return UV_ENOMEM;
  int error = gy_check(GetVolumePathNameW(path, root, (DWORD)room));
  if (!error)
    error = measure_volume(root, facts);
  gy_free(root);
  return error;
}
