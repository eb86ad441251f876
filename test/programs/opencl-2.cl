// flags: -cl-std=CL2.0
// flags: -cl-std=CL3.1
// flags: -cl-std=CLC++

int counter = 5;
global int table[3] = {1, 2, 3};
global int *global into = table + 1;
int *anywhere = &table[2];
atomic_int total = ATOMIC_VAR_INIT(7);

int next(void) {
  static int calls;
  return ++calls;
}

TEST(program_scope) {
  counter += *into + *anywhere;
  CHECK(counter == 10 && next() == 1 && next() == 2);
  CHECK(atomic_fetch_add(&total, 1) == 7 && atomic_load(&total) == 8);
}

void add(int *to, int amount) { *to += amount; }

TEST(generic_pointers) {
  local int in_local;
  int in_private = 1;
  global int *in_global = (global int *)memory;
  in_local = 2;
  int *all[] = {&in_private, &in_local, in_global};
  for (int i = 0; i < 3; i++) add(all[i + zero], 10);
  CHECK(in_private == 11 && in_local == 12 && *in_global == 10);
  CHECK(all[2] == in_global && (global int *)all[2] == in_global && *(zero ? &in_local : all[0]) == 11);
  float whole;
  CHECK(fract(RUN(2.25f), (float *)&whole) == 0.25f && whole == 2);
}

#ifndef __cplusplus
int (^const square)(int) = ^(int x) { return x * x; };

TEST(blocks) {
  int factor = zero + 3, values[2] = {1, 2};
  struct { char c; long4 v; } record = {1, (long4)(5)};
  int (^scale)(int) = ^(int x) { return x * factor + values[1] + (int)record.v.w; };
  factor = 100, record.v = 0, values[1] = 20;
  CHECK(scale(2) == 6 + 20 + 5);
  CHECK(square(RUN(7)) == 49 && ^{ return factor; }() == 100);
  float (^outer)(float) = ^float(float a) { return ^{ return a + factor; }(); };
  CHECK(outer(0.5f) == 100.5f);
}
#endif

TEST(run_time_orders) {
  global atomic_int *cell = (global atomic_int *)memory;
  memory_order order = zero ? memory_order_relaxed : memory_order_seq_cst;
  memory_scope scope = zero ? memory_scope_work_group : memory_scope_device;
  CHECK(atomic_fetch_sub_explicit(cell, 3, order, scope) == 0 && atomic_load_explicit(cell, order, scope) == -3);
}

TEST(handles) {
  clk_event_t event = CLK_NULL_EVENT;
  CHECK(event == CLK_NULL_EVENT && get_default_queue() != CLK_NULL_QUEUE);
}

TEST(instructions) {
  CHECK(__spirv_IAdd(RUN(2), 3) == 5 && __spirv_ConvertFToS(long, RUN(-2.5f)) == -2 && __spirv_ocl_fabs(RUN(-1.0f)) == 1);
  CHECK(__spirv_IsNan(RUN(NAN)) && __spirv_UConvert_Rulong(RUN(-1)) == 0xffffffff);
}

#ifndef __cplusplus
struct Link { struct Link *next; int value; };
struct Link *chain = &(struct Link){&(struct Link){0, 2}, 1};
global int *digits = (int[]){3, 1, 4};
int4 *lanes = &(int4){1, 2, 3, 4};
atomic_int *tally = &(atomic_int){1};

TEST(compound_literals_at_program_scope_are_global) {
  chain->next->value += 10;
  digits[zero + 1] = lanes->y = 9;
  CHECK(chain->next->value == 12 && digits[1] == 9 && digits[2] == 4 && lanes->y == 9 && lanes->w == 4);
  CHECK(atomic_fetch_add(tally, 2) == 1 && atomic_load(tally) == 3);
  CHECK(to_global(chain) != NULL && to_global(lanes) != NULL && to_private(&(int){1}) != NULL);
}
#endif

float2 filled[] = {1, 2};

TEST(a_scalar_fills_a_static_vector) {
  static int4 own[2] = {3, 4};
  CHECK(all(filled[zero + 1] == 2) && all(own[zero + 1] == 4));
}
