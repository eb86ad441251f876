// Template parameters (C++17 17.1).

import { Tok } from "../../../base/tokens.ts";
import type { Cxx } from "../context.ts";
import { Scope } from "../model/scope.ts";
import type { Header, TemplateParameter } from "../model/template.ts";
import { decayed, plain } from "../model/types.ts";
import { placeholder } from "../sema/template-arguments.ts";
import { declarator, type Declared } from "./declarators.ts";
import { closesAngle, endOfItem } from "./lookahead.ts";
import { specifiers } from "./specifiers.ts";
import { closeAngle } from "./template-arguments.ts";

/**
 * header: 'template' '<' [parameter {',' parameter}] '>'
 *
 * Enters a scope in which the parameters are placeholders, numbered from `firstIndex`.
 */
export function templateHeader(c: Cxx, firstIndex = 0): Header {
  const parameters: TemplateParameter[] = [];
  const header = { parameters, scope: c.scope };
  c.advance();
  c.expect(Tok.Less);
  if (c.accept(Tok.Greater)) return header;
  const scope = c.enter(new Scope("template", c.scope));
  c.isPattern = true;
  do {
    const parameter = c.nested(templateParameter, ">");
    if (parameter.name) scope.declare(parameter.name, placeholder(c, parameter, firstIndex + parameters.length));
    parameters.push(parameter);
    if (!c.accept(Tok.Assign)) continue;
    parameter.defaultArgument = { position: c.position, header };
    c.seek(endOfItem(c, c.position, true));
  } while (c.accept(Tok.Comma));
  closeAngle(c);
  return header;
}

// parameter: [header] ('class' | 'typename') ['...'] [name] | specifiers declarator
function templateParameter(c: Cxx): TemplateParameter {
  const { position, scope } = c;
  const isTemplate = c.sees(Tok.Template);
  if (isTemplate) c.within(scope, () => templateHeader(c));
  const afterName = c.peek(c.peek(1).kind === Tok.Identifier ? 2 : 1).kind;
  const isType =
    (c.sees(Tok.Class) || c.sees(Tok.Typename)) &&
    (closesAngle(afterName) || [Tok.Comma, Tok.Assign, Tok.Ellipsis].includes(afterName));
  if (!isType) {
    const { name, type, isPack } = valueParameter(c);
    return { kind: "value", name: name?.text ?? "", isPack, position, type: plain(type) };
  }
  c.advance();
  const isPack = c.accept(Tok.Ellipsis);
  return {
    kind: isTemplate ? "template" : "type",
    name: c.sees(Tok.Identifier) ? c.identifier("") : "",
    isPack,
    position,
  };
}

export function valueParameter(c: Cxx): Declared {
  const declared = declarator(c, specifiers(c, "type"), "optional");
  return { ...declared, ...plain(decayed(c.types, declared)) };
}
