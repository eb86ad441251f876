// Copies a passage that the build has preprocessed into one compile, with that compile's atoms and locations.

import type { Passage } from "../../common/passages.ts";
import type { Location, SourceFile } from "../base/sources.ts";
import { Tok } from "../base/tokens.ts";
import { FIXED_ATOMS, Flag, type Atom } from "./atoms.ts";
import type { Macro } from "./macro.ts";
import type { Preprocessor } from "./preprocessor.ts";
import type { TokenBuffer } from "./token-buffer.ts";

const FIXED_TOKENS = FIXED_ATOMS.map(({ token }) => token);

/** Tells apart all that a name can mean in a shipped header. It is empty if the name does not expand there. */
export function definitionOf({ expander, diagnostics }: Preprocessor, atom: Atom): string {
  const macro = expander.macroOf(atom);
  if (macro === null || macro.isProgramsOwn) return "";
  if (macro.compute) return "computed";
  if (macro.at === 0) return `${macro.parameters?.map(({ text }) => text).join()} = ${expander.spell(macro.body)}`;
  const { name, base, isSystem } = diagnostics.sources.fileOf(macro.at);
  return isSystem ? `${name}:${macro.at - base}` : "replaced";
}

/** False if the program has changed a macro that the passage names. Then nothing is copied. */
export function copyPassage(
  preprocessor: Preprocessor,
  passage: Passage,
  file: SourceFile,
  output: TokenBuffer,
): boolean {
  const { atoms, diagnostics } = preprocessor;
  const { sources } = diagnostics;
  const { expansions, macroCalls } = passage;
  const macros = passage.macros.map((macro) => atoms.intern(macro[0], Tok.Identifier));
  const words = passage.words.map((word) => atoms.intern(word, Tok.Identifier));
  if (macros.some((atom, i) => definitionOf(preprocessor, atom) !== passage.macros[i][1])) return false;
  if (words.some((atom) => atom.macro !== null && definitionOf(preprocessor, atom) !== "")) return false;
  const literals = passage.literals.map((literal) => atoms.intern(literal[0], literal[1]));
  const ownTokens = FIXED_TOKENS.concat(macros.concat(words, literals).map((atom) => atom.token));

  const fileShift = file.base - 1;
  const expansionShift = 1 - sources.nextExpansion;
  const moved = (at: Location): Location => at + (at > 0 ? fileShift : expansionShift);
  for (let i = 0; i < expansions.length; i += 2)
    sources.expand(macros[expansions[i]].macro as Macro, moved(expansions[i + 1]));
  for (let i = 0; i < macroCalls.length; i += 2) sources.noteMacroCall(moved(macroCalls[i]), moved(macroCalls[i + 1]));
  relocate(output.addAll(passage.tokens, file.base + passage.start), ownTokens, fileShift, expansionShift);
  return true;
}

/** A function of its own, which V8 optimises quickly. */
function relocate(tokens: Int32Array, ownTokens: readonly number[], fileShift: number, expansionShift: number): void {
  for (let i = 0, end = tokens.length; i < end; i += 2) {
    const token = tokens[i];
    const at = tokens[i + 1];
    tokens[i] = ownTokens[token >> Flag.Bits] | (token & Flag.All);
    tokens[i + 1] = at + (at > 0 ? fileShift : expansionShift);
  }
}
