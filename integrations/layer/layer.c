// What the loader calls, and what the other files share.

#include "layer.h"

#include <string.h>

#include "../wire/connection.h"

#define EXPORTED __attribute__((visibility("default")))

const cl_icd_dispatch *driver;
Json extension_queries;

cl_int answer(Query query, const void *value, size_t size) {
  if (query.value && query.room < size) return CL_INVALID_VALUE;
  if (query.value && size > 0) memcpy(query.value, value, size);
  if (query.size) *query.size = size;
  return CL_SUCCESS;
}

cl_int answer_bytes(Query query, Buffer *bytes) {
  cl_int status = answer(query, bytes->bytes, bytes->length);
  discard(bytes);
  return status;
}

cl_int answer_text(Query query, Buffer *text) {
  append(text, "", 1);
  return answer_bytes(query, text);
}

// Read once, since an application may go on to clear its environment.
static char *socket_path;

// A connection for each request, so that threads and forked processes share none.
Buffer ask(Buffer *request) {
  Buffer reply = {0};
  Connection connection;
  if (socket_path && connect_to(&connection, socket_path)) {
    Json message = send_message(&connection, request) ? receive_message(&connection) : NULL;
    if (message) append_text(&reply, message);
    hang_up(&connection);
  }
  discard(request);
  return reply;
}

static Buffer announce(const char *event) {
  Buffer request = {0};
  json_open(&request, NULL, '{');
  json_put_text(&request, "event", event);
  json_close(&request, '}');
  return ask(&request);
}

void tell(const char *event) {
  Buffer reply = announce(event);
  discard(&reply);
}

EXPORTED cl_int clGetLayerInfo(cl_layer_info what, size_t room, void *value, size_t *size) {
  Query query = {room, value, size};
  cl_layer_api_version version = CL_LAYER_API_VERSION_100;
  if (what == CL_LAYER_API_VERSION) return answer(query, &version, sizeof version);
  return what == CL_LAYER_NAME ? answer(query, "clspec", sizeof "clspec") : CL_INVALID_VALUE;
}

// The loader fills the entries that are left empty.
EXPORTED cl_int clInitLayer(cl_uint count, const cl_icd_dispatch *next, cl_uint *own_count,
                            const cl_icd_dispatch **own) {
  static cl_icd_dispatch table;
  cl_uint needed = offsetof(cl_icd_dispatch, clCreateProgramWithIL) / sizeof(void *) + 1;
  cl_uint known = sizeof table / sizeof(void *);
  if (!next || !own_count || !own || count < needed) return CL_INVALID_VALUE;
  driver = next;
  intercept_devices(&table);
  intercept_programs(&table);
  intercept_builds(&table);
  intercept_kernels(&table);
  *own = &table;
  *own_count = count < known ? count : known;

  const char *path = getenv("CLSPEC_EXEC_SOCKET");
  socket_path = path ? strdup(path) : NULL;
  static Buffer reply;
  reply = announce("loaded");
  extension_queries = json_member(reply.bytes, "queries");
  return CL_SUCCESS;
}
