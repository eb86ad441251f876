// flags: -cl-std=CL2.0
kernel void k(void) {
  local reserve_id_t reservations[2];
  local clk_event_t enqueued;
  local event_t copied; // error: can only be in the private address space
  global reserve_id_t everywhere; // error: can only be in the private or the local address space
  static local reserve_id_t kept; // error: cannot be the type of a program-scope or static variable
}
