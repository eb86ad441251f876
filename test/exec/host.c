// An OpenCL application that knows nothing of clspec. It prints what it finds, for test/full/exec.test.ts.

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <CL/cl_ext.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static cl_device_id devices[8];
static cl_uint device_count;
static cl_context context;
static char text[1 << 16];

static void check(cl_int status, int line) {
  if (status == CL_SUCCESS) return;
  printf("error %d in line %d\n", status, line);
  exit(1);
}
#define CHECK(call) check(call, __LINE__)

static cl_program from_source(const char *source) { return clCreateProgramWithSource(context, 1, &source, NULL, NULL); }

static const char *build_text(cl_program program, cl_program_build_info what) {
  CHECK(clGetProgramBuildInfo(program, devices[0], what, sizeof text, text, NULL));
  return text;
}

static int build_status(cl_program program, cl_device_id device) {
  cl_build_status status;
  CHECK(clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_STATUS, sizeof status, &status, NULL));
  return status;
}

// What kernel k makes of the number 6.
static unsigned result_on(cl_program program, cl_device_id device) {
  cl_int status;
  unsigned number = 6;
  cl_kernel kernel = clCreateKernel(program, "k", &status);
  CHECK(status);
  cl_command_queue queue = clCreateCommandQueueWithProperties(context, device, NULL, NULL);
  cl_mem buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof number, &number, NULL);
  CHECK(clSetKernelArg(kernel, 0, sizeof buffer, &buffer));
  CHECK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &(size_t){1}, NULL, 0, NULL, NULL));
  CHECK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof number, &number, 0, NULL, NULL));
  clReleaseMemObject(buffer);
  clReleaseCommandQueue(queue);
  clReleaseKernel(kernel);
  return number;
}

static void CL_CALLBACK note_program(cl_program program, void *place) { *(cl_program *)place = program; }

static void extension(void) {
  CHECK(clGetDeviceInfo(devices[0], CL_DEVICE_EXTENSIONS, sizeof text, text, NULL));
  printf("extensions: %s\n", text);
  cl_name_version entries[512];
  size_t size;
  CHECK(clGetDeviceInfo(devices[0], CL_DEVICE_EXTENSIONS_WITH_VERSION, sizeof entries, entries, &size));
  printf("with versions:");
  for (size_t i = 0; i < size / sizeof *entries; i++) printf(" %s", entries[i].name);
  printf("\n");

  cl_program notified = NULL, program = from_source("#include \"here.h\"\n"
                                                    "kernel void k(global uint *p) {\n"
                                                    "#if defined cl_acme_gray && __OPENCL_C_VERSION__ == 120\n"
                                                    "  *p = acme_gray(*p) * HERE + V;\n"
                                                    "#endif\n"
                                                    "}");
  CHECK(clBuildProgram(program, 1, devices, "-D V='a' -cl-mad-enable", note_program, &notified));
  printf("result: %u\n", result_on(program, devices[0]));
  printf("notified: %d\n", notified == program);
  printf("options: %s\n", build_text(program, CL_PROGRAM_BUILD_OPTIONS));

  size_t sizes[8];
  unsigned char *binaries[8];
  CHECK(clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof sizes, sizes, NULL));
  for (cl_uint i = 0; i < device_count; i++) binaries[i] = malloc(sizes[i] + 1);
  CHECK(clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof binaries, binaries, NULL));
  cl_program copy = clCreateProgramWithBinary(context, 1, devices, sizes, (const unsigned char **)binaries, NULL, NULL);
  CHECK(clBuildProgram(copy, 1, devices, NULL, NULL, NULL));
  printf("from its binary: %u\n", result_on(copy, devices[0]));
}

static void faults(void) {
  cl_program program = from_source("kernel void k(global uint *p) { *p = N; }");
  printf("before a build: %d\n", build_status(program, devices[0]));
  printf("bad option: %d\n", clBuildProgram(program, 1, devices, "-cl-std=CL9", NULL, NULL));
  printf("bad source: %d\n", clBuildProgram(program, 1, devices, NULL, NULL, NULL));
  printf("its status: %d\n", build_status(program, devices[0]));
  printf("its log: %s\n", strtok((char *)build_text(program, CL_PROGRAM_BUILD_LOG), "\n"));
  cl_int status;
  clCreateKernel(program, "k", &status);
  printf("its kernel: %d\n", status);
}

static void reflection(void) {
  cl_program named, program = from_source(
                        "typedef float real;\n"
                        "kernel __attribute__((reqd_work_group_size(2, 1, 1), vec_type_hint(float4)))\n"
                        "void k(global const real *restrict a, write_only image2d_t b, local volatile int *c, unsigned d) {}");
  CHECK(clBuildProgram(program, 1, devices, "-cl-kernel-arg-info", NULL, NULL));
  cl_kernel kernel;
  CHECK(clCreateKernelsInProgram(program, 1, &kernel, NULL));
  printf("a build with a kernel: %d\n", clBuildProgram(program, 1, devices, NULL, NULL, NULL));
  clReleaseProgram(program);
  CHECK(clGetKernelInfo(kernel, CL_KERNEL_PROGRAM, sizeof named, &named, NULL));
  CHECK(clGetProgramInfo(named, CL_PROGRAM_SOURCE, sizeof text, text, NULL));
  printf("the kernel's program: %d %.7s\n", named == program, text);
  CHECK(clGetKernelInfo(kernel, CL_KERNEL_ATTRIBUTES, sizeof text, text, NULL));
  printf("attributes: %s\n", text);
  for (cl_uint i = 0; i < 4; i++) {
    char name[8];
    cl_uint space, access;
    cl_bitfield qualifiers;
    CHECK(clGetKernelArgInfo(kernel, i, CL_KERNEL_ARG_NAME, sizeof name, name, NULL));
    CHECK(clGetKernelArgInfo(kernel, i, CL_KERNEL_ARG_TYPE_NAME, sizeof text, text, NULL));
    CHECK(clGetKernelArgInfo(kernel, i, CL_KERNEL_ARG_ADDRESS_QUALIFIER, sizeof space, &space, NULL));
    CHECK(clGetKernelArgInfo(kernel, i, CL_KERNEL_ARG_ACCESS_QUALIFIER, sizeof access, &access, NULL));
    CHECK(clGetKernelArgInfo(kernel, i, CL_KERNEL_ARG_TYPE_QUALIFIER, sizeof qualifiers, &qualifiers, NULL));
    printf("%s: %s %X %X %d\n", name, text, space, access, (int)qualifiers);
  }
  printf("a fifth: %d\n", clGetKernelArgInfo(kernel, 4, CL_KERNEL_ARG_NAME, sizeof text, text, NULL));
  clReleaseKernel(kernel);
}

