# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_byte_addressable_store
summary: Stores of less than 32 bits. The compiler accepts them with or without it.
core_since: "1.1"
