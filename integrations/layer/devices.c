// A device as the driver has it, and as the application sees it: with the extensions that clspec adds.

#include <stdio.h>
#include <string.h>

#include "layer.h"

static void put_text(Buffer *json, cl_device_id device, const char *key, cl_device_info what) {
  Buffer text = {0};
  READ_TEXT(&text, clGetDeviceInfo, device, what);
  json_put_text(json, key, text.bytes);
  discard(&text);
}

static void put_number(Buffer *json, cl_device_id device, const char *key, cl_device_info what) {
  Buffer number = {0};
  READ_INFO(&number, clGetDeviceInfo, device, what);
  if (number.length == sizeof(cl_uint)) json_put_number(json, key, *(cl_uint *)number.bytes);
  if (number.length == sizeof(cl_ulong)) json_put_number(json, key, *(cl_ulong *)number.bytes);
  discard(&number);
}

static void put_versions(Buffer *json, cl_device_id device, const char *key, cl_device_info what) {
  Buffer list = {0};
  READ_INFO(&list, clGetDeviceInfo, device, what);
  const cl_name_version *entries = (cl_name_version *)list.bytes;
  json_open(json, key, '[');
  for (size_t i = 0; i < list.length / sizeof *entries; i++) {
    char version[16];
    snprintf(version, sizeof version, "%u.%u", CL_VERSION_MAJOR(entries[i].version),
             CL_VERSION_MINOR(entries[i].version));
    json_open(json, NULL, '[');
    json_put_text(json, NULL, entries[i].name);
    json_put_text(json, NULL, version);
    json_close(json, ']');
  }
  json_close(json, ']');
  discard(&list);
}

// A name that is only part of another costs no more than a query that the driver refuses.
static void put_extension_queries(Buffer *json, cl_device_id device) {
  Buffer extensions = {0};
  READ_TEXT(&extensions, clGetDeviceInfo, device, CL_DEVICE_EXTENSIONS);
  for (Json query = json_first(extension_queries); query; query = json_next(query)) {
    Buffer extension = {0}, name = {0};
    json_text(json_member(query, "extension"), &extension);
    json_text(json_member(query, "name"), &name);
    if (strstr(extensions.bytes, extension.bytes))
      put_number(json, device, name.bytes, json_number(json_member(query, "code")));
    discard(&extension);
    discard(&name);
  }
  discard(&extensions);
}

Buffer describe_device(cl_device_id device) {
  Buffer json = {0};
  json_open(&json, NULL, '{');
#define PUT(put, query) put(&json, device, #query, query)
  PUT(put_text, CL_DEVICE_NAME);
  PUT(put_text, CL_DEVICE_VERSION);
  PUT(put_text, CL_DEVICE_PROFILE);
  PUT(put_text, CL_DEVICE_OPENCL_C_VERSION);
  PUT(put_text, CL_DEVICE_EXTENSIONS);
  PUT(put_text, CL_DEVICE_IL_VERSION);
  PUT(put_number, CL_DEVICE_ADDRESS_BITS);
  PUT(put_number, CL_DEVICE_IMAGE_SUPPORT);
  PUT(put_number, CL_DEVICE_DOUBLE_FP_CONFIG);
  PUT(put_versions, CL_DEVICE_OPENCL_C_ALL_VERSIONS);
  PUT(put_versions, CL_DEVICE_OPENCL_C_FEATURES);
#undef PUT
  put_extension_queries(&json, device);
  json_close(&json, '}');
  return json;
}

// Some drivers end the list with a space, and some applications count on that.
static void add_words(Buffer *text, Json words) {
  bool ends_in_space = text->length > 0 && text->bytes[text->length - 1] == ' ';
  for (Json word = json_first(words); word; word = json_next(word)) {
    if (!ends_in_space && text->length > 0) append_text(text, " ");
    json_text(word, text);
    if (ends_in_space) append_text(text, " ");
  }
}

static void add_entries(Buffer *list, Json names, cl_version version) {
  for (Json name = json_first(names); name; name = json_next(name)) {
    cl_name_version entry = {.version = version};
    Buffer text = {0};
    json_text(name, &text);
    snprintf(entry.name, sizeof entry.name, "%s", text.bytes);
    append(list, &entry, sizeof entry);
    discard(&text);
  }
}

static Buffer ask_about(cl_device_id device) {
  Buffer request = {0}, description = describe_device(device);
  json_open(&request, NULL, '{');
  json_put_value(&request, "device", description.bytes);
  json_close(&request, '}');
  discard(&description);
  return ask(&request);
}

static cl_int get_cxx_version(cl_device_id device, Query query) {
  cl_int status = driver->clGetDeviceInfo(device, CL_DEVICE_NAME, 0, NULL, &(size_t){0});
  if (status != CL_SUCCESS) return status;
  Buffer reply = ask_about(device);
  Json major = json_first(json_member(reply.bytes, "cxxVersion"));
  cl_version version = major ? CL_MAKE_VERSION(json_number(major), json_number(json_next(major)), 0) : 0;
  discard(&reply);
  return version ? answer(query, &version, sizeof version) : CL_INVALID_VALUE;
}

static cl_int get_device_info(cl_device_id device, cl_device_info what, size_t room, void *value, size_t *size) {
  if (what == CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT) return get_cxx_version(device, (Query){room, value, size});
  bool is_text = what == CL_DEVICE_EXTENSIONS || what == CL_DRIVER_VERSION;
  bool is_list = what == CL_DEVICE_EXTENSIONS_WITH_VERSION || what == CL_DEVICE_OPENCL_C_FEATURES;
  if (!is_text && !is_list) return driver->clGetDeviceInfo(device, what, room, value, size);
  cl_int status = driver->clGetDeviceInfo(device, what, 0, NULL, &(size_t){0});
  if (status != CL_SUCCESS) return status;

  Buffer reply = ask_about(device), own = {0};
  Json added = json_member(reply.bytes, what == CL_DRIVER_VERSION             ? "versionWords"
                                        : what == CL_DEVICE_OPENCL_C_FEATURES ? "features"
                                                                              : "extensions");
  if (is_text) {
    READ_TEXT(&own, clGetDeviceInfo, device, what);
    add_words(&own, added);
  } else {
    READ_INFO(&own, clGetDeviceInfo, device, what);
    add_entries(&own, added, CL_MAKE_VERSION(what == CL_DEVICE_OPENCL_C_FEATURES ? 3 : 1, 0, 0));
  }
  discard(&reply);
  return (is_text ? answer_text : answer_bytes)((Query){room, value, size}, &own);
}

void intercept_devices(cl_icd_dispatch *table) { table->clGetDeviceInfo = get_device_info; }
