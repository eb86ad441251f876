// dist/dialects.cjs: the compiler with the C++ front end.

export { compile } from "../../core/index.ts";

export const { digest } = BUILD;
