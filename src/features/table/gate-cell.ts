import type { Contract } from "../../core/contract/contract.ts";
import { whereabouts } from "../../core/contract/whereabouts.ts";
import { blockIndex, blocksAt, passageOf } from "../../core/document/snapshot.ts";
import { firstMatch, type Anchor } from "../../core/edit/locate.ts";
import { isWritable } from "../../core/edit/wording.ts";
import { shareScript } from "../../core/language/language.ts";
import { evidenceFor } from "../../core/proposal/gates/evidence.ts";
import { sentencesIn } from "../../core/proposal/gates/prose.ts";
import { doubtFinder, type Doubt } from "../../core/proposal/gates/sentences.ts";
import { RESULT_MARK, workOut } from "../../core/proposal/gates/workings.ts";
import { privateTextsOf, worseByFigure, type PlaybookRule } from "../playbook/index.ts";
import type { Said, TableInput } from "./roles/table.ts";
import { notChecked, type Cell, type Column, type Enquiry, type Quotation } from "./table.ts";

export interface Gated {
  readonly cell: Cell;
  /** What is worth a second call, in words for the model. */
  readonly objection?: string;
}

const LONGEST_OBJECTION = 8000;

const wordsOf = (column: Column): string[] =>
  "rule" in column
    ? [column.rule.position, ...privateTextsOf({ name: "", rules: [column.rule] })]
    : [column.question];

/** The first word of a sentence or a phrase has a capital, and need be no name. */
const openersOf = (text: string): string[] =>
  sentencesIn(text).flatMap((one) => /^\p{L}+(?=[ -](?:\p{Ll}|\d))/u.exec(one)?.[0] ?? []);

