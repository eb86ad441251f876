export const IMPORT_HELP = `usage: clspec import header FILE.h [--extension NAME] [-o FILE.yaml] [compile options]
       clspec import spirv VENDOR.json [--extension NAME] [--set NAME] [-o FILE.yaml]
       clspec import spirv GRAMMAR.json... [--out DIR]
       clspec import device CLINFO.json [--index N] [--name NAME] [--spec PATH]... [-o PROFILE.json]

"header" drafts a spec file from a header of prototypes, folding overloads into generic signatures.
"spirv" drafts a spec file from a vendor's JSON grammar, with a builtin for each instruction; --set names an extended
instruction set. From Khronos's own grammars it writes spec/spirv/. A draft says what it left out.
"device" makes a profile for --device from the output of "clinfo --json"; --index chooses among several devices.

examples:
  clinfo --json | clspec import device - -o gpu.json
  clspec import header acme.h --extension cl_acme_widget -o cl_acme_widget.yaml
`;
