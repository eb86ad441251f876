// Building, compiling and linking. Each is done before its call returns, and a callback comes last.

#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "programs.h"

typedef void(CL_CALLBACK *Notify)(cl_program, void *);

// One call of clBuildProgram or clCompileProgram.
typedef struct {
  Program *program;
  bool only_compiles;
  const char *options;
  cl_uint header_count;
  const cl_program *headers;
  const char **header_names;
} Job;

static cl_int failure_of(const Job *job) {
  return job->only_compiles ? CL_COMPILE_PROGRAM_FAILURE : CL_BUILD_PROGRAM_FAILURE;
}

static cl_context context_of(cl_program program) {
  cl_context context = NULL;
  driver->clGetProgramInfo(program, CL_PROGRAM_CONTEXT, sizeof context, &context, NULL);
  return context;
}

static void put_source(Buffer *request, cl_program program) {
  Buffer source = {0};
  READ_TEXT(&source, clGetProgramInfo, program, CL_PROGRAM_SOURCE);
  json_put_bytes(request, "source", source.bytes, source.length);
  discard(&source);
}

static Buffer ask_for_module(const Job *job, Json device) {
  Buffer request = {0};
  char folder[PATH_MAX];
  json_open(&request, NULL, '{');
  json_put_value(&request, "device", device);
  put_source(&request, job->program->handle);
  json_put_text(&request, "options", job->options);
  if (getcwd(folder, sizeof folder)) json_put_text(&request, "folder", folder);
  if (job->only_compiles) json_put_true(&request, "onlyCompiles");
  json_open(&request, "headers", '[');
  for (cl_uint i = 0; i < job->header_count; i++) {
    json_open(&request, NULL, '{');
    json_put_text(&request, "name", job->header_names[i]);
    put_source(&request, job->headers[i]);
    json_close(&request, '}');
  }
  json_close(&request, ']');
  json_close(&request, '}');
  return ask(&request);
}

// Before OpenCL 2.1, the function is an extension's.
static cl_program create_with_module(cl_context context, cl_device_id device, const Buffer *module, cl_int *status) {
  cl_platform_id platform = NULL;
  Buffer version = {0};
  driver->clGetDeviceInfo(device, CL_DEVICE_PLATFORM, sizeof platform, &platform, NULL);
  READ_TEXT(&version, clGetPlatformInfo, platform, CL_PLATFORM_VERSION);
  cl_program(CL_API_CALL *create)(cl_context, const void *, size_t, cl_int *) = driver->clCreateProgramWithIL;
  if (strcmp(version.bytes, "OpenCL 2.1") < 0)
    create = driver->clGetExtensionFunctionAddressForPlatform(platform, "clCreateProgramWithILKHR");
  discard(&version);
  *status = CL_INVALID_OPERATION;
  return create ? create(context, module->bytes, module->length, status) : NULL;
}

// Has the driver build the module of a reply. If it fails, there may still be a program, with a log.
static cl_int give_to_driver(const Job *job, Json reply, cl_uint count, const cl_device_id *devices, cl_program *made) {
  Buffer module = {0}, options = {0};
  json_bytes(json_member(reply, "module"), &module);
  json_text(json_member(reply, "driverOptions"), &options);
  cl_int status;
  *made = create_with_module(context_of(job->program->handle), devices[0], &module, &status);
  if (!*made) status = failure_of(job);
  else if (!job->only_compiles) status = driver->clBuildProgram(*made, count, devices, options.bytes, NULL, NULL);
  else status = driver->clCompileProgram(*made, count, devices, options.bytes, 0, NULL, NULL, NULL, NULL);
  if (status != CL_SUCCESS) tell("refused");
  discard(&module);
  discard(&options);
  return status;
}

static cl_int status_of(const Job *job, Json reply) {
  Json fault = json_member(reply, "fault");
  if (!reply || json_is(fault, "device")) return CL_COMPILER_NOT_AVAILABLE;
  if (json_is(fault, "options")) return job->only_compiles ? CL_INVALID_COMPILER_OPTIONS : CL_INVALID_BUILD_OPTIONS;
  return fault ? failure_of(job) : CL_SUCCESS;
}

// Changes an entry of the books, and leaves the old value in `other` to be released. None is larger than a Build.
static void swap(void *one, void *other, size_t size) {
  char held[sizeof(Build)];
  pthread_mutex_lock(&books);
  memcpy(held, one, size);
  memcpy(one, other, size);
  memcpy(other, held, size);
  pthread_mutex_unlock(&books);
}

