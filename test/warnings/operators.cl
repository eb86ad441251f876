// flags: -cl-std=CL2.0 -Wall -Wextra
#define LIMIT 300
#define FLAG 4
#define SAME(a, b) ((a) == (b))
#define CHECK(condition) if (!(condition)) return
#define BASE 2
#define TWICE(x) x + x
#define EITHER(a, b, c) a && b || c

kernel void precedence(global int *out, int a, int b, uint mask) {
  out[0] = mask & 2 != 0; // parentheses
  out[1] = a < b | mask; // parentheses
  out[2] = a + b >> 1; // shift-op-parentheses
  out[3] = 1 << b - 1; // shift-op-parentheses
  out[4] = TWICE(a) << 2; // shift-op-parentheses
  out[5] = a | b & 15; // bitwise-op-parentheses
  out[6] = a ^ b | 1; // bitwise-op-parentheses
  out[7] = a || b && mask; // logical-op-parentheses
  out[8] = !a & 8; // logical-not-parentheses
  out[9] = !a < b; // logical-not-parentheses
  out[10] = a + (b > 0) ? 1 : 2; // parentheses
  out[11] = a | (b > 0) ? 1 : 2; // bitwise-conditional-parentheses
  out[12] = 0 < a < b; // parentheses

  out[0] = (mask & 2) != 0;
  out[1] = a < b & b < 9;
  out[2] = ((a + b) >> 1) + (a * b >> 1);
  out[5] = a | (b & 15) | 3;
  out[7] = EITHER(a, b, mask);
  out[8] = (!a) == b;
  out[9] = !a == !b;
  out[10] = a + b > 0 ? 1 : 2;
  out[11] = !!a == b;
  out[12] = (0 < a) < b;
}

kernel void conditions(global int *out, int a, int b) {
  int table[2] = {a, b};
  while (a = *out) out++; // parentheses
  for (; a |= b;) out++; // parentheses
  if ((a == 2)) out++; // parentheses-equality
  if (table) out++; // pointer-bool-conversion
  if (&a == 0) out++; // tautological-pointer-compare
  if (a || 8) out++; // constant-logical-operand
  if (a && FLAG) out++; // constant-logical-operand
  if (a | 8) out++; // tautological-bitwise-compare
  if (a << 1) out++; // int-in-bool-context
  if (a ? 2 : 3) out++; // tautological-constant-compare
  out[0] = ~(a < b); // bool-operation

  while ((a = *out)) out++;
  for (; (a = *out);) out++;
  if ((a = b) != 0) out++;
  if ((a == 2) || (b == 2)) out++;
  if (SAME(a, 2)) out++;
  if (a && 1) out++;
  if (table[0] && "a message") out++;
  if (a -= 1) out++;
}

kernel void comparisons(global int *out, int a, uint u, uchar byte, short small, float x, int2 v) {
  if (a != a) out++; // tautological-compare
  if (v.x < v.x) out++; // tautological-compare
  if (out[a] > out[a]) out++; // tautological-compare
  if (byte == -1) out++; // tautological-constant-out-of-range-compare
  if (byte < LIMIT) out++; // tautological-constant-out-of-range-compare
  if (40000 > small) out++; // tautological-constant-out-of-range-compare
  if ((a < 3) == 5) out++; // tautological-constant-out-of-range-compare
  if ((a < 3) > 1) out++; // tautological-constant-compare
  if ((a & 6) == 1) out++; // tautological-bitwise-compare
  if (a < 2 && a > 7) out++; // tautological-overlap-compare
  if (a != 1 || a != 2) out++; // tautological-overlap-compare
  if (a < u) out++; // sign-compare
  if (a < get_global_size(0)) out++; // sign-compare
  if (x == 0.1) out++; // literal-range double-literal

  if (x != x) out++;
  if (SAME(a, a)) out++;
  CHECK(a == a);
  if (byte == 255 || byte <= 255 || u == 0xffffffff) out++;
  if ((a & 6) == 2) out++;
  if (a > 2 && a < 7) out++;
  if (byte < u || (a & 255) < u || 5 < u || (uint)a < u) out++;
  if (x == 0.1f) out++;
  if (sizeof(long) == 4 && small == 70000) out++;
}

kernel void constants(global int *out, global uchar *bytes, global char *chars, global float *real, int a) {
  out[0] = 65536 * 65536; // integer-overflow
  out[1] = -2147483647 - 2; // integer-overflow
  out[2] = a % 0; // division-by-zero
  out[3] /= 0; // division-by-zero
  out[4] = 10 ^ 6; // xor-used-as-pow
  bytes[0] = 256; // constant-conversion
  bytes[1] = a ? 1 : LIMIT; // constant-conversion
  chars[0] = 200; // constant-conversion
  out[5] = 5000000000; // constant-conversion
  out[6] = -2.5f; // literal-conversion
  out[7] = 1e20f; // literal-conversion
  real[0] = 2147483647; // implicit-const-int-float-conversion
  real[1] = real[2] / 4294967295u; // implicit-const-int-float-conversion
  out[8] = (int)out; // pointer-to-int-cast
  printf("%s", "item " + a); // string-plus-int format-runtime-string

  out[0] = 65536u * 65536u;
  out[2] = BASE - 2 ? a / (BASE - 2) : 0;
  if (BASE > 2) out[3] /= BASE - 2;
  out[4] = (0x2 ^ 8) + (BASE ^ 3) + (a ^ 2);
  bytes[0] = -1;
  bytes[1] = (uchar)LIMIT;
  chars[0] = 0xff;
  char signature[] = {137, 80, 200};
  out[5] = 0x80000000 + signature[a];
  out[6] = 2.0f;
  out[7] = (int)2.5f + (1 << 40);
  real[0] = 16777216;
}

int lengths(int row[8], global float *data) {
  short pairs[6];
  int n = sizeof(row); // sizeof-array-argument
  n += sizeof(data) / sizeof(*data); // sizeof-pointer-div
  n += sizeof(pairs) / sizeof(int); // sizeof-array-div
  n += sizeof(n++); // unevaluated-expression
  return n + sizeof(pairs) / sizeof(pairs[0]) + sizeof(pairs) / (sizeof(int)) + sizeof(row[0]);
}

int pair(int a, int b) { return a + b; }

kernel void order(global int *out, int i, int j) {
  i = i++; // unsequenced
  out[i] = i++; // unsequenced
  out[0] = pair(j++, j++); // unsequenced
  out[1] = (j = 2) * j; // unsequenced
  i += i--; // unsequenced
  i = i; // self-assign

  out[i++] = j++;
  i = i + 1;
  i = pair(i++, 1);
  out[0] = i++ && i++;
  out[1] = (i++, i);
  out[2] = i++ ? i : -i;
  for (i = 0; i < 4; i++) out[i] = i;
  while (j--) out[j] = 0;
}
