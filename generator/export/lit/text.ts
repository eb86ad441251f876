// Text as lit and FileCheck read it.

import { asComment } from "../../reference/c-declarations.ts";
import { asLine } from "../tablegen.ts";

/** Both tools look for their directives anywhere in a line: a word and then a colon, or END and a point. */
export const defused = (text: string): string => text.replace(/(?<=[A-Z\d}])(?=:)|(?<=END)(?=\.)/g, " ");

/** For the inside of a block comment. */
export const asInertComment = (text: string): string => defused(asComment(asLine(text)));

/** A pattern for FileCheck that matches any of the words, as a whole word. */
export const anyWord = (words: readonly string[]): string => `{{(${words.map(escaped).join("|")})([^A-Za-z0-9_]|$)}}`;

const escaped = (word: string): string => word.replace(/[^\w -]/g, ".");

/** A test, without its first line. */
export interface LitTest {
  /** Tests with one name get numbers. */
  readonly name: string;
  readonly template: string;
  readonly data: object;
}
