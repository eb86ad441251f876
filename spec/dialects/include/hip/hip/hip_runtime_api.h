// Host code needs no declarations, so this has only the types of the host API that decide what the device gets.
#pragma once
#include <stddef.h>

#define HIP_SYMBOL(name) name

// A signature that names an unknown type cannot fail a substitution, and libraries choose their launchers in that way.
typedef struct ihipStream_t *hipStream_t;
enum hipError_t : unsigned { hipSuccess };

enum hipSharedMemConfig { hipSharedMemBankSizeDefault, hipSharedMemBankSizeFourByte, hipSharedMemBankSizeEightByte };

struct dim3 {
  unsigned x, y, z;

  constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
  constexpr dim3(__opencl_uint3 index) : x(index.x), y(index.y), z(index.z) {}
};

struct hipExtent {
  size_t width, height, depth;
};

struct hipPitchedPtr {
  void *ptr;
  size_t pitch, xsize, ysize;
};
