import type { Resolution } from "../../core/document/markup.ts";
import type { Removal } from "../../core/document/removal.ts";
import { groupBy } from "../../core/group-by.ts";
import { saveDocx, type DocxFile } from "../../hosts/docx/docx-file.ts";
import { resolveFile } from "../../hosts/docx/resolve/resolve-file.ts";
import { allSitesIn } from "../../hosts/ooxml/revision-sites.ts";
import type { Caller } from "../choices.ts";

/** Accepts or rejects these authors' revisions, or everyone's. */
export async function resolveBy(
  file: DocxFile,
  how: Resolution,
  by: readonly string[] | undefined,
  { mistake }: Pick<Caller, "mistake">,
): Promise<{ bytes: Uint8Array<ArrayBuffer>; removed: Removal[] }> {
  const byAuthor = groupBy(
    [file.parts.main, ...file.parts.related.values()].flatMap(allSitesIn),
    ({ node }) => node.attributes["w:author"] ?? "",
  );
  const unknown = by?.find((name) => !byAuthor.has(name));
  if (unknown !== undefined)
    throw mistake(
      `No revision is by ${unknown}. The authors are: ${[...byAuthor.keys()].filter(Boolean).join("; ") || "none"}.`,
    );

  const sites = (by ? [...new Set(by)] : [...byAuthor.keys()]).flatMap(
    (name) => byAuthor.get(name) ?? [],
  );
  const revisions = sites.filter(({ node }) => !node.name.endsWith("RangeStart"));
  const details = [...new Set(revisions.flatMap(({ node }) => node.attributes["w:author"] ?? []))];
  const removed: Removal[] =
    sites.length > 0
      ? [{ kind: "revision", count: revisions.length || sites.length, details }]
      : [];
  return { bytes: await saveDocx(resolveFile(file, how, by && sites)), removed };
}
