import type { Work } from "../protocol.ts";
import { byId } from "./dom.ts";
import { packed } from "./links.ts";
import { warn } from "./shelf.ts";

/** Shows a link that holds the work. */
export async function share(work: Work): Promise<void> {
  const text = await packed(work);
  if (text === undefined) return warn("This is too long for a link.");
  const link = byId<HTMLInputElement>("link");
  const copy = byId("copy");
  link.value = new URL(`#share=${text}`, location.href).href;
  copy.textContent = "Copy";
  // A page that is neither local nor on HTTPS has no clipboard.
  copy.hidden = !isSecureContext;
  copy.onclick = () =>
    navigator.clipboard.writeText(link.value).then(
      () => (copy.textContent = "Copied"),
      () => link.select(),
    );
  byId<HTMLDialogElement>("sharing").showModal();
}
