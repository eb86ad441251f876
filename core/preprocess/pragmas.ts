// Pragmas. They are taken out of the token stream, so they may stand anywhere; the parser asks for them by position.
// The spec says which exist. Each applies to the loop after it, holds for a region, or acts on the spot.

import { didYouMean } from "../../common/nearest.ts";
import type { Location } from "../base/sources.ts";
import { Tok } from "../base/tokens.ts";
import { faultOfFlag, UNKNOWN_OPTION } from "../base/warnings.ts";
import type { TokenList } from "./atoms.ts";
import { matchPragma, type Pragma } from "./pragma-patterns.ts";
import type { Preprocessor } from "./preprocessor.ts";
import { NO_PRAGMAS, Regions, type Region } from "./regions.ts";
import { Timeline } from "./timeline.ts";

/** A warning about a pragma. The front end decides whether the code around it matters. */
export interface PragmaWarning {
  readonly code: string;
  readonly at: Location;
  readonly message: string;
  readonly position: number;
}

/** Positions are indices of tokens. */
export class Pragmas {
  /** The text of those that are not the preprocessor's own, for -E. */
  readonly written: { position: number; text: string }[] = [];
  readonly warnings: PragmaWarning[] = [];
  /** The greatest alignment of a struct's member. */
  readonly packing = new Timeline(Infinity);
  /** How many regions are open whose functions are for both the host and the device. */
  readonly bothSides = new Timeline(0);
  /** As they would follow -W. */
  readonly warningFlags = new Timeline<readonly string[]>([]);
  readonly regions: Regions;
  private readonly loops = new Map<number, Pragma[]>();

  private readonly savedPacking: number[] = [];
  private readonly savedFlags: (readonly string[])[] = [];
  private position = 0;

  constructor(
    private readonly preprocessor: Preprocessor,
    private readonly kindAt: (position: number) => Tok,
  ) {
    const initial = preprocessor.environment.buildOptions.flatMap(({ pragma }) => (pragma ? this.read(pragma, 0) : []));
    this.regions = new Regions(initial, kindAt);
  }

  /** `text` is what follows "#pragma". */
  add(text: string, at: Location, position: number): void {
    this.position = position;
    const pragmas = this.read(text, at);
    for (const pragma of pragmas) this.carryOut(pragma);
    const isOwn = ({ row }: Pragma): boolean => ["include_once", "push_macro", "pop_macro"].includes(row.effect ?? "");
    if (!pragmas.some(isOwn)) this.written.push({ position, text });
  }

  /** Those that stand just before the loop that starts there. */
  before(position: number): Region {
    return this.loops.get(position) ?? NO_PRAGMAS;
  }

  /** Checks what needs the token after a pragma. */
  finish(): void {
    const { kindAt } = this;
    for (const [position, [{ name, at }]] of this.loops) {
      this.position = position;
      if (![Tok.For, Tok.While, Tok.Do, Tok.Attribute, Tok.LeftBracket].includes(kindAt(position)))
        this.warn(at, `'${name}' is ignored: no loop follows it`);
    }
  }

  private read(text: string, at: Location): Pragma[] {
    const { preprocessor } = this;
    const tokens = preprocessor.expander.tokenize(text, at);
    const matched = tokens.length === 0 ? [] : matchPragma(preprocessor, tokens, at);
    for (const one of matched) if (!("row" in one)) this.warn(at, one.message, one.code);
    return matched.filter((one) => "row" in one).filter((pragma) => this.isUsable(pragma));
  }

  private isUsable({ name, row, at }: Pragma): boolean {
    const { environment } = this.preprocessor;
    if (!environment.require(row.gate, at, `'${name}'`)) return false;
    const obstacle = environment.obstacleTo(row);
    if (obstacle) this.warn(at, `'${name}' is ignored: ${obstacle}`);
    return obstacle === undefined;
  }

