// flags: -cl-std=CL2.0 -Wall -Wextra
#define SET_AND_PASS(x) int x; x = 1; fill(&x)
#define TRACE(x)

void fill(int *p);

static constant const int table[2] = {1, 2}; // unused-const-variable
static constant int scale = 3;
static int forgotten(void) { return 1; } // unused-function
static int declared_first(void);
static int declared_first(void) { return scale; }
__attribute__((unused)) static int spare(void) { return 1; }

int names(int used, int ignored, int overwritten, int excused __attribute__((unused))) { // unused-parameter unused-but-set-parameter
  int idle = used; // unused-variable
  int total = 0; // unused-but-set-variable
  total += used;
  overwritten = 2;
  { int twin; } // unused-variable
  { int twin = 1; used += twin; }
  int traced = 1; // unused-variable
  TRACE(traced);
done: // unused-label

  (void)0;
  const int folded = 4;
  int measured, silenced, spared __attribute__((unused));
  volatile int port;
  port = 1;
  (void)silenced;
  SET_AND_PASS(both);
  int i = 0;
  for (int i = 0; i < 2; i++) used++;
  if (used) goto out;
out:
  return folded + sizeof(measured) + declared_first() + i;
}

kernel void reads(global float *out, int n) {
  local float tile[4]; // unused-variable
  float sum;
  for (int i = 0; i < n; i++) sum += out[i]; // uninitialized
  int self = self + 1; // uninitialized
  global float *pointer;
  *pointer = sum; // uninitialized
  float4 vector;
  out[0] = vector.x; // uninitialized
  float sums[2];
  sums[n] += 1; // uninitialized

  int chosen;
  if (n > 1) chosen = 1;
  else if (n < 0) chosen = 2; // sometimes-uninitialized
  out[1] = chosen;
  int cased;
  switch (n) {
    case 0: cased = 1; break;
    default: break; // sometimes-uninitialized
  }
  out[2] = cased;
  int second;
  if (n > 3 && (second = n - 3) > 1) n++; // sometimes-uninitialized
  out[3] = second;
  float product;
  for (int i = 0; i < 4; i++) product = product * out[i]; // sometimes-uninitialized
  out[4] = product;
}

kernel void sound(global float *out, int n) {
  int both, filled, agreed, looped, once, tested;
  float4 lanes;
  float row[4];
  if (n) both = 1;
  else both = 2;
  fill(&filled);
  if (n > 2) agreed = 1;
  if (n > 2) out[0] = agreed;
  for (int i = 0; i < 4; i++) looped = row[i] = i;
  do once = 1;
  while (0);
  if (n && (tested = n - 1)) out[1] = tested;
  float previous;
  for (int i = 0; i < n; i++) {
    if (i > 0) out[i] -= previous;
    previous = out[i];
  }
  lanes.x = 1;
  int early;
  if (n > 7) early = 1;
  else return;
  out[2] = both + filled + looped + once + lanes.x + row[n] + early;
}
