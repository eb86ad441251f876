// Written by `clspec generate` from the spec. Do not edit.
import type { Tables } from "../common/tables.ts";
import { grammar } from "./grammar.ts";
import { lowering } from "./lowering.ts";

const versions: Tables["versions"] = [100,110,120,200,300,310];


const features: Tables["features"] = {
  "cl_intel_split_work_group_barrier": {"byDefault":["||","SPV_EXT_split_barrier","SPV_INTEL_split_barrier"]},
  "cl_khr_3d_image_writes": {"requires":["__opencl_c_images"],"sameAs":"__opencl_c_3d_image_writes"},
  "cl_khr_extended_bit_ops": {"assumed":[">=","cl",310]},
  "cl_khr_fp16": {},
  "cl_khr_fp64": {"sameAs":"__opencl_c_fp64"},
  "__opencl_c_int64": {"mandatory":true},
  "__opencl_c_fp64": {},
  "__opencl_c_images": {"assumed":["<","cl",300]},
  "__opencl_c_3d_image_writes": {"assumed":["==","cl",200],"requires":["__opencl_c_images"]},
  "__opencl_c_read_write_images": {"available":[">=","cl",200],"assumed":["==","cl",200],"requires":["__opencl_c_images"]},
  "__opencl_c_atomic_order_acq_rel": {"available":[">=","cl",200],"mandatory":["==","cl",200]},
  "__opencl_c_atomic_order_seq_cst": {"available":[">=","cl",200],"mandatory":["==","cl",200]},
  "__opencl_c_atomic_scope_device": {"available":[">=","cl",200],"mandatory":["==","cl",200]},
  "__opencl_c_atomic_scope_all_devices": {"available":[">=","cl",200],"mandatory":["==","cl",200]},
  "__opencl_c_generic_address_space": {"available":[">=","cl",200],"mandatory":["==","cl",200]},
  "__opencl_c_program_scope_global_variables": {"available":[">=","cl",200],"mandatory":["==","cl",200]},
  "__opencl_c_device_enqueue": {"available":[">=","cl",200],"mandatory":["==","cl",200],"requires":["__opencl_c_generic_address_space","__opencl_c_program_scope_global_variables"]},
  "__opencl_c_pipes": {"available":[">=","cl",200],"mandatory":["==","cl",200],"requires":["__opencl_c_generic_address_space"]},
  "__opencl_c_work_group_collective_functions": {"available":[">=","cl",200],"mandatory":["==","cl",200]},
  "__opencl_c_subgroups": {"available":[">=","cl",300],"mandatory":[">=","cl",310]},
  };


const gates: Tables["gates"] = {
  "storage_classes": [">=","cl",120],
  "kernel_pointers_to_pointers": [">=","cl",200],
  "generic_address_space": "__opencl_c_generic_address_space",
  "program_scope_variables": "__opencl_c_program_scope_global_variables",
  "pipes": "__opencl_c_pipes",
  "blocks": "__opencl_c_device_enqueue",
  "typed_block_arguments": false,
  "rgba_components": [">=","cl",300],
  "half_values": "cl_khr_fp16",
  "depth_images": [">=","cl",200],
  "int64_atomics": false,
  "memory_scopes": [">=","cl",200],
  "sub_groups": "__opencl_c_subgroups",
  };


