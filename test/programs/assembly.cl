// flags: --spirv-ext=+SPV_INTEL_inline_assembly
// flags: -cl-std=CLC++2021 --spirv-ext=+SPV_INTEL_inline_assembly

// The texts are empty, so any device can run them: an output has the value of the input that shares its place.
TEST(operands) {
  int a = 0, b = 5, i = zero, slots[2] = {7, 8};
  long c = 0;
  __asm__ volatile("" ::: "memory");
  __asm__("" : "=r"(a) : "0"(zero + 3));
  CHECK(a == 3);
  __asm__("" : "=r"(a), "+r"(b), [wide] "=&r"(c) : "[wide]"(zero + 0x100000000), "0"(b + 1), "i"(4));
  CHECK(a == 6 && b == 5 && c == 0x100000000);
  __asm__ volatile("" : "+r"(slots[i++]));
  CHECK(i == 1 && slots[0] == 7 && slots[1] == 8);
}
