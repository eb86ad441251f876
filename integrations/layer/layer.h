// An OpenCL loader layer that has `clspec exec` compile an application's sources, and gives the driver the modules.
// It only keeps OpenCL's books: cli/exec/ decides everything, and cli/exec/messages.ts has what the two say.

#pragma once

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_layer.h>
#include <stdlib.h>

#include "../wire/json.h"

// The driver, or the next layer towards it.
extern const cl_icd_dispatch *driver;
// The queries that the spec's extensions add, as in LoadedReply.
extern Json extension_queries;

// Each file puts its own functions into the layer's table.
void intercept_devices(cl_icd_dispatch *table);
void intercept_programs(cl_icd_dispatch *table);
void intercept_builds(cl_icd_dispatch *table);
void intercept_kernels(cl_icd_dispatch *table);

// The last three parameters of every clGet…Info.
typedef struct {
  size_t room;
  void *value;
  size_t *size;
} Query;

cl_int answer(Query query, const void *value, size_t size);
// These two discard the buffer. A text is given with its zero.
cl_int answer_bytes(Query query, Buffer *bytes);
cl_int answer_text(Query query, Buffer *text);

// Appends what `driver->getter(…)` answers to a Buffer, or nothing if it fails. A text loses its zero.
#define READ_INFO(buffer, getter, ...)                                                                                 \
  do {                                                                                                                 \
    size_t size_ = 0;                                                                                                  \
    if (driver->getter(__VA_ARGS__, 0, NULL, &size_) != CL_SUCCESS) size_ = 0;                                         \
    void *value_ = reallocate(NULL, size_);                                                                            \
    if (size_ > 0 && driver->getter(__VA_ARGS__, size_, value_, NULL) != CL_SUCCESS) size_ = 0;                        \
    append(buffer, value_, size_);                                                                                     \
    free(value_);                                                                                                      \
  } while (0)

#define READ_TEXT(buffer, getter, ...)                                                                                 \
  do {                                                                                                                 \
    READ_INFO(buffer, getter, __VA_ARGS__);                                                                            \
    while ((buffer)->length > 0 && !(buffer)->bytes[(buffer)->length - 1]) (buffer)->length--;                         \
  } while (0)

// Sends a request to `clspec exec`, and discards it. The reply's bytes are NULL if there was none.
Buffer ask(Buffer *request);
// For its counts.
void tell(const char *event);

// What the driver says of a device, as a JSON object.
Buffer describe_device(cl_device_id device);
