import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

/** Lets the files of a folder import only from the other folders named. */
function mayImport(folder, allowed, further = []) {
  const others = ["common", "core", "generator", "generated", "harness", "audit", "cli", "library"];
  const barred = others.filter((name) => name !== folder && !allowed.includes(name));
  const patterns = [
    { regex: `^(\\.\\./)+(${barred.join("|")})/`, message: `${folder}/ may not depend on that.` },
    ...further,
  ];
  return { files: [`${folder}/**`], rules: { "no-restricted-imports": ["error", { patterns }] } };
}

const noPackages = { regex: "^[^.]", message: "The compiler runs anywhere, so it uses no Node API and no package." };
const onlyOpcodes = { regex: "/generated/(?!opcodes)", message: "The core takes its tables as a parameter." };

export default defineConfig(
  { ignores: ["dist", "generated", ".tools", "test/released"] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    rules: {
      "@typescript-eslint/no-invalid-void-type": "off",
      "@typescript-eslint/prefer-literal-enum-member": ["error", { allowBitwiseExpressions: true }],
      eqeqeq: "error",
    },
  },
  { files: ["**/*.js"], languageOptions: { globals: { process: "readonly" } } },
  {
    files: ["**/*.ts"],
    ignores: ["test/**"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  { files: ["common/**", "core/**"], rules: { "no-restricted-globals": ["error", "process", "Buffer", "require"] } },
  { files: ["cli/installation.ts", "cli/tools.ts"], rules: { "@typescript-eslint/no-require-imports": "off" } },
  mayImport("common", [], [noPackages]),
  mayImport("core", ["common", "generated"], [noPackages, onlyOpcodes]),
  mayImport("generator", ["common"]),
  mayImport("harness", ["common", "core", "generator"]),
  mayImport("library", ["common", "core", "generator", "generated", "harness"]),
  mayImport("audit", ["common", "core", "generator", "harness"]),
);
