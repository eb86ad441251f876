// The compiler inside an installed OpenCL driver, which clBuildProgram gives OpenCL C.

import type { Run, RunResult } from "../../harness/runtime/protocol.ts";
import type { Device, Runtime } from "../../harness/runtime/runtime.ts";
import { Unusable } from "../unusable.ts";
import { optionsOf, type Candidate, type Execution, type Fault, type Predefined, type Unit } from "./candidate.ts";
import { faultFrom } from "./messages.ts";
import { predefinedByErrors } from "./predefined.ts";

/** A program is built only if it has a run. */
const NO_LAUNCH: Run = { resources: [], launches: [] };

type Failure = Extract<RunResult, { failure: string }>;

export class DriverCompiler implements Candidate {
  readonly ownsDevice = true;
  /** They share a process, which takes a driver longer to start than a build. */
  readonly wave = 32;
  readonly advertised: readonly string[];

  /** `prelude` comes before every program. */
  constructor(
    private readonly runtime: Runtime,
    private readonly seconds: number,
    private readonly prelude: string,
  ) {
    const { extensions, features } = this.device();
    this.advertised = [...new Set([...extensions, ...features])];
  }

  predefined(versions: readonly number[], macros: readonly string[]): (Predefined | Fault)[] {
    return predefinedByErrors((units) => this.check(units), versions, macros);
  }

  check(units: readonly Unit[]): (Fault | undefined)[] {
    const outcomes = this.execute(units.map((unit) => ({ unit, runs: [NO_LAUNCH] })));
    return outcomes.map((outcome) => (Array.isArray(outcome) ? undefined : outcome));
  }

  device(): Device {
    const device = this.runtime.device();
    if (typeof device === "string") throw new Unusable(device);
    return device;
  }

  execute(programs: readonly { unit: Unit; runs: readonly Run[] }[]): (Fault | Execution[])[] {
    const { seconds, prelude } = this;
    const results = this.runtime.run(
      programs.map(({ unit, runs }) => ({
        module: prelude + unit.source,
        options: optionsOf(unit).join(" "),
        seconds,
        runs,
      })),
    );
    return results.map((own) => {
      const [first] = own;
      if ("failure" in first && first.stage === "build") return this.death(first) ?? this.refusal(first);
      return own.map((result) => ("failure" in result ? (this.death(result) ?? result.failure) : result));
    });
  }

  reproduction(unit: Unit): { command: string; source: string } {
    return { command: optionsOf(unit).join(" "), source: this.prelude + unit.source };
  }

  private death({ ending, stage, failure }: Failure): Fault | undefined {
    if (ending === "hangs") return { kind: "time limit", detail: `the ${stage} takes more than ${this.seconds} s` };
    return ending && { kind: "crash", detail: failure };
  }

  private refusal({ failure }: Failure): Fault {
    // The build log follows the first colon.
    return faultFrom(failure.slice(failure.indexOf(":") + 1).trim(), "build failure", "the build log is empty");
  }
}

/** The drivers that `name` picks out: by their own name, or else by a part of the platform's or the device's. */
export function driversNamed(drivers: readonly Runtime[], name: string): Runtime[] {
  const titleOf = (driver: Runtime): string => describeDevice(driver.device());
  const exact = drivers.filter((driver) => name === "all" || driver.name === name);
  const found =
    exact.length > 0 ? exact : drivers.filter((one) => titleOf(one).toLowerCase().includes(name.toLowerCase()));
  if (found.length > 0 && name !== "") return found;
  if (drivers.length === 0) throw new Unusable("no OpenCL driver is installed");
  const choices = drivers.map((driver) => `\n  ${driver.name}: ${titleOf(driver)}`).join("");
  throw new Unusable(`no OpenCL driver is named '${name}'; give 'all', or one of${choices}`);
}

export const describeDevice = (device: Device | string): string =>
  typeof device === "string" ? device : `${device.platform}, ${device.name}, driver ${device.version}`;
