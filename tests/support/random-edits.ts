import fc from "fast-check";
import type { Block } from "../../src/core/document/snapshot.ts";
import type { Edit } from "../../src/core/edit/edit.ts";

/** An edit, and by plain string work what it should do to its paragraphs. */
export interface PlannedEdit {
  edit: Edit;
  first: number;
  count: number;
  expected: string[];
}

// None of these has a digit, a quotation mark, a yeh or a kaf, so house style leaves them as they are.
const LATIN = ["reasonable", "Supplier", "not", "written", "R&D", "<all>"];
const ARABIC = ["توافق", "مدت", "متعهد", "منظور"];
const KINDS = [
  "replace",
  "replace",
  "insert",
  "delete",
  "rewrite",
  "split",
  "join",
  "across",
  "drop",
  "add",
] as const;

function planOne(
  blocks: readonly Block[],
  first: number,
  roll: (below: number) => number,
): PlannedEdit | undefined {
  const { id: block, text, joinsNext, part } = blocks[first]!;
  const words = [...text.matchAll(/(?:\S|(?<=\d)\u00A0(?=\d))+/g)].filter(([word]) =>
    /[\p{L}\p{N}]/u.test(word),
  );
  if (words.length === 0) return undefined;
  const from = roll(words.length);
  const last = words[Math.min(from + roll(8), words.length - 1)]!;
  const [start, end] = [words[from]!.index, last.index + last[0].length];
  const [head, quote, tail] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
  // A word that the quote has in another spelling would rightly keep the document's.
  const vocabulary = (/\p{sc=Arabic}/u.test(text) ? [...ARABIC, "Acme"] : LATIN).filter(
    (one) => text.includes(one) || !text.normalize("NFKC").includes(one),
  );
  const word = () => vocabulary[roll(vocabulary.length)]!;
  const comment = roll(4) === 0 && part === "body" ? `Please note ${word()}.` : undefined;
  const plan = (quoted: string, replacement: string, after: string, count = 1) => ({
    edit: { block, quote: quoted, replacement: replacement.replaceAll("¶", "\n"), comment },
    first,
    count,
    expected: after.split("¶"),
  });
  const within = (replacement: string) => plan(quote, replacement, head + replacement + tail);
  const next =
    joinsNext && /[\p{L}\p{N}]/u.test(blocks[first + 1]!.text)
      ? blocks[first + 1]!.text
      : undefined;
  if (text.includes("¶") || next?.includes("¶")) return undefined;

  switch (KINDS[roll(KINDS.length)]!) {
    case "replace":
      return within(quote.replace(/\S+/g, (old) => (roll(2) ? word() : old)));
    case "insert":
      return within(roll(2) ? `${quote} ${word()}` : `${word()} ${quote}`);
    case "delete":
      return within("");
    case "rewrite":
      return within(`${word()} ${word()}`);
    case "split":
      return quote.includes("\n") ? undefined : within(`${quote} ${word()}¶${word()}`);
    case "join":
      return next && !(text + next).includes("\n")
        ? plan(
            `${text.trim()}\n${next.trim()}`,
            `${text.trim()} ${next.trim()}`,
            `${text} ${next}`,
            2,
          )
        : undefined;
    case "across": {
      const [a, b] = [word(), word()];
      return next
        ? plan(
            `${quote + tail}\n${next}`,
            `${a}¶${b} ${next.trim()}`,
            `${head}${a}¶${b} ${next}`,
            2,
          )
        : undefined;
    }
    case "drop":
      return plan(text, "", "");
    case "add": {
      const added = `${word()} ${word()}.`;
      return {
        edit: { block, quote, paragraphs: [added], comment },
        first,
        count: 1,
        expected: [text, added],
      };
    }
  }
}

/** Up to `wanted` edits, of every kind, that share no paragraph. */
export function randomEdits(blocks: readonly Block[], seed: number, wanted: number): PlannedEdit[] {
  const rolls = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: wanted * 200 });
  const roll = (below: number) => rolls.pop()! % below;
  const taken = new Set<number>();
  const plans: PlannedEdit[] = [];
  for (
    let attempt = 0;
    attempt < wanted * 4 && plans.length < wanted && blocks.length > 0;
    attempt++
  ) {
    const plan = planOne(blocks, roll(blocks.length), roll);
    const indexes = plan ? [plan.first, plan.first + plan.count - 1] : [];
    if (!plan || indexes.some((index) => taken.has(index))) continue;
    for (const index of indexes) taken.add(index);
    plans.push(plan);
  }
  return plans;
}

/** Text with its spacing evened out and its blank paragraphs dropped. */
export const evened = (paragraphs: string[]) =>
  paragraphs
    .flatMap((text) => text.split("\n"))
    .map((text) => text.replace(/[\s\u200E\u200F]+/g, " ").trim())
    .filter(Boolean);

/** The body, after those of the plans that were applied. */
export function expectedBody(blocks: readonly Block[], applied: PlannedEdit[]) {
  const texts = blocks.map(({ text }) => [text]);
  for (const { first, count, expected } of applied)
    texts.splice(first, count, expected, ...Array<string[]>(count - 1).fill([]));
  return evened(texts.filter((_, index) => blocks[index]!.part === "body").flat());
}
