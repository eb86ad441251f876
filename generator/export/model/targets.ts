import type { ExportedModel } from "../../../generated/schemas/model.ts";
import type { Model } from "../../model/model.ts";
import { describeEach } from "./origin.ts";

/** Any gate may name one of these, so an export has them all. */
export function targetsOf(model: Model): Pick<ExportedModel, "targets" | "targetFeatures" | "processors"> {
  const { scope } = model;
  return {
    targets: describeEach(model.targets, (row, name) => ({
      addressBits: row.addressBits,
      default: row.isDefault ?? false,
      aliases: row.aliases ?? [],
      spirvExtensions: row.spirvExtensions ?? [],
      defaultProcessor: row.defaultProcessor,
      multiplyAdd: scope.targets.find(name)?.entry.multiply_add,
      featureRecord: scope.targets.find(name)?.entry.feature_record,
    })),
    targetFeatures: describeEach(model.targetFeatures, (implied, name) => ({
      implies: implied.filter((other) => other !== name),
    })),
    processors: describeEach(model.processors, (features, name) => ({
      aliases: scope.processors.find(name)?.entry.aliases ?? [],
      features,
    })),
  };
}
