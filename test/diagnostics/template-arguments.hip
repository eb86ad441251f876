// flags: -x hip
struct Pair { int first, second; __device__ int sum(); };
__device__ int left, row[2];
__device__ Pair pair;
int onHost;
template <auto V> struct Any {};
template <const char *Text> struct Named {};
template <int &R> struct Bound {};
template <int *P> __device__ int read() { return *P; } // error: device code cannot use 'onHost'

__global__ void k(int *out) {
  int local;
  __shared__ int tile;
  Any<&local> a; // error: a template argument must be a constant expression
  Any<&tile> b; // error: a template argument must be a constant expression
  Any<Pair{1, 2}> e; // error: a template argument cannot be a value of type 'Pair'
  Named<"text"> f; // error: can point only to a function or to a variable that has a name
  *out = read<&onHost>();
  *out = Any<&left>(); // error: 'Any<&left>'
  *out = Any<row + 1>(); // error: 'Any<&row[1]>'
  *out = Any<(int *)nullptr>(); // error: 'Any<nullptr>'
  *out = Bound<pair.second>(); // error: 'Bound<pair.second>'
}
