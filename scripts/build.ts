import { checkSpec, SpecFaults } from "../generator/check.ts";
import { readBuiltInSpec, saveShippedSpec, writeGenerated } from "../generator/files.ts";
import { generate } from "../generator/generate.ts";

try {
  const spec = checkSpec(readBuiltInSpec("."));
  writeGenerated("generated", generate(spec, "."));
  saveShippedSpec(".", spec.files);
} catch (error) {
  if (!(error instanceof SpecFaults)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