// The devices all have this description, and so take the same module.
static cl_int build_for_kind(const Job *job, Json description, cl_uint count, const cl_device_id *devices) {
  Buffer reply = ask_for_module(job, description);
  cl_program module = NULL;
  cl_int status = status_of(job, reply.bytes);
  bool is_compiled = status == CL_SUCCESS;
  if (is_compiled) status = give_to_driver(job, reply.bytes, count, devices, &module);

  for (cl_uint i = 0; i < count; i++) {
    Build *last = build_for(job->program, devices[i]);
    Build build = {.device = last->device, .status = status == CL_SUCCESS ? CL_BUILD_SUCCESS : CL_BUILD_ERROR};
    append_text(&build.options, job->options);
    json_text(json_member(reply.bytes, "log"), &build.log);
    if (!reply.bytes) append_text(&build.log, "clspec: error: the layer cannot reach 'clspec exec'\n");
    if (is_compiled && status != CL_SUCCESS)
      append_format(&build.log, "clspec: error: the driver refuses the module (error %d)\n", status);
    if (module) READ_TEXT(&build.log, clGetProgramBuildInfo, module, devices[i], CL_PROGRAM_BUILD_LOG);
    if (status == CL_SUCCESS) driver->clRetainProgram(build.module = module);
    swap(last, &build, sizeof build);
    clear_build(&build);
  }
  if (status == CL_SUCCESS) {
    Buffer kernels = {0};
    json_put_value(&kernels, NULL, json_member(reply.bytes, "kernels"));
    swap(&job->program->kernels, &kernels, sizeof kernels);
    discard(&kernels);
  }
  if (module) driver->clReleaseProgram(module);
  discard(&reply);
  return status;
}

// Takes the devices that are described as the first is out of `devices`, and builds for those.
static cl_int build_for_first_kind(const Job *job, cl_uint *count, cl_device_id *devices) {
  Buffer description = describe_device(devices[0]), alike = {0};
  cl_uint left = 0;
  for (cl_uint i = 0; i < *count; i++) {
    Buffer other = describe_device(devices[i]);
    if (strcmp(other.bytes, description.bytes) == 0) append(&alike, &devices[i], sizeof *devices);
    else devices[left++] = devices[i];
    discard(&other);
  }
  cl_int status = build_for_kind(job, description.bytes, *count - left, (cl_device_id *)alike.bytes);
  *count = left;
  discard(&description);
  discard(&alike);
  return status;
}

// A kernel belongs to one program, so the devices' modules are put together, by way of their binaries.
static cl_program joined(const Job *job, cl_int *status) {
  const Program *program = job->program;
  Buffer devices = {0}, sizes = {0}, binaries = {0};
  cl_uint count = 0;
  for (const Build *build = program->builds; build < program->builds + program->build_count; build++) {
    if (!build->module) continue;
    Buffer binary = binary_of(build->module, build->device);
    append(&devices, &build->device, sizeof build->device);
    append(&sizes, &binary.length, sizeof binary.length);
    append(&binaries, &binary.bytes, sizeof binary.bytes);
    count++;
  }
  cl_program whole =
      driver->clCreateProgramWithBinary(context_of(program->handle), count, (cl_device_id *)devices.bytes,
                                        (size_t *)sizes.bytes, (const unsigned char **)binaries.bytes, NULL, status);
  if (whole && !job->only_compiles) *status = driver->clBuildProgram(whole, 0, NULL, "", NULL, NULL);
  if (*status != CL_SUCCESS) tell("refused");
  for (cl_uint i = 0; i < count; i++) free(((char **)binaries.bytes)[i]);
  discard(&devices);
  discard(&sizes);
  discard(&binaries);
  return whole;
}

static cl_int renew_whole(const Job *job) {
  Program *program = job->program;
  cl_program whole = NULL;
  bool is_one_module = true;
  for (const Build *build = program->builds; build < program->builds + program->build_count; build++) {
    if (!whole) whole = build->module;
    if (build->module && build->module != whole) is_one_module = false;
  }
  cl_int status = CL_SUCCESS;
  if (!is_one_module) whole = joined(job, &status);
  else if (whole) driver->clRetainProgram(whole);
  swap(&program->whole, &whole, sizeof whole);
  if (whole) driver->clReleaseProgram(whole);
  return status == CL_SUCCESS ? status : failure_of(job);
}

