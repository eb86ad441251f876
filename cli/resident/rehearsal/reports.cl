// Strings, and printing of every kind.

constant char NAME[] = "reports";
constant char *constant LABELS[] = {"small", "large\t\x41\0"};

void fail(int line, constant char *reason) { printf("%s:%d: %c\n", __FILE__, line, *reason); }

kernel void report() {
  const size_t id = get_global_id(0);
  char word[8] = "none";
  volatile int16 all = (int16)((int8)(id), (int4)(1), (int2)(2), 3, 4);
  local uint counter;
  if (id == 0) counter = 0;
  if (atomic_cmpxchg(&counter, 0, 1) != 0) fail(__LINE__, LABELS[id > 9]);
  printf("starting " "%s\n", NAME);
  printf("%c%c %5.2f%% %-8e %+g %lu %#x %hhd %p\n", word[0], '\n', 1.5f, (float)id, 2.0f, (ulong)id, 255, 1, &counter);
  printf("%v2hlf %v4hld %#v8hx %v3lu\n", (float2)(1, id), all.s048c, convert_ushort8(all.hi), (ulong3)(id));
  printf("\n");
}
