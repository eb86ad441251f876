#include "server.h"

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { DIGEST_LENGTH = 16, MAX_SOCKET_PATH = 103, START_MILLISECONDS = 20000 };

void become_clspec(const char *command, char *const *arguments) {
  const char *first[] = {NODE_PATH, LAUNCHER_PATH, command};
  Buffer words = {0};
  append(&words, first, sizeof first);
  do append(&words, arguments, sizeof *arguments);
  while (*arguments++);
  execv(NODE_PATH, (char **)words.bytes);
  // Node may have moved since the client was built.
  execvp("node", (char **)words.bytes);
  discard(&words);
}

static const char *absolute_setting(const char *name) {
  const char *path = getenv(name);
  return path && *path == '/' ? path : NULL;
}

// As cli/resident/socket.ts has it. A server in a folder that others can write could be anyone's.
static bool find_folder(Buffer *folder) {
  const char *parent = absolute_setting("CLSPEC_SERVER_DIR");
  if (parent) mkdir(parent, 0700);
  else parent = absolute_setting("XDG_RUNTIME_DIR");
  append_format(folder, "%s/clspec-%u", parent ? parent : "/tmp", (unsigned)getuid());
  mkdir(folder->bytes, 0700);
  struct stat entry;
  return lstat(folder->bytes, &entry) == 0 && S_ISDIR(entry.st_mode) && entry.st_uid == getuid() &&
         (entry.st_mode & 077) == 0;
}

// The digest is read each time, so that the client follows when clspec is built or installed again.
static bool find_socket(const char *folder, Buffer *path) {
  char digest[DIGEST_LENGTH + 1] = "";
  int tables = open(TABLES_PATH, O_RDONLY);
  if (tables < 0) return false;
  bool is_read = read(tables, digest, DIGEST_LENGTH) == DIGEST_LENGTH;
  close(tables);
  append_format(path, "%s/%s-%s", folder, INSTALLATION_ID, digest);
  return is_read;
}

// Whoever reads a pipe that the server had inherited would wait until the server left.
static void keep_only_standard_descriptors(void) {
  DIR *list = opendir("/dev/fd");
  if (!list) _exit(1);
  for (struct dirent *entry; (entry = readdir(list));)
    if (atoi(entry->d_name) > STDERR_FILENO) fcntl(atoi(entry->d_name), F_SETFD, FD_CLOEXEC);
}

// In a session of its own, so that no signal for this build reaches it, and it is nobody's child to wait for.
static _Noreturn void become_server(int announcement) {
  if (setsid() < 0 || fork() != 0 || chdir("/") < 0) _exit(0);
  int nothing = open("/dev/null", O_RDWR);
  dup2(nothing, STDIN_FILENO);
  dup2(announcement, STDOUT_FILENO);
  dup2(nothing, STDERR_FILENO);
  keep_only_standard_descriptors();
  unsetenv("CLSPEC_TRACE");
  become_clspec("serve", (char *[]){NULL});
  _exit(1);
}

// Returns when the server has said that it listens, or has failed.
static void start_server(void) {
  int announcement[2];
  if (pipe(announcement) < 0) return;
  pid_t child = fork();
  if (child == 0) become_server(announcement[1]);
  close(announcement[1]);
  if (child > 0) waitpid(child, NULL, 0);
  poll(&(struct pollfd){.fd = announcement[0], .events = POLLIN}, 1, START_MILLISECONDS);
  close(announcement[0]);
}

// Of the clients that `make -j` starts together, one starts the server and the others wait for it.
static bool start_and_connect(Connection *connection, const char *folder, const char *path) {
  int lock = open(folder, O_RDONLY | O_CLOEXEC);
  if (lock < 0) return false;
  flock(lock, LOCK_EX);
  bool is_connected = connect_to(connection, path);
  if (!is_connected) start_server();
  flock(lock, LOCK_UN);
  close(lock);
  return is_connected || connect_to(connection, path);
}

bool reach_server(Connection *connection) {
  Buffer folder = {0}, path = {0};
  bool is_connected = find_folder(&folder) && find_socket(folder.bytes, &path) && path.length <= MAX_SOCKET_PATH &&
                      (connect_to(connection, path.bytes) || start_and_connect(connection, folder.bytes, path.bytes));
  discard(&folder);
  discard(&path);
  return is_connected;
}
