import type { Contract } from "../../../core/contract/contract.ts";
import type { Line } from "../../../core/contract/lines.ts";
import { sentenceOf, textOf } from "../../../core/contract/mention.ts";
import type { Definition } from "../../../core/contract/terms/definitions.ts";
import type { Term } from "../../../core/contract/terms/terms.ts";
import { findUses, termKey } from "../../../core/contract/terms/uses.ts";
import { plain } from "../../../core/text/plain.ts";
import type { DefinitionEffect } from "./effect.ts";
import type { Revision } from "./revision.ts";

const keyOf = ({ name, language }: Term): string => termKey(plain(name), language);

export function definitionEffects({ old, fresh }: Revision): DefinitionEffect[] {
  const byKey = new Map(fresh.terms.map((term) => [keyOf(term), term]));
  return old.terms.flatMap((term): DefinitionEffect | [] => {
    const now = byKey.get(keyOf(term));
    if (now && meaningOf(fresh, now) === meaningOf(old, term)) return [];
    // "Other goods" does not use the term "Goods".
    const uses = (now?.uses ?? strandedUses(fresh, term)).filter(
      (use) => !/^[A-Z]/.test(term.name) || /^[A-Z]/.test(textOf(use)),
    );
    const places = [...new Set(uses.map(({ line }) => line.index))];
    if (places.length === 0) return [];
    return { kind: now ? "definition-changed" : "definition-removed", term: term.name, places };
  });
}

/** The other terms take part, so that "Customer Data" is not counted as a use of "Data". */
function strandedUses({ lines, terms }: Contract, term: Term): Term["uses"] {
  return findUses(
    lines.filter(({ language }) => language === term.language),
    [term, ...terms].map(keyOf),
    term.language,
  ).filter(({ key }) => key === keyOf(term));
}

const meaningOf = (contract: Contract, { definitions }: Term): string =>
  definitions.map((definition) => wordingOf(contract, definition)).join("\n");

function wordingOf(contract: Contract, definition: Definition): string {
  const { line, form } = definition;
  const sentence = sentenceOf(definition);
  // In (the "Rent"), the meaning is what comes before the name.
  if (form === "naming" || form === "role") return textOf({ ...sentence, end: definition.end });
  const others = limbsOf(contract, line).map(({ text }) => text);
  return [line.text.slice(sentence.start), ...others].join("\n");
}

/** The rest of a definition's row in a table, or the list that it opens. */
function limbsOf({ lines, clauseOf }: Contract, line: Line): Line[] {
  const { cell } = line.block;
  const isInRow = cell !== undefined && line.text.length < 80;
  const limbs: Line[] = [];
  for (let last = line, next; (next = lines[last.order + 1]); last = next) {
    const clause = clauseOf.get(next);
    const goesOn = isInRow
      ? next.block.cell?.row === cell.row
      : /(?:[:;؛,،]|\b(?:and|or))\s*$/.test(last.text) &&
        /:\s*$/.test(line.text) &&
        (clause?.marker.line === next || /^[a-z]/.test(next.text));
    if (!goesOn) break;
    limbs.push(next);
  }
  return limbs;
}
