// A small OpenCL C program for each subject that an attribute or a pragma can have.

import type { AttributeSubject } from "./attributes.ts";

const kernel = (body: string, parameter = "global float *data"): string =>
  `kernel void test(${parameter}) {\n${body.replace(/^/gm, "  ")}\n}\n`;

/** `@` stands for the mark. */
const PROGRAMS: Readonly<Record<AttributeSubject, string>> = {
  kernel: `@\n${kernel("data[0] += data[1];")}`,
  function: `@ float twice(float x) { return x + x; }\n\n${kernel("data[0] = twice(data[1]);")}`,
  block: kernel("float (^twice)(float) = ^(float x) @ { return x + x; };\ndata[0] = twice(data[1]);"),
  variable: kernel("float value @ = data[1];\ndata[0] = value;"),
  static_variable: `constant float factors[2] @ = {2, 3};\n\n${kernel("data[0] *= factors[get_global_id(0) % 2];")}`,
  parameter: kernel("data[0] += data[1];", "global float *data @"),
  member: `struct Pair { float first @, second; };\n\n${kernel("data->first = data->second;", "global struct Pair *data")}`,
  type: `struct @ Pair { float first, second; };\n\n${kernel("data->first = data->second;", "global struct Pair *data")}`,
  loop: kernel("@\nfor (int i = 1; i < 8; i++) data[i] += data[i - 1];"),
  statement: kernel("switch ((int)data[0]) {\n  case 0: data[1] = 1; @;\n  default: data[2] = 2;\n}"),
  region: kernel("@\ndata[0] = data[1] / data[2];"),
};

/** `written` is the whole attribute or pragma. */
export const markedProgram = (subject: AttributeSubject, written: string): string =>
  PROGRAMS[subject].replace("@", () => written);
