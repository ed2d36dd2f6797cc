import { mergeClasses } from "@fluentui/react-components";
import { memo, type ReactNode } from "react";
import { passageOf } from "../../core/document/snapshot.ts";
import type { Redline } from "../../core/edit/redline.ts";
import { areOpposed, directionOf, languageOf } from "../../core/language/script.ts";
import type { Direction } from "../../core/language/traits.ts";
import { applyChanges } from "../../core/text/change.ts";
import { PARAGRAPH_BREAK } from "../../core/text/characters.ts";
import {
  segmentsOf,
  shortened,
  touchesOtherFigure,
  type Segment,
} from "../../core/text/segments.ts";
import { inert } from "../../locales/isolated.ts";
import { useLayout } from "../controls/layout.ts";

/** Every card is drawn again as a write begins and ends, and its words have not changed. */
export const RedlineView = memo(function RedlineView({
  redline: { blocks, changes, comment },
}: {
  readonly redline: Redline;
}): ReactNode {
  const passage = passageOf(blocks);
  const segments: Segment[] =
    changes.length > 0
      ? shortened(segmentsOf(passage, changes))
      : [{ kind: "kept", text: passage.slice(comment?.start, comment?.end) }];
  // Words that run opposite ways cannot be read through each other.
  return areOpposed(passage, applyChanges(passage, changes)) ? (
    <>
      <SegmentsView segments={segments.filter(({ kind }) => kind !== "inserted")} />
      <SegmentsView segments={segments.filter(({ kind }) => kind !== "deleted")} />
    </>
  ) : (
    <SegmentsView segments={segments} direction={blocks[0]?.direction} />
  );
});

interface SegmentsViewProps {
  readonly segments: readonly Segment[];
  /** By default, that of most of its words. */
  readonly direction?: Direction;
}

/** A cell may hold a figure and no letter. */
const EASTERN_DIGIT = /[٠-٩۰-۹]/;

export function SegmentsView({ segments, direction }: SegmentsViewProps): ReactNode {
  const layout = useLayout();
  const all = segments.map(({ text }) => text).join("");
  return (
    <p
      className={layout.prose}
      dir={direction ?? directionOf(all) ?? (EASTERN_DIGIT.test(all) ? "rtl" : "ltr")}
      lang={languageOf(all)}
    >
      {segments.map(({ kind, text }, index) => {
        if (kind === "kept") return inert(text).replaceAll(PARAGRAPH_BREAK, "\n");
        const Mark = kind === "deleted" ? "del" : "ins";
        return (
          <Mark
            key={index}
            className={mergeClasses(
              layout[kind],
              touchesOtherFigure(segments, index) && layout.apart,
            )}
          >
            {inert(text).replaceAll(PARAGRAPH_BREAK, "¶\n")}
          </Mark>
        );
      })}
    </p>
  );
}
