// flags: --spirv-ext=+SPV_INTEL_usm_storage_classes -cl-std=CL1.2
// flags: --spirv-ext=+SPV_INTEL_usm_storage_classes -cl-std=CL2.0

#define DEVICE __attribute__((opencl_global_device))
#define HOST __attribute__((opencl_global_host))

__attribute__((overloadable)) int where(DEVICE const int *p) { return 1; }
__attribute__((overloadable)) int where(int HOST *p) { return 2; }
__attribute__((overloadable)) int where(global const int *p) { return 3; }
__attribute__((overloadable)) int where(local int *p) { return 4; }

TEST(conversions) {
  global int *plain = memory;
  DEVICE int *device = (DEVICE int *)plain + 1;
  global_host int *host = (HOST int *)(memory + 8);
  *device = 5;
  host[zero] = 6;
  global int *back = device;
  CHECK(plain[1] == 5 && plain[2] == 6 && *back == 5 && back == device && device - plain == 1);
  CHECK(where(device) == 1 && where(host) == 2 && where(plain) == 3 && where(zero ? device : plain) == 3);
  CHECK(atomic_add(device, 2) == 5 && vload2(0, device).x == 7 && vload2(0, device).y == 6);
#if __OPENCL_C_VERSION__ >= 200
  int *any = host;
  CHECK(*any == 6 && *(HOST int *)any == 6 && any == host);
#endif
}

typedef struct Node { int4 lanes; short list[3]; DEVICE struct Node *next; } Node;

TEST(parts) {
  DEVICE Node *node = (DEVICE Node *)memory;
  node[1] = (Node){(int4)(1, 2, 3, 4), {5, 6, 7}, 0};
  node->next = node + 1;
  node->next->lanes.yw = (int2)(8, 9);
  DEVICE short *list = node->next->list;
  Node copy = *node->next;
  CHECK(list[2] == 7 && copy.lanes.w == 9 && copy.lanes.z == 3 && !copy.next);
  int global_device = 2, global_host = global_device * 3;
  CHECK(global_host * global_device == 12);
}