const macros: Tables["macros"] = {
  "HALF_DIG": {"values":[["3","cl_khr_fp16"]]},
  "HALF_MANT_DIG": {"values":[["11","cl_khr_fp16"]]},
  "HALF_MAX_10_EXP": {"values":[["4","cl_khr_fp16"]]},
  "HALF_MAX_EXP": {"values":[["16","cl_khr_fp16"]]},
  "HALF_MIN_10_EXP": {"values":[["(-4)","cl_khr_fp16"]]},
  "HALF_MIN_EXP": {"values":[["(-13)","cl_khr_fp16"]]},
  "HALF_RADIX": {"values":[["2","cl_khr_fp16"]]},
  "HALF_MAX": {"values":[["0x1.ffcp15h","cl_khr_fp16"]]},
  "HALF_MIN": {"values":[["0x1.0p-14h","cl_khr_fp16"]]},
  "HALF_EPSILON": {"values":[["0x1.0p-10h","cl_khr_fp16"]]},
  "M_E_H": {"values":[["2.718281828459045h","cl_khr_fp16"]]},
  "M_LOG2E_H": {"values":[["1.4426950408889634h","cl_khr_fp16"]]},
  "M_LOG10E_H": {"values":[["0.4342944819032518h","cl_khr_fp16"]]},
  "M_LN2_H": {"values":[["0.6931471805599453h","cl_khr_fp16"]]},
  "M_LN10_H": {"values":[["2.302585092994046h","cl_khr_fp16"]]},
  "M_PI_H": {"values":[["3.141592653589793h","cl_khr_fp16"]]},
  "M_PI_2_H": {"values":[["1.5707963267948966h","cl_khr_fp16"]]},
  "M_PI_4_H": {"values":[["0.7853981633974483h","cl_khr_fp16"]]},
  "M_1_PI_H": {"values":[["0.3183098861837907h","cl_khr_fp16"]]},
  "M_2_PI_H": {"values":[["0.6366197723675814h","cl_khr_fp16"]]},
  "M_2_SQRTPI_H": {"values":[["1.1283791670955126h","cl_khr_fp16"]]},
  "M_SQRT2_H": {"values":[["1.4142135623730951h","cl_khr_fp16"]]},
  "M_SQRT1_2_H": {"values":[["0.7071067811865476h","cl_khr_fp16"]]},
  "HUGE_VAL": {"values":[["((double)__infinity)","__opencl_c_fp64"]]},
  "DBL_DIG": {"values":[["15","__opencl_c_fp64"]]},
  "DBL_MANT_DIG": {"values":[["53","__opencl_c_fp64"]]},
  "DBL_MAX_10_EXP": {"values":[["308","__opencl_c_fp64"]]},
  "DBL_MAX_EXP": {"values":[["1024","__opencl_c_fp64"]]},
  "DBL_MIN_10_EXP": {"values":[["(-307)","__opencl_c_fp64"]]},
  "DBL_MIN_EXP": {"values":[["(-1021)","__opencl_c_fp64"]]},
  "DBL_RADIX": {"values":[["2","__opencl_c_fp64"]]},
  "DBL_MAX": {"values":[["0x1.fffffffffffffp1023","__opencl_c_fp64"]]},
  "DBL_MIN": {"values":[["0x1.0p-1022","__opencl_c_fp64"]]},
  "DBL_EPSILON": {"values":[["0x1.0p-52","__opencl_c_fp64"]]},
  "M_E": {"values":[["2.718281828459045","__opencl_c_fp64"]]},
  "M_LOG2E": {"values":[["1.4426950408889634","__opencl_c_fp64"]]},
  "M_LOG10E": {"values":[["0.4342944819032518","__opencl_c_fp64"]]},
  "M_LN2": {"values":[["0.6931471805599453","__opencl_c_fp64"]]},
  "M_LN10": {"values":[["2.302585092994046","__opencl_c_fp64"]]},
  "M_PI": {"values":[["3.141592653589793","__opencl_c_fp64"]]},
  "M_PI_2": {"values":[["1.5707963267948966","__opencl_c_fp64"]]},
  "M_PI_4": {"values":[["0.7853981633974483","__opencl_c_fp64"]]},
  "M_1_PI": {"values":[["0.3183098861837907","__opencl_c_fp64"]]},
  "M_2_PI": {"values":[["0.6366197723675814","__opencl_c_fp64"]]},
  "M_2_SQRTPI": {"values":[["1.1283791670955126","__opencl_c_fp64"]]},
  "M_SQRT2": {"values":[["1.4142135623730951","__opencl_c_fp64"]]},
  "M_SQRT1_2": {"values":[["0.7071067811865476","__opencl_c_fp64"]]},
  "__IMAGE_SUPPORT__": {"values":[["1","__opencl_c_images"]]},
  "CLK_NORMALIZED_COORDS_FALSE": {"values":[["0","__opencl_c_images"]]},
  "CLK_NORMALIZED_COORDS_TRUE": {"values":[["1","__opencl_c_images"]]},
  "CLK_ADDRESS_NONE": {"values":[["0","__opencl_c_images"]]},
  "CLK_ADDRESS_CLAMP_TO_EDGE": {"values":[["2","__opencl_c_images"]]},
  "CLK_ADDRESS_CLAMP": {"values":[["4","__opencl_c_images"]]},
  "CLK_ADDRESS_REPEAT": {"values":[["6","__opencl_c_images"]]},
  "CLK_ADDRESS_MIRRORED_REPEAT": {"values":[["8","__opencl_c_images"]]},
  "CLK_FILTER_NEAREST": {"values":[["0x10","__opencl_c_images"]]},
  "CLK_FILTER_LINEAR": {"values":[["0x20","__opencl_c_images"]]},
  "CLK_R": {"values":[["0x10B0","__opencl_c_images"]]},
  "CLK_A": {"values":[["0x10B1","__opencl_c_images"]]},
  "CLK_RG": {"values":[["0x10B2","__opencl_c_images"]]},
  "CLK_RA": {"values":[["0x10B3","__opencl_c_images"]]},
  "CLK_RGB": {"values":[["0x10B4","__opencl_c_images"]]},
  "CLK_RGBA": {"values":[["0x10B5","__opencl_c_images"]]},
  "CLK_BGRA": {"values":[["0x10B6","__opencl_c_images"]]},
  "CLK_ARGB": {"values":[["0x10B7","__opencl_c_images"]]},
  "CLK_INTENSITY": {"values":[["0x10B8","__opencl_c_images"]]},
  "CLK_LUMINANCE": {"values":[["0x10B9","__opencl_c_images"]]},
  "CLK_Rx": {"values":[["0x10BA","__opencl_c_images"]]},
  "CLK_RGx": {"values":[["0x10BB","__opencl_c_images"]]},
  "CLK_RGBx": {"values":[["0x10BC","__opencl_c_images"]]},
  "CLK_DEPTH": {"values":[["0x10BD","__opencl_c_images"]]},
  "CLK_DEPTH_STENCIL": {"values":[["0x10BE","__opencl_c_images"]]},
  "CLK_sRGB": {"values":[["0x10BF",["&&","__opencl_c_images",[">=","cl",200]]]]},
  "CLK_sRGBx": {"values":[["0x10C0",["&&","__opencl_c_images",[">=","cl",200]]]]},
  "CLK_sRGBA": {"values":[["0x10C1",["&&","__opencl_c_images",[">=","cl",200]]]]},
  "CLK_sBGRA": {"values":[["0x10C2",["&&","__opencl_c_images",[">=","cl",200]]]]},
  "CLK_ABGR": {"values":[["0x10C3",["&&","__opencl_c_images",[">=","cl",200]]]]},
  "CLK_SNORM_INT8": {"values":[["0x10D0","__opencl_c_images"]]},
  "CLK_SNORM_INT16": {"values":[["0x10D1","__opencl_c_images"]]},
  "CLK_UNORM_INT8": {"values":[["0x10D2","__opencl_c_images"]]},
  "CLK_UNORM_INT16": {"values":[["0x10D3","__opencl_c_images"]]},
  "CLK_UNORM_SHORT_565": {"values":[["0x10D4","__opencl_c_images"]]},
  "CLK_UNORM_SHORT_555": {"values":[["0x10D5","__opencl_c_images"]]},
  "CLK_UNORM_INT_101010": {"values":[["0x10D6","__opencl_c_images"]]},
  "CLK_SIGNED_INT8": {"values":[["0x10D7","__opencl_c_images"]]},
  "CLK_SIGNED_INT16": {"values":[["0x10D8","__opencl_c_images"]]},
  "CLK_SIGNED_INT32": {"values":[["0x10D9","__opencl_c_images"]]},
  "CLK_UNSIGNED_INT8": {"values":[["0x10DA","__opencl_c_images"]]},
  "CLK_UNSIGNED_INT16": {"values":[["0x10DB","__opencl_c_images"]]},
  "CLK_UNSIGNED_INT32": {"values":[["0x10DC","__opencl_c_images"]]},
  "CLK_HALF_FLOAT": {"values":[["0x10DD","__opencl_c_images"]]},
  "CLK_FLOAT": {"values":[["0x10DE","__opencl_c_images"]]},
  "CLK_UNORM_INT24": {"values":[["0x10DF","__opencl_c_images"]]},
  "CLK_UNORM_INT_101010_2": {"values":[["0x10E0",["&&","__opencl_c_images",[">=","cl",300]]]]},
  "__STDC__": {"values":[["1"]]},
  "__STDC_VERSION__": {"values":[["199901L"]]},
  "__ENDIAN_LITTLE__": {"values":[["1"]]},
  "__FAST_RELAXED_MATH__": {"values":[["1",["option","cl-fast-relaxed-math"]]]},
  "NULL": {"values":[["((void *)0)"]]},
  "__kernel_exec": {"parameters":["X","typen"],"values":[["__kernel __attribute__((work_group_size_hint(X, 1, 1), vec_type_hint(typen)))"]]},
  "kernel_exec": {"parameters":["X","typen"],"values":[["__kernel_exec(X, typen)"]]},
  "CHAR_BIT": {"values":[["8"]]},
  "CHAR_MAX": {"values":[["SCHAR_MAX"]]},
  "CHAR_MIN": {"values":[["SCHAR_MIN"]]},
  "SCHAR_MAX": {"values":[["127"]]},
  "SCHAR_MIN": {"values":[["(-127 - 1)"]]},
  "UCHAR_MAX": {"values":[["255"]]},
  "SHRT_MAX": {"values":[["32767"]]},
  "SHRT_MIN": {"values":[["(-32767 - 1)"]]},
  "USHRT_MAX": {"values":[["65535"]]},
  "INT_MAX": {"values":[["2147483647"]]},
  "INT_MIN": {"values":[["(-2147483647 - 1)"]]},
  "UINT_MAX": {"values":[["0xffffffff"]]},
  "LONG_MAX": {"values":[["0x7fffffffffffffffL"]]},
  "LONG_MIN": {"values":[["(-0x7fffffffffffffffL - 1)"]]},
  "ULONG_MAX": {"values":[["0xffffffffffffffffUL"]]},
  "MAXFLOAT": {"values":[["FLT_MAX"]]},
  "HUGE_VALF": {"values":[["__infinity"]]},
  "INFINITY": {"values":[["__infinity"]]},
  "NAN": {"values":[["__nan"]]},
  "FP_ILOGB0": {"values":[["INT_MIN"]]},
  "FP_ILOGBNAN": {"values":[["INT_MAX"]]},
  "FLT_DIG": {"values":[["6"]]},
  "FLT_MANT_DIG": {"values":[["24"]]},
  "FLT_MAX_10_EXP": {"values":[["38"]]},
  "FLT_MAX_EXP": {"values":[["128"]]},
  "FLT_MIN_10_EXP": {"values":[["(-37)"]]},
  "FLT_MIN_EXP": {"values":[["(-125)"]]},
  "FLT_RADIX": {"values":[["2"]]},
  "FLT_MAX": {"values":[["0x1.fffffep127f"]]},
  "FLT_MIN": {"values":[["0x1.0p-126f"]]},
  "FLT_EPSILON": {"values":[["0x1.0p-23f"]]},
  "M_E_F": {"values":[["2.718281828459045f"]]},
  "M_LOG2E_F": {"values":[["1.4426950408889634f"]]},
  "M_LOG10E_F": {"values":[["0.4342944819032518f"]]},
  "M_LN2_F": {"values":[["0.6931471805599453f"]]},
  "M_LN10_F": {"values":[["2.302585092994046f"]]},
  "M_PI_F": {"values":[["3.141592653589793f"]]},
  "M_PI_2_F": {"values":[["1.5707963267948966f"]]},
  "M_PI_4_F": {"values":[["0.7853981633974483f"]]},
  "M_1_PI_F": {"values":[["0.3183098861837907f"]]},
  "M_2_PI_F": {"values":[["0.6366197723675814f"]]},
  "M_2_SQRTPI_F": {"values":[["1.1283791670955126f"]]},
  "M_SQRT2_F": {"values":[["1.4142135623730951f"]]},
  "M_SQRT1_2_F": {"values":[["0.7071067811865476f"]]},
  "CLK_LOCAL_MEM_FENCE": {"values":[["1"]]},
  "CLK_GLOBAL_MEM_FENCE": {"values":[["2"]]},
  "CLK_IMAGE_MEM_FENCE": {"values":[["4",[">=","cl",200]]]},
  "CL_VERSION_1_0": {"values":[["100"]]},
  "CL_VERSION_1_1": {"values":[["110"]]},
  "CL_VERSION_1_2": {"values":[["120"]]},
  "CL_VERSION_2_0": {"values":[["200"]]},
  "CL_VERSION_3_0": {"values":[["300"]]},
  "CL_VERSION_3_1": {"values":[["310"]]},
  "__OPENCL_VERSION__": {"values":[["__OPENCL_C_VERSION__"]]},
  "__OPENCL_C_VERSION__": {"values":[["100",["==","cl",100]],["110",["==","cl",110]],["120",["==","cl",120]],["200",["==","cl",200]],["300",["==","cl",300]],["310",["==","cl",310]]]},
  "__SPIRV__": {"values":[["1"]]},
  "__SPIRV64__": {"values":[["1",["==","address_bits",64]]]},
  "__SPIRV32__": {"values":[["1",["==","address_bits",32]]]},
  };


