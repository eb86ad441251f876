// HIP and SYCL sources for the fuzz tests.

import fc from "fast-check";
import { batches, expressions, filesIn, mutants, PRELUDE } from "./fuzz-inputs.ts";
import { oneOf, soup } from "./fuzz.ts";
import { SAMPLES } from "./samples.ts";

const WORDS = oneOf(`void bool auto float const constexpr static extern inline virtual explicit friend typename template
  class struct union enum namespace using operator decltype this nullptr missing 0 -1 1.5f "s" {} () [] <> < > * & && :: ~
  , ; : = . ... [=] [&] return sizeof __device__ __host__ __global__ __shared__ __constant__`);

export const cxxMutants = mutants(
  [
    ...filesIn("test/programs", ".hip").map((source) => ({ prelude: PRELUDE, source, flags: "-x hip" })),
    ...SAMPLES.filter(({ options }) => !options.fileName.endsWith(".cl")).map(({ source, options }) => ({
      source,
      flags: options.flags?.join(" ") ?? "-x hip",
    })),
  ],
  WORDS,
);

const SCOPE = `#define D __device__
  struct S { int a; float v; }; union U { int a; char c[3]; }; struct N {}; enum class E { one = 1 }; enum { ONE = 1 };
  struct C : N, S { D C(int x = 0, int y = 0) { a = x; } D C(const C &) {} D ~C() {} D operator int() const { return a; }
    D int operator()() { return 1; } D int &operator[](int) { return a; } D S *operator->() { return this; } static const int x = 2; };
  typedef int *P; typedef int A[2]; typedef int &R; typedef const S &CR; typedef C &&RR; struct Open;
  D int f(int x) { return x; } D S g(S x) { return x; } D void h(int &x) {} D C make(const C &c) { return c; } int host(int);
  template <class... T> D auto all(T &&...x) { return (x, ...); } template <class T> D constexpr T same(T x) { return x; }
  __constant__ int table[] = {1, 2}; D S shared;
  __global__ void k(P out, int i, unsigned char c, long l, float x, double d, void *vp, Open *op) {
    bool b = i; S s{i}; U u{i}; N n; C o(i); E e = E(i); P p = &i; A a = {i}; R r = i; volatile int vi = i; constexpr S cs{1, 2};
    auto fn = [&](auto y) { return y + i; }; __shared__ int tile[2];\n`;

const statements = expressions(
  oneOf(`i c l x d vp op b s u n o e p a r vi cs fn tile out table shared f same threadIdx missing ONE E::one 0 1 2.5f true
    nullptr "s" C() S{} [=]{return(i);}`),
  oneOf("void bool char long float S U N C E P A R CR RR"),
  oneOf(`f g h make host all same fn o C S E min sqrtf atomicAdd printf noexcept static_cast<R> static_cast<C> static_cast<CR>
    reinterpret_cast<P> reinterpret_cast<R> const_cast<R> same<CR>`),
);

export const cxxExpressions = batches(statements, { before: SCOPE, after: "}", flags: "-x hip" });

const declarations = fc
  .tuple(
    soup(
      oneOf(
        "static extern typedef inline constexpr const volatile mutable friend alignas(8) template<class~T> __device__ __device__ __shared__ __constant__",
      ),
      2,
    ),
    oneOf("void int int bool auto decltype(auto) S S struct{} union{int~a;} enum{Z} struct~Open"),
    oneOf("x x *x &x &&x x[2] x[] x[0] (&x)[2] x() x(1) x(int~y=1) x(...) (*x)() x:1 [x,y] operator+(S) S::x"),
    oneOf('~ ~ =0 ={0} {} {1,2} =&x =x =S() =missing ="s" =[]{} =delete =default {return~1;}'),
    oneOf(`@;__global__~void~k(){x;} __global__~void~k(){@;&x;} __global__~void~k(@){x;} __global__~void~k(){for(@;;)x;}
      struct~W{@;};__global__~void~k(W~w){W~v=w;v.x;} template<class~V>struct~W{@;};__global__~void~k(){W<int>w{};w.x;}`),
  )
  .map(([specifiers, type, declarator, initializer, context]) =>
    context.replace("@", [specifiers, type, declarator, initializer].join(" ")).replaceAll("~", " "),
  );

export const cxxDeclarations = batches(declarations, { before: "", after: "", flags: "-x hip" }).map((batch) => ({
  ...batch,
  lines: batch.lines.map((line, index) => `namespace n${index} { struct S { int a, b; }; ${line} }`),
}));
