// The worker's entry. The sandbox hands it one end of a channel, and the page has the other.

import { exportFormats } from "clspec/browser";
import type { Reply, Request } from "../protocol.ts";
import { analyse } from "./analysis.ts";
import { outputOf } from "./outputs.ts";

interface Port {
  onmessage: (event: { readonly data: Request }) => void;
  postMessage(reply: Reply): void;
}

declare const self: { onmessage: (event: { readonly ports: readonly Port[] }) => void };

self.onmessage = ({ ports: [port] }) => {
  port.onmessage = ({ data: request }) => {
    try {
      const analysis = analyse(request.work);
      port.postMessage({ kind: "problems", problems: analysis.problems });
      port.postMessage({ kind: "output", output: outputOf(analysis, request) });
    } catch (error) {
      port.postMessage({ kind: "crashed", message: String(error) });
    }
  };
  port.postMessage({ kind: "ready", formats: [...exportFormats.keys()] });
};
