// flags: -cl-ext=+cl_khr_extended_bit_ops --spirv-ext=+SPV_KHR_bit_instructions
// With the SPIR-V extension, the builtin is one instruction. Compare rule-portable.cl.
kernel void extract(global uint *p) { *p = bitfield_extract_unsigned(*p, 4, 8); }
