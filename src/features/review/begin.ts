import { understand, type Contract } from "../../core/contract/contract.ts";
import { sentencesOn } from "../../core/contract/deal/statements.ts";
import { evidenceOf } from "../../core/contract/evidence.ts";
import { sidesOf, type Sides } from "../../core/contract/sides.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { topicOf } from "../playbook/index.ts";
import { isPartyName } from "../../core/contract/sides.ts";
import { measure } from "../playbook/index.ts";
import type { PlaybookRule } from "../playbook/index.ts";
import { notChecked, ruleId, type Point, type Retainer, type Review } from "./review.ts";

/** A review before any model has been asked. With none to ask, it has all that code can show. */
export function beginReview(snapshot: Snapshot, retainer: Retainer, hasModel: boolean): Review {
  const contract = understand(snapshot);
  const { client, playbook, sendsAll } = retainer;
  const guess = sidesOf(contract, client);
  // The model is the better judge of a name that is not exactly a party's.
  const sides = hasModel && sendsAll && !isPartyName(contract, client) ? undefined : guess;
  const points = playbook.rules.map((rule, index): Point => {
    const blank = {
      ...notChecked(ruleId(index), rule.title, hasModel ? "waiting" : "off"),
      rule: index,
      priority: rule.priority,
    };
    return hasModel || !guess ? blank : { ...blank, ...inCode(contract, guess, rule) };
  });
  const gap = hasModel ? "waiting" : "off";
  const reads = sendsAll && (hasModel || points.length === 0);
  return {
    snapshot,
    retainer,
    sides,
    points,
    calls: [],
    gaps: reads ? { issues: gap, ...(hasModel && { brief: gap }) } : {},
  };
}

/** Code reports a shortfall that it can quote. It never clears a clause or calls one missing, since other words may say otherwise. */
function inCode(contract: Contract, sides: Sides, rule: PlaybookRule): Partial<Point> {
  const measured = measure(contract, sides, rule);
  if (measured?.status === "fallback" || measured?.status === "unacceptable") {
    const { edits, ...shortfall } = measured;
    const amendments =
      edits.length > 0 ? [{ edits, origin: "playbook" as const, untraced: [], flips: [] }] : [];
    return { ...shortfall, amendments, by: "code", gap: undefined };
  }
  if (measured?.note && "figure" in measured.note)
    return {
      evidence: measured.evidence,
      note: { code: "nearest-figure", figure: measured.note.figure },
    };
  const topic = topicOf(rule);
  if (!topic) return {};
  const [sentence] = sentencesOn(contract, topic);
  return sentence
    ? { evidence: [evidenceOf(contract, sentence)], note: { code: "nearest" } }
    : { note: { code: "usual-words-absent" } };
}
