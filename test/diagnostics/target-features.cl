// flags: -cl-std=CL2.0 --target=spirv64-amd-amdhsa -mcpu=gfx1100
__attribute__((target("s-memtime-inst"))) void has(global ulong *t) {
  *t = __builtin_amdgcn_s_memtime();
  ^{ ^{ *t = __builtin_amdgcn_s_memtime(); }(); }();
  ^__attribute__((target("no-s-memtime-inst"))) { *t = __builtin_amdgcn_s_memtime(); }(); // error: 's-memtime-inst'
}
void lacks(global ulong *t) {
  *t = __builtin_amdgcn_s_memtime(); // error: requires target feature 's-memtime-inst'
  ^{ ^{ *t = __builtin_amdgcn_s_memtime(); }(); }(); // error: requires target feature 's-memtime-inst'
  ^__attribute__((target("s-memtime-inst"))) { *t = __builtin_amdgcn_s_memtime(); }();
  *t = __builtin_amdgcn_s_memtime(); // error: requires target feature 's-memtime-inst'
}
__attribute__((target("s-memtime-ints"))) void typo(void); // error: did you mean 's-memtime-inst'?
__attribute__((target(unquoted))) void bare(void); // error: undeclared identifier 'unquoted'
