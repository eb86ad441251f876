// Which parts of the SPIR-V grammar some extensions add to the back end.

import type { EnumerantModel, SpirvModel } from "../../../generated/schemas/model.ts";
import type { Selection } from "../../reference/selection.ts";

type Item = Pick<EnumerantModel, "file" | "version" | "extensions" | "capabilities">;

/** The back end is taken to have the core of SPIR-V, unless the whole spec is asked for. */
export function additionsIn(spirv: SpirvModel, { files }: Selection): SpirvModel {
  const paths = new Set(files.map(({ path }) => path));
  const isOwn = ({ file }: Item): boolean => paths.has(file);
  const isBeyondCore = (item: Item): boolean => isOwn(item) || item.extensions.length > 0 || item.version === undefined;
  const capabilities = spirv.capabilities.filter(isBeyondCore).map(({ name }) => name);
  const extensions = spirv.extensions.map(({ name }) => name);
  // The model has every enumerant of an operand's kind, whatever extension brings it.
  const isBrought = (item: Item): boolean =>
    isOwn(item) ||
    item.extensions.some((name) => extensions.includes(name)) ||
    (item.version === undefined && item.capabilities.some((name) => capabilities.includes(name)));

  return {
    ...spirv,
    capabilities: spirv.capabilities.filter(isBeyondCore),
    instructions: spirv.instructions.filter((one) => (one.set ? isOwn(one) : isBeyondCore(one))),
    operandKinds: spirv.operandKinds.map((kind) => ({ ...kind, enumerants: kind.enumerants.filter(isBrought) })),
  };
}
