#define PAIR(a, b) a b
PAIR(1) // error: too few arguments
#define BAD(a, a) // error: duplicate macro parameter
#define HASH(a) #b // error: not followed by a macro parameter
#define EDGE ## a // error: either end
#if 1 / 0 // error: division by zero
#elif 0 && 1 / 0
#else
#else // error: #else after #else
#endif
#endif // error: #endif without #if
#if FEATURE(1) // error: function-like macro 'FEATURE' is not defined
#endif
#error stop here // error: stop here
#warning careful // warning: careful
#frobnicate // error: invalid preprocessing directive
#pragma OPENCL EXTENSION cl_khr_fp644 : enable // warning: did you mean 'cl_khr_fp64'?
#define NULL 0
#define M_PI_F 3.0f
#ifdef NULL // error: unterminated conditional
