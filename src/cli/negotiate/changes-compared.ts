import type { Markup } from "../../core/document/markup.ts";
import { differencesIn } from "../../features/negotiate/differences.ts";
import { placeInFull } from "../../features/negotiate/wording.ts";
import { DocxHost } from "../../hosts/docx/docx-host.ts";
import { markupOf } from "../../hosts/docx/docx-markup.ts";
import { translator } from "../../locales/translator.ts";
import { indented, issueJson, issueLines } from "./changes-issue.ts";

/** A comparison's redline by clause, for programs and for people. */
export async function describeCompared(
  redline: Uint8Array,
  old: Uint8Array,
  author: string,
): Promise<{ clauses: object[]; lines: string[] }> {
  const t = translator("en");
  const read = async (bytes: Uint8Array): Promise<Markup> =>
    markupOf(await DocxHost.open(bytes)).read();
  const groups = differencesIn(await read(redline), await read(old), author);
  return {
    clauses: groups.flatMap(({ group, issues }) =>
      issues.map((issue) => ({ group, ...issueJson(issue) })),
    ),
    lines: groups.flatMap(({ group, issues }) => [
      `${t(`negotiate.differences.${group}`)}:`,
      ...indented(
        issues.flatMap((issue) => [
          `${placeInFull(issue.place, t)}: ${t(`negotiate.kind.${issue.kind}`)}`,
          ...indented(issueLines(issue)),
        ]),
      ),
    ]),
  };
}
