// The programs that the layer keeps books for: those made from source, and those linked.
//
// The application holds the driver's own program for a source, which the driver never builds. The layer puts programs
// made from modules behind it.

#pragma once

#include <pthread.h>

#include "layer.h"

// The last build for one device.
typedef struct {
  cl_device_id device;
  cl_build_status status;
  Buffer options, log;
  // What the driver made of clspec's module, if that compiled. Devices of one kind share it, each with a reference.
  cl_program module;
} Build;

typedef struct Program {
  cl_program handle;
  // One for each of the program's devices. A linked program has none: the driver answers for it.
  Build *builds;
  size_t build_count;
  // Has the code for every device that is built. Kernels are made from it, and linking takes it.
  cl_program whole;
  // A JSON array of what clGetKernelArgInfo and CL_KERNEL_ATTRIBUTES say of each kernel.
  Buffer kernels;
  // The application's, with each to one of its kernels.
  unsigned references, kernel_references;
  bool is_building;
  struct Program *next;
} Program;

// Guards all the books. It is not held while anything is compiled or released.
extern pthread_mutex_t books;

// These give NULL for a program that is the driver's alone.
Program *program_with_handle(cl_program handle);
Program *program_with_whole(cl_program whole);

// With one reference. It takes over `kernels`.
void add_linked_program(cl_program handle, Buffer kernels);

void add_reference(Program *program, bool is_for_kernel);
void drop_reference(Program *program, bool is_for_kernel);

// NULL if the device is not one of the program's.
Build *build_for(Program *program, cl_device_id device);
// Releases what it holds.
void clear_build(Build *build);
// Empty if there is none.
Buffer binary_of(cl_program module, cl_device_id device);
