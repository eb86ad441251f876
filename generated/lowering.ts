// Written by `clspec generate` from the spec. Do not edit.
import type { Lowering } from "../common/primitives.ts";
import type { LoweringReference } from "../common/tables.ts";
import { BuiltIn, MemorySemantics, Op, Scope } from "./opcodes.ts";

export function lowering([group, index]: LoweringReference): Lowering {
  switch (group) {
    case "images": return lower_images(index);
    case "work_item": return lower_work_item(index);
    case "cl_intel_split_work_group_barrier": return lower_cl_intel_split_work_group_barrier(index);
    case "cl_khr_extended_bit_ops": return lower_cl_khr_extended_bit_ops(index);
  }
  throw new RangeError(`no lowering for group ${group}`);
}

function lower_images(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$value]) => e.instruction(Op.ConstantSampler, e.result, [e.literal(e.mapValue($value, [[2,1],[4,2],[6,3],[8,4],[0,0]], 14)), e.literal(e.mapFlags($value, [[1,1]])), e.literal(e.mapValue($value, [[32,1],[16,0]], 48))]);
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

function lower_cl_intel_split_work_group_barrier(index: number): Lowering {
  switch (index) {
    case 0: return (e, [$flags, $scope]) => e.instruction(Op.ControlBarrierArriveEXT, undefined, [e.constant(Scope.Workgroup), e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.or(e.constant(MemorySemantics.Release), e.mapFlags($flags, [[1,256],[2,512],[4,2048]]))]);
    case 1: return (e, [$flags, $scope]) => e.instruction(Op.ControlBarrierWaitEXT, undefined, [e.constant(Scope.Workgroup), e.mapValue($scope, [[0,4],[4,3],[1,2],[2,1],[3,0]]), e.or(e.constant(MemorySemantics.Acquire), e.mapFlags($flags, [[1,256],[2,512],[4,2048]]))]);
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
