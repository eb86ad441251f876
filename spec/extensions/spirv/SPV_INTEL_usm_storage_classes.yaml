# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
summary: Pointers that say whether global memory is on the device or on the host.
gate: SPV_INTEL_usm_storage_classes || SPV_ALTERA_usm_storage_classes

address_spaces:
  global_device:
    summary: Unified shared memory that resides on the device.
    within: global
    attribute: opencl_global_device
    number: 5
    storage_class: DeviceOnlyINTEL
    to_parent: OpPtrCastToCrossWorkgroupINTEL
    from_parent: OpCrossWorkgroupCastToPtrINTEL
  global_host:
    summary: Unified shared memory that resides on the host.
    within: global
    attribute: opencl_global_host
    number: 6
    storage_class: HostOnlyINTEL
    to_parent: OpPtrCastToCrossWorkgroupINTEL
    from_parent: OpCrossWorkgroupCastToPtrINTEL

example: |
  kernel void upload(__attribute__((opencl_global_device)) float *to,
                     __attribute__((opencl_global_host)) const float *from) {
    size_t i = get_global_id(0);
    to[i] = from[i];
  }
