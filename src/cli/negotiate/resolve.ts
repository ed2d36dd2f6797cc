import { groupBy } from "../../core/group-by.ts";
import { openDocx, saveDocx } from "../../hosts/docx/docx-file.ts";
import { resolveFile } from "../../hosts/docx/resolve/resolve-file.ts";
import { allSitesIn } from "../../hosts/ooxml/revision-sites.ts";
import type { WriterOptions } from "../edit/apply.ts";
import { readDocx } from "../files.ts";
import { documentOutput, nameBeside } from "../output/plan.ts";
import { BadInput, EXIT, type Report } from "../report.ts";

export interface ResolveOptions extends WriterOptions {
  readonly accept?: boolean;
  readonly reject?: boolean;
  readonly by?: readonly string[];
}

export async function resolve(
  path: string,
  { accept, reject, by, output: chosen }: ResolveOptions,
): Promise<Report> {
  if (!accept && !reject) throw new BadInput("Give --accept or --reject.");
  const verdict = accept ? "accept" : "reject";
  const output = await documentOutput(chosen, nameBeside(path, `${verdict}ed`), [path]);
  const file = await openDocx(await readDocx(path));
  const byAuthor = groupBy(
    [file.parts.main, ...file.parts.related.values()].flatMap(allSitesIn),
    ({ node }) => node.attributes["w:author"] ?? "",
  );
  const unknown = by?.find((name) => !byAuthor.has(name));
  if (unknown !== undefined)
    throw new BadInput(
      `No revision is by ${unknown}. The authors are: ${[...byAuthor.keys()].filter(Boolean).join("; ") || "none"}.`,
    );

  const sites = (by ? [...new Set(by)] : [...byAuthor.keys()]).flatMap(
    (name) => byAuthor.get(name) ?? [],
  );
  const revisions = sites.filter(({ node }) => !node.name.endsWith("RangeStart"));
  const details = [...new Set(revisions.flatMap(({ node }) => node.attributes["w:author"] ?? []))];
  const removed =
    sites.length > 0
      ? [{ kind: "revision", count: revisions.length || sites.length, details }]
      : [];
  return {
    exit: EXIT.done,
    files: [{ output, bytes: await saveDocx(resolveFile(file, verdict, by && sites)) }],
    json: { removed, output: output.path },
    lines: [`Revisions ${verdict}ed: ${String(removed[0]?.count ?? 0)}.`, `Wrote ${output.path}.`],
  };
}