const buildOptions: Tables["buildOptions"] = {
  "cl-single-precision-constant": {"effect":"single_precision_constants"},
  "cl-kernel-arg-info": {"effect":"keep_argument_names"},
  "cl-no-signed-zeros": {"fastMath":4},
  "cl-finite-math-only": {"fastMath":3},
  "cl-unsafe-math-optimizations": {"fastMath":8,"implies":["cl-no-signed-zeros","cl-mad-enable"]},
  "cl-fast-relaxed-math": {"fastMath":16,"implies":["cl-finite-math-only","cl-unsafe-math-optimizations"]},
  "cl-mad-enable": {},
  "cl-denorms-are-zero": {},
  "cl-fp32-correctly-rounded-divide-sqrt": {},
  "cl-opt-disable": {},
  "cl-strict-aliasing": {},
  "cl-uniform-work-group-size": {},
  "cl-no-subgroup-ifp": {},
  };


const targets: Tables["targets"] = {
  "spirv64": {"addressBits":64,"aliases":["spir64"]},
  "spirv32": {"addressBits":32,"aliases":["spir","spir32"]},
  };


const types: Tables["types"] = `
char	{"kind":"numeric"}
cl_mem_fence_flags	{"kind":"alias","of":"uint"}
double	{"kind":"numeric","gate":"__opencl_c_fp64"}
event_t	{"kind":"opaque","opcode":34,"operands":[],"placements":["variable","element","pointee","result"],"nullable":true}
float	{"kind":"numeric"}
half	{"kind":"numeric","valueGate":"half_values"}
image1d_array_t	{"kind":"opaque","opcode":25,"operands":["void",0,0,1,0,0,0,"access"],"access":{"read_only":true,"write_only":true,"read_write":"__opencl_c_read_write_images"},"placements":["kernel_parameter"],"immutable":true,"gate":["&&","__opencl_c_images",[">=","cl",120]]}
image1d_buffer_t	{"kind":"opaque","opcode":25,"operands":["void",5,0,0,0,0,0,"access"],"access":{"read_only":true,"write_only":true,"read_write":"__opencl_c_read_write_images"},"placements":["kernel_parameter"],"immutable":true,"gate":["&&","__opencl_c_images",[">=","cl",120]]}
image1d_t	{"kind":"opaque","opcode":25,"operands":["void",0,0,0,0,0,0,"access"],"access":{"read_only":true,"write_only":true,"read_write":"__opencl_c_read_write_images"},"placements":["kernel_parameter"],"immutable":true,"gate":["&&","__opencl_c_images",[">=","cl",120]]}
image2d_array_depth_t	{"kind":"opaque","opcode":25,"operands":["void",1,1,1,0,0,0,"access"],"access":{"read_only":true,"write_only":true,"read_write":"__opencl_c_read_write_images"},"placements":["kernel_parameter"],"immutable":true,"gate":["&&","__opencl_c_images","depth_images"]}
image2d_array_t	{"kind":"opaque","opcode":25,"operands":["void",1,0,1,0,0,0,"access"],"access":{"read_only":true,"write_only":true,"read_write":"__opencl_c_read_write_images"},"placements":["kernel_parameter"],"immutable":true,"gate":["&&","__opencl_c_images",[">=","cl",120]]}
image2d_depth_t	{"kind":"opaque","opcode":25,"operands":["void",1,1,0,0,0,0,"access"],"access":{"read_only":true,"write_only":true,"read_write":"__opencl_c_read_write_images"},"placements":["kernel_parameter"],"immutable":true,"gate":["&&","__opencl_c_images","depth_images"]}
image2d_t	{"kind":"opaque","opcode":25,"operands":["void",1,0,0,0,0,0,"access"],"access":{"read_only":true,"write_only":true,"read_write":"__opencl_c_read_write_images"},"placements":["kernel_parameter"],"immutable":true,"gate":"__opencl_c_images"}
image3d_t	{"kind":"opaque","opcode":25,"operands":["void",2,0,0,0,0,0,"access"],"access":{"read_only":true,"write_only":"__opencl_c_3d_image_writes","read_write":["&&","__opencl_c_3d_image_writes","__opencl_c_read_write_images"]},"placements":["kernel_parameter"],"immutable":true,"gate":"__opencl_c_images"}
int	{"kind":"numeric"}
intptr_t	{"kind":"pointer_sized","signed":true}
long	{"kind":"numeric"}
memory_order	{"kind":"enum","gate":[">=","cl",200]}
memory_scope	{"kind":"enum","gate":"memory_scopes"}
ptrdiff_t	{"kind":"pointer_sized","signed":true}
sampler_t	{"kind":"opaque","opcode":26,"operands":[],"placements":["kernel_parameter","variable","program_scope"],"immutable":true,"fromConstant":["images",0],"gate":"__opencl_c_images"}
short	{"kind":"numeric"}
size_t	{"kind":"pointer_sized","signed":false}
uchar	{"kind":"numeric"}
uint	{"kind":"numeric"}
uintptr_t	{"kind":"pointer_sized","signed":false}
ulong	{"kind":"numeric"}
ushort	{"kind":"numeric"}
`;


