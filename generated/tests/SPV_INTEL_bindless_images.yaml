# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_INTEL_bindless_images.yaml"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_bindless_images"]
        }
      - {
          "flags": "-cl-std=CL1.2 -cl-ext=-all,-__opencl_c_images --spirv-ext=+SPV_INTEL_bindless_images",
          "targetFeatures": [],
          "reasons": ["__opencl_c_images"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images --spirv-ext=+SPV_INTEL_bindless_images",
          "targetFeatures": [],
          "reasons": ["OpenCL C 1.2 or later"]
        }
    accept: {
        "flags": "-cl-std=CL1.2 -cl-ext=-all,+__opencl_c_images --spirv-ext=+SPV_INTEL_bindless_images",
        "targetFeatures": []
      }
    calls:
      - emits: "OpImageRead OpConvertHandleToImageINTEL"
        effects: "pure"
        overloads: "float4 intel_read_imagef_1d(size_t, int); float4 intel_read_imagef_2d(size_t, int2);
          float4 intel_read_imagef_3d(size_t, int4)"
      - emits: "OpImageRead OpConvertHandleToImageINTEL"
        effects: "pure"
        overloads: "int4 intel_read_imagei_1d(size_t, int); int4 intel_read_imagei_2d(size_t, int2);
          int4 intel_read_imagei_3d(size_t, int4)"
      - emits: "OpImageRead OpConvertHandleToImageINTEL"
        effects: "pure"
        overloads: "uint4 intel_read_imageui_1d(size_t, int); uint4 intel_read_imageui_2d(size_t, int2);
          uint4 intel_read_imageui_3d(size_t, int4)"
      - emits: "OpImageWrite OpConvertHandleToImageINTEL"
        overloads: "void intel_write_imagef_1d(size_t, int, float4); void intel_write_imagef_2d(size_t, int2, float4);
          void intel_write_imagef_3d(size_t, int4, float4)"
      - emits: "OpImageWrite OpConvertHandleToImageINTEL"
        overloads: "void intel_write_imagei_1d(size_t, int, int4); void intel_write_imagei_2d(size_t, int2, int4);
          void intel_write_imagei_3d(size_t, int4, int4)"
      - emits: "OpImageWrite OpConvertHandleToImageINTEL"
        overloads: "void intel_write_imageui_1d(size_t, int, uint4); void intel_write_imageui_2d(size_t, int2, uint4);
          void intel_write_imageui_3d(size_t, int4, uint4)"
      - emits: "OpConvertHandleToSampledImageINTEL OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "float4 intel_sample_imagef_1d(size_t, float); float4 intel_sample_imagef_2d(size_t, float2);
          float4 intel_sample_imagef_3d(size_t, float4)"
      - emits: "OpConvertHandleToSampledImageINTEL OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "int4 intel_sample_imagei_1d(size_t, float); int4 intel_sample_imagei_2d(size_t, float2);
          int4 intel_sample_imagei_3d(size_t, float4)"
      - emits: "OpConvertHandleToSampledImageINTEL OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "uint4 intel_sample_imageui_1d(size_t, float); uint4 intel_sample_imageui_2d(size_t, float2);
          uint4 intel_sample_imageui_3d(size_t, float4)"
      - emits: "OpConvertHandleToImageINTEL OpSampledImage OpConvertHandleToSamplerINTEL OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "float4 intel_sample_imagef_1d(size_t, size_t, float);
          float4 intel_sample_imagef_2d(size_t, size_t, float2);
          float4 intel_sample_imagef_3d(size_t, size_t, float4)"
      - emits: "OpConvertHandleToImageINTEL OpSampledImage OpConvertHandleToSamplerINTEL OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "int4 intel_sample_imagei_1d(size_t, size_t, float);
          int4 intel_sample_imagei_2d(size_t, size_t, float2);
          int4 intel_sample_imagei_3d(size_t, size_t, float4)"
      - emits: "OpConvertHandleToImageINTEL OpSampledImage OpConvertHandleToSamplerINTEL OpImageSampleExplicitLod"
        effects: "pure"
        overloads: "uint4 intel_sample_imageui_1d(size_t, size_t, float);
          uint4 intel_sample_imageui_2d(size_t, size_t, float2);
          uint4 intel_sample_imageui_3d(size_t, size_t, float4)"
examples: []
program:
  code: |
    kernel void gather(global const ulong *images, global float4 *colors) {
      size_t id = get_global_id(0);
      colors[id] = intel_read_imagef_2d(images[id], (int2)(0, 0));
    }
  flags: "--spirv-ext=+SPV_INTEL_bindless_images"
  declares: "SPV_INTEL_bindless_images"
