// Emits the test cases, one file for each spec file that has any.

import type { OverloadGroup, Suite } from "../../common/suite.ts";
import { groupBy } from "../model/catalog.ts";
import { shareOf } from "../model/example-share.ts";
import { stemOf } from "../model/file-example.ts";
import { filled, layOut, literal, WIDTH } from "./layout.ts";
import { foldersOfPath } from "./names.ts";
import { renderTemplate } from "./text.ts";

/** By path. Namesakes take their folders' names too. */
export function emitSuites(suites: readonly Suite[], root: string): [string, string][] {
  const nameOf = ({ dialect, spec }: Suite, depth: number): string => {
    const folders = foldersOfPath(spec).filter((name) => /^\w[\w-]*$/.test(name));
    return [dialect ?? [], folders.slice(0, depth).reverse(), stemOf(spec)].flat().join("-");
  };
  return [...groupBy(suites, (suite) => nameOf(suite, 0)).values()].flatMap((namesakes) => {
    const names = namesakes.map((suite) => nameOf(suite, namesakes.length > 1 ? 1 : 0));
    return namesakes.map((suite, index): [string, string] => {
      const earlier = names.slice(0, index).filter((name) => name === names[index]).length;
      const path = `tests/${names[index]}${earlier > 0 ? `-${earlier + 1}` : ""}.yaml`;
      return [path, renderTemplate(root, "suite.yaml", viewOf(suite))];
    });
  });
}

/** Groups are sorted and examples have no line, so that a new builtin moves nothing. */
function viewOf(suite: Suite): object {
  const keyOf = ({ accept, refuse }: OverloadGroup): string => JSON.stringify([accept, refuse]);
  return {
    ...suite,
    groups: suite.groups
      .toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1))
      .map(({ accept, refuse, calls }) => ({
        accept: accept && value(accept, "    accept: "),
        refuse: refuse.map((refusal) => value(refusal, "      - ")),
        calls: calls.map(({ overloads, ...rest }) => mapping(rest, "        ") + signatures(overloads)),
      })),
    constants: suite.constants?.map((one) => mapping(one, "    ")),
    examples: shareOf(suite.examples).map((example) => mapping({ ...example, line: undefined }, "    ")),
    marks: suite.marks?.map(({ refuse, ...rest }) => ({
      head: mapping(rest, "    "),
      refuse: refuse.map((refusal) => value(refusal, "      - ")),
    })),
    types: suite.types?.map((one) => mapping(one, "    ")),
    program: suite.program && mapping({ ...suite.program, line: undefined }, "  "),
  };
}

/** JSON is YAML too, as long as each line is indented further than `start`, which leads the first. */
const value = (data: unknown, start: string): string =>
  layOut(data, start.length, false, `${/^ */.exec(start)?.[0]}  `);

/** The first line is left for the caller to indent. */
function mapping(data: object, indent: string): string {
  const members = Object.entries(data).filter(([, member]) => member !== undefined);
  const text = (key: string, member: unknown): string =>
    typeof member === "string" && /^[!-~][ -~\n]*[!-~]\n$/.test(member)
      ? `|\n${member.trimEnd().replace(/^(?=.)/gm, `${indent}  `)}`
      : value(member, `${indent}${key}: `);
  return members.map(([key, member]) => `${key}: ${text(key, member)}`).join(`\n${indent}`);
}

/** YAML reads a line break in a quoted string as a space. */
function signatures(overloads: string): string {
  const start = "\n        overloads: ";
  return start + filled(literal(overloads).split("; "), "; ", WIDTH - start.length).join(";\n          ");
}