const constants: Tables["constants"] = `
__infinity	{"type":"float","value":"infinity"}
__nan	{"type":"float","value":"nan"}
memory_order_acq_rel	{"type":"memory_order","value":4,"gate":[">=","cl",200]}
memory_order_acquire	{"type":"memory_order","value":2,"gate":[">=","cl",200]}
memory_order_relaxed	{"type":"memory_order","value":0,"gate":[">=","cl",200]}
memory_order_release	{"type":"memory_order","value":3,"gate":[">=","cl",200]}
memory_order_seq_cst	{"type":"memory_order","value":5,"gate":["&&",[">=","cl",200],"__opencl_c_atomic_order_seq_cst"]}
memory_scope_all_devices	{"type":"memory_scope","value":3,"gate":["&&",[">=","cl",300],"__opencl_c_atomic_scope_all_devices"]}
memory_scope_all_svm_devices	{"type":"memory_scope","value":3,"gate":["&&",[">=","cl",200],"__opencl_c_atomic_scope_all_devices"]}
memory_scope_device	{"type":"memory_scope","value":2,"gate":["&&",[">=","cl",200],"__opencl_c_atomic_scope_device"]}
memory_scope_sub_group	{"type":"memory_scope","value":4,"gate":["&&","memory_scopes","sub_groups"]}
memory_scope_work_group	{"type":"memory_scope","value":1,"gate":"memory_scopes"}
memory_scope_work_item	{"type":"memory_scope","value":0,"gate":"memory_scopes"}
`;


