// The invalid programs of test/refusals/, one to a line.
//
// «WRONG→RIGHT» marks the fault and its repair, which shows that nothing else is wrong with the program. A line in
// braces is the body of a kernel that has the variables below. `flags:` holds for the lines after it.
//
// A remark after `//` records another verdict than a refusal: "tolerated" if it takes -pedantic-errors, "unchecked"
// if not even that refuses it, and "clang accepts".
//
// The lines of c99.txt and gnu.txt hold for HIP too, but for those remarked "C only".

import { readdirSync, readFileSync } from "node:fs";

const KERNEL =
  "struct S { int x; }; kernel void k(global int *gp, local int *lp, constant int *cp, int i, float f, struct S s, " +
  "char4 c4, int4 i4, uint4 u4, float2 f2, float3 f3, float4 f4, float8 f8) ";

const HIP_PRELUDE = "typedef unsigned uint; typedef int int4 __attribute__((ext_vector_type(4)));\n";
const HIP_KERNEL = "struct S { int x; }; __global__ void k(int *gp, int i, float f, struct S s, int4 i4) ";

/** Only device code is checked, so the functions are marked, and a line that has just types goes in a kernel. */
function inHip(text) {
  const plain = text
    .replaceAll("global ", "")
    .replaceAll("constant ", "__constant__ const ")
    .replaceAll("restrict", "__restrict");
  if (plain.startsWith("{")) return HIP_PRELUDE + HIP_KERNEL + plain;
  if (!/\b[fg]\(|__constant__|#/.test(plain)) return `${HIP_PRELUDE}__global__ void k() {\n${plain}\n}`;
  const isOutsideBraces = (before) => before.split("{").length === before.split("}").length;
  return (
    HIP_PRELUDE +
    plain.replace(/\b[fg]\(/g, (name, at) => (isOutsideBraces(plain.slice(0, at)) ? "__device__ " : "") + name)
  );
}

export const refusals = readdirSync("test/refusals").flatMap((name) => {
  let flags = "";
  return readFileSync(`test/refusals/${name}`, "utf8")
    .split("\n")
    .flatMap((line) => {
      if (line.startsWith("flags: ")) flags = line.slice("flags: ".length);
      if (!line.includes("«")) return [];
      const [text, remark = ""] = line.split(" // ");
      const sides = ["$1", "$2"].map((side) => text.replace(/«(.*?)→(.*?)»/g, side));
      const [wrong, right] = sides.map((side) => (text.startsWith("{") ? KERNEL + side : side));
      const holdsForHip = ["c99.txt", "gnu.txt"].includes(name) && !remark.includes("C only");
      return [{ text, flags, wrong, right, remark, hip: holdsForHip ? sides.map(inHip) : undefined }];
    });
});
