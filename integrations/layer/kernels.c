// Kernels are the driver's own. Each reference to one is a reference to the application's program too, which it must be
// able to name, and what a module does not tell the driver is answered from clspec's reflection.

#include "programs.h"

static Program *program_of(cl_kernel kernel) {
  cl_program whole = NULL;
  if (kernel) driver->clGetKernelInfo(kernel, CL_KERNEL_PROGRAM, sizeof whole, &whole, NULL);
  return program_with_whole(whole);
}

// The reference that this takes keeps the program from being built again meanwhile.
static cl_program begin_making_kernels(Program *program, cl_program handle) {
  if (!program) return handle;
  add_reference(program, true);
  pthread_mutex_lock(&books);
  cl_program whole = program->whole && !program->is_building ? program->whole : handle;
  pthread_mutex_unlock(&books);
  return whole;
}

static cl_kernel create_kernel(cl_program handle, const char *name, cl_int *status) {
  Program *program = program_with_handle(handle);
  cl_kernel kernel = driver->clCreateKernel(begin_making_kernels(program, handle), name, status);
  if (program && !kernel) drop_reference(program, true);
  return kernel;
}

static cl_int create_kernels(cl_program handle, cl_uint room, cl_kernel *kernels, cl_uint *count) {
  Program *program = program_with_handle(handle);
  cl_uint made = 0;
  cl_int status = driver->clCreateKernelsInProgram(begin_making_kernels(program, handle), room, kernels, &made);
  if (count && status == CL_SUCCESS) *count = made;
  if (!program) return status;
  for (cl_uint i = 0; kernels && status == CL_SUCCESS && i < made; i++) add_reference(program, true);
  drop_reference(program, true);
  return status;
}

static cl_kernel clone_kernel(cl_kernel original, cl_int *status) {
  cl_kernel kernel = driver->clCloneKernel(original, status);
  Program *program = program_of(kernel);
  if (program) add_reference(program, true);
  return kernel;
}

static cl_int retain_kernel(cl_kernel kernel) {
  cl_int status = driver->clRetainKernel(kernel);
  Program *program = status == CL_SUCCESS ? program_of(kernel) : NULL;
  if (program) add_reference(program, true);
  return status;
}

static cl_int release_kernel(cl_kernel kernel) {
  Program *program = program_of(kernel);
  cl_int status = driver->clReleaseKernel(kernel);
  if (program && status == CL_SUCCESS) drop_reference(program, true);
  return status;
}

// NULL for a kernel that came from a binary. A program that has a kernel does not change, so this needs no lock.
static Json reflection_of(cl_kernel kernel) {
  Program *program = program_of(kernel);
  if (!program) return NULL;
  Buffer name = {0};
  READ_TEXT(&name, clGetKernelInfo, kernel, CL_KERNEL_FUNCTION_NAME);
  Json entry = json_first(program->kernels.bytes);
  while (entry && !json_is(json_member(entry, "name"), name.bytes)) entry = json_next(entry);
  discard(&name);
  return entry;
}

static cl_int answer_member(Query query, Json object, const char *key) {
  Buffer text = {0};
  json_text(json_member(object, key), &text);
  return answer_text(query, &text);
}

static cl_int get_kernel_info(cl_kernel kernel, cl_kernel_info what, size_t room, void *value, size_t *size) {
  Query query = {room, value, size};
  Program *program = what == CL_KERNEL_PROGRAM ? program_of(kernel) : NULL;
  if (program) return answer(query, &program->handle, sizeof program->handle);
  Json reflection = what == CL_KERNEL_ATTRIBUTES ? reflection_of(kernel) : NULL;
  if (reflection) return answer_member(query, reflection, "attributes");
  return driver->clGetKernelInfo(kernel, what, room, value, size);
}

static cl_kernel_arg_address_qualifier address_qualifier(Json space) {
  if (json_is(space, "global")) return CL_KERNEL_ARG_ADDRESS_GLOBAL;
  if (json_is(space, "constant")) return CL_KERNEL_ARG_ADDRESS_CONSTANT;
  return json_is(space, "local") ? CL_KERNEL_ARG_ADDRESS_LOCAL : CL_KERNEL_ARG_ADDRESS_PRIVATE;
}

static cl_kernel_arg_access_qualifier access_qualifier(Json access) {
  if (json_is(access, "read_only")) return CL_KERNEL_ARG_ACCESS_READ_ONLY;
  if (json_is(access, "write_only")) return CL_KERNEL_ARG_ACCESS_WRITE_ONLY;
  return json_is(access, "read_write") ? CL_KERNEL_ARG_ACCESS_READ_WRITE : CL_KERNEL_ARG_ACCESS_NONE;
}

static cl_kernel_arg_type_qualifier type_qualifiers(Json words) {
  cl_kernel_arg_type_qualifier bits = CL_KERNEL_ARG_TYPE_NONE;
  for (Json word = json_first(words); word; word = json_next(word)) {
    if (json_is(word, "const")) bits |= CL_KERNEL_ARG_TYPE_CONST;
    if (json_is(word, "restrict")) bits |= CL_KERNEL_ARG_TYPE_RESTRICT;
    if (json_is(word, "volatile")) bits |= CL_KERNEL_ARG_TYPE_VOLATILE;
    if (json_is(word, "pipe")) bits |= CL_KERNEL_ARG_TYPE_PIPE;
  }
  return bits;
}

static cl_int get_argument_info(cl_kernel kernel, cl_uint index, cl_kernel_arg_info what, size_t room, void *value,
                                size_t *size) {
  Json reflection = reflection_of(kernel);
  if (!reflection) return driver->clGetKernelArgInfo(kernel, index, what, room, value, size);
  Json parameter = json_first(json_member(reflection, "parameters"));
  for (; parameter && index > 0; index--) parameter = json_next(parameter);
  if (!parameter) return CL_INVALID_ARG_INDEX;

  Query query = {room, value, size};
  cl_kernel_arg_address_qualifier space = address_qualifier(json_member(parameter, "addressSpace"));
  cl_kernel_arg_access_qualifier access = access_qualifier(json_member(parameter, "access"));
  cl_kernel_arg_type_qualifier qualifiers = type_qualifiers(json_member(parameter, "qualifiers"));
  switch (what) {
    case CL_KERNEL_ARG_NAME: return answer_member(query, parameter, "name");
    case CL_KERNEL_ARG_TYPE_NAME: return answer_member(query, parameter, "type");
    case CL_KERNEL_ARG_ADDRESS_QUALIFIER: return answer(query, &space, sizeof space);
    case CL_KERNEL_ARG_ACCESS_QUALIFIER: return answer(query, &access, sizeof access);
    case CL_KERNEL_ARG_TYPE_QUALIFIER: return answer(query, &qualifiers, sizeof qualifiers);
    default: return CL_INVALID_VALUE;
  }
}

void intercept_kernels(cl_icd_dispatch *table) {
  table->clCreateKernel = create_kernel;
  table->clCreateKernelsInProgram = create_kernels;
  table->clCloneKernel = clone_kernel;
  table->clRetainKernel = retain_kernel;
  table->clReleaseKernel = release_kernel;
  table->clGetKernelInfo = get_kernel_info;
  table->clGetKernelArgInfo = get_argument_info;
}
