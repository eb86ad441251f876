// flags: -cl-std=CL1.2
constant int limit = 3;
void operators(int4 i, uint4 u, float4 f, char2 c, global int *g, local int *l, const int k, global const int *cg) {
  i + u; // error: vectors of different types
  f * 2.0; // error: greater rank
  c + 1; // error: greater rank
  f % f; // error: invalid operands to binary '%'
  1 << i; // error: invalid operands to binary '<<'
  f++; // error: does not apply
  u = i; // error: incompatible types
  (float4)i; // error: use convert_float4 or as_float4
  (int4)(1, 2); // error: has 4 elements, but 2 are given
  i.xx = 1; // error: names a vector component twice
  c.z; // error: reaches past the end
  i.xyzwx; // error: no vector has that many
  i.r; // warning: not in this version
  &i.x; // error: address of a vector component
  if (i) {} // error: must be a scalar
  f ? f : f; // error: takes integer lanes
  c ? i : i; // error: differ in the number or size
  l = g; // error: changes the address space
  (local int *)g; // error: changes the address space from global to local
  g == l; // error: do not overlap
  g = cg; // warning: discards qualifiers
  g = 5; // error: incompatible types
  k = 1; // error: cannot assign to 'k': it is const
  limit++; // error: constant address space
  k + 1 = 2; // error: not an lvalue
  min(1, 2u); // error: is ambiguous
  dot(i, i); // error: no matching function
  as_int(c); // error: no matching function
  operators; // error: requires SPV_INTEL_function_pointers
  _Static_assert(sizeof(long) == 4, "sizes"); // error: static assertion failed: sizes
}

void ranges(int x) {
  int backwards[4] = {[2 ... 1] = 0}; // error: this range is empty
  int beyond[4] = {[2 ... 4] = 0}; // error: index 4 is outside
  int repeated[4] = {[0 ... 3] = x++}; // error: the value for a range of elements must be a constant
  int inner[2][2] = {[0 ... 1][0] = 1}; // error: a range must be the last designator
}
