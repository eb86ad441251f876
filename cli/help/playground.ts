export const PLAYGROUND_HELP = `usage: clspec playground [FILE] [--spec FILE] [--port NUMBER | --out-dir DIR]

Serves a page on 127.0.0.1 in which one edits a spec and a kernel, and sees the SPIR-V and all that is
generated. The generator and the compiler run in the browser.

  FILE, --spec FILE    a kernel and a spec file to open with; the page never changes them
  --port NUMBER        7423 by default, and 0 for any that is free
  --out-dir DIR        write the page as static files instead, for any web server

examples:
  clspec playground
  clspec playground kernel.cl --spec cl_acme_gray.yaml --out-dir site
`;
