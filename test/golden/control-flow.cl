// Variables become phis across a loop, a switch and a short circuit.
kernel void count(global int *p, int n) {
  int sum = 0;
  for (int i = 0; i < n && p[i] != 0; i++) {
    switch (p[i] & 3) {
    case 0:
      continue;
    case 1:
      sum += 2;
    default:
      sum++;
    }
  }
  *p = sum;
}
