// The script of sandbox.html. A worker made from a blob keeps its maker's origin and policy on any host, so this one has
// no origin, and with that no storage, and may reach no network. Only here may text be evaluated.

addEventListener("message", ({ source, data, ports }: MessageEvent<Blob>) => {
  if (source !== parent) return;
  const worker = new Worker(URL.createObjectURL(data));
  worker.onerror = ({ message }) => parent.postMessage(message ?? "it did not load", "*");
  worker.postMessage(undefined, [...ports]);
});
