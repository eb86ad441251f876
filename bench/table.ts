// The Markdown tables of docs/speed.md, printed a row at a time.

export const row = (...cells: readonly string[]): void => console.log(`| ${cells.join(" | ")} |`);

export function heading(...titles: readonly string[]): void {
  console.log();
  row(...titles);
  row(...titles.map(() => "---"));
}

const figure = (value: number): string => (value >= 100 ? value.toFixed(0) : value.toPrecision(value >= 1 ? 3 : 2));

export const time = (seconds: number): string =>
  seconds >= 1 ? `${figure(seconds)} s` : `${figure(seconds * 1000)} ms`;
export const size = (bytes: number): string => `${figure(bytes / 2 ** 20)} MB`;
export const times = (ratio: number): string => `${figure(ratio)}×`;

export interface Comparison {
  readonly work: string;
  readonly ours: number;
  /** The same work through clspec-cc. */
  readonly resident?: number;
  readonly theirs: number;
  readonly peer?: string;
  readonly unit?: (amount: number) => string;
}

export const COMPARISON_TITLES = ["Work", "Beside", "Cold", "Ratio", "Resident", "Ratio"];

export function compare({
  work,
  ours,
  resident,
  theirs,
  peer = "clang",
  unit = time,
}: Partial<Comparison> & Pick<Comparison, "work" | "theirs">): void {
  const cells = (amount?: number): string[] =>
    amount === undefined ? ["", ""] : [unit(amount), times(amount / theirs)];
  row(work, `${peer}: ${unit(theirs)}`, ...cells(ours), ...cells(resident));
}
