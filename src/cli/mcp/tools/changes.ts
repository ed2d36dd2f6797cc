import * as z from "zod";
import { forModel } from "../../../core/contract/for-model.ts";
import { UNSHOWN_KINDS } from "../../../core/document/comparison.ts";
import type { Markup } from "../../../core/document/markup.ts";
import { REMOVAL_KINDS } from "../../../core/document/removal.ts";
import { withoutWithheld } from "../../../core/edit/withheld.ts";
import { groupBy } from "../../../core/group-by.ts";
import { untrackedRewording, visibleWords } from "../../../features/negotiate/changes/rewording.ts";
import { authorsOf } from "../../../features/negotiate/changes/this-round.ts";
import { differencesIn } from "../../../features/negotiate/differences.ts";
import { analyseRound, rewordingOf } from "../../../features/negotiate/index.ts";
import { cleanCopy } from "../../../hosts/docx/clean/clean.ts";
import { compareWithMarkups } from "../../../hosts/docx/compare/markups.ts";
import { DocxHost } from "../../../hosts/docx/docx-host.ts";
import { markupOf } from "../../../hosts/docx/docx-markup.ts";
import { checkAuthors } from "../../../library/choices.ts";
import { messages } from "../../../locales/en.ts";
import { Difference, differenceOf, issueAsSeen } from "../difference.ts";
import { Cursor, PAGE, pageOf } from "../paging.ts";
import { readWordFile } from "../reader.ts";
import { mistake } from "../refusal.ts";
import { FilePath, NewFile, tool, write, WRITTEN } from "../tool.ts";

const markupIn = async (file: string): Promise<Markup> =>
  markupOf(await DocxHost.open(await readWordFile(file))).read();

/** The words themselves may be hidden ones, so only their kinds are told. */
const counted = <Kind>(all: readonly { readonly kind: Kind }[]): { kind: Kind; count: number }[] =>
  Array.from(
    groupBy(all, ({ kind }) => kind),
    ([kind, { length }]) => ({ kind, count: length }),
  );

const Change = Difference.extend({
  type: z
    .enum(["untracked", "tracked", "ask"])
    .describe("An ask is a change of ours in sent, and its block is in that file."),
  fate: z.enum(["accepted", "reverted", "modified"]).optional().describe("Of an ask."),
  now: z.string().optional().describe("What stands in an ask's place."),
});

const listChanges = tool({
  name: "list_changes",
  title: "List a file's tracked changes and comments",
  description:
    "Lists the tracked changes and open comments in a Word file, by clause. Given the version that we sent, it also finds what was changed without tracking, and what became of each of our asks. Without that, untracked changes cannot be seen.",
  input: z.strictObject({
    file: FilePath,
    sent: FilePath.optional().describe("The version that our side last sent."),
    ours: z.array(z.string().max(255)).max(50).default([]).describe("The authors on our side."),
    cursor: Cursor,
  }),
  output: z.object({
    authors: z.array(z.object({ name: z.string(), revisions: z.int(), comments: z.int() })),
    changes: z.array(Change),
    ...PAGE,
  }),
  async run({ file, sent: sentName, ours, cursor }, { folders }) {
    const received = await markupIn(folders.file(file));
    const sent = sentName === undefined ? undefined : await markupIn(folders.file(sentName));
    checkAuthors(ours, [received, sent], {
      names: { ours: "ours" },
      mistake: (message) => mistake(forModel(message)),
    });
    const { changes } = analyseRound({ received, sent, ours }, undefined);
    if (changes.isOtherContract) throw mistake(`sent: ${messages.negotiate.otherContract}`);

    const [{ snapshot }, { snapshot: earlier } = received] = [received, sent];
    const [seen, seenEarlier] = [withoutWithheld(snapshot), withoutWithheld(earlier)];
    const { items, ...page } = pageOf<z.input<typeof Change>>(
      [
        ...changes.untracked.map((one) => ({
          type: "untracked" as const,
          ...differenceOf(one, untrackedRewording(one, { received, sent }), seen),
          details: [...new Set(one.details.map(({ what, how }) => `${what} ${how}`))],
        })),
        ...changes.issues.map((issue) => ({
          type: "tracked" as const,
          ...issueAsSeen(issue, snapshot, seen),
        })),
        ...changes.asks.map(({ issue, fate, blocks }) => ({
          type: "ask" as const,
          ...differenceOf(issue, rewordingOf(issue, earlier), seenEarlier),
          fate,
          now: fate === "modified" ? visibleWords(snapshot, blocks) : undefined,
        })),
      ],
      cursor,
    );
    const authors = authorsOf(received).map((one) => ({ ...one, name: forModel(one.name) }));
    return { authors, changes: items, ...page };
  },
});

const compareContracts = tool({
  name: "compare_contracts",
  title: "Compare two versions",
  description:
    "Lists how two Word files differ, by clause, with changed figures and duties first. Given output, it also writes the earlier file with the differences as tracked changes. Leave output out for later pages. Blocks are those of that redline.",
  writes: true,
  input: z.strictObject({
    earlier: FilePath,
    later: FilePath,
    output: NewFile.optional(),
    cursor: Cursor,
  }),
  output: z.object({
    differences: z.array(Difference.omit({ author: true, comments: true })),
    unshown: z
      .array(z.object({ kind: z.enum(UNSHOWN_KINDS), count: z.int() }))
      .describe("Differences that no tracked change shows. `verbatim compare` lists them."),
    ...z.object(WRITTEN).partial().shape,
    ...PAGE,
  }),
  async run({ earlier, later, output, cursor }, desk) {
    const { folders, author } = desk;
    const [old, fresh] = [folders.file(earlier), folders.file(later)];
    const planned = output === undefined ? undefined : folders.output(output, [old, fresh]);
    const compared = await compareWithMarkups(
      await readWordFile(old),
      await readWordFile(fresh),
      author,
    );
    const { snapshot } = compared.redline;
    const seen = withoutWithheld(snapshot);
    const { items, ...page } = pageOf(
      differencesIn(compared.redline, compared.earlier, author).flatMap(({ issues }) =>
        issues.map((issue) => issueAsSeen(issue, snapshot, seen)),
      ),
      cursor,
    );
    return {
      ...{ differences: items, unshown: counted(compared.unshown), ...page },
      ...(planned && (await write(desk, planned, compared.bytes))),
    };
  },
});

const cleanContract = tool({
  name: "clean_contract",
  title: "Write a clean copy",
  description:
    "Writes a copy of a Word file with every tracked change accepted, the other side's too, and with no comments, hidden text or personal metadata.",
  writes: true,
  input: z.strictObject({ file: FilePath, output: NewFile }),
  output: z.object({
    removed: z.array(z.object({ kind: z.enum(REMOVAL_KINDS), count: z.int() })).readonly(),
    left: z
      .array(z.object({ kind: z.string(), count: z.int() }))
      .describe(
        "What stays in the copy although no page shows it. Tell the lawyer, who can list it with `verbatim clean`.",
      ),
    ...WRITTEN,
  }),
  async run({ file, output }, desk) {
    const input = desk.folders.file(file);
    const planned = desk.folders.output(output, [input]);
    const { bytes, removed, left } = await cleanCopy(await readWordFile(input));
    return { removed, left: counted(left), ...(await write(desk, planned, bytes)) };
  },
});

export const changeTools = [listChanges, compareContracts, cleanContract];
