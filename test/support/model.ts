import { compileFunction } from "node:vm";
import { resolve } from "node:path";
import { Spec } from "../../core/index.ts";
import { bundleLayer } from "../../generator/bundle.ts";
import { tables } from "../../generated/tables.ts";
import { checkSpec, SpecFaults } from "../../generator/check.ts";
import { loadShippedSpec } from "../../generator/files.ts";
import { emitCode } from "../../generator/emit/code.ts";
import { resolveModel } from "../../generator/model/model.ts";
import { Faults } from "../../generator/source.ts";

export const root = resolve(".");
export const model = resolveModel(loadShippedSpec(root), new Faults());

export const modelWith = (text) => checkSpec([{ path: "acme.yaml", text }], loadShippedSpec(root)).model;

/** The shipped spec with a user's file on top, as `--spec` gives it. */
export function specWith(...texts) {
  const files = texts.map((text, index) => ({ path: `acme${index || ""}.yaml`, text }));
  const checked = checkSpec(files, loadShippedSpec(root));
  const layer = { exports: {} };
  compileFunction(bundleLayer(emitCode(checked), ""), ["module"])(layer);
  return new Spec([tables, layer.exports.tables]);
}

/** The messages that `check` has for a file. */
export function faultsIn(text) {
  try {
    modelWith(text);
    return [];
  } catch (error) {
    if (error instanceof SpecFaults) return error.faults.map(({ message }) => message);
    throw error;
  }
}