const attributes: Tables["attributes"] = `
aligned	{"subjects":["type","variable","member","function"],"arguments":["integer"],"required":0,"effect":"align"}
always_inline	{"subjects":["function","block"],"arguments":[],"required":0,"functionControl":1}
annotate	{"subjects":["function","variable","member","type"],"required":0}
cold	{"subjects":["function"],"arguments":[],"required":0}
const	{"subjects":["function"],"arguments":[],"required":0,"functionControl":8}
convergent	{"subjects":["function"],"arguments":[],"required":0}
deprecated	{"subjects":["function","variable","member","type"],"arguments":["string"],"required":0,"effect":"deprecate"}
endian	{"subjects":["variable"],"required":0}
ext_vector_type	{"subjects":["type","variable","member"],"arguments":["integer"],"required":1,"effect":"vector"}
fallthrough	{"subjects":["statement"],"arguments":[],"required":0}
flatten	{"subjects":["function"],"arguments":[],"required":0}
format	{"subjects":["function"],"required":0}
hot	{"subjects":["function"],"arguments":[],"required":0}
may_alias	{"subjects":["type"],"arguments":[],"required":0}
noduplicate	{"subjects":["function"],"arguments":[],"required":0}
noinline	{"subjects":["function","block"],"arguments":[],"required":0,"functionControl":2}
nonnull	{"subjects":["function","variable"],"required":0}
noreturn	{"subjects":["function"],"arguments":[],"required":0}
nosvm	{"subjects":["variable"],"arguments":[],"required":0}
nothrow	{"subjects":["function"],"arguments":[],"required":0}
opencl_unroll_hint	{"subjects":["loop"],"arguments":["integer"],"required":0,"effect":"unroll"}
optnone	{"subjects":["function"],"arguments":[],"required":0}
overloadable	{"subjects":["function"],"arguments":[],"required":0,"effect":"overload"}
packed	{"subjects":["type","member"],"arguments":[],"required":0,"effect":"pack"}
pure	{"subjects":["function"],"arguments":[],"required":0,"functionControl":4}
reqd_work_group_size	{"subjects":["kernel"],"arguments":["integer","integer","integer"],"required":3,"executionMode":17}
target	{"subjects":["function","block"],"arguments":["string"],"required":1,"effect":"target"}
unused	{"subjects":["function","variable","member","type","statement"],"arguments":[],"required":0}
used	{"subjects":["function","variable"],"arguments":[],"required":0}
vec_type_hint	{"subjects":["kernel"],"arguments":["type"],"required":1,"executionMode":30}
visibility	{"subjects":["function","variable","type"],"required":0}
warn_unused_result	{"subjects":["function"],"arguments":[],"required":0}
weak	{"subjects":["function","variable"],"arguments":[],"required":0}
work_group_size_hint	{"subjects":["kernel"],"arguments":["integer","integer","integer"],"required":3,"executionMode":18}
`;


