import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

const restricting = (folder, patterns) => ({
  files: [`${folder}/**`],
  rules: { "no-restricted-imports": ["error", { patterns }] },
});

const barring = (folder, barred) => ({
  // The types of the file formats are for anyone.
  regex: `^(\\.\\./)+(?!generated/schemas/)(${barred.join("|")})/`,
  message: `${folder}/ may not depend on that.`,
});

const TOP_LEVEL = ["common", "core", "generator", "generated", "harness", "audit", "cli", "library", "integrations"];

const noPackages = { regex: "^[^.]", message: "The compiler runs anywhere, so it uses no Node API and no package." };
const onlyOpcodes = { regex: "/generated/(?!opcodes|schemas/)", message: "The core takes its tables as a parameter." };
const throughIndex = {
  regex: "/core/(?!index\\.ts$)",
  message: "Everything outside core/ goes through core/index.ts.",
};
const frontEndsByIndex = { regex: "/front/(c|cxx)/(?!index\\.ts$)", message: "A front end's entry is its index.ts." };

/** Lets the files of a top-level folder import only from the others named. */
function mayImport(folder, allowed, further = []) {
  const barred = TOP_LEVEL.filter((name) => name !== folder && !allowed.includes(name));
  return restricting(folder, [barring(folder, barred), throughIndex, ...further]);
}

/** The stages of the compiler, each with those that it may import. */
const STAGES = {
  base: [],
  spec: ["base"],
  ir: ["base", "spec"],
  preprocess: ["base", "spec"],
  spirv: ["base", "spec"],
  "front/shared": ["base", "spec", "ir", "preprocess"],
  "front/c": ["base", "spec", "ir", "preprocess", "front/shared"],
  "front/cxx": ["base", "spec", "ir", "preprocess", "front/shared"],
  lower: ["base", "spec", "ir", "spirv"],
  driver: ["base", "spec", "ir", "preprocess", "spirv", "front/shared", "front/c", "front/cxx", "lower"],
};

/** The folders of the C++ front end. Each may import those before it. */
const CXX_FOLDERS = ["model", "mangle", "constant", "sema", "device", "parse", "finish"];

function stagePatterns(name) {
  const allowed = STAGES[name];
  const stages = Object.keys(STAGES).filter((other) => other !== name && !allowed.includes(other));
  const outside = TOP_LEVEL.filter((other) => !["common", "generated"].includes(other));
  // One front end reaches another without going through `front/`.
  const barred = [...outside, ...stages.map((other) => other.replace("front/", "(front/)?"))];
  return [barring(`core/${name}`, barred), noPackages, onlyOpcodes, frontEndsByIndex];
}

const ORDERED = "BinaryExpression[operator=/^([<>]=?|[-+%]|<<)$/]";
const orderOfTokens = {
  selector: `${ORDERED} > MemberExpression[object.name="Tok"]`,
  message: "Only core/base/tokens.ts depends on the order of Tok. Name the class of tokens there.",
};
const commaOperator = { selector: "SequenceExpression", message: "Write two statements." };

const stage = (name) => restricting(`core/${name}`, stagePatterns(name));

function cxxFolder(name, index) {
  const folder = `core/front/cxx/${name}`;
  const later = [...CXX_FOLDERS.slice(index + 1).map((other) => `${other}/`), "index\\.ts"];
  if (index < CXX_FOLDERS.indexOf("constant")) later.push("context\\.ts");
  const order = { regex: `^\\.\\./(${later.join("|")})`, message: `${folder}/ may not depend on that.` };
  return restricting(folder, [...stagePatterns("front/cxx"), order]);
}

const cxxContext = {
  ...restricting("core/front/cxx", [
    ...stagePatterns("front/cxx"),
    { regex: "^\\./(?!model/)\\w+/", message: "The context of C++ depends only on its model." },
  ]),
  files: ["core/front/cxx/*.ts"],
  ignores: ["core/front/cxx/index.ts"],
};

export default defineConfig(
  { ignores: ["**/dist", "generated", ".tools", "test/released"] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    rules: {
      "@typescript-eslint/no-invalid-void-type": "off",
      "@typescript-eslint/prefer-literal-enum-member": ["error", { allowBitwiseExpressions: true }],
      eqeqeq: "error",
      // As a statement, `void` marks a promise that nothing awaits.
      "no-void": ["error", { allowAsStatement: true }],
      // no-sequences would let the operator pass in the head of a `for`.
      "no-restricted-syntax": ["error", commaOperator, orderOfTokens],
    },
  },
  { files: ["core/base/tokens.ts"], rules: { "no-restricted-syntax": ["error", commaOperator] } },
  { files: ["**/*.js"], languageOptions: { globals: { process: "readonly" } } },
  {
    files: ["**/*.ts"],
    ignores: ["test/**"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  { files: ["common/**", "core/**"], rules: { "no-restricted-globals": ["error", "process", "Buffer", "require"] } },
  // These load a slow library only when it is needed.
  {
    files: ["cli/installation.ts", "cli/tools.ts", "cli/incremental.ts", "cli/commands/generate.ts"],
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
  mayImport("common", [], [noPackages]),
  Object.keys(STAGES).map(stage),
  CXX_FOLDERS.map(cxxFolder),
  cxxContext,
  mayImport("generator", ["common"]),
  mayImport("harness", ["common", "core", "generator"]),
  mayImport("library", ["common", "core", "generator", "generated", "harness", "audit"]),
  mayImport("integrations", ["library"]),
  mayImport("audit", ["common", "core", "generator", "harness"]),
  ["cli", "bench", "scripts"].map((folder) => restricting(folder, [throughIndex])),
);
