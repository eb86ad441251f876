// Specialising variable templates.

import type { Fault } from "../../../base/diagnostics.ts";
import type { Location } from "../../../base/sources.ts";
import type { Cxx } from "../context.ts";
import type { Entity } from "../model/scope.ts";
import { keyOfAll, type Argument, type Template } from "../model/template.ts";
import { isDependentArgument, isOpaque } from "../model/types.ts";
import { applyOutOfLine, selectDefinition } from "./class-templates.ts";
import { exportVariable } from "./sides.ts";
import { argumentsOf, substitute } from "./template-arguments.ts";

export function variableInstance(
  c: Cxx,
  template: Template,
  written: readonly Argument[],
  at: Location,
): Entity | undefined {
  const args = argumentsOf(c, template, written, at);
  if (!args) return undefined;
  const key = keyOfAll(args);
  const known = template.instances.get(key);
  if (known) return known as Entity;
  if (template.home.class) applyOutOfLine(c, template.home.class);
  const [source = template.declaration, own] = selectDefinition(c, template, args, at);
  const faults: Fault[] = [];
  const read = (): Entity => c.reread.variable(c);
  const instance = c.trapping(faults, () => substitute(c, source.header, source.position, own, read));
  if (instance) addInstance(c, template, args, instance);
  else c.unknown(`'${template.name}'`, at, faults[0]);
  return instance;
}

export function addInstance(c: Cxx, template: Template, args: readonly Argument[], instance: Entity): void {
  template.instances.set(keyOfAll(args), instance);
  if (instance.is !== "variable") return;
  Object.assign(instance, { template, args });
  if (!instance.fault && !args.some(isOpaque) && !args.some(isDependentArgument)) exportVariable(c, instance);
}
