import type { Clause } from "../../../core/contract/clauses/clauses.ts";
import { isLettered } from "../../../core/contract/clauses/designators.ts";
import { isRunTogether } from "../../../core/contract/clauses/run-in-heads.ts";
import type { Contract } from "../../../core/contract/contract.ts";
import type { Line } from "../../../core/contract/lines.ts";
import type { Mend } from "../../../core/contract/mend.ts";
import { trimmed, type Mention } from "../../../core/contract/mention.ts";
import type { Fault, CheckRule } from "../finding.ts";

export const numbering: CheckRule = {
  name: "numbering",
  check(contract) {
    if (isRunTogether(contract.runInHeads)) return [];
    const following = new Map(contract.clauses.map((clause) => [clause.previous, clause]));
    const strays = new Set<Clause | undefined>();
    return contract.clauses.flatMap((clause) => {
      // The clause after a wrong number is right, though it does not follow from it.
      if (strays.has(clause.previous)) return [];
      const fault = faultOf(clause, following.get(clause), contract);
      if (fault && isStray(clause, following.get(clause))) strays.add(clause);
      return fault ?? [];
    });
  },
};

/** How far `later` is past `earlier`, in the series that suits them best. */
function advance(earlier: Clause, later: Clause): number | undefined {
  if (earlier.steps.slice(0, -1).join() !== later.steps.slice(0, -1).join()) return undefined;
  const moves = later.positions.flatMap(({ series, value }) =>
    earlier.positions.filter((one) => one.series === series).map((one) => value - one.value),
  );
  return moves.sort((a, b) => Math.abs(a - 1) - Math.abs(b - 1))[0];
}

/** True if its neighbours leave room for just one number between them. */
function isStray({ previous }: Clause, next: Clause | undefined): boolean {
  return previous !== undefined && next !== undefined && advance(previous, next) === 2;
}

const isFirst = ({ positions }: Clause): boolean => positions.some(({ value }) => value === 1);

/** Some contracts number their notes from first to last, and not afresh in each article. */
function countsOn(note: Clause, { clauses }: Contract): boolean {
  const last = clauses.findLast(
    ({ marker }) => marker.kind === "note" && marker.line.order < note.marker.line.order,
  );
  return last !== undefined && advance(last, note) === 1;
}

function headOf({ marker: { line, end } }: Clause): Mention {
  const opening = /^.{0,60}(?!\S)/s.exec(line.text.slice(end, end + 61))?.[0] ?? "";
  return trimmed({ line, start: 0, end: end + opening.length });
}

function faultOf(clause: Clause, next: Clause | undefined, contract: Contract): Fault | undefined {
  const { previous, marker, parent } = clause;
  if (marker.isBis || marker.kind === "division" || !marker.designator) return undefined;
  // Attachments that are named for the clause that they serve, as "Exhibit 4.2", are no series.
  if (marker.kind === "schedule" && clause.steps.length > 1) return undefined;
  // Lettered lists skip letters by custom, and schedules are dropped with no renumbering.
  const severity =
    isLettered(marker.designator) ||
    marker.kind === "schedule" ||
    marker.isBracketed ||
    (marker.line.block.cell?.column === 0 && contract.sides.length === 0)
      ? "warning"
      : "error";
  const evidence = [headOf(clause), ...(previous ? [headOf(previous)] : [])];
  const names = { previous: (previous ?? parent)?.address ?? "", clause: clause.address };

  const isDotted = clause.steps.length > 1 && marker.kind !== "schedule";
  const isUnderParent = isDotted && parent?.path.join() === clause.steps.slice(0, -1).join();
  if (!previous?.marker.designator) {
    const isSkipped =
      !previous &&
      parent &&
      !isFirst(clause) &&
      (isUnderParent || (marker.kind === "note" && !countsOn(clause, contract))) &&
      !isRunIn(parent, clause, contract);
    return isSkipped
      ? { severity: "warning", message: { code: "skipped-number", ...names }, evidence }
      : undefined;
  }

  const step = advance(previous, clause);
  if (step === 1 || (step === 0 && (previous.marker.isBis || isItsHeading(previous, clause))))
    return undefined;
  if (isStray(clause, next) && !(step === 2 && isRunIn(previous, clause, contract))) {
    return {
      severity,
      message: { code: step === 0 ? "repeated-number" : "wrong-number", ...names },
      evidence,
      // A reference to the number as it stands would be left with no clause.
      mends:
        step !== 0 && contract.references.some(({ target }) => target === clause)
          ? []
          : renumbered(clause, previous),
    };
  }
  // A second list may start under one heading.
  if (
    step === undefined ||
    (isFirst(clause) &&
      (step !== 0 ||
        (marker.kind === "item" &&
          !isDotted &&
          marker.line.order - previous.marker.line.order > 1)))
  )
    return undefined;
  if (step === 0 && isRunIn(previous, clause, contract)) return undefined;
  if (step === 0)
    return { severity, message: { code: "repeated-number", clause: clause.address }, evidence };
  if (isRunIn(previous, clause, contract)) return undefined;
  // A long jump is more often a quoted clause or an extract than a slip.
  return {
    severity: step > 0 && step < 4 ? severity : "info",
    message: { code: step > 0 ? "skipped-number" : "wrong-number", ...names },
    evidence,
  };
}

