import { groupBy } from "../../group-by.ts";
import type { Subject, Topic } from "../../language/deal/deal-words.ts";
import { mapValues, perDealLanguage, topicCues } from "../../language/deal/deal.ts";
import { plain } from "../../text/plain.ts";
import type { Contract } from "../contract.ts";
import type { Line } from "../lines.ts";
import { overlapFinder, sentencesOf, textOf, type Mention } from "../mention.ts";
import type { Quantity } from "../values/quantities.ts";
import { isWithheld } from "../visible.ts";
import { extentOf, isOfSubject } from "./extent.ts";

export const TOPIC_OF: Readonly<Record<Subject, Topic>> = {
  term: "term",
  "payment-period": "payment",
  "late-interest": "interest",
  "price-increase": "price-change",
  "liability-cap": "liability",
  "termination-notice": "termination",
  "renewal-term": "renewal",
  "renewal-notice": "renewal",
  "confidentiality-period": "confidentiality",
  "non-compete-period": "non-compete",
  "probation-period": "probation",
  "annual-leave": "leave",
};

/** Where the contract settles a subject. With no quantity, it says that there is no cap. */
export interface Statement {
  readonly sentence: Mention;
  readonly quantity?: Quantity;
  /** The sentence as patterns read it: in lower case, with "#" for the figure and "@" for others. */
  readonly schema: string;
}

/** Past this, a sentence has too many provisos for a pattern to be trusted. */
const LONGEST_SENTENCE = 900;

const patterns = perDealLanguage(({ any, cue, subjects, uncapped }) => ({
  subjects: mapValues(subjects, ({ says, unless }) => ({
    says: new RegExp(any(says)),
    unless: cue(unless),
  })),
  uncapped: new RegExp(`^${any(uncapped)}$`),
}));

export function statementsOf(contract: Contract, subject: Subject): Statement[] {
  const candidates = groupBy(
    contract.quantities.filter(
      // A cap may be a share of the price. It can be shown, though not compared.
      (one) => isOfSubject(one, subject) || (subject === "liability-cap" && one.kind === "percent"),
    ),
    ({ line }) => line,
  );
  const figures = [...candidates].flatMap(([line, quantities]) => {
    const quantitiesAt = overlapFinder(quantities);
    return sentencesOf(line).flatMap((sentence) => {
      if (sentence.end - sentence.start > LONGEST_SENTENCE) return [];
      const own = quantitiesAt(sentence).filter(
        ({ start, end }) => start >= sentence.start && end <= sentence.end,
      );
      const { says, unless } = patterns(line.language).subjects[subject];
      return own.flatMap((quantity): Statement | [] => {
        const schema = schemaOf(sentence, own, quantity);
        return says.test(schema) && !unless.test(schema) && extentOf(quantity, subject)
          ? { sentence, quantity, schema }
          : [];
      });
    });
  });
  const uncapped = (subject === "liability-cap" ? sentencesOn(contract, "liability") : [])
    .map((sentence): Statement => ({ sentence, schema: unmarked(sentence) }))
    .filter(({ sentence, schema }) => patterns(sentence.line.language).uncapped.test(schema));
  return [...figures, ...uncapped].filter(
    ({ sentence, quantity }) => !isWithheld(quantity ?? sentence),
  );
}

/** Without the signs to which patterns give a meaning. */
const unmarked = ({ line, start, end }: Mention): string =>
  line.lower.slice(start, end).replace(/[#@§]/g, " ");

function schemaOf(
  { line, start, end }: Mention,
  all: readonly Quantity[],
  chosen: Quantity,
): string {
  const words = (from: number, to: number): string => unmarked({ line, start: from, end: to });
  const pieces = all.map(
    (one, index) => words(all[index - 1]?.end ?? start, one.start) + (one === chosen ? "#" : "@"),
  );
  return pieces.join("") + words(all.at(-1)?.end ?? start, end);
}

/** The sentences that use a topic's words, those under a heading that does so first. */
export function sentencesOn({ lines, clauseOf }: Contract, topic: Topic): Mention[] {
  const isOn = (text: string, { language }: Line): boolean =>
    topicCues(language)[topic].test(text.toLowerCase());
  const isHeaded = (line: Line): boolean =>
    [clauseOf.get(line), clauseOf.get(line)?.parent].some((clause) =>
      isOn(plain(clause?.heading ?? ""), line),
    );
  return lines
    .filter((line) => isOn(line.lower, line))
    .flatMap((line) => {
      const headed = Number(isHeaded(line));
      return sentencesOf(line)
        .map((sentence) => withoutNumber(sentence, clauseOf))
        .filter((sentence) => isOn(textOf(sentence), line) && !isWithheld(sentence))
        .map((sentence) => ({
          sentence,
          // A heading alone proves less than a sentence under it.
          rank: headed + 2 * Number(textOf(sentence).split(" ").length > 6),
        }));
    })
    .sort((a, b) => b.rank - a.rank)
    .map(({ sentence }) => sentence);
}

function withoutNumber(sentence: Mention, clauseOf: Contract["clauseOf"]): Mention {
  const marker = clauseOf.get(sentence.line)?.marker;
  return marker?.line === sentence.line
    ? { ...sentence, start: Math.min(Math.max(sentence.start, marker.end), sentence.end) }
    : sentence;
}
