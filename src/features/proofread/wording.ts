import type { TFunction } from "i18next";
import { isolated } from "../../locales/isolated.ts";
import type { Slip } from "./gate-slip.ts";
import type { Proofreading } from "./proofread.ts";

/** What code could not prove of a slip. */
export const doubtsAbout = ({ isPartlyQuoted, unverified, fix }: Slip, t: TFunction): string[] => [
  ...(isPartlyQuoted ? [t("proofread.partlyQuoted")] : []),
  ...(unverified.length > 0
    ? [t("proofread.unverified", { words: unverified.map(isolated).join(" | ") })]
    : []),
  ...(fix && "status" in fix
    ? [t("proofread.fixRefused", { why: t(`refusal.${fix.reason}`) })]
    : []),
];

/** What the list of slips leaves out. */
export const limitsOf = (
  { setAside, isInParts, failure }: Omit<Proofreading, "slips">,
  t: TFunction,
): string[] => [
  ...(failure ? [t("proofread.unfinished")] : []),
  ...(isInParts ? [t("proofread.inParts")] : []),
  ...(setAside > 0 ? [t("proofread.setAside", { count: setAside })] : []),
];
