// Counts bytes, first in each work-group and then across them. With `mirrored`, each byte's bits are reversed first.

#define BINS 256

#if defined(cl_khr_extended_bit_ops) && __OPENCL_C_VERSION__ >= CL_VERSION_1_1
#define BIN(byte, mirrored) ((mirrored) ? bit_reverse(byte) : (byte))
#else
#error "this kernel needs bit_reverse"
#endif

__attribute__((reqd_work_group_size(64, 1, 1)))
kernel void histogram(global const uchar *restrict bytes, ulong length, int mirrored, volatile global uint *counts) {
  local uint partial[BINS];
  for (size_t bin = get_local_id(0); bin < BINS; bin += get_local_size(0)) partial[bin] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);

  size_t at = get_global_id(0);
  while (at < length >> 2) {
    uchar4 four = BIN(vload4(at, bytes), mirrored);
    uint word = as_uint(four);
    for (uint shift = 0; shift != 32; shift += 8) atomic_inc(&partial[(word >> shift) & 0xff]);
    at += get_global_size(0);
  }
  if (!get_global_id(0)) {
    for (ulong rest = length & ~3ul; rest < length; rest++) atomic_inc(partial + BIN(bytes[rest], mirrored));
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  for (size_t bin = get_local_id(0); bin < BINS; bin += get_local_size(0)) {
    if (partial[bin] == 0) continue;
    atomic_add(counts + bin, partial[bin]);
  }
}
