// flags: -cl-std=CL1.2
// flags: -x hip
// flags: -cl-std=CLC++2021

DEVICE int classify(long n) {
  int result = 0;
  switch (n) {
    case -1: result += 1;
    default: result += 10;
    case 0x100000000: result += 100; break;
    case 2: case 3: return 23;
    case 5 ... 7: result = 57;
  }
  return result;
}

TEST(switches) {
  CHECK(classify(RUN(-1)) == 111 && classify(RUN(9)) == 110 && classify(RUN(0x100000000)) == 100);
  CHECK(classify(RUN(3)) == 23 && classify(RUN(6)) == 57 && classify(zero) == 110);
  int copied = 0, rounds = 3;
  switch (RUN(2)) {
    int declared;
    case 0: do { copied++;
    case 2: declared = 1; copied += declared;
    case 1: copied++; } while (--rounds);
  }
  CHECK(copied == 8);
}

TEST(loops) {
  int sum = 0, a = 0, b = 1;
  for (int i = 0; i < RUN(10); i++) {
    if (i % 2) continue;
    for (int j = 0;; j++) { if (j == i) break; sum++; }
  }
  CHECK(sum == 20);
#pragma unroll
  for (int i = 0; i < 10; i++) { int t = a; a = b; b += t; }
  CHECK(a == 55);
  __attribute__((opencl_unroll_hint(1))) while (a > 50) { int t = a; a = b - 40; b = t; }
  CHECK(a == 49 && b == 55);
  do { if (++sum < 25) continue; break; } while (1);
  CHECK(sum == 25);
}

TEST(jumps) {
  int n = 0, trace = 0;
  goto later;
earlier:
  trace = trace * 10 + 2;
  if (n++ < 1) goto later;
  goto inside;
later:
  trace = trace * 10 + 1;
  goto earlier;
  while (n < 4) {
    trace = trace * 10 + 4;
  inside:
    n++;
  }
  CHECK(trace == 12124);
}

DEVICE int early(int x) { return ({ if (x) return 5; 1; }) + 1; }
DEVICE inline int twice(int x) { return 2 * x; }

TEST(functions) {
  CHECK(early(zero) == 2 && early(RUN(1)) == 5 && twice(RUN(4)) == 8);
}

#ifndef __HIP__
int abs(int x) { return x + 1000; }
__attribute__((overloadable)) int kind(float x) { return 1; }
__attribute__((overloadable)) int kind(int x) { return 2; }
__attribute__((overloadable)) int kind(global int *x) { return 3; }
__attribute__((overloadable)) int min(int a, int b, int c) { return min(a, min(b, c)); }
kernel void callee(global int *out) { *out = 42; }

TEST(overloads_and_kernels) {
  CHECK(abs(RUN(-1)) == 999);
  CHECK(kind(1.0f) == 1 && kind('a') == 2 && kind((short)1) == 2 && kind(report) == 3 && min(3, RUN(1), 2) == 1);
  callee((global int *)memory);
  CHECK(*(global int *)memory == 42);
}

TEST(run_time_operands) {
  local int shared[2];
  shared[0] = 6;
  barrier(zero ? CLK_GLOBAL_MEM_FENCE : CLK_LOCAL_MEM_FENCE);
  CHECK(shared[zero] == 6 && get_global_size(zero + 7) == 1);
}
#endif
