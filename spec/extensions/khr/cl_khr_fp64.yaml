# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_fp64
summary: Double precision. The double overloads of each builtin follow from the type.
same_as: __opencl_c_fp64
guarantees: [Float64]
