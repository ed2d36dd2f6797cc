import { makeStyles, tokens, typographyStyles } from "@fluentui/react-components";
import { HALF_SPACE } from "../../core/text/characters.ts";

export const useLayout = makeStyles({
  stack: { display: "flex", flexDirection: "column", gap: tokens.spacingVerticalM, minWidth: 0 },
  tight: { display: "flex", flexDirection: "column", gap: tokens.spacingVerticalXS, minWidth: 0 },
  row: { display: "flex", flexWrap: "wrap", alignItems: "center", gap: tokens.spacingHorizontalS },
  spread: {
    display: "flex",
    alignItems: "center",
    justifyContent: "space-between",
    gap: tokens.spacingHorizontalS,
  },
  card: {
    gap: tokens.spacingVerticalS,
    padding: tokens.spacingHorizontalM,
    border: `1px solid ${tokens.colorNeutralStroke2}`,
    borderRadius: tokens.borderRadiusLarge,
    boxShadow: tokens.shadow2,
  },
  /** For screen readers alone. */
  unseen: { position: "absolute", clipPath: "inset(50%)" },
  shrunk: { minWidth: 0 },
  /** A button that shows a place in the document. */
  place: {
    gap: 0,
    width: "100%",
    padding: tokens.spacingHorizontalXS,
    border: "none",
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: "transparent",
    color: "inherit",
    font: "inherit",
    textAlign: "start",
    cursor: "pointer",
    ":hover": { backgroundColor: tokens.colorSubtleBackgroundHover },
  },
  address: {
    ...typographyStyles.caption1Strong,
    alignSelf: "flex-start",
    color: tokens.colorBrandForegroundLink,
  },
  heading: { ...typographyStyles.body1Strong, margin: 0, overflowWrap: "anywhere" },
  quiet: {
    ...typographyStyles.caption1,
    lineHeight: "18px",
    color: tokens.colorNeutralForeground3,
    margin: 0,
    textAlign: "start",
    overflowWrap: "break-word",
  },
  prose: {
    margin: 0,
    // Fluent aligns to the pane's side, which is the wrong one for a contract in another script.
    textAlign: "start",
    lineHeight: 1.6,
    whiteSpace: "pre-wrap",
    overflowWrap: "anywhere",
  },
  code: {
    margin: 0,
    padding: tokens.spacingHorizontalS,
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: tokens.colorNeutralBackground3,
    fontFamily: tokens.fontFamilyMonospace,
    fontSize: tokens.fontSizeBase200,
    whiteSpace: "pre-wrap",
    overflowWrap: "anywhere",
    textAlign: "start",
  },
  inserted: {
    paddingInline: "1px",
    color: tokens.colorPaletteGreenForeground2,
    backgroundColor: tokens.colorPaletteGreenBackground1,
    textDecorationLine: "underline",
    textUnderlineOffset: "0.25em",
  },
  deleted: {
    paddingInline: "1px",
    color: tokens.colorPaletteRedForeground1,
    backgroundColor: tokens.colorPaletteRedBackground1,
    textDecorationLine: "line-through",
    // Arabic letters would otherwise join across a struck word and its replacement.
    "::after": { content: `"${HALF_SPACE}"` },
  },
  // Two figures with a space between them follow the sentence's direction.
  apart: { "::after": { content: '"\u200A"' } },
});
