// Checks a parsed template's helpers, and rewrites it so that each field is looked up by a helper that knows the line.
// Handlebars's own strict mode lets a misspelt argument pass, as in `{{#each biultins}}`.

import { didYouMean } from "../../../common/nearest.ts";
import type { Fault } from "../../source.ts";
import type { Helpers } from "./helper.ts";

type Expression = hbs.AST.Expression;
type Path = hbs.AST.PathExpression;
type Call = hbs.AST.MustacheStatement | hbs.AST.BlockStatement | hbs.AST.SubExpression;
type Partial = hbs.AST.PartialStatement | hbs.AST.PartialBlockStatement;

/** The helpers that a rewritten template calls. No template can name them, since the check refuses them. */
export const FIELD = "$field";
export const PRINT = "$print";
export const SECTION = "$section";

export const BLOCK_HELPERS = ["each", "if", "unless", "with"];
const DATA_NAMES = ["root", "index", "key", "first", "last"];

export const faultAt = ({ source, start }: hbs.AST.SourceLocation, message: string): Fault => ({
  file: source,
  line: start.line,
  column: start.column + 1,
  message,
});

export interface PartialUse {
  readonly name: string;
  readonly loc: hbs.AST.SourceLocation;
  /** Whether the template says what to write if there is no such partial. */
  readonly hasFallback: boolean;
}

export class TemplateChecker {
  readonly faults: Fault[] = [];
  readonly partialUses: PartialUse[] = [];
  readonly inlinePartials = new Set(["@partial-block"]);
  private readonly blockParameters: string[][] = [];

  constructor(private readonly helpers: Helpers) {}

  /** Changes `program` in place. */
  rewrite(program: hbs.AST.Program | undefined): void {
    if (!program) return;
    this.blockParameters.push(program.blockParams ?? []);
    for (const statement of program.body) this.statement(statement);
    this.blockParameters.pop();
  }

  private statement(node: hbs.AST.Statement): void {
    if (node.type === "MustacheStatement") this.mustache(node as hbs.AST.MustacheStatement);
    else if (node.type === "BlockStatement") this.block(node as hbs.AST.BlockStatement);
    else if (node.type.startsWith("Partial")) this.partial(node as Partial);
    else if (node.type.startsWith("Decorator")) this.decorator(node as hbs.AST.DecoratorBlock);
  }

  private mustache(node: hbs.AST.MustacheStatement): void {
    const value = hasArguments(node) ? this.call({ ...node, type: "SubExpression" } as Call) : this.value(node.path);
    Object.assign(node, { path: helperPath(PRINT, node.loc), params: [value], hash: undefined });
  }

  private block(node: hbs.AST.BlockStatement): void {
    const name = nameOf(node.path);
    if (BLOCK_HELPERS.includes(name)) {
      if (node.params.length !== 1) this.fault(node, `'#${name}' takes 1 argument`);
      this.checkSettings(node, name === "if" || name === "unless" ? ["includeZero"] : []);
      this.rewriteArguments(node);
    } else if (!hasArguments(node)) {
      Object.assign(node, { path: helperPath(SECTION, node.loc), params: [this.value(node.path)] });
    } else if (Object.hasOwn(this.helpers, name)) {
      this.fault(node, `'${name}' does not open a block; write {{#if (${name} …)}}`);
    } else {
      this.fault(node, `unknown block helper '${name}'${didYouMean(name, BLOCK_HELPERS)}`);
    }
    this.rewrite(node.program);
    this.rewrite(node.inverse);
  }

  private partial(node: Partial): void {
    const hasFallback = "program" in node;
    if (node.name.type === "SubExpression") this.fault(node, "a partial's name must be written out");
    else this.partialUses.push({ name: nameOf(node.name), loc: node.loc, hasFallback });
    if (node.params.length > 1) this.fault(node, "a partial takes at most 1 argument");
    this.rewriteArguments(node);
    if (hasFallback) this.rewrite(node.program);
  }

  private decorator(node: hbs.AST.DecoratorBlock): void {
    const [name] = node.params;
    if (nameOf(node.path) === "inline" && node.program && name?.type === "StringLiteral")
      this.inlinePartials.add(nameOf(name));
    else this.fault(node, 'the only decorator is {{#*inline "NAME"}}');
    this.rewrite(node.program);
  }

  private call(node: Call): Expression {
    const name = nameOf(node.path);
    if (Object.hasOwn(this.helpers, name)) {
      const { takes, orMore, settings = [] } = this.helpers[name];
      if (orMore ? node.params.length < takes : node.params.length !== takes)
        this.fault(node, `'${name}' takes ${orMore ? "at least " : ""}${takes} argument${takes === 1 ? "" : "s"}`);
      this.checkSettings(node, settings);
    } else if (BLOCK_HELPERS.includes(name)) {
      this.fault(node, `'${name}' opens a block; write {{#${name} …}}`);
    } else {
      this.fault(node, `unknown helper '${name}'${didYouMean(name, Object.keys(this.helpers))}`);
    }
    this.rewriteArguments(node);
    return node;
  }

  private checkSettings(node: Call, known: readonly string[]): void {
    for (const pair of node.hash?.pairs ?? []) {
      if (known.includes(pair.key)) continue;
      this.fault(pair, `'${nameOf(node.path)}' has no setting '${pair.key}'${didYouMean(pair.key, known)}`);
    }
  }

  private rewriteArguments(node: Call | Partial): void {
    node.params = node.params.map((param) => this.value(param));
    for (const pair of node.hash?.pairs ?? []) pair.value = this.value(pair.value);
  }

  private value(node: Expression): Expression {
    if (node.type === "SubExpression") return this.call(node as hbs.AST.SubExpression);
    return node.type === "PathExpression" ? this.lookUp(node as Path) : node;
  }

  /** `../a.b` becomes `($field ../this "a" "b")`. Handlebars still finds `@root` and a block's parameters itself. */
  private lookUp(path: Path): Expression {
    const { data, depth, parts, original, loc } = path;
    const [head = ""] = parts;
    if (data && !DATA_NAMES.includes(head))
      this.fault(path, `unknown variable '@${head}'${didYouMean(head, DATA_NAMES)}`);
    const isScoped = depth > 0 || /^(\.|this\b)/.test(original);
    const keepsHead = data || (!isScoped && this.blockParameters.flat().includes(head));
    const start = keepsHead ? { ...path, parts: [head], original: head } : { ...path, parts: [], original: "this" };
    const fields = parts.slice(keepsHead ? 1 : 0).map((value) => ({ type: "StringLiteral", value, loc }));
    const call = { type: "SubExpression", path: helperPath(FIELD, loc), params: [start, ...fields], loc };
    return call;
  }

  private fault({ loc }: hbs.AST.Node, message: string): void {
    this.faults.push(faultAt(loc, message));
  }
}

const hasArguments = (node: Call): boolean => node.params.length > 0 || node.hash !== undefined;

const nameOf = (node: Expression): string => String((node as Path).original);

const helperPath = (name: string, loc: hbs.AST.SourceLocation): Path => ({
  type: "PathExpression",
  data: false,
  depth: 0,
  parts: [name],
  original: name,
  loc,
});
