// The user's work, in the browser's storage. Each draft has a key of its own, so that saving one cannot harm another.

import type { Work } from "../protocol.ts";
import { workIn } from "./links.ts";

const PREFIX = "clspec-playground/";

export interface Draft {
  readonly id: string;
  readonly title: string;
  readonly savedAt: number;
  readonly work: Work;
}

/** Nothing if there is none, it is damaged, or the browser refuses its storage. */
export function draftNamed(id: string): Draft | undefined {
  try {
    const stored = JSON.parse(localStorage.getItem(PREFIX + id) ?? "") as Draft;
    const work = workIn(stored.work);
    return work && { id, title: String(stored.title), savedAt: Number(stored.savedAt), work };
  } catch {
    return undefined;
  }
}

/** The newest first. */
export function allDrafts(): Draft[] {
  try {
    return Object.keys(localStorage)
      .flatMap((key) => (key.startsWith(PREFIX) && draftNamed(key.slice(PREFIX.length))) || [])
      .sort((a, b) => b.savedAt - a.savedAt);
  } catch {
    return [];
  }
}

/** Replaces `earlier`, unless another tab has changed that since; then both are kept. Gives nothing if the browser refuses. */
export function saveDraft(title: string, work: Work, earlier: Draft | undefined): Draft | undefined {
  const isOurs = earlier && JSON.stringify(draftNamed(earlier.id)?.work) === JSON.stringify(workIn(earlier.work));
  const id = isOurs ? earlier.id : crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  const saved = { title, savedAt: Date.now(), work };
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify(saved));
    return { id, ...saved };
  } catch {
    return undefined;
  }
}

export const deleteDraft = ({ id }: Draft): void => localStorage.removeItem(PREFIX + id);
