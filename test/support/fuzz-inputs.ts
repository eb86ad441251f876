// Sources for the fuzz tests: nearly right, so that they get past the first checks.

import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { anyIndex, edits, mutate, oneOf, pick, soup } from "./fuzz.ts";

export const filesIn = (folder, suffix) =>
  readdirSync(folder).flatMap((name) => (name.endsWith(suffix) ? readFileSync(`${folder}/${name}`, "utf8") : []));

/** Each is `{source, flags}`, and prints as the text that it stands for. */
export const mutants = (seeds, words) =>
  fc.tuple(anyIndex, edits(words)).map(([index, changes]) => {
    const { prelude = "", source, flags } = pick(seeds, index);
    return { source: prelude + mutate(source.replace(/\/\/.*/g, ""), changes), flags };
  });

export const PRELUDE = `#ifdef __HIP__
#define TEST(name) __global__ void name(int *report, void *memory, int zero)
#else
#define TEST(name) kernel void name(global int *report, global void *memory, int zero)
#endif
#define CHECK(...) *report += (__VA_ARGS__)
#define RUN(x) (zero ? x : x)
#define BOTH(a, op, b, c) CHECK((RUN(a) op b) == c)
`;

export const OPENCL_SEEDS = ["test/programs", "test/diagnostics", "examples"]
  .flatMap((folder) => filesIn(folder, ".cl"))
  .map((source) => ({ prelude: PRELUDE, source, flags: /^\/\/ flags: (.*)/m.exec(source)?.[1] ?? "" }));

export const OPENCL_WORDS = oneOf(`void bool half double float4 char3 event_t sampler_t image2d_t queue_t atomic_int
  ndrange_t pipe const volatile local constant global generic kernel static extern inline typedef struct union enum 0 -1
  1.5f NULL true missing "s" {} () [] * & ^ , ; : ? = . ... (void) (bool) return break goto case default sizeof`);

const directives = fc.tuple(
  oneOf(`#define_A #define_B #define_F(x) #define_G(x,...) #undef #if #if #ifdef #elif #else #endif #endif #include #line
    #pragma #error # _ _ _ _ _`),
  soup(
    oneOf(`A B F G F( G( x ( ) ) , # ## ... __VA_ARGS__ __VA_OPT__( defined _Pragma( __has_include( __LINE__ __FILE__
      __COUNTER__ __has_attribute( 0 1 -1 1u 0x 99999999999999999999 'a' '' "h" <h> " ' \\ /* */ // ? : / << ! && ??= %:
      é once pack( unroll push_macro("A") OPENCL EXTENSION all enable`),
    5,
  ),
);

export const preprocessorInputs = fc
  .array(directives, { maxLength: 7, size: "max" })
  .map((lines) => lines.map(([head, rest]) => `${head.replace("_", " ")} ${rest}`).join("\n"));

export const batches = (line, rest) =>
  fc.array(line, { minLength: 1, maxLength: 60, size: "max" }).map((lines) => ({ lines, ...rest }));

/** Statements with any operator on any of `operands`, whatever their types. */
export function expressions(operands, types, functions) {
  const binary = oneOf("+ - * / % << < == && || & | = += <<= ,");
  const { any } = fc.letrec((self) => {
    const form = (make, ...parts) => fc.tuple(...parts).map((texts) => `(${make(...texts)})`);
    const part = self("any");
    return {
      any: fc.oneof(
        { maxDepth: 2 },
        { arbitrary: operands, weight: 7 },
        form((a, operator, b) => `${a} ${operator} ${b}`, part, binary, part),
        form((operator, a) => `${operator} ${a}`, oneOf("- ! ~ * & ++ sizeof"), part),
        form((a, suffix) => a + suffix, part, oneOf("++ [0] [i] .x .xy .hi .a ->a .v ()")),
        form((a, b, c) => `${a} ? ${b} : ${c}`, part, part, part),
        form((type, a) => `(${type})${a}`, types, part),
        form((type, a, b) => `(${type}){${a}, ${b}}`, types, part, part),
        form((name, args) => `${name}(${args})`, functions, fc.array(part, { minLength: 1, maxLength: 3 })),
      ),
    };
  });
  const statement = oneOf("@; if(@)*out=1; __typeof__(@)t=@; *out=@; switch(@){case+1:;} while(@)*out=1;");
  return fc
    .tuple(statement, any)
    .map(([shape, expression]) => `{ ${shape.replace("case+", "case ").replaceAll("@", expression)} }`);
}

const OPENCL_SCOPE = `typedef struct { int a; float4 v; bool b; } S; typedef union { int a; char c[3]; } U; typedef struct {} N;
  typedef enum { ONE = 1 } E; typedef global int *G; typedef int *P; typedef int A[2]; typedef int (^B)(int);
  struct Open; constant int table[] = {1, 2}; global S shared; int f(int x) { return x; } S g(S x) { return x; } void h(P p) {}
  kernel void k(G out, int i, uchar c, ulong l, float x, double d, float4 v, int4 m, char3 w, local float *lp, global half *hp,
      global void *vp, global struct Open *op, global atomic_int *at, image2d_t im, sampler_t sa, queue_t q, pipe int pi) {
    bool b = i; S s = {i}; U u = {i}; N n; E e = i; P p = &i; A a = {i}; B block = ^(int y) { return y + i; }; event_t ev;
    clk_event_t ce; volatile int vi = i;\n`;

const openclStatements = expressions(
  oneOf(
    `i c l x d v m w lp hp vp op at im sa q pi b s u n e p a block ev ce vi out table shared f missing ONE 0 1 -1 2.5f true NULL "s"`,
  ),
  oneOf("void bool char ulong float half int4 float4 char3 S U N E G P A B sampler_t event_t queue_t"),
  oneOf(`f g h block min abs select shuffle dot isnan clamp as_int as_float4 convert_int4 vload4 vstore_half printf
    atomic_load atomic_add to_global read_imagef read_pipe get_global_id vec_step __builtin_expect (int4) (float4)`),
);

export const openclExpressions = batches(openclStatements, {
  before: OPENCL_SCOPE,
  after: "}",
  flags: "-cl-std=CL2.0",
});

export const openclDeclarations = fc
  .tuple(
    soup(
      oneOf(`static extern typedef inline kernel const volatile restrict global local constant private read_only pipe
      __attribute__((aligned(8))) __attribute__((packed)) __attribute__((overloadable)) __attribute__((vector_size(16)))`),
      2,
    ),
    oneOf(
      "void int bool half float3 image2d_t sampler_t event_t atomic_int ndrange_t struct{} struct{int*a;} enum{Z} union~Open",
    ),
    oneOf("x *x x[2] x[] x[0] x[missing] (*x)[2] *x[2] x() x(void) x(int~y) (*x)() (^x)(void) *constant~x **x x:1"),
    oneOf('~ ~ =0 ={0} ={} ={{1},2} =&x =missing ="s" =^{} {}'),
    oneOf(
      "@; @;@; @;kernel~void~k(){x;} kernel~void~k(){@;x;} kernel~void~k(@){x;} void~f(@){&x;} void~f(){@;&x;} struct~S{@;};void~f(struct~S~s){s.x;}",
    ),
    oneOf("-cl-std=CL1.2 -cl-std=CL2.0"),
  )
  .map(([specifiers, type, declarator, initializer, context, flags]) => ({
    source: context.replaceAll("@", [specifiers, type, declarator, initializer].join(" ")).replaceAll("~", " "),
    flags,
  }));
