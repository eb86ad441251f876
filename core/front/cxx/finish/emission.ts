// The end of a translation unit: reads the bodies, finds what the device runs, and reports what was deferred in that.

import type { Remark } from "../../../base/diagnostics.ts";
import { withEffect } from "../../../ir/attributes.ts";
import { linkName } from "../../../ir/linkage.ts";
import type { FunctionDecl } from "../../../ir/tree.ts";
import type { Cxx } from "../context.ts";
import { entryPoint } from "../device/kernels.ts";
import { THIS } from "../model/class.ts";
import type { Func } from "../model/function.ts";
import { functionName, spellSignature } from "../model/spell.ts";
import { isOpaque } from "../model/types.ts";
import { define } from "../parse/bodies.ts";
import { passLaunchMemory } from "../sema/launch-memory.ts";
import { markedSide } from "../sema/sides.ts";
import { Addresses } from "./addresses.ts";
import { checkLaunches } from "./launches.ts";
import { lintFunctions, reportNotices } from "./notices.ts";

const MAX_CHAIN_NOTES = 8;
/** In code that was read tolerantly, later faults mostly echo the first. */
const MAX_FAULTS = 3;

export function finishUnit(c: Cxx): void {
  for (const func of c.agenda) {
    if (hasKnownArguments(c, func)) define(c, func);
    c.referenceLog?.endBody(func);
  }
  checkLaunches(c);

  const exported = [...new Set(c.agenda)].filter((func) => isExported(c, func));
  const addresses = new Addresses(c);
  const inVariables = c.sema.unit.variables.flatMap((variable) => addresses.heldBy(variable));
  const callers = reachable(c, [...c.kernels.keys(), ...exported, ...inVariables], addresses);
  for (const func of callers.keys()) reportDeferred(c, func, callers);

  lintFunctions(c, (func) => callers.has(func));

  const entries = [...c.kernels].map(([func, kernel]) => entryPoint(c, func, kernel));
  const declarationOf = ({ declaration }: Func): FunctionDecl => declaration as FunctionDecl;
  // An OpenCL kernel takes what a host passes, and so is its own entry point.
  const kernels = exported.filter(({ isKernel }) => isKernel).map(declarationOf);
  for (const kernel of kernels) kernel.isKernel = true;
  checkNames(c, [...entries, ...kernels]);
  reportNotices(c, (func) => callers.has(func));
  if (entries.length + exported.length === 0 && !c.isOpenCL) warnOfNoCode(c);
  passLaunchMemory(c, [...[...callers.keys()].map(declarationOf), ...entries]);
  addresses.checkLaunchMemory();
  c.sema.unit.functions.push(
    ...entries,
    ...exported.map((func) => Object.assign(declarationOf(func), { isInline: false })),
  );
}

/** Whatever is not understood passes for host code, and so does a whole file whose suffix is another dialect's. */
function warnOfNoCode({ sema: { diagnostics, unit }, dialect, options, at }: Cxx): void {
  if (options.language || options.stopAfter || diagnostics.errorCount > 0 || unit.variables.length > 0) return;
  diagnostics.warn("no-device-code", at, "this file has no kernel, and nothing else for the device", [
    `its suffix means ${dialect.name}; -x chooses the language`,
  ]);
}

function isExported(c: Cxx, { attributes, isKernel, isEmittedOnlyIfUsed, state }: Func): boolean {
  if (c.isOpenCL && isKernel) return state === "read";
  const isLibrary = c.options.library === true || c.kernels.size === 0;
  const isMarked = (markedSide(attributes) ?? "host") !== "host" || (isLibrary && withEffect(attributes, "export"));
  const isForDevice = c.isOpenCL || Boolean(isMarked);
  return isForDevice && state === "read" && !isKernel && !isEmittedOnlyIfUsed;
}

function hasKnownArguments(c: Cxx, { name, isKernel, attributes, args, owner, demand, at }: Func): boolean {
  if (!(isKernel || withEffect(attributes, "entry_point")) || ![...args, ...(owner?.args ?? [])].some(isOpaque))
    return true;
  const fault = demand?.lastFault;
  const requests: Remark[] = fault ? [[fault.message, fault.at], ...fault.notes.slice(0, 1)] : [];
  for (let by = demand?.by; by?.demand?.by && by.args.length > 0; by = by.demand.by)
    requests.push([`in '${functionName(by)}', used here`, by.demand.at]);
  c.insist(
    "type",
    demand?.at ?? at,
    `a template argument of kernel '${name}' comes from host code whose types are not known`,
    ...requests.slice(0, MAX_CHAIN_NOTES),
    ["the kernel is declared here", at],
  );
  return false;
}

/** Each function that the roots reach, with the one that first calls it. */
function reachable(c: Cxx, roots: readonly Func[], addresses: Addresses): Map<Func, Func | undefined> {
  const callers = new Map<Func, Func | undefined>(roots.map((root) => [root, undefined]));
  for (const caller of callers.keys()) {
    for (const declaration of caller.declaration?.calls.keys() ?? []) {
      const callee = c.functionOf.get(declaration);
      if (callee && !callers.has(callee) && callee.side !== "host") callers.set(callee, caller);
    }
    for (const target of addresses.heldBy(caller.declaration?.body))
      if (!callers.has(target)) callers.set(target, caller);
  }
  return callers;
}

function reportDeferred(c: Cxx, func: Func, callers: ReadonlyMap<Func, Func | undefined>): void {
  const isDefined = func.state === "read";
  if (isDefined && func.faults.length + func.borrowings.length === 0) return;
  const chain: Remark[] = [];
  for (let callee = func; chain.length < MAX_CHAIN_NOTES;) {
    const caller = callers.get(callee);
    if (!caller) break;
    const callSite = caller.declaration?.calls.get(callee.declaration as FunctionDecl);
    chain.push([`called by '${functionName(caller)}'`, callSite]);
    callee = caller;
  }

  for (const { code, at, message, notes } of func.faults.slice(0, MAX_FAULTS))
    c.insist(code, at, message, ...notes, ...chain);
  for (const { from, name, at } of func.borrowings) {
    if (callers.has(from)) continue;
    if (name !== THIS)
      c.insist(
        "name",
        at,
        `'${name}' is captured by reference, but it is in the host's memory`,
        ["capture it by copy"],
        ...chain,
      );
    else
      c.sema.diagnostics.warn(
        "gpu-maybe-wrong-side",
        at,
        "the captured 'this' may point to the host's memory; [*this] copies the object",
        ...chain,
      );
  }
  const canImport = c.dialect.imports && !func.isInline && !func.isInternal && (!func.template || c.isOpenCL);
  if (!isDefined && !canImport)
    c.insist(
      "call",
      chain[0]?.[1] ?? func.at,
      `device code calls '${spellSignature(func)}', which is not defined`,
      ["it is declared here", func.at],
      ...chain.slice(1),
    );
}

function checkNames(c: Cxx, entries: readonly FunctionDecl[]): void {
  const owners = new Map<string, FunctionDecl>();
  for (const entry of entries) {
    const name = linkName(entry);
    const other = owners.get(name);
    if (other)
      c.insist("declaration", entry.at, `two kernels would be named '${name}'`, ["the other is here", other.at]);
    owners.set(name, entry);
  }
}
