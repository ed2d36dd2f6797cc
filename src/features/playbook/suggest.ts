import type { Profile } from "../../core/contract/profile.ts";
import { roleKindsOf, type Names } from "../../core/contract/sides.ts";
import { plain, spellingKey } from "../../core/text/plain.ts";
import type { Playbook } from "./playbook.ts";

/** What a match and a mismatch are worth. A playbook for the wrong side is worse than a general one. */
const WEIGHTS = { side: [5, -9], title: [2, -1], language: [3, 0] } as const;

const worth = (fits: boolean | undefined, [match, mismatch]: readonly [number, number]): number =>
  fits === undefined ? 0 : fits ? match : mismatch;

/** The playbook that best fits our role, the contract's language and its title. The earlier of two wins. */
export function suggestPlaybook<Entry extends { readonly playbook: Playbook }>(
  entries: readonly Entry[],
  { title, language, parties }: Profile,
  us: Names,
): Entry | undefined {
  // Persian and Arabic have one word for an employer and for a contractor's customer.
  const isEmployment = parties.flat().flatMap(roleKindsOf).includes("employee");
  const kinds = us.flatMap(roleKindsOf);
  const isOfKind = (role: string): boolean =>
    roleKindsOf(role).some((kind) => kinds.includes(kind));
  const isOurs = (role: string): boolean =>
    isOfKind(role) || us.some((name) => spellingKey(name) === spellingKey(role));
  const scores = entries.map(({ playbook }) => {
    const isTitled = playbook.contracts?.some((word) =>
      ` ${title} `.includes(` ${plain(word).toLowerCase()} `),
    );
    // "Company" is an employer only under the right title. The first role listed is the playbook's own.
    const fitsSide = (isTitled === false ? playbook.for?.slice(0, 1) : playbook.for)?.some(isOurs);
    const isForStaff = playbook.for
      ?.slice(0, 1)
      .flatMap(roleKindsOf)
      .every((kind) => kind.startsWith("employ"));
    return (
      worth(fitsSide && (!isEmployment || isTitled === true || isForStaff), WEIGHTS.side) +
      worth(isTitled, WEIGHTS.title) +
      worth(playbook.language === language, WEIGHTS.language)
    );
  });
  return entries[scores.indexOf(Math.max(...scores))];
}
