/** Text as editors save it: UTF-8, or UTF-16 behind a byte-order mark. The mark is dropped. */
export function decodeText(bytes: Uint8Array): string {
  const mark = (bytes[0] << 8) | bytes[1];
  return new TextDecoder(mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8").decode(bytes);
}

/** Nearly all text is ASCII, which is copied in less time than it takes to set up an encoder. */
export function utf8(text: string): ArrayLike<number> & Iterable<number> {
  const bytes: number[] = [];
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code >= 128) return new TextEncoder().encode(text);
    bytes.push(code);
  }
  return bytes;
}

/** Both count from one. */
export function placeOf(text: string, offset: number): { line: number; column: number } {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}
