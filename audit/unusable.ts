/** What the user gave cannot be compared with. It has the shape of the command line's own failures. */
export class Unusable extends Error {
  readonly status = 1;
}
