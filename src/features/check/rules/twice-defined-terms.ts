import type { Contract } from "../../../core/contract/contract.ts";
import { after, sentenceOf, textOf } from "../../../core/contract/mention.ts";
import type { Definition } from "../../../core/contract/terms/definitions.ts";
import { groupBy } from "../../../core/group-by.ts";
import { perLanguage } from "../../../core/language/patterns.ts";
import { gathered, type Fault, type CheckRule } from "../finding.ts";

const isLocal = perLanguage(({ whole, terms }) => new RegExp(whole(terms.forThisClauseOnly)));

const means = perLanguage(({ any, terms }) => new RegExp(`^["»\\s,]*${any(terms.means)}`));

export const twiceDefinedTerms: CheckRule = {
  name: "term-defined-twice",
  check(contract) {
    const faults = contract.terms.flatMap(({ name, definitions }) => {
      const proper = definitions.filter(
        (one, index) => isGeneral(one) && !isRepeatedBeside(definitions[index - 1], one),
      );
      // A schedule may have its own meaning for a word, and "Shares" need not be the plural of "Share".
      const rivals = groupBy(
        proper,
        (one) => `${scopeOf(one, contract)} ${textOf(one).toLowerCase()}`,
      );
      return [...rivals.values()].flatMap((same): Fault | [] =>
        // A page's footer or a form's line may stand many times over.
        new Set(same.map(({ line }) => line.text.trim())).size > 1
          ? {
              severity: mayDiffer(same, contract) ? "warning" : "info",
              message: { code: "defined-twice", term: name },
              evidence: same,
            }
          : [],
      );
    });
    return [...groupBy(faults, ({ severity }) => severity)].flatMap(([severity, some]) =>
      gathered(some, severity, { code: "terms-defined-twice", count: some.length }),
    );
  },
};

const isSpelledOut = (one: Definition): boolean =>
  one.form === "statement" &&
  !/^[a-z]/.test(textOf(one)) &&
  (one.start < 12 || means(one.line.language).test(after(one, 30)));

/** To label the same thing again is untidy and no more. Two meanings, each spelled out, may be at odds. */
function mayDiffer(same: readonly Definition[], { parties }: Contract): boolean {
  const [first] = same;
  const name = first ? textOf(first) : "";
  if (parties.some(({ role }) => role && textOf(role) === name)) return false;
  const meanings = same.filter(isSpelledOut).map((one) => after(one, 120).replace(/\P{L}/gu, ""));
  return new Set(meanings).size > 1;
}

/** A glossary's second cell may start with the term again. */
function isRepeatedBeside(earlier: Definition | undefined, { line }: Definition): boolean {
  return (
    earlier?.line === line ||
    (line.block.cell !== undefined &&
      line.block.cell.column > 0 &&
      earlier?.line.order === line.order - 1 &&
      earlier.line.text.length < earlier.end + 3)
  );
}

function isGeneral(definition: Definition): boolean {
  const { form, line } = definition;
  return (
    (form === "statement" || form === "naming") &&
    line.block.part === "body" &&
    !isLocal(line.language).test(textOf(sentenceOf(definition)).toLowerCase())
  );
}

function scopeOf({ line }: Definition, { clauseOf }: Contract): string {
  const clause = clauseOf.get(line);
  return (clause?.marker.kind === "schedule" ? clause : clause?.schedule)?.address ?? "";
}