/** Gives a function that makes a cell of what the model said, as far as the paragraphs that it was sent bear that out. */
export function cellGate(
  contract: Contract,
  sent: TableInput["paragraphs"],
  { columns, client = "", language }: Enquiry,
): (column: Column, said: Said | undefined) => Gated {
  const texts = new Map(sent.map(({ block, text }) => [block, text]));
  const read = [...texts.values(), client, ...columns.flatMap(wordsOf)];
  const doubtsIn = doubtFinder({ contract, language, read });
  // A name or a law that is carried into another script cannot be looked for.
  const tracesNames = contract.lines.every((line) => shareScript(line.language, language));
  const isShown = ({ kind, words }: Doubt, text: string): boolean =>
    words !== "" &&
    (tracesNames
      ? kind !== "name" || !openersOf(text).includes(words)
      : kind !== "name" && kind !== "authority");

  function quotationOf(anchor: Anchor): Quotation | undefined {
    const { snapshot } = contract;
    // True words under a wrong id are still the contract's.
    const found =
      evidenceFor(snapshot, sent, anchor) ?? evidenceFor(snapshot, sent, { quote: anchor.quote });
    const place = found && firstMatch(snapshot, anchor.quote, blockIndex(found.block));
    if (!place) return undefined;
    // Where a page's end cuts a sentence in two, its quote runs on into the next paragraph.
    const quote = passageOf(blocksAt(snapshot.blocks, place)).slice(place.start, place.end);
    return { block: found.block, start: found.start, quote, ...whereabouts(snapshot, place.index) };
  }

  return (column, said) => {
    if (!said) return { cell: notChecked("invalid"), objection: "You gave no cell for it." };
    const sentBack = (cell: Cell, why: string): Gated => ({
      cell,
      objection: `${why} You gave: ${JSON.stringify(said)}`.slice(0, LONGEST_OBJECTION),
    });
    const found = said.quotes.map(quotationOf);
    const quotes = found.flatMap((one) => one ?? []);
    const lost = said.quotes.filter((_, at) => !found[at]);
    const notCopied = `These are not copied exactly from one paragraph: ${JSON.stringify(lost)}.`;
    const standing = standingOf(column, said, quotes.length > 0);
    const isReadable = isWritable([said.answer, said.note].join());
    if (!isReadable) return sentBack(notChecked("invalid"), "It has control characters.");
    if (!standing || (lost.length > 0 && quotes.length === 0))
      return sentBack(
        notChecked("unproven"),
        lost.length > 0 ? notCopied : "Its status does not fit its quotes, answer or fallback.",
      );

    const cited = quotes.flatMap(({ block, quote }) => [texts.get(block) ?? "", quote]);
    const given = [...cited, ...wordsOf(column)];
    const workings = said.workings ?? [];
    const done = workOut(workings, given, contract, language).map((one) =>
      one?.isDisputed ? undefined : one,
    );
    const results = done.flatMap((one) => one?.source ?? []);
    // Where code could not do the sum, the model's own result stands, and is marked as untraced.
    const filled = (text: string, hidesDates = false): string =>
      text.trim().replace(RESULT_MARK, (_, mark: string) => {
        const result = done[Number(mark) - 1];
        if (!result) return workings[Number(mark) - 1]?.expected ?? "…";
        return hidesDates && result.isDate ? "…" : result.text;
      });
    const untraced = (text: string, sources: readonly string[]): Doubt[] =>
      doubtsIn(filled(text, true), { cited: sources, results }).filter((one) => isShown(one, text));
    const answer = standing.status === "answered" && !standing.verdict ? (said.answer ?? "") : "";
    const note = said.note ?? "";
    // A figure in the question must not vouch for the same figure in the answer.
    const inAnswer = untraced(answer, cited);
    const unverified = [...inAnswer, ...untraced(note, given)].map(({ words }) => words);
    const figure = said.figure ? quotationOf(said.figure) : undefined;
    const worked = done.flatMap((one) => one?.worked ?? []);

    const cell: Cell = {
      ...standing,
      ...(answer && { answer: filled(answer) }),
      ...(note.trim() && { note: filled(note) }),
      quotes,
      ...(worked.length > 0 && { workings: worked }),
      ...(unverified.length > 0 && { unverified: [...new Set(unverified)] }),
      ...(lost.length > 0 && { hasLostQuote: true }),
      ...("rule" in column && figure && overruled(contract, column.rule, figure, standing)),
    };
    if (lost.length > 0) return sentBack(cell, notCopied);
    const values = inAnswer.flatMap(({ kind, words }) => (kind === "value" ? words : []));
    return values.length === 0
      ? { cell }
      : sentBack(
          cell,
          `These stand in no paragraph that you quote, and no working that code could redo gives them: ${values.join("; ")}.`,
        );
  };
}

type Standing = Pick<Cell, "status" | "verdict" | "fallback">;

/** Undefined where the status does not fit the column, or claims what no quote shows. */
function standingOf(column: Column, said: Said, isQuoted: boolean): Standing | undefined {
  const { status, fallback, answer, note } = said;
  if (!("rule" in column)) {
    if (status === "not-found") return { status };
    return status === "answered" && isQuoted && answer?.trim() ? { status } : undefined;
  }
  if (status === "answered" || status === "not-found") return undefined;
  if (status === "missing") return { status: "not-found", verdict: status };
  if (status === "fallback")
    return isQuoted && fallback && column.rule.fallbacks?.[fallback - 1] !== undefined
      ? { status: "answered", verdict: status, fallback }
      : undefined;
  if (isQuoted) return { status: "answered", verdict: status };
  return status !== "unacceptable" && note?.trim()
    ? { status: "not-found", verdict: status }
    : undefined;
}

function overruled(
  contract: Contract,
  rule: PlaybookRule,
  figure: Quotation,
  { verdict, fallback }: Standing,
): Partial<Cell> | undefined {
  const measured = worseByFigure(
    contract,
    rule,
    { clause: "", ...figure },
    { status: verdict, fallback },
  );
  return measured
    ? {
        verdict: measured.status,
        fallback: measured.fallback,
        note: undefined,
        overruledBy: figure.quote,
      }
    : undefined;
}
