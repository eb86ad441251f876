#include "programs.h"

#include <string.h>

pthread_mutex_t books = PTHREAD_MUTEX_INITIALIZER;

static Program *programs;

Program *program_with_handle(cl_program handle) {
  pthread_mutex_lock(&books);
  Program *program = programs;
  while (program && program->handle != handle) program = program->next;
  pthread_mutex_unlock(&books);
  return program;
}

Program *program_with_whole(cl_program whole) {
  pthread_mutex_lock(&books);
  Program *program = whole ? programs : NULL;
  while (program && program->whole != whole) program = program->next;
  pthread_mutex_unlock(&books);
  return program;
}

static void add_program(Program contents) {
  Program *program = reallocate(NULL, sizeof *program);
  *program = contents;
  program->references = 1;
  pthread_mutex_lock(&books);
  program->next = programs;
  programs = program;
  pthread_mutex_unlock(&books);
}

void add_linked_program(cl_program handle, Buffer kernels) {
  driver->clRetainProgram(handle);
  add_program((Program){.handle = handle, .whole = handle, .kernels = kernels});
}

void add_reference(Program *program, bool is_for_kernel) {
  pthread_mutex_lock(&books);
  program->references++;
  program->kernel_references += is_for_kernel;
  pthread_mutex_unlock(&books);
}

void drop_reference(Program *program, bool is_for_kernel) {
  pthread_mutex_lock(&books);
  program->kernel_references -= is_for_kernel;
  bool is_last = --program->references == 0;
  if (is_last) {
    Program **link = &programs;
    while (*link != program) link = &(*link)->next;
    *link = program->next;
  }
  pthread_mutex_unlock(&books);
  if (!is_last) return;

  for (size_t i = 0; i < program->build_count; i++) clear_build(&program->builds[i]);
  if (program->whole) driver->clReleaseProgram(program->whole);
  driver->clReleaseProgram(program->handle);
  discard(&program->kernels);
  free(program->builds);
  free(program);
}

Build *build_for(Program *program, cl_device_id device) {
  // A sub-device runs the programs of its parent.
  while (device) {
    for (size_t i = 0; i < program->build_count; i++)
      if (program->builds[i].device == device) return &program->builds[i];
    if (driver->clGetDeviceInfo(device, CL_DEVICE_PARENT_DEVICE, sizeof device, &device, NULL) != CL_SUCCESS) break;
  }
  return NULL;
}

void clear_build(Build *build) {
  if (build->module) driver->clReleaseProgram(build->module);
  discard(&build->options);
  discard(&build->log);
}

Buffer binary_of(cl_program module, cl_device_id device) {
  Buffer binary = {0}, devices = {0}, sizes = {0};
  if (!module) return binary;
  READ_INFO(&devices, clGetProgramInfo, module, CL_PROGRAM_DEVICES);
  READ_INFO(&sizes, clGetProgramInfo, module, CL_PROGRAM_BINARY_SIZES);
  // Not every driver takes NULL for the binaries that are not wanted.
  size_t count = sizes.length / sizeof(size_t);
  char **binaries = reallocate(NULL, count * sizeof *binaries);
  for (size_t i = 0; i < count; i++) binaries[i] = reallocate(NULL, ((size_t *)sizes.bytes)[i]);
  cl_int status = driver->clGetProgramInfo(module, CL_PROGRAM_BINARIES, count * sizeof *binaries, binaries, NULL);
  for (size_t i = 0; i < count; i++) {
    if (status == CL_SUCCESS && ((cl_device_id *)devices.bytes)[i] == device)
      append(&binary, binaries[i], ((size_t *)sizes.bytes)[i]);
    free(binaries[i]);
  }
  free(binaries);
  discard(&devices);
  discard(&sizes);
  return binary;
}

static cl_program create_with_source(cl_context context, cl_uint count, const char **strings, const size_t *lengths,
                                     cl_int *status) {
  cl_program handle = driver->clCreateProgramWithSource(context, count, strings, lengths, status);
  if (!handle) return NULL;
  Buffer devices = {0};
  READ_INFO(&devices, clGetProgramInfo, handle, CL_PROGRAM_DEVICES);
  Program program = {.handle = handle, .build_count = devices.length / sizeof(cl_device_id)};
  program.builds = reallocate(NULL, program.build_count * sizeof(Build));
  for (size_t i = 0; i < program.build_count; i++)
    program.builds[i] = (Build){.device = ((cl_device_id *)devices.bytes)[i], .status = CL_BUILD_NONE};
  discard(&devices);
  add_program(program);
  return handle;
}

