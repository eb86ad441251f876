int first(int a) {
  int b = a + ; // error: expected an expression, found ';'
  b = 1 // error: expected ';' after expression
  for (int i = 0; i < ; i++) { b++; } // error: expected an expression
  if (a b) { a = 1; } else { a = 2; } // error: expected ')'
  flaot4 c = 0; // error: unknown type name 'flaot4'; did you mean 'float4'?
  c.x = c + 1;
  return get_globl_id(0); // error: did you mean 'get_global_id'?
}
struct S { int a; int b : 3; int c; }; // error: no bit-fields
int second(struct S s) { return s.c + s.cc; } // error: no member named 'cc' in 'struct S'
} // error: expected a type
int third(void) { return 1 @ 2; } // error: unexpected character '@'
int fourth(void) { return 08 + 1; } // error: '08' is not a valid number
void fifth(int x) {
  break; // error: not inside a loop or switch
  switch (x) { case 1: case 1: ; } // error: duplicate case value 1
  case 2: ; // error: not inside a switch
  goto nowhere; // error: undeclared label 'nowhere'
  return 1; // error: returns void
}
