import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import type { Block, Snapshot } from "../../src/core/document/snapshot.ts";
import type { Topic } from "../../src/core/language/deal/deal-words.ts";
import { typed } from "../../tests/support/typed.ts";
import type { ReviewCase } from "./reviewing.ts";

// CUAD v1 was labelled by The Atticus Project, and ContractNLI by its authors at Hitachi America. Both are CC BY 4.0.

type Spans = [number, number][];
export interface Labelled {
  id: string;
  text: string;
  labels: Record<
    string,
    { spans: Spans; choice?: "Entailment" | "Contradiction" | "NotMentioned" } | undefined
  >;
}

const CATEGORIES: Record<string, Topic> = {
  "Governing Law": "governing-law",
  "Renewal Term": "renewal",
  "Termination For Convenience": "termination",
  "Cap On Liability": "liability",
  "Anti-Assignment": "assignment",
  "Non-Compete": "non-compete",
  Exclusivity: "exclusivity",
  "No-Solicit Of Employees": "non-solicit",
  "Change Of Control": "change-of-control",
  "Audit Rights": "audit",
  "Liquidated Damages": "penalty",
  Insurance: "insurance",
};
const STATUS_OF = { Entailment: "meets", Contradiction: "unacceptable", NotMentioned: "missing" };

export function read<Row>(name: string): Row[] {
  const file = path.resolve(
    process.env.VERBATIM_CORPUS ?? "../shared",
    "corpus/labelled",
    `${name}.jsonl`,
  );
  return readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as Row);
}

/** Spans count code points. */
function blocksAt({ blocks }: Snapshot, spans: Spans): Block[] {
  let next = 0;
  return blocks.filter(({ text }) => {
    const start = next;
    next += [...text].length + 1;
    return spans.some(([from, to]) => from < next - 1 && to > start);
  });
}

/** Shuffled the same way every time, with the expected results taking turns, so that any first few are a fair sample. */
function balanced(cases: ReviewCase[]): ReviewCase[] {
  const hashOf = ({ id }: ReviewCase) => createHash("sha256").update(id).digest("hex");
  const seen = new Map<string, number>();
  return cases
    .map((one) => ({ one, hash: hashOf(one) }))
    .sort((a, b) => a.hash.localeCompare(b.hash))
    .map(({ one }) => ({
      one,
      turn: seen.set(one.expect[0]!, (seen.get(one.expect[0]!) ?? 0) + 1).get(one.expect[0]!)!,
    }))
    .sort((a, b) => a.turn - b.turn)
    .map(({ one }) => one);
}

/** Is there a clause of this category, and where? */
export function cuadCases(): ReviewCase[] {
  const categories = read<{ category: string; description: string }>("cuad-categories").filter(
    ({ category }) => category in CATEGORIES,
  );
  return balanced(
    read<Labelled>("cuad").flatMap(({ text, labels }, index) => {
      const snapshot = typed(text);
      return categories.map(({ category, description }) => {
        const places = blocksAt(snapshot, labels[category]?.spans ?? []);
        return {
          id: `cuad-${index + 1}-${CATEGORIES[category]}`,
          snapshot,
          as: "either party",
          rule: {
            title: category,
            topic: CATEGORIES[category],
            position: `The contract has a clause on this: ${description}`,
          },
          expect: places.length > 0 ? ["meets", "fallback", "unacceptable"] : ["missing"],
          places,
        };
      });
    }),
  );
}

/** Does the NDA say this, say the contrary, or neither, and where? */
export function contractNliCases(): ReviewCase[] {
  const hypotheses = read<{ id: string; title: string; hypothesis: string }>(
    "contractnli-hypotheses",
  );
  return balanced(
    read<Labelled>("contractnli").flatMap(({ text, labels }, index) => {
      const snapshot = typed(text);
      return hypotheses.map(({ id, title, hypothesis }) => ({
        id: `contractnli-${index + 1}-${id}`,
        snapshot,
        as: "Disclosing Party",
        rule: { title, position: hypothesis },
        expect: [STATUS_OF[labels[id]?.choice ?? "NotMentioned"]],
        places: blocksAt(snapshot, labels[id]?.spans ?? []),
      }));
    }),
  );
}
