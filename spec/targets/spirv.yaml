# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: The portable targets.

targets:
  spirv64: {address_bits: 64, aliases: [spir64], default: true, multiply_add: std.mad}
  spirv32: {address_bits: 32, aliases: [spir, spir32], multiply_add: std.mad}

macros:
  __SPIRV__: 1
  __SPIRV64__: {value: 1, gate: address_bits == 64}
  __SPIRV32__: {value: 1, gate: address_bits == 32}
