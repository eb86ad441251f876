// Written by `clspec generate` from the spec. Do not edit.
import type { Lowering } from "../common/primitives.ts";
import type { LoweringReference } from "../common/tables.ts";
import { BuiltIn, Decoration, ExecutionMode, FPRoundingMode, GroupOperation, ImageOperands, MatrixMultiplyAccumulateOperands, MemorySemantics, Op, PackedVectorFormat, Scope, StorageClass } from "./opcodes.ts";

export function lowering([group, index]: LoweringReference): Lowering {
  switch (group) {
    case "images": return lower_images(index);
    case "address_spaces": return lower_address_spaces(index);
    case "async_copy": return lower_async_copy(index);
    case "atomics": return lower_atomics(index);
    case "common": return lower_common(index);
    case "compiler": return lower_compiler(index);
    case "conversions": return lower_conversions(index);
    case "enqueue": return lower_enqueue(index);
    case "geometric": return lower_geometric(index);
    case "image_functions": return lower_image_functions(index);
    case "integer": return lower_integer(index);
    case "legacy_atomics": return lower_legacy_atomics(index);
    case "math": return lower_math(index);
    case "pipes": return lower_pipes(index);
    case "printf": return lower_printf(index);
    case "reinterpret": return lower_reinterpret(index);
    case "relational": return lower_relational(index);
    case "shuffle": return lower_shuffle(index);
    case "sub_groups": return lower_sub_groups(index);
    case "synchronization": return lower_synchronization(index);
    case "vector_data": return lower_vector_data(index);
    case "work_group": return lower_work_group(index);
    case "work_item": return lower_work_item(index);
    case "atomics_2": return lower_atomics_2(index);
    case "comparison": return lower_comparison(index);
    case "conversions_2": return lower_conversions_2(index);
    case "fast_math": return lower_fast_math(index);
    case "indices": return lower_indices(index);
    case "integer_2": return lower_integer_2(index);
    case "math_2": return lower_math_2(index);
    case "rounding": return lower_rounding(index);
    case "synchronization_2": return lower_synchronization_2(index);
    case "warps": return lower_warps(index);
    case "ordered_atomics": return lower_ordered_atomics(index);
    case "printf_2": return lower_printf_2(index);
    case "cl_arm_core_id": return lower_cl_arm_core_id(index);
    case "cl_arm_integer_dot_product_accumulate_int8": return lower_cl_arm_integer_dot_product_accumulate_int8(index);
    case "cl_arm_integer_dot_product_accumulate_saturate_int8": return lower_cl_arm_integer_dot_product_accumulate_saturate_int8(index);
    case "cl_arm_integer_dot_product_int8": return lower_cl_arm_integer_dot_product_int8(index);
    case "cl_ext_atomic_counters_32": return lower_cl_ext_atomic_counters_32(index);
    case "cl_ext_atomic_counters_64": return lower_cl_ext_atomic_counters_64(index);
    case "cl_ext_float_atomics": return lower_cl_ext_float_atomics(index);
    case "cl_intel_bfloat16_conversions": return lower_cl_intel_bfloat16_conversions(index);
    case "cl_intel_device_side_avc_motion_estimation": return lower_cl_intel_device_side_avc_motion_estimation(index);
    case "cl_intel_media_block_io": return lower_cl_intel_media_block_io(index);
    case "cl_intel_split_work_group_barrier": return lower_cl_intel_split_work_group_barrier(index);
    case "cl_intel_subgroup_2d_block_io": return lower_cl_intel_subgroup_2d_block_io(index);
    case "cl_intel_subgroup_buffer_prefetch": return lower_cl_intel_subgroup_buffer_prefetch(index);
    case "cl_intel_subgroup_matrix_multiply_accumulate": return lower_cl_intel_subgroup_matrix_multiply_accumulate(index);
    case "cl_intel_subgroup_matrix_multiply_accumulate_tf32": return lower_cl_intel_subgroup_matrix_multiply_accumulate_tf32(index);
    case "cl_intel_subgroups": return lower_cl_intel_subgroups(index);
    case "cl_intel_subgroups_char": return lower_cl_intel_subgroups_char(index);
    case "cl_intel_subgroups_short": return lower_cl_intel_subgroups_short(index);
    case "cl_khr_extended_bit_ops": return lower_cl_khr_extended_bit_ops(index);
    case "cl_khr_gl_msaa_sharing": return lower_cl_khr_gl_msaa_sharing(index);
    case "cl_khr_global_int32_base_atomics": return lower_cl_khr_global_int32_base_atomics(index);
    case "cl_khr_global_int32_extended_atomics": return lower_cl_khr_global_int32_extended_atomics(index);
    case "cl_khr_int64_base_atomics": return lower_cl_khr_int64_base_atomics(index);
    case "cl_khr_int64_extended_atomics": return lower_cl_khr_int64_extended_atomics(index);
    case "cl_khr_integer_dot_product": return lower_cl_khr_integer_dot_product(index);
    case "cl_khr_kernel_clock": return lower_cl_khr_kernel_clock(index);
    case "cl_khr_local_int32_base_atomics": return lower_cl_khr_local_int32_base_atomics(index);
    case "cl_khr_local_int32_extended_atomics": return lower_cl_khr_local_int32_extended_atomics(index);
    case "cl_khr_mipmap_image": return lower_cl_khr_mipmap_image(index);
    case "cl_khr_mipmap_image_writes": return lower_cl_khr_mipmap_image_writes(index);
    case "cl_khr_subgroup_ballot": return lower_cl_khr_subgroup_ballot(index);
    case "cl_khr_subgroup_clustered_reduce": return lower_cl_khr_subgroup_clustered_reduce(index);
    case "cl_khr_subgroup_extended_types": return lower_cl_khr_subgroup_extended_types(index);
    case "cl_khr_subgroup_non_uniform_arithmetic": return lower_cl_khr_subgroup_non_uniform_arithmetic(index);
    case "cl_khr_subgroup_non_uniform_vote": return lower_cl_khr_subgroup_non_uniform_vote(index);
    case "cl_khr_subgroup_rotate": return lower_cl_khr_subgroup_rotate(index);
    case "cl_khr_subgroup_shuffle": return lower_cl_khr_subgroup_shuffle(index);
    case "cl_khr_subgroup_shuffle_relative": return lower_cl_khr_subgroup_shuffle_relative(index);
    case "cl_khr_work_group_uniform_arithmetic": return lower_cl_khr_work_group_uniform_arithmetic(index);
    case "atomics_3": return lower_atomics_3(index);
  }
  throw new RangeError(`no lowering for group ${group}`);
}

