// What is compared of the SPIR-V grammar.

import type {
  EnumerantModel,
  InstructionModel,
  InstructionSetModel,
  OperandModel,
  SpirvModel,
} from "../../generated/schemas/model.ts";
import { fixed, gate, noted, offers } from "./comparisons.ts";
import { by, section, type Aspects, type Section } from "./section.ts";
import type { Side } from "./side.ts";

type Available = Pick<EnumerantModel, "aliases" | "capabilities" | "gate">;

type Located<One> = One & { readonly source: string };

function listing<One extends { file: string }>(
  list: (spirv: SpirvModel) => readonly One[],
): (side: Side) => Located<One>[] {
  return ({ model }) => list(model.spirv).map((one) => ({ ...one, source: one.file }));
}

/** An operand's name is only a comment. */
const operandsText = (operands: readonly OperandModel[]): string =>
  operands.map(({ kind, quantifier = "" }) => kind + quantifier).join(", ");

const AVAILABILITY: Aspects<Available> = {
  gate: by(gate, (one) => one.gate),
  aliases: by(offers, (one) => one.aliases),
  capabilities: by(noted, (one) => one.capabilities.toSorted().join(", ")),
};

const ENUMERANT: Aspects<EnumerantModel> = {
  value: by(fixed, (one) => one.value),
  parameters: by(fixed, (one) => operandsText(one.parameters)),
  ...AVAILABILITY,
};

export const GRAMMAR_SECTIONS: readonly Section[] = [
  section({ kind: "SPIR-V extension", list: listing((spirv) => spirv.extensions) }),
  section({ kind: "capability", list: listing((spirv) => spirv.capabilities), aspects: ENUMERANT }),
  section<Located<InstructionModel>>({
    kind: "instruction",
    list: listing((spirv) => spirv.instructions),
    aspects: {
      opcode: by(fixed, (one) => one.opcode),
      operands: by(fixed, ({ hasType, hasResult, operands }) =>
        [hasType && "IdResultType", hasResult && "IdResult", operandsText(operands)].filter(Boolean).join(", "),
      ),
      ...AVAILABILITY,
    },
  }),
  section<Located<InstructionSetModel>>({
    kind: "instruction set",
    list: listing((spirv) => spirv.instructionSets),
    aspects: { prefix: by(fixed, (one) => one.prefix), ...AVAILABILITY },
  }),
  section({
    kind: "enumerant",
    list: listing((spirv) =>
      spirv.operandKinds.flatMap(({ name, enumerants }) =>
        enumerants.map((one) => ({ ...one, name: `${name}.${one.name}` })),
      ),
    ),
    aspects: ENUMERANT,
  }),
];
