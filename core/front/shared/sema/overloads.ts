// Choosing among overloads, by the rules of C++: the winner fits every argument at least as well as each rival does.

import { Fit } from "./conversions.ts";

export interface Match<Candidate> {
  readonly candidate: Candidate;
  /** One for each argument. */
  readonly fits: readonly Fit[];
}

const isViable = ({ fits }: Match<unknown>): boolean => !fits.includes(Fit.None);

function beats(a: Match<unknown>, b: Match<unknown>): boolean {
  let better = false;
  for (let i = 0; i < a.fits.length; i++) {
    if (a.fits[i] > b.fits[i]) return false;
    better ||= a.fits[i] < b.fits[i];
  }
  return better;
}

/** The viable matches that no other beats. More than one means that the call is ambiguous. */
export function bestMatches<Candidate>(matches: readonly Match<Candidate>[]): Match<Candidate>[] {
  const viable = matches.filter(isViable);
  // One that needs a dubious conversion is a last resort, however well its other arguments fit.
  const sound = viable.filter(({ fits }) => !fits.includes(Fit.Dubious));
  let best: Match<Candidate>[] = [];
  for (const match of sound.length > 0 ? sound : viable) {
    if (!best.some((rival) => beats(rival, match))) best = [...best.filter((rival) => !beats(match, rival)), match];
  }
  return best;
}
