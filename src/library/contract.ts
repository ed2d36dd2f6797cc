import { understand } from "../core/contract/contract.ts";
import { finderOf } from "../core/contract/retrieval/find.ts";
import type { Snapshot } from "../core/document/snapshot.ts";
import { InsertEdit, ReplaceEdit } from "../core/edit/edit.ts";
import { refuse } from "../core/edit/outcome.ts";
import { plainEdit } from "../core/edit/plain-edit.ts";
import { verify, type Verdict } from "../core/edit/verify.ts";
import { applyEach } from "../core/proposal/apply.ts";
import { foundClause } from "../features/ask/found.ts";
import { check } from "../features/check/index.ts";
import { worded } from "../features/check/wording.ts";
import { DEFAULT_AUTHOR, DocxHost } from "../hosts/docx/docx-host.ts";
import { checkedAuthor, inWords } from "./input-error.ts";
import type { Contract, WriterOptions } from "./types.ts";

/**
 * Opens a .docx.
 * @throws InputError
 */
export async function openContract(
  bytes: Uint8Array,
  { author = DEFAULT_AUTHOR }: WriterOptions = {},
): Promise<Contract> {
  const host = await DocxHost.open(bytes, checkedAuthor(author)).catch(inWords);
  const now = (): Snapshot => host.reading.snapshot;
  return {
    read: () => ({
      blocks: now().blocks.map(({ id, part, label, text }) => ({ id, part, label, text })),
      warnings: [...now().warnings],
    }),
    verify(edit) {
      const verdict = verifyUnknown(now(), edit);
      return verdict.status === "refused" ? verdict : { ...verdict, edit: plainEdit(verdict.edit) };
    },
    apply: (edits) =>
      applyEach(
        host,
        edits.map((edit) => verifyUnknown(now(), edit)),
      ),
    save: () => host.save(),
    check: () =>
      check(understand(now())).map((finding) => ({ ...finding, message: worded(finding.message) })),
    search(query) {
      const contract = understand(now());
      return finderOf(contract)
        .find(query)
        .map((extract) => foundClause(contract, extract));
    },
    async proofread(options) {
      const snapshot = now();
      return (await import("./proofread.ts")).proofread(snapshot, options);
    },
    async review(options) {
      const snapshot = now();
      // The model's client loads only for those who use it.
      return (await import("./review.ts")).review(snapshot, options);
    },
  };
}

/** Whatever its type says, an edit may have come straight from a model's JSON. */
function verifyUnknown(snapshot: Snapshot, edit: unknown): Verdict {
  const [one, other] = [ReplaceEdit, InsertEdit].flatMap((kind) => kind.safeParse(edit).data ?? []);
  return one && !other ? verify(snapshot, one) : refuse("invalid");
}
