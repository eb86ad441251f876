// flags: -cl-std=CL1.2 -cl-ext=-cl_khr_fp16
kernel int a(void); // error: must return void
kernel void b(int *p); // error: must point to the global, constant or local
kernel void c(bool x); // error: cannot be a bool
kernel void d(size_t n); // error: pointer size
struct Sized { struct { size_t n; } inner; };
kernel void e(struct Sized s); // error: member 'inner.n'
kernel void f(global int *global *p); // error: requires OpenCL C 2.0
kernel void g(event_t e); // error: cannot be the type of a kernel parameter
static kernel void h(void); // error: cannot be static
void i(global int x); // error: a parameter is private
void j(int n, ...); // error: no variadic functions
void (*k)(void); // error: requires SPV_INTEL_function_pointers
int main(void); // error: cannot be called 'main'
int mutable_global; // error: requires OpenCL C 2.0 or later and __opencl_c_program_scope_global_variables
constant int uninitialized; // error: must be initialized
constant int dynamic = get_work_dim(); // error: not a compile-time constant
struct Holder { image2d_t image; }; // error: cannot be the type of a member
void l(read_write image2d_t image); // error: __opencl_c_read_write_images
void m(write_only int x); // error: cannot be write_only
__attribute__((reqd_work_group_size(1, 1, 1))) void n(void); // error: applies only to a kernel
__attribute__((reqd_work_group_size(0, 1, 1))) kernel void o(void); // error: positive
__attribute__((alinged(8))) constant int p = 1; // warning: did you mean 'aligned'?
int twice(int x);
float twice(int x); // error: conflicting types for 'twice'

void helper(int n, global half *halves, image2d_t image, sampler_t sampler) {
  int values[n]; // error: requires SPV_INTEL_variable_length_array
  local int shared; // error: outermost scope of a kernel
  global int stray; // error: automatic variable cannot be in the global
  register int fast; // error: does not have 'register'
  half h; // error: requires cl_khr_fp16
  float value = *halves; // error: requires cl_khr_fp16
  image2d_t copy; // error: cannot be the type of a variable
  sampler = 0; // error: not assignable
  sampler_t none = {}; // error: 'sampler_t' has no empty value
  queue_t queue; // error: requires OpenCL C 2.0
  generic int *anywhere; // error: __opencl_c_generic_address_space
  barrier(CLK_IMAGE_MEM_FENCE); // error: 'CLK_IMAGE_MEM_FENCE' requires OpenCL C 2.0
  __spirv_Not((void)0); // error: cannot be void
  __spirv_ControlBarrierArriveINTEL(2, 2, 0); // error: SPV_INTEL_split_barrier
}

int odd(int n);
int even(int n) { return n == 0 || odd(n - 1); }
int odd(int n) { return n != 0 && even(n - 1); } // error: recursive call to 'even'
kernel void entry(global int *out) {
  local int set = 1; // error: cannot have an initializer
  *out = even(*out);
}
