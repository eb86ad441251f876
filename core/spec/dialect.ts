// Which language a source is in.

import { standardFor, type DialectRow } from "../../common/dialects.ts";
import { formatVersion } from "../../common/gate.ts";
import { OptionError } from "../base/option-error.ts";
import type { TargetOptions } from "./options.ts";
import type { Spec } from "./spec.ts";

/** Its `version` is that of the standard that was asked for. */
export interface Dialect extends DialectRow {
  readonly name: string;
}

const OPENCL_C = "cl";

/** Nothing for OpenCL C, which is also the language of a file whose suffix no dialect claims. */
export function dialectOf(spec: Spec, options: TargetOptions): Dialect | undefined {
  const { standard, version } = options;
  if (standard !== undefined) return dialectWithStandard(spec, standard, options.language);
  const dialect = dialectOfFile(spec, options);
  if (!dialect?.opencl || version === undefined) return dialect;
  if (standardFor(dialect.opencl, version)) return { ...dialect, version };
  throw new OptionError(
    `${dialect.name} has nothing like OpenCL C ${formatVersion(version)}; ` +
      `give -cl-std one of ${Object.keys(dialect.opencl.standards).join(", ")}, or -x ${OPENCL_C} for OpenCL C`,
  );
}

function dialectOfFile({ dialects }: Spec, { language, fileName = "" }: TargetOptions): Dialect | undefined {
  const hasSuffix = (suffix: string): boolean => fileName.toLowerCase().endsWith(suffix.toLowerCase());
  if (language === OPENCL_C || (language === undefined && hasSuffix(`.${OPENCL_C}`))) return undefined;
  const name = language ?? dialects.keys().find((one) => dialects.get(one)?.suffixes.some(hasSuffix));
  if (name === undefined) return undefined;
  const row = dialects.get(name);
  if (row) return { ...row, name };
  throw new OptionError(`cannot compile language '${name}'; -x takes ${[OPENCL_C, ...dialects.keys()].join(", ")}`);
}

/** A standard decides whatever the suffix, and even after `-x cl`, which is how drivers call a compiler. */
function dialectWithStandard({ dialects }: Spec, wanted: string, language = OPENCL_C): Dialect {
  const known = dialects.keys().flatMap((name) => {
    const row = dialects.get(name) as DialectRow;
    return Object.entries(row.opencl?.standards ?? {}).map(([standard, version]) => ({
      standard,
      dialect: { ...row, name, version },
    }));
  });
  const found = known.find(({ standard }) => standard.toUpperCase() === wanted.toUpperCase());
  if (!found)
    throw new OptionError(`unknown standard '${wanted}'; choose from ${known.map((one) => one.standard).join(", ")}`);
  if (language === OPENCL_C || language === found.dialect.name) return found.dialect;
  throw new OptionError(`the standard '${wanted}' is one of ${found.dialect.name}, not of ${language}`);
}
