// What a module offers to a linker, and under which names.

import type { FunctionDecl, TranslationUnit } from "./tree.ts";

/** A file without kernels can only be meant as a library. */
export function isLibrary({ functions }: TranslationUnit, requested = false): boolean {
  return requested || !functions.some(({ isKernel, body }) => isKernel && body);
}

export const isExported = ({ body, isStatic, isInline }: FunctionDecl): boolean =>
  body !== undefined && !isStatic && !isInline;

export const linkName = ({ name, symbol }: FunctionDecl): string => symbol?.() ?? name;