const builtins: Tables["builtins"] = `
bit_reverse	[["bit_reverse"]]
bitfield_extract_signed	[["bitfield_extract_signed"]]
bitfield_extract_unsigned	[["bitfield_extract_unsigned"]]
bitfield_insert	[["bitfield_insert"]]
get_enqueued_local_size	[["get_enqueued_local_size"]]
get_global_id	[["get_global_id"]]
get_global_linear_id	[["get_{what}_linear_id",{"what":"global"}]]
get_global_offset	[["get_global_offset"]]
get_global_size	[["get_global_size"]]
get_group_id	[["get_group_id"]]
get_local_id	[["get_local_id"]]
get_local_linear_id	[["get_{what}_linear_id#2",{"what":"local"}]]
get_local_size	[["get_local_size"]]
get_num_groups	[["get_num_groups"]]
get_work_dim	[["get_work_dim"]]
intel_work_group_barrier_arrive	[["intel_work_group_barrier_arrive"],["intel_work_group_barrier_arrive#2"]]
intel_work_group_barrier_wait	[["intel_work_group_barrier_wait"],["intel_work_group_barrier_wait#2"]]
`;


const forms: Tables["forms"] = `
bit_reverse	{"result":"T","parameters":[{"name":"x","type":"T"}],"axes":{"T":["char","char2","char3","char4","char8","char16","uchar","uchar2","uchar3","uchar4","uchar8","uchar16","short","short2","short3","short4","short8","short16","ushort","ushort2","ushort3","ushort4","ushort8","ushort16","int","int2","int3","int4","int8","int16","uint","uint2","uint3","uint4","uint8","uint16","long","long2","long3","long4","long8","long16","ulong","ulong2","ulong3","ulong4","ulong8","ulong16"]},"gate":["||","cl_khr_extended_bit_ops",[">=","cl",310]],"rules":[{"when":"SPV_KHR_bit_instructions","op":["cl_khr_extended_bit_ops",3]},{"body":{"text":"typedef __unsigned(T) U;\\nU v = __as(U, x), mask = (U)-1;\\nfor (int s = __bits(T) / 2; s; s /= 2) {\\n  mask ^= mask << s;\\n  v = (v >> s & mask) | (v << s & ~mask);\\n}\\nreturn __as(T, v);\\n","file":"spec/extensions/khr/cl_khr_extended_bit_ops.yaml","line":55,"indent":10}}]}
bitfield_extract_signed	{"result":["signed","T"],"parameters":[{"name":"base","type":"T"},{"name":"offset","type":"uint"},{"name":"count","type":"uint"}],"axes":{"T":["char","char2","char3","char4","char8","char16","uchar","uchar2","uchar3","uchar4","uchar8","uchar16","short","short2","short3","short4","short8","short16","ushort","ushort2","ushort3","ushort4","ushort8","ushort16","int","int2","int3","int4","int8","int16","uint","uint2","uint3","uint4","uint8","uint16","long","long2","long3","long4","long8","long16","ulong","ulong2","ulong3","ulong4","ulong8","ulong16"]},"gate":["||","cl_khr_extended_bit_ops",[">=","cl",310]],"rules":[{"when":"SPV_KHR_bit_instructions","op":["cl_khr_extended_bit_ops",1]},{"words":{"sign":"signed","Op":"OpBitFieldSExtract"},"body":{"text":"typedef __{sign}(T) R;\\nif (count == 0) return 0;\\nR top = __as(R, base) << (__bits(T) - offset - count);\\nreturn top >> (__bits(T) - count);\\n","file":"spec/extensions/khr/cl_khr_extended_bit_ops.yaml","line":36,"indent":10}}]}
bitfield_extract_unsigned	{"result":["unsigned","T"],"parameters":[{"name":"base","type":"T"},{"name":"offset","type":"uint"},{"name":"count","type":"uint"}],"axes":{"T":["char","char2","char3","char4","char8","char16","uchar","uchar2","uchar3","uchar4","uchar8","uchar16","short","short2","short3","short4","short8","short16","ushort","ushort2","ushort3","ushort4","ushort8","ushort16","int","int2","int3","int4","int8","int16","uint","uint2","uint3","uint4","uint8","uint16","long","long2","long3","long4","long8","long16","ulong","ulong2","ulong3","ulong4","ulong8","ulong16"]},"gate":["||","cl_khr_extended_bit_ops",[">=","cl",310]],"rules":[{"when":"SPV_KHR_bit_instructions","op":["cl_khr_extended_bit_ops",2]},{"words":{"sign":"unsigned","Op":"OpBitFieldUExtract"},"body":{"text":"typedef __{sign}(T) R;\\nif (count == 0) return 0;\\nR top = __as(R, base) << (__bits(T) - offset - count);\\nreturn top >> (__bits(T) - count);\\n","file":"spec/extensions/khr/cl_khr_extended_bit_ops.yaml","line":36,"indent":10}}]}
bitfield_insert	{"result":"T","parameters":[{"name":"base","type":"T"},{"name":"insert","type":"T"},{"name":"offset","type":"uint"},{"name":"count","type":"uint"}],"axes":{"T":["char","char2","char3","char4","char8","char16","uchar","uchar2","uchar3","uchar4","uchar8","uchar16","short","short2","short3","short4","short8","short16","ushort","ushort2","ushort3","ushort4","ushort8","ushort16","int","int2","int3","int4","int8","int16","uint","uint2","uint3","uint4","uint8","uint16","long","long2","long3","long4","long8","long16","ulong","ulong2","ulong3","ulong4","ulong8","ulong16"]},"gate":["||","cl_khr_extended_bit_ops",[">=","cl",310]],"rules":[{"when":"SPV_KHR_bit_instructions","op":["cl_khr_extended_bit_ops",0]},{"body":{"text":"typedef __unsigned(T) U;\\nif (count == 0) return base;\\nU mask = (U)((U)-1 >> (__bits(T) - count)) << offset;\\nreturn __as(T, (U)(__as(U, base) & ~mask | __as(U, insert) << offset & mask));\\n","file":"spec/extensions/khr/cl_khr_extended_bit_ops.yaml","line":14,"indent":10}}]}
get_enqueued_local_size	{"result":"size_t","parameters":[{"name":"dimension","type":"uint"}],"axes":{"Beyond":["1"]},"gate":[">=","cl",200],"rules":[{"op":["work_item",5]}]}
get_global_id	{"result":"size_t","parameters":[{"name":"dimension","type":"uint"}],"axes":{"Beyond":["0"]},"gate":[">=","cl",100],"rules":[{"op":["work_item",2]}]}
get_global_offset	{"result":"size_t","parameters":[{"name":"dimension","type":"uint"}],"axes":{"Beyond":["0"]},"gate":[">=","cl",110],"rules":[{"op":["work_item",3]}]}
get_global_size	{"result":"size_t","parameters":[{"name":"dimension","type":"uint"}],"axes":{"Beyond":["1"]},"gate":[">=","cl",100],"rules":[{"op":["work_item",1]}]}
get_group_id	{"result":"size_t","parameters":[{"name":"dimension","type":"uint"}],"axes":{"Beyond":["0"]},"gate":[">=","cl",100],"rules":[{"op":["work_item",8]}]}
get_local_id	{"result":"size_t","parameters":[{"name":"dimension","type":"uint"}],"axes":{"Beyond":["0"]},"gate":[">=","cl",100],"rules":[{"op":["work_item",6]}]}
get_local_size	{"result":"size_t","parameters":[{"name":"dimension","type":"uint"}],"axes":{"Beyond":["1"]},"gate":[">=","cl",100],"rules":[{"op":["work_item",4]}]}
get_num_groups	{"result":"size_t","parameters":[{"name":"dimension","type":"uint"}],"axes":{"Beyond":["1"]},"gate":[">=","cl",100],"rules":[{"op":["work_item",7]}]}
get_work_dim	{"result":"uint","parameters":[],"rules":[{"op":["work_item",0]}]}
get_{what}_linear_id	{"result":"size_t","parameters":[],"axes":{"what":["global"]},"gate":[">=","cl",200],"rules":[{"op":["work_item",9]}]}
get_{what}_linear_id#2	{"result":"size_t","parameters":[],"axes":{"what":["local"]},"gate":[">=","cl",200],"rules":[{"op":["work_item",10]}]}
intel_work_group_barrier_arrive	{"result":"void","parameters":[{"name":"flags","type":"cl_mem_fence_flags"},{"name":"scope","type":"memory_scope"}],"gate":["&&","cl_intel_split_work_group_barrier",[">=","cl",200]],"rules":[{"when":["||","SPV_EXT_split_barrier","SPV_INTEL_split_barrier"],"op":["cl_intel_split_work_group_barrier",0]}]}
intel_work_group_barrier_arrive#2	{"result":"void","parameters":[{"name":"flags","type":"cl_mem_fence_flags"}],"omitted":[{"name":"scope","type":"memory_scope","value":1}],"gate":"cl_intel_split_work_group_barrier","rules":[{"when":["||","SPV_EXT_split_barrier","SPV_INTEL_split_barrier"],"op":["cl_intel_split_work_group_barrier",0]}]}
intel_work_group_barrier_wait	{"result":"void","parameters":[{"name":"flags","type":"cl_mem_fence_flags"},{"name":"scope","type":"memory_scope"}],"gate":["&&","cl_intel_split_work_group_barrier",[">=","cl",200]],"rules":[{"when":["||","SPV_EXT_split_barrier","SPV_INTEL_split_barrier"],"op":["cl_intel_split_work_group_barrier",1]}]}
intel_work_group_barrier_wait#2	{"result":"void","parameters":[{"name":"flags","type":"cl_mem_fence_flags"}],"omitted":[{"name":"scope","type":"memory_scope","value":1}],"gate":"cl_intel_split_work_group_barrier","rules":[{"when":["||","SPV_EXT_split_barrier","SPV_INTEL_split_barrier"],"op":["cl_intel_split_work_group_barrier",1]}]}
`;


const processors: Tables["processors"] = `
`;


const targetFeatures: Tables["targetFeatures"] = `
`;


export const tables: Tables = { versions, features, gates, macros, buildOptions, targets, types, constants, attributes, builtins, forms, processors, targetFeatures, grammar, lowering };
