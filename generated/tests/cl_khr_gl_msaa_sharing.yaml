# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/khr/cl_khr_gl_msaa_sharing.yaml"
extension: "cl_khr_gl_msaa_sharing"
groups:
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images,+cl_khr_gl_msaa_sharing --spirv-version=1.0",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "int4 read_imagei(read_only image2d_msaa_t, int2, int);
          int4 read_imagei(read_only image2d_array_msaa_t, int4, int)"
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "uint4 read_imageui(read_only image2d_msaa_t, int2, int);
          uint4 read_imageui(read_only image2d_array_msaa_t, int4, int)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_khr_gl_msaa_sharing"]}
    accept: {"flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images,+cl_khr_gl_msaa_sharing", "targetFeatures": []}
    calls:
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "float4 read_imagef(read_only image2d_msaa_t, int2, int);
          float4 read_imagef(read_only image2d_array_msaa_t, int4, int);
          float read_imagef(read_only image2d_msaa_depth_t, int2, int);
          float read_imagef(read_only image2d_array_msaa_depth_t, int4, int)"
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "int4 read_imagei(read_only image2d_msaa_t, int2, int);
          int4 read_imagei(read_only image2d_array_msaa_t, int4, int)"
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "uint4 read_imageui(read_only image2d_msaa_t, int2, int);
          uint4 read_imageui(read_only image2d_array_msaa_t, int4, int)"
      - emits: "OpCompositeExtract OpImageQuerySize"
        effects: "const"
        overloads: "int get_image_width(read_only image2d_msaa_t); int get_image_width(read_only image2d_msaa_depth_t);
          int get_image_width(read_only image2d_array_msaa_t);
          int get_image_width(read_only image2d_array_msaa_depth_t);
          int get_image_width(write_only image2d_msaa_t);
          int get_image_width(write_only image2d_msaa_depth_t);
          int get_image_width(write_only image2d_array_msaa_t);
          int get_image_width(write_only image2d_array_msaa_depth_t)"
      - emits: "OpCompositeExtract OpImageQuerySize"
        effects: "const"
        overloads: "int get_image_height(read_only image2d_msaa_t);
          int get_image_height(read_only image2d_msaa_depth_t);
          int get_image_height(read_only image2d_array_msaa_t);
          int get_image_height(read_only image2d_array_msaa_depth_t);
          int get_image_height(write_only image2d_msaa_t);
          int get_image_height(write_only image2d_msaa_depth_t);
          int get_image_height(write_only image2d_array_msaa_t);
          int get_image_height(write_only image2d_array_msaa_depth_t)"
      - emits: "OpCompositeExtract OpImageQuerySize"
        effects: "const"
        overloads: "size_t get_image_array_size(read_only image2d_array_msaa_t);
          size_t get_image_array_size(read_only image2d_array_msaa_depth_t);
          size_t get_image_array_size(write_only image2d_array_msaa_t);
          size_t get_image_array_size(write_only image2d_array_msaa_depth_t)"
      - emits: "OpImageQuerySize"
        effects: "const"
        overloads: "int2 get_image_dim(read_only image2d_msaa_t); int2 get_image_dim(read_only image2d_msaa_depth_t);
          int2 get_image_dim(write_only image2d_msaa_t); int2 get_image_dim(write_only image2d_msaa_depth_t)"
      - emits: "OpVectorShuffle OpImageQuerySize"
        effects: "const"
        overloads: "int2 get_image_dim(read_only image2d_array_msaa_t);
          int2 get_image_dim(read_only image2d_array_msaa_depth_t);
          int2 get_image_dim(write_only image2d_array_msaa_t);
          int2 get_image_dim(write_only image2d_array_msaa_depth_t)"
      - emits: "OpIAdd OpImageQueryOrder"
        effects: "const"
        overloads: "int get_image_channel_order(read_only image2d_msaa_t);
          int get_image_channel_order(read_only image2d_msaa_depth_t);
          int get_image_channel_order(read_only image2d_array_msaa_t);
          int get_image_channel_order(read_only image2d_array_msaa_depth_t);
          int get_image_channel_order(write_only image2d_msaa_t);
          int get_image_channel_order(write_only image2d_msaa_depth_t);
          int get_image_channel_order(write_only image2d_array_msaa_t);
          int get_image_channel_order(write_only image2d_array_msaa_depth_t)"
      - emits: "OpIAdd OpImageQueryFormat"
        effects: "const"
        overloads: "int get_image_channel_data_type(read_only image2d_msaa_t);
          int get_image_channel_data_type(read_only image2d_msaa_depth_t);
          int get_image_channel_data_type(read_only image2d_array_msaa_t);
          int get_image_channel_data_type(read_only image2d_array_msaa_depth_t);
          int get_image_channel_data_type(write_only image2d_msaa_t);
          int get_image_channel_data_type(write_only image2d_msaa_depth_t);
          int get_image_channel_data_type(write_only image2d_array_msaa_t);
          int get_image_channel_data_type(write_only image2d_array_msaa_depth_t)"
      - emits: "OpImageQuerySamples"
        effects: "const"
        overloads: "int get_image_num_samples(read_only image2d_msaa_t);
          int get_image_num_samples(read_only image2d_msaa_depth_t);
          int get_image_num_samples(read_only image2d_array_msaa_t);
          int get_image_num_samples(read_only image2d_array_msaa_depth_t);
          int get_image_num_samples(write_only image2d_msaa_t);
          int get_image_num_samples(write_only image2d_msaa_depth_t);
          int get_image_num_samples(write_only image2d_array_msaa_t);
          int get_image_num_samples(write_only image2d_array_msaa_depth_t)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images,+cl_khr_gl_msaa_sharing --spirv-version=1.0",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "int4 read_imagei(read_write image2d_msaa_t, int2, int);
          int4 read_imagei(read_write image2d_array_msaa_t, int4, int)"
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "uint4 read_imageui(read_write image2d_msaa_t, int2, int);
          uint4 read_imageui(read_write image2d_array_msaa_t, int4, int)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images",
          "targetFeatures": [],
          "reasons": ["cl_khr_gl_msaa_sharing"]
        }
      - {
          "flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images,+cl_khr_gl_msaa_sharing",
          "targetFeatures": [],
          "reasons": ["__opencl_c_read_write_images"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images,+cl_khr_gl_msaa_sharing",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "float4 read_imagef(read_write image2d_msaa_t, int2, int);
          float4 read_imagef(read_write image2d_array_msaa_t, int4, int);
          float read_imagef(read_write image2d_msaa_depth_t, int2, int);
          float read_imagef(read_write image2d_array_msaa_depth_t, int4, int)"
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "int4 read_imagei(read_write image2d_msaa_t, int2, int);
          int4 read_imagei(read_write image2d_array_msaa_t, int4, int)"
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "uint4 read_imageui(read_write image2d_msaa_t, int2, int);
          uint4 read_imageui(read_write image2d_array_msaa_t, int4, int)"
      - emits: "OpCompositeExtract OpImageQuerySize"
        effects: "const"
        overloads: "int get_image_width(read_write image2d_msaa_t);
          int get_image_width(read_write image2d_msaa_depth_t);
          int get_image_width(read_write image2d_array_msaa_t);
          int get_image_width(read_write image2d_array_msaa_depth_t)"
      - emits: "OpCompositeExtract OpImageQuerySize"
        effects: "const"
        overloads: "int get_image_height(read_write image2d_msaa_t);
          int get_image_height(read_write image2d_msaa_depth_t);
          int get_image_height(read_write image2d_array_msaa_t);
          int get_image_height(read_write image2d_array_msaa_depth_t)"
      - emits: "OpCompositeExtract OpImageQuerySize"
        effects: "const"
        overloads: "size_t get_image_array_size(read_write image2d_array_msaa_t);
          size_t get_image_array_size(read_write image2d_array_msaa_depth_t)"
      - emits: "OpImageQuerySize"
        effects: "const"
        overloads: "int2 get_image_dim(read_write image2d_msaa_t);
          int2 get_image_dim(read_write image2d_msaa_depth_t)"
      - emits: "OpVectorShuffle OpImageQuerySize"
        effects: "const"
        overloads: "int2 get_image_dim(read_write image2d_array_msaa_t);
          int2 get_image_dim(read_write image2d_array_msaa_depth_t)"
      - emits: "OpIAdd OpImageQueryOrder"
        effects: "const"
        overloads: "int get_image_channel_order(read_write image2d_msaa_t);
          int get_image_channel_order(read_write image2d_msaa_depth_t);
          int get_image_channel_order(read_write image2d_array_msaa_t);
          int get_image_channel_order(read_write image2d_array_msaa_depth_t)"
      - emits: "OpIAdd OpImageQueryFormat"
        effects: "const"
        overloads: "int get_image_channel_data_type(read_write image2d_msaa_t);
          int get_image_channel_data_type(read_write image2d_msaa_depth_t);
          int get_image_channel_data_type(read_write image2d_array_msaa_t);
          int get_image_channel_data_type(read_write image2d_array_msaa_depth_t)"
      - emits: "OpImageQuerySamples"
        effects: "const"
        overloads: "int get_image_num_samples(read_write image2d_msaa_t);
          int get_image_num_samples(read_write image2d_msaa_depth_t);
          int get_image_num_samples(read_write image2d_array_msaa_t);
          int get_image_num_samples(read_write image2d_array_msaa_depth_t)"
examples: []
types:
  - type: "image2d_msaa_t"
    code: "void take(read_only image2d_msaa_t x) {}"
    flags: "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images,+cl_khr_gl_msaa_sharing"
  - type: "image2d_array_msaa_t"
    code: "void take(read_only image2d_array_msaa_t x) {}"
    flags: "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images,+cl_khr_gl_msaa_sharing"
  - type: "image2d_msaa_depth_t"
    code: "void take(read_only image2d_msaa_depth_t x) {}"
    flags: "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images,+cl_khr_gl_msaa_sharing"
  - type: "image2d_array_msaa_depth_t"
    code: "void take(read_only image2d_array_msaa_depth_t x) {}"
    flags: "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images,+cl_khr_gl_msaa_sharing"
