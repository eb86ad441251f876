# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/intel/cl_intel_media_block_io.yaml"
extension: "cl_intel_media_block_io"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images --spirv-ext=+SPV_INTEL_media_block_io",
          "targetFeatures": [],
          "reasons": ["cl_intel_media_block_io"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_intel_media_block_io,+cl_intel_subgroups",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_media_block_io"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_intel_media_block_io,+cl_intel_subgroups --spirv-ext=+SPV_INTEL_media_block_io",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSubgroupImageMediaBlockReadINTEL"
        effects: "convergent"
        overloads: "uchar intel_sub_group_media_block_read_uc(int2, [(int)1], [(int)1], read_only image2d_t)"
      - emits: "OpSubgroupImageMediaBlockReadINTEL"
        effects: "convergent"
        overloads: "uchar2 intel_sub_group_media_block_read_uc2(int2, [(int)1], [(int)1], read_only image2d_t);
          uchar4 intel_sub_group_media_block_read_uc4(int2, [(int)1], [(int)1], read_only image2d_t);
          uchar8 intel_sub_group_media_block_read_uc8(int2, [(int)1], [(int)1], read_only image2d_t);
          uchar16 intel_sub_group_media_block_read_uc16(int2, [(int)1], [(int)1], read_only image2d_t)"
      - emits: "OpSubgroupImageMediaBlockReadINTEL"
        effects: "convergent"
        overloads: "ushort intel_sub_group_media_block_read_us(int2, [(int)1], [(int)1], read_only image2d_t)"
      - emits: "OpSubgroupImageMediaBlockReadINTEL"
        effects: "convergent"
        overloads: "ushort2 intel_sub_group_media_block_read_us2(int2, [(int)1], [(int)1], read_only image2d_t);
          ushort4 intel_sub_group_media_block_read_us4(int2, [(int)1], [(int)1], read_only image2d_t);
          ushort8 intel_sub_group_media_block_read_us8(int2, [(int)1], [(int)1], read_only image2d_t);
          ushort16 intel_sub_group_media_block_read_us16(int2, [(int)1], [(int)1], read_only image2d_t)"
      - emits: "OpSubgroupImageMediaBlockReadINTEL"
        effects: "convergent"
        overloads: "uint intel_sub_group_media_block_read_ui(int2, [(int)1], [(int)1], read_only image2d_t)"
      - emits: "OpSubgroupImageMediaBlockReadINTEL"
        effects: "convergent"
        overloads: "uint2 intel_sub_group_media_block_read_ui2(int2, [(int)1], [(int)1], read_only image2d_t);
          uint4 intel_sub_group_media_block_read_ui4(int2, [(int)1], [(int)1], read_only image2d_t);
          uint8 intel_sub_group_media_block_read_ui8(int2, [(int)1], [(int)1], read_only image2d_t)"
      - emits: "OpSubgroupImageMediaBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_media_block_write_uc(int2, [(int)1], [(int)1], uchar, write_only image2d_t)"
      - emits: "OpSubgroupImageMediaBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_media_block_write_uc2(int2, [(int)1], [(int)1], uchar2, write_only image2d_t);
          void intel_sub_group_media_block_write_uc4(int2, [(int)1], [(int)1], uchar4, write_only image2d_t);
          void intel_sub_group_media_block_write_uc8(int2, [(int)1], [(int)1], uchar8, write_only image2d_t);
          void intel_sub_group_media_block_write_uc16(int2, [(int)1], [(int)1], uchar16, write_only image2d_t)"
      - emits: "OpSubgroupImageMediaBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_media_block_write_us(int2, [(int)1], [(int)1], ushort, write_only image2d_t)"
      - emits: "OpSubgroupImageMediaBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_media_block_write_us2(int2, [(int)1], [(int)1], ushort2, write_only image2d_t);
          void intel_sub_group_media_block_write_us4(int2, [(int)1], [(int)1], ushort4, write_only image2d_t);
          void intel_sub_group_media_block_write_us8(int2, [(int)1], [(int)1], ushort8, write_only image2d_t);
          void intel_sub_group_media_block_write_us16(int2, [(int)1], [(int)1], ushort16, write_only image2d_t)"
      - emits: "OpSubgroupImageMediaBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_media_block_write_ui(int2, [(int)1], [(int)1], uint, write_only image2d_t)"
      - emits: "OpSubgroupImageMediaBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_media_block_write_ui2(int2, [(int)1], [(int)1], uint2, write_only image2d_t);
          void intel_sub_group_media_block_write_ui4(int2, [(int)1], [(int)1], uint4, write_only image2d_t);
          void intel_sub_group_media_block_write_ui8(int2, [(int)1], [(int)1], uint8, write_only image2d_t)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images --spirv-ext=+SPV_INTEL_media_block_io",
          "targetFeatures": [],
          "reasons": ["cl_intel_media_block_io"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_intel_media_block_io,+cl_intel_subgroups --spirv-ext=+SPV_INTEL_media_block_io",
          "targetFeatures": [],
          "reasons": ["__opencl_c_read_write_images"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images,+cl_intel_media_block_io,+cl_intel_subgroups",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_media_block_io"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images,+cl_intel_media_block_io,+cl_intel_subgroups --spirv-ext=+SPV_INTEL_media_block_io",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSubgroupImageMediaBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_media_block_write_uc(int2, [(int)1], [(int)1], uchar, read_write image2d_t)"
      - emits: "OpSubgroupImageMediaBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_media_block_write_uc2(int2, [(int)1], [(int)1], uchar2, read_write image2d_t);
          void intel_sub_group_media_block_write_uc4(int2, [(int)1], [(int)1], uchar4, read_write image2d_t);
          void intel_sub_group_media_block_write_uc8(int2, [(int)1], [(int)1], uchar8, read_write image2d_t);
          void intel_sub_group_media_block_write_uc16(int2, [(int)1], [(int)1], uchar16, read_write image2d_t)"
      - emits: "OpSubgroupImageMediaBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_media_block_write_us(int2, [(int)1], [(int)1], ushort, read_write image2d_t)"
      - emits: "OpSubgroupImageMediaBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_media_block_write_us2(int2, [(int)1], [(int)1], ushort2, read_write image2d_t);
          void intel_sub_group_media_block_write_us4(int2, [(int)1], [(int)1], ushort4, read_write image2d_t);
          void intel_sub_group_media_block_write_us8(int2, [(int)1], [(int)1], ushort8, read_write image2d_t);
          void intel_sub_group_media_block_write_us16(int2, [(int)1], [(int)1], ushort16, read_write image2d_t)"
      - emits: "OpSubgroupImageMediaBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_media_block_write_ui(int2, [(int)1], [(int)1], uint, read_write image2d_t)"
      - emits: "OpSubgroupImageMediaBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_media_block_write_ui2(int2, [(int)1], [(int)1], uint2, read_write image2d_t);
          void intel_sub_group_media_block_write_ui4(int2, [(int)1], [(int)1], uint4, read_write image2d_t);
          void intel_sub_group_media_block_write_ui8(int2, [(int)1], [(int)1], uint8, read_write image2d_t)"
examples:
  - image: {"type": "read_only image2d_t", "size": [8, 17], "data_type": "UNSIGNED_INT8"}
    local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    before: |
      for (int y = 0; y < 17; y++)
        for (int x = 0; x < 8; x++) write_imageui(image, (int2)(x, y), (uint4)(0, 1, 2, 3) + 4 * x + 13 * y);
      true
    code: |
      uchar data = intel_sub_group_media_block_read_uc((int2)(4, 1), 16 / sizeof(uchar), 16, image);
      uint wrong = 0;
      for (uint i = 0; i < sizeof data; i++) {
        uint element = i / sizeof(uchar) * get_max_sub_group_size() + get_sub_group_local_id();
        uint byte = element * sizeof(uchar) + i % sizeof(uchar);
        wrong += byte < 256 && ((private uchar *)&data)[i] != 4 + byte % 16 + 13 * (1 + byte / 16);
      }
      wrong == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_media_block_io"]
  - image: {"type": "read_only image2d_t", "size": [8, 17], "data_type": "UNSIGNED_INT8"}
    local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    before: |
      for (int y = 0; y < 17; y++)
        for (int x = 0; x < 8; x++) write_imageui(image, (int2)(x, y), (uint4)(0, 1, 2, 3) + 4 * x + 13 * y);
      true
    code: |
      uchar2 data = intel_sub_group_media_block_read_uc2((int2)(4, 1), 16 / sizeof(uchar), 16, image);
      uint wrong = 0;
      for (uint i = 0; i < sizeof data; i++) {
        uint element = i / sizeof(uchar) * get_max_sub_group_size() + get_sub_group_local_id();
        uint byte = element * sizeof(uchar) + i % sizeof(uchar);
        wrong += byte < 256 && ((private uchar *)&data)[i] != 4 + byte % 16 + 13 * (1 + byte / 16);
      }
      wrong == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_media_block_io"]
  - image: {"type": "read_only image2d_t", "size": [8, 17], "data_type": "UNSIGNED_INT8"}
    local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    before: |
      for (int y = 0; y < 17; y++)
        for (int x = 0; x < 8; x++) write_imageui(image, (int2)(x, y), (uint4)(0, 1, 2, 3) + 4 * x + 13 * y);
      true
    code: |
      uchar4 data = intel_sub_group_media_block_read_uc4((int2)(4, 1), 16 / sizeof(uchar), 16, image);
      uint wrong = 0;
      for (uint i = 0; i < sizeof data; i++) {
        uint element = i / sizeof(uchar) * get_max_sub_group_size() + get_sub_group_local_id();
        uint byte = element * sizeof(uchar) + i % sizeof(uchar);
        wrong += byte < 256 && ((private uchar *)&data)[i] != 4 + byte % 16 + 13 * (1 + byte / 16);
      }
      wrong == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_media_block_io"]
  - image: {"type": "read_only image2d_t", "size": [8, 17], "data_type": "UNSIGNED_INT8"}
    local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    before: |
      for (int y = 0; y < 17; y++)
        for (int x = 0; x < 8; x++) write_imageui(image, (int2)(x, y), (uint4)(0, 1, 2, 3) + 4 * x + 13 * y);
      true
    code: |
      uchar16 data = intel_sub_group_media_block_read_uc16((int2)(4, 1), 16 / sizeof(uchar), 16, image);
      uint wrong = 0;
      for (uint i = 0; i < sizeof data; i++) {
        uint element = i / sizeof(uchar) * get_max_sub_group_size() + get_sub_group_local_id();
        uint byte = element * sizeof(uchar) + i % sizeof(uchar);
        wrong += byte < 256 && ((private uchar *)&data)[i] != 4 + byte % 16 + 13 * (1 + byte / 16);
      }
      wrong == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_media_block_io"]
  - image: {"type": "read_only image2d_t", "size": [8, 17], "data_type": "UNSIGNED_INT8"}
    local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    before: |
      for (int y = 0; y < 17; y++)
        for (int x = 0; x < 8; x++) write_imageui(image, (int2)(x, y), (uint4)(0, 1, 2, 3) + 4 * x + 13 * y);
      true
    code: |
      ushort data = intel_sub_group_media_block_read_us((int2)(4, 1), 16 / sizeof(ushort), 16, image);
      uint wrong = 0;
      for (uint i = 0; i < sizeof data; i++) {
        uint element = i / sizeof(ushort) * get_max_sub_group_size() + get_sub_group_local_id();
        uint byte = element * sizeof(ushort) + i % sizeof(ushort);
        wrong += byte < 256 && ((private uchar *)&data)[i] != 4 + byte % 16 + 13 * (1 + byte / 16);
      }
      wrong == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_media_block_io"]
  - image: {"type": "read_only image2d_t", "size": [8, 17], "data_type": "UNSIGNED_INT8"}
    local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    before: |
      for (int y = 0; y < 17; y++)
        for (int x = 0; x < 8; x++) write_imageui(image, (int2)(x, y), (uint4)(0, 1, 2, 3) + 4 * x + 13 * y);
      true
    code: |
      ushort4 data = intel_sub_group_media_block_read_us4((int2)(4, 1), 16 / sizeof(ushort), 16, image);
      uint wrong = 0;
      for (uint i = 0; i < sizeof data; i++) {
        uint element = i / sizeof(ushort) * get_max_sub_group_size() + get_sub_group_local_id();
        uint byte = element * sizeof(ushort) + i % sizeof(ushort);
        wrong += byte < 256 && ((private uchar *)&data)[i] != 4 + byte % 16 + 13 * (1 + byte / 16);
      }
      wrong == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_media_block_io"]
  - image: {"type": "read_only image2d_t", "size": [8, 17], "data_type": "UNSIGNED_INT8"}
    local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    before: |
      for (int y = 0; y < 17; y++)
        for (int x = 0; x < 8; x++) write_imageui(image, (int2)(x, y), (uint4)(0, 1, 2, 3) + 4 * x + 13 * y);
      true
    code: |
      uint4 data = intel_sub_group_media_block_read_ui4((int2)(4, 1), 16 / sizeof(uint), 16, image);
      uint wrong = 0;
      for (uint i = 0; i < sizeof data; i++) {
        uint element = i / sizeof(uint) * get_max_sub_group_size() + get_sub_group_local_id();
        uint byte = element * sizeof(uint) + i % sizeof(uint);
        wrong += byte < 256 && ((private uchar *)&data)[i] != 4 + byte % 16 + 13 * (1 + byte / 16);
      }
      wrong == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_media_block_io"]
  - image: {"type": "read_only image2d_t", "size": [8, 17], "data_type": "UNSIGNED_INT8"}
    local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    before: |
      for (int y = 0; y < 17; y++)
        for (int x = 0; x < 8; x++) write_imageui(image, (int2)(x, y), (uint4)(0, 1, 2, 3) + 4 * x + 13 * y);
      true
    code: |
      uint8 data = intel_sub_group_media_block_read_ui8((int2)(4, 1), 16 / sizeof(uint), 16, image);
      uint wrong = 0;
      for (uint i = 0; i < sizeof data; i++) {
        uint element = i / sizeof(uint) * get_max_sub_group_size() + get_sub_group_local_id();
        uint byte = element * sizeof(uint) + i % sizeof(uint);
        wrong += byte < 256 && ((private uchar *)&data)[i] != 4 + byte % 16 + 13 * (1 + byte / 16);
      }
      wrong == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_media_block_io"]
  - image: {"type": "write_only image2d_t", "size": [8, 8], "data_type": "UNSIGNED_INT8"}
    local: [8]
    attributes: "intel_reqd_sub_group_size(8)"
    code: |
      intel_sub_group_media_block_write_ui((int2)(4, 1), 2, 4, 0x04030200 + get_sub_group_local_id(), image);
      true
    after: "read_imageui(image, (int2)(2, 3)) == (uint4)(5, 2, 3, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_media_block_io"]
