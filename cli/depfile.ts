// Dependency files, in the dialect of Make that Ninja and CMake read too.

import { basename } from "node:path";
import type { Arguments } from "../core/index.ts";

export interface DepfileRequest {
  isWanted?: boolean;
  /** Whether it is written in place of a module. */
  isAlone?: boolean;
  path?: string;
  /** Already quoted. */
  readonly targets: string[];
  /** Whether each header gets an empty rule, so that Make carries on when one is deleted. */
  hasPhonyRules?: boolean;
}

const quote = (path: string): string => path.replace(/[ #]/g, "\\$&").replaceAll("$", "$$$$");

/** Reads the flag at hand into `request`, if it is about dependency files. */
export function readDepfileFlag(args: Arguments, request: DepfileRequest): boolean {
  let value: string | undefined;
  if ((value = args.joinedValue("-MF")) !== undefined) request.path = value;
  else if ((value = args.joinedValue("-MT")) !== undefined) request.targets.push(value);
  else if ((value = args.joinedValue("-MQ")) !== undefined) request.targets.push(quote(value));
  else if (args.flag("-MD", "-MMD")) request.isWanted = true;
  else if (args.flag("-M", "-MM")) request.isAlone = true;
  else if (args.flag("-MP")) request.hasPhonyRules = true;
  else return false;
  return true;
}

/** Nothing unless one is wanted beside the output. */
export function depfilePath(
  { isWanted, isAlone, path }: DepfileRequest,
  input: string,
  output: string,
): string | undefined {
  if (!isWanted || isAlone) return undefined;
  return path ?? `${(output === "-" ? basename(input) : output).replace(/\.[^./\\]*$/, "")}.d`;
}

export function depfileText(request: DepfileRequest, input: string, target: string, others: readonly string[]): string {
  const sources = (input === "-" ? others : [input, ...others]).map(quote);
  const rule = `${request.targets.join(" ") || quote(target)}: ${sources.join(" \\\n  ")}\n`;
  return rule + (request.hasPhonyRules ? others.map((one) => `${quote(one)}:\n`).join("") : "");
}

/** Each source has an empty rule too, so that Make carries on when one is deleted. */
export function rulesText(targets: readonly string[], sources: readonly string[]): string {
  const rule = `${targets.map(quote).join(" ")}: ${sources.map(quote).join(" \\\n  ")}\n`;
  return rule + sources.map((source) => `${quote(source)}:\n`).join("");
}
