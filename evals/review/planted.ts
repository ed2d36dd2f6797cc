import { readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { understand } from "../../src/core/contract/contract.ts";
import { sidesOf } from "../../src/core/contract/sides.ts";
import { ReplaceEdit } from "../../src/core/edit/edit.ts";
import { allVerified, verify } from "../../src/core/edit/verify.ts";
import { groupBy } from "../../src/core/group-by.ts";
import { beginReview } from "../../src/features/review/begin.ts";
import { criticise } from "../../src/features/review/criticise.ts";
import { notChecked } from "../../src/features/review/review.ts";
import { reviewing, setPoint } from "../../src/features/review/reviewing.ts";
import { connect } from "../../src/model/provider/connect.ts";
import type { ModelSettings } from "../../src/model/provider/settings.ts";
import { FOLDER, readMatters } from "./matters.ts";

interface Planted {
  readonly matter: string;
  readonly kind: "good" | "wrong-side" | "conflict" | "repeated" | "unasked";
  readonly rule?: string;
  readonly edits: ReplaceEdit[];
}

/** Puts good and bad changes before the critic as one mark-up for each matter, and counts those that it passes. */
export async function criticTable(settings: ModelSettings): Promise<string> {
  const planted: Planted[] = parse(readFileSync(path.join(FOLDER, "planted.yaml"), "utf8"));
  const matters = await readMatters(planted.map(({ matter }) => matter));
  const judged = await Promise.all(
    matters.map(async ({ name, snapshot, retainer }) => {
      const begun = beginReview(snapshot, retainer, true);
      const work = reviewing(
        { ...begun, sides: sidesOf(understand(snapshot), retainer.client) },
        connect(settings),
        settings,
      );
      const own = planted
        .filter(({ matter }) => matter === name)
        .map(({ kind, rule, edits }, index) => {
          const point =
            begun.points.find(({ title }) => title === rule) ??
            notChecked(`I${index + 1}`, "", "waiting");
          const refusal = allVerified(edits.map((edit) => verify(snapshot, edit)));
          if ("reason" in refusal) throw new Error(`${name}: a planted edit is ${refusal.reason}`);
          setPoint(work, {
            ...point,
            awaits: "critic",
            amendments: [{ edits, origin: "ai", untraced: [], flips: [] }],
          });
          return { kind, id: point.id };
        });
      await criticise(work, false);
      return own.map(({ kind, id }) => ({
        kind,
        verdict: work.review.points.find((one) => one.id === id)?.log[0]?.verdict,
      }));
    }),
  );
  const rows = [...groupBy(judged.flat(), ({ kind }) => kind)].map(([kind, all]) => {
    const count = (...verdicts: unknown[]) =>
      all.filter(({ verdict }) => verdicts.includes(verdict)).length;
    return `| ${kind} | ${all.length} | ${count("pass")} | ${count("falls-short")} | ${all.length - count("pass", "falls-short", undefined)} |`;
  });
  return [
    "| Planted change | Count | Passed | Sent back as falling short | Stopped |",
    "| --- | --- | --- | --- | --- |",
    ...rows,
  ].join("\n");
}
