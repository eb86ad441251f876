// The address spaces that the spec declares.

import type { AddressSpaceRow } from "../../common/address-spaces.ts";
import { allOf } from "../../common/gate.ts";
import { ACCESS_QUALIFIERS, ADDRESS_SPACES } from "../../common/terms.ts";
import type { SpecDocument } from "../documents.ts";
import { SpecError } from "../source.ts";
import { resolveRoles } from "./constructs.ts";
import { resolveGate } from "./gates.ts";
import type { Declared } from "./namespace.ts";
import type { Scope } from "./scope.ts";

export type AddressSpaceEntry = NonNullable<SpecDocument["address_spaces"]>[string];

const CONVERSION = ["IdResultType", "IdResult", "IdRef"];
const ROLES = { storage_class: "StorageClass", to_parent: CONVERSION, from_parent: CONVERSION };

export function resolveAddressSpace(scope: Scope, declared: Declared<AddressSpaceEntry>): AddressSpaceRow {
  const { name, entry, place } = declared;
  const { within, number, attribute } = entry;
  checkNames(scope, declared);
  const { gate, roles } = resolveRoles(scope, ROLES, entry, place);
  if (scope.grammar.enumerants("StorageClass").find(entry.storage_class)?.entry.version !== undefined)
    throw new SpecError(
      `${entry.storage_class} is one of SPIR-V's own storage classes, not an extension's`,
      entry.storage_class,
    );
  return {
    name,
    within,
    storageClass: roles.storage_class,
    toParent: roles.to_parent,
    fromParent: roles.from_parent,
    number,
    attribute,
    gate: allOf(gate, resolveGate(scope, entry.gate, place.at("gate"))),
  };
}

function checkNames(scope: Scope, { name, entry, place }: Declared<AddressSpaceEntry>): void {
  const { attribute, number } = entry;
  const isQualifier = [...ADDRESS_SPACES, ...ACCESS_QUALIFIERS, "const", "volatile", "restrict"].includes(
    name.replace(/^__/, ""),
  );
  if (isQualifier || scope.types.find(name) || scope.macros.find(name) || scope.constants.find(name))
    throw new SpecError(`'${name}' is already a qualifier, a type, a macro or a constant`);
  if (attribute && scope.attributes.find(attribute))
    throw new SpecError(`'${attribute}' is already an attribute`, attribute);
  for (const other of scope.addressSpaces) {
    if (other.name === name) return;
    if (other.entry.number === number)
      scope.faults.clash(place.at("number"), `${number} is already the number of ${other.name}`, other.place);
    if (attribute && other.entry.attribute === attribute)
      scope.faults.clash(place.at("attribute"), `'${attribute}' already spells ${other.name}`, other.place);
  }
}
