// flags: -Wconversion -Wtype-limits -Wfloat-equal -Wswitch-enum -Wconditional-uninitialized
typedef enum { OFF, ON } State;

void narrow(global int *out, global uchar *bytes, global float *real, long wide, uint u, double d, State state) {
  out[0] = wide; // shorten-64-to-32
  bytes[0] = out[1]; // implicit-int-conversion
  out[2] = real[0]; // float-conversion
  real[1] = d; // implicit-float-conversion
  real[2] = out[3]; // implicit-int-float-conversion
  out[4] = u; // sign-conversion
  if (u >= 0) out++; // tautological-unsigned-zero-compare
  if (real[0] == real[1]) out++; // float-equal
  switch (state) { // switch-enum
    case ON: out++;
    default: break;
  }
  int last;
  for (uint i = 0; i < u; i++) last = 1;
  out[5] = last; // conditional-uninitialized

  bytes[0] = out[1] & 255;
  bytes[1] = u >> 24;
  bytes[2]++;
  real[1] = bytes[3];
  real[2] = 0.5;
  if (real[0] == 0) out++;
}
