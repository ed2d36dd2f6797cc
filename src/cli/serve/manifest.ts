import { createHash } from "node:crypto";
import { manifestFor } from "../../commands/manifest.ts";
import { namedOutput } from "../output/plan.ts";
import { BadInput, EXIT, type Report } from "../report.ts";

export interface ManifestOptions {
  readonly url: string;
  readonly output: string;
}

/** Office knows an add-in by its id, so each server has its own, and the same one every time. */
const idFor = (origin: string): string =>
  createHash("sha256")
    .update(origin)
    .digest("hex")
    .replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");

export function manifest({ url, output: name }: ManifestOptions): Report {
  const address = URL.canParse(url.trim()) ? new URL(url.trim()) : undefined;
  if (address?.protocol !== "https:")
    throw new BadInput("--url must start with https://, since Word loads add-ins from no other.");
  const { origin, href } = address;
  if (href !== `${origin}/`)
    throw new BadInput(`Verbatim is served from the root of its host, so --url must be ${origin}.`);
  const output = namedOutput("-o", name, [], ["xml"]);
  return {
    exit: EXIT.done,
    files: [{ output, bytes: Buffer.from(manifestFor(origin, idFor(origin))) }],
    json: { output: output.path, url: origin },
    lines: [`Wrote ${output.path}, for the server at ${origin}.`],
  };
}
