// flags: -x hip
#include <hip/hip_runtime.h>

typedef short Gnu __attribute__((vector_size(8)));

__device__ void f() {
  float4 explicit_only[1] = {1}; // error: cannot initialize
  Gnu lanes[1] = {1}; // error: need braces of their own
  Gnu braced[1] = {{1, 2, 3, 4}}, zeros[2] = {0};
}
