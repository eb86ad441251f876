# cmake -B build -G Ninja && cmake --build build

cmake_minimum_required(VERSION 3.20)
project(kernels LANGUAGES NONE)
include(Clspec.cmake)

clspec_add_kernels(
  kernels
  SOURCES kernels/encode.cl kernels/scale.cl
  SPECS cl_acme_gray.yaml
  FLAGS -cl-std=CL3.0 -Werror)
