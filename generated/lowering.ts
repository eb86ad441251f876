// Written by `clspec generate` from the spec. Do not edit.
import type { Lowering, Pairs } from "../common/primitives.ts";
import type { LoweringReference } from "../common/tables.ts";
import { BuiltIn, CooperativeMatrixOperands, Decoration, ExecutionMode, FPRoundingMode, GroupOperation, ImageOperands, MatrixMultiplyAccumulateOperands, MemoryAccess, MemorySemantics, Op, Op$debug_break, Op$std, PackedVectorFormat, Scope, StorageClass } from "./opcodes.ts";

const map$clang_scopes: Pairs = [[0, 0], [1, 1], [2, 2], [3, 2], [4, 2], [5, 1]];

const map$fences: Pairs = [[1, 256], [2, 512], [4, 2048]];

const map$hip_scopes: Pairs = [[1, 2], [2, 2], [3, 2], [4, 1], [5, 0]];

const map$in_all_memory: Pairs = [[0, 0], [2, 770], [4, 772], [8, 776], [16, 784]];

const map$joined_orders: Pairs = [[0, 0], [2, 2], [4, 4], [6, 8], [8, 8], [10, 8], [16, 16]];

const map$load_orders: Pairs = [[0, 0], [2, 2], [3, 0], [4, 2], [5, 16]];

const map$orders: Pairs = [[0, 0], [2, 2], [3, 4], [4, 8], [5, 16]];

const map$sampler_addressing: Pairs = [[2, 1], [4, 2], [6, 3], [8, 4], [0, 0]];

const map$sampler_filter: Pairs = [[32, 1], [16, 0]];

const map$sampler_normalized: Pairs = [[1, 1]];

const map$scopes: Pairs = [[0, 4], [4, 3], [1, 2], [2, 1], [3, 0]];

const map$store_orders: Pairs = [[0, 0], [2, 0], [3, 4], [4, 4], [5, 16]];

export function lowering([group, rule]: LoweringReference): Lowering {
  switch (group) {
    case "images":
      return lower_images(rule) as Lowering;
    case "address_spaces":
      return lower_address_spaces(rule) as Lowering;
    case "async_copy":
      return lower_async_copy(rule) as Lowering;
    case "builtins/atomics":
      return lower_builtins$atomics(rule) as Lowering;
    case "common":
      return lower_common(rule) as Lowering;
    case "compiler":
      return lower_compiler(rule) as Lowering;
    case "builtins/conversions":
      return lower_builtins$conversions(rule) as Lowering;
    case "enqueue":
      return lower_enqueue(rule) as Lowering;
    case "geometric":
      return lower_geometric(rule) as Lowering;
    case "image_functions":
      return lower_image_functions(rule) as Lowering;
    case "builtins/integer":
      return lower_builtins$integer(rule) as Lowering;
    case "legacy_atomics":
      return lower_legacy_atomics(rule) as Lowering;
    case "builtins/math":
      return lower_builtins$math(rule) as Lowering;
    case "pipes":
      return lower_pipes(rule) as Lowering;
    case "builtins/printf":
      return lower_builtins$printf(rule) as Lowering;
    case "reinterpret":
      return lower_reinterpret(rule) as Lowering;
    case "relational":
      return lower_relational(rule) as Lowering;
    case "shuffle":
      return lower_shuffle(rule) as Lowering;
    case "specialisation":
      return lower_specialisation(rule) as Lowering;
    case "sub_groups":
      return lower_sub_groups(rule) as Lowering;
    case "builtins/synchronization":
      return lower_builtins$synchronization(rule) as Lowering;
    case "vector_data":
      return lower_vector_data(rule) as Lowering;
    case "work_group":
      return lower_work_group(rule) as Lowering;
    case "work_item":
      return lower_work_item(rule) as Lowering;
    case "abort":
      return lower_abort(rule) as Lowering;
    case "amd_lanes":
      return lower_amd_lanes(rule) as Lowering;
    case "hip/atomics":
      return lower_hip$atomics(rule) as Lowering;
    case "comparison":
      return lower_comparison(rule) as Lowering;
    case "hip/conversions":
      return lower_hip$conversions(rule) as Lowering;
    case "fast_math":
      return lower_fast_math(rule) as Lowering;
    case "indices":
      return lower_indices(rule) as Lowering;
    case "hip/integer":
      return lower_hip$integer(rule) as Lowering;
    case "hip/math":
      return lower_hip$math(rule) as Lowering;
    case "rounding":
      return lower_rounding(rule) as Lowering;
    case "hip/synchronization":
      return lower_hip$synchronization(rule) as Lowering;
    case "warps":
      return lower_warps(rule) as Lowering;
    case "ordered_atomics":
      return lower_ordered_atomics(rule) as Lowering;
    case "dialects/printf":
      return lower_dialects$printf(rule) as Lowering;
    case "cl_arm_core_id":
      return lower_cl_arm_core_id(rule) as Lowering;
    case "cl_arm_integer_dot_product_accumulate_int8":
      return lower_cl_arm_integer_dot_product_accumulate_int8(rule) as Lowering;
    case "cl_arm_integer_dot_product_accumulate_saturate_int8":
      return lower_cl_arm_integer_dot_product_accumulate_saturate_int8(rule) as Lowering;
    case "cl_arm_integer_dot_product_int8":
      return lower_cl_arm_integer_dot_product_int8(rule) as Lowering;
    case "cl_ext_atomic_counters_32":
      return lower_cl_ext_atomic_counters_32(rule) as Lowering;
    case "cl_ext_atomic_counters_64":
      return lower_cl_ext_atomic_counters_64(rule) as Lowering;
    case "cl_ext_float_atomics":
      return lower_cl_ext_float_atomics(rule) as Lowering;
    case "cl_intel_bfloat16_conversions":
      return lower_cl_intel_bfloat16_conversions(rule) as Lowering;
    case "cl_intel_device_side_avc_motion_estimation":
      return lower_cl_intel_device_side_avc_motion_estimation(rule) as Lowering;
    case "cl_intel_media_block_io":
      return lower_cl_intel_media_block_io(rule) as Lowering;
    case "cl_intel_split_work_group_barrier":
      return lower_cl_intel_split_work_group_barrier(rule) as Lowering;
    case "cl_intel_subgroup_2d_block_io":
      return lower_cl_intel_subgroup_2d_block_io(rule) as Lowering;
    case "cl_intel_subgroup_buffer_prefetch":
      return lower_cl_intel_subgroup_buffer_prefetch(rule) as Lowering;
    case "cl_intel_subgroup_matrix_multiply_accumulate":
      return lower_cl_intel_subgroup_matrix_multiply_accumulate(rule) as Lowering;
    case "cl_intel_subgroup_matrix_multiply_accumulate_tf32":
      return lower_cl_intel_subgroup_matrix_multiply_accumulate_tf32(rule) as Lowering;
    case "cl_intel_subgroups":
      return lower_cl_intel_subgroups(rule) as Lowering;
    case "cl_intel_subgroups_char":
      return lower_cl_intel_subgroups_char(rule) as Lowering;
    case "cl_intel_subgroups_short":
      return lower_cl_intel_subgroups_short(rule) as Lowering;
    case "cl_khr_extended_bit_ops":
      return lower_cl_khr_extended_bit_ops(rule) as Lowering;
    case "cl_khr_gl_msaa_sharing":
      return lower_cl_khr_gl_msaa_sharing(rule) as Lowering;
    case "cl_khr_global_int32_base_atomics":
      return lower_cl_khr_global_int32_base_atomics(rule) as Lowering;
    case "cl_khr_global_int32_extended_atomics":
      return lower_cl_khr_global_int32_extended_atomics(rule) as Lowering;
    case "cl_khr_int64_base_atomics":
      return lower_cl_khr_int64_base_atomics(rule) as Lowering;
    case "cl_khr_int64_extended_atomics":
      return lower_cl_khr_int64_extended_atomics(rule) as Lowering;
    case "cl_khr_integer_dot_product":
      return lower_cl_khr_integer_dot_product(rule) as Lowering;
    case "cl_khr_kernel_clock":
      return lower_cl_khr_kernel_clock(rule) as Lowering;
    case "cl_khr_local_int32_base_atomics":
      return lower_cl_khr_local_int32_base_atomics(rule) as Lowering;
    case "cl_khr_local_int32_extended_atomics":
      return lower_cl_khr_local_int32_extended_atomics(rule) as Lowering;
    case "cl_khr_mipmap_image":
      return lower_cl_khr_mipmap_image(rule) as Lowering;
    case "cl_khr_mipmap_image_writes":
      return lower_cl_khr_mipmap_image_writes(rule) as Lowering;
    case "cl_khr_subgroup_ballot":
      return lower_cl_khr_subgroup_ballot(rule) as Lowering;
    case "cl_khr_subgroup_clustered_reduce":
      return lower_cl_khr_subgroup_clustered_reduce(rule) as Lowering;
    case "cl_khr_subgroup_extended_types":
      return lower_cl_khr_subgroup_extended_types(rule) as Lowering;
    case "cl_khr_subgroup_non_uniform_arithmetic":
      return lower_cl_khr_subgroup_non_uniform_arithmetic(rule) as Lowering;
    case "cl_khr_subgroup_non_uniform_vote":
      return lower_cl_khr_subgroup_non_uniform_vote(rule) as Lowering;
    case "cl_khr_subgroup_rotate":
      return lower_cl_khr_subgroup_rotate(rule) as Lowering;
    case "cl_khr_subgroup_shuffle":
      return lower_cl_khr_subgroup_shuffle(rule) as Lowering;
    case "cl_khr_subgroup_shuffle_relative":
      return lower_cl_khr_subgroup_shuffle_relative(rule) as Lowering;
    case "cl_khr_work_group_uniform_arithmetic":
      return lower_cl_khr_work_group_uniform_arithmetic(rule) as Lowering;
    case "SPV_ALTERA_arbitrary_precision_fixed_point":
      return lower_SPV_ALTERA_arbitrary_precision_fixed_point(rule) as Lowering;
    case "SPV_ALTERA_blocking_pipes":
      return lower_SPV_ALTERA_blocking_pipes(rule) as Lowering;
    case "SPV_EXT_arithmetic_fence":
      return lower_SPV_EXT_arithmetic_fence(rule) as Lowering;
    case "SPV_EXT_float8":
      return lower_SPV_EXT_float8(rule) as Lowering;
    case "SPV_EXT_long_vector":
      return lower_SPV_EXT_long_vector(rule) as Lowering;
    case "SPV_EXT_ocp_microscaling_types":
      return lower_SPV_EXT_ocp_microscaling_types(rule) as Lowering;
    case "SPV_EXT_relaxed_printf_string_address_space":
      return lower_SPV_EXT_relaxed_printf_string_address_space(rule) as Lowering;
    case "SPV_EXT_shader_image_int64":
      return lower_SPV_EXT_shader_image_int64(rule) as Lowering;
    case "SPV_INTEL_16bit_atomics":
      return lower_SPV_INTEL_16bit_atomics(rule) as Lowering;
    case "SPV_INTEL_bfloat16_arithmetic":
      return lower_SPV_INTEL_bfloat16_arithmetic(rule) as Lowering;
    case "SPV_INTEL_bindless_images":
      return lower_SPV_INTEL_bindless_images(rule) as Lowering;
    case "SPV_INTEL_cache_controls":
      return lower_SPV_INTEL_cache_controls(rule) as Lowering;
    case "SPV_INTEL_int4":
      return lower_SPV_INTEL_int4(rule) as Lowering;
    case "SPV_INTEL_joint_matrix":
      return lower_SPV_INTEL_joint_matrix(rule) as Lowering;
    case "SPV_INTEL_memory_access_aliasing":
      return lower_SPV_INTEL_memory_access_aliasing(rule) as Lowering;
    case "SPV_INTEL_predicated_io":
      return lower_SPV_INTEL_predicated_io(rule) as Lowering;
    case "SPV_INTEL_ternary_bitwise_function":
      return lower_SPV_INTEL_ternary_bitwise_function(rule) as Lowering;
    case "SPV_KHR_abort":
      return lower_SPV_KHR_abort(rule) as Lowering;
    case "SPV_KHR_bfloat16":
      return lower_SPV_KHR_bfloat16(rule) as Lowering;
    case "SPV_KHR_cooperative_matrix":
      return lower_SPV_KHR_cooperative_matrix(rule) as Lowering;
    case "SPV_KHR_fma":
      return lower_SPV_KHR_fma(rule) as Lowering;
    case "SPV_KHR_no_integer_wrap_decoration":
      return lower_SPV_KHR_no_integer_wrap_decoration(rule) as Lowering;
    case "SPV_KHR_non_semantic_info":
      return lower_SPV_KHR_non_semantic_info(rule) as Lowering;
    case "SPV_KHR_poison_freeze":
      return lower_SPV_KHR_poison_freeze(rule) as Lowering;
    case "SPV_KHR_untyped_pointers":
      return lower_SPV_KHR_untyped_pointers(rule) as Lowering;
    case "SPV_NV_shader_atomic_fp16_vector":
      return lower_SPV_NV_shader_atomic_fp16_vector(rule) as Lowering;
    case "SPV_NV_shader_subgroup_partitioned":
      return lower_SPV_NV_shader_subgroup_partitioned(rule) as Lowering;
    case "amdgpu_builtins/atomics":
      return lower_amdgpu_builtins$atomics(rule) as Lowering;
  }
  throw new RangeError(`no lowering for ${group}`);
}

function lower_images(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // sampler_t (spec/language/images.yaml)
    case "ConstantSampler":
      return (e, [$value]) => {
        return e.instruction(Op.ConstantSampler, e.result, [
          e.literal(e.mapValue($value, map$sampler_addressing, 14)),
          e.literal(e.mapFlags($value, map$sampler_normalized)),
          e.literal(e.mapValue($value, map$sampler_filter, 48)),
        ]);
      };
  }
  return undefined;
}

function lower_address_spaces(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // to_{AS} (spec/builtins/address-spaces.yaml)
    case "GenericCastToPtrExplicit CrossWorkgroup":
      return (e, [$p]) => e.instruction(Op.GenericCastToPtrExplicit, e.result, [$p, StorageClass.CrossWorkgroup]);
    // to_{AS} (spec/builtins/address-spaces.yaml)
    case "GenericCastToPtrExplicit Workgroup":
      return (e, [$p]) => e.instruction(Op.GenericCastToPtrExplicit, e.result, [$p, StorageClass.Workgroup]);
    // to_{AS} (spec/builtins/address-spaces.yaml)
    case "GenericCastToPtrExplicit Function":
      return (e, [$p]) => e.instruction(Op.GenericCastToPtrExplicit, e.result, [$p, StorageClass.Function]);
    // get_fence (spec/builtins/address-spaces.yaml)
    case "ShiftRightLogical":
      return (e, [$p]) => {
        return e.instruction(Op.ShiftRightLogical, e.result, [
          e.instruction(Op.GenericPtrMemSemantics, e.result, [$p]),
          e.constant(8),
        ]);
      };
  }
  return undefined;
}

function lower_async_copy(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // async_work_group_copy (spec/builtins/async-copy.yaml)
    case "GroupAsyncCopy 1 size_t":
      return (e, [$dst, $src, $count, $event]) => {
        return e.instruction(Op.GroupAsyncCopy, e.result, [
          e.constant(Scope.Workgroup),
          $dst,
          $src,
          $count,
          e.constant(1, e.type("size_t")),
          $event,
        ]);
      };
    // async_work_group_strided_copy (spec/builtins/async-copy.yaml)
    case "GroupAsyncCopy":
      return (e, [$dst, $src, $count, $stride, $event]) => {
        return e.instruction(Op.GroupAsyncCopy, e.result, [
          e.constant(Scope.Workgroup),
          $dst,
          $src,
          $count,
          $stride,
          $event,
        ]);
      };
    // wait_group_events (spec/builtins/async-copy.yaml)
    case "GroupWaitEvents":
      return (e, [$count, $events]) => {
        return e.instruction(Op.GroupWaitEvents, undefined, [e.constant(Scope.Workgroup), $count, $events]);
      };
    // prefetch (spec/builtins/async-copy.yaml)
    case "prefetch":
      return (e, [$p, $count]) => e.extended("std", Op$std.prefetch, e.result, [$p, $count]);
  }
  return undefined;
}

function lower_builtins$atomics(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // atomic_init (spec/builtins/atomics.yaml)
    case "Store":
      return (e, [$object, $value]) => e.instruction(Op.Store, undefined, [$object, $value]);
    // atomic_load (spec/builtins/atomics.yaml)
    case "AtomicLoad":
      return (e, [$object, $order, $scope]) => {
        return e.instruction(Op.AtomicLoad, e.result, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$load_orders),
        ]);
      };
    // atomic_store (spec/builtins/atomics.yaml)
    case "AtomicStore":
      return (e, [$object, $desired, $order, $scope]) => {
        return e.instruction(Op.AtomicStore, undefined, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$store_orders),
          $desired,
        ]);
      };
    // atomic_exchange (spec/builtins/atomics.yaml)
    case "AtomicExchange":
      return (e, [$object, $desired, $order, $scope]) => {
        return e.instruction(Op.AtomicExchange, e.result, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$orders),
          $desired,
        ]);
      };
    // atomic_compare_exchange_strong_explicit, atomic_compare_exchange_weak_explicit (spec/builtins/atomics.yaml)
    case "Store Select IEqual AtomicCompareExchange Load int":
      return (e, [$object, $expected, $desired, $success, $failure, $scope]) => {
        const $wanted = e.reinterpret(e.type(["unsigned", "int"]), e.instruction(Op.Load, e.type("int"), [$expected]));
        const $on_failure = e.mapValue($failure, map$load_orders);
        const $found = e.instruction(Op.AtomicCompareExchange, e.type(["unsigned", "int"]), [
          e.cast(e.type({"pointer": ["unsigned", "int"], "space": "AS"}), $object),
          e.mapValue($scope, map$scopes),
          e.mapValue(e.or(e.mapValue($success, map$orders), $on_failure), map$joined_orders),
          $on_failure,
          e.reinterpret(e.type(["unsigned", "int"]), $desired),
          $wanted,
        ]);
        const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]);
        e.instruction(Op.Store, undefined, [
          e.instruction(Op.Select, e.type({"pointer": "int", "space": "ES"}), [
            $equal,
            e.cast(e.type({"pointer": "int", "space": "ES"}), e.address($desired)),
            $expected,
          ]),
          e.reinterpret(e.type("int"), $found),
        ]);
        return $equal;
      };
    // atomic_compare_exchange_strong_explicit, atomic_compare_exchange_weak_explicit (spec/builtins/atomics.yaml)
    case "Store Select IEqual AtomicCompareExchange Load uint":
      return (e, [$object, $expected, $desired, $success, $failure, $scope]) => {
        const $wanted = e.reinterpret(
          e.type(["unsigned", "uint"]),
          e.instruction(Op.Load, e.type("uint"), [$expected]),
        );
        const $on_failure = e.mapValue($failure, map$load_orders);
        const $found = e.instruction(Op.AtomicCompareExchange, e.type(["unsigned", "uint"]), [
          e.cast(e.type({"pointer": ["unsigned", "uint"], "space": "AS"}), $object),
          e.mapValue($scope, map$scopes),
          e.mapValue(e.or(e.mapValue($success, map$orders), $on_failure), map$joined_orders),
          $on_failure,
          e.reinterpret(e.type(["unsigned", "uint"]), $desired),
          $wanted,
        ]);
        const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]);
        e.instruction(Op.Store, undefined, [
          e.instruction(Op.Select, e.type({"pointer": "uint", "space": "ES"}), [
            $equal,
            e.cast(e.type({"pointer": "uint", "space": "ES"}), e.address($desired)),
            $expected,
          ]),
          e.reinterpret(e.type("uint"), $found),
        ]);
        return $equal;
      };
    // atomic_compare_exchange_strong_explicit, atomic_compare_exchange_weak_explicit (spec/builtins/atomics.yaml)
    case "Store Select IEqual AtomicCompareExchange Load long":
      return (e, [$object, $expected, $desired, $success, $failure, $scope]) => {
        const $wanted = e.reinterpret(
          e.type(["unsigned", "long"]),
          e.instruction(Op.Load, e.type("long"), [$expected]),
        );
        const $on_failure = e.mapValue($failure, map$load_orders);
        const $found = e.instruction(Op.AtomicCompareExchange, e.type(["unsigned", "long"]), [
          e.cast(e.type({"pointer": ["unsigned", "long"], "space": "AS"}), $object),
          e.mapValue($scope, map$scopes),
          e.mapValue(e.or(e.mapValue($success, map$orders), $on_failure), map$joined_orders),
          $on_failure,
          e.reinterpret(e.type(["unsigned", "long"]), $desired),
          $wanted,
        ]);
        const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]);
        e.instruction(Op.Store, undefined, [
          e.instruction(Op.Select, e.type({"pointer": "long", "space": "ES"}), [
            $equal,
            e.cast(e.type({"pointer": "long", "space": "ES"}), e.address($desired)),
            $expected,
          ]),
          e.reinterpret(e.type("long"), $found),
        ]);
        return $equal;
      };
    // atomic_compare_exchange_strong_explicit, atomic_compare_exchange_weak_explicit (spec/builtins/atomics.yaml)
    case "Store Select IEqual AtomicCompareExchange Load ulong":
      return (e, [$object, $expected, $desired, $success, $failure, $scope]) => {
        const $wanted = e.reinterpret(
          e.type(["unsigned", "ulong"]),
          e.instruction(Op.Load, e.type("ulong"), [$expected]),
        );
        const $on_failure = e.mapValue($failure, map$load_orders);
        const $found = e.instruction(Op.AtomicCompareExchange, e.type(["unsigned", "ulong"]), [
          e.cast(e.type({"pointer": ["unsigned", "ulong"], "space": "AS"}), $object),
          e.mapValue($scope, map$scopes),
          e.mapValue(e.or(e.mapValue($success, map$orders), $on_failure), map$joined_orders),
          $on_failure,
          e.reinterpret(e.type(["unsigned", "ulong"]), $desired),
          $wanted,
        ]);
        const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]);
        e.instruction(Op.Store, undefined, [
          e.instruction(Op.Select, e.type({"pointer": "ulong", "space": "ES"}), [
            $equal,
            e.cast(e.type({"pointer": "ulong", "space": "ES"}), e.address($desired)),
            $expected,
          ]),
          e.reinterpret(e.type("ulong"), $found),
        ]);
        return $equal;
      };
    // atomic_compare_exchange_strong_explicit, atomic_compare_exchange_weak_explicit (spec/builtins/atomics.yaml)
    case "Store Select IEqual AtomicCompareExchange Load float":
      return (e, [$object, $expected, $desired, $success, $failure, $scope]) => {
        const $wanted = e.reinterpret(
          e.type(["unsigned", "float"]),
          e.instruction(Op.Load, e.type("float"), [$expected]),
        );
        const $on_failure = e.mapValue($failure, map$load_orders);
        const $found = e.instruction(Op.AtomicCompareExchange, e.type(["unsigned", "float"]), [
          e.cast(e.type({"pointer": ["unsigned", "float"], "space": "AS"}), $object),
          e.mapValue($scope, map$scopes),
          e.mapValue(e.or(e.mapValue($success, map$orders), $on_failure), map$joined_orders),
          $on_failure,
          e.reinterpret(e.type(["unsigned", "float"]), $desired),
          $wanted,
        ]);
        const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]);
        e.instruction(Op.Store, undefined, [
          e.instruction(Op.Select, e.type({"pointer": "float", "space": "ES"}), [
            $equal,
            e.cast(e.type({"pointer": "float", "space": "ES"}), e.address($desired)),
            $expected,
          ]),
          e.reinterpret(e.type("float"), $found),
        ]);
        return $equal;
      };
    // atomic_compare_exchange_strong_explicit, atomic_compare_exchange_weak_explicit (spec/builtins/atomics.yaml)
    case "Store Select IEqual AtomicCompareExchange Load double":
      return (e, [$object, $expected, $desired, $success, $failure, $scope]) => {
        const $wanted = e.reinterpret(
          e.type(["unsigned", "double"]),
          e.instruction(Op.Load, e.type("double"), [$expected]),
        );
        const $on_failure = e.mapValue($failure, map$load_orders);
        const $found = e.instruction(Op.AtomicCompareExchange, e.type(["unsigned", "double"]), [
          e.cast(e.type({"pointer": ["unsigned", "double"], "space": "AS"}), $object),
          e.mapValue($scope, map$scopes),
          e.mapValue(e.or(e.mapValue($success, map$orders), $on_failure), map$joined_orders),
          $on_failure,
          e.reinterpret(e.type(["unsigned", "double"]), $desired),
          $wanted,
        ]);
        const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]);
        e.instruction(Op.Store, undefined, [
          e.instruction(Op.Select, e.type({"pointer": "double", "space": "ES"}), [
            $equal,
            e.cast(e.type({"pointer": "double", "space": "ES"}), e.address($desired)),
            $expected,
          ]),
          e.reinterpret(e.type("double"), $found),
        ]);
        return $equal;
      };
    // atomic_compare_exchange_strong, atomic_compare_exchange_weak (spec/builtins/atomics.yaml)
    case "Store Select IEqual AtomicCompareExchange Load int 2 5":
      return (e, [$object, $expected, $desired]) => {
        const $wanted = e.reinterpret(e.type(["unsigned", "int"]), e.instruction(Op.Load, e.type("int"), [$expected]));
        const $on_failure = e.mapValue(e.constant(5), map$load_orders);
        const $found = e.instruction(Op.AtomicCompareExchange, e.type(["unsigned", "int"]), [
          e.cast(e.type({"pointer": ["unsigned", "int"], "space": "AS"}), $object),
          e.mapValue(e.constant(2), map$scopes),
          e.mapValue(e.or(e.mapValue(e.constant(5), map$orders), $on_failure), map$joined_orders),
          $on_failure,
          e.reinterpret(e.type(["unsigned", "int"]), $desired),
          $wanted,
        ]);
        const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]);
        e.instruction(Op.Store, undefined, [
          e.instruction(Op.Select, e.type({"pointer": "int", "space": "ES"}), [
            $equal,
            e.cast(e.type({"pointer": "int", "space": "ES"}), e.address($desired)),
            $expected,
          ]),
          e.reinterpret(e.type("int"), $found),
        ]);
        return $equal;
      };
    // atomic_compare_exchange_strong, atomic_compare_exchange_weak (spec/builtins/atomics.yaml)
    case "Store Select IEqual AtomicCompareExchange Load uint 2 5":
      return (e, [$object, $expected, $desired]) => {
        const $wanted = e.reinterpret(
          e.type(["unsigned", "uint"]),
          e.instruction(Op.Load, e.type("uint"), [$expected]),
        );
        const $on_failure = e.mapValue(e.constant(5), map$load_orders);
        const $found = e.instruction(Op.AtomicCompareExchange, e.type(["unsigned", "uint"]), [
          e.cast(e.type({"pointer": ["unsigned", "uint"], "space": "AS"}), $object),
          e.mapValue(e.constant(2), map$scopes),
          e.mapValue(e.or(e.mapValue(e.constant(5), map$orders), $on_failure), map$joined_orders),
          $on_failure,
          e.reinterpret(e.type(["unsigned", "uint"]), $desired),
          $wanted,
        ]);
        const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]);
        e.instruction(Op.Store, undefined, [
          e.instruction(Op.Select, e.type({"pointer": "uint", "space": "ES"}), [
            $equal,
            e.cast(e.type({"pointer": "uint", "space": "ES"}), e.address($desired)),
            $expected,
          ]),
          e.reinterpret(e.type("uint"), $found),
        ]);
        return $equal;
      };
    // atomic_compare_exchange_strong, atomic_compare_exchange_weak (spec/builtins/atomics.yaml)
    case "Store Select IEqual AtomicCompareExchange Load long 2 5":
      return (e, [$object, $expected, $desired]) => {
        const $wanted = e.reinterpret(
          e.type(["unsigned", "long"]),
          e.instruction(Op.Load, e.type("long"), [$expected]),
        );
        const $on_failure = e.mapValue(e.constant(5), map$load_orders);
        const $found = e.instruction(Op.AtomicCompareExchange, e.type(["unsigned", "long"]), [
          e.cast(e.type({"pointer": ["unsigned", "long"], "space": "AS"}), $object),
          e.mapValue(e.constant(2), map$scopes),
          e.mapValue(e.or(e.mapValue(e.constant(5), map$orders), $on_failure), map$joined_orders),
          $on_failure,
          e.reinterpret(e.type(["unsigned", "long"]), $desired),
          $wanted,
        ]);
        const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]);
        e.instruction(Op.Store, undefined, [
          e.instruction(Op.Select, e.type({"pointer": "long", "space": "ES"}), [
            $equal,
            e.cast(e.type({"pointer": "long", "space": "ES"}), e.address($desired)),
            $expected,
          ]),
          e.reinterpret(e.type("long"), $found),
        ]);
        return $equal;
      };
    // atomic_compare_exchange_strong, atomic_compare_exchange_weak (spec/builtins/atomics.yaml)
    case "Store Select IEqual AtomicCompareExchange Load ulong 2 5":
      return (e, [$object, $expected, $desired]) => {
        const $wanted = e.reinterpret(
          e.type(["unsigned", "ulong"]),
          e.instruction(Op.Load, e.type("ulong"), [$expected]),
        );
        const $on_failure = e.mapValue(e.constant(5), map$load_orders);
        const $found = e.instruction(Op.AtomicCompareExchange, e.type(["unsigned", "ulong"]), [
          e.cast(e.type({"pointer": ["unsigned", "ulong"], "space": "AS"}), $object),
          e.mapValue(e.constant(2), map$scopes),
          e.mapValue(e.or(e.mapValue(e.constant(5), map$orders), $on_failure), map$joined_orders),
          $on_failure,
          e.reinterpret(e.type(["unsigned", "ulong"]), $desired),
          $wanted,
        ]);
        const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]);
        e.instruction(Op.Store, undefined, [
          e.instruction(Op.Select, e.type({"pointer": "ulong", "space": "ES"}), [
            $equal,
            e.cast(e.type({"pointer": "ulong", "space": "ES"}), e.address($desired)),
            $expected,
          ]),
          e.reinterpret(e.type("ulong"), $found),
        ]);
        return $equal;
      };
    // atomic_compare_exchange_strong, atomic_compare_exchange_weak (spec/builtins/atomics.yaml)
    case "Store Select IEqual AtomicCompareExchange Load float 2 5":
      return (e, [$object, $expected, $desired]) => {
        const $wanted = e.reinterpret(
          e.type(["unsigned", "float"]),
          e.instruction(Op.Load, e.type("float"), [$expected]),
        );
        const $on_failure = e.mapValue(e.constant(5), map$load_orders);
        const $found = e.instruction(Op.AtomicCompareExchange, e.type(["unsigned", "float"]), [
          e.cast(e.type({"pointer": ["unsigned", "float"], "space": "AS"}), $object),
          e.mapValue(e.constant(2), map$scopes),
          e.mapValue(e.or(e.mapValue(e.constant(5), map$orders), $on_failure), map$joined_orders),
          $on_failure,
          e.reinterpret(e.type(["unsigned", "float"]), $desired),
          $wanted,
        ]);
        const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]);
        e.instruction(Op.Store, undefined, [
          e.instruction(Op.Select, e.type({"pointer": "float", "space": "ES"}), [
            $equal,
            e.cast(e.type({"pointer": "float", "space": "ES"}), e.address($desired)),
            $expected,
          ]),
          e.reinterpret(e.type("float"), $found),
        ]);
        return $equal;
      };
    // atomic_compare_exchange_strong, atomic_compare_exchange_weak (spec/builtins/atomics.yaml)
    case "Store Select IEqual AtomicCompareExchange Load double 2 5":
      return (e, [$object, $expected, $desired]) => {
        const $wanted = e.reinterpret(
          e.type(["unsigned", "double"]),
          e.instruction(Op.Load, e.type("double"), [$expected]),
        );
        const $on_failure = e.mapValue(e.constant(5), map$load_orders);
        const $found = e.instruction(Op.AtomicCompareExchange, e.type(["unsigned", "double"]), [
          e.cast(e.type({"pointer": ["unsigned", "double"], "space": "AS"}), $object),
          e.mapValue(e.constant(2), map$scopes),
          e.mapValue(e.or(e.mapValue(e.constant(5), map$orders), $on_failure), map$joined_orders),
          $on_failure,
          e.reinterpret(e.type(["unsigned", "double"]), $desired),
          $wanted,
        ]);
        const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]);
        e.instruction(Op.Store, undefined, [
          e.instruction(Op.Select, e.type({"pointer": "double", "space": "ES"}), [
            $equal,
            e.cast(e.type({"pointer": "double", "space": "ES"}), e.address($desired)),
            $expected,
          ]),
          e.reinterpret(e.type("double"), $found),
        ]);
        return $equal;
      };
    // atomic_fetch_add (spec/builtins/atomics.yaml)
    case "AtomicIAdd":
      return (e, [$object, $operand, $order, $scope]) => {
        return e.instruction(Op.AtomicIAdd, e.result, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$orders),
          $operand,
        ]);
      };
    // atomic_fetch_sub (spec/builtins/atomics.yaml)
    case "AtomicISub":
      return (e, [$object, $operand, $order, $scope]) => {
        return e.instruction(Op.AtomicISub, e.result, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$orders),
          $operand,
        ]);
      };
    // atomic_fetch_and (spec/builtins/atomics.yaml)
    case "AtomicAnd":
      return (e, [$object, $operand, $order, $scope]) => {
        return e.instruction(Op.AtomicAnd, e.result, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$orders),
          $operand,
        ]);
      };
    // atomic_fetch_or (spec/builtins/atomics.yaml)
    case "AtomicOr":
      return (e, [$object, $operand, $order, $scope]) => {
        return e.instruction(Op.AtomicOr, e.result, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$orders),
          $operand,
        ]);
      };
    // atomic_fetch_xor (spec/builtins/atomics.yaml)
    case "AtomicXor":
      return (e, [$object, $operand, $order, $scope]) => {
        return e.instruction(Op.AtomicXor, e.result, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$orders),
          $operand,
        ]);
      };
    // atomic_fetch_min (spec/builtins/atomics.yaml)
    case "AtomicSMin":
      return (e, [$object, $operand, $order, $scope]) => {
        return e.instruction(Op.AtomicSMin, e.result, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$orders),
          $operand,
        ]);
      };
    // atomic_fetch_min (spec/builtins/atomics.yaml)
    case "AtomicUMin":
      return (e, [$object, $operand, $order, $scope]) => {
        return e.instruction(Op.AtomicUMin, e.result, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$orders),
          $operand,
        ]);
      };
    // atomic_fetch_max (spec/builtins/atomics.yaml)
    case "AtomicSMax":
      return (e, [$object, $operand, $order, $scope]) => {
        return e.instruction(Op.AtomicSMax, e.result, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$orders),
          $operand,
        ]);
      };
    // atomic_fetch_max (spec/builtins/atomics.yaml)
    case "AtomicUMax":
      return (e, [$object, $operand, $order, $scope]) => {
        return e.instruction(Op.AtomicUMax, e.result, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$orders),
          $operand,
        ]);
      };
    // atomic_flag_test_and_set (spec/builtins/atomics.yaml)
    case "AtomicFlagTestAndSet":
      return (e, [$object, $order, $scope]) => {
        return e.instruction(Op.AtomicFlagTestAndSet, e.result, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$orders),
        ]);
      };
    // atomic_flag_clear (spec/builtins/atomics.yaml)
    case "AtomicFlagClear":
      return (e, [$object, $order, $scope]) => {
        return e.instruction(Op.AtomicFlagClear, undefined, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$store_orders),
        ]);
      };
    // atomic_work_item_fence (spec/builtins/atomics.yaml)
    case "MemoryBarrier":
      return (e, [$flags, $order, $scope]) => {
        return e.instruction(Op.MemoryBarrier, undefined, [
          e.mapValue($scope, map$scopes),
          e.or(e.mapValue($order, map$orders), e.mapFlags($flags, map$fences)),
        ]);
      };
  }
  return undefined;
}

function lower_common(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // max (spec/builtins/common.yaml)
    case "fmax":
      return (e, [$x, $y]) => e.extended("std", Op$std.fmax, e.result, [$x, $y]);
    // min (spec/builtins/common.yaml)
    case "fmin":
      return (e, [$x, $y]) => e.extended("std", Op$std.fmin, e.result, [$x, $y]);
    // max (spec/builtins/common.yaml)
    case "fmax T":
      return (e, [$x, $y]) => e.extended("std", Op$std.fmax, e.result, [$x, e.cast(e.type("T"), $y)]);
    // min (spec/builtins/common.yaml)
    case "fmin T":
      return (e, [$x, $y]) => e.extended("std", Op$std.fmin, e.result, [$x, e.cast(e.type("T"), $y)]);
    // clamp (spec/builtins/common.yaml)
    case "fclamp":
      return (e, [$x, $low, $high]) => e.extended("std", Op$std.fclamp, e.result, [$x, $low, $high]);
    // clamp (spec/builtins/common.yaml)
    case "fclamp T":
      return (e, [$x, $low, $high]) => {
        return e.extended("std", Op$std.fclamp, e.result, [$x, e.cast(e.type("T"), $low), e.cast(e.type("T"), $high)]);
      };
    // degrees (spec/builtins/common.yaml)
    case "degrees":
      return (e, [$angle]) => e.extended("std", Op$std.degrees, e.result, [$angle]);
    // radians (spec/builtins/common.yaml)
    case "radians":
      return (e, [$angle]) => e.extended("std", Op$std.radians, e.result, [$angle]);
    // mix (spec/builtins/common.yaml)
    case "mix":
      return (e, [$x, $y, $a]) => e.extended("std", Op$std.mix, e.result, [$x, $y, $a]);
    // mix (spec/builtins/common.yaml)
    case "mix T":
      return (e, [$x, $y, $a]) => e.extended("std", Op$std.mix, e.result, [$x, $y, e.cast(e.type("T"), $a)]);
    // step (spec/builtins/common.yaml)
    case "step":
      return (e, [$edge, $x]) => e.extended("std", Op$std.step, e.result, [$edge, $x]);
    // step (spec/builtins/common.yaml)
    case "step T":
      return (e, [$edge, $x]) => e.extended("std", Op$std.step, e.result, [e.cast(e.type("T"), $edge), $x]);
    // smoothstep (spec/builtins/common.yaml)
    case "smoothstep":
      return (e, [$low, $high, $x]) => e.extended("std", Op$std.smoothstep, e.result, [$low, $high, $x]);
    // smoothstep (spec/builtins/common.yaml)
    case "smoothstep T":
      return (e, [$low, $high, $x]) => {
        return e.extended("std", Op$std.smoothstep, e.result, [
          e.cast(e.type("T"), $low),
          e.cast(e.type("T"), $high),
          $x,
        ]);
      };
    // sign (spec/builtins/common.yaml)
    case "sign":
      return (e, [$x]) => e.extended("std", Op$std.sign, e.result, [$x]);
  }
  return undefined;
}

function lower_compiler(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // __builtin_expect (spec/builtins/compiler.yaml)
    case "ExpectKHR":
      return (e, [$value, $expected]) => e.instruction(Op.ExpectKHR, e.result, [$value, $expected]);
    // __builtin_expect (spec/builtins/compiler.yaml)
    case "argument":
      return (e, [$value, $expected]) => $value;
    // __builtin_assume (spec/builtins/compiler.yaml)
    case "AssumeTrueKHR":
      return (e, [$condition]) => e.instruction(Op.AssumeTrueKHR, undefined, [$condition]);
    // __builtin_clz, __builtin_clzl, __builtin_clzll (spec/builtins/compiler.yaml)
    case "clz":
      return (e, [$x]) => e.extended("std", Op$std.clz, e.type("T"), [$x]);
    // __builtin_ctz, __builtin_ctzl, __builtin_ctzll (spec/builtins/compiler.yaml)
    case "ctz":
      return (e, [$x]) => e.extended("std", Op$std.ctz, e.type("T"), [$x]);
    // __builtin_popcount, __builtin_popcountl, __builtin_popcountll (spec/builtins/compiler.yaml)
    case "popcount":
      return (e, [$x]) => e.extended("std", Op$std.popcount, e.type("T"), [$x]);
    // __builtin_parity, __builtin_parityl, __builtin_parityll (spec/builtins/compiler.yaml)
    case "BitwiseAnd":
      return (e, [$x]) => {
        return e.instruction(Op.BitwiseAnd, e.result, [
          e.cast(e.type("int"), e.extended("std", Op$std.popcount, e.type("T"), [$x])),
          e.constant(1),
        ]);
      };
    // __builtin_bswap{N} (spec/builtins/compiler.yaml)
    case "rotate 8 T":
      return (e, [$x]) => e.extended("std", Op$std.rotate, e.result, [$x, e.constant(8, e.type("T"))]);
    // __builtin_rotateleft{N} (spec/builtins/compiler.yaml)
    case "rotate":
      return (e, [$x, $count]) => e.extended("std", Op$std.rotate, e.result, [$x, $count]);
    // __builtin_rotateright{N} (spec/builtins/compiler.yaml)
    case "rotate SNegate":
      return (e, [$x, $count]) => {
        return e.extended("std", Op$std.rotate, e.result, [$x, e.instruction(Op.SNegate, e.result, [$count])]);
      };
    // __builtin_abs, __builtin_labs, __builtin_llabs (spec/builtins/compiler.yaml)
    case "s_abs":
      return (e, [$x]) => e.extended("std", Op$std.s_abs, e.result, [$x]);
    // __builtin_nontemporal_load (spec/builtins/compiler.yaml)
    case "Load":
      return (e, [$p]) => e.instruction(Op.Load, e.result, [$p, MemoryAccess.Nontemporal]);
    // __builtin_nontemporal_store (spec/builtins/compiler.yaml)
    case "Store":
      return (e, [$value, $p]) => e.instruction(Op.Store, undefined, [$p, $value, MemoryAccess.Nontemporal]);
    // __builtin_cbrt, __builtin_cbrtf (spec/builtins/compiler.yaml)
    case "cbrt":
      return (e, [$x]) => e.extended("std", Op$std.cbrt, e.result, [$x]);
    // __builtin_expm1, __builtin_expm1f (spec/builtins/compiler.yaml)
    case "expm1":
      return (e, [$x]) => e.extended("std", Op$std.expm1, e.result, [$x]);
    // __builtin_log1p, __builtin_log1pf (spec/builtins/compiler.yaml)
    case "log1p":
      return (e, [$x]) => e.extended("std", Op$std.log1p, e.result, [$x]);
    // __builtin_tan, __builtin_tanf (spec/builtins/compiler.yaml)
    case "tan":
      return (e, [$x]) => e.extended("std", Op$std.tan, e.result, [$x]);
    // __builtin_tanh, __builtin_tanhf (spec/builtins/compiler.yaml)
    case "tanh":
      return (e, [$x]) => e.extended("std", Op$std.tanh, e.result, [$x]);
    // __builtin_sinh, __builtin_sinhf (spec/builtins/compiler.yaml)
    case "sinh":
      return (e, [$x]) => e.extended("std", Op$std.sinh, e.result, [$x]);
    // __builtin_cosh, __builtin_coshf (spec/builtins/compiler.yaml)
    case "cosh":
      return (e, [$x]) => e.extended("std", Op$std.cosh, e.result, [$x]);
    // __builtin_asin, __builtin_asinf (spec/builtins/compiler.yaml)
    case "asin":
      return (e, [$x]) => e.extended("std", Op$std.asin, e.result, [$x]);
    // __builtin_acos, __builtin_acosf (spec/builtins/compiler.yaml)
    case "acos":
      return (e, [$x]) => e.extended("std", Op$std.acos, e.result, [$x]);
    // __builtin_atan, __builtin_atanf (spec/builtins/compiler.yaml)
    case "atan":
      return (e, [$x]) => e.extended("std", Op$std.atan, e.result, [$x]);
    // __builtin_erf, __builtin_erff (spec/builtins/compiler.yaml)
    case "erf":
      return (e, [$x]) => e.extended("std", Op$std.erf, e.result, [$x]);
    // __builtin_fabs, __builtin_fabsf (spec/builtins/compiler.yaml)
    case "fabs":
      return (e, [$x]) => e.extended("std", Op$std.fabs, e.result, [$x]);
    // __builtin_sqrt, __builtin_sqrtf (spec/builtins/compiler.yaml)
    case "sqrt":
      return (e, [$x]) => e.extended("std", Op$std.sqrt, e.result, [$x]);
    // __builtin_floor, __builtin_floorf (spec/builtins/compiler.yaml)
    case "floor":
      return (e, [$x]) => e.extended("std", Op$std.floor, e.result, [$x]);
    // __builtin_ceil, __builtin_ceilf (spec/builtins/compiler.yaml)
    case "ceil":
      return (e, [$x]) => e.extended("std", Op$std.ceil, e.result, [$x]);
    // __builtin_trunc, __builtin_truncf (spec/builtins/compiler.yaml)
    case "trunc":
      return (e, [$x]) => e.extended("std", Op$std.trunc, e.result, [$x]);
    // __builtin_round, __builtin_roundf (spec/builtins/compiler.yaml)
    case "round":
      return (e, [$x]) => e.extended("std", Op$std.round, e.result, [$x]);
    // __builtin_rint, __builtin_rintf (spec/builtins/compiler.yaml)
    case "rint":
      return (e, [$x]) => e.extended("std", Op$std.rint, e.result, [$x]);
    // __builtin_exp, __builtin_expf (spec/builtins/compiler.yaml)
    case "exp":
      return (e, [$x]) => e.extended("std", Op$std.exp, e.result, [$x]);
    // __builtin_exp2, __builtin_exp2f (spec/builtins/compiler.yaml)
    case "exp2":
      return (e, [$x]) => e.extended("std", Op$std.exp2, e.result, [$x]);
    // __builtin_log, __builtin_logf (spec/builtins/compiler.yaml)
    case "log":
      return (e, [$x]) => e.extended("std", Op$std.log, e.result, [$x]);
    // __builtin_log2, __builtin_log2f (spec/builtins/compiler.yaml)
    case "log2":
      return (e, [$x]) => e.extended("std", Op$std.log2, e.result, [$x]);
    // __builtin_log10, __builtin_log10f (spec/builtins/compiler.yaml)
    case "log10":
      return (e, [$x]) => e.extended("std", Op$std.log10, e.result, [$x]);
    // __builtin_sin, __builtin_sinf (spec/builtins/compiler.yaml)
    case "sin":
      return (e, [$x]) => e.extended("std", Op$std.sin, e.result, [$x]);
    // __builtin_cos, __builtin_cosf (spec/builtins/compiler.yaml)
    case "cos":
      return (e, [$x]) => e.extended("std", Op$std.cos, e.result, [$x]);
    // __builtin_fmin, __builtin_fminf (spec/builtins/compiler.yaml)
    case "fmin":
      return (e, [$x, $y]) => e.extended("std", Op$std.fmin, e.result, [$x, $y]);
    // __builtin_fmax, __builtin_fmaxf (spec/builtins/compiler.yaml)
    case "fmax":
      return (e, [$x, $y]) => e.extended("std", Op$std.fmax, e.result, [$x, $y]);
    // __builtin_copysign, __builtin_copysignf (spec/builtins/compiler.yaml)
    case "copysign":
      return (e, [$x, $y]) => e.extended("std", Op$std.copysign, e.result, [$x, $y]);
    // __builtin_fmod, __builtin_fmodf (spec/builtins/compiler.yaml)
    case "fmod":
      return (e, [$x, $y]) => e.extended("std", Op$std.fmod, e.result, [$x, $y]);
    // __builtin_pow, __builtin_powf (spec/builtins/compiler.yaml)
    case "pow":
      return (e, [$x, $y]) => e.extended("std", Op$std.pow, e.result, [$x, $y]);
    // __builtin_fdim, __builtin_fdimf (spec/builtins/compiler.yaml)
    case "fdim":
      return (e, [$x, $y]) => e.extended("std", Op$std.fdim, e.result, [$x, $y]);
    // __builtin_remainder, __builtin_remainderf (spec/builtins/compiler.yaml)
    case "remainder":
      return (e, [$x, $y]) => e.extended("std", Op$std.remainder, e.result, [$x, $y]);
    // __builtin_fma, __builtin_fmaf (spec/builtins/compiler.yaml)
    case "fma":
      return (e, [$a, $b, $c]) => e.extended("std", Op$std.fma, e.result, [$a, $b, $c]);
    // __builtin_isnan (spec/builtins/compiler.yaml)
    case "IsNan":
      return (e, [$x]) => e.instruction(Op.IsNan, e.type("bool"), [$x]);
    // __builtin_isinf (spec/builtins/compiler.yaml)
    case "IsInf":
      return (e, [$x]) => e.instruction(Op.IsInf, e.type("bool"), [$x]);
    // __builtin_isfinite (spec/builtins/compiler.yaml)
    case "IsFinite":
      return (e, [$x]) => e.instruction(Op.IsFinite, e.type("bool"), [$x]);
    // __builtin_isnormal (spec/builtins/compiler.yaml)
    case "IsNormal":
      return (e, [$x]) => e.instruction(Op.IsNormal, e.type("bool"), [$x]);
    // __builtin_signbit (spec/builtins/compiler.yaml)
    case "SignBitSet":
      return (e, [$x]) => e.instruction(Op.SignBitSet, e.type("bool"), [$x]);
  }
  return undefined;
}

function lower_builtins$conversions(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // convert_{D}, convert_{D}_rte, convert_{D}_rtn, convert_{D}_rtp, convert_{D}_rtz, convert_{D}_sat,
    // convert_{D}_sat_rte, convert_{D}_sat_rtn, convert_{D}_sat_rtp, convert_{D}_sat_rtz
    // (spec/builtins/conversions.yaml)
    case "argument":
      return (e, [$x]) => $x;
    // convert_{D}, convert_{D}_rte, convert_{D}_rtn, convert_{D}_rtp, convert_{D}_rtz, convert_{D}_sat,
    // convert_{D}_sat_rte, convert_{D}_sat_rtn, convert_{D}_sat_rtp, convert_{D}_sat_rtz
    // (spec/builtins/conversions.yaml)
    case "SConvert":
      return (e, [$x]) => e.instruction(Op.SConvert, e.result, [$x]);
    // convert_{D}, convert_{D}_rte, convert_{D}_rtn, convert_{D}_rtp, convert_{D}_rtz, convert_{D}_sat,
    // convert_{D}_sat_rte, convert_{D}_sat_rtn, convert_{D}_sat_rtp, convert_{D}_sat_rtz
    // (spec/builtins/conversions.yaml)
    case "UConvert":
      return (e, [$x]) => e.instruction(Op.UConvert, e.result, [$x]);
    // convert_{D}_sat, convert_{D}_sat_rte, convert_{D}_sat_rtn, convert_{D}_sat_rtp, convert_{D}_sat_rtz
    // (spec/builtins/conversions.yaml)
    case "SatConvertSToU":
      return (e, [$x]) => e.instruction(Op.SatConvertSToU, e.result, [$x]);
    // convert_{D}_sat, convert_{D}_sat_rte, convert_{D}_sat_rtn, convert_{D}_sat_rtp, convert_{D}_sat_rtz
    // (spec/builtins/conversions.yaml)
    case "SatConvertUToS":
      return (e, [$x]) => e.instruction(Op.SatConvertUToS, e.result, [$x]);
    // convert_{D}_sat, convert_{D}_sat_rte, convert_{D}_sat_rtn, convert_{D}_sat_rtp, convert_{D}_sat_rtz
    // (spec/builtins/conversions.yaml)
    case "SConvert SaturatedConversion":
      return (e, [$x]) => e.decorate(e.instruction(Op.SConvert, e.result, [$x]), [Decoration.SaturatedConversion]);
    // convert_{D}_sat, convert_{D}_sat_rte, convert_{D}_sat_rtn, convert_{D}_sat_rtp, convert_{D}_sat_rtz
    // (spec/builtins/conversions.yaml)
    case "UConvert SaturatedConversion":
      return (e, [$x]) => e.decorate(e.instruction(Op.UConvert, e.result, [$x]), [Decoration.SaturatedConversion]);
    // convert_{D} (spec/builtins/conversions.yaml)
    case "ConvertFToS":
      return (e, [$x]) => e.instruction(Op.ConvertFToS, e.result, [$x]);
    // convert_{D} (spec/builtins/conversions.yaml)
    case "ConvertFToU":
      return (e, [$x]) => e.instruction(Op.ConvertFToU, e.result, [$x]);
    // convert_{D}_rte (spec/builtins/conversions.yaml)
    case "ConvertFToS FPRoundingMode RTE":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.ConvertFToS, e.result, [$x]), [
          Decoration.FPRoundingMode,
          FPRoundingMode.RTE,
        ]);
      };
    // convert_{D}_rte (spec/builtins/conversions.yaml)
    case "ConvertFToU FPRoundingMode RTE":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.ConvertFToU, e.result, [$x]), [
          Decoration.FPRoundingMode,
          FPRoundingMode.RTE,
        ]);
      };
    // convert_{D}_rtz (spec/builtins/conversions.yaml)
    case "ConvertFToS FPRoundingMode RTZ":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.ConvertFToS, e.result, [$x]), [
          Decoration.FPRoundingMode,
          FPRoundingMode.RTZ,
        ]);
      };
    // convert_{D}_rtz (spec/builtins/conversions.yaml)
    case "ConvertFToU FPRoundingMode RTZ":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.ConvertFToU, e.result, [$x]), [
          Decoration.FPRoundingMode,
          FPRoundingMode.RTZ,
        ]);
      };
    // convert_{D}_rtp (spec/builtins/conversions.yaml)
    case "ConvertFToS FPRoundingMode RTP":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.ConvertFToS, e.result, [$x]), [
          Decoration.FPRoundingMode,
          FPRoundingMode.RTP,
        ]);
      };
    // convert_{D}_rtp (spec/builtins/conversions.yaml)
    case "ConvertFToU FPRoundingMode RTP":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.ConvertFToU, e.result, [$x]), [
          Decoration.FPRoundingMode,
          FPRoundingMode.RTP,
        ]);
      };
    // convert_{D}_rtn (spec/builtins/conversions.yaml)
    case "ConvertFToS FPRoundingMode RTN":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.ConvertFToS, e.result, [$x]), [
          Decoration.FPRoundingMode,
          FPRoundingMode.RTN,
        ]);
      };
    // convert_{D}_rtn (spec/builtins/conversions.yaml)
    case "ConvertFToU FPRoundingMode RTN":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.ConvertFToU, e.result, [$x]), [
          Decoration.FPRoundingMode,
          FPRoundingMode.RTN,
        ]);
      };
    // convert_{D}_sat (spec/builtins/conversions.yaml)
    case "ConvertFToS SaturatedConversion":
      return (e, [$x]) => e.decorate(e.instruction(Op.ConvertFToS, e.result, [$x]), [Decoration.SaturatedConversion]);
    // convert_{D}_sat (spec/builtins/conversions.yaml)
    case "ConvertFToU SaturatedConversion":
      return (e, [$x]) => e.decorate(e.instruction(Op.ConvertFToU, e.result, [$x]), [Decoration.SaturatedConversion]);
    // convert_{D}_sat_rte (spec/builtins/conversions.yaml)
    case "ConvertFToS SaturatedConversion FPRoundingMode RTE":
      return (e, [$x]) => {
        return e.decorate(
          e.decorate(e.instruction(Op.ConvertFToS, e.result, [$x]), [Decoration.SaturatedConversion]),
          [Decoration.FPRoundingMode, FPRoundingMode.RTE],
        );
      };
    // convert_{D}_sat_rte (spec/builtins/conversions.yaml)
    case "ConvertFToU SaturatedConversion FPRoundingMode RTE":
      return (e, [$x]) => {
        return e.decorate(
          e.decorate(e.instruction(Op.ConvertFToU, e.result, [$x]), [Decoration.SaturatedConversion]),
          [Decoration.FPRoundingMode, FPRoundingMode.RTE],
        );
      };
    // convert_{D}_sat_rtz (spec/builtins/conversions.yaml)
    case "ConvertFToS SaturatedConversion FPRoundingMode RTZ":
      return (e, [$x]) => {
        return e.decorate(
          e.decorate(e.instruction(Op.ConvertFToS, e.result, [$x]), [Decoration.SaturatedConversion]),
          [Decoration.FPRoundingMode, FPRoundingMode.RTZ],
        );
      };
    // convert_{D}_sat_rtz (spec/builtins/conversions.yaml)
    case "ConvertFToU SaturatedConversion FPRoundingMode RTZ":
      return (e, [$x]) => {
        return e.decorate(
          e.decorate(e.instruction(Op.ConvertFToU, e.result, [$x]), [Decoration.SaturatedConversion]),
          [Decoration.FPRoundingMode, FPRoundingMode.RTZ],
        );
      };
    // convert_{D}_sat_rtp (spec/builtins/conversions.yaml)
    case "ConvertFToS SaturatedConversion FPRoundingMode RTP":
      return (e, [$x]) => {
        return e.decorate(
          e.decorate(e.instruction(Op.ConvertFToS, e.result, [$x]), [Decoration.SaturatedConversion]),
          [Decoration.FPRoundingMode, FPRoundingMode.RTP],
        );
      };
    // convert_{D}_sat_rtp (spec/builtins/conversions.yaml)
    case "ConvertFToU SaturatedConversion FPRoundingMode RTP":
      return (e, [$x]) => {
        return e.decorate(
          e.decorate(e.instruction(Op.ConvertFToU, e.result, [$x]), [Decoration.SaturatedConversion]),
          [Decoration.FPRoundingMode, FPRoundingMode.RTP],
        );
      };
    // convert_{D}_sat_rtn (spec/builtins/conversions.yaml)
    case "ConvertFToS SaturatedConversion FPRoundingMode RTN":
      return (e, [$x]) => {
        return e.decorate(
          e.decorate(e.instruction(Op.ConvertFToS, e.result, [$x]), [Decoration.SaturatedConversion]),
          [Decoration.FPRoundingMode, FPRoundingMode.RTN],
        );
      };
    // convert_{D}_sat_rtn (spec/builtins/conversions.yaml)
    case "ConvertFToU SaturatedConversion FPRoundingMode RTN":
      return (e, [$x]) => {
        return e.decorate(
          e.decorate(e.instruction(Op.ConvertFToU, e.result, [$x]), [Decoration.SaturatedConversion]),
          [Decoration.FPRoundingMode, FPRoundingMode.RTN],
        );
      };
    // convert_{D}, convert_{D}_rte, convert_{D}_rtn, convert_{D}_rtp, convert_{D}_rtz (spec/builtins/conversions.yaml)
    case "FConvert":
      return (e, [$x]) => e.instruction(Op.FConvert, e.result, [$x]);
    // convert_{D} (spec/builtins/conversions.yaml)
    case "ConvertSToF":
      return (e, [$x]) => e.instruction(Op.ConvertSToF, e.result, [$x]);
    // convert_{D} (spec/builtins/conversions.yaml)
    case "ConvertUToF":
      return (e, [$x]) => e.instruction(Op.ConvertUToF, e.result, [$x]);
    // convert_{D}_rte (spec/builtins/conversions.yaml)
    case "FConvert FPRoundingMode RTE":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.FConvert, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTE]);
      };
    // convert_{D}_rte (spec/builtins/conversions.yaml)
    case "ConvertSToF FPRoundingMode RTE":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.ConvertSToF, e.result, [$x]), [
          Decoration.FPRoundingMode,
          FPRoundingMode.RTE,
        ]);
      };
    // convert_{D}_rte (spec/builtins/conversions.yaml)
    case "ConvertUToF FPRoundingMode RTE":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.ConvertUToF, e.result, [$x]), [
          Decoration.FPRoundingMode,
          FPRoundingMode.RTE,
        ]);
      };
    // convert_{D}_rtz (spec/builtins/conversions.yaml)
    case "FConvert FPRoundingMode RTZ":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.FConvert, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTZ]);
      };
    // convert_{D}_rtz (spec/builtins/conversions.yaml)
    case "ConvertSToF FPRoundingMode RTZ":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.ConvertSToF, e.result, [$x]), [
          Decoration.FPRoundingMode,
          FPRoundingMode.RTZ,
        ]);
      };
    // convert_{D}_rtz (spec/builtins/conversions.yaml)
    case "ConvertUToF FPRoundingMode RTZ":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.ConvertUToF, e.result, [$x]), [
          Decoration.FPRoundingMode,
          FPRoundingMode.RTZ,
        ]);
      };
    // convert_{D}_rtp (spec/builtins/conversions.yaml)
    case "FConvert FPRoundingMode RTP":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.FConvert, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTP]);
      };
    // convert_{D}_rtp (spec/builtins/conversions.yaml)
    case "ConvertSToF FPRoundingMode RTP":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.ConvertSToF, e.result, [$x]), [
          Decoration.FPRoundingMode,
          FPRoundingMode.RTP,
        ]);
      };
    // convert_{D}_rtp (spec/builtins/conversions.yaml)
    case "ConvertUToF FPRoundingMode RTP":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.ConvertUToF, e.result, [$x]), [
          Decoration.FPRoundingMode,
          FPRoundingMode.RTP,
        ]);
      };
    // convert_{D}_rtn (spec/builtins/conversions.yaml)
    case "FConvert FPRoundingMode RTN":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.FConvert, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTN]);
      };
    // convert_{D}_rtn (spec/builtins/conversions.yaml)
    case "ConvertSToF FPRoundingMode RTN":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.ConvertSToF, e.result, [$x]), [
          Decoration.FPRoundingMode,
          FPRoundingMode.RTN,
        ]);
      };
    // convert_{D}_rtn (spec/builtins/conversions.yaml)
    case "ConvertUToF FPRoundingMode RTN":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.ConvertUToF, e.result, [$x]), [
          Decoration.FPRoundingMode,
          FPRoundingMode.RTN,
        ]);
      };
  }
  return undefined;
}

function lower_enqueue(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // get_default_queue (spec/builtins/enqueue.yaml)
    case "GetDefaultQueue":
      return (e, []) => e.instruction(Op.GetDefaultQueue, e.result, []);
    // ndrange_1D (spec/builtins/enqueue.yaml)
    case "BuildNDRange size_t":
      return (e, [$global_size, $local_size]) => {
        return e.instruction(Op.BuildNDRange, e.result, [$global_size, $local_size, e.null(e.type("size_t"))]);
      };
    // ndrange_1D (spec/builtins/enqueue.yaml)
    case "BuildNDRange":
      return (e, [$offset, $global_size, $local_size]) => {
        return e.instruction(Op.BuildNDRange, e.result, [$global_size, $local_size, $offset]);
      };
    // ndrange_{N}D (spec/builtins/enqueue.yaml)
    case "BuildNDRange Load":
      return (e, [$global_size]) => {
        const $globals = e.instruction(Op.Load, e.type({"array": "size_t", "length": "N"}), [
          e.cast(e.type({"pointer": {"array": "size_t", "length": "N"}}), $global_size),
        ]);
        const $zeros = e.null(e.type({"array": "size_t", "length": "N"}));
        return e.instruction(Op.BuildNDRange, e.result, [$globals, $zeros, $zeros]);
      };
    // ndrange_{N}D (spec/builtins/enqueue.yaml)
    case "BuildNDRange Load local_size":
      return (e, [$global_size, $local_size]) => {
        const $globals = e.instruction(Op.Load, e.type({"array": "size_t", "length": "N"}), [
          e.cast(e.type({"pointer": {"array": "size_t", "length": "N"}}), $global_size),
        ]);
        const $locals = e.instruction(Op.Load, e.type({"array": "size_t", "length": "N"}), [
          e.cast(e.type({"pointer": {"array": "size_t", "length": "N"}}), $local_size),
        ]);
        return e.instruction(Op.BuildNDRange, e.result, [
          $globals,
          $locals,
          e.null(e.type({"array": "size_t", "length": "N"})),
        ]);
      };
    // ndrange_{N}D (spec/builtins/enqueue.yaml)
    case "BuildNDRange Load offset local_size":
      return (e, [$offset, $global_size, $local_size]) => {
        const $offsets = e.instruction(Op.Load, e.type({"array": "size_t", "length": "N"}), [
          e.cast(e.type({"pointer": {"array": "size_t", "length": "N"}}), $offset),
        ]);
        const $globals = e.instruction(Op.Load, e.type({"array": "size_t", "length": "N"}), [
          e.cast(e.type({"pointer": {"array": "size_t", "length": "N"}}), $global_size),
        ]);
        const $locals = e.instruction(Op.Load, e.type({"array": "size_t", "length": "N"}), [
          e.cast(e.type({"pointer": {"array": "size_t", "length": "N"}}), $local_size),
        ]);
        return e.instruction(Op.BuildNDRange, e.result, [$globals, $locals, $offsets]);
      };
    // enqueue_kernel (spec/builtins/enqueue.yaml)
    case "EnqueueKernel 0 clk_event_t 8e79d433":
      return (e, [$queue, $flags, $range, $block]) => {
        return e.instruction(Op.EnqueueKernel, e.result, [
          $queue,
          $flags,
          e.address($range),
          e.constant(0),
          e.null(e.type({"pointer": "clk_event_t"})),
          e.null(e.type({"pointer": "clk_event_t"})),
          e.blockKernel($block),
          e.blockContext($block),
          e.blockSize($block),
          e.blockAlign($block),
        ]);
      };
    // enqueue_kernel (spec/builtins/enqueue.yaml)
    case "EnqueueKernel 0 clk_event_t 3b7feabb":
      return (e, [$queue, $flags, $range, $block, ...$sizes]) => {
        return e.instruction(Op.EnqueueKernel, e.result, [
          $queue,
          $flags,
          e.address($range),
          e.constant(0),
          e.null(e.type({"pointer": "clk_event_t"})),
          e.null(e.type({"pointer": "clk_event_t"})),
          e.blockKernel($block),
          e.blockContext($block),
          e.blockSize($block),
          e.blockAlign($block),
          ...e.addresses($sizes),
        ]);
      };
    // enqueue_kernel (spec/builtins/enqueue.yaml)
    case "EnqueueKernel 543ae33e":
      return (e, [$queue, $flags, $range, $wait_count, $wait_list, $event, $block]) => {
        return e.instruction(Op.EnqueueKernel, e.result, [
          $queue,
          $flags,
          e.address($range),
          $wait_count,
          $wait_list,
          $event,
          e.blockKernel($block),
          e.blockContext($block),
          e.blockSize($block),
          e.blockAlign($block),
        ]);
      };
    // enqueue_kernel (spec/builtins/enqueue.yaml)
    case "EnqueueKernel f6006aa7":
      return (e, [$queue, $flags, $range, $wait_count, $wait_list, $event, $block, ...$sizes]) => {
        return e.instruction(Op.EnqueueKernel, e.result, [
          $queue,
          $flags,
          e.address($range),
          $wait_count,
          $wait_list,
          $event,
          e.blockKernel($block),
          e.blockContext($block),
          e.blockSize($block),
          e.blockAlign($block),
          ...e.addresses($sizes),
        ]);
      };
    // enqueue_marker (spec/builtins/enqueue.yaml)
    case "EnqueueMarker":
      return (e, [$queue, $wait_count, $wait_list, $event]) => {
        return e.instruction(Op.EnqueueMarker, e.result, [$queue, $wait_count, $wait_list, $event]);
      };
    // create_user_event (spec/builtins/enqueue.yaml)
    case "CreateUserEvent":
      return (e, []) => e.instruction(Op.CreateUserEvent, e.result, []);
    // set_user_event_status (spec/builtins/enqueue.yaml)
    case "SetUserEventStatus":
      return (e, [$event, $status]) => e.instruction(Op.SetUserEventStatus, undefined, [$event, $status]);
    // retain_event (spec/builtins/enqueue.yaml)
    case "RetainEvent":
      return (e, [$event]) => e.instruction(Op.RetainEvent, undefined, [$event]);
    // release_event (spec/builtins/enqueue.yaml)
    case "ReleaseEvent":
      return (e, [$event]) => e.instruction(Op.ReleaseEvent, undefined, [$event]);
    // is_valid_event (spec/builtins/enqueue.yaml)
    case "IsValidEvent":
      return (e, [$event]) => e.instruction(Op.IsValidEvent, e.result, [$event]);
    // capture_event_profiling_info (spec/builtins/enqueue.yaml)
    case "CaptureEventProfilingInfo":
      return (e, [$event, $name, $value]) => {
        return e.instruction(Op.CaptureEventProfilingInfo, undefined, [$event, $name, $value]);
      };
    // get_kernel_work_group_size (spec/builtins/enqueue.yaml)
    case "GetKernelWorkGroupSize":
      return (e, [$block]) => {
        return e.instruction(Op.GetKernelWorkGroupSize, e.result, [
          e.blockKernel($block),
          e.blockContext($block),
          e.blockSize($block),
          e.blockAlign($block),
        ]);
      };
    // get_kernel_preferred_work_group_size_multiple (spec/builtins/enqueue.yaml)
    case "GetKernelPreferredWorkGroupSizeMultiple":
      return (e, [$block]) => {
        return e.instruction(Op.GetKernelPreferredWorkGroupSizeMultiple, e.result, [
          e.blockKernel($block),
          e.blockContext($block),
          e.blockSize($block),
          e.blockAlign($block),
        ]);
      };
    // get_kernel_sub_group_count_for_ndrange (spec/builtins/enqueue.yaml)
    case "GetKernelNDrangeSubGroupCount":
      return (e, [$range, $block]) => {
        return e.instruction(Op.GetKernelNDrangeSubGroupCount, e.result, [
          e.address($range),
          e.blockKernel($block),
          e.blockContext($block),
          e.blockSize($block),
          e.blockAlign($block),
        ]);
      };
    // get_kernel_max_sub_group_size_for_ndrange (spec/builtins/enqueue.yaml)
    case "GetKernelNDrangeMaxSubGroupSize":
      return (e, [$range, $block]) => {
        return e.instruction(Op.GetKernelNDrangeMaxSubGroupSize, e.result, [
          e.address($range),
          e.blockKernel($block),
          e.blockContext($block),
          e.blockSize($block),
          e.blockAlign($block),
        ]);
      };
  }
  return undefined;
}

function lower_geometric(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // dot (spec/builtins/geometric.yaml)
    case "Dot":
      return (e, [$p, $q]) => e.instruction(Op.Dot, e.result, [$p, $q]);
    // dot (spec/builtins/geometric.yaml)
    case "FMul":
      return (e, [$p, $q]) => e.instruction(Op.FMul, e.result, [$p, $q]);
    // cross (spec/builtins/geometric.yaml)
    case "cross":
      return (e, [$p, $q]) => e.extended("std", Op$std.cross, e.result, [$p, $q]);
    // length (spec/builtins/geometric.yaml)
    case "fabs":
      return (e, [$p]) => e.extended("std", Op$std.fabs, e.result, [$p]);
    // length (spec/builtins/geometric.yaml)
    case "length":
      return (e, [$p]) => e.extended("std", Op$std.length, e.result, [$p]);
    // distance (spec/builtins/geometric.yaml)
    case "fabs FSub":
      return (e, [$p, $q]) => e.extended("std", Op$std.fabs, e.result, [e.instruction(Op.FSub, e.result, [$p, $q])]);
    // distance (spec/builtins/geometric.yaml)
    case "distance":
      return (e, [$p, $q]) => e.extended("std", Op$std.distance, e.result, [$p, $q]);
    // normalize (spec/builtins/geometric.yaml)
    case "normalize":
      return (e, [$p]) => e.extended("std", Op$std.normalize, e.result, [$p]);
    // fast_length (spec/builtins/geometric.yaml)
    case "fast_length":
      return (e, [$p]) => e.extended("std", Op$std.fast_length, e.result, [$p]);
    // fast_distance (spec/builtins/geometric.yaml)
    case "fast_distance":
      return (e, [$p, $q]) => e.extended("std", Op$std.fast_distance, e.result, [$p, $q]);
    // fast_normalize (spec/builtins/geometric.yaml)
    case "fast_normalize":
      return (e, [$p]) => e.extended("std", Op$std.fast_normalize, e.result, [$p]);
  }
  return undefined;
}

function lower_image_functions(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // read_imagef, read_imageh, read_imagei, read_imageui (spec/builtins/image-functions.yaml)
    case "ImageSampleExplicitLod SignExtend":
      return (e, [$image, $sampler, $coord]) => {
        const $sampled = e.instruction(Op.SampledImage, e.type({"opcode": 27, "operands": [{"argument": 0}]}), [
          $image,
          $sampler,
        ]);
        return e.instruction(Op.ImageSampleExplicitLod, e.result, [
          $sampled,
          $coord,
          ImageOperands.Lod | ImageOperands.SignExtend,
          e.constant(0, e.type("float")),
        ]);
      };
    // read_imagef, read_imageh, read_imagei, read_imageui (spec/builtins/image-functions.yaml)
    case "ImageSampleExplicitLod ZeroExtend":
      return (e, [$image, $sampler, $coord]) => {
        const $sampled = e.instruction(Op.SampledImage, e.type({"opcode": 27, "operands": [{"argument": 0}]}), [
          $image,
          $sampler,
        ]);
        return e.instruction(Op.ImageSampleExplicitLod, e.result, [
          $sampled,
          $coord,
          ImageOperands.Lod | ImageOperands.ZeroExtend,
          e.constant(0, e.type("float")),
        ]);
      };
    // read_imagef, read_imageh, read_imagei, read_imageui (spec/builtins/image-functions.yaml)
    case "ImageSampleExplicitLod":
      return (e, [$image, $sampler, $coord]) => {
        const $sampled = e.instruction(Op.SampledImage, e.type({"opcode": 27, "operands": [{"argument": 0}]}), [
          $image,
          $sampler,
        ]);
        return e.instruction(Op.ImageSampleExplicitLod, e.result, [
          $sampled,
          $coord,
          ImageOperands.Lod,
          e.constant(0, e.type("float")),
        ]);
      };
    // read_imagef (spec/builtins/image-functions.yaml)
    case "CompositeExtract ImageSampleExplicitLod Lod SampledImage":
      return (e, [$image, $sampler, $coord]) => {
        const $sampled = e.instruction(Op.SampledImage, e.type({"opcode": 27, "operands": [{"argument": 0}]}), [
          $image,
          $sampler,
        ]);
        return e.instruction(Op.CompositeExtract, e.result, [
          e.instruction(Op.ImageSampleExplicitLod, e.type("float4"), [
            $sampled,
            $coord,
            ImageOperands.Lod,
            e.constant(0, e.type("float")),
          ]),
          0,
        ]);
      };
    // read_imagef, read_imageh, read_imagei, read_imageui (spec/builtins/image-functions.yaml)
    case "ImageRead SignExtend":
      return (e, [$image, $coord]) => e.instruction(Op.ImageRead, e.result, [$image, $coord, ImageOperands.SignExtend]);
    // read_imagef, read_imageh, read_imagei, read_imageui (spec/builtins/image-functions.yaml)
    case "ImageRead ZeroExtend":
      return (e, [$image, $coord]) => e.instruction(Op.ImageRead, e.result, [$image, $coord, ImageOperands.ZeroExtend]);
    // read_imagef, read_imageh, read_imagei, read_imageui (spec/builtins/image-functions.yaml)
    case "ImageRead":
      return (e, [$image, $coord]) => e.instruction(Op.ImageRead, e.result, [$image, $coord]);
    // write_imagef, write_imageh, write_imagei, write_imageui (spec/builtins/image-functions.yaml)
    case "ImageWrite SignExtend":
      return (e, [$image, $coord, $color]) => {
        return e.instruction(Op.ImageWrite, undefined, [$image, $coord, $color, ImageOperands.SignExtend]);
      };
    // write_imagef, write_imageh, write_imagei, write_imageui (spec/builtins/image-functions.yaml)
    case "ImageWrite ZeroExtend":
      return (e, [$image, $coord, $color]) => {
        return e.instruction(Op.ImageWrite, undefined, [$image, $coord, $color, ImageOperands.ZeroExtend]);
      };
    // write_imagef, write_imageh, write_imagei, write_imageui (spec/builtins/image-functions.yaml)
    case "ImageWrite color":
      return (e, [$image, $coord, $color]) => e.instruction(Op.ImageWrite, undefined, [$image, $coord, $color]);
    // write_imagef (spec/builtins/image-functions.yaml)
    case "ImageWrite depth":
      return (e, [$image, $coord, $depth]) => e.instruction(Op.ImageWrite, undefined, [$image, $coord, $depth]);
    // get_image_width (spec/builtins/image-functions.yaml)
    case "ImageQuerySize":
      return (e, [$image]) => e.instruction(Op.ImageQuerySize, e.result, [$image]);
    // get_image_dim, get_image_width (spec/builtins/image-functions.yaml)
    case "ImageQuerySizeLod":
      return (e, [$image]) => e.instruction(Op.ImageQuerySizeLod, e.result, [$image, e.constant(0)]);
    // get_image_width (spec/builtins/image-functions.yaml)
    case "CompositeExtract ImageQuerySizeLod":
      return (e, [$image]) => {
        return e.instruction(Op.CompositeExtract, e.result, [
          e.instruction(Op.ImageQuerySizeLod, e.type(["vector", "int", "N"]), [$image, e.constant(0)]),
          0,
        ]);
      };
    // get_image_array_size, get_image_depth, get_image_height (spec/builtins/image-functions.yaml)
    case "CompositeExtract ImageQuerySizeLod Lane":
      return (e, [$image]) => {
        return e.instruction(Op.CompositeExtract, e.type("int"), [
          e.instruction(Op.ImageQuerySizeLod, e.type(["vector", "int", "N"]), [$image, e.constant(0)]),
          e.number("Lane"),
        ]);
      };
    // get_image_dim (spec/builtins/image-functions.yaml)
    case "VectorShuffle":
      return (e, [$image]) => {
        return e.instruction(Op.VectorShuffle, e.result, [
          e.instruction(Op.ImageQuerySizeLod, e.type("int3"), [$image, e.constant(0)]),
          e.null(e.type("int3")),
          0,
          1,
        ]);
      };
    // get_image_dim (spec/builtins/image-functions.yaml)
    case "VectorShuffle 2 3":
      return (e, [$image]) => {
        return e.instruction(Op.VectorShuffle, e.result, [
          e.instruction(Op.ImageQuerySizeLod, e.type("int3"), [$image, e.constant(0)]),
          e.null(e.type("int3")),
          0,
          1,
          2,
          3,
        ]);
      };
    // get_image_channel_order (spec/builtins/image-functions.yaml)
    case "IAdd ImageQueryOrder":
      return (e, [$image]) => {
        return e.instruction(Op.IAdd, e.result, [
          e.instruction(Op.ImageQueryOrder, e.result, [$image]),
          e.constant(4272),
        ]);
      };
    // get_image_channel_data_type (spec/builtins/image-functions.yaml)
    case "IAdd ImageQueryFormat":
      return (e, [$image]) => {
        return e.instruction(Op.IAdd, e.result, [
          e.instruction(Op.ImageQueryFormat, e.result, [$image]),
          e.constant(4304),
        ]);
      };
  }
  return undefined;
}

function lower_builtins$integer(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // abs (spec/builtins/integer.yaml)
    case "s_abs":
      return (e, [$x]) => e.extended("std", Op$std.s_abs, e.result, [$x]);
    // abs (spec/builtins/integer.yaml)
    case "argument":
      return (e, [$x]) => $x;
    // abs_diff (spec/builtins/integer.yaml)
    case "s_abs_diff":
      return (e, [$x, $y]) => e.extended("std", Op$std.s_abs_diff, e.result, [$x, $y]);
    // abs_diff (spec/builtins/integer.yaml)
    case "u_abs_diff":
      return (e, [$x, $y]) => e.extended("std", Op$std.u_abs_diff, e.result, [$x, $y]);
    // add_sat (spec/builtins/integer.yaml)
    case "s_add_sat":
      return (e, [$x, $y]) => e.extended("std", Op$std.s_add_sat, e.result, [$x, $y]);
    // add_sat (spec/builtins/integer.yaml)
    case "u_add_sat":
      return (e, [$x, $y]) => e.extended("std", Op$std.u_add_sat, e.result, [$x, $y]);
    // sub_sat (spec/builtins/integer.yaml)
    case "s_sub_sat":
      return (e, [$x, $y]) => e.extended("std", Op$std.s_sub_sat, e.result, [$x, $y]);
    // sub_sat (spec/builtins/integer.yaml)
    case "u_sub_sat":
      return (e, [$x, $y]) => e.extended("std", Op$std.u_sub_sat, e.result, [$x, $y]);
    // hadd (spec/builtins/integer.yaml)
    case "s_hadd":
      return (e, [$x, $y]) => e.extended("std", Op$std.s_hadd, e.result, [$x, $y]);
    // hadd (spec/builtins/integer.yaml)
    case "u_hadd":
      return (e, [$x, $y]) => e.extended("std", Op$std.u_hadd, e.result, [$x, $y]);
    // rhadd (spec/builtins/integer.yaml)
    case "s_rhadd":
      return (e, [$x, $y]) => e.extended("std", Op$std.s_rhadd, e.result, [$x, $y]);
    // rhadd (spec/builtins/integer.yaml)
    case "u_rhadd":
      return (e, [$x, $y]) => e.extended("std", Op$std.u_rhadd, e.result, [$x, $y]);
    // max (spec/builtins/integer.yaml)
    case "s_max":
      return (e, [$x, $y]) => e.extended("std", Op$std.s_max, e.result, [$x, $y]);
    // max (spec/builtins/integer.yaml)
    case "u_max":
      return (e, [$x, $y]) => e.extended("std", Op$std.u_max, e.result, [$x, $y]);
    // min (spec/builtins/integer.yaml)
    case "s_min":
      return (e, [$x, $y]) => e.extended("std", Op$std.s_min, e.result, [$x, $y]);
    // min (spec/builtins/integer.yaml)
    case "u_min":
      return (e, [$x, $y]) => e.extended("std", Op$std.u_min, e.result, [$x, $y]);
    // max (spec/builtins/integer.yaml)
    case "s_max T":
      return (e, [$x, $y]) => e.extended("std", Op$std.s_max, e.result, [$x, e.cast(e.type("T"), $y)]);
    // max (spec/builtins/integer.yaml)
    case "u_max T":
      return (e, [$x, $y]) => e.extended("std", Op$std.u_max, e.result, [$x, e.cast(e.type("T"), $y)]);
    // min (spec/builtins/integer.yaml)
    case "s_min T":
      return (e, [$x, $y]) => e.extended("std", Op$std.s_min, e.result, [$x, e.cast(e.type("T"), $y)]);
    // min (spec/builtins/integer.yaml)
    case "u_min T":
      return (e, [$x, $y]) => e.extended("std", Op$std.u_min, e.result, [$x, e.cast(e.type("T"), $y)]);
    // clamp (spec/builtins/integer.yaml)
    case "s_clamp":
      return (e, [$x, $low, $high]) => e.extended("std", Op$std.s_clamp, e.result, [$x, $low, $high]);
    // clamp (spec/builtins/integer.yaml)
    case "u_clamp":
      return (e, [$x, $low, $high]) => e.extended("std", Op$std.u_clamp, e.result, [$x, $low, $high]);
    // clamp (spec/builtins/integer.yaml)
    case "s_clamp T":
      return (e, [$x, $low, $high]) => {
        return e.extended("std", Op$std.s_clamp, e.result, [$x, e.cast(e.type("T"), $low), e.cast(e.type("T"), $high)]);
      };
    // clamp (spec/builtins/integer.yaml)
    case "u_clamp T":
      return (e, [$x, $low, $high]) => {
        return e.extended("std", Op$std.u_clamp, e.result, [$x, e.cast(e.type("T"), $low), e.cast(e.type("T"), $high)]);
      };
    // mul_hi (spec/builtins/integer.yaml)
    case "s_mul_hi":
      return (e, [$x, $y]) => e.extended("std", Op$std.s_mul_hi, e.result, [$x, $y]);
    // mul_hi (spec/builtins/integer.yaml)
    case "u_mul_hi":
      return (e, [$x, $y]) => e.extended("std", Op$std.u_mul_hi, e.result, [$x, $y]);
    // mad_hi (spec/builtins/integer.yaml)
    case "s_mad_hi":
      return (e, [$a, $b, $c]) => e.extended("std", Op$std.s_mad_hi, e.result, [$a, $b, $c]);
    // mad_hi (spec/builtins/integer.yaml)
    case "u_mad_hi":
      return (e, [$a, $b, $c]) => e.extended("std", Op$std.u_mad_hi, e.result, [$a, $b, $c]);
    // mad_sat (spec/builtins/integer.yaml)
    case "s_mad_sat":
      return (e, [$a, $b, $c]) => e.extended("std", Op$std.s_mad_sat, e.result, [$a, $b, $c]);
    // mad_sat (spec/builtins/integer.yaml)
    case "u_mad_sat":
      return (e, [$a, $b, $c]) => e.extended("std", Op$std.u_mad_sat, e.result, [$a, $b, $c]);
    // mul24 (spec/builtins/integer.yaml)
    case "s_mul24":
      return (e, [$x, $y]) => e.extended("std", Op$std.s_mul24, e.result, [$x, $y]);
    // mul24 (spec/builtins/integer.yaml)
    case "u_mul24":
      return (e, [$x, $y]) => e.extended("std", Op$std.u_mul24, e.result, [$x, $y]);
    // mad24 (spec/builtins/integer.yaml)
    case "s_mad24":
      return (e, [$x, $y, $z]) => e.extended("std", Op$std.s_mad24, e.result, [$x, $y, $z]);
    // mad24 (spec/builtins/integer.yaml)
    case "u_mad24":
      return (e, [$x, $y, $z]) => e.extended("std", Op$std.u_mad24, e.result, [$x, $y, $z]);
    // clz (spec/builtins/integer.yaml)
    case "clz":
      return (e, [$x]) => e.extended("std", Op$std.clz, e.result, [$x]);
    // ctz (spec/builtins/integer.yaml)
    case "ctz":
      return (e, [$x]) => e.extended("std", Op$std.ctz, e.result, [$x]);
    // popcount (spec/builtins/integer.yaml)
    case "popcount":
      return (e, [$x]) => e.extended("std", Op$std.popcount, e.result, [$x]);
    // rotate (spec/builtins/integer.yaml)
    case "rotate":
      return (e, [$x, $count]) => e.extended("std", Op$std.rotate, e.result, [$x, $count]);
    // upsample (spec/builtins/integer.yaml)
    case "s_upsample":
      return (e, [$high, $low]) => e.extended("std", Op$std.s_upsample, e.result, [$high, $low]);
    // upsample (spec/builtins/integer.yaml)
    case "u_upsample":
      return (e, [$high, $low]) => e.extended("std", Op$std.u_upsample, e.result, [$high, $low]);
  }
  return undefined;
}

function lower_legacy_atomics(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // atomic_add (spec/builtins/legacy-atomics.yaml)
    case "AtomicIAdd Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicIAdd, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomic_add (spec/builtins/legacy-atomics.yaml)
    case "AtomicIAdd Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicIAdd, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomic_sub (spec/builtins/legacy-atomics.yaml)
    case "AtomicISub Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicISub, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomic_sub (spec/builtins/legacy-atomics.yaml)
    case "AtomicISub Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicISub, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomic_xchg (spec/builtins/legacy-atomics.yaml)
    case "AtomicExchange Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicExchange, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomic_xchg (spec/builtins/legacy-atomics.yaml)
    case "AtomicExchange Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicExchange, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomic_inc (spec/builtins/legacy-atomics.yaml)
    case "AtomicIIncrement Device":
      return (e, [$p]) => {
        return e.instruction(Op.AtomicIIncrement, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
        ]);
      };
    // atomic_inc (spec/builtins/legacy-atomics.yaml)
    case "AtomicIIncrement Workgroup":
      return (e, [$p]) => {
        return e.instruction(Op.AtomicIIncrement, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
        ]);
      };
    // atomic_dec (spec/builtins/legacy-atomics.yaml)
    case "AtomicIDecrement Device":
      return (e, [$p]) => {
        return e.instruction(Op.AtomicIDecrement, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
        ]);
      };
    // atomic_dec (spec/builtins/legacy-atomics.yaml)
    case "AtomicIDecrement Workgroup":
      return (e, [$p]) => {
        return e.instruction(Op.AtomicIDecrement, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
        ]);
      };
    // atomic_cmpxchg (spec/builtins/legacy-atomics.yaml)
    case "AtomicCompareExchange Device":
      return (e, [$p, $expected, $value]) => {
        return e.instruction(Op.AtomicCompareExchange, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          e.constant(MemorySemantics.Relaxed),
          $value,
          $expected,
        ]);
      };
    // atomic_cmpxchg (spec/builtins/legacy-atomics.yaml)
    case "AtomicCompareExchange Workgroup":
      return (e, [$p, $expected, $value]) => {
        return e.instruction(Op.AtomicCompareExchange, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          e.constant(MemorySemantics.Relaxed),
          $value,
          $expected,
        ]);
      };
    // atomic_min (spec/builtins/legacy-atomics.yaml)
    case "AtomicSMin Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicSMin, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomic_min (spec/builtins/legacy-atomics.yaml)
    case "AtomicSMin Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicSMin, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomic_min (spec/builtins/legacy-atomics.yaml)
    case "AtomicUMin Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicUMin, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomic_min (spec/builtins/legacy-atomics.yaml)
    case "AtomicUMin Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicUMin, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomic_max (spec/builtins/legacy-atomics.yaml)
    case "AtomicSMax Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicSMax, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomic_max (spec/builtins/legacy-atomics.yaml)
    case "AtomicSMax Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicSMax, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomic_max (spec/builtins/legacy-atomics.yaml)
    case "AtomicUMax Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicUMax, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomic_max (spec/builtins/legacy-atomics.yaml)
    case "AtomicUMax Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicUMax, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomic_and (spec/builtins/legacy-atomics.yaml)
    case "AtomicAnd Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicAnd, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomic_and (spec/builtins/legacy-atomics.yaml)
    case "AtomicAnd Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicAnd, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomic_or (spec/builtins/legacy-atomics.yaml)
    case "AtomicOr Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicOr, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomic_or (spec/builtins/legacy-atomics.yaml)
    case "AtomicOr Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicOr, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomic_xor (spec/builtins/legacy-atomics.yaml)
    case "AtomicXor Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicXor, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomic_xor (spec/builtins/legacy-atomics.yaml)
    case "AtomicXor Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicXor, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
  }
  return undefined;
}

function lower_builtins$math(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // sin (spec/builtins/math.yaml)
    case "sin":
      return (e, [$x]) => e.extended("std", Op$std.sin, e.result, [$x]);
    // cos (spec/builtins/math.yaml)
    case "cos":
      return (e, [$x]) => e.extended("std", Op$std.cos, e.result, [$x]);
    // tan (spec/builtins/math.yaml)
    case "tan":
      return (e, [$x]) => e.extended("std", Op$std.tan, e.result, [$x]);
    // sinpi (spec/builtins/math.yaml)
    case "sinpi":
      return (e, [$x]) => e.extended("std", Op$std.sinpi, e.result, [$x]);
    // cospi (spec/builtins/math.yaml)
    case "cospi":
      return (e, [$x]) => e.extended("std", Op$std.cospi, e.result, [$x]);
    // tanpi (spec/builtins/math.yaml)
    case "tanpi":
      return (e, [$x]) => e.extended("std", Op$std.tanpi, e.result, [$x]);
    // sincos (spec/builtins/math.yaml)
    case "sincos":
      return (e, [$x, $cosine]) => e.extended("std", Op$std.sincos, e.result, [$x, $cosine]);
    // asin (spec/builtins/math.yaml)
    case "asin":
      return (e, [$x]) => e.extended("std", Op$std.asin, e.result, [$x]);
    // acos (spec/builtins/math.yaml)
    case "acos":
      return (e, [$x]) => e.extended("std", Op$std.acos, e.result, [$x]);
    // atan (spec/builtins/math.yaml)
    case "atan":
      return (e, [$x]) => e.extended("std", Op$std.atan, e.result, [$x]);
    // asinpi (spec/builtins/math.yaml)
    case "asinpi":
      return (e, [$x]) => e.extended("std", Op$std.asinpi, e.result, [$x]);
    // acospi (spec/builtins/math.yaml)
    case "acospi":
      return (e, [$x]) => e.extended("std", Op$std.acospi, e.result, [$x]);
    // atanpi (spec/builtins/math.yaml)
    case "atanpi":
      return (e, [$x]) => e.extended("std", Op$std.atanpi, e.result, [$x]);
    // atan2 (spec/builtins/math.yaml)
    case "atan2":
      return (e, [$y, $x]) => e.extended("std", Op$std.atan2, e.result, [$y, $x]);
    // atan2pi (spec/builtins/math.yaml)
    case "atan2pi":
      return (e, [$y, $x]) => e.extended("std", Op$std.atan2pi, e.result, [$y, $x]);
    // sinh (spec/builtins/math.yaml)
    case "sinh":
      return (e, [$x]) => e.extended("std", Op$std.sinh, e.result, [$x]);
    // cosh (spec/builtins/math.yaml)
    case "cosh":
      return (e, [$x]) => e.extended("std", Op$std.cosh, e.result, [$x]);
    // tanh (spec/builtins/math.yaml)
    case "tanh":
      return (e, [$x]) => e.extended("std", Op$std.tanh, e.result, [$x]);
    // asinh (spec/builtins/math.yaml)
    case "asinh":
      return (e, [$x]) => e.extended("std", Op$std.asinh, e.result, [$x]);
    // acosh (spec/builtins/math.yaml)
    case "acosh":
      return (e, [$x]) => e.extended("std", Op$std.acosh, e.result, [$x]);
    // atanh (spec/builtins/math.yaml)
    case "atanh":
      return (e, [$x]) => e.extended("std", Op$std.atanh, e.result, [$x]);
    // exp (spec/builtins/math.yaml)
    case "exp":
      return (e, [$x]) => e.extended("std", Op$std.exp, e.result, [$x]);
    // exp2 (spec/builtins/math.yaml)
    case "exp2":
      return (e, [$x]) => e.extended("std", Op$std.exp2, e.result, [$x]);
    // exp10 (spec/builtins/math.yaml)
    case "exp10":
      return (e, [$x]) => e.extended("std", Op$std.exp10, e.result, [$x]);
    // expm1 (spec/builtins/math.yaml)
    case "expm1":
      return (e, [$x]) => e.extended("std", Op$std.expm1, e.result, [$x]);
    // log (spec/builtins/math.yaml)
    case "log":
      return (e, [$x]) => e.extended("std", Op$std.log, e.result, [$x]);
    // log2 (spec/builtins/math.yaml)
    case "log2":
      return (e, [$x]) => e.extended("std", Op$std.log2, e.result, [$x]);
    // log10 (spec/builtins/math.yaml)
    case "log10":
      return (e, [$x]) => e.extended("std", Op$std.log10, e.result, [$x]);
    // log1p (spec/builtins/math.yaml)
    case "log1p":
      return (e, [$x]) => e.extended("std", Op$std.log1p, e.result, [$x]);
    // sqrt (spec/builtins/math.yaml)
    case "sqrt":
      return (e, [$x]) => e.extended("std", Op$std.sqrt, e.result, [$x]);
    // rsqrt (spec/builtins/math.yaml)
    case "rsqrt":
      return (e, [$x]) => e.extended("std", Op$std.rsqrt, e.result, [$x]);
    // cbrt (spec/builtins/math.yaml)
    case "cbrt":
      return (e, [$x]) => e.extended("std", Op$std.cbrt, e.result, [$x]);
    // erf (spec/builtins/math.yaml)
    case "erf":
      return (e, [$x]) => e.extended("std", Op$std.erf, e.result, [$x]);
    // erfc (spec/builtins/math.yaml)
    case "erfc":
      return (e, [$x]) => e.extended("std", Op$std.erfc, e.result, [$x]);
    // tgamma (spec/builtins/math.yaml)
    case "tgamma":
      return (e, [$x]) => e.extended("std", Op$std.tgamma, e.result, [$x]);
    // lgamma (spec/builtins/math.yaml)
    case "lgamma":
      return (e, [$x]) => e.extended("std", Op$std.lgamma, e.result, [$x]);
    // lgamma_r (spec/builtins/math.yaml)
    case "lgamma_r":
      return (e, [$x, $sign]) => e.extended("std", Op$std.lgamma_r, e.result, [$x, $sign]);
    // pow (spec/builtins/math.yaml)
    case "pow":
      return (e, [$x, $y]) => e.extended("std", Op$std.pow, e.result, [$x, $y]);
    // powr (spec/builtins/math.yaml)
    case "powr":
      return (e, [$x, $y]) => e.extended("std", Op$std.powr, e.result, [$x, $y]);
    // pown (spec/builtins/math.yaml)
    case "pown":
      return (e, [$x, $n]) => e.extended("std", Op$std.pown, e.result, [$x, $n]);
    // rootn (spec/builtins/math.yaml)
    case "rootn":
      return (e, [$x, $n]) => e.extended("std", Op$std.rootn, e.result, [$x, $n]);
    // hypot (spec/builtins/math.yaml)
    case "hypot":
      return (e, [$x, $y]) => e.extended("std", Op$std.hypot, e.result, [$x, $y]);
    // ceil (spec/builtins/math.yaml)
    case "ceil":
      return (e, [$x]) => e.extended("std", Op$std.ceil, e.result, [$x]);
    // floor (spec/builtins/math.yaml)
    case "floor":
      return (e, [$x]) => e.extended("std", Op$std.floor, e.result, [$x]);
    // trunc (spec/builtins/math.yaml)
    case "trunc":
      return (e, [$x]) => e.extended("std", Op$std.trunc, e.result, [$x]);
    // round (spec/builtins/math.yaml)
    case "round":
      return (e, [$x]) => e.extended("std", Op$std.round, e.result, [$x]);
    // rint (spec/builtins/math.yaml)
    case "rint":
      return (e, [$x]) => e.extended("std", Op$std.rint, e.result, [$x]);
    // fract (spec/builtins/math.yaml)
    case "fract":
      return (e, [$x, $whole]) => e.extended("std", Op$std.fract, e.result, [$x, $whole]);
    // modf (spec/builtins/math.yaml)
    case "modf":
      return (e, [$x, $whole]) => e.extended("std", Op$std.modf, e.result, [$x, $whole]);
    // fmod (spec/builtins/math.yaml)
    case "fmod":
      return (e, [$x, $y]) => e.extended("std", Op$std.fmod, e.result, [$x, $y]);
    // remainder (spec/builtins/math.yaml)
    case "remainder":
      return (e, [$x, $y]) => e.extended("std", Op$std.remainder, e.result, [$x, $y]);
    // remquo (spec/builtins/math.yaml)
    case "remquo":
      return (e, [$x, $y, $quotient]) => e.extended("std", Op$std.remquo, e.result, [$x, $y, $quotient]);
    // frexp (spec/builtins/math.yaml)
    case "frexp":
      return (e, [$x, $exponent]) => e.extended("std", Op$std.frexp, e.result, [$x, $exponent]);
    // ldexp (spec/builtins/math.yaml)
    case "ldexp":
      return (e, [$x, $k]) => e.extended("std", Op$std.ldexp, e.result, [$x, $k]);
    // ldexp (spec/builtins/math.yaml)
    case "ldexp like int T":
      return (e, [$x, $k]) => e.extended("std", Op$std.ldexp, e.result, [$x, e.cast(e.type(["like", "int", "T"]), $k)]);
    // logb (spec/builtins/math.yaml)
    case "logb":
      return (e, [$x]) => e.extended("std", Op$std.logb, e.result, [$x]);
    // ilogb (spec/builtins/math.yaml)
    case "ilogb":
      return (e, [$x]) => e.extended("std", Op$std.ilogb, e.result, [$x]);
    // fabs (spec/builtins/math.yaml)
    case "fabs":
      return (e, [$x]) => e.extended("std", Op$std.fabs, e.result, [$x]);
    // copysign (spec/builtins/math.yaml)
    case "copysign":
      return (e, [$x, $y]) => e.extended("std", Op$std.copysign, e.result, [$x, $y]);
    // fdim (spec/builtins/math.yaml)
    case "fdim":
      return (e, [$x, $y]) => e.extended("std", Op$std.fdim, e.result, [$x, $y]);
    // fmax (spec/builtins/math.yaml)
    case "fmax":
      return (e, [$x, $y]) => e.extended("std", Op$std.fmax, e.result, [$x, $y]);
    // fmin (spec/builtins/math.yaml)
    case "fmin":
      return (e, [$x, $y]) => e.extended("std", Op$std.fmin, e.result, [$x, $y]);
    // fmax (spec/builtins/math.yaml)
    case "fmax T":
      return (e, [$x, $y]) => e.extended("std", Op$std.fmax, e.result, [$x, e.cast(e.type("T"), $y)]);
    // fmin (spec/builtins/math.yaml)
    case "fmin T":
      return (e, [$x, $y]) => e.extended("std", Op$std.fmin, e.result, [$x, e.cast(e.type("T"), $y)]);
    // maxmag (spec/builtins/math.yaml)
    case "maxmag":
      return (e, [$x, $y]) => e.extended("std", Op$std.maxmag, e.result, [$x, $y]);
    // minmag (spec/builtins/math.yaml)
    case "minmag":
      return (e, [$x, $y]) => e.extended("std", Op$std.minmag, e.result, [$x, $y]);
    // fma (spec/builtins/math.yaml)
    case "fma":
      return (e, [$a, $b, $c]) => e.extended("std", Op$std.fma, e.result, [$a, $b, $c]);
    // mad (spec/builtins/math.yaml)
    case "mad":
      return (e, [$a, $b, $c]) => e.extended("std", Op$std.mad, e.result, [$a, $b, $c]);
    // nextafter (spec/builtins/math.yaml)
    case "nextafter":
      return (e, [$x, $y]) => e.extended("std", Op$std.nextafter, e.result, [$x, $y]);
    // nan (spec/builtins/math.yaml)
    case "nan":
      return (e, [$code]) => e.extended("std", Op$std.nan, e.result, [$code]);
    // half_sin (spec/builtins/math.yaml)
    case "half_sin":
      return (e, [$x]) => e.extended("std", Op$std.half_sin, e.result, [$x]);
    // half_cos (spec/builtins/math.yaml)
    case "half_cos":
      return (e, [$x]) => e.extended("std", Op$std.half_cos, e.result, [$x]);
    // half_tan (spec/builtins/math.yaml)
    case "half_tan":
      return (e, [$x]) => e.extended("std", Op$std.half_tan, e.result, [$x]);
    // half_exp (spec/builtins/math.yaml)
    case "half_exp":
      return (e, [$x]) => e.extended("std", Op$std.half_exp, e.result, [$x]);
    // half_exp2 (spec/builtins/math.yaml)
    case "half_exp2":
      return (e, [$x]) => e.extended("std", Op$std.half_exp2, e.result, [$x]);
    // half_exp10 (spec/builtins/math.yaml)
    case "half_exp10":
      return (e, [$x]) => e.extended("std", Op$std.half_exp10, e.result, [$x]);
    // half_log (spec/builtins/math.yaml)
    case "half_log":
      return (e, [$x]) => e.extended("std", Op$std.half_log, e.result, [$x]);
    // half_log2 (spec/builtins/math.yaml)
    case "half_log2":
      return (e, [$x]) => e.extended("std", Op$std.half_log2, e.result, [$x]);
    // half_log10 (spec/builtins/math.yaml)
    case "half_log10":
      return (e, [$x]) => e.extended("std", Op$std.half_log10, e.result, [$x]);
    // half_sqrt (spec/builtins/math.yaml)
    case "half_sqrt":
      return (e, [$x]) => e.extended("std", Op$std.half_sqrt, e.result, [$x]);
    // half_rsqrt (spec/builtins/math.yaml)
    case "half_rsqrt":
      return (e, [$x]) => e.extended("std", Op$std.half_rsqrt, e.result, [$x]);
    // half_recip (spec/builtins/math.yaml)
    case "half_recip":
      return (e, [$x]) => e.extended("std", Op$std.half_recip, e.result, [$x]);
    // native_sin (spec/builtins/math.yaml)
    case "native_sin":
      return (e, [$x]) => e.extended("std", Op$std.native_sin, e.result, [$x]);
    // native_cos (spec/builtins/math.yaml)
    case "native_cos":
      return (e, [$x]) => e.extended("std", Op$std.native_cos, e.result, [$x]);
    // native_tan (spec/builtins/math.yaml)
    case "native_tan":
      return (e, [$x]) => e.extended("std", Op$std.native_tan, e.result, [$x]);
    // native_exp (spec/builtins/math.yaml)
    case "native_exp":
      return (e, [$x]) => e.extended("std", Op$std.native_exp, e.result, [$x]);
    // native_exp2 (spec/builtins/math.yaml)
    case "native_exp2":
      return (e, [$x]) => e.extended("std", Op$std.native_exp2, e.result, [$x]);
    // native_exp10 (spec/builtins/math.yaml)
    case "native_exp10":
      return (e, [$x]) => e.extended("std", Op$std.native_exp10, e.result, [$x]);
    // native_log (spec/builtins/math.yaml)
    case "native_log":
      return (e, [$x]) => e.extended("std", Op$std.native_log, e.result, [$x]);
    // native_log2 (spec/builtins/math.yaml)
    case "native_log2":
      return (e, [$x]) => e.extended("std", Op$std.native_log2, e.result, [$x]);
    // native_log10 (spec/builtins/math.yaml)
    case "native_log10":
      return (e, [$x]) => e.extended("std", Op$std.native_log10, e.result, [$x]);
    // native_sqrt (spec/builtins/math.yaml)
    case "native_sqrt":
      return (e, [$x]) => e.extended("std", Op$std.native_sqrt, e.result, [$x]);
    // native_rsqrt (spec/builtins/math.yaml)
    case "native_rsqrt":
      return (e, [$x]) => e.extended("std", Op$std.native_rsqrt, e.result, [$x]);
    // native_recip (spec/builtins/math.yaml)
    case "native_recip":
      return (e, [$x]) => e.extended("std", Op$std.native_recip, e.result, [$x]);
    // half_divide (spec/builtins/math.yaml)
    case "half_divide":
      return (e, [$x, $y]) => e.extended("std", Op$std.half_divide, e.result, [$x, $y]);
    // half_powr (spec/builtins/math.yaml)
    case "half_powr":
      return (e, [$x, $y]) => e.extended("std", Op$std.half_powr, e.result, [$x, $y]);
    // native_divide (spec/builtins/math.yaml)
    case "native_divide":
      return (e, [$x, $y]) => e.extended("std", Op$std.native_divide, e.result, [$x, $y]);
    // native_powr (spec/builtins/math.yaml)
    case "native_powr":
      return (e, [$x, $y]) => e.extended("std", Op$std.native_powr, e.result, [$x, $y]);
  }
  return undefined;
}

function lower_pipes(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // read_pipe (spec/builtins/pipes.yaml)
    case "ReadPipe":
      return (e, [$p, $packet]) => {
        return e.instruction(Op.ReadPipe, e.result, [$p, $packet, e.sizeOf(e.type("T")), e.alignOf(e.type("T"))]);
      };
    // write_pipe (spec/builtins/pipes.yaml)
    case "WritePipe":
      return (e, [$p, $packet]) => {
        return e.instruction(Op.WritePipe, e.result, [$p, $packet, e.sizeOf(e.type("T")), e.alignOf(e.type("T"))]);
      };
    // read_pipe (spec/builtins/pipes.yaml)
    case "ReservedReadPipe":
      return (e, [$p, $reservation, $index, $packet]) => {
        return e.instruction(Op.ReservedReadPipe, e.result, [
          $p,
          $reservation,
          $index,
          $packet,
          e.sizeOf(e.type("T")),
          e.alignOf(e.type("T")),
        ]);
      };
    // write_pipe (spec/builtins/pipes.yaml)
    case "ReservedWritePipe":
      return (e, [$p, $reservation, $index, $packet]) => {
        return e.instruction(Op.ReservedWritePipe, e.result, [
          $p,
          $reservation,
          $index,
          $packet,
          e.sizeOf(e.type("T")),
          e.alignOf(e.type("T")),
        ]);
      };
    // reserve_read_pipe (spec/builtins/pipes.yaml)
    case "ReserveReadPipePackets":
      return (e, [$p, $count]) => {
        return e.instruction(Op.ReserveReadPipePackets, e.result, [
          $p,
          $count,
          e.sizeOf(e.type("T")),
          e.alignOf(e.type("T")),
        ]);
      };
    // reserve_write_pipe (spec/builtins/pipes.yaml)
    case "ReserveWritePipePackets":
      return (e, [$p, $count]) => {
        return e.instruction(Op.ReserveWritePipePackets, e.result, [
          $p,
          $count,
          e.sizeOf(e.type("T")),
          e.alignOf(e.type("T")),
        ]);
      };
    // commit_read_pipe (spec/builtins/pipes.yaml)
    case "CommitReadPipe":
      return (e, [$p, $reservation]) => {
        return e.instruction(Op.CommitReadPipe, undefined, [
          $p,
          $reservation,
          e.sizeOf(e.type("T")),
          e.alignOf(e.type("T")),
        ]);
      };
    // commit_write_pipe (spec/builtins/pipes.yaml)
    case "CommitWritePipe":
      return (e, [$p, $reservation]) => {
        return e.instruction(Op.CommitWritePipe, undefined, [
          $p,
          $reservation,
          e.sizeOf(e.type("T")),
          e.alignOf(e.type("T")),
        ]);
      };
    // work_group_reserve_read_pipe (spec/builtins/pipes.yaml)
    case "GroupReserveReadPipePackets Workgroup":
      return (e, [$p, $count]) => {
        return e.instruction(Op.GroupReserveReadPipePackets, e.result, [
          e.constant(Scope.Workgroup),
          $p,
          $count,
          e.sizeOf(e.type("T")),
          e.alignOf(e.type("T")),
        ]);
      };
    // sub_group_reserve_read_pipe (spec/builtins/pipes.yaml)
    case "GroupReserveReadPipePackets Subgroup":
      return (e, [$p, $count]) => {
        return e.instruction(Op.GroupReserveReadPipePackets, e.result, [
          e.constant(Scope.Subgroup),
          $p,
          $count,
          e.sizeOf(e.type("T")),
          e.alignOf(e.type("T")),
        ]);
      };
    // work_group_reserve_write_pipe (spec/builtins/pipes.yaml)
    case "GroupReserveWritePipePackets Workgroup":
      return (e, [$p, $count]) => {
        return e.instruction(Op.GroupReserveWritePipePackets, e.result, [
          e.constant(Scope.Workgroup),
          $p,
          $count,
          e.sizeOf(e.type("T")),
          e.alignOf(e.type("T")),
        ]);
      };
    // sub_group_reserve_write_pipe (spec/builtins/pipes.yaml)
    case "GroupReserveWritePipePackets Subgroup":
      return (e, [$p, $count]) => {
        return e.instruction(Op.GroupReserveWritePipePackets, e.result, [
          e.constant(Scope.Subgroup),
          $p,
          $count,
          e.sizeOf(e.type("T")),
          e.alignOf(e.type("T")),
        ]);
      };
    // work_group_commit_read_pipe (spec/builtins/pipes.yaml)
    case "GroupCommitReadPipe Workgroup":
      return (e, [$p, $reservation]) => {
        return e.instruction(Op.GroupCommitReadPipe, undefined, [
          e.constant(Scope.Workgroup),
          $p,
          $reservation,
          e.sizeOf(e.type("T")),
          e.alignOf(e.type("T")),
        ]);
      };
    // sub_group_commit_read_pipe (spec/builtins/pipes.yaml)
    case "GroupCommitReadPipe Subgroup":
      return (e, [$p, $reservation]) => {
        return e.instruction(Op.GroupCommitReadPipe, undefined, [
          e.constant(Scope.Subgroup),
          $p,
          $reservation,
          e.sizeOf(e.type("T")),
          e.alignOf(e.type("T")),
        ]);
      };
    // work_group_commit_write_pipe (spec/builtins/pipes.yaml)
    case "GroupCommitWritePipe Workgroup":
      return (e, [$p, $reservation]) => {
        return e.instruction(Op.GroupCommitWritePipe, undefined, [
          e.constant(Scope.Workgroup),
          $p,
          $reservation,
          e.sizeOf(e.type("T")),
          e.alignOf(e.type("T")),
        ]);
      };
    // sub_group_commit_write_pipe (spec/builtins/pipes.yaml)
    case "GroupCommitWritePipe Subgroup":
      return (e, [$p, $reservation]) => {
        return e.instruction(Op.GroupCommitWritePipe, undefined, [
          e.constant(Scope.Subgroup),
          $p,
          $reservation,
          e.sizeOf(e.type("T")),
          e.alignOf(e.type("T")),
        ]);
      };
    // is_valid_reserve_id (spec/builtins/pipes.yaml)
    case "IsValidReserveId":
      return (e, [$reservation]) => e.instruction(Op.IsValidReserveId, e.result, [$reservation]);
    // get_pipe_num_packets (spec/builtins/pipes.yaml)
    case "GetNumPipePackets":
      return (e, [$p]) => {
        return e.instruction(Op.GetNumPipePackets, e.result, [$p, e.sizeOf(e.type("T")), e.alignOf(e.type("T"))]);
      };
    // get_pipe_max_packets (spec/builtins/pipes.yaml)
    case "GetMaxPipePackets":
      return (e, [$p]) => {
        return e.instruction(Op.GetMaxPipePackets, e.result, [$p, e.sizeOf(e.type("T")), e.alignOf(e.type("T"))]);
      };
  }
  return undefined;
}

function lower_builtins$printf(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // printf (spec/builtins/printf.yaml)
    case "printf":
      return (e, [$format, ...$args]) => e.extended("std", Op$std.printf, e.result, [$format, ...$args]);
  }
  return undefined;
}

function lower_reinterpret(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // as_{D} (spec/builtins/reinterpret.yaml)
    case "reinterpret":
      return (e, [$x]) => e.reinterpret(e.result, $x);
  }
  return undefined;
}

function lower_relational(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // isequal (spec/builtins/relational.yaml)
    case "FOrdEqual":
      return (e, [$x, $y]) => e.instruction(Op.FOrdEqual, e.type(["like", "bool", "T"]), [$x, $y]);
    // isnotequal (spec/builtins/relational.yaml)
    case "FUnordNotEqual":
      return (e, [$x, $y]) => e.instruction(Op.FUnordNotEqual, e.type(["like", "bool", "T"]), [$x, $y]);
    // isgreater (spec/builtins/relational.yaml)
    case "FOrdGreaterThan":
      return (e, [$x, $y]) => e.instruction(Op.FOrdGreaterThan, e.type(["like", "bool", "T"]), [$x, $y]);
    // isgreaterequal (spec/builtins/relational.yaml)
    case "FOrdGreaterThanEqual":
      return (e, [$x, $y]) => e.instruction(Op.FOrdGreaterThanEqual, e.type(["like", "bool", "T"]), [$x, $y]);
    // isless (spec/builtins/relational.yaml)
    case "FOrdLessThan":
      return (e, [$x, $y]) => e.instruction(Op.FOrdLessThan, e.type(["like", "bool", "T"]), [$x, $y]);
    // islessequal (spec/builtins/relational.yaml)
    case "FOrdLessThanEqual":
      return (e, [$x, $y]) => e.instruction(Op.FOrdLessThanEqual, e.type(["like", "bool", "T"]), [$x, $y]);
    // islessgreater (spec/builtins/relational.yaml)
    case "FOrdNotEqual":
      return (e, [$x, $y]) => e.instruction(Op.FOrdNotEqual, e.type(["like", "bool", "T"]), [$x, $y]);
    // isordered (spec/builtins/relational.yaml)
    case "Ordered":
      return (e, [$x, $y]) => e.instruction(Op.Ordered, e.type(["like", "bool", "T"]), [$x, $y]);
    // isunordered (spec/builtins/relational.yaml)
    case "Unordered":
      return (e, [$x, $y]) => e.instruction(Op.Unordered, e.type(["like", "bool", "T"]), [$x, $y]);
    // isfinite (spec/builtins/relational.yaml)
    case "IsFinite":
      return (e, [$x]) => e.instruction(Op.IsFinite, e.type(["like", "bool", "T"]), [$x]);
    // isinf (spec/builtins/relational.yaml)
    case "IsInf":
      return (e, [$x]) => e.instruction(Op.IsInf, e.type(["like", "bool", "T"]), [$x]);
    // isnan (spec/builtins/relational.yaml)
    case "IsNan":
      return (e, [$x]) => e.instruction(Op.IsNan, e.type(["like", "bool", "T"]), [$x]);
    // isnormal (spec/builtins/relational.yaml)
    case "IsNormal":
      return (e, [$x]) => e.instruction(Op.IsNormal, e.type(["like", "bool", "T"]), [$x]);
    // signbit (spec/builtins/relational.yaml)
    case "SignBitSet":
      return (e, [$x]) => e.instruction(Op.SignBitSet, e.type(["like", "bool", "T"]), [$x]);
    // all, any (spec/builtins/relational.yaml)
    case "SLessThan":
      return (e, [$x]) => e.instruction(Op.SLessThan, e.type("bool"), [$x, e.null(e.type("T"))]);
    // any (spec/builtins/relational.yaml)
    case "Any":
      return (e, [$x]) => {
        return e.instruction(Op.Any, e.type("bool"), [
          e.instruction(Op.SLessThan, e.type(["like", "bool", "T"]), [$x, e.null(e.type("T"))]),
        ]);
      };
    // all (spec/builtins/relational.yaml)
    case "All":
      return (e, [$x]) => {
        return e.instruction(Op.All, e.type("bool"), [
          e.instruction(Op.SLessThan, e.type(["like", "bool", "T"]), [$x, e.null(e.type("T"))]),
        ]);
      };
    // bitselect (spec/builtins/relational.yaml)
    case "bitselect":
      return (e, [$a, $b, $mask]) => e.extended("std", Op$std.bitselect, e.result, [$a, $b, $mask]);
    // select (spec/builtins/relational.yaml)
    case "select":
      return (e, [$a, $b, $condition]) => e.extended("std", Op$std.select, e.result, [$a, $b, $condition]);
  }
  return undefined;
}

function lower_shuffle(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // shuffle (spec/builtins/shuffle.yaml)
    case "shuffle":
      return (e, [$x, $mask]) => e.extended("std", Op$std.shuffle, e.result, [$x, $mask]);
    // shuffle2 (spec/builtins/shuffle.yaml)
    case "shuffle2":
      return (e, [$x, $y, $mask]) => e.extended("std", Op$std.shuffle2, e.result, [$x, $y, $mask]);
  }
  return undefined;
}

function lower_specialisation(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // __spirv_SpecConstant (spec/builtins/specialisation.yaml)
    case "SpecConstant":
      return (e, [$id, $fallback]) => {
        return e.decorate(e.instruction(Op.SpecConstant, e.result, [...e.encoded(e.result, $fallback)]), [
          Decoration.SpecId,
          e.literal($id),
        ]);
      };
  }
  return undefined;
}

function lower_sub_groups(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // get_sub_group_size (spec/builtins/sub-groups.yaml)
    case "variable SubgroupSize":
      return (e, []) => e.variable(e.result, BuiltIn.SubgroupSize);
    // get_max_sub_group_size (spec/builtins/sub-groups.yaml)
    case "variable SubgroupMaxSize":
      return (e, []) => e.variable(e.result, BuiltIn.SubgroupMaxSize);
    // get_num_sub_groups (spec/builtins/sub-groups.yaml)
    case "variable NumSubgroups":
      return (e, []) => e.variable(e.result, BuiltIn.NumSubgroups);
    // get_enqueued_num_sub_groups (spec/builtins/sub-groups.yaml)
    case "variable NumEnqueuedSubgroups":
      return (e, []) => e.variable(e.result, BuiltIn.NumEnqueuedSubgroups);
    // get_sub_group_id (spec/builtins/sub-groups.yaml)
    case "variable SubgroupId":
      return (e, []) => e.variable(e.result, BuiltIn.SubgroupId);
    // get_sub_group_local_id (spec/builtins/sub-groups.yaml)
    case "variable SubgroupLocalInvocationId":
      return (e, []) => e.variable(e.result, BuiltIn.SubgroupLocalInvocationId);
    // sub_group_barrier (spec/builtins/sub-groups.yaml)
    case "ControlBarrier SequentiallyConsistent":
      return (e, [$flags, $scope]) => {
        return e.instruction(Op.ControlBarrier, undefined, [
          e.constant(Scope.Subgroup),
          e.mapValue($scope, map$scopes),
          e.or(e.constant(MemorySemantics.SequentiallyConsistent), e.mapFlags($flags, map$fences)),
        ]);
      };
    // sub_group_barrier (spec/builtins/sub-groups.yaml)
    case "ControlBarrier AcquireRelease":
      return (e, [$flags, $scope]) => {
        return e.instruction(Op.ControlBarrier, undefined, [
          e.constant(Scope.Subgroup),
          e.mapValue($scope, map$scopes),
          e.or(e.constant(MemorySemantics.AcquireRelease), e.mapFlags($flags, map$fences)),
        ]);
      };
    // sub_group_all (spec/builtins/sub-groups.yaml)
    case "GroupAll":
      return (e, [$predicate]) => {
        return e.instruction(Op.GroupAll, e.type("bool"), [
          e.constant(Scope.Subgroup),
          e.cast(e.type("bool"), $predicate),
        ]);
      };
    // sub_group_any (spec/builtins/sub-groups.yaml)
    case "GroupAny":
      return (e, [$predicate]) => {
        return e.instruction(Op.GroupAny, e.type("bool"), [
          e.constant(Scope.Subgroup),
          e.cast(e.type("bool"), $predicate),
        ]);
      };
    // sub_group_broadcast (spec/builtins/sub-groups.yaml)
    case "GroupBroadcast":
      return (e, [$value, $index]) => {
        return e.instruction(Op.GroupBroadcast, e.result, [e.constant(Scope.Subgroup), $value, $index]);
      };
    // sub_group_reduce_add (spec/builtins/sub-groups.yaml)
    case "GroupFAdd Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupFAdd, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
      };
    // sub_group_reduce_add (spec/builtins/sub-groups.yaml)
    case "GroupIAdd Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupIAdd, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
      };
    // sub_group_reduce_min (spec/builtins/sub-groups.yaml)
    case "GroupFMin Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupFMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
      };
    // sub_group_reduce_min (spec/builtins/sub-groups.yaml)
    case "GroupSMin Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupSMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
      };
    // sub_group_reduce_min (spec/builtins/sub-groups.yaml)
    case "GroupUMin Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupUMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
      };
    // sub_group_reduce_max (spec/builtins/sub-groups.yaml)
    case "GroupFMax Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupFMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
      };
    // sub_group_reduce_max (spec/builtins/sub-groups.yaml)
    case "GroupSMax Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupSMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
      };
    // sub_group_reduce_max (spec/builtins/sub-groups.yaml)
    case "GroupUMax Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupUMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
      };
    // sub_group_scan_inclusive_add (spec/builtins/sub-groups.yaml)
    case "GroupFAdd InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupFAdd, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // sub_group_scan_inclusive_add (spec/builtins/sub-groups.yaml)
    case "GroupIAdd InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupIAdd, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // sub_group_scan_inclusive_min (spec/builtins/sub-groups.yaml)
    case "GroupFMin InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupFMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // sub_group_scan_inclusive_min (spec/builtins/sub-groups.yaml)
    case "GroupSMin InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupSMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // sub_group_scan_inclusive_min (spec/builtins/sub-groups.yaml)
    case "GroupUMin InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupUMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // sub_group_scan_inclusive_max (spec/builtins/sub-groups.yaml)
    case "GroupFMax InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupFMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // sub_group_scan_inclusive_max (spec/builtins/sub-groups.yaml)
    case "GroupSMax InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupSMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // sub_group_scan_inclusive_max (spec/builtins/sub-groups.yaml)
    case "GroupUMax InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupUMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // sub_group_scan_exclusive_add (spec/builtins/sub-groups.yaml)
    case "GroupFAdd ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupFAdd, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // sub_group_scan_exclusive_add (spec/builtins/sub-groups.yaml)
    case "GroupIAdd ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupIAdd, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // sub_group_scan_exclusive_min (spec/builtins/sub-groups.yaml)
    case "GroupFMin ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupFMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // sub_group_scan_exclusive_min (spec/builtins/sub-groups.yaml)
    case "GroupSMin ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupSMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // sub_group_scan_exclusive_min (spec/builtins/sub-groups.yaml)
    case "GroupUMin ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupUMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // sub_group_scan_exclusive_max (spec/builtins/sub-groups.yaml)
    case "GroupFMax ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupFMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // sub_group_scan_exclusive_max (spec/builtins/sub-groups.yaml)
    case "GroupSMax ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupSMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // sub_group_scan_exclusive_max (spec/builtins/sub-groups.yaml)
    case "GroupUMax ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupUMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
  }
  return undefined;
}

function lower_builtins$synchronization(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // barrier (spec/builtins/synchronization.yaml)
    case "ControlBarrier SequentiallyConsistent":
      return (e, [$flags]) => {
        return e.instruction(Op.ControlBarrier, undefined, [
          e.constant(Scope.Workgroup),
          e.constant(Scope.Workgroup),
          e.or(e.constant(MemorySemantics.SequentiallyConsistent), e.mapFlags($flags, map$fences)),
        ]);
      };
    // barrier (spec/builtins/synchronization.yaml)
    case "ControlBarrier AcquireRelease":
      return (e, [$flags]) => {
        return e.instruction(Op.ControlBarrier, undefined, [
          e.constant(Scope.Workgroup),
          e.constant(Scope.Workgroup),
          e.or(e.constant(MemorySemantics.AcquireRelease), e.mapFlags($flags, map$fences)),
        ]);
      };
    // work_group_barrier (spec/builtins/synchronization.yaml)
    case "ControlBarrier AcquireRelease scopes":
      return (e, [$flags, $scope]) => {
        return e.instruction(Op.ControlBarrier, undefined, [
          e.constant(Scope.Workgroup),
          e.mapValue($scope, map$scopes),
          e.or(e.constant(MemorySemantics.AcquireRelease), e.mapFlags($flags, map$fences)),
        ]);
      };
    // mem_fence, read_mem_fence, write_mem_fence (spec/builtins/synchronization.yaml)
    case "MemoryBarrier SequentiallyConsistent":
      return (e, [$flags]) => {
        return e.instruction(Op.MemoryBarrier, undefined, [
          e.constant(Scope.Workgroup),
          e.or(e.constant(MemorySemantics.SequentiallyConsistent), e.mapFlags($flags, map$fences)),
        ]);
      };
    // mem_fence (spec/builtins/synchronization.yaml)
    case "MemoryBarrier AcquireRelease":
      return (e, [$flags]) => {
        return e.instruction(Op.MemoryBarrier, undefined, [
          e.constant(Scope.Workgroup),
          e.or(e.constant(MemorySemantics.AcquireRelease), e.mapFlags($flags, map$fences)),
        ]);
      };
    // read_mem_fence (spec/builtins/synchronization.yaml)
    case "MemoryBarrier Acquire":
      return (e, [$flags]) => {
        return e.instruction(Op.MemoryBarrier, undefined, [
          e.constant(Scope.Workgroup),
          e.or(e.constant(MemorySemantics.Acquire), e.mapFlags($flags, map$fences)),
        ]);
      };
    // write_mem_fence (spec/builtins/synchronization.yaml)
    case "MemoryBarrier Release":
      return (e, [$flags]) => {
        return e.instruction(Op.MemoryBarrier, undefined, [
          e.constant(Scope.Workgroup),
          e.or(e.constant(MemorySemantics.Release), e.mapFlags($flags, map$fences)),
        ]);
      };
  }
  return undefined;
}

function lower_vector_data(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // vload{N} (spec/builtins/vector-data.yaml)
    case "vloadn":
      return (e, [$offset, $p]) => e.extended("std", Op$std.vloadn, e.result, [$offset, $p, e.number("N")]);
    // vstore{N} (spec/builtins/vector-data.yaml)
    case "vstoren":
      return (e, [$data, $offset, $p]) => e.extended("std", Op$std.vstoren, e.result, [$data, $offset, $p]);
    // vload_half (spec/builtins/vector-data.yaml)
    case "vload_half":
      return (e, [$offset, $p]) => e.extended("std", Op$std.vload_half, e.result, [$offset, $p]);
    // vload_half{N} (spec/builtins/vector-data.yaml)
    case "vload_halfn":
      return (e, [$offset, $p]) => e.extended("std", Op$std.vload_halfn, e.result, [$offset, $p, e.number("N")]);
    // vloada_half{N} (spec/builtins/vector-data.yaml)
    case "vloada_halfn":
      return (e, [$offset, $p]) => e.extended("std", Op$std.vloada_halfn, e.result, [$offset, $p, e.number("N")]);
    // vstore_half (spec/builtins/vector-data.yaml)
    case "vstore_half":
      return (e, [$data, $offset, $p]) => e.extended("std", Op$std.vstore_half, e.result, [$data, $offset, $p]);
    // vstore_half_rte (spec/builtins/vector-data.yaml)
    case "vstore_half_r RTE":
      return (e, [$data, $offset, $p]) => {
        return e.extended("std", Op$std.vstore_half_r, e.result, [$data, $offset, $p, FPRoundingMode.RTE]);
      };
    // vstore_half_rtz (spec/builtins/vector-data.yaml)
    case "vstore_half_r RTZ":
      return (e, [$data, $offset, $p]) => {
        return e.extended("std", Op$std.vstore_half_r, e.result, [$data, $offset, $p, FPRoundingMode.RTZ]);
      };
    // vstore_half_rtp (spec/builtins/vector-data.yaml)
    case "vstore_half_r RTP":
      return (e, [$data, $offset, $p]) => {
        return e.extended("std", Op$std.vstore_half_r, e.result, [$data, $offset, $p, FPRoundingMode.RTP]);
      };
    // vstore_half_rtn (spec/builtins/vector-data.yaml)
    case "vstore_half_r RTN":
      return (e, [$data, $offset, $p]) => {
        return e.extended("std", Op$std.vstore_half_r, e.result, [$data, $offset, $p, FPRoundingMode.RTN]);
      };
    // vstore_half{N} (spec/builtins/vector-data.yaml)
    case "vstore_halfn":
      return (e, [$data, $offset, $p]) => e.extended("std", Op$std.vstore_halfn, e.result, [$data, $offset, $p]);
    // vstorea_half{N} (spec/builtins/vector-data.yaml)
    case "vstorea_halfn":
      return (e, [$data, $offset, $p]) => e.extended("std", Op$std.vstorea_halfn, e.result, [$data, $offset, $p]);
    // vstore_half{N}_rte (spec/builtins/vector-data.yaml)
    case "vstore_halfn_r RTE":
      return (e, [$data, $offset, $p]) => {
        return e.extended("std", Op$std.vstore_halfn_r, e.result, [$data, $offset, $p, FPRoundingMode.RTE]);
      };
    // vstore_half{N}_rtz (spec/builtins/vector-data.yaml)
    case "vstore_halfn_r RTZ":
      return (e, [$data, $offset, $p]) => {
        return e.extended("std", Op$std.vstore_halfn_r, e.result, [$data, $offset, $p, FPRoundingMode.RTZ]);
      };
    // vstore_half{N}_rtp (spec/builtins/vector-data.yaml)
    case "vstore_halfn_r RTP":
      return (e, [$data, $offset, $p]) => {
        return e.extended("std", Op$std.vstore_halfn_r, e.result, [$data, $offset, $p, FPRoundingMode.RTP]);
      };
    // vstore_half{N}_rtn (spec/builtins/vector-data.yaml)
    case "vstore_halfn_r RTN":
      return (e, [$data, $offset, $p]) => {
        return e.extended("std", Op$std.vstore_halfn_r, e.result, [$data, $offset, $p, FPRoundingMode.RTN]);
      };
    // vstorea_half{N}_rte (spec/builtins/vector-data.yaml)
    case "vstorea_halfn_r RTE":
      return (e, [$data, $offset, $p]) => {
        return e.extended("std", Op$std.vstorea_halfn_r, e.result, [$data, $offset, $p, FPRoundingMode.RTE]);
      };
    // vstorea_half{N}_rtz (spec/builtins/vector-data.yaml)
    case "vstorea_halfn_r RTZ":
      return (e, [$data, $offset, $p]) => {
        return e.extended("std", Op$std.vstorea_halfn_r, e.result, [$data, $offset, $p, FPRoundingMode.RTZ]);
      };
    // vstorea_half{N}_rtp (spec/builtins/vector-data.yaml)
    case "vstorea_halfn_r RTP":
      return (e, [$data, $offset, $p]) => {
        return e.extended("std", Op$std.vstorea_halfn_r, e.result, [$data, $offset, $p, FPRoundingMode.RTP]);
      };
    // vstorea_half{N}_rtn (spec/builtins/vector-data.yaml)
    case "vstorea_halfn_r RTN":
      return (e, [$data, $offset, $p]) => {
        return e.extended("std", Op$std.vstorea_halfn_r, e.result, [$data, $offset, $p, FPRoundingMode.RTN]);
      };
  }
  return undefined;
}

function lower_work_group(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // work_group_all (spec/builtins/work-group.yaml)
    case "GroupAll":
      return (e, [$predicate]) => {
        return e.instruction(Op.GroupAll, e.type("bool"), [
          e.constant(Scope.Workgroup),
          e.cast(e.type("bool"), $predicate),
        ]);
      };
    // work_group_any (spec/builtins/work-group.yaml)
    case "GroupAny":
      return (e, [$predicate]) => {
        return e.instruction(Op.GroupAny, e.type("bool"), [
          e.constant(Scope.Workgroup),
          e.cast(e.type("bool"), $predicate),
        ]);
      };
    // work_group_broadcast (spec/builtins/work-group.yaml)
    case "GroupBroadcast":
      return (e, [$value, $x]) => e.instruction(Op.GroupBroadcast, e.result, [e.constant(Scope.Workgroup), $value, $x]);
    // work_group_broadcast (spec/builtins/work-group.yaml)
    case "GroupBroadcast CompositeConstruct 2":
      return (e, [$value, $x, $y]) => {
        return e.instruction(Op.GroupBroadcast, e.result, [
          e.constant(Scope.Workgroup),
          $value,
          e.instruction(Op.CompositeConstruct, e.type(["vector", "size_t", 2]), [$x, $y]),
        ]);
      };
    // work_group_broadcast (spec/builtins/work-group.yaml)
    case "GroupBroadcast CompositeConstruct 3":
      return (e, [$value, $x, $y, $z]) => {
        return e.instruction(Op.GroupBroadcast, e.result, [
          e.constant(Scope.Workgroup),
          $value,
          e.instruction(Op.CompositeConstruct, e.type(["vector", "size_t", 3]), [$x, $y, $z]),
        ]);
      };
    // work_group_reduce_add (spec/builtins/work-group.yaml)
    case "GroupFAdd Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupFAdd, e.result, [e.constant(Scope.Workgroup), GroupOperation.Reduce, $value]);
      };
    // work_group_reduce_add (spec/builtins/work-group.yaml)
    case "GroupIAdd Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupIAdd, e.result, [e.constant(Scope.Workgroup), GroupOperation.Reduce, $value]);
      };
    // work_group_reduce_min (spec/builtins/work-group.yaml)
    case "GroupFMin Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupFMin, e.result, [e.constant(Scope.Workgroup), GroupOperation.Reduce, $value]);
      };
    // work_group_reduce_min (spec/builtins/work-group.yaml)
    case "GroupSMin Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupSMin, e.result, [e.constant(Scope.Workgroup), GroupOperation.Reduce, $value]);
      };
    // work_group_reduce_min (spec/builtins/work-group.yaml)
    case "GroupUMin Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupUMin, e.result, [e.constant(Scope.Workgroup), GroupOperation.Reduce, $value]);
      };
    // work_group_reduce_max (spec/builtins/work-group.yaml)
    case "GroupFMax Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupFMax, e.result, [e.constant(Scope.Workgroup), GroupOperation.Reduce, $value]);
      };
    // work_group_reduce_max (spec/builtins/work-group.yaml)
    case "GroupSMax Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupSMax, e.result, [e.constant(Scope.Workgroup), GroupOperation.Reduce, $value]);
      };
    // work_group_reduce_max (spec/builtins/work-group.yaml)
    case "GroupUMax Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupUMax, e.result, [e.constant(Scope.Workgroup), GroupOperation.Reduce, $value]);
      };
    // work_group_scan_inclusive_add (spec/builtins/work-group.yaml)
    case "GroupFAdd InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupFAdd, e.result, [
          e.constant(Scope.Workgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // work_group_scan_inclusive_add (spec/builtins/work-group.yaml)
    case "GroupIAdd InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupIAdd, e.result, [
          e.constant(Scope.Workgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // work_group_scan_inclusive_min (spec/builtins/work-group.yaml)
    case "GroupFMin InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupFMin, e.result, [
          e.constant(Scope.Workgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // work_group_scan_inclusive_min (spec/builtins/work-group.yaml)
    case "GroupSMin InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupSMin, e.result, [
          e.constant(Scope.Workgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // work_group_scan_inclusive_min (spec/builtins/work-group.yaml)
    case "GroupUMin InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupUMin, e.result, [
          e.constant(Scope.Workgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // work_group_scan_inclusive_max (spec/builtins/work-group.yaml)
    case "GroupFMax InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupFMax, e.result, [
          e.constant(Scope.Workgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // work_group_scan_inclusive_max (spec/builtins/work-group.yaml)
    case "GroupSMax InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupSMax, e.result, [
          e.constant(Scope.Workgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // work_group_scan_inclusive_max (spec/builtins/work-group.yaml)
    case "GroupUMax InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupUMax, e.result, [
          e.constant(Scope.Workgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // work_group_scan_exclusive_add (spec/builtins/work-group.yaml)
    case "GroupFAdd ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupFAdd, e.result, [
          e.constant(Scope.Workgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // work_group_scan_exclusive_add (spec/builtins/work-group.yaml)
    case "GroupIAdd ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupIAdd, e.result, [
          e.constant(Scope.Workgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // work_group_scan_exclusive_min (spec/builtins/work-group.yaml)
    case "GroupFMin ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupFMin, e.result, [
          e.constant(Scope.Workgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // work_group_scan_exclusive_min (spec/builtins/work-group.yaml)
    case "GroupSMin ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupSMin, e.result, [
          e.constant(Scope.Workgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // work_group_scan_exclusive_min (spec/builtins/work-group.yaml)
    case "GroupUMin ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupUMin, e.result, [
          e.constant(Scope.Workgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // work_group_scan_exclusive_max (spec/builtins/work-group.yaml)
    case "GroupFMax ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupFMax, e.result, [
          e.constant(Scope.Workgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // work_group_scan_exclusive_max (spec/builtins/work-group.yaml)
    case "GroupSMax ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupSMax, e.result, [
          e.constant(Scope.Workgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // work_group_scan_exclusive_max (spec/builtins/work-group.yaml)
    case "GroupUMax ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupUMax, e.result, [
          e.constant(Scope.Workgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
  }
  return undefined;
}

function lower_work_item(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // get_work_dim (spec/builtins/work-item.yaml)
    case "variable WorkDim":
      return (e, []) => e.variable(e.result, BuiltIn.WorkDim);
    // get_global_size (spec/builtins/work-item.yaml)
    case "lane GlobalSize":
      return (e, [$dimension]) => {
        return e.lane(
          e.variable(e.type(["vector", "size_t", 3]), BuiltIn.GlobalSize),
          $dimension,
          e.constant(e.number("Beyond")),
        );
      };
    // get_global_id (spec/builtins/work-item.yaml)
    case "lane GlobalInvocationId":
      return (e, [$dimension]) => {
        return e.lane(
          e.variable(e.type(["vector", "size_t", 3]), BuiltIn.GlobalInvocationId),
          $dimension,
          e.constant(e.number("Beyond")),
        );
      };
    // get_global_offset (spec/builtins/work-item.yaml)
    case "lane GlobalOffset":
      return (e, [$dimension]) => {
        return e.lane(
          e.variable(e.type(["vector", "size_t", 3]), BuiltIn.GlobalOffset),
          $dimension,
          e.constant(e.number("Beyond")),
        );
      };
    // get_local_size (spec/builtins/work-item.yaml)
    case "lane WorkgroupSize":
      return (e, [$dimension]) => {
        return e.lane(
          e.variable(e.type(["vector", "size_t", 3]), BuiltIn.WorkgroupSize),
          $dimension,
          e.constant(e.number("Beyond")),
        );
      };
    // get_enqueued_local_size (spec/builtins/work-item.yaml)
    case "lane EnqueuedWorkgroupSize":
      return (e, [$dimension]) => {
        return e.lane(
          e.variable(e.type(["vector", "size_t", 3]), BuiltIn.EnqueuedWorkgroupSize),
          $dimension,
          e.constant(e.number("Beyond")),
        );
      };
    // get_local_id (spec/builtins/work-item.yaml)
    case "lane LocalInvocationId":
      return (e, [$dimension]) => {
        return e.lane(
          e.variable(e.type(["vector", "size_t", 3]), BuiltIn.LocalInvocationId),
          $dimension,
          e.constant(e.number("Beyond")),
        );
      };
    // get_num_groups (spec/builtins/work-item.yaml)
    case "lane NumWorkgroups":
      return (e, [$dimension]) => {
        return e.lane(
          e.variable(e.type(["vector", "size_t", 3]), BuiltIn.NumWorkgroups),
          $dimension,
          e.constant(e.number("Beyond")),
        );
      };
    // get_group_id (spec/builtins/work-item.yaml)
    case "lane WorkgroupId":
      return (e, [$dimension]) => {
        return e.lane(
          e.variable(e.type(["vector", "size_t", 3]), BuiltIn.WorkgroupId),
          $dimension,
          e.constant(e.number("Beyond")),
        );
      };
    // get_{what}_linear_id (spec/builtins/work-item.yaml)
    case "variable GlobalLinearId":
      return (e, []) => e.variable(e.result, BuiltIn.GlobalLinearId);
    // get_{what}_linear_id (spec/builtins/work-item.yaml)
    case "variable LocalInvocationIndex":
      return (e, []) => e.variable(e.result, BuiltIn.LocalInvocationIndex);
  }
  return undefined;
}

function lower_abort(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // abort (spec/dialects/abort.yaml)
    case "AbortKHR":
      return (e, []) => {
        return e.instruction(Op.AbortKHR, undefined, [e.typeId(e.type("uint")), e.constant(0, e.type("uint"))]);
      };
  }
  return undefined;
}

function lower_amd_lanes(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // __builtin_amdgcn_wave_barrier (spec/dialects/hip/amd-lanes.yaml)
    case "ControlBarrier":
      return (e, []) => {
        e.kernelMode(ExecutionMode.SubgroupSize, 32);
        return e.instruction(Op.ControlBarrier, undefined, [
          e.constant(Scope.Subgroup),
          e.constant(Scope.Subgroup),
          e.or(
            e.or(e.constant(MemorySemantics.AcquireRelease), e.constant(MemorySemantics.WorkgroupMemory)),
            e.constant(MemorySemantics.CrossWorkgroupMemory),
          ),
        ]);
      };
    // __builtin_amdgcn_fence (spec/dialects/hip/amd-lanes.yaml)
    case "MemoryBarrier CrossDevice":
      return (e, [$order, $scope, ...$spaces]) => {
        return e.instruction(Op.MemoryBarrier, undefined, [
          e.constant(Scope.CrossDevice),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
        ]);
      };
    // __builtin_amdgcn_fence (spec/dialects/hip/amd-lanes.yaml)
    case "MemoryBarrier Device":
      return (e, [$order, $scope, ...$spaces]) => {
        return e.instruction(Op.MemoryBarrier, undefined, [
          e.constant(Scope.Device),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
        ]);
      };
    // __builtin_amdgcn_s_waitcnt (spec/dialects/hip/amd-lanes.yaml)
    case "MemoryBarrier Device AcquireRelease WorkgroupMemory CrossWorkgroupMemory":
      return (e, [$counts]) => {
        return e.instruction(Op.MemoryBarrier, undefined, [
          e.constant(Scope.Device),
          e.or(
            e.or(e.constant(MemorySemantics.AcquireRelease), e.constant(MemorySemantics.WorkgroupMemory)),
            e.constant(MemorySemantics.CrossWorkgroupMemory),
          ),
        ]);
      };
  }
  return undefined;
}

function lower_hip$atomics(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // atomicAdd_block (spec/dialects/hip/atomics.yaml)
    case "AtomicIAdd Workgroup":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicIAdd, e.result, [
          $address,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicAdd (spec/dialects/hip/atomics.yaml)
    case "AtomicIAdd Device":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicIAdd, e.result, [
          $address,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicAdd_system (spec/dialects/hip/atomics.yaml)
    case "AtomicIAdd CrossDevice":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicIAdd, e.result, [
          $address,
          e.constant(Scope.CrossDevice),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicSub_block (spec/dialects/hip/atomics.yaml)
    case "AtomicISub Workgroup":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicISub, e.result, [
          $address,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicSub (spec/dialects/hip/atomics.yaml)
    case "AtomicISub Device":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicISub, e.result, [
          $address,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicSub_system (spec/dialects/hip/atomics.yaml)
    case "AtomicISub CrossDevice":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicISub, e.result, [
          $address,
          e.constant(Scope.CrossDevice),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicMin_block (spec/dialects/hip/atomics.yaml)
    case "AtomicSMin Workgroup":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicSMin, e.result, [
          $address,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicMin_block (spec/dialects/hip/atomics.yaml)
    case "AtomicUMin Workgroup":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicUMin, e.result, [
          $address,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicMin (spec/dialects/hip/atomics.yaml)
    case "AtomicSMin Device":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicSMin, e.result, [
          $address,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicMin (spec/dialects/hip/atomics.yaml)
    case "AtomicUMin Device":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicUMin, e.result, [
          $address,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicMin_system (spec/dialects/hip/atomics.yaml)
    case "AtomicSMin CrossDevice":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicSMin, e.result, [
          $address,
          e.constant(Scope.CrossDevice),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicMin_system (spec/dialects/hip/atomics.yaml)
    case "AtomicUMin CrossDevice":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicUMin, e.result, [
          $address,
          e.constant(Scope.CrossDevice),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicMax_block (spec/dialects/hip/atomics.yaml)
    case "AtomicSMax Workgroup":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicSMax, e.result, [
          $address,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicMax_block (spec/dialects/hip/atomics.yaml)
    case "AtomicUMax Workgroup":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicUMax, e.result, [
          $address,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicMax (spec/dialects/hip/atomics.yaml)
    case "AtomicSMax Device":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicSMax, e.result, [
          $address,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicMax (spec/dialects/hip/atomics.yaml)
    case "AtomicUMax Device":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicUMax, e.result, [
          $address,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicMax_system (spec/dialects/hip/atomics.yaml)
    case "AtomicSMax CrossDevice":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicSMax, e.result, [
          $address,
          e.constant(Scope.CrossDevice),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicMax_system (spec/dialects/hip/atomics.yaml)
    case "AtomicUMax CrossDevice":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicUMax, e.result, [
          $address,
          e.constant(Scope.CrossDevice),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicAnd_block (spec/dialects/hip/atomics.yaml)
    case "AtomicAnd Workgroup":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicAnd, e.result, [
          $address,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicAnd (spec/dialects/hip/atomics.yaml)
    case "AtomicAnd Device":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicAnd, e.result, [
          $address,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicAnd_system (spec/dialects/hip/atomics.yaml)
    case "AtomicAnd CrossDevice":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicAnd, e.result, [
          $address,
          e.constant(Scope.CrossDevice),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicOr_block (spec/dialects/hip/atomics.yaml)
    case "AtomicOr Workgroup":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicOr, e.result, [
          $address,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicOr (spec/dialects/hip/atomics.yaml)
    case "AtomicOr Device":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicOr, e.result, [
          $address,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicOr_system (spec/dialects/hip/atomics.yaml)
    case "AtomicOr CrossDevice":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicOr, e.result, [
          $address,
          e.constant(Scope.CrossDevice),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicXor_block (spec/dialects/hip/atomics.yaml)
    case "AtomicXor Workgroup":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicXor, e.result, [
          $address,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicXor (spec/dialects/hip/atomics.yaml)
    case "AtomicXor Device":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicXor, e.result, [
          $address,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicXor_system (spec/dialects/hip/atomics.yaml)
    case "AtomicXor CrossDevice":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicXor, e.result, [
          $address,
          e.constant(Scope.CrossDevice),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // __hip_swap_if_block (spec/dialects/hip/atomics.yaml)
    case "AtomicCompareExchange Workgroup":
      return (e, [$address, $expected, $value]) => {
        return e.instruction(Op.AtomicCompareExchange, e.result, [
          $address,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          e.constant(MemorySemantics.Relaxed),
          $value,
          $expected,
        ]);
      };
    // __hip_swap_if (spec/dialects/hip/atomics.yaml)
    case "AtomicCompareExchange Device":
      return (e, [$address, $expected, $value]) => {
        return e.instruction(Op.AtomicCompareExchange, e.result, [
          $address,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          e.constant(MemorySemantics.Relaxed),
          $value,
          $expected,
        ]);
      };
    // __hip_swap_if_system (spec/dialects/hip/atomics.yaml)
    case "AtomicCompareExchange CrossDevice":
      return (e, [$address, $expected, $value]) => {
        return e.instruction(Op.AtomicCompareExchange, e.result, [
          $address,
          e.constant(Scope.CrossDevice),
          e.constant(MemorySemantics.Relaxed),
          e.constant(MemorySemantics.Relaxed),
          $value,
          $expected,
        ]);
      };
    // __hip_load_block (spec/dialects/hip/atomics.yaml)
    case "AtomicLoad Workgroup":
      return (e, [$address]) => {
        return e.instruction(Op.AtomicLoad, e.result, [
          $address,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
        ]);
      };
    // __hip_load (spec/dialects/hip/atomics.yaml)
    case "AtomicLoad Device":
      return (e, [$address]) => {
        return e.instruction(Op.AtomicLoad, e.result, [
          $address,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
        ]);
      };
    // __hip_load_system (spec/dialects/hip/atomics.yaml)
    case "AtomicLoad CrossDevice":
      return (e, [$address]) => {
        return e.instruction(Op.AtomicLoad, e.result, [
          $address,
          e.constant(Scope.CrossDevice),
          e.constant(MemorySemantics.Relaxed),
        ]);
      };
    // atomicAdd_block (spec/dialects/hip/atomics.yaml)
    case "AtomicFAddEXT Workgroup":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicFAddEXT, e.result, [
          $address,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicAdd, safeAtomicAdd, unsafeAtomicAdd (spec/dialects/hip/atomics.yaml)
    case "AtomicFAddEXT Device":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicFAddEXT, e.result, [
          $address,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicAdd_system (spec/dialects/hip/atomics.yaml)
    case "AtomicFAddEXT CrossDevice":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicFAddEXT, e.result, [
          $address,
          e.constant(Scope.CrossDevice),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicSub_block (spec/dialects/hip/atomics.yaml)
    case "AtomicFAddEXT Workgroup FNegate":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicFAddEXT, e.result, [
          $address,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          e.instruction(Op.FNegate, e.result, [$value]),
        ]);
      };
    // atomicSub (spec/dialects/hip/atomics.yaml)
    case "AtomicFAddEXT Device FNegate":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicFAddEXT, e.result, [
          $address,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          e.instruction(Op.FNegate, e.result, [$value]),
        ]);
      };
    // atomicSub_system (spec/dialects/hip/atomics.yaml)
    case "AtomicFAddEXT CrossDevice FNegate":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicFAddEXT, e.result, [
          $address,
          e.constant(Scope.CrossDevice),
          e.constant(MemorySemantics.Relaxed),
          e.instruction(Op.FNegate, e.result, [$value]),
        ]);
      };
    // atomicMin_block (spec/dialects/hip/atomics.yaml)
    case "AtomicFMinEXT Workgroup":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicFMinEXT, e.result, [
          $address,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicMin (spec/dialects/hip/atomics.yaml)
    case "AtomicFMinEXT Device":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicFMinEXT, e.result, [
          $address,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicMin_system (spec/dialects/hip/atomics.yaml)
    case "AtomicFMinEXT CrossDevice":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicFMinEXT, e.result, [
          $address,
          e.constant(Scope.CrossDevice),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicMax_block (spec/dialects/hip/atomics.yaml)
    case "AtomicFMaxEXT Workgroup":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicFMaxEXT, e.result, [
          $address,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicMax (spec/dialects/hip/atomics.yaml)
    case "AtomicFMaxEXT Device":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicFMaxEXT, e.result, [
          $address,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicMax_system (spec/dialects/hip/atomics.yaml)
    case "AtomicFMaxEXT CrossDevice":
      return (e, [$address, $value]) => {
        return e.instruction(Op.AtomicFMaxEXT, e.result, [
          $address,
          e.constant(Scope.CrossDevice),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atomicExch_block (spec/dialects/hip/atomics.yaml)
    case "AtomicExchange Workgroup":
      return (e, [$address, $value]) => {
        return e.reinterpret(
          e.result,
          e.instruction(Op.AtomicExchange, e.type(["unsigned", "T"]), [
            e.cast(e.type({"pointer": ["unsigned", "T"]}), $address),
            e.constant(Scope.Workgroup),
            e.constant(MemorySemantics.Relaxed),
            e.reinterpret(e.type(["unsigned", "T"]), $value),
          ]),
        );
      };
    // atomicExch (spec/dialects/hip/atomics.yaml)
    case "AtomicExchange Device":
      return (e, [$address, $value]) => {
        return e.reinterpret(
          e.result,
          e.instruction(Op.AtomicExchange, e.type(["unsigned", "T"]), [
            e.cast(e.type({"pointer": ["unsigned", "T"]}), $address),
            e.constant(Scope.Device),
            e.constant(MemorySemantics.Relaxed),
            e.reinterpret(e.type(["unsigned", "T"]), $value),
          ]),
        );
      };
    // atomicExch_system (spec/dialects/hip/atomics.yaml)
    case "AtomicExchange CrossDevice":
      return (e, [$address, $value]) => {
        return e.reinterpret(
          e.result,
          e.instruction(Op.AtomicExchange, e.type(["unsigned", "T"]), [
            e.cast(e.type({"pointer": ["unsigned", "T"]}), $address),
            e.constant(Scope.CrossDevice),
            e.constant(MemorySemantics.Relaxed),
            e.reinterpret(e.type(["unsigned", "T"]), $value),
          ]),
        );
      };
    // atomicCAS_block (spec/dialects/hip/atomics.yaml)
    case "AtomicCompareExchange Workgroup unsigned T":
      return (e, [$address, $expected, $value]) => {
        return e.reinterpret(
          e.result,
          e.instruction(Op.AtomicCompareExchange, e.type(["unsigned", "T"]), [
            e.cast(e.type({"pointer": ["unsigned", "T"]}), $address),
            e.constant(Scope.Workgroup),
            e.constant(MemorySemantics.Relaxed),
            e.constant(MemorySemantics.Relaxed),
            e.reinterpret(e.type(["unsigned", "T"]), $value),
            e.reinterpret(e.type(["unsigned", "T"]), $expected),
          ]),
        );
      };
    // atomicCAS (spec/dialects/hip/atomics.yaml)
    case "AtomicCompareExchange Device unsigned T":
      return (e, [$address, $expected, $value]) => {
        return e.reinterpret(
          e.result,
          e.instruction(Op.AtomicCompareExchange, e.type(["unsigned", "T"]), [
            e.cast(e.type({"pointer": ["unsigned", "T"]}), $address),
            e.constant(Scope.Device),
            e.constant(MemorySemantics.Relaxed),
            e.constant(MemorySemantics.Relaxed),
            e.reinterpret(e.type(["unsigned", "T"]), $value),
            e.reinterpret(e.type(["unsigned", "T"]), $expected),
          ]),
        );
      };
    // atomicCAS_system (spec/dialects/hip/atomics.yaml)
    case "AtomicCompareExchange CrossDevice unsigned T":
      return (e, [$address, $expected, $value]) => {
        return e.reinterpret(
          e.result,
          e.instruction(Op.AtomicCompareExchange, e.type(["unsigned", "T"]), [
            e.cast(e.type({"pointer": ["unsigned", "T"]}), $address),
            e.constant(Scope.CrossDevice),
            e.constant(MemorySemantics.Relaxed),
            e.constant(MemorySemantics.Relaxed),
            e.reinterpret(e.type(["unsigned", "T"]), $value),
            e.reinterpret(e.type(["unsigned", "T"]), $expected),
          ]),
        );
      };
  }
  return undefined;
}

function lower_comparison(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // min (spec/dialects/hip/comparison.yaml)
    case "fmin":
      return (e, [$x, $y]) => e.extended("std", Op$std.fmin, e.result, [e.cast(e.result, $x), e.cast(e.result, $y)]);
    // min (spec/dialects/hip/comparison.yaml)
    case "s_min min":
      return (e, [$x, $y]) => e.extended("std", Op$std.s_min, e.result, [e.cast(e.result, $x), e.cast(e.result, $y)]);
    // min (spec/dialects/hip/comparison.yaml)
    case "u_min min":
      return (e, [$x, $y]) => e.extended("std", Op$std.u_min, e.result, [e.cast(e.result, $x), e.cast(e.result, $y)]);
    // max (spec/dialects/hip/comparison.yaml)
    case "fmax":
      return (e, [$x, $y]) => e.extended("std", Op$std.fmax, e.result, [e.cast(e.result, $x), e.cast(e.result, $y)]);
    // max (spec/dialects/hip/comparison.yaml)
    case "s_max max":
      return (e, [$x, $y]) => e.extended("std", Op$std.s_max, e.result, [e.cast(e.result, $x), e.cast(e.result, $y)]);
    // max (spec/dialects/hip/comparison.yaml)
    case "u_max max":
      return (e, [$x, $y]) => e.extended("std", Op$std.u_max, e.result, [e.cast(e.result, $x), e.cast(e.result, $y)]);
    // llmin, ullmin, umin (spec/dialects/hip/comparison.yaml)
    case "s_min llmin":
      return (e, [$x, $y]) => e.extended("std", Op$std.s_min, e.result, [$x, $y]);
    // llmin, ullmin, umin (spec/dialects/hip/comparison.yaml)
    case "u_min llmin":
      return (e, [$x, $y]) => e.extended("std", Op$std.u_min, e.result, [$x, $y]);
    // llmax, ullmax, umax (spec/dialects/hip/comparison.yaml)
    case "s_max llmax":
      return (e, [$x, $y]) => e.extended("std", Op$std.s_max, e.result, [$x, $y]);
    // llmax, ullmax, umax (spec/dialects/hip/comparison.yaml)
    case "u_max llmax":
      return (e, [$x, $y]) => e.extended("std", Op$std.u_max, e.result, [$x, $y]);
    // abs (spec/dialects/hip/comparison.yaml)
    case "fabs":
      return (e, [$x]) => e.extended("std", Op$std.fabs, e.result, [$x]);
    // abs, labs, llabs (spec/dialects/hip/comparison.yaml)
    case "s_abs":
      return (e, [$x]) => e.extended("std", Op$std.s_abs, e.result, [$x]);
    // abs (spec/dialects/hip/comparison.yaml)
    case "argument":
      return (e, [$x]) => $x;
    // __isnan, __isnanf, isnan (spec/dialects/hip/comparison.yaml)
    case "IsNan":
      return (e, [$x]) => e.instruction(Op.IsNan, e.result, [$x]);
    // isnan (spec/dialects/hip/comparison.yaml)
    case "IsNan float":
      return (e, [$x]) => e.instruction(Op.IsNan, e.result, [e.cast(e.type("float"), $x)]);
    // __isinf, __isinff, isinf (spec/dialects/hip/comparison.yaml)
    case "IsInf":
      return (e, [$x]) => e.instruction(Op.IsInf, e.result, [$x]);
    // isinf (spec/dialects/hip/comparison.yaml)
    case "IsInf float":
      return (e, [$x]) => e.instruction(Op.IsInf, e.result, [e.cast(e.type("float"), $x)]);
    // __finite, __finitef, isfinite (spec/dialects/hip/comparison.yaml)
    case "IsFinite":
      return (e, [$x]) => e.instruction(Op.IsFinite, e.result, [$x]);
    // isfinite (spec/dialects/hip/comparison.yaml)
    case "IsFinite float":
      return (e, [$x]) => e.instruction(Op.IsFinite, e.result, [e.cast(e.type("float"), $x)]);
    // isnormal (spec/dialects/hip/comparison.yaml)
    case "IsNormal":
      return (e, [$x]) => e.instruction(Op.IsNormal, e.result, [$x]);
    // isnormal (spec/dialects/hip/comparison.yaml)
    case "IsNormal float":
      return (e, [$x]) => e.instruction(Op.IsNormal, e.result, [e.cast(e.type("float"), $x)]);
    // __signbit, __signbitf, signbit (spec/dialects/hip/comparison.yaml)
    case "SignBitSet":
      return (e, [$x]) => e.instruction(Op.SignBitSet, e.result, [$x]);
    // signbit (spec/dialects/hip/comparison.yaml)
    case "SignBitSet float":
      return (e, [$x]) => e.instruction(Op.SignBitSet, e.result, [e.cast(e.type("float"), $x)]);
    // isgreater (spec/dialects/hip/comparison.yaml)
    case "FOrdGreaterThan":
      return (e, [$x, $y]) => {
        return e.instruction(Op.FOrdGreaterThan, e.result, [e.cast(e.type("R"), $x), e.cast(e.type("R"), $y)]);
      };
    // isgreaterequal (spec/dialects/hip/comparison.yaml)
    case "FOrdGreaterThanEqual":
      return (e, [$x, $y]) => {
        return e.instruction(Op.FOrdGreaterThanEqual, e.result, [e.cast(e.type("R"), $x), e.cast(e.type("R"), $y)]);
      };
    // isless (spec/dialects/hip/comparison.yaml)
    case "FOrdLessThan":
      return (e, [$x, $y]) => {
        return e.instruction(Op.FOrdLessThan, e.result, [e.cast(e.type("R"), $x), e.cast(e.type("R"), $y)]);
      };
    // islessequal (spec/dialects/hip/comparison.yaml)
    case "FOrdLessThanEqual":
      return (e, [$x, $y]) => {
        return e.instruction(Op.FOrdLessThanEqual, e.result, [e.cast(e.type("R"), $x), e.cast(e.type("R"), $y)]);
      };
    // islessgreater (spec/dialects/hip/comparison.yaml)
    case "FOrdNotEqual":
      return (e, [$x, $y]) => {
        return e.instruction(Op.FOrdNotEqual, e.result, [e.cast(e.type("R"), $x), e.cast(e.type("R"), $y)]);
      };
    // isunordered (spec/dialects/hip/comparison.yaml)
    case "Unordered":
      return (e, [$x, $y]) => e.instruction(Op.Unordered, e.result, [e.cast(e.type("R"), $x), e.cast(e.type("R"), $y)]);
  }
  return undefined;
}

function lower_hip$conversions(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // __{S}2ll_rn, __{S}2ull_rn, __{S}2{to}_rn (spec/dialects/hip/conversions.yaml)
    case "ConvertFToS RTE":
      return (e, [$x]) => {
        return e.decorate(
          e.decorate(e.instruction(Op.ConvertFToS, e.result, [$x]), [Decoration.SaturatedConversion]),
          [Decoration.FPRoundingMode, FPRoundingMode.RTE],
        );
      };
    // __{S}2ll_rn, __{S}2ull_rn, __{S}2{to}_rn (spec/dialects/hip/conversions.yaml)
    case "ConvertFToU RTE":
      return (e, [$x]) => {
        return e.decorate(
          e.decorate(e.instruction(Op.ConvertFToU, e.result, [$x]), [Decoration.SaturatedConversion]),
          [Decoration.FPRoundingMode, FPRoundingMode.RTE],
        );
      };
    // __{S}2ll_rz, __{S}2ull_rz, __{S}2{to}_rz (spec/dialects/hip/conversions.yaml)
    case "ConvertFToS RTZ":
      return (e, [$x]) => {
        return e.decorate(
          e.decorate(e.instruction(Op.ConvertFToS, e.result, [$x]), [Decoration.SaturatedConversion]),
          [Decoration.FPRoundingMode, FPRoundingMode.RTZ],
        );
      };
    // __{S}2ll_rz, __{S}2ull_rz, __{S}2{to}_rz (spec/dialects/hip/conversions.yaml)
    case "ConvertFToU RTZ":
      return (e, [$x]) => {
        return e.decorate(
          e.decorate(e.instruction(Op.ConvertFToU, e.result, [$x]), [Decoration.SaturatedConversion]),
          [Decoration.FPRoundingMode, FPRoundingMode.RTZ],
        );
      };
    // __{S}2ll_ru, __{S}2ull_ru, __{S}2{to}_ru (spec/dialects/hip/conversions.yaml)
    case "ConvertFToS RTP":
      return (e, [$x]) => {
        return e.decorate(
          e.decorate(e.instruction(Op.ConvertFToS, e.result, [$x]), [Decoration.SaturatedConversion]),
          [Decoration.FPRoundingMode, FPRoundingMode.RTP],
        );
      };
    // __{S}2ll_ru, __{S}2ull_ru, __{S}2{to}_ru (spec/dialects/hip/conversions.yaml)
    case "ConvertFToU RTP":
      return (e, [$x]) => {
        return e.decorate(
          e.decorate(e.instruction(Op.ConvertFToU, e.result, [$x]), [Decoration.SaturatedConversion]),
          [Decoration.FPRoundingMode, FPRoundingMode.RTP],
        );
      };
    // __{S}2ll_rd, __{S}2ull_rd, __{S}2{to}_rd (spec/dialects/hip/conversions.yaml)
    case "ConvertFToS RTN":
      return (e, [$x]) => {
        return e.decorate(
          e.decorate(e.instruction(Op.ConvertFToS, e.result, [$x]), [Decoration.SaturatedConversion]),
          [Decoration.FPRoundingMode, FPRoundingMode.RTN],
        );
      };
    // __{S}2ll_rd, __{S}2ull_rd, __{S}2{to}_rd (spec/dialects/hip/conversions.yaml)
    case "ConvertFToU RTN":
      return (e, [$x]) => {
        return e.decorate(
          e.decorate(e.instruction(Op.ConvertFToU, e.result, [$x]), [Decoration.SaturatedConversion]),
          [Decoration.FPRoundingMode, FPRoundingMode.RTN],
        );
      };
    // __ll2{D}_rn, __ull2{D}_rn, __{from}2{D}_rn (spec/dialects/hip/conversions.yaml)
    case "FConvert RTE":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.FConvert, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTE]);
      };
    // __ll2{D}_rn, __ull2{D}_rn, __{from}2{D}_rn (spec/dialects/hip/conversions.yaml)
    case "ConvertSToF RTE":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.ConvertSToF, e.result, [$x]), [
          Decoration.FPRoundingMode,
          FPRoundingMode.RTE,
        ]);
      };
    // __ll2{D}_rn, __ull2{D}_rn, __{from}2{D}_rn (spec/dialects/hip/conversions.yaml)
    case "ConvertUToF RTE":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.ConvertUToF, e.result, [$x]), [
          Decoration.FPRoundingMode,
          FPRoundingMode.RTE,
        ]);
      };
    // __ll2{D}_rz, __ull2{D}_rz, __{from}2{D}_rz (spec/dialects/hip/conversions.yaml)
    case "FConvert RTZ":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.FConvert, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTZ]);
      };
    // __ll2{D}_rz, __ull2{D}_rz, __{from}2{D}_rz (spec/dialects/hip/conversions.yaml)
    case "ConvertSToF RTZ":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.ConvertSToF, e.result, [$x]), [
          Decoration.FPRoundingMode,
          FPRoundingMode.RTZ,
        ]);
      };
    // __ll2{D}_rz, __ull2{D}_rz, __{from}2{D}_rz (spec/dialects/hip/conversions.yaml)
    case "ConvertUToF RTZ":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.ConvertUToF, e.result, [$x]), [
          Decoration.FPRoundingMode,
          FPRoundingMode.RTZ,
        ]);
      };
    // __ll2{D}_ru, __ull2{D}_ru, __{from}2{D}_ru (spec/dialects/hip/conversions.yaml)
    case "FConvert RTP":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.FConvert, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTP]);
      };
    // __ll2{D}_ru, __ull2{D}_ru, __{from}2{D}_ru (spec/dialects/hip/conversions.yaml)
    case "ConvertSToF RTP":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.ConvertSToF, e.result, [$x]), [
          Decoration.FPRoundingMode,
          FPRoundingMode.RTP,
        ]);
      };
    // __ll2{D}_ru, __ull2{D}_ru, __{from}2{D}_ru (spec/dialects/hip/conversions.yaml)
    case "ConvertUToF RTP":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.ConvertUToF, e.result, [$x]), [
          Decoration.FPRoundingMode,
          FPRoundingMode.RTP,
        ]);
      };
    // __ll2{D}_rd, __ull2{D}_rd, __{from}2{D}_rd (spec/dialects/hip/conversions.yaml)
    case "FConvert RTN":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.FConvert, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTN]);
      };
    // __ll2{D}_rd, __ull2{D}_rd, __{from}2{D}_rd (spec/dialects/hip/conversions.yaml)
    case "ConvertSToF RTN":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.ConvertSToF, e.result, [$x]), [
          Decoration.FPRoundingMode,
          FPRoundingMode.RTN,
        ]);
      };
    // __ll2{D}_rd, __ull2{D}_rd, __{from}2{D}_rd (spec/dialects/hip/conversions.yaml)
    case "ConvertUToF RTN":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.ConvertUToF, e.result, [$x]), [
          Decoration.FPRoundingMode,
          FPRoundingMode.RTN,
        ]);
      };
    // __{S}2double_rn (spec/dialects/hip/conversions.yaml)
    case "argument":
      return (e, [$x]) => $x;
    // __double_as_longlong, __float_as_int, __float_as_uint, __int_as_float, __longlong_as_double, __uint_as_float
    // (spec/dialects/hip/conversions.yaml)
    case "reinterpret":
      return (e, [$x]) => e.reinterpret(e.result, $x);
    // __double2hiint, __double2loint (spec/dialects/hip/conversions.yaml)
    case "CompositeExtract":
      return (e, [$x]) => {
        return e.instruction(Op.CompositeExtract, e.result, [e.reinterpret(e.type("int2"), $x), e.number("Lane")]);
      };
    // __hiloint2double (spec/dialects/hip/conversions.yaml)
    case "s_upsample":
      return (e, [$high, $low]) => {
        return e.reinterpret(e.result, e.extended("std", Op$std.s_upsample, e.type("long"), [$high, $low]));
      };
  }
  return undefined;
}

function lower_fast_math(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // __sinf (spec/dialects/hip/fast-math.yaml)
    case "native_sin":
      return (e, [$x]) => e.extended("std", Op$std.native_sin, e.result, [$x]);
    // __sinf (spec/dialects/hip/fast-math.yaml)
    case "sin":
      return (e, [$x]) => e.extended("std", Op$std.sin, e.result, [$x]);
    // __cosf (spec/dialects/hip/fast-math.yaml)
    case "native_cos":
      return (e, [$x]) => e.extended("std", Op$std.native_cos, e.result, [$x]);
    // __cosf (spec/dialects/hip/fast-math.yaml)
    case "cos":
      return (e, [$x]) => e.extended("std", Op$std.cos, e.result, [$x]);
    // __tanf (spec/dialects/hip/fast-math.yaml)
    case "native_tan":
      return (e, [$x]) => e.extended("std", Op$std.native_tan, e.result, [$x]);
    // __tanf (spec/dialects/hip/fast-math.yaml)
    case "tan":
      return (e, [$x]) => e.extended("std", Op$std.tan, e.result, [$x]);
    // __expf (spec/dialects/hip/fast-math.yaml)
    case "native_exp":
      return (e, [$x]) => e.extended("std", Op$std.native_exp, e.result, [$x]);
    // __expf (spec/dialects/hip/fast-math.yaml)
    case "exp":
      return (e, [$x]) => e.extended("std", Op$std.exp, e.result, [$x]);
    // __exp2f (spec/dialects/hip/fast-math.yaml)
    case "native_exp2":
      return (e, [$x]) => e.extended("std", Op$std.native_exp2, e.result, [$x]);
    // __exp2f (spec/dialects/hip/fast-math.yaml)
    case "exp2":
      return (e, [$x]) => e.extended("std", Op$std.exp2, e.result, [$x]);
    // __exp10f (spec/dialects/hip/fast-math.yaml)
    case "native_exp10":
      return (e, [$x]) => e.extended("std", Op$std.native_exp10, e.result, [$x]);
    // __exp10f (spec/dialects/hip/fast-math.yaml)
    case "exp10":
      return (e, [$x]) => e.extended("std", Op$std.exp10, e.result, [$x]);
    // __logf (spec/dialects/hip/fast-math.yaml)
    case "native_log":
      return (e, [$x]) => e.extended("std", Op$std.native_log, e.result, [$x]);
    // __logf (spec/dialects/hip/fast-math.yaml)
    case "log":
      return (e, [$x]) => e.extended("std", Op$std.log, e.result, [$x]);
    // __log2f (spec/dialects/hip/fast-math.yaml)
    case "native_log2":
      return (e, [$x]) => e.extended("std", Op$std.native_log2, e.result, [$x]);
    // __log2f (spec/dialects/hip/fast-math.yaml)
    case "log2":
      return (e, [$x]) => e.extended("std", Op$std.log2, e.result, [$x]);
    // __log10f (spec/dialects/hip/fast-math.yaml)
    case "native_log10":
      return (e, [$x]) => e.extended("std", Op$std.native_log10, e.result, [$x]);
    // __log10f (spec/dialects/hip/fast-math.yaml)
    case "log10":
      return (e, [$x]) => e.extended("std", Op$std.log10, e.result, [$x]);
    // __sincosf (spec/dialects/hip/fast-math.yaml)
    case "Store native_cos native_sin":
      return (e, [$x, $sine, $cosine]) => {
        e.instruction(Op.Store, undefined, [$sine, e.extended("std", Op$std.native_sin, e.type("float"), [$x])]);
        return e.instruction(Op.Store, undefined, [
          $cosine,
          e.extended("std", Op$std.native_cos, e.type("float"), [$x]),
        ]);
      };
    // __sincosf (spec/dialects/hip/fast-math.yaml)
    case "Store cos sin":
      return (e, [$x, $sine, $cosine]) => {
        e.instruction(Op.Store, undefined, [$sine, e.extended("std", Op$std.sin, e.type("float"), [$x])]);
        return e.instruction(Op.Store, undefined, [$cosine, e.extended("std", Op$std.cos, e.type("float"), [$x])]);
      };
    // __powf (spec/dialects/hip/fast-math.yaml)
    case "pow":
      return (e, [$x, $y]) => e.extended("std", Op$std.pow, e.result, [$x, $y]);
    // __fdividef (spec/dialects/hip/fast-math.yaml)
    case "FDiv":
      return (e, [$x, $y]) => e.instruction(Op.FDiv, e.result, [$x, $y]);
    // __saturatef (spec/dialects/hip/fast-math.yaml)
    case "fmin":
      return (e, [$x]) => {
        return e.extended("std", Op$std.fmin, e.result, [
          e.extended("std", Op$std.fmax, e.result, [$x, e.constant(0, e.type("float"))]),
          e.constant(1, e.type("float")),
        ]);
      };
  }
  return undefined;
}

function lower_indices(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // threadIdx (spec/dialects/hip/indices.yaml)
    case "cast LocalInvocationId":
      return (e, []) => e.cast(e.result, e.variable(e.type(["vector", "size_t", 3]), BuiltIn.LocalInvocationId));
    // blockIdx (spec/dialects/hip/indices.yaml)
    case "cast WorkgroupId":
      return (e, []) => e.cast(e.result, e.variable(e.type(["vector", "size_t", 3]), BuiltIn.WorkgroupId));
    // blockDim (spec/dialects/hip/indices.yaml)
    case "cast WorkgroupSize":
      return (e, []) => e.cast(e.result, e.variable(e.type(["vector", "size_t", 3]), BuiltIn.WorkgroupSize));
    // gridDim (spec/dialects/hip/indices.yaml)
    case "cast NumWorkgroups":
      return (e, []) => e.cast(e.result, e.variable(e.type(["vector", "size_t", 3]), BuiltIn.NumWorkgroups));
  }
  return undefined;
}

function lower_hip$integer(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // __popc, __popcll (spec/dialects/hip/integer.yaml)
    case "popcount":
      return (e, [$x]) => e.extended("std", Op$std.popcount, e.type("T"), [$x]);
    // __clz, __clzll (spec/dialects/hip/integer.yaml)
    case "clz":
      return (e, [$x]) => e.extended("std", Op$std.clz, e.type("T"), [$x]);
    // __ffs, __ffsll (spec/dialects/hip/integer.yaml)
    case "Select":
      return (e, [$x]) => {
        return e.instruction(Op.Select, e.type("T"), [
          e.cast(e.type("bool"), $x),
          e.instruction(Op.IAdd, e.type("T"), [
            e.extended("std", Op$std.ctz, e.type("T"), [$x]),
            e.constant(1, e.type("T")),
          ]),
          $x,
        ]);
      };
    // __brev, __brevll (spec/dialects/hip/integer.yaml)
    case "BitReverse":
      return (e, [$x]) => e.instruction(Op.BitReverse, e.result, [$x]);
    // __mul64hi, __mulhi (spec/dialects/hip/integer.yaml)
    case "s_mul_hi":
      return (e, [$x, $y]) => e.extended("std", Op$std.s_mul_hi, e.result, [$x, $y]);
    // __umul64hi, __umulhi (spec/dialects/hip/integer.yaml)
    case "u_mul_hi":
      return (e, [$x, $y]) => e.extended("std", Op$std.u_mul_hi, e.result, [$x, $y]);
    // __hadd (spec/dialects/hip/integer.yaml)
    case "s_hadd":
      return (e, [$x, $y]) => e.extended("std", Op$std.s_hadd, e.result, [$x, $y]);
    // __rhadd (spec/dialects/hip/integer.yaml)
    case "s_rhadd":
      return (e, [$x, $y]) => e.extended("std", Op$std.s_rhadd, e.result, [$x, $y]);
    // __uhadd (spec/dialects/hip/integer.yaml)
    case "u_hadd":
      return (e, [$x, $y]) => e.extended("std", Op$std.u_hadd, e.result, [$x, $y]);
    // __urhadd (spec/dialects/hip/integer.yaml)
    case "u_rhadd":
      return (e, [$x, $y]) => e.extended("std", Op$std.u_rhadd, e.result, [$x, $y]);
    // __sad (spec/dialects/hip/integer.yaml)
    case "IAdd s_abs_diff":
      return (e, [$x, $y, $z]) => {
        return e.instruction(Op.IAdd, e.result, [e.extended("std", Op$std.s_abs_diff, e.result, [$x, $y]), $z]);
      };
    // __usad (spec/dialects/hip/integer.yaml)
    case "IAdd u_abs_diff":
      return (e, [$x, $y, $z]) => {
        return e.instruction(Op.IAdd, e.result, [e.extended("std", Op$std.u_abs_diff, e.result, [$x, $y]), $z]);
      };
  }
  return undefined;
}

function lower_hip$math(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // sin, sinf (spec/dialects/hip/math.yaml)
    case "sin":
      return (e, [$x]) => e.extended("std", Op$std.sin, e.result, [e.cast(e.result, $x)]);
    // cos, cosf (spec/dialects/hip/math.yaml)
    case "cos":
      return (e, [$x]) => e.extended("std", Op$std.cos, e.result, [e.cast(e.result, $x)]);
    // tan, tanf (spec/dialects/hip/math.yaml)
    case "tan":
      return (e, [$x]) => e.extended("std", Op$std.tan, e.result, [e.cast(e.result, $x)]);
    // sinpi, sinpif (spec/dialects/hip/math.yaml)
    case "sinpi":
      return (e, [$x]) => e.extended("std", Op$std.sinpi, e.result, [e.cast(e.result, $x)]);
    // cospi, cospif (spec/dialects/hip/math.yaml)
    case "cospi":
      return (e, [$x]) => e.extended("std", Op$std.cospi, e.result, [e.cast(e.result, $x)]);
    // asin, asinf (spec/dialects/hip/math.yaml)
    case "asin":
      return (e, [$x]) => e.extended("std", Op$std.asin, e.result, [e.cast(e.result, $x)]);
    // acos, acosf (spec/dialects/hip/math.yaml)
    case "acos":
      return (e, [$x]) => e.extended("std", Op$std.acos, e.result, [e.cast(e.result, $x)]);
    // atan, atanf (spec/dialects/hip/math.yaml)
    case "atan":
      return (e, [$x]) => e.extended("std", Op$std.atan, e.result, [e.cast(e.result, $x)]);
    // sinh, sinhf (spec/dialects/hip/math.yaml)
    case "sinh":
      return (e, [$x]) => e.extended("std", Op$std.sinh, e.result, [e.cast(e.result, $x)]);
    // cosh, coshf (spec/dialects/hip/math.yaml)
    case "cosh":
      return (e, [$x]) => e.extended("std", Op$std.cosh, e.result, [e.cast(e.result, $x)]);
    // tanh, tanhf (spec/dialects/hip/math.yaml)
    case "tanh":
      return (e, [$x]) => e.extended("std", Op$std.tanh, e.result, [e.cast(e.result, $x)]);
    // asinh, asinhf (spec/dialects/hip/math.yaml)
    case "asinh":
      return (e, [$x]) => e.extended("std", Op$std.asinh, e.result, [e.cast(e.result, $x)]);
    // acosh, acoshf (spec/dialects/hip/math.yaml)
    case "acosh":
      return (e, [$x]) => e.extended("std", Op$std.acosh, e.result, [e.cast(e.result, $x)]);
    // atanh, atanhf (spec/dialects/hip/math.yaml)
    case "atanh":
      return (e, [$x]) => e.extended("std", Op$std.atanh, e.result, [e.cast(e.result, $x)]);
    // exp, expf (spec/dialects/hip/math.yaml)
    case "exp":
      return (e, [$x]) => e.extended("std", Op$std.exp, e.result, [e.cast(e.result, $x)]);
    // exp2, exp2f (spec/dialects/hip/math.yaml)
    case "exp2":
      return (e, [$x]) => e.extended("std", Op$std.exp2, e.result, [e.cast(e.result, $x)]);
    // exp10, exp10f (spec/dialects/hip/math.yaml)
    case "exp10":
      return (e, [$x]) => e.extended("std", Op$std.exp10, e.result, [e.cast(e.result, $x)]);
    // expm1, expm1f (spec/dialects/hip/math.yaml)
    case "expm1":
      return (e, [$x]) => e.extended("std", Op$std.expm1, e.result, [e.cast(e.result, $x)]);
    // log, logf (spec/dialects/hip/math.yaml)
    case "log":
      return (e, [$x]) => e.extended("std", Op$std.log, e.result, [e.cast(e.result, $x)]);
    // log2, log2f (spec/dialects/hip/math.yaml)
    case "log2":
      return (e, [$x]) => e.extended("std", Op$std.log2, e.result, [e.cast(e.result, $x)]);
    // log10, log10f (spec/dialects/hip/math.yaml)
    case "log10":
      return (e, [$x]) => e.extended("std", Op$std.log10, e.result, [e.cast(e.result, $x)]);
    // log1p, log1pf (spec/dialects/hip/math.yaml)
    case "log1p":
      return (e, [$x]) => e.extended("std", Op$std.log1p, e.result, [e.cast(e.result, $x)]);
    // sqrt, sqrtf (spec/dialects/hip/math.yaml)
    case "sqrt":
      return (e, [$x]) => e.extended("std", Op$std.sqrt, e.result, [e.cast(e.result, $x)]);
    // rsqrt, rsqrtf (spec/dialects/hip/math.yaml)
    case "rsqrt":
      return (e, [$x]) => e.extended("std", Op$std.rsqrt, e.result, [e.cast(e.result, $x)]);
    // cbrt, cbrtf (spec/dialects/hip/math.yaml)
    case "cbrt":
      return (e, [$x]) => e.extended("std", Op$std.cbrt, e.result, [e.cast(e.result, $x)]);
    // erf, erff (spec/dialects/hip/math.yaml)
    case "erf":
      return (e, [$x]) => e.extended("std", Op$std.erf, e.result, [e.cast(e.result, $x)]);
    // erfc, erfcf (spec/dialects/hip/math.yaml)
    case "erfc":
      return (e, [$x]) => e.extended("std", Op$std.erfc, e.result, [e.cast(e.result, $x)]);
    // tgamma, tgammaf (spec/dialects/hip/math.yaml)
    case "tgamma":
      return (e, [$x]) => e.extended("std", Op$std.tgamma, e.result, [e.cast(e.result, $x)]);
    // lgamma, lgammaf (spec/dialects/hip/math.yaml)
    case "lgamma":
      return (e, [$x]) => e.extended("std", Op$std.lgamma, e.result, [e.cast(e.result, $x)]);
    // ceil, ceilf (spec/dialects/hip/math.yaml)
    case "ceil":
      return (e, [$x]) => e.extended("std", Op$std.ceil, e.result, [e.cast(e.result, $x)]);
    // floor, floorf (spec/dialects/hip/math.yaml)
    case "floor":
      return (e, [$x]) => e.extended("std", Op$std.floor, e.result, [e.cast(e.result, $x)]);
    // trunc, truncf (spec/dialects/hip/math.yaml)
    case "trunc":
      return (e, [$x]) => e.extended("std", Op$std.trunc, e.result, [e.cast(e.result, $x)]);
    // round, roundf (spec/dialects/hip/math.yaml)
    case "round":
      return (e, [$x]) => e.extended("std", Op$std.round, e.result, [e.cast(e.result, $x)]);
    // nearbyint, nearbyintf, rint, rintf (spec/dialects/hip/math.yaml)
    case "rint":
      return (e, [$x]) => e.extended("std", Op$std.rint, e.result, [e.cast(e.result, $x)]);
    // fabs, fabsf (spec/dialects/hip/math.yaml)
    case "fabs":
      return (e, [$x]) => e.extended("std", Op$std.fabs, e.result, [e.cast(e.result, $x)]);
    // logb, logbf (spec/dialects/hip/math.yaml)
    case "logb":
      return (e, [$x]) => e.extended("std", Op$std.logb, e.result, [e.cast(e.result, $x)]);
    // llround, llroundf, lround, lroundf (spec/dialects/hip/math.yaml)
    case "round R":
      return (e, [$x]) => e.extended("std", Op$std.round, e.type("R"), [e.cast(e.type("R"), $x)]);
    // llrint, llrintf, lrint, lrintf (spec/dialects/hip/math.yaml)
    case "rint R":
      return (e, [$x]) => e.extended("std", Op$std.rint, e.type("R"), [e.cast(e.type("R"), $x)]);
    // ilogb, ilogbf (spec/dialects/hip/math.yaml)
    case "ilogb":
      return (e, [$x]) => e.extended("std", Op$std.ilogb, e.result, [e.cast(e.type("R"), $x)]);
    // atan2, atan2f (spec/dialects/hip/math.yaml)
    case "atan2":
      return (e, [$x, $y]) => e.extended("std", Op$std.atan2, e.result, [e.cast(e.result, $x), e.cast(e.result, $y)]);
    // hypot, hypotf (spec/dialects/hip/math.yaml)
    case "hypot":
      return (e, [$x, $y]) => e.extended("std", Op$std.hypot, e.result, [e.cast(e.result, $x), e.cast(e.result, $y)]);
    // fdim, fdimf (spec/dialects/hip/math.yaml)
    case "fdim":
      return (e, [$x, $y]) => e.extended("std", Op$std.fdim, e.result, [e.cast(e.result, $x), e.cast(e.result, $y)]);
    // fmax, fmaxf (spec/dialects/hip/math.yaml)
    case "fmax":
      return (e, [$x, $y]) => e.extended("std", Op$std.fmax, e.result, [e.cast(e.result, $x), e.cast(e.result, $y)]);
    // fmin, fminf (spec/dialects/hip/math.yaml)
    case "fmin":
      return (e, [$x, $y]) => e.extended("std", Op$std.fmin, e.result, [e.cast(e.result, $x), e.cast(e.result, $y)]);
    // copysign, copysignf (spec/dialects/hip/math.yaml)
    case "copysign":
      return (e, [$x, $y]) => {
        return e.extended("std", Op$std.copysign, e.result, [e.cast(e.result, $x), e.cast(e.result, $y)]);
      };
    // fmod, fmodf (spec/dialects/hip/math.yaml)
    case "fmod":
      return (e, [$x, $y]) => e.extended("std", Op$std.fmod, e.result, [e.cast(e.result, $x), e.cast(e.result, $y)]);
    // remainder, remainderf (spec/dialects/hip/math.yaml)
    case "remainder":
      return (e, [$x, $y]) => {
        return e.extended("std", Op$std.remainder, e.result, [e.cast(e.result, $x), e.cast(e.result, $y)]);
      };
    // nextafter, nextafterf (spec/dialects/hip/math.yaml)
    case "nextafter":
      return (e, [$x, $y]) => {
        return e.extended("std", Op$std.nextafter, e.result, [e.cast(e.result, $x), e.cast(e.result, $y)]);
      };
    // pow, powf (spec/dialects/hip/math.yaml)
    case "pown y":
      return (e, [$x, $y]) => e.extended("std", Op$std.pown, e.result, [e.cast(e.result, $x), $y]);
    // pow, powf (spec/dialects/hip/math.yaml)
    case "pow":
      return (e, [$x, $y]) => e.extended("std", Op$std.pow, e.result, [e.cast(e.result, $x), e.cast(e.result, $y)]);
    // powi, powif (spec/dialects/hip/math.yaml)
    case "pown n":
      return (e, [$x, $n]) => e.extended("std", Op$std.pown, e.result, [$x, $n]);
    // fma, fmaf (spec/dialects/hip/math.yaml)
    case "fma":
      return (e, [$a, $b, $c]) => {
        return e.extended("std", Op$std.fma, e.result, [
          e.cast(e.result, $a),
          e.cast(e.result, $b),
          e.cast(e.result, $c),
        ]);
      };
    // ldexp, ldexpf, scalbn, scalbnf (spec/dialects/hip/math.yaml)
    case "ldexp":
      return (e, [$x, $n]) => e.extended("std", Op$std.ldexp, e.result, [e.cast(e.result, $x), $n]);
    // frexp, frexpf (spec/dialects/hip/math.yaml)
    case "frexp":
      return (e, [$x, $exponent]) => e.extended("std", Op$std.frexp, e.result, [e.cast(e.result, $x), $exponent]);
    // modf, modff (spec/dialects/hip/math.yaml)
    case "modf":
      return (e, [$x, $whole]) => e.extended("std", Op$std.modf, e.result, [$x, $whole]);
    // remquo, remquof (spec/dialects/hip/math.yaml)
    case "remquo":
      return (e, [$x, $y, $quotient]) => {
        return e.extended("std", Op$std.remquo, e.result, [e.cast(e.result, $x), e.cast(e.result, $y), $quotient]);
      };
    // sincos, sincosf (spec/dialects/hip/math.yaml)
    case "Store sincos":
      return (e, [$x, $sine, $cosine]) => {
        return e.instruction(Op.Store, undefined, [
          $sine,
          e.extended("std", Op$std.sincos, e.type("T"), [$x, $cosine]),
        ]);
      };
    // sincospi, sincospif (spec/dialects/hip/math.yaml)
    case "Store cospi sinpi":
      return (e, [$x, $sine, $cosine]) => {
        e.instruction(Op.Store, undefined, [$sine, e.extended("std", Op$std.sinpi, e.type("T"), [$x])]);
        return e.instruction(Op.Store, undefined, [$cosine, e.extended("std", Op$std.cospi, e.type("T"), [$x])]);
      };
    // fdividef (spec/dialects/hip/math.yaml)
    case "FDiv":
      return (e, [$x, $y]) => e.instruction(Op.FDiv, e.result, [$x, $y]);
  }
  return undefined;
}

function lower_rounding(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // __dadd_rn, __fadd_rn (spec/dialects/hip/rounding.yaml)
    case "FAdd":
      return (e, [$x, $y]) => {
        e.kernelMode(ExecutionMode.ContractionOff);
        return e.instruction(Op.FAdd, e.result, [$x, $y]);
      };
    // __dsub_rn, __fsub_rn (spec/dialects/hip/rounding.yaml)
    case "FSub":
      return (e, [$x, $y]) => {
        e.kernelMode(ExecutionMode.ContractionOff);
        return e.instruction(Op.FSub, e.result, [$x, $y]);
      };
    // __dmul_rn, __fmul_rn (spec/dialects/hip/rounding.yaml)
    case "FMul":
      return (e, [$x, $y]) => {
        e.kernelMode(ExecutionMode.ContractionOff);
        return e.instruction(Op.FMul, e.result, [$x, $y]);
      };
    // __fma_rn, __fmaf_ieee_rn, __fmaf_rn (spec/dialects/hip/rounding.yaml)
    case "fma":
      return (e, [$a, $b, $c]) => e.extended("std", Op$std.fma, e.result, [$a, $b, $c]);
    // __fmul_rz (spec/dialects/hip/rounding.yaml)
    case "FConvert FMul RTZ":
      return (e, [$x, $y]) => {
        return e.decorate(
          e.instruction(Op.FConvert, e.result, [
            e.instruction(Op.FMul, e.type("double"), [e.cast(e.type("double"), $x), e.cast(e.type("double"), $y)]),
          ]),
          [Decoration.FPRoundingMode, FPRoundingMode.RTZ],
        );
      };
    // __fmul_ru (spec/dialects/hip/rounding.yaml)
    case "FConvert FMul RTP":
      return (e, [$x, $y]) => {
        return e.decorate(
          e.instruction(Op.FConvert, e.result, [
            e.instruction(Op.FMul, e.type("double"), [e.cast(e.type("double"), $x), e.cast(e.type("double"), $y)]),
          ]),
          [Decoration.FPRoundingMode, FPRoundingMode.RTP],
        );
      };
    // __fmul_rd (spec/dialects/hip/rounding.yaml)
    case "FConvert FMul RTN":
      return (e, [$x, $y]) => {
        return e.decorate(
          e.instruction(Op.FConvert, e.result, [
            e.instruction(Op.FMul, e.type("double"), [e.cast(e.type("double"), $x), e.cast(e.type("double"), $y)]),
          ]),
          [Decoration.FPRoundingMode, FPRoundingMode.RTN],
        );
      };
    // __fdiv_rn (spec/dialects/hip/rounding.yaml)
    case "FConvert FDiv RTE":
      return (e, [$x, $y]) => {
        return e.decorate(
          e.instruction(Op.FConvert, e.result, [
            e.instruction(Op.FDiv, e.type("double"), [e.cast(e.type("double"), $x), e.cast(e.type("double"), $y)]),
          ]),
          [Decoration.FPRoundingMode, FPRoundingMode.RTE],
        );
      };
    // __fdiv_rz (spec/dialects/hip/rounding.yaml)
    case "FConvert FDiv RTZ":
      return (e, [$x, $y]) => {
        return e.decorate(
          e.instruction(Op.FConvert, e.result, [
            e.instruction(Op.FDiv, e.type("double"), [e.cast(e.type("double"), $x), e.cast(e.type("double"), $y)]),
          ]),
          [Decoration.FPRoundingMode, FPRoundingMode.RTZ],
        );
      };
    // __fdiv_ru (spec/dialects/hip/rounding.yaml)
    case "FConvert FDiv RTP":
      return (e, [$x, $y]) => {
        return e.decorate(
          e.instruction(Op.FConvert, e.result, [
            e.instruction(Op.FDiv, e.type("double"), [e.cast(e.type("double"), $x), e.cast(e.type("double"), $y)]),
          ]),
          [Decoration.FPRoundingMode, FPRoundingMode.RTP],
        );
      };
    // __fdiv_rd (spec/dialects/hip/rounding.yaml)
    case "FConvert FDiv RTN":
      return (e, [$x, $y]) => {
        return e.decorate(
          e.instruction(Op.FConvert, e.result, [
            e.instruction(Op.FDiv, e.type("double"), [e.cast(e.type("double"), $x), e.cast(e.type("double"), $y)]),
          ]),
          [Decoration.FPRoundingMode, FPRoundingMode.RTN],
        );
      };
    // __frcp_rn (spec/dialects/hip/rounding.yaml)
    case "FConvert FDiv RTE 1":
      return (e, [$x]) => {
        return e.decorate(
          e.instruction(Op.FConvert, e.result, [
            e.instruction(Op.FDiv, e.type("double"), [e.constant(1, e.type("double")), e.cast(e.type("double"), $x)]),
          ]),
          [Decoration.FPRoundingMode, FPRoundingMode.RTE],
        );
      };
    // __frcp_rz (spec/dialects/hip/rounding.yaml)
    case "FConvert FDiv RTZ 1":
      return (e, [$x]) => {
        return e.decorate(
          e.instruction(Op.FConvert, e.result, [
            e.instruction(Op.FDiv, e.type("double"), [e.constant(1, e.type("double")), e.cast(e.type("double"), $x)]),
          ]),
          [Decoration.FPRoundingMode, FPRoundingMode.RTZ],
        );
      };
    // __frcp_ru (spec/dialects/hip/rounding.yaml)
    case "FConvert FDiv RTP 1":
      return (e, [$x]) => {
        return e.decorate(
          e.instruction(Op.FConvert, e.result, [
            e.instruction(Op.FDiv, e.type("double"), [e.constant(1, e.type("double")), e.cast(e.type("double"), $x)]),
          ]),
          [Decoration.FPRoundingMode, FPRoundingMode.RTP],
        );
      };
    // __frcp_rd (spec/dialects/hip/rounding.yaml)
    case "FConvert FDiv RTN 1":
      return (e, [$x]) => {
        return e.decorate(
          e.instruction(Op.FConvert, e.result, [
            e.instruction(Op.FDiv, e.type("double"), [e.constant(1, e.type("double")), e.cast(e.type("double"), $x)]),
          ]),
          [Decoration.FPRoundingMode, FPRoundingMode.RTN],
        );
      };
    // __fsqrt_rn (spec/dialects/hip/rounding.yaml)
    case "FConvert sqrt RTE":
      return (e, [$x]) => {
        return e.decorate(
          e.instruction(Op.FConvert, e.result, [
            e.extended("std", Op$std.sqrt, e.type("double"), [e.cast(e.type("double"), $x)]),
          ]),
          [Decoration.FPRoundingMode, FPRoundingMode.RTE],
        );
      };
    // __fsqrt_rz (spec/dialects/hip/rounding.yaml)
    case "FConvert sqrt RTZ":
      return (e, [$x]) => {
        return e.decorate(
          e.instruction(Op.FConvert, e.result, [
            e.extended("std", Op$std.sqrt, e.type("double"), [e.cast(e.type("double"), $x)]),
          ]),
          [Decoration.FPRoundingMode, FPRoundingMode.RTZ],
        );
      };
    // __fsqrt_ru (spec/dialects/hip/rounding.yaml)
    case "FConvert sqrt RTP":
      return (e, [$x]) => {
        return e.decorate(
          e.instruction(Op.FConvert, e.result, [
            e.extended("std", Op$std.sqrt, e.type("double"), [e.cast(e.type("double"), $x)]),
          ]),
          [Decoration.FPRoundingMode, FPRoundingMode.RTP],
        );
      };
    // __fsqrt_rd (spec/dialects/hip/rounding.yaml)
    case "FConvert sqrt RTN":
      return (e, [$x]) => {
        return e.decorate(
          e.instruction(Op.FConvert, e.result, [
            e.extended("std", Op$std.sqrt, e.type("double"), [e.cast(e.type("double"), $x)]),
          ]),
          [Decoration.FPRoundingMode, FPRoundingMode.RTN],
        );
      };
    // __frsqrt_rn (spec/dialects/hip/rounding.yaml)
    case "rsqrt":
      return (e, [$x]) => e.extended("std", Op$std.rsqrt, e.type("double"), [e.cast(e.type("double"), $x)]);
    // __ddiv_rd, __ddiv_rn, __ddiv_ru, __ddiv_rz (spec/dialects/hip/rounding.yaml)
    case "FDiv":
      return (e, [$x, $y]) => e.instruction(Op.FDiv, e.result, [$x, $y]);
    // __drcp_rd, __drcp_rn, __drcp_ru, __drcp_rz (spec/dialects/hip/rounding.yaml)
    case "FDiv 1":
      return (e, [$x]) => e.instruction(Op.FDiv, e.result, [e.constant(1, e.result), $x]);
    // __dsqrt_rd, __dsqrt_rn, __dsqrt_ru, __dsqrt_rz (spec/dialects/hip/rounding.yaml)
    case "sqrt":
      return (e, [$x]) => e.extended("std", Op$std.sqrt, e.result, [$x]);
  }
  return undefined;
}

function lower_hip$synchronization(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // __syncthreads (spec/dialects/hip/synchronization.yaml)
    case "ControlBarrier":
      return (e, []) => {
        return e.instruction(Op.ControlBarrier, undefined, [
          e.constant(Scope.Workgroup),
          e.constant(Scope.Workgroup),
          e.or(
            e.or(e.constant(MemorySemantics.AcquireRelease), e.constant(MemorySemantics.WorkgroupMemory)),
            e.constant(MemorySemantics.CrossWorkgroupMemory),
          ),
        ]);
      };
    // __syncthreads_count (spec/dialects/hip/synchronization.yaml)
    case "GroupIAdd":
      return (e, [$predicate]) => {
        e.instruction(Op.ControlBarrier, undefined, [
          e.constant(Scope.Workgroup),
          e.constant(Scope.Workgroup),
          e.or(
            e.or(e.constant(MemorySemantics.AcquireRelease), e.constant(MemorySemantics.WorkgroupMemory)),
            e.constant(MemorySemantics.CrossWorkgroupMemory),
          ),
        ]);
        return e.instruction(Op.GroupIAdd, e.result, [
          e.constant(Scope.Workgroup),
          GroupOperation.Reduce,
          e.cast(e.result, e.cast(e.type("bool"), $predicate)),
        ]);
      };
    // __syncthreads_and (spec/dialects/hip/synchronization.yaml)
    case "GroupAll":
      return (e, [$predicate]) => {
        e.instruction(Op.ControlBarrier, undefined, [
          e.constant(Scope.Workgroup),
          e.constant(Scope.Workgroup),
          e.or(
            e.or(e.constant(MemorySemantics.AcquireRelease), e.constant(MemorySemantics.WorkgroupMemory)),
            e.constant(MemorySemantics.CrossWorkgroupMemory),
          ),
        ]);
        return e.instruction(Op.GroupAll, e.type("bool"), [
          e.constant(Scope.Workgroup),
          e.cast(e.type("bool"), $predicate),
        ]);
      };
    // __syncthreads_or (spec/dialects/hip/synchronization.yaml)
    case "GroupAny":
      return (e, [$predicate]) => {
        e.instruction(Op.ControlBarrier, undefined, [
          e.constant(Scope.Workgroup),
          e.constant(Scope.Workgroup),
          e.or(
            e.or(e.constant(MemorySemantics.AcquireRelease), e.constant(MemorySemantics.WorkgroupMemory)),
            e.constant(MemorySemantics.CrossWorkgroupMemory),
          ),
        ]);
        return e.instruction(Op.GroupAny, e.type("bool"), [
          e.constant(Scope.Workgroup),
          e.cast(e.type("bool"), $predicate),
        ]);
      };
    // __threadfence_block (spec/dialects/hip/synchronization.yaml)
    case "MemoryBarrier Workgroup SequentiallyConsistent":
      return (e, []) => {
        return e.instruction(Op.MemoryBarrier, undefined, [
          e.constant(Scope.Workgroup),
          e.or(
            e.or(e.constant(MemorySemantics.SequentiallyConsistent), e.constant(MemorySemantics.WorkgroupMemory)),
            e.constant(MemorySemantics.CrossWorkgroupMemory),
          ),
        ]);
      };
    // __threadfence_block (spec/dialects/hip/synchronization.yaml)
    case "MemoryBarrier Workgroup AcquireRelease":
      return (e, []) => {
        return e.instruction(Op.MemoryBarrier, undefined, [
          e.constant(Scope.Workgroup),
          e.or(
            e.or(e.constant(MemorySemantics.AcquireRelease), e.constant(MemorySemantics.WorkgroupMemory)),
            e.constant(MemorySemantics.CrossWorkgroupMemory),
          ),
        ]);
      };
    // __threadfence (spec/dialects/hip/synchronization.yaml)
    case "MemoryBarrier Device SequentiallyConsistent":
      return (e, []) => {
        return e.instruction(Op.MemoryBarrier, undefined, [
          e.constant(Scope.Device),
          e.or(
            e.or(e.constant(MemorySemantics.SequentiallyConsistent), e.constant(MemorySemantics.WorkgroupMemory)),
            e.constant(MemorySemantics.CrossWorkgroupMemory),
          ),
        ]);
      };
    // __threadfence (spec/dialects/hip/synchronization.yaml)
    case "MemoryBarrier Device AcquireRelease":
      return (e, []) => {
        return e.instruction(Op.MemoryBarrier, undefined, [
          e.constant(Scope.Device),
          e.or(
            e.or(e.constant(MemorySemantics.AcquireRelease), e.constant(MemorySemantics.WorkgroupMemory)),
            e.constant(MemorySemantics.CrossWorkgroupMemory),
          ),
        ]);
      };
    // __threadfence_system (spec/dialects/hip/synchronization.yaml)
    case "MemoryBarrier CrossDevice SequentiallyConsistent":
      return (e, []) => {
        return e.instruction(Op.MemoryBarrier, undefined, [
          e.constant(Scope.CrossDevice),
          e.or(
            e.or(e.constant(MemorySemantics.SequentiallyConsistent), e.constant(MemorySemantics.WorkgroupMemory)),
            e.constant(MemorySemantics.CrossWorkgroupMemory),
          ),
        ]);
      };
    // __threadfence_system (spec/dialects/hip/synchronization.yaml)
    case "MemoryBarrier CrossDevice AcquireRelease":
      return (e, []) => {
        return e.instruction(Op.MemoryBarrier, undefined, [
          e.constant(Scope.CrossDevice),
          e.or(
            e.or(e.constant(MemorySemantics.AcquireRelease), e.constant(MemorySemantics.WorkgroupMemory)),
            e.constant(MemorySemantics.CrossWorkgroupMemory),
          ),
        ]);
      };
    // clock, clock64 (spec/dialects/hip/synchronization.yaml)
    case "ReadClockKHR Subgroup":
      return (e, []) => e.instruction(Op.ReadClockKHR, e.result, [e.constant(Scope.Subgroup)]);
    // wall_clock64 (spec/dialects/hip/synchronization.yaml)
    case "ReadClockKHR Device":
      return (e, []) => e.instruction(Op.ReadClockKHR, e.result, [e.constant(Scope.Device)]);
  }
  return undefined;
}

function lower_warps(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // __hip_lane, __lane_id (spec/dialects/hip/warps.yaml)
    case "variable":
      return (e, []) => {
        e.kernelMode(ExecutionMode.SubgroupSize, 32);
        return e.variable(e.result, BuiltIn.SubgroupLocalInvocationId);
      };
    // __hip_read_lane (spec/dialects/hip/warps.yaml)
    case "GroupNonUniformShuffle":
      return (e, [$value, $lane]) => {
        e.kernelMode(ExecutionMode.SubgroupSize, 32);
        return e.instruction(Op.GroupNonUniformShuffle, e.result, [e.constant(Scope.Subgroup), $value, $lane]);
      };
    // __hip_ballot (spec/dialects/hip/warps.yaml)
    case "CompositeExtract":
      return (e, [$predicate]) => {
        e.kernelMode(ExecutionMode.SubgroupSize, 32);
        return e.instruction(Op.CompositeExtract, e.result, [
          e.instruction(Op.GroupNonUniformBallot, e.type("uint4"), [e.constant(Scope.Subgroup), $predicate]),
          0,
        ]);
      };
    // __syncwarp (spec/dialects/hip/warps.yaml)
    case "ControlBarrier":
      return (e, [$mask]) => {
        e.kernelMode(ExecutionMode.SubgroupSize, 32);
        return e.instruction(Op.ControlBarrier, undefined, [
          e.constant(Scope.Subgroup),
          e.constant(Scope.Subgroup),
          e.or(
            e.or(e.constant(MemorySemantics.AcquireRelease), e.constant(MemorySemantics.WorkgroupMemory)),
            e.constant(MemorySemantics.CrossWorkgroupMemory),
          ),
        ]);
      };
  }
  return undefined;
}

function lower_ordered_atomics(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // __atomic_load_n (spec/dialects/ordered-atomics.yaml)
    case "AtomicLoad CrossDevice":
      return (e, [$object, $order]) => {
        return e.instruction(Op.AtomicLoad, e.result, [
          $object,
          e.constant(Scope.CrossDevice),
          e.mapValue(e.mapValue($order, map$load_orders), map$in_all_memory),
        ]);
      };
    // __hip_atomic_load (spec/dialects/ordered-atomics.yaml)
    case "AtomicLoad hip_scopes":
      return (e, [$object, $order, $scope]) => {
        return e.instruction(Op.AtomicLoad, e.result, [
          $object,
          e.mapValue($scope, map$hip_scopes),
          e.mapValue(e.mapValue($order, map$load_orders), map$in_all_memory),
        ]);
      };
    // __scoped_atomic_load_n (spec/dialects/ordered-atomics.yaml)
    case "AtomicLoad clang_scopes":
      return (e, [$object, $order, $scope]) => {
        return e.instruction(Op.AtomicLoad, e.result, [
          $object,
          e.mapValue($scope, map$clang_scopes),
          e.mapValue(e.mapValue($order, map$load_orders), map$in_all_memory),
        ]);
      };
    // __atomic_store_n (spec/dialects/ordered-atomics.yaml)
    case "AtomicStore CrossDevice":
      return (e, [$object, $value, $order]) => {
        return e.instruction(Op.AtomicStore, undefined, [
          $object,
          e.constant(Scope.CrossDevice),
          e.mapValue(e.mapValue($order, map$store_orders), map$in_all_memory),
          $value,
        ]);
      };
    // __hip_atomic_store (spec/dialects/ordered-atomics.yaml)
    case "AtomicStore hip_scopes":
      return (e, [$object, $value, $order, $scope]) => {
        return e.instruction(Op.AtomicStore, undefined, [
          $object,
          e.mapValue($scope, map$hip_scopes),
          e.mapValue(e.mapValue($order, map$store_orders), map$in_all_memory),
          $value,
        ]);
      };
    // __scoped_atomic_store_n (spec/dialects/ordered-atomics.yaml)
    case "AtomicStore clang_scopes":
      return (e, [$object, $value, $order, $scope]) => {
        return e.instruction(Op.AtomicStore, undefined, [
          $object,
          e.mapValue($scope, map$clang_scopes),
          e.mapValue(e.mapValue($order, map$store_orders), map$in_all_memory),
          $value,
        ]);
      };
    // __atomic_exchange_n (spec/dialects/ordered-atomics.yaml)
    case "AtomicExchange CrossDevice":
      return (e, [$object, $value, $order]) => {
        return e.instruction(Op.AtomicExchange, e.result, [
          $object,
          e.constant(Scope.CrossDevice),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __hip_atomic_exchange (spec/dialects/ordered-atomics.yaml)
    case "AtomicExchange hip_scopes":
      return (e, [$object, $value, $order, $scope]) => {
        return e.instruction(Op.AtomicExchange, e.result, [
          $object,
          e.mapValue($scope, map$hip_scopes),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __scoped_atomic_exchange_n (spec/dialects/ordered-atomics.yaml)
    case "AtomicExchange clang_scopes":
      return (e, [$object, $value, $order, $scope]) => {
        return e.instruction(Op.AtomicExchange, e.result, [
          $object,
          e.mapValue($scope, map$clang_scopes),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __atomic_fetch_add (spec/dialects/ordered-atomics.yaml)
    case "AtomicIAdd CrossDevice":
      return (e, [$object, $value, $order]) => {
        return e.instruction(Op.AtomicIAdd, e.result, [
          $object,
          e.constant(Scope.CrossDevice),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __atomic_fetch_sub (spec/dialects/ordered-atomics.yaml)
    case "AtomicISub CrossDevice":
      return (e, [$object, $value, $order]) => {
        return e.instruction(Op.AtomicISub, e.result, [
          $object,
          e.constant(Scope.CrossDevice),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __atomic_fetch_min (spec/dialects/ordered-atomics.yaml)
    case "AtomicSMin CrossDevice":
      return (e, [$object, $value, $order]) => {
        return e.instruction(Op.AtomicSMin, e.result, [
          $object,
          e.constant(Scope.CrossDevice),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __atomic_fetch_min (spec/dialects/ordered-atomics.yaml)
    case "AtomicUMin CrossDevice":
      return (e, [$object, $value, $order]) => {
        return e.instruction(Op.AtomicUMin, e.result, [
          $object,
          e.constant(Scope.CrossDevice),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __atomic_fetch_max (spec/dialects/ordered-atomics.yaml)
    case "AtomicSMax CrossDevice":
      return (e, [$object, $value, $order]) => {
        return e.instruction(Op.AtomicSMax, e.result, [
          $object,
          e.constant(Scope.CrossDevice),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __atomic_fetch_max (spec/dialects/ordered-atomics.yaml)
    case "AtomicUMax CrossDevice":
      return (e, [$object, $value, $order]) => {
        return e.instruction(Op.AtomicUMax, e.result, [
          $object,
          e.constant(Scope.CrossDevice),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __atomic_fetch_and (spec/dialects/ordered-atomics.yaml)
    case "AtomicAnd CrossDevice":
      return (e, [$object, $value, $order]) => {
        return e.instruction(Op.AtomicAnd, e.result, [
          $object,
          e.constant(Scope.CrossDevice),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __atomic_fetch_or (spec/dialects/ordered-atomics.yaml)
    case "AtomicOr CrossDevice":
      return (e, [$object, $value, $order]) => {
        return e.instruction(Op.AtomicOr, e.result, [
          $object,
          e.constant(Scope.CrossDevice),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __atomic_fetch_xor (spec/dialects/ordered-atomics.yaml)
    case "AtomicXor CrossDevice":
      return (e, [$object, $value, $order]) => {
        return e.instruction(Op.AtomicXor, e.result, [
          $object,
          e.constant(Scope.CrossDevice),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __hip_atomic_fetch_add (spec/dialects/ordered-atomics.yaml)
    case "AtomicIAdd hip_scopes":
      return (e, [$object, $value, $order, $scope]) => {
        return e.instruction(Op.AtomicIAdd, e.result, [
          $object,
          e.mapValue($scope, map$hip_scopes),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __hip_atomic_fetch_sub (spec/dialects/ordered-atomics.yaml)
    case "AtomicISub hip_scopes":
      return (e, [$object, $value, $order, $scope]) => {
        return e.instruction(Op.AtomicISub, e.result, [
          $object,
          e.mapValue($scope, map$hip_scopes),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __hip_atomic_fetch_min (spec/dialects/ordered-atomics.yaml)
    case "AtomicSMin hip_scopes":
      return (e, [$object, $value, $order, $scope]) => {
        return e.instruction(Op.AtomicSMin, e.result, [
          $object,
          e.mapValue($scope, map$hip_scopes),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __hip_atomic_fetch_min (spec/dialects/ordered-atomics.yaml)
    case "AtomicUMin hip_scopes":
      return (e, [$object, $value, $order, $scope]) => {
        return e.instruction(Op.AtomicUMin, e.result, [
          $object,
          e.mapValue($scope, map$hip_scopes),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __hip_atomic_fetch_max (spec/dialects/ordered-atomics.yaml)
    case "AtomicSMax hip_scopes":
      return (e, [$object, $value, $order, $scope]) => {
        return e.instruction(Op.AtomicSMax, e.result, [
          $object,
          e.mapValue($scope, map$hip_scopes),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __hip_atomic_fetch_max (spec/dialects/ordered-atomics.yaml)
    case "AtomicUMax hip_scopes":
      return (e, [$object, $value, $order, $scope]) => {
        return e.instruction(Op.AtomicUMax, e.result, [
          $object,
          e.mapValue($scope, map$hip_scopes),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __hip_atomic_fetch_and (spec/dialects/ordered-atomics.yaml)
    case "AtomicAnd hip_scopes":
      return (e, [$object, $value, $order, $scope]) => {
        return e.instruction(Op.AtomicAnd, e.result, [
          $object,
          e.mapValue($scope, map$hip_scopes),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __hip_atomic_fetch_or (spec/dialects/ordered-atomics.yaml)
    case "AtomicOr hip_scopes":
      return (e, [$object, $value, $order, $scope]) => {
        return e.instruction(Op.AtomicOr, e.result, [
          $object,
          e.mapValue($scope, map$hip_scopes),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __hip_atomic_fetch_xor (spec/dialects/ordered-atomics.yaml)
    case "AtomicXor hip_scopes":
      return (e, [$object, $value, $order, $scope]) => {
        return e.instruction(Op.AtomicXor, e.result, [
          $object,
          e.mapValue($scope, map$hip_scopes),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __scoped_atomic_fetch_add (spec/dialects/ordered-atomics.yaml)
    case "AtomicIAdd clang_scopes":
      return (e, [$object, $value, $order, $scope]) => {
        return e.instruction(Op.AtomicIAdd, e.result, [
          $object,
          e.mapValue($scope, map$clang_scopes),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __scoped_atomic_fetch_sub (spec/dialects/ordered-atomics.yaml)
    case "AtomicISub clang_scopes":
      return (e, [$object, $value, $order, $scope]) => {
        return e.instruction(Op.AtomicISub, e.result, [
          $object,
          e.mapValue($scope, map$clang_scopes),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __scoped_atomic_fetch_min (spec/dialects/ordered-atomics.yaml)
    case "AtomicSMin clang_scopes":
      return (e, [$object, $value, $order, $scope]) => {
        return e.instruction(Op.AtomicSMin, e.result, [
          $object,
          e.mapValue($scope, map$clang_scopes),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __scoped_atomic_fetch_min (spec/dialects/ordered-atomics.yaml)
    case "AtomicUMin clang_scopes":
      return (e, [$object, $value, $order, $scope]) => {
        return e.instruction(Op.AtomicUMin, e.result, [
          $object,
          e.mapValue($scope, map$clang_scopes),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __scoped_atomic_fetch_max (spec/dialects/ordered-atomics.yaml)
    case "AtomicSMax clang_scopes":
      return (e, [$object, $value, $order, $scope]) => {
        return e.instruction(Op.AtomicSMax, e.result, [
          $object,
          e.mapValue($scope, map$clang_scopes),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __scoped_atomic_fetch_max (spec/dialects/ordered-atomics.yaml)
    case "AtomicUMax clang_scopes":
      return (e, [$object, $value, $order, $scope]) => {
        return e.instruction(Op.AtomicUMax, e.result, [
          $object,
          e.mapValue($scope, map$clang_scopes),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __scoped_atomic_fetch_and (spec/dialects/ordered-atomics.yaml)
    case "AtomicAnd clang_scopes":
      return (e, [$object, $value, $order, $scope]) => {
        return e.instruction(Op.AtomicAnd, e.result, [
          $object,
          e.mapValue($scope, map$clang_scopes),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __scoped_atomic_fetch_or (spec/dialects/ordered-atomics.yaml)
    case "AtomicOr clang_scopes":
      return (e, [$object, $value, $order, $scope]) => {
        return e.instruction(Op.AtomicOr, e.result, [
          $object,
          e.mapValue($scope, map$clang_scopes),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __scoped_atomic_fetch_xor (spec/dialects/ordered-atomics.yaml)
    case "AtomicXor clang_scopes":
      return (e, [$object, $value, $order, $scope]) => {
        return e.instruction(Op.AtomicXor, e.result, [
          $object,
          e.mapValue($scope, map$clang_scopes),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __atomic_swap_if (spec/dialects/ordered-atomics.yaml)
    case "AtomicCompareExchange CrossDevice":
      return (e, [$object, $expected, $value, $order]) => {
        return e.instruction(Op.AtomicCompareExchange, e.result, [
          $object,
          e.constant(Scope.CrossDevice),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          e.constant(MemorySemantics.Relaxed),
          $value,
          $expected,
        ]);
      };
    // __hip_atomic_swap_if (spec/dialects/ordered-atomics.yaml)
    case "AtomicCompareExchange hip_scopes":
      return (e, [$object, $expected, $value, $order, $scope]) => {
        return e.instruction(Op.AtomicCompareExchange, e.result, [
          $object,
          e.mapValue($scope, map$hip_scopes),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          e.constant(MemorySemantics.Relaxed),
          $value,
          $expected,
        ]);
      };
    // __scoped_atomic_swap_if (spec/dialects/ordered-atomics.yaml)
    case "AtomicCompareExchange clang_scopes":
      return (e, [$object, $expected, $value, $order, $scope]) => {
        return e.instruction(Op.AtomicCompareExchange, e.result, [
          $object,
          e.mapValue($scope, map$clang_scopes),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          e.constant(MemorySemantics.Relaxed),
          $value,
          $expected,
        ]);
      };
    // __atomic_fetch_add (spec/dialects/ordered-atomics.yaml)
    case "AtomicFAddEXT CrossDevice":
      return (e, [$object, $value, $order]) => {
        return e.instruction(Op.AtomicFAddEXT, e.result, [
          $object,
          e.constant(Scope.CrossDevice),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __atomic_fetch_sub (spec/dialects/ordered-atomics.yaml)
    case "AtomicFAddEXT CrossDevice FNegate":
      return (e, [$object, $value, $order]) => {
        return e.instruction(Op.AtomicFAddEXT, e.result, [
          $object,
          e.constant(Scope.CrossDevice),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          e.instruction(Op.FNegate, e.result, [$value]),
        ]);
      };
    // __atomic_fetch_min (spec/dialects/ordered-atomics.yaml)
    case "AtomicFMinEXT CrossDevice":
      return (e, [$object, $value, $order]) => {
        return e.instruction(Op.AtomicFMinEXT, e.result, [
          $object,
          e.constant(Scope.CrossDevice),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __atomic_fetch_max (spec/dialects/ordered-atomics.yaml)
    case "AtomicFMaxEXT CrossDevice":
      return (e, [$object, $value, $order]) => {
        return e.instruction(Op.AtomicFMaxEXT, e.result, [
          $object,
          e.constant(Scope.CrossDevice),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __hip_atomic_fetch_add (spec/dialects/ordered-atomics.yaml)
    case "AtomicFAddEXT hip_scopes":
      return (e, [$object, $value, $order, $scope]) => {
        return e.instruction(Op.AtomicFAddEXT, e.result, [
          $object,
          e.mapValue($scope, map$hip_scopes),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __hip_atomic_fetch_sub (spec/dialects/ordered-atomics.yaml)
    case "AtomicFAddEXT FNegate hip_scopes":
      return (e, [$object, $value, $order, $scope]) => {
        return e.instruction(Op.AtomicFAddEXT, e.result, [
          $object,
          e.mapValue($scope, map$hip_scopes),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          e.instruction(Op.FNegate, e.result, [$value]),
        ]);
      };
    // __hip_atomic_fetch_min (spec/dialects/ordered-atomics.yaml)
    case "AtomicFMinEXT hip_scopes":
      return (e, [$object, $value, $order, $scope]) => {
        return e.instruction(Op.AtomicFMinEXT, e.result, [
          $object,
          e.mapValue($scope, map$hip_scopes),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __hip_atomic_fetch_max (spec/dialects/ordered-atomics.yaml)
    case "AtomicFMaxEXT hip_scopes":
      return (e, [$object, $value, $order, $scope]) => {
        return e.instruction(Op.AtomicFMaxEXT, e.result, [
          $object,
          e.mapValue($scope, map$hip_scopes),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __scoped_atomic_fetch_add (spec/dialects/ordered-atomics.yaml)
    case "AtomicFAddEXT clang_scopes":
      return (e, [$object, $value, $order, $scope]) => {
        return e.instruction(Op.AtomicFAddEXT, e.result, [
          $object,
          e.mapValue($scope, map$clang_scopes),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __scoped_atomic_fetch_sub (spec/dialects/ordered-atomics.yaml)
    case "AtomicFAddEXT FNegate clang_scopes":
      return (e, [$object, $value, $order, $scope]) => {
        return e.instruction(Op.AtomicFAddEXT, e.result, [
          $object,
          e.mapValue($scope, map$clang_scopes),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          e.instruction(Op.FNegate, e.result, [$value]),
        ]);
      };
    // __scoped_atomic_fetch_min (spec/dialects/ordered-atomics.yaml)
    case "AtomicFMinEXT clang_scopes":
      return (e, [$object, $value, $order, $scope]) => {
        return e.instruction(Op.AtomicFMinEXT, e.result, [
          $object,
          e.mapValue($scope, map$clang_scopes),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __scoped_atomic_fetch_max (spec/dialects/ordered-atomics.yaml)
    case "AtomicFMaxEXT clang_scopes":
      return (e, [$object, $value, $order, $scope]) => {
        return e.instruction(Op.AtomicFMaxEXT, e.result, [
          $object,
          e.mapValue($scope, map$clang_scopes),
          e.mapValue(e.mapValue($order, map$orders), map$in_all_memory),
          $value,
        ]);
      };
    // __atomic_compare_exchange_n (spec/dialects/ordered-atomics.yaml)
    case "Store CrossDevice":
      return (e, [$object, $expected, $value, $is_weak, $success, $failure]) => {
        const $wanted = e.reinterpret(e.type(["unsigned", "T"]), e.instruction(Op.Load, e.type("T"), [$expected]));
        const $on_failure = e.mapValue($failure, map$load_orders);
        const $found = e.instruction(Op.AtomicCompareExchange, e.type(["unsigned", "T"]), [
          e.cast(e.type({"pointer": ["unsigned", "T"]}), $object),
          e.constant(Scope.CrossDevice),
          e.mapValue(
            e.mapValue(e.or(e.mapValue($success, map$orders), $on_failure), map$joined_orders),
            map$in_all_memory,
          ),
          e.mapValue($on_failure, map$in_all_memory),
          e.reinterpret(e.type(["unsigned", "T"]), $value),
          $wanted,
        ]);
        const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]);
        e.instruction(Op.Store, undefined, [
          e.instruction(Op.Select, e.type({"pointer": "T"}), [
            $equal,
            e.cast(e.type({"pointer": "T"}), e.address($value)),
            $expected,
          ]),
          e.reinterpret(e.type("T"), $found),
        ]);
        return $equal;
      };
    // __scoped_atomic_compare_exchange_n (spec/dialects/ordered-atomics.yaml)
    case "Store clang_scopes":
      return (e, [$object, $expected, $value, $is_weak, $success, $failure, $scope]) => {
        const $wanted = e.reinterpret(e.type(["unsigned", "T"]), e.instruction(Op.Load, e.type("T"), [$expected]));
        const $on_failure = e.mapValue($failure, map$load_orders);
        const $found = e.instruction(Op.AtomicCompareExchange, e.type(["unsigned", "T"]), [
          e.cast(e.type({"pointer": ["unsigned", "T"]}), $object),
          e.mapValue($scope, map$clang_scopes),
          e.mapValue(
            e.mapValue(e.or(e.mapValue($success, map$orders), $on_failure), map$joined_orders),
            map$in_all_memory,
          ),
          e.mapValue($on_failure, map$in_all_memory),
          e.reinterpret(e.type(["unsigned", "T"]), $value),
          $wanted,
        ]);
        const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]);
        e.instruction(Op.Store, undefined, [
          e.instruction(Op.Select, e.type({"pointer": "T"}), [
            $equal,
            e.cast(e.type({"pointer": "T"}), e.address($value)),
            $expected,
          ]),
          e.reinterpret(e.type("T"), $found),
        ]);
        return $equal;
      };
    // __hip_atomic_compare_exchange_strong, __hip_atomic_compare_exchange_weak (spec/dialects/ordered-atomics.yaml)
    case "Store hip_scopes":
      return (e, [$object, $expected, $value, $success, $failure, $scope]) => {
        const $wanted = e.reinterpret(e.type(["unsigned", "T"]), e.instruction(Op.Load, e.type("T"), [$expected]));
        const $on_failure = e.mapValue($failure, map$load_orders);
        const $found = e.instruction(Op.AtomicCompareExchange, e.type(["unsigned", "T"]), [
          e.cast(e.type({"pointer": ["unsigned", "T"]}), $object),
          e.mapValue($scope, map$hip_scopes),
          e.mapValue(
            e.mapValue(e.or(e.mapValue($success, map$orders), $on_failure), map$joined_orders),
            map$in_all_memory,
          ),
          e.mapValue($on_failure, map$in_all_memory),
          e.reinterpret(e.type(["unsigned", "T"]), $value),
          $wanted,
        ]);
        const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]);
        e.instruction(Op.Store, undefined, [
          e.instruction(Op.Select, e.type({"pointer": "T"}), [
            $equal,
            e.cast(e.type({"pointer": "T"}), e.address($value)),
            $expected,
          ]),
          e.reinterpret(e.type("T"), $found),
        ]);
        return $equal;
      };
  }
  return undefined;
}

function lower_dialects$printf(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // printf (spec/dialects/printf.yaml)
    case "printf":
      return (e, [$format, ...$args]) => e.extended("std", Op$std.printf, e.result, [$format, ...$args]);
  }
  return undefined;
}

function lower_cl_arm_core_id(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // arm_get_core_id (spec/extensions/arm/cl_arm_core_id.yaml)
    case "variable":
      return (e, []) => e.variable(e.result, BuiltIn.CoreIDARM);
  }
  return undefined;
}

function lower_cl_arm_integer_dot_product_accumulate_int8(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // arm_dot_acc (spec/extensions/arm/cl_arm_integer_dot_product_accumulate_int8.yaml)
    case "IAdd SDot":
      return (e, [$a, $b, $acc]) => {
        return e.instruction(Op.IAdd, e.result, [e.instruction(Op.SDot, e.result, [$a, $b]), $acc]);
      };
    // arm_dot_acc (spec/extensions/arm/cl_arm_integer_dot_product_accumulate_int8.yaml)
    case "IAdd UDot":
      return (e, [$a, $b, $acc]) => {
        return e.instruction(Op.IAdd, e.result, [e.instruction(Op.UDot, e.result, [$a, $b]), $acc]);
      };
  }
  return undefined;
}

function lower_cl_arm_integer_dot_product_accumulate_saturate_int8(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // arm_dot_acc_sat (spec/extensions/arm/cl_arm_integer_dot_product_accumulate_saturate_int8.yaml)
    case "SDotAccSat":
      return (e, [$a, $b, $acc]) => e.instruction(Op.SDotAccSat, e.result, [$a, $b, $acc]);
    // arm_dot_acc_sat (spec/extensions/arm/cl_arm_integer_dot_product_accumulate_saturate_int8.yaml)
    case "UDotAccSat":
      return (e, [$a, $b, $acc]) => e.instruction(Op.UDotAccSat, e.result, [$a, $b, $acc]);
  }
  return undefined;
}

function lower_cl_arm_integer_dot_product_int8(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // arm_dot (spec/extensions/arm/cl_arm_integer_dot_product_int8.yaml)
    case "SDot":
      return (e, [$a, $b]) => e.instruction(Op.SDot, e.result, [$a, $b]);
    // arm_dot (spec/extensions/arm/cl_arm_integer_dot_product_int8.yaml)
    case "UDot":
      return (e, [$a, $b]) => e.instruction(Op.UDot, e.result, [$a, $b]);
  }
  return undefined;
}

function lower_cl_ext_atomic_counters_32(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // atomic_inc (spec/extensions/ext/cl_ext_atomic_counters_32.yaml)
    case "AtomicIIncrement":
      return (e, [$counter]) => {
        return e.instruction(Op.AtomicIIncrement, e.result, [
          $counter,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
        ]);
      };
    // atomic_dec (spec/extensions/ext/cl_ext_atomic_counters_32.yaml)
    case "AtomicIDecrement":
      return (e, [$counter]) => {
        return e.instruction(Op.AtomicIDecrement, e.result, [
          $counter,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
        ]);
      };
  }
  return undefined;
}

function lower_cl_ext_atomic_counters_64(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // atomic_inc (spec/extensions/ext/cl_ext_atomic_counters_64.yaml)
    case "AtomicIIncrement":
      return (e, [$counter]) => {
        return e.instruction(Op.AtomicIIncrement, e.result, [
          $counter,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
        ]);
      };
    // atomic_dec (spec/extensions/ext/cl_ext_atomic_counters_64.yaml)
    case "AtomicIDecrement":
      return (e, [$counter]) => {
        return e.instruction(Op.AtomicIDecrement, e.result, [
          $counter,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
        ]);
      };
  }
  return undefined;
}

function lower_cl_ext_float_atomics(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // atomic_load (spec/extensions/ext/cl_ext_float_atomics.yaml)
    case "AtomicLoad":
      return (e, [$object, $order, $scope]) => {
        return e.instruction(Op.AtomicLoad, e.result, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$load_orders),
        ]);
      };
    // atomic_store (spec/extensions/ext/cl_ext_float_atomics.yaml)
    case "AtomicStore":
      return (e, [$object, $desired, $order, $scope]) => {
        return e.instruction(Op.AtomicStore, undefined, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$store_orders),
          $desired,
        ]);
      };
    // atomic_exchange (spec/extensions/ext/cl_ext_float_atomics.yaml)
    case "AtomicExchange":
      return (e, [$object, $desired, $order, $scope]) => {
        return e.instruction(Op.AtomicExchange, e.result, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$orders),
          $desired,
        ]);
      };
    // atomic_fetch_add (spec/extensions/ext/cl_ext_float_atomics.yaml)
    case "AtomicFAddEXT":
      return (e, [$object, $operand, $order, $scope]) => {
        return e.instruction(Op.AtomicFAddEXT, e.result, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$orders),
          $operand,
        ]);
      };
    // atomic_fetch_sub (spec/extensions/ext/cl_ext_float_atomics.yaml)
    case "AtomicFAddEXT FNegate":
      return (e, [$object, $operand, $order, $scope]) => {
        return e.instruction(Op.AtomicFAddEXT, e.result, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$orders),
          e.instruction(Op.FNegate, e.result, [$operand]),
        ]);
      };
    // atomic_fetch_min (spec/extensions/ext/cl_ext_float_atomics.yaml)
    case "AtomicFMinEXT":
      return (e, [$object, $operand, $order, $scope]) => {
        return e.instruction(Op.AtomicFMinEXT, e.result, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$orders),
          $operand,
        ]);
      };
    // atomic_fetch_max (spec/extensions/ext/cl_ext_float_atomics.yaml)
    case "AtomicFMaxEXT":
      return (e, [$object, $operand, $order, $scope]) => {
        return e.instruction(Op.AtomicFMaxEXT, e.result, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$orders),
          $operand,
        ]);
      };
  }
  return undefined;
}

function lower_cl_intel_bfloat16_conversions(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // intel_convert_bfloat16_as_ushort, intel_convert_bfloat16{n}_as_ushort{n}
    // (spec/extensions/intel/cl_intel_bfloat16_conversions.yaml)
    case "ConvertFToBF16INTEL":
      return (e, [$source]) => e.instruction(Op.ConvertFToBF16INTEL, e.result, [$source]);
    // intel_convert_as_bfloat16_float, intel_convert_as_bfloat16{n}_float{n}
    // (spec/extensions/intel/cl_intel_bfloat16_conversions.yaml)
    case "ConvertBF16ToFINTEL":
      return (e, [$source]) => e.instruction(Op.ConvertBF16ToFINTEL, e.result, [$source]);
  }
  return undefined;
}

function lower_cl_intel_device_side_avc_motion_estimation(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // intel_sub_group_avc_ime_initialize (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeInitializeINTEL":
      return (e, [$coord, $partitions, $sad]) => {
        return e.instruction(Op.SubgroupAvcImeInitializeINTEL, e.result, [$coord, $partitions, $sad]);
      };
    // intel_sub_group_avc_fme_initialize (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcFmeInitializeINTEL":
      return (e, [$coord, $vectors, $major_shapes, $minor_shapes, $directions, $resolution, $sad]) => {
        return e.instruction(Op.SubgroupAvcFmeInitializeINTEL, e.result, [
          $coord,
          $vectors,
          $major_shapes,
          $minor_shapes,
          $directions,
          $resolution,
          $sad,
        ]);
      };
    // intel_sub_group_avc_bme_initialize (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcBmeInitializeINTEL":
      return (e, [$coord, $vectors, $major_shapes, $minor_shapes, $directions, $resolution, $weight, $sad]) => {
        return e.instruction(Op.SubgroupAvcBmeInitializeINTEL, e.result, [
          $coord,
          $vectors,
          $major_shapes,
          $minor_shapes,
          $directions,
          $resolution,
          $weight,
          $sad,
        ]);
      };
    // intel_sub_group_avc_sic_initialize (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcSicInitializeINTEL":
      return (e, [$coord]) => e.instruction(Op.SubgroupAvcSicInitializeINTEL, e.result, [$coord]);
    // intel_sub_group_avc_ime_convert_to_mce_payload
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeConvertToMcePayloadINTEL":
      return (e, [$value]) => e.instruction(Op.SubgroupAvcImeConvertToMcePayloadINTEL, e.result, [$value]);
    // intel_sub_group_avc_ime_convert_to_mce_result
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeConvertToMceResultINTEL":
      return (e, [$value]) => e.instruction(Op.SubgroupAvcImeConvertToMceResultINTEL, e.result, [$value]);
    // intel_sub_group_avc_ref_convert_to_mce_payload
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcRefConvertToMcePayloadINTEL":
      return (e, [$value]) => e.instruction(Op.SubgroupAvcRefConvertToMcePayloadINTEL, e.result, [$value]);
    // intel_sub_group_avc_ref_convert_to_mce_result
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcRefConvertToMceResultINTEL":
      return (e, [$value]) => e.instruction(Op.SubgroupAvcRefConvertToMceResultINTEL, e.result, [$value]);
    // intel_sub_group_avc_sic_convert_to_mce_payload
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcSicConvertToMcePayloadINTEL":
      return (e, [$value]) => e.instruction(Op.SubgroupAvcSicConvertToMcePayloadINTEL, e.result, [$value]);
    // intel_sub_group_avc_sic_convert_to_mce_result
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcSicConvertToMceResultINTEL":
      return (e, [$value]) => e.instruction(Op.SubgroupAvcSicConvertToMceResultINTEL, e.result, [$value]);
    // intel_sub_group_avc_mce_convert_to_ime_payload
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceConvertToImePayloadINTEL":
      return (e, [$value]) => e.instruction(Op.SubgroupAvcMceConvertToImePayloadINTEL, e.result, [$value]);
    // intel_sub_group_avc_mce_convert_to_ime_result
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceConvertToImeResultINTEL":
      return (e, [$value]) => e.instruction(Op.SubgroupAvcMceConvertToImeResultINTEL, e.result, [$value]);
    // intel_sub_group_avc_mce_convert_to_ref_payload
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceConvertToRefPayloadINTEL":
      return (e, [$value]) => e.instruction(Op.SubgroupAvcMceConvertToRefPayloadINTEL, e.result, [$value]);
    // intel_sub_group_avc_mce_convert_to_ref_result
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceConvertToRefResultINTEL":
      return (e, [$value]) => e.instruction(Op.SubgroupAvcMceConvertToRefResultINTEL, e.result, [$value]);
    // intel_sub_group_avc_mce_convert_to_sic_payload
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceConvertToSicPayloadINTEL":
      return (e, [$value]) => e.instruction(Op.SubgroupAvcMceConvertToSicPayloadINTEL, e.result, [$value]);
    // intel_sub_group_avc_mce_convert_to_sic_result
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceConvertToSicResultINTEL":
      return (e, [$value]) => e.instruction(Op.SubgroupAvcMceConvertToSicResultINTEL, e.result, [$value]);
    // intel_sub_group_avc_mce_get_default_inter_base_multi_reference_penalty
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL":
      return (e, [$slice_type, $qp]) => {
        return e.instruction(Op.SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL, e.result, [
          $slice_type,
          $qp,
        ]);
      };
    // intel_sub_group_avc_mce_get_default_inter_shape_penalty
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetDefaultInterShapePenaltyINTEL":
      return (e, [$slice_type, $qp]) => {
        return e.instruction(Op.SubgroupAvcMceGetDefaultInterShapePenaltyINTEL, e.result, [$slice_type, $qp]);
      };
    // intel_sub_group_avc_mce_get_default_inter_direction_penalty
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL":
      return (e, [$slice_type, $qp]) => {
        return e.instruction(Op.SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL, e.result, [$slice_type, $qp]);
      };
    // intel_sub_group_avc_mce_get_default_inter_motion_vector_cost_table
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL":
      return (e, [$slice_type, $qp]) => {
        return e.instruction(Op.SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL, e.result, [$slice_type, $qp]);
      };
    // intel_sub_group_avc_mce_get_default_intra_luma_shape_penalty
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL":
      return (e, [$slice_type, $qp]) => {
        return e.instruction(Op.SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL, e.result, [$slice_type, $qp]);
      };
    // intel_sub_group_avc_mce_get_default_intra_luma_mode_penalty
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL":
      return (e, [$slice_type, $qp]) => {
        return e.instruction(Op.SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL, e.result, [$slice_type, $qp]);
      };
    // intel_sub_group_avc_mce_get_default_high_penalty_cost_table
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL":
      return (e, []) => e.instruction(Op.SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL, e.result, []);
    // intel_sub_group_avc_mce_get_default_medium_penalty_cost_table
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL":
      return (e, []) => e.instruction(Op.SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL, e.result, []);
    // intel_sub_group_avc_mce_get_default_low_penalty_cost_table
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL":
      return (e, []) => e.instruction(Op.SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL, e.result, []);
    // intel_sub_group_avc_mce_get_default_non_dc_luma_intra_penalty
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL":
      return (e, []) => e.instruction(Op.SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL, e.result, []);
    // intel_sub_group_avc_mce_get_default_intra_chroma_mode_base_penalty
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL":
      return (e, []) => e.instruction(Op.SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL, e.result, []);
    // intel_sub_group_avc_ime_ref_window_size, intel_sub_group_ime_ref_window_size
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeRefWindowSizeINTEL":
      return (e, [$window, $dual]) => e.instruction(Op.SubgroupAvcImeRefWindowSizeINTEL, e.result, [$window, $dual]);
    // intel_sub_group_avc_ime_adjust_ref_offset (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeAdjustRefOffsetINTEL":
      return (e, [$offset, $coord, $window_size, $image_size]) => {
        return e.instruction(Op.SubgroupAvcImeAdjustRefOffsetINTEL, e.result, [
          $offset,
          $coord,
          $window_size,
          $image_size,
        ]);
      };
    // intel_sub_group_avc_sic_get_motion_vector_mask
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcSicGetMotionVectorMaskINTEL":
      return (e, [$partition, $directions]) => {
        return e.instruction(Op.SubgroupAvcSicGetMotionVectorMaskINTEL, e.result, [$partition, $directions]);
      };
    // intel_sub_group_avc_mce_set_inter_base_multi_reference_penalty
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL":
      return (e, [$penalty, $payload]) => {
        return e.instruction(Op.SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL, e.result, [$penalty, $payload]);
      };
    // intel_sub_group_avc_mce_set_inter_shape_penalty
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceSetInterShapePenaltyINTEL":
      return (e, [$penalties, $payload]) => {
        return e.instruction(Op.SubgroupAvcMceSetInterShapePenaltyINTEL, e.result, [$penalties, $payload]);
      };
    // intel_sub_group_avc_mce_set_inter_direction_penalty
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceSetInterDirectionPenaltyINTEL":
      return (e, [$penalty, $payload]) => {
        return e.instruction(Op.SubgroupAvcMceSetInterDirectionPenaltyINTEL, e.result, [$penalty, $payload]);
      };
    // intel_sub_group_avc_mce_set_motion_vector_cost_function
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceSetMotionVectorCostFunctionINTEL":
      return (e, [$centers, $costs, $precision, $payload]) => {
        return e.instruction(Op.SubgroupAvcMceSetMotionVectorCostFunctionINTEL, e.result, [
          $centers,
          $costs,
          $precision,
          $payload,
        ]);
      };
    // intel_sub_group_avc_mce_set_source_interlaced_field_polarity
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL":
      return (e, [$field, $payload]) => {
        return e.instruction(Op.SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL, e.result, [$field, $payload]);
      };
    // intel_sub_group_avc_mce_set_single_reference_interlaced_field_polarity
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL":
      return (e, [$field, $payload]) => {
        return e.instruction(Op.SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL, e.result, [
          $field,
          $payload,
        ]);
      };
    // intel_sub_group_avc_mce_set_dual_reference_interlaced_field_polarities
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL":
      return (e, [$forward, $backward, $payload]) => {
        return e.instruction(Op.SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL, e.result, [
          $forward,
          $backward,
          $payload,
        ]);
      };
    // intel_sub_group_avc_ime_set_inter_base_multi_reference_penalty
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceConvertToImePayloadINTEL SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL SubgroupAvcImeConvertToMcePayloadINTEL":
      return (e, [$penalty, $payload]) => {
        const $common = e.instruction(
          Op.SubgroupAvcImeConvertToMcePayloadINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$payload],
        );
        const $changed = e.instruction(
          Op.SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$penalty, $common],
        );
        return e.instruction(Op.SubgroupAvcMceConvertToImePayloadINTEL, e.result, [$changed]);
      };
    // intel_sub_group_avc_ime_set_inter_shape_penalty
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceConvertToImePayloadINTEL SubgroupAvcMceSetInterShapePenaltyINTEL SubgroupAvcImeConvertToMcePayloadINTEL":
      return (e, [$penalties, $payload]) => {
        const $common = e.instruction(
          Op.SubgroupAvcImeConvertToMcePayloadINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$payload],
        );
        const $changed = e.instruction(
          Op.SubgroupAvcMceSetInterShapePenaltyINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$penalties, $common],
        );
        return e.instruction(Op.SubgroupAvcMceConvertToImePayloadINTEL, e.result, [$changed]);
      };
    // intel_sub_group_avc_ime_set_inter_direction_penalty
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceConvertToImePayloadINTEL SubgroupAvcMceSetInterDirectionPenaltyINTEL SubgroupAvcImeConvertToMcePayloadINTEL":
      return (e, [$penalty, $payload]) => {
        const $common = e.instruction(
          Op.SubgroupAvcImeConvertToMcePayloadINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$payload],
        );
        const $changed = e.instruction(
          Op.SubgroupAvcMceSetInterDirectionPenaltyINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$penalty, $common],
        );
        return e.instruction(Op.SubgroupAvcMceConvertToImePayloadINTEL, e.result, [$changed]);
      };
    // intel_sub_group_avc_ime_set_motion_vector_cost_function
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceConvertToImePayloadINTEL SubgroupAvcMceSetMotionVectorCostFunctionINTEL SubgroupAvcImeConvertToMcePayloadINTEL":
      return (e, [$centers, $costs, $precision, $payload]) => {
        const $common = e.instruction(
          Op.SubgroupAvcImeConvertToMcePayloadINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$payload],
        );
        const $changed = e.instruction(
          Op.SubgroupAvcMceSetMotionVectorCostFunctionINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$centers, $costs, $precision, $common],
        );
        return e.instruction(Op.SubgroupAvcMceConvertToImePayloadINTEL, e.result, [$changed]);
      };
    // intel_sub_group_avc_ime_set_source_interlaced_field_polarity
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceConvertToImePayloadINTEL SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL SubgroupAvcImeConvertToMcePayloadINTEL":
      return (e, [$field, $payload]) => {
        const $common = e.instruction(
          Op.SubgroupAvcImeConvertToMcePayloadINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$payload],
        );
        const $changed = e.instruction(
          Op.SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$field, $common],
        );
        return e.instruction(Op.SubgroupAvcMceConvertToImePayloadINTEL, e.result, [$changed]);
      };
    // intel_sub_group_avc_ime_set_single_reference_interlaced_field_polarity
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceConvertToImePayloadINTEL SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL SubgroupAvcImeConvertToMcePayloadINTEL":
      return (e, [$field, $payload]) => {
        const $common = e.instruction(
          Op.SubgroupAvcImeConvertToMcePayloadINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$payload],
        );
        const $changed = e.instruction(
          Op.SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$field, $common],
        );
        return e.instruction(Op.SubgroupAvcMceConvertToImePayloadINTEL, e.result, [$changed]);
      };
    // intel_sub_group_avc_ime_set_dual_reference_interlaced_field_polarities
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceConvertToImePayloadINTEL SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL SubgroupAvcImeConvertToMcePayloadINTEL":
      return (e, [$forward, $backward, $payload]) => {
        const $common = e.instruction(
          Op.SubgroupAvcImeConvertToMcePayloadINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$payload],
        );
        const $changed = e.instruction(
          Op.SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$forward, $backward, $common],
        );
        return e.instruction(Op.SubgroupAvcMceConvertToImePayloadINTEL, e.result, [$changed]);
      };
    // intel_sub_group_avc_ref_set_inter_base_multi_reference_penalty
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceConvertToRefPayloadINTEL SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL SubgroupAvcRefConvertToMcePayloadINTEL":
      return (e, [$penalty, $payload]) => {
        const $common = e.instruction(
          Op.SubgroupAvcRefConvertToMcePayloadINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$payload],
        );
        const $changed = e.instruction(
          Op.SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$penalty, $common],
        );
        return e.instruction(Op.SubgroupAvcMceConvertToRefPayloadINTEL, e.result, [$changed]);
      };
    // intel_sub_group_avc_ref_set_inter_shape_penalty
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceConvertToRefPayloadINTEL SubgroupAvcMceSetInterShapePenaltyINTEL SubgroupAvcRefConvertToMcePayloadINTEL":
      return (e, [$penalties, $payload]) => {
        const $common = e.instruction(
          Op.SubgroupAvcRefConvertToMcePayloadINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$payload],
        );
        const $changed = e.instruction(
          Op.SubgroupAvcMceSetInterShapePenaltyINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$penalties, $common],
        );
        return e.instruction(Op.SubgroupAvcMceConvertToRefPayloadINTEL, e.result, [$changed]);
      };
    // intel_sub_group_avc_ref_set_inter_direction_penalty
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceConvertToRefPayloadINTEL SubgroupAvcMceSetInterDirectionPenaltyINTEL SubgroupAvcRefConvertToMcePayloadINTEL":
      return (e, [$penalty, $payload]) => {
        const $common = e.instruction(
          Op.SubgroupAvcRefConvertToMcePayloadINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$payload],
        );
        const $changed = e.instruction(
          Op.SubgroupAvcMceSetInterDirectionPenaltyINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$penalty, $common],
        );
        return e.instruction(Op.SubgroupAvcMceConvertToRefPayloadINTEL, e.result, [$changed]);
      };
    // intel_sub_group_avc_ref_set_motion_vector_cost_function
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceConvertToRefPayloadINTEL SubgroupAvcMceSetMotionVectorCostFunctionINTEL SubgroupAvcRefConvertToMcePayloadINTEL":
      return (e, [$centers, $costs, $precision, $payload]) => {
        const $common = e.instruction(
          Op.SubgroupAvcRefConvertToMcePayloadINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$payload],
        );
        const $changed = e.instruction(
          Op.SubgroupAvcMceSetMotionVectorCostFunctionINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$centers, $costs, $precision, $common],
        );
        return e.instruction(Op.SubgroupAvcMceConvertToRefPayloadINTEL, e.result, [$changed]);
      };
    // intel_sub_group_avc_ref_set_source_interlaced_field_polarity
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceConvertToRefPayloadINTEL SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL SubgroupAvcRefConvertToMcePayloadINTEL":
      return (e, [$field, $payload]) => {
        const $common = e.instruction(
          Op.SubgroupAvcRefConvertToMcePayloadINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$payload],
        );
        const $changed = e.instruction(
          Op.SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$field, $common],
        );
        return e.instruction(Op.SubgroupAvcMceConvertToRefPayloadINTEL, e.result, [$changed]);
      };
    // intel_sub_group_avc_ref_set_single_reference_interlaced_field_polarity
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceConvertToRefPayloadINTEL SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL SubgroupAvcRefConvertToMcePayloadINTEL":
      return (e, [$field, $payload]) => {
        const $common = e.instruction(
          Op.SubgroupAvcRefConvertToMcePayloadINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$payload],
        );
        const $changed = e.instruction(
          Op.SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$field, $common],
        );
        return e.instruction(Op.SubgroupAvcMceConvertToRefPayloadINTEL, e.result, [$changed]);
      };
    // intel_sub_group_avc_ref_set_dual_reference_interlaced_field_polarities
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceConvertToRefPayloadINTEL SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL SubgroupAvcRefConvertToMcePayloadINTEL":
      return (e, [$forward, $backward, $payload]) => {
        const $common = e.instruction(
          Op.SubgroupAvcRefConvertToMcePayloadINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$payload],
        );
        const $changed = e.instruction(
          Op.SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$forward, $backward, $common],
        );
        return e.instruction(Op.SubgroupAvcMceConvertToRefPayloadINTEL, e.result, [$changed]);
      };
    // intel_sub_group_avc_sic_set_inter_base_multi_reference_penalty
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceConvertToSicPayloadINTEL SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL SubgroupAvcSicConvertToMcePayloadINTEL":
      return (e, [$penalty, $payload]) => {
        const $common = e.instruction(
          Op.SubgroupAvcSicConvertToMcePayloadINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$payload],
        );
        const $changed = e.instruction(
          Op.SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$penalty, $common],
        );
        return e.instruction(Op.SubgroupAvcMceConvertToSicPayloadINTEL, e.result, [$changed]);
      };
    // intel_sub_group_avc_sic_set_inter_shape_penalty
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceConvertToSicPayloadINTEL SubgroupAvcMceSetInterShapePenaltyINTEL SubgroupAvcSicConvertToMcePayloadINTEL":
      return (e, [$penalties, $payload]) => {
        const $common = e.instruction(
          Op.SubgroupAvcSicConvertToMcePayloadINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$payload],
        );
        const $changed = e.instruction(
          Op.SubgroupAvcMceSetInterShapePenaltyINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$penalties, $common],
        );
        return e.instruction(Op.SubgroupAvcMceConvertToSicPayloadINTEL, e.result, [$changed]);
      };
    // intel_sub_group_avc_sic_set_inter_direction_penalty
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceConvertToSicPayloadINTEL SubgroupAvcMceSetInterDirectionPenaltyINTEL SubgroupAvcSicConvertToMcePayloadINTEL":
      return (e, [$penalty, $payload]) => {
        const $common = e.instruction(
          Op.SubgroupAvcSicConvertToMcePayloadINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$payload],
        );
        const $changed = e.instruction(
          Op.SubgroupAvcMceSetInterDirectionPenaltyINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$penalty, $common],
        );
        return e.instruction(Op.SubgroupAvcMceConvertToSicPayloadINTEL, e.result, [$changed]);
      };
    // intel_sub_group_avc_sic_set_motion_vector_cost_function
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceConvertToSicPayloadINTEL SubgroupAvcMceSetMotionVectorCostFunctionINTEL SubgroupAvcSicConvertToMcePayloadINTEL":
      return (e, [$centers, $costs, $precision, $payload]) => {
        const $common = e.instruction(
          Op.SubgroupAvcSicConvertToMcePayloadINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$payload],
        );
        const $changed = e.instruction(
          Op.SubgroupAvcMceSetMotionVectorCostFunctionINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$centers, $costs, $precision, $common],
        );
        return e.instruction(Op.SubgroupAvcMceConvertToSicPayloadINTEL, e.result, [$changed]);
      };
    // intel_sub_group_avc_sic_set_source_interlaced_field_polarity
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceConvertToSicPayloadINTEL SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL SubgroupAvcSicConvertToMcePayloadINTEL":
      return (e, [$field, $payload]) => {
        const $common = e.instruction(
          Op.SubgroupAvcSicConvertToMcePayloadINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$payload],
        );
        const $changed = e.instruction(
          Op.SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$field, $common],
        );
        return e.instruction(Op.SubgroupAvcMceConvertToSicPayloadINTEL, e.result, [$changed]);
      };
    // intel_sub_group_avc_sic_set_single_reference_interlaced_field_polarity
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceConvertToSicPayloadINTEL SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL SubgroupAvcSicConvertToMcePayloadINTEL":
      return (e, [$field, $payload]) => {
        const $common = e.instruction(
          Op.SubgroupAvcSicConvertToMcePayloadINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$payload],
        );
        const $changed = e.instruction(
          Op.SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$field, $common],
        );
        return e.instruction(Op.SubgroupAvcMceConvertToSicPayloadINTEL, e.result, [$changed]);
      };
    // intel_sub_group_avc_sic_set_dual_reference_interlaced_field_polarities
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceConvertToSicPayloadINTEL SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL SubgroupAvcSicConvertToMcePayloadINTEL":
      return (e, [$forward, $backward, $payload]) => {
        const $common = e.instruction(
          Op.SubgroupAvcSicConvertToMcePayloadINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$payload],
        );
        const $changed = e.instruction(
          Op.SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$forward, $backward, $common],
        );
        return e.instruction(Op.SubgroupAvcMceConvertToSicPayloadINTEL, e.result, [$changed]);
      };
    // intel_sub_group_avc_ime_set_ac_only_haar (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceConvertToImePayloadINTEL SubgroupAvcMceSetAcOnlyHaarINTEL SubgroupAvcImeConvertToMcePayloadINTEL":
      return (e, [$payload]) => {
        const $common = e.instruction(
          Op.SubgroupAvcImeConvertToMcePayloadINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$payload],
        );
        const $changed = e.instruction(
          Op.SubgroupAvcMceSetAcOnlyHaarINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$common],
        );
        return e.instruction(Op.SubgroupAvcMceConvertToImePayloadINTEL, e.result, [$changed]);
      };
    // intel_sub_group_avc_ref_set_ac_only_haar (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceConvertToRefPayloadINTEL SubgroupAvcMceSetAcOnlyHaarINTEL SubgroupAvcRefConvertToMcePayloadINTEL":
      return (e, [$payload]) => {
        const $common = e.instruction(
          Op.SubgroupAvcRefConvertToMcePayloadINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$payload],
        );
        const $changed = e.instruction(
          Op.SubgroupAvcMceSetAcOnlyHaarINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$common],
        );
        return e.instruction(Op.SubgroupAvcMceConvertToRefPayloadINTEL, e.result, [$changed]);
      };
    // intel_sub_group_avc_sic_set_ac_only_haar (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceConvertToSicPayloadINTEL SubgroupAvcMceSetAcOnlyHaarINTEL SubgroupAvcSicConvertToMcePayloadINTEL":
      return (e, [$payload]) => {
        const $common = e.instruction(
          Op.SubgroupAvcSicConvertToMcePayloadINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$payload],
        );
        const $changed = e.instruction(
          Op.SubgroupAvcMceSetAcOnlyHaarINTEL,
          e.type("intel_sub_group_avc_mce_payload_t"),
          [$common],
        );
        return e.instruction(Op.SubgroupAvcMceConvertToSicPayloadINTEL, e.result, [$changed]);
      };
    // intel_sub_group_avc_mce_set_ac_only_haar (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceSetAcOnlyHaarINTEL":
      return (e, [$payload]) => e.instruction(Op.SubgroupAvcMceSetAcOnlyHaarINTEL, e.result, [$payload]);
    // intel_sub_group_avc_ime_set_unidirectional_mix_disable
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeSetUnidirectionalMixDisableINTEL":
      return (e, [$payload]) => e.instruction(Op.SubgroupAvcImeSetUnidirectionalMixDisableINTEL, e.result, [$payload]);
    // intel_sub_group_avc_ref_set_bidirectional_mix_disable
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcRefSetBidirectionalMixDisableINTEL":
      return (e, [$payload]) => e.instruction(Op.SubgroupAvcRefSetBidirectionalMixDisableINTEL, e.result, [$payload]);
    // intel_sub_group_avc_ref_set_bilinear_filter_enable
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcRefSetBilinearFilterEnableINTEL":
      return (e, [$payload]) => e.instruction(Op.SubgroupAvcRefSetBilinearFilterEnableINTEL, e.result, [$payload]);
    // intel_sub_group_avc_sic_set_skc_bilinear_filter_enable
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcSicSetBilinearFilterEnableINTEL":
      return (e, [$payload]) => e.instruction(Op.SubgroupAvcSicSetBilinearFilterEnableINTEL, e.result, [$payload]);
    // intel_sub_group_avc_ime_set_single_reference
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeSetSingleReferenceINTEL":
      return (e, [$offset, $window, $payload]) => {
        return e.instruction(Op.SubgroupAvcImeSetSingleReferenceINTEL, e.result, [$offset, $window, $payload]);
      };
    // intel_sub_group_avc_ime_set_dual_reference
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeSetDualReferenceINTEL":
      return (e, [$forward, $backward, $window, $payload]) => {
        return e.instruction(Op.SubgroupAvcImeSetDualReferenceINTEL, e.result, [
          $forward,
          $backward,
          $window,
          $payload,
        ]);
      };
    // intel_sub_group_avc_ime_set_max_motion_vector_count
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeSetMaxMotionVectorCountINTEL":
      return (e, [$count, $payload]) => {
        return e.instruction(Op.SubgroupAvcImeSetMaxMotionVectorCountINTEL, e.result, [$count, $payload]);
      };
    // intel_sub_group_avc_ime_set_early_search_termination_threshold
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL":
      return (e, [$threshold, $payload]) => {
        return e.instruction(Op.SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL, e.result, [
          $threshold,
          $payload,
        ]);
      };
    // intel_sub_group_avc_ime_set_weighted_sad (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeSetWeightedSadINTEL":
      return (e, [$weights, $payload]) => {
        return e.instruction(Op.SubgroupAvcImeSetWeightedSadINTEL, e.result, [$weights, $payload]);
      };
    // intel_sub_group_avc_sic_set_intra_luma_shape_penalty
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcSicSetIntraLumaShapePenaltyINTEL":
      return (e, [$penalties, $payload]) => {
        return e.instruction(Op.SubgroupAvcSicSetIntraLumaShapePenaltyINTEL, e.result, [$penalties, $payload]);
      };
    // intel_sub_group_avc_sic_set_intra_luma_mode_cost_function
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL":
      return (e, [$penalty, $neighbor_modes, $non_dc_penalties, $payload]) => {
        return e.instruction(Op.SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL, e.result, [
          $penalty,
          $neighbor_modes,
          $non_dc_penalties,
          $payload,
        ]);
      };
    // intel_sub_group_avc_sic_set_intra_chroma_mode_cost_function
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL":
      return (e, [$penalty, $payload]) => {
        return e.instruction(Op.SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL, e.result, [$penalty, $payload]);
      };
    // intel_sub_group_avc_sic_set_skc_forward_transform_enable
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcSicSetSkcForwardTransformEnableINTEL":
      return (e, [$coefficients, $payload]) => {
        return e.instruction(Op.SubgroupAvcSicSetSkcForwardTransformEnableINTEL, e.result, [$coefficients, $payload]);
      };
    // intel_sub_group_avc_sic_set_block_based_raw_skip_sad
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcSicSetBlockBasedRawSkipSadINTEL":
      return (e, [$block_type, $payload]) => {
        return e.instruction(Op.SubgroupAvcSicSetBlockBasedRawSkipSadINTEL, e.result, [$block_type, $payload]);
      };
    // intel_sub_group_avc_sic_configure_skc (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcSicConfigureSkcINTEL":
      return (e, [$partition, $mask, $vectors, $weight, $sad, $payload]) => {
        return e.instruction(Op.SubgroupAvcSicConfigureSkcINTEL, e.result, [
          $partition,
          $mask,
          $vectors,
          $weight,
          $sad,
          $payload,
        ]);
      };
    // intel_sub_group_avc_sic_configure_ipe (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcSicConfigureIpeLumaINTEL":
      return (e, [$partitions, $neighbors, $left, $corner, $upper, $upper_right, $sad, $payload]) => {
        return e.instruction(Op.SubgroupAvcSicConfigureIpeLumaINTEL, e.result, [
          $partitions,
          $neighbors,
          $left,
          $corner,
          $upper,
          $upper_right,
          $sad,
          $payload,
        ]);
      };
    // intel_sub_group_avc_sic_configure_ipe (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcSicConfigureIpeLumaChromaINTEL":
      return (e, [$partitions, $neighbors, $left, $corner, $upper, $upper_right, $left_chroma, $corner_chroma, $upper_chroma, $sad, $payload]) => {
        return e.instruction(Op.SubgroupAvcSicConfigureIpeLumaChromaINTEL, e.result, [
          $partitions,
          $neighbors,
          $left,
          $corner,
          $upper,
          $upper_right,
          $left_chroma,
          $corner_chroma,
          $upper_chroma,
          $sad,
          $payload,
        ]);
      };
    // intel_sub_group_avc_ime_evaluate_with_single_reference
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeEvaluateWithSingleReferenceINTEL":
      return (e, [$source, $reference, $sampler, $payload]) => {
        const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode": 5700, "operands": [{"argument": 0}]}), [
          $source,
          $sampler,
        ]);
        const $vme_reference = e.instruction(
          Op.VmeImageINTEL,
          e.type({"opcode": 5700, "operands": [{"argument": 1}]}),
          [$reference, $sampler],
        );
        return e.instruction(Op.SubgroupAvcImeEvaluateWithSingleReferenceINTEL, e.result, [
          $vme_source,
          $vme_reference,
          $payload,
        ]);
      };
    // intel_sub_group_avc_ref_evaluate_with_single_reference
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcRefEvaluateWithSingleReferenceINTEL":
      return (e, [$source, $reference, $sampler, $payload]) => {
        const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode": 5700, "operands": [{"argument": 0}]}), [
          $source,
          $sampler,
        ]);
        const $vme_reference = e.instruction(
          Op.VmeImageINTEL,
          e.type({"opcode": 5700, "operands": [{"argument": 1}]}),
          [$reference, $sampler],
        );
        return e.instruction(Op.SubgroupAvcRefEvaluateWithSingleReferenceINTEL, e.result, [
          $vme_source,
          $vme_reference,
          $payload,
        ]);
      };
    // intel_sub_group_avc_sic_evaluate_with_single_reference
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcSicEvaluateWithSingleReferenceINTEL":
      return (e, [$source, $reference, $sampler, $payload]) => {
        const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode": 5700, "operands": [{"argument": 0}]}), [
          $source,
          $sampler,
        ]);
        const $vme_reference = e.instruction(
          Op.VmeImageINTEL,
          e.type({"opcode": 5700, "operands": [{"argument": 1}]}),
          [$reference, $sampler],
        );
        return e.instruction(Op.SubgroupAvcSicEvaluateWithSingleReferenceINTEL, e.result, [
          $vme_source,
          $vme_reference,
          $payload,
        ]);
      };
    // intel_sub_group_avc_ime_evaluate_with_single_reference_streamout
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL":
      return (e, [$source, $reference, $sampler, $payload]) => {
        const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode": 5700, "operands": [{"argument": 0}]}), [
          $source,
          $sampler,
        ]);
        const $vme_reference = e.instruction(
          Op.VmeImageINTEL,
          e.type({"opcode": 5700, "operands": [{"argument": 1}]}),
          [$reference, $sampler],
        );
        return e.instruction(Op.SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL, e.result, [
          $vme_source,
          $vme_reference,
          $payload,
        ]);
      };
    // intel_sub_group_avc_ime_evaluate_with_dual_reference
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeEvaluateWithDualReferenceINTEL":
      return (e, [$source, $forward, $backward, $sampler, $payload]) => {
        const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode": 5700, "operands": [{"argument": 0}]}), [
          $source,
          $sampler,
        ]);
        const $vme_forward = e.instruction(Op.VmeImageINTEL, e.type({"opcode": 5700, "operands": [{"argument": 1}]}), [
          $forward,
          $sampler,
        ]);
        const $vme_backward = e.instruction(
          Op.VmeImageINTEL,
          e.type({"opcode": 5700, "operands": [{"argument": 2}]}),
          [$backward, $sampler],
        );
        return e.instruction(Op.SubgroupAvcImeEvaluateWithDualReferenceINTEL, e.result, [
          $vme_source,
          $vme_forward,
          $vme_backward,
          $payload,
        ]);
      };
    // intel_sub_group_avc_ref_evaluate_with_dual_reference
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcRefEvaluateWithDualReferenceINTEL":
      return (e, [$source, $forward, $backward, $sampler, $payload]) => {
        const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode": 5700, "operands": [{"argument": 0}]}), [
          $source,
          $sampler,
        ]);
        const $vme_forward = e.instruction(Op.VmeImageINTEL, e.type({"opcode": 5700, "operands": [{"argument": 1}]}), [
          $forward,
          $sampler,
        ]);
        const $vme_backward = e.instruction(
          Op.VmeImageINTEL,
          e.type({"opcode": 5700, "operands": [{"argument": 2}]}),
          [$backward, $sampler],
        );
        return e.instruction(Op.SubgroupAvcRefEvaluateWithDualReferenceINTEL, e.result, [
          $vme_source,
          $vme_forward,
          $vme_backward,
          $payload,
        ]);
      };
    // intel_sub_group_avc_sic_evaluate_with_dual_reference
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcSicEvaluateWithDualReferenceINTEL":
      return (e, [$source, $forward, $backward, $sampler, $payload]) => {
        const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode": 5700, "operands": [{"argument": 0}]}), [
          $source,
          $sampler,
        ]);
        const $vme_forward = e.instruction(Op.VmeImageINTEL, e.type({"opcode": 5700, "operands": [{"argument": 1}]}), [
          $forward,
          $sampler,
        ]);
        const $vme_backward = e.instruction(
          Op.VmeImageINTEL,
          e.type({"opcode": 5700, "operands": [{"argument": 2}]}),
          [$backward, $sampler],
        );
        return e.instruction(Op.SubgroupAvcSicEvaluateWithDualReferenceINTEL, e.result, [
          $vme_source,
          $vme_forward,
          $vme_backward,
          $payload,
        ]);
      };
    // intel_sub_group_avc_ime_evaluate_with_dual_reference_streamout
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL":
      return (e, [$source, $forward, $backward, $sampler, $payload]) => {
        const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode": 5700, "operands": [{"argument": 0}]}), [
          $source,
          $sampler,
        ]);
        const $vme_forward = e.instruction(Op.VmeImageINTEL, e.type({"opcode": 5700, "operands": [{"argument": 1}]}), [
          $forward,
          $sampler,
        ]);
        const $vme_backward = e.instruction(
          Op.VmeImageINTEL,
          e.type({"opcode": 5700, "operands": [{"argument": 2}]}),
          [$backward, $sampler],
        );
        return e.instruction(Op.SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL, e.result, [
          $vme_source,
          $vme_forward,
          $vme_backward,
          $payload,
        ]);
      };
    // intel_sub_group_avc_ime_evaluate_with_single_reference_streamin
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL":
      return (e, [$source, $reference, $sampler, $payload, $earlier]) => {
        const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode": 5700, "operands": [{"argument": 0}]}), [
          $source,
          $sampler,
        ]);
        const $vme_reference = e.instruction(
          Op.VmeImageINTEL,
          e.type({"opcode": 5700, "operands": [{"argument": 1}]}),
          [$reference, $sampler],
        );
        return e.instruction(Op.SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL, e.result, [
          $vme_source,
          $vme_reference,
          $payload,
          $earlier,
        ]);
      };
    // intel_sub_group_avc_ime_evaluate_with_single_reference_streaminout
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL":
      return (e, [$source, $reference, $sampler, $payload, $earlier]) => {
        const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode": 5700, "operands": [{"argument": 0}]}), [
          $source,
          $sampler,
        ]);
        const $vme_reference = e.instruction(
          Op.VmeImageINTEL,
          e.type({"opcode": 5700, "operands": [{"argument": 1}]}),
          [$reference, $sampler],
        );
        return e.instruction(Op.SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL, e.result, [
          $vme_source,
          $vme_reference,
          $payload,
          $earlier,
        ]);
      };
    // intel_sub_group_avc_ime_evaluate_with_dual_reference_streamin
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL":
      return (e, [$source, $forward, $backward, $sampler, $payload, $earlier]) => {
        const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode": 5700, "operands": [{"argument": 0}]}), [
          $source,
          $sampler,
        ]);
        const $vme_forward = e.instruction(Op.VmeImageINTEL, e.type({"opcode": 5700, "operands": [{"argument": 1}]}), [
          $forward,
          $sampler,
        ]);
        const $vme_backward = e.instruction(
          Op.VmeImageINTEL,
          e.type({"opcode": 5700, "operands": [{"argument": 2}]}),
          [$backward, $sampler],
        );
        return e.instruction(Op.SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL, e.result, [
          $vme_source,
          $vme_forward,
          $vme_backward,
          $payload,
          $earlier,
        ]);
      };
    // intel_sub_group_avc_ime_evaluate_with_dual_reference_streaminout
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL":
      return (e, [$source, $forward, $backward, $sampler, $payload, $earlier]) => {
        const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode": 5700, "operands": [{"argument": 0}]}), [
          $source,
          $sampler,
        ]);
        const $vme_forward = e.instruction(Op.VmeImageINTEL, e.type({"opcode": 5700, "operands": [{"argument": 1}]}), [
          $forward,
          $sampler,
        ]);
        const $vme_backward = e.instruction(
          Op.VmeImageINTEL,
          e.type({"opcode": 5700, "operands": [{"argument": 2}]}),
          [$backward, $sampler],
        );
        return e.instruction(Op.SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL, e.result, [
          $vme_source,
          $vme_forward,
          $vme_backward,
          $payload,
          $earlier,
        ]);
      };
    // intel_sub_group_avc_ref_evaluate_with_multi_reference
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcRefEvaluateWithMultiReferenceINTEL":
      return (e, [$source, $references, $sampler, $payload]) => {
        const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode": 5700, "operands": [{"argument": 0}]}), [
          $source,
          $sampler,
        ]);
        return e.instruction(Op.SubgroupAvcRefEvaluateWithMultiReferenceINTEL, e.result, [
          $vme_source,
          $references,
          $payload,
        ]);
      };
    // intel_sub_group_avc_sic_evaluate_with_multi_reference
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcSicEvaluateWithMultiReferenceINTEL":
      return (e, [$source, $references, $sampler, $payload]) => {
        const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode": 5700, "operands": [{"argument": 0}]}), [
          $source,
          $sampler,
        ]);
        return e.instruction(Op.SubgroupAvcSicEvaluateWithMultiReferenceINTEL, e.result, [
          $vme_source,
          $references,
          $payload,
        ]);
      };
    // intel_sub_group_avc_ref_evaluate_with_multi_reference
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL":
      return (e, [$source, $references, $fields, $sampler, $payload]) => {
        const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode": 5700, "operands": [{"argument": 0}]}), [
          $source,
          $sampler,
        ]);
        return e.instruction(Op.SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL, e.result, [
          $vme_source,
          $references,
          $fields,
          $payload,
        ]);
      };
    // intel_sub_group_avc_sic_evaluate_with_multi_reference
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL":
      return (e, [$source, $references, $fields, $sampler, $payload]) => {
        const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode": 5700, "operands": [{"argument": 0}]}), [
          $source,
          $sampler,
        ]);
        return e.instruction(Op.SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL, e.result, [
          $vme_source,
          $references,
          $fields,
          $payload,
        ]);
      };
    // intel_sub_group_avc_sic_evaluate_ipe (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcSicEvaluateIpeINTEL":
      return (e, [$source, $sampler, $payload]) => {
        const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode": 5700, "operands": [{"argument": 0}]}), [
          $source,
          $sampler,
        ]);
        return e.instruction(Op.SubgroupAvcSicEvaluateIpeINTEL, e.result, [$vme_source, $payload]);
      };
    // intel_sub_group_avc_mce_get_motion_vectors
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetMotionVectorsINTEL":
      return (e, [$result]) => e.instruction(Op.SubgroupAvcMceGetMotionVectorsINTEL, e.result, [$result]);
    // intel_sub_group_avc_mce_get_inter_distortions
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetInterDistortionsINTEL":
      return (e, [$result]) => e.instruction(Op.SubgroupAvcMceGetInterDistortionsINTEL, e.result, [$result]);
    // intel_sub_group_avc_mce_get_best_inter_distortion
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetBestInterDistortionsINTEL":
      return (e, [$result]) => e.instruction(Op.SubgroupAvcMceGetBestInterDistortionsINTEL, e.result, [$result]);
    // intel_sub_group_avc_mce_get_inter_major_shape
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetInterMajorShapeINTEL":
      return (e, [$result]) => e.instruction(Op.SubgroupAvcMceGetInterMajorShapeINTEL, e.result, [$result]);
    // intel_sub_group_avc_mce_get_inter_minor_shapes
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetInterMinorShapeINTEL":
      return (e, [$result]) => e.instruction(Op.SubgroupAvcMceGetInterMinorShapeINTEL, e.result, [$result]);
    // intel_sub_group_avc_mce_get_inter_directions
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetInterDirectionsINTEL":
      return (e, [$result]) => e.instruction(Op.SubgroupAvcMceGetInterDirectionsINTEL, e.result, [$result]);
    // intel_sub_group_avc_mce_get_inter_motion_vector_count
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetInterMotionVectorCountINTEL":
      return (e, [$result]) => e.instruction(Op.SubgroupAvcMceGetInterMotionVectorCountINTEL, e.result, [$result]);
    // intel_sub_group_avc_mce_get_inter_reference_ids
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetInterReferenceIdsINTEL":
      return (e, [$result]) => e.instruction(Op.SubgroupAvcMceGetInterReferenceIdsINTEL, e.result, [$result]);
    // intel_sub_group_avc_ime_get_motion_vectors
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetMotionVectorsINTEL SubgroupAvcImeConvertToMceResultINTEL":
      return (e, [$result]) => {
        const $common = e.instruction(
          Op.SubgroupAvcImeConvertToMceResultINTEL,
          e.type("intel_sub_group_avc_mce_result_t"),
          [$result],
        );
        return e.instruction(Op.SubgroupAvcMceGetMotionVectorsINTEL, e.result, [$common]);
      };
    // intel_sub_group_avc_ime_get_inter_distortions
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetInterDistortionsINTEL SubgroupAvcImeConvertToMceResultINTEL":
      return (e, [$result]) => {
        const $common = e.instruction(
          Op.SubgroupAvcImeConvertToMceResultINTEL,
          e.type("intel_sub_group_avc_mce_result_t"),
          [$result],
        );
        return e.instruction(Op.SubgroupAvcMceGetInterDistortionsINTEL, e.result, [$common]);
      };
    // intel_sub_group_avc_ime_get_best_inter_distortion
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetBestInterDistortionsINTEL SubgroupAvcImeConvertToMceResultINTEL":
      return (e, [$result]) => {
        const $common = e.instruction(
          Op.SubgroupAvcImeConvertToMceResultINTEL,
          e.type("intel_sub_group_avc_mce_result_t"),
          [$result],
        );
        return e.instruction(Op.SubgroupAvcMceGetBestInterDistortionsINTEL, e.result, [$common]);
      };
    // intel_sub_group_avc_ime_get_inter_major_shape
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetInterMajorShapeINTEL SubgroupAvcImeConvertToMceResultINTEL":
      return (e, [$result]) => {
        const $common = e.instruction(
          Op.SubgroupAvcImeConvertToMceResultINTEL,
          e.type("intel_sub_group_avc_mce_result_t"),
          [$result],
        );
        return e.instruction(Op.SubgroupAvcMceGetInterMajorShapeINTEL, e.result, [$common]);
      };
    // intel_sub_group_avc_ime_get_inter_minor_shapes
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetInterMinorShapeINTEL SubgroupAvcImeConvertToMceResultINTEL":
      return (e, [$result]) => {
        const $common = e.instruction(
          Op.SubgroupAvcImeConvertToMceResultINTEL,
          e.type("intel_sub_group_avc_mce_result_t"),
          [$result],
        );
        return e.instruction(Op.SubgroupAvcMceGetInterMinorShapeINTEL, e.result, [$common]);
      };
    // intel_sub_group_avc_ime_get_inter_directions
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetInterDirectionsINTEL SubgroupAvcImeConvertToMceResultINTEL":
      return (e, [$result]) => {
        const $common = e.instruction(
          Op.SubgroupAvcImeConvertToMceResultINTEL,
          e.type("intel_sub_group_avc_mce_result_t"),
          [$result],
        );
        return e.instruction(Op.SubgroupAvcMceGetInterDirectionsINTEL, e.result, [$common]);
      };
    // intel_sub_group_avc_ime_get_inter_motion_vector_count
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetInterMotionVectorCountINTEL SubgroupAvcImeConvertToMceResultINTEL":
      return (e, [$result]) => {
        const $common = e.instruction(
          Op.SubgroupAvcImeConvertToMceResultINTEL,
          e.type("intel_sub_group_avc_mce_result_t"),
          [$result],
        );
        return e.instruction(Op.SubgroupAvcMceGetInterMotionVectorCountINTEL, e.result, [$common]);
      };
    // intel_sub_group_avc_ime_get_inter_reference_ids
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetInterReferenceIdsINTEL SubgroupAvcImeConvertToMceResultINTEL":
      return (e, [$result]) => {
        const $common = e.instruction(
          Op.SubgroupAvcImeConvertToMceResultINTEL,
          e.type("intel_sub_group_avc_mce_result_t"),
          [$result],
        );
        return e.instruction(Op.SubgroupAvcMceGetInterReferenceIdsINTEL, e.result, [$common]);
      };
    // intel_sub_group_avc_ref_get_motion_vectors
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetMotionVectorsINTEL SubgroupAvcRefConvertToMceResultINTEL":
      return (e, [$result]) => {
        const $common = e.instruction(
          Op.SubgroupAvcRefConvertToMceResultINTEL,
          e.type("intel_sub_group_avc_mce_result_t"),
          [$result],
        );
        return e.instruction(Op.SubgroupAvcMceGetMotionVectorsINTEL, e.result, [$common]);
      };
    // intel_sub_group_avc_ref_get_inter_distortions
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetInterDistortionsINTEL SubgroupAvcRefConvertToMceResultINTEL":
      return (e, [$result]) => {
        const $common = e.instruction(
          Op.SubgroupAvcRefConvertToMceResultINTEL,
          e.type("intel_sub_group_avc_mce_result_t"),
          [$result],
        );
        return e.instruction(Op.SubgroupAvcMceGetInterDistortionsINTEL, e.result, [$common]);
      };
    // intel_sub_group_avc_ref_get_best_inter_distortion
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetBestInterDistortionsINTEL SubgroupAvcRefConvertToMceResultINTEL":
      return (e, [$result]) => {
        const $common = e.instruction(
          Op.SubgroupAvcRefConvertToMceResultINTEL,
          e.type("intel_sub_group_avc_mce_result_t"),
          [$result],
        );
        return e.instruction(Op.SubgroupAvcMceGetBestInterDistortionsINTEL, e.result, [$common]);
      };
    // intel_sub_group_avc_ref_get_inter_major_shape
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetInterMajorShapeINTEL SubgroupAvcRefConvertToMceResultINTEL":
      return (e, [$result]) => {
        const $common = e.instruction(
          Op.SubgroupAvcRefConvertToMceResultINTEL,
          e.type("intel_sub_group_avc_mce_result_t"),
          [$result],
        );
        return e.instruction(Op.SubgroupAvcMceGetInterMajorShapeINTEL, e.result, [$common]);
      };
    // intel_sub_group_avc_ref_get_inter_minor_shapes
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetInterMinorShapeINTEL SubgroupAvcRefConvertToMceResultINTEL":
      return (e, [$result]) => {
        const $common = e.instruction(
          Op.SubgroupAvcRefConvertToMceResultINTEL,
          e.type("intel_sub_group_avc_mce_result_t"),
          [$result],
        );
        return e.instruction(Op.SubgroupAvcMceGetInterMinorShapeINTEL, e.result, [$common]);
      };
    // intel_sub_group_avc_ref_get_inter_directions
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetInterDirectionsINTEL SubgroupAvcRefConvertToMceResultINTEL":
      return (e, [$result]) => {
        const $common = e.instruction(
          Op.SubgroupAvcRefConvertToMceResultINTEL,
          e.type("intel_sub_group_avc_mce_result_t"),
          [$result],
        );
        return e.instruction(Op.SubgroupAvcMceGetInterDirectionsINTEL, e.result, [$common]);
      };
    // intel_sub_group_avc_ref_get_inter_motion_vector_count
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetInterMotionVectorCountINTEL SubgroupAvcRefConvertToMceResultINTEL":
      return (e, [$result]) => {
        const $common = e.instruction(
          Op.SubgroupAvcRefConvertToMceResultINTEL,
          e.type("intel_sub_group_avc_mce_result_t"),
          [$result],
        );
        return e.instruction(Op.SubgroupAvcMceGetInterMotionVectorCountINTEL, e.result, [$common]);
      };
    // intel_sub_group_avc_ref_get_inter_reference_ids
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetInterReferenceIdsINTEL SubgroupAvcRefConvertToMceResultINTEL":
      return (e, [$result]) => {
        const $common = e.instruction(
          Op.SubgroupAvcRefConvertToMceResultINTEL,
          e.type("intel_sub_group_avc_mce_result_t"),
          [$result],
        );
        return e.instruction(Op.SubgroupAvcMceGetInterReferenceIdsINTEL, e.result, [$common]);
      };
    // intel_sub_group_avc_sic_get_motion_vectors
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetMotionVectorsINTEL SubgroupAvcSicConvertToMceResultINTEL":
      return (e, [$result]) => {
        const $common = e.instruction(
          Op.SubgroupAvcSicConvertToMceResultINTEL,
          e.type("intel_sub_group_avc_mce_result_t"),
          [$result],
        );
        return e.instruction(Op.SubgroupAvcMceGetMotionVectorsINTEL, e.result, [$common]);
      };
    // intel_sub_group_avc_sic_get_inter_distortions
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetInterDistortionsINTEL SubgroupAvcSicConvertToMceResultINTEL":
      return (e, [$result]) => {
        const $common = e.instruction(
          Op.SubgroupAvcSicConvertToMceResultINTEL,
          e.type("intel_sub_group_avc_mce_result_t"),
          [$result],
        );
        return e.instruction(Op.SubgroupAvcMceGetInterDistortionsINTEL, e.result, [$common]);
      };
    // intel_sub_group_avc_sic_get_best_inter_distortion
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetBestInterDistortionsINTEL SubgroupAvcSicConvertToMceResultINTEL":
      return (e, [$result]) => {
        const $common = e.instruction(
          Op.SubgroupAvcSicConvertToMceResultINTEL,
          e.type("intel_sub_group_avc_mce_result_t"),
          [$result],
        );
        return e.instruction(Op.SubgroupAvcMceGetBestInterDistortionsINTEL, e.result, [$common]);
      };
    // intel_sub_group_avc_sic_get_inter_major_shape
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetInterMajorShapeINTEL SubgroupAvcSicConvertToMceResultINTEL":
      return (e, [$result]) => {
        const $common = e.instruction(
          Op.SubgroupAvcSicConvertToMceResultINTEL,
          e.type("intel_sub_group_avc_mce_result_t"),
          [$result],
        );
        return e.instruction(Op.SubgroupAvcMceGetInterMajorShapeINTEL, e.result, [$common]);
      };
    // intel_sub_group_avc_sic_get_inter_minor_shapes
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetInterMinorShapeINTEL SubgroupAvcSicConvertToMceResultINTEL":
      return (e, [$result]) => {
        const $common = e.instruction(
          Op.SubgroupAvcSicConvertToMceResultINTEL,
          e.type("intel_sub_group_avc_mce_result_t"),
          [$result],
        );
        return e.instruction(Op.SubgroupAvcMceGetInterMinorShapeINTEL, e.result, [$common]);
      };
    // intel_sub_group_avc_sic_get_inter_directions
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetInterDirectionsINTEL SubgroupAvcSicConvertToMceResultINTEL":
      return (e, [$result]) => {
        const $common = e.instruction(
          Op.SubgroupAvcSicConvertToMceResultINTEL,
          e.type("intel_sub_group_avc_mce_result_t"),
          [$result],
        );
        return e.instruction(Op.SubgroupAvcMceGetInterDirectionsINTEL, e.result, [$common]);
      };
    // intel_sub_group_avc_sic_get_inter_motion_vector_count
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetInterMotionVectorCountINTEL SubgroupAvcSicConvertToMceResultINTEL":
      return (e, [$result]) => {
        const $common = e.instruction(
          Op.SubgroupAvcSicConvertToMceResultINTEL,
          e.type("intel_sub_group_avc_mce_result_t"),
          [$result],
        );
        return e.instruction(Op.SubgroupAvcMceGetInterMotionVectorCountINTEL, e.result, [$common]);
      };
    // intel_sub_group_avc_sic_get_inter_reference_ids
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetInterReferenceIdsINTEL SubgroupAvcSicConvertToMceResultINTEL":
      return (e, [$result]) => {
        const $common = e.instruction(
          Op.SubgroupAvcSicConvertToMceResultINTEL,
          e.type("intel_sub_group_avc_mce_result_t"),
          [$result],
        );
        return e.instruction(Op.SubgroupAvcMceGetInterReferenceIdsINTEL, e.result, [$common]);
      };
    // intel_sub_group_avc_mce_get_inter_reference_interlaced_field_polarities
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL":
      return (e, [$references, $fields, $result]) => {
        return e.instruction(Op.SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL, e.result, [
          $references,
          $fields,
          $result,
        ]);
      };
    // intel_sub_group_avc_ime_get_inter_reference_interlaced_field_polarities
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL SubgroupAvcImeConvertToMceResultINTEL":
      return (e, [$references, $fields, $result]) => {
        const $common = e.instruction(
          Op.SubgroupAvcImeConvertToMceResultINTEL,
          e.type("intel_sub_group_avc_mce_result_t"),
          [$result],
        );
        return e.instruction(Op.SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL, e.result, [
          $references,
          $fields,
          $common,
        ]);
      };
    // intel_sub_group_avc_ref_get_inter_reference_interlaced_field_polarities
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL SubgroupAvcRefConvertToMceResultINTEL":
      return (e, [$references, $fields, $result]) => {
        const $common = e.instruction(
          Op.SubgroupAvcRefConvertToMceResultINTEL,
          e.type("intel_sub_group_avc_mce_result_t"),
          [$result],
        );
        return e.instruction(Op.SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL, e.result, [
          $references,
          $fields,
          $common,
        ]);
      };
    // intel_sub_group_avc_ime_get_truncated_search_indication
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeGetTruncatedSearchIndicationINTEL":
      return (e, [$result]) => e.instruction(Op.SubgroupAvcImeGetTruncatedSearchIndicationINTEL, e.result, [$result]);
    // intel_sub_group_avc_ime_get_unidirectional_early_search_termination
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL":
      return (e, [$result]) => {
        return e.instruction(Op.SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL, e.result, [$result]);
      };
    // intel_sub_group_avc_ime_get_weighting_pattern_minimum_motion_vector
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL":
      return (e, [$result]) => {
        return e.instruction(Op.SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL, e.result, [$result]);
      };
    // intel_sub_group_avc_ime_get_weighting_pattern_minimum_distortion
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL":
      return (e, [$result]) => {
        return e.instruction(Op.SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL, e.result, [$result]);
      };
    // intel_sub_group_avc_sic_get_ipe_luma_shape
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcSicGetIpeLumaShapeINTEL":
      return (e, [$result]) => e.instruction(Op.SubgroupAvcSicGetIpeLumaShapeINTEL, e.result, [$result]);
    // intel_sub_group_avc_sic_get_best_ipe_luma_distortion
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcSicGetBestIpeLumaDistortionINTEL":
      return (e, [$result]) => e.instruction(Op.SubgroupAvcSicGetBestIpeLumaDistortionINTEL, e.result, [$result]);
    // intel_sub_group_avc_sic_get_best_ipe_chroma_distortion
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcSicGetBestIpeChromaDistortionINTEL":
      return (e, [$result]) => e.instruction(Op.SubgroupAvcSicGetBestIpeChromaDistortionINTEL, e.result, [$result]);
    // intel_sub_group_avc_sic_get_packed_ipe_luma_modes
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcSicGetPackedIpeLumaModesINTEL":
      return (e, [$result]) => e.instruction(Op.SubgroupAvcSicGetPackedIpeLumaModesINTEL, e.result, [$result]);
    // intel_sub_group_avc_sic_get_ipe_chroma_mode
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcSicGetIpeChromaModeINTEL":
      return (e, [$result]) => e.instruction(Op.SubgroupAvcSicGetIpeChromaModeINTEL, e.result, [$result]);
    // intel_sub_group_avc_sic_get_packed_skc_luma_count_threshold
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL":
      return (e, [$result]) => e.instruction(Op.SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL, e.result, [$result]);
    // intel_sub_group_avc_sic_get_packed_skc_luma_sum_threshold
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL":
      return (e, [$result]) => e.instruction(Op.SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL, e.result, [$result]);
    // intel_sub_group_avc_sic_get_inter_raw_sads
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcSicGetInterRawSadsINTEL":
      return (e, [$result]) => e.instruction(Op.SubgroupAvcSicGetInterRawSadsINTEL, e.result, [$result]);
    // intel_sub_group_avc_ime_get_border_reached
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeGetBorderReachedINTEL":
      return (e, [$frame, $result]) => {
        return e.instruction(Op.SubgroupAvcImeGetBorderReachedINTEL, e.result, [$frame, $result]);
      };
    // intel_sub_group_avc_ime_get_single_reference_streamin
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeGetSingleReferenceStreaminINTEL":
      return (e, [$result]) => e.instruction(Op.SubgroupAvcImeGetSingleReferenceStreaminINTEL, e.result, [$result]);
    // intel_sub_group_avc_ime_get_dual_reference_streamin
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeGetDualReferenceStreaminINTEL":
      return (e, [$result]) => e.instruction(Op.SubgroupAvcImeGetDualReferenceStreaminINTEL, e.result, [$result]);
    // intel_sub_group_avc_ime_strip_single_reference_streamout
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeStripSingleReferenceStreamoutINTEL":
      return (e, [$result]) => e.instruction(Op.SubgroupAvcImeStripSingleReferenceStreamoutINTEL, e.result, [$result]);
    // intel_sub_group_avc_ime_strip_dual_reference_streamout
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeStripDualReferenceStreamoutINTEL":
      return (e, [$result]) => e.instruction(Op.SubgroupAvcImeStripDualReferenceStreamoutINTEL, e.result, [$result]);
    // intel_sub_group_avc_ime_get_streamout_major_shape_motion_vectors
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL":
      return (e, [$result, $shape]) => {
        return e.instruction(Op.SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL, e.result, [
          $result,
          $shape,
        ]);
      };
    // intel_sub_group_avc_ime_get_streamout_major_shape_distortions
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL":
      return (e, [$result, $shape]) => {
        return e.instruction(Op.SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL, e.result, [
          $result,
          $shape,
        ]);
      };
    // intel_sub_group_avc_ime_get_streamout_major_shape_reference_ids
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL":
      return (e, [$result, $shape]) => {
        return e.instruction(Op.SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL, e.result, [
          $result,
          $shape,
        ]);
      };
    // intel_sub_group_avc_ime_get_streamout_major_shape_motion_vectors
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL":
      return (e, [$result, $shape, $direction]) => {
        return e.instruction(Op.SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL, e.result, [
          $result,
          $shape,
          $direction,
        ]);
      };
    // intel_sub_group_avc_ime_get_streamout_major_shape_distortions
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL":
      return (e, [$result, $shape, $direction]) => {
        return e.instruction(Op.SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL, e.result, [
          $result,
          $shape,
          $direction,
        ]);
      };
    // intel_sub_group_avc_ime_get_streamout_major_shape_reference_ids
    // (spec/extensions/intel/cl_intel_device_side_avc_motion_estimation.yaml)
    case "SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL":
      return (e, [$result, $shape, $direction]) => {
        return e.instruction(Op.SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL, e.result, [
          $result,
          $shape,
          $direction,
        ]);
      };
  }
  return undefined;
}

function lower_cl_intel_media_block_io(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // intel_sub_group_media_block_read_uc, intel_sub_group_media_block_read_uc{n}, intel_sub_group_media_block_read_ui,
    // intel_sub_group_media_block_read_ui{n}, intel_sub_group_media_block_read_us,
    // intel_sub_group_media_block_read_us{n} (spec/extensions/intel/cl_intel_media_block_io.yaml)
    case "SubgroupImageMediaBlockReadINTEL":
      return (e, [$byte_offset, $width, $height, $image]) => {
        return e.instruction(Op.SubgroupImageMediaBlockReadINTEL, e.result, [$image, $byte_offset, $width, $height]);
      };
    // intel_sub_group_media_block_write_uc, intel_sub_group_media_block_write_uc{n},
    // intel_sub_group_media_block_write_ui, intel_sub_group_media_block_write_ui{n},
    // intel_sub_group_media_block_write_us, intel_sub_group_media_block_write_us{n}
    // (spec/extensions/intel/cl_intel_media_block_io.yaml)
    case "SubgroupImageMediaBlockWriteINTEL":
      return (e, [$byte_offset, $width, $height, $data, $image]) => {
        return e.instruction(Op.SubgroupImageMediaBlockWriteINTEL, undefined, [
          $image,
          $byte_offset,
          $width,
          $height,
          $data,
        ]);
      };
  }
  return undefined;
}

function lower_cl_intel_split_work_group_barrier(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // intel_work_group_barrier_arrive (spec/extensions/intel/cl_intel_split_work_group_barrier.yaml)
    case "ControlBarrierArriveEXT":
      return (e, [$flags, $scope]) => {
        return e.instruction(Op.ControlBarrierArriveEXT, undefined, [
          e.constant(Scope.Workgroup),
          e.mapValue($scope, map$scopes),
          e.or(e.constant(MemorySemantics.Release), e.mapFlags($flags, map$fences)),
        ]);
      };
    // intel_work_group_barrier_wait (spec/extensions/intel/cl_intel_split_work_group_barrier.yaml)
    case "ControlBarrierWaitEXT":
      return (e, [$flags, $scope]) => {
        return e.instruction(Op.ControlBarrierWaitEXT, undefined, [
          e.constant(Scope.Workgroup),
          e.mapValue($scope, map$scopes),
          e.or(e.constant(MemorySemantics.Acquire), e.mapFlags($flags, map$fences)),
        ]);
      };
  }
  return undefined;
}

function lower_cl_intel_subgroup_2d_block_io(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // intel_sub_group_2d_block_read_{Bits}b_{H}r{W}x{Count}c (spec/extensions/intel/cl_intel_subgroup_2d_block_io.yaml)
    case "Subgroup2DBlockLoadINTEL":
      return (e, [$base, $width, $height, $pitch, $coord, $destination]) => {
        return e.instruction(Op.Subgroup2DBlockLoadINTEL, undefined, [
          e.constant(e.number(["bytes", "E"])),
          e.constant(e.number("W")),
          e.constant(e.number("H")),
          e.constant(e.number("Count")),
          e.cast(e.type({"pointer": "E", "space": "global"}), $base),
          $width,
          $height,
          $pitch,
          $coord,
          e.cast(e.type({"pointer": "E", "space": "private"}), $destination),
        ]);
      };
    // intel_sub_group_2d_block_read_transform_{Bits}b_{H}r16x{Count}c
    // (spec/extensions/intel/cl_intel_subgroup_2d_block_io.yaml)
    case "Subgroup2DBlockLoadTransformINTEL":
      return (e, [$base, $width, $height, $pitch, $coord, $destination]) => {
        return e.instruction(Op.Subgroup2DBlockLoadTransformINTEL, undefined, [
          e.constant(e.number(["bytes", "E"])),
          e.constant(16),
          e.constant(e.number("H")),
          e.constant(e.number("Count")),
          e.cast(e.type({"pointer": "E", "space": "global"}), $base),
          $width,
          $height,
          $pitch,
          $coord,
          $destination,
        ]);
      };
    // intel_sub_group_2d_block_read_transpose_32b_{H}r8x1c (spec/extensions/intel/cl_intel_subgroup_2d_block_io.yaml)
    case "Subgroup2DBlockLoadTransposeINTEL":
      return (e, [$base, $width, $height, $pitch, $coord, $destination]) => {
        return e.instruction(Op.Subgroup2DBlockLoadTransposeINTEL, undefined, [
          e.constant(4),
          e.constant(8),
          e.constant(e.number("H")),
          e.constant(1),
          e.cast(e.type({"pointer": "uint", "space": "global"}), $base),
          $width,
          $height,
          $pitch,
          $coord,
          $destination,
        ]);
      };
    // intel_sub_group_2d_block_write_{Bits}b_{H}r{W}x1c (spec/extensions/intel/cl_intel_subgroup_2d_block_io.yaml)
    case "Subgroup2DBlockStoreINTEL":
      return (e, [$base, $width, $height, $pitch, $coord, $value]) => {
        return e.instruction(Op.Subgroup2DBlockStoreINTEL, undefined, [
          e.constant(e.number(["bytes", "E"])),
          e.constant(e.number("W")),
          e.constant(e.number("H")),
          e.constant(1),
          e.cast(e.type({"pointer": "E", "space": "private"}), $value),
          e.cast(e.type({"pointer": "E", "space": "global"}), $base),
          $width,
          $height,
          $pitch,
          $coord,
        ]);
      };
    // intel_sub_group_2d_block_prefetch_{Bits}b_{H}r{W}x{Count}c
    // (spec/extensions/intel/cl_intel_subgroup_2d_block_io.yaml)
    case "Subgroup2DBlockPrefetchINTEL":
      return (e, [$base, $width, $height, $pitch, $coord]) => {
        return e.instruction(Op.Subgroup2DBlockPrefetchINTEL, undefined, [
          e.constant(e.number(["bytes", "E"])),
          e.constant(e.number("W")),
          e.constant(e.number("H")),
          e.constant(e.number("Count")),
          e.cast(e.type({"pointer": "E", "space": "global"}), $base),
          $width,
          $height,
          $pitch,
          $coord,
        ]);
      };
  }
  return undefined;
}

function lower_cl_intel_subgroup_buffer_prefetch(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // intel_sub_group_block_prefetch_uc, intel_sub_group_block_prefetch_uc{n}, intel_sub_group_block_prefetch_ui,
    // intel_sub_group_block_prefetch_ui{n}, intel_sub_group_block_prefetch_ul, intel_sub_group_block_prefetch_ul{n},
    // intel_sub_group_block_prefetch_us, intel_sub_group_block_prefetch_us{n}
    // (spec/extensions/intel/cl_intel_subgroup_buffer_prefetch.yaml)
    case "SubgroupBlockPrefetchINTEL":
      return (e, [$p]) => {
        return e.instruction(Op.SubgroupBlockPrefetchINTEL, undefined, [
          $p,
          e.constant(e.number(["bytes", ["vector", "E", "N"]])),
        ]);
      };
  }
  return undefined;
}

function lower_cl_intel_subgroup_matrix_multiply_accumulate(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // intel_sub_group_i{Bits}_i{Bits}_matrix_mad_k{K}
    // (spec/extensions/intel/cl_intel_subgroup_matrix_multiply_accumulate.yaml)
    case "SubgroupMatrixMultiplyAccumulateINTEL MatrixASignedComponentsINTEL MatrixBSignedComponentsINTEL MatrixAPackedInt8INTEL MatrixBPackedInt8INTEL":
      return (e, [$a, $b, $acc]) => {
        return e.instruction(Op.SubgroupMatrixMultiplyAccumulateINTEL, e.result, [
          e.constant(e.number("K")),
          $a,
          $b,
          $acc,
          MatrixMultiplyAccumulateOperands.MatrixASignedComponentsINTEL | MatrixMultiplyAccumulateOperands.MatrixBSignedComponentsINTEL | MatrixMultiplyAccumulateOperands.MatrixAPackedInt8INTEL | MatrixMultiplyAccumulateOperands.MatrixBPackedInt8INTEL,
        ]);
      };
    // intel_sub_group_i{Bits}_u{Bits}_matrix_mad_k{K}
    // (spec/extensions/intel/cl_intel_subgroup_matrix_multiply_accumulate.yaml)
    case "SubgroupMatrixMultiplyAccumulateINTEL None MatrixASignedComponentsINTEL MatrixAPackedInt8INTEL MatrixBPackedInt8INTEL":
      return (e, [$a, $b, $acc]) => {
        return e.instruction(Op.SubgroupMatrixMultiplyAccumulateINTEL, e.result, [
          e.constant(e.number("K")),
          $a,
          $b,
          $acc,
          MatrixMultiplyAccumulateOperands.None | MatrixMultiplyAccumulateOperands.MatrixASignedComponentsINTEL | MatrixMultiplyAccumulateOperands.MatrixAPackedInt8INTEL | MatrixMultiplyAccumulateOperands.MatrixBPackedInt8INTEL,
        ]);
      };
    // intel_sub_group_u{Bits}_i{Bits}_matrix_mad_k{K}
    // (spec/extensions/intel/cl_intel_subgroup_matrix_multiply_accumulate.yaml)
    case "SubgroupMatrixMultiplyAccumulateINTEL None MatrixBSignedComponentsINTEL MatrixAPackedInt8INTEL MatrixBPackedInt8INTEL":
      return (e, [$a, $b, $acc]) => {
        return e.instruction(Op.SubgroupMatrixMultiplyAccumulateINTEL, e.result, [
          e.constant(e.number("K")),
          $a,
          $b,
          $acc,
          MatrixMultiplyAccumulateOperands.None | MatrixMultiplyAccumulateOperands.MatrixBSignedComponentsINTEL | MatrixMultiplyAccumulateOperands.MatrixAPackedInt8INTEL | MatrixMultiplyAccumulateOperands.MatrixBPackedInt8INTEL,
        ]);
      };
    // intel_sub_group_u{Bits}_u{Bits}_matrix_mad_k{K}
    // (spec/extensions/intel/cl_intel_subgroup_matrix_multiply_accumulate.yaml)
    case "SubgroupMatrixMultiplyAccumulateINTEL None MatrixAPackedInt8INTEL MatrixBPackedInt8INTEL":
      return (e, [$a, $b, $acc]) => {
        return e.instruction(Op.SubgroupMatrixMultiplyAccumulateINTEL, e.result, [
          e.constant(e.number("K")),
          $a,
          $b,
          $acc,
          MatrixMultiplyAccumulateOperands.None | MatrixMultiplyAccumulateOperands.None | MatrixMultiplyAccumulateOperands.MatrixAPackedInt8INTEL | MatrixMultiplyAccumulateOperands.MatrixBPackedInt8INTEL,
        ]);
      };
    // intel_sub_group_i{Bits}_i{Bits}_matrix_mad_k{K}
    // (spec/extensions/intel/cl_intel_subgroup_matrix_multiply_accumulate.yaml)
    case "SubgroupMatrixMultiplyAccumulateINTEL MatrixASignedComponentsINTEL MatrixBSignedComponentsINTEL MatrixAPackedInt4INTEL MatrixBPackedInt4INTEL":
      return (e, [$a, $b, $acc]) => {
        return e.instruction(Op.SubgroupMatrixMultiplyAccumulateINTEL, e.result, [
          e.constant(e.number("K")),
          $a,
          $b,
          $acc,
          MatrixMultiplyAccumulateOperands.MatrixASignedComponentsINTEL | MatrixMultiplyAccumulateOperands.MatrixBSignedComponentsINTEL | MatrixMultiplyAccumulateOperands.MatrixAPackedInt4INTEL | MatrixMultiplyAccumulateOperands.MatrixBPackedInt4INTEL,
        ]);
      };
    // intel_sub_group_i{Bits}_u{Bits}_matrix_mad_k{K}
    // (spec/extensions/intel/cl_intel_subgroup_matrix_multiply_accumulate.yaml)
    case "SubgroupMatrixMultiplyAccumulateINTEL None MatrixASignedComponentsINTEL MatrixAPackedInt4INTEL MatrixBPackedInt4INTEL":
      return (e, [$a, $b, $acc]) => {
        return e.instruction(Op.SubgroupMatrixMultiplyAccumulateINTEL, e.result, [
          e.constant(e.number("K")),
          $a,
          $b,
          $acc,
          MatrixMultiplyAccumulateOperands.None | MatrixMultiplyAccumulateOperands.MatrixASignedComponentsINTEL | MatrixMultiplyAccumulateOperands.MatrixAPackedInt4INTEL | MatrixMultiplyAccumulateOperands.MatrixBPackedInt4INTEL,
        ]);
      };
    // intel_sub_group_u{Bits}_i{Bits}_matrix_mad_k{K}
    // (spec/extensions/intel/cl_intel_subgroup_matrix_multiply_accumulate.yaml)
    case "SubgroupMatrixMultiplyAccumulateINTEL None MatrixBSignedComponentsINTEL MatrixAPackedInt4INTEL MatrixBPackedInt4INTEL":
      return (e, [$a, $b, $acc]) => {
        return e.instruction(Op.SubgroupMatrixMultiplyAccumulateINTEL, e.result, [
          e.constant(e.number("K")),
          $a,
          $b,
          $acc,
          MatrixMultiplyAccumulateOperands.None | MatrixMultiplyAccumulateOperands.MatrixBSignedComponentsINTEL | MatrixMultiplyAccumulateOperands.MatrixAPackedInt4INTEL | MatrixMultiplyAccumulateOperands.MatrixBPackedInt4INTEL,
        ]);
      };
    // intel_sub_group_u{Bits}_u{Bits}_matrix_mad_k{K}
    // (spec/extensions/intel/cl_intel_subgroup_matrix_multiply_accumulate.yaml)
    case "SubgroupMatrixMultiplyAccumulateINTEL None MatrixAPackedInt4INTEL MatrixBPackedInt4INTEL":
      return (e, [$a, $b, $acc]) => {
        return e.instruction(Op.SubgroupMatrixMultiplyAccumulateINTEL, e.result, [
          e.constant(e.number("K")),
          $a,
          $b,
          $acc,
          MatrixMultiplyAccumulateOperands.None | MatrixMultiplyAccumulateOperands.None | MatrixMultiplyAccumulateOperands.MatrixAPackedInt4INTEL | MatrixMultiplyAccumulateOperands.MatrixBPackedInt4INTEL,
        ]);
      };
    // intel_sub_group_f16_f16_matrix_mad_k16 (spec/extensions/intel/cl_intel_subgroup_matrix_multiply_accumulate.yaml)
    case "SubgroupMatrixMultiplyAccumulateINTEL MatrixAPackedFloat16INTEL MatrixBPackedFloat16INTEL":
      return (e, [$a, $b, $acc]) => {
        return e.instruction(Op.SubgroupMatrixMultiplyAccumulateINTEL, e.result, [
          e.constant(16),
          $a,
          $b,
          $acc,
          MatrixMultiplyAccumulateOperands.MatrixAPackedFloat16INTEL | MatrixMultiplyAccumulateOperands.MatrixBPackedFloat16INTEL,
        ]);
      };
    // intel_sub_group_bf16_bf16_matrix_mad_k16
    // (spec/extensions/intel/cl_intel_subgroup_matrix_multiply_accumulate.yaml)
    case "SubgroupMatrixMultiplyAccumulateINTEL MatrixAPackedBFloat16INTEL MatrixBPackedBFloat16INTEL":
      return (e, [$a, $b, $acc]) => {
        return e.instruction(Op.SubgroupMatrixMultiplyAccumulateINTEL, e.result, [
          e.constant(16),
          $a,
          $b,
          $acc,
          MatrixMultiplyAccumulateOperands.MatrixAPackedBFloat16INTEL | MatrixMultiplyAccumulateOperands.MatrixBPackedBFloat16INTEL,
        ]);
      };
    // intel_sub_group_bf16_bf16_matrix_mad_k16
    // (spec/extensions/intel/cl_intel_subgroup_matrix_multiply_accumulate.yaml)
    case "SubgroupMatrixMultiplyAccumulateINTEL MatrixCBFloat16INTEL MatrixResultBFloat16INTEL MatrixAPackedBFloat16INTEL MatrixBPackedBFloat16INTEL":
      return (e, [$a, $b, $acc]) => {
        return e.instruction(Op.SubgroupMatrixMultiplyAccumulateINTEL, e.result, [
          e.constant(16),
          $a,
          $b,
          $acc,
          MatrixMultiplyAccumulateOperands.MatrixCBFloat16INTEL | MatrixMultiplyAccumulateOperands.MatrixResultBFloat16INTEL | MatrixMultiplyAccumulateOperands.MatrixAPackedBFloat16INTEL | MatrixMultiplyAccumulateOperands.MatrixBPackedBFloat16INTEL,
        ]);
      };
  }
  return undefined;
}

function lower_cl_intel_subgroup_matrix_multiply_accumulate_tf32(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // intel_convert_tfloat32_as_float, intel_convert_tfloat32{n}_as_float{n}
    // (spec/extensions/intel/cl_intel_subgroup_matrix_multiply_accumulate_tf32.yaml)
    case "RoundFToTF32INTEL":
      return (e, [$source]) => e.instruction(Op.RoundFToTF32INTEL, e.result, [$source]);
    // intel_sub_group_tf32_tf32_matrix_mad_k8
    // (spec/extensions/intel/cl_intel_subgroup_matrix_multiply_accumulate_tf32.yaml)
    case "SubgroupMatrixMultiplyAccumulateINTEL":
      return (e, [$a, $b, $acc]) => {
        return e.instruction(Op.SubgroupMatrixMultiplyAccumulateINTEL, e.result, [
          e.constant(8),
          $a,
          $b,
          $acc,
          MatrixMultiplyAccumulateOperands.MatrixATF32INTEL | MatrixMultiplyAccumulateOperands.MatrixBTF32INTEL,
        ]);
      };
  }
  return undefined;
}

function lower_cl_intel_subgroups(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // intel_sub_group_shuffle (spec/extensions/intel/cl_intel_subgroups.yaml)
    case "SubgroupShuffleINTEL":
      return (e, [$data, $index]) => e.instruction(Op.SubgroupShuffleINTEL, e.result, [$data, $index]);
    // intel_sub_group_shuffle (spec/extensions/intel/cl_intel_subgroups.yaml)
    case "GroupNonUniformShuffle":
      return (e, [$data, $index]) => {
        return e.instruction(Op.GroupNonUniformShuffle, e.result, [e.constant(Scope.Subgroup), $data, $index]);
      };
    // intel_sub_group_shuffle_xor (spec/extensions/intel/cl_intel_subgroups.yaml)
    case "SubgroupShuffleXorINTEL":
      return (e, [$data, $mask]) => e.instruction(Op.SubgroupShuffleXorINTEL, e.result, [$data, $mask]);
    // intel_sub_group_shuffle_down (spec/extensions/intel/cl_intel_subgroups.yaml)
    case "SubgroupShuffleDownINTEL":
      return (e, [$current, $next, $delta]) => {
        return e.instruction(Op.SubgroupShuffleDownINTEL, e.result, [$current, $next, $delta]);
      };
    // intel_sub_group_shuffle_up (spec/extensions/intel/cl_intel_subgroups.yaml)
    case "SubgroupShuffleUpINTEL":
      return (e, [$previous, $current, $delta]) => {
        return e.instruction(Op.SubgroupShuffleUpINTEL, e.result, [$previous, $current, $delta]);
      };
    // intel_sub_group_block_read, intel_sub_group_block_read_uc, intel_sub_group_block_read_uc{n},
    // intel_sub_group_block_read_ui, intel_sub_group_block_read_ui{n}, intel_sub_group_block_read_ul,
    // intel_sub_group_block_read_ul{n}, intel_sub_group_block_read_us, intel_sub_group_block_read_us{n},
    // intel_sub_group_block_read{n} (spec/extensions/intel/cl_intel_subgroups.yaml)
    case "SubgroupBlockReadINTEL":
      return (e, [$p]) => e.instruction(Op.SubgroupBlockReadINTEL, e.result, [$p]);
    // intel_sub_group_block_write, intel_sub_group_block_write_uc, intel_sub_group_block_write_uc{n},
    // intel_sub_group_block_write_ui, intel_sub_group_block_write_ui{n}, intel_sub_group_block_write_ul,
    // intel_sub_group_block_write_ul{n}, intel_sub_group_block_write_us, intel_sub_group_block_write_us{n},
    // intel_sub_group_block_write{n} (spec/extensions/intel/cl_intel_subgroups.yaml)
    case "SubgroupBlockWriteINTEL":
      return (e, [$p, $data]) => e.instruction(Op.SubgroupBlockWriteINTEL, undefined, [$p, $data]);
    // intel_sub_group_block_read, intel_sub_group_block_read_uc, intel_sub_group_block_read_uc{n},
    // intel_sub_group_block_read_ui, intel_sub_group_block_read_ui{n}, intel_sub_group_block_read_ul,
    // intel_sub_group_block_read_ul{n}, intel_sub_group_block_read_us, intel_sub_group_block_read_us{n},
    // intel_sub_group_block_read{n} (spec/extensions/intel/cl_intel_subgroups.yaml)
    case "SubgroupImageBlockReadINTEL":
      return (e, [$image, $byte_coord]) => {
        return e.instruction(Op.SubgroupImageBlockReadINTEL, e.result, [$image, $byte_coord]);
      };
    // intel_sub_group_block_write, intel_sub_group_block_write_uc, intel_sub_group_block_write_uc{n},
    // intel_sub_group_block_write_ui, intel_sub_group_block_write_ui{n}, intel_sub_group_block_write_ul,
    // intel_sub_group_block_write_ul{n}, intel_sub_group_block_write_us, intel_sub_group_block_write_us{n},
    // intel_sub_group_block_write{n} (spec/extensions/intel/cl_intel_subgroups.yaml)
    case "SubgroupImageBlockWriteINTEL":
      return (e, [$image, $byte_coord, $data]) => {
        return e.instruction(Op.SubgroupImageBlockWriteINTEL, undefined, [$image, $byte_coord, $data]);
      };
  }
  return undefined;
}

function lower_cl_intel_subgroups_char(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // intel_sub_group_broadcast (spec/extensions/intel/cl_intel_subgroups_char.yaml)
    case "GroupBroadcast":
      return (e, [$value, $index]) => {
        return e.instruction(Op.GroupBroadcast, e.result, [e.constant(Scope.Subgroup), $value, $index]);
      };
    // intel_sub_group_reduce_add (spec/extensions/intel/cl_intel_subgroups_char.yaml)
    case "GroupIAdd Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupIAdd, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
      };
    // intel_sub_group_reduce_min (spec/extensions/intel/cl_intel_subgroups_char.yaml)
    case "GroupSMin Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupSMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
      };
    // intel_sub_group_reduce_min (spec/extensions/intel/cl_intel_subgroups_char.yaml)
    case "GroupUMin Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupUMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
      };
    // intel_sub_group_reduce_max (spec/extensions/intel/cl_intel_subgroups_char.yaml)
    case "GroupSMax Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupSMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
      };
    // intel_sub_group_reduce_max (spec/extensions/intel/cl_intel_subgroups_char.yaml)
    case "GroupUMax Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupUMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
      };
    // intel_sub_group_scan_inclusive_add (spec/extensions/intel/cl_intel_subgroups_char.yaml)
    case "GroupIAdd InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupIAdd, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // intel_sub_group_scan_inclusive_min (spec/extensions/intel/cl_intel_subgroups_char.yaml)
    case "GroupSMin InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupSMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // intel_sub_group_scan_inclusive_min (spec/extensions/intel/cl_intel_subgroups_char.yaml)
    case "GroupUMin InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupUMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // intel_sub_group_scan_inclusive_max (spec/extensions/intel/cl_intel_subgroups_char.yaml)
    case "GroupSMax InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupSMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // intel_sub_group_scan_inclusive_max (spec/extensions/intel/cl_intel_subgroups_char.yaml)
    case "GroupUMax InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupUMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // intel_sub_group_scan_exclusive_add (spec/extensions/intel/cl_intel_subgroups_char.yaml)
    case "GroupIAdd ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupIAdd, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // intel_sub_group_scan_exclusive_min (spec/extensions/intel/cl_intel_subgroups_char.yaml)
    case "GroupSMin ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupSMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // intel_sub_group_scan_exclusive_min (spec/extensions/intel/cl_intel_subgroups_char.yaml)
    case "GroupUMin ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupUMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // intel_sub_group_scan_exclusive_max (spec/extensions/intel/cl_intel_subgroups_char.yaml)
    case "GroupSMax ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupSMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // intel_sub_group_scan_exclusive_max (spec/extensions/intel/cl_intel_subgroups_char.yaml)
    case "GroupUMax ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupUMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
  }
  return undefined;
}

function lower_cl_intel_subgroups_short(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // intel_sub_group_broadcast (spec/extensions/intel/cl_intel_subgroups_short.yaml)
    case "GroupBroadcast":
      return (e, [$value, $index]) => {
        return e.instruction(Op.GroupBroadcast, e.result, [e.constant(Scope.Subgroup), $value, $index]);
      };
    // intel_sub_group_reduce_add (spec/extensions/intel/cl_intel_subgroups_short.yaml)
    case "GroupIAdd Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupIAdd, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
      };
    // intel_sub_group_reduce_min (spec/extensions/intel/cl_intel_subgroups_short.yaml)
    case "GroupSMin Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupSMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
      };
    // intel_sub_group_reduce_min (spec/extensions/intel/cl_intel_subgroups_short.yaml)
    case "GroupUMin Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupUMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
      };
    // intel_sub_group_reduce_max (spec/extensions/intel/cl_intel_subgroups_short.yaml)
    case "GroupSMax Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupSMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
      };
    // intel_sub_group_reduce_max (spec/extensions/intel/cl_intel_subgroups_short.yaml)
    case "GroupUMax Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupUMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
      };
    // intel_sub_group_scan_inclusive_add (spec/extensions/intel/cl_intel_subgroups_short.yaml)
    case "GroupIAdd InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupIAdd, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // intel_sub_group_scan_inclusive_min (spec/extensions/intel/cl_intel_subgroups_short.yaml)
    case "GroupSMin InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupSMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // intel_sub_group_scan_inclusive_min (spec/extensions/intel/cl_intel_subgroups_short.yaml)
    case "GroupUMin InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupUMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // intel_sub_group_scan_inclusive_max (spec/extensions/intel/cl_intel_subgroups_short.yaml)
    case "GroupSMax InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupSMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // intel_sub_group_scan_inclusive_max (spec/extensions/intel/cl_intel_subgroups_short.yaml)
    case "GroupUMax InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupUMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // intel_sub_group_scan_exclusive_add (spec/extensions/intel/cl_intel_subgroups_short.yaml)
    case "GroupIAdd ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupIAdd, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // intel_sub_group_scan_exclusive_min (spec/extensions/intel/cl_intel_subgroups_short.yaml)
    case "GroupSMin ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupSMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // intel_sub_group_scan_exclusive_min (spec/extensions/intel/cl_intel_subgroups_short.yaml)
    case "GroupUMin ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupUMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // intel_sub_group_scan_exclusive_max (spec/extensions/intel/cl_intel_subgroups_short.yaml)
    case "GroupSMax ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupSMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // intel_sub_group_scan_exclusive_max (spec/extensions/intel/cl_intel_subgroups_short.yaml)
    case "GroupUMax ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupUMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
  }
  return undefined;
}

function lower_cl_khr_extended_bit_ops(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // bitfield_insert (spec/extensions/khr/cl_khr_extended_bit_ops.yaml)
    case "BitFieldInsert":
      return (e, [$base, $insert, $offset, $count]) => {
        return e.instruction(Op.BitFieldInsert, e.result, [$base, $insert, $offset, $count]);
      };
    // bitfield_extract_signed (spec/extensions/khr/cl_khr_extended_bit_ops.yaml)
    case "BitFieldSExtract":
      return (e, [$base, $offset, $count]) => e.instruction(Op.BitFieldSExtract, e.result, [$base, $offset, $count]);
    // bitfield_extract_unsigned (spec/extensions/khr/cl_khr_extended_bit_ops.yaml)
    case "BitFieldUExtract":
      return (e, [$base, $offset, $count]) => e.instruction(Op.BitFieldUExtract, e.result, [$base, $offset, $count]);
    // bit_reverse (spec/extensions/khr/cl_khr_extended_bit_ops.yaml)
    case "BitReverse":
      return (e, [$x]) => e.instruction(Op.BitReverse, e.result, [$x]);
  }
  return undefined;
}

function lower_cl_khr_gl_msaa_sharing(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // read_imagef, read_imagei, read_imageui (spec/extensions/khr/cl_khr_gl_msaa_sharing.yaml)
    case "ImageRead SignExtend":
      return (e, [$image, $coord, $sample]) => {
        return e.instruction(Op.ImageRead, e.result, [
          $image,
          $coord,
          ImageOperands.Sample | ImageOperands.SignExtend,
          $sample,
        ]);
      };
    // read_imagef, read_imagei, read_imageui (spec/extensions/khr/cl_khr_gl_msaa_sharing.yaml)
    case "ImageRead ZeroExtend":
      return (e, [$image, $coord, $sample]) => {
        return e.instruction(Op.ImageRead, e.result, [
          $image,
          $coord,
          ImageOperands.Sample | ImageOperands.ZeroExtend,
          $sample,
        ]);
      };
    // read_imagef, read_imagei, read_imageui (spec/extensions/khr/cl_khr_gl_msaa_sharing.yaml)
    case "ImageRead":
      return (e, [$image, $coord, $sample]) => {
        return e.instruction(Op.ImageRead, e.result, [$image, $coord, ImageOperands.Sample, $sample]);
      };
    // get_image_array_size, get_image_height, get_image_width (spec/extensions/khr/cl_khr_gl_msaa_sharing.yaml)
    case "CompositeExtract":
      return (e, [$image]) => {
        return e.instruction(Op.CompositeExtract, e.type("int"), [
          e.instruction(Op.ImageQuerySize, e.type(["vector", "int", "N"]), [$image]),
          e.number("Lane"),
        ]);
      };
    // get_image_dim (spec/extensions/khr/cl_khr_gl_msaa_sharing.yaml)
    case "ImageQuerySize":
      return (e, [$image]) => e.instruction(Op.ImageQuerySize, e.result, [$image]);
    // get_image_dim (spec/extensions/khr/cl_khr_gl_msaa_sharing.yaml)
    case "VectorShuffle":
      return (e, [$image]) => {
        return e.instruction(Op.VectorShuffle, e.result, [
          e.instruction(Op.ImageQuerySize, e.type("int3"), [$image]),
          e.null(e.type("int3")),
          0,
          1,
        ]);
      };
    // get_image_channel_order (spec/extensions/khr/cl_khr_gl_msaa_sharing.yaml)
    case "IAdd ImageQueryOrder":
      return (e, [$image]) => {
        return e.instruction(Op.IAdd, e.result, [
          e.instruction(Op.ImageQueryOrder, e.result, [$image]),
          e.constant(4272),
        ]);
      };
    // get_image_channel_data_type (spec/extensions/khr/cl_khr_gl_msaa_sharing.yaml)
    case "IAdd ImageQueryFormat":
      return (e, [$image]) => {
        return e.instruction(Op.IAdd, e.result, [
          e.instruction(Op.ImageQueryFormat, e.result, [$image]),
          e.constant(4304),
        ]);
      };
    // get_image_num_samples (spec/extensions/khr/cl_khr_gl_msaa_sharing.yaml)
    case "ImageQuerySamples":
      return (e, [$image]) => e.instruction(Op.ImageQuerySamples, e.result, [$image]);
  }
  return undefined;
}

function lower_cl_khr_global_int32_base_atomics(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // atom_add (spec/extensions/khr/cl_khr_global_int32_base_atomics.yaml)
    case "AtomicIAdd Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicIAdd, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_add (spec/extensions/khr/cl_khr_global_int32_base_atomics.yaml)
    case "AtomicIAdd Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicIAdd, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_sub (spec/extensions/khr/cl_khr_global_int32_base_atomics.yaml)
    case "AtomicISub Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicISub, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_sub (spec/extensions/khr/cl_khr_global_int32_base_atomics.yaml)
    case "AtomicISub Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicISub, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_xchg (spec/extensions/khr/cl_khr_global_int32_base_atomics.yaml)
    case "AtomicExchange Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicExchange, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_xchg (spec/extensions/khr/cl_khr_global_int32_base_atomics.yaml)
    case "AtomicExchange Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicExchange, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_inc (spec/extensions/khr/cl_khr_global_int32_base_atomics.yaml)
    case "AtomicIIncrement Device":
      return (e, [$p]) => {
        return e.instruction(Op.AtomicIIncrement, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
        ]);
      };
    // atom_inc (spec/extensions/khr/cl_khr_global_int32_base_atomics.yaml)
    case "AtomicIIncrement Workgroup":
      return (e, [$p]) => {
        return e.instruction(Op.AtomicIIncrement, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
        ]);
      };
    // atom_dec (spec/extensions/khr/cl_khr_global_int32_base_atomics.yaml)
    case "AtomicIDecrement Device":
      return (e, [$p]) => {
        return e.instruction(Op.AtomicIDecrement, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
        ]);
      };
    // atom_dec (spec/extensions/khr/cl_khr_global_int32_base_atomics.yaml)
    case "AtomicIDecrement Workgroup":
      return (e, [$p]) => {
        return e.instruction(Op.AtomicIDecrement, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
        ]);
      };
    // atom_cmpxchg (spec/extensions/khr/cl_khr_global_int32_base_atomics.yaml)
    case "AtomicCompareExchange Device":
      return (e, [$p, $expected, $value]) => {
        return e.instruction(Op.AtomicCompareExchange, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          e.constant(MemorySemantics.Relaxed),
          $value,
          $expected,
        ]);
      };
    // atom_cmpxchg (spec/extensions/khr/cl_khr_global_int32_base_atomics.yaml)
    case "AtomicCompareExchange Workgroup":
      return (e, [$p, $expected, $value]) => {
        return e.instruction(Op.AtomicCompareExchange, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          e.constant(MemorySemantics.Relaxed),
          $value,
          $expected,
        ]);
      };
  }
  return undefined;
}

function lower_cl_khr_global_int32_extended_atomics(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // atom_min (spec/extensions/khr/cl_khr_global_int32_extended_atomics.yaml)
    case "AtomicSMin Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicSMin, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_min (spec/extensions/khr/cl_khr_global_int32_extended_atomics.yaml)
    case "AtomicSMin Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicSMin, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_min (spec/extensions/khr/cl_khr_global_int32_extended_atomics.yaml)
    case "AtomicUMin Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicUMin, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_min (spec/extensions/khr/cl_khr_global_int32_extended_atomics.yaml)
    case "AtomicUMin Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicUMin, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_max (spec/extensions/khr/cl_khr_global_int32_extended_atomics.yaml)
    case "AtomicSMax Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicSMax, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_max (spec/extensions/khr/cl_khr_global_int32_extended_atomics.yaml)
    case "AtomicSMax Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicSMax, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_max (spec/extensions/khr/cl_khr_global_int32_extended_atomics.yaml)
    case "AtomicUMax Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicUMax, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_max (spec/extensions/khr/cl_khr_global_int32_extended_atomics.yaml)
    case "AtomicUMax Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicUMax, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_and (spec/extensions/khr/cl_khr_global_int32_extended_atomics.yaml)
    case "AtomicAnd Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicAnd, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_and (spec/extensions/khr/cl_khr_global_int32_extended_atomics.yaml)
    case "AtomicAnd Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicAnd, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_or (spec/extensions/khr/cl_khr_global_int32_extended_atomics.yaml)
    case "AtomicOr Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicOr, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_or (spec/extensions/khr/cl_khr_global_int32_extended_atomics.yaml)
    case "AtomicOr Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicOr, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_xor (spec/extensions/khr/cl_khr_global_int32_extended_atomics.yaml)
    case "AtomicXor Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicXor, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_xor (spec/extensions/khr/cl_khr_global_int32_extended_atomics.yaml)
    case "AtomicXor Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicXor, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
  }
  return undefined;
}

function lower_cl_khr_int64_base_atomics(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // atom_add (spec/extensions/khr/cl_khr_int64_base_atomics.yaml)
    case "AtomicIAdd Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicIAdd, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_add (spec/extensions/khr/cl_khr_int64_base_atomics.yaml)
    case "AtomicIAdd Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicIAdd, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_sub (spec/extensions/khr/cl_khr_int64_base_atomics.yaml)
    case "AtomicISub Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicISub, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_sub (spec/extensions/khr/cl_khr_int64_base_atomics.yaml)
    case "AtomicISub Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicISub, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_xchg (spec/extensions/khr/cl_khr_int64_base_atomics.yaml)
    case "AtomicExchange Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicExchange, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_xchg (spec/extensions/khr/cl_khr_int64_base_atomics.yaml)
    case "AtomicExchange Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicExchange, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_inc (spec/extensions/khr/cl_khr_int64_base_atomics.yaml)
    case "AtomicIIncrement Device":
      return (e, [$p]) => {
        return e.instruction(Op.AtomicIIncrement, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
        ]);
      };
    // atom_inc (spec/extensions/khr/cl_khr_int64_base_atomics.yaml)
    case "AtomicIIncrement Workgroup":
      return (e, [$p]) => {
        return e.instruction(Op.AtomicIIncrement, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
        ]);
      };
    // atom_dec (spec/extensions/khr/cl_khr_int64_base_atomics.yaml)
    case "AtomicIDecrement Device":
      return (e, [$p]) => {
        return e.instruction(Op.AtomicIDecrement, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
        ]);
      };
    // atom_dec (spec/extensions/khr/cl_khr_int64_base_atomics.yaml)
    case "AtomicIDecrement Workgroup":
      return (e, [$p]) => {
        return e.instruction(Op.AtomicIDecrement, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
        ]);
      };
    // atom_cmpxchg (spec/extensions/khr/cl_khr_int64_base_atomics.yaml)
    case "AtomicCompareExchange Device":
      return (e, [$p, $expected, $value]) => {
        return e.instruction(Op.AtomicCompareExchange, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          e.constant(MemorySemantics.Relaxed),
          $value,
          $expected,
        ]);
      };
    // atom_cmpxchg (spec/extensions/khr/cl_khr_int64_base_atomics.yaml)
    case "AtomicCompareExchange Workgroup":
      return (e, [$p, $expected, $value]) => {
        return e.instruction(Op.AtomicCompareExchange, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          e.constant(MemorySemantics.Relaxed),
          $value,
          $expected,
        ]);
      };
  }
  return undefined;
}

function lower_cl_khr_int64_extended_atomics(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // atom_min (spec/extensions/khr/cl_khr_int64_extended_atomics.yaml)
    case "AtomicSMin Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicSMin, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_min (spec/extensions/khr/cl_khr_int64_extended_atomics.yaml)
    case "AtomicSMin Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicSMin, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_min (spec/extensions/khr/cl_khr_int64_extended_atomics.yaml)
    case "AtomicUMin Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicUMin, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_min (spec/extensions/khr/cl_khr_int64_extended_atomics.yaml)
    case "AtomicUMin Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicUMin, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_max (spec/extensions/khr/cl_khr_int64_extended_atomics.yaml)
    case "AtomicSMax Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicSMax, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_max (spec/extensions/khr/cl_khr_int64_extended_atomics.yaml)
    case "AtomicSMax Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicSMax, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_max (spec/extensions/khr/cl_khr_int64_extended_atomics.yaml)
    case "AtomicUMax Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicUMax, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_max (spec/extensions/khr/cl_khr_int64_extended_atomics.yaml)
    case "AtomicUMax Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicUMax, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_and (spec/extensions/khr/cl_khr_int64_extended_atomics.yaml)
    case "AtomicAnd Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicAnd, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_and (spec/extensions/khr/cl_khr_int64_extended_atomics.yaml)
    case "AtomicAnd Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicAnd, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_or (spec/extensions/khr/cl_khr_int64_extended_atomics.yaml)
    case "AtomicOr Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicOr, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_or (spec/extensions/khr/cl_khr_int64_extended_atomics.yaml)
    case "AtomicOr Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicOr, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_xor (spec/extensions/khr/cl_khr_int64_extended_atomics.yaml)
    case "AtomicXor Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicXor, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_xor (spec/extensions/khr/cl_khr_int64_extended_atomics.yaml)
    case "AtomicXor Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicXor, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
  }
  return undefined;
}

function lower_cl_khr_integer_dot_product(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // dot (spec/extensions/khr/cl_khr_integer_dot_product.yaml)
    case "UDot":
      return (e, [$a, $b]) => e.instruction(Op.UDot, e.result, [$a, $b]);
    // dot (spec/extensions/khr/cl_khr_integer_dot_product.yaml)
    case "SDot":
      return (e, [$a, $b]) => e.instruction(Op.SDot, e.result, [$a, $b]);
    // dot (spec/extensions/khr/cl_khr_integer_dot_product.yaml)
    case "SUDot bc125998":
      return (e, [$a, $b]) => e.instruction(Op.SUDot, e.result, [$a, $b]);
    // dot (spec/extensions/khr/cl_khr_integer_dot_product.yaml)
    case "SUDot d2d89c10":
      return (e, [$a, $b]) => e.instruction(Op.SUDot, e.result, [$b, $a]);
    // dot_acc_sat (spec/extensions/khr/cl_khr_integer_dot_product.yaml)
    case "UDotAccSat":
      return (e, [$a, $b, $accumulator]) => e.instruction(Op.UDotAccSat, e.result, [$a, $b, $accumulator]);
    // dot_acc_sat (spec/extensions/khr/cl_khr_integer_dot_product.yaml)
    case "SDotAccSat":
      return (e, [$a, $b, $accumulator]) => e.instruction(Op.SDotAccSat, e.result, [$a, $b, $accumulator]);
    // dot_acc_sat (spec/extensions/khr/cl_khr_integer_dot_product.yaml)
    case "SUDotAccSat d481e8f2":
      return (e, [$a, $b, $accumulator]) => e.instruction(Op.SUDotAccSat, e.result, [$a, $b, $accumulator]);
    // dot_acc_sat (spec/extensions/khr/cl_khr_integer_dot_product.yaml)
    case "SUDotAccSat c2e5ed3f":
      return (e, [$a, $b, $accumulator]) => e.instruction(Op.SUDotAccSat, e.result, [$b, $a, $accumulator]);
    // dot_4x8packed_uu_{R} (spec/extensions/khr/cl_khr_integer_dot_product.yaml)
    case "UDot PackedVectorFormat4x8Bit":
      return (e, [$a, $b]) => e.instruction(Op.UDot, e.result, [$a, $b, PackedVectorFormat.PackedVectorFormat4x8Bit]);
    // dot_4x8packed_ss_{R} (spec/extensions/khr/cl_khr_integer_dot_product.yaml)
    case "SDot PackedVectorFormat4x8Bit":
      return (e, [$a, $b]) => e.instruction(Op.SDot, e.result, [$a, $b, PackedVectorFormat.PackedVectorFormat4x8Bit]);
    // dot_4x8packed_su_{R} (spec/extensions/khr/cl_khr_integer_dot_product.yaml)
    case "SUDot PackedVectorFormat4x8Bit dot_4x8packed_su_{R}":
      return (e, [$a, $b]) => e.instruction(Op.SUDot, e.result, [$a, $b, PackedVectorFormat.PackedVectorFormat4x8Bit]);
    // dot_4x8packed_us_{R} (spec/extensions/khr/cl_khr_integer_dot_product.yaml)
    case "SUDot PackedVectorFormat4x8Bit dot_4x8packed_us_{R}":
      return (e, [$a, $b]) => e.instruction(Op.SUDot, e.result, [$b, $a, PackedVectorFormat.PackedVectorFormat4x8Bit]);
    // dot_acc_sat_4x8packed_uu_{R} (spec/extensions/khr/cl_khr_integer_dot_product.yaml)
    case "UDotAccSat PackedVectorFormat4x8Bit":
      return (e, [$a, $b, $accumulator]) => {
        return e.instruction(Op.UDotAccSat, e.result, [
          $a,
          $b,
          $accumulator,
          PackedVectorFormat.PackedVectorFormat4x8Bit,
        ]);
      };
    // dot_acc_sat_4x8packed_ss_{R} (spec/extensions/khr/cl_khr_integer_dot_product.yaml)
    case "SDotAccSat PackedVectorFormat4x8Bit":
      return (e, [$a, $b, $accumulator]) => {
        return e.instruction(Op.SDotAccSat, e.result, [
          $a,
          $b,
          $accumulator,
          PackedVectorFormat.PackedVectorFormat4x8Bit,
        ]);
      };
    // dot_acc_sat_4x8packed_su_{R} (spec/extensions/khr/cl_khr_integer_dot_product.yaml)
    case "SUDotAccSat PackedVectorFormat4x8Bit dot_acc_sat_4x8packed_su_{R}":
      return (e, [$a, $b, $accumulator]) => {
        return e.instruction(Op.SUDotAccSat, e.result, [
          $a,
          $b,
          $accumulator,
          PackedVectorFormat.PackedVectorFormat4x8Bit,
        ]);
      };
    // dot_acc_sat_4x8packed_us_{R} (spec/extensions/khr/cl_khr_integer_dot_product.yaml)
    case "SUDotAccSat PackedVectorFormat4x8Bit dot_acc_sat_4x8packed_us_{R}":
      return (e, [$a, $b, $accumulator]) => {
        return e.instruction(Op.SUDotAccSat, e.result, [
          $b,
          $a,
          $accumulator,
          PackedVectorFormat.PackedVectorFormat4x8Bit,
        ]);
      };
  }
  return undefined;
}

function lower_cl_khr_kernel_clock(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // clock_read_device, clock_read_hilo_device (spec/extensions/khr/cl_khr_kernel_clock.yaml)
    case "ReadClockKHR Device":
      return (e, []) => e.instruction(Op.ReadClockKHR, e.result, [e.constant(Scope.Device)]);
    // clock_read_hilo_work_group, clock_read_work_group (spec/extensions/khr/cl_khr_kernel_clock.yaml)
    case "ReadClockKHR Workgroup":
      return (e, []) => e.instruction(Op.ReadClockKHR, e.result, [e.constant(Scope.Workgroup)]);
    // clock_read_hilo_sub_group, clock_read_sub_group (spec/extensions/khr/cl_khr_kernel_clock.yaml)
    case "ReadClockKHR Subgroup":
      return (e, []) => e.instruction(Op.ReadClockKHR, e.result, [e.constant(Scope.Subgroup)]);
  }
  return undefined;
}

function lower_cl_khr_local_int32_base_atomics(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // atom_add (spec/extensions/khr/cl_khr_local_int32_base_atomics.yaml)
    case "AtomicIAdd Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicIAdd, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_add (spec/extensions/khr/cl_khr_local_int32_base_atomics.yaml)
    case "AtomicIAdd Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicIAdd, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_sub (spec/extensions/khr/cl_khr_local_int32_base_atomics.yaml)
    case "AtomicISub Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicISub, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_sub (spec/extensions/khr/cl_khr_local_int32_base_atomics.yaml)
    case "AtomicISub Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicISub, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_xchg (spec/extensions/khr/cl_khr_local_int32_base_atomics.yaml)
    case "AtomicExchange Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicExchange, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_xchg (spec/extensions/khr/cl_khr_local_int32_base_atomics.yaml)
    case "AtomicExchange Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicExchange, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_inc (spec/extensions/khr/cl_khr_local_int32_base_atomics.yaml)
    case "AtomicIIncrement Device":
      return (e, [$p]) => {
        return e.instruction(Op.AtomicIIncrement, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
        ]);
      };
    // atom_inc (spec/extensions/khr/cl_khr_local_int32_base_atomics.yaml)
    case "AtomicIIncrement Workgroup":
      return (e, [$p]) => {
        return e.instruction(Op.AtomicIIncrement, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
        ]);
      };
    // atom_dec (spec/extensions/khr/cl_khr_local_int32_base_atomics.yaml)
    case "AtomicIDecrement Device":
      return (e, [$p]) => {
        return e.instruction(Op.AtomicIDecrement, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
        ]);
      };
    // atom_dec (spec/extensions/khr/cl_khr_local_int32_base_atomics.yaml)
    case "AtomicIDecrement Workgroup":
      return (e, [$p]) => {
        return e.instruction(Op.AtomicIDecrement, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
        ]);
      };
    // atom_cmpxchg (spec/extensions/khr/cl_khr_local_int32_base_atomics.yaml)
    case "AtomicCompareExchange Device":
      return (e, [$p, $expected, $value]) => {
        return e.instruction(Op.AtomicCompareExchange, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          e.constant(MemorySemantics.Relaxed),
          $value,
          $expected,
        ]);
      };
    // atom_cmpxchg (spec/extensions/khr/cl_khr_local_int32_base_atomics.yaml)
    case "AtomicCompareExchange Workgroup":
      return (e, [$p, $expected, $value]) => {
        return e.instruction(Op.AtomicCompareExchange, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          e.constant(MemorySemantics.Relaxed),
          $value,
          $expected,
        ]);
      };
  }
  return undefined;
}

function lower_cl_khr_local_int32_extended_atomics(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // atom_min (spec/extensions/khr/cl_khr_local_int32_extended_atomics.yaml)
    case "AtomicSMin Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicSMin, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_min (spec/extensions/khr/cl_khr_local_int32_extended_atomics.yaml)
    case "AtomicSMin Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicSMin, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_min (spec/extensions/khr/cl_khr_local_int32_extended_atomics.yaml)
    case "AtomicUMin Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicUMin, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_min (spec/extensions/khr/cl_khr_local_int32_extended_atomics.yaml)
    case "AtomicUMin Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicUMin, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_max (spec/extensions/khr/cl_khr_local_int32_extended_atomics.yaml)
    case "AtomicSMax Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicSMax, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_max (spec/extensions/khr/cl_khr_local_int32_extended_atomics.yaml)
    case "AtomicSMax Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicSMax, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_max (spec/extensions/khr/cl_khr_local_int32_extended_atomics.yaml)
    case "AtomicUMax Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicUMax, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_max (spec/extensions/khr/cl_khr_local_int32_extended_atomics.yaml)
    case "AtomicUMax Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicUMax, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_and (spec/extensions/khr/cl_khr_local_int32_extended_atomics.yaml)
    case "AtomicAnd Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicAnd, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_and (spec/extensions/khr/cl_khr_local_int32_extended_atomics.yaml)
    case "AtomicAnd Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicAnd, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_or (spec/extensions/khr/cl_khr_local_int32_extended_atomics.yaml)
    case "AtomicOr Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicOr, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_or (spec/extensions/khr/cl_khr_local_int32_extended_atomics.yaml)
    case "AtomicOr Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicOr, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_xor (spec/extensions/khr/cl_khr_local_int32_extended_atomics.yaml)
    case "AtomicXor Device":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicXor, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
    // atom_xor (spec/extensions/khr/cl_khr_local_int32_extended_atomics.yaml)
    case "AtomicXor Workgroup":
      return (e, [$p, $value]) => {
        return e.instruction(Op.AtomicXor, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $value,
        ]);
      };
  }
  return undefined;
}

function lower_cl_khr_mipmap_image(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // read_imagef, read_imagei, read_imageui (spec/extensions/khr/cl_khr_mipmap_image.yaml)
    case "ImageSampleExplicitLod Lod SignExtend":
      return (e, [$image, $sampler, $coord, $lod]) => {
        const $sampled = e.instruction(Op.SampledImage, e.type({"opcode": 27, "operands": [{"argument": 0}]}), [
          $image,
          $sampler,
        ]);
        return e.instruction(Op.ImageSampleExplicitLod, e.result, [
          $sampled,
          $coord,
          ImageOperands.Lod | ImageOperands.SignExtend,
          $lod,
        ]);
      };
    // read_imagef, read_imagei, read_imageui (spec/extensions/khr/cl_khr_mipmap_image.yaml)
    case "ImageSampleExplicitLod Lod ZeroExtend":
      return (e, [$image, $sampler, $coord, $lod]) => {
        const $sampled = e.instruction(Op.SampledImage, e.type({"opcode": 27, "operands": [{"argument": 0}]}), [
          $image,
          $sampler,
        ]);
        return e.instruction(Op.ImageSampleExplicitLod, e.result, [
          $sampled,
          $coord,
          ImageOperands.Lod | ImageOperands.ZeroExtend,
          $lod,
        ]);
      };
    // read_imagef, read_imagei, read_imageui (spec/extensions/khr/cl_khr_mipmap_image.yaml)
    case "ImageSampleExplicitLod Lod":
      return (e, [$image, $sampler, $coord, $lod]) => {
        const $sampled = e.instruction(Op.SampledImage, e.type({"opcode": 27, "operands": [{"argument": 0}]}), [
          $image,
          $sampler,
        ]);
        return e.instruction(Op.ImageSampleExplicitLod, e.result, [$sampled, $coord, ImageOperands.Lod, $lod]);
      };
    // read_imagef (spec/extensions/khr/cl_khr_mipmap_image.yaml)
    case "CompositeExtract Lod":
      return (e, [$image, $sampler, $coord, $lod]) => {
        const $sampled = e.instruction(Op.SampledImage, e.type({"opcode": 27, "operands": [{"argument": 0}]}), [
          $image,
          $sampler,
        ]);
        return e.instruction(Op.CompositeExtract, e.result, [
          e.instruction(Op.ImageSampleExplicitLod, e.type("float4"), [$sampled, $coord, ImageOperands.Lod, $lod]),
          0,
        ]);
      };
    // read_imagef, read_imagei, read_imageui (spec/extensions/khr/cl_khr_mipmap_image.yaml)
    case "ImageSampleExplicitLod Grad SignExtend":
      return (e, [$image, $sampler, $coord, $dx, $dy]) => {
        const $sampled = e.instruction(Op.SampledImage, e.type({"opcode": 27, "operands": [{"argument": 0}]}), [
          $image,
          $sampler,
        ]);
        return e.instruction(Op.ImageSampleExplicitLod, e.result, [
          $sampled,
          $coord,
          ImageOperands.Grad | ImageOperands.SignExtend,
          $dx,
          $dy,
        ]);
      };
    // read_imagef, read_imagei, read_imageui (spec/extensions/khr/cl_khr_mipmap_image.yaml)
    case "ImageSampleExplicitLod Grad ZeroExtend":
      return (e, [$image, $sampler, $coord, $dx, $dy]) => {
        const $sampled = e.instruction(Op.SampledImage, e.type({"opcode": 27, "operands": [{"argument": 0}]}), [
          $image,
          $sampler,
        ]);
        return e.instruction(Op.ImageSampleExplicitLod, e.result, [
          $sampled,
          $coord,
          ImageOperands.Grad | ImageOperands.ZeroExtend,
          $dx,
          $dy,
        ]);
      };
    // read_imagef, read_imagei, read_imageui (spec/extensions/khr/cl_khr_mipmap_image.yaml)
    case "ImageSampleExplicitLod Grad":
      return (e, [$image, $sampler, $coord, $dx, $dy]) => {
        const $sampled = e.instruction(Op.SampledImage, e.type({"opcode": 27, "operands": [{"argument": 0}]}), [
          $image,
          $sampler,
        ]);
        return e.instruction(Op.ImageSampleExplicitLod, e.result, [$sampled, $coord, ImageOperands.Grad, $dx, $dy]);
      };
    // read_imagef, read_imagei, read_imageui (spec/extensions/khr/cl_khr_mipmap_image.yaml)
    case "ImageSampleExplicitLod Grad SignExtend VectorShuffle":
      return (e, [$image, $sampler, $coord, $dx, $dy]) => {
        const $sampled = e.instruction(Op.SampledImage, e.type({"opcode": 27, "operands": [{"argument": 0}]}), [
          $image,
          $sampler,
        ]);
        const $dx3 = e.instruction(Op.VectorShuffle, e.type("float3"), [$dx, $dx, 0, 1, 2]);
        const $dy3 = e.instruction(Op.VectorShuffle, e.type("float3"), [$dy, $dy, 0, 1, 2]);
        return e.instruction(Op.ImageSampleExplicitLod, e.result, [
          $sampled,
          $coord,
          ImageOperands.Grad | ImageOperands.SignExtend,
          $dx3,
          $dy3,
        ]);
      };
    // read_imagef, read_imagei, read_imageui (spec/extensions/khr/cl_khr_mipmap_image.yaml)
    case "ImageSampleExplicitLod Grad ZeroExtend VectorShuffle":
      return (e, [$image, $sampler, $coord, $dx, $dy]) => {
        const $sampled = e.instruction(Op.SampledImage, e.type({"opcode": 27, "operands": [{"argument": 0}]}), [
          $image,
          $sampler,
        ]);
        const $dx3 = e.instruction(Op.VectorShuffle, e.type("float3"), [$dx, $dx, 0, 1, 2]);
        const $dy3 = e.instruction(Op.VectorShuffle, e.type("float3"), [$dy, $dy, 0, 1, 2]);
        return e.instruction(Op.ImageSampleExplicitLod, e.result, [
          $sampled,
          $coord,
          ImageOperands.Grad | ImageOperands.ZeroExtend,
          $dx3,
          $dy3,
        ]);
      };
    // read_imagef, read_imagei, read_imageui (spec/extensions/khr/cl_khr_mipmap_image.yaml)
    case "ImageSampleExplicitLod Grad VectorShuffle":
      return (e, [$image, $sampler, $coord, $dx, $dy]) => {
        const $sampled = e.instruction(Op.SampledImage, e.type({"opcode": 27, "operands": [{"argument": 0}]}), [
          $image,
          $sampler,
        ]);
        const $dx3 = e.instruction(Op.VectorShuffle, e.type("float3"), [$dx, $dx, 0, 1, 2]);
        const $dy3 = e.instruction(Op.VectorShuffle, e.type("float3"), [$dy, $dy, 0, 1, 2]);
        return e.instruction(Op.ImageSampleExplicitLod, e.result, [$sampled, $coord, ImageOperands.Grad, $dx3, $dy3]);
      };
    // read_imagef (spec/extensions/khr/cl_khr_mipmap_image.yaml)
    case "CompositeExtract Grad":
      return (e, [$image, $sampler, $coord, $dx, $dy]) => {
        const $sampled = e.instruction(Op.SampledImage, e.type({"opcode": 27, "operands": [{"argument": 0}]}), [
          $image,
          $sampler,
        ]);
        return e.instruction(Op.CompositeExtract, e.result, [
          e.instruction(Op.ImageSampleExplicitLod, e.type("float4"), [$sampled, $coord, ImageOperands.Grad, $dx, $dy]),
          0,
        ]);
      };
    // get_image_num_mip_levels (spec/extensions/khr/cl_khr_mipmap_image.yaml)
    case "ImageQueryLevels":
      return (e, [$image]) => e.instruction(Op.ImageQueryLevels, e.result, [$image]);
  }
  return undefined;
}

function lower_cl_khr_mipmap_image_writes(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // write_imagef, write_imagei, write_imageui (spec/extensions/khr/cl_khr_mipmap_image_writes.yaml)
    case "ImageWrite SignExtend":
      return (e, [$image, $coord, $lod, $color]) => {
        return e.instruction(Op.ImageWrite, undefined, [
          $image,
          $coord,
          $color,
          ImageOperands.Lod | ImageOperands.SignExtend,
          $lod,
        ]);
      };
    // write_imagef, write_imagei, write_imageui (spec/extensions/khr/cl_khr_mipmap_image_writes.yaml)
    case "ImageWrite ZeroExtend":
      return (e, [$image, $coord, $lod, $color]) => {
        return e.instruction(Op.ImageWrite, undefined, [
          $image,
          $coord,
          $color,
          ImageOperands.Lod | ImageOperands.ZeroExtend,
          $lod,
        ]);
      };
    // write_imagef, write_imagei, write_imageui (spec/extensions/khr/cl_khr_mipmap_image_writes.yaml)
    case "ImageWrite color":
      return (e, [$image, $coord, $lod, $color]) => {
        return e.instruction(Op.ImageWrite, undefined, [$image, $coord, $color, ImageOperands.Lod, $lod]);
      };
    // write_imagef (spec/extensions/khr/cl_khr_mipmap_image_writes.yaml)
    case "ImageWrite depth":
      return (e, [$image, $coord, $lod, $depth]) => {
        return e.instruction(Op.ImageWrite, undefined, [$image, $coord, $depth, ImageOperands.Lod, $lod]);
      };
  }
  return undefined;
}

function lower_cl_khr_subgroup_ballot(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // sub_group_non_uniform_broadcast (spec/extensions/khr/cl_khr_subgroup_ballot.yaml)
    case "GroupNonUniformBroadcast":
      return (e, [$value, $index]) => {
        return e.instruction(Op.GroupNonUniformBroadcast, e.result, [e.constant(Scope.Subgroup), $value, $index]);
      };
    // sub_group_non_uniform_broadcast (spec/extensions/khr/cl_khr_subgroup_ballot.yaml)
    case "GroupNonUniformShuffle":
      return (e, [$value, $index]) => {
        return e.instruction(Op.GroupNonUniformShuffle, e.result, [e.constant(Scope.Subgroup), $value, $index]);
      };
    // sub_group_broadcast_first (spec/extensions/khr/cl_khr_subgroup_ballot.yaml)
    case "GroupNonUniformBroadcastFirst":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformBroadcastFirst, e.result, [e.constant(Scope.Subgroup), $value]);
      };
    // sub_group_ballot (spec/extensions/khr/cl_khr_subgroup_ballot.yaml)
    case "GroupNonUniformBallot":
      return (e, [$predicate]) => {
        return e.instruction(Op.GroupNonUniformBallot, e.result, [
          e.constant(Scope.Subgroup),
          e.cast(e.type("bool"), $predicate),
        ]);
      };
    // sub_group_inverse_ballot (spec/extensions/khr/cl_khr_subgroup_ballot.yaml)
    case "GroupNonUniformInverseBallot":
      return (e, [$mask]) => {
        return e.instruction(Op.GroupNonUniformInverseBallot, e.type("bool"), [e.constant(Scope.Subgroup), $mask]);
      };
    // sub_group_ballot_bit_extract (spec/extensions/khr/cl_khr_subgroup_ballot.yaml)
    case "GroupNonUniformBallotBitExtract":
      return (e, [$mask, $index]) => {
        return e.instruction(Op.GroupNonUniformBallotBitExtract, e.type("bool"), [
          e.constant(Scope.Subgroup),
          $mask,
          $index,
        ]);
      };
    // sub_group_ballot_bit_count (spec/extensions/khr/cl_khr_subgroup_ballot.yaml)
    case "GroupNonUniformBallotBitCount Reduce":
      return (e, [$mask]) => {
        return e.instruction(Op.GroupNonUniformBallotBitCount, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.Reduce,
          $mask,
        ]);
      };
    // sub_group_ballot_inclusive_scan (spec/extensions/khr/cl_khr_subgroup_ballot.yaml)
    case "GroupNonUniformBallotBitCount InclusiveScan":
      return (e, [$mask]) => {
        return e.instruction(Op.GroupNonUniformBallotBitCount, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $mask,
        ]);
      };
    // sub_group_ballot_exclusive_scan (spec/extensions/khr/cl_khr_subgroup_ballot.yaml)
    case "GroupNonUniformBallotBitCount ExclusiveScan":
      return (e, [$mask]) => {
        return e.instruction(Op.GroupNonUniformBallotBitCount, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $mask,
        ]);
      };
    // sub_group_ballot_find_lsb (spec/extensions/khr/cl_khr_subgroup_ballot.yaml)
    case "GroupNonUniformBallotFindLSB":
      return (e, [$mask]) => {
        return e.instruction(Op.GroupNonUniformBallotFindLSB, e.result, [e.constant(Scope.Subgroup), $mask]);
      };
    // sub_group_ballot_find_msb (spec/extensions/khr/cl_khr_subgroup_ballot.yaml)
    case "GroupNonUniformBallotFindMSB":
      return (e, [$mask]) => {
        return e.instruction(Op.GroupNonUniformBallotFindMSB, e.result, [e.constant(Scope.Subgroup), $mask]);
      };
    // get_sub_group_eq_mask (spec/extensions/khr/cl_khr_subgroup_ballot.yaml)
    case "variable SubgroupEqMask":
      return (e, []) => e.variable(e.result, BuiltIn.SubgroupEqMask);
    // get_sub_group_ge_mask (spec/extensions/khr/cl_khr_subgroup_ballot.yaml)
    case "variable SubgroupGeMask":
      return (e, []) => e.variable(e.result, BuiltIn.SubgroupGeMask);
    // get_sub_group_gt_mask (spec/extensions/khr/cl_khr_subgroup_ballot.yaml)
    case "variable SubgroupGtMask":
      return (e, []) => e.variable(e.result, BuiltIn.SubgroupGtMask);
    // get_sub_group_le_mask (spec/extensions/khr/cl_khr_subgroup_ballot.yaml)
    case "variable SubgroupLeMask":
      return (e, []) => e.variable(e.result, BuiltIn.SubgroupLeMask);
    // get_sub_group_lt_mask (spec/extensions/khr/cl_khr_subgroup_ballot.yaml)
    case "variable SubgroupLtMask":
      return (e, []) => e.variable(e.result, BuiltIn.SubgroupLtMask);
  }
  return undefined;
}

function lower_cl_khr_subgroup_clustered_reduce(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // sub_group_clustered_reduce_add (spec/extensions/khr/cl_khr_subgroup_clustered_reduce.yaml)
    case "GroupNonUniformFAdd":
      return (e, [$value, $cluster_size]) => {
        return e.instruction(Op.GroupNonUniformFAdd, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ClusteredReduce,
          $value,
          e.inspect($cluster_size),
        ]);
      };
    // sub_group_clustered_reduce_add (spec/extensions/khr/cl_khr_subgroup_clustered_reduce.yaml)
    case "GroupNonUniformIAdd":
      return (e, [$value, $cluster_size]) => {
        return e.instruction(Op.GroupNonUniformIAdd, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ClusteredReduce,
          $value,
          e.inspect($cluster_size),
        ]);
      };
    // sub_group_clustered_reduce_mul (spec/extensions/khr/cl_khr_subgroup_clustered_reduce.yaml)
    case "GroupNonUniformFMul":
      return (e, [$value, $cluster_size]) => {
        return e.instruction(Op.GroupNonUniformFMul, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ClusteredReduce,
          $value,
          e.inspect($cluster_size),
        ]);
      };
    // sub_group_clustered_reduce_mul (spec/extensions/khr/cl_khr_subgroup_clustered_reduce.yaml)
    case "GroupNonUniformIMul":
      return (e, [$value, $cluster_size]) => {
        return e.instruction(Op.GroupNonUniformIMul, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ClusteredReduce,
          $value,
          e.inspect($cluster_size),
        ]);
      };
    // sub_group_clustered_reduce_min (spec/extensions/khr/cl_khr_subgroup_clustered_reduce.yaml)
    case "GroupNonUniformFMin":
      return (e, [$value, $cluster_size]) => {
        return e.instruction(Op.GroupNonUniformFMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ClusteredReduce,
          $value,
          e.inspect($cluster_size),
        ]);
      };
    // sub_group_clustered_reduce_min (spec/extensions/khr/cl_khr_subgroup_clustered_reduce.yaml)
    case "GroupNonUniformSMin":
      return (e, [$value, $cluster_size]) => {
        return e.instruction(Op.GroupNonUniformSMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ClusteredReduce,
          $value,
          e.inspect($cluster_size),
        ]);
      };
    // sub_group_clustered_reduce_min (spec/extensions/khr/cl_khr_subgroup_clustered_reduce.yaml)
    case "GroupNonUniformUMin":
      return (e, [$value, $cluster_size]) => {
        return e.instruction(Op.GroupNonUniformUMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ClusteredReduce,
          $value,
          e.inspect($cluster_size),
        ]);
      };
    // sub_group_clustered_reduce_max (spec/extensions/khr/cl_khr_subgroup_clustered_reduce.yaml)
    case "GroupNonUniformFMax":
      return (e, [$value, $cluster_size]) => {
        return e.instruction(Op.GroupNonUniformFMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ClusteredReduce,
          $value,
          e.inspect($cluster_size),
        ]);
      };
    // sub_group_clustered_reduce_max (spec/extensions/khr/cl_khr_subgroup_clustered_reduce.yaml)
    case "GroupNonUniformSMax":
      return (e, [$value, $cluster_size]) => {
        return e.instruction(Op.GroupNonUniformSMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ClusteredReduce,
          $value,
          e.inspect($cluster_size),
        ]);
      };
    // sub_group_clustered_reduce_max (spec/extensions/khr/cl_khr_subgroup_clustered_reduce.yaml)
    case "GroupNonUniformUMax":
      return (e, [$value, $cluster_size]) => {
        return e.instruction(Op.GroupNonUniformUMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ClusteredReduce,
          $value,
          e.inspect($cluster_size),
        ]);
      };
    // sub_group_clustered_reduce_and (spec/extensions/khr/cl_khr_subgroup_clustered_reduce.yaml)
    case "GroupNonUniformBitwiseAnd":
      return (e, [$value, $cluster_size]) => {
        return e.instruction(Op.GroupNonUniformBitwiseAnd, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ClusteredReduce,
          $value,
          e.inspect($cluster_size),
        ]);
      };
    // sub_group_clustered_reduce_or (spec/extensions/khr/cl_khr_subgroup_clustered_reduce.yaml)
    case "GroupNonUniformBitwiseOr":
      return (e, [$value, $cluster_size]) => {
        return e.instruction(Op.GroupNonUniformBitwiseOr, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ClusteredReduce,
          $value,
          e.inspect($cluster_size),
        ]);
      };
    // sub_group_clustered_reduce_xor (spec/extensions/khr/cl_khr_subgroup_clustered_reduce.yaml)
    case "GroupNonUniformBitwiseXor":
      return (e, [$value, $cluster_size]) => {
        return e.instruction(Op.GroupNonUniformBitwiseXor, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ClusteredReduce,
          $value,
          e.inspect($cluster_size),
        ]);
      };
    // sub_group_clustered_reduce_logical_and (spec/extensions/khr/cl_khr_subgroup_clustered_reduce.yaml)
    case "GroupNonUniformLogicalAnd":
      return (e, [$predicate, $cluster_size]) => {
        return e.instruction(Op.GroupNonUniformLogicalAnd, e.type("bool"), [
          e.constant(Scope.Subgroup),
          GroupOperation.ClusteredReduce,
          e.cast(e.type("bool"), $predicate),
          e.inspect($cluster_size),
        ]);
      };
    // sub_group_clustered_reduce_logical_or (spec/extensions/khr/cl_khr_subgroup_clustered_reduce.yaml)
    case "GroupNonUniformLogicalOr":
      return (e, [$predicate, $cluster_size]) => {
        return e.instruction(Op.GroupNonUniformLogicalOr, e.type("bool"), [
          e.constant(Scope.Subgroup),
          GroupOperation.ClusteredReduce,
          e.cast(e.type("bool"), $predicate),
          e.inspect($cluster_size),
        ]);
      };
    // sub_group_clustered_reduce_logical_xor (spec/extensions/khr/cl_khr_subgroup_clustered_reduce.yaml)
    case "GroupNonUniformLogicalXor":
      return (e, [$predicate, $cluster_size]) => {
        return e.instruction(Op.GroupNonUniformLogicalXor, e.type("bool"), [
          e.constant(Scope.Subgroup),
          GroupOperation.ClusteredReduce,
          e.cast(e.type("bool"), $predicate),
          e.inspect($cluster_size),
        ]);
      };
  }
  return undefined;
}

function lower_cl_khr_subgroup_extended_types(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // sub_group_broadcast (spec/extensions/khr/cl_khr_subgroup_extended_types.yaml)
    case "GroupBroadcast":
      return (e, [$value, $index]) => {
        return e.instruction(Op.GroupBroadcast, e.result, [e.constant(Scope.Subgroup), $value, $index]);
      };
    // sub_group_reduce_add (spec/extensions/khr/cl_khr_subgroup_extended_types.yaml)
    case "GroupIAdd Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupIAdd, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
      };
    // sub_group_reduce_min (spec/extensions/khr/cl_khr_subgroup_extended_types.yaml)
    case "GroupSMin Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupSMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
      };
    // sub_group_reduce_min (spec/extensions/khr/cl_khr_subgroup_extended_types.yaml)
    case "GroupUMin Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupUMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
      };
    // sub_group_reduce_max (spec/extensions/khr/cl_khr_subgroup_extended_types.yaml)
    case "GroupSMax Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupSMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
      };
    // sub_group_reduce_max (spec/extensions/khr/cl_khr_subgroup_extended_types.yaml)
    case "GroupUMax Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupUMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
      };
    // sub_group_scan_inclusive_add (spec/extensions/khr/cl_khr_subgroup_extended_types.yaml)
    case "GroupIAdd InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupIAdd, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // sub_group_scan_inclusive_min (spec/extensions/khr/cl_khr_subgroup_extended_types.yaml)
    case "GroupSMin InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupSMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // sub_group_scan_inclusive_min (spec/extensions/khr/cl_khr_subgroup_extended_types.yaml)
    case "GroupUMin InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupUMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // sub_group_scan_inclusive_max (spec/extensions/khr/cl_khr_subgroup_extended_types.yaml)
    case "GroupSMax InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupSMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // sub_group_scan_inclusive_max (spec/extensions/khr/cl_khr_subgroup_extended_types.yaml)
    case "GroupUMax InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupUMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // sub_group_scan_exclusive_add (spec/extensions/khr/cl_khr_subgroup_extended_types.yaml)
    case "GroupIAdd ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupIAdd, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // sub_group_scan_exclusive_min (spec/extensions/khr/cl_khr_subgroup_extended_types.yaml)
    case "GroupSMin ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupSMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // sub_group_scan_exclusive_min (spec/extensions/khr/cl_khr_subgroup_extended_types.yaml)
    case "GroupUMin ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupUMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // sub_group_scan_exclusive_max (spec/extensions/khr/cl_khr_subgroup_extended_types.yaml)
    case "GroupSMax ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupSMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // sub_group_scan_exclusive_max (spec/extensions/khr/cl_khr_subgroup_extended_types.yaml)
    case "GroupUMax ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupUMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
  }
  return undefined;
}

function lower_cl_khr_subgroup_non_uniform_arithmetic(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // sub_group_non_uniform_reduce_add (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformFAdd Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformFAdd, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.Reduce,
          $value,
        ]);
      };
    // sub_group_non_uniform_reduce_add (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformIAdd Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformIAdd, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.Reduce,
          $value,
        ]);
      };
    // sub_group_non_uniform_reduce_mul (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformFMul Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformFMul, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.Reduce,
          $value,
        ]);
      };
    // sub_group_non_uniform_reduce_mul (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformIMul Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformIMul, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.Reduce,
          $value,
        ]);
      };
    // sub_group_non_uniform_reduce_min (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformFMin Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformFMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.Reduce,
          $value,
        ]);
      };
    // sub_group_non_uniform_reduce_min (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformSMin Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformSMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.Reduce,
          $value,
        ]);
      };
    // sub_group_non_uniform_reduce_min (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformUMin Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformUMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.Reduce,
          $value,
        ]);
      };
    // sub_group_non_uniform_reduce_max (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformFMax Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformFMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.Reduce,
          $value,
        ]);
      };
    // sub_group_non_uniform_reduce_max (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformSMax Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformSMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.Reduce,
          $value,
        ]);
      };
    // sub_group_non_uniform_reduce_max (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformUMax Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformUMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.Reduce,
          $value,
        ]);
      };
    // sub_group_non_uniform_scan_inclusive_add (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformFAdd InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformFAdd, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // sub_group_non_uniform_scan_inclusive_add (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformIAdd InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformIAdd, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // sub_group_non_uniform_scan_inclusive_mul (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformFMul InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformFMul, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // sub_group_non_uniform_scan_inclusive_mul (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformIMul InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformIMul, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // sub_group_non_uniform_scan_inclusive_min (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformFMin InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformFMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // sub_group_non_uniform_scan_inclusive_min (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformSMin InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformSMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // sub_group_non_uniform_scan_inclusive_min (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformUMin InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformUMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // sub_group_non_uniform_scan_inclusive_max (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformFMax InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformFMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // sub_group_non_uniform_scan_inclusive_max (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformSMax InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformSMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // sub_group_non_uniform_scan_inclusive_max (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformUMax InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformUMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // sub_group_non_uniform_scan_exclusive_add (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformFAdd ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformFAdd, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // sub_group_non_uniform_scan_exclusive_add (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformIAdd ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformIAdd, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // sub_group_non_uniform_scan_exclusive_mul (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformFMul ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformFMul, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // sub_group_non_uniform_scan_exclusive_mul (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformIMul ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformIMul, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // sub_group_non_uniform_scan_exclusive_min (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformFMin ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformFMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // sub_group_non_uniform_scan_exclusive_min (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformSMin ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformSMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // sub_group_non_uniform_scan_exclusive_min (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformUMin ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformUMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // sub_group_non_uniform_scan_exclusive_max (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformFMax ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformFMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // sub_group_non_uniform_scan_exclusive_max (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformSMax ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformSMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // sub_group_non_uniform_scan_exclusive_max (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformUMax ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformUMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // sub_group_non_uniform_reduce_and (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformBitwiseAnd Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformBitwiseAnd, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.Reduce,
          $value,
        ]);
      };
    // sub_group_non_uniform_reduce_or (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformBitwiseOr Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformBitwiseOr, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.Reduce,
          $value,
        ]);
      };
    // sub_group_non_uniform_reduce_xor (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformBitwiseXor Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformBitwiseXor, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.Reduce,
          $value,
        ]);
      };
    // sub_group_non_uniform_scan_inclusive_and (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformBitwiseAnd InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformBitwiseAnd, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // sub_group_non_uniform_scan_inclusive_or (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformBitwiseOr InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformBitwiseOr, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // sub_group_non_uniform_scan_inclusive_xor (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformBitwiseXor InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformBitwiseXor, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // sub_group_non_uniform_scan_exclusive_and (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformBitwiseAnd ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformBitwiseAnd, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // sub_group_non_uniform_scan_exclusive_or (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformBitwiseOr ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformBitwiseOr, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // sub_group_non_uniform_scan_exclusive_xor (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformBitwiseXor ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformBitwiseXor, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // sub_group_non_uniform_reduce_logical_and (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformLogicalAnd Reduce":
      return (e, [$predicate]) => {
        return e.instruction(Op.GroupNonUniformLogicalAnd, e.type("bool"), [
          e.constant(Scope.Subgroup),
          GroupOperation.Reduce,
          e.cast(e.type("bool"), $predicate),
        ]);
      };
    // sub_group_non_uniform_reduce_logical_or (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformLogicalOr Reduce":
      return (e, [$predicate]) => {
        return e.instruction(Op.GroupNonUniformLogicalOr, e.type("bool"), [
          e.constant(Scope.Subgroup),
          GroupOperation.Reduce,
          e.cast(e.type("bool"), $predicate),
        ]);
      };
    // sub_group_non_uniform_reduce_logical_xor (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformLogicalXor Reduce":
      return (e, [$predicate]) => {
        return e.instruction(Op.GroupNonUniformLogicalXor, e.type("bool"), [
          e.constant(Scope.Subgroup),
          GroupOperation.Reduce,
          e.cast(e.type("bool"), $predicate),
        ]);
      };
    // sub_group_non_uniform_scan_inclusive_logical_and
    // (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformLogicalAnd InclusiveScan":
      return (e, [$predicate]) => {
        return e.instruction(Op.GroupNonUniformLogicalAnd, e.type("bool"), [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          e.cast(e.type("bool"), $predicate),
        ]);
      };
    // sub_group_non_uniform_scan_inclusive_logical_or (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformLogicalOr InclusiveScan":
      return (e, [$predicate]) => {
        return e.instruction(Op.GroupNonUniformLogicalOr, e.type("bool"), [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          e.cast(e.type("bool"), $predicate),
        ]);
      };
    // sub_group_non_uniform_scan_inclusive_logical_xor
    // (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformLogicalXor InclusiveScan":
      return (e, [$predicate]) => {
        return e.instruction(Op.GroupNonUniformLogicalXor, e.type("bool"), [
          e.constant(Scope.Subgroup),
          GroupOperation.InclusiveScan,
          e.cast(e.type("bool"), $predicate),
        ]);
      };
    // sub_group_non_uniform_scan_exclusive_logical_and
    // (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformLogicalAnd ExclusiveScan":
      return (e, [$predicate]) => {
        return e.instruction(Op.GroupNonUniformLogicalAnd, e.type("bool"), [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          e.cast(e.type("bool"), $predicate),
        ]);
      };
    // sub_group_non_uniform_scan_exclusive_logical_or (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformLogicalOr ExclusiveScan":
      return (e, [$predicate]) => {
        return e.instruction(Op.GroupNonUniformLogicalOr, e.type("bool"), [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          e.cast(e.type("bool"), $predicate),
        ]);
      };
    // sub_group_non_uniform_scan_exclusive_logical_xor
    // (spec/extensions/khr/cl_khr_subgroup_non_uniform_arithmetic.yaml)
    case "GroupNonUniformLogicalXor ExclusiveScan":
      return (e, [$predicate]) => {
        return e.instruction(Op.GroupNonUniformLogicalXor, e.type("bool"), [
          e.constant(Scope.Subgroup),
          GroupOperation.ExclusiveScan,
          e.cast(e.type("bool"), $predicate),
        ]);
      };
  }
  return undefined;
}

function lower_cl_khr_subgroup_non_uniform_vote(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // sub_group_elect (spec/extensions/khr/cl_khr_subgroup_non_uniform_vote.yaml)
    case "GroupNonUniformElect":
      return (e, []) => e.instruction(Op.GroupNonUniformElect, e.type("bool"), [e.constant(Scope.Subgroup)]);
    // sub_group_non_uniform_all (spec/extensions/khr/cl_khr_subgroup_non_uniform_vote.yaml)
    case "GroupNonUniformAll":
      return (e, [$predicate]) => {
        return e.instruction(Op.GroupNonUniformAll, e.type("bool"), [
          e.constant(Scope.Subgroup),
          e.cast(e.type("bool"), $predicate),
        ]);
      };
    // sub_group_non_uniform_any (spec/extensions/khr/cl_khr_subgroup_non_uniform_vote.yaml)
    case "GroupNonUniformAny":
      return (e, [$predicate]) => {
        return e.instruction(Op.GroupNonUniformAny, e.type("bool"), [
          e.constant(Scope.Subgroup),
          e.cast(e.type("bool"), $predicate),
        ]);
      };
    // sub_group_non_uniform_all_equal (spec/extensions/khr/cl_khr_subgroup_non_uniform_vote.yaml)
    case "GroupNonUniformAllEqual":
      return (e, [$value]) => {
        return e.instruction(Op.GroupNonUniformAllEqual, e.type("bool"), [e.constant(Scope.Subgroup), $value]);
      };
  }
  return undefined;
}

function lower_cl_khr_subgroup_rotate(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // sub_group_rotate (spec/extensions/khr/cl_khr_subgroup_rotate.yaml)
    case "GroupNonUniformRotateKHR":
      return (e, [$value, $delta]) => {
        return e.instruction(Op.GroupNonUniformRotateKHR, e.result, [e.constant(Scope.Subgroup), $value, $delta]);
      };
    // sub_group_clustered_rotate (spec/extensions/khr/cl_khr_subgroup_rotate.yaml)
    case "GroupNonUniformRotateKHR cluster_size":
      return (e, [$value, $delta, $cluster_size]) => {
        return e.instruction(Op.GroupNonUniformRotateKHR, e.result, [
          e.constant(Scope.Subgroup),
          $value,
          $delta,
          e.inspect($cluster_size),
        ]);
      };
  }
  return undefined;
}

function lower_cl_khr_subgroup_shuffle(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // sub_group_shuffle (spec/extensions/khr/cl_khr_subgroup_shuffle.yaml)
    case "GroupNonUniformShuffle":
      return (e, [$value, $index]) => {
        return e.instruction(Op.GroupNonUniformShuffle, e.result, [e.constant(Scope.Subgroup), $value, $index]);
      };
    // sub_group_shuffle_xor (spec/extensions/khr/cl_khr_subgroup_shuffle.yaml)
    case "GroupNonUniformShuffleXor":
      return (e, [$value, $mask]) => {
        return e.instruction(Op.GroupNonUniformShuffleXor, e.result, [e.constant(Scope.Subgroup), $value, $mask]);
      };
  }
  return undefined;
}

function lower_cl_khr_subgroup_shuffle_relative(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // sub_group_shuffle_up (spec/extensions/khr/cl_khr_subgroup_shuffle_relative.yaml)
    case "GroupNonUniformShuffleUp":
      return (e, [$value, $delta]) => {
        return e.instruction(Op.GroupNonUniformShuffleUp, e.result, [e.constant(Scope.Subgroup), $value, $delta]);
      };
    // sub_group_shuffle_down (spec/extensions/khr/cl_khr_subgroup_shuffle_relative.yaml)
    case "GroupNonUniformShuffleDown":
      return (e, [$value, $delta]) => {
        return e.instruction(Op.GroupNonUniformShuffleDown, e.result, [e.constant(Scope.Subgroup), $value, $delta]);
      };
  }
  return undefined;
}

function lower_cl_khr_work_group_uniform_arithmetic(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // work_group_reduce_logical_and (spec/extensions/khr/cl_khr_work_group_uniform_arithmetic.yaml)
    case "GroupLogicalAndKHR Reduce":
      return (e, [$predicate]) => {
        return e.instruction(Op.GroupLogicalAndKHR, e.type("bool"), [
          e.constant(Scope.Workgroup),
          GroupOperation.Reduce,
          e.cast(e.type("bool"), $predicate),
        ]);
      };
    // work_group_reduce_logical_or (spec/extensions/khr/cl_khr_work_group_uniform_arithmetic.yaml)
    case "GroupLogicalOrKHR Reduce":
      return (e, [$predicate]) => {
        return e.instruction(Op.GroupLogicalOrKHR, e.type("bool"), [
          e.constant(Scope.Workgroup),
          GroupOperation.Reduce,
          e.cast(e.type("bool"), $predicate),
        ]);
      };
    // work_group_reduce_logical_xor (spec/extensions/khr/cl_khr_work_group_uniform_arithmetic.yaml)
    case "GroupLogicalXorKHR Reduce":
      return (e, [$predicate]) => {
        return e.instruction(Op.GroupLogicalXorKHR, e.type("bool"), [
          e.constant(Scope.Workgroup),
          GroupOperation.Reduce,
          e.cast(e.type("bool"), $predicate),
        ]);
      };
    // work_group_scan_inclusive_logical_and (spec/extensions/khr/cl_khr_work_group_uniform_arithmetic.yaml)
    case "GroupLogicalAndKHR InclusiveScan":
      return (e, [$predicate]) => {
        return e.instruction(Op.GroupLogicalAndKHR, e.type("bool"), [
          e.constant(Scope.Workgroup),
          GroupOperation.InclusiveScan,
          e.cast(e.type("bool"), $predicate),
        ]);
      };
    // work_group_scan_inclusive_logical_or (spec/extensions/khr/cl_khr_work_group_uniform_arithmetic.yaml)
    case "GroupLogicalOrKHR InclusiveScan":
      return (e, [$predicate]) => {
        return e.instruction(Op.GroupLogicalOrKHR, e.type("bool"), [
          e.constant(Scope.Workgroup),
          GroupOperation.InclusiveScan,
          e.cast(e.type("bool"), $predicate),
        ]);
      };
    // work_group_scan_inclusive_logical_xor (spec/extensions/khr/cl_khr_work_group_uniform_arithmetic.yaml)
    case "GroupLogicalXorKHR InclusiveScan":
      return (e, [$predicate]) => {
        return e.instruction(Op.GroupLogicalXorKHR, e.type("bool"), [
          e.constant(Scope.Workgroup),
          GroupOperation.InclusiveScan,
          e.cast(e.type("bool"), $predicate),
        ]);
      };
    // work_group_scan_exclusive_logical_and (spec/extensions/khr/cl_khr_work_group_uniform_arithmetic.yaml)
    case "GroupLogicalAndKHR ExclusiveScan":
      return (e, [$predicate]) => {
        return e.instruction(Op.GroupLogicalAndKHR, e.type("bool"), [
          e.constant(Scope.Workgroup),
          GroupOperation.ExclusiveScan,
          e.cast(e.type("bool"), $predicate),
        ]);
      };
    // work_group_scan_exclusive_logical_or (spec/extensions/khr/cl_khr_work_group_uniform_arithmetic.yaml)
    case "GroupLogicalOrKHR ExclusiveScan":
      return (e, [$predicate]) => {
        return e.instruction(Op.GroupLogicalOrKHR, e.type("bool"), [
          e.constant(Scope.Workgroup),
          GroupOperation.ExclusiveScan,
          e.cast(e.type("bool"), $predicate),
        ]);
      };
    // work_group_scan_exclusive_logical_xor (spec/extensions/khr/cl_khr_work_group_uniform_arithmetic.yaml)
    case "GroupLogicalXorKHR ExclusiveScan":
      return (e, [$predicate]) => {
        return e.instruction(Op.GroupLogicalXorKHR, e.type("bool"), [
          e.constant(Scope.Workgroup),
          GroupOperation.ExclusiveScan,
          e.cast(e.type("bool"), $predicate),
        ]);
      };
    // work_group_reduce_and (spec/extensions/khr/cl_khr_work_group_uniform_arithmetic.yaml)
    case "GroupBitwiseAndKHR Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupBitwiseAndKHR, e.result, [
          e.constant(Scope.Workgroup),
          GroupOperation.Reduce,
          $value,
        ]);
      };
    // work_group_reduce_or (spec/extensions/khr/cl_khr_work_group_uniform_arithmetic.yaml)
    case "GroupBitwiseOrKHR Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupBitwiseOrKHR, e.result, [
          e.constant(Scope.Workgroup),
          GroupOperation.Reduce,
          $value,
        ]);
      };
    // work_group_reduce_xor (spec/extensions/khr/cl_khr_work_group_uniform_arithmetic.yaml)
    case "GroupBitwiseXorKHR Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupBitwiseXorKHR, e.result, [
          e.constant(Scope.Workgroup),
          GroupOperation.Reduce,
          $value,
        ]);
      };
    // work_group_scan_inclusive_and (spec/extensions/khr/cl_khr_work_group_uniform_arithmetic.yaml)
    case "GroupBitwiseAndKHR InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupBitwiseAndKHR, e.result, [
          e.constant(Scope.Workgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // work_group_scan_inclusive_or (spec/extensions/khr/cl_khr_work_group_uniform_arithmetic.yaml)
    case "GroupBitwiseOrKHR InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupBitwiseOrKHR, e.result, [
          e.constant(Scope.Workgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // work_group_scan_inclusive_xor (spec/extensions/khr/cl_khr_work_group_uniform_arithmetic.yaml)
    case "GroupBitwiseXorKHR InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupBitwiseXorKHR, e.result, [
          e.constant(Scope.Workgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // work_group_scan_exclusive_and (spec/extensions/khr/cl_khr_work_group_uniform_arithmetic.yaml)
    case "GroupBitwiseAndKHR ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupBitwiseAndKHR, e.result, [
          e.constant(Scope.Workgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // work_group_scan_exclusive_or (spec/extensions/khr/cl_khr_work_group_uniform_arithmetic.yaml)
    case "GroupBitwiseOrKHR ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupBitwiseOrKHR, e.result, [
          e.constant(Scope.Workgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // work_group_scan_exclusive_xor (spec/extensions/khr/cl_khr_work_group_uniform_arithmetic.yaml)
    case "GroupBitwiseXorKHR ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupBitwiseXorKHR, e.result, [
          e.constant(Scope.Workgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // work_group_reduce_mul (spec/extensions/khr/cl_khr_work_group_uniform_arithmetic.yaml)
    case "GroupFMulKHR Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupFMulKHR, e.result, [e.constant(Scope.Workgroup), GroupOperation.Reduce, $value]);
      };
    // work_group_reduce_mul (spec/extensions/khr/cl_khr_work_group_uniform_arithmetic.yaml)
    case "GroupIMulKHR Reduce":
      return (e, [$value]) => {
        return e.instruction(Op.GroupIMulKHR, e.result, [e.constant(Scope.Workgroup), GroupOperation.Reduce, $value]);
      };
    // work_group_scan_inclusive_mul (spec/extensions/khr/cl_khr_work_group_uniform_arithmetic.yaml)
    case "GroupFMulKHR InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupFMulKHR, e.result, [
          e.constant(Scope.Workgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // work_group_scan_inclusive_mul (spec/extensions/khr/cl_khr_work_group_uniform_arithmetic.yaml)
    case "GroupIMulKHR InclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupIMulKHR, e.result, [
          e.constant(Scope.Workgroup),
          GroupOperation.InclusiveScan,
          $value,
        ]);
      };
    // work_group_scan_exclusive_mul (spec/extensions/khr/cl_khr_work_group_uniform_arithmetic.yaml)
    case "GroupFMulKHR ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupFMulKHR, e.result, [
          e.constant(Scope.Workgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
    // work_group_scan_exclusive_mul (spec/extensions/khr/cl_khr_work_group_uniform_arithmetic.yaml)
    case "GroupIMulKHR ExclusiveScan":
      return (e, [$value]) => {
        return e.instruction(Op.GroupIMulKHR, e.result, [
          e.constant(Scope.Workgroup),
          GroupOperation.ExclusiveScan,
          $value,
        ]);
      };
  }
  return undefined;
}

function lower_SPV_ALTERA_arbitrary_precision_fixed_point(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // altera_fixed_sqrt (spec/extensions/spirv/SPV_ALTERA_arbitrary_precision_fixed_point.yaml)
    case "Store FixedSqrtALTERA":
      return (e, [$result, $x, $is_signed, $integer_bits, $result_integer_bits, $quantization, $overflow]) => {
        return e.instruction(Op.Store, undefined, [
          $result,
          e.instruction(Op.FixedSqrtALTERA, e.type("R"), [
            $x,
            e.literal($is_signed),
            e.literal($integer_bits),
            e.literal($result_integer_bits),
            e.literal($quantization),
            e.literal($overflow),
          ]),
        ]);
      };
    // altera_fixed_recip (spec/extensions/spirv/SPV_ALTERA_arbitrary_precision_fixed_point.yaml)
    case "Store FixedRecipALTERA":
      return (e, [$result, $x, $is_signed, $integer_bits, $result_integer_bits, $quantization, $overflow]) => {
        return e.instruction(Op.Store, undefined, [
          $result,
          e.instruction(Op.FixedRecipALTERA, e.type("R"), [
            $x,
            e.literal($is_signed),
            e.literal($integer_bits),
            e.literal($result_integer_bits),
            e.literal($quantization),
            e.literal($overflow),
          ]),
        ]);
      };
    // altera_fixed_rsqrt (spec/extensions/spirv/SPV_ALTERA_arbitrary_precision_fixed_point.yaml)
    case "Store FixedRsqrtALTERA":
      return (e, [$result, $x, $is_signed, $integer_bits, $result_integer_bits, $quantization, $overflow]) => {
        return e.instruction(Op.Store, undefined, [
          $result,
          e.instruction(Op.FixedRsqrtALTERA, e.type("R"), [
            $x,
            e.literal($is_signed),
            e.literal($integer_bits),
            e.literal($result_integer_bits),
            e.literal($quantization),
            e.literal($overflow),
          ]),
        ]);
      };
    // altera_fixed_sin (spec/extensions/spirv/SPV_ALTERA_arbitrary_precision_fixed_point.yaml)
    case "Store FixedSinALTERA":
      return (e, [$result, $x, $is_signed, $integer_bits, $result_integer_bits, $quantization, $overflow]) => {
        return e.instruction(Op.Store, undefined, [
          $result,
          e.instruction(Op.FixedSinALTERA, e.type("R"), [
            $x,
            e.literal($is_signed),
            e.literal($integer_bits),
            e.literal($result_integer_bits),
            e.literal($quantization),
            e.literal($overflow),
          ]),
        ]);
      };
    // altera_fixed_cos (spec/extensions/spirv/SPV_ALTERA_arbitrary_precision_fixed_point.yaml)
    case "Store FixedCosALTERA":
      return (e, [$result, $x, $is_signed, $integer_bits, $result_integer_bits, $quantization, $overflow]) => {
        return e.instruction(Op.Store, undefined, [
          $result,
          e.instruction(Op.FixedCosALTERA, e.type("R"), [
            $x,
            e.literal($is_signed),
            e.literal($integer_bits),
            e.literal($result_integer_bits),
            e.literal($quantization),
            e.literal($overflow),
          ]),
        ]);
      };
    // altera_fixed_sincos (spec/extensions/spirv/SPV_ALTERA_arbitrary_precision_fixed_point.yaml)
    case "Store FixedSinCosALTERA":
      return (e, [$result, $x, $is_signed, $integer_bits, $result_integer_bits, $quantization, $overflow]) => {
        return e.instruction(Op.Store, undefined, [
          $result,
          e.instruction(Op.FixedSinCosALTERA, e.type("R"), [
            $x,
            e.literal($is_signed),
            e.literal($integer_bits),
            e.literal($result_integer_bits),
            e.literal($quantization),
            e.literal($overflow),
          ]),
        ]);
      };
    // altera_fixed_sinpi (spec/extensions/spirv/SPV_ALTERA_arbitrary_precision_fixed_point.yaml)
    case "Store FixedSinPiALTERA":
      return (e, [$result, $x, $is_signed, $integer_bits, $result_integer_bits, $quantization, $overflow]) => {
        return e.instruction(Op.Store, undefined, [
          $result,
          e.instruction(Op.FixedSinPiALTERA, e.type("R"), [
            $x,
            e.literal($is_signed),
            e.literal($integer_bits),
            e.literal($result_integer_bits),
            e.literal($quantization),
            e.literal($overflow),
          ]),
        ]);
      };
    // altera_fixed_cospi (spec/extensions/spirv/SPV_ALTERA_arbitrary_precision_fixed_point.yaml)
    case "Store FixedCosPiALTERA":
      return (e, [$result, $x, $is_signed, $integer_bits, $result_integer_bits, $quantization, $overflow]) => {
        return e.instruction(Op.Store, undefined, [
          $result,
          e.instruction(Op.FixedCosPiALTERA, e.type("R"), [
            $x,
            e.literal($is_signed),
            e.literal($integer_bits),
            e.literal($result_integer_bits),
            e.literal($quantization),
            e.literal($overflow),
          ]),
        ]);
      };
    // altera_fixed_sincospi (spec/extensions/spirv/SPV_ALTERA_arbitrary_precision_fixed_point.yaml)
    case "Store FixedSinCosPiALTERA":
      return (e, [$result, $x, $is_signed, $integer_bits, $result_integer_bits, $quantization, $overflow]) => {
        return e.instruction(Op.Store, undefined, [
          $result,
          e.instruction(Op.FixedSinCosPiALTERA, e.type("R"), [
            $x,
            e.literal($is_signed),
            e.literal($integer_bits),
            e.literal($result_integer_bits),
            e.literal($quantization),
            e.literal($overflow),
          ]),
        ]);
      };
    // altera_fixed_log (spec/extensions/spirv/SPV_ALTERA_arbitrary_precision_fixed_point.yaml)
    case "Store FixedLogALTERA":
      return (e, [$result, $x, $is_signed, $integer_bits, $result_integer_bits, $quantization, $overflow]) => {
        return e.instruction(Op.Store, undefined, [
          $result,
          e.instruction(Op.FixedLogALTERA, e.type("R"), [
            $x,
            e.literal($is_signed),
            e.literal($integer_bits),
            e.literal($result_integer_bits),
            e.literal($quantization),
            e.literal($overflow),
          ]),
        ]);
      };
    // altera_fixed_exp (spec/extensions/spirv/SPV_ALTERA_arbitrary_precision_fixed_point.yaml)
    case "Store FixedExpALTERA":
      return (e, [$result, $x, $is_signed, $integer_bits, $result_integer_bits, $quantization, $overflow]) => {
        return e.instruction(Op.Store, undefined, [
          $result,
          e.instruction(Op.FixedExpALTERA, e.type("R"), [
            $x,
            e.literal($is_signed),
            e.literal($integer_bits),
            e.literal($result_integer_bits),
            e.literal($quantization),
            e.literal($overflow),
          ]),
        ]);
      };
  }
  return undefined;
}

function lower_SPV_ALTERA_blocking_pipes(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // read_pipe_blocking (spec/extensions/spirv/SPV_ALTERA_blocking_pipes.yaml)
    case "ReadPipeBlockingALTERA":
      return (e, [$p, $packet]) => {
        return e.instruction(Op.ReadPipeBlockingALTERA, undefined, [
          $p,
          $packet,
          e.sizeOf(e.type("T")),
          e.alignOf(e.type("T")),
        ]);
      };
    // write_pipe_blocking (spec/extensions/spirv/SPV_ALTERA_blocking_pipes.yaml)
    case "WritePipeBlockingALTERA":
      return (e, [$p, $packet]) => {
        return e.instruction(Op.WritePipeBlockingALTERA, undefined, [
          $p,
          $packet,
          e.sizeOf(e.type("T")),
          e.alignOf(e.type("T")),
        ]);
      };
  }
  return undefined;
}

function lower_SPV_EXT_arithmetic_fence(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // __arithmetic_fence (spec/extensions/spirv/SPV_EXT_arithmetic_fence.yaml)
    case "ArithmeticFenceEXT":
      return (e, [$x]) => e.instruction(Op.ArithmeticFenceEXT, e.result, [$x]);
  }
  return undefined;
}

function lower_SPV_EXT_float8(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // as_{I}, as_{T} (spec/extensions/spirv/SPV_EXT_float8.yaml)
    case "reinterpret":
      return (e, [$x]) => e.reinterpret(e.result, $x);
    // convert_{F}, convert_{T} (spec/extensions/spirv/SPV_EXT_float8.yaml)
    case "FConvert":
      return (e, [$x]) => e.instruction(Op.FConvert, e.result, [$x]);
    // convert_{T}_sat (spec/extensions/spirv/SPV_EXT_float8.yaml)
    case "FConvert SaturatedToLargestFloat8NormalConversionEXT":
      return (e, [$x]) => {
        return e.decorate(e.instruction(Op.FConvert, e.result, [$x]), [
          Decoration.SaturatedToLargestFloat8NormalConversionEXT,
        ]);
      };
  }
  return undefined;
}

function lower_SPV_EXT_long_vector(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // operator+ (spec/extensions/spirv/SPV_EXT_long_vector.yaml)
    case "FAdd":
      return (e, [$a, $b]) => e.instruction(Op.FAdd, e.result, [$a, $b]);
    // operator+ (spec/extensions/spirv/SPV_EXT_long_vector.yaml)
    case "IAdd":
      return (e, [$a, $b]) => e.instruction(Op.IAdd, e.result, [$a, $b]);
    // operator- (spec/extensions/spirv/SPV_EXT_long_vector.yaml)
    case "FSub":
      return (e, [$a, $b]) => e.instruction(Op.FSub, e.result, [$a, $b]);
    // operator- (spec/extensions/spirv/SPV_EXT_long_vector.yaml)
    case "ISub":
      return (e, [$a, $b]) => e.instruction(Op.ISub, e.result, [$a, $b]);
    // operator* (spec/extensions/spirv/SPV_EXT_long_vector.yaml)
    case "FMul":
      return (e, [$a, $b]) => e.instruction(Op.FMul, e.result, [$a, $b]);
    // operator* (spec/extensions/spirv/SPV_EXT_long_vector.yaml)
    case "IMul":
      return (e, [$a, $b]) => e.instruction(Op.IMul, e.result, [$a, $b]);
    // long_vector_get (spec/extensions/spirv/SPV_EXT_long_vector.yaml)
    case "VectorExtractDynamic":
      return (e, [$v, $index]) => e.instruction(Op.VectorExtractDynamic, e.result, [$v, $index]);
    // long_vector_set (spec/extensions/spirv/SPV_EXT_long_vector.yaml)
    case "VectorInsertDynamic":
      return (e, [$v, $index, $value]) => e.instruction(Op.VectorInsertDynamic, e.result, [$v, $value, $index]);
  }
  return undefined;
}

function lower_SPV_EXT_ocp_microscaling_types(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // operator cast (spec/extensions/spirv/SPV_EXT_ocp_microscaling_types.yaml)
    case "FConvert":
      return (e, [$x]) => e.instruction(Op.FConvert, e.result, [$x]);
    // extract_{T} (spec/extensions/spirv/SPV_EXT_ocp_microscaling_types.yaml)
    case "BitcastExtractEXT":
      return (e, [$bits, $offset]) => e.instruction(Op.BitcastExtractEXT, e.result, [$bits, $offset]);
  }
  return undefined;
}

function lower_SPV_EXT_relaxed_printf_string_address_space(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // printf (spec/extensions/spirv/SPV_EXT_relaxed_printf_string_address_space.yaml)
    case "printf":
      return (e, [$format, ...$args]) => e.extended("std", Op$std.printf, e.result, [$format, ...$args]);
  }
  return undefined;
}

function lower_SPV_EXT_shader_image_int64(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // read_imagel, read_imageul (spec/extensions/spirv/SPV_EXT_shader_image_int64.yaml)
    case "ImageRead":
      return (e, [$image, $coord]) => e.instruction(Op.ImageRead, e.result, [$image, $coord]);
    // write_imagel, write_imageul (spec/extensions/spirv/SPV_EXT_shader_image_int64.yaml)
    case "ImageWrite":
      return (e, [$image, $coord, $color]) => e.instruction(Op.ImageWrite, undefined, [$image, $coord, $color]);
  }
  return undefined;
}

function lower_SPV_INTEL_16bit_atomics(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // atomic_init (spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml)
    case "Store":
      return (e, [$object, $value]) => e.instruction(Op.Store, undefined, [$object, $value]);
    // atomic_load (spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml)
    case "AtomicLoad":
      return (e, [$object, $order, $scope]) => {
        return e.instruction(Op.AtomicLoad, e.result, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$load_orders),
        ]);
      };
    // atomic_store (spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml)
    case "AtomicStore":
      return (e, [$object, $desired, $order, $scope]) => {
        return e.instruction(Op.AtomicStore, undefined, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$store_orders),
          $desired,
        ]);
      };
    // atomic_compare_exchange_strong_explicit, atomic_compare_exchange_weak_explicit
    // (spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml)
    case "Store Select IEqual AtomicCompareExchange Load short":
      return (e, [$object, $expected, $desired, $success, $failure, $scope]) => {
        const $wanted = e.instruction(Op.Load, e.type("short"), [$expected]);
        const $on_failure = e.mapValue($failure, map$load_orders);
        const $found = e.instruction(Op.AtomicCompareExchange, e.type("short"), [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue(e.or(e.mapValue($success, map$orders), $on_failure), map$joined_orders),
          $on_failure,
          $desired,
          $wanted,
        ]);
        const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]);
        e.instruction(Op.Store, undefined, [
          e.instruction(Op.Select, e.type({"pointer": "short", "space": "ES"}), [
            $equal,
            e.cast(e.type({"pointer": "short", "space": "ES"}), e.address($desired)),
            $expected,
          ]),
          $found,
        ]);
        return $equal;
      };
    // atomic_compare_exchange_strong_explicit, atomic_compare_exchange_weak_explicit
    // (spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml)
    case "Store Select IEqual AtomicCompareExchange Load ushort":
      return (e, [$object, $expected, $desired, $success, $failure, $scope]) => {
        const $wanted = e.instruction(Op.Load, e.type("ushort"), [$expected]);
        const $on_failure = e.mapValue($failure, map$load_orders);
        const $found = e.instruction(Op.AtomicCompareExchange, e.type("ushort"), [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue(e.or(e.mapValue($success, map$orders), $on_failure), map$joined_orders),
          $on_failure,
          $desired,
          $wanted,
        ]);
        const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]);
        e.instruction(Op.Store, undefined, [
          e.instruction(Op.Select, e.type({"pointer": "ushort", "space": "ES"}), [
            $equal,
            e.cast(e.type({"pointer": "ushort", "space": "ES"}), e.address($desired)),
            $expected,
          ]),
          $found,
        ]);
        return $equal;
      };
    // atomic_compare_exchange_strong, atomic_compare_exchange_weak (spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml)
    case "Store Select IEqual AtomicCompareExchange Load short 2 5":
      return (e, [$object, $expected, $desired]) => {
        const $wanted = e.instruction(Op.Load, e.type("short"), [$expected]);
        const $on_failure = e.mapValue(e.constant(5), map$load_orders);
        const $found = e.instruction(Op.AtomicCompareExchange, e.type("short"), [
          $object,
          e.mapValue(e.constant(2), map$scopes),
          e.mapValue(e.or(e.mapValue(e.constant(5), map$orders), $on_failure), map$joined_orders),
          $on_failure,
          $desired,
          $wanted,
        ]);
        const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]);
        e.instruction(Op.Store, undefined, [
          e.instruction(Op.Select, e.type({"pointer": "short", "space": "ES"}), [
            $equal,
            e.cast(e.type({"pointer": "short", "space": "ES"}), e.address($desired)),
            $expected,
          ]),
          $found,
        ]);
        return $equal;
      };
    // atomic_compare_exchange_strong, atomic_compare_exchange_weak (spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml)
    case "Store Select IEqual AtomicCompareExchange Load ushort 2 5":
      return (e, [$object, $expected, $desired]) => {
        const $wanted = e.instruction(Op.Load, e.type("ushort"), [$expected]);
        const $on_failure = e.mapValue(e.constant(5), map$load_orders);
        const $found = e.instruction(Op.AtomicCompareExchange, e.type("ushort"), [
          $object,
          e.mapValue(e.constant(2), map$scopes),
          e.mapValue(e.or(e.mapValue(e.constant(5), map$orders), $on_failure), map$joined_orders),
          $on_failure,
          $desired,
          $wanted,
        ]);
        const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]);
        e.instruction(Op.Store, undefined, [
          e.instruction(Op.Select, e.type({"pointer": "ushort", "space": "ES"}), [
            $equal,
            e.cast(e.type({"pointer": "ushort", "space": "ES"}), e.address($desired)),
            $expected,
          ]),
          $found,
        ]);
        return $equal;
      };
    // atomic_exchange (spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml)
    case "AtomicExchange":
      return (e, [$object, $operand, $order, $scope]) => {
        return e.instruction(Op.AtomicExchange, e.result, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$orders),
          $operand,
        ]);
      };
    // atomic_fetch_add (spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml)
    case "AtomicIAdd":
      return (e, [$object, $operand, $order, $scope]) => {
        return e.instruction(Op.AtomicIAdd, e.result, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$orders),
          $operand,
        ]);
      };
    // atomic_fetch_sub (spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml)
    case "AtomicISub":
      return (e, [$object, $operand, $order, $scope]) => {
        return e.instruction(Op.AtomicISub, e.result, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$orders),
          $operand,
        ]);
      };
    // atomic_fetch_and (spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml)
    case "AtomicAnd":
      return (e, [$object, $operand, $order, $scope]) => {
        return e.instruction(Op.AtomicAnd, e.result, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$orders),
          $operand,
        ]);
      };
    // atomic_fetch_or (spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml)
    case "AtomicOr":
      return (e, [$object, $operand, $order, $scope]) => {
        return e.instruction(Op.AtomicOr, e.result, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$orders),
          $operand,
        ]);
      };
    // atomic_fetch_xor (spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml)
    case "AtomicXor":
      return (e, [$object, $operand, $order, $scope]) => {
        return e.instruction(Op.AtomicXor, e.result, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$orders),
          $operand,
        ]);
      };
    // atomic_fetch_min (spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml)
    case "AtomicSMin":
      return (e, [$object, $operand, $order, $scope]) => {
        return e.instruction(Op.AtomicSMin, e.result, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$orders),
          $operand,
        ]);
      };
    // atomic_fetch_min (spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml)
    case "AtomicUMin":
      return (e, [$object, $operand, $order, $scope]) => {
        return e.instruction(Op.AtomicUMin, e.result, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$orders),
          $operand,
        ]);
      };
    // atomic_fetch_max (spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml)
    case "AtomicSMax":
      return (e, [$object, $operand, $order, $scope]) => {
        return e.instruction(Op.AtomicSMax, e.result, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$orders),
          $operand,
        ]);
      };
    // atomic_fetch_max (spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml)
    case "AtomicUMax":
      return (e, [$object, $operand, $order, $scope]) => {
        return e.instruction(Op.AtomicUMax, e.result, [
          $object,
          e.mapValue($scope, map$scopes),
          e.mapValue($order, map$orders),
          $operand,
        ]);
      };
  }
  return undefined;
}

function lower_SPV_INTEL_bfloat16_arithmetic(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // operator+ (spec/extensions/spirv/SPV_INTEL_bfloat16_arithmetic.yaml)
    case "FAdd":
      return (e, [$a, $b]) => e.instruction(Op.FAdd, e.result, [$a, $b]);
    // operator- (spec/extensions/spirv/SPV_INTEL_bfloat16_arithmetic.yaml)
    case "FSub":
      return (e, [$a, $b]) => e.instruction(Op.FSub, e.result, [$a, $b]);
    // operator* (spec/extensions/spirv/SPV_INTEL_bfloat16_arithmetic.yaml)
    case "FMul":
      return (e, [$a, $b]) => e.instruction(Op.FMul, e.result, [$a, $b]);
    // operator/ (spec/extensions/spirv/SPV_INTEL_bfloat16_arithmetic.yaml)
    case "FDiv":
      return (e, [$a, $b]) => e.instruction(Op.FDiv, e.result, [$a, $b]);
    // operator- (spec/extensions/spirv/SPV_INTEL_bfloat16_arithmetic.yaml)
    case "FNegate":
      return (e, [$a]) => e.instruction(Op.FNegate, e.result, [$a]);
    // fma (spec/extensions/spirv/SPV_INTEL_bfloat16_arithmetic.yaml)
    case "fma":
      return (e, [$a, $b, $c]) => e.extended("std", Op$std.fma, e.result, [$a, $b, $c]);
  }
  return undefined;
}

function lower_SPV_INTEL_bindless_images(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // intel_read_imagef_{N}d, intel_read_imagei_{N}d, intel_read_imageui_{N}d
    // (spec/extensions/spirv/SPV_INTEL_bindless_images.yaml)
    case "ImageRead":
      return (e, [$image, $coord]) => {
        return e.instruction(Op.ImageRead, e.result, [
          e.instruction(Op.ConvertHandleToImageINTEL, e.type({"access": "read_only", "to": "Image"}), [$image]),
          $coord,
        ]);
      };
    // intel_write_imagef_{N}d, intel_write_imagei_{N}d, intel_write_imageui_{N}d
    // (spec/extensions/spirv/SPV_INTEL_bindless_images.yaml)
    case "ImageWrite":
      return (e, [$image, $coord, $color]) => {
        return e.instruction(Op.ImageWrite, undefined, [
          e.instruction(Op.ConvertHandleToImageINTEL, e.type({"access": "write_only", "to": "Image"}), [$image]),
          $coord,
          $color,
        ]);
      };
    // intel_sample_imagef_{N}d, intel_sample_imagei_{N}d, intel_sample_imageui_{N}d
    // (spec/extensions/spirv/SPV_INTEL_bindless_images.yaml)
    case "ImageSampleExplicitLod ConvertHandleToSampledImageINTEL":
      return (e, [$sampled_image, $coord]) => {
        const $both = e.instruction(
          Op.ConvertHandleToSampledImageINTEL,
          e.type({"opcode": 27, "operands": [{"access": "read_only", "to": "Image"}]}),
          [$sampled_image],
        );
        return e.instruction(Op.ImageSampleExplicitLod, e.result, [
          $both,
          $coord,
          ImageOperands.Lod,
          e.constant(0, e.type("float")),
        ]);
      };
    // intel_sample_imagef_{N}d, intel_sample_imagei_{N}d, intel_sample_imageui_{N}d
    // (spec/extensions/spirv/SPV_INTEL_bindless_images.yaml)
    case "ImageSampleExplicitLod SampledImage ConvertHandleToSamplerINTEL ConvertHandleToImageINTEL":
      return (e, [$image, $sampler, $coord]) => {
        const $pixels = e.instruction(Op.ConvertHandleToImageINTEL, e.type({"access": "read_only", "to": "Image"}), [
          $image,
        ]);
        const $both = e.instruction(
          Op.SampledImage,
          e.type({"opcode": 27, "operands": [{"access": "read_only", "to": "Image"}]}),
          [$pixels, e.instruction(Op.ConvertHandleToSamplerINTEL, e.type("sampler_t"), [$sampler])],
        );
        return e.instruction(Op.ImageSampleExplicitLod, e.result, [
          $both,
          $coord,
          ImageOperands.Lod,
          e.constant(0, e.type("float")),
        ]);
      };
  }
  return undefined;
}

function lower_SPV_INTEL_cache_controls(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // intel_load_with_cache_control (spec/extensions/spirv/SPV_INTEL_cache_controls.yaml)
    case "Load":
      return (e, [$p, $level0]) => {
        const $own = e.instruction(Op.InBoundsPtrAccessChain, e.type({"argument": 0}), [$p, e.constant(0)]);
        return e.instruction(Op.Load, e.result, [
          e.decorate($own, [Decoration.CacheControlLoadINTEL, 0, e.literal($level0)]),
        ]);
      };
    // intel_load_with_cache_control (spec/extensions/spirv/SPV_INTEL_cache_controls.yaml)
    case "Load 1":
      return (e, [$p, $level0, $level1]) => {
        const $own = e.instruction(Op.InBoundsPtrAccessChain, e.type({"argument": 0}), [$p, e.constant(0)]);
        return e.instruction(Op.Load, e.result, [
          e.decorate(e.decorate($own, [Decoration.CacheControlLoadINTEL, 0, e.literal($level0)]), [
            Decoration.CacheControlLoadINTEL,
            1,
            e.literal($level1),
          ]),
        ]);
      };
    // intel_store_with_cache_control (spec/extensions/spirv/SPV_INTEL_cache_controls.yaml)
    case "Store":
      return (e, [$p, $value, $level0]) => {
        const $own = e.instruction(Op.InBoundsPtrAccessChain, e.type({"argument": 0}), [$p, e.constant(0)]);
        return e.instruction(Op.Store, undefined, [
          e.decorate($own, [Decoration.CacheControlStoreINTEL, 0, e.literal($level0)]),
          $value,
        ]);
      };
    // intel_store_with_cache_control (spec/extensions/spirv/SPV_INTEL_cache_controls.yaml)
    case "Store 1":
      return (e, [$p, $value, $level0, $level1]) => {
        const $own = e.instruction(Op.InBoundsPtrAccessChain, e.type({"argument": 0}), [$p, e.constant(0)]);
        return e.instruction(Op.Store, undefined, [
          e.decorate(e.decorate($own, [Decoration.CacheControlStoreINTEL, 0, e.literal($level0)]), [
            Decoration.CacheControlStoreINTEL,
            1,
            e.literal($level1),
          ]),
          $value,
        ]);
      };
  }
  return undefined;
}

function lower_SPV_INTEL_int4(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // convert_{N}, convert_{W} (spec/extensions/spirv/SPV_INTEL_int4.yaml)
    case "cast":
      return (e, [$x]) => e.cast(e.result, $x);
  }
  return undefined;
}

function lower_SPV_INTEL_joint_matrix(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // intel_coop_mat_load_checked (spec/extensions/spirv/SPV_INTEL_joint_matrix.yaml)
    case "Store":
      return (e, [$matrix, $p, $x, $y, $layout, $height, $width, $stride]) => {
        return e.instruction(Op.Store, undefined, [
          $matrix,
          e.instruction(Op.CooperativeMatrixLoadCheckedINTEL, e.type(["coop_mat", "E", "Subgroup", "R", "C", "U"]), [
            $p,
            $x,
            $y,
            e.inspect($layout),
            $height,
            $width,
            $stride,
          ]),
        ]);
      };
    // intel_coop_mat_store_checked (spec/extensions/spirv/SPV_INTEL_joint_matrix.yaml)
    case "CooperativeMatrixStoreCheckedINTEL":
      return (e, [$p, $x, $y, $matrix, $layout, $height, $width, $stride]) => {
        return e.instruction(Op.CooperativeMatrixStoreCheckedINTEL, undefined, [
          $p,
          $x,
          $y,
          $matrix,
          e.inspect($layout),
          $height,
          $width,
          $stride,
        ]);
      };
    // intel_coop_mat_coordinates (spec/extensions/spirv/SPV_INTEL_joint_matrix.yaml)
    case "CooperativeMatrixGetElementCoordINTEL":
      return (e, [$matrix, $index]) => {
        return e.instruction(Op.CooperativeMatrixGetElementCoordINTEL, e.result, [$matrix, $index]);
      };
  }
  return undefined;
}

function lower_SPV_INTEL_memory_access_aliasing(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // intel_scoped_load (spec/extensions/spirv/SPV_INTEL_memory_access_aliasing.yaml)
    case "Load":
      return (e, [$p, $scope, $apart_from]) => {
        const $domain = e.instruction(Op.AliasDomainDeclINTEL, undefined, []);
        const $own = e.instruction(Op.AliasScopeListDeclINTEL, undefined, [
          e.instruction(Op.AliasScopeDeclINTEL, undefined, [
            $domain,
            e.instruction(Op.String, undefined, [e.text($scope)]),
          ]),
        ]);
        const $other = e.instruction(Op.AliasScopeListDeclINTEL, undefined, [
          e.instruction(Op.AliasScopeDeclINTEL, undefined, [
            $domain,
            e.instruction(Op.String, undefined, [e.text($apart_from)]),
          ]),
        ]);
        return e.instruction(Op.Load, e.result, [
          $p,
          MemoryAccess.AliasScopeINTELMask | MemoryAccess.NoAliasINTELMask,
          $own,
          $other,
        ]);
      };
    // intel_scoped_store (spec/extensions/spirv/SPV_INTEL_memory_access_aliasing.yaml)
    case "Store":
      return (e, [$p, $value, $scope, $apart_from]) => {
        const $domain = e.instruction(Op.AliasDomainDeclINTEL, undefined, []);
        const $own = e.instruction(Op.AliasScopeListDeclINTEL, undefined, [
          e.instruction(Op.AliasScopeDeclINTEL, undefined, [
            $domain,
            e.instruction(Op.String, undefined, [e.text($scope)]),
          ]),
        ]);
        const $other = e.instruction(Op.AliasScopeListDeclINTEL, undefined, [
          e.instruction(Op.AliasScopeDeclINTEL, undefined, [
            $domain,
            e.instruction(Op.String, undefined, [e.text($apart_from)]),
          ]),
        ]);
        return e.instruction(Op.Store, undefined, [
          $p,
          $value,
          MemoryAccess.AliasScopeINTELMask | MemoryAccess.NoAliasINTELMask,
          $own,
          $other,
        ]);
      };
  }
  return undefined;
}

function lower_SPV_INTEL_predicated_io(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // intel_predicated_load (spec/extensions/spirv/SPV_INTEL_predicated_io.yaml)
    case "PredicatedLoadINTEL":
      return (e, [$p, $predicate, $otherwise]) => {
        return e.instruction(Op.PredicatedLoadINTEL, e.result, [$p, $predicate, $otherwise]);
      };
    // intel_predicated_store (spec/extensions/spirv/SPV_INTEL_predicated_io.yaml)
    case "PredicatedStoreINTEL":
      return (e, [$p, $value, $predicate]) => {
        return e.instruction(Op.PredicatedStoreINTEL, undefined, [$p, $value, $predicate]);
      };
  }
  return undefined;
}

function lower_SPV_INTEL_ternary_bitwise_function(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // intel_bfn (spec/extensions/spirv/SPV_INTEL_ternary_bitwise_function.yaml)
    case "BitwiseFunctionINTEL":
      return (e, [$a, $b, $c, $table]) => {
        return e.instruction(Op.BitwiseFunctionINTEL, e.result, [$a, $b, $c, e.inspect($table)]);
      };
    // bitselect (spec/extensions/spirv/SPV_INTEL_ternary_bitwise_function.yaml)
    case "BitwiseFunctionINTEL 202":
      return (e, [$a, $b, $mask]) => e.instruction(Op.BitwiseFunctionINTEL, e.result, [$a, $b, $mask, e.constant(202)]);
  }
  return undefined;
}

function lower_SPV_KHR_abort(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // khr_abort (spec/extensions/spirv/SPV_KHR_abort.yaml)
    case "AbortKHR":
      return (e, [$message]) => e.instruction(Op.AbortKHR, undefined, [e.typeId(e.type("T")), $message]);
  }
  return undefined;
}

function lower_SPV_KHR_bfloat16(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // as_{B}, as_{I} (spec/extensions/spirv/SPV_KHR_bfloat16.yaml)
    case "reinterpret":
      return (e, [$x]) => e.reinterpret(e.result, $x);
    // convert_{B}, convert_{F} (spec/extensions/spirv/SPV_KHR_bfloat16.yaml)
    case "FConvert":
      return (e, [$x]) => e.instruction(Op.FConvert, e.result, [$x]);
    // dot (spec/extensions/spirv/SPV_KHR_bfloat16.yaml)
    case "Dot":
      return (e, [$a, $b]) => e.instruction(Op.Dot, e.result, [$a, $b]);
  }
  return undefined;
}

function lower_SPV_KHR_cooperative_matrix(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // coop_mat_load (spec/extensions/spirv/SPV_KHR_cooperative_matrix.yaml)
    case "Store Subgroup":
      return (e, [$matrix, $p, $layout, $stride]) => {
        return e.instruction(Op.Store, undefined, [
          $matrix,
          e.instruction(Op.CooperativeMatrixLoadKHR, e.type(["coop_mat", "E", "Subgroup", "R", "C", "U"]), [
            $p,
            e.inspect($layout),
            $stride,
          ]),
        ]);
      };
    // coop_mat_load (spec/extensions/spirv/SPV_KHR_cooperative_matrix.yaml)
    case "Store Workgroup":
      return (e, [$matrix, $p, $layout, $stride]) => {
        return e.instruction(Op.Store, undefined, [
          $matrix,
          e.instruction(Op.CooperativeMatrixLoadKHR, e.type(["coop_mat", "E", "Workgroup", "R", "C", "U"]), [
            $p,
            e.inspect($layout),
            $stride,
          ]),
        ]);
      };
    // coop_mat_store (spec/extensions/spirv/SPV_KHR_cooperative_matrix.yaml)
    case "CooperativeMatrixStoreKHR":
      return (e, [$p, $matrix, $layout, $stride]) => {
        return e.instruction(Op.CooperativeMatrixStoreKHR, undefined, [$p, $matrix, e.inspect($layout), $stride]);
      };
    // coop_mat_mul_add (spec/extensions/spirv/SPV_KHR_cooperative_matrix.yaml)
    case "CooperativeMatrixMulAddKHR MatrixASignedComponentsKHR MatrixBSignedComponentsKHR MatrixCSignedComponentsKHR MatrixResultSignedComponentsKHR":
      return (e, [$a, $b, $c]) => {
        return e.instruction(Op.CooperativeMatrixMulAddKHR, e.result, [
          $a,
          $b,
          $c,
          CooperativeMatrixOperands.MatrixASignedComponentsKHR | CooperativeMatrixOperands.MatrixBSignedComponentsKHR | CooperativeMatrixOperands.MatrixCSignedComponentsKHR | CooperativeMatrixOperands.MatrixResultSignedComponentsKHR,
        ]);
      };
    // coop_mat_mul_add (spec/extensions/spirv/SPV_KHR_cooperative_matrix.yaml)
    case "CooperativeMatrixMulAddKHR MatrixASignedComponentsKHR MatrixBSignedComponentsKHR":
      return (e, [$a, $b, $c]) => {
        return e.instruction(Op.CooperativeMatrixMulAddKHR, e.result, [
          $a,
          $b,
          $c,
          CooperativeMatrixOperands.MatrixASignedComponentsKHR | CooperativeMatrixOperands.MatrixBSignedComponentsKHR,
        ]);
      };
    // coop_mat_mul_add (spec/extensions/spirv/SPV_KHR_cooperative_matrix.yaml)
    case "CooperativeMatrixMulAddKHR MatrixCSignedComponentsKHR MatrixResultSignedComponentsKHR":
      return (e, [$a, $b, $c]) => {
        return e.instruction(Op.CooperativeMatrixMulAddKHR, e.result, [
          $a,
          $b,
          $c,
          CooperativeMatrixOperands.MatrixCSignedComponentsKHR | CooperativeMatrixOperands.MatrixResultSignedComponentsKHR,
        ]);
      };
    // coop_mat_mul_add (spec/extensions/spirv/SPV_KHR_cooperative_matrix.yaml)
    case "CooperativeMatrixMulAddKHR":
      return (e, [$a, $b, $c]) => e.instruction(Op.CooperativeMatrixMulAddKHR, e.result, [$a, $b, $c]);
    // coop_mat_length (spec/extensions/spirv/SPV_KHR_cooperative_matrix.yaml)
    case "CooperativeMatrixLengthKHR":
      return (e, [$matrix]) => {
        return e.instruction(Op.CooperativeMatrixLengthKHR, e.result, [e.typeId(e.type({"argument": 0}))]);
      };
    // operator cast (spec/extensions/spirv/SPV_KHR_cooperative_matrix.yaml)
    case "CompositeConstruct":
      return (e, [$x]) => e.instruction(Op.CompositeConstruct, e.result, [$x]);
    // operator+ (spec/extensions/spirv/SPV_KHR_cooperative_matrix.yaml)
    case "FAdd":
      return (e, [$a, $b]) => e.instruction(Op.FAdd, e.result, [$a, $b]);
    // operator+ (spec/extensions/spirv/SPV_KHR_cooperative_matrix.yaml)
    case "IAdd":
      return (e, [$a, $b]) => e.instruction(Op.IAdd, e.result, [$a, $b]);
    // operator- (spec/extensions/spirv/SPV_KHR_cooperative_matrix.yaml)
    case "FSub":
      return (e, [$a, $b]) => e.instruction(Op.FSub, e.result, [$a, $b]);
    // operator- (spec/extensions/spirv/SPV_KHR_cooperative_matrix.yaml)
    case "ISub":
      return (e, [$a, $b]) => e.instruction(Op.ISub, e.result, [$a, $b]);
    // operator* (spec/extensions/spirv/SPV_KHR_cooperative_matrix.yaml)
    case "FMul":
      return (e, [$a, $b]) => e.instruction(Op.FMul, e.result, [$a, $b]);
    // operator* (spec/extensions/spirv/SPV_KHR_cooperative_matrix.yaml)
    case "IMul":
      return (e, [$a, $b]) => e.instruction(Op.IMul, e.result, [$a, $b]);
    // operator* (spec/extensions/spirv/SPV_KHR_cooperative_matrix.yaml)
    case "FMul CompositeConstruct Subgroup":
      return (e, [$a, $factor]) => {
        return e.instruction(Op.FMul, e.result, [
          $a,
          e.instruction(Op.CompositeConstruct, e.type(["coop_mat", "E", "Subgroup", "R", "C", "U"]), [$factor]),
        ]);
      };
    // operator* (spec/extensions/spirv/SPV_KHR_cooperative_matrix.yaml)
    case "IMul CompositeConstruct Subgroup":
      return (e, [$a, $factor]) => {
        return e.instruction(Op.IMul, e.result, [
          $a,
          e.instruction(Op.CompositeConstruct, e.type(["coop_mat", "E", "Subgroup", "R", "C", "U"]), [$factor]),
        ]);
      };
    // operator* (spec/extensions/spirv/SPV_KHR_cooperative_matrix.yaml)
    case "FMul CompositeConstruct Workgroup":
      return (e, [$a, $factor]) => {
        return e.instruction(Op.FMul, e.result, [
          $a,
          e.instruction(Op.CompositeConstruct, e.type(["coop_mat", "E", "Workgroup", "R", "C", "U"]), [$factor]),
        ]);
      };
    // operator* (spec/extensions/spirv/SPV_KHR_cooperative_matrix.yaml)
    case "IMul CompositeConstruct Workgroup":
      return (e, [$a, $factor]) => {
        return e.instruction(Op.IMul, e.result, [
          $a,
          e.instruction(Op.CompositeConstruct, e.type(["coop_mat", "E", "Workgroup", "R", "C", "U"]), [$factor]),
        ]);
      };
  }
  return undefined;
}

function lower_SPV_KHR_fma(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // fma (spec/extensions/spirv/SPV_KHR_fma.yaml)
    case "FmaKHR":
      return (e, [$a, $b, $c]) => e.instruction(Op.FmaKHR, e.result, [$a, $b, $c]);
  }
  return undefined;
}

function lower_SPV_KHR_no_integer_wrap_decoration(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // operator+ (spec/extensions/spirv/SPV_KHR_no_integer_wrap_decoration.yaml)
    case "IAdd":
      return (e, [$a, $b]) => e.decorate(e.instruction(Op.IAdd, e.result, [$a, $b]), [Decoration.NoSignedWrap]);
    // operator- (spec/extensions/spirv/SPV_KHR_no_integer_wrap_decoration.yaml)
    case "ISub":
      return (e, [$a, $b]) => e.decorate(e.instruction(Op.ISub, e.result, [$a, $b]), [Decoration.NoSignedWrap]);
    // operator* (spec/extensions/spirv/SPV_KHR_no_integer_wrap_decoration.yaml)
    case "IMul":
      return (e, [$a, $b]) => e.decorate(e.instruction(Op.IMul, e.result, [$a, $b]), [Decoration.NoSignedWrap]);
    // operator- (spec/extensions/spirv/SPV_KHR_no_integer_wrap_decoration.yaml)
    case "SNegate":
      return (e, [$a]) => e.decorate(e.instruction(Op.SNegate, e.result, [$a]), [Decoration.NoSignedWrap]);
  }
  return undefined;
}

function lower_SPV_KHR_non_semantic_info(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // __builtin_debugtrap (spec/extensions/spirv/SPV_KHR_non_semantic_info.yaml)
    case "DebugBreak":
      return (e, []) => e.extended("debug_break", Op$debug_break.DebugBreak, e.result, []);
  }
  return undefined;
}

function lower_SPV_KHR_poison_freeze(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // __builtin_nondeterministic_value (spec/extensions/spirv/SPV_KHR_poison_freeze.yaml)
    case "FreezeKHR PoisonKHR":
      return (e, [$like]) => e.instruction(Op.FreezeKHR, e.result, [e.instruction(Op.PoisonKHR, e.result, [])]);
    // __builtin_freeze (spec/extensions/spirv/SPV_KHR_poison_freeze.yaml)
    case "FreezeKHR":
      return (e, [$x]) => e.instruction(Op.FreezeKHR, e.result, [$x]);
  }
  return undefined;
}

function lower_SPV_KHR_untyped_pointers(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // prefetch_bytes (spec/extensions/spirv/SPV_KHR_untyped_pointers.yaml)
    case "UntypedPrefetchKHR":
      return (e, [$p, $count]) => e.instruction(Op.UntypedPrefetchKHR, undefined, [$p, $count]);
  }
  return undefined;
}

function lower_SPV_NV_shader_atomic_fp16_vector(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // nv_atomic_add (spec/extensions/spirv/SPV_NV_shader_atomic_fp16_vector.yaml)
    case "AtomicFAddEXT Device":
      return (e, [$p, $operand]) => {
        return e.instruction(Op.AtomicFAddEXT, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $operand,
        ]);
      };
    // nv_atomic_min (spec/extensions/spirv/SPV_NV_shader_atomic_fp16_vector.yaml)
    case "AtomicFMinEXT Device":
      return (e, [$p, $operand]) => {
        return e.instruction(Op.AtomicFMinEXT, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $operand,
        ]);
      };
    // nv_atomic_max (spec/extensions/spirv/SPV_NV_shader_atomic_fp16_vector.yaml)
    case "AtomicFMaxEXT Device":
      return (e, [$p, $operand]) => {
        return e.instruction(Op.AtomicFMaxEXT, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $operand,
        ]);
      };
    // nv_atomic_xchg (spec/extensions/spirv/SPV_NV_shader_atomic_fp16_vector.yaml)
    case "AtomicExchange Device":
      return (e, [$p, $operand]) => {
        return e.instruction(Op.AtomicExchange, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $operand,
        ]);
      };
    // nv_atomic_add (spec/extensions/spirv/SPV_NV_shader_atomic_fp16_vector.yaml)
    case "AtomicFAddEXT Workgroup":
      return (e, [$p, $operand]) => {
        return e.instruction(Op.AtomicFAddEXT, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $operand,
        ]);
      };
    // nv_atomic_min (spec/extensions/spirv/SPV_NV_shader_atomic_fp16_vector.yaml)
    case "AtomicFMinEXT Workgroup":
      return (e, [$p, $operand]) => {
        return e.instruction(Op.AtomicFMinEXT, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $operand,
        ]);
      };
    // nv_atomic_max (spec/extensions/spirv/SPV_NV_shader_atomic_fp16_vector.yaml)
    case "AtomicFMaxEXT Workgroup":
      return (e, [$p, $operand]) => {
        return e.instruction(Op.AtomicFMaxEXT, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $operand,
        ]);
      };
    // nv_atomic_xchg (spec/extensions/spirv/SPV_NV_shader_atomic_fp16_vector.yaml)
    case "AtomicExchange Workgroup":
      return (e, [$p, $operand]) => {
        return e.instruction(Op.AtomicExchange, e.result, [
          $p,
          e.constant(Scope.Workgroup),
          e.constant(MemorySemantics.Relaxed),
          $operand,
        ]);
      };
  }
  return undefined;
}

function lower_SPV_NV_shader_subgroup_partitioned(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // sub_group_partition (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformPartitionEXT":
      return (e, [$value]) => e.instruction(Op.GroupNonUniformPartitionEXT, e.result, [$value]);
    // sub_group_partitioned_reduce_add (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformFAdd PartitionedReduceEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformFAdd, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedReduceEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_reduce_add (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformIAdd PartitionedReduceEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformIAdd, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedReduceEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_reduce_mul (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformFMul PartitionedReduceEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformFMul, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedReduceEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_reduce_mul (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformIMul PartitionedReduceEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformIMul, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedReduceEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_reduce_min (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformFMin PartitionedReduceEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformFMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedReduceEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_reduce_min (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformSMin PartitionedReduceEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformSMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedReduceEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_reduce_min (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformUMin PartitionedReduceEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformUMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedReduceEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_reduce_max (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformFMax PartitionedReduceEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformFMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedReduceEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_reduce_max (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformSMax PartitionedReduceEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformSMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedReduceEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_reduce_max (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformUMax PartitionedReduceEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformUMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedReduceEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_scan_inclusive_add (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformFAdd PartitionedInclusiveScanEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformFAdd, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedInclusiveScanEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_scan_inclusive_add (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformIAdd PartitionedInclusiveScanEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformIAdd, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedInclusiveScanEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_scan_inclusive_mul (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformFMul PartitionedInclusiveScanEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformFMul, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedInclusiveScanEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_scan_inclusive_mul (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformIMul PartitionedInclusiveScanEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformIMul, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedInclusiveScanEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_scan_inclusive_min (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformFMin PartitionedInclusiveScanEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformFMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedInclusiveScanEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_scan_inclusive_min (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformSMin PartitionedInclusiveScanEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformSMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedInclusiveScanEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_scan_inclusive_min (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformUMin PartitionedInclusiveScanEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformUMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedInclusiveScanEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_scan_inclusive_max (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformFMax PartitionedInclusiveScanEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformFMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedInclusiveScanEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_scan_inclusive_max (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformSMax PartitionedInclusiveScanEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformSMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedInclusiveScanEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_scan_inclusive_max (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformUMax PartitionedInclusiveScanEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformUMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedInclusiveScanEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_scan_exclusive_add (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformFAdd PartitionedExclusiveScanEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformFAdd, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedExclusiveScanEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_scan_exclusive_add (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformIAdd PartitionedExclusiveScanEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformIAdd, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedExclusiveScanEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_scan_exclusive_mul (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformFMul PartitionedExclusiveScanEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformFMul, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedExclusiveScanEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_scan_exclusive_mul (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformIMul PartitionedExclusiveScanEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformIMul, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedExclusiveScanEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_scan_exclusive_min (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformFMin PartitionedExclusiveScanEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformFMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedExclusiveScanEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_scan_exclusive_min (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformSMin PartitionedExclusiveScanEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformSMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedExclusiveScanEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_scan_exclusive_min (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformUMin PartitionedExclusiveScanEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformUMin, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedExclusiveScanEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_scan_exclusive_max (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformFMax PartitionedExclusiveScanEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformFMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedExclusiveScanEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_scan_exclusive_max (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformSMax PartitionedExclusiveScanEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformSMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedExclusiveScanEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_scan_exclusive_max (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformUMax PartitionedExclusiveScanEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformUMax, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedExclusiveScanEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_reduce_and (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformBitwiseAnd PartitionedReduceEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformBitwiseAnd, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedReduceEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_reduce_or (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformBitwiseOr PartitionedReduceEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformBitwiseOr, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedReduceEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_reduce_xor (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformBitwiseXor PartitionedReduceEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformBitwiseXor, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedReduceEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_scan_inclusive_and (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformBitwiseAnd PartitionedInclusiveScanEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformBitwiseAnd, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedInclusiveScanEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_scan_inclusive_or (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformBitwiseOr PartitionedInclusiveScanEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformBitwiseOr, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedInclusiveScanEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_scan_inclusive_xor (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformBitwiseXor PartitionedInclusiveScanEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformBitwiseXor, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedInclusiveScanEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_scan_exclusive_and (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformBitwiseAnd PartitionedExclusiveScanEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformBitwiseAnd, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedExclusiveScanEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_scan_exclusive_or (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformBitwiseOr PartitionedExclusiveScanEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformBitwiseOr, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedExclusiveScanEXT,
          $value,
          e.inspect($partition),
        ]);
      };
    // sub_group_partitioned_scan_exclusive_xor (spec/extensions/spirv/SPV_NV_shader_subgroup_partitioned.yaml)
    case "GroupNonUniformBitwiseXor PartitionedExclusiveScanEXT":
      return (e, [$value, $partition]) => {
        return e.instruction(Op.GroupNonUniformBitwiseXor, e.result, [
          e.constant(Scope.Subgroup),
          GroupOperation.PartitionedExclusiveScanEXT,
          $value,
          e.inspect($partition),
        ]);
      };
  }
  return undefined;
}

function lower_amdgpu_builtins$atomics(rule: LoweringReference[1]): Lowering | undefined {
  switch (rule) {
    // __builtin_amdgcn_fence (spec/targets/amdgpu-builtins/atomics.yaml)
    case "MemoryBarrier":
      return (e, [$order, $scope, ...$spaces]) => {
        return e.instruction(Op.MemoryBarrier, undefined, [
          e.constant(Scope.CrossDevice),
          e.or(
            e.or(e.mapValue($order, map$orders), e.constant(MemorySemantics.WorkgroupMemory)),
            e.constant(MemorySemantics.CrossWorkgroupMemory),
          ),
        ]);
      };
    // __builtin_amdgcn_ds_atomic_fadd_f32, __builtin_amdgcn_ds_atomic_fadd_f64, __builtin_amdgcn_ds_atomic_fadd_v2f16,
    // __builtin_amdgcn_flat_atomic_fadd_f32, __builtin_amdgcn_flat_atomic_fadd_f64,
    // __builtin_amdgcn_flat_atomic_fadd_v2f16, __builtin_amdgcn_{segment}_atomic_fadd_f32,
    // __builtin_amdgcn_{segment}_atomic_fadd_f64, __builtin_amdgcn_{segment}_atomic_fadd_v2f16
    // (spec/targets/amdgpu-builtins/atomics.yaml)
    case "AtomicFAddEXT Relaxed":
      return (e, [$p, $x]) => {
        return e.instruction(Op.AtomicFAddEXT, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $x,
        ]);
      };
    // __builtin_amdgcn_flat_atomic_fmin_f64, __builtin_amdgcn_{segment}_atomic_fmin_f64
    // (spec/targets/amdgpu-builtins/atomics.yaml)
    case "AtomicFMinEXT Relaxed":
      return (e, [$p, $x]) => {
        return e.instruction(Op.AtomicFMinEXT, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $x,
        ]);
      };
    // __builtin_amdgcn_flat_atomic_fmax_f64, __builtin_amdgcn_{segment}_atomic_fmax_f64
    // (spec/targets/amdgpu-builtins/atomics.yaml)
    case "AtomicFMaxEXT Relaxed":
      return (e, [$p, $x]) => {
        return e.instruction(Op.AtomicFMaxEXT, e.result, [
          $p,
          e.constant(Scope.Device),
          e.constant(MemorySemantics.Relaxed),
          $x,
        ]);
      };
    // __builtin_amdgcn_ds_faddf (spec/targets/amdgpu-builtins/atomics.yaml)
    case "AtomicFAddEXT WorkgroupMemory":
      return (e, [$p, $x, $order, $scope, $is_volatile]) => {
        return e.instruction(Op.AtomicFAddEXT, e.result, [
          $p,
          e.constant(Scope.Device),
          e.or(e.mapValue($order, map$orders), e.constant(MemorySemantics.WorkgroupMemory)),
          $x,
        ]);
      };
    // __builtin_amdgcn_ds_fminf (spec/targets/amdgpu-builtins/atomics.yaml)
    case "AtomicFMinEXT WorkgroupMemory":
      return (e, [$p, $x, $order, $scope, $is_volatile]) => {
        return e.instruction(Op.AtomicFMinEXT, e.result, [
          $p,
          e.constant(Scope.Device),
          e.or(e.mapValue($order, map$orders), e.constant(MemorySemantics.WorkgroupMemory)),
          $x,
        ]);
      };
    // __builtin_amdgcn_ds_fmaxf (spec/targets/amdgpu-builtins/atomics.yaml)
    case "AtomicFMaxEXT WorkgroupMemory":
      return (e, [$p, $x, $order, $scope, $is_volatile]) => {
        return e.instruction(Op.AtomicFMaxEXT, e.result, [
          $p,
          e.constant(Scope.Device),
          e.or(e.mapValue($order, map$orders), e.constant(MemorySemantics.WorkgroupMemory)),
          $x,
        ]);
      };
  }
  return undefined;
}
