import type { Contract } from "../contract/contract.ts";
import { mainLanguageOf } from "../review/absence.ts";
import { roleKindsOf, type Names } from "../review/sides.ts";
import { plain, spellingKey } from "../text/plain.ts";
import { wordsOf } from "../text/words.ts";
import type { Playbook } from "./playbook.ts";

const TITLE_LINES = 3;
const TITLE_LENGTH = 120;

/** The playbook that best fits our role, the contract's language and its title. The earlier of two wins. */
export function suggestPlaybook<Entry extends { readonly playbook: Playbook }>(
  entries: readonly Entry[],
  contract: Contract,
  us: Names,
): Entry | undefined {
  const opening = contract.lines
    .slice(0, TITLE_LINES)
    .map(({ lower }) => lower.slice(0, TITLE_LENGTH));
  const title = ` ${wordsOf(opening.join(" ")).join(" ")} `;
  const [keys, kinds, language] = [
    us.map(spellingKey),
    us.flatMap(roleKindsOf),
    mainLanguageOf(contract),
  ];
  const scoreOf = ({ playbook }: Entry): number => {
    const isOurs = playbook.for?.some(
      (role) =>
        keys.includes(spellingKey(role)) || roleKindsOf(role).some((kind) => kinds.includes(kind)),
    );
    const isTitled = playbook.contracts?.some((word) =>
      title.includes(` ${plain(word).toLowerCase()} `),
    );
    // A playbook for the wrong side is worse than a general one.
    return (
      (isOurs === undefined ? 0 : isOurs ? 4 : -9) +
      (isTitled === undefined ? 0 : isTitled ? 2 : -1) +
      (playbook.language === language ? 3 : 0)
    );
  };
  return entries.toSorted((a, b) => scoreOf(b) - scoreOf(a))[0];
}
