# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/khr/cl_khr_mipmap_image_writes.yaml"
extension: "cl_khr_mipmap_image_writes"
groups:
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_3d_image_writes,+__opencl_c_images,+cl_khr_mipmap_image,+cl_khr_mipmap_image_writes --spirv-version=1.0",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageWrite"
        overloads: "void write_imagei(write_only image3d_t, int4, int, int4)"
      - emits: "OpImageWrite"
        overloads: "void write_imageui(write_only image3d_t, int4, int, uint4)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_3d_image_writes,+__opencl_c_images",
          "targetFeatures": [],
          "reasons": ["cl_khr_mipmap_image_writes"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_khr_mipmap_image,+cl_khr_mipmap_image_writes",
          "targetFeatures": [],
          "reasons": ["__opencl_c_3d_image_writes"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_3d_image_writes,+__opencl_c_images,+cl_khr_mipmap_image,+cl_khr_mipmap_image_writes",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageWrite"
        overloads: "void write_imagef(write_only image3d_t, int4, int, float4)"
      - emits: "OpImageWrite"
        overloads: "void write_imagei(write_only image3d_t, int4, int, int4)"
      - emits: "OpImageWrite"
        overloads: "void write_imageui(write_only image3d_t, int4, int, uint4)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_khr_mipmap_image,+cl_khr_mipmap_image_writes --spirv-version=1.0",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageWrite"
        overloads: "void write_imagei(write_only image2d_t, int2, int, int4)"
      - emits: "OpImageWrite"
        overloads: "void write_imageui(write_only image2d_t, int2, int, uint4)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images",
          "targetFeatures": [],
          "reasons": ["cl_khr_mipmap_image_writes"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_khr_mipmap_image,+cl_khr_mipmap_image_writes",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageWrite"
        overloads: "void write_imagef(write_only image2d_t, int2, int, float4)"
      - emits: "OpImageWrite"
        overloads: "void write_imagei(write_only image2d_t, int2, int, int4)"
      - emits: "OpImageWrite"
        overloads: "void write_imageui(write_only image2d_t, int2, int, uint4)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images,+cl_khr_depth_images",
          "targetFeatures": [],
          "reasons": ["cl_khr_mipmap_image_writes"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_khr_mipmap_image,+cl_khr_mipmap_image_writes",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_depth_images"]
        }
    accept: {
        "flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images,+cl_khr_depth_images,+cl_khr_mipmap_image,+cl_khr_mipmap_image_writes",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageWrite"
        overloads: "void write_imagef(write_only image2d_depth_t, int2, int, float);
          void write_imagef(write_only image2d_array_depth_t, int4, int, float)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images,+cl_khr_mipmap_image,+cl_khr_mipmap_image_writes --spirv-version=1.0",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageWrite"
        overloads: "void write_imagei(write_only image1d_t, int, int, int4);
          void write_imagei(write_only image1d_array_t, int2, int, int4);
          void write_imagei(write_only image2d_array_t, int4, int, int4)"
      - emits: "OpImageWrite"
        overloads: "void write_imageui(write_only image1d_t, int, int, uint4);
          void write_imageui(write_only image1d_array_t, int2, int, uint4);
          void write_imageui(write_only image2d_array_t, int4, int, uint4)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images",
          "targetFeatures": [],
          "reasons": ["cl_khr_mipmap_image_writes"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_khr_mipmap_image,+cl_khr_mipmap_image_writes",
          "targetFeatures": [],
          "reasons": ["OpenCL C 1.2 or later"]
        }
    accept: {
        "flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images,+cl_khr_mipmap_image,+cl_khr_mipmap_image_writes",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageWrite"
        overloads: "void write_imagef(write_only image1d_t, int, int, float4);
          void write_imagef(write_only image1d_array_t, int2, int, float4);
          void write_imagef(write_only image2d_array_t, int4, int, float4)"
      - emits: "OpImageWrite"
        overloads: "void write_imagei(write_only image1d_t, int, int, int4);
          void write_imagei(write_only image1d_array_t, int2, int, int4);
          void write_imagei(write_only image2d_array_t, int4, int, int4)"
      - emits: "OpImageWrite"
        overloads: "void write_imageui(write_only image1d_t, int, int, uint4);
          void write_imageui(write_only image1d_array_t, int2, int, uint4);
          void write_imageui(write_only image2d_array_t, int4, int, uint4)"
examples:
  - image: {"type": "write_only image2d_t", "size": [2, 2]}
    code: "write_imagef(image, (int2)(1, 0), 0, (float4)7); true"
    after: "read_imagef(image, (int2)(1, 0)) == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "write_only image2d_t", "size": [1, 1], "data_type": "SIGNED_INT8"}
    code: "write_imagei(image, (int2)0, 0, (int4)-300); true"
    after: "read_imagei(image, (int2)0) == -128"
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.0"]
  - image: {"type": "write_only image2d_t", "size": [1, 1], "data_type": "UNSIGNED_INT8"}
    code: "write_imageui(image, (int2)0, 0, (uint4)200); true"
    after: "read_imageui(image, (int2)0) == 200"
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL1.2 -cl-ext=+all --spirv-version=1.0"]
  - image: {"type": "write_only image2d_depth_t", "size": [2, 2], "order": "DEPTH"}
    code: "write_imagef(image, (int2)(0, 1), 0, 0.75f); true"
    after: "read_imagef(image, (int2)(0, 1)) == 0.75f"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
