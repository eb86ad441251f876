// Serves the playground's files from memory, to this machine only.

import { createServer, type Server } from "node:http";
import { extname } from "node:path";

export const LOOPBACK = "127.0.0.1";

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
};

/** Another site can make its own name lead here, and would then read the files that the command was given. */
const isLocalName = (host = ""): boolean => [LOOPBACK, "localhost"].includes(host.replace(/:\d+$/, ""));

export function serve(files: ReadonlyMap<string, string>, port: number): Server {
  return createServer(({ url = "", method, headers }, response) => {
    const name = url.split("?")[0].slice(1) || "index.html";
    const text = files.get(name);
    if (!isLocalName(headers.host)) response.writeHead(403).end();
    else if (method !== "GET" && method !== "HEAD") response.writeHead(405, { Allow: "GET, HEAD" }).end();
    else if (text === undefined) response.writeHead(404).end();
    else {
      response.writeHead(200, {
        "Content-Type": `${TYPES[extname(name)]}; charset=utf-8`,
        "Cache-Control": "no-cache",
        "X-Content-Type-Options": "nosniff",
        "Cross-Origin-Resource-Policy": "same-origin",
        // The rest of the policy is in the pages, where it holds on any host. This part can only be a header.
        "Content-Security-Policy": "frame-ancestors 'self'",
      });
      response.end(text);
    }
  }).listen(port, LOOPBACK);
}
