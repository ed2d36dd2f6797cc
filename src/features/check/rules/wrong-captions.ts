import type { Clause } from "../../../core/contract/clauses/clauses.ts";
import { before, quoteOf, textOf } from "../../../core/contract/mention.ts";
import { termKey } from "../../../core/contract/terms/uses.ts";
import { groupBy } from "../../../core/group-by.ts";
import { plain } from "../../../core/text/plain.ts";
import type { Fault, CheckRule } from "../finding.ts";

const keyOf = ({ heading, marker }: Clause): string =>
  termKey(plain(heading), marker.line.language);

/** "Clause 8 (Liability)", when Liability has become clause 9. */
export const wrongCaptions: CheckRule = {
  name: "wrong-caption",
  check({ references, clauses }) {
    const byHeading = groupBy(
      clauses.filter(({ heading }) => heading !== ""),
      keyOf,
    );
    return references.flatMap((reference): Fault | [] => {
      const { caption, target, status, line, number, kind } = reference;
      if (!caption || status !== "found" || !target?.heading) return [];
      const key = termKey(textOf(caption), line.language);
      const headed =
        byHeading
          .get(key)
          ?.filter((clause) => (clause.marker.kind === "schedule") === (kind === "schedule")) ?? [];
      const [meant] = headed;
      // A sub-clause is often cited under its parent's heading.
      if (
        !meant ||
        headed.some(({ lines }) => lines.includes(target.marker.line)) ||
        keyOf(target).includes(key) ||
        target.lines.includes(meant.marker.line)
      )
        return [];
      // Either the number or the caption may be the slip, unless the clause is citing itself.
      const isOnlyOne =
        before(reference, 5) === "this " &&
        meant.lines.includes(line) &&
        headed.length === 1 &&
        meant.schedule === target.schedule &&
        meant.path.join() === meant.steps.join() &&
        reference.steps.length === reference.designator.steps.length;
      return {
        severity: "warning",
        message: {
          code: "wrong-caption",
          reference: target.address,
          caption: quoteOf(caption),
          heading: target.heading,
        },
        evidence: [reference],
        mends: isOnlyOne ? [{ at: number, text: meant.marker.number }] : [],
      };
    });
  },
};
