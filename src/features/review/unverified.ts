import { quoteOf } from "../../core/contract/mention.ts";
import { endOf } from "../../core/language/patterns.ts";
import {
  proseTracer,
  sentencesIn,
  unquoted,
  type UnsourcedIn,
} from "../../core/proposal/gates/prose.ts";
import { privateTextsOf } from "../playbook/index.ts";
import { paragraphsOf } from "./excerpts.ts";
import type { Retainer } from "./review.ts";
import type { Reviewing } from "./reviewing.ts";

/** Passes advice through, and notes what in it the papers do not bear out. */
export interface Prover {
  /** Gives the advice whole, but for the marks around a quotation that is not one. */
  readonly prove: (prose: string) => string;
  /** The figures, names and quotations met so far that have no source. */
  readonly unverified: () => string[];
}

const finders = new WeakMap<Retainer, UnsourcedIn>();

/** @param written Our own wording, which the advice may quote too. */
export function proverFor(
  { contract, review: { retainer } }: Reviewing,
  written: readonly string[] = [],
): Prover {
  const { instructions, playbook } = retainer;
  const notInPapers =
    finders.get(retainer) ??
    proseTracer(
      [
        ...paragraphsOf(contract).map(({ text }) => text),
        instructions,
        ...playbook.rules.flatMap((rule) => [
          rule.position,
          rule.wording ?? "",
          ...privateTextsOf(rule),
        ]),
      ],
      contract,
    );
  finders.set(retainer, notInPapers);
  const [notWritten, found] = [proseTracer(written, contract), new Set<string>()];

  function prove(sentence: string): string {
    const doubts = notInPapers(sentence).filter(({ start }) =>
      notWritten(sentence).some((one) => one.start === start),
    );
    for (const doubt of doubts)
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
