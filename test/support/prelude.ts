// The macros that test/programs/ are written with.

// `zero` is 0, but no compiler can know that, so RUN(x) is x at run time where x alone would be folded.
export const PRELUDE = `
#ifdef __HIP__
#define TEST(name) extern "C" __global__ void name(int *report, void *memory, int zero)
#define DEVICE __device__
#else
#define DEVICE
#define TEST(name) kernel void name(global int *report, global void *memory, int zero)
#endif
#define CHECK(...) do { report[1]++; if (!(__VA_ARGS__) && !report[0]) report[0] = __LINE__; } while (0)
#define RUN(x) ({ volatile __typeof__(x) held[2] = {x, x}; held[zero]; })
#define BOTH(a, op, b, expected) CHECK((a op b) == (expected) && (RUN(a) op RUN(b)) == (expected))
#line 1
`;