static cl_program create_with_binary(cl_context context, cl_uint count, const cl_device_id *devices,
                                     const size_t *lengths, const unsigned char **binaries, cl_int *statuses,
                                     cl_int *status) {
  cl_program handle = driver->clCreateProgramWithBinary(context, count, devices, lengths, binaries, statuses, status);
  if (handle) tell("binary");
  return handle;
}

static cl_int retain_program(cl_program handle) {
  Program *program = program_with_handle(handle);
  if (!program) return driver->clRetainProgram(handle);
  add_reference(program, false);
  return CL_SUCCESS;
}

static cl_int release_program(cl_program handle) {
  Program *program = program_with_handle(handle);
  if (!program) return driver->clReleaseProgram(handle);
  drop_reference(program, false);
  return CL_SUCCESS;
}

// Reads one of a program's fields that hold a program of the driver's. The caller releases it.
static cl_program retained(const cl_program *field) {
  pthread_mutex_lock(&books);
  cl_program value = *field;
  if (value) driver->clRetainProgram(value);
  pthread_mutex_unlock(&books);
  return value;
}

static cl_int answer_binaries(Program *program, cl_program_info what, Query query) {
  size_t size = program->build_count * (what == CL_PROGRAM_BINARIES ? sizeof(char *) : sizeof(size_t));
  if (query.value && query.room < size) return CL_INVALID_VALUE;
  if (query.size) *query.size = size;
  for (size_t i = 0; query.value && i < program->build_count; i++) {
    cl_program module = retained(&program->builds[i].module);
    Buffer binary = binary_of(module, program->builds[i].device);
    if (module) driver->clReleaseProgram(module);
    if (what == CL_PROGRAM_BINARY_SIZES) ((size_t *)query.value)[i] = binary.length;
    else if (((char **)query.value)[i] && binary.length) memcpy(((char **)query.value)[i], binary.bytes, binary.length);
    discard(&binary);
  }
  return CL_SUCCESS;
}

static cl_int get_program_info(cl_program handle, cl_program_info what, size_t room, void *value, size_t *size) {
  Program *program = program_with_handle(handle);
  Query query = {room, value, size};
  if (program && what == CL_PROGRAM_REFERENCE_COUNT) {
    pthread_mutex_lock(&books);
    cl_uint references = program->references;
    pthread_mutex_unlock(&books);
    return answer(query, &references, sizeof references);
  }
  bool is_of_source = what == CL_PROGRAM_CONTEXT || what == CL_PROGRAM_NUM_DEVICES || what == CL_PROGRAM_DEVICES ||
                      what == CL_PROGRAM_SOURCE || what == CL_PROGRAM_IL;
  if (!program || !program->builds || is_of_source) return driver->clGetProgramInfo(handle, what, room, value, size);
  if (what == CL_PROGRAM_BINARY_SIZES || what == CL_PROGRAM_BINARIES) return answer_binaries(program, what, query);

  cl_program whole = retained(&program->whole);
  cl_int status = driver->clGetProgramInfo(whole ? whole : handle, what, room, value, size);
  if (whole) driver->clReleaseProgram(whole);
  return status;
}

static cl_int get_build_info(cl_program handle, cl_device_id device, cl_program_build_info what, size_t room,
                             void *value, size_t *size) {
  Program *program = program_with_handle(handle);
  Build *build = program ? build_for(program, device) : NULL;
  if (!build) return driver->clGetProgramBuildInfo(handle, device, what, room, value, size);

  Query query = {room, value, size};
  cl_int status;
  pthread_mutex_lock(&books);
  if (what == CL_PROGRAM_BUILD_STATUS) {
    status = answer(query, &build->status, sizeof build->status);
  } else if (what == CL_PROGRAM_BUILD_OPTIONS || what == CL_PROGRAM_BUILD_LOG) {
    const Buffer *text = what == CL_PROGRAM_BUILD_LOG ? &build->log : &build->options;
    status = answer(query, text->bytes ? text->bytes : "", text->length + 1);
  } else {
    status = driver->clGetProgramBuildInfo(build->module ? build->module : handle, device, what, room, value, size);
  }
  pthread_mutex_unlock(&books);
  return status;
}

void intercept_programs(cl_icd_dispatch *table) {
  table->clCreateProgramWithSource = create_with_source;
  table->clCreateProgramWithBinary = create_with_binary;
  table->clRetainProgram = retain_program;
  table->clReleaseProgram = release_program;
  table->clGetProgramInfo = get_program_info;
  table->clGetProgramBuildInfo = get_build_info;
}
