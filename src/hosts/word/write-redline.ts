import { passageOf } from "../../core/document/snapshot.ts";
import { breaksProtection } from "../../core/edit/guards.ts";
import { refuse, type Refusal } from "../../core/edit/outcome.ts";
import type { Redline } from "../../core/edit/redline.ts";
import { PARAGRAPH_BREAK } from "../../core/text/characters.ts";
import { liveText } from "../ooxml/atoms.ts";
import { rereadBlocks } from "../ooxml/blocks.ts";
import { confirmsWrite } from "../ooxml/read-back.ts";
import { holdsFaintWords, linesOf } from "./lines.ts";
import { pickHit, searchFor, type Needle } from "./needles.ts";
import { trySync } from "./office.ts";
import { withProperties } from "./paragraph-properties.ts";
import { inspect, type Inspection, type Stretch } from "./paragraphs.ts";
import type { Model, Reach, Step } from "./steps.ts";
import type { Tracking } from "./tracking.ts";
import { strategiesToChange, strategiesToPointAt } from "./strategies.ts";

/** Calls were sent to Word. Whether they did what was meant is for the read-back to say. */
export interface Attempt {
  readonly before: Inspection;
  /** For each change, the run that its new words should look like. */
  readonly models: readonly (Model | undefined)[];
  /** Word's error, if the batch failed, perhaps half way. */
  readonly failure: string | undefined;
  readonly commentRange: Word.Range | undefined;
}

/** Two or three syncs read the paragraphs and search them. Nothing is written until the function is called. */
export async function prepareRedline(
  context: Word.RequestContext,
  stretch: Stretch,
  redline: Redline,
  tracking: Tracking,
): Promise<(() => Promise<Attempt>) | Refusal> {
  const { paragraphs } = stretch;
  const bare = await inspect(context, paragraphs);
  if (bare?.atoms.length !== paragraphs.length) return refuse("unsupported");
  const before = await withProperties(context, bare, stretch);
  const atoms = before.atoms.flat();
  if (liveText(atoms) !== passageOf(redline.blocks) + PARAGRAPH_BREAK) return refuse("stale");
  const blocks = rereadBlocks(atoms, [], redline.blocks, before.formatting).map(
    ({ block }) => block,
  );
  if (breaksProtection(blocks, redline.changes)) return refuse("protected");

  const lines = linesOf(before);
  // One paragraph's XML may lack its cell's shading, so the whole document's reading must agree.
  if (
    redline.cautions.includes("hidden-text") &&
    redline.changes.some((change) => lines.some((line) => holdsFaintWords(line, change)))
  )
    return refuse("would-reveal");
  const choices = redline.changes.map((change) =>
    strategiesToChange(change, lines, redline.blocks),
  );
  if (redline.comment && choices.length === 0)
    choices.push(strategiesToPointAt(redline.comment, lines));
  const paragraphOf = ({ paragraph }: { paragraph: number }): Word.Paragraph =>
    required(paragraphs[paragraph]);
  const needles = new Set(choices.flat(2).flatMap((step) => step.needles));
  const searches = [...needles].map(
    (needle) => [needle, searchFor(needle, paragraphOf(needle)).load("text")] as const,
  );

  // Read in the same batch as the searches, so that the hits are known to be of this very text.
  const isTracking = tracking.watch(context);
  const searched = await inspect(context, paragraphs, before);
  if (!searched) return refuse("unsupported");
  if (!confirmsWrite(bare.atoms.flat(), searched.atoms.flat(), [])) return refuse("stale");
  if (!isTracking()) return refuse("tracking-unavailable");

  const hits = new Map(searches.map(([needle, found]) => [needle, pickHit(needle, found.items)]));
  const steps: Step[] = [];
  const models: (Model | undefined)[] = [];
  for (const strategies of choices) {
    const strategy = strategies.find((candidate) =>
      candidate.every((step) => step.needles.every((needle) => hits.get(needle))),
    );
    if (!strategy) return refuse("unsupported");
    steps.push(...strategy);
    models.push(strategy.find(({ model }) => model)?.model);
  }

  return async () => {
    tracking.insist(context);
    const reach = guardedReach(steps, hits, paragraphOf);
    const ranges = steps.sort((a, b) => b.at - a.at).map((step) => step.run(reach));
    return { before, models, failure: await trySync(context), commentRange: ranges.at(-1) };
  };
}

/**
 * Someone may type between the search and the write. Each hit is searched again at the head of the
 * writing batch, so that if it no longer holds its words Word fails before anything is changed.
 */
function guardedReach(
  steps: readonly Step[],
  hits: ReadonlyMap<Needle, Word.Range | undefined>,
  paragraph: Reach["paragraph"],
): Reach {
  const needles = new Set(steps.flatMap((step) => step.needles));
  const ranges = new Map(
    [...needles].map((needle) => [
      needle,
      searchFor(needle, required(hits.get(needle))).getFirst(),
    ]),
  );
  return { paragraph, range: (needle) => required(ranges.get(needle)) };
}

function required<T>(value: T | undefined): T {
  if (value === undefined) throw new Error("A step refers to something that was not loaded");
  return value;
}
