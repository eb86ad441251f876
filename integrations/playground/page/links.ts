// Work as the fragment of a URL, which no server sees: JSON, deflated, in base64url.

import { LANGUAGES, type Work } from "../protocol.ts";

/** A short link could unpack to more than the page can hold. */
const MAX_BYTES = 2 ** 21;

/** Only the known keys, if all of them are sound. */
export function workIn(data: unknown): Work | undefined {
  const { spec, kernel, language, flags } = Object(data) as Work;
  const isSound = [spec, kernel, language, flags].every((one) => typeof one === "string");
  return isSound && Object.hasOwn(LANGUAGES, language) ? { spec, kernel, language, flags } : undefined;
}

/** Nothing if it is too long to be unpacked again. */
export async function packed(work: Work): Promise<string | undefined> {
  const json = new Blob([JSON.stringify(work)]);
  if (json.size > MAX_BYTES) return undefined;
  const bytes = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Nothing if the text is damaged. */
export async function unpacked(text: string): Promise<Work | undefined> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MAX_BYTES) output.error();
      else output.enqueue(chunk);
    },
  });
  try {
    const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (one) => one.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
    return workIn(await new Response(stream).json());
  } catch {
    return undefined;
  }
}
