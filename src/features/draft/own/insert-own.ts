import { understand } from "../../../core/contract/contract.ts";
import { languageIn } from "../../../core/contract/lines.ts";
import { cutAfter } from "../../../core/document/pieces.ts";
import type { Block, Snapshot } from "../../../core/document/snapshot.ts";
import { refuse, type Refusal } from "../../../core/edit/outcome.ts";
import type { VerifiedEdit } from "../../../core/edit/verify.ts";
import { LANGUAGES, type LanguageCode } from "../../../core/language/language.ts";
import { escaped } from "../../../core/language/patterns.ts";
import { fellowAt, siteFor, type NewClause } from "../../../core/proposal/clause-site.ts";
import { partsOf } from "../../../core/proposal/kept/parts.ts";
import { fitReferences, type FittedWords } from "../../../core/proposal/kept/references.ts";
import { fittingOf, placeClauses, type Placing } from "../../../core/proposal/place-clause.ts";
import { proposalOf, type Origin, type Proposal } from "../../../core/proposal/proposal.ts";
import { planInsertion, type Misplacement } from "../insertion.ts";
import { fitNames, occurrences } from "./fit-names.ts";
import { splitHeading } from "./heading.ts";
import type { KeptClause } from "./kept.ts";

export interface OwnInsertion {
  readonly status: "proposed";
  /** It waits for a tick on each reference and name that could not be fitted. */
  readonly proposal: Proposal;
  /** The references and names that were. */
  readonly fitted: FittedWords["fitted"];
}

/** A kept clause, fitted to the open contract. It follows the selected clause if a number is free there. */
export function insertOwn(
  snapshot: Snapshot,
  selected: Block | undefined,
  kept: KeptClause,
  origin: Origin,
  placing: Placing,
): OwnInsertion | Refusal | Misplacement {
  const contract = understand(snapshot);
  const language = languageIn(kept.paragraphs.join(" "), contract);
  const { heading, text } = splitHeading(kept, language);
  const names = fitNames(contract, text, language, kept.source);
  const clause: NewClause = {
    heading,
    text: names.text,
    after: selected && fellowAt(contract, selected.id, false),
    kept: { headings: kept.source?.headings ?? {} },
  };
  const proposed = (
    edits: readonly VerifiedEdit[],
    references: Omit<FittedWords, "words">,
    more?: Partial<Proposal>,
  ): OwnInsertion => ({
    status: "proposed",
    proposal: {
      ...proposalOf(edits, origin),
      untraced: [...references.held, ...names.held].map((one) => ({
        text: one,
        change: "carried",
      })),
      ...more,
    },
    fitted: [...new Map([...references.fitted, ...names.fitted])],
  });

  const { sibling } = siteFor(contract, clause);
  if (!sibling) {
    const { lines, held } = unnumbered(names.text, language);
    const typed = [
      { text: heading, isHeading: true },
      ...lines.map(({ text: one }) => ({ text: one })),
    ];
    const plan = planInsertion(snapshot, selected, typed, { ...placing, hasNumbers: false });
    return plan.status === "verified" ? proposed([plan.edit], { fitted: [], held }) : plan;
  }
  if (LANGUAGES[sibling.marker.line.language].direction !== LANGUAGES[language].direction)
    return { status: "misplaced", reason: "direction" };
  const [[edits], fitting] = [
    placeClauses(snapshot, [clause], placing),
    fittingOf(contract, clause, placing),
  ];
  return edits && fitting
    ? proposed(edits, fitting, { clause, clauseEdits: edits.length })
    : refuse("unsupported");
}

/** Its paragraphs without their old numbers. No reference to a number can then be fitted. */
function unnumbered(
  text: string,
  language: LanguageCode,
): { lines: { text: string; isItem: boolean }[]; held: readonly string[] } {
  const clause = partsOf(text, language);
  const { words, held } = fitReferences(
    clause,
    {},
    { own: () => undefined, headed: () => undefined },
  );
  const lines = clause.parts.map(({ marker, was }, at) => ({
    text: words[at] ?? "",
    isItem: marker !== undefined && !was,
  }));
  return { lines: lines.filter((line) => line.text !== ""), held };
}

/**
 * A kept clause for an outline, which numbers every paragraph itself. References and the old
 * parties' names become blanks to fill.
 * @param roles What the draft calls its parties.
 */
export function forOutline(
  kept: KeptClause,
  language: LanguageCode,
  roles: readonly string[],
): Omit<KeptClause, "source"> {
  const { heading, text } = splitHeading(kept, language);
  const { lines, held } = unnumbered(text, language);
  const isOurs = (name: string): boolean =>
    roles.some((role) => occurrences(role, language, name).length > 0);
  const strangers = (kept.source?.parties.flat() ?? []).filter((name) => !isOurs(name));
  const blanks = [...held, ...strangers].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(
    `(?<!\\[)(?:${blanks.map(escaped).join("|")})(?![\\p{L}\\p{N}\\]])`,
    "gu",
  );
  const paragraphs = cutAfter(lines, (_, next) => !next.isItem).map((group) => {
    const words = group.map((line) => line.text.replaceAll("\t", " ")).join(" ");
    return blanks.length > 0 ? words.replace(pattern, "[$&]") : words;
  });
  return { heading, paragraphs };
}
