import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { memo, type CSSProperties, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { touchesOtherFigure, type Segment } from "../../core/text/segments.ts";
import type { PageParagraph, PageRun } from "../../hosts/docx/page.ts";
import { inert } from "../../locales/isolated.ts";
import { useLayout } from "../controls/layout.ts";
import { Name } from "../controls/outside-text.tsx";
import type { Paragraph } from "./chunks.ts";

export const useParagraphStyles = makeStyles({
  paragraph: {
    margin: "0 -8px",
    padding: "4px 8px",
    minHeight: "12px",
    borderRadius: tokens.borderRadiusMedium,
    lineHeight: 1.55,
    whiteSpace: "pre-wrap",
    overflowWrap: "break-word",
    tabSize: 4,
  },
  selected: {
    backgroundColor: tokens.colorBrandBackground2,
    boxShadow: `inset 0 0 0 1px ${tokens.colorBrandStroke2}`,
  },
  label: { marginInlineEnd: "0.7em", userSelect: "none", unicodeBidi: "isolate" },
  comment: {
    display: "block",
    marginTop: "4px",
    padding: "4px 8px",
    borderLeft: `3px solid ${tokens.colorPaletteMarigoldBorderActive}`,
    backgroundColor: tokens.colorPaletteMarigoldBackground1,
    font: `12px/1.5 ${tokens.fontFamilyBase}`,
    textAlign: "start",
  },
});

const MOST_INDENT_POINTS = 120;

function lookOf({ bold, italic, underline, capitals, hidden, points }: PageRun): CSSProperties {
  return {
    // Small print is enlarged, since this is for reading and not for layout.
    fontSize: `${String(Math.min(Math.max(points, 11), 24))}pt`,
    fontWeight: bold ? 700 : undefined,
    fontStyle: italic ? "italic" : undefined,
    textDecoration: hidden ? "underline dotted" : underline ? "underline" : undefined,
    textTransform: capitals ? "uppercase" : undefined,
  };
}

const segmentOf = ({ text, deletedBy, insertedBy }: PageRun): Segment => ({
  kind: deletedBy !== undefined ? "deleted" : insertedBy !== undefined ? "inserted" : "kept",
  text,
});

interface ParagraphViewProps {
  readonly paragraph: Paragraph<PageParagraph>;
  readonly selected: boolean;
}

/** Its look comes as a new copy with its chunk, and is the same for as long as its key is. */
const isDrawnAlike = (a: ParagraphViewProps, b: ParagraphViewProps): boolean =>
  a.selected === b.selected &&
  a.paragraph.index === b.paragraph.index &&
  a.paragraph.label === b.paragraph.label;

export const ParagraphView = memo(function ParagraphView({
  paragraph: { index, label, look },
  selected,
}: ParagraphViewProps): ReactNode {
  const { t } = useTranslation();
  const [styles, layout] = [useParagraphStyles(), useLayout()];
  const { runs, direction, language, align, indentPoints, comments } = look;
  const [firstRun] = runs;
  const segments = runs.map(segmentOf);

  function contentOf({ kind, text }: PageRun): ReactNode {
    if (kind === "text") return inert(text);
    if (kind === "picture") return <span className={layout.quiet}>[{t("app.picture")}]</span>;
    return kind === "note" ? <sup>*</sup> : "¶";
  }

  function drawRun(run: PageRun, key: number): ReactNode {
    const content = contentOf(run);
    const common = {
      style: lookOf(run),
      title: run.deletedBy ?? run.insertedBy ?? (run.hidden ? t("warning.hidden-text") : undefined),
    };
    const kind = segments[key]?.kind;
    const apart = touchesOtherFigure(segments, key) && layout.apart;
    if (kind === "deleted")
      return (
        // The line is drawn at the height that suits this element's own type.
        <del
          key={key}
          className={mergeClasses(layout.deleted, apart)}
          style={{ fontSize: common.style.fontSize }}
        >
          <span {...common}>{content}</span>
        </del>
      );
    if (kind === "inserted")
      return (
        <ins key={key} className={mergeClasses(layout.inserted, apart)}>
          <span {...common}>{content}</span>
        </ins>
      );
    return (
      <span key={key} {...common}>
        {content}
      </span>
    );
  }

  return (
    <p
      data-index={index}
      dir={direction}
      lang={language}
      aria-current={selected || undefined}
      className={mergeClasses(styles.paragraph, selected && styles.selected)}
      style={{
        textAlign: align,
        paddingInlineStart: `calc(8px + ${String(Math.min(indentPoints, MOST_INDENT_POINTS))}pt)`,
      }}
    >
      {label && (
        <span
          className={styles.label}
          style={
            firstRun && { ...lookOf(firstRun), textDecoration: undefined, textTransform: undefined }
          }
        >
          {inert(label)}
        </span>
      )}
      {runs.map(drawRun)}
      {comments.map(({ author, text }, key) => (
        <span
          key={key}
          className={styles.comment}
          dir="auto"
          role="note"
          aria-label={t("app.comment", { author })}
        >
          <strong>
            <Name>{author}</Name>
          </strong>{" "}
          {inert(text)}
        </span>
      ))}
    </p>
  );
}, isDrawnAlike);
