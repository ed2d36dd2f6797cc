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
import { overviewOf } from "../features/check/report.ts";
import { worded } from "../features/check/wording.ts";
import { DEFAULT_AUTHOR, DocxHost } from "../hosts/docx/docx-host.ts";
import { isPdfContract } from "../hosts/files/kinds.ts";
import { openPaper } from "../hosts/files/open-paper.ts";
import { causeOf, isUnreadable } from "../hosts/files/paper-fault.ts";
import { messages } from "../locales/en.ts";
import { english } from "../locales/english.ts";
import type { Contract } from "./contract-types.ts";
import { checkedAuthor, InputError, inWords } from "./input-error.ts";
import type { WriterOptions } from "./types.ts";

/**
 * Opens a .docx, or a PDF, which can be read but not written to.
 * @throws InputError
 */
export async function openContract(
  bytes: Uint8Array,
  { author = DEFAULT_AUTHOR }: WriterOptions = {},
): Promise<Contract> {
  checkedAuthor(author);
  const { now, host } = await (isPdfContract("", bytes) ? openPdf(bytes) : openDocx(bytes, author));
  const writable = (): DocxHost => {
    if (host) return host;
    throw new InputError("file", messages.paper.noRedline);
  };
  return {
    read: () => ({
      blocks: now().blocks.map(({ id, part, label, text, page }) => ({
        id,
        part,
        label,
        text,
        ...(page && { page }),
      })),
      warnings: [...now().warnings],
    }),
    verify(edit) {
      const verdict = verifyUnknown(now(), edit);
      return verdict.status === "refused" ? verdict : { ...verdict, edit: plainEdit(verdict.edit) };
    },
    apply: async (edits) =>
      applyEach(
        writable(),
        edits.map((edit) => verifyUnknown(now(), edit)),
      ),
    save: async () => writable().save(),
    check: () =>
      check(understand(now())).map((finding) => ({ ...finding, message: worded(finding.message) })),
    outline: () => overviewOf(understand(now())),
    search(query) {
      const contract = understand(now());
      return finderOf(contract)
        .find(query)
        .map((extract) => foundClause(contract, extract));
    },
    async ask(question, options) {
      const snapshot = now();
      return (await import("./ask.ts")).ask(snapshot, question, options);
    },
    edit: async (instruction, options) =>
      (await import("./edit.ts")).edit(writable(), instruction, options),
    rename: async (from, to, options) =>
      (await import("./rename.ts")).rename(writable(), from, to, options),
    changes: async (options) => (await import("./changes.ts")).changes(writable(), options),
    rehearse: async (options) =>
      (await import("./rehearse.ts")).rehearse(writable(), author, options),
    async proofread(options) {
      const snapshot = now();
      return (await import("./proofread.ts")).proofread(snapshot, options);
    },
    async translate(blocks, options) {
      const snapshot = now();
      return (await import("./translate.ts")).translate(snapshot, blocks, options);
    },
    async bilingual(options) {
      const saved = await writable().save();
      return (await import("./translate.ts")).bilingual(saved, options);
    },
    async review(options) {
      const snapshot = now();
      // The model's client loads only for those who use it.
      return (await import("./review.ts")).review(snapshot, options);
    },
  };
}

interface Opened {
  readonly now: () => Snapshot;
  readonly host?: DocxHost;
}

async function openDocx(bytes: Uint8Array, author: string): Promise<Opened> {
  const host = await DocxHost.open(bytes, author).catch(inWords);
  return { host, now: () => host.reading.snapshot };
}

async function openPdf(bytes: Uint8Array): Promise<Opened> {
  const { snapshot } = await openPaper("", bytes).catch((cause: unknown) => {
    if (!isUnreadable(cause)) throw cause;
    throw new InputError("file", causeOf(cause, english()), { cause });
  });
  return { now: () => snapshot };
}

/** Whatever its type says, an edit may have come straight from a model's JSON. */
function verifyUnknown(snapshot: Snapshot, edit: unknown): Verdict {
  const [one, other] = [ReplaceEdit, InsertEdit].flatMap((kind) => kind.safeParse(edit).data ?? []);
  return one && !other ? verify(snapshot, one) : refuse("invalid");
}
