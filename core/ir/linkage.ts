// What a module offers to a linker, and under which names.

import { hasMark } from "./attributes.ts";
import type { Attribute, FunctionDecl, TranslationUnit, Variable } from "./tree.ts";

/** A file without kernels can only be meant as a library. */
export function isLibrary({ functions }: TranslationUnit, requested = false): boolean {
  return requested || !functions.some(({ isKernel, body }) => isKernel && body);
}

/** An attribute that says how something is linked has it exported from any module. */
export const choosesLinkage = (attributes: readonly Attribute[]): boolean =>
  attributes.some((attribute) => hasMark(attribute, "LinkageType"));

export const isExported = ({ body, isStatic, isInline, attributes }: FunctionDecl, inLibrary: boolean): boolean =>
  body !== undefined && !isStatic && ((inLibrary && !isInline) || choosesLinkage(attributes));

export const isExportedVariable = ({ isExternal, attributes }: Variable, inLibrary: boolean): boolean =>
  isExternal && (inLibrary || choosesLinkage(attributes));

/** Whether a variable belongs in the module even if no kernel uses it. A decoration may be what shows it to the host. */
export const isVisibleOutside = (variable: Variable, inLibrary: boolean): boolean =>
  isExportedVariable(variable, inLibrary) || variable.attributes.some((one) => hasMark(one, "Decoration"));

export const linkName = ({ name, symbol }: FunctionDecl): string => symbol?.() ?? name;
