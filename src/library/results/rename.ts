import { blockId } from "../../core/document/snapshot.ts";
import { refuse } from "../../core/edit/outcome.ts";
import { applyEach } from "../../core/proposal/apply.ts";
import type { Occurrence } from "../../features/edit/rename/find-name.ts";
import { inContext, renameEdits, type Renaming } from "../../features/edit/rename/rename.ts";
import type { DocxHost } from "../../hosts/docx/docx-host.ts";
import { nameBeyondText } from "../../hosts/docx/name-beyond-text.ts";
import type { Renamed } from "../edit-types.ts";
import { detailsOf } from "./edits.ts";

/** Writes a rename, and gives the file as it then stands. */
export async function writeRenaming(
  host: DocxHost,
  renaming: Renaming,
  takesLookAlikes = false,
): Promise<{ result: Renamed; bytes: Uint8Array<ArrayBuffer> }> {
  const { snapshot, lookAlikes, cautions } = renaming;
  const edits = renameEdits(renaming, takesLookAlikes ? lookAlikes : []);
  const written = await applyEach(
    host,
    edits.map(({ verdict }) => verdict),
  );
  const bytes = await host.save();

  const quoted = (one: Occurrence): string => inContext(snapshot, one).join("");
  const results = edits.map(({ index, occurrences, verdict }, at) => ({
    ...(written[at] ?? refuse("stopped")),
    block: blockId(index),
    part: snapshot.blocks[index]?.part,
    mentions: occurrences.length,
    quote: occurrences.map(quoted).join(" … "),
    ...("edit" in verdict && detailsOf(verdict.edit)),
  }));
  const result = {
    results,
    renamed: results.reduce((sum, one) => sum + (one.status === "applied" ? one.mentions : 0), 0),
    lookAlikes: (takesLookAlikes ? [] : lookAlikes).map((one) => ({
      block: blockId(one.index),
      quote: quoted(one),
      doubt: one.doubt,
    })),
    leftIn: await nameBeyondText(bytes, renaming.from),
    cautions,
    warnings: snapshot.warnings,
  };
  return { result, bytes };
}
