// flags: -x hip
#include <hip/hip_cooperative_groups.h>
#define KERNEL(name) __global__ void name(int *p, int n)
#define LEAVE_IF(condition) do { if (condition) return; } while (0)

struct Place { int thread, block; __device__ Place() : thread(threadIdx.x), block(blockIdx.x) {} };
__device__ int globalIndex() { return blockIdx.x * blockDim.x + threadIdx.x; }
__device__ void locate(int &thread, int *block) { thread = threadIdx.x, *block = blockIdx.x; }
__device__ bool isPast(int i, int n) { if (i >= n) return true; return false; }
__device__ void wait() { __syncthreads(); }
__device__ void store(int *p, int i, int n) { if (i >= n) return; p[i] = 1; }
__device__ void guarded(int i, int n) {
  if (i >= n) return; // warning: this return depends on the thread's index, and a barrier can follow
  __syncthreads();
}
__device__ void guardedAlike(int i, int n) { if (i >= n) return; __syncthreads(); }

KERNEL(direct) { if (threadIdx.x >= n) return; __syncthreads(); } // warning: a barrier can follow
KERNEL(local) { int i = globalIndex(), j = i * 2; if (j >= n) return; wait(); } // warning: a barrier can follow
KERNEL(argument) { guarded(threadIdx.x, n), guarded(threadIdx.y, n); }
KERNEL(result) { if (isPast(globalIndex(), n)) return; __syncthreads_or(n); } // warning: a barrier can follow
KERNEL(loaded) { if (p[threadIdx.x]) return; __syncthreads(); } // warning: a barrier can follow
KERNEL(output) { int t, b; locate(t, &b); if (t) return; wait(); } // warning: a barrier can follow
KERNEL(member) { Place here; if (here.thread) return; wait(); } // warning: a barrier can follow
KERNEL(flag) { bool done = false; if (threadIdx.x) done = true; if (done) return; wait(); } // warning: a barrier can follow
KERNEL(nested) { if (threadIdx.x) { if (n) return; } wait(); } // warning: a barrier can follow
KERNEL(otherwise) { if (threadIdx.x) *p = 1; else return; wait(); } // warning: a barrier can follow
KERNEL(nextRound) { for (int i = 0; i < n; i++) { wait(); if (threadIdx.x > i) return; } } // warning: a barrier can follow
KERNEL(carried) { for (int i = 0; i < n; i += threadIdx.x) if (p[0]) return; wait(); } // warning: a barrier can follow
KERNEL(chosen) { switch (threadIdx.x) { case 1: return; default: break; } wait(); } // warning: a barrier can follow
KERNEL(macro) { LEAVE_IF(threadIdx.x); wait(); } // warning: a barrier can follow
KERNEL(closure) { int i = threadIdx.x; auto f = [&] { return i; }; if (f()) return; wait(); } // warning: a barrier can follow
KERNEL(grouped) {
  auto block = cooperative_groups::this_thread_block();
  if (block.thread_rank() >= n) return; // warning: a barrier can follow
  block.sync();
}

// Nothing is wrong with the rest.
KERNEL(uniform) { if (blockIdx.x * blockDim.x >= n || p[blockIdx.y]) return; wait(); }
KERNEL(afterwards) { wait(); if (threadIdx.x) return; *p = 1; }
KERNEL(inCallee) { store(p, threadIdx.x, n); wait(); guardedAlike(blockIdx.x, n); }
KERNEL(otherArm) { if (n) { if (threadIdx.x) return; } else wait(); }
KERNEL(allLeave) { if (n) { if (threadIdx.x) return; *p = 1; return; } wait(); }
KERNEL(firstArm) { if (n) return; else if (threadIdx.x) *p = 1; wait(); }
KERNEL(otherCase) { switch (n) { case 0: if (threadIdx.x) return; break; case 1: wait(); } }
KERNEL(reused) { int i; for (i = threadIdx.x; i < n; i += 64) p[i] = 0; for (i = 0; i < n; i++) { if (p[i]) return; wait(); } }
KERNEL(otherOutput) { int t, b; locate(t, &b); if (b) return; wait(); }
KERNEL(otherMember) { Place here; if (threadIdx.x) here.thread++; if (here.block) return; wait(); }
KERNEL(shared) { __shared__ int stop; if (threadIdx.x == 0) stop = p[threadIdx.y]; wait(); if (stop) return; wait(); }
KERNEL(agreed) { if (__syncthreads_and(p[threadIdx.x])) return; wait(); }
KERNEL(warp) { if (threadIdx.x >= 32) return; __syncwarp(); __threadfence(); }
KERNEL(once) { do { wait(); if (threadIdx.x) return; } while (0); }
