# yaml-language-server: $schema=../schema/spec.json
format: 1
dialect: clcpp
summary: C++ for OpenCL, with its versions and macros.

dialects:
  clcpp:
    summary: C++ for OpenCL, which is C++17 with all the builtins, types and extensions of OpenCL C.
    suffixes: [.clcpp]
    version: "2.0"
    attribute_scopes: [gnu, clang]
    imports: true
    opencl:
      standards: {CLC++1.0: "2.0", CLC++2021: "3.0", CLC++: "2.0"}
      driver_extension: cl_ext_cxx_for_opencl
      hidden_macros: [__OPENCL_C_VERSION__, __STDC_VERSION__]
      atomic_operators:
        read: atomic_load
        "=": atomic_store
        "+=": atomic_fetch_add
        "-=": atomic_fetch_sub
        "&=": atomic_fetch_and
        "|=": atomic_fetch_or
        "^=": atomic_fetch_xor

macros:
  __OPENCL_CPP_VERSION__: [{value: 202100, gate: cl >= 3.0}, {value: 100}]
  __CL_CPP_VERSION_1_0__: 100
  __CL_CPP_VERSION_2021__: 202100
  "NULL": nullptr