function lower_images(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$value]) => e.instruction(Op.ConstantSampler, e.result, [e.literal(e.mapValue($value, [[2,1],[4,2],[6,3],[8,4],[0,0]], 14)), e.literal(e.mapFlags($value, [[1,1]])), e.literal(e.mapValue($value, [[32,1],[16,0]], 48))]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_address_spaces(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$p]) => e.instruction(Op.GenericCastToPtrExplicit, e.result, [$p, StorageClass.CrossWorkgroup]);
    case 1: return (e, [$p]) => e.instruction(Op.GenericCastToPtrExplicit, e.result, [$p, StorageClass.Workgroup]);
    case 2: return (e, [$p]) => e.instruction(Op.GenericCastToPtrExplicit, e.result, [$p, StorageClass.Function]);
    case 3: return (e, [$p]) => e.instruction(Op.ShiftRightLogical, e.result, [e.instruction(Op.GenericPtrMemSemantics, e.result, [$p]), e.constant(8)]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_async_copy(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$dst, $src, $count, $event]) => e.instruction(Op.GroupAsyncCopy, e.result, [e.constant(Scope.Workgroup), $dst, $src, $count, e.constant(1, e.type("size_t")), $event]);
    case 1: return (e, [$dst, $src, $count, $stride, $event]) => e.instruction(Op.GroupAsyncCopy, e.result, [e.constant(Scope.Workgroup), $dst, $src, $count, $stride, $event]);
    case 2: return (e, [$count, $events]) => e.instruction(Op.GroupWaitEvents, undefined, [e.constant(Scope.Workgroup), $count, $events]);
    case 3: return (e, [$p, $count]) => e.extended("std", 185, e.result, [$p, $count]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_atomics(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$object, $value]) => e.instruction(Op.Store, undefined, [$object, $value]);
    case 1: return (e, [$object, $order, $scope]) => e.instruction(Op.AtomicLoad, e.result, [$object, e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue($order, [[0,0],[2,2],[3,0],[4,2],[5,16]])]);
    case 2: return (e, [$object, $desired, $order, $scope]) => e.instruction(Op.AtomicStore, undefined, [$object, e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue($order, [[0,0],[2,0],[3,4],[4,4],[5,16]]), $desired]);
    case 3: return (e, [$object, $desired, $order, $scope]) => e.instruction(Op.AtomicExchange, e.result, [$object, e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), $desired]);
    case 4: return (e, [$object, $expected, $desired, $success, $failure, $scope]) => { const $wanted = e.reinterpret(e.type(["unsigned","int"]), e.instruction(Op.Load, e.type("int"), [$expected])); const $on_failure = e.mapValue($failure, [[0,0],[2,2],[3,0],[4,2],[5,16]]); const $found = e.instruction(Op.AtomicCompareExchange, e.type(["unsigned","int"]), [e.cast(e.type({"pointer":["unsigned","int"],"space":"AS"}), $object), e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue(e.or(e.mapValue($success, [[0,0],[2,2],[3,4],[4,8],[5,16]]), $on_failure), [[0,0],[2,2],[4,4],[6,8],[8,8],[10,8],[16,16]]), $on_failure, e.reinterpret(e.type(["unsigned","int"]), $desired), $wanted]); const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]); e.instruction(Op.Store, undefined, [e.instruction(Op.Select, e.type({"pointer":"int","space":"ES"}), [$equal, e.cast(e.type({"pointer":"int","space":"ES"}), e.address($desired)), $expected]), e.reinterpret(e.type("int"), $found)]); return $equal; };
    case 5: return (e, [$object, $expected, $desired, $success, $failure, $scope]) => { const $wanted = e.reinterpret(e.type(["unsigned","uint"]), e.instruction(Op.Load, e.type("uint"), [$expected])); const $on_failure = e.mapValue($failure, [[0,0],[2,2],[3,0],[4,2],[5,16]]); const $found = e.instruction(Op.AtomicCompareExchange, e.type(["unsigned","uint"]), [e.cast(e.type({"pointer":["unsigned","uint"],"space":"AS"}), $object), e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue(e.or(e.mapValue($success, [[0,0],[2,2],[3,4],[4,8],[5,16]]), $on_failure), [[0,0],[2,2],[4,4],[6,8],[8,8],[10,8],[16,16]]), $on_failure, e.reinterpret(e.type(["unsigned","uint"]), $desired), $wanted]); const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]); e.instruction(Op.Store, undefined, [e.instruction(Op.Select, e.type({"pointer":"uint","space":"ES"}), [$equal, e.cast(e.type({"pointer":"uint","space":"ES"}), e.address($desired)), $expected]), e.reinterpret(e.type("uint"), $found)]); return $equal; };
    case 6: return (e, [$object, $expected, $desired, $success, $failure, $scope]) => { const $wanted = e.reinterpret(e.type(["unsigned","long"]), e.instruction(Op.Load, e.type("long"), [$expected])); const $on_failure = e.mapValue($failure, [[0,0],[2,2],[3,0],[4,2],[5,16]]); const $found = e.instruction(Op.AtomicCompareExchange, e.type(["unsigned","long"]), [e.cast(e.type({"pointer":["unsigned","long"],"space":"AS"}), $object), e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue(e.or(e.mapValue($success, [[0,0],[2,2],[3,4],[4,8],[5,16]]), $on_failure), [[0,0],[2,2],[4,4],[6,8],[8,8],[10,8],[16,16]]), $on_failure, e.reinterpret(e.type(["unsigned","long"]), $desired), $wanted]); const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]); e.instruction(Op.Store, undefined, [e.instruction(Op.Select, e.type({"pointer":"long","space":"ES"}), [$equal, e.cast(e.type({"pointer":"long","space":"ES"}), e.address($desired)), $expected]), e.reinterpret(e.type("long"), $found)]); return $equal; };
    case 7: return (e, [$object, $expected, $desired, $success, $failure, $scope]) => { const $wanted = e.reinterpret(e.type(["unsigned","ulong"]), e.instruction(Op.Load, e.type("ulong"), [$expected])); const $on_failure = e.mapValue($failure, [[0,0],[2,2],[3,0],[4,2],[5,16]]); const $found = e.instruction(Op.AtomicCompareExchange, e.type(["unsigned","ulong"]), [e.cast(e.type({"pointer":["unsigned","ulong"],"space":"AS"}), $object), e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue(e.or(e.mapValue($success, [[0,0],[2,2],[3,4],[4,8],[5,16]]), $on_failure), [[0,0],[2,2],[4,4],[6,8],[8,8],[10,8],[16,16]]), $on_failure, e.reinterpret(e.type(["unsigned","ulong"]), $desired), $wanted]); const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]); e.instruction(Op.Store, undefined, [e.instruction(Op.Select, e.type({"pointer":"ulong","space":"ES"}), [$equal, e.cast(e.type({"pointer":"ulong","space":"ES"}), e.address($desired)), $expected]), e.reinterpret(e.type("ulong"), $found)]); return $equal; };
    case 8: return (e, [$object, $expected, $desired, $success, $failure, $scope]) => { const $wanted = e.reinterpret(e.type(["unsigned","float"]), e.instruction(Op.Load, e.type("float"), [$expected])); const $on_failure = e.mapValue($failure, [[0,0],[2,2],[3,0],[4,2],[5,16]]); const $found = e.instruction(Op.AtomicCompareExchange, e.type(["unsigned","float"]), [e.cast(e.type({"pointer":["unsigned","float"],"space":"AS"}), $object), e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue(e.or(e.mapValue($success, [[0,0],[2,2],[3,4],[4,8],[5,16]]), $on_failure), [[0,0],[2,2],[4,4],[6,8],[8,8],[10,8],[16,16]]), $on_failure, e.reinterpret(e.type(["unsigned","float"]), $desired), $wanted]); const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]); e.instruction(Op.Store, undefined, [e.instruction(Op.Select, e.type({"pointer":"float","space":"ES"}), [$equal, e.cast(e.type({"pointer":"float","space":"ES"}), e.address($desired)), $expected]), e.reinterpret(e.type("float"), $found)]); return $equal; };
    case 9: return (e, [$object, $expected, $desired, $success, $failure, $scope]) => { const $wanted = e.reinterpret(e.type(["unsigned","double"]), e.instruction(Op.Load, e.type("double"), [$expected])); const $on_failure = e.mapValue($failure, [[0,0],[2,2],[3,0],[4,2],[5,16]]); const $found = e.instruction(Op.AtomicCompareExchange, e.type(["unsigned","double"]), [e.cast(e.type({"pointer":["unsigned","double"],"space":"AS"}), $object), e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue(e.or(e.mapValue($success, [[0,0],[2,2],[3,4],[4,8],[5,16]]), $on_failure), [[0,0],[2,2],[4,4],[6,8],[8,8],[10,8],[16,16]]), $on_failure, e.reinterpret(e.type(["unsigned","double"]), $desired), $wanted]); const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]); e.instruction(Op.Store, undefined, [e.instruction(Op.Select, e.type({"pointer":"double","space":"ES"}), [$equal, e.cast(e.type({"pointer":"double","space":"ES"}), e.address($desired)), $expected]), e.reinterpret(e.type("double"), $found)]); return $equal; };
    case 10: return (e, [$object, $expected, $desired]) => { const $wanted = e.reinterpret(e.type(["unsigned","int"]), e.instruction(Op.Load, e.type("int"), [$expected])); const $on_failure = e.mapValue(e.constant(5), [[0,0],[2,2],[3,0],[4,2],[5,16]]); const $found = e.instruction(Op.AtomicCompareExchange, e.type(["unsigned","int"]), [e.cast(e.type({"pointer":["unsigned","int"],"space":"AS"}), $object), e.mapValue(e.constant(2), [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue(e.or(e.mapValue(e.constant(5), [[0,0],[2,2],[3,4],[4,8],[5,16]]), $on_failure), [[0,0],[2,2],[4,4],[6,8],[8,8],[10,8],[16,16]]), $on_failure, e.reinterpret(e.type(["unsigned","int"]), $desired), $wanted]); const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]); e.instruction(Op.Store, undefined, [e.instruction(Op.Select, e.type({"pointer":"int","space":"ES"}), [$equal, e.cast(e.type({"pointer":"int","space":"ES"}), e.address($desired)), $expected]), e.reinterpret(e.type("int"), $found)]); return $equal; };
    case 11: return (e, [$object, $expected, $desired]) => { const $wanted = e.reinterpret(e.type(["unsigned","uint"]), e.instruction(Op.Load, e.type("uint"), [$expected])); const $on_failure = e.mapValue(e.constant(5), [[0,0],[2,2],[3,0],[4,2],[5,16]]); const $found = e.instruction(Op.AtomicCompareExchange, e.type(["unsigned","uint"]), [e.cast(e.type({"pointer":["unsigned","uint"],"space":"AS"}), $object), e.mapValue(e.constant(2), [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue(e.or(e.mapValue(e.constant(5), [[0,0],[2,2],[3,4],[4,8],[5,16]]), $on_failure), [[0,0],[2,2],[4,4],[6,8],[8,8],[10,8],[16,16]]), $on_failure, e.reinterpret(e.type(["unsigned","uint"]), $desired), $wanted]); const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]); e.instruction(Op.Store, undefined, [e.instruction(Op.Select, e.type({"pointer":"uint","space":"ES"}), [$equal, e.cast(e.type({"pointer":"uint","space":"ES"}), e.address($desired)), $expected]), e.reinterpret(e.type("uint"), $found)]); return $equal; };
    case 12: return (e, [$object, $expected, $desired]) => { const $wanted = e.reinterpret(e.type(["unsigned","long"]), e.instruction(Op.Load, e.type("long"), [$expected])); const $on_failure = e.mapValue(e.constant(5), [[0,0],[2,2],[3,0],[4,2],[5,16]]); const $found = e.instruction(Op.AtomicCompareExchange, e.type(["unsigned","long"]), [e.cast(e.type({"pointer":["unsigned","long"],"space":"AS"}), $object), e.mapValue(e.constant(2), [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue(e.or(e.mapValue(e.constant(5), [[0,0],[2,2],[3,4],[4,8],[5,16]]), $on_failure), [[0,0],[2,2],[4,4],[6,8],[8,8],[10,8],[16,16]]), $on_failure, e.reinterpret(e.type(["unsigned","long"]), $desired), $wanted]); const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]); e.instruction(Op.Store, undefined, [e.instruction(Op.Select, e.type({"pointer":"long","space":"ES"}), [$equal, e.cast(e.type({"pointer":"long","space":"ES"}), e.address($desired)), $expected]), e.reinterpret(e.type("long"), $found)]); return $equal; };
    case 13: return (e, [$object, $expected, $desired]) => { const $wanted = e.reinterpret(e.type(["unsigned","ulong"]), e.instruction(Op.Load, e.type("ulong"), [$expected])); const $on_failure = e.mapValue(e.constant(5), [[0,0],[2,2],[3,0],[4,2],[5,16]]); const $found = e.instruction(Op.AtomicCompareExchange, e.type(["unsigned","ulong"]), [e.cast(e.type({"pointer":["unsigned","ulong"],"space":"AS"}), $object), e.mapValue(e.constant(2), [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue(e.or(e.mapValue(e.constant(5), [[0,0],[2,2],[3,4],[4,8],[5,16]]), $on_failure), [[0,0],[2,2],[4,4],[6,8],[8,8],[10,8],[16,16]]), $on_failure, e.reinterpret(e.type(["unsigned","ulong"]), $desired), $wanted]); const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]); e.instruction(Op.Store, undefined, [e.instruction(Op.Select, e.type({"pointer":"ulong","space":"ES"}), [$equal, e.cast(e.type({"pointer":"ulong","space":"ES"}), e.address($desired)), $expected]), e.reinterpret(e.type("ulong"), $found)]); return $equal; };
    case 14: return (e, [$object, $expected, $desired]) => { const $wanted = e.reinterpret(e.type(["unsigned","float"]), e.instruction(Op.Load, e.type("float"), [$expected])); const $on_failure = e.mapValue(e.constant(5), [[0,0],[2,2],[3,0],[4,2],[5,16]]); const $found = e.instruction(Op.AtomicCompareExchange, e.type(["unsigned","float"]), [e.cast(e.type({"pointer":["unsigned","float"],"space":"AS"}), $object), e.mapValue(e.constant(2), [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue(e.or(e.mapValue(e.constant(5), [[0,0],[2,2],[3,4],[4,8],[5,16]]), $on_failure), [[0,0],[2,2],[4,4],[6,8],[8,8],[10,8],[16,16]]), $on_failure, e.reinterpret(e.type(["unsigned","float"]), $desired), $wanted]); const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]); e.instruction(Op.Store, undefined, [e.instruction(Op.Select, e.type({"pointer":"float","space":"ES"}), [$equal, e.cast(e.type({"pointer":"float","space":"ES"}), e.address($desired)), $expected]), e.reinterpret(e.type("float"), $found)]); return $equal; };
    case 15: return (e, [$object, $expected, $desired]) => { const $wanted = e.reinterpret(e.type(["unsigned","double"]), e.instruction(Op.Load, e.type("double"), [$expected])); const $on_failure = e.mapValue(e.constant(5), [[0,0],[2,2],[3,0],[4,2],[5,16]]); const $found = e.instruction(Op.AtomicCompareExchange, e.type(["unsigned","double"]), [e.cast(e.type({"pointer":["unsigned","double"],"space":"AS"}), $object), e.mapValue(e.constant(2), [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue(e.or(e.mapValue(e.constant(5), [[0,0],[2,2],[3,4],[4,8],[5,16]]), $on_failure), [[0,0],[2,2],[4,4],[6,8],[8,8],[10,8],[16,16]]), $on_failure, e.reinterpret(e.type(["unsigned","double"]), $desired), $wanted]); const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]); e.instruction(Op.Store, undefined, [e.instruction(Op.Select, e.type({"pointer":"double","space":"ES"}), [$equal, e.cast(e.type({"pointer":"double","space":"ES"}), e.address($desired)), $expected]), e.reinterpret(e.type("double"), $found)]); return $equal; };
    case 16: return (e, [$object, $operand, $order, $scope]) => e.instruction(Op.AtomicIAdd, e.result, [$object, e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), $operand]);
    case 17: return (e, [$object, $operand, $order, $scope]) => e.instruction(Op.AtomicISub, e.result, [$object, e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), $operand]);
    case 18: return (e, [$object, $operand, $order, $scope]) => e.instruction(Op.AtomicAnd, e.result, [$object, e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), $operand]);
    case 19: return (e, [$object, $operand, $order, $scope]) => e.instruction(Op.AtomicOr, e.result, [$object, e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), $operand]);
    case 20: return (e, [$object, $operand, $order, $scope]) => e.instruction(Op.AtomicXor, e.result, [$object, e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), $operand]);
    case 21: return (e, [$object, $operand, $order, $scope]) => e.instruction(Op.AtomicSMin, e.result, [$object, e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), $operand]);
    case 22: return (e, [$object, $operand, $order, $scope]) => e.instruction(Op.AtomicUMin, e.result, [$object, e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), $operand]);
    case 23: return (e, [$object, $operand, $order, $scope]) => e.instruction(Op.AtomicSMax, e.result, [$object, e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), $operand]);
    case 24: return (e, [$object, $operand, $order, $scope]) => e.instruction(Op.AtomicUMax, e.result, [$object, e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), $operand]);
    case 25: return (e, [$object, $order, $scope]) => e.instruction(Op.AtomicFlagTestAndSet, e.result, [$object, e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]])]);
    case 26: return (e, [$object, $order, $scope]) => e.instruction(Op.AtomicFlagClear, undefined, [$object, e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue($order, [[0,0],[2,0],[3,4],[4,4],[5,16]])]);
    case 27: return (e, [$flags, $order, $scope]) => e.instruction(Op.MemoryBarrier, undefined, [e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.or(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), e.mapFlags($flags, [[1,256],[2,512],[4,2048]]))]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_common(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$x, $y]) => e.extended("std", 27, e.result, [$x, $y]);
    case 1: return (e, [$x, $y]) => e.extended("std", 28, e.result, [$x, $y]);
    case 2: return (e, [$x, $y]) => e.extended("std", 27, e.result, [$x, e.cast(e.type("T"), $y)]);
    case 3: return (e, [$x, $y]) => e.extended("std", 28, e.result, [$x, e.cast(e.type("T"), $y)]);
    case 4: return (e, [$x, $low, $high]) => e.extended("std", 95, e.result, [$x, $low, $high]);
    case 5: return (e, [$x, $low, $high]) => e.extended("std", 95, e.result, [$x, e.cast(e.type("T"), $low), e.cast(e.type("T"), $high)]);
    case 6: return (e, [$angle]) => e.extended("std", 96, e.result, [$angle]);
    case 7: return (e, [$angle]) => e.extended("std", 100, e.result, [$angle]);
    case 8: return (e, [$x, $y, $a]) => e.extended("std", 99, e.result, [$x, $y, $a]);
    case 9: return (e, [$x, $y, $a]) => e.extended("std", 99, e.result, [$x, $y, e.cast(e.type("T"), $a)]);
    case 10: return (e, [$edge, $x]) => e.extended("std", 101, e.result, [$edge, $x]);
    case 11: return (e, [$edge, $x]) => e.extended("std", 101, e.result, [e.cast(e.type("T"), $edge), $x]);
    case 12: return (e, [$low, $high, $x]) => e.extended("std", 102, e.result, [$low, $high, $x]);
    case 13: return (e, [$low, $high, $x]) => e.extended("std", 102, e.result, [e.cast(e.type("T"), $low), e.cast(e.type("T"), $high), $x]);
    case 14: return (e, [$x]) => e.extended("std", 103, e.result, [$x]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_compiler(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$value, $expected]) => e.instruction(Op.ExpectKHR, e.result, [$value, $expected]);
    case 1: return (e, [$value, $expected]) => $value;
    case 2: return (e, [$condition]) => e.instruction(Op.AssumeTrueKHR, undefined, [$condition]);
    case 3: return (e, [$x]) => e.extended("std", 151, e.type("T"), [$x]);
    case 4: return (e, [$x]) => e.extended("std", 152, e.type("T"), [$x]);
    case 5: return (e, [$x]) => e.extended("std", 166, e.type("T"), [$x]);
    case 6: return (e, [$x]) => e.instruction(Op.BitwiseAnd, e.result, [e.cast(e.type("int"), e.extended("std", 166, e.type("T"), [$x])), e.constant(1)]);
    case 7: return (e, [$x]) => e.extended("std", 161, e.result, [$x, e.constant(8, e.type("T"))]);
    case 8: return (e, [$x, $count]) => e.extended("std", 161, e.result, [$x, $count]);
    case 9: return (e, [$x, $count]) => e.extended("std", 161, e.result, [$x, e.instruction(Op.SNegate, e.result, [$count])]);
    case 10: return (e, [$x]) => e.extended("std", 141, e.result, [$x]);
    case 11: return (e, [$x]) => e.extended("std", 23, e.result, [$x]);
    case 12: return (e, [$x]) => e.extended("std", 61, e.result, [$x]);
    case 13: return (e, [$x]) => e.extended("std", 25, e.result, [$x]);
    case 14: return (e, [$x]) => e.extended("std", 12, e.result, [$x]);
    case 15: return (e, [$x]) => e.extended("std", 66, e.result, [$x]);
    case 16: return (e, [$x]) => e.extended("std", 55, e.result, [$x]);
    case 17: return (e, [$x]) => e.extended("std", 53, e.result, [$x]);
    case 18: return (e, [$x]) => e.extended("std", 19, e.result, [$x]);
    case 19: return (e, [$x]) => e.extended("std", 20, e.result, [$x]);
    case 20: return (e, [$x]) => e.extended("std", 37, e.result, [$x]);
    case 21: return (e, [$x]) => e.extended("std", 38, e.result, [$x]);
    case 22: return (e, [$x]) => e.extended("std", 39, e.result, [$x]);
    case 23: return (e, [$x]) => e.extended("std", 57, e.result, [$x]);
    case 24: return (e, [$x]) => e.extended("std", 14, e.result, [$x]);
    case 25: return (e, [$x, $y]) => e.extended("std", 28, e.result, [$x, $y]);
    case 26: return (e, [$x, $y]) => e.extended("std", 27, e.result, [$x, $y]);
    case 27: return (e, [$x, $y]) => e.extended("std", 13, e.result, [$x, $y]);
    case 28: return (e, [$x, $y]) => e.extended("std", 29, e.result, [$x, $y]);
    case 29: return (e, [$x, $y]) => e.extended("std", 48, e.result, [$x, $y]);
    case 30: return (e, [$a, $b, $c]) => e.extended("std", 26, e.result, [$a, $b, $c]);
    case 31: return (e, [$x]) => e.instruction(Op.IsNan, e.type("bool"), [$x]);
    case 32: return (e, [$x]) => e.instruction(Op.IsInf, e.type("bool"), [$x]);
    case 33: return (e, [$x]) => e.instruction(Op.IsFinite, e.type("bool"), [$x]);
    case 34: return (e, [$x]) => e.instruction(Op.IsNormal, e.type("bool"), [$x]);
    case 35: return (e, [$x]) => e.instruction(Op.SignBitSet, e.type("bool"), [$x]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_conversions(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$x]) => $x;
    case 1: return (e, [$x]) => e.instruction(Op.SConvert, e.result, [$x]);
    case 2: return (e, [$x]) => e.instruction(Op.UConvert, e.result, [$x]);
    case 3: return (e, [$x]) => e.instruction(Op.SatConvertSToU, e.result, [$x]);
    case 4: return (e, [$x]) => e.instruction(Op.SatConvertUToS, e.result, [$x]);
    case 5: return (e, [$x]) => e.decorate(e.instruction(Op.SConvert, e.result, [$x]), [Decoration.SaturatedConversion]);
    case 6: return (e, [$x]) => e.decorate(e.instruction(Op.UConvert, e.result, [$x]), [Decoration.SaturatedConversion]);
    case 7: return (e, [$x]) => e.instruction(Op.ConvertFToS, e.result, [$x]);
    case 8: return (e, [$x]) => e.instruction(Op.ConvertFToU, e.result, [$x]);
    case 9: return (e, [$x]) => e.decorate(e.instruction(Op.ConvertFToS, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTE]);
    case 10: return (e, [$x]) => e.decorate(e.instruction(Op.ConvertFToU, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTE]);
    case 11: return (e, [$x]) => e.decorate(e.instruction(Op.ConvertFToS, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTZ]);
    case 12: return (e, [$x]) => e.decorate(e.instruction(Op.ConvertFToU, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTZ]);
    case 13: return (e, [$x]) => e.decorate(e.instruction(Op.ConvertFToS, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTP]);
    case 14: return (e, [$x]) => e.decorate(e.instruction(Op.ConvertFToU, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTP]);
    case 15: return (e, [$x]) => e.decorate(e.instruction(Op.ConvertFToS, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTN]);
    case 16: return (e, [$x]) => e.decorate(e.instruction(Op.ConvertFToU, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTN]);
    case 17: return (e, [$x]) => e.decorate(e.instruction(Op.ConvertFToS, e.result, [$x]), [Decoration.SaturatedConversion]);
    case 18: return (e, [$x]) => e.decorate(e.instruction(Op.ConvertFToU, e.result, [$x]), [Decoration.SaturatedConversion]);
    case 19: return (e, [$x]) => e.decorate(e.decorate(e.instruction(Op.ConvertFToS, e.result, [$x]), [Decoration.SaturatedConversion]), [Decoration.FPRoundingMode, FPRoundingMode.RTE]);
    case 20: return (e, [$x]) => e.decorate(e.decorate(e.instruction(Op.ConvertFToU, e.result, [$x]), [Decoration.SaturatedConversion]), [Decoration.FPRoundingMode, FPRoundingMode.RTE]);
    case 21: return (e, [$x]) => e.decorate(e.decorate(e.instruction(Op.ConvertFToS, e.result, [$x]), [Decoration.SaturatedConversion]), [Decoration.FPRoundingMode, FPRoundingMode.RTZ]);
    case 22: return (e, [$x]) => e.decorate(e.decorate(e.instruction(Op.ConvertFToU, e.result, [$x]), [Decoration.SaturatedConversion]), [Decoration.FPRoundingMode, FPRoundingMode.RTZ]);
    case 23: return (e, [$x]) => e.decorate(e.decorate(e.instruction(Op.ConvertFToS, e.result, [$x]), [Decoration.SaturatedConversion]), [Decoration.FPRoundingMode, FPRoundingMode.RTP]);
    case 24: return (e, [$x]) => e.decorate(e.decorate(e.instruction(Op.ConvertFToU, e.result, [$x]), [Decoration.SaturatedConversion]), [Decoration.FPRoundingMode, FPRoundingMode.RTP]);
    case 25: return (e, [$x]) => e.decorate(e.decorate(e.instruction(Op.ConvertFToS, e.result, [$x]), [Decoration.SaturatedConversion]), [Decoration.FPRoundingMode, FPRoundingMode.RTN]);
    case 26: return (e, [$x]) => e.decorate(e.decorate(e.instruction(Op.ConvertFToU, e.result, [$x]), [Decoration.SaturatedConversion]), [Decoration.FPRoundingMode, FPRoundingMode.RTN]);
    case 27: return (e, [$x]) => e.instruction(Op.FConvert, e.result, [$x]);
    case 28: return (e, [$x]) => e.instruction(Op.ConvertSToF, e.result, [$x]);
    case 29: return (e, [$x]) => e.instruction(Op.ConvertUToF, e.result, [$x]);
    case 30: return (e, [$x]) => e.decorate(e.instruction(Op.FConvert, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTE]);
    case 31: return (e, [$x]) => e.decorate(e.instruction(Op.ConvertSToF, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTE]);
    case 32: return (e, [$x]) => e.decorate(e.instruction(Op.ConvertUToF, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTE]);
    case 33: return (e, [$x]) => e.decorate(e.instruction(Op.FConvert, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTZ]);
    case 34: return (e, [$x]) => e.decorate(e.instruction(Op.ConvertSToF, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTZ]);
    case 35: return (e, [$x]) => e.decorate(e.instruction(Op.ConvertUToF, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTZ]);
    case 36: return (e, [$x]) => e.decorate(e.instruction(Op.FConvert, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTP]);
    case 37: return (e, [$x]) => e.decorate(e.instruction(Op.ConvertSToF, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTP]);
    case 38: return (e, [$x]) => e.decorate(e.instruction(Op.ConvertUToF, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTP]);
    case 39: return (e, [$x]) => e.decorate(e.instruction(Op.FConvert, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTN]);
    case 40: return (e, [$x]) => e.decorate(e.instruction(Op.ConvertSToF, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTN]);
    case 41: return (e, [$x]) => e.decorate(e.instruction(Op.ConvertUToF, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTN]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_enqueue(index: number): Lowering {
  switch (index) {
    case 0: return (e, []) => e.instruction(Op.GetDefaultQueue, e.result, []);
    case 1: return (e, [$global_size, $local_size]) => e.instruction(Op.BuildNDRange, e.result, [$global_size, $local_size, e.null(e.type("size_t"))]);
    case 2: return (e, [$offset, $global_size, $local_size]) => e.instruction(Op.BuildNDRange, e.result, [$global_size, $local_size, $offset]);
    case 3: return (e, [$global_size]) => { const $globals = e.instruction(Op.Load, e.type({"array":"size_t","length":"N"}), [e.cast(e.type({"pointer":{"array":"size_t","length":"N"}}), $global_size)]); const $zeros = e.null(e.type({"array":"size_t","length":"N"})); return e.instruction(Op.BuildNDRange, e.result, [$globals, $zeros, $zeros]); };
    case 4: return (e, [$global_size, $local_size]) => { const $globals = e.instruction(Op.Load, e.type({"array":"size_t","length":"N"}), [e.cast(e.type({"pointer":{"array":"size_t","length":"N"}}), $global_size)]); const $locals = e.instruction(Op.Load, e.type({"array":"size_t","length":"N"}), [e.cast(e.type({"pointer":{"array":"size_t","length":"N"}}), $local_size)]); return e.instruction(Op.BuildNDRange, e.result, [$globals, $locals, e.null(e.type({"array":"size_t","length":"N"}))]); };
    case 5: return (e, [$offset, $global_size, $local_size]) => { const $offsets = e.instruction(Op.Load, e.type({"array":"size_t","length":"N"}), [e.cast(e.type({"pointer":{"array":"size_t","length":"N"}}), $offset)]); const $globals = e.instruction(Op.Load, e.type({"array":"size_t","length":"N"}), [e.cast(e.type({"pointer":{"array":"size_t","length":"N"}}), $global_size)]); const $locals = e.instruction(Op.Load, e.type({"array":"size_t","length":"N"}), [e.cast(e.type({"pointer":{"array":"size_t","length":"N"}}), $local_size)]); return e.instruction(Op.BuildNDRange, e.result, [$globals, $locals, $offsets]); };
    case 6: return (e, [$queue, $flags, $range, $block]) => e.instruction(Op.EnqueueKernel, e.result, [$queue, $flags, e.address($range), e.constant(0), e.null(e.type({"pointer":"clk_event_t"})), e.null(e.type({"pointer":"clk_event_t"})), e.blockKernel($block), e.blockContext($block), e.blockSize($block), e.blockAlign($block)]);
    case 7: return (e, [$queue, $flags, $range, $block, ...$sizes]) => e.instruction(Op.EnqueueKernel, e.result, [$queue, $flags, e.address($range), e.constant(0), e.null(e.type({"pointer":"clk_event_t"})), e.null(e.type({"pointer":"clk_event_t"})), e.blockKernel($block), e.blockContext($block), e.blockSize($block), e.blockAlign($block), ...e.addresses($sizes)]);
    case 8: return (e, [$queue, $flags, $range, $wait_count, $wait_list, $event, $block]) => e.instruction(Op.EnqueueKernel, e.result, [$queue, $flags, e.address($range), $wait_count, $wait_list, $event, e.blockKernel($block), e.blockContext($block), e.blockSize($block), e.blockAlign($block)]);
    case 9: return (e, [$queue, $flags, $range, $wait_count, $wait_list, $event, $block, ...$sizes]) => e.instruction(Op.EnqueueKernel, e.result, [$queue, $flags, e.address($range), $wait_count, $wait_list, $event, e.blockKernel($block), e.blockContext($block), e.blockSize($block), e.blockAlign($block), ...e.addresses($sizes)]);
    case 10: return (e, [$queue, $wait_count, $wait_list, $event]) => e.instruction(Op.EnqueueMarker, e.result, [$queue, $wait_count, $wait_list, $event]);
    case 11: return (e, []) => e.instruction(Op.CreateUserEvent, e.result, []);
    case 12: return (e, [$event, $status]) => e.instruction(Op.SetUserEventStatus, undefined, [$event, $status]);
    case 13: return (e, [$event]) => e.instruction(Op.RetainEvent, undefined, [$event]);
    case 14: return (e, [$event]) => e.instruction(Op.ReleaseEvent, undefined, [$event]);
    case 15: return (e, [$event]) => e.instruction(Op.IsValidEvent, e.result, [$event]);
    case 16: return (e, [$event, $name, $value]) => e.instruction(Op.CaptureEventProfilingInfo, undefined, [$event, $name, $value]);
    case 17: return (e, [$block]) => e.instruction(Op.GetKernelWorkGroupSize, e.result, [e.blockKernel($block), e.blockContext($block), e.blockSize($block), e.blockAlign($block)]);
    case 18: return (e, [$block]) => e.instruction(Op.GetKernelPreferredWorkGroupSizeMultiple, e.result, [e.blockKernel($block), e.blockContext($block), e.blockSize($block), e.blockAlign($block)]);
    case 19: return (e, [$range, $block]) => e.instruction(Op.GetKernelNDrangeSubGroupCount, e.result, [e.address($range), e.blockKernel($block), e.blockContext($block), e.blockSize($block), e.blockAlign($block)]);
    case 20: return (e, [$range, $block]) => e.instruction(Op.GetKernelNDrangeMaxSubGroupSize, e.result, [e.address($range), e.blockKernel($block), e.blockContext($block), e.blockSize($block), e.blockAlign($block)]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_geometric(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$p, $q]) => e.instruction(Op.Dot, e.result, [$p, $q]);
    case 1: return (e, [$p, $q]) => e.instruction(Op.FMul, e.result, [$p, $q]);
    case 2: return (e, [$p, $q]) => e.extended("std", 104, e.result, [$p, $q]);
    case 3: return (e, [$p]) => e.extended("std", 23, e.result, [$p]);
    case 4: return (e, [$p]) => e.extended("std", 106, e.result, [$p]);
    case 5: return (e, [$p, $q]) => e.extended("std", 23, e.result, [e.instruction(Op.FSub, e.result, [$p, $q])]);
    case 6: return (e, [$p, $q]) => e.extended("std", 105, e.result, [$p, $q]);
    case 7: return (e, [$p]) => e.extended("std", 107, e.result, [$p]);
    case 8: return (e, [$p]) => e.extended("std", 109, e.result, [$p]);
    case 9: return (e, [$p, $q]) => e.extended("std", 108, e.result, [$p, $q]);
    case 10: return (e, [$p]) => e.extended("std", 110, e.result, [$p]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_image_functions(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$image, $sampler, $coord]) => { const $sampled = e.instruction(Op.SampledImage, e.type({"opcode":27,"operands":[{"argument":0}]}), [$image, $sampler]); return e.instruction(Op.ImageSampleExplicitLod, e.result, [$sampled, $coord, ImageOperands.Lod | ImageOperands.SignExtend, e.constant(0, e.type("float"))]); };
    case 1: return (e, [$image, $sampler, $coord]) => { const $sampled = e.instruction(Op.SampledImage, e.type({"opcode":27,"operands":[{"argument":0}]}), [$image, $sampler]); return e.instruction(Op.ImageSampleExplicitLod, e.result, [$sampled, $coord, ImageOperands.Lod | ImageOperands.ZeroExtend, e.constant(0, e.type("float"))]); };
    case 2: return (e, [$image, $sampler, $coord]) => { const $sampled = e.instruction(Op.SampledImage, e.type({"opcode":27,"operands":[{"argument":0}]}), [$image, $sampler]); return e.instruction(Op.ImageSampleExplicitLod, e.result, [$sampled, $coord, ImageOperands.Lod, e.constant(0, e.type("float"))]); };
    case 3: return (e, [$image, $sampler, $coord]) => { const $sampled = e.instruction(Op.SampledImage, e.type({"opcode":27,"operands":[{"argument":0}]}), [$image, $sampler]); return e.instruction(Op.CompositeExtract, e.result, [e.instruction(Op.ImageSampleExplicitLod, e.type("float4"), [$sampled, $coord, ImageOperands.Lod, e.constant(0, e.type("float"))]), 0]); };
    case 4: return (e, [$image, $coord]) => e.instruction(Op.ImageRead, e.result, [$image, $coord, ImageOperands.SignExtend]);
    case 5: return (e, [$image, $coord]) => e.instruction(Op.ImageRead, e.result, [$image, $coord, ImageOperands.ZeroExtend]);
    case 6: return (e, [$image, $coord]) => e.instruction(Op.ImageRead, e.result, [$image, $coord]);
    case 7: return (e, [$image, $coord, $color]) => e.instruction(Op.ImageWrite, undefined, [$image, $coord, $color, ImageOperands.SignExtend]);
    case 8: return (e, [$image, $coord, $color]) => e.instruction(Op.ImageWrite, undefined, [$image, $coord, $color, ImageOperands.ZeroExtend]);
    case 9: return (e, [$image, $coord, $color]) => e.instruction(Op.ImageWrite, undefined, [$image, $coord, $color]);
    case 10: return (e, [$image, $coord, $depth]) => e.instruction(Op.ImageWrite, undefined, [$image, $coord, $depth]);
    case 11: return (e, [$image]) => e.instruction(Op.ImageQuerySize, e.result, [$image]);
    case 12: return (e, [$image]) => e.instruction(Op.ImageQuerySizeLod, e.result, [$image, e.constant(0)]);
    case 13: return (e, [$image]) => e.instruction(Op.CompositeExtract, e.result, [e.instruction(Op.ImageQuerySizeLod, e.type(["vector","int","N"]), [$image, e.constant(0)]), 0]);
    case 14: return (e, [$image]) => e.instruction(Op.CompositeExtract, e.type("int"), [e.instruction(Op.ImageQuerySizeLod, e.type(["vector","int","N"]), [$image, e.constant(0)]), e.number("Lane")]);
    case 15: return (e, [$image]) => e.instruction(Op.VectorShuffle, e.result, [e.instruction(Op.ImageQuerySizeLod, e.type("int3"), [$image, e.constant(0)]), e.null(e.type("int3")), 0, 1]);
    case 16: return (e, [$image]) => e.instruction(Op.VectorShuffle, e.result, [e.instruction(Op.ImageQuerySizeLod, e.type("int3"), [$image, e.constant(0)]), e.null(e.type("int3")), 0, 1, 2, 3]);
    case 17: return (e, [$image]) => e.instruction(Op.IAdd, e.result, [e.instruction(Op.ImageQueryOrder, e.result, [$image]), e.constant(4272)]);
    case 18: return (e, [$image]) => e.instruction(Op.IAdd, e.result, [e.instruction(Op.ImageQueryFormat, e.result, [$image]), e.constant(4304)]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_integer(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$x]) => e.extended("std", 141, e.result, [$x]);
    case 1: return (e, [$x]) => $x;
    case 2: return (e, [$x, $y]) => e.extended("std", 142, e.result, [$x, $y]);
    case 3: return (e, [$x, $y]) => e.extended("std", 202, e.result, [$x, $y]);
    case 4: return (e, [$x, $y]) => e.extended("std", 143, e.result, [$x, $y]);
    case 5: return (e, [$x, $y]) => e.extended("std", 144, e.result, [$x, $y]);
    case 6: return (e, [$x, $y]) => e.extended("std", 162, e.result, [$x, $y]);
    case 7: return (e, [$x, $y]) => e.extended("std", 163, e.result, [$x, $y]);
    case 8: return (e, [$x, $y]) => e.extended("std", 145, e.result, [$x, $y]);
    case 9: return (e, [$x, $y]) => e.extended("std", 146, e.result, [$x, $y]);
    case 10: return (e, [$x, $y]) => e.extended("std", 147, e.result, [$x, $y]);
    case 11: return (e, [$x, $y]) => e.extended("std", 148, e.result, [$x, $y]);
    case 12: return (e, [$x, $y]) => e.extended("std", 156, e.result, [$x, $y]);
    case 13: return (e, [$x, $y]) => e.extended("std", 157, e.result, [$x, $y]);
    case 14: return (e, [$x, $y]) => e.extended("std", 158, e.result, [$x, $y]);
    case 15: return (e, [$x, $y]) => e.extended("std", 159, e.result, [$x, $y]);
    case 16: return (e, [$x, $y]) => e.extended("std", 156, e.result, [$x, e.cast(e.type("T"), $y)]);
    case 17: return (e, [$x, $y]) => e.extended("std", 157, e.result, [$x, e.cast(e.type("T"), $y)]);
    case 18: return (e, [$x, $y]) => e.extended("std", 158, e.result, [$x, e.cast(e.type("T"), $y)]);
    case 19: return (e, [$x, $y]) => e.extended("std", 159, e.result, [$x, e.cast(e.type("T"), $y)]);
    case 20: return (e, [$x, $low, $high]) => e.extended("std", 149, e.result, [$x, $low, $high]);
    case 21: return (e, [$x, $low, $high]) => e.extended("std", 150, e.result, [$x, $low, $high]);
    case 22: return (e, [$x, $low, $high]) => e.extended("std", 149, e.result, [$x, e.cast(e.type("T"), $low), e.cast(e.type("T"), $high)]);
    case 23: return (e, [$x, $low, $high]) => e.extended("std", 150, e.result, [$x, e.cast(e.type("T"), $low), e.cast(e.type("T"), $high)]);
    case 24: return (e, [$x, $y]) => e.extended("std", 160, e.result, [$x, $y]);
    case 25: return (e, [$x, $y]) => e.extended("std", 203, e.result, [$x, $y]);
    case 26: return (e, [$a, $b, $c]) => e.extended("std", 153, e.result, [$a, $b, $c]);
    case 27: return (e, [$a, $b, $c]) => e.extended("std", 204, e.result, [$a, $b, $c]);
    case 28: return (e, [$a, $b, $c]) => e.extended("std", 155, e.result, [$a, $b, $c]);
    case 29: return (e, [$a, $b, $c]) => e.extended("std", 154, e.result, [$a, $b, $c]);
    case 30: return (e, [$x, $y]) => e.extended("std", 169, e.result, [$x, $y]);
    case 31: return (e, [$x, $y]) => e.extended("std", 170, e.result, [$x, $y]);
    case 32: return (e, [$x, $y, $z]) => e.extended("std", 167, e.result, [$x, $y, $z]);
    case 33: return (e, [$x, $y, $z]) => e.extended("std", 168, e.result, [$x, $y, $z]);
    case 34: return (e, [$x]) => e.extended("std", 151, e.result, [$x]);
    case 35: return (e, [$x]) => e.extended("std", 152, e.result, [$x]);
    case 36: return (e, [$x]) => e.extended("std", 166, e.result, [$x]);
    case 37: return (e, [$x, $count]) => e.extended("std", 161, e.result, [$x, $count]);
    case 38: return (e, [$high, $low]) => e.extended("std", 165, e.result, [$high, $low]);
    case 39: return (e, [$high, $low]) => e.extended("std", 164, e.result, [$high, $low]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_legacy_atomics(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$p, $value]) => e.instruction(Op.AtomicIAdd, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 1: return (e, [$p, $value]) => e.instruction(Op.AtomicIAdd, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 2: return (e, [$p, $value]) => e.instruction(Op.AtomicISub, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 3: return (e, [$p, $value]) => e.instruction(Op.AtomicISub, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 4: return (e, [$p, $value]) => e.instruction(Op.AtomicExchange, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 5: return (e, [$p, $value]) => e.instruction(Op.AtomicExchange, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 6: return (e, [$p]) => e.instruction(Op.AtomicIIncrement, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed)]);
    case 7: return (e, [$p]) => e.instruction(Op.AtomicIIncrement, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed)]);
    case 8: return (e, [$p]) => e.instruction(Op.AtomicIDecrement, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed)]);
    case 9: return (e, [$p]) => e.instruction(Op.AtomicIDecrement, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed)]);
    case 10: return (e, [$p, $expected, $value]) => e.instruction(Op.AtomicCompareExchange, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), e.constant(MemorySemantics.Relaxed), $value, $expected]);
    case 11: return (e, [$p, $expected, $value]) => e.instruction(Op.AtomicCompareExchange, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), e.constant(MemorySemantics.Relaxed), $value, $expected]);
    case 12: return (e, [$p, $value]) => e.instruction(Op.AtomicSMin, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 13: return (e, [$p, $value]) => e.instruction(Op.AtomicSMin, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 14: return (e, [$p, $value]) => e.instruction(Op.AtomicUMin, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 15: return (e, [$p, $value]) => e.instruction(Op.AtomicUMin, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 16: return (e, [$p, $value]) => e.instruction(Op.AtomicSMax, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 17: return (e, [$p, $value]) => e.instruction(Op.AtomicSMax, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 18: return (e, [$p, $value]) => e.instruction(Op.AtomicUMax, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 19: return (e, [$p, $value]) => e.instruction(Op.AtomicUMax, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 20: return (e, [$p, $value]) => e.instruction(Op.AtomicAnd, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 21: return (e, [$p, $value]) => e.instruction(Op.AtomicAnd, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 22: return (e, [$p, $value]) => e.instruction(Op.AtomicOr, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 23: return (e, [$p, $value]) => e.instruction(Op.AtomicOr, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 24: return (e, [$p, $value]) => e.instruction(Op.AtomicXor, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 25: return (e, [$p, $value]) => e.instruction(Op.AtomicXor, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_math(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$x]) => e.extended("std", 57, e.result, [$x]);
    case 1: return (e, [$x]) => e.extended("std", 14, e.result, [$x]);
    case 2: return (e, [$x]) => e.extended("std", 62, e.result, [$x]);
    case 3: return (e, [$x]) => e.extended("std", 60, e.result, [$x]);
    case 4: return (e, [$x]) => e.extended("std", 16, e.result, [$x]);
    case 5: return (e, [$x]) => e.extended("std", 64, e.result, [$x]);
    case 6: return (e, [$x, $cosine]) => e.extended("std", 58, e.result, [$x, $cosine]);
    case 7: return (e, [$x]) => e.extended("std", 3, e.result, [$x]);
    case 8: return (e, [$x]) => e.extended("std", 0, e.result, [$x]);
    case 9: return (e, [$x]) => e.extended("std", 6, e.result, [$x]);
    case 10: return (e, [$x]) => e.extended("std", 5, e.result, [$x]);
    case 11: return (e, [$x]) => e.extended("std", 2, e.result, [$x]);
    case 12: return (e, [$x]) => e.extended("std", 9, e.result, [$x]);
    case 13: return (e, [$y, $x]) => e.extended("std", 7, e.result, [$y, $x]);
    case 14: return (e, [$y, $x]) => e.extended("std", 10, e.result, [$y, $x]);
    case 15: return (e, [$x]) => e.extended("std", 59, e.result, [$x]);
    case 16: return (e, [$x]) => e.extended("std", 15, e.result, [$x]);
    case 17: return (e, [$x]) => e.extended("std", 63, e.result, [$x]);
    case 18: return (e, [$x]) => e.extended("std", 4, e.result, [$x]);
    case 19: return (e, [$x]) => e.extended("std", 1, e.result, [$x]);
    case 20: return (e, [$x]) => e.extended("std", 8, e.result, [$x]);
    case 21: return (e, [$x]) => e.extended("std", 19, e.result, [$x]);
    case 22: return (e, [$x]) => e.extended("std", 20, e.result, [$x]);
    case 23: return (e, [$x]) => e.extended("std", 21, e.result, [$x]);
    case 24: return (e, [$x]) => e.extended("std", 22, e.result, [$x]);
    case 25: return (e, [$x]) => e.extended("std", 37, e.result, [$x]);
    case 26: return (e, [$x]) => e.extended("std", 38, e.result, [$x]);
    case 27: return (e, [$x]) => e.extended("std", 39, e.result, [$x]);
    case 28: return (e, [$x]) => e.extended("std", 40, e.result, [$x]);
    case 29: return (e, [$x]) => e.extended("std", 61, e.result, [$x]);
    case 30: return (e, [$x]) => e.extended("std", 56, e.result, [$x]);
    case 31: return (e, [$x]) => e.extended("std", 11, e.result, [$x]);
    case 32: return (e, [$x]) => e.extended("std", 18, e.result, [$x]);
    case 33: return (e, [$x]) => e.extended("std", 17, e.result, [$x]);
    case 34: return (e, [$x]) => e.extended("std", 65, e.result, [$x]);
    case 35: return (e, [$x]) => e.extended("std", 35, e.result, [$x]);
    case 36: return (e, [$x, $sign]) => e.extended("std", 36, e.result, [$x, $sign]);
    case 37: return (e, [$x, $y]) => e.extended("std", 48, e.result, [$x, $y]);
    case 38: return (e, [$x, $y]) => e.extended("std", 50, e.result, [$x, $y]);
    case 39: return (e, [$x, $n]) => e.extended("std", 49, e.result, [$x, $n]);
    case 40: return (e, [$x, $n]) => e.extended("std", 54, e.result, [$x, $n]);
    case 41: return (e, [$x, $y]) => e.extended("std", 32, e.result, [$x, $y]);
    case 42: return (e, [$x]) => e.extended("std", 12, e.result, [$x]);
    case 43: return (e, [$x]) => e.extended("std", 25, e.result, [$x]);
    case 44: return (e, [$x]) => e.extended("std", 66, e.result, [$x]);
    case 45: return (e, [$x]) => e.extended("std", 55, e.result, [$x]);
    case 46: return (e, [$x]) => e.extended("std", 53, e.result, [$x]);
    case 47: return (e, [$x, $whole]) => e.extended("std", 30, e.result, [$x, $whole]);
    case 48: return (e, [$x, $whole]) => e.extended("std", 45, e.result, [$x, $whole]);
    case 49: return (e, [$x, $y]) => e.extended("std", 29, e.result, [$x, $y]);
    case 50: return (e, [$x, $y]) => e.extended("std", 51, e.result, [$x, $y]);
    case 51: return (e, [$x, $y, $quotient]) => e.extended("std", 52, e.result, [$x, $y, $quotient]);
    case 52: return (e, [$x, $exponent]) => e.extended("std", 31, e.result, [$x, $exponent]);
    case 53: return (e, [$x, $k]) => e.extended("std", 34, e.result, [$x, $k]);
    case 54: return (e, [$x, $k]) => e.extended("std", 34, e.result, [$x, e.cast(e.type(["like","int","T"]), $k)]);
    case 55: return (e, [$x]) => e.extended("std", 41, e.result, [$x]);
    case 56: return (e, [$x]) => e.extended("std", 33, e.result, [$x]);
    case 57: return (e, [$x]) => e.extended("std", 23, e.result, [$x]);
    case 58: return (e, [$x, $y]) => e.extended("std", 13, e.result, [$x, $y]);
    case 59: return (e, [$x, $y]) => e.extended("std", 24, e.result, [$x, $y]);
    case 60: return (e, [$x, $y]) => e.extended("std", 27, e.result, [$x, $y]);
    case 61: return (e, [$x, $y]) => e.extended("std", 28, e.result, [$x, $y]);
    case 62: return (e, [$x, $y]) => e.extended("std", 27, e.result, [$x, e.cast(e.type("T"), $y)]);
    case 63: return (e, [$x, $y]) => e.extended("std", 28, e.result, [$x, e.cast(e.type("T"), $y)]);
    case 64: return (e, [$x, $y]) => e.extended("std", 43, e.result, [$x, $y]);
    case 65: return (e, [$x, $y]) => e.extended("std", 44, e.result, [$x, $y]);
    case 66: return (e, [$a, $b, $c]) => e.extended("std", 26, e.result, [$a, $b, $c]);
    case 67: return (e, [$a, $b, $c]) => e.extended("std", 42, e.result, [$a, $b, $c]);
    case 68: return (e, [$x, $y]) => e.extended("std", 47, e.result, [$x, $y]);
    case 69: return (e, [$code]) => e.extended("std", 46, e.result, [$code]);
    case 70: return (e, [$x]) => e.extended("std", 78, e.result, [$x]);
    case 71: return (e, [$x]) => e.extended("std", 67, e.result, [$x]);
    case 72: return (e, [$x]) => e.extended("std", 80, e.result, [$x]);
    case 73: return (e, [$x]) => e.extended("std", 69, e.result, [$x]);
    case 74: return (e, [$x]) => e.extended("std", 70, e.result, [$x]);
    case 75: return (e, [$x]) => e.extended("std", 71, e.result, [$x]);
    case 76: return (e, [$x]) => e.extended("std", 72, e.result, [$x]);
    case 77: return (e, [$x]) => e.extended("std", 73, e.result, [$x]);
    case 78: return (e, [$x]) => e.extended("std", 74, e.result, [$x]);
    case 79: return (e, [$x]) => e.extended("std", 79, e.result, [$x]);
    case 80: return (e, [$x]) => e.extended("std", 77, e.result, [$x]);
    case 81: return (e, [$x]) => e.extended("std", 76, e.result, [$x]);
    case 82: return (e, [$x]) => e.extended("std", 92, e.result, [$x]);
    case 83: return (e, [$x]) => e.extended("std", 81, e.result, [$x]);
    case 84: return (e, [$x]) => e.extended("std", 94, e.result, [$x]);
    case 85: return (e, [$x]) => e.extended("std", 83, e.result, [$x]);
    case 86: return (e, [$x]) => e.extended("std", 84, e.result, [$x]);
    case 87: return (e, [$x]) => e.extended("std", 85, e.result, [$x]);
    case 88: return (e, [$x]) => e.extended("std", 86, e.result, [$x]);
    case 89: return (e, [$x]) => e.extended("std", 87, e.result, [$x]);
    case 90: return (e, [$x]) => e.extended("std", 88, e.result, [$x]);
    case 91: return (e, [$x]) => e.extended("std", 93, e.result, [$x]);
    case 92: return (e, [$x]) => e.extended("std", 91, e.result, [$x]);
    case 93: return (e, [$x]) => e.extended("std", 90, e.result, [$x]);
    case 94: return (e, [$x, $y]) => e.extended("std", 68, e.result, [$x, $y]);
    case 95: return (e, [$x, $y]) => e.extended("std", 75, e.result, [$x, $y]);
    case 96: return (e, [$x, $y]) => e.extended("std", 82, e.result, [$x, $y]);
    case 97: return (e, [$x, $y]) => e.extended("std", 89, e.result, [$x, $y]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_pipes(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$p, $packet]) => e.instruction(Op.ReadPipe, e.result, [$p, $packet, e.sizeOf(e.type("T")), e.alignOf(e.type("T"))]);
    case 1: return (e, [$p, $packet]) => e.instruction(Op.WritePipe, e.result, [$p, $packet, e.sizeOf(e.type("T")), e.alignOf(e.type("T"))]);
    case 2: return (e, [$p, $reservation, $index, $packet]) => e.instruction(Op.ReservedReadPipe, e.result, [$p, $reservation, $index, $packet, e.sizeOf(e.type("T")), e.alignOf(e.type("T"))]);
    case 3: return (e, [$p, $reservation, $index, $packet]) => e.instruction(Op.ReservedWritePipe, e.result, [$p, $reservation, $index, $packet, e.sizeOf(e.type("T")), e.alignOf(e.type("T"))]);
    case 4: return (e, [$p, $count]) => e.instruction(Op.ReserveReadPipePackets, e.result, [$p, $count, e.sizeOf(e.type("T")), e.alignOf(e.type("T"))]);
    case 5: return (e, [$p, $count]) => e.instruction(Op.ReserveWritePipePackets, e.result, [$p, $count, e.sizeOf(e.type("T")), e.alignOf(e.type("T"))]);
    case 6: return (e, [$p, $reservation]) => e.instruction(Op.CommitReadPipe, undefined, [$p, $reservation, e.sizeOf(e.type("T")), e.alignOf(e.type("T"))]);
    case 7: return (e, [$p, $reservation]) => e.instruction(Op.CommitWritePipe, undefined, [$p, $reservation, e.sizeOf(e.type("T")), e.alignOf(e.type("T"))]);
    case 8: return (e, [$p, $count]) => e.instruction(Op.GroupReserveReadPipePackets, e.result, [e.constant(Scope.Workgroup), $p, $count, e.sizeOf(e.type("T")), e.alignOf(e.type("T"))]);
    case 9: return (e, [$p, $count]) => e.instruction(Op.GroupReserveReadPipePackets, e.result, [e.constant(Scope.Subgroup), $p, $count, e.sizeOf(e.type("T")), e.alignOf(e.type("T"))]);
    case 10: return (e, [$p, $count]) => e.instruction(Op.GroupReserveWritePipePackets, e.result, [e.constant(Scope.Workgroup), $p, $count, e.sizeOf(e.type("T")), e.alignOf(e.type("T"))]);
    case 11: return (e, [$p, $count]) => e.instruction(Op.GroupReserveWritePipePackets, e.result, [e.constant(Scope.Subgroup), $p, $count, e.sizeOf(e.type("T")), e.alignOf(e.type("T"))]);
    case 12: return (e, [$p, $reservation]) => e.instruction(Op.GroupCommitReadPipe, undefined, [e.constant(Scope.Workgroup), $p, $reservation, e.sizeOf(e.type("T")), e.alignOf(e.type("T"))]);
    case 13: return (e, [$p, $reservation]) => e.instruction(Op.GroupCommitReadPipe, undefined, [e.constant(Scope.Subgroup), $p, $reservation, e.sizeOf(e.type("T")), e.alignOf(e.type("T"))]);
    case 14: return (e, [$p, $reservation]) => e.instruction(Op.GroupCommitWritePipe, undefined, [e.constant(Scope.Workgroup), $p, $reservation, e.sizeOf(e.type("T")), e.alignOf(e.type("T"))]);
    case 15: return (e, [$p, $reservation]) => e.instruction(Op.GroupCommitWritePipe, undefined, [e.constant(Scope.Subgroup), $p, $reservation, e.sizeOf(e.type("T")), e.alignOf(e.type("T"))]);
    case 16: return (e, [$reservation]) => e.instruction(Op.IsValidReserveId, e.result, [$reservation]);
    case 17: return (e, [$p]) => e.instruction(Op.GetNumPipePackets, e.result, [$p, e.sizeOf(e.type("T")), e.alignOf(e.type("T"))]);
    case 18: return (e, [$p]) => e.instruction(Op.GetMaxPipePackets, e.result, [$p, e.sizeOf(e.type("T")), e.alignOf(e.type("T"))]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_printf(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$format, ...$args]) => e.extended("std", 184, e.result, [$format, ...$args]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_reinterpret(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$x]) => e.reinterpret(e.result, $x);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_relational(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$x, $y]) => e.instruction(Op.FOrdEqual, e.type(["like","bool","T"]), [$x, $y]);
    case 1: return (e, [$x, $y]) => e.instruction(Op.FUnordNotEqual, e.type(["like","bool","T"]), [$x, $y]);
    case 2: return (e, [$x, $y]) => e.instruction(Op.FOrdGreaterThan, e.type(["like","bool","T"]), [$x, $y]);
    case 3: return (e, [$x, $y]) => e.instruction(Op.FOrdGreaterThanEqual, e.type(["like","bool","T"]), [$x, $y]);
    case 4: return (e, [$x, $y]) => e.instruction(Op.FOrdLessThan, e.type(["like","bool","T"]), [$x, $y]);
    case 5: return (e, [$x, $y]) => e.instruction(Op.FOrdLessThanEqual, e.type(["like","bool","T"]), [$x, $y]);
    case 6: return (e, [$x, $y]) => e.instruction(Op.FOrdNotEqual, e.type(["like","bool","T"]), [$x, $y]);
    case 7: return (e, [$x, $y]) => e.instruction(Op.Ordered, e.type(["like","bool","T"]), [$x, $y]);
    case 8: return (e, [$x, $y]) => e.instruction(Op.Unordered, e.type(["like","bool","T"]), [$x, $y]);
    case 9: return (e, [$x]) => e.instruction(Op.IsFinite, e.type(["like","bool","T"]), [$x]);
    case 10: return (e, [$x]) => e.instruction(Op.IsInf, e.type(["like","bool","T"]), [$x]);
    case 11: return (e, [$x]) => e.instruction(Op.IsNan, e.type(["like","bool","T"]), [$x]);
    case 12: return (e, [$x]) => e.instruction(Op.IsNormal, e.type(["like","bool","T"]), [$x]);
    case 13: return (e, [$x]) => e.instruction(Op.SignBitSet, e.type(["like","bool","T"]), [$x]);
    case 14: return (e, [$x]) => e.instruction(Op.SLessThan, e.type("bool"), [$x, e.null(e.type("T"))]);
    case 15: return (e, [$x]) => e.instruction(Op.Any, e.type("bool"), [e.instruction(Op.SLessThan, e.type(["like","bool","T"]), [$x, e.null(e.type("T"))])]);
    case 16: return (e, [$x]) => e.instruction(Op.All, e.type("bool"), [e.instruction(Op.SLessThan, e.type(["like","bool","T"]), [$x, e.null(e.type("T"))])]);
    case 17: return (e, [$a, $b, $mask]) => e.extended("std", 186, e.result, [$a, $b, $mask]);
    case 18: return (e, [$a, $b, $condition]) => e.extended("std", 187, e.result, [$a, $b, $condition]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_shuffle(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$x, $mask]) => e.extended("std", 182, e.result, [$x, $mask]);
    case 1: return (e, [$x, $y, $mask]) => e.extended("std", 183, e.result, [$x, $y, $mask]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_sub_groups(index: number): Lowering {
  switch (index) {
    case 0: return (e, []) => e.variable(e.result, BuiltIn.SubgroupSize);
    case 1: return (e, []) => e.variable(e.result, BuiltIn.SubgroupMaxSize);
    case 2: return (e, []) => e.variable(e.result, BuiltIn.NumSubgroups);
    case 3: return (e, []) => e.variable(e.result, BuiltIn.NumEnqueuedSubgroups);
    case 4: return (e, []) => e.variable(e.result, BuiltIn.SubgroupId);
    case 5: return (e, []) => e.variable(e.result, BuiltIn.SubgroupLocalInvocationId);
    case 6: return (e, [$flags, $scope]) => e.instruction(Op.ControlBarrier, undefined, [e.constant(Scope.Subgroup), e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.or(e.constant(MemorySemantics.SequentiallyConsistent), e.mapFlags($flags, [[1,256],[2,512],[4,2048]]))]);
    case 7: return (e, [$flags, $scope]) => e.instruction(Op.ControlBarrier, undefined, [e.constant(Scope.Subgroup), e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.or(e.constant(MemorySemantics.AcquireRelease), e.mapFlags($flags, [[1,256],[2,512],[4,2048]]))]);
    case 8: return (e, [$predicate]) => e.instruction(Op.GroupAll, e.type("bool"), [e.constant(Scope.Subgroup), e.cast(e.type("bool"), $predicate)]);
    case 9: return (e, [$predicate]) => e.instruction(Op.GroupAny, e.type("bool"), [e.constant(Scope.Subgroup), e.cast(e.type("bool"), $predicate)]);
    case 10: return (e, [$value, $index]) => e.instruction(Op.GroupBroadcast, e.result, [e.constant(Scope.Subgroup), $value, $index]);
    case 11: return (e, [$value]) => e.instruction(Op.GroupFAdd, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 12: return (e, [$value]) => e.instruction(Op.GroupIAdd, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 13: return (e, [$value]) => e.instruction(Op.GroupFMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 14: return (e, [$value]) => e.instruction(Op.GroupSMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 15: return (e, [$value]) => e.instruction(Op.GroupUMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 16: return (e, [$value]) => e.instruction(Op.GroupFMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 17: return (e, [$value]) => e.instruction(Op.GroupSMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 18: return (e, [$value]) => e.instruction(Op.GroupUMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 19: return (e, [$value]) => e.instruction(Op.GroupFAdd, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 20: return (e, [$value]) => e.instruction(Op.GroupIAdd, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 21: return (e, [$value]) => e.instruction(Op.GroupFMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 22: return (e, [$value]) => e.instruction(Op.GroupSMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 23: return (e, [$value]) => e.instruction(Op.GroupUMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 24: return (e, [$value]) => e.instruction(Op.GroupFMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 25: return (e, [$value]) => e.instruction(Op.GroupSMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 26: return (e, [$value]) => e.instruction(Op.GroupUMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 27: return (e, [$value]) => e.instruction(Op.GroupFAdd, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
    case 28: return (e, [$value]) => e.instruction(Op.GroupIAdd, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
    case 29: return (e, [$value]) => e.instruction(Op.GroupFMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
    case 30: return (e, [$value]) => e.instruction(Op.GroupSMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
    case 31: return (e, [$value]) => e.instruction(Op.GroupUMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
    case 32: return (e, [$value]) => e.instruction(Op.GroupFMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
    case 33: return (e, [$value]) => e.instruction(Op.GroupSMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
    case 34: return (e, [$value]) => e.instruction(Op.GroupUMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_synchronization(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$flags]) => e.instruction(Op.ControlBarrier, undefined, [e.constant(Scope.Workgroup), e.constant(Scope.Workgroup), e.or(e.constant(MemorySemantics.SequentiallyConsistent), e.mapFlags($flags, [[1,256],[2,512],[4,2048]]))]);
    case 1: return (e, [$flags]) => e.instruction(Op.ControlBarrier, undefined, [e.constant(Scope.Workgroup), e.constant(Scope.Workgroup), e.or(e.constant(MemorySemantics.AcquireRelease), e.mapFlags($flags, [[1,256],[2,512],[4,2048]]))]);
    case 2: return (e, [$flags, $scope]) => e.instruction(Op.ControlBarrier, undefined, [e.constant(Scope.Workgroup), e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.or(e.constant(MemorySemantics.AcquireRelease), e.mapFlags($flags, [[1,256],[2,512],[4,2048]]))]);
    case 3: return (e, [$flags]) => e.instruction(Op.MemoryBarrier, undefined, [e.constant(Scope.Workgroup), e.or(e.constant(MemorySemantics.SequentiallyConsistent), e.mapFlags($flags, [[1,256],[2,512],[4,2048]]))]);
    case 4: return (e, [$flags]) => e.instruction(Op.MemoryBarrier, undefined, [e.constant(Scope.Workgroup), e.or(e.constant(MemorySemantics.AcquireRelease), e.mapFlags($flags, [[1,256],[2,512],[4,2048]]))]);
    case 5: return (e, [$flags]) => e.instruction(Op.MemoryBarrier, undefined, [e.constant(Scope.Workgroup), e.or(e.constant(MemorySemantics.Acquire), e.mapFlags($flags, [[1,256],[2,512],[4,2048]]))]);
    case 6: return (e, [$flags]) => e.instruction(Op.MemoryBarrier, undefined, [e.constant(Scope.Workgroup), e.or(e.constant(MemorySemantics.Release), e.mapFlags($flags, [[1,256],[2,512],[4,2048]]))]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_vector_data(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$offset, $p]) => e.extended("std", 171, e.result, [$offset, $p, 2]);
    case 1: return (e, [$offset, $p]) => e.extended("std", 171, e.result, [$offset, $p, 3]);
    case 2: return (e, [$offset, $p]) => e.extended("std", 171, e.result, [$offset, $p, 4]);
    case 3: return (e, [$offset, $p]) => e.extended("std", 171, e.result, [$offset, $p, 8]);
    case 4: return (e, [$offset, $p]) => e.extended("std", 171, e.result, [$offset, $p, 16]);
    case 5: return (e, [$data, $offset, $p]) => e.extended("std", 172, e.result, [$data, $offset, $p]);
    case 6: return (e, [$offset, $p]) => e.extended("std", 173, e.result, [$offset, $p]);
    case 7: return (e, [$offset, $p]) => e.extended("std", 174, e.result, [$offset, $p, 2]);
    case 8: return (e, [$offset, $p]) => e.extended("std", 174, e.result, [$offset, $p, 3]);
    case 9: return (e, [$offset, $p]) => e.extended("std", 174, e.result, [$offset, $p, 4]);
    case 10: return (e, [$offset, $p]) => e.extended("std", 174, e.result, [$offset, $p, 8]);
    case 11: return (e, [$offset, $p]) => e.extended("std", 174, e.result, [$offset, $p, 16]);
    case 12: return (e, [$offset, $p]) => e.extended("std", 179, e.result, [$offset, $p, 2]);
    case 13: return (e, [$offset, $p]) => e.extended("std", 179, e.result, [$offset, $p, 3]);
    case 14: return (e, [$offset, $p]) => e.extended("std", 179, e.result, [$offset, $p, 4]);
    case 15: return (e, [$offset, $p]) => e.extended("std", 179, e.result, [$offset, $p, 8]);
    case 16: return (e, [$offset, $p]) => e.extended("std", 179, e.result, [$offset, $p, 16]);
    case 17: return (e, [$data, $offset, $p]) => e.extended("std", 175, e.result, [$data, $offset, $p]);
    case 18: return (e, [$data, $offset, $p]) => e.extended("std", 176, e.result, [$data, $offset, $p, FPRoundingMode.RTE]);
    case 19: return (e, [$data, $offset, $p]) => e.extended("std", 176, e.result, [$data, $offset, $p, FPRoundingMode.RTZ]);
    case 20: return (e, [$data, $offset, $p]) => e.extended("std", 176, e.result, [$data, $offset, $p, FPRoundingMode.RTP]);
    case 21: return (e, [$data, $offset, $p]) => e.extended("std", 176, e.result, [$data, $offset, $p, FPRoundingMode.RTN]);
    case 22: return (e, [$data, $offset, $p]) => e.extended("std", 177, e.result, [$data, $offset, $p]);
    case 23: return (e, [$data, $offset, $p]) => e.extended("std", 180, e.result, [$data, $offset, $p]);
    case 24: return (e, [$data, $offset, $p]) => e.extended("std", 178, e.result, [$data, $offset, $p, FPRoundingMode.RTE]);
    case 25: return (e, [$data, $offset, $p]) => e.extended("std", 178, e.result, [$data, $offset, $p, FPRoundingMode.RTZ]);
    case 26: return (e, [$data, $offset, $p]) => e.extended("std", 178, e.result, [$data, $offset, $p, FPRoundingMode.RTP]);
    case 27: return (e, [$data, $offset, $p]) => e.extended("std", 178, e.result, [$data, $offset, $p, FPRoundingMode.RTN]);
    case 28: return (e, [$data, $offset, $p]) => e.extended("std", 181, e.result, [$data, $offset, $p, FPRoundingMode.RTE]);
    case 29: return (e, [$data, $offset, $p]) => e.extended("std", 181, e.result, [$data, $offset, $p, FPRoundingMode.RTZ]);
    case 30: return (e, [$data, $offset, $p]) => e.extended("std", 181, e.result, [$data, $offset, $p, FPRoundingMode.RTP]);
    case 31: return (e, [$data, $offset, $p]) => e.extended("std", 181, e.result, [$data, $offset, $p, FPRoundingMode.RTN]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_work_group(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$predicate]) => e.instruction(Op.GroupAll, e.type("bool"), [e.constant(Scope.Workgroup), e.cast(e.type("bool"), $predicate)]);
    case 1: return (e, [$predicate]) => e.instruction(Op.GroupAny, e.type("bool"), [e.constant(Scope.Workgroup), e.cast(e.type("bool"), $predicate)]);
    case 2: return (e, [$value, $x]) => e.instruction(Op.GroupBroadcast, e.result, [e.constant(Scope.Workgroup), $value, $x]);
    case 3: return (e, [$value, $x, $y]) => e.instruction(Op.GroupBroadcast, e.result, [e.constant(Scope.Workgroup), $value, e.instruction(Op.CompositeConstruct, e.type(["vector","size_t",2]), [$x, $y])]);
    case 4: return (e, [$value, $x, $y, $z]) => e.instruction(Op.GroupBroadcast, e.result, [e.constant(Scope.Workgroup), $value, e.instruction(Op.CompositeConstruct, e.type(["vector","size_t",3]), [$x, $y, $z])]);
    case 5: return (e, [$value]) => e.instruction(Op.GroupFAdd, e.result, [e.constant(Scope.Workgroup), GroupOperation.Reduce, $value]);
    case 6: return (e, [$value]) => e.instruction(Op.GroupIAdd, e.result, [e.constant(Scope.Workgroup), GroupOperation.Reduce, $value]);
    case 7: return (e, [$value]) => e.instruction(Op.GroupFMin, e.result, [e.constant(Scope.Workgroup), GroupOperation.Reduce, $value]);
    case 8: return (e, [$value]) => e.instruction(Op.GroupSMin, e.result, [e.constant(Scope.Workgroup), GroupOperation.Reduce, $value]);
    case 9: return (e, [$value]) => e.instruction(Op.GroupUMin, e.result, [e.constant(Scope.Workgroup), GroupOperation.Reduce, $value]);
    case 10: return (e, [$value]) => e.instruction(Op.GroupFMax, e.result, [e.constant(Scope.Workgroup), GroupOperation.Reduce, $value]);
    case 11: return (e, [$value]) => e.instruction(Op.GroupSMax, e.result, [e.constant(Scope.Workgroup), GroupOperation.Reduce, $value]);
    case 12: return (e, [$value]) => e.instruction(Op.GroupUMax, e.result, [e.constant(Scope.Workgroup), GroupOperation.Reduce, $value]);
    case 13: return (e, [$value]) => e.instruction(Op.GroupFAdd, e.result, [e.constant(Scope.Workgroup), GroupOperation.InclusiveScan, $value]);
    case 14: return (e, [$value]) => e.instruction(Op.GroupIAdd, e.result, [e.constant(Scope.Workgroup), GroupOperation.InclusiveScan, $value]);
    case 15: return (e, [$value]) => e.instruction(Op.GroupFMin, e.result, [e.constant(Scope.Workgroup), GroupOperation.InclusiveScan, $value]);
    case 16: return (e, [$value]) => e.instruction(Op.GroupSMin, e.result, [e.constant(Scope.Workgroup), GroupOperation.InclusiveScan, $value]);
    case 17: return (e, [$value]) => e.instruction(Op.GroupUMin, e.result, [e.constant(Scope.Workgroup), GroupOperation.InclusiveScan, $value]);
    case 18: return (e, [$value]) => e.instruction(Op.GroupFMax, e.result, [e.constant(Scope.Workgroup), GroupOperation.InclusiveScan, $value]);
    case 19: return (e, [$value]) => e.instruction(Op.GroupSMax, e.result, [e.constant(Scope.Workgroup), GroupOperation.InclusiveScan, $value]);
    case 20: return (e, [$value]) => e.instruction(Op.GroupUMax, e.result, [e.constant(Scope.Workgroup), GroupOperation.InclusiveScan, $value]);
    case 21: return (e, [$value]) => e.instruction(Op.GroupFAdd, e.result, [e.constant(Scope.Workgroup), GroupOperation.ExclusiveScan, $value]);
    case 22: return (e, [$value]) => e.instruction(Op.GroupIAdd, e.result, [e.constant(Scope.Workgroup), GroupOperation.ExclusiveScan, $value]);
    case 23: return (e, [$value]) => e.instruction(Op.GroupFMin, e.result, [e.constant(Scope.Workgroup), GroupOperation.ExclusiveScan, $value]);
    case 24: return (e, [$value]) => e.instruction(Op.GroupSMin, e.result, [e.constant(Scope.Workgroup), GroupOperation.ExclusiveScan, $value]);
    case 25: return (e, [$value]) => e.instruction(Op.GroupUMin, e.result, [e.constant(Scope.Workgroup), GroupOperation.ExclusiveScan, $value]);
    case 26: return (e, [$value]) => e.instruction(Op.GroupFMax, e.result, [e.constant(Scope.Workgroup), GroupOperation.ExclusiveScan, $value]);
    case 27: return (e, [$value]) => e.instruction(Op.GroupSMax, e.result, [e.constant(Scope.Workgroup), GroupOperation.ExclusiveScan, $value]);
    case 28: return (e, [$value]) => e.instruction(Op.GroupUMax, e.result, [e.constant(Scope.Workgroup), GroupOperation.ExclusiveScan, $value]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_work_item(index: number): Lowering {
  switch (index) {
    case 0: return (e, []) => e.variable(e.result, BuiltIn.WorkDim);
    case 1: return (e, [$dimension]) => e.lane(e.variable(e.type(["vector","size_t",3]), BuiltIn.GlobalSize), $dimension, e.constant(e.number("Beyond")));
    case 2: return (e, [$dimension]) => e.lane(e.variable(e.type(["vector","size_t",3]), BuiltIn.GlobalInvocationId), $dimension, e.constant(e.number("Beyond")));
    case 3: return (e, [$dimension]) => e.lane(e.variable(e.type(["vector","size_t",3]), BuiltIn.GlobalOffset), $dimension, e.constant(e.number("Beyond")));
    case 4: return (e, [$dimension]) => e.lane(e.variable(e.type(["vector","size_t",3]), BuiltIn.WorkgroupSize), $dimension, e.constant(e.number("Beyond")));
    case 5: return (e, [$dimension]) => e.lane(e.variable(e.type(["vector","size_t",3]), BuiltIn.EnqueuedWorkgroupSize), $dimension, e.constant(e.number("Beyond")));
    case 6: return (e, [$dimension]) => e.lane(e.variable(e.type(["vector","size_t",3]), BuiltIn.LocalInvocationId), $dimension, e.constant(e.number("Beyond")));
    case 7: return (e, [$dimension]) => e.lane(e.variable(e.type(["vector","size_t",3]), BuiltIn.NumWorkgroups), $dimension, e.constant(e.number("Beyond")));
    case 8: return (e, [$dimension]) => e.lane(e.variable(e.type(["vector","size_t",3]), BuiltIn.WorkgroupId), $dimension, e.constant(e.number("Beyond")));
    case 9: return (e, []) => e.variable(e.result, BuiltIn.GlobalLinearId);
    case 10: return (e, []) => e.variable(e.result, BuiltIn.LocalInvocationIndex);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_atomics_2(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$address, $value]) => e.instruction(Op.AtomicIAdd, e.result, [$address, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 1: return (e, [$address, $value]) => e.instruction(Op.AtomicIAdd, e.result, [$address, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 2: return (e, [$address, $value]) => e.instruction(Op.AtomicIAdd, e.result, [$address, e.constant(Scope.CrossDevice), e.constant(MemorySemantics.Relaxed), $value]);
    case 3: return (e, [$address, $value]) => e.instruction(Op.AtomicISub, e.result, [$address, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 4: return (e, [$address, $value]) => e.instruction(Op.AtomicISub, e.result, [$address, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 5: return (e, [$address, $value]) => e.instruction(Op.AtomicISub, e.result, [$address, e.constant(Scope.CrossDevice), e.constant(MemorySemantics.Relaxed), $value]);
    case 6: return (e, [$address, $value]) => e.instruction(Op.AtomicSMin, e.result, [$address, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 7: return (e, [$address, $value]) => e.instruction(Op.AtomicUMin, e.result, [$address, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 8: return (e, [$address, $value]) => e.instruction(Op.AtomicSMin, e.result, [$address, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 9: return (e, [$address, $value]) => e.instruction(Op.AtomicUMin, e.result, [$address, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 10: return (e, [$address, $value]) => e.instruction(Op.AtomicSMin, e.result, [$address, e.constant(Scope.CrossDevice), e.constant(MemorySemantics.Relaxed), $value]);
    case 11: return (e, [$address, $value]) => e.instruction(Op.AtomicUMin, e.result, [$address, e.constant(Scope.CrossDevice), e.constant(MemorySemantics.Relaxed), $value]);
    case 12: return (e, [$address, $value]) => e.instruction(Op.AtomicSMax, e.result, [$address, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 13: return (e, [$address, $value]) => e.instruction(Op.AtomicUMax, e.result, [$address, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 14: return (e, [$address, $value]) => e.instruction(Op.AtomicSMax, e.result, [$address, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 15: return (e, [$address, $value]) => e.instruction(Op.AtomicUMax, e.result, [$address, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 16: return (e, [$address, $value]) => e.instruction(Op.AtomicSMax, e.result, [$address, e.constant(Scope.CrossDevice), e.constant(MemorySemantics.Relaxed), $value]);
    case 17: return (e, [$address, $value]) => e.instruction(Op.AtomicUMax, e.result, [$address, e.constant(Scope.CrossDevice), e.constant(MemorySemantics.Relaxed), $value]);
    case 18: return (e, [$address, $value]) => e.instruction(Op.AtomicAnd, e.result, [$address, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 19: return (e, [$address, $value]) => e.instruction(Op.AtomicAnd, e.result, [$address, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 20: return (e, [$address, $value]) => e.instruction(Op.AtomicAnd, e.result, [$address, e.constant(Scope.CrossDevice), e.constant(MemorySemantics.Relaxed), $value]);
    case 21: return (e, [$address, $value]) => e.instruction(Op.AtomicOr, e.result, [$address, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 22: return (e, [$address, $value]) => e.instruction(Op.AtomicOr, e.result, [$address, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 23: return (e, [$address, $value]) => e.instruction(Op.AtomicOr, e.result, [$address, e.constant(Scope.CrossDevice), e.constant(MemorySemantics.Relaxed), $value]);
    case 24: return (e, [$address, $value]) => e.instruction(Op.AtomicXor, e.result, [$address, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 25: return (e, [$address, $value]) => e.instruction(Op.AtomicXor, e.result, [$address, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 26: return (e, [$address, $value]) => e.instruction(Op.AtomicXor, e.result, [$address, e.constant(Scope.CrossDevice), e.constant(MemorySemantics.Relaxed), $value]);
    case 27: return (e, [$address, $expected, $value]) => e.instruction(Op.AtomicCompareExchange, e.result, [$address, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), e.constant(MemorySemantics.Relaxed), $value, $expected]);
    case 28: return (e, [$address, $expected, $value]) => e.instruction(Op.AtomicCompareExchange, e.result, [$address, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), e.constant(MemorySemantics.Relaxed), $value, $expected]);
    case 29: return (e, [$address, $expected, $value]) => e.instruction(Op.AtomicCompareExchange, e.result, [$address, e.constant(Scope.CrossDevice), e.constant(MemorySemantics.Relaxed), e.constant(MemorySemantics.Relaxed), $value, $expected]);
    case 30: return (e, [$address]) => e.instruction(Op.AtomicLoad, e.result, [$address, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed)]);
    case 31: return (e, [$address]) => e.instruction(Op.AtomicLoad, e.result, [$address, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed)]);
    case 32: return (e, [$address]) => e.instruction(Op.AtomicLoad, e.result, [$address, e.constant(Scope.CrossDevice), e.constant(MemorySemantics.Relaxed)]);
    case 33: return (e, [$address, $value]) => e.instruction(Op.AtomicFAddEXT, e.result, [$address, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 34: return (e, [$address, $value]) => e.instruction(Op.AtomicFAddEXT, e.result, [$address, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 35: return (e, [$address, $value]) => e.instruction(Op.AtomicFAddEXT, e.result, [$address, e.constant(Scope.CrossDevice), e.constant(MemorySemantics.Relaxed), $value]);
    case 36: return (e, [$address, $value]) => e.instruction(Op.AtomicFAddEXT, e.result, [$address, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), e.instruction(Op.FNegate, e.result, [$value])]);
    case 37: return (e, [$address, $value]) => e.instruction(Op.AtomicFAddEXT, e.result, [$address, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), e.instruction(Op.FNegate, e.result, [$value])]);
    case 38: return (e, [$address, $value]) => e.instruction(Op.AtomicFAddEXT, e.result, [$address, e.constant(Scope.CrossDevice), e.constant(MemorySemantics.Relaxed), e.instruction(Op.FNegate, e.result, [$value])]);
    case 39: return (e, [$address, $value]) => e.instruction(Op.AtomicFMinEXT, e.result, [$address, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 40: return (e, [$address, $value]) => e.instruction(Op.AtomicFMinEXT, e.result, [$address, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 41: return (e, [$address, $value]) => e.instruction(Op.AtomicFMinEXT, e.result, [$address, e.constant(Scope.CrossDevice), e.constant(MemorySemantics.Relaxed), $value]);
    case 42: return (e, [$address, $value]) => e.instruction(Op.AtomicFMaxEXT, e.result, [$address, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 43: return (e, [$address, $value]) => e.instruction(Op.AtomicFMaxEXT, e.result, [$address, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 44: return (e, [$address, $value]) => e.instruction(Op.AtomicFMaxEXT, e.result, [$address, e.constant(Scope.CrossDevice), e.constant(MemorySemantics.Relaxed), $value]);
    case 45: return (e, [$address, $value]) => e.reinterpret(e.result, e.instruction(Op.AtomicExchange, e.type(["unsigned","T"]), [e.cast(e.type({"pointer":["unsigned","T"]}), $address), e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), e.reinterpret(e.type(["unsigned","T"]), $value)]));
    case 46: return (e, [$address, $value]) => e.reinterpret(e.result, e.instruction(Op.AtomicExchange, e.type(["unsigned","T"]), [e.cast(e.type({"pointer":["unsigned","T"]}), $address), e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), e.reinterpret(e.type(["unsigned","T"]), $value)]));
    case 47: return (e, [$address, $value]) => e.reinterpret(e.result, e.instruction(Op.AtomicExchange, e.type(["unsigned","T"]), [e.cast(e.type({"pointer":["unsigned","T"]}), $address), e.constant(Scope.CrossDevice), e.constant(MemorySemantics.Relaxed), e.reinterpret(e.type(["unsigned","T"]), $value)]));
    case 48: return (e, [$address, $expected, $value]) => e.reinterpret(e.result, e.instruction(Op.AtomicCompareExchange, e.type(["unsigned","T"]), [e.cast(e.type({"pointer":["unsigned","T"]}), $address), e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), e.constant(MemorySemantics.Relaxed), e.reinterpret(e.type(["unsigned","T"]), $value), e.reinterpret(e.type(["unsigned","T"]), $expected)]));
    case 49: return (e, [$address, $expected, $value]) => e.reinterpret(e.result, e.instruction(Op.AtomicCompareExchange, e.type(["unsigned","T"]), [e.cast(e.type({"pointer":["unsigned","T"]}), $address), e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), e.constant(MemorySemantics.Relaxed), e.reinterpret(e.type(["unsigned","T"]), $value), e.reinterpret(e.type(["unsigned","T"]), $expected)]));
    case 50: return (e, [$address, $expected, $value]) => e.reinterpret(e.result, e.instruction(Op.AtomicCompareExchange, e.type(["unsigned","T"]), [e.cast(e.type({"pointer":["unsigned","T"]}), $address), e.constant(Scope.CrossDevice), e.constant(MemorySemantics.Relaxed), e.constant(MemorySemantics.Relaxed), e.reinterpret(e.type(["unsigned","T"]), $value), e.reinterpret(e.type(["unsigned","T"]), $expected)]));
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_comparison(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$x, $y]) => e.extended("std", 28, e.result, [e.cast(e.result, $x), e.cast(e.result, $y)]);
    case 1: return (e, [$x, $y]) => e.extended("std", 158, e.result, [e.cast(e.result, $x), e.cast(e.result, $y)]);
    case 2: return (e, [$x, $y]) => e.extended("std", 159, e.result, [e.cast(e.result, $x), e.cast(e.result, $y)]);
    case 3: return (e, [$x, $y]) => e.extended("std", 27, e.result, [e.cast(e.result, $x), e.cast(e.result, $y)]);
    case 4: return (e, [$x, $y]) => e.extended("std", 156, e.result, [e.cast(e.result, $x), e.cast(e.result, $y)]);
    case 5: return (e, [$x, $y]) => e.extended("std", 157, e.result, [e.cast(e.result, $x), e.cast(e.result, $y)]);
    case 6: return (e, [$x, $y]) => e.extended("std", 158, e.result, [$x, $y]);
    case 7: return (e, [$x, $y]) => e.extended("std", 159, e.result, [$x, $y]);
    case 8: return (e, [$x, $y]) => e.extended("std", 156, e.result, [$x, $y]);
    case 9: return (e, [$x, $y]) => e.extended("std", 157, e.result, [$x, $y]);
    case 10: return (e, [$x]) => e.extended("std", 23, e.result, [$x]);
    case 11: return (e, [$x]) => e.extended("std", 141, e.result, [$x]);
    case 12: return (e, [$x]) => $x;
    case 13: return (e, [$x]) => e.instruction(Op.IsNan, e.result, [$x]);
    case 14: return (e, [$x]) => e.instruction(Op.IsNan, e.result, [e.cast(e.type("float"), $x)]);
    case 15: return (e, [$x]) => e.instruction(Op.IsInf, e.result, [$x]);
    case 16: return (e, [$x]) => e.instruction(Op.IsInf, e.result, [e.cast(e.type("float"), $x)]);
    case 17: return (e, [$x]) => e.instruction(Op.IsFinite, e.result, [$x]);
    case 18: return (e, [$x]) => e.instruction(Op.IsFinite, e.result, [e.cast(e.type("float"), $x)]);
    case 19: return (e, [$x]) => e.instruction(Op.IsNormal, e.result, [$x]);
    case 20: return (e, [$x]) => e.instruction(Op.IsNormal, e.result, [e.cast(e.type("float"), $x)]);
    case 21: return (e, [$x]) => e.instruction(Op.SignBitSet, e.result, [$x]);
    case 22: return (e, [$x]) => e.instruction(Op.SignBitSet, e.result, [e.cast(e.type("float"), $x)]);
    case 23: return (e, [$x, $y]) => e.instruction(Op.FOrdGreaterThan, e.result, [e.cast(e.type("R"), $x), e.cast(e.type("R"), $y)]);
    case 24: return (e, [$x, $y]) => e.instruction(Op.FOrdGreaterThanEqual, e.result, [e.cast(e.type("R"), $x), e.cast(e.type("R"), $y)]);
    case 25: return (e, [$x, $y]) => e.instruction(Op.FOrdLessThan, e.result, [e.cast(e.type("R"), $x), e.cast(e.type("R"), $y)]);
    case 26: return (e, [$x, $y]) => e.instruction(Op.FOrdLessThanEqual, e.result, [e.cast(e.type("R"), $x), e.cast(e.type("R"), $y)]);
    case 27: return (e, [$x, $y]) => e.instruction(Op.FOrdNotEqual, e.result, [e.cast(e.type("R"), $x), e.cast(e.type("R"), $y)]);
    case 28: return (e, [$x, $y]) => e.instruction(Op.Unordered, e.result, [e.cast(e.type("R"), $x), e.cast(e.type("R"), $y)]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_conversions_2(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$x]) => e.decorate(e.decorate(e.instruction(Op.ConvertFToS, e.result, [$x]), [Decoration.SaturatedConversion]), [Decoration.FPRoundingMode, FPRoundingMode.RTE]);
    case 1: return (e, [$x]) => e.decorate(e.decorate(e.instruction(Op.ConvertFToU, e.result, [$x]), [Decoration.SaturatedConversion]), [Decoration.FPRoundingMode, FPRoundingMode.RTE]);
    case 2: return (e, [$x]) => e.decorate(e.decorate(e.instruction(Op.ConvertFToS, e.result, [$x]), [Decoration.SaturatedConversion]), [Decoration.FPRoundingMode, FPRoundingMode.RTZ]);
    case 3: return (e, [$x]) => e.decorate(e.decorate(e.instruction(Op.ConvertFToU, e.result, [$x]), [Decoration.SaturatedConversion]), [Decoration.FPRoundingMode, FPRoundingMode.RTZ]);
    case 4: return (e, [$x]) => e.decorate(e.decorate(e.instruction(Op.ConvertFToS, e.result, [$x]), [Decoration.SaturatedConversion]), [Decoration.FPRoundingMode, FPRoundingMode.RTP]);
    case 5: return (e, [$x]) => e.decorate(e.decorate(e.instruction(Op.ConvertFToU, e.result, [$x]), [Decoration.SaturatedConversion]), [Decoration.FPRoundingMode, FPRoundingMode.RTP]);
    case 6: return (e, [$x]) => e.decorate(e.decorate(e.instruction(Op.ConvertFToS, e.result, [$x]), [Decoration.SaturatedConversion]), [Decoration.FPRoundingMode, FPRoundingMode.RTN]);
    case 7: return (e, [$x]) => e.decorate(e.decorate(e.instruction(Op.ConvertFToU, e.result, [$x]), [Decoration.SaturatedConversion]), [Decoration.FPRoundingMode, FPRoundingMode.RTN]);
    case 8: return (e, [$x]) => e.decorate(e.instruction(Op.FConvert, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTE]);
    case 9: return (e, [$x]) => e.decorate(e.instruction(Op.ConvertSToF, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTE]);
    case 10: return (e, [$x]) => e.decorate(e.instruction(Op.ConvertUToF, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTE]);
    case 11: return (e, [$x]) => e.decorate(e.instruction(Op.FConvert, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTZ]);
    case 12: return (e, [$x]) => e.decorate(e.instruction(Op.ConvertSToF, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTZ]);
    case 13: return (e, [$x]) => e.decorate(e.instruction(Op.ConvertUToF, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTZ]);
    case 14: return (e, [$x]) => e.decorate(e.instruction(Op.FConvert, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTP]);
    case 15: return (e, [$x]) => e.decorate(e.instruction(Op.ConvertSToF, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTP]);
    case 16: return (e, [$x]) => e.decorate(e.instruction(Op.ConvertUToF, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTP]);
    case 17: return (e, [$x]) => e.decorate(e.instruction(Op.FConvert, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTN]);
    case 18: return (e, [$x]) => e.decorate(e.instruction(Op.ConvertSToF, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTN]);
    case 19: return (e, [$x]) => e.decorate(e.instruction(Op.ConvertUToF, e.result, [$x]), [Decoration.FPRoundingMode, FPRoundingMode.RTN]);
    case 20: return (e, [$x]) => $x;
    case 21: return (e, [$x]) => e.reinterpret(e.result, $x);
    case 22: return (e, [$x]) => e.instruction(Op.CompositeExtract, e.result, [e.reinterpret(e.type("int2"), $x), e.number("Lane")]);
    case 23: return (e, [$high, $low]) => e.reinterpret(e.result, e.extended("std", 165, e.type("long"), [$high, $low]));
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_fast_math(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$x]) => e.extended("std", 92, e.result, [$x]);
    case 1: return (e, [$x]) => e.extended("std", 81, e.result, [$x]);
    case 2: return (e, [$x]) => e.extended("std", 94, e.result, [$x]);
    case 3: return (e, [$x]) => e.extended("std", 83, e.result, [$x]);
    case 4: return (e, [$x]) => e.extended("std", 84, e.result, [$x]);
    case 5: return (e, [$x]) => e.extended("std", 85, e.result, [$x]);
    case 6: return (e, [$x]) => e.extended("std", 86, e.result, [$x]);
    case 7: return (e, [$x]) => e.extended("std", 87, e.result, [$x]);
    case 8: return (e, [$x]) => e.extended("std", 88, e.result, [$x]);
    case 9: return (e, [$x, $sine, $cosine]) => { e.instruction(Op.Store, undefined, [$sine, e.extended("std", 92, e.type("float"), [$x])]); return e.instruction(Op.Store, undefined, [$cosine, e.extended("std", 81, e.type("float"), [$x])]); };
    case 10: return (e, [$x, $y]) => e.extended("std", 48, e.result, [$x, $y]);
    case 11: return (e, [$x, $y]) => e.instruction(Op.FDiv, e.result, [$x, $y]);
    case 12: return (e, [$x]) => e.extended("std", 28, e.result, [e.extended("std", 27, e.result, [$x, e.constant(0, e.type("float"))]), e.constant(1, e.type("float"))]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_indices(index: number): Lowering {
  switch (index) {
    case 0: return (e, []) => e.cast(e.result, e.variable(e.type(["vector","size_t",3]), BuiltIn.LocalInvocationId));
    case 1: return (e, []) => e.cast(e.result, e.variable(e.type(["vector","size_t",3]), BuiltIn.WorkgroupId));
    case 2: return (e, []) => e.cast(e.result, e.variable(e.type(["vector","size_t",3]), BuiltIn.WorkgroupSize));
    case 3: return (e, []) => e.cast(e.result, e.variable(e.type(["vector","size_t",3]), BuiltIn.NumWorkgroups));
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_integer_2(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$x]) => e.extended("std", 166, e.type("T"), [$x]);
    case 1: return (e, [$x]) => e.extended("std", 151, e.type("T"), [$x]);
    case 2: return (e, [$x]) => e.instruction(Op.Select, e.type("T"), [e.cast(e.type("bool"), $x), e.instruction(Op.IAdd, e.type("T"), [e.extended("std", 152, e.type("T"), [$x]), e.constant(1, e.type("T"))]), $x]);
    case 3: return (e, [$x]) => e.instruction(Op.BitReverse, e.result, [$x]);
    case 4: return (e, [$x, $y]) => e.extended("std", 160, e.result, [$x, $y]);
    case 5: return (e, [$x, $y]) => e.extended("std", 203, e.result, [$x, $y]);
    case 6: return (e, [$x, $y]) => e.extended("std", 145, e.result, [$x, $y]);
    case 7: return (e, [$x, $y]) => e.extended("std", 147, e.result, [$x, $y]);
    case 8: return (e, [$x, $y]) => e.extended("std", 146, e.result, [$x, $y]);
    case 9: return (e, [$x, $y]) => e.extended("std", 148, e.result, [$x, $y]);
    case 10: return (e, [$x, $y, $z]) => e.instruction(Op.IAdd, e.result, [e.extended("std", 142, e.result, [$x, $y]), $z]);
    case 11: return (e, [$x, $y, $z]) => e.instruction(Op.IAdd, e.result, [e.extended("std", 202, e.result, [$x, $y]), $z]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_math_2(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$x]) => e.extended("std", 57, e.result, [e.cast(e.result, $x)]);
    case 1: return (e, [$x]) => e.extended("std", 14, e.result, [e.cast(e.result, $x)]);
    case 2: return (e, [$x]) => e.extended("std", 62, e.result, [e.cast(e.result, $x)]);
    case 3: return (e, [$x]) => e.extended("std", 60, e.result, [e.cast(e.result, $x)]);
    case 4: return (e, [$x]) => e.extended("std", 16, e.result, [e.cast(e.result, $x)]);
    case 5: return (e, [$x]) => e.extended("std", 3, e.result, [e.cast(e.result, $x)]);
    case 6: return (e, [$x]) => e.extended("std", 0, e.result, [e.cast(e.result, $x)]);
    case 7: return (e, [$x]) => e.extended("std", 6, e.result, [e.cast(e.result, $x)]);
    case 8: return (e, [$x]) => e.extended("std", 59, e.result, [e.cast(e.result, $x)]);
    case 9: return (e, [$x]) => e.extended("std", 15, e.result, [e.cast(e.result, $x)]);
    case 10: return (e, [$x]) => e.extended("std", 63, e.result, [e.cast(e.result, $x)]);
    case 11: return (e, [$x]) => e.extended("std", 4, e.result, [e.cast(e.result, $x)]);
    case 12: return (e, [$x]) => e.extended("std", 1, e.result, [e.cast(e.result, $x)]);
    case 13: return (e, [$x]) => e.extended("std", 8, e.result, [e.cast(e.result, $x)]);
    case 14: return (e, [$x]) => e.extended("std", 19, e.result, [e.cast(e.result, $x)]);
    case 15: return (e, [$x]) => e.extended("std", 20, e.result, [e.cast(e.result, $x)]);
    case 16: return (e, [$x]) => e.extended("std", 21, e.result, [e.cast(e.result, $x)]);
    case 17: return (e, [$x]) => e.extended("std", 22, e.result, [e.cast(e.result, $x)]);
    case 18: return (e, [$x]) => e.extended("std", 37, e.result, [e.cast(e.result, $x)]);
    case 19: return (e, [$x]) => e.extended("std", 38, e.result, [e.cast(e.result, $x)]);
    case 20: return (e, [$x]) => e.extended("std", 39, e.result, [e.cast(e.result, $x)]);
    case 21: return (e, [$x]) => e.extended("std", 40, e.result, [e.cast(e.result, $x)]);
    case 22: return (e, [$x]) => e.extended("std", 61, e.result, [e.cast(e.result, $x)]);
    case 23: return (e, [$x]) => e.extended("std", 56, e.result, [e.cast(e.result, $x)]);
    case 24: return (e, [$x]) => e.extended("std", 11, e.result, [e.cast(e.result, $x)]);
    case 25: return (e, [$x]) => e.extended("std", 18, e.result, [e.cast(e.result, $x)]);
    case 26: return (e, [$x]) => e.extended("std", 17, e.result, [e.cast(e.result, $x)]);
    case 27: return (e, [$x]) => e.extended("std", 65, e.result, [e.cast(e.result, $x)]);
    case 28: return (e, [$x]) => e.extended("std", 35, e.result, [e.cast(e.result, $x)]);
    case 29: return (e, [$x]) => e.extended("std", 12, e.result, [e.cast(e.result, $x)]);
    case 30: return (e, [$x]) => e.extended("std", 25, e.result, [e.cast(e.result, $x)]);
    case 31: return (e, [$x]) => e.extended("std", 66, e.result, [e.cast(e.result, $x)]);
    case 32: return (e, [$x]) => e.extended("std", 55, e.result, [e.cast(e.result, $x)]);
    case 33: return (e, [$x]) => e.extended("std", 53, e.result, [e.cast(e.result, $x)]);
    case 34: return (e, [$x]) => e.extended("std", 23, e.result, [e.cast(e.result, $x)]);
    case 35: return (e, [$x]) => e.extended("std", 41, e.result, [e.cast(e.result, $x)]);
    case 36: return (e, [$x]) => e.extended("std", 55, e.type("R"), [e.cast(e.type("R"), $x)]);
    case 37: return (e, [$x]) => e.extended("std", 53, e.type("R"), [e.cast(e.type("R"), $x)]);
    case 38: return (e, [$x]) => e.extended("std", 33, e.result, [e.cast(e.type("R"), $x)]);
    case 39: return (e, [$x, $y]) => e.extended("std", 7, e.result, [e.cast(e.result, $x), e.cast(e.result, $y)]);
    case 40: return (e, [$x, $y]) => e.extended("std", 32, e.result, [e.cast(e.result, $x), e.cast(e.result, $y)]);
    case 41: return (e, [$x, $y]) => e.extended("std", 24, e.result, [e.cast(e.result, $x), e.cast(e.result, $y)]);
    case 42: return (e, [$x, $y]) => e.extended("std", 27, e.result, [e.cast(e.result, $x), e.cast(e.result, $y)]);
    case 43: return (e, [$x, $y]) => e.extended("std", 28, e.result, [e.cast(e.result, $x), e.cast(e.result, $y)]);
    case 44: return (e, [$x, $y]) => e.extended("std", 13, e.result, [e.cast(e.result, $x), e.cast(e.result, $y)]);
    case 45: return (e, [$x, $y]) => e.extended("std", 29, e.result, [e.cast(e.result, $x), e.cast(e.result, $y)]);
    case 46: return (e, [$x, $y]) => e.extended("std", 51, e.result, [e.cast(e.result, $x), e.cast(e.result, $y)]);
    case 47: return (e, [$x, $y]) => e.extended("std", 47, e.result, [e.cast(e.result, $x), e.cast(e.result, $y)]);
    case 48: return (e, [$x, $y]) => e.extended("std", 49, e.result, [e.cast(e.result, $x), $y]);
    case 49: return (e, [$x, $y]) => e.extended("std", 48, e.result, [e.cast(e.result, $x), e.cast(e.result, $y)]);
    case 50: return (e, [$x, $n]) => e.extended("std", 49, e.result, [$x, $n]);
    case 51: return (e, [$a, $b, $c]) => e.extended("std", 26, e.result, [e.cast(e.result, $a), e.cast(e.result, $b), e.cast(e.result, $c)]);
    case 52: return (e, [$x, $n]) => e.extended("std", 34, e.result, [e.cast(e.result, $x), $n]);
    case 53: return (e, [$x, $exponent]) => e.extended("std", 31, e.result, [e.cast(e.result, $x), $exponent]);
    case 54: return (e, [$x, $whole]) => e.extended("std", 45, e.result, [$x, $whole]);
    case 55: return (e, [$x, $y, $quotient]) => e.extended("std", 52, e.result, [e.cast(e.result, $x), e.cast(e.result, $y), $quotient]);
    case 56: return (e, [$x, $sine, $cosine]) => e.instruction(Op.Store, undefined, [$sine, e.extended("std", 58, e.type("T"), [$x, $cosine])]);
    case 57: return (e, [$x, $sine, $cosine]) => { e.instruction(Op.Store, undefined, [$sine, e.extended("std", 60, e.type("T"), [$x])]); return e.instruction(Op.Store, undefined, [$cosine, e.extended("std", 16, e.type("T"), [$x])]); };
    case 58: return (e, [$x, $y]) => e.instruction(Op.FDiv, e.result, [$x, $y]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_rounding(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$x, $y]) => { e.kernelMode(ExecutionMode.ContractionOff); return e.instruction(Op.FAdd, e.result, [$x, $y]); };
    case 1: return (e, [$x, $y]) => { e.kernelMode(ExecutionMode.ContractionOff); return e.instruction(Op.FSub, e.result, [$x, $y]); };
    case 2: return (e, [$x, $y]) => { e.kernelMode(ExecutionMode.ContractionOff); return e.instruction(Op.FMul, e.result, [$x, $y]); };
    case 3: return (e, [$a, $b, $c]) => e.extended("std", 26, e.result, [$a, $b, $c]);
    case 4: return (e, [$x, $y]) => e.decorate(e.instruction(Op.FConvert, e.result, [e.instruction(Op.FMul, e.type("double"), [e.cast(e.type("double"), $x), e.cast(e.type("double"), $y)])]), [Decoration.FPRoundingMode, FPRoundingMode.RTZ]);
    case 5: return (e, [$x, $y]) => e.decorate(e.instruction(Op.FConvert, e.result, [e.instruction(Op.FMul, e.type("double"), [e.cast(e.type("double"), $x), e.cast(e.type("double"), $y)])]), [Decoration.FPRoundingMode, FPRoundingMode.RTP]);
    case 6: return (e, [$x, $y]) => e.decorate(e.instruction(Op.FConvert, e.result, [e.instruction(Op.FMul, e.type("double"), [e.cast(e.type("double"), $x), e.cast(e.type("double"), $y)])]), [Decoration.FPRoundingMode, FPRoundingMode.RTN]);
    case 7: return (e, [$x, $y]) => e.decorate(e.instruction(Op.FConvert, e.result, [e.instruction(Op.FDiv, e.type("double"), [e.cast(e.type("double"), $x), e.cast(e.type("double"), $y)])]), [Decoration.FPRoundingMode, FPRoundingMode.RTE]);
    case 8: return (e, [$x, $y]) => e.decorate(e.instruction(Op.FConvert, e.result, [e.instruction(Op.FDiv, e.type("double"), [e.cast(e.type("double"), $x), e.cast(e.type("double"), $y)])]), [Decoration.FPRoundingMode, FPRoundingMode.RTZ]);
    case 9: return (e, [$x, $y]) => e.decorate(e.instruction(Op.FConvert, e.result, [e.instruction(Op.FDiv, e.type("double"), [e.cast(e.type("double"), $x), e.cast(e.type("double"), $y)])]), [Decoration.FPRoundingMode, FPRoundingMode.RTP]);
    case 10: return (e, [$x, $y]) => e.decorate(e.instruction(Op.FConvert, e.result, [e.instruction(Op.FDiv, e.type("double"), [e.cast(e.type("double"), $x), e.cast(e.type("double"), $y)])]), [Decoration.FPRoundingMode, FPRoundingMode.RTN]);
    case 11: return (e, [$x]) => e.decorate(e.instruction(Op.FConvert, e.result, [e.instruction(Op.FDiv, e.type("double"), [e.constant(1, e.type("double")), e.cast(e.type("double"), $x)])]), [Decoration.FPRoundingMode, FPRoundingMode.RTE]);
    case 12: return (e, [$x]) => e.decorate(e.instruction(Op.FConvert, e.result, [e.instruction(Op.FDiv, e.type("double"), [e.constant(1, e.type("double")), e.cast(e.type("double"), $x)])]), [Decoration.FPRoundingMode, FPRoundingMode.RTZ]);
    case 13: return (e, [$x]) => e.decorate(e.instruction(Op.FConvert, e.result, [e.instruction(Op.FDiv, e.type("double"), [e.constant(1, e.type("double")), e.cast(e.type("double"), $x)])]), [Decoration.FPRoundingMode, FPRoundingMode.RTP]);
    case 14: return (e, [$x]) => e.decorate(e.instruction(Op.FConvert, e.result, [e.instruction(Op.FDiv, e.type("double"), [e.constant(1, e.type("double")), e.cast(e.type("double"), $x)])]), [Decoration.FPRoundingMode, FPRoundingMode.RTN]);
    case 15: return (e, [$x]) => e.decorate(e.instruction(Op.FConvert, e.result, [e.extended("std", 61, e.type("double"), [e.cast(e.type("double"), $x)])]), [Decoration.FPRoundingMode, FPRoundingMode.RTE]);
    case 16: return (e, [$x]) => e.decorate(e.instruction(Op.FConvert, e.result, [e.extended("std", 61, e.type("double"), [e.cast(e.type("double"), $x)])]), [Decoration.FPRoundingMode, FPRoundingMode.RTZ]);
    case 17: return (e, [$x]) => e.decorate(e.instruction(Op.FConvert, e.result, [e.extended("std", 61, e.type("double"), [e.cast(e.type("double"), $x)])]), [Decoration.FPRoundingMode, FPRoundingMode.RTP]);
    case 18: return (e, [$x]) => e.decorate(e.instruction(Op.FConvert, e.result, [e.extended("std", 61, e.type("double"), [e.cast(e.type("double"), $x)])]), [Decoration.FPRoundingMode, FPRoundingMode.RTN]);
    case 19: return (e, [$x]) => e.extended("std", 56, e.type("double"), [e.cast(e.type("double"), $x)]);
    case 20: return (e, [$x, $y]) => e.instruction(Op.FDiv, e.result, [$x, $y]);
    case 21: return (e, [$x]) => e.instruction(Op.FDiv, e.result, [e.constant(1, e.result), $x]);
    case 22: return (e, [$x]) => e.extended("std", 61, e.result, [$x]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_synchronization_2(index: number): Lowering {
  switch (index) {
    case 0: return (e, []) => e.instruction(Op.ControlBarrier, undefined, [e.constant(Scope.Workgroup), e.constant(Scope.Workgroup), e.or(e.or(e.constant(MemorySemantics.AcquireRelease), e.constant(MemorySemantics.WorkgroupMemory)), e.constant(MemorySemantics.CrossWorkgroupMemory))]);
    case 1: return (e, [$predicate]) => { e.instruction(Op.ControlBarrier, undefined, [e.constant(Scope.Workgroup), e.constant(Scope.Workgroup), e.or(e.or(e.constant(MemorySemantics.AcquireRelease), e.constant(MemorySemantics.WorkgroupMemory)), e.constant(MemorySemantics.CrossWorkgroupMemory))]); return e.instruction(Op.GroupIAdd, e.result, [e.constant(Scope.Workgroup), GroupOperation.Reduce, e.cast(e.result, e.cast(e.type("bool"), $predicate))]); };
    case 2: return (e, [$predicate]) => { e.instruction(Op.ControlBarrier, undefined, [e.constant(Scope.Workgroup), e.constant(Scope.Workgroup), e.or(e.or(e.constant(MemorySemantics.AcquireRelease), e.constant(MemorySemantics.WorkgroupMemory)), e.constant(MemorySemantics.CrossWorkgroupMemory))]); return e.instruction(Op.GroupAll, e.type("bool"), [e.constant(Scope.Workgroup), e.cast(e.type("bool"), $predicate)]); };
    case 3: return (e, [$predicate]) => { e.instruction(Op.ControlBarrier, undefined, [e.constant(Scope.Workgroup), e.constant(Scope.Workgroup), e.or(e.or(e.constant(MemorySemantics.AcquireRelease), e.constant(MemorySemantics.WorkgroupMemory)), e.constant(MemorySemantics.CrossWorkgroupMemory))]); return e.instruction(Op.GroupAny, e.type("bool"), [e.constant(Scope.Workgroup), e.cast(e.type("bool"), $predicate)]); };
    case 4: return (e, []) => e.instruction(Op.MemoryBarrier, undefined, [e.constant(Scope.Workgroup), e.or(e.or(e.constant(MemorySemantics.SequentiallyConsistent), e.constant(MemorySemantics.WorkgroupMemory)), e.constant(MemorySemantics.CrossWorkgroupMemory))]);
    case 5: return (e, []) => e.instruction(Op.MemoryBarrier, undefined, [e.constant(Scope.Workgroup), e.or(e.or(e.constant(MemorySemantics.AcquireRelease), e.constant(MemorySemantics.WorkgroupMemory)), e.constant(MemorySemantics.CrossWorkgroupMemory))]);
    case 6: return (e, []) => e.instruction(Op.MemoryBarrier, undefined, [e.constant(Scope.Device), e.or(e.or(e.constant(MemorySemantics.SequentiallyConsistent), e.constant(MemorySemantics.WorkgroupMemory)), e.constant(MemorySemantics.CrossWorkgroupMemory))]);
    case 7: return (e, []) => e.instruction(Op.MemoryBarrier, undefined, [e.constant(Scope.Device), e.or(e.or(e.constant(MemorySemantics.AcquireRelease), e.constant(MemorySemantics.WorkgroupMemory)), e.constant(MemorySemantics.CrossWorkgroupMemory))]);
    case 8: return (e, []) => e.instruction(Op.MemoryBarrier, undefined, [e.constant(Scope.CrossDevice), e.or(e.or(e.constant(MemorySemantics.SequentiallyConsistent), e.constant(MemorySemantics.WorkgroupMemory)), e.constant(MemorySemantics.CrossWorkgroupMemory))]);
    case 9: return (e, []) => e.instruction(Op.MemoryBarrier, undefined, [e.constant(Scope.CrossDevice), e.or(e.or(e.constant(MemorySemantics.AcquireRelease), e.constant(MemorySemantics.WorkgroupMemory)), e.constant(MemorySemantics.CrossWorkgroupMemory))]);
    case 10: return (e, []) => e.instruction(Op.ReadClockKHR, e.result, [e.constant(Scope.Subgroup)]);
    case 11: return (e, []) => e.instruction(Op.ReadClockKHR, e.result, [e.constant(Scope.Device)]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_warps(index: number): Lowering {
  switch (index) {
    case 0: return (e, []) => { e.kernelMode(ExecutionMode.SubgroupSize, 32); return e.variable(e.result, BuiltIn.SubgroupLocalInvocationId); };
    case 1: return (e, [$value, $lane]) => { e.kernelMode(ExecutionMode.SubgroupSize, 32); return e.instruction(Op.GroupNonUniformShuffle, e.result, [e.constant(Scope.Subgroup), $value, $lane]); };
    case 2: return (e, [$predicate]) => { e.kernelMode(ExecutionMode.SubgroupSize, 32); return e.instruction(Op.CompositeExtract, e.result, [e.instruction(Op.GroupNonUniformBallot, e.type("uint4"), [e.constant(Scope.Subgroup), $predicate]), 0]); };
    case 3: return (e, [$mask]) => { e.kernelMode(ExecutionMode.SubgroupSize, 32); return e.instruction(Op.ControlBarrier, undefined, [e.constant(Scope.Subgroup), e.constant(Scope.Subgroup), e.or(e.or(e.constant(MemorySemantics.AcquireRelease), e.constant(MemorySemantics.WorkgroupMemory)), e.constant(MemorySemantics.CrossWorkgroupMemory))]); };
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_ordered_atomics(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$object, $order]) => e.instruction(Op.AtomicLoad, e.result, [$object, e.constant(Scope.CrossDevice), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,0],[4,2],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]])]);
    case 1: return (e, [$object, $order, $scope]) => e.instruction(Op.AtomicLoad, e.result, [$object, e.mapValue($scope, [[1,2],[2,2],[3,2],[4,1],[5,0]]), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,0],[4,2],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]])]);
    case 2: return (e, [$object, $order, $scope]) => e.instruction(Op.AtomicLoad, e.result, [$object, e.mapValue($scope, [[0,0],[1,1],[2,2],[3,2],[4,2],[5,1]]), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,0],[4,2],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]])]);
    case 3: return (e, [$object, $value, $order]) => e.instruction(Op.AtomicStore, undefined, [$object, e.constant(Scope.CrossDevice), e.mapValue(e.mapValue($order, [[0,0],[2,0],[3,4],[4,4],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 4: return (e, [$object, $value, $order, $scope]) => e.instruction(Op.AtomicStore, undefined, [$object, e.mapValue($scope, [[1,2],[2,2],[3,2],[4,1],[5,0]]), e.mapValue(e.mapValue($order, [[0,0],[2,0],[3,4],[4,4],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 5: return (e, [$object, $value, $order, $scope]) => e.instruction(Op.AtomicStore, undefined, [$object, e.mapValue($scope, [[0,0],[1,1],[2,2],[3,2],[4,2],[5,1]]), e.mapValue(e.mapValue($order, [[0,0],[2,0],[3,4],[4,4],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 6: return (e, [$object, $value, $order]) => e.instruction(Op.AtomicExchange, e.result, [$object, e.constant(Scope.CrossDevice), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 7: return (e, [$object, $value, $order, $scope]) => e.instruction(Op.AtomicExchange, e.result, [$object, e.mapValue($scope, [[1,2],[2,2],[3,2],[4,1],[5,0]]), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 8: return (e, [$object, $value, $order, $scope]) => e.instruction(Op.AtomicExchange, e.result, [$object, e.mapValue($scope, [[0,0],[1,1],[2,2],[3,2],[4,2],[5,1]]), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 9: return (e, [$object, $value, $order]) => e.instruction(Op.AtomicIAdd, e.result, [$object, e.constant(Scope.CrossDevice), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 10: return (e, [$object, $value, $order]) => e.instruction(Op.AtomicISub, e.result, [$object, e.constant(Scope.CrossDevice), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 11: return (e, [$object, $value, $order]) => e.instruction(Op.AtomicSMin, e.result, [$object, e.constant(Scope.CrossDevice), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 12: return (e, [$object, $value, $order]) => e.instruction(Op.AtomicUMin, e.result, [$object, e.constant(Scope.CrossDevice), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 13: return (e, [$object, $value, $order]) => e.instruction(Op.AtomicSMax, e.result, [$object, e.constant(Scope.CrossDevice), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 14: return (e, [$object, $value, $order]) => e.instruction(Op.AtomicUMax, e.result, [$object, e.constant(Scope.CrossDevice), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 15: return (e, [$object, $value, $order]) => e.instruction(Op.AtomicAnd, e.result, [$object, e.constant(Scope.CrossDevice), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 16: return (e, [$object, $value, $order]) => e.instruction(Op.AtomicOr, e.result, [$object, e.constant(Scope.CrossDevice), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 17: return (e, [$object, $value, $order]) => e.instruction(Op.AtomicXor, e.result, [$object, e.constant(Scope.CrossDevice), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 18: return (e, [$object, $value, $order, $scope]) => e.instruction(Op.AtomicIAdd, e.result, [$object, e.mapValue($scope, [[1,2],[2,2],[3,2],[4,1],[5,0]]), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 19: return (e, [$object, $value, $order, $scope]) => e.instruction(Op.AtomicISub, e.result, [$object, e.mapValue($scope, [[1,2],[2,2],[3,2],[4,1],[5,0]]), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 20: return (e, [$object, $value, $order, $scope]) => e.instruction(Op.AtomicSMin, e.result, [$object, e.mapValue($scope, [[1,2],[2,2],[3,2],[4,1],[5,0]]), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 21: return (e, [$object, $value, $order, $scope]) => e.instruction(Op.AtomicUMin, e.result, [$object, e.mapValue($scope, [[1,2],[2,2],[3,2],[4,1],[5,0]]), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 22: return (e, [$object, $value, $order, $scope]) => e.instruction(Op.AtomicSMax, e.result, [$object, e.mapValue($scope, [[1,2],[2,2],[3,2],[4,1],[5,0]]), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 23: return (e, [$object, $value, $order, $scope]) => e.instruction(Op.AtomicUMax, e.result, [$object, e.mapValue($scope, [[1,2],[2,2],[3,2],[4,1],[5,0]]), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 24: return (e, [$object, $value, $order, $scope]) => e.instruction(Op.AtomicAnd, e.result, [$object, e.mapValue($scope, [[1,2],[2,2],[3,2],[4,1],[5,0]]), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 25: return (e, [$object, $value, $order, $scope]) => e.instruction(Op.AtomicOr, e.result, [$object, e.mapValue($scope, [[1,2],[2,2],[3,2],[4,1],[5,0]]), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 26: return (e, [$object, $value, $order, $scope]) => e.instruction(Op.AtomicXor, e.result, [$object, e.mapValue($scope, [[1,2],[2,2],[3,2],[4,1],[5,0]]), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 27: return (e, [$object, $value, $order, $scope]) => e.instruction(Op.AtomicIAdd, e.result, [$object, e.mapValue($scope, [[0,0],[1,1],[2,2],[3,2],[4,2],[5,1]]), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 28: return (e, [$object, $value, $order, $scope]) => e.instruction(Op.AtomicISub, e.result, [$object, e.mapValue($scope, [[0,0],[1,1],[2,2],[3,2],[4,2],[5,1]]), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 29: return (e, [$object, $value, $order, $scope]) => e.instruction(Op.AtomicSMin, e.result, [$object, e.mapValue($scope, [[0,0],[1,1],[2,2],[3,2],[4,2],[5,1]]), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 30: return (e, [$object, $value, $order, $scope]) => e.instruction(Op.AtomicUMin, e.result, [$object, e.mapValue($scope, [[0,0],[1,1],[2,2],[3,2],[4,2],[5,1]]), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 31: return (e, [$object, $value, $order, $scope]) => e.instruction(Op.AtomicSMax, e.result, [$object, e.mapValue($scope, [[0,0],[1,1],[2,2],[3,2],[4,2],[5,1]]), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 32: return (e, [$object, $value, $order, $scope]) => e.instruction(Op.AtomicUMax, e.result, [$object, e.mapValue($scope, [[0,0],[1,1],[2,2],[3,2],[4,2],[5,1]]), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 33: return (e, [$object, $value, $order, $scope]) => e.instruction(Op.AtomicAnd, e.result, [$object, e.mapValue($scope, [[0,0],[1,1],[2,2],[3,2],[4,2],[5,1]]), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 34: return (e, [$object, $value, $order, $scope]) => e.instruction(Op.AtomicOr, e.result, [$object, e.mapValue($scope, [[0,0],[1,1],[2,2],[3,2],[4,2],[5,1]]), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 35: return (e, [$object, $value, $order, $scope]) => e.instruction(Op.AtomicXor, e.result, [$object, e.mapValue($scope, [[0,0],[1,1],[2,2],[3,2],[4,2],[5,1]]), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 36: return (e, [$object, $expected, $value, $order]) => e.instruction(Op.AtomicCompareExchange, e.result, [$object, e.constant(Scope.CrossDevice), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), e.constant(MemorySemantics.Relaxed), $value, $expected]);
    case 37: return (e, [$object, $expected, $value, $order, $scope]) => e.instruction(Op.AtomicCompareExchange, e.result, [$object, e.mapValue($scope, [[1,2],[2,2],[3,2],[4,1],[5,0]]), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), e.constant(MemorySemantics.Relaxed), $value, $expected]);
    case 38: return (e, [$object, $expected, $value, $order, $scope]) => e.instruction(Op.AtomicCompareExchange, e.result, [$object, e.mapValue($scope, [[0,0],[1,1],[2,2],[3,2],[4,2],[5,1]]), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), e.constant(MemorySemantics.Relaxed), $value, $expected]);
    case 39: return (e, [$object, $value, $order]) => e.instruction(Op.AtomicFAddEXT, e.result, [$object, e.constant(Scope.CrossDevice), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 40: return (e, [$object, $value, $order]) => e.instruction(Op.AtomicFAddEXT, e.result, [$object, e.constant(Scope.CrossDevice), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), e.instruction(Op.FNegate, e.result, [$value])]);
    case 41: return (e, [$object, $value, $order]) => e.instruction(Op.AtomicFMinEXT, e.result, [$object, e.constant(Scope.CrossDevice), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 42: return (e, [$object, $value, $order]) => e.instruction(Op.AtomicFMaxEXT, e.result, [$object, e.constant(Scope.CrossDevice), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 43: return (e, [$object, $value, $order, $scope]) => e.instruction(Op.AtomicFAddEXT, e.result, [$object, e.mapValue($scope, [[1,2],[2,2],[3,2],[4,1],[5,0]]), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 44: return (e, [$object, $value, $order, $scope]) => e.instruction(Op.AtomicFAddEXT, e.result, [$object, e.mapValue($scope, [[1,2],[2,2],[3,2],[4,1],[5,0]]), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), e.instruction(Op.FNegate, e.result, [$value])]);
    case 45: return (e, [$object, $value, $order, $scope]) => e.instruction(Op.AtomicFMinEXT, e.result, [$object, e.mapValue($scope, [[1,2],[2,2],[3,2],[4,1],[5,0]]), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 46: return (e, [$object, $value, $order, $scope]) => e.instruction(Op.AtomicFMaxEXT, e.result, [$object, e.mapValue($scope, [[1,2],[2,2],[3,2],[4,1],[5,0]]), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 47: return (e, [$object, $value, $order, $scope]) => e.instruction(Op.AtomicFAddEXT, e.result, [$object, e.mapValue($scope, [[0,0],[1,1],[2,2],[3,2],[4,2],[5,1]]), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 48: return (e, [$object, $value, $order, $scope]) => e.instruction(Op.AtomicFAddEXT, e.result, [$object, e.mapValue($scope, [[0,0],[1,1],[2,2],[3,2],[4,2],[5,1]]), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), e.instruction(Op.FNegate, e.result, [$value])]);
    case 49: return (e, [$object, $value, $order, $scope]) => e.instruction(Op.AtomicFMinEXT, e.result, [$object, e.mapValue($scope, [[0,0],[1,1],[2,2],[3,2],[4,2],[5,1]]), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 50: return (e, [$object, $value, $order, $scope]) => e.instruction(Op.AtomicFMaxEXT, e.result, [$object, e.mapValue($scope, [[0,0],[1,1],[2,2],[3,2],[4,2],[5,1]]), e.mapValue(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), $value]);
    case 51: return (e, [$object, $expected, $value, $is_weak, $success, $failure]) => { const $wanted = e.reinterpret(e.type(["unsigned","T"]), e.instruction(Op.Load, e.type("T"), [$expected])); const $on_failure = e.mapValue($failure, [[0,0],[2,2],[3,0],[4,2],[5,16]]); const $found = e.instruction(Op.AtomicCompareExchange, e.type(["unsigned","T"]), [e.cast(e.type({"pointer":["unsigned","T"]}), $object), e.constant(Scope.CrossDevice), e.mapValue(e.mapValue(e.or(e.mapValue($success, [[0,0],[2,2],[3,4],[4,8],[5,16]]), $on_failure), [[0,0],[2,2],[4,4],[6,8],[8,8],[10,8],[16,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), e.mapValue($on_failure, [[0,0],[2,770],[4,772],[8,776],[16,784]]), e.reinterpret(e.type(["unsigned","T"]), $value), $wanted]); const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]); e.instruction(Op.Store, undefined, [e.instruction(Op.Select, e.type({"pointer":"T"}), [$equal, e.cast(e.type({"pointer":"T"}), e.address($value)), $expected]), e.reinterpret(e.type("T"), $found)]); return $equal; };
    case 52: return (e, [$object, $expected, $value, $is_weak, $success, $failure, $scope]) => { const $wanted = e.reinterpret(e.type(["unsigned","T"]), e.instruction(Op.Load, e.type("T"), [$expected])); const $on_failure = e.mapValue($failure, [[0,0],[2,2],[3,0],[4,2],[5,16]]); const $found = e.instruction(Op.AtomicCompareExchange, e.type(["unsigned","T"]), [e.cast(e.type({"pointer":["unsigned","T"]}), $object), e.mapValue($scope, [[0,0],[1,1],[2,2],[3,2],[4,2],[5,1]]), e.mapValue(e.mapValue(e.or(e.mapValue($success, [[0,0],[2,2],[3,4],[4,8],[5,16]]), $on_failure), [[0,0],[2,2],[4,4],[6,8],[8,8],[10,8],[16,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), e.mapValue($on_failure, [[0,0],[2,770],[4,772],[8,776],[16,784]]), e.reinterpret(e.type(["unsigned","T"]), $value), $wanted]); const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]); e.instruction(Op.Store, undefined, [e.instruction(Op.Select, e.type({"pointer":"T"}), [$equal, e.cast(e.type({"pointer":"T"}), e.address($value)), $expected]), e.reinterpret(e.type("T"), $found)]); return $equal; };
    case 53: return (e, [$object, $expected, $value, $success, $failure, $scope]) => { const $wanted = e.reinterpret(e.type(["unsigned","T"]), e.instruction(Op.Load, e.type("T"), [$expected])); const $on_failure = e.mapValue($failure, [[0,0],[2,2],[3,0],[4,2],[5,16]]); const $found = e.instruction(Op.AtomicCompareExchange, e.type(["unsigned","T"]), [e.cast(e.type({"pointer":["unsigned","T"]}), $object), e.mapValue($scope, [[1,2],[2,2],[3,2],[4,1],[5,0]]), e.mapValue(e.mapValue(e.or(e.mapValue($success, [[0,0],[2,2],[3,4],[4,8],[5,16]]), $on_failure), [[0,0],[2,2],[4,4],[6,8],[8,8],[10,8],[16,16]]), [[0,0],[2,770],[4,772],[8,776],[16,784]]), e.mapValue($on_failure, [[0,0],[2,770],[4,772],[8,776],[16,784]]), e.reinterpret(e.type(["unsigned","T"]), $value), $wanted]); const $equal = e.instruction(Op.IEqual, e.result, [$found, $wanted]); e.instruction(Op.Store, undefined, [e.instruction(Op.Select, e.type({"pointer":"T"}), [$equal, e.cast(e.type({"pointer":"T"}), e.address($value)), $expected]), e.reinterpret(e.type("T"), $found)]); return $equal; };
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_printf_2(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$format, ...$args]) => e.extended("std", 184, e.result, [$format, ...$args]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_arm_core_id(index: number): Lowering {
  switch (index) {
    case 0: return (e, []) => e.variable(e.result, BuiltIn.CoreIDARM);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_arm_integer_dot_product_accumulate_int8(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$a, $b, $acc]) => e.instruction(Op.IAdd, e.result, [e.instruction(Op.SDot, e.result, [$a, $b]), $acc]);
    case 1: return (e, [$a, $b, $acc]) => e.instruction(Op.IAdd, e.result, [e.instruction(Op.UDot, e.result, [$a, $b]), $acc]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_arm_integer_dot_product_accumulate_saturate_int8(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$a, $b, $acc]) => e.instruction(Op.SDotAccSat, e.result, [$a, $b, $acc]);
    case 1: return (e, [$a, $b, $acc]) => e.instruction(Op.UDotAccSat, e.result, [$a, $b, $acc]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_arm_integer_dot_product_int8(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$a, $b]) => e.instruction(Op.SDot, e.result, [$a, $b]);
    case 1: return (e, [$a, $b]) => e.instruction(Op.UDot, e.result, [$a, $b]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_ext_atomic_counters_32(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$counter]) => e.instruction(Op.AtomicIIncrement, e.result, [$counter, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed)]);
    case 1: return (e, [$counter]) => e.instruction(Op.AtomicIDecrement, e.result, [$counter, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed)]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_ext_atomic_counters_64(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$counter]) => e.instruction(Op.AtomicIIncrement, e.result, [$counter, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed)]);
    case 1: return (e, [$counter]) => e.instruction(Op.AtomicIDecrement, e.result, [$counter, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed)]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_ext_float_atomics(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$object, $order, $scope]) => e.instruction(Op.AtomicLoad, e.result, [$object, e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue($order, [[0,0],[2,2],[3,0],[4,2],[5,16]])]);
    case 1: return (e, [$object, $desired, $order, $scope]) => e.instruction(Op.AtomicStore, undefined, [$object, e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue($order, [[0,0],[2,0],[3,4],[4,4],[5,16]]), $desired]);
    case 2: return (e, [$object, $desired, $order, $scope]) => e.instruction(Op.AtomicExchange, e.result, [$object, e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), $desired]);
    case 3: return (e, [$object, $operand, $order, $scope]) => e.instruction(Op.AtomicFAddEXT, e.result, [$object, e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), $operand]);
    case 4: return (e, [$object, $operand, $order, $scope]) => e.instruction(Op.AtomicFAddEXT, e.result, [$object, e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), e.instruction(Op.FNegate, e.result, [$operand])]);
    case 5: return (e, [$object, $operand, $order, $scope]) => e.instruction(Op.AtomicFMinEXT, e.result, [$object, e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), $operand]);
    case 6: return (e, [$object, $operand, $order, $scope]) => e.instruction(Op.AtomicFMaxEXT, e.result, [$object, e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), $operand]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_intel_bfloat16_conversions(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$source]) => e.instruction(Op.ConvertFToBF16INTEL, e.result, [$source]);
    case 1: return (e, [$source]) => e.instruction(Op.ConvertBF16ToFINTEL, e.result, [$source]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_intel_device_side_avc_motion_estimation(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$coord, $partitions, $sad]) => e.instruction(Op.SubgroupAvcImeInitializeINTEL, e.result, [$coord, $partitions, $sad]);
    case 1: return (e, [$coord, $vectors, $major_shapes, $minor_shapes, $directions, $resolution, $sad]) => e.instruction(Op.SubgroupAvcFmeInitializeINTEL, e.result, [$coord, $vectors, $major_shapes, $minor_shapes, $directions, $resolution, $sad]);
    case 2: return (e, [$coord, $vectors, $major_shapes, $minor_shapes, $directions, $resolution, $weight, $sad]) => e.instruction(Op.SubgroupAvcBmeInitializeINTEL, e.result, [$coord, $vectors, $major_shapes, $minor_shapes, $directions, $resolution, $weight, $sad]);
    case 3: return (e, [$coord]) => e.instruction(Op.SubgroupAvcSicInitializeINTEL, e.result, [$coord]);
    case 4: return (e, [$value]) => e.instruction(Op.SubgroupAvcImeConvertToMcePayloadINTEL, e.result, [$value]);
    case 5: return (e, [$value]) => e.instruction(Op.SubgroupAvcImeConvertToMceResultINTEL, e.result, [$value]);
    case 6: return (e, [$value]) => e.instruction(Op.SubgroupAvcRefConvertToMcePayloadINTEL, e.result, [$value]);
    case 7: return (e, [$value]) => e.instruction(Op.SubgroupAvcRefConvertToMceResultINTEL, e.result, [$value]);
    case 8: return (e, [$value]) => e.instruction(Op.SubgroupAvcSicConvertToMcePayloadINTEL, e.result, [$value]);
    case 9: return (e, [$value]) => e.instruction(Op.SubgroupAvcSicConvertToMceResultINTEL, e.result, [$value]);
    case 10: return (e, [$value]) => e.instruction(Op.SubgroupAvcMceConvertToImePayloadINTEL, e.result, [$value]);
    case 11: return (e, [$value]) => e.instruction(Op.SubgroupAvcMceConvertToImeResultINTEL, e.result, [$value]);
    case 12: return (e, [$value]) => e.instruction(Op.SubgroupAvcMceConvertToRefPayloadINTEL, e.result, [$value]);
    case 13: return (e, [$value]) => e.instruction(Op.SubgroupAvcMceConvertToRefResultINTEL, e.result, [$value]);
    case 14: return (e, [$value]) => e.instruction(Op.SubgroupAvcMceConvertToSicPayloadINTEL, e.result, [$value]);
    case 15: return (e, [$value]) => e.instruction(Op.SubgroupAvcMceConvertToSicResultINTEL, e.result, [$value]);
    case 16: return (e, [$slice_type, $qp]) => e.instruction(Op.SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL, e.result, [$slice_type, $qp]);
    case 17: return (e, [$slice_type, $qp]) => e.instruction(Op.SubgroupAvcMceGetDefaultInterShapePenaltyINTEL, e.result, [$slice_type, $qp]);
    case 18: return (e, [$slice_type, $qp]) => e.instruction(Op.SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL, e.result, [$slice_type, $qp]);
    case 19: return (e, [$slice_type, $qp]) => e.instruction(Op.SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL, e.result, [$slice_type, $qp]);
    case 20: return (e, [$slice_type, $qp]) => e.instruction(Op.SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL, e.result, [$slice_type, $qp]);
    case 21: return (e, [$slice_type, $qp]) => e.instruction(Op.SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL, e.result, [$slice_type, $qp]);
    case 22: return (e, []) => e.instruction(Op.SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL, e.result, []);
    case 23: return (e, []) => e.instruction(Op.SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL, e.result, []);
    case 24: return (e, []) => e.instruction(Op.SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL, e.result, []);
    case 25: return (e, []) => e.instruction(Op.SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL, e.result, []);
    case 26: return (e, []) => e.instruction(Op.SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL, e.result, []);
    case 27: return (e, [$window, $dual]) => e.instruction(Op.SubgroupAvcImeRefWindowSizeINTEL, e.result, [$window, $dual]);
    case 28: return (e, [$offset, $coord, $window_size, $image_size]) => e.instruction(Op.SubgroupAvcImeAdjustRefOffsetINTEL, e.result, [$offset, $coord, $window_size, $image_size]);
    case 29: return (e, [$partition, $directions]) => e.instruction(Op.SubgroupAvcSicGetMotionVectorMaskINTEL, e.result, [$partition, $directions]);
    case 30: return (e, [$penalty, $payload]) => e.instruction(Op.SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL, e.result, [$penalty, $payload]);
    case 31: return (e, [$penalties, $payload]) => e.instruction(Op.SubgroupAvcMceSetInterShapePenaltyINTEL, e.result, [$penalties, $payload]);
    case 32: return (e, [$penalty, $payload]) => e.instruction(Op.SubgroupAvcMceSetInterDirectionPenaltyINTEL, e.result, [$penalty, $payload]);
    case 33: return (e, [$centers, $costs, $precision, $payload]) => e.instruction(Op.SubgroupAvcMceSetMotionVectorCostFunctionINTEL, e.result, [$centers, $costs, $precision, $payload]);
    case 34: return (e, [$field, $payload]) => e.instruction(Op.SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL, e.result, [$field, $payload]);
    case 35: return (e, [$field, $payload]) => e.instruction(Op.SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL, e.result, [$field, $payload]);
    case 36: return (e, [$forward, $backward, $payload]) => e.instruction(Op.SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL, e.result, [$forward, $backward, $payload]);
    case 37: return (e, [$penalty, $payload]) => { const $common = e.instruction(Op.SubgroupAvcImeConvertToMcePayloadINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$payload]); const $changed = e.instruction(Op.SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$penalty, $common]); return e.instruction(Op.SubgroupAvcMceConvertToImePayloadINTEL, e.result, [$changed]); };
    case 38: return (e, [$penalties, $payload]) => { const $common = e.instruction(Op.SubgroupAvcImeConvertToMcePayloadINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$payload]); const $changed = e.instruction(Op.SubgroupAvcMceSetInterShapePenaltyINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$penalties, $common]); return e.instruction(Op.SubgroupAvcMceConvertToImePayloadINTEL, e.result, [$changed]); };
    case 39: return (e, [$penalty, $payload]) => { const $common = e.instruction(Op.SubgroupAvcImeConvertToMcePayloadINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$payload]); const $changed = e.instruction(Op.SubgroupAvcMceSetInterDirectionPenaltyINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$penalty, $common]); return e.instruction(Op.SubgroupAvcMceConvertToImePayloadINTEL, e.result, [$changed]); };
    case 40: return (e, [$centers, $costs, $precision, $payload]) => { const $common = e.instruction(Op.SubgroupAvcImeConvertToMcePayloadINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$payload]); const $changed = e.instruction(Op.SubgroupAvcMceSetMotionVectorCostFunctionINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$centers, $costs, $precision, $common]); return e.instruction(Op.SubgroupAvcMceConvertToImePayloadINTEL, e.result, [$changed]); };
    case 41: return (e, [$field, $payload]) => { const $common = e.instruction(Op.SubgroupAvcImeConvertToMcePayloadINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$payload]); const $changed = e.instruction(Op.SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$field, $common]); return e.instruction(Op.SubgroupAvcMceConvertToImePayloadINTEL, e.result, [$changed]); };
    case 42: return (e, [$field, $payload]) => { const $common = e.instruction(Op.SubgroupAvcImeConvertToMcePayloadINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$payload]); const $changed = e.instruction(Op.SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$field, $common]); return e.instruction(Op.SubgroupAvcMceConvertToImePayloadINTEL, e.result, [$changed]); };
    case 43: return (e, [$forward, $backward, $payload]) => { const $common = e.instruction(Op.SubgroupAvcImeConvertToMcePayloadINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$payload]); const $changed = e.instruction(Op.SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$forward, $backward, $common]); return e.instruction(Op.SubgroupAvcMceConvertToImePayloadINTEL, e.result, [$changed]); };
    case 44: return (e, [$penalty, $payload]) => { const $common = e.instruction(Op.SubgroupAvcRefConvertToMcePayloadINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$payload]); const $changed = e.instruction(Op.SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$penalty, $common]); return e.instruction(Op.SubgroupAvcMceConvertToRefPayloadINTEL, e.result, [$changed]); };
    case 45: return (e, [$penalties, $payload]) => { const $common = e.instruction(Op.SubgroupAvcRefConvertToMcePayloadINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$payload]); const $changed = e.instruction(Op.SubgroupAvcMceSetInterShapePenaltyINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$penalties, $common]); return e.instruction(Op.SubgroupAvcMceConvertToRefPayloadINTEL, e.result, [$changed]); };
    case 46: return (e, [$penalty, $payload]) => { const $common = e.instruction(Op.SubgroupAvcRefConvertToMcePayloadINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$payload]); const $changed = e.instruction(Op.SubgroupAvcMceSetInterDirectionPenaltyINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$penalty, $common]); return e.instruction(Op.SubgroupAvcMceConvertToRefPayloadINTEL, e.result, [$changed]); };
    case 47: return (e, [$centers, $costs, $precision, $payload]) => { const $common = e.instruction(Op.SubgroupAvcRefConvertToMcePayloadINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$payload]); const $changed = e.instruction(Op.SubgroupAvcMceSetMotionVectorCostFunctionINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$centers, $costs, $precision, $common]); return e.instruction(Op.SubgroupAvcMceConvertToRefPayloadINTEL, e.result, [$changed]); };
    case 48: return (e, [$field, $payload]) => { const $common = e.instruction(Op.SubgroupAvcRefConvertToMcePayloadINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$payload]); const $changed = e.instruction(Op.SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$field, $common]); return e.instruction(Op.SubgroupAvcMceConvertToRefPayloadINTEL, e.result, [$changed]); };
    case 49: return (e, [$field, $payload]) => { const $common = e.instruction(Op.SubgroupAvcRefConvertToMcePayloadINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$payload]); const $changed = e.instruction(Op.SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$field, $common]); return e.instruction(Op.SubgroupAvcMceConvertToRefPayloadINTEL, e.result, [$changed]); };
    case 50: return (e, [$forward, $backward, $payload]) => { const $common = e.instruction(Op.SubgroupAvcRefConvertToMcePayloadINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$payload]); const $changed = e.instruction(Op.SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$forward, $backward, $common]); return e.instruction(Op.SubgroupAvcMceConvertToRefPayloadINTEL, e.result, [$changed]); };
    case 51: return (e, [$penalty, $payload]) => { const $common = e.instruction(Op.SubgroupAvcSicConvertToMcePayloadINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$payload]); const $changed = e.instruction(Op.SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$penalty, $common]); return e.instruction(Op.SubgroupAvcMceConvertToSicPayloadINTEL, e.result, [$changed]); };
    case 52: return (e, [$penalties, $payload]) => { const $common = e.instruction(Op.SubgroupAvcSicConvertToMcePayloadINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$payload]); const $changed = e.instruction(Op.SubgroupAvcMceSetInterShapePenaltyINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$penalties, $common]); return e.instruction(Op.SubgroupAvcMceConvertToSicPayloadINTEL, e.result, [$changed]); };
    case 53: return (e, [$penalty, $payload]) => { const $common = e.instruction(Op.SubgroupAvcSicConvertToMcePayloadINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$payload]); const $changed = e.instruction(Op.SubgroupAvcMceSetInterDirectionPenaltyINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$penalty, $common]); return e.instruction(Op.SubgroupAvcMceConvertToSicPayloadINTEL, e.result, [$changed]); };
    case 54: return (e, [$centers, $costs, $precision, $payload]) => { const $common = e.instruction(Op.SubgroupAvcSicConvertToMcePayloadINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$payload]); const $changed = e.instruction(Op.SubgroupAvcMceSetMotionVectorCostFunctionINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$centers, $costs, $precision, $common]); return e.instruction(Op.SubgroupAvcMceConvertToSicPayloadINTEL, e.result, [$changed]); };
    case 55: return (e, [$field, $payload]) => { const $common = e.instruction(Op.SubgroupAvcSicConvertToMcePayloadINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$payload]); const $changed = e.instruction(Op.SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$field, $common]); return e.instruction(Op.SubgroupAvcMceConvertToSicPayloadINTEL, e.result, [$changed]); };
    case 56: return (e, [$field, $payload]) => { const $common = e.instruction(Op.SubgroupAvcSicConvertToMcePayloadINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$payload]); const $changed = e.instruction(Op.SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$field, $common]); return e.instruction(Op.SubgroupAvcMceConvertToSicPayloadINTEL, e.result, [$changed]); };
    case 57: return (e, [$forward, $backward, $payload]) => { const $common = e.instruction(Op.SubgroupAvcSicConvertToMcePayloadINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$payload]); const $changed = e.instruction(Op.SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$forward, $backward, $common]); return e.instruction(Op.SubgroupAvcMceConvertToSicPayloadINTEL, e.result, [$changed]); };
    case 58: return (e, [$payload]) => { const $common = e.instruction(Op.SubgroupAvcImeConvertToMcePayloadINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$payload]); const $changed = e.instruction(Op.SubgroupAvcMceSetAcOnlyHaarINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$common]); return e.instruction(Op.SubgroupAvcMceConvertToImePayloadINTEL, e.result, [$changed]); };
    case 59: return (e, [$payload]) => { const $common = e.instruction(Op.SubgroupAvcRefConvertToMcePayloadINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$payload]); const $changed = e.instruction(Op.SubgroupAvcMceSetAcOnlyHaarINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$common]); return e.instruction(Op.SubgroupAvcMceConvertToRefPayloadINTEL, e.result, [$changed]); };
    case 60: return (e, [$payload]) => { const $common = e.instruction(Op.SubgroupAvcSicConvertToMcePayloadINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$payload]); const $changed = e.instruction(Op.SubgroupAvcMceSetAcOnlyHaarINTEL, e.type("intel_sub_group_avc_mce_payload_t"), [$common]); return e.instruction(Op.SubgroupAvcMceConvertToSicPayloadINTEL, e.result, [$changed]); };
    case 61: return (e, [$payload]) => e.instruction(Op.SubgroupAvcMceSetAcOnlyHaarINTEL, e.result, [$payload]);
    case 62: return (e, [$payload]) => e.instruction(Op.SubgroupAvcImeSetUnidirectionalMixDisableINTEL, e.result, [$payload]);
    case 63: return (e, [$payload]) => e.instruction(Op.SubgroupAvcRefSetBidirectionalMixDisableINTEL, e.result, [$payload]);
    case 64: return (e, [$payload]) => e.instruction(Op.SubgroupAvcRefSetBilinearFilterEnableINTEL, e.result, [$payload]);
    case 65: return (e, [$payload]) => e.instruction(Op.SubgroupAvcSicSetBilinearFilterEnableINTEL, e.result, [$payload]);
    case 66: return (e, [$offset, $window, $payload]) => e.instruction(Op.SubgroupAvcImeSetSingleReferenceINTEL, e.result, [$offset, $window, $payload]);
    case 67: return (e, [$forward, $backward, $window, $payload]) => e.instruction(Op.SubgroupAvcImeSetDualReferenceINTEL, e.result, [$forward, $backward, $window, $payload]);
    case 68: return (e, [$count, $payload]) => e.instruction(Op.SubgroupAvcImeSetMaxMotionVectorCountINTEL, e.result, [$count, $payload]);
    case 69: return (e, [$threshold, $payload]) => e.instruction(Op.SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL, e.result, [$threshold, $payload]);
    case 70: return (e, [$weights, $payload]) => e.instruction(Op.SubgroupAvcImeSetWeightedSadINTEL, e.result, [$weights, $payload]);
    case 71: return (e, [$penalties, $payload]) => e.instruction(Op.SubgroupAvcSicSetIntraLumaShapePenaltyINTEL, e.result, [$penalties, $payload]);
    case 72: return (e, [$penalty, $neighbor_modes, $non_dc_penalties, $payload]) => e.instruction(Op.SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL, e.result, [$penalty, $neighbor_modes, $non_dc_penalties, $payload]);
    case 73: return (e, [$penalty, $payload]) => e.instruction(Op.SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL, e.result, [$penalty, $payload]);
    case 74: return (e, [$coefficients, $payload]) => e.instruction(Op.SubgroupAvcSicSetSkcForwardTransformEnableINTEL, e.result, [$coefficients, $payload]);
    case 75: return (e, [$block_type, $payload]) => e.instruction(Op.SubgroupAvcSicSetBlockBasedRawSkipSadINTEL, e.result, [$block_type, $payload]);
    case 76: return (e, [$partition, $mask, $vectors, $weight, $sad, $payload]) => e.instruction(Op.SubgroupAvcSicConfigureSkcINTEL, e.result, [$partition, $mask, $vectors, $weight, $sad, $payload]);
    case 77: return (e, [$partitions, $neighbors, $left, $corner, $upper, $upper_right, $sad, $payload]) => e.instruction(Op.SubgroupAvcSicConfigureIpeLumaINTEL, e.result, [$partitions, $neighbors, $left, $corner, $upper, $upper_right, $sad, $payload]);
    case 78: return (e, [$partitions, $neighbors, $left, $corner, $upper, $upper_right, $left_chroma, $corner_chroma, $upper_chroma, $sad, $payload]) => e.instruction(Op.SubgroupAvcSicConfigureIpeLumaChromaINTEL, e.result, [$partitions, $neighbors, $left, $corner, $upper, $upper_right, $left_chroma, $corner_chroma, $upper_chroma, $sad, $payload]);
    case 79: return (e, [$source, $reference, $sampler, $payload]) => { const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":0}]}), [$source, $sampler]); const $vme_reference = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":1}]}), [$reference, $sampler]); return e.instruction(Op.SubgroupAvcImeEvaluateWithSingleReferenceINTEL, e.result, [$vme_source, $vme_reference, $payload]); };
    case 80: return (e, [$source, $reference, $sampler, $payload]) => { const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":0}]}), [$source, $sampler]); const $vme_reference = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":1}]}), [$reference, $sampler]); return e.instruction(Op.SubgroupAvcRefEvaluateWithSingleReferenceINTEL, e.result, [$vme_source, $vme_reference, $payload]); };
    case 81: return (e, [$source, $reference, $sampler, $payload]) => { const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":0}]}), [$source, $sampler]); const $vme_reference = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":1}]}), [$reference, $sampler]); return e.instruction(Op.SubgroupAvcSicEvaluateWithSingleReferenceINTEL, e.result, [$vme_source, $vme_reference, $payload]); };
    case 82: return (e, [$source, $reference, $sampler, $payload]) => { const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":0}]}), [$source, $sampler]); const $vme_reference = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":1}]}), [$reference, $sampler]); return e.instruction(Op.SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL, e.result, [$vme_source, $vme_reference, $payload]); };
    case 83: return (e, [$source, $forward, $backward, $sampler, $payload]) => { const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":0}]}), [$source, $sampler]); const $vme_forward = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":1}]}), [$forward, $sampler]); const $vme_backward = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":2}]}), [$backward, $sampler]); return e.instruction(Op.SubgroupAvcImeEvaluateWithDualReferenceINTEL, e.result, [$vme_source, $vme_forward, $vme_backward, $payload]); };
    case 84: return (e, [$source, $forward, $backward, $sampler, $payload]) => { const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":0}]}), [$source, $sampler]); const $vme_forward = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":1}]}), [$forward, $sampler]); const $vme_backward = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":2}]}), [$backward, $sampler]); return e.instruction(Op.SubgroupAvcRefEvaluateWithDualReferenceINTEL, e.result, [$vme_source, $vme_forward, $vme_backward, $payload]); };
    case 85: return (e, [$source, $forward, $backward, $sampler, $payload]) => { const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":0}]}), [$source, $sampler]); const $vme_forward = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":1}]}), [$forward, $sampler]); const $vme_backward = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":2}]}), [$backward, $sampler]); return e.instruction(Op.SubgroupAvcSicEvaluateWithDualReferenceINTEL, e.result, [$vme_source, $vme_forward, $vme_backward, $payload]); };
    case 86: return (e, [$source, $forward, $backward, $sampler, $payload]) => { const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":0}]}), [$source, $sampler]); const $vme_forward = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":1}]}), [$forward, $sampler]); const $vme_backward = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":2}]}), [$backward, $sampler]); return e.instruction(Op.SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL, e.result, [$vme_source, $vme_forward, $vme_backward, $payload]); };
    case 87: return (e, [$source, $reference, $sampler, $payload, $earlier]) => { const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":0}]}), [$source, $sampler]); const $vme_reference = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":1}]}), [$reference, $sampler]); return e.instruction(Op.SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL, e.result, [$vme_source, $vme_reference, $payload, $earlier]); };
    case 88: return (e, [$source, $reference, $sampler, $payload, $earlier]) => { const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":0}]}), [$source, $sampler]); const $vme_reference = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":1}]}), [$reference, $sampler]); return e.instruction(Op.SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL, e.result, [$vme_source, $vme_reference, $payload, $earlier]); };
    case 89: return (e, [$source, $forward, $backward, $sampler, $payload, $earlier]) => { const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":0}]}), [$source, $sampler]); const $vme_forward = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":1}]}), [$forward, $sampler]); const $vme_backward = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":2}]}), [$backward, $sampler]); return e.instruction(Op.SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL, e.result, [$vme_source, $vme_forward, $vme_backward, $payload, $earlier]); };
    case 90: return (e, [$source, $forward, $backward, $sampler, $payload, $earlier]) => { const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":0}]}), [$source, $sampler]); const $vme_forward = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":1}]}), [$forward, $sampler]); const $vme_backward = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":2}]}), [$backward, $sampler]); return e.instruction(Op.SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL, e.result, [$vme_source, $vme_forward, $vme_backward, $payload, $earlier]); };
    case 91: return (e, [$source, $references, $sampler, $payload]) => { const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":0}]}), [$source, $sampler]); return e.instruction(Op.SubgroupAvcRefEvaluateWithMultiReferenceINTEL, e.result, [$vme_source, $references, $payload]); };
    case 92: return (e, [$source, $references, $sampler, $payload]) => { const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":0}]}), [$source, $sampler]); return e.instruction(Op.SubgroupAvcSicEvaluateWithMultiReferenceINTEL, e.result, [$vme_source, $references, $payload]); };
    case 93: return (e, [$source, $references, $fields, $sampler, $payload]) => { const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":0}]}), [$source, $sampler]); return e.instruction(Op.SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL, e.result, [$vme_source, $references, $fields, $payload]); };
    case 94: return (e, [$source, $references, $fields, $sampler, $payload]) => { const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":0}]}), [$source, $sampler]); return e.instruction(Op.SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL, e.result, [$vme_source, $references, $fields, $payload]); };
    case 95: return (e, [$source, $sampler, $payload]) => { const $vme_source = e.instruction(Op.VmeImageINTEL, e.type({"opcode":5700,"operands":[{"argument":0}]}), [$source, $sampler]); return e.instruction(Op.SubgroupAvcSicEvaluateIpeINTEL, e.result, [$vme_source, $payload]); };
    case 96: return (e, [$result]) => e.instruction(Op.SubgroupAvcMceGetMotionVectorsINTEL, e.result, [$result]);
    case 97: return (e, [$result]) => e.instruction(Op.SubgroupAvcMceGetInterDistortionsINTEL, e.result, [$result]);
    case 98: return (e, [$result]) => e.instruction(Op.SubgroupAvcMceGetBestInterDistortionsINTEL, e.result, [$result]);
    case 99: return (e, [$result]) => e.instruction(Op.SubgroupAvcMceGetInterMajorShapeINTEL, e.result, [$result]);
    case 100: return (e, [$result]) => e.instruction(Op.SubgroupAvcMceGetInterMinorShapeINTEL, e.result, [$result]);
    case 101: return (e, [$result]) => e.instruction(Op.SubgroupAvcMceGetInterDirectionsINTEL, e.result, [$result]);
    case 102: return (e, [$result]) => e.instruction(Op.SubgroupAvcMceGetInterMotionVectorCountINTEL, e.result, [$result]);
    case 103: return (e, [$result]) => e.instruction(Op.SubgroupAvcMceGetInterReferenceIdsINTEL, e.result, [$result]);
    case 104: return (e, [$result]) => { const $common = e.instruction(Op.SubgroupAvcImeConvertToMceResultINTEL, e.type("intel_sub_group_avc_mce_result_t"), [$result]); return e.instruction(Op.SubgroupAvcMceGetMotionVectorsINTEL, e.result, [$common]); };
    case 105: return (e, [$result]) => { const $common = e.instruction(Op.SubgroupAvcImeConvertToMceResultINTEL, e.type("intel_sub_group_avc_mce_result_t"), [$result]); return e.instruction(Op.SubgroupAvcMceGetInterDistortionsINTEL, e.result, [$common]); };
    case 106: return (e, [$result]) => { const $common = e.instruction(Op.SubgroupAvcImeConvertToMceResultINTEL, e.type("intel_sub_group_avc_mce_result_t"), [$result]); return e.instruction(Op.SubgroupAvcMceGetBestInterDistortionsINTEL, e.result, [$common]); };
    case 107: return (e, [$result]) => { const $common = e.instruction(Op.SubgroupAvcImeConvertToMceResultINTEL, e.type("intel_sub_group_avc_mce_result_t"), [$result]); return e.instruction(Op.SubgroupAvcMceGetInterMajorShapeINTEL, e.result, [$common]); };
    case 108: return (e, [$result]) => { const $common = e.instruction(Op.SubgroupAvcImeConvertToMceResultINTEL, e.type("intel_sub_group_avc_mce_result_t"), [$result]); return e.instruction(Op.SubgroupAvcMceGetInterMinorShapeINTEL, e.result, [$common]); };
    case 109: return (e, [$result]) => { const $common = e.instruction(Op.SubgroupAvcImeConvertToMceResultINTEL, e.type("intel_sub_group_avc_mce_result_t"), [$result]); return e.instruction(Op.SubgroupAvcMceGetInterDirectionsINTEL, e.result, [$common]); };
    case 110: return (e, [$result]) => { const $common = e.instruction(Op.SubgroupAvcImeConvertToMceResultINTEL, e.type("intel_sub_group_avc_mce_result_t"), [$result]); return e.instruction(Op.SubgroupAvcMceGetInterMotionVectorCountINTEL, e.result, [$common]); };
    case 111: return (e, [$result]) => { const $common = e.instruction(Op.SubgroupAvcImeConvertToMceResultINTEL, e.type("intel_sub_group_avc_mce_result_t"), [$result]); return e.instruction(Op.SubgroupAvcMceGetInterReferenceIdsINTEL, e.result, [$common]); };
    case 112: return (e, [$result]) => { const $common = e.instruction(Op.SubgroupAvcRefConvertToMceResultINTEL, e.type("intel_sub_group_avc_mce_result_t"), [$result]); return e.instruction(Op.SubgroupAvcMceGetMotionVectorsINTEL, e.result, [$common]); };
    case 113: return (e, [$result]) => { const $common = e.instruction(Op.SubgroupAvcRefConvertToMceResultINTEL, e.type("intel_sub_group_avc_mce_result_t"), [$result]); return e.instruction(Op.SubgroupAvcMceGetInterDistortionsINTEL, e.result, [$common]); };
    case 114: return (e, [$result]) => { const $common = e.instruction(Op.SubgroupAvcRefConvertToMceResultINTEL, e.type("intel_sub_group_avc_mce_result_t"), [$result]); return e.instruction(Op.SubgroupAvcMceGetBestInterDistortionsINTEL, e.result, [$common]); };
    case 115: return (e, [$result]) => { const $common = e.instruction(Op.SubgroupAvcRefConvertToMceResultINTEL, e.type("intel_sub_group_avc_mce_result_t"), [$result]); return e.instruction(Op.SubgroupAvcMceGetInterMajorShapeINTEL, e.result, [$common]); };
    case 116: return (e, [$result]) => { const $common = e.instruction(Op.SubgroupAvcRefConvertToMceResultINTEL, e.type("intel_sub_group_avc_mce_result_t"), [$result]); return e.instruction(Op.SubgroupAvcMceGetInterMinorShapeINTEL, e.result, [$common]); };
    case 117: return (e, [$result]) => { const $common = e.instruction(Op.SubgroupAvcRefConvertToMceResultINTEL, e.type("intel_sub_group_avc_mce_result_t"), [$result]); return e.instruction(Op.SubgroupAvcMceGetInterDirectionsINTEL, e.result, [$common]); };
    case 118: return (e, [$result]) => { const $common = e.instruction(Op.SubgroupAvcRefConvertToMceResultINTEL, e.type("intel_sub_group_avc_mce_result_t"), [$result]); return e.instruction(Op.SubgroupAvcMceGetInterMotionVectorCountINTEL, e.result, [$common]); };
    case 119: return (e, [$result]) => { const $common = e.instruction(Op.SubgroupAvcRefConvertToMceResultINTEL, e.type("intel_sub_group_avc_mce_result_t"), [$result]); return e.instruction(Op.SubgroupAvcMceGetInterReferenceIdsINTEL, e.result, [$common]); };
    case 120: return (e, [$result]) => { const $common = e.instruction(Op.SubgroupAvcSicConvertToMceResultINTEL, e.type("intel_sub_group_avc_mce_result_t"), [$result]); return e.instruction(Op.SubgroupAvcMceGetMotionVectorsINTEL, e.result, [$common]); };
    case 121: return (e, [$result]) => { const $common = e.instruction(Op.SubgroupAvcSicConvertToMceResultINTEL, e.type("intel_sub_group_avc_mce_result_t"), [$result]); return e.instruction(Op.SubgroupAvcMceGetInterDistortionsINTEL, e.result, [$common]); };
    case 122: return (e, [$result]) => { const $common = e.instruction(Op.SubgroupAvcSicConvertToMceResultINTEL, e.type("intel_sub_group_avc_mce_result_t"), [$result]); return e.instruction(Op.SubgroupAvcMceGetBestInterDistortionsINTEL, e.result, [$common]); };
    case 123: return (e, [$result]) => { const $common = e.instruction(Op.SubgroupAvcSicConvertToMceResultINTEL, e.type("intel_sub_group_avc_mce_result_t"), [$result]); return e.instruction(Op.SubgroupAvcMceGetInterMajorShapeINTEL, e.result, [$common]); };
    case 124: return (e, [$result]) => { const $common = e.instruction(Op.SubgroupAvcSicConvertToMceResultINTEL, e.type("intel_sub_group_avc_mce_result_t"), [$result]); return e.instruction(Op.SubgroupAvcMceGetInterMinorShapeINTEL, e.result, [$common]); };
    case 125: return (e, [$result]) => { const $common = e.instruction(Op.SubgroupAvcSicConvertToMceResultINTEL, e.type("intel_sub_group_avc_mce_result_t"), [$result]); return e.instruction(Op.SubgroupAvcMceGetInterDirectionsINTEL, e.result, [$common]); };
    case 126: return (e, [$result]) => { const $common = e.instruction(Op.SubgroupAvcSicConvertToMceResultINTEL, e.type("intel_sub_group_avc_mce_result_t"), [$result]); return e.instruction(Op.SubgroupAvcMceGetInterMotionVectorCountINTEL, e.result, [$common]); };
    case 127: return (e, [$result]) => { const $common = e.instruction(Op.SubgroupAvcSicConvertToMceResultINTEL, e.type("intel_sub_group_avc_mce_result_t"), [$result]); return e.instruction(Op.SubgroupAvcMceGetInterReferenceIdsINTEL, e.result, [$common]); };
    case 128: return (e, [$references, $fields, $result]) => e.instruction(Op.SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL, e.result, [$references, $fields, $result]);
    case 129: return (e, [$references, $fields, $result]) => { const $common = e.instruction(Op.SubgroupAvcImeConvertToMceResultINTEL, e.type("intel_sub_group_avc_mce_result_t"), [$result]); return e.instruction(Op.SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL, e.result, [$references, $fields, $common]); };
    case 130: return (e, [$references, $fields, $result]) => { const $common = e.instruction(Op.SubgroupAvcRefConvertToMceResultINTEL, e.type("intel_sub_group_avc_mce_result_t"), [$result]); return e.instruction(Op.SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL, e.result, [$references, $fields, $common]); };
    case 131: return (e, [$result]) => e.instruction(Op.SubgroupAvcImeGetTruncatedSearchIndicationINTEL, e.result, [$result]);
    case 132: return (e, [$result]) => e.instruction(Op.SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL, e.result, [$result]);
    case 133: return (e, [$result]) => e.instruction(Op.SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL, e.result, [$result]);
    case 134: return (e, [$result]) => e.instruction(Op.SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL, e.result, [$result]);
    case 135: return (e, [$result]) => e.instruction(Op.SubgroupAvcSicGetIpeLumaShapeINTEL, e.result, [$result]);
    case 136: return (e, [$result]) => e.instruction(Op.SubgroupAvcSicGetBestIpeLumaDistortionINTEL, e.result, [$result]);
    case 137: return (e, [$result]) => e.instruction(Op.SubgroupAvcSicGetBestIpeChromaDistortionINTEL, e.result, [$result]);
    case 138: return (e, [$result]) => e.instruction(Op.SubgroupAvcSicGetPackedIpeLumaModesINTEL, e.result, [$result]);
    case 139: return (e, [$result]) => e.instruction(Op.SubgroupAvcSicGetIpeChromaModeINTEL, e.result, [$result]);
    case 140: return (e, [$result]) => e.instruction(Op.SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL, e.result, [$result]);
    case 141: return (e, [$result]) => e.instruction(Op.SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL, e.result, [$result]);
    case 142: return (e, [$result]) => e.instruction(Op.SubgroupAvcSicGetInterRawSadsINTEL, e.result, [$result]);
    case 143: return (e, [$frame, $result]) => e.instruction(Op.SubgroupAvcImeGetBorderReachedINTEL, e.result, [$frame, $result]);
    case 144: return (e, [$result]) => e.instruction(Op.SubgroupAvcImeGetSingleReferenceStreaminINTEL, e.result, [$result]);
    case 145: return (e, [$result]) => e.instruction(Op.SubgroupAvcImeGetDualReferenceStreaminINTEL, e.result, [$result]);
    case 146: return (e, [$result]) => e.instruction(Op.SubgroupAvcImeStripSingleReferenceStreamoutINTEL, e.result, [$result]);
    case 147: return (e, [$result]) => e.instruction(Op.SubgroupAvcImeStripDualReferenceStreamoutINTEL, e.result, [$result]);
    case 148: return (e, [$result, $shape]) => e.instruction(Op.SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL, e.result, [$result, $shape]);
    case 149: return (e, [$result, $shape]) => e.instruction(Op.SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL, e.result, [$result, $shape]);
    case 150: return (e, [$result, $shape]) => e.instruction(Op.SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL, e.result, [$result, $shape]);
    case 151: return (e, [$result, $shape, $direction]) => e.instruction(Op.SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL, e.result, [$result, $shape, $direction]);
    case 152: return (e, [$result, $shape, $direction]) => e.instruction(Op.SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL, e.result, [$result, $shape, $direction]);
    case 153: return (e, [$result, $shape, $direction]) => e.instruction(Op.SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL, e.result, [$result, $shape, $direction]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_intel_media_block_io(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$byte_offset, $width, $height, $image]) => e.instruction(Op.SubgroupImageMediaBlockReadINTEL, e.result, [$image, $byte_offset, $width, $height]);
    case 1: return (e, [$byte_offset, $width, $height, $data, $image]) => e.instruction(Op.SubgroupImageMediaBlockWriteINTEL, undefined, [$image, $byte_offset, $width, $height, $data]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_intel_split_work_group_barrier(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$flags, $scope]) => e.instruction(Op.ControlBarrierArriveEXT, undefined, [e.constant(Scope.Workgroup), e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.or(e.constant(MemorySemantics.Release), e.mapFlags($flags, [[1,256],[2,512],[4,2048]]))]);
    case 1: return (e, [$flags, $scope]) => e.instruction(Op.ControlBarrierWaitEXT, undefined, [e.constant(Scope.Workgroup), e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.or(e.constant(MemorySemantics.Acquire), e.mapFlags($flags, [[1,256],[2,512],[4,2048]]))]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_intel_subgroup_2d_block_io(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$base, $width, $height, $pitch, $coord, $destination]) => e.instruction(Op.Subgroup2DBlockLoadINTEL, undefined, [e.constant(e.number(["bytes","E"])), e.constant(e.number("W")), e.constant(e.number("H")), e.constant(e.number("Count")), e.cast(e.type({"pointer":"E","space":"global"}), $base), $width, $height, $pitch, $coord, e.cast(e.type({"pointer":"E","space":"private"}), $destination)]);
    case 1: return (e, [$base, $width, $height, $pitch, $coord, $destination]) => e.instruction(Op.Subgroup2DBlockLoadTransformINTEL, undefined, [e.constant(e.number(["bytes","E"])), e.constant(16), e.constant(e.number("H")), e.constant(e.number("Count")), e.cast(e.type({"pointer":"E","space":"global"}), $base), $width, $height, $pitch, $coord, $destination]);
    case 2: return (e, [$base, $width, $height, $pitch, $coord, $destination]) => e.instruction(Op.Subgroup2DBlockLoadTransposeINTEL, undefined, [e.constant(4), e.constant(8), e.constant(e.number("H")), e.constant(1), e.cast(e.type({"pointer":"uint","space":"global"}), $base), $width, $height, $pitch, $coord, $destination]);
    case 3: return (e, [$base, $width, $height, $pitch, $coord, $value]) => e.instruction(Op.Subgroup2DBlockStoreINTEL, undefined, [e.constant(e.number(["bytes","E"])), e.constant(e.number("W")), e.constant(e.number("H")), e.constant(1), e.cast(e.type({"pointer":"E","space":"private"}), $value), e.cast(e.type({"pointer":"E","space":"global"}), $base), $width, $height, $pitch, $coord]);
    case 4: return (e, [$base, $width, $height, $pitch, $coord]) => e.instruction(Op.Subgroup2DBlockPrefetchINTEL, undefined, [e.constant(e.number(["bytes","E"])), e.constant(e.number("W")), e.constant(e.number("H")), e.constant(e.number("Count")), e.cast(e.type({"pointer":"E","space":"global"}), $base), $width, $height, $pitch, $coord]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_intel_subgroup_buffer_prefetch(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$p]) => e.instruction(Op.SubgroupBlockPrefetchINTEL, undefined, [$p, e.constant(e.number(["bytes",["vector","E","N"]]))]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_intel_subgroup_matrix_multiply_accumulate(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$a, $b, $acc]) => e.instruction(Op.SubgroupMatrixMultiplyAccumulateINTEL, e.result, [e.constant(32), $a, $b, $acc, MatrixMultiplyAccumulateOperands.MatrixASignedComponentsINTEL | MatrixMultiplyAccumulateOperands.MatrixBSignedComponentsINTEL | MatrixMultiplyAccumulateOperands.MatrixAPackedInt8INTEL | MatrixMultiplyAccumulateOperands.MatrixBPackedInt8INTEL]);
    case 1: return (e, [$a, $b, $acc]) => e.instruction(Op.SubgroupMatrixMultiplyAccumulateINTEL, e.result, [e.constant(32), $a, $b, $acc, MatrixMultiplyAccumulateOperands.None | MatrixMultiplyAccumulateOperands.MatrixASignedComponentsINTEL | MatrixMultiplyAccumulateOperands.MatrixAPackedInt8INTEL | MatrixMultiplyAccumulateOperands.MatrixBPackedInt8INTEL]);
    case 2: return (e, [$a, $b, $acc]) => e.instruction(Op.SubgroupMatrixMultiplyAccumulateINTEL, e.result, [e.constant(32), $a, $b, $acc, MatrixMultiplyAccumulateOperands.None | MatrixMultiplyAccumulateOperands.MatrixBSignedComponentsINTEL | MatrixMultiplyAccumulateOperands.MatrixAPackedInt8INTEL | MatrixMultiplyAccumulateOperands.MatrixBPackedInt8INTEL]);
    case 3: return (e, [$a, $b, $acc]) => e.instruction(Op.SubgroupMatrixMultiplyAccumulateINTEL, e.result, [e.constant(32), $a, $b, $acc, MatrixMultiplyAccumulateOperands.None | MatrixMultiplyAccumulateOperands.None | MatrixMultiplyAccumulateOperands.MatrixAPackedInt8INTEL | MatrixMultiplyAccumulateOperands.MatrixBPackedInt8INTEL]);
    case 4: return (e, [$a, $b, $acc]) => e.instruction(Op.SubgroupMatrixMultiplyAccumulateINTEL, e.result, [e.constant(64), $a, $b, $acc, MatrixMultiplyAccumulateOperands.MatrixASignedComponentsINTEL | MatrixMultiplyAccumulateOperands.MatrixBSignedComponentsINTEL | MatrixMultiplyAccumulateOperands.MatrixAPackedInt4INTEL | MatrixMultiplyAccumulateOperands.MatrixBPackedInt4INTEL]);
    case 5: return (e, [$a, $b, $acc]) => e.instruction(Op.SubgroupMatrixMultiplyAccumulateINTEL, e.result, [e.constant(64), $a, $b, $acc, MatrixMultiplyAccumulateOperands.None | MatrixMultiplyAccumulateOperands.MatrixASignedComponentsINTEL | MatrixMultiplyAccumulateOperands.MatrixAPackedInt4INTEL | MatrixMultiplyAccumulateOperands.MatrixBPackedInt4INTEL]);
    case 6: return (e, [$a, $b, $acc]) => e.instruction(Op.SubgroupMatrixMultiplyAccumulateINTEL, e.result, [e.constant(64), $a, $b, $acc, MatrixMultiplyAccumulateOperands.None | MatrixMultiplyAccumulateOperands.MatrixBSignedComponentsINTEL | MatrixMultiplyAccumulateOperands.MatrixAPackedInt4INTEL | MatrixMultiplyAccumulateOperands.MatrixBPackedInt4INTEL]);
    case 7: return (e, [$a, $b, $acc]) => e.instruction(Op.SubgroupMatrixMultiplyAccumulateINTEL, e.result, [e.constant(64), $a, $b, $acc, MatrixMultiplyAccumulateOperands.None | MatrixMultiplyAccumulateOperands.None | MatrixMultiplyAccumulateOperands.MatrixAPackedInt4INTEL | MatrixMultiplyAccumulateOperands.MatrixBPackedInt4INTEL]);
    case 8: return (e, [$a, $b, $acc]) => e.instruction(Op.SubgroupMatrixMultiplyAccumulateINTEL, e.result, [e.constant(16), $a, $b, $acc, MatrixMultiplyAccumulateOperands.MatrixAPackedFloat16INTEL | MatrixMultiplyAccumulateOperands.MatrixBPackedFloat16INTEL]);
    case 9: return (e, [$a, $b, $acc]) => e.instruction(Op.SubgroupMatrixMultiplyAccumulateINTEL, e.result, [e.constant(16), $a, $b, $acc, MatrixMultiplyAccumulateOperands.MatrixAPackedBFloat16INTEL | MatrixMultiplyAccumulateOperands.MatrixBPackedBFloat16INTEL]);
    case 10: return (e, [$a, $b, $acc]) => e.instruction(Op.SubgroupMatrixMultiplyAccumulateINTEL, e.result, [e.constant(16), $a, $b, $acc, MatrixMultiplyAccumulateOperands.MatrixCBFloat16INTEL | MatrixMultiplyAccumulateOperands.MatrixResultBFloat16INTEL | MatrixMultiplyAccumulateOperands.MatrixAPackedBFloat16INTEL | MatrixMultiplyAccumulateOperands.MatrixBPackedBFloat16INTEL]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_intel_subgroup_matrix_multiply_accumulate_tf32(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$source]) => e.instruction(Op.RoundFToTF32INTEL, e.result, [$source]);
    case 1: return (e, [$a, $b, $acc]) => e.instruction(Op.SubgroupMatrixMultiplyAccumulateINTEL, e.result, [e.constant(8), $a, $b, $acc, MatrixMultiplyAccumulateOperands.MatrixATF32INTEL | MatrixMultiplyAccumulateOperands.MatrixBTF32INTEL]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_intel_subgroups(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$data, $index]) => e.instruction(Op.SubgroupShuffleINTEL, e.result, [$data, $index]);
    case 1: return (e, [$data, $index]) => e.instruction(Op.GroupNonUniformShuffle, e.result, [e.constant(Scope.Subgroup), $data, $index]);
    case 2: return (e, [$data, $mask]) => e.instruction(Op.SubgroupShuffleXorINTEL, e.result, [$data, $mask]);
    case 3: return (e, [$current, $next, $delta]) => e.instruction(Op.SubgroupShuffleDownINTEL, e.result, [$current, $next, $delta]);
    case 4: return (e, [$previous, $current, $delta]) => e.instruction(Op.SubgroupShuffleUpINTEL, e.result, [$previous, $current, $delta]);
    case 5: return (e, [$p]) => e.instruction(Op.SubgroupBlockReadINTEL, e.result, [$p]);
    case 6: return (e, [$p, $data]) => e.instruction(Op.SubgroupBlockWriteINTEL, undefined, [$p, $data]);
    case 7: return (e, [$image, $byte_coord]) => e.instruction(Op.SubgroupImageBlockReadINTEL, e.result, [$image, $byte_coord]);
    case 8: return (e, [$image, $byte_coord, $data]) => e.instruction(Op.SubgroupImageBlockWriteINTEL, undefined, [$image, $byte_coord, $data]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_intel_subgroups_char(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$value, $index]) => e.instruction(Op.GroupBroadcast, e.result, [e.constant(Scope.Subgroup), $value, $index]);
    case 1: return (e, [$value]) => e.instruction(Op.GroupIAdd, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 2: return (e, [$value]) => e.instruction(Op.GroupSMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 3: return (e, [$value]) => e.instruction(Op.GroupUMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 4: return (e, [$value]) => e.instruction(Op.GroupSMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 5: return (e, [$value]) => e.instruction(Op.GroupUMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 6: return (e, [$value]) => e.instruction(Op.GroupIAdd, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 7: return (e, [$value]) => e.instruction(Op.GroupSMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 8: return (e, [$value]) => e.instruction(Op.GroupUMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 9: return (e, [$value]) => e.instruction(Op.GroupSMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 10: return (e, [$value]) => e.instruction(Op.GroupUMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 11: return (e, [$value]) => e.instruction(Op.GroupIAdd, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
    case 12: return (e, [$value]) => e.instruction(Op.GroupSMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
    case 13: return (e, [$value]) => e.instruction(Op.GroupUMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
    case 14: return (e, [$value]) => e.instruction(Op.GroupSMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
    case 15: return (e, [$value]) => e.instruction(Op.GroupUMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_intel_subgroups_short(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$value, $index]) => e.instruction(Op.GroupBroadcast, e.result, [e.constant(Scope.Subgroup), $value, $index]);
    case 1: return (e, [$value]) => e.instruction(Op.GroupIAdd, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 2: return (e, [$value]) => e.instruction(Op.GroupSMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 3: return (e, [$value]) => e.instruction(Op.GroupUMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 4: return (e, [$value]) => e.instruction(Op.GroupSMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 5: return (e, [$value]) => e.instruction(Op.GroupUMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 6: return (e, [$value]) => e.instruction(Op.GroupIAdd, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 7: return (e, [$value]) => e.instruction(Op.GroupSMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 8: return (e, [$value]) => e.instruction(Op.GroupUMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 9: return (e, [$value]) => e.instruction(Op.GroupSMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 10: return (e, [$value]) => e.instruction(Op.GroupUMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 11: return (e, [$value]) => e.instruction(Op.GroupIAdd, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
    case 12: return (e, [$value]) => e.instruction(Op.GroupSMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
    case 13: return (e, [$value]) => e.instruction(Op.GroupUMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
    case 14: return (e, [$value]) => e.instruction(Op.GroupSMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
    case 15: return (e, [$value]) => e.instruction(Op.GroupUMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_khr_extended_bit_ops(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$base, $insert, $offset, $count]) => e.instruction(Op.BitFieldInsert, e.result, [$base, $insert, $offset, $count]);
    case 1: return (e, [$base, $offset, $count]) => e.instruction(Op.BitFieldSExtract, e.result, [$base, $offset, $count]);
    case 2: return (e, [$base, $offset, $count]) => e.instruction(Op.BitFieldUExtract, e.result, [$base, $offset, $count]);
    case 3: return (e, [$x]) => e.instruction(Op.BitReverse, e.result, [$x]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_khr_gl_msaa_sharing(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$image, $coord, $sample]) => e.instruction(Op.ImageRead, e.result, [$image, $coord, ImageOperands.Sample | ImageOperands.SignExtend, $sample]);
    case 1: return (e, [$image, $coord, $sample]) => e.instruction(Op.ImageRead, e.result, [$image, $coord, ImageOperands.Sample | ImageOperands.ZeroExtend, $sample]);
    case 2: return (e, [$image, $coord, $sample]) => e.instruction(Op.ImageRead, e.result, [$image, $coord, ImageOperands.Sample, $sample]);
    case 3: return (e, [$image]) => e.instruction(Op.CompositeExtract, e.type("int"), [e.instruction(Op.ImageQuerySize, e.type(["vector","int","N"]), [$image]), e.number("Lane")]);
    case 4: return (e, [$image]) => e.instruction(Op.ImageQuerySize, e.result, [$image]);
    case 5: return (e, [$image]) => e.instruction(Op.VectorShuffle, e.result, [e.instruction(Op.ImageQuerySize, e.type("int3"), [$image]), e.null(e.type("int3")), 0, 1]);
    case 6: return (e, [$image]) => e.instruction(Op.IAdd, e.result, [e.instruction(Op.ImageQueryOrder, e.result, [$image]), e.constant(4272)]);
    case 7: return (e, [$image]) => e.instruction(Op.IAdd, e.result, [e.instruction(Op.ImageQueryFormat, e.result, [$image]), e.constant(4304)]);
    case 8: return (e, [$image]) => e.instruction(Op.ImageQuerySamples, e.result, [$image]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_khr_global_int32_base_atomics(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$p, $value]) => e.instruction(Op.AtomicIAdd, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 1: return (e, [$p, $value]) => e.instruction(Op.AtomicIAdd, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 2: return (e, [$p, $value]) => e.instruction(Op.AtomicISub, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 3: return (e, [$p, $value]) => e.instruction(Op.AtomicISub, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 4: return (e, [$p, $value]) => e.instruction(Op.AtomicExchange, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 5: return (e, [$p, $value]) => e.instruction(Op.AtomicExchange, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 6: return (e, [$p]) => e.instruction(Op.AtomicIIncrement, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed)]);
    case 7: return (e, [$p]) => e.instruction(Op.AtomicIIncrement, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed)]);
    case 8: return (e, [$p]) => e.instruction(Op.AtomicIDecrement, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed)]);
    case 9: return (e, [$p]) => e.instruction(Op.AtomicIDecrement, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed)]);
    case 10: return (e, [$p, $expected, $value]) => e.instruction(Op.AtomicCompareExchange, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), e.constant(MemorySemantics.Relaxed), $value, $expected]);
    case 11: return (e, [$p, $expected, $value]) => e.instruction(Op.AtomicCompareExchange, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), e.constant(MemorySemantics.Relaxed), $value, $expected]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_khr_global_int32_extended_atomics(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$p, $value]) => e.instruction(Op.AtomicSMin, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 1: return (e, [$p, $value]) => e.instruction(Op.AtomicSMin, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 2: return (e, [$p, $value]) => e.instruction(Op.AtomicUMin, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 3: return (e, [$p, $value]) => e.instruction(Op.AtomicUMin, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 4: return (e, [$p, $value]) => e.instruction(Op.AtomicSMax, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 5: return (e, [$p, $value]) => e.instruction(Op.AtomicSMax, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 6: return (e, [$p, $value]) => e.instruction(Op.AtomicUMax, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 7: return (e, [$p, $value]) => e.instruction(Op.AtomicUMax, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 8: return (e, [$p, $value]) => e.instruction(Op.AtomicAnd, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 9: return (e, [$p, $value]) => e.instruction(Op.AtomicAnd, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 10: return (e, [$p, $value]) => e.instruction(Op.AtomicOr, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 11: return (e, [$p, $value]) => e.instruction(Op.AtomicOr, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 12: return (e, [$p, $value]) => e.instruction(Op.AtomicXor, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 13: return (e, [$p, $value]) => e.instruction(Op.AtomicXor, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_khr_int64_base_atomics(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$p, $value]) => e.instruction(Op.AtomicIAdd, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 1: return (e, [$p, $value]) => e.instruction(Op.AtomicIAdd, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 2: return (e, [$p, $value]) => e.instruction(Op.AtomicISub, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 3: return (e, [$p, $value]) => e.instruction(Op.AtomicISub, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 4: return (e, [$p, $value]) => e.instruction(Op.AtomicExchange, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 5: return (e, [$p, $value]) => e.instruction(Op.AtomicExchange, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 6: return (e, [$p]) => e.instruction(Op.AtomicIIncrement, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed)]);
    case 7: return (e, [$p]) => e.instruction(Op.AtomicIIncrement, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed)]);
    case 8: return (e, [$p]) => e.instruction(Op.AtomicIDecrement, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed)]);
    case 9: return (e, [$p]) => e.instruction(Op.AtomicIDecrement, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed)]);
    case 10: return (e, [$p, $expected, $value]) => e.instruction(Op.AtomicCompareExchange, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), e.constant(MemorySemantics.Relaxed), $value, $expected]);
    case 11: return (e, [$p, $expected, $value]) => e.instruction(Op.AtomicCompareExchange, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), e.constant(MemorySemantics.Relaxed), $value, $expected]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_khr_int64_extended_atomics(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$p, $value]) => e.instruction(Op.AtomicSMin, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 1: return (e, [$p, $value]) => e.instruction(Op.AtomicSMin, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 2: return (e, [$p, $value]) => e.instruction(Op.AtomicUMin, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 3: return (e, [$p, $value]) => e.instruction(Op.AtomicUMin, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 4: return (e, [$p, $value]) => e.instruction(Op.AtomicSMax, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 5: return (e, [$p, $value]) => e.instruction(Op.AtomicSMax, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 6: return (e, [$p, $value]) => e.instruction(Op.AtomicUMax, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 7: return (e, [$p, $value]) => e.instruction(Op.AtomicUMax, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 8: return (e, [$p, $value]) => e.instruction(Op.AtomicAnd, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 9: return (e, [$p, $value]) => e.instruction(Op.AtomicAnd, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 10: return (e, [$p, $value]) => e.instruction(Op.AtomicOr, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 11: return (e, [$p, $value]) => e.instruction(Op.AtomicOr, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 12: return (e, [$p, $value]) => e.instruction(Op.AtomicXor, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 13: return (e, [$p, $value]) => e.instruction(Op.AtomicXor, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_khr_integer_dot_product(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$a, $b]) => e.instruction(Op.UDot, e.result, [$a, $b]);
    case 1: return (e, [$a, $b]) => e.instruction(Op.SDot, e.result, [$a, $b]);
    case 2: return (e, [$a, $b]) => e.instruction(Op.SUDot, e.result, [$a, $b]);
    case 3: return (e, [$a, $b]) => e.instruction(Op.SUDot, e.result, [$b, $a]);
    case 4: return (e, [$a, $b, $accumulator]) => e.instruction(Op.UDotAccSat, e.result, [$a, $b, $accumulator]);
    case 5: return (e, [$a, $b, $accumulator]) => e.instruction(Op.SDotAccSat, e.result, [$a, $b, $accumulator]);
    case 6: return (e, [$a, $b, $accumulator]) => e.instruction(Op.SUDotAccSat, e.result, [$a, $b, $accumulator]);
    case 7: return (e, [$a, $b, $accumulator]) => e.instruction(Op.SUDotAccSat, e.result, [$b, $a, $accumulator]);
    case 8: return (e, [$a, $b]) => e.instruction(Op.UDot, e.result, [$a, $b, PackedVectorFormat.PackedVectorFormat4x8Bit]);
    case 9: return (e, [$a, $b]) => e.instruction(Op.SDot, e.result, [$a, $b, PackedVectorFormat.PackedVectorFormat4x8Bit]);
    case 10: return (e, [$a, $b]) => e.instruction(Op.SUDot, e.result, [$a, $b, PackedVectorFormat.PackedVectorFormat4x8Bit]);
    case 11: return (e, [$a, $b]) => e.instruction(Op.SUDot, e.result, [$b, $a, PackedVectorFormat.PackedVectorFormat4x8Bit]);
    case 12: return (e, [$a, $b, $accumulator]) => e.instruction(Op.UDotAccSat, e.result, [$a, $b, $accumulator, PackedVectorFormat.PackedVectorFormat4x8Bit]);
    case 13: return (e, [$a, $b, $accumulator]) => e.instruction(Op.SDotAccSat, e.result, [$a, $b, $accumulator, PackedVectorFormat.PackedVectorFormat4x8Bit]);
    case 14: return (e, [$a, $b, $accumulator]) => e.instruction(Op.SUDotAccSat, e.result, [$a, $b, $accumulator, PackedVectorFormat.PackedVectorFormat4x8Bit]);
    case 15: return (e, [$a, $b, $accumulator]) => e.instruction(Op.SUDotAccSat, e.result, [$b, $a, $accumulator, PackedVectorFormat.PackedVectorFormat4x8Bit]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_khr_kernel_clock(index: number): Lowering {
  switch (index) {
    case 0: return (e, []) => e.instruction(Op.ReadClockKHR, e.result, [e.constant(Scope.Device)]);
    case 1: return (e, []) => e.instruction(Op.ReadClockKHR, e.result, [e.constant(Scope.Workgroup)]);
    case 2: return (e, []) => e.instruction(Op.ReadClockKHR, e.result, [e.constant(Scope.Subgroup)]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_khr_local_int32_base_atomics(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$p, $value]) => e.instruction(Op.AtomicIAdd, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 1: return (e, [$p, $value]) => e.instruction(Op.AtomicIAdd, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 2: return (e, [$p, $value]) => e.instruction(Op.AtomicISub, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 3: return (e, [$p, $value]) => e.instruction(Op.AtomicISub, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 4: return (e, [$p, $value]) => e.instruction(Op.AtomicExchange, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 5: return (e, [$p, $value]) => e.instruction(Op.AtomicExchange, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 6: return (e, [$p]) => e.instruction(Op.AtomicIIncrement, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed)]);
    case 7: return (e, [$p]) => e.instruction(Op.AtomicIIncrement, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed)]);
    case 8: return (e, [$p]) => e.instruction(Op.AtomicIDecrement, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed)]);
    case 9: return (e, [$p]) => e.instruction(Op.AtomicIDecrement, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed)]);
    case 10: return (e, [$p, $expected, $value]) => e.instruction(Op.AtomicCompareExchange, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), e.constant(MemorySemantics.Relaxed), $value, $expected]);
    case 11: return (e, [$p, $expected, $value]) => e.instruction(Op.AtomicCompareExchange, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), e.constant(MemorySemantics.Relaxed), $value, $expected]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_khr_local_int32_extended_atomics(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$p, $value]) => e.instruction(Op.AtomicSMin, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 1: return (e, [$p, $value]) => e.instruction(Op.AtomicSMin, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 2: return (e, [$p, $value]) => e.instruction(Op.AtomicUMin, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 3: return (e, [$p, $value]) => e.instruction(Op.AtomicUMin, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 4: return (e, [$p, $value]) => e.instruction(Op.AtomicSMax, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 5: return (e, [$p, $value]) => e.instruction(Op.AtomicSMax, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 6: return (e, [$p, $value]) => e.instruction(Op.AtomicUMax, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 7: return (e, [$p, $value]) => e.instruction(Op.AtomicUMax, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 8: return (e, [$p, $value]) => e.instruction(Op.AtomicAnd, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 9: return (e, [$p, $value]) => e.instruction(Op.AtomicAnd, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 10: return (e, [$p, $value]) => e.instruction(Op.AtomicOr, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 11: return (e, [$p, $value]) => e.instruction(Op.AtomicOr, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
    case 12: return (e, [$p, $value]) => e.instruction(Op.AtomicXor, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $value]);
    case 13: return (e, [$p, $value]) => e.instruction(Op.AtomicXor, e.result, [$p, e.constant(Scope.Workgroup), e.constant(MemorySemantics.Relaxed), $value]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_khr_mipmap_image(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$image, $sampler, $coord, $lod]) => { const $sampled = e.instruction(Op.SampledImage, e.type({"opcode":27,"operands":[{"argument":0}]}), [$image, $sampler]); return e.instruction(Op.ImageSampleExplicitLod, e.result, [$sampled, $coord, ImageOperands.Lod | ImageOperands.SignExtend, $lod]); };
    case 1: return (e, [$image, $sampler, $coord, $lod]) => { const $sampled = e.instruction(Op.SampledImage, e.type({"opcode":27,"operands":[{"argument":0}]}), [$image, $sampler]); return e.instruction(Op.ImageSampleExplicitLod, e.result, [$sampled, $coord, ImageOperands.Lod | ImageOperands.ZeroExtend, $lod]); };
    case 2: return (e, [$image, $sampler, $coord, $lod]) => { const $sampled = e.instruction(Op.SampledImage, e.type({"opcode":27,"operands":[{"argument":0}]}), [$image, $sampler]); return e.instruction(Op.ImageSampleExplicitLod, e.result, [$sampled, $coord, ImageOperands.Lod, $lod]); };
    case 3: return (e, [$image, $sampler, $coord, $lod]) => { const $sampled = e.instruction(Op.SampledImage, e.type({"opcode":27,"operands":[{"argument":0}]}), [$image, $sampler]); return e.instruction(Op.CompositeExtract, e.result, [e.instruction(Op.ImageSampleExplicitLod, e.type("float4"), [$sampled, $coord, ImageOperands.Lod, $lod]), 0]); };
    case 4: return (e, [$image, $sampler, $coord, $dx, $dy]) => { const $sampled = e.instruction(Op.SampledImage, e.type({"opcode":27,"operands":[{"argument":0}]}), [$image, $sampler]); return e.instruction(Op.ImageSampleExplicitLod, e.result, [$sampled, $coord, ImageOperands.Grad | ImageOperands.SignExtend, $dx, $dy]); };
    case 5: return (e, [$image, $sampler, $coord, $dx, $dy]) => { const $sampled = e.instruction(Op.SampledImage, e.type({"opcode":27,"operands":[{"argument":0}]}), [$image, $sampler]); return e.instruction(Op.ImageSampleExplicitLod, e.result, [$sampled, $coord, ImageOperands.Grad | ImageOperands.ZeroExtend, $dx, $dy]); };
    case 6: return (e, [$image, $sampler, $coord, $dx, $dy]) => { const $sampled = e.instruction(Op.SampledImage, e.type({"opcode":27,"operands":[{"argument":0}]}), [$image, $sampler]); return e.instruction(Op.ImageSampleExplicitLod, e.result, [$sampled, $coord, ImageOperands.Grad, $dx, $dy]); };
    case 7: return (e, [$image, $sampler, $coord, $dx, $dy]) => { const $sampled = e.instruction(Op.SampledImage, e.type({"opcode":27,"operands":[{"argument":0}]}), [$image, $sampler]); const $dx3 = e.instruction(Op.VectorShuffle, e.type("float3"), [$dx, $dx, 0, 1, 2]); const $dy3 = e.instruction(Op.VectorShuffle, e.type("float3"), [$dy, $dy, 0, 1, 2]); return e.instruction(Op.ImageSampleExplicitLod, e.result, [$sampled, $coord, ImageOperands.Grad | ImageOperands.SignExtend, $dx3, $dy3]); };
    case 8: return (e, [$image, $sampler, $coord, $dx, $dy]) => { const $sampled = e.instruction(Op.SampledImage, e.type({"opcode":27,"operands":[{"argument":0}]}), [$image, $sampler]); const $dx3 = e.instruction(Op.VectorShuffle, e.type("float3"), [$dx, $dx, 0, 1, 2]); const $dy3 = e.instruction(Op.VectorShuffle, e.type("float3"), [$dy, $dy, 0, 1, 2]); return e.instruction(Op.ImageSampleExplicitLod, e.result, [$sampled, $coord, ImageOperands.Grad | ImageOperands.ZeroExtend, $dx3, $dy3]); };
    case 9: return (e, [$image, $sampler, $coord, $dx, $dy]) => { const $sampled = e.instruction(Op.SampledImage, e.type({"opcode":27,"operands":[{"argument":0}]}), [$image, $sampler]); const $dx3 = e.instruction(Op.VectorShuffle, e.type("float3"), [$dx, $dx, 0, 1, 2]); const $dy3 = e.instruction(Op.VectorShuffle, e.type("float3"), [$dy, $dy, 0, 1, 2]); return e.instruction(Op.ImageSampleExplicitLod, e.result, [$sampled, $coord, ImageOperands.Grad, $dx3, $dy3]); };
    case 10: return (e, [$image, $sampler, $coord, $dx, $dy]) => { const $sampled = e.instruction(Op.SampledImage, e.type({"opcode":27,"operands":[{"argument":0}]}), [$image, $sampler]); return e.instruction(Op.CompositeExtract, e.result, [e.instruction(Op.ImageSampleExplicitLod, e.type("float4"), [$sampled, $coord, ImageOperands.Grad, $dx, $dy]), 0]); };
    case 11: return (e, [$image]) => e.instruction(Op.ImageQueryLevels, e.result, [$image]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_khr_mipmap_image_writes(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$image, $coord, $lod, $color]) => e.instruction(Op.ImageWrite, undefined, [$image, $coord, $color, ImageOperands.Lod | ImageOperands.SignExtend, $lod]);
    case 1: return (e, [$image, $coord, $lod, $color]) => e.instruction(Op.ImageWrite, undefined, [$image, $coord, $color, ImageOperands.Lod | ImageOperands.ZeroExtend, $lod]);
    case 2: return (e, [$image, $coord, $lod, $color]) => e.instruction(Op.ImageWrite, undefined, [$image, $coord, $color, ImageOperands.Lod, $lod]);
    case 3: return (e, [$image, $coord, $lod, $depth]) => e.instruction(Op.ImageWrite, undefined, [$image, $coord, $depth, ImageOperands.Lod, $lod]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_khr_subgroup_ballot(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$value, $index]) => e.instruction(Op.GroupNonUniformBroadcast, e.result, [e.constant(Scope.Subgroup), $value, $index]);
    case 1: return (e, [$value, $index]) => e.instruction(Op.GroupNonUniformShuffle, e.result, [e.constant(Scope.Subgroup), $value, $index]);
    case 2: return (e, [$value]) => e.instruction(Op.GroupNonUniformBroadcastFirst, e.result, [e.constant(Scope.Subgroup), $value]);
    case 3: return (e, [$predicate]) => e.instruction(Op.GroupNonUniformBallot, e.result, [e.constant(Scope.Subgroup), e.cast(e.type("bool"), $predicate)]);
    case 4: return (e, [$mask]) => e.instruction(Op.GroupNonUniformInverseBallot, e.type("bool"), [e.constant(Scope.Subgroup), $mask]);
    case 5: return (e, [$mask, $index]) => e.instruction(Op.GroupNonUniformBallotBitExtract, e.type("bool"), [e.constant(Scope.Subgroup), $mask, $index]);
    case 6: return (e, [$mask]) => e.instruction(Op.GroupNonUniformBallotBitCount, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $mask]);
    case 7: return (e, [$mask]) => e.instruction(Op.GroupNonUniformBallotBitCount, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $mask]);
    case 8: return (e, [$mask]) => e.instruction(Op.GroupNonUniformBallotBitCount, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $mask]);
    case 9: return (e, [$mask]) => e.instruction(Op.GroupNonUniformBallotFindLSB, e.result, [e.constant(Scope.Subgroup), $mask]);
    case 10: return (e, [$mask]) => e.instruction(Op.GroupNonUniformBallotFindMSB, e.result, [e.constant(Scope.Subgroup), $mask]);
    case 11: return (e, []) => e.variable(e.result, BuiltIn.SubgroupEqMask);
    case 12: return (e, []) => e.variable(e.result, BuiltIn.SubgroupGeMask);
    case 13: return (e, []) => e.variable(e.result, BuiltIn.SubgroupGtMask);
    case 14: return (e, []) => e.variable(e.result, BuiltIn.SubgroupLeMask);
    case 15: return (e, []) => e.variable(e.result, BuiltIn.SubgroupLtMask);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_khr_subgroup_clustered_reduce(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$value, $cluster_size]) => e.instruction(Op.GroupNonUniformFAdd, e.result, [e.constant(Scope.Subgroup), GroupOperation.ClusteredReduce, $value, $cluster_size]);
    case 1: return (e, [$value, $cluster_size]) => e.instruction(Op.GroupNonUniformIAdd, e.result, [e.constant(Scope.Subgroup), GroupOperation.ClusteredReduce, $value, $cluster_size]);
    case 2: return (e, [$value, $cluster_size]) => e.instruction(Op.GroupNonUniformFMul, e.result, [e.constant(Scope.Subgroup), GroupOperation.ClusteredReduce, $value, $cluster_size]);
    case 3: return (e, [$value, $cluster_size]) => e.instruction(Op.GroupNonUniformIMul, e.result, [e.constant(Scope.Subgroup), GroupOperation.ClusteredReduce, $value, $cluster_size]);
    case 4: return (e, [$value, $cluster_size]) => e.instruction(Op.GroupNonUniformFMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.ClusteredReduce, $value, $cluster_size]);
    case 5: return (e, [$value, $cluster_size]) => e.instruction(Op.GroupNonUniformSMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.ClusteredReduce, $value, $cluster_size]);
    case 6: return (e, [$value, $cluster_size]) => e.instruction(Op.GroupNonUniformUMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.ClusteredReduce, $value, $cluster_size]);
    case 7: return (e, [$value, $cluster_size]) => e.instruction(Op.GroupNonUniformFMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.ClusteredReduce, $value, $cluster_size]);
    case 8: return (e, [$value, $cluster_size]) => e.instruction(Op.GroupNonUniformSMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.ClusteredReduce, $value, $cluster_size]);
    case 9: return (e, [$value, $cluster_size]) => e.instruction(Op.GroupNonUniformUMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.ClusteredReduce, $value, $cluster_size]);
    case 10: return (e, [$value, $cluster_size]) => e.instruction(Op.GroupNonUniformBitwiseAnd, e.result, [e.constant(Scope.Subgroup), GroupOperation.ClusteredReduce, $value, $cluster_size]);
    case 11: return (e, [$value, $cluster_size]) => e.instruction(Op.GroupNonUniformBitwiseOr, e.result, [e.constant(Scope.Subgroup), GroupOperation.ClusteredReduce, $value, $cluster_size]);
    case 12: return (e, [$value, $cluster_size]) => e.instruction(Op.GroupNonUniformBitwiseXor, e.result, [e.constant(Scope.Subgroup), GroupOperation.ClusteredReduce, $value, $cluster_size]);
    case 13: return (e, [$predicate, $cluster_size]) => e.instruction(Op.GroupNonUniformLogicalAnd, e.type("bool"), [e.constant(Scope.Subgroup), GroupOperation.ClusteredReduce, e.cast(e.type("bool"), $predicate), $cluster_size]);
    case 14: return (e, [$predicate, $cluster_size]) => e.instruction(Op.GroupNonUniformLogicalOr, e.type("bool"), [e.constant(Scope.Subgroup), GroupOperation.ClusteredReduce, e.cast(e.type("bool"), $predicate), $cluster_size]);
    case 15: return (e, [$predicate, $cluster_size]) => e.instruction(Op.GroupNonUniformLogicalXor, e.type("bool"), [e.constant(Scope.Subgroup), GroupOperation.ClusteredReduce, e.cast(e.type("bool"), $predicate), $cluster_size]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_khr_subgroup_extended_types(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$value, $index]) => e.instruction(Op.GroupBroadcast, e.result, [e.constant(Scope.Subgroup), $value, $index]);
    case 1: return (e, [$value]) => e.instruction(Op.GroupIAdd, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 2: return (e, [$value]) => e.instruction(Op.GroupSMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 3: return (e, [$value]) => e.instruction(Op.GroupUMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 4: return (e, [$value]) => e.instruction(Op.GroupSMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 5: return (e, [$value]) => e.instruction(Op.GroupUMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 6: return (e, [$value]) => e.instruction(Op.GroupIAdd, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 7: return (e, [$value]) => e.instruction(Op.GroupSMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 8: return (e, [$value]) => e.instruction(Op.GroupUMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 9: return (e, [$value]) => e.instruction(Op.GroupSMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 10: return (e, [$value]) => e.instruction(Op.GroupUMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 11: return (e, [$value]) => e.instruction(Op.GroupIAdd, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
    case 12: return (e, [$value]) => e.instruction(Op.GroupSMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
    case 13: return (e, [$value]) => e.instruction(Op.GroupUMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
    case 14: return (e, [$value]) => e.instruction(Op.GroupSMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
    case 15: return (e, [$value]) => e.instruction(Op.GroupUMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_khr_subgroup_non_uniform_arithmetic(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$value]) => e.instruction(Op.GroupNonUniformFAdd, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 1: return (e, [$value]) => e.instruction(Op.GroupNonUniformIAdd, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 2: return (e, [$value]) => e.instruction(Op.GroupNonUniformFMul, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 3: return (e, [$value]) => e.instruction(Op.GroupNonUniformIMul, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 4: return (e, [$value]) => e.instruction(Op.GroupNonUniformFMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 5: return (e, [$value]) => e.instruction(Op.GroupNonUniformSMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 6: return (e, [$value]) => e.instruction(Op.GroupNonUniformUMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 7: return (e, [$value]) => e.instruction(Op.GroupNonUniformFMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 8: return (e, [$value]) => e.instruction(Op.GroupNonUniformSMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 9: return (e, [$value]) => e.instruction(Op.GroupNonUniformUMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 10: return (e, [$value]) => e.instruction(Op.GroupNonUniformFAdd, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 11: return (e, [$value]) => e.instruction(Op.GroupNonUniformIAdd, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 12: return (e, [$value]) => e.instruction(Op.GroupNonUniformFMul, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 13: return (e, [$value]) => e.instruction(Op.GroupNonUniformIMul, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 14: return (e, [$value]) => e.instruction(Op.GroupNonUniformFMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 15: return (e, [$value]) => e.instruction(Op.GroupNonUniformSMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 16: return (e, [$value]) => e.instruction(Op.GroupNonUniformUMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 17: return (e, [$value]) => e.instruction(Op.GroupNonUniformFMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 18: return (e, [$value]) => e.instruction(Op.GroupNonUniformSMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 19: return (e, [$value]) => e.instruction(Op.GroupNonUniformUMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 20: return (e, [$value]) => e.instruction(Op.GroupNonUniformFAdd, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
    case 21: return (e, [$value]) => e.instruction(Op.GroupNonUniformIAdd, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
    case 22: return (e, [$value]) => e.instruction(Op.GroupNonUniformFMul, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
    case 23: return (e, [$value]) => e.instruction(Op.GroupNonUniformIMul, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
    case 24: return (e, [$value]) => e.instruction(Op.GroupNonUniformFMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
    case 25: return (e, [$value]) => e.instruction(Op.GroupNonUniformSMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
    case 26: return (e, [$value]) => e.instruction(Op.GroupNonUniformUMin, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
    case 27: return (e, [$value]) => e.instruction(Op.GroupNonUniformFMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
    case 28: return (e, [$value]) => e.instruction(Op.GroupNonUniformSMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
    case 29: return (e, [$value]) => e.instruction(Op.GroupNonUniformUMax, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
    case 30: return (e, [$value]) => e.instruction(Op.GroupNonUniformBitwiseAnd, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 31: return (e, [$value]) => e.instruction(Op.GroupNonUniformBitwiseOr, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 32: return (e, [$value]) => e.instruction(Op.GroupNonUniformBitwiseXor, e.result, [e.constant(Scope.Subgroup), GroupOperation.Reduce, $value]);
    case 33: return (e, [$value]) => e.instruction(Op.GroupNonUniformBitwiseAnd, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 34: return (e, [$value]) => e.instruction(Op.GroupNonUniformBitwiseOr, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 35: return (e, [$value]) => e.instruction(Op.GroupNonUniformBitwiseXor, e.result, [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, $value]);
    case 36: return (e, [$value]) => e.instruction(Op.GroupNonUniformBitwiseAnd, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
    case 37: return (e, [$value]) => e.instruction(Op.GroupNonUniformBitwiseOr, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
    case 38: return (e, [$value]) => e.instruction(Op.GroupNonUniformBitwiseXor, e.result, [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, $value]);
    case 39: return (e, [$predicate]) => e.instruction(Op.GroupNonUniformLogicalAnd, e.type("bool"), [e.constant(Scope.Subgroup), GroupOperation.Reduce, e.cast(e.type("bool"), $predicate)]);
    case 40: return (e, [$predicate]) => e.instruction(Op.GroupNonUniformLogicalOr, e.type("bool"), [e.constant(Scope.Subgroup), GroupOperation.Reduce, e.cast(e.type("bool"), $predicate)]);
    case 41: return (e, [$predicate]) => e.instruction(Op.GroupNonUniformLogicalXor, e.type("bool"), [e.constant(Scope.Subgroup), GroupOperation.Reduce, e.cast(e.type("bool"), $predicate)]);
    case 42: return (e, [$predicate]) => e.instruction(Op.GroupNonUniformLogicalAnd, e.type("bool"), [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, e.cast(e.type("bool"), $predicate)]);
    case 43: return (e, [$predicate]) => e.instruction(Op.GroupNonUniformLogicalOr, e.type("bool"), [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, e.cast(e.type("bool"), $predicate)]);
    case 44: return (e, [$predicate]) => e.instruction(Op.GroupNonUniformLogicalXor, e.type("bool"), [e.constant(Scope.Subgroup), GroupOperation.InclusiveScan, e.cast(e.type("bool"), $predicate)]);
    case 45: return (e, [$predicate]) => e.instruction(Op.GroupNonUniformLogicalAnd, e.type("bool"), [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, e.cast(e.type("bool"), $predicate)]);
    case 46: return (e, [$predicate]) => e.instruction(Op.GroupNonUniformLogicalOr, e.type("bool"), [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, e.cast(e.type("bool"), $predicate)]);
    case 47: return (e, [$predicate]) => e.instruction(Op.GroupNonUniformLogicalXor, e.type("bool"), [e.constant(Scope.Subgroup), GroupOperation.ExclusiveScan, e.cast(e.type("bool"), $predicate)]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_khr_subgroup_non_uniform_vote(index: number): Lowering {
  switch (index) {
    case 0: return (e, []) => e.instruction(Op.GroupNonUniformElect, e.type("bool"), [e.constant(Scope.Subgroup)]);
    case 1: return (e, [$predicate]) => e.instruction(Op.GroupNonUniformAll, e.type("bool"), [e.constant(Scope.Subgroup), e.cast(e.type("bool"), $predicate)]);
    case 2: return (e, [$predicate]) => e.instruction(Op.GroupNonUniformAny, e.type("bool"), [e.constant(Scope.Subgroup), e.cast(e.type("bool"), $predicate)]);
    case 3: return (e, [$value]) => e.instruction(Op.GroupNonUniformAllEqual, e.type("bool"), [e.constant(Scope.Subgroup), $value]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_khr_subgroup_rotate(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$value, $delta]) => e.instruction(Op.GroupNonUniformRotateKHR, e.result, [e.constant(Scope.Subgroup), $value, $delta]);
    case 1: return (e, [$value, $delta, $cluster_size]) => e.instruction(Op.GroupNonUniformRotateKHR, e.result, [e.constant(Scope.Subgroup), $value, $delta, $cluster_size]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_khr_subgroup_shuffle(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$value, $index]) => e.instruction(Op.GroupNonUniformShuffle, e.result, [e.constant(Scope.Subgroup), $value, $index]);
    case 1: return (e, [$value, $mask]) => e.instruction(Op.GroupNonUniformShuffleXor, e.result, [e.constant(Scope.Subgroup), $value, $mask]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_khr_subgroup_shuffle_relative(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$value, $delta]) => e.instruction(Op.GroupNonUniformShuffleUp, e.result, [e.constant(Scope.Subgroup), $value, $delta]);
    case 1: return (e, [$value, $delta]) => e.instruction(Op.GroupNonUniformShuffleDown, e.result, [e.constant(Scope.Subgroup), $value, $delta]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_cl_khr_work_group_uniform_arithmetic(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$predicate]) => e.instruction(Op.GroupLogicalAndKHR, e.type("bool"), [e.constant(Scope.Workgroup), GroupOperation.Reduce, e.cast(e.type("bool"), $predicate)]);
    case 1: return (e, [$predicate]) => e.instruction(Op.GroupLogicalOrKHR, e.type("bool"), [e.constant(Scope.Workgroup), GroupOperation.Reduce, e.cast(e.type("bool"), $predicate)]);
    case 2: return (e, [$predicate]) => e.instruction(Op.GroupLogicalXorKHR, e.type("bool"), [e.constant(Scope.Workgroup), GroupOperation.Reduce, e.cast(e.type("bool"), $predicate)]);
    case 3: return (e, [$predicate]) => e.instruction(Op.GroupLogicalAndKHR, e.type("bool"), [e.constant(Scope.Workgroup), GroupOperation.InclusiveScan, e.cast(e.type("bool"), $predicate)]);
    case 4: return (e, [$predicate]) => e.instruction(Op.GroupLogicalOrKHR, e.type("bool"), [e.constant(Scope.Workgroup), GroupOperation.InclusiveScan, e.cast(e.type("bool"), $predicate)]);
    case 5: return (e, [$predicate]) => e.instruction(Op.GroupLogicalXorKHR, e.type("bool"), [e.constant(Scope.Workgroup), GroupOperation.InclusiveScan, e.cast(e.type("bool"), $predicate)]);
    case 6: return (e, [$predicate]) => e.instruction(Op.GroupLogicalAndKHR, e.type("bool"), [e.constant(Scope.Workgroup), GroupOperation.ExclusiveScan, e.cast(e.type("bool"), $predicate)]);
    case 7: return (e, [$predicate]) => e.instruction(Op.GroupLogicalOrKHR, e.type("bool"), [e.constant(Scope.Workgroup), GroupOperation.ExclusiveScan, e.cast(e.type("bool"), $predicate)]);
    case 8: return (e, [$predicate]) => e.instruction(Op.GroupLogicalXorKHR, e.type("bool"), [e.constant(Scope.Workgroup), GroupOperation.ExclusiveScan, e.cast(e.type("bool"), $predicate)]);
    case 9: return (e, [$value]) => e.instruction(Op.GroupBitwiseAndKHR, e.result, [e.constant(Scope.Workgroup), GroupOperation.Reduce, $value]);
    case 10: return (e, [$value]) => e.instruction(Op.GroupBitwiseOrKHR, e.result, [e.constant(Scope.Workgroup), GroupOperation.Reduce, $value]);
    case 11: return (e, [$value]) => e.instruction(Op.GroupBitwiseXorKHR, e.result, [e.constant(Scope.Workgroup), GroupOperation.Reduce, $value]);
    case 12: return (e, [$value]) => e.instruction(Op.GroupBitwiseAndKHR, e.result, [e.constant(Scope.Workgroup), GroupOperation.InclusiveScan, $value]);
    case 13: return (e, [$value]) => e.instruction(Op.GroupBitwiseOrKHR, e.result, [e.constant(Scope.Workgroup), GroupOperation.InclusiveScan, $value]);
    case 14: return (e, [$value]) => e.instruction(Op.GroupBitwiseXorKHR, e.result, [e.constant(Scope.Workgroup), GroupOperation.InclusiveScan, $value]);
    case 15: return (e, [$value]) => e.instruction(Op.GroupBitwiseAndKHR, e.result, [e.constant(Scope.Workgroup), GroupOperation.ExclusiveScan, $value]);
    case 16: return (e, [$value]) => e.instruction(Op.GroupBitwiseOrKHR, e.result, [e.constant(Scope.Workgroup), GroupOperation.ExclusiveScan, $value]);
    case 17: return (e, [$value]) => e.instruction(Op.GroupBitwiseXorKHR, e.result, [e.constant(Scope.Workgroup), GroupOperation.ExclusiveScan, $value]);
    case 18: return (e, [$value]) => e.instruction(Op.GroupFMulKHR, e.result, [e.constant(Scope.Workgroup), GroupOperation.Reduce, $value]);
    case 19: return (e, [$value]) => e.instruction(Op.GroupIMulKHR, e.result, [e.constant(Scope.Workgroup), GroupOperation.Reduce, $value]);
    case 20: return (e, [$value]) => e.instruction(Op.GroupFMulKHR, e.result, [e.constant(Scope.Workgroup), GroupOperation.InclusiveScan, $value]);
    case 21: return (e, [$value]) => e.instruction(Op.GroupIMulKHR, e.result, [e.constant(Scope.Workgroup), GroupOperation.InclusiveScan, $value]);
    case 22: return (e, [$value]) => e.instruction(Op.GroupFMulKHR, e.result, [e.constant(Scope.Workgroup), GroupOperation.ExclusiveScan, $value]);
    case 23: return (e, [$value]) => e.instruction(Op.GroupIMulKHR, e.result, [e.constant(Scope.Workgroup), GroupOperation.ExclusiveScan, $value]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

function lower_atomics_3(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$order, $scope, ...$spaces]) => e.instruction(Op.MemoryBarrier, undefined, [e.constant(Scope.CrossDevice), e.or(e.or(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), e.constant(MemorySemantics.WorkgroupMemory)), e.constant(MemorySemantics.CrossWorkgroupMemory))]);
    case 1: return (e, [$p, $x]) => e.instruction(Op.AtomicFAddEXT, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $x]);
    case 2: return (e, [$p, $x]) => e.instruction(Op.AtomicFMinEXT, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $x]);
    case 3: return (e, [$p, $x]) => e.instruction(Op.AtomicFMaxEXT, e.result, [$p, e.constant(Scope.Device), e.constant(MemorySemantics.Relaxed), $x]);
    case 4: return (e, [$p, $x, $order, $scope, $is_volatile]) => e.instruction(Op.AtomicFAddEXT, e.result, [$p, e.constant(Scope.Device), e.or(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), e.constant(MemorySemantics.WorkgroupMemory)), $x]);
    case 5: return (e, [$p, $x, $order, $scope, $is_volatile]) => e.instruction(Op.AtomicFMinEXT, e.result, [$p, e.constant(Scope.Device), e.or(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), e.constant(MemorySemantics.WorkgroupMemory)), $x]);
    case 6: return (e, [$p, $x, $order, $scope, $is_volatile]) => e.instruction(Op.AtomicFMaxEXT, e.result, [$p, e.constant(Scope.Device), e.or(e.mapValue($order, [[0,0],[2,2],[3,4],[4,8],[5,16]]), e.constant(MemorySemantics.WorkgroupMemory)), $x]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}
