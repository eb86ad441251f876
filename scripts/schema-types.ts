// TypeScript types for the formats that spec/schema describes, so that each format is written down once.

import { readFileSync } from "node:fs";
import { compile, type JSONSchema } from "json-schema-to-typescript";
import { format } from "prettier";
import { ts } from "ts-morph";

interface Format {
  /** The type of a whole document. */
  readonly root: string;
  /** A definition's type is its name in PascalCase with this after it, unless `names` has another. */
  readonly suffix?: string;
  readonly names?: Readonly<Record<string, string>>;
  readonly isReadonly: boolean;
}

const FORMATS: Readonly<Record<string, Format>> = {
  spec: {
    root: "SpecDocument",
    suffix: "Entry",
    names: { gate: "GateText", gatedText: "GatedText", spirv: "SpirvSection", version: "Version", cell: "Cell" },
    isReadonly: false,
  },
  model: {
    root: "ExportedModel",
    suffix: "Model",
    names: { gate: "GateText", source: "Source", strings: "Strings" },
    isReadonly: true,
  },
  device: { root: "Profile", isReadonly: true },
  project: { root: "ProjectDocument", suffix: "Entry", isReadonly: true },
  diff: { root: "SpecDiff", names: { change: "SpecChange" }, isReadonly: true },
  audit: {
    root: "Report",
    names: { kind: "GroupKind", group: "GroupReport", device: "DeviceReport" },
    isReadonly: true,
  },
  requires: { root: "Report", names: { kernel: "KernelReport", version: "VersionNeed" }, isReadonly: true },
};

/** The text of each file, by name. */
export async function schemaTypes(): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  for (const [name, form] of Object.entries(FORMATS)) {
    const path = `spec/schema/${name}.json`;
    const text = await compile(prepared(readFileSync(path, "utf8"), form), form.root, {
      bannerComment: "",
      format: false,
      ignoreMinAndMaxItems: true,
      unreachableDefinitions: true,
    });
    const types = withBriefComments(text);
    const header = `// Written by \`npm run build\` from ${path}. Do not edit.\n\n`;
    const source = header + (form.isReadonly ? withReadonly(types) : types);
    files.set(`${name}.ts`, await format(source, { parser: "typescript", printWidth: 120 }));
  }
  return files;
}

/** The schema in the terms that the library turns into the types that we want. */
function prepared(text: string, { root, suffix = "", names = {} }: Format): JSONSchema {
  const typeName = (key: string): string => names[key] ?? key[0].toUpperCase() + key.slice(1) + suffix;
  const schema = JSON.parse(text, (_, node: JSONSchema | null) => {
    if (node?.deprecated) return undefined;
    // A reference with a description of its own would become a copy of the type.
    if (node?.$ref) return { description: node.description, tsType: typeName(node.$ref.replace(/.*\//, "")) };
    // The schemas use `if` where they mean a choice, since that gives better messages.
    return node?.if ? { description: node.description, anyOf: [node.then, node.else] } : node;
  }) as JSONSchema;
  const definitions = (schema.$defs ?? schema.definitions ?? {}) as Record<string, JSONSchema>;
  for (const [key, definition] of Object.entries(definitions)) definition.title = typeName(key);
  return { ...schema, title: root };
}

/** The library adds limits and origins to each description. Only the description's one line is kept. */
const withBriefComments = (text: string): string =>
  text.replace(/\/\*\*\n \* ?(.*)\n[^]*?\*\/\n/g, (_, line: string) =>
    /^($|@|This interface)/.test(line) ? "" : `/** ${line} */\n`,
  );

function withReadonly(text: string): string {
  const { factory, SyntaxKind } = ts;
  const visit = (node: ts.Node): ts.Node => {
    const inner = ts.visitEachChild(node, visit, undefined);
    if (ts.isArrayTypeNode(inner)) return factory.createTypeOperatorNode(SyntaxKind.ReadonlyKeyword, inner);
    if (!ts.isPropertySignature(inner)) return inner;
    const modifiers = [factory.createModifier(SyntaxKind.ReadonlyKeyword)];
    return factory.updatePropertySignature(inner, modifiers, inner.name, inner.questionToken, inner.type);
  };
  return ts.createPrinter().printFile(visit(ts.createSourceFile("", text, ts.ScriptTarget.Latest)) as ts.SourceFile);
}
