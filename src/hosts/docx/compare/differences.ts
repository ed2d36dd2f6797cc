import { UNSHOWN_KINDS, type Unshown } from "../../../core/document/comparison.ts";
import { pairUp, type Step } from "../../../core/text/pair-up.ts";
import type { Canonical, Line } from "./read/canonical.ts";

/** Where two files do not show or print alike, and where their hidden text differs. */
export function differencesBetween(got: Canonical, wanted: Canonical): Unshown[] {
  function between(old: Line, fresh: Line): Unshown[] {
    const { text } = fresh;
    const placesIn = (line: Line, whole: Canonical): string =>
      line.references.map((code) => whole.placeOf(code)).join("\n");
    const isLed =
      fresh.references.length + old.references.length === 0 ||
      placesIn(old, got) === placesIn(fresh, wanted);
    const astray = isLed
      ? undefined
      : fresh.references.every(({ isLink }) => isLink)
        ? "link"
        : "field";
    const kinds = UNSHOWN_KINDS.filter(
      (kind) => old.aspects[kind] !== fresh.aspects[kind] || kind === astray,
    );
    return kinds.map((kind) =>
      kind === "numbering"
        ? { kind, text, before: old.aspects[kind], after: fresh.aspects[kind] }
        : { kind, text },
    );
  }

  const seen = pairUp(got.lines, wanted.lines)
    .filter(mayDiffer)
    .flatMap(({ old, fresh }): Unshown[] => {
      if (old && old.text === fresh?.text) return between(old, fresh);
      const [before = "", after = ""] = [old?.text, fresh?.text];
      if ((before + after).trim() !== "")
        return [{ kind: "text", text: after || before, before, after }];
      const { aspects } = fresh ?? old;
      const kind = (["picture", "field", "table"] as const).find((one) => aspects[one]);
      return [{ kind: kind ?? "layout", text: "" }];
    });
  const unseen = pairUp(got.hidden, wanted.hidden).flatMap(({ old, fresh }): Unshown | [] => {
    const [before = "", after = ""] = [old?.text, fresh?.text];
    return before === after ? [] : { kind: "hidden", text: (fresh ?? old).whole, before, after };
  });
  // A header is read once for each section that has it.
  return [...new Map([...seen, ...unseen].map((one) => [JSON.stringify(one), one])).values()];
}

const mayDiffer = ({ old, fresh }: Step<Line>): boolean =>
  !old ||
  old.text !== fresh?.text ||
  old.references.length + fresh.references.length > 0 ||
  UNSHOWN_KINDS.some((kind) => old.aspects[kind] !== fresh.aspects[kind]);
