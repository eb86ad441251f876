// Change the flag to -cl-std=CL1.2, and the gate closes.
// Requires, below, shows what this kernel asks of a device.
kernel void centre(global double *samples) {
  size_t i = get_global_id(0);
  double mean = acme_group_mean(samples[i]);
  samples[i] -= mean;
}
