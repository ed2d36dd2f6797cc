import type { Report } from "../../reports/report.ts";
import { WRITERS } from "../../reports/writers.ts";
import { endsIn, type Output, type OutputFile } from "./output.ts";
import { namedOutput, type Inputs } from "./plan.ts";

export const reportOutputs = (names: readonly string[] | undefined, inputs: Inputs): Output[] =>
  (names ?? []).map((name) => namedOutput("--report", name, inputs, Object.keys(WRITERS)));

/** The report is made only if one is wanted. */
export const reportFiles = (
  outputs: readonly Output[],
  make: () => Report | Promise<Report>,
): Promise<OutputFile[]> =>
  Promise.all(
    outputs.map(async (output) => ({
      output,
      bytes: await WRITERS[endsIn(output.path, ["xlsx"]) ? "xlsx" : "docx"](await make()),
    })),
  );
