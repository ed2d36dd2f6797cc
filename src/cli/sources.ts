import { realpath } from "node:fs/promises";
import { basename } from "node:path";
import { excessOf, type Source } from "../core/source/source.ts";
import { excessText } from "../features/sources/wording.ts";
import { english } from "../locales/english.ts";
import { explain, readPaper } from "./files.ts";
import { BadInput } from "./report.ts";

export interface SourceOptions {
  readonly source?: readonly string[];
  readonly knownSource?: readonly string[];
}

/** No output may replace one of these. */
export const sourcePaths = ({ source = [], knownSource = [] }: SourceOptions): string[] => [
  ...knownSource,
  ...source,
];

/** Undefined where none was given. */
export async function readSources(options: SourceOptions): Promise<Source[] | undefined> {
  const paths = sourcePaths(options);
  const sources = new Map<string, Source>();
  for (const [at, path] of paths.entries()) {
    const file = await realpath(path).catch((error: unknown) => explain(`read ${path}`, error));
    const isKnown = at < (options.knownSource?.length ?? 0);
    if (sources.get(file)?.isKnown === !isKnown)
      throw new BadInput(
        `${path} is given both as private (--source) and as known (--known-source).`,
      );
    const hasNamesake = paths.some((other) => other !== path && basename(other) === basename(path));
    sources.set(file, { ...(await readPaper(path)), isKnown, ...(hasNamesake && { name: path }) });
    const excess = excessOf([...sources.values()]);
    if (excess) throw new BadInput(excessText(excess, english()));
  }
  return paths.length > 0 ? [...sources.values()] : undefined;
}

/** For saying what is sent. */
export const andSources = (what: string, sources: readonly Source[] = []): string =>
  sources.length > 0 ? `${what}, and ${String(sources.length)} other paper(s),` : what;
