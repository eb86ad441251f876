// flags: -cl-std=CL1.2
// flags: -cl-std=CL2.0 -g
// flags: -x hip -Wno-c++11-narrowing
// flags: -cl-std=CLC++2021 -Wno-c++11-narrowing

typedef struct { char tag; int3 position; short values[3]; bool flag; } Item;
struct __attribute__((packed)) Tight { char a; int b; short c[2]; };
struct Spaced { char a; int b __attribute__((aligned(32))); };
#pragma pack(push, 2)
struct Two { char a; long b; };
#pragma pack(pop)
union Word { uint whole; uchar bytes[4]; float real; };
struct Node { struct Node *next; int value; };
struct Empty {};
struct Nested { int first; struct { int x; union { int y; float z; }; }; int last[2]; };

TEST(layout) {
  CHECK(sizeof(Item) == 48 && __builtin_offsetof(Item, values[1]) == 34 && _Alignof(Item) == 16);
  CHECK(sizeof(struct Tight) == 9 && sizeof(struct Spaced) == 64 && sizeof(struct Two) == 10);
#ifndef __cplusplus
  CHECK(sizeof(struct Empty) == 0);
#endif
  CHECK((size_t)&((struct Spaced *)0)->b == 32);
  global uchar *bytes = (global uchar *)memory;
  global struct Tight *tight = (global struct Tight *)memory;
  tight[1].b = 0x04030201;
  tight[1].c[1] = 0x0605;
  CHECK(bytes[10] == 1 && bytes[13] == 4 && bytes[16] == 5);
  ((global struct Spaced *)memory)[1].b = 9;
  CHECK(bytes[96] == 9);
  struct Spaced local_copy;
  CHECK((size_t)&local_copy % 32 == 0);
}

DEVICE Item grown(Item item) {
  item.values[2] += 1;
  item.position.z += 1;
  return item;
}

TEST(values) {
  Item a = {'a', (int3)(1, 2, 3), {4, 5, zero + 6}, 2}, b = grown(a);
  CHECK(a.values[2] == 6 && b.values[2] == 7 && b.position.z == 4 && b.flag == 1);
  CHECK(grown(grown(b)).values[2] == 9 && (zero ? a : b).values[2] == 7);
  global Item *stored = (global Item *)memory;
  stored[1] = a = b;
  CHECK(grown(stored[1]).values[2] == 8 && stored[1].values[2] == 7);
  struct Pair { int x, y; } p = {1, 2};
  p = (struct Pair){p.y, p.x};
  CHECK(p.x == 2 && p.y == 1);
}

TEST(unions) {
  union Word w = {.real = 1.0f}, copy = w;
  CHECK(copy.whole == 0x3f800000 && copy.bytes[3] == 0x3f);
  union { struct { char a; int b; } padded; char all[8]; } u = {.all = {1, 2, 3, 4}}, v;
  v = u;
  CHECK(v.all[zero + 2] == 3 && v.all[7] == 0);
}

TEST(initializers) {
  struct Nested n = {1, 2, 3, 4};
  CHECK(n.x == 2 && n.y == 3 && n.last[0] == 4 && n.last[1] == 0);
#ifndef __cplusplus
  struct Nested d = {.last[1] = 9, .z = 0.5f, 8, .first = zero + 1};
  CHECK(d.first == 1 && d.x == 0 && d.z == 0.5f && d.last[0] == 8 && d.last[1] == 9);
#endif
  int open[] = {[5] = 1, 2, [1] = 3};
  CHECK(sizeof open == 28 && open[6] == 2 && open[1] == 3 && open[zero] == 0);
  int grid[][2] = {1, 2, {3}, 4};
  CHECK(sizeof grid == 24 && grid[1][zero] == 3 && grid[1][1] == 0 && grid[2][0] == 4);
  char text[8] = "hi";
  CHECK(text[zero + 1] == 'i' && text[7] == 0);
#ifndef __cplusplus
  char exact[2] = {"ok"};
  CHECK(exact[1] == 'k');
#endif
  for (int i = 0; i < 2; i++) {
    int large[100] = {[50] = i + 1}, table[20] = {1, 2, 3};
    CHECK(large[zero + 99] == 0 && large[50] == i + 1 && table[zero + 2] == 3);
    large[99] = table[2] = 7;
  }
}

TEST(pointers) {
  struct Node last = {0, 3}, first = {&last, 1};
  int sum = 0;
  for (struct Node *n = &first; n; n = n->next) sum += n->value;
  CHECK(sum == 4);
  int a[2][3] = {{1, 2, 3}, {4, 5, 6}}, (*row)[3] = a, *end = &a[1][2];
  CHECK(row[1][zero] == 4 && end - a[0] == 5 && end[-1] == 5 && *(end - RUN(2u)) == 4 && 1[a][1] == 5);
  CHECK(a[0] < end && end != NULL && ((int[]){7, 8})[zero + 1] == 8);
}

constant int PRIMES[] = {2, 3, 5, 7};
constant int *constant THIRD = &PRIMES[1] + 1;
constant long SPAN = &PRIMES[3] - PRIMES;
constant char *constant NAMES[] = {"one", "two"};
constant union Word WORDS[] = {{.bytes = {1, 2}}, {.real = 2.0f}, {7}};
constant struct Tight TIGHT = {1, 2, {3, 4}};
constant Item ITEMS[2] = {[1] = {.values = {[2] = 5}, .flag = true}};
constant uchar LONG_TABLE[100000] = {1, [70000] = 2};

TEST(constants) {
  constant float own[2] = {0.5f, 1.5f};
  CHECK(RUN(&THIRD)[0][0] == 5 && NAMES[zero + 1][1] == 'w' && own[zero + 1] == 1.5f && SPAN == 3);
  CHECK(WORDS[zero].whole == 0x201 && WORDS[zero + 1].whole == 0x40000000 && WORDS[zero + 2].bytes[0] == 7);
  CHECK(TIGHT.c[zero + 1] == 4 && ITEMS[zero + 1].values[2] == 5 && ITEMS[zero + 1].flag);
  CHECK(LONG_TABLE[zero + 70000] == 2 && LONG_TABLE[zero + 99999] == 0);
}

constant short steps[] = {[0 ... 5] = -1, [2] = 2, [7 ... 8] = 7, 9};

TEST(ranges) {
  CHECK(sizeof steps == 20 && steps[zero + 1] == -1 && steps[zero + 2] == 2 && steps[zero + 6] == 0 && steps[zero + 7] == 7 && steps[zero + 9] == 9);
#ifndef __cplusplus
  struct Nested all[3] = {[0 ... 2] = {1, .last[0 ... 1] = 5}, [1].last[1] = zero};
  CHECK(all[zero].first == 1 && all[zero].last[1] == 5 && all[zero + 1].last[0] == 5 && all[zero + 1].last[1] == 0 && all[zero + 2].last[1] == 5);
#endif
}