// Fails if the program has kernels, or another thread is building it.
static bool begin(Program *program, cl_uint count, const cl_device_id *devices) {
  pthread_mutex_lock(&books);
  bool is_free = !program->is_building && program->kernel_references == 0;
  if (is_free) program->is_building = true;
  for (cl_uint i = 0; is_free && i < count; i++) build_for(program, devices[i])->status = CL_BUILD_IN_PROGRESS;
  pthread_mutex_unlock(&books);
  return is_free;
}

static cl_int run(const Job *job, cl_uint count, const cl_device_id *given, Notify notify, void *data) {
  Program *program = job->program;
  if (!count != !given || (data && !notify)) return CL_INVALID_VALUE;
  if (!given) count = program->build_count;
  cl_device_id devices[count];
  for (cl_uint i = 0; i < count; i++) {
    devices[i] = given ? given[i] : program->builds[i].device;
    if (!build_for(program, devices[i])) return CL_INVALID_DEVICE;
  }
  if (!begin(program, count, devices)) return CL_INVALID_OPERATION;

  cl_int status = CL_SUCCESS;
  while (count > 0) {
    cl_int own = build_for_first_kind(job, &count, devices);
    if (status == CL_SUCCESS) status = own;
  }
  cl_int whole_status = renew_whole(job);
  swap(&program->is_building, &(bool){false}, sizeof(bool));
  if (notify) notify(program->handle, data);
  return status == CL_SUCCESS ? whole_status : status;
}

static cl_int build_program(cl_program handle, cl_uint count, const cl_device_id *devices, const char *options,
                            Notify notify, void *data) {
  Job job = {.program = program_with_handle(handle), .options = options ? options : ""};
  if (job.program && job.program->builds) return run(&job, count, devices, notify, data);
  return driver->clBuildProgram(handle, count, devices, options, notify, data);
}

static cl_int compile_program(cl_program handle, cl_uint count, const cl_device_id *devices, const char *options,
                              cl_uint header_count, const cl_program *headers, const char **names, Notify notify,
                              void *data) {
  Job job = {program_with_handle(handle), true, options ? options : "", header_count, headers, names};
  if (!job.program || !job.program->builds)
    return driver->clCompileProgram(handle, count, devices, options, header_count, headers, names, notify, data);
  if (!header_count != !headers || !header_count != !names) return CL_INVALID_VALUE;
  for (cl_uint i = 0; i < header_count; i++) {
    if (!names[i]) return CL_INVALID_VALUE;
    if (!program_with_handle(headers[i])) return CL_INVALID_PROGRAM;
  }
  return run(&job, count, devices, notify, data);
}

static cl_program link_program(cl_context context, cl_uint count, const cl_device_id *devices, const char *options,
                               cl_uint input_count, const cl_program *inputs, Notify notify, void *data,
                               cl_int *status) {
  if (!input_count || !inputs || (data && !notify))
    return driver->clLinkProgram(context, count, devices, options, input_count, inputs, notify, data, status);

  Buffer objects = {0}, kernels = {0};
  json_open(&kernels, NULL, '[');
  for (cl_uint i = 0; i < input_count; i++) {
    Program *input = program_with_handle(inputs[i]);
    // The driver refuses a source that has not been compiled.
    append(&objects, input && input->whole ? &input->whole : &inputs[i], sizeof *inputs);
    for (Json kernel = json_first(input ? input->kernels.bytes : NULL); kernel; kernel = json_next(kernel))
      json_put_value(&kernels, NULL, kernel);
  }
  json_close(&kernels, ']');

  cl_int own_status;
  cl_program linked = driver->clLinkProgram(context, count, devices, options, input_count,
                                            (cl_program *)objects.bytes, NULL, NULL, &own_status);
  discard(&objects);
  if (linked) add_linked_program(linked, kernels);
  else discard(&kernels);
  if (status) *status = own_status;
  if (notify && (linked || own_status == CL_LINK_PROGRAM_FAILURE)) notify(linked, data);
  return linked;
}

void intercept_builds(cl_icd_dispatch *table) {
  table->clBuildProgram = build_program;
  table->clCompileProgram = compile_program;
  table->clLinkProgram = link_program;
}
