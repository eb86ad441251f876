# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_nv_pragma_unroll
summary: The hint `#pragma unroll`, with an optional factor, before a loop.
# The compiler takes the pragma with or without this extension, so programs that test for it may as well use it.
default: true
