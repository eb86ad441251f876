// Renders a Handlebars template strictly: without HTML escapes, and with every fault at its file and line.

import Handlebars from "handlebars";
import { dirname, join } from "../../host.ts";
import { SpecFaults } from "../../check.ts";
import { SpecError } from "../../source.ts";
import { faultAt, FIELD, PRINT, SECTION, TemplateChecker } from "./checker.ts";
import { fieldOf, isAbsent, kindOf, TemplateError, textOf, type Helpers } from "./helper.ts";
import { parseTemplate } from "./parse.ts";

export interface TemplateSource {
  readonly path: string;
  readonly text: string;
  /** Searched for partials after the template's own folder. */
  readonly folders: readonly string[];
  readonly read: (path: string) => string | undefined;
}

type Options = Handlebars.HelperOptions & { readonly loc: hbs.AST.SourceLocation };

export type Template = (context: object) => string;

/** Throws SpecFaults, as does the function that it gives. */
export function compileTemplate(source: TemplateSource, helpers: Helpers): Template {
  const handlebars = environmentWith(helpers);
  const checker = new TemplateChecker(helpers);
  const compile = (path: string, text: string): Handlebars.TemplateDelegate => {
    const program = parseTemplate(path, text);
    checker.rewrite(program);
    return handlebars.compile(program, { noEscape: true });
  };
  const template = compile(source.path, source.text);

  const folders = [dirname(source.path), ...source.folders];
  const loaded = new Set<string>();
  // Each partial that is read adds its own uses to the list.
  for (const { name } of checker.partialUses) {
    const file = loaded.has(name) || checker.inlinePartials.has(name) ? undefined : findPartial(source, folders, name);
    if (!file) continue;
    loaded.add(name);
    handlebars.registerPartial(name, compile(file.path, file.text));
  }
  const missing = checker.partialUses
    .filter(({ name, hasFallback }) => !hasFallback && !loaded.has(name) && !checker.inlinePartials.has(name))
    .map(({ name, loc }) =>
      faultAt(loc, `unknown partial '${name}': no ${fileNameOf(name)} in ${folders.join(" or ")}`),
    );
  const faults = [...checker.faults, ...missing];
  if (faults.length > 0) throw new SpecFaults(faults);

  return (context) => {
    try {
      return template(context);
    } catch (error) {
      throw partialFault(error, checker) ?? error;
    }
  };
}

const fileNameOf = (partial: string): string => (partial.endsWith(".hbs") ? partial : `${partial}.hbs`);

function findPartial(
  { read }: TemplateSource,
  folders: readonly string[],
  name: string,
): { path: string; text: string } | undefined {
  for (const folder of folders) {
    const path = join(folder, fileNameOf(name));
    const text = read(path);
    if (text !== undefined) return { path, text };
  }
  return undefined;
}

/** What shows only as a partial runs: that an inline one is out of reach, or that they include each other for ever. */
function partialFault(error: unknown, { partialUses }: TemplateChecker): SpecFaults | undefined {
  const last = partialUses.at(-1);
  if (error instanceof RangeError && last)
    return new SpecFaults([faultAt(last.loc, "partials include each other without end")]);
  const name = /^The partial (.*) could not be found/.exec((error as Error).message)?.[1];
  const use = partialUses.find((one) => one.name === name);
  return use && new SpecFaults([faultAt(use.loc, `the partial '${use.name}' is not defined here`)]);
}

function environmentWith(helpers: Helpers): typeof Handlebars {
  const handlebars = Handlebars.create();
  const builtIn = { ...handlebars.helpers };
  const register = (name: string, run: (args: unknown[], options: Options, context: unknown) => unknown): void =>
    handlebars.registerHelper(name, function (this: unknown, ...args: unknown[]) {
      const options = args.pop() as Options;
      try {
        return run(args, options, this);
      } catch (error) {
        const isOwn = error instanceof TemplateError || error instanceof SpecError;
        throw isOwn ? new SpecFaults([faultAt(options.loc, error.message)]) : error;
      }
    });

  for (const [name, { run }] of Object.entries(helpers)) register(name, (args, { hash }) => run(args, hash));
  register(FIELD, ([start, ...names]) => names.map(String).reduce(fieldOf, start));
  register(PRINT, ([value]) => textOf(value));
  register(SECTION, ([value], options, context) => builtIn.blockHelperMissing.call(context, value, options));
  register("each", ([list], options, context) => {
    if (!isAbsent(list) && typeof list !== "object")
      throw new TemplateError(`'#each' takes a list or an object, but this is ${kindOf(list)}`);
    return builtIn.each.call(context, list, options);
  });
  return handlebars;
}
