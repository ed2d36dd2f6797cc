import { keyOf } from "../../core/contract/party-names.ts";
import type { Profile } from "../../core/contract/profile.ts";
import type { Setting } from "../../core/contract/setting.ts";
import { roleKindsOf, type Names } from "../../core/contract/sides.ts";
import { LANGUAGE_CODES } from "../../core/language/language.ts";
import { perLanguage } from "../../core/language/patterns.ts";
import { plain } from "../../core/text/plain.ts";
import type { Playbook } from "./playbook.ts";

/** What a match and a mismatch are worth. A playbook for the wrong side is worse than a general one. */
const WEIGHTS = { side: [5, -9], title: [2, -1], language: [3, 0] } as const;

const worth = (fits: boolean | undefined, [match, mismatch]: readonly [number, number]): number =>
  fits === undefined ? 0 : fits ? match : mismatch;

const labels = perLanguage(({ any, parties }) => new RegExp(`^${any(parties.ordinalRole)}$`));
const isLabel = (name: string): boolean =>
  LANGUAGE_CODES.some((code) => labels(code).test(plain(name).toLowerCase()));
const rolesIn = (names: Names = []): Names => names.filter((name) => !isLabel(name));

/** For a plural or a feminine. */
const LONGEST_ENDING = 2;

function isCalled(names: Names, role: string): boolean {
  const [kinds, key] = [roleKindsOf(role), keyOf(role)];
  return names.some(
    (name) =>
      roleKindsOf(name).some((kind) => kinds.includes(kind)) ||
      (keyOf(name).startsWith(key) && keyOf(name).length <= key.length + LONGEST_ENDING),
  );
}

/** The playbook that best fits our role and the contract's kind, country, language and title. The earlier of two wins. */
export function suggestPlaybook<Entry extends { readonly playbook: Playbook }>(
  all: readonly Entry[],
  { title, language, parties, country, kind }: Profile & Setting,
  us: Names,
): Entry | undefined {
  const entries = all.filter(
    ({ playbook }) =>
      (playbook.kind?.some((one) => one === kind) ?? true) &&
      (playbook.country?.some((one) => one === (country ?? one)) ?? true),
  );
  // Persian and Arabic have one word for an employer and for a contractor's customer.
  const isEmployment = parties.flat().flatMap(roleKindsOf).includes("employee");
  // "First party" shows our side by custom alone, so either party's role outranks it.
  const hasRole = entries.some(({ playbook }) =>
    rolesIn(playbook.for).some((role) => isCalled(us, role)),
  );
  const isOurs = (role: string, _: number, listed: readonly string[]): boolean =>
    isCalled(us, role) &&
    (!isLabel(role) || !(hasRole || rolesIn(listed).some((one) => isCalled(parties.flat(), one))));
  const scores = entries.map(({ playbook }) => {
    const isTitled =
      playbook.kind !== undefined ||
      playbook.contracts?.some((word) => ` ${title} `.includes(` ${plain(word).toLowerCase()} `));
    // "Company" is an employer only under the right title. The first role listed is the playbook's own.
    const fitsSide = (isTitled === false ? playbook.for?.slice(0, 1) : playbook.for)?.some(isOurs);
    const isForStaff = playbook.for
      ?.slice(0, 1)
      .flatMap(roleKindsOf)
      .every((one) => one.startsWith("employ"));
    return (
      worth(fitsSide && (!isEmployment || isTitled === true || isForStaff), WEIGHTS.side) +
      worth(isTitled, WEIGHTS.title) +
      worth(playbook.language === language, WEIGHTS.language)
    );
  });
  return entries[scores.indexOf(Math.max(...scores))];
}
