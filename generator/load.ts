// Text to validated documents.

import { Ajv, type ErrorObject, type ValidateFunction } from "ajv";
import { isCollection, visit, type Document } from "yaml";
import { didYouMean } from "../common/nearest.ts";
import schema from "../spec/schema/spec.json" with { type: "json" };
import type { SpecDocument } from "./documents.ts";
import { SPEC_LIMITS } from "./limits.ts";
import { migrate } from "./migrate.ts";
import { positionIn, SpecFile, type Faults } from "./source.ts";
import { badMerge, parseSpec } from "./yaml.ts";

export interface SpecText {
  readonly path: string;
  readonly text: string;
}

const MAX_SYNTAX_FAULTS = 20;

let specValidator: ValidateFunction | undefined;

/** A file with faults in some entries is still returned, without them, so that the rest of it can be checked. */
export function loadSpecFile(text: SpecText, faults: Faults): SpecFile | undefined {
  const file = parseFile(text, faults);
  if (!file) return undefined;
  specValidator ??= compileSchema(schema);
  const faulty = validate(file, specValidator, "spec file", faults);
  if (!faulty.every((keys) => dropEntry(file.document, keys))) return undefined;
  migrate(file.document);
  return file;
}

export const withUnixLines = (text: string): string => text.replace(/\r\n?/g, "\n");

/** Its document is whatever the YAML holds, until a schema has judged it. */
export function parseFile({ path, text: savedText }: SpecText, faults: Faults): SpecFile | undefined {
  const text = withUnixLines(savedText);
  const [tree, second] = parseSpec(text);
  if (second) {
    const message = "a second YAML document starts here; put it in a file of its own";
    faults.record({ ...positionIn(path, text, second.range?.[0] ?? 0), message });
    return undefined;
  }
  const deep = tooDeep(tree);
  if (deep !== undefined) {
    const message = `this nests more than ${SPEC_LIMITS.nesting} levels deep`;
    faults.record({ ...positionIn(path, text, deep), message });
    return undefined;
  }
  for (const error of tree.errors.slice(0, MAX_SYNTAX_FAULTS)) {
    const position = positionIn(path, text, error.pos[0]);
    faults.record({ ...position, message: error.message + likelyCause(text, position.line) });
  }
  if (tree.errors.length > 0) return undefined;

  let document: SpecDocument;
  try {
    // The round trip refuses cycles, and unshares aliased nodes.
    document = JSON.parse(JSON.stringify(tree.toJS({ maxAliasCount: SPEC_LIMITS.aliases }))) as SpecDocument;
  } catch {
    const merge = badMerge(tree);
    const message =
      merge === undefined
        ? `a YAML alias is undefined, circular, or expands more than ${SPEC_LIMITS.aliases} times`
        : "'<<' takes a mapping, an alias of an earlier one, or a list of those";
    faults.record({ ...positionIn(path, text, merge ?? Math.max(0, text.search(/\*\w/))), message });
    return undefined;
  }

  return new SpecFile(path, document, () => text, tree);
}

export function compileSchema(source: object): ValidateFunction {
  const options = { allErrors: true, verbose: true, strict: false, validateSchema: false, code: { optimize: false } };
  return new Ajv(options).compile(source);
}

/** Records each fault, and gives the keys of the values that cannot be used. `noun` is what the file should be. */
export function validate(file: SpecFile, validator: ValidateFunction, noun: string, faults: Faults): string[][] {
  validator(file.document);
  const unusable: string[][] = [];
  for (const error of validator.errors ?? []) {
    if (error.keyword === "if" || error.keyword === "propertyNames") continue;
    const keys = error.instancePath.split("/").slice(1);
    const [message, word] = explain(error, keys.at(-1) ?? "the file", noun);
    const place = file.root.at(...keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~")));
    faults.add(word === undefined ? place : place.at(word), message, word);
    if (error.keyword !== "additionalProperties") unusable.push(keys);
  }
  return unusable;
}

/** The offset of the first list or mapping that lies past the limit. */
function tooDeep(tree: Document): number | undefined {
  let offset: number | undefined;
  visit(tree, {
    Collection(_, node, ancestors) {
      if (ancestors.filter(isCollection).length < SPEC_LIMITS.nesting) return undefined;
      offset = node.range?.[0] ?? 0;
      return visit.BREAK;
    },
  });
  return offset;
}

/** The parser may notice only some lines later. */
function likelyCause(text: string, noticed: number): string {
  const lines = text.split("\n", noticed);
  if (lines.at(-1)?.includes("\u00a0")) return "; this line has a no-break space";
  if (lines.at(-1)?.startsWith("```")) return "; this line is a Markdown fence, so remove it";
  const tabbed = lines.findLastIndex((line) => /^ *\t/.test(line)) + 1;
  const subject = tabbed === noticed ? "this line" : `line ${tabbed}`;
  return tabbed > 0 ? `; ${subject} is indented with a tab, which YAML forbids` : "";
}

/** Leaves a hole where a faulty builtin stood, so that the others keep their indices. */
function dropEntry(document: SpecDocument, [section, index]: string[]): boolean {
  return section === "builtins" && index !== undefined && Reflect.deleteProperty(document.builtins ?? [], index);
}

function explain(error: ErrorObject, key: string, noun: string): [message: string, word?: string] {
  const parameters = error.params as Record<string, string & string[]>;
  const subject = /^\d+$/.test(key) ? "this item" : key === "the file" ? key : `'${key}'`;
  if (error.propertyName !== undefined) return [`'${error.propertyName}' is not a valid name here`, error.propertyName];
  switch (error.keyword) {
    case "additionalProperties": {
      const name = parameters.additionalProperty;
      const keys = error.parentSchema?.properties as Record<string, { deprecated?: boolean }>;
      const current = Object.keys(keys).filter((one) => !keys[one].deprecated);
      return [`unknown key '${name}'${didYouMean(name, current)}`, name];
    }
    case "required":
      return [`${subject} needs the key '${parameters.missingProperty}'`];
    case "dependencies":
      return [`'${parameters.property}' belongs in a file with the key '${parameters.missingProperty}'`];
    case "enum": {
      const allowed = [...new Set(parameters.allowedValues.map(String))];
      return [
        `${subject} must be ${allowed.length > 1 ? "one of " : ""}${allowed.join(", ")}${didYouMean(String(error.data), allowed)}`,
      ];
    }
    case "const":
      return [`${subject} must be ${parameters.allowedValue}`];
    case "type": {
      if (error.instancePath === "") return [`this is not a ${noun}, which is YAML that starts with 'format: 1'`];
      if (error.data === null) return [`${subject} has no value`];
      const kinds = [parameters.type].flat().map((kind) => ({ object: "mapping", array: "list" })[kind] ?? kind);
      const hint = error.data instanceof Object && kinds.includes("string") ? "; quote text that holds ': '" : "";
      return [`${subject} must be of type ${kinds.join(" or ")}${hint}`];
    }
    default:
      return [`${subject} ${error.message}`];
  }
}
