// The core of HIP's runtime over OpenCL, for one thread and a device with fine-grained shared virtual memory.
// Every call is synchronous, and any failure ends the program.
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  enum { END, VALUE, POINTER, LOCAL } kind;
  size_t size;
} Parameter;

typedef struct {
  const char *name;
  const Parameter *parameters;
  // The host's function of that name, by which a launch says which kernel it means.
  const void *stub;
} Kernel;

typedef struct {
  unsigned x, y, z;
} dim3;

#include "kernels.inc"

static cl_context context;
static cl_command_queue queue;
static cl_program program;

static void check(cl_int status, const char *what) {
  if (status == CL_SUCCESS) return;
  fprintf(stderr, "%s: OpenCL error %d\n", what, status);
  exit(1);
}

static void start(void) {
  if (context) return;
  cl_platform_id platform;
  cl_device_id device;
  cl_int status;
  check(clGetPlatformIDs(1, &platform, NULL), "finding a platform");
  check(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL), "finding a device");
  context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
  check(status, "making a context");
  queue = clCreateCommandQueueWithProperties(context, device, NULL, &status);
  check(status, "making a queue");
  program = clCreateProgramWithIL(context, module, sizeof module, &status);
  check(status, "reading the module");
  check(clBuildProgram(program, 1, &device, "-cl-std=CL3.0", NULL, NULL), "building the module");
}

int hipMalloc(void **pointer, size_t size) {
  start();
  *pointer = clSVMAlloc(context, CL_MEM_READ_WRITE | CL_MEM_SVM_FINE_GRAIN_BUFFER, size, 0);
  check(*pointer || size == 0 ? CL_SUCCESS : CL_OUT_OF_RESOURCES, "hipMalloc");
  return 0;
}

int hipFree(void *pointer) {
  if (pointer) clSVMFree(context, pointer);
  return 0;
}

int hipMemcpy(void *to, const void *from, size_t size, int direction) {
  memmove(to, from, size);
  return 0;
}

int hipMemset(void *to, int value, size_t size) {
  memset(to, value, size);
  return 0;
}

int hipDeviceSynchronize(void) { return 0; }

int hipLaunchKernel(const void *stub, dim3 grid, dim3 block, void **arguments, size_t shared, void *stream) {
  start();
  const Kernel *found = kernels;
  while (found->name && found->stub != stub) found++;
  check(found->name ? CL_SUCCESS : CL_INVALID_KERNEL_NAME, "launching a kernel that the module lacks");
  cl_int status;
  cl_kernel kernel = clCreateKernel(program, found->name, &status);
  check(status, found->name);
  for (int i = 0; found->parameters[i].kind != END; i++) {
    const Parameter parameter = found->parameters[i];
    check(parameter.kind == VALUE     ? clSetKernelArg(kernel, i, parameter.size, arguments[i])
          : parameter.kind == POINTER ? clSetKernelArgSVMPointer(kernel, i, *(void **)arguments[i])
                                      : clSetKernelArg(kernel, i, shared ? shared : 1, NULL),
          found->name);
  }
  const size_t local[] = {block.x, block.y, block.z};
  const size_t global[] = {local[0] * grid.x, local[1] * grid.y, local[2] * grid.z};
  check(clEnqueueNDRangeKernel(queue, kernel, 3, NULL, global, local, 0, NULL, NULL), found->name);
  check(clFinish(queue), found->name);
  clReleaseKernel(kernel);
  return 0;
}

// The rest is what clang's own code calls: to name each stub before main, and to carry a launch's <<<…>>> into its stub.

void **__hipRegisterFatBinary(const void *binary) {
  static void *handle;
  return &handle;
}

void __hipUnregisterFatBinary(void **handle) {}

void __hipRegisterFunction(void **handle, const void *stub, const char *name) {
  for (Kernel *kernel = kernels; kernel->name; kernel++)
    if (strcmp(kernel->name, name) == 0) kernel->stub = stub;
}

const char __hip_fatbin[1];

static struct {
  dim3 grid, block;
  size_t shared;
} pending;

int __hipPushCallConfiguration(dim3 grid, dim3 block, size_t shared, void *stream) {
  pending.grid = grid;
  pending.block = block;
  pending.shared = shared;
  return 0;
}

int __hipPopCallConfiguration(dim3 *grid, dim3 *block, size_t *shared, void **stream) {
  *grid = pending.grid;
  *block = pending.block;
  *shared = pending.shared;
  *stream = NULL;
  return 0;
}
