import { OptionError } from "../base/option-error.ts";

/** Splits at spaces outside quotes. A backslash escapes only a quote or a space, so that Windows paths stay whole. */
export function splitFlags(text: string): string[] {
  const words = text.match(/(?:\\["' ]|"(?:\\"|[^"])*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) =>
    word.replace(
      /\\(["' ])|"((?:\\"|[^"])*)"|'([^']*)'|["']/g,
      (_, escaped?: string, double?: string, single?: string) => {
        const inner = escaped ?? double?.replaceAll('\\"', '"') ?? single;
        if (inner === undefined) throw new OptionError(`a quote is not closed in '${word}'`);
        return inner;
      },
    ),
  );
}
