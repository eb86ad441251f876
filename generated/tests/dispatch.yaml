# Written by `clspec generate`. Do not edit.
spec: "spec/targets/amdgpu-builtins/dispatch.yaml"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["gfx1250-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-gfx1250-insts"],
          "reasons": ["target feature 'gfx1250-insts'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["gfx1250-insts"]}
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_cluster_id_x()"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_cluster_id_y()"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_cluster_id_z()"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_cluster_workgroup_id_x()"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_cluster_workgroup_id_y()"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_cluster_workgroup_id_z()"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_cluster_workgroup_max_id_x()"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_cluster_workgroup_max_id_y()"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_cluster_workgroup_max_id_z()"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_cluster_workgroup_flat_id()"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_cluster_workgroup_max_flat_id()"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["the target 'spirv64-amd-amdhsa'"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_workgroup_id_x()"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_workgroup_id_y()"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_workgroup_id_z()"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_workitem_id_x()"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_workitem_id_y()"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_workitem_id_z()"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "ushort __builtin_amdgcn_workgroup_size_x()"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "ushort __builtin_amdgcn_workgroup_size_y()"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "ushort __builtin_amdgcn_workgroup_size_z()"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_grid_size_x()"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_grid_size_y()"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_grid_size_z()"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_wavefrontsize()"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_amdgcn_groupstaticsize()"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space",
          "targetFeatures": [],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --target=spirv64-amd-amdhsa",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "generic void * __builtin_amdgcn_dispatch_ptr()"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "generic void * __builtin_amdgcn_kernarg_segment_ptr()"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "generic void * __builtin_amdgcn_implicitarg_ptr()"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "generic void * __builtin_amdgcn_queue_ptr()"
examples: []
