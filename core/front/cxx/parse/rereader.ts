// The parts of the grammar that the rules of the language call back into.

import type { Rereader } from "../rereader.ts";
import { copyInitialize } from "../sema/initialization.ts";
import { define } from "./bodies.ts";
import { classDefinition } from "./classes.ts";
import { declaration } from "./declarations.ts";
import { declarator, typeId } from "./declarators.ts";
import { isDependentCall } from "./dependence.ts";
import { conditionalExpression } from "./expressions.ts";
import { functionHeading } from "./functions.ts";
import { initialize, initializer, initializerClause, type Initializer } from "./initializers.ts";
import { constructorPositions } from "./lookahead.ts";
import { takeName } from "./names.ts";
import { parameterClause } from "./parameters.ts";
import { specifiers } from "./specifiers.ts";
import { templateArgument } from "./template-arguments.ts";
import { templateHeader, valueParameter } from "./template-headers.ts";
import { unnamedStatic } from "./variables.ts";

export const REREADER: Rereader = {
  body: define,
  defaultArgument: (c, type) => copyInitialize(c, c.nested(initializerClause), type, "pass"),
  initializer: (c, type) => c.nested(() => initialize(c, initializer(c) as Initializer, type)),
  condition: (c) => c.nested(conditionalExpression),
  aliasedType: typeId,
  templateArgument: (c) => c.nested(templateArgument, ">"),
  valueParameter,
  specializedArguments: (c) => takeName(c, { leavesTemplate: true }).args ?? [],
  classDefinition,
  memberDefinition: (c) => declaration(c, []),
  variable: (c) => unnamedStatic(c, declarator(c, specifiers(c, "declaration"), "named")),
  functionHeading,
  parameters: (c) => parameterClause(c).signature,
  isDependentCall,
  constructorPositions,
  templateHeader,
};
