// What the page and its worker say to each other.

/** The compiler tells a kernel's language by the name of its file. */
export const LANGUAGES = {
  cl: { title: "OpenCL C", file: "kernel.cl" },
  clcpp: { title: "C++ for OpenCL", file: "kernel.clcpp" },
  hip: { title: "HIP", file: "kernel.hip" },
  sycl: { title: "SYCL", file: "kernel.cpp" },
} as const;

export type Language = keyof typeof LANGUAGES;

export const SPEC_FILE = "extension.yaml";

/** All that a user writes. Drafts and links hold it in this form, so it may only gain optional keys. */
export interface Work {
  readonly spec: string;
  readonly kernel: string;
  readonly language: Language;
  readonly flags: string;
}

export interface Example {
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  readonly work: Work;
}

export type View = "spirv" | "requires" | "tables" | "switch" | "tests" | "exports";

export interface Request {
  readonly work: Work;
  readonly view: View;
  /** For the exports; the first by default. */
  readonly format?: string;
}

export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly length?: number;
}

export interface Remark {
  readonly message: string;
  readonly at?: Place;
}

export interface Problem extends Remark {
  readonly severity: "error" | "warning";
  readonly notes: readonly Remark[];
}

export interface Instruction {
  readonly text: string;
  readonly at?: Place;
}

export interface Need {
  readonly label: string;
  readonly value: string;
  readonly causes: readonly Remark[];
}

export interface NeedsOf {
  readonly subject: string;
  readonly needs: readonly Need[];
}

export interface TextFile {
  readonly name: string;
  readonly text: string;
}

export type Content =
  | { readonly kind: "listing"; readonly lines: readonly Instruction[] }
  | { readonly kind: "needs"; readonly subjects: readonly NeedsOf[] }
  | { readonly kind: "files"; readonly files: readonly TextFile[] }
  | { readonly kind: "nothing" }
  /** Errors are in the way. */
  | { readonly kind: "blocked" };

export type Output = Content & { readonly notes: readonly string[] };

/** A worker starts with `ready`. It answers each request with the problems, and then with the output, which can take longer. */
export type Reply =
  | { readonly kind: "ready"; readonly formats: readonly string[] }
  | { readonly kind: "problems"; readonly problems: readonly Problem[] }
  | { readonly kind: "output"; readonly output: Output }
  | { readonly kind: "crashed"; readonly message: string };
