// The names of overloadable functions, as clang gives them, so that modules from the two can be linked.

import { sourceName } from "../../../../common/mangling.ts";
import { UNNAMED_ENUM, type PointerType, type ScalarType, type Type } from "../../../ir/types.ts";
import { cvCodes, parameterCodes, spaceCode, TypeMangler, UNNAMED_TYPE } from "../../shared/sema/type-mangler.ts";

export const mangle = (name: string, parameters: readonly Type[]): string => new Mangler().function(name, parameters);

class Mangler extends TypeMangler {
  protected readonly halfCode = "Dh";

  function(name: string, parameters: readonly Type[]): string {
    return `_Z${sourceName(name)}${parameterCodes(parameters.map((type) => this.unqualified(type)))}`;
  }

  protected unqualified(type: Type): string {
    return this.scalarCode(type) ?? this.substitutable(type, () => this.compound(type));
  }

  /** Private memory is a qualifier with no code, so every target of a pointer takes a number. */
  protected pointee({ pointee, quals }: PointerType): string {
    const prefix = spaceCode(quals) + cvCodes(quals);
    return this.substitutable(`${prefix}:${pointee.id}`, () => prefix + this.unqualified(pointee));
  }

  protected namedScalar({ name, alias }: ScalarType): string {
    return sourceName(alias ?? (name === UNNAMED_ENUM ? UNNAMED_TYPE : name.replace(/^enum /, "")));
  }

  protected unknown(): never {
    throw new TypeError("an overloadable function has a parameter of no real type");
  }
}
