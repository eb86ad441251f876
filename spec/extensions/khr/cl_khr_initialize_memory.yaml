# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_initialize_memory
summary: A context can ask the device to initialize local and private memory.
# An uninitialized private variable may never reach memory, and is then undefined whatever the device does.
default: false
