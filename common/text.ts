/** Text as editors save it: UTF-8, or UTF-16 behind a byte-order mark. The mark is dropped. */
export function decodeText(bytes: Uint8Array): string {
  const mark = (bytes[0] << 8) | bytes[1];
  return new TextDecoder(mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8").decode(bytes);
}

/** In a source's text, a byte that is not UTF-8 is kept as a lone surrogate: this plus the byte. */
const STRAY_BYTE = 0xdc00;

/** For bytes that are not all UTF-8. `literalUtf8` gives the stray ones back. */
export function decodeKeepingBytes(bytes: Uint8Array): string {
  const decoder = new TextDecoder();
  let text = "";
  for (let i = 0; i < bytes.length;) {
    const first = bytes[i];
    const sequence = bytes.subarray(i, i + (first < 0xc0 ? 1 : first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4));
    const character = first < 0x80 ? String.fromCharCode(first) : decoder.decode(sequence);
    const isValid = !character.includes("\ufffd");
    text += isValid ? character : String.fromCharCode(STRAY_BYTE + first);
    i += isValid ? sequence.length : 1;
  }
  return text;
}

/** The bytes that a piece of a source had in its file. */
export const literalUtf8 = (text: string): number[] =>
  asciiCodes(text) ??
  text
    .split(/([\udc80-\udcff])/u)
    .flatMap((piece, i) => (i % 2 === 1 ? piece.charCodeAt(0) - STRAY_BYTE : Array.from(utf8(piece))));

export const utf8 = (text: string): ArrayLike<number> & Iterable<number> =>
  asciiCodes(text) ?? new TextEncoder().encode(text);

/** Nearly all text is ASCII, which is copied in less time than it takes to set up an encoder. */
function asciiCodes(text: string): number[] | undefined {
  const bytes: number[] = [];
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code >= 128) return undefined;
    bytes.push(code);
  }
  return bytes;
}

/** The same as /^\d+$/ without the cost of compiling that. */
export function isDigits(text: string): boolean {
  for (let i = 0; i < text.length; i++) if (text[i] < "0" || text[i] > "9") return false;
  return text !== "";
}

/** Both count from one. */
export function placeOf(text: string, offset: number): { line: number; column: number } {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}
