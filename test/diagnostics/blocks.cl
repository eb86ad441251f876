// flags: -cl-std=CL2.0
typedef int (^Thunk)(void);
extern Thunk outside; // error: cannot be extern
void takes(Thunk thunk); // error: cannot be the type of a parameter
Thunk gives(void); // error: cannot be the type of a function's result
struct Holder { Thunk thunk; }; // error: cannot be the type of a member
kernel void reads(read_write pipe int p); // error: cannot be read_write

kernel void k(global int *out, write_only pipe int p) {
  int n = 0;
  Thunk one = ^{ return 1; };
  Thunk none; // error: must be initialized
  Thunk many[2]; // error: cannot be the type of an array element
  Thunk *pointer; // error: cannot be the type of the target of a pointer
  one = ^{ return 2; }; // error: not assignable
  &one; // error: cannot take the address
  *one; // error: indirection requires a pointer
  n ? one : one; // error: cannot be an operand of '?:'
  ^{ n++; }; // error: a block holds a const copy
  ^{ return one(); }; // error: cannot capture the block variable 'one'
  ^(int a, ...) {}; // error: cannot be variadic
  for (;;) ^{ break; }; // error: not inside a loop
  ^{ local int shared; }; // error: outermost scope of a kernel
  ^{ intel_work_group_barrier_wait(0); }; // error: SPV_INTEL_split_barrier
  one(1); // error: too many arguments
  read_pipe(p, &n); // error: no matching function
  queue_t q = get_default_queue();
  enqueue_kernel(q, 0, ndrange_1D(1), one); // error: no matching function
  enqueue_kernel(q, 0, ndrange_1D(1), ^(local void *a, local void *b) {}, 4u); // error: each of the block's 2 parameters
  enqueue_kernel(q, 0, ndrange_1D(1), ^(global void *a) {}, 4u); // error: no matching function
}
