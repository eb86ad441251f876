// Specialising function templates, and the guides that deduce a class template's arguments.

import type { Fault } from "../../../base/diagnostics.ts";
import type { Cxx } from "../context.ts";
import { Func } from "../model/function.ts";
import { flattened, keyOfAll, Template, type Argument, type Header, type Source } from "../model/template.ts";
import { isOpaque } from "../model/types.ts";
import type { ConstructorPosition } from "../rereader.ts";
import { applyOutOfLine, specialization } from "./class-templates.ts";
import { findName } from "./lookup.ts";
import { completeArguments, placeholders, substitute } from "./template-arguments.ts";

function read(c: Cxx, template: Template, { header, position }: Source, args: readonly Argument[]): Func {
  return substitute(c, header, position, args, () => {
    c.scope.subject = template.name;
    return template.readSignature?.() ?? c.reread.functionHeading(c);
  });
}

/**
 * Nothing if substitution fails, and then `faults` says why; `explains` works that out again if it was known already.
 * A signature that names what host code left unknown always fails in that way, so it is forgiven.
 */
export function specializeFunction(
  c: Cxx,
  template: Template,
  deduced: readonly (Argument | undefined)[],
  faults: Fault[] = [],
  explains = false,
): Func | undefined {
  const pattern = template.pattern as Func;
  const isForgiven = pattern.fault !== undefined || deduced.some((argument) => argument && isOpaque(argument));
  const tentatively = <Result>(work: () => Result): Result | undefined =>
    isForgiven ? c.trapping(faults, work) : c.attempt(work, faults);
  const args = tentatively(() => completeArguments(c, template.declaration.header, deduced, template.at));
  if (!args) return undefined;
  const key = keyOfAll(args);
  if (template.instances.get(key) || (template.instances.has(key) && !explains))
    return template.instances.get(key) as Func | undefined;

  // A signature that needs itself fails.
  template.instances.set(key, undefined);
  const func = tentatively(() => read(c, template, template.declaration, args));
  if (!func) return undefined;
  // `template <> template <…>` may have replaced the body that was written in the class.
  if (template.definition !== template.declaration) func.definition = undefined;
  const { side, isKernel, isInline, isDeleted } = pattern;
  template.instances.set(
    key,
    Object.assign(func, { template, args, side, isKernel, isInline, isDeleted, fault: faults[0] }),
  );
  return func;
}

/** Finds the body of a specialisation or of a class template's member, which may have come after its declaration. */
export function findDefinition(c: Cxx, func: Func): boolean {
  const { template, owner, args, isSpecialized } = func;
  if (!func.definition && owner) applyOutOfLine(c, owner);
  const source = template?.definition;
  if (!func.definition && source && !isSpecialized) {
    const written = c.trapping([], () => read(c, template, source, args));
    if (written) c.declarations.push({ start: source.position, written, func });
    func.definition = written?.definition;
    func.attributes = [...func.attributes, ...(written?.attributes ?? [])];
  }
  return func.definition !== undefined;
}

const implicitGuides = new WeakMap<Template, Template[]>();

/** The parameters of a class template, and then those of its constructor whose own header is at `position`. */
function joinedHeader(c: Cxx, outer: Header, position: number): Header {
  const read = (): Header => c.reread.templateHeader(c, outer.parameters.length);
  const own = substitute(c, outer, position, placeholders(c, outer.parameters), read);
  const header = { scope: outer.scope, parameters: [...outer.parameters, ...own.parameters] };
  for (const parameter of own.parameters)
    parameter.defaultArgument &&= { position: parameter.defaultArgument.position, header };
  return header;
}

/** A guide for each constructor of the primary template. */
export function guidesOf(c: Cxx, template: Template): Template[] {
  const { definition, name, at, home } = template;
  let guides = implicitGuides.get(template);
  if (guides || !definition?.header.parameters.every((parameter) => parameter.name)) return guides ?? [];
  implicitGuides.set(template, (guides = []));
  const { header } = definition;
  const readSignature = (): Func => {
    const args = header.parameters.map((parameter) => findName(c, parameter.name) as Argument);
    return new Func(name, at, home, specialization(c, template, flattened(args), at), c.reread.parameters(c));
  };
  const guideFor = ({ header: start, parameters: position }: ConstructorPosition): Template => {
    const source = { header: start === undefined ? header : joinedHeader(c, header, start), position };
    const guide = new Template("function", name, at, home, source, readSignature);
    guide.pattern = read(c, guide, source, placeholders(c, source.header.parameters));
    return guide;
  };
  for (const constructor of c.reread.constructorPositions(c, definition.position, name)) {
    const guide = c.attempt(() => guideFor(constructor));
    if (guide) guides.push(guide);
  }
  return guides;
}