  private carryOut(pragma: Pragma): void {
    const { preprocessor, position } = this;
    const { row, args, rest, at } = pragma;
    const words = (tokens: TokenList): string[] =>
      tokens.flatMap((token, i) => (i % 2 ? [] : preprocessor.atoms.of(token).text));
    const expanded = (): string[] => words(preprocessor.expander.expandAll(rest));
    const text = (): string =>
      expanded()
        .map((word) => (word.startsWith('"') ? word.slice(1, -1) : ""))
        .join("");
    if (row.setting !== undefined) this.regions.set(position, pragma);
    if (row.subjects.includes("loop")) this.loops.set(position, [...this.before(position), pragma]);
    switch (row.effect) {
      case "include_once":
        return preprocessor.includeOnce();
      case "system_header":
        return preprocessor.markSystemHeader();
      case "push_macro":
        return preprocessor.pushMacro(String(args[0]));
      case "pop_macro":
        return preprocessor.popMacro(String(args[0]));
      case "message":
        return preprocessor.diagnostics.warn("#pragma-messages", at, text());
      case "error":
        return preprocessor.diagnostics.error("preprocess", at, text());
      case "diagnostic":
        return this.diagnostic(words(rest), at);
      case "extension":
        return this.extension(words(rest), at);
      case "pack_members":
        return this.pack(expanded(), at);
      case "both_sides":
        return this.forceBothSides(words(rest).join(" "), at);
    }
  }

  private forceBothSides(action: string, at: Location): void {
    const { bothSides, position } = this;
    if (action === "begin") bothSides.set(position, bothSides.latest + 1);
    else if (action === "end" && bothSides.latest > 0) bothSides.set(position, bothSides.latest - 1);
    else this.warn(at, "expected 'begin', or an 'end' that matches one; ignored");
  }

  // pack: '(' [n] ')' | '(' 'push' [',' n] ')' | '(' 'pop' ')'
  private pack(words: string[], at: Location): void {
    const [, action, number] = /^\((?:(push|pop)(?:,[a-z_]\w*)?,?)?(1|2|4|8|16)?\)$/i.exec(words.join("")) ?? [null];
    if (action === undefined && number === undefined && words.join("") !== "()")
      return this.warn(at, "'#pragma pack' takes 1, 2, 4, 8 or 16 in parentheses; ignored");
    const current = this.packing.latest;
    if (action === "push") this.savedPacking.push(current);
    const otherwise = action === "push" ? current : action === "pop" ? this.savedPacking.pop() : undefined;
    this.packing.set(this.position, Number(number ?? otherwise ?? Infinity));
  }

  // diagnostic: 'push' | 'pop' | ('ignored' | 'warning' | 'error' | 'fatal') '"-W' name '"'
  private diagnostic([action, option = ""]: string[], at: Location): void {
    const { warningFlags, position } = this;
    const name = /^"-W(.+)"$/.exec(option)?.[1];
    // Only the last of equal flags counts, and a header may repeat one thousands of times.
    const add = (...flags: string[]): void =>
      warningFlags.set(position, [...warningFlags.latest.filter((flag) => !flags.includes(flag)), ...flags]);
    const fault = name && faultOfFlag(name);
    if (fault) this.warn(at, fault, UNKNOWN_OPTION);
    else if (action === "push") this.savedFlags.push(warningFlags.latest);
    else if (action === "pop" && this.savedFlags.length === 0) this.warn(at, "this pop matches no push; ignored");
    else if (action === "pop") warningFlags.set(position, this.savedFlags.pop() ?? []);
    else if (name && action === "ignored") add(`no-${name}`);
    else if (name && action === "warning") add(name, `no-error=${name}`);
    else if (name && (action === "error" || action === "fatal")) add(`error=${name}`);
    else this.warn(at, 'expected push, pop, or one of ignored, warning and error with "-WNAME"; ignored');
  }

  /** An extension that is on needs no pragma, so all that one can do is show a mistake. */
  private extension([name, colon, behaviour]: string[], at: Location): void {
    const { environment } = this.preprocessor;
    const { features } = environment.spec;
    if (colon !== ":" || !/^(enable|disable|begin|end)$/.test(behaviour))
      return this.warn(at, "expected 'NAME : enable' or 'NAME : disable'; ignored");
    if (name === "all" || behaviour !== "enable" || environment.allows(name)) return;
    if (features.has(name)) this.warn(at, `OpenCL extension '${name}' is off; -cl-ext=+${name} turns it on; ignored`);
    else this.warn(at, `unknown OpenCL extension '${name}'${didYouMean(name, features.keys())}`);
  }

  private warn(at: Location, message: string, code = "ignored-pragmas"): void {
    this.warnings.push({ code, at, message, position: this.position });
  }
}
