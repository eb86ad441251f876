# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_depth_images
summary: 2D images with one depth channel. The core files describe their types and functions.
available: cl >= 1.2
core_since: "2.0"
requires: [__opencl_c_images]
enables: [depth_images]
