/* The loop's thread never asks a FUSE server anything. The server here is slow, and counts the
 * requests that come from that thread. */
#define FUSE_USE_VERSION 31

#include "support/files.h"

#include <fuse.h>
#include <gyre.h>
#include <sched.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

static const char contents[] = "from far away";
enum { LENGTH = sizeof contents - 1, DELAY_US = 1000 };

static struct tally {
  atomic_int from_loop;
  atomic_int from_others;
} *tally;

static pid_t loop_thread;
static double cache_s;

static int answer_slowly(void) {
  atomic_fetch_add(fuse_get_context()->pid == loop_thread ? &tally->from_loop : &tally->from_others,
                   1);
  usleep(DELAY_US);
  return 0;
}

static void *serve_init(UNUSED struct fuse_conn_info *connection, struct fuse_config *config) {
  config->entry_timeout = config->attr_timeout = config->negative_timeout = cache_s;
  config->kernel_cache = 1;
  return NULL;
}

static int serve_getattr(const char *path, struct stat *facts, UNUSED struct fuse_file_info *file) {
  answer_slowly();
  if (strcmp(path, "/missing") == 0)
    return -ENOENT;
  *facts = (struct stat){.st_mode = path[1] ? S_IFREG | 0644 : S_IFDIR | 0755,
                         .st_nlink = 1,
                         .st_size = LENGTH,
                         .st_atime = 2000000000};
  return 0;
}

static int serve_file(UNUSED const char *path, UNUSED struct fuse_file_info *file) {
  return answer_slowly();
}

static int serve_statfs(UNUSED const char *path, UNUSED struct statvfs *facts) {
  return answer_slowly();
}

static int serve_read(const char *path, char *buffer, size_t size, off_t offset,
                      UNUSED struct fuse_file_info *file) {
  answer_slowly();
  if (strcmp(path, "/broken") == 0)
    return -EIO;
  size = offset < LENGTH ? MIN(size, (size_t)(LENGTH - offset)) : 0;
  memcpy(buffer, contents + MIN(offset, LENGTH), size);
  return (int)size;
}

/* Writes a byte to `ready` once it has mounted. */
static void serve(int ready) {
  static const struct fuse_operations operations = {
      .init = serve_init,
      .getattr = serve_getattr,
      .open = serve_file,
      .flush = serve_file,
      .read = serve_read,
      .statfs = serve_statfs,
  };
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  struct fuse_args arguments = FUSE_ARGS_INIT(1, (char *[]){"slow"});
  struct fuse *fuse = fuse_new(&arguments, &operations, sizeof operations, NULL);
  if (fuse && fuse_mount(fuse, "mount") == 0 && write(ready, "", 1) == 1)
    fuse_loop(fuse);
  _exit(EXIT_SUCCESS);
}

/* Whatever this process mounts from now on ends with it. */
static void keep_mounts_private(void) {
  if (access("/dev/fuse", R_OK | W_OK) != 0)
    skip_because("no access to /dev/fuse");
  if (unshare(CLONE_NEWNS) != 0 || mount("none", "/", "none", MS_REC | MS_PRIVATE, NULL) != 0)
    skip_because("no right to mount");
  assert_int_equal(mkdir("mount", 0755), 0);
}

static pid_t start_server(void) {
  tally = mmap(NULL, sizeof *tally, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  assert_ptr_not_equal(tally, MAP_FAILED);
  loop_thread = getpid();
  int ready[2];
  assert_int_equal(pipe(ready), 0);
  pid_t server = fork();
  assert_true(server >= 0);
  if (server == 0)
    serve(ready[1]);
  close(ready[1]);
  char byte;
  if (read(ready[0], &byte, 1) != 1)
    skip_because("FUSE would not mount");
  close(ready[0]);
  return server;
}

static void stop_server(pid_t server) {
  assert_int_equal(umount2("mount", MNT_DETACH), 0);
  assert_int_equal(kill(server, SIGKILL), 0);
  assert_int_equal(waitpid(server, NULL, 0), server);
}

static void use_files(uv_loop_t *loop) {
  for (int round = 0; round < 4; round++) {
    assert_ok(ASYNC(uv_fs_stat, "mount"));
    assert_ok(ASYNC(uv_fs_lstat, "mount/file"));
    assert_status(ASYNC(uv_fs_stat, "mount/missing"), UV_ENOENT);
    uv_file file = (uv_file)ASYNC(uv_fs_open, "mount/file", O_RDONLY, 0);
    assert_ok(ASYNC(uv_fs_fstat, file));
    char text[64] = "";
    assert_status(ASYNC(uv_fs_read, file, &((uv_buf_t){text, sizeof text}), 1, -1), LENGTH);
    assert_string_equal(text, contents);
    assert_ok(ASYNC(uv_fs_close, file));
    assert_status(ASYNC(gyre_fs_read_file, "mount/file", 100), LENGTH);
  }
}

/* The server takes over the place, the descriptor numbers and, on older kernels, the mount id of a
 * local file system that the loop has come to trust. */
static void check_loop_asks_nothing(uv_loop_t *loop, double seconds) {
  keep_mounts_private();
  assert_int_equal(mount("none", "mount", "tmpfs", 0, NULL), 0);
  put_text("mount/file", contents);
  use_files(loop);
  assert_int_equal(umount("mount"), 0);

  cache_s = seconds;
  pid_t server = start_server();
  use_files(loop);
  assert_true(tally->from_others > 0);
  assert_int_equal(tally->from_loop, 0);
  close_file(open_file("mount/file", O_RDONLY));
  assert_true(tally->from_loop > 0);
  stop_server(server);
}

TEST_IN_CHILD(loop_asks_nothing_of_fuse_that_caches) {
  check_loop_asks_nothing(loop, 3600);
}

TEST_IN_CHILD(loop_asks_nothing_of_fuse_that_does_not_cache) {
  check_loop_asks_nothing(loop, 0);
}

TEST_IN_CHILD(copy_of_an_unreadable_file_leaves_the_target) {
  keep_mounts_private();
  pid_t server = start_server();
  put_text("target", "precious");
  assert_status(ASYNC(uv_fs_copyfile, "mount/broken", "target", 0), UV_EIO);
  assert_holds("target", "precious");
  assert_ok(ASYNC(uv_fs_copyfile, "mount/file", "target", 0));
  assert_holds("target", contents);
  stop_server(server);
}
