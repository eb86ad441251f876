// Dependency files, in the dialect of Make that Ninja and CMake read too.

import { basename } from "node:path";
import type { Arguments } from "../core/flags.ts";
import { writeOutput } from "./io.ts";

export interface DepfileRequest {
  isWanted?: boolean;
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
  if ((value = args.value("-MF")) !== undefined) request.path = value;
  else if ((value = args.value("-MT")) !== undefined) request.targets.push(value);
  else if ((value = args.value("-MQ")) !== undefined) request.targets.push(quote(value));
  else if (args.flag("-MD", "-MMD")) request.isWanted = true;
  else if (args.flag("-MP")) request.hasPhonyRules = true;
  else return false;
  return true;
}

export function writeDepfile(request: DepfileRequest, input: string, output: string, others: readonly string[]): void {
  const path = request.path ?? `${(output === "-" ? basename(input) : output).replace(/\.[^./\\]*$/, "")}.d`;
  const sources = (input === "-" ? others : [input, ...others]).map(quote);
  const rule = `${request.targets.join(" ") || quote(output)}: ${sources.join(" \\\n  ")}\n`;
  writeOutput(path, rule + (request.hasPhonyRules ? others.map((one) => `${quote(one)}:\n`).join("") : ""));
}
