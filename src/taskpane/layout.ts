import { makeStyles, tokens, typographyStyles } from "@fluentui/react-components";
import { HALF_SPACE } from "../core/text/characters.ts";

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
  heading: { ...typographyStyles.body1Strong, margin: 0 },
  quiet: {
    ...typographyStyles.caption1,
    lineHeight: "18px",
    color: tokens.colorNeutralForeground3,
    margin: 0,
  },
  prose: { margin: 0, lineHeight: 1.6, whiteSpace: "pre-wrap", overflowWrap: "anywhere" },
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
});
