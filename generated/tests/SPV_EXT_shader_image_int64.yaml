# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_EXT_shader_image_int64.yaml"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images",
          "targetFeatures": [],
          "reasons": ["SPV_EXT_shader_image_int64"]
        }
      - {
          "flags": "-cl-std=CL1.2 -cl-ext=-all,-__opencl_c_images --spirv-ext=+SPV_EXT_shader_image_int64",
          "targetFeatures": [],
          "reasons": ["__opencl_c_images"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images --spirv-ext=+SPV_EXT_shader_image_int64",
          "targetFeatures": [],
          "reasons": ["OpenCL C 1.2 or later"]
        }
    accept: {
        "flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images --spirv-ext=+SPV_EXT_shader_image_int64",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "long4 read_imagel(read_only image2d_long_t, int2)"
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "ulong4 read_imageul(read_only image2d_ulong_t, int2)"
      - emits: "OpImageWrite"
        overloads: "void write_imagel(write_only image2d_long_t, int2, long4)"
      - emits: "OpImageWrite"
        overloads: "void write_imageul(write_only image2d_ulong_t, int2, ulong4)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images",
          "targetFeatures": [],
          "reasons": ["SPV_EXT_shader_image_int64"]
        }
      - {
          "flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images --spirv-ext=+SPV_EXT_shader_image_int64",
          "targetFeatures": [],
          "reasons": ["__opencl_c_read_write_images"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images --spirv-ext=+SPV_EXT_shader_image_int64",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "long4 read_imagel(read_write image2d_long_t, int2)"
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "ulong4 read_imageul(read_write image2d_ulong_t, int2)"
      - emits: "OpImageWrite"
        overloads: "void write_imagel(read_write image2d_long_t, int2, long4)"
      - emits: "OpImageWrite"
        overloads: "void write_imageul(read_write image2d_ulong_t, int2, ulong4)"
examples: []
program:
  code: |
    kernel void increment(read_only image2d_ulong_t in, write_only image2d_ulong_t out) {
      int2 at = (int2)(get_global_id(0), get_global_id(1));
      write_imageul(out, at, read_imageul(in, at) + 1);
    }
  flags: "--spirv-ext=+SPV_EXT_shader_image_int64"
  declares: "SPV_EXT_shader_image_int64"
types:
  - type: "image2d_long_t"
    code: "void take(read_only image2d_long_t x) {}"
    flags: "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images --spirv-ext=+SPV_EXT_shader_image_int64"
  - type: "image2d_ulong_t"
    code: "void take(read_only image2d_ulong_t x) {}"
    flags: "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images --spirv-ext=+SPV_EXT_shader_image_int64"
