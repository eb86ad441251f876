#include "connection.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

bool connect_to(Connection *connection, const char *path) {
  struct sockaddr_un address = {.sun_family = AF_UNIX};
  if (strlen(path) >= sizeof address.sun_path) return false;
  strcpy(address.sun_path, path);
  *connection = (Connection){.socket = socket(AF_UNIX, SOCK_STREAM, 0)};
  if (connection->socket < 0) return false;
  fcntl(connection->socket, F_SETFD, FD_CLOEXEC);
  int result;
  do result = connect(connection->socket, (struct sockaddr *)&address, sizeof address);
  while (result < 0 && errno == EINTR);
  if (result < 0) close(connection->socket);
  return result == 0;
}

static bool send_all(int socket, const char *bytes, size_t length) {
  for (size_t sent = 0; sent < length;) {
    ssize_t count = send(socket, bytes + sent, length - sent, MSG_NOSIGNAL);
    if (count >= 0) sent += count;
    else if (errno != EINTR) return false;
  }
  return true;
}

bool send_message(Connection *connection, const Buffer *json) {
  // In one piece, so that the server wakes once.
  Buffer line = {0};
  append(&line, json->bytes, json->length);
  append_text(&line, "\n");
  bool is_sent = send_all(connection->socket, line.bytes, line.length);
  discard(&line);
  return is_sent;
}

Json receive_message(Connection *connection) {
  Buffer *received = &connection->received;
  append_text(received, "");
  char *end;
  for (size_t searched = connection->taken; !(end = strchr(received->bytes + searched, '\n'));) {
    char chunk[16384];
    searched = received->length;
    ssize_t count = read(connection->socket, chunk, sizeof chunk);
    if (count > 0) append(received, chunk, count);
    else if (count == 0 || errno != EINTR) return NULL;
  }
  Json message = received->bytes + connection->taken;
  connection->taken = end + 1 - received->bytes;
  *end = 0;
  return message;
}

void hang_up(Connection *connection) {
  close(connection->socket);
  discard(&connection->received);
}
