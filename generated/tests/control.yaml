# Written by `clspec generate`. Do not edit.
spec: "spec/targets/amdgpu-builtins/control.yaml"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["ci-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-ci-insts"],
          "reasons": ["target feature 'ci-insts'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["ci-insts"]}
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void __builtin_amdgcn_ds_gws_sema_release_all(uint)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["gfx10-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-gfx10-insts"],
          "reasons": ["target feature 'gfx10-insts'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["gfx10-insts"]}
    calls:
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_s_ttracedata_imm([(short)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["gfx11-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-gfx11-insts"],
          "reasons": ["target feature 'gfx11-insts'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["gfx11-insts"]}
    calls:
      - emits: "OpFunctionCall"
        overloads: "uint __builtin_amdgcn_s_sendmsg_rtn([(uint)1])"
      - emits: "OpFunctionCall"
        overloads: "ulong __builtin_amdgcn_s_sendmsg_rtnl([(uint)1])"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_s_wait_event_export_ready()"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["gfx12-insts"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-gfx12-insts"],
          "reasons": ["target feature 'gfx12-insts'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["gfx12-insts"]}
    calls:
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_s_sleep_var(uint)"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_s_barrier_wait([(short)1])"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_s_barrier_leave([(short)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void __builtin_amdgcn_s_barrier_signal([(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "bool __builtin_amdgcn_s_barrier_signal_isfirst([(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "uint __builtin_amdgcn_s_get_barrier_state(int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void __builtin_amdgcn_s_barrier_init(local void *, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void __builtin_amdgcn_s_barrier_signal_var(local void *, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void __builtin_amdgcn_s_barrier_join(local void *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "uint __builtin_amdgcn_s_get_named_barrier_state(local void *)"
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
        overloads: "void __builtin_amdgcn_s_monitor_sleep([(short)1])"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_s_wait_asynccnt([(ushort)1])"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_s_wait_tensorcnt([(ushort)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void __builtin_amdgcn_s_cluster_barrier()"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["gws"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-gws"],
          "reasons": ["target feature 'gws'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["gws"]}
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void __builtin_amdgcn_ds_gws_init(uint, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void __builtin_amdgcn_ds_gws_barrier(uint, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void __builtin_amdgcn_ds_gws_sema_br(uint, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void __builtin_amdgcn_ds_gws_sema_p(uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void __builtin_amdgcn_ds_gws_sema_v(uint)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["s-memrealtime"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-s-memrealtime"],
          "reasons": ["target feature 's-memrealtime'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["s-memrealtime"]}
    calls:
      - emits: "OpFunctionCall"
        overloads: "ulong __builtin_amdgcn_s_memrealtime()"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["s-memtime-inst"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-s-memtime-inst"],
          "reasons": ["target feature 's-memtime-inst'"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": ["s-memtime-inst"]}
    calls:
      - emits: "OpFunctionCall"
        overloads: "ulong __builtin_amdgcn_s_memtime()"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["s-wakeup-barrier-inst"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-s-wakeup-barrier-inst"],
          "reasons": ["target feature 's-wakeup-barrier-inst'"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
        "targetFeatures": ["s-wakeup-barrier-inst"]
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void __builtin_amdgcn_s_wakeup_barrier(local void *)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": ["setprio-inc-wg-inst"],
          "reasons": ["the target 'spirv64-amd-amdhsa'"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
          "targetFeatures": ["no-setprio-inc-wg-inst"],
          "reasons": ["target feature 'setprio-inc-wg-inst'"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa",
        "targetFeatures": ["setprio-inc-wg-inst"]
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_s_setprio_inc_wg([(short)1])"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["the target 'spirv64-amd-amdhsa'"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --target=spirv64-amd-amdhsa", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        overloads: "ulong __builtin_amdgcn_s_getpc()"
      - emits: "OpFunctionCall"
        overloads: "uint __builtin_amdgcn_s_getreg([(int)1])"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_s_setreg([(int)1], uint)"
      - emits: "OpFunctionCall"
        overloads: "ulong __builtin_amdgcn_get_fpenv()"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_set_fpenv(ulong)"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_endpgm()"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_s_sendmsg([(int)1], uint)"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_s_sendmsghalt([(int)1], uint)"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_s_ttracedata(int)"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_s_incperflevel([(int)1])"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_s_decperflevel([(int)1])"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_s_sleep([(int)1])"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_s_setprio([(short)1])"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_s_waitcnt([(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void __builtin_amdgcn_sched_barrier([(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void __builtin_amdgcn_sched_group_barrier([(int)1], [(int)1], [(int)1])"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_amdgcn_iglp_opt([(int)1])"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void __builtin_amdgcn_s_barrier()"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void __builtin_amdgcn_wave_barrier()"
examples: []
