# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_EXT_long_vector.yaml"
groups:
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_EXT_long_vector,+SPV_NV_cooperative_vector",
        "targetFeatures": []
      }
    calls:
      - emits: "OpIAdd"
        overloads: "long_vector(char,12) operator+(long_vector(char,12), long_vector(char,12));
          long_vector(uchar,12) operator+(long_vector(uchar,12), long_vector(uchar,12));
          long_vector(short,12) operator+(long_vector(short,12), long_vector(short,12));
          long_vector(ushort,12) operator+(long_vector(ushort,12), long_vector(ushort,12));
          long_vector(int,12) operator+(long_vector(int,12), long_vector(int,12));
          long_vector(uint,12) operator+(long_vector(uint,12), long_vector(uint,12));
          long_vector(long,12) operator+(long_vector(long,12), long_vector(long,12));
          long_vector(ulong,12) operator+(long_vector(ulong,12), long_vector(ulong,12))"
      - emits: "OpFAdd"
        overloads: "long_vector(float,12) operator+(long_vector(float,12), long_vector(float,12))"
      - emits: "OpISub"
        overloads: "long_vector(char,12) operator-(long_vector(char,12), long_vector(char,12));
          long_vector(uchar,12) operator-(long_vector(uchar,12), long_vector(uchar,12));
          long_vector(short,12) operator-(long_vector(short,12), long_vector(short,12));
          long_vector(ushort,12) operator-(long_vector(ushort,12), long_vector(ushort,12));
          long_vector(int,12) operator-(long_vector(int,12), long_vector(int,12));
          long_vector(uint,12) operator-(long_vector(uint,12), long_vector(uint,12));
          long_vector(long,12) operator-(long_vector(long,12), long_vector(long,12));
          long_vector(ulong,12) operator-(long_vector(ulong,12), long_vector(ulong,12))"
      - emits: "OpFSub"
        overloads: "long_vector(float,12) operator-(long_vector(float,12), long_vector(float,12))"
      - emits: "OpIMul"
        overloads: "long_vector(char,12) operator*(long_vector(char,12), long_vector(char,12));
          long_vector(uchar,12) operator*(long_vector(uchar,12), long_vector(uchar,12));
          long_vector(short,12) operator*(long_vector(short,12), long_vector(short,12));
          long_vector(ushort,12) operator*(long_vector(ushort,12), long_vector(ushort,12));
          long_vector(int,12) operator*(long_vector(int,12), long_vector(int,12));
          long_vector(uint,12) operator*(long_vector(uint,12), long_vector(uint,12));
          long_vector(long,12) operator*(long_vector(long,12), long_vector(long,12));
          long_vector(ulong,12) operator*(long_vector(ulong,12), long_vector(ulong,12))"
      - emits: "OpFMul"
        overloads: "long_vector(float,12) operator*(long_vector(float,12), long_vector(float,12))"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_NV_cooperative_vector",
          "targetFeatures": [],
          "reasons": ["SPV_EXT_long_vector"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_EXT_long_vector,+SPV_NV_cooperative_vector",
        "targetFeatures": []
      }
    calls:
      - emits: "OpVectorExtractDynamic"
        overloads: "int long_vector_get(long_vector(int,12), uint)"
      - emits: "OpVectorInsertDynamic"
        overloads: "long_vector(int,12) long_vector_set(long_vector(int,12), uint, int)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64 --spirv-ext=+SPV_EXT_long_vector,+SPV_NV_cooperative_vector",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFAdd"
        overloads: "long_vector(double,12) operator+(long_vector(double,12), long_vector(double,12))"
      - emits: "OpFSub"
        overloads: "long_vector(double,12) operator-(long_vector(double,12), long_vector(double,12))"
      - emits: "OpFMul"
        overloads: "long_vector(double,12) operator*(long_vector(double,12), long_vector(double,12))"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --spirv-ext=+SPV_EXT_long_vector,+SPV_NV_cooperative_vector",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFAdd"
        overloads: "long_vector(half,12) operator+(long_vector(half,12), long_vector(half,12))"
      - emits: "OpFSub"
        overloads: "long_vector(half,12) operator-(long_vector(half,12), long_vector(half,12))"
      - emits: "OpFMul"
        overloads: "long_vector(half,12) operator*(long_vector(half,12), long_vector(half,12))"
examples: []
program:
  code: |
    kernel void squares(global float *values) {
      long_vector(float, 5) v = {};
      for (uint i = 0; i < 5; i++) v = long_vector_set(v, i, values[i]);
      v *= v;
      for (uint i = 0; i < 5; i++) values[i] = long_vector_get(v, i);
    }
  flags: "--spirv-ext=+SPV_EXT_long_vector"
  declares: "SPV_EXT_long_vector"
types:
  - type: "long_vector"
    code: "void take(long_vector(float,12) x) {}"
    flags: "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_EXT_long_vector,+SPV_NV_cooperative_vector"
