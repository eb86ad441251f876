// A conversation with clspec over a Unix socket, a line of JSON for each message.

#pragma once

#include "json.h"

typedef struct {
  int socket;
  Buffer received;
  // How much of `received` has been given out.
  size_t taken;
} Connection;

bool connect_to(Connection *connection, const char *path);
bool send_message(Connection *connection, const Buffer *json);
// NULL if the other end has gone. A message lasts until the next call.
Json receive_message(Connection *connection);
void hang_up(Connection *connection);
