import { resolve } from "node:path";
import { checkSpec } from "../../generator/check.ts";
import { loadShippedSpec } from "../../generator/files.ts";
import { resolveModel } from "../../generator/model/model.ts";
import { Faults } from "../../generator/source.ts";

export const root = resolve(".");
export const model = resolveModel(loadShippedSpec(root), new Faults());

export const modelWith = (text) => checkSpec([{ path: "acme.yaml", text }], loadShippedSpec(root)).model;
