// Where a text stops being JSON. Engines word their errors differently, and for the commonest V8 gives no position.

import { placeOf } from "./text.ts";

const statedOffset = ({ message }: Error): number => Number(/at position (\d+)/.exec(message)?.[1]);

/** Whether the text is wrong before its end, and so could not go on to be JSON. */
function isHopeless(text: string): boolean {
  try {
    JSON.parse(text);
    return false;
  } catch (error) {
    return !/end of/.test((error as Error).message) && statedOffset(error as Error) !== text.length;
  }
}

/** `error` is what JSON.parse threw for the text. */
export function jsonFault(text: string, error: unknown): { reason: string; offset: number } {
  let [hopeful, hopeless] = [0, text.length + 1];
  while (hopeless - hopeful > 1) {
    const middle = (hopeful + hopeless) >> 1;
    if (isHopeless(text.slice(0, middle))) hopeless = middle;
    else hopeful = middle;
  }
  const reason = (error as Error).message.replace(/( in JSON)? at position .*|, (\.\.\.)?".*/s, "");
  return { reason, offset: hopeful };
}

export function describeJsonFault(text: string, error: unknown): string {
  const { reason, offset } = jsonFault(text, error);
  const { line, column } = placeOf(text, offset);
  return `not JSON at line ${line}, column ${column}: ${reason}`;
}
