import { addressAt } from "../../core/contract/clauses/find-clauses.ts";
import type { Contract } from "../../core/contract/contract.ts";
import { lineOf } from "../../core/contract/lines.ts";
import { blockIndex } from "../../core/document/snapshot.ts";
import { authorityFinder } from "../../core/proposal/gates/authorities.ts";
import { doubtFinder, type SentenceFault } from "../../core/proposal/gates/sentences.ts";
import { RESULT_MARK, workOut } from "../../core/proposal/gates/workings.ts";
import { paragraphAt } from "../../core/source/quotes.ts";
import type { Source } from "../../core/source/source.ts";
import type { Answer, Sentence } from "./answer.ts";
import type { AskInput, AskOutput } from "./roles/ask.ts";

export interface Passed extends Pick<Answer, "sentences" | "workings" | "cutShort"> {
  /** Why it was cut short, in words for the model. */
  readonly objection?: string;
}

const OBJECTIONS: Readonly<Record<SentenceFault, string>> = {
  uncited: "It cites no paragraph, or one that you were not given",
  value: "These stand neither in its blocks nor in the question, and no working gives them",
  name: "These look like names, and are in nothing that you read",
  address: "This address is in nothing that you read",
  quotation: "A quotation is not closed, or not copied exactly",
  working:
    "Code could not do a working, since a value has no source or does not fit, or it got another result than you",
};

/** Gives a function that passes a reply's sentences, up to the first that states as the contract's what it does not bear out. */
export function answerGate(
  {
    clauses,
    outline,
    question,
    weActFor = "",
    earlier = [],
    language,
    sources: given = [],
  }: AskInput,
  contract: Contract,
  sources: readonly Source[] = [],
): (reply: AskOutput) => Passed {
  const sent = new Map(
    [...clauses, ...given.flatMap(({ paragraphs }) => paragraphs)].map(({ block, text }) => [
      block,
      text,
    ]),
  );
  const said = [question, weActFor, ...earlier.map((turn) => turn.question)];
  const read = [
    ...clauses.map(({ text }) => text),
    ...outline.map(({ heading }) => heading),
    ...said,
  ];
  const doubtsIn = doubtFinder({ contract, language, read, sources });
  const authoritiesIn = authorityFinder(read, sources);

  return (reply) => {
    const results = workOut(reply.workings ?? [], [...sent.values(), ...said], contract, language);
    const workings = results.flatMap((one) => one?.worked ?? []);
    // An answer need not cite a figure's clause each time that it repeats the figure.
    const cited = new Set([...said, ...workings.flatMap(({ values }) => values)]);
    const sentences: Sentence[] = [];
    const passed = (): Passed => ({
      sentences,
      ...(sentences.length > 0 && workings.length > 0 && { workings }),
    });

    for (const { kind: declared, blocks, text } of reply.sentences) {
      const kind = declared ?? "contract";
      const cut = (cutShort: SentenceFault, words: readonly string[] = []): Passed => ({
        ...passed(),
        cutShort,
        objection: `${[OBJECTIONS[cutShort], words.join("; ")].filter(Boolean).join(": ")}. The sentence: ${text}`,
      });
      if (blocks.some((block) => !sent.has(block)) || (kind === "contract" && blocks.length === 0))
        return cut("uncited");
      const resultAt = (mark: string): (typeof results)[number] => results[Number(mark) - 1];
      if ([...text.matchAll(RESULT_MARK)].some(([, mark = ""]) => !resultAt(mark)))
        return cut("working");
      const disputed = results.flatMap((one) =>
        one?.isDisputed
          ? `it makes ${one.worked.values.join(", ")} come to ${one.worked.result}`
          : [],
      );
      if (disputed.length > 0) return cut("working", disputed);
      for (const block of blocks) cited.add(sent.get(block) ?? "");

      // A number is read with the unit that the model put to it.
      const toCheck = text.replace(RESULT_MARK, (_, mark: string) =>
        resultAt(mark)?.isDate ? "…" : (resultAt(mark)?.text ?? ""),
      );
      const doubts = doubtsIn(toCheck, {
        blocks,
        cited: [...cited],
        results: results.flatMap((one) => one?.source ?? []),
      });
      const [fault] = doubts.flatMap((doubt) =>
        doubt.kind === "authority" ||
        (kind !== "contract" && ["value", "name"].includes(doubt.kind))
          ? []
          : doubt.kind,
      );
      if (fault)
        return cut(
          fault,
          doubts.flatMap((one) => (one.kind === fault && one.words) || []),
        );

      // All of a sentence on the law is unverified, so its names and figures need no listing.
      const unverified = doubts.filter((doubt) => kind !== "law" || doubt.kind === "authority");
      const authorities =
        kind === "law" ? authoritiesIn(lineOf(toCheck, language), { blocks, isOnLaw: true }) : [];
      const isChecked =
        doubts.length === 0 &&
        authorities.length > 0 &&
        authorities.every(({ heldBy }) => heldBy === "source");
      if (text.trim() !== "")
        sentences.push({
          text: text.replace(RESULT_MARK, (_, mark: string) => resultAt(mark)?.text ?? "").trim(),
          kind,
          citations: [...new Set(blocks)].map(
            (block) =>
              paragraphAt(sources, block) ?? {
                block,
                clause: addressAt(contract.snapshot, blockIndex(block)),
              },
          ),
          ...(isChecked && { isChecked }),
          ...(unverified.length > 0 && {
            unverified: [...new Set(unverified.map(({ words }) => words))],
          }),
        });
    }
    return passed();
  };
}
