// flags: -cl-ext=+cl_khr_extended_bit_ops
// Without the SPIR-V extension, the builtin is its body. Compare rule-native.cl.
kernel void extract(global uint *p) { *p = bitfield_extract_unsigned(*p, 4, 8); }