/** "2.1 STORAGE", and under it "2.1 The warehouse shall …". */
const isItsHeading = ({ marker: { line, end }, heading }: Clause, clause: Clause): boolean =>
  clause.marker.line.order === line.order + 1 &&
  heading !== "" &&
  line.text.slice(end).trim().length <= heading.length &&
  (clause.heading === "" || /\.\s*$/.test(clause.marker.line.text));

/** True if the number before that of `clause` stands inside a paragraph of `earlier`. */
function isRunIn(earlier: Clause, clause: Clause, { possibleHeads, markers }: Contract): boolean {
  const [position] = clause.positions;
  const isBetween = ({ order }: Line): boolean =>
    order >= earlier.marker.line.order && order < clause.marker.line.order;
  const wanted = [...clause.steps.slice(0, -1), String((position?.value ?? 0) - 1)].join();
  // Its sub-clauses show that it is there too.
  const isWanted = (steps: readonly string[]): boolean =>
    steps.slice(0, clause.steps.length).join() === wanted;
  if (
    position?.series === "1" &&
    (possibleHeads.some(({ line, steps }) => isBetween(line) && isWanted(steps)) ||
      markers.some(
        ({ line, designator }) =>
          line !== earlier.marker.line &&
          isBetween(line) &&
          (designator?.steps.length ?? 0) > clause.steps.length &&
          isWanted(designator?.steps ?? []),
      ))
  )
    return true;
  const text = earlier.lines
    .filter(({ order }) => order < clause.marker.line.order)
    .map((line) =>
      line === earlier.marker.line ? line.lower.slice(earlier.marker.end) : line.lower,
    )
    .join("\n");
  if (position?.series !== "1")
    return /(?:^|[.:;؛]\s+(?:and |or )?|^.{0,80}\s)\(?(?:[a-z]|[ivx]+|[\u0620-\u06D3])[.)]\s/m.test(
      text,
    );
  const before = [...clause.steps.slice(0, -1), String(position.value - 1)];
  const number = [before, before.toReversed()]
    .map((steps) => steps.join("\\s?[-./]\\s?0?"))
    .join("|");
  return new RegExp(
    `(?:^|[.:;؛]\\s*)(?:\\S{3,8} )?\\(?(?:${number})\\s?[-.:)\\s](?!\\d)`,
    "m",
  ).test(text);
}

/** The clause's own number is mended in the style of the one before it. */
function renumbered({ marker }: Clause, previous: Clause): Mend[] {
  const { typed, designator } = previous.marker;
  if (!marker.typed || !typed || designator?.form !== "digits") return [];
  const written = typed.line.text.slice(typed.start, typed.end);
  const isOwnFirst = written.split(/\D+/).map(Number).join() !== previous.steps.join();
  const text = written.replace(isOwnFirst ? /\d+/ : /\d+$/, (last) => String(Number(last) + 1));
  const zero = (/\p{Nd}/u.exec(previous.marker.number)?.[0].charCodeAt(0) ?? 48) & ~15;
  return [
    {
      at: marker.typed,
      text: text.replace(/\d/g, (digit) => String.fromCharCode(zero + Number(digit))),
    },
  ];
}
