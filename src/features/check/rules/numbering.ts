import type { Clause } from "../../../core/contract/clauses/clauses.ts";
import { isLettered } from "../../../core/contract/clauses/designators.ts";
import { isRunTogether } from "../../../core/contract/clauses/run-in-heads.ts";
import type { Contract } from "../../../core/contract/contract.ts";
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
      !isRunIn(parent, clause);
    return isSkipped
      ? { severity: "warning", message: { code: "skipped-number", ...names }, evidence }
      : undefined;
  }

  const step = advance(previous, clause);
  if (step === 1 || (previous.marker.isBis && step === 0)) return undefined;
  if (isStray(clause, next) && !(step === 2 && isRunIn(previous, clause))) {
    return {
      severity,
      message: { code: step === 0 ? "repeated-number" : "wrong-number", ...names },
      evidence,
      mends: renumbered(clause, previous),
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
  if (step === 0)
    return { severity, message: { code: "repeated-number", clause: clause.address }, evidence };
  if (isRunIn(previous, clause)) return undefined;
  // A long jump is more often a quoted clause or an extract than a slip.
  return {
    severity: step > 0 && step < 4 ? severity : "warning",
    message: { code: step > 0 ? "skipped-number" : "wrong-number", ...names },
    evidence,
  };
}

/** True if the number before that of `clause` stands inside a paragraph of `earlier`. */
function isRunIn(earlier: Clause, clause: Clause): boolean {
  const [position] = clause.positions;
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
