// clspec-cc: `clspec compile`, done by the resident compiler. Whatever goes wrong, the plain command has the last word:
// so nothing is printed before the server has finished, except on a terminal, and standard input is kept.

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server.h"

extern char **environ;

// As much as `clspec compile` reads of a file.
enum { MAX_INPUT_BYTES = 128 << 20 };

// How a request ends, if not with an exit status.
enum { NEEDS_INPUT = -1, NEEDS_PROCESS = -2, SERVER_LOST = -3 };

// What the compile has written to one descriptor at one time.
typedef struct Piece {
  int descriptor;
  Buffer data;
  struct Piece *next;
} Piece;

// Standard input, which is read only if the compile asks for it.
static struct {
  bool is_read;
  // Where it stood, or -1 for a pipe or a terminal.
  off_t start;
  Buffer data;
} input;

// Waits if the descriptor is non-blocking and not ready.
static bool may_try_again(int descriptor, short event) {
  if (errno == EAGAIN) poll(&(struct pollfd){.fd = descriptor, .events = event}, 1, -1);
  return errno == EAGAIN || errno == EINTR;
}

static bool write_all(int descriptor, const Buffer *data) {
  for (size_t done = 0; done < data->length;) {
    ssize_t count = write(descriptor, data->bytes + done, data->length - done);
    if (count >= 0) done += count;
    else if (!may_try_again(descriptor, POLLOUT)) return false;
  }
  return true;
}

static bool read_input(void) {
  input.start = lseek(STDIN_FILENO, 0, SEEK_CUR);
  while (input.data.length <= MAX_INPUT_BYTES) {
    char chunk[65536];
    ssize_t count = read(STDIN_FILENO, chunk, sizeof chunk);
    if (count == 0) return input.is_read = true;
    if (count > 0) append(&input.data, chunk, count);
    else if (!may_try_again(STDIN_FILENO, POLLIN)) return false;
  }
  return false;
}

static bool put_input_back(void) {
  if (input.data.length == 0) return true;
  if (input.start >= 0) return lseek(STDIN_FILENO, input.start, SEEK_SET) >= 0;
  FILE *copy = tmpfile();
  return copy && write_all(fileno(copy), &input.data) && dup2(fileno(copy), STDIN_FILENO) >= 0 &&
         lseek(STDIN_FILENO, 0, SEEK_SET) >= 0;
}

static bool is_setting(const char *name) {
  static const char *const KNOWN[] = {SETTINGS};
  for (size_t i = 0; i < sizeof KNOWN / sizeof *KNOWN; i++)
    if (strcmp(name, KNOWN[i]) == 0) return true;
  return strncmp(name, "CLSPEC_", strlen("CLSPEC_")) == 0;
}

// Only what a compile may read, since the server has to parse it all.
static void put_environment(Buffer *request) {
  Buffer name = {0};
  json_open(request, "environment", '{');
  for (char **setting = environ; *setting; setting++) {
    const char *equals = strchr(*setting, '=');
    if (!equals) continue;
    name.length = 0;
    append(&name, *setting, equals - *setting);
    if (is_setting(name.bytes)) json_put_text(request, name.bytes, equals + 1);
  }
  json_close(request, '}');
  discard(&name);
}

static bool put_folder(Buffer *request) {
  char path[PATH_MAX], id[48];
  struct stat folder;
  if (!getcwd(path, sizeof path) || stat(".", &folder) < 0) return false;
  snprintf(id, sizeof id, "%llu:%llu", (unsigned long long)folder.st_dev, (unsigned long long)folder.st_ino);
  json_put_text(request, "folder", path);
  json_put_text(request, "folderId", id);
  return true;
}

static void put_streams(Buffer *request) {
  json_put_true(request, "streams");
  json_open(request, "terminals", '[');
  for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++)
    if (isatty(descriptor)) json_put_number(request, NULL, descriptor);
  json_close(request, ']');
  if (!input.is_read) return;
  char path[PATH_MAX];
  json_put_bytes(request, "input", input.data.bytes, input.data.length);
  if (input.start >= 0 && realpath("/dev/stdin", path)) json_put_text(request, "inputPath", path);
}

static bool put_request(Buffer *request, char *const *arguments) {
  json_open(request, NULL, '{');
  json_open(request, "arguments", '[');
  for (; *arguments; arguments++) json_put_text(request, NULL, *arguments);
  json_close(request, ']');
  mode_t mask = umask(0);
  umask(mask);
  json_put_number(request, "umask", mask);
  put_environment(request);
  put_streams(request);
  bool has_folder = put_folder(request);
  json_close(request, '}');
  return has_folder;
}

static Piece *piece_of(Json reply) {
  Json text = json_member(reply, "output");
  Piece *piece = reallocate(NULL, sizeof *piece);
  *piece = (Piece){.descriptor = text ? STDERR_FILENO : STDOUT_FILENO};
  if (text) json_text(text, &piece->data);
  else json_bytes(json_member(reply, "standardOutput"), &piece->data);
  return piece;
}

// Gives the exit status, or one of the other endings. What has not been shown is left in `held`.
static int await_ending(Connection *server, Piece **held) {
  for (Json reply; (reply = receive_message(server));) {
    Json needs = json_member(reply, "needs"), status = json_member(reply, "exitCode");
    if (needs) return json_is(needs, "input") ? NEEDS_INPUT : NEEDS_PROCESS;
    if (status) return json_number(status);
    Piece *piece = *held = piece_of(reply);
    held = &piece->next;
    if (isatty(piece->descriptor) && write_all(piece->descriptor, &piece->data)) discard(&piece->data);
  }
  return SERVER_LOST;
}

static int exchange(const Buffer *request) {
  Connection server;
  if (!reach_server(&server)) return NEEDS_PROCESS;
  Piece *held = NULL;
  int ending = send_message(&server, request) ? await_ending(&server, &held) : SERVER_LOST;
  hang_up(&server);
  for (Piece *piece; (piece = held); free(piece)) {
    // The plain command will fail in the same way, and say so in the format that was asked for.
    if (ending >= 0 && !write_all(piece->descriptor, &piece->data) && piece->descriptor == STDOUT_FILENO)
      ending = NEEDS_PROCESS;
    discard(&piece->data);
    held = piece->next;
  }
  return ending;
}

// The request is ready before the connection is, so that the server need not wake twice.
static int ask_server(char *const *arguments) {
  Buffer request = {0};
  int ending = put_request(&request, arguments) ? exchange(&request) : NEEDS_PROCESS;
  discard(&request);
  return ending;
}

// As Node does: a closed pipe is an error to report, and a standard descriptor is never a file opened later.
static void prepare_descriptors(void) {
  signal(SIGPIPE, SIG_IGN);
  for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
    if (fcntl(descriptor, F_GETFD) < 0) open("/dev/null", O_RDWR);
}

int main(int count, char **words) {
  char *const *arguments = words + (count > 0);
  prepare_descriptors();
  int ending = ask_server(arguments);
  // It may just have been leaving.
  if (ending == SERVER_LOST) ending = ask_server(arguments);
  if (ending == NEEDS_INPUT && read_input()) ending = ask_server(arguments);
  if (ending >= 0) return ending;

  if (!put_input_back()) {
    perror("clspec: error: cannot keep standard input");
    return 1;
  }
  become_clspec("compile", arguments);
  perror("clspec: error: cannot run '" NODE_PATH "'");
  return 3;
}
