import { paragraphsOf } from "../../core/contract/retrieval/excerpt.ts";
import type { Contract } from "../../core/contract/contract.ts";
import type { Evidence } from "../../core/contract/evidence.ts";
import { lineOf } from "../../core/contract/lines.ts";
import { quoteOf } from "../../core/contract/mention.ts";
import { overlaps } from "../../core/text/characters.ts";
import { endOf } from "../../core/language/patterns.ts";
import { languageOf } from "../../core/language/script.ts";
import { authorityFinder } from "../../core/proposal/gates/authorities.ts";
import {
  proseTracer,
  sentencesIn,
  unquoted,
  type UnsourcedIn,
} from "../../core/proposal/gates/prose.ts";
import { citationsOf, privateTextsOf } from "../playbook/index.ts";
import type { Retainer } from "./review.ts";

/** Passes advice through, and notes what in it the papers do not bear out. */
export interface Prover {
  /** Gives the advice whole, but for the marks around a quotation that is not one. */
  readonly prove: (prose: string) => string;
  /** The figures, names, quotations, statutes and cases met so far that have no source. */
  readonly unverified: () => string[];
}

interface Finders {
  readonly notInPapers: UnsourcedIn;
  readonly authoritiesIn: ReturnType<typeof authorityFinder>;
}
const finders = new WeakMap<Retainer, Finders>();

function findersFor(contract: Contract, { instructions, playbook, sources }: Retainer): Finders {
  const papers = [
    ...paragraphsOf(contract).map(({ text }) => text),
    instructions,
    ...playbook.rules.flatMap(({ position, wording = "" }) => [position, wording]),
    ...privateTextsOf(playbook),
  ];
  return {
    notInPapers: proseTracer(papers, contract, sources),
    authoritiesIn: authorityFinder([...papers, ...citationsOf(playbook)], sources),
  };
}

/**
 * @param written Our own wording, which the advice may quote too.
 * @param evidence What the advice rests on.
 */
export function proverFor(
  { contract, review: { retainer } }: { contract: Contract; review: { retainer: Retainer } },
  written: readonly string[] = [],
  evidence: readonly Evidence[] = [],
): Prover {
  const known = finders.get(retainer) ?? findersFor(contract, retainer);
  finders.set(retainer, known);
  const [notWritten, found] = [proseTracer(written, contract), new Set<string>()];
  const blocks = evidence.map(({ block }) => block);

  function prove(sentence: string): string {
    const authorities = known.authoritiesIn(lineOf(sentence, languageOf(sentence)), { blocks });
    for (const authority of authorities.filter(({ heldBy }) => !heldBy))
      found.add(quoteOf(authority));
    const doubts = known
      .notInPapers(sentence)
      .filter(({ start }) => notWritten(sentence).some((one) => one.start === start));
    for (const doubt of doubts.filter((one) => !authorities.some((other) => overlaps(one, other))))
      found.add(
        quoteOf({ ...doubt, end: endOf(/\p{L}*/uy, doubt.line.text, doubt.end) ?? doubt.end }),
      );
    return unquoted(sentence, doubts);
  }
  return {
    prove: (prose) =>
      prose
        .split(/\n+/)
        .map((line) => sentencesIn(line).map(prove).join(" "))
        .join("\n")
        .trim(),
    unverified: () => [...found],
  };
}
