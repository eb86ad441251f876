// flags: -cl-std=CL2.0 -Wall -Wextra
#define TRACE(x)
#define UNUSED(x) (x)
#define VERBOSE 0
#define SIZE 2

__attribute__((const)) int square(int x);
int act(int x);

kernel void values(global int *out, global float *x, volatile global int *port, int a) {
  a; // unused-value
  *out++; // unused-value
  act(a) + 1; // unused-value
  a != 2; // unused-comparison
  clamp(x[0], 0.0f, 1.0f); // unused-value
  square(a); // unused-value
  out[a, 1] = 0; // unused-value
  for (int i = 0; i < 2; i + 1) a += act(i++); // unused-value

  (void)a;
  *port;
  act(a);
  atomic_inc(out);
  UNUSED(a);
  a && act(a);
  VERBOSE && act(a);
  a ? act(1) : 0;
  VERBOSE ? act(1) : 0;
  out[0] = ({ act(a); a + 1; });
  for (int i = 0, j = 1; i < j; i++, j--) act(i);
}

kernel void layout(global int *out, int a) {
  if (a); // empty-body
  for (int i = 0; i < a; i++); // empty-body
  {
    out[0]++;
  }
  while (act(a)); // empty-body
    out[0]++;
  if (a)
    if (a > 1) out[0]++;
  else // dangling-else
    out[1]++;
  for (int i = 0; i < a; i++)
    out[i]++;
    out[0]--; // misleading-indentation
  if (a)
    out[0]++;
  else
    out[1]++;
    out[2]++; // misleading-indentation
  for (int j = 0; j < 4; a++) out[a] = j; // for-loop-analysis

  if (a) TRACE(a);
  while (act(a));
  out[0]++;
  if (a)
    ;
  if (a) {
    if (a > 1) out[0]++;
    else out[1]++;
  }
  if (a) out[0]++;
  else if (out[1]) out[1]++;
  else out[2]++;
  if (a) out[0]++; out[1]++;
  for (int j = 0; j < 4; a++) if (act(a)) break;
}

typedef struct { int count; int items[1]; } List;
typedef struct { float x, y, z; } Point;

kernel void indices(global int *out, global List *list, char letter, int4 v) {
  int a[SIZE] = {0}, grid[2][3] = {{0}};
  out[0] = a[SIZE]; // array-bounds
  out[1] = grid[1][3]; // array-bounds
  out[2] = grid[-1][0]; // array-bounds
  int *beyond = &a[3]; // array-bounds
  out[3] = v[4]; // array-bounds
  out[4] = a[letter]; // char-subscripts
  *(global int *)0 = 1; // null-dereference
  Point p = {1, 2}; // missing-field-initializers
  Point q = {.x = 1, .x = 2}; // initializer-overrides

  int *end = &a[SIZE];
  if (SIZE > 2) out[0] = a[2];
  out[1] = SIZE > 2 ? a[2] : SIZE > 3 && a[3];
  switch (SIZE) {
    case 2: out[2] = a[1]; break;
    case 3: out[2] = a[2]; break;
  }
  Point r = {0}, s = {.y = 1};
  out[3] = list->items[5] + sizeof(a[9]) + (end - beyond) + p.x + q.x + r.x + s.x;
}

typedef enum { RED, GREEN, BLUE } Colour;

int hue(Colour colour, int n) {
  switch (colour) { // switch
    case RED: n++;
  }
  switch (colour) {
    case 7: n++; // switch
    default: break;
  }
  switch (n > 1) { // switch-bool
    case 0: n++;
  }
  switch ((int)colour) {
    case RED: n++;
  }
  switch (colour) {
    case RED: return 0;
    case GREEN: return 120;
    case BLUE: return n;
  }
}

int nothing(void) {
} // return-type
int search(global int *p, int n) {
  for (int i = 0; i < n; i++) if (p[i]) return i;
} // return-type
int forever(global int *p) { while (1) if (*p++) return 1; }
int jumps(int n) { again: if (n > 9) return n; n++; goto again; }
int promised(int n) { if (n) return 1; __builtin_unreachable(); }
__attribute__((noreturn)) void stop(void);
int stops(int n) { if (n) return 1; stop(); }

float *row(int i) { float rows[2][2] = {{0}}; return rows[i] + 1; } // return-stack-address
int *own(int n, int *other) { return n ? &n : other; } // return-stack-address
int *passed(List *list) { return &list->count; }
int *kept(void) { static int count; return &count; }

static inline int deeper(int n) { act(n); return deeper(n - 1); } // infinite-recursion unused-function
