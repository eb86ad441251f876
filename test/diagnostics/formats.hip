// flags: -x hip
__device__ char changing[] = "%d";

__global__ void k(int n, int *p, char *text, double d) {
  printf("%*d", n, 1); // error: the width of '%*d' must be an integer constant
  printf("%.*s", n, "abc"); // error: the precision of '%.*s' must be an integer constant
  printf("%n", p); // error: OpenCL has no count of the characters written
  printf("%lc", 65); // error: OpenCL has no wide characters
  printf("%ls", p); // error: OpenCL has no wide characters
  printf("%2$d %1$d", 1, 2); // error: OpenCL has no numbered arguments
  printf("%'d", 1000); // error: OpenCL has no grouping of digits
  printf("%#b", 5); // error: OpenCL has no binary output
  printf(text, 1); // error: no matching function
  printf(changing, 1); // error: no matching function
  printf("%s", text); // warning: only for a string literal
  printf("%d", sizeof n); // warning: '%d' prints an integer of 32 bits, but the argument is
  printf("%zu", n); // warning: '%zu' prints an integer of 64 bits, but the argument is 'int'
  printf("%d", d); // warning: the argument is 'double'
  printf("%f", n); // warning: prints a floating-point number
  printf("%s", n); // warning: prints a string
  printf("%p", n); // warning: prints a pointer
  printf("%v2d", n); // warning: prints a vector
  printf("%y"); // warning: '%y' is not a conversion
  printf("50%"); // warning: '%' is not a conversion
  printf("%d %*d", 1); // warning: '%*d' lacks an argument
  printf("%d", 1, 2); // warning: no conversion for this argument
  printf("%u %c %hhx %p %f %%n", n, 'a', true, p, 1.0f);
}
