# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/khr/cl_khr_mipmap_image.yaml"
extension: "cl_khr_mipmap_image"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_3d_image_writes,+__opencl_c_images",
          "targetFeatures": [],
          "reasons": ["cl_khr_mipmap_image"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_khr_mipmap_image",
          "targetFeatures": [],
          "reasons": ["__opencl_c_3d_image_writes"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_3d_image_writes,+__opencl_c_images,+cl_khr_mipmap_image",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageQueryLevels"
        effects: "const"
        overloads: "int get_image_num_mip_levels(write_only image3d_t)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_khr_mipmap_image --spirv-version=1.0",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSampledImage OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "int4 read_imagei(read_only image2d_t, sampler_t, float2, float);
          int4 read_imagei(read_only image3d_t, sampler_t, float4, float);
          int4 read_imagei(read_only image2d_t, sampler_t, float2, float2, float2)"
      - emits: "OpSampledImage OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "uint4 read_imageui(read_only image2d_t, sampler_t, float2, float);
          uint4 read_imageui(read_only image3d_t, sampler_t, float4, float);
          uint4 read_imageui(read_only image2d_t, sampler_t, float2, float2, float2)"
      - emits: "OpSampledImage OpVectorShuffle OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "int4 read_imagei(read_only image3d_t, sampler_t, float4, float4, float4)"
      - emits: "OpSampledImage OpVectorShuffle OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "uint4 read_imageui(read_only image3d_t, sampler_t, float4, float4, float4)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images",
          "targetFeatures": [],
          "reasons": ["cl_khr_mipmap_image"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_khr_mipmap_image", "targetFeatures": []}
    calls:
      - emits: "OpSampledImage OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "float4 read_imagef(read_only image2d_t, sampler_t, float2, float);
          float4 read_imagef(read_only image3d_t, sampler_t, float4, float);
          float4 read_imagef(read_only image2d_t, sampler_t, float2, float2, float2)"
      - emits: "OpSampledImage OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "int4 read_imagei(read_only image2d_t, sampler_t, float2, float);
          int4 read_imagei(read_only image3d_t, sampler_t, float4, float);
          int4 read_imagei(read_only image2d_t, sampler_t, float2, float2, float2)"
      - emits: "OpSampledImage OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "uint4 read_imageui(read_only image2d_t, sampler_t, float2, float);
          uint4 read_imageui(read_only image3d_t, sampler_t, float4, float);
          uint4 read_imageui(read_only image2d_t, sampler_t, float2, float2, float2)"
      - emits: "OpSampledImage OpVectorShuffle OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "float4 read_imagef(read_only image3d_t, sampler_t, float4, float4, float4)"
      - emits: "OpSampledImage OpVectorShuffle OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "int4 read_imagei(read_only image3d_t, sampler_t, float4, float4, float4)"
      - emits: "OpSampledImage OpVectorShuffle OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "uint4 read_imageui(read_only image3d_t, sampler_t, float4, float4, float4)"
      - emits: "OpImageQueryLevels"
        effects: "const"
        overloads: "int get_image_num_mip_levels(read_only image2d_t);
          int get_image_num_mip_levels(read_only image3d_t);
          int get_image_num_mip_levels(write_only image2d_t)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images,+cl_khr_depth_images",
          "targetFeatures": [],
          "reasons": ["cl_khr_mipmap_image"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_khr_mipmap_image",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_depth_images"]
        }
    accept: {
        "flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images,+cl_khr_depth_images,+cl_khr_mipmap_image",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSampledImage OpCompositeExtract OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "float read_imagef(read_only image2d_depth_t, sampler_t, float2, float);
          float read_imagef(read_only image2d_array_depth_t, sampler_t, float4, float);
          float read_imagef(read_only image2d_depth_t, sampler_t, float2, float2, float2);
          float read_imagef(read_only image2d_array_depth_t, sampler_t, float4, float2, float2)"
      - emits: "OpImageQueryLevels"
        effects: "const"
        overloads: "int get_image_num_mip_levels(read_only image2d_depth_t);
          int get_image_num_mip_levels(read_only image2d_array_depth_t);
          int get_image_num_mip_levels(write_only image2d_depth_t);
          int get_image_num_mip_levels(write_only image2d_array_depth_t)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images,+cl_khr_mipmap_image --spirv-version=1.0",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSampledImage OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "int4 read_imagei(read_only image1d_t, sampler_t, float, float);
          int4 read_imagei(read_only image1d_array_t, sampler_t, float2, float);
          int4 read_imagei(read_only image2d_array_t, sampler_t, float4, float);
          int4 read_imagei(read_only image1d_t, sampler_t, float, float, float);
          int4 read_imagei(read_only image1d_array_t, sampler_t, float2, float, float);
          int4 read_imagei(read_only image2d_array_t, sampler_t, float4, float2, float2)"
      - emits: "OpSampledImage OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "uint4 read_imageui(read_only image1d_t, sampler_t, float, float);
          uint4 read_imageui(read_only image1d_array_t, sampler_t, float2, float);
          uint4 read_imageui(read_only image2d_array_t, sampler_t, float4, float);
          uint4 read_imageui(read_only image1d_t, sampler_t, float, float, float);
          uint4 read_imageui(read_only image1d_array_t, sampler_t, float2, float, float);
          uint4 read_imageui(read_only image2d_array_t, sampler_t, float4, float2, float2)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images",
          "targetFeatures": [],
          "reasons": ["cl_khr_mipmap_image"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_khr_mipmap_image",
          "targetFeatures": [],
          "reasons": ["OpenCL C 1.2 or later"]
        }
    accept: {"flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images,+cl_khr_mipmap_image", "targetFeatures": []}
    calls:
      - emits: "OpSampledImage OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "float4 read_imagef(read_only image1d_t, sampler_t, float, float);
          float4 read_imagef(read_only image1d_array_t, sampler_t, float2, float);
          float4 read_imagef(read_only image2d_array_t, sampler_t, float4, float);
          float4 read_imagef(read_only image1d_t, sampler_t, float, float, float);
          float4 read_imagef(read_only image1d_array_t, sampler_t, float2, float, float);
          float4 read_imagef(read_only image2d_array_t, sampler_t, float4, float2, float2)"
      - emits: "OpSampledImage OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "int4 read_imagei(read_only image1d_t, sampler_t, float, float);
          int4 read_imagei(read_only image1d_array_t, sampler_t, float2, float);
          int4 read_imagei(read_only image2d_array_t, sampler_t, float4, float);
          int4 read_imagei(read_only image1d_t, sampler_t, float, float, float);
          int4 read_imagei(read_only image1d_array_t, sampler_t, float2, float, float);
          int4 read_imagei(read_only image2d_array_t, sampler_t, float4, float2, float2)"
      - emits: "OpSampledImage OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "uint4 read_imageui(read_only image1d_t, sampler_t, float, float);
          uint4 read_imageui(read_only image1d_array_t, sampler_t, float2, float);
          uint4 read_imageui(read_only image2d_array_t, sampler_t, float4, float);
          uint4 read_imageui(read_only image1d_t, sampler_t, float, float, float);
          uint4 read_imageui(read_only image1d_array_t, sampler_t, float2, float, float);
          uint4 read_imageui(read_only image2d_array_t, sampler_t, float4, float2, float2)"
      - emits: "OpImageQueryLevels"
        effects: "const"
        overloads: "int get_image_num_mip_levels(read_only image1d_t);
          int get_image_num_mip_levels(read_only image1d_array_t);
          int get_image_num_mip_levels(read_only image2d_array_t);
          int get_image_num_mip_levels(write_only image1d_t);
          int get_image_num_mip_levels(write_only image1d_array_t);
          int get_image_num_mip_levels(write_only image2d_array_t)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_3d_image_writes,+__opencl_c_images,+__opencl_c_read_write_images",
          "targetFeatures": [],
          "reasons": ["cl_khr_mipmap_image"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images,+cl_khr_mipmap_image,-__opencl_c_3d_image_writes",
          "targetFeatures": [],
          "reasons": ["__opencl_c_3d_image_writes"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_3d_image_writes,+__opencl_c_images,+cl_khr_mipmap_image",
          "targetFeatures": [],
          "reasons": ["__opencl_c_read_write_images"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_3d_image_writes,+__opencl_c_images,+__opencl_c_read_write_images,+cl_khr_mipmap_image",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageQueryLevels"
        effects: "const"
        overloads: "int get_image_num_mip_levels(read_write image3d_t)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images",
          "targetFeatures": [],
          "reasons": ["cl_khr_mipmap_image"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_khr_mipmap_image",
          "targetFeatures": [],
          "reasons": ["__opencl_c_read_write_images"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images,+cl_khr_mipmap_image",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageQueryLevels"
        effects: "const"
        overloads: "int get_image_num_mip_levels(read_write image2d_t)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images",
          "targetFeatures": [],
          "reasons": ["cl_khr_mipmap_image"]
        }
      - {
          "flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images,+cl_khr_depth_images,+cl_khr_mipmap_image",
          "targetFeatures": [],
          "reasons": ["__opencl_c_read_write_images"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images,+cl_khr_mipmap_image",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageQueryLevels"
        effects: "const"
        overloads: "int get_image_num_mip_levels(read_write image2d_depth_t);
          int get_image_num_mip_levels(read_write image2d_array_depth_t)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images",
          "targetFeatures": [],
          "reasons": ["cl_khr_mipmap_image"]
        }
      - {
          "flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images,+cl_khr_mipmap_image",
          "targetFeatures": [],
          "reasons": ["__opencl_c_read_write_images"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images,+cl_khr_mipmap_image",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageQueryLevels"
        effects: "const"
        overloads: "int get_image_num_mip_levels(read_write image1d_t);
          int get_image_num_mip_levels(read_write image1d_array_t);
          int get_image_num_mip_levels(read_write image2d_array_t)"
examples:
  - image: {
        "type": "read_only image1d_array_t",
        "size": [2, 2, 2],
        "order": "R",
        "data_type": "FLOAT",
        "pixels": [1, 2, 3, 4, 5, 6, 7, 8]
      }
    code: |
      const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_FILTER_NEAREST;
      read_imagef(image, s, (float2)0.75f, 0.0f).x == 4
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {
        "type": "read_only image2d_array_t",
        "size": [2, 2, 2],
        "order": "R",
        "data_type": "FLOAT",
        "pixels": [1, 2, 3, 4, 5, 6, 7, 8]
      }
    code: |
      const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_FILTER_NEAREST;
      read_imagef(image, s, (float4)0.75f, 0.0f).x == 8
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {
        "type": "read_only image1d_t",
        "size": [2, 2, 2],
        "order": "R",
        "data_type": "SIGNED_INT8",
        "pixels": [1, 2, 3, 4, 5, 6, 7, 8]
      }
    code: |
      const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_FILTER_NEAREST;
      read_imagei(image, s, (float)0.75f, 0.0f).x == 2
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.0"]
  - image: {
        "type": "read_only image1d_array_t",
        "size": [2, 2, 2],
        "order": "R",
        "data_type": "SIGNED_INT8",
        "pixels": [1, 2, 3, 4, 5, 6, 7, 8]
      }
    code: |
      const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_FILTER_NEAREST;
      read_imagei(image, s, (float2)0.75f, 0.0f).x == 4
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.0"]
  - image: {
        "type": "read_only image2d_t",
        "size": [2, 2, 2],
        "order": "R",
        "data_type": "SIGNED_INT8",
        "pixels": [1, 2, 3, 4, 5, 6, 7, 8]
      }
    code: |
      const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_FILTER_NEAREST;
      read_imagei(image, s, (float2)0.75f, 0.0f).x == 4
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.0"]
  - image: {
        "type": "read_only image2d_array_t",
        "size": [2, 2, 2],
        "order": "R",
        "data_type": "SIGNED_INT8",
        "pixels": [1, 2, 3, 4, 5, 6, 7, 8]
      }
    code: |
      const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_FILTER_NEAREST;
      read_imagei(image, s, (float4)0.75f, 0.0f).x == 8
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.0"]
  - image: {
        "type": "read_only image2d_t",
        "size": [2, 2, 2],
        "order": "R",
        "data_type": "UNSIGNED_INT8",
        "pixels": [1, 2, 3, 4, 5, 6, 7, 8]
      }
    code: |
      const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_FILTER_NEAREST;
      read_imageui(image, s, (float2)0.75f, 0.0f).x == 4
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.0"]
  - image: {
        "type": "read_only image3d_t",
        "size": [2, 2, 2],
        "order": "R",
        "data_type": "UNSIGNED_INT8",
        "pixels": [1, 2, 3, 4, 5, 6, 7, 8]
      }
    code: |
      const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_FILTER_NEAREST;
      read_imageui(image, s, (float4)0.75f, 0.0f).x == 8
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.0"]
  - image: {"type": "read_only image2d_t", "size": [2, 1], "order": "R", "pixels": [1, 2]}
    code: |
      const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_FILTER_NEAREST;
      read_imagef(image, s, (float2)0.75f, 3.0f).x == 2
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_only image2d_t", "size": [1, 1], "order": "R", "data_type": "SIGNED_INT8", "pixels": [-56]}
    code: |
      const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_FILTER_NEAREST;
      read_imagei(image, s, (float2)0.5f, 0.0f).x == -56
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.0"]
  - image: {"type": "read_only image2d_t", "size": [1, 1], "order": "R", "data_type": "UNSIGNED_INT8", "pixels": [200]}
    code: |
      const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_FILTER_NEAREST;
      read_imageui(image, s, (float2)0.5f, 0.0f).x == 200
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.0"]
  - image: {"type": "read_only image2d_depth_t", "size": [2, 1, 1], "order": "DEPTH", "pixels": [0.25, 0.5]}
    code: |
      const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_FILTER_NEAREST;
      read_imagef(image, s, (float2)0.75f, 0.0f) == 0.5f
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_only image2d_array_depth_t", "size": [2, 1, 1], "order": "DEPTH", "pixels": [0.25, 0.5]}
    code: |
      const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_FILTER_NEAREST;
      read_imagef(image, s, (float4)0.75f, 0.0f) == 0.5f
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_only image2d_t", "size": [2, 1], "order": "R", "pixels": [1, 2]}
    code: |
      const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_FILTER_NEAREST;
      read_imagef(image, s, (float2)0.75f, (float2)(0.5f, 0), (float2)(0, 1)).x == 2
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_only image2d_t", "size": [1, 1], "order": "R", "data_type": "SIGNED_INT8", "pixels": [-56]}
    code: |
      const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_FILTER_NEAREST;
      read_imagei(image, s, (float2)0.5f, (float2)(1, 0), (float2)(0, 1)).x == -56
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.0"]
  - image: {"type": "read_only image2d_t", "size": [1, 1], "order": "R", "data_type": "UNSIGNED_INT8", "pixels": [200]}
    code: |
      const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_FILTER_NEAREST;
      read_imageui(image, s, (float2)0.5f, (float2)(1, 0), (float2)(0, 1)).x == 200
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.0"]
  - image: {"type": "read_only image3d_t", "size": [1, 1, 2], "order": "R", "pixels": [1, 2]}
    code: |
      const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_FILTER_NEAREST;
      read_imagef(image, s, (float4)0.75f, (float4)(1, 0, 0, 0), (float4)(0, 1, 0, 0)).x == 2
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_only image2d_depth_t", "size": [2, 1, 1], "order": "DEPTH", "pixels": [0.25, 0.5]}
    code: |
      const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_FILTER_NEAREST;
      read_imagef(image, s, (float2)0.75f, (float2)(0.5f, 0), (float2)(0, 1)) == 0.5f
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_only image2d_array_depth_t", "size": [2, 1, 1], "order": "DEPTH", "pixels": [0.25, 0.5]}
    code: |
      const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_FILTER_NEAREST;
      read_imagef(image, s, (float4)0.75f, (float2)(0.5f, 0), (float2)(0, 1)) == 0.5f
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
