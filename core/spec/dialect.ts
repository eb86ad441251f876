// Which language a source is in.

import type { DialectRow } from "../../common/dialects.ts";
import { OptionError } from "../base/option-error.ts";
import type { TargetOptions } from "./options.ts";
import type { Spec } from "./spec.ts";

export interface Dialect extends DialectRow {
  readonly name: string;
}

const OPENCL_C = "cl";

/** Nothing for OpenCL C, which is also the language of a file whose suffix no dialect claims. */
export function dialectOf({ dialects }: Spec, { language, fileName = "" }: TargetOptions): Dialect | undefined {
  const hasSuffix = (suffix: string): boolean => fileName.toLowerCase().endsWith(suffix.toLowerCase());
  if (language === OPENCL_C || (language === undefined && hasSuffix(`.${OPENCL_C}`))) return undefined;
  const name = language ?? dialects.keys().find((one) => dialects.get(one)?.suffixes.some(hasSuffix));
  if (name === undefined) return undefined;
  const row = dialects.get(name);
  if (row) return { ...row, name };
  throw new OptionError(`cannot compile language '${name}'; -x takes ${[OPENCL_C, ...dialects.keys()].join(", ")}`);
}
