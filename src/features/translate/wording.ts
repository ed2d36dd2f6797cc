import type { TFunction } from "i18next";
import { isolated } from "../../locales/isolated.ts";
import { isUnproved, type Bilingual, type Row } from "./make-bilingual.ts";

export const faultsIn = ({ translation, mismatches }: Row, t: TFunction): string[] =>
  translation === undefined
    ? [t("translate.untranslated")]
    : mismatches.map(({ side, text, expected }) =>
        expected === undefined
          ? t(`translate.mismatch.${side}`, { text: isolated(text) })
          : t("translate.mismatch.name", { text: isolated(text), expected: isolated(expected) }),
      );

/** How much was proved, and then all else that the lawyer must know of the file. */
export const notesOn = (
  { rows, remarks }: Pick<Bilingual, "rows" | "remarks">,
  t: TFunction,
): string[] => [
  t("translate.proved", {
    proved: rows.filter((row) => !isUnproved(row)).length,
    total: rows.length,
  }),
  ...remarks.map((remark) =>
    t(`translate.remark.${remark.code}`, {
      place: isolated(("clause" in remark && remark.clause) || t("part.body")),
    }),
  ),
];

export interface Unproved {
  readonly clause: string;
  readonly original: string;
  readonly translation?: string;
  readonly faults: string[];
}

export const describeRow = (row: Row, t: TFunction): Unproved => ({
  clause: row.clause || t(`part.${row.part}`),
  original: row.original,
  translation: row.translation,
  faults: faultsIn(row, t),
});

/** What is still unproved, as plain data for other programs. */
export const unprovedIn = ({ rows }: Bilingual, t: TFunction): Unproved[] =>
  rows.filter(isUnproved).map((row) => describeRow(row, t));
