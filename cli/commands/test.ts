// clspec test

import { basename } from "node:path";
import type { OpenCLDialect } from "../../common/dialects.ts";
import { Spec } from "../../core/index.ts";
import { groupBy } from "../../generator/model/catalog.ts";
import { testDialectRules } from "../../harness/dialect-rules.ts";
import { testExamples } from "../../harness/examples.ts";
import { testMarks } from "../../harness/marks.ts";
import type { Outcome } from "../../harness/outcome.ts";
import { testOverloads } from "../../harness/overloads.ts";
import { testProgram, testTypes } from "../../harness/samples.ts";
import { movedSuite } from "../../harness/standards.ts";
import { findToolchain } from "../../harness/toolchain.ts";
import { parseCommandLine, plural, usage } from "../command-line.ts";
import { packageRoot } from "../installation.ts";
import { Exit, print } from "../io.ts";
import { Progress } from "../progress.ts";
import { openWorkspace } from "../workspace.ts";

const MAX_LISTED = 20;

export function testCommand(words: readonly string[]): Exit {
  const { positionals, values } = parseCommandLine(words, {
    only: { type: "string" },
    language: { type: "string", short: "x" },
    verbose: { type: "boolean" },
  });
  if (values.only !== undefined && !["gates", "examples"].includes(values.only))
    throw usage("--only takes gates or examples");
  const { spec, suites } = openWorkspace(positionals, values.spec);
  const dialect = values.language === undefined ? undefined : dialectWithOpenCL(spec, values.language);
  const toolchain = findToolchain(packageRoot());
  const line = new Progress();

  const all = suites.flatMap((written, index) => {
    if (dialect && written.dialect !== undefined) return [];
    const { suite, left = [] } = dialect ? movedSuite(spec, written, dialect) : { suite: written };
    const progress = (text: string): void =>
      line.show(`[${index + 1}/${suites.length}] ${basename(suite.spec)}: ${text}`);
    const outcomes = [
      ...(values.only === "examples" ? [] : testOverloads(spec, suite, toolchain, progress)),
      ...(values.only === "examples" ? [] : testMarks(spec, suite, toolchain)),
      ...(values.only === "examples" ? [] : testTypes(spec, suite, toolchain)),
      ...(values.only === "examples" ? [] : testDialectRules(spec, suite)),
      ...(values.only === "gates" ? [] : testExamples(spec, suite, toolchain, progress)),
      ...(values.only === "gates" ? [] : testProgram(spec, suite, toolchain)),
      ...left,
    ];
    line.clear();
    print(`${suite.spec}: ${tally(outcomes)}\n${details(outcomes, values.verbose ? Infinity : MAX_LISTED)}`);
    return outcomes;
  });
  if (suites.length !== 1) print(`total: ${tally(all)}\n`);
  return all.some(({ status }) => status === "failed") ? Exit.Failed : Exit.Done;
}

/** Nothing for OpenCL C itself. */
function dialectWithOpenCL({ dialects }: Spec, language: string): OpenCLDialect | undefined {
  const opencl = dialects.get(language)?.opencl;
  if (opencl ?? language === "cl") return opencl;
  const known = ["cl", ...dialects.keys().filter((name) => dialects.get(name)?.opencl)];
  throw usage(`-x takes a language that has the builtins of OpenCL C: ${known.join(", ")}`);
}

function tally(outcomes: readonly Outcome[]): string {
  const unvalidated = outcomes.some(({ status }) => status === "not validated") ? ["not validated"] : [];
  return ["passed", "failed", "not run", ...unvalidated]
    .map((status) => `${outcomes.filter((one) => one.status === status).length} ${status}`)
    .join(", ");
}

/** Each failure, and each reason for not running something. */
function details(outcomes: readonly Outcome[], limit: number): string {
  const failures = outcomes.filter(({ status }) => status === "failed");
  const lines = failures.slice(0, limit).map(({ subject, reason, runtime }) => {
    const where = runtime === undefined ? "" : `, on ${runtime}`;
    return `  failed: ${subject}${where}\n    ${reason.replaceAll("\n", "\n    ")}\n`;
  });
  if (failures.length > limit) lines.push(`  and ${failures.length - limit} more; --verbose lists them\n`);
  const skipped = outcomes.filter(({ status }) => status === "not run" || status === "not validated");
  const passedOn = outcomes.flatMap(({ status, runtime }) => (status === "passed" && runtime) || []);
  for (const runtime of new Set(passedOn))
    lines.push(`  passed on ${runtime}: ${plural(passedOn.filter((one) => one === runtime).length, "test")}\n`);
  return [
    ...lines,
    ...[...groupBy(skipped, ({ reason }) => reason)].map(
      ([reason, some]) => `  ${some[0].status}: ${plural(some.length, "test")}, since ${reason}\n`,
    ),
  ].join("");
}
