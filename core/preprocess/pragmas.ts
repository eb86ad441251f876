// Pragmas. They are taken out of the token stream, so they may stand anywhere; the parser asks for them by position.

import { didYouMean } from "../../common/nearest.ts";
import { lastAtMost } from "../../common/sorted.ts";
import type { Location } from "../diagnostics/sources.ts";
import { evaluateCondition } from "./condition.ts";
import type { Preprocessor } from "./preprocessor.ts";
import { Tok, type TokenList } from "./tokens.ts";

/** A setting that pragmas change as the text goes on. */
class Timeline<Value> {
  private readonly positions = [0];

  constructor(private readonly values: Value[]) {}

  set(position: number, value: Value): void {
    this.positions.push(position);
    this.values.push(value);
  }

  at(position: number): Value {
    return this.values[lastAtMost(this.positions, position)];
  }
}

/** Positions are indices of tokens. */
export class Pragmas {
  /** Every pragma's text, for -E. */
  readonly written: { position: number; text: string }[] = [];
  /** The greatest alignment of a struct's member. */
  readonly packing = new Timeline([Infinity]);
  /** By the position of the loop: how many times, or 0 for as many as possible. */
  readonly unrolling = new Map<number, number>();
  /** Whether any pragma forbids contraction. SPIR-V can say so only for a whole kernel. */
  forbidsContraction = false;
  private readonly savedPacking: number[] = [];

  /** `text` is what follows "#pragma". */
  add(preprocessor: Preprocessor, text: string, at: Location, position: number): void {
    const { expander, atoms, diagnostics } = preprocessor;
    const tokens = expander.tokenize(text, at);
    const words = (list: TokenList): string[] => list.flatMap((token, i) => (i % 2 ? [] : atoms.of(token).text));
    const [first, second, ...rest] = words(tokens);
    const operands = (): TokenList => expander.expandAll(tokens.slice(2));
    this.written.push({ position, text });

    if (first === "unroll") {
      const count = operands();
      const isNumeric = count.length > 0 && count.every((token, i) => i % 2 || atoms.of(token).kind < Tok.Identifier);
      this.unrolling.set(position, isNumeric ? Number(evaluateCondition(count, at, expander, atoms, diagnostics)) : 0);
    } else if (first === "nounroll") {
      this.unrolling.set(position, 1);
    } else if (first === "pack") {
      this.pack(preprocessor, words(operands()), at, position);
    } else if (first === "message") {
      diagnostics.warn(
        "#pragma-messages",
        at,
        words(operands())
          .filter((word) => word.startsWith('"'))
          .map((word) => word.slice(1, -1))
          .join(""),
      );
    } else if ((first === "OPENCL" || first === "STDC") && second === "FP_CONTRACT") {
      this.forbidsContraction ||= rest[0] === "OFF";
    } else if (first === "OPENCL" && second === "EXTENSION") {
      checkExtensionPragma(preprocessor, rest, at);
    }
  }

  // pack: '(' [n] ')' | '(' 'push' [',' n] ')' | '(' 'pop' ')'
  private pack({ diagnostics }: Preprocessor, words: string[], at: Location, position: number): void {
    const number = words.find((word) => /^\d/.test(word));
    if (words[0] !== "(" || (number !== undefined && !/^(1|2|4|8|16)$/.test(number))) {
      return diagnostics.warn("ignored-pragmas", at, "'#pragma pack' takes 1, 2, 4, 8 or 16 in parentheses; ignored");
    }
    const current = this.packing.at(position);
    if (words[1] === "push") this.savedPacking.push(current);
    const otherwise = words[1] === "push" ? current : words[1] === "pop" ? this.savedPacking.pop() : undefined;
    this.packing.set(position, Number(number ?? otherwise ?? Infinity));
  }
}

/** An extension that is on needs no pragma, so all that one can do is show a mistake. */
function checkExtensionPragma(
  { environment, diagnostics }: Preprocessor,
  [name, colon, behaviour]: string[],
  at: Location,
): void {
  const { features } = environment.spec;
  const warn = (message: string): void => diagnostics.warn("ignored-pragmas", at, `${message}; ignored`);
  if (colon !== ":" || !/^(enable|disable|begin|end)$/.test(behaviour))
    return warn("expected 'NAME : enable' or 'NAME : disable'");
  if (name === "all" || behaviour !== "enable" || environment.allows(name)) return;
  if (features.has(name)) warn(`OpenCL extension '${name}' is off; -cl-ext=+${name} turns it on`);
  else
    diagnostics.warn("ignored-pragmas", at, `unknown OpenCL extension '${name}'${didYouMean(name, features.keys())}`);
}
