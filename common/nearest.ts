/** Nobody types a longer name, and comparing takes the square of the length. */
const LONGEST = 200;

/** The candidate that `name` most plausibly misspells, if one is close enough. `accepts` sees only close ones. */
export function nearest(
  name: string,
  candidates: Iterable<string>,
  accepts?: (candidate: string) => boolean,
): string | undefined {
  if (name.length > LONGEST) return undefined;
  const wanted = name.toLowerCase();
  let limit = Math.max(1, Math.floor(name.length / 3));
  let best: string | undefined;
  for (const candidate of candidates) {
    if (candidate === name || Math.abs(candidate.length - name.length) > limit) continue;
    const distance = editDistance(wanted, candidate.toLowerCase());
    if (distance <= limit && distance < name.length && (accepts?.(candidate) ?? true)) {
      best = candidate;
      limit = distance - 1;
    }
  }
  return best;
}

/** The tail of a message about an unknown name: "; did you mean 'x'?", or nothing. */
export function didYouMean(
  name: string,
  candidates: Iterable<string>,
  accepts?: (candidate: string) => boolean,
): string {
  const suggestion = nearest(name, candidates, accepts);
  return suggestion === undefined ? "" : `; did you mean '${suggestion}'?`;
}

/** Insertions, deletions, substitutions and swaps of neighbours each cost one. */
function editDistance(a: string, b: string): number {
  let older: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(previous[j] + 1, row[j - 1] + 1, previous[j - 1] + Number(a[i - 1] !== b[j - 1]));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) row[j] = Math.min(row[j], older[j - 2] + 1);
    }
    older = previous;
    previous = row;
  }
  return previous[b.length];
}
