/* The blocking calls behind the file, child and look-up workloads, one after another on one
 * thread. */
#include "harness.h"

#include <dirent.h>
#include <fcntl.h>
#include <netdb.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static void (*operation)(void);
static char *data;
static size_t size;
static int file;

static void repeat(void) {
  for (uint64_t began_ns; request_begin(&began_ns); request_end(began_ns))
    operation();
}

static void measure_calls(void (*calls)(void)) {
  (void)parameter("flight", 1);
  operation = calls;
  measure(repeat, 1);
}

static void make_data(size_t default_size) {
  size = parameter("size", default_size);
  data = make_pattern(size);
  make_file("data", size);
}

static void call_stat(void) {
  CHECK(file_size("data") == size);
}

WORKLOAD(stat) {
  make_data(4096);
  measure_calls(call_stat);
}

static void call_read(void) {
  data[0] = 0;
  CHECK(pread(file, data, size, 0) == (ssize_t)size && is_pattern(data, size, 0));
}

WORKLOAD(read) {
  make_data(65536);
  file = open("data", O_RDONLY | O_CLOEXEC);
  measure_calls(call_read);
}

static void call_read_file(void) {
  struct stat status;
  file = open("data", O_RDONLY | O_CLOEXEC);
  CHECK(fstat(file, &status) == 0 && (size_t)status.st_size == size);
  call_read();
  OK(close(file));
}

WORKLOAD(read_file) {
  make_data(4096);
  measure_calls(call_read_file);
}

static void call_append(void) {
  CHECK(write(file, data, size) == (ssize_t)size);
}

WORKLOAD(append) {
  make_data(200);
  file = open("data", O_WRONLY | O_APPEND | O_CLOEXEC);
  measure_calls(call_append);
}

static void call_mkdir(void) {
  OK(mkdir("made", 0700));
  OK(rmdir("made"));
}

WORKLOAD(mkdir) {
  measure_calls(call_mkdir);
}

static void call_unlink(void) {
  OK(close(open("made", O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600)));
  OK(unlink("made"));
}

WORKLOAD(unlink) {
  measure_calls(call_unlink);
}

static void call_readdir(void) {
  size_t count = 0;
  DIR *directory = opendir("listed");
  CHECK(directory);
  while (readdir(directory))
    count++;
  CHECK(closedir(directory) == 0 && count == size + 2);
}

WORKLOAD(readdir) {
  size = parameter("entries", 10);
  make_directory("listed", size);
  measure_calls(call_readdir);
}

static void call_spawn(void) {
  char *arguments[] = {"/bin/true", nullptr};
  int status;
  /* NOLINTNEXTLINE(clang-analyzer-security.insecureAPI.vfork, bugprone-unsafe-functions) */
  pid_t child = vfork();
  if (child == 0) {
    execv(*arguments, arguments);
    _exit(1);
  }
  CHECK(child > 0 && waitpid(child, &status, 0) == child && status == 0);
}

WORKLOAD(spawn) {
  allocate(parameter("heap_mib", 1), 1 << 20);
  measure_calls(call_spawn);
}

static const char *host;

static void call_lookup(void) {
  struct addrinfo *found;
  CHECK(getaddrinfo(host, nullptr, &lookup_hints, &found) == 0 && is_loopback(found));
  freeaddrinfo(found);
}

WORKLOAD(lookup) {
  host = lookup_host();
  measure_calls(call_lookup);
}
