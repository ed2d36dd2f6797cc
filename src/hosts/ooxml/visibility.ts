import { BLACK, blendsIn, isTiny, type Colour } from "../../core/document/legibility.ts";
import type { Atom } from "./atoms.ts";
import { surveyBackdrops, UNKNOWN_BACKDROP, type Backdrop, type Backdrops } from "./backdrops.ts";
import { parseColour, readPalette, type Palette } from "./colours.ts";
import { isPacked } from "./packed-runs.ts";
import type { Parts } from "./parts.ts";
import { remember } from "./remember.ts";
import type { Styles } from "./styles.ts";
import { child, descendants, isOn, type XmlElement } from "./xml.ts";

/**
 * Why a reader cannot see some text: it is marked hidden, stands in something that is not drawn, or
 * is too pale or too small.
 */
export type Unseen = "hidden" | "concealed" | "faint";

/** The same function for all paragraphs with one format and backdrop. */
export type Judge = (format: XmlElement | undefined) => Unseen | undefined;

/**
 * Paragraphs are known by identity. One that was not in the surveyed parts has an unknown
 * backdrop, so only its own shading can hide its colour.
 */
export interface Visibility {
  readonly palette: Palette;
  /** Takes in the paragraphs of a later state of the same document. */
  survey(parts: Parts): void;
  backdropOf(paragraph: XmlElement): Backdrop;
  /** Judges each `w:rPr` in a paragraph. */
  within(paragraph: XmlElement): Judge;
  /** Colour and size hide only what is inked, and so no space, picture or field code. */
  whyUnseen(atom: Atom, paragraph: XmlElement): Unseen | undefined;
}

type Property = (name: string) => XmlElement | undefined;

const CRUSHED_PERCENT = 25;
/** A letter is about half as wide as its size. With less than this left, each prints over the last. */
const NARROWEST_ADVANCE = 0.1;
const OUTLINES = ["w:outline", "w:emboss", "w:imprint", "w:shadow"];

export function visibilityOf(parts: Parts, styles: Styles): Visibility {
  const palette = readPalette(parts.theme);
  const backdrops: Backdrops = { byParagraph: new Map(), made: new Map() };
  const surveyed = new WeakSet<Parts>();
  const judges = new Map<Backdrop, Map<XmlElement | undefined, Judge>>();
  // Each of a paragraph's runs asks in turn.
  let latest: readonly [XmlElement, Judge] | undefined;
  const backdropOf = (paragraph: XmlElement): Backdrop =>
    backdrops.byParagraph.get(paragraph) ?? UNKNOWN_BACKDROP;

  function judgeFor(paragraph: XmlElement, backdrop: Backdrop): Judge {
    const reasons = new Map<XmlElement | undefined, Unseen | false>();
    const ground = palette.ofShading(styles.ofParagraph(paragraph, "w:shd")) ?? backdrop.colour;
    const { "w:line": line, "w:lineRule": rule } =
      styles.ofParagraph(paragraph, "w:spacing")?.attributes ?? {};
    const isClipped = rule === "exact" && Number(line) > 0 && isTiny(Number(line) / 20);
    const workOut = (format: XmlElement | undefined): Unseen | false => {
      const property: Property = (name) =>
        styles.ofRun(format, paragraph, name, backdrop.tableFormats);
      if (isOn(property("w:vanish"))) return "hidden";
      if (backdrop.isConcealed) return "concealed";
      return (
        (isClipped || isTooSmall(property) || isCamouflaged(property, ground, palette)) && "faint"
      );
    };
    return (format) => remember(reasons, format, workOut) || undefined;
  }

  function sharedJudgeFor(paragraph: XmlElement): Judge {
    const backdrop = backdropOf(paragraph);
    const known = remember(judges, backdrop, () => new Map<XmlElement | undefined, Judge>());
    return remember(known, child(paragraph, "w:pPr"), () => judgeFor(paragraph, backdrop));
  }

  const visibility: Visibility = {
    palette,
    backdropOf,
    survey(state) {
      if (!surveyed.has(state)) surveyBackdrops(state, styles, palette, backdrops);
      surveyed.add(state);
      latest = undefined;
    },
    within(paragraph) {
      if (latest?.[0] !== paragraph) latest = [paragraph, sharedJudgeFor(paragraph)];
      return latest[1];
    },
    whyUnseen({ node, format, text }, paragraph) {
      // Runs are left packed only when all of them show.
      if (isPacked(node)) return undefined;
      const why = visibility.within(paragraph)(format);
      return why !== "faint" || text.trim() !== "" || node.name === "w:sym" ? why : undefined;
    },
  };
  visibility.survey(parts);
  return visibility;
}

function isCamouflaged(property: Property, under: Colour | undefined, palette: Palette): boolean {
  const outline = property("w14:textOutline");
  if (child(outline, "w14:solidFill") || OUTLINES.some((name) => isOn(property(name))))
    return false;
  const fill = property("w14:textFill");
  // Here "alpha" is transparency, in thousandths of a percent.
  const alpha = fill && descendants(fill, "w14:alpha")[0]?.attributes["w14:val"];
  if (child(fill, "w14:noFill") || Number(alpha) >= 90_000) return true;

  const highlight = parseColour(property("w:highlight")?.attributes["w:val"]);
  const ground = highlight ?? palette.ofShading(property("w:shd")) ?? under;
  // Automatic text turns white on dark shading, but stays black under a highlight.
  const ink =
    palette.ofFill(child(fill, "w14:solidFill")) ??
    palette.ofText(property("w:color")) ??
    (highlight && BLACK);
  return ink !== undefined && ground !== undefined && blendsIn(ink, ground);
}

function isTooSmall(property: Property): boolean {
  const valueOf = (name: string): string => property(name)?.attributes["w:val"] ?? "";
  const size = valueOf(isOn(property("w:rtl")) || isOn(property("w:cs")) ? "w:szCs" : "w:sz");
  const points = parseFloat(size) / (size.endsWith("pt") ? 1 : 2) || 10;
  const percent = parseFloat(valueOf("w:w")) || 100;
  const advance = (points * percent) / 200 + (Number(valueOf("w:spacing")) || 0) / 20;
  return isTiny(points) || percent <= CRUSHED_PERCENT || advance < points * NARROWEST_ADVANCE;
}
