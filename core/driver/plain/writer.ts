// Turns the spec's bodies into OpenCL C that any compiler reads, by reading them as a call would and editing their text.

import type { Instance, PlainBody, PlainWriter } from "../../../common/plain-code.ts";
import type { ParameterRow } from "../../../common/tables.ts";
import { Abort } from "../../base/diagnostics.ts";
import { isKeyword } from "../../base/tokens.ts";
import type { Sema } from "../../front/shared/sema/sema.ts";
import { spell } from "../../ir/spell.ts";
import { ExprKind, FunctionDecl, Variable, type Expr } from "../../ir/tree.ts";
import { Qual, type Type } from "../../ir/types.ts";
import { Walk } from "../../ir/walk.ts";
import type { Spec } from "../../spec/spec.ts";
import type { CompileOptions } from "../options.ts";
import { runPipeline } from "../pipeline.ts";
import { Rewriting } from "./rewriting.ts";

/** Whatever a body may call must resolve. Whether another compiler has it is the caller's question. */
const EVERYTHING: CompileOptions = {
  version: 300,
  extensions: [["all", true]],
  spirvExtensions: [["all", true]],
  spirvVersion: 160,
  errorLimit: 0,
  suppressWarnings: true,
  stopAfter: "check",
};

export function plainWriter(spec: Spec): PlainWriter {
  const fresh = (): Sema => runPipeline(spec, "", EVERYTHING).sema as Sema;
  let sema = fresh();
  return {
    parametersOf: (instance) => typesOf(sema, instance, instance.row.parameters).map((type) => spell(type)),
    isKeyword,
    rewrite(instance, text) {
      const result = rewrite(sema, instance, text);
      // A callee's faulty body is reported only the first time that it is read.
      if (sema.diagnostics.errorCount > 0) sema = fresh();
      return result;
    },
  };
}

const typesOf = (sema: Sema, { bindings }: Instance, parameters: readonly ParameterRow[]): Type[] =>
  parameters.map(({ type }) => sema.specTypes.fromPattern(type, bindings));

function rewrite(sema: Sema, instance: Instance, text: string): PlainBody | string {
  const declaration = declare(sema, instance);
  const rewriting = new Rewriting(sema, text);
  sema.watcher = rewriting;
  try {
    sema.inSpecCode(["in a portable body"], () =>
      sema.specCodeParser.body(sema, { text, file: "<body>", line: 1, indent: 0 }, new Map(), declaration),
    );
  } catch (error) {
    if (!(error instanceof Abort)) throw error;
  }
  sema.watcher = undefined;
  const fault = sema.diagnostics.all.find(({ severity }) => severity === "error");
  if (fault) return `the body is no ordinary function (${fault.message})`;
  return obstacleIn(declaration) ?? rewriting.result();
}

function declare(sema: Sema, instance: Instance): FunctionDecl {
  const { row, bindings } = instance;
  const parameters = [...row.parameters, ...(row.omitted ?? [])];
  const types = typesOf(sema, instance, parameters);
  const type = sema.types.function(sema.specTypes.fromPattern(row.result, bindings), types);
  const declaration = new FunctionDecl("body", type, 0, sema.environment.processorFeatures);
  declaration.parameters = parameters.map(({ name }, i) => new Variable(name, types[i], Qual.Private, 0, declaration));
  return declaration;
}

function obstacleIn({ body }: FunctionDecl): string | undefined {
  let obstacle: string | undefined;
  if (body) new Walk((expr) => (obstacle ??= obstacleAt(expr))).through(body);
  return obstacle;
}

function obstacleAt(expr: Expr): string | undefined {
  if (expr.kind === ExprKind.Instruction) return "the body calls a SPIR-V instruction";
  const isLocal = expr.kind === ExprKind.Variable && (expr.quals & Qual.Space) === (Qual.Local as number);
  return isLocal ? "the body declares local memory, as only a kernel can" : undefined;
}
