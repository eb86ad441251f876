// Spec files as a git revision has them. Nothing is checked out.

import { spawnSync } from "node:child_process";
import { decodeText } from "../../common/text.ts";
import type { SpecText } from "../load.ts";
import { hasSpecName } from "../spec-names.ts";
import { UnreadableSpec } from "./side.ts";

export interface GitPath {
  /** Where git runs. */
  readonly folder: string;
  readonly revision: string;
  /** From the repository's root, or from `folder` if it starts with a dot. */
  readonly path: string;
}

interface GitObject {
  readonly id: string;
  readonly type: string;
  readonly content: Buffer;
}

const MAX_OUTPUT_BYTES = 2 ** 30;

/** The file at the path, or the spec files under it. `name` is for messages. */
export function readRevision(name: string, { folder, revision, path }: GitPath): SpecText[] {
  const git = (words: readonly string[], input = ""): Buffer => {
    const { error, status, stdout, stderr } = spawnSync("git", words, {
      cwd: folder,
      input,
      maxBuffer: MAX_OUTPUT_BYTES,
    });
    if (status === 0) return stdout;
    const reason = stderr?.toString().trim() || error?.message;
    throw new UnreadableSpec(name, `it is no file or folder, and git cannot look for it: ${reason}`);
  };
  const read = (names: readonly string[]): (GitObject | undefined)[] =>
    objectsIn(git(["cat-file", "--batch", "--follow-symlinks"], names.map((one) => `${one}\n`).join("")));

  const [root, object] = read([`${revision}^{tree}`, `${revision}:${path}`]);
  if (!root) throw new UnreadableSpec(name, "it is no file, folder or git revision");
  if (!object) throw new UnreadableSpec(name, `${revision} has no '${path}'; name the spec as ${revision}:PATH`);
  const listing = object.type === "tree" && git(["ls-tree", "-r", "-z", "--full-tree", "--name-only", object.id]);
  const paths = listing
    ? listing
        .toString()
        .split("\0")
        .filter(hasSpecName)
        .map((file) => `${path.replace(/\/?$/, "/").replace(/^\/$/, "")}${file}`)
    : [path];
  return read(paths.map((one) => `${revision}:${one}`)).map((file, index) => {
    if (file?.type !== "blob") throw new UnreadableSpec(name, `'${paths[index]}' is a link to no file in ${revision}`);
    // A file's own name can matter, so a slash always sets it apart from the revision.
    const shown = paths[index].includes("/") ? paths[index] : `./${paths[index]}`;
    return { path: `${revision}:${shown}`, text: decodeText(file.content) };
  });
}

/** Each answer of `git cat-file --batch` is a line, and then as many bytes as the line's last word says, if it does. */
function objectsIn(output: Buffer): (GitObject | undefined)[] {
  const objects: (GitObject | undefined)[] = [];
  for (let at = 0; at < output.length;) {
    const start = output.indexOf("\n", at) + 1;
    const [, id, type, size] = /^(\w+) (?:(\w+) )?(\d+)\n$/.exec(output.toString("utf8", at, start)) ?? [];
    const end = size ? start + Number(size) : start;
    objects.push(type ? { id, type, content: output.subarray(start, end) } : undefined);
    at = size ? end + 1 : start;
  }
  return objects;
}
