// The invalid programs of test/refusals/, one to a line.
//
// «WRONG→RIGHT» marks the fault and its repair, which shows that nothing else is wrong with the program. A line in
// braces is the body of a kernel that has the variables below. `flags:` holds for the lines after it.
//
// A remark after `//` records another verdict than a refusal: "tolerated" if it takes -pedantic-errors, "unchecked"
// if not even that refuses it, and "clang accepts".

import { readdirSync, readFileSync } from "node:fs";

const KERNEL =
  "struct S { int x; }; kernel void k(global int *gp, local int *lp, constant int *cp, int i, float f, struct S s, " +
  "char4 c4, int4 i4, uint4 u4, float2 f2, float3 f3, float4 f4, float8 f8) ";

export const refusals = readdirSync("test/refusals").flatMap((name) => {
  let flags = "";
  return readFileSync(`test/refusals/${name}`, "utf8")
    .split("\n")
    .flatMap((line) => {
      if (line.startsWith("flags: ")) flags = line.slice("flags: ".length);
      if (!line.includes("«")) return [];
      const [text, remark = ""] = line.split(" // ");
      const whole = text.startsWith("{") ? KERNEL + text : text;
      const [wrong, right] = ["$1", "$2"].map((side) => whole.replace(/«(.*?)→(.*?)»/g, side));
      return [{ text, flags, wrong, right, remark }];
    });
});
