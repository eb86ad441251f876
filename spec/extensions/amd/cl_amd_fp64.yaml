# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_amd_fp64
summary: AMD's name for double precision on devices that fall short of cl_khr_fp64. A module cannot tell the two apart.
requires: [__opencl_c_fp64]
