import * as z from "zod";
import { refuse } from "../../../core/edit/outcome.ts";
import { withoutWithheld } from "../../../core/edit/withheld.ts";
import { languageOf } from "../../../core/language/script.ts";
import { applyProposals } from "../../../core/proposal/apply.ts";
import { gateOffers } from "../../../features/edit/index.ts";
import { DocxHost } from "../../../hosts/docx/docx-host.ts";
import { consequencesOf } from "../../../library/results/edits.ts";
import { readSources } from "../../sources.ts";
import { Offers } from "../offers.ts";
import { readWordFile } from "../reader.ts";
import { mistake } from "../refusal.ts";
import { NewFile, tool, write, WRITTEN, type Desk } from "../tool.ts";
import { Verdict, verdictOn } from "../verdicts.ts";

const MOST_CONSEQUENCES = 50;

const Outcome = z.object({
  allPassed: z.boolean(),
  verdicts: z.array(Verdict).describe("One for each change, in order."),
  affects: z
    .array(z.object({ message: z.string(), blocks: z.array(z.string()).readonly() }))
    .describe(
      "What the changes that pass do elsewhere, such as a reference that they break. Blocks are those of the redline.",
    ),
});

/** Writes what passes to a copy in memory, which also shows what the file itself would refuse. */
async function markUp(
  { file, instruction, changes, sources: papers, confirmed }: Offers,
  { folders, author }: Desk,
): Promise<{ host: DocxHost; outcome: z.input<typeof Outcome> }> {
  const host = await DocxHost.open(await readWordFile(folders.file(file)), author);
  const [source = [], knownSource = []] = [false, true].map((side) =>
    papers.filter(({ known }) => known === side).map((paper) => folders.file(paper.file)),
  );
  const twice = source.find((one) => knownSource.includes(one));
  if (twice) throw mistake(`${twice} is in sources both as private and as known.`);
  const sources = await readSources({ source, knownSource });

  const snapshot = await host.read();
  const language = languageOf(instruction);
  const gated = await gateOffers(changes, { snapshot, instruction, language, confirmed, sources });
  const results = await applyProposals(host, gated);
  const views = { snapshot, seen: withoutWithheld(snapshot) };
  const verdicts = changes.map((change, at) =>
    verdictOn(change, gated[at] ?? refuse("stopped"), results[at] ?? refuse("stopped"), views),
  );
  const affects = consequencesOf(views.seen, withoutWithheld(await host.read()));
  const allPassed = verdicts.every(({ status }) => status === "passed");
  return { host, outcome: { allPassed, verdicts, affects: affects.slice(0, MOST_CONSEQUENCES) } };
}

const proposeEdits = tool({
  name: "propose_edits",
  title: "Try edits against the gates",
  description:
    "Checks changes to a Word file, and writes nothing. Each quote must stand in the contract. A new amount, date, period or name must come from the lawyer's instruction, the contract, a source or a sum, or its change is held until the lawyer confirms it.",
  input: Offers,
  output: Outcome,
  run: async (offers, desk) => (await markUp(offers, desk)).outcome,
});

const writeRedline = tool({
  name: "write_redline",
  title: "Write edits as tracked changes",
  description:
    "Checks changes as propose_edits does. If every one passes, it writes a new Word file that has them as tracked changes. If any is held or refused, it writes nothing: mend or drop those, and send them all again.",
  writes: true,
  input: Offers.extend({ output: NewFile }),
  output: Outcome.extend(z.object(WRITTEN).partial().shape),
  async run({ output, ...offers }, desk) {
    const inputs = [offers, ...offers.sources].map(({ file }) => desk.folders.file(file));
    const planned = desk.folders.output(output, inputs);
    const { host, outcome } = await markUp(offers, desk);
    return outcome.allPassed
      ? { ...outcome, ...(await write(desk, planned, await host.save())) }
      : { ...outcome, notices: ["Nothing was written, since not every change passed."] };
  },
  hasFailed: ({ allPassed }) => !allPassed,
});

export const editingTools = [proposeEdits, writeRedline];
