#pragma once

// Marks a function that host and device code may both call. In SYCL that is every function.
#ifdef __HIP__
#define __CLSPEC_BOTH __host__ __device__
#else
#define __CLSPEC_BOTH
#endif
