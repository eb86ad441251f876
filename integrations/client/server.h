// Finding and starting the clspec that built this client. `clspec native` defines the macros that say where it is.

#pragma once

#include "../wire/connection.h"

// Starts the resident compiler if none is running.
bool reach_server(Connection *connection);

// Replaces this process with `clspec COMMAND ARGUMENTS…`, or returns if Node cannot be run. `arguments` ends in NULL.
void become_clspec(const char *command, char *const *arguments);
