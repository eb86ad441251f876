// A layer under which no device takes SPIR-V.

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_layer.h>

static const cl_icd_dispatch *driver;

static cl_int get_device_info(cl_device_id device, cl_device_info what, size_t room, void *value, size_t *size) {
  return what == CL_DEVICE_IL_VERSION ? CL_INVALID_VALUE : driver->clGetDeviceInfo(device, what, room, value, size);
}

cl_int clGetLayerInfo(cl_layer_info what, size_t room, void *value, size_t *size) {
  if (what != CL_LAYER_API_VERSION || room < sizeof(cl_layer_api_version)) return CL_INVALID_VALUE;
  *(cl_layer_api_version *)value = CL_LAYER_API_VERSION_100;
  if (size) *size = sizeof(cl_layer_api_version);
  return CL_SUCCESS;
}

cl_int clInitLayer(cl_uint count, const cl_icd_dispatch *next, cl_uint *own_count, const cl_icd_dispatch **own) {
  static const cl_icd_dispatch table = {.clGetDeviceInfo = get_device_info};
  driver = next;
  *own = &table;
  *own_count = count < sizeof table / sizeof(void *) ? count : sizeof table / sizeof(void *);
  return CL_SUCCESS;
}