static void *compile_part(void *part) {
  cl_program headers[] = {from_source("uint twice(uint);"), from_source("#error the first of a name counts")};
  const char *names[] = {"../lib/here.h", "../lib/here.h"};
  CHECK(clCompileProgram(part, 1, devices, NULL, 2, headers, names, NULL, NULL));
  return NULL;
}

static void linking(void) {
  cl_program parts[] = {
      from_source("#include \"../lib/here.h\"\nkernel void k(global uint *number) { *number = twice(*number); }"),
      from_source("#include <../lib/here.h>\nuint twice(uint x) { return 2 * acme_gray(x); }"),
  };
  pthread_t threads[2];
  for (int i = 0; i < 2; i++) pthread_create(&threads[i], NULL, compile_part, parts[i]);
  for (int i = 0; i < 2; i++) pthread_join(threads[i], NULL);
  cl_int status;
  cl_program notified = NULL, linked = clLinkProgram(context, 1, devices, "", 2, parts, note_program, &notified, &status);
  CHECK(status);
  for (int i = 0; i < 2; i++) clReleaseProgram(parts[i]);
  CHECK(clGetKernelArgInfo(clCreateKernel(linked, "k", NULL), 0, CL_KERNEL_ARG_NAME, sizeof text, text, NULL));
  printf("linked: %u %d %s\n", result_on(linked, devices[0]), notified == linked, text);
}

static void cxx(void) {
  CHECK(clGetDeviceInfo(devices[0], CL_DEVICE_EXTENSIONS, sizeof text, text, NULL));
  printf("listed: %d\n", strstr(text, "cl_ext_cxx_for_opencl") != NULL);
  cl_version version;
  cl_int status =
      clGetDeviceInfo(devices[0], CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT, sizeof version, &version, NULL);
  printf("query: %d\n", status);
  if (status != CL_SUCCESS) return;
  printf("version: %u.%u\n", CL_VERSION_MAJOR(version), CL_VERSION_MINOR(version));
  cl_program program = from_source("template <class T> void grow(T &x) { x += __OPENCL_CPP_VERSION__; }\n"
                                   "kernel void k(global uint *p) { grow(*p); }");
  CHECK(clBuildProgram(program, 1, devices, "-cl-std=CLC++", NULL, NULL));
  printf("result: %u\n", result_on(program, devices[0]));
}

// A driver may give these only as bits, and leave them out of its list of features.
static void capability_bits(void) {
  cl_bitfield sums = 0, clocks = 0;
  clGetDeviceInfo(devices[0], 0x4231, sizeof sums, &sums, NULL);
  clGetDeviceInfo(devices[0], 0x1076, sizeof clocks, &clocks, NULL);
  printf("reported: %d\n", 6 + (sums & 2 ? 10 : 0) + (clocks & 1 ? 100 : 0));
  cl_program program = from_source("kernel void k(global uint *p) {\n"
                                   "#ifdef __opencl_c_ext_fp32_global_atomic_add\n"
                                   "  *p = as_uint((float)*p);\n"
                                   "  atomic_fetch_add((global atomic_float *)p, 10.0f);\n"
                                   "  *p = as_float(*p);\n"
                                   "#endif\n"
                                   "#ifdef __opencl_c_kernel_clock_scope_device\n"
                                   "  *p += clock_read_device() ? 100 : 0;\n"
                                   "#endif\n"
                                   "}");
  CHECK(clBuildProgram(program, 1, devices, "-cl-std=CL3.0", NULL, NULL));
  printf("result: %u\n", result_on(program, devices[0]));
}

static void several_devices(void) {
  cl_program program = from_source("kernel void k(global uint *p) { *p = N; }");
  CHECK(clBuildProgram(program, 0, NULL, "-DN=1", NULL, NULL));
  CHECK(clBuildProgram(program, 1, &devices[device_count - 1], "-DN=2", NULL, NULL));
  printf("on each device:");
  for (cl_uint i = 0; i < device_count; i++) printf(" %u", result_on(program, devices[i]));
  printf("\n");
}

int main(int count, char **words) {
  cl_platform_id platform;
  CHECK(clGetPlatformIDs(1, &platform, NULL));
  CHECK(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 8, devices, &device_count));
  context = clCreateContext(NULL, device_count, devices, NULL, NULL, NULL);
  for (int i = 1; i < count; i++) {
    if (strcmp(words[i], "extension") == 0) extension();
    if (strcmp(words[i], "faults") == 0) faults();
    if (strcmp(words[i], "reflection") == 0) reflection();
    if (strcmp(words[i], "linking") == 0) linking();
    if (strcmp(words[i], "cxx") == 0) cxx();
    if (strcmp(words[i], "bits") == 0) capability_bits();
    if (strcmp(words[i], "devices") == 0) several_devices();
  }
  return 0;
}
