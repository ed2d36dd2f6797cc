import path from "node:path";
import { underName, WORD_ENDINGS } from "../../hosts/docx/file-type.ts";
import { endsIn, type OutputFile } from "./output.ts";
import { writeAll } from "./staging.ts";

/** Writes all of a run's files or none, and gives what the user must hear about them. */
export async function writeOutputs(files: readonly OutputFile[]): Promise<string[]> {
  const typed = await Promise.all(
    files.map(async ({ output, bytes }) => ({
      output,
      ...(endsIn(output.path, WORD_ENDINGS)
        ? await underName(output.path, bytes)
        : { bytes, hasLostMacros: false }),
    })),
  );
  await writeAll(typed);
  return typed
    .filter(({ hasLostMacros }) => hasLostMacros)
    .map(
      ({ output }) =>
        `The macros were left out of ${output.path}, since a ${path.extname(output.path)} cannot hold them. To keep them, name a .docm or .dotm file.`,
    );
}
