import { expect, test } from "vitest";
import { assemblyOf } from "../support/compiler.ts";

test.each([
  ["64", "64 1 1"],
  ["4, 16", "16 4 1"],
  ["2, 4, 8", "8 4 2"],
])("SYCL's work-group size (%s) is SPIR-V's %s", (written, expected) => {
  const source = `template <class Name> void sycl_kernel_launch(const char *) {}
    [[clang::sycl_kernel_entry_point(struct K), sycl::reqd_work_group_size(${written})]] void k() {}`;
  expect(assemblyOf(source, "-x sycl")).toContain(`LocalSize ${expected}\n`);
});
