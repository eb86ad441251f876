# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_initialize_memory
summary: A context can ask the device to initialize local and private memory. It adds nothing to the language.
