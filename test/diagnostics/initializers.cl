// flags: -cl-std=CL2.0
int changing;
int *dynamic = (int[]){changing}; // error: not a compile-time constant
int *shared = (local int[]){1}; // error: cannot be in the local address space
constant int *fixed = (int[]){1}; // error: changes the address space

typedef short Gnu __attribute__((vector_size(8)));

void f(int i) {
  &(int4)(1, 2, 3, 4); // error: cannot take the address of an rvalue
  &(int4)(i); // error: cannot take the address of an rvalue
  (global int){1}; // error: is in the private address space
  static int *kept = &(int){1}; // error: not a compile-time constant
  float4 one = {1}; // warning: sets only the first element
  float4 cleared = {0};
  Gnu lanes[1] = {1}; // error: need braces of their own
  Gnu braced[1] = {{1, 2, 3, 4}}, zeros[2] = {0};
}
