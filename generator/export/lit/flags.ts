// Finds the flags that the tests pass.

import { allOf } from "../../../common/gate.ts";
import type { Model } from "../../model/model.ts";
import type { Finder, Witness } from "../../model/witness.ts";

/** The version in which the most can be turned on and off, and which other compilers have. */
export const TESTED_VERSION = 300;

export const finderFor = ({ witnesses }: Model): Finder => ({
  find: (gate, baseline, proviso) =>
    witnesses.find(allOf(gate, ["==", "cl", TESTED_VERSION]), baseline, proviso) ??
    witnesses.find(gate, baseline, proviso),
});

/** In the form of clang's driver, which clspec takes too. */
export const driverFlags = ({ flags }: Pick<Witness, "flags">): string =>
  flags.replace("-cl-ext=", "-Xclang $&").replace("--spirv-ext=", "-mllvm $&");
