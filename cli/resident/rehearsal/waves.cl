// Doubles, long formulas and results through pointers.

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

#define AT(field, i, j) (field)[(i) + grid->stride * (j)]
#define SLOPE(field) ((AT(field, i + 1, j) - AT(field, i - 1, j)) * (0.5 / grid->step))

__constant double LIGHT = 2.99792458e8;

struct grid {
  double step, time;
  ptrdiff_t stride;
  int size[2];
};

double2 times(double2 a, double2 b) { return (double2)(a.x * b.x - a.y * b.y, a.y * b.x + a.x * b.y); }

static void phase_of(double angle, double2 *phase) {
  double cosine;
  phase->y = sincos(angle, &cosine);
  (*phase).x = cosine;
}

__kernel __attribute__((reqd_work_group_size(8, 8, 1))) void advance(__global double *restrict next,
                                                                     __global double const *restrict now,
                                                                     __global double2 *amplitudes,
                                                                     __constant struct grid *grid) {
  size_t const i = get_global_id(0) + 1, j = get_group_id(1) * get_local_size(1) + get_local_id(1);
  bool const is_inside = i < grid->size[0] && j < grid->size[1];
  if (!is_inside) return;
  double const curvature = AT(now, i - 1, j) - 2.0 * AT(now, i, j) + AT(now, i + 1, j);
  AT(next, i, j) = fma(LIGHT, curvature, -SLOPE(now)) / pow(grid->step, 2) + floor(grid->time);

  double2 phase, total = 0;
  for (unsigned k = 0; k < get_global_size(0); k += 2) {
    phase_of(2 * M_PI * k * sqrt(fabs(now[k])), &phase);
    total += times(phase, amplitudes[k]) * rsqrt(1. + k);
  }
  amplitudes[i] = total;
}
