import type { TFunction } from "i18next";
import { SOURCE_LIMITS, type Source } from "../../core/source/source.ts";

export const excessText = (excess: keyof typeof SOURCE_LIMITS, t: TFunction): string =>
  t(`sources.excess.${excess}`, { most: SOURCE_LIMITS[excess] });

/** Which papers the model read, and how. */
export const readingOf = (
  sources: readonly Pick<Source, "name" | "isKnown" | "excerpt">[],
  t: TFunction,
  quoted = (words: string): string => words,
): string =>
  sources
    .map(({ name, isKnown, excerpt }) => {
      const notes = [!isKnown && t("sources.private"), excerpt && t("sources.searched")].filter(
        Boolean,
      );
      return notes.length > 0
        ? `${quoted(name)} (${notes.join(t("sources.comma"))})`
        : quoted(name);
    })
    .join(" · ");
