# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_select_fprounding_mode
summary: A pragma that selects the rounding mode, deprecated since 1.1. The pragma is not implemented, so this is off.
default: false
