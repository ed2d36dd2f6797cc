import type { Clause } from "../../contract/clauses/clauses.ts";
import type { Contract } from "../../contract/contract.ts";
import { spellingKey } from "../../text/plain.ts";
import {
  modelledOn,
  runIn,
  SHORTEST_PROSE,
  withSpace,
  withUnnumbered,
  type Draft,
  type Setting,
} from "../clause-paragraphs.ts";
import { siteFor, type NewClause } from "../clause-site.ts";
import { typedHeadOf } from "../next-number.ts";
import { dottedNear, numberWriter, pathOf } from "./numbers.ts";
import { partsOf } from "./parts.ts";
import { clauseHeaded, fitReferences, type FittedWords } from "./references.ts";

export interface FittedClause extends Omit<FittedWords, "words"> {
  readonly drafts: readonly Draft[];
}

/** A clause from another contract, with this one's numbers in its heads and in its references. */
export function fitClause(
  contract: Contract,
  sibling: Clause,
  clause: NewClause,
  setting: Setting,
): FittedClause {
  const { anchor, steps, keepsStyle, isOneParagraph } = setting;
  const { pushed } = siteFor(contract, clause);
  const dotted = dottedNear(contract, sibling);
  const { parts, was } = partsOf(clause.text, anchor.language);
  const write = numberWriter(
    dotted,
    parts.find((part) => part.was?.[1] !== undefined)?.marker?.number,
  );
  const isAutomatic = typedHeadOf(sibling) === "";
  // There it can only carry on the numbers of the paragraph before it, and its parts run on as "(1)" and "(2)".
  const runsOn = isOneParagraph || (keepsStyle && isAutomatic);
  const fellow = runsOn ? (isOneParagraph ? contract.clauseOf.get(anchor) : undefined) : sibling;
  const last = fellow && pathOf(fellow);
  const path = last?.with(-1, (last.at(-1) ?? 0) + steps);
  const inline = (place: readonly number[]): string =>
    place.map((one) => `(${String(one)})`).join("");

  const { words, fitted, held } = fitReferences({ parts, was }, clause.kept?.headings ?? {}, {
    own: (place) => path && (runsOn ? write(path) + inline(place) : write([...path, ...place])),
    headed(heading) {
      const target = clauseHeaded(contract, heading);
      const own = target && pathOf(target);
      if (!own) return undefined;
      const moved = pushed.find(({ lines }) => lines.includes(target.marker.line));
      const level = moved ? moved.steps.length - 1 : -1;
      return write(own.map((step, at) => (at === level ? step + 1 : step)));
    },
  });

  const headed = (text: string): Draft[] => {
    // Its heading stays, even among clauses that have none.
    const lead = sibling.heading === "" ? runIn(clause.heading, anchor) : "";
    return modelledOn(contract, sibling, { ...clause, text: lead + text }, setting);
  };
  // Paragraphs that bring numbers of their own must not be given second ones.
  const opening = words.findIndex(Boolean);
  const hasParts = parts.some(({ place, marker }, at) =>
    place ? place.length > 0 : marker && (at === opening || marker.designator?.form === "digits"),
  );
  if (!hasParts) return { drafts: headed(words.filter(Boolean).join("\n")), fitted, held };

  // Under a heading of its own stands a first paragraph, whose place its own parts take.
  const all = headed("").map(([text, like]): Draft => [text.trimEnd(), like]);
  let drafts = all.filter(
    ([text], at) => at === 0 || spellingKey(text).includes(spellingKey(clause.heading)),
  );
  const body = all[drafts.length]?.[1];
  parts.forEach(({ place = [] }, at) => {
    const own = words[at] ?? "";
    const number = path && !runsOn ? [...path, ...place] : undefined;
    const model =
      number && place.length > 0 ? modelAt(dotted, number.length, isAutomatic) : undefined;
    if (model && number) {
      const typed = typedHeadOf(model).replace(model.marker.number, write(number));
      drafts = [...drafts, [withSpace(typed) + own, model.marker.line]];
    } else if (own !== "") {
      const typed = place.length === 0 ? "" : `${number ? write(number) : inline(place)} `;
      const isFirstProse = drafts.length === 1 && body?.block.label === "";
      drafts = isFirstProse
        ? [...drafts, [typed + own, body]]
        : withUnnumbered(contract, drafts, typed + own, setting);
    }
  });
  return { drafts, fitted, held };
}

/** A sub-clause to copy the look and the numbering of: running text, sooner than a sub-heading. */
function modelAt(
  dotted: readonly Clause[],
  depth: number,
  isAutomatic: boolean,
): Clause | undefined {
  const alike = dotted.filter(
    (one) => one.steps.length === depth && (isAutomatic || typedHeadOf(one) !== ""),
  );
  return alike.find(({ marker }) => marker.line.text.length >= SHORTEST_PROSE) ?? alike[0];
}
