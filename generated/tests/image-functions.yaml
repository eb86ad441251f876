# Written by `clspec generate`. Do not edit.
spec: "spec/builtins/image-functions.yaml"
groups:
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_3d_image_writes,+__opencl_c_images --spirv-version=1.0",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageWrite"
        overloads: "void write_imagei(write_only image3d_t, int4, int4)"
      - emits: "OpImageWrite"
        overloads: "void write_imageui(write_only image3d_t, int4, uint4)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images",
          "targetFeatures": [],
          "reasons": ["__opencl_c_3d_image_writes"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_3d_image_writes,+__opencl_c_images",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageWrite"
        overloads: "void write_imagef(write_only image3d_t, int4, float4)"
      - emits: "OpImageWrite"
        overloads: "void write_imagei(write_only image3d_t, int4, int4)"
      - emits: "OpImageWrite"
        overloads: "void write_imageui(write_only image3d_t, int4, uint4)"
      - emits: "OpCompositeExtract OpImageQuerySizeLod"
        effects: "const"
        overloads: "int get_image_width(write_only image3d_t)"
      - emits: "OpCompositeExtract OpImageQuerySizeLod"
        effects: "const"
        overloads: "int get_image_height(write_only image3d_t)"
      - emits: "OpCompositeExtract OpImageQuerySizeLod"
        effects: "const"
        overloads: "int get_image_depth(write_only image3d_t)"
      - emits: "OpVectorShuffle OpImageQuerySizeLod"
        effects: "const"
        overloads: "int4 get_image_dim(write_only image3d_t)"
      - emits: "OpIAdd OpImageQueryOrder"
        effects: "const"
        overloads: "int get_image_channel_order(write_only image3d_t)"
      - emits: "OpIAdd OpImageQueryFormat"
        effects: "const"
        overloads: "int get_image_channel_data_type(write_only image3d_t)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_3d_image_writes"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_3d_image_writes,+__opencl_c_images",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_3d_image_writes,+__opencl_c_images,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageWrite"
        overloads: "void write_imageh(write_only image3d_t, int4, half4)"
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images --spirv-version=1.0", "targetFeatures": []}
    calls:
      - emits: "OpSampledImage OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "int4 read_imagei(read_only image2d_t, sampler_t, int2);
          int4 read_imagei(read_only image2d_t, sampler_t, float2);
          int4 read_imagei(read_only image3d_t, sampler_t, int4);
          int4 read_imagei(read_only image3d_t, sampler_t, float4)"
      - emits: "OpSampledImage OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "uint4 read_imageui(read_only image2d_t, sampler_t, int2);
          uint4 read_imageui(read_only image2d_t, sampler_t, float2);
          uint4 read_imageui(read_only image3d_t, sampler_t, int4);
          uint4 read_imageui(read_only image3d_t, sampler_t, float4)"
      - emits: "OpImageWrite"
        overloads: "void write_imagei(write_only image2d_t, int2, int4)"
      - emits: "OpImageWrite"
        overloads: "void write_imageui(write_only image2d_t, int2, uint4)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,-__opencl_c_images",
          "targetFeatures": [],
          "reasons": ["__opencl_c_images"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images", "targetFeatures": []}
    calls:
      - emits: "OpSampledImage OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "float4 read_imagef(read_only image2d_t, sampler_t, int2);
          float4 read_imagef(read_only image2d_t, sampler_t, float2);
          float4 read_imagef(read_only image3d_t, sampler_t, int4);
          float4 read_imagef(read_only image3d_t, sampler_t, float4)"
      - emits: "OpSampledImage OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "int4 read_imagei(read_only image2d_t, sampler_t, int2);
          int4 read_imagei(read_only image2d_t, sampler_t, float2);
          int4 read_imagei(read_only image3d_t, sampler_t, int4);
          int4 read_imagei(read_only image3d_t, sampler_t, float4)"
      - emits: "OpSampledImage OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "uint4 read_imageui(read_only image2d_t, sampler_t, int2);
          uint4 read_imageui(read_only image2d_t, sampler_t, float2);
          uint4 read_imageui(read_only image3d_t, sampler_t, int4);
          uint4 read_imageui(read_only image3d_t, sampler_t, float4)"
      - emits: "OpImageWrite"
        overloads: "void write_imagef(write_only image2d_t, int2, float4)"
      - emits: "OpImageWrite"
        overloads: "void write_imagei(write_only image2d_t, int2, int4)"
      - emits: "OpImageWrite"
        overloads: "void write_imageui(write_only image2d_t, int2, uint4)"
      - emits: "OpCompositeExtract OpImageQuerySizeLod"
        effects: "const"
        overloads: "int get_image_width(read_only image2d_t); int get_image_width(read_only image3d_t);
          int get_image_width(write_only image2d_t)"
      - emits: "OpCompositeExtract OpImageQuerySizeLod"
        effects: "const"
        overloads: "int get_image_height(read_only image2d_t); int get_image_height(read_only image3d_t);
          int get_image_height(write_only image2d_t)"
      - emits: "OpCompositeExtract OpImageQuerySizeLod"
        effects: "const"
        overloads: "int get_image_depth(read_only image3d_t)"
      - emits: "OpImageQuerySizeLod"
        effects: "const"
        overloads: "int2 get_image_dim(read_only image2d_t); int2 get_image_dim(write_only image2d_t)"
      - emits: "OpVectorShuffle OpImageQuerySizeLod"
        effects: "const"
        overloads: "int4 get_image_dim(read_only image3d_t)"
      - emits: "OpIAdd OpImageQueryOrder"
        effects: "const"
        overloads: "int get_image_channel_order(read_only image2d_t); int get_image_channel_order(read_only image3d_t);
          int get_image_channel_order(write_only image2d_t)"
      - emits: "OpIAdd OpImageQueryFormat"
        effects: "const"
        overloads: "int get_image_channel_data_type(read_only image2d_t);
          int get_image_channel_data_type(read_only image3d_t);
          int get_image_channel_data_type(write_only image2d_t)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images", "targetFeatures": [], "reasons": ["cl_khr_fp16"]}
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16,-__opencl_c_images",
          "targetFeatures": [],
          "reasons": ["__opencl_c_images"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_khr_fp16", "targetFeatures": []}
    calls:
      - emits: "OpSampledImage OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "half4 read_imageh(read_only image2d_t, sampler_t, int2);
          half4 read_imageh(read_only image2d_t, sampler_t, float2);
          half4 read_imageh(read_only image3d_t, sampler_t, int4);
          half4 read_imageh(read_only image3d_t, sampler_t, float4)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16,-__opencl_c_images",
          "targetFeatures": [],
          "reasons": ["__opencl_c_images"]
        }
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images", "targetFeatures": [], "reasons": ["cl_khr_fp16"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_khr_fp16", "targetFeatures": []}
    calls:
      - emits: "OpImageWrite"
        overloads: "void write_imageh(write_only image2d_t, int2, half4)"
  - refuse: []
    accept: {"flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images --spirv-version=1.0", "targetFeatures": []}
    calls:
      - emits: "OpSampledImage OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "int4 read_imagei(read_only image1d_t, sampler_t, int);
          int4 read_imagei(read_only image1d_t, sampler_t, float);
          int4 read_imagei(read_only image1d_array_t, sampler_t, int2);
          int4 read_imagei(read_only image1d_array_t, sampler_t, float2);
          int4 read_imagei(read_only image2d_array_t, sampler_t, int4);
          int4 read_imagei(read_only image2d_array_t, sampler_t, float4)"
      - emits: "OpSampledImage OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "uint4 read_imageui(read_only image1d_t, sampler_t, int);
          uint4 read_imageui(read_only image1d_t, sampler_t, float);
          uint4 read_imageui(read_only image1d_array_t, sampler_t, int2);
          uint4 read_imageui(read_only image1d_array_t, sampler_t, float2);
          uint4 read_imageui(read_only image2d_array_t, sampler_t, int4);
          uint4 read_imageui(read_only image2d_array_t, sampler_t, float4)"
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "int4 read_imagei(read_only image1d_t, int); int4 read_imagei(read_only image1d_buffer_t, int);
          int4 read_imagei(read_only image1d_array_t, int2); int4 read_imagei(read_only image2d_t, int2);
          int4 read_imagei(read_only image2d_array_t, int4); int4 read_imagei(read_only image3d_t, int4)"
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "uint4 read_imageui(read_only image1d_t, int); uint4 read_imageui(read_only image1d_buffer_t, int);
          uint4 read_imageui(read_only image1d_array_t, int2); uint4 read_imageui(read_only image2d_t, int2);
          uint4 read_imageui(read_only image2d_array_t, int4); uint4 read_imageui(read_only image3d_t, int4)"
      - emits: "OpImageWrite"
        overloads: "void write_imagei(write_only image1d_t, int, int4);
          void write_imagei(write_only image1d_buffer_t, int, int4);
          void write_imagei(write_only image1d_array_t, int2, int4);
          void write_imagei(write_only image2d_array_t, int4, int4)"
      - emits: "OpImageWrite"
        overloads: "void write_imageui(write_only image1d_t, int, uint4);
          void write_imageui(write_only image1d_buffer_t, int, uint4);
          void write_imageui(write_only image1d_array_t, int2, uint4);
          void write_imageui(write_only image2d_array_t, int4, uint4)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images",
          "targetFeatures": [],
          "reasons": ["OpenCL C 1.2 or later"]
        }
      - {
          "flags": "-cl-std=CL1.2 -cl-ext=-all,-__opencl_c_images",
          "targetFeatures": [],
          "reasons": ["__opencl_c_images"]
        }
    accept: {"flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images", "targetFeatures": []}
    calls:
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "float4 read_imagef(read_only image1d_t, int); float4 read_imagef(read_only image1d_buffer_t, int);
          float4 read_imagef(read_only image1d_array_t, int2); float4 read_imagef(read_only image2d_t, int2);
          float4 read_imagef(read_only image2d_array_t, int4); float4 read_imagef(read_only image3d_t, int4)"
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "int4 read_imagei(read_only image1d_t, int); int4 read_imagei(read_only image1d_buffer_t, int);
          int4 read_imagei(read_only image1d_array_t, int2); int4 read_imagei(read_only image2d_t, int2);
          int4 read_imagei(read_only image2d_array_t, int4); int4 read_imagei(read_only image3d_t, int4)"
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "uint4 read_imageui(read_only image1d_t, int); uint4 read_imageui(read_only image1d_buffer_t, int);
          uint4 read_imageui(read_only image1d_array_t, int2); uint4 read_imageui(read_only image2d_t, int2);
          uint4 read_imageui(read_only image2d_array_t, int4); uint4 read_imageui(read_only image3d_t, int4)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.2 -cl-ext=-all,-__opencl_c_images",
          "targetFeatures": [],
          "reasons": ["__opencl_c_images"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images",
          "targetFeatures": [],
          "reasons": ["OpenCL C 1.2 or later"]
        }
    accept: {"flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images", "targetFeatures": []}
    calls:
      - emits: "OpSampledImage OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "float4 read_imagef(read_only image1d_t, sampler_t, int);
          float4 read_imagef(read_only image1d_t, sampler_t, float);
          float4 read_imagef(read_only image1d_array_t, sampler_t, int2);
          float4 read_imagef(read_only image1d_array_t, sampler_t, float2);
          float4 read_imagef(read_only image2d_array_t, sampler_t, int4);
          float4 read_imagef(read_only image2d_array_t, sampler_t, float4)"
      - emits: "OpSampledImage OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "int4 read_imagei(read_only image1d_t, sampler_t, int);
          int4 read_imagei(read_only image1d_t, sampler_t, float);
          int4 read_imagei(read_only image1d_array_t, sampler_t, int2);
          int4 read_imagei(read_only image1d_array_t, sampler_t, float2);
          int4 read_imagei(read_only image2d_array_t, sampler_t, int4);
          int4 read_imagei(read_only image2d_array_t, sampler_t, float4)"
      - emits: "OpSampledImage OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "uint4 read_imageui(read_only image1d_t, sampler_t, int);
          uint4 read_imageui(read_only image1d_t, sampler_t, float);
          uint4 read_imageui(read_only image1d_array_t, sampler_t, int2);
          uint4 read_imageui(read_only image1d_array_t, sampler_t, float2);
          uint4 read_imageui(read_only image2d_array_t, sampler_t, int4);
          uint4 read_imageui(read_only image2d_array_t, sampler_t, float4)"
      - emits: "OpImageWrite"
        overloads: "void write_imagef(write_only image1d_t, int, float4);
          void write_imagef(write_only image1d_buffer_t, int, float4);
          void write_imagef(write_only image1d_array_t, int2, float4);
          void write_imagef(write_only image2d_array_t, int4, float4)"
      - emits: "OpImageWrite"
        overloads: "void write_imagei(write_only image1d_t, int, int4);
          void write_imagei(write_only image1d_buffer_t, int, int4);
          void write_imagei(write_only image1d_array_t, int2, int4);
          void write_imagei(write_only image2d_array_t, int4, int4)"
      - emits: "OpImageWrite"
        overloads: "void write_imageui(write_only image1d_t, int, uint4);
          void write_imageui(write_only image1d_buffer_t, int, uint4);
          void write_imageui(write_only image1d_array_t, int2, uint4);
          void write_imageui(write_only image2d_array_t, int4, uint4)"
      - emits: "OpImageQuerySizeLod"
        effects: "const"
        overloads: "int get_image_width(read_only image1d_t); int get_image_width(write_only image1d_t)"
      - emits: "OpImageQuerySize"
        effects: "const"
        overloads: "int get_image_width(read_only image1d_buffer_t); int get_image_width(write_only image1d_buffer_t)"
      - emits: "OpCompositeExtract OpImageQuerySizeLod"
        effects: "const"
        overloads: "int get_image_width(read_only image1d_array_t); int get_image_width(read_only image2d_array_t);
          int get_image_width(write_only image1d_array_t); int get_image_width(write_only image2d_array_t)"
      - emits: "OpCompositeExtract OpImageQuerySizeLod"
        effects: "const"
        overloads: "int get_image_height(read_only image2d_array_t); int get_image_height(write_only image2d_array_t)"
      - emits: "OpCompositeExtract OpImageQuerySizeLod"
        effects: "const"
        overloads: "size_t get_image_array_size(read_only image1d_array_t);
          size_t get_image_array_size(read_only image2d_array_t);
          size_t get_image_array_size(write_only image1d_array_t);
          size_t get_image_array_size(write_only image2d_array_t)"
      - emits: "OpVectorShuffle OpImageQuerySizeLod"
        effects: "const"
        overloads: "int2 get_image_dim(read_only image2d_array_t); int2 get_image_dim(write_only image2d_array_t)"
      - emits: "OpIAdd OpImageQueryOrder"
        effects: "const"
        overloads: "int get_image_channel_order(read_only image1d_t);
          int get_image_channel_order(read_only image1d_buffer_t);
          int get_image_channel_order(read_only image1d_array_t);
          int get_image_channel_order(read_only image2d_array_t);
          int get_image_channel_order(write_only image1d_t);
          int get_image_channel_order(write_only image1d_buffer_t);
          int get_image_channel_order(write_only image1d_array_t);
          int get_image_channel_order(write_only image2d_array_t)"
      - emits: "OpIAdd OpImageQueryFormat"
        effects: "const"
        overloads: "int get_image_channel_data_type(read_only image1d_t);
          int get_image_channel_data_type(read_only image1d_buffer_t);
          int get_image_channel_data_type(read_only image1d_array_t);
          int get_image_channel_data_type(read_only image2d_array_t);
          int get_image_channel_data_type(write_only image1d_t);
          int get_image_channel_data_type(write_only image1d_buffer_t);
          int get_image_channel_data_type(write_only image1d_array_t);
          int get_image_channel_data_type(write_only image2d_array_t)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,-__opencl_c_images",
          "targetFeatures": [],
          "reasons": ["__opencl_c_images"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_depth_images"]
        }
    accept: {"flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images,+cl_khr_depth_images", "targetFeatures": []}
    calls:
      - emits: "OpSampledImage OpCompositeExtract OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "float read_imagef(read_only image2d_depth_t, sampler_t, int2);
          float read_imagef(read_only image2d_depth_t, sampler_t, float2);
          float read_imagef(read_only image2d_array_depth_t, sampler_t, int4);
          float read_imagef(read_only image2d_array_depth_t, sampler_t, float4)"
      - emits: "OpImageWrite"
        overloads: "void write_imagef(write_only image2d_depth_t, int2, float);
          void write_imagef(write_only image2d_array_depth_t, int4, float)"
      - emits: "OpCompositeExtract OpImageQuerySizeLod"
        effects: "const"
        overloads: "int get_image_width(read_only image2d_depth_t);
          int get_image_width(read_only image2d_array_depth_t);
          int get_image_width(write_only image2d_depth_t);
          int get_image_width(write_only image2d_array_depth_t)"
      - emits: "OpCompositeExtract OpImageQuerySizeLod"
        effects: "const"
        overloads: "int get_image_height(read_only image2d_depth_t);
          int get_image_height(read_only image2d_array_depth_t);
          int get_image_height(write_only image2d_depth_t);
          int get_image_height(write_only image2d_array_depth_t)"
      - emits: "OpCompositeExtract OpImageQuerySizeLod"
        effects: "const"
        overloads: "size_t get_image_array_size(read_only image2d_array_depth_t);
          size_t get_image_array_size(write_only image2d_array_depth_t)"
      - emits: "OpImageQuerySizeLod"
        effects: "const"
        overloads: "int2 get_image_dim(read_only image2d_depth_t); int2 get_image_dim(write_only image2d_depth_t)"
      - emits: "OpVectorShuffle OpImageQuerySizeLod"
        effects: "const"
        overloads: "int2 get_image_dim(read_only image2d_array_depth_t);
          int2 get_image_dim(write_only image2d_array_depth_t)"
      - emits: "OpIAdd OpImageQueryOrder"
        effects: "const"
        overloads: "int get_image_channel_order(read_only image2d_depth_t);
          int get_image_channel_order(read_only image2d_array_depth_t);
          int get_image_channel_order(write_only image2d_depth_t);
          int get_image_channel_order(write_only image2d_array_depth_t)"
      - emits: "OpIAdd OpImageQueryFormat"
        effects: "const"
        overloads: "int get_image_channel_data_type(read_only image2d_depth_t);
          int get_image_channel_data_type(read_only image2d_array_depth_t);
          int get_image_channel_data_type(write_only image2d_depth_t);
          int get_image_channel_data_type(write_only image2d_array_depth_t)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,-__opencl_c_images",
          "targetFeatures": [],
          "reasons": ["__opencl_c_images"]
        }
      - {
          "flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_depth_images"]
        }
    accept: {"flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images,+cl_khr_depth_images", "targetFeatures": []}
    calls:
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "float read_imagef(read_only image2d_depth_t, int2);
          float read_imagef(read_only image2d_array_depth_t, int4)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["OpenCL C 1.2 or later"]
        }
      - {"flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images", "targetFeatures": [], "reasons": ["cl_khr_fp16"]}
      - {
          "flags": "-cl-std=CL1.2 -cl-ext=-all,+cl_khr_fp16,-__opencl_c_images",
          "targetFeatures": [],
          "reasons": ["__opencl_c_images"]
        }
    accept: {"flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images,+cl_khr_fp16", "targetFeatures": []}
    calls:
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "half4 read_imageh(read_only image1d_t, int); half4 read_imageh(read_only image1d_buffer_t, int);
          half4 read_imageh(read_only image1d_array_t, int2); half4 read_imageh(read_only image2d_t, int2);
          half4 read_imageh(read_only image2d_array_t, int4); half4 read_imageh(read_only image3d_t, int4)"
  - refuse:
      - {"flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images", "targetFeatures": [], "reasons": ["cl_khr_fp16"]}
      - {
          "flags": "-cl-std=CL1.2 -cl-ext=-all,+cl_khr_fp16,-__opencl_c_images",
          "targetFeatures": [],
          "reasons": ["__opencl_c_images"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["OpenCL C 1.2 or later"]
        }
    accept: {"flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images,+cl_khr_fp16", "targetFeatures": []}
    calls:
      - emits: "OpSampledImage OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "half4 read_imageh(read_only image1d_t, sampler_t, int);
          half4 read_imageh(read_only image1d_t, sampler_t, float);
          half4 read_imageh(read_only image1d_array_t, sampler_t, int2);
          half4 read_imageh(read_only image1d_array_t, sampler_t, float2);
          half4 read_imageh(read_only image2d_array_t, sampler_t, int4);
          half4 read_imageh(read_only image2d_array_t, sampler_t, float4)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.2 -cl-ext=-all,+cl_khr_fp16,-__opencl_c_images",
          "targetFeatures": [],
          "reasons": ["__opencl_c_images"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["OpenCL C 1.2 or later"]
        }
      - {"flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images", "targetFeatures": [], "reasons": ["cl_khr_fp16"]}
    accept: {"flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images,+cl_khr_fp16", "targetFeatures": []}
    calls:
      - emits: "OpImageWrite"
        overloads: "void write_imageh(write_only image1d_t, int, half4);
          void write_imageh(write_only image1d_buffer_t, int, half4);
          void write_imageh(write_only image1d_array_t, int2, half4);
          void write_imageh(write_only image2d_array_t, int4, half4)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_3d_image_writes,+__opencl_c_images,+__opencl_c_read_write_images --spirv-version=1.0",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "int4 read_imagei(read_write image3d_t, int4)"
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "uint4 read_imageui(read_write image3d_t, int4)"
      - emits: "OpImageWrite"
        overloads: "void write_imagei(read_write image3d_t, int4, int4)"
      - emits: "OpImageWrite"
        overloads: "void write_imageui(read_write image3d_t, int4, uint4)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images,-__opencl_c_3d_image_writes",
          "targetFeatures": [],
          "reasons": ["__opencl_c_3d_image_writes"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_3d_image_writes,+__opencl_c_images",
          "targetFeatures": [],
          "reasons": ["__opencl_c_read_write_images"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_3d_image_writes,+__opencl_c_images,+__opencl_c_read_write_images",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageWrite"
        overloads: "void write_imagef(read_write image3d_t, int4, float4)"
      - emits: "OpImageWrite"
        overloads: "void write_imagei(read_write image3d_t, int4, int4)"
      - emits: "OpImageWrite"
        overloads: "void write_imageui(read_write image3d_t, int4, uint4)"
      - emits: "OpCompositeExtract OpImageQuerySizeLod"
        effects: "const"
        overloads: "int get_image_width(read_write image3d_t)"
      - emits: "OpCompositeExtract OpImageQuerySizeLod"
        effects: "const"
        overloads: "int get_image_height(read_write image3d_t)"
      - emits: "OpCompositeExtract OpImageQuerySizeLod"
        effects: "const"
        overloads: "int get_image_depth(read_write image3d_t)"
      - emits: "OpVectorShuffle OpImageQuerySizeLod"
        effects: "const"
        overloads: "int4 get_image_dim(read_write image3d_t)"
      - emits: "OpIAdd OpImageQueryOrder"
        effects: "const"
        overloads: "int get_image_channel_order(read_write image3d_t)"
      - emits: "OpIAdd OpImageQueryFormat"
        effects: "const"
        overloads: "int get_image_channel_data_type(read_write image3d_t)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images,-__opencl_c_3d_image_writes",
          "targetFeatures": [],
          "reasons": ["__opencl_c_3d_image_writes"]
        }
      - {
          "flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_3d_image_writes,+__opencl_c_images",
          "targetFeatures": [],
          "reasons": ["__opencl_c_read_write_images"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_3d_image_writes,+__opencl_c_images,+__opencl_c_read_write_images",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "float4 read_imagef(read_write image3d_t, int4)"
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "int4 read_imagei(read_write image3d_t, int4)"
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "uint4 read_imageui(read_write image3d_t, int4)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_3d_image_writes,+__opencl_c_images,+__opencl_c_read_write_images",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images,+cl_khr_fp16,-__opencl_c_3d_image_writes",
          "targetFeatures": [],
          "reasons": ["__opencl_c_3d_image_writes"]
        }
      - {
          "flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_3d_image_writes,+__opencl_c_images,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_read_write_images"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_3d_image_writes,+__opencl_c_images,+__opencl_c_read_write_images,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "half4 read_imageh(read_write image3d_t, int4)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images,+cl_khr_fp16,-__opencl_c_3d_image_writes",
          "targetFeatures": [],
          "reasons": ["__opencl_c_3d_image_writes"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_3d_image_writes,+__opencl_c_images,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_read_write_images"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_3d_image_writes,+__opencl_c_images,+__opencl_c_read_write_images",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_3d_image_writes,+__opencl_c_images,+__opencl_c_read_write_images,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageWrite"
        overloads: "void write_imageh(read_write image3d_t, int4, half4)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images --spirv-version=1.0",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "int4 read_imagei(read_write image1d_t, int); int4 read_imagei(read_write image1d_buffer_t, int);
          int4 read_imagei(read_write image1d_array_t, int2); int4 read_imagei(read_write image2d_t, int2);
          int4 read_imagei(read_write image2d_array_t, int4)"
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "uint4 read_imageui(read_write image1d_t, int);
          uint4 read_imageui(read_write image1d_buffer_t, int);
          uint4 read_imageui(read_write image1d_array_t, int2);
          uint4 read_imageui(read_write image2d_t, int2);
          uint4 read_imageui(read_write image2d_array_t, int4)"
      - emits: "OpImageWrite"
        overloads: "void write_imagei(read_write image1d_t, int, int4);
          void write_imagei(read_write image1d_buffer_t, int, int4);
          void write_imagei(read_write image1d_array_t, int2, int4);
          void write_imagei(read_write image2d_t, int2, int4);
          void write_imagei(read_write image2d_array_t, int4, int4)"
      - emits: "OpImageWrite"
        overloads: "void write_imageui(read_write image1d_t, int, uint4);
          void write_imageui(read_write image1d_buffer_t, int, uint4);
          void write_imageui(read_write image1d_array_t, int2, uint4);
          void write_imageui(read_write image2d_t, int2, uint4);
          void write_imageui(read_write image2d_array_t, int4, uint4)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images",
          "targetFeatures": [],
          "reasons": ["__opencl_c_read_write_images"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageWrite"
        overloads: "void write_imagef(read_write image2d_t, int2, float4)"
      - emits: "OpImageWrite"
        overloads: "void write_imagei(read_write image2d_t, int2, int4)"
      - emits: "OpImageWrite"
        overloads: "void write_imageui(read_write image2d_t, int2, uint4)"
      - emits: "OpCompositeExtract OpImageQuerySizeLod"
        effects: "const"
        overloads: "int get_image_width(read_write image2d_t)"
      - emits: "OpCompositeExtract OpImageQuerySizeLod"
        effects: "const"
        overloads: "int get_image_height(read_write image2d_t)"
      - emits: "OpImageQuerySizeLod"
        effects: "const"
        overloads: "int2 get_image_dim(read_write image2d_t)"
      - emits: "OpIAdd OpImageQueryOrder"
        effects: "const"
        overloads: "int get_image_channel_order(read_write image2d_t)"
      - emits: "OpIAdd OpImageQueryFormat"
        effects: "const"
        overloads: "int get_image_channel_data_type(read_write image2d_t)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images",
          "targetFeatures": [],
          "reasons": ["__opencl_c_read_write_images"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "float4 read_imagef(read_write image1d_t, int);
          float4 read_imagef(read_write image1d_buffer_t, int);
          float4 read_imagef(read_write image1d_array_t, int2);
          float4 read_imagef(read_write image2d_t, int2);
          float4 read_imagef(read_write image2d_array_t, int4)"
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "int4 read_imagei(read_write image1d_t, int); int4 read_imagei(read_write image1d_buffer_t, int);
          int4 read_imagei(read_write image1d_array_t, int2); int4 read_imagei(read_write image2d_t, int2);
          int4 read_imagei(read_write image2d_array_t, int4)"
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "uint4 read_imageui(read_write image1d_t, int);
          uint4 read_imageui(read_write image1d_buffer_t, int);
          uint4 read_imageui(read_write image1d_array_t, int2);
          uint4 read_imageui(read_write image2d_t, int2);
          uint4 read_imageui(read_write image2d_array_t, int4)"
      - emits: "OpImageWrite"
        overloads: "void write_imagef(read_write image1d_t, int, float4);
          void write_imagef(read_write image1d_buffer_t, int, float4);
          void write_imagef(read_write image1d_array_t, int2, float4);
          void write_imagef(read_write image2d_array_t, int4, float4)"
      - emits: "OpImageWrite"
        overloads: "void write_imagei(read_write image1d_t, int, int4);
          void write_imagei(read_write image1d_buffer_t, int, int4);
          void write_imagei(read_write image1d_array_t, int2, int4);
          void write_imagei(read_write image2d_array_t, int4, int4)"
      - emits: "OpImageWrite"
        overloads: "void write_imageui(read_write image1d_t, int, uint4);
          void write_imageui(read_write image1d_buffer_t, int, uint4);
          void write_imageui(read_write image1d_array_t, int2, uint4);
          void write_imageui(read_write image2d_array_t, int4, uint4)"
      - emits: "OpImageQuerySizeLod"
        effects: "const"
        overloads: "int get_image_width(read_write image1d_t)"
      - emits: "OpImageQuerySize"
        effects: "const"
        overloads: "int get_image_width(read_write image1d_buffer_t)"
      - emits: "OpCompositeExtract OpImageQuerySizeLod"
        effects: "const"
        overloads: "int get_image_width(read_write image1d_array_t); int get_image_width(read_write image2d_array_t)"
      - emits: "OpCompositeExtract OpImageQuerySizeLod"
        effects: "const"
        overloads: "int get_image_height(read_write image2d_array_t)"
      - emits: "OpCompositeExtract OpImageQuerySizeLod"
        effects: "const"
        overloads: "size_t get_image_array_size(read_write image1d_array_t);
          size_t get_image_array_size(read_write image2d_array_t)"
      - emits: "OpVectorShuffle OpImageQuerySizeLod"
        effects: "const"
        overloads: "int2 get_image_dim(read_write image2d_array_t)"
      - emits: "OpIAdd OpImageQueryOrder"
        effects: "const"
        overloads: "int get_image_channel_order(read_write image1d_t);
          int get_image_channel_order(read_write image1d_buffer_t);
          int get_image_channel_order(read_write image1d_array_t);
          int get_image_channel_order(read_write image2d_array_t)"
      - emits: "OpIAdd OpImageQueryFormat"
        effects: "const"
        overloads: "int get_image_channel_data_type(read_write image1d_t);
          int get_image_channel_data_type(read_write image1d_buffer_t);
          int get_image_channel_data_type(read_write image1d_array_t);
          int get_image_channel_data_type(read_write image2d_array_t)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images,+cl_khr_depth_images",
          "targetFeatures": [],
          "reasons": ["__opencl_c_read_write_images"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "float read_imagef(read_write image2d_depth_t, int2);
          float read_imagef(read_write image2d_array_depth_t, int4)"
      - emits: "OpImageWrite"
        overloads: "void write_imagef(read_write image2d_depth_t, int2, float);
          void write_imagef(read_write image2d_array_depth_t, int4, float)"
      - emits: "OpCompositeExtract OpImageQuerySizeLod"
        effects: "const"
        overloads: "int get_image_width(read_write image2d_depth_t);
          int get_image_width(read_write image2d_array_depth_t)"
      - emits: "OpCompositeExtract OpImageQuerySizeLod"
        effects: "const"
        overloads: "int get_image_height(read_write image2d_depth_t);
          int get_image_height(read_write image2d_array_depth_t)"
      - emits: "OpCompositeExtract OpImageQuerySizeLod"
        effects: "const"
        overloads: "size_t get_image_array_size(read_write image2d_array_depth_t)"
      - emits: "OpImageQuerySizeLod"
        effects: "const"
        overloads: "int2 get_image_dim(read_write image2d_depth_t)"
      - emits: "OpVectorShuffle OpImageQuerySizeLod"
        effects: "const"
        overloads: "int2 get_image_dim(read_write image2d_array_depth_t)"
      - emits: "OpIAdd OpImageQueryOrder"
        effects: "const"
        overloads: "int get_image_channel_order(read_write image2d_depth_t);
          int get_image_channel_order(read_write image2d_array_depth_t)"
      - emits: "OpIAdd OpImageQueryFormat"
        effects: "const"
        overloads: "int get_image_channel_data_type(read_write image2d_depth_t);
          int get_image_channel_data_type(read_write image2d_array_depth_t)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_read_write_images"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageWrite"
        overloads: "void write_imageh(read_write image2d_t, int2, half4)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_read_write_images"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageWrite"
        overloads: "void write_imageh(read_write image1d_t, int, half4);
          void write_imageh(read_write image1d_buffer_t, int, half4);
          void write_imageh(read_write image1d_array_t, int2, half4);
          void write_imageh(read_write image2d_array_t, int4, half4)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
      - {
          "flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_read_write_images"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageRead"
        effects: "pure"
        overloads: "half4 read_imageh(read_write image1d_t, int); half4 read_imageh(read_write image1d_buffer_t, int);
          half4 read_imageh(read_write image1d_array_t, int2); half4 read_imageh(read_write image2d_t, int2);
          half4 read_imageh(read_write image2d_array_t, int4)"
examples:
  - image: {"type": "read_only image2d_t", "size": [2, 1], "pixels": [1, 2, 3, 4, 5, 6, 7, 8]}
    code: |
      const sampler_t s = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
      read_imagef(image, s, (int2)(9, 0)) == (float4)(5, 6, 7, 8) && read_imagef(image, s, (float2)(0.9f)).w == 4
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_only image2d_t", "size": [2, 1], "pixels": [1, 2, 3, 4, 5, 6, 7, 8]}
    code: |
      const sampler_t s = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
      read_imagef(image, s, (int2)(-1, 0)) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_only image2d_t", "size": [2, 1], "pixels": [1, 2, 3, 4, 5, 6, 7, 8]}
    code: |
      const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_NEAREST;
      read_imagef(image, s, (float2)(1.25f, 0.5f)).x == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_only image2d_t", "size": [2, 1], "pixels": [1, 2, 3, 4, 5, 6, 7, 8]}
    code: |
      const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_MIRRORED_REPEAT | CLK_FILTER_NEAREST;
      read_imagef(image, s, (float2)(1.25f, 0.5f)).x == 5
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_only image2d_t", "size": [2, 1], "pixels": [1, 2, 3, 4, 5, 6, 7, 8]}
    code: |
      const sampler_t s = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_LINEAR;
      fabs(read_imagef(image, s, (float2)(1, 0.5f)) - (float4)(3, 4, 5, 6)) < 0.05f
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_only image2d_t", "size": [1, 1], "data_type": "UNORM_INT8", "pixels": [0, 255, 0, 255]}
    code: "const sampler_t s = CLK_FILTER_NEAREST; read_imageh(image, s, (int2)0) == (half4)(0, 1, 0, 1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_only image2d_t", "size": [1, 1], "data_type": "SIGNED_INT8", "pixels": [-128, -1, 0, 127]}
    code: "const sampler_t s = CLK_FILTER_NEAREST; read_imagei(image, s, (int2)0) == (int4)(-128, -1, 0, 127)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.0"]
  - image: {"type": "read_only image2d_t", "size": [1, 1], "data_type": "UNSIGNED_INT8", "pixels": [255, 128, 0, 1]}
    code: "const sampler_t s = CLK_FILTER_NEAREST; read_imageui(image, s, (float2)0.5f) == (uint4)(255, 128, 0, 1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.0"]
  - image: {
        "type": "read_only image2d_t",
        "size": [2, 2, 2],
        "order": "R",
        "data_type": "FLOAT",
        "pixels": [1, 2, 3, 4, 5, 6, 7, 8]
      }
    code: |
      const sampler_t s = CLK_FILTER_NEAREST;
      read_imagef(image, s, (float2)(0, 1)) == (float4)(3, 0, 0, 1)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {
        "type": "read_only image1d_array_t",
        "size": [2, 2, 2],
        "order": "R",
        "data_type": "HALF_FLOAT",
        "pixels": [1, 2, 3, 4, 5, 6, 7, 8]
      }
    code: |
      const sampler_t s = CLK_FILTER_NEAREST;
      read_imageh(image, s, (int2)(0, 1)) == (half4)(3, 0, 0, 1)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {
        "type": "read_only image1d_t",
        "size": [2, 2, 2],
        "order": "R",
        "data_type": "SIGNED_INT8",
        "pixels": [1, 2, 3, 4, 5, 6, 7, 8]
      }
    code: |
      const sampler_t s = CLK_FILTER_NEAREST;
      read_imagei(image, s, (int)(1)) == (int4)(2, 0, 0, 1)
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.0"]
  - image: {
        "type": "read_only image1d_t",
        "size": [2, 2, 2],
        "order": "R",
        "data_type": "SIGNED_INT8",
        "pixels": [1, 2, 3, 4, 5, 6, 7, 8]
      }
    code: |
      const sampler_t s = CLK_FILTER_NEAREST;
      read_imagei(image, s, (float)(1)) == (int4)(2, 0, 0, 1)
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.0"]
  - image: {
        "type": "read_only image2d_array_t",
        "size": [2, 2, 2],
        "order": "R",
        "data_type": "SIGNED_INT8",
        "pixels": [1, 2, 3, 4, 5, 6, 7, 8]
      }
    code: |
      const sampler_t s = CLK_FILTER_NEAREST;
      read_imagei(image, s, (float4)(1, 0, 1, 0)) == (int4)(6, 0, 0, 1)
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.0"]
  - image: {
        "type": "read_only image3d_t",
        "size": [2, 2, 2],
        "order": "R",
        "data_type": "SIGNED_INT8",
        "pixels": [1, 2, 3, 4, 5, 6, 7, 8]
      }
    code: |
      const sampler_t s = CLK_FILTER_NEAREST;
      read_imagei(image, s, (float4)(1, 0, 1, 0)) == (int4)(6, 0, 0, 1)
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.0"]
  - image: {
        "type": "read_only image1d_array_t",
        "size": [2, 2, 2],
        "order": "R",
        "data_type": "UNSIGNED_INT8",
        "pixels": [1, 2, 3, 4, 5, 6, 7, 8]
      }
    code: |
      const sampler_t s = CLK_FILTER_NEAREST;
      read_imageui(image, s, (float2)(0, 1)) == (uint4)(3, 0, 0, 1)
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.0"]
  - image: {
        "type": "read_only image2d_array_t",
        "size": [2, 2, 2],
        "order": "R",
        "data_type": "UNSIGNED_INT8",
        "pixels": [1, 2, 3, 4, 5, 6, 7, 8]
      }
    code: |
      const sampler_t s = CLK_FILTER_NEAREST;
      read_imageui(image, s, (float4)(1, 0, 1, 0)) == (uint4)(6, 0, 0, 1)
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.0"]
  - image: {
        "type": "read_only image2d_depth_t",
        "size": [2, 2, 2],
        "order": "DEPTH",
        "pixels": [1, 2, 3, 4, 5, 6, 7, 8]
      }
    code: "const sampler_t s = CLK_FILTER_NEAREST; read_imagef(image, s, (int2)(0, 1)) == 3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {
        "type": "read_only image2d_depth_t",
        "size": [2, 2, 2],
        "order": "DEPTH",
        "pixels": [1, 2, 3, 4, 5, 6, 7, 8]
      }
    code: "const sampler_t s = CLK_FILTER_NEAREST; read_imagef(image, s, (float2)(0, 1)) == 3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {
        "type": "read_only image2d_array_depth_t",
        "size": [2, 2, 2],
        "order": "DEPTH",
        "pixels": [1, 2, 3, 4, 5, 6, 7, 8]
      }
    code: "const sampler_t s = CLK_FILTER_NEAREST; read_imagef(image, s, (int4)(1, 0, 1, 0)) == 6"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {
        "type": "read_only image2d_array_depth_t",
        "size": [2, 2, 2],
        "order": "DEPTH",
        "pixels": [1, 2, 3, 4, 5, 6, 7, 8]
      }
    code: "const sampler_t s = CLK_FILTER_NEAREST; read_imagef(image, s, (float4)(1, 0, 1, 0)) == 6"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_only image2d_t", "size": [2, 1], "pixels": [1, 2, 3, 4, 5, 6, 7, 8]}
    code: "read_imagef(image, (int2)(1, 0)) == (float4)(5, 6, 7, 8)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_only image2d_t", "size": [1, 1], "data_type": "UNORM_INT8", "pixels": [0, 255, 0, 255]}
    code: "read_imageh(image, (int2)0) == (half4)(0, 1, 0, 1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_only image2d_t", "size": [1, 1], "data_type": "SIGNED_INT8", "pixels": [-128, -1, 0, 127]}
    code: "read_imagei(image, (int2)0) == (int4)(-128, -1, 0, 127)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.0"]
  - image: {"type": "read_only image2d_t", "size": [1, 1], "data_type": "UNSIGNED_INT8", "pixels": [255, 128, 0, 1]}
    code: "read_imageui(image, (int2)0) == (uint4)(255, 128, 0, 1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.0"]
  - image: {
        "type": "read_write image1d_array_t",
        "size": [2, 2, 2],
        "order": "R",
        "data_type": "FLOAT",
        "pixels": [1, 2, 3, 4, 5, 6, 7, 8]
      }
    code: "read_imagef(image, (int2)(0, 1)) == (float4)(3, 0, 0, 1)"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - image: {
        "type": "read_write image1d_buffer_t",
        "size": [2, 2, 2],
        "order": "R",
        "data_type": "HALF_FLOAT",
        "pixels": [1, 2, 3, 4, 5, 6, 7, 8]
      }
    code: "read_imageh(image, (int)(1)) == (half4)(2, 0, 0, 1)"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - image: {
        "type": "read_write image1d_array_t",
        "size": [2, 2, 2],
        "order": "R",
        "data_type": "HALF_FLOAT",
        "pixels": [1, 2, 3, 4, 5, 6, 7, 8]
      }
    code: "read_imageh(image, (int2)(0, 1)) == (half4)(3, 0, 0, 1)"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - image: {
        "type": "read_write image3d_t",
        "size": [2, 2, 2],
        "order": "R",
        "data_type": "HALF_FLOAT",
        "pixels": [1, 2, 3, 4, 5, 6, 7, 8]
      }
    code: "read_imageh(image, (int4)(1, 0, 1, 0)) == (half4)(6, 0, 0, 1)"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - image: {
        "type": "read_only image2d_array_t",
        "size": [2, 2, 2],
        "order": "R",
        "data_type": "SIGNED_INT8",
        "pixels": [1, 2, 3, 4, 5, 6, 7, 8]
      }
    code: "read_imagei(image, (int4)(1, 0, 1, 0)) == (int4)(6, 0, 0, 1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.0"]
  - image: {
        "type": "read_write image1d_buffer_t",
        "size": [2, 2, 2],
        "order": "R",
        "data_type": "SIGNED_INT8",
        "pixels": [1, 2, 3, 4, 5, 6, 7, 8]
      }
    code: "read_imagei(image, (int)(1)) == (int4)(2, 0, 0, 1)"
    flags: ["-cl-std=CL2.0 -cl-ext=+all", "-cl-std=CL2.0 -cl-ext=+all --spirv-version=1.0"]
  - image: {
        "type": "read_only image1d_t",
        "size": [2, 2, 2],
        "order": "R",
        "data_type": "UNSIGNED_INT8",
        "pixels": [1, 2, 3, 4, 5, 6, 7, 8]
      }
    code: "read_imageui(image, (int)(1)) == (uint4)(2, 0, 0, 1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.0"]
  - image: {
        "type": "read_write image1d_t",
        "size": [2, 2, 2],
        "order": "R",
        "data_type": "UNSIGNED_INT8",
        "pixels": [1, 2, 3, 4, 5, 6, 7, 8]
      }
    code: "read_imageui(image, (int)(1)) == (uint4)(2, 0, 0, 1)"
    flags: ["-cl-std=CL2.0 -cl-ext=+all", "-cl-std=CL2.0 -cl-ext=+all --spirv-version=1.0"]
  - image: {
        "type": "read_only image2d_depth_t",
        "size": [2, 2, 2],
        "order": "DEPTH",
        "pixels": [1, 2, 3, 4, 5, 6, 7, 8]
      }
    code: "read_imagef(image, (int2)(0, 1)) == 3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {
        "type": "read_only image2d_array_depth_t",
        "size": [2, 2, 2],
        "order": "DEPTH",
        "pixels": [1, 2, 3, 4, 5, 6, 7, 8]
      }
    code: "read_imagef(image, (int4)(1, 0, 1, 0)) == 6"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {
        "type": "read_write image2d_depth_t",
        "size": [2, 2, 2],
        "order": "DEPTH",
        "pixels": [1, 2, 3, 4, 5, 6, 7, 8]
      }
    code: "read_imagef(image, (int2)(0, 1)) == 3"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - image: {
        "type": "read_write image2d_array_depth_t",
        "size": [2, 2, 2],
        "order": "DEPTH",
        "pixels": [1, 2, 3, 4, 5, 6, 7, 8]
      }
    code: "read_imagef(image, (int4)(1, 0, 1, 0)) == 6"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - image: {"type": "write_only image2d_t", "size": [2, 3]}
    global: [2, 3]
    code: |
      int2 at = (int2)(get_global_id(0), get_global_id(1));
      write_imagef(image, at, (float4)(at.x, at.y, 0.5f, -1));
      true
    after: "read_imagef(image, (int2)(1, 2)) == (float4)(1, 2, 0.5f, -1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "write_only image2d_t", "size": [1, 1], "data_type": "HALF_FLOAT"}
    code: "write_imageh(image, (int2)0, (half4)(1, -2, 0.5h, 0)); true"
    after: "read_imagef(image, (int2)0) == (float4)(1, -2, 0.5f, 0)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "write_only image2d_t", "size": [1, 1], "data_type": "SIGNED_INT8"}
    code: "write_imagei(image, (int2)0, (int4)(-300, -1, 5, 300)); true"
    after: "read_imagei(image, (int2)0) == (int4)(-128, -1, 5, 127)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.0"]
  - image: {"type": "write_only image2d_t", "size": [1, 1], "data_type": "UNSIGNED_INT8"}
    code: "write_imageui(image, (int2)0, (uint4)(0, 200, 300, 255)); true"
    after: "read_imageui(image, (int2)0) == (uint4)(0, 200, 255, 255)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.0"]
  - image: {"type": "write_only image2d_array_t", "size": [2, 2, 2], "data_type": "FLOAT"}
    code: "write_imagef(image, (int4)(1, 0, 1, 0), (float4)(1, 2, 3, 4)); true"
    after: "read_imagef(image, (int4)(1, 0, 1, 0)) == (float4)(1, 2, 3, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_write image1d_array_t", "size": [2, 2, 2], "data_type": "FLOAT"}
    code: "write_imagef(image, (int2)(0, 1), (float4)(1, 2, 3, 4)); true"
    after: "read_imagef(image, (int2)(0, 1)) == (float4)(1, 2, 3, 4)"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - image: {"type": "read_write image1d_buffer_t", "size": [2, 2, 2], "data_type": "HALF_FLOAT"}
    code: "write_imageh(image, (int)(1), (half4)(1, 2, 3, 4)); true"
    after: "read_imageh(image, (int)(1)) == (half4)(1, 2, 3, 4)"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - image: {"type": "read_write image3d_t", "size": [2, 2, 2], "data_type": "SIGNED_INT8"}
    code: "write_imagei(image, (int4)(1, 0, 1, 0), (int4)(1, 2, 3, 4)); true"
    after: "read_imagei(image, (int4)(1, 0, 1, 0)) == (int4)(1, 2, 3, 4)"
    flags: ["-cl-std=CL2.0 -cl-ext=+all", "-cl-std=CL2.0 -cl-ext=+all --spirv-version=1.0"]
  - image: {"type": "write_only image1d_t", "size": [2, 2, 2], "data_type": "UNSIGNED_INT8"}
    code: "write_imageui(image, (int)(1), (uint4)(1, 2, 3, 4)); true"
    after: "read_imageui(image, (int)(1)) == (uint4)(1, 2, 3, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.0"]
  - image: {"type": "write_only image1d_buffer_t", "size": [2, 2, 2], "data_type": "UNSIGNED_INT8"}
    code: "write_imageui(image, (int)(1), (uint4)(1, 2, 3, 4)); true"
    after: "read_imageui(image, (int)(1)) == (uint4)(1, 2, 3, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.0"]
  - image: {"type": "write_only image2d_t", "size": [2, 2, 2], "data_type": "UNSIGNED_INT8"}
    code: "write_imageui(image, (int2)(0, 1), (uint4)(1, 2, 3, 4)); true"
    after: "read_imageui(image, (int2)(0, 1)) == (uint4)(1, 2, 3, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.0"]
  - image: {"type": "read_write image1d_array_t", "size": [2, 2, 2], "data_type": "UNSIGNED_INT8"}
    code: "write_imageui(image, (int2)(0, 1), (uint4)(1, 2, 3, 4)); true"
    after: "read_imageui(image, (int2)(0, 1)) == (uint4)(1, 2, 3, 4)"
    flags: ["-cl-std=CL2.0 -cl-ext=+all", "-cl-std=CL2.0 -cl-ext=+all --spirv-version=1.0"]
  - image: {"type": "read_write image2d_t", "size": [1, 1], "pixels": [1, 2, 3, 4]}
    code: "write_imagef(image, (int2)0, read_imagef(image, (int2)0).wzyx); true"
    after: "read_imagef(image, (int2)0) == (float4)(4, 3, 2, 1)"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - image: {"type": "write_only image2d_depth_t", "size": [2, 2, 2], "order": "DEPTH"}
    code: "write_imagef(image, (int2)(0, 1), 0.75f); true"
    after: "read_imagef(image, (int2)(0, 1)) == 0.75f"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "write_only image2d_array_depth_t", "size": [2, 2, 2], "order": "DEPTH"}
    code: "write_imagef(image, (int4)(1, 0, 1, 0), 0.75f); true"
    after: "read_imagef(image, (int4)(1, 0, 1, 0)) == 0.75f"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_write image2d_depth_t", "size": [2, 2, 2], "order": "DEPTH"}
    code: "write_imagef(image, (int2)(0, 1), 0.75f); true"
    after: "read_imagef(image, (int2)(0, 1)) == 0.75f"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - image: {"type": "read_write image2d_array_depth_t", "size": [2, 2, 2], "order": "DEPTH"}
    code: "write_imagef(image, (int4)(1, 0, 1, 0), 0.75f); true"
    after: "read_imagef(image, (int4)(1, 0, 1, 0)) == 0.75f"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - image: {"type": "read_only image1d_t", "size": [4, 3, 2]}
    code: "get_image_width(image) == 4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_only image1d_buffer_t", "size": [4, 3, 2]}
    code: "get_image_width(image) == 4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_only image1d_array_t", "size": [4, 3, 2]}
    code: "get_image_width(image) == 4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_only image2d_array_t", "size": [4, 3, 2]}
    code: "get_image_width(image) == 4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "write_only image1d_buffer_t", "size": [4, 3, 2]}
    code: "get_image_width(image) == 4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "write_only image2d_t", "size": [4, 3, 2]}
    code: "get_image_width(image) == 4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_write image1d_array_t", "size": [4, 3, 2]}
    code: "get_image_width(image) == 4"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - image: {"type": "read_write image2d_t", "size": [4, 3, 2]}
    code: "get_image_width(image) == 4"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - image: {"type": "read_write image3d_t", "size": [4, 3, 2]}
    code: "get_image_width(image) == 4"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - image: {"type": "read_only image2d_depth_t", "size": [4, 3, 2], "order": "DEPTH"}
    code: "get_image_width(image) == 4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_only image2d_array_depth_t", "size": [4, 3, 2], "order": "DEPTH"}
    code: "get_image_width(image) == 4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "write_only image2d_depth_t", "size": [4, 3, 2], "order": "DEPTH"}
    code: "get_image_width(image) == 4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "write_only image2d_array_depth_t", "size": [4, 3, 2], "order": "DEPTH"}
    code: "get_image_width(image) == 4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_write image2d_depth_t", "size": [4, 3, 2], "order": "DEPTH"}
    code: "get_image_width(image) == 4"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - image: {"type": "read_write image2d_array_depth_t", "size": [4, 3, 2], "order": "DEPTH"}
    code: "get_image_width(image) == 4"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - image: {"type": "read_only image2d_array_t", "size": [4, 3, 2]}
    code: "get_image_height(image) == 4 - 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_only image3d_t", "size": [4, 3, 2]}
    code: "get_image_depth(image) == 4 - 2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_only image2d_array_t", "size": [4, 3, 2]}
    code: "get_image_array_size(image) == 4 - 2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "write_only image3d_t", "size": [4, 3, 2]}
    code: "get_image_height(image) == 4 - 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "write_only image3d_t", "size": [4, 3, 2]}
    code: "get_image_depth(image) == 4 - 2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "write_only image1d_array_t", "size": [4, 3, 2]}
    code: "get_image_array_size(image) == 4 - 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "write_only image2d_array_t", "size": [4, 3, 2]}
    code: "get_image_array_size(image) == 4 - 2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_write image2d_t", "size": [4, 3, 2]}
    code: "get_image_height(image) == 4 - 1"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - image: {"type": "read_write image2d_array_t", "size": [4, 3, 2]}
    code: "get_image_height(image) == 4 - 1"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - image: {"type": "read_only image2d_depth_t", "size": [4, 3, 2], "order": "DEPTH"}
    code: "get_image_height(image) == 4 - 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_only image2d_array_depth_t", "size": [4, 3, 2], "order": "DEPTH"}
    code: "get_image_height(image) == 4 - 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_only image2d_array_depth_t", "size": [4, 3, 2], "order": "DEPTH"}
    code: "get_image_array_size(image) == 4 - 2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "write_only image2d_depth_t", "size": [4, 3, 2], "order": "DEPTH"}
    code: "get_image_height(image) == 4 - 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "write_only image2d_array_depth_t", "size": [4, 3, 2], "order": "DEPTH"}
    code: "get_image_height(image) == 4 - 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "write_only image2d_array_depth_t", "size": [4, 3, 2], "order": "DEPTH"}
    code: "get_image_array_size(image) == 4 - 2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_write image2d_depth_t", "size": [4, 3, 2], "order": "DEPTH"}
    code: "get_image_height(image) == 4 - 1"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - image: {"type": "read_write image2d_array_depth_t", "size": [4, 3, 2], "order": "DEPTH"}
    code: "get_image_height(image) == 4 - 1"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - image: {"type": "read_only image2d_t", "size": [4, 3, 2]}
    code: "get_image_dim(image).xy == (int2)(4, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_only image3d_t", "size": [4, 3, 2]}
    code: "get_image_dim(image).xy == (int2)(4, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "write_only image2d_t", "size": [4, 3, 2]}
    code: "get_image_dim(image).xy == (int2)(4, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "write_only image2d_array_t", "size": [4, 3, 2]}
    code: "get_image_dim(image).xy == (int2)(4, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "write_only image3d_t", "size": [4, 3, 2]}
    code: "get_image_dim(image).xy == (int2)(4, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_write image2d_t", "size": [4, 3, 2]}
    code: "get_image_dim(image).xy == (int2)(4, 3)"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - image: {"type": "read_write image2d_array_t", "size": [4, 3, 2]}
    code: "get_image_dim(image).xy == (int2)(4, 3)"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - image: {"type": "read_write image3d_t", "size": [4, 3, 2]}
    code: "get_image_dim(image).xy == (int2)(4, 3)"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - image: {"type": "read_only image2d_depth_t", "size": [4, 3, 2], "order": "DEPTH"}
    code: "get_image_dim(image).xy == (int2)(4, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_only image2d_array_depth_t", "size": [4, 3, 2], "order": "DEPTH"}
    code: "get_image_dim(image).xy == (int2)(4, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "write_only image2d_depth_t", "size": [4, 3, 2], "order": "DEPTH"}
    code: "get_image_dim(image).xy == (int2)(4, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "write_only image2d_array_depth_t", "size": [4, 3, 2], "order": "DEPTH"}
    code: "get_image_dim(image).xy == (int2)(4, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_write image2d_depth_t", "size": [4, 3, 2], "order": "DEPTH"}
    code: "get_image_dim(image).xy == (int2)(4, 3)"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - image: {"type": "read_write image2d_array_depth_t", "size": [4, 3, 2], "order": "DEPTH"}
    code: "get_image_dim(image).xy == (int2)(4, 3)"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - image: {"type": "read_only image3d_t", "size": [4, 3, 2]}
    code: "get_image_dim(image) == (int4)(4, 3, 2, 0)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "write_only image3d_t", "size": [4, 3, 2]}
    code: "get_image_dim(image) == (int4)(4, 3, 2, 0)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_write image3d_t", "size": [4, 3, 2]}
    code: "get_image_dim(image) == (int4)(4, 3, 2, 0)"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - image: {"type": "read_only image3d_t", "size": [4, 3, 2]}
    code: "get_image_channel_order(image) == CLK_RGBA && get_image_channel_data_type(image) == CLK_FLOAT"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "write_only image1d_buffer_t", "size": [4, 3, 2]}
    code: "get_image_channel_order(image) == CLK_RGBA && get_image_channel_data_type(image) == CLK_FLOAT"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "write_only image2d_t", "size": [4, 3, 2]}
    code: "get_image_channel_order(image) == CLK_RGBA && get_image_channel_data_type(image) == CLK_FLOAT"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "write_only image3d_t", "size": [4, 3, 2]}
    code: "get_image_channel_order(image) == CLK_RGBA && get_image_channel_data_type(image) == CLK_FLOAT"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_write image1d_t", "size": [4, 3, 2]}
    code: "get_image_channel_order(image) == CLK_RGBA && get_image_channel_data_type(image) == CLK_FLOAT"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - image: {"type": "read_write image1d_buffer_t", "size": [4, 3, 2]}
    code: "get_image_channel_order(image) == CLK_RGBA && get_image_channel_data_type(image) == CLK_FLOAT"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - image: {"type": "read_write image1d_array_t", "size": [4, 3, 2]}
    code: "get_image_channel_order(image) == CLK_RGBA && get_image_channel_data_type(image) == CLK_FLOAT"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - image: {"type": "read_write image2d_t", "size": [4, 3, 2]}
    code: "get_image_channel_order(image) == CLK_RGBA && get_image_channel_data_type(image) == CLK_FLOAT"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - image: {"type": "read_only image2d_depth_t", "size": [4, 3, 2], "order": "DEPTH"}
    code: "get_image_channel_order(image) == CLK_DEPTH && get_image_channel_data_type(image) == CLK_FLOAT"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_only image2d_array_depth_t", "size": [4, 3, 2], "order": "DEPTH"}
    code: "get_image_channel_order(image) == CLK_DEPTH && get_image_channel_data_type(image) == CLK_FLOAT"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "write_only image2d_depth_t", "size": [4, 3, 2], "order": "DEPTH"}
    code: "get_image_channel_order(image) == CLK_DEPTH && get_image_channel_data_type(image) == CLK_FLOAT"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "write_only image2d_array_depth_t", "size": [4, 3, 2], "order": "DEPTH"}
    code: "get_image_channel_order(image) == CLK_DEPTH && get_image_channel_data_type(image) == CLK_FLOAT"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_write image2d_depth_t", "size": [4, 3, 2], "order": "DEPTH"}
    code: "get_image_channel_order(image) == CLK_DEPTH && get_image_channel_data_type(image) == CLK_FLOAT"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - image: {"type": "read_write image2d_array_depth_t", "size": [4, 3, 2], "order": "DEPTH"}
    code: "get_image_channel_order(image) == CLK_DEPTH && get_image_channel_data_type(image) == CLK_FLOAT"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - image: {"type": "read_only image2d_t", "size": [1, 1], "data_type": "SIGNED_INT8", "pixels": [-128, -1, 0, 127]}
    code: "get_image_channel_data_type(image) == CLK_SIGNED_INT8"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
