// flags: -cl-std=CL2.0
// Op rules: an extended instruction, a decorated conversion, a barrier, and an atomic whose order is mapped.
kernel void histogram(global atomic_uint *bins, global const float *x, local uchar *scratch) {
  scratch[get_local_id(0)] = convert_uchar_sat_rte(fabs(*x));
  work_group_barrier(CLK_LOCAL_MEM_FENCE);
  atomic_fetch_add_explicit(bins + scratch[0], 1, memory_order_relaxed);
}
