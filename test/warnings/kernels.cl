// flags: -cl-std=CL2.0 -Wall
void wait(void) { barrier(CLK_LOCAL_MEM_FENCE); }

void wait_if(bool wanted) {
  if (wanted) barrier(CLK_LOCAL_MEM_FENCE); // divergent-barrier
}

kernel void divergent(global int *out, local int *shared, int n) {
  const int id = get_local_id(0);
  if (id < n) barrier(CLK_LOCAL_MEM_FENCE); // divergent-barrier
  if (id == 0) out[0] = 1;
  else wait(); // divergent-barrier
  wait_if(get_global_id(0) & 1);
  for (int i = id; i < n; i += 64) {
    barrier(CLK_LOCAL_MEM_FENCE); // divergent-barrier
  }
  for (int i = 0; i < n; i++) {
    if (shared[id] > i) continue;
    barrier(CLK_LOCAL_MEM_FENCE); // divergent-barrier
  }
  for (int i = 0; i < n; i++) {
    barrier(CLK_LOCAL_MEM_FENCE); // divergent-barrier
    if (out[id] == i) break;
  }
  switch (id) {
    case 1: out[1] = work_group_reduce_add(id); // divergent-barrier
  }
}

kernel void uniform(global int *out, local int *shared, int n) {
  const int id = get_local_id(0);
  if (get_group_id(0) < n) wait();
  for (int step = get_local_size(0) / 2; step > 0; step /= 2) {
    if (id < step) shared[id] += shared[id + step];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  for (int i = 0; i < n; i++) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (id > i) continue;
    out[id]++;
  }
  for (int i = id; i < n; i++) if (out[i]) break;
  if (shared[0] > 0) barrier(CLK_LOCAL_MEM_FENCE);
  if (work_group_any(id > n)) barrier(CLK_LOCAL_MEM_FENCE);
  if (id < n) mem_fence(CLK_LOCAL_MEM_FENCE);
}

kernel void of_the_group(int n) {
  const int id = get_global_id(0);
  if (id - get_local_id(0) < n) barrier(CLK_LOCAL_MEM_FENCE);
  if (id / get_local_size(0) < n) barrier(CLK_LOCAL_MEM_FENCE);
  if ((id + n * get_global_id(1)) / (get_local_size(0) * get_local_size(1))) barrier(CLK_LOCAL_MEM_FENCE);
  if (id / 256 < n) barrier(CLK_LOCAL_MEM_FENCE);
  if (id / 2 < n) barrier(CLK_LOCAL_MEM_FENCE); // divergent-barrier
}

kernel void row_each(local int *row, int height) {
  if (get_global_id(1) >= height) return;
  row[get_local_id(0)] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
}

kernel void tile_each(local int *tile, int height) {
  tile[get_local_id(1) * 8 + get_local_id(0)] = 0;
  if (get_global_id(1) < height) barrier(CLK_LOCAL_MEM_FENCE); // divergent-barrier
}

__attribute__((reqd_work_group_size(64, 1, 1))) kernel void flat(int n) {
  if (get_global_id(1) < n) barrier(CLK_LOCAL_MEM_FENCE);
  if (get_global_id(0) < n) barrier(CLK_LOCAL_MEM_FENCE); // divergent-barrier
}

float halved(float x) { return x / 2.0; } // double-literal

kernel void single(global float *x, int n) {
  x[0] *= 0.1; // double-literal
  x[1] = n * 1e-3 + 1; // double-literal
  x[2] = x[3] * (2 * M_PI); // double-literal
  x[4] = x[5] > 0.5; // double-literal
  x[6] = sqrt(2.0); // double-literal
  x[7] = halved(x[8]);

  x[0] = 0.1;
  x[1] *= (float)0.1 + 0.5f + 2;
  x[2] = 1.0 / 3.0;
  printf("%f\n", x[0]);
}

kernel void declares_double(global float *x) { double wide = x[0] * 0.1; x[0] = wide; }
kernel void casts_to_double(global float *x) { x[0] = (double)x[0] * 0.1; }
kernel void reads_double(global double *x) { x[0] *= 0.1; }
